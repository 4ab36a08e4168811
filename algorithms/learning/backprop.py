"""The kernels of the neural network: rectified linear layers, trained by back-propagation with AdamW.

All the weights of a network lie in one flat float32 array. Layer k is a (widths[k] + 1, widths[k + 1]) matrix whose
last row is the bias. Widths are padded for `multiply` with units whose weights are zero, and stay so.
With `skip`, the hidden layers are equally wide, and each after the first is added to the one before it.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..core.arrays import Floats, Ints
from ..core.jit import fast_kernel, kernel
from ..core.jit.matrix import LANES, ROWS, multiply, padded

Layers = tuple[Floats, ...]

BATCH = 64
_CELLS = 64  # rows predicted at a time, so that a layer's values stay in the first-level cache
_ZERO = np.float32(0)
_TINY = np.float32(1e-20)  # smaller numbers are flushed, since denormals are very slow on some processors


def initial_layers(sizes: Sequence[int], rng: np.random.Generator) -> list[Floats]:
    """Glorot's uniform start. The last layer starts small, so that an untrained network gives the plain mean."""
    *hidden, last = (rng.uniform(-1, 1, (a + 1, b)) * np.sqrt(6 / (a + b)) for a, b in pairwise(sizes))
    return [*hidden, last / 10]


def pack(layers: Sequence[Floats], training: bool = False) -> tuple[Floats, Ints]:
    """Layers as the kernels take them: flat weights and padded widths. `training` needs a wider last layer."""
    hidden = [padded(matrix.shape[1], LANES) for matrix in layers[:-1]]
    last = padded(layers[-1].shape[1], LANES if training else ROWS)
    widths = np.array([padded(len(layers[0]) - 1, ROWS), *hidden, last], np.intp)
    weights = np.zeros((widths[:-1] + 1) @ widths[1:], np.float32)
    for index, matrix in enumerate(layers):
        packed = layer(weights, widths, index)[:, : matrix.shape[1]]
        packed[: len(matrix) - 1], packed[-1] = matrix[:-1], matrix[-1]
    return weights, widths


def unpack(weights: Floats, widths: Ints, sizes: Sequence[int]) -> Layers:
    """Undo `pack`, given the sizes before padding."""
    return tuple(layer(weights, widths, k)[[*range(sizes[k]), -1], : sizes[k + 1]] for k in range(len(sizes) - 1))


def input_space(width: int, rows: int) -> Floats:
    """An array (units, rows) whose first `width` units are to be filled. The others are padding."""
    units = np.empty((padded(width, ROWS), rows), np.float32)
    units[width:] = 0
    return units


def run(weights: Floats, widths: Ints, units: Floats, count: int, skip: bool = False) -> Floats:
    """One network's first `count` outputs, (outputs, rows)."""
    outputs = np.empty((count, units.shape[1]), np.float32)
    forward(weights, widths, units, outputs, skip)
    return outputs


@kernel
def layer(weights: Floats, widths: Ints, index: int) -> Floats:
    start = 0
    for earlier in range(index):
        start += (widths[earlier] + 1) * widths[earlier + 1]
    rows, columns = widths[index] + 1, widths[index + 1]
    return weights[start : start + rows * columns].reshape(rows, columns)


@kernel
def _block(store: Floats, index: int, rows: int, columns: int) -> Floats:
    return store[index, : rows * columns].reshape(rows, columns)


@kernel
def add(total: Floats, part: Floats) -> None:
    for i in range(total.shape[0]):
        for j in range(total.shape[1]):
            total[i, j] += part[i, j]


@kernel
def standardise(columns: Floats, centres: Floats, scales: Floats, places: Ints, units: Floats) -> None:
    """Fill the `units` at `places` with the standard scores of `columns`, and 0 for a gap. A place of -1 is skipped."""
    for index, place in enumerate(places):
        if place >= 0:
            values, out, centre, unit = columns[index], units[place], centres[index], 1 / scales[index]
            for i in range(len(values)):
                out[i] = 0 if np.isnan(values[i]) else (values[i] - centre) * unit


@kernel
def forward(weights: Floats, widths: Ints, inputs: Floats, outputs: Floats, skip: bool) -> None:
    """Fill `outputs` (units, rows) from `inputs` (units, rows). Rows lie side by side, as raster cells do."""
    size = widths.max() * _CELLS
    room = np.zeros(2 * size + LANES, np.float32)
    first = -np.intp(room.ctypes.data) // 4 % LANES  # so that no vector straddles two cache lines
    store = room[first : first + 2 * size].reshape(2, size)
    depth = len(widths) - 1
    for start in range(0, inputs.shape[1], _CELLS):
        count = min(_CELLS, inputs.shape[1] - start)
        values = _block(store, 0, widths[0], _CELLS)
        for unit in range(widths[0]):
            source = inputs[unit, start:]
            for cell in range(count):
                values[unit, cell] = source[cell]
        for index in range(depth):
            matrix = layer(weights, widths, index)
            result = _block(store, (index + 1) % 2, widths[index + 1], _CELLS)
            multiply(matrix[:-1].T, values, result)
            floor = _ZERO if index < depth - 1 else np.float32(-np.inf)
            for unit in range(len(result)):
                bias = matrix[-1, unit]
                for cell in range(_CELLS):
                    result[unit, cell] = max(result[unit, cell] + bias, floor)
            if skip and 0 < index < depth - 1:
                add(result, values)
            values = result
        for unit in range(len(outputs)):
            target = outputs[unit, start:]
            for cell in range(count):
                target[cell] = values[unit, cell]


@fast_kernel
def _errors(outputs: Floats, y: Floats, rows: Ints, classes: int, errors: Floats) -> float:
    """The slope of a batch's mean loss by each output. Gives the loss: log loss, or squared error if no `classes`.

    A row of `y` is the classes' probabilities, or a value and a variance to add to its squared error. In regression
    the second output is the log of the error's variance, fitted by Gaussian likelihood.
    """
    loss = 0.0
    for i in range(BATCH):
        row = rows[i]
        if classes:
            top, total = outputs[i, 0], _ZERO
            for c in range(classes):
                top = max(top, outputs[i, c])
            for c in range(classes):
                errors[i, c] = np.exp(max(outputs[i, c] - top, np.float32(-20)))
                total += errors[i, c]
            loss += np.log(total) + top
            for c in range(classes):
                loss -= y[row, c] * outputs[i, c]
                errors[i, c] = (errors[i, c] / total - y[row, c]) / np.float32(BATCH)
        else:
            error = outputs[i, 0] - y[row, 0]
            loss += error * error
            ratio = (error * error + y[row, 1] + 1e-8) * np.exp(-max(outputs[i, 1], -20))
            errors[i, 0], errors[i, 1] = error / BATCH, (1 - min(ratio, 25)) / BATCH
    return loss / BATCH


@fast_kernel
def activate(weights: Floats, widths: Ints, x: Floats, rows: Ints, skip: bool, store: Floats) -> tuple[Floats, Floats]:
    """Pass a batch of `rows` of `x` forward. Gives the outputs, and room for the loss's slope by each of them.

    `store` is from `work_space`: each layer's values, each layer's errors, a transposed matrix, and skipped errors.
    """
    depth, batch = len(widths) - 1, len(rows)
    values = _block(store, 0, batch, widths[0])
    for i in range(batch):
        row = rows[i]
        for unit in range(values.shape[1]):
            values[i, unit] = x[row, unit]
    for index in range(depth):
        matrix, result = layer(weights, widths, index), _block(store, index + 1, batch, widths[index + 1])
        multiply(values, matrix[:-1], result)
        bias, floor = matrix[-1], _ZERO if index < depth - 1 else np.float32(-np.inf)
        for i in range(batch):
            for unit in range(len(bias)):
                result[i, unit] = max(result[i, unit] + bias[unit], floor)
        if skip and 0 < index < depth - 1:
            add(result, values)
        values = result
    return values, _block(store, 2 * depth, batch, widths[depth])


@fast_kernel
def propagate(
    weights: Floats, widths: Ints, errors: Floats, shaping: int, skip: bool, store: Floats, slopes: Floats
) -> None:
    """Fill `slopes` from the `errors` of the batch last activated. The first `shaping` outputs shape hidden layers."""
    depth, batch = len(widths) - 1, len(errors)
    for index in range(depth - 1, -1, -1):
        values, slope = _block(store, index, batch, widths[index]), layer(slopes, widths, index)
        multiply(values.T, errors, slope[:-1])
        bias = slope[-1]
        bias[:] = 0
        for i in range(batch):
            for unit in range(len(bias)):
                bias[unit] += errors[i, unit]
        if index:
            sources = widths[index + 1] if index < depth - 1 else shaping
            matrix, turned = layer(weights, widths, index), _block(store, 2 * depth + 1, sources, widths[index])
            for source in range(sources):
                for unit in range(widths[index]):
                    turned[source, unit] = matrix[unit, source]
            earlier = _block(store, depth + index, batch, widths[index])
            skipped = _block(store, 2 * depth + 2, batch, widths[index])
            multiply(errors[:, :sources], turned, earlier)
            if skip and index < depth - 1:
                add(earlier, skipped)
            if skip and index > 1:
                below = _block(store, index - 1, batch, widths[index])
                for i in range(batch):
                    for unit in range(earlier.shape[1]):
                        skipped[i, unit] = error = earlier[i, unit]
                        earlier[i, unit] = error if values[i, unit] > below[i, unit] else _ZERO
            else:
                for i in range(batch):
                    for unit in range(earlier.shape[1]):
                        earlier[i, unit] = earlier[i, unit] if values[i, unit] > 0 else _ZERO
            errors = earlier


@fast_kernel
def gradient(
    weights: Floats, widths: Ints, x: Floats, y: Floats, rows: Ints, classes: int, store: Floats, slopes: Floats
) -> float:
    """Fill `slopes` with the gradient of the mean loss of `BATCH` `rows`, and give that loss."""
    outputs, errors = activate(weights, widths, x, rows, False, store)
    loss = _errors(outputs, y, rows, classes, errors)
    # The variance is read off the last hidden layer but does not shape it, so the mean stays least squares.
    propagate(weights, widths, errors, max(classes, 1), False, store, slopes)
    return loss


def work_space(widths: Ints, batch: int = BATCH) -> Floats:
    size = max(widths.max() * batch, (widths[:-1] * widths[1:]).max())
    return np.zeros((2 * len(widths) + 1, size), np.float32)


def initial_state(weights: Floats) -> Floats:
    """The rows that `adam` keeps: the weights, their running average, and two moments of the slopes."""
    return np.array([weights, weights, np.zeros_like(weights), np.zeros_like(weights)])


@fast_kernel
def adam(state: Floats, slopes: Floats, done: int, rate: float, decay: float) -> None:
    """Take one step of AdamW, after `done` earlier ones."""
    weights, average, first, second = state[0], state[1], state[2], state[3]
    step, keep = float(done + 1), np.float32(1 - rate * decay)
    length = np.float32(rate * np.sqrt(1 - 0.99**step) / (1 - 0.9**step))
    follow = np.float32(max(4 / (step + 3), 0.005))
    for i in range(len(weights)):
        mean = np.float32(0.9) * first[i] + np.float32(0.1) * slopes[i]
        square = max(np.float32(0.99) * second[i] + np.float32(0.01) * slopes[i] * slopes[i], _TINY)
        weight = keep * weights[i] - length * mean / (np.sqrt(square) + np.float32(1e-7))
        first[i], second[i] = mean if abs(mean) > _TINY else _ZERO, square
        weights[i] = weight if abs(weight) > _TINY else _ZERO
        average[i] += follow * (weights[i] - average[i])


@fast_kernel
def descend(
    state: Floats,
    widths: Ints,
    x: Floats,
    y: Floats,
    batches: Ints,
    classes: int,
    store: Floats,
    done: int,
    rate: float,
    decay: float,
) -> float:
    """Take a step for each row of `batches`, after `done` earlier ones, and give the sum of their losses."""
    slopes, loss = np.zeros(state.shape[1], np.float32), 0.0
    for batch in range(len(batches)):
        loss += gradient(state[0], widths, x, y, batches[batch], classes, store, slopes)
        adam(state, slopes, done + batch, rate, decay)
    return loss
