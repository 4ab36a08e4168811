"""Fills the matrix of a group of neighbourhoods, and the columns of its targets. `kriging` gives their layout."""

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.jit import helper, variable
from ...core.jit.lanes import WIDTH, load, splat, store
from ...core.jit.special import padded
from ..covariance.kernels import FIRST, GAPS, LAG, SECONDARIES, covariances, variances
from .elimination import PANEL, System, eliminate

# The columns of `data`, after x, y, z and t. From COVARIATES on come the covariance's axes, then the drift's terms.
VALUE, NOISE, ANCHORED, PLACE, COVARIATES = range(4, 9)
TARGET_COVARIATES = 5  # where those start in a target, after x, y, z, t and its fold
SECONDARY_MEANS = 7  # the term of the basis that is the first secondary variable's constant

ROWS_AT_ONCE = 48  # whose separations from a lane of others stay in the processor's cache


@helper
def _covary(
    table: Floats,
    points: Floats,
    count: int,
    others: Floats,
    width: int,
    triangle: int,
    tables: Floats,
    room: tuple[Floats, Floats, Floats],
    out: Floats,
) -> None:
    """The covariances of `count` of the `points` with `width` of the `others`; if `triangle` is 1, the upper ones.

    `tables` are a metric's, from the PLACE of each of the others. It goes down a lane of the others at a time, since
    those loops are the long ones.
    """
    separations, cells, line = room
    has_variables = table[0, SECONDARIES]
    for at in range(0, width, WIDTH):
        x, y, z, t = load(others[0], at), load(others[1], at), load(others[2], at), load(others[3], at)
        last = min(count, at + WIDTH) if triangle else count
        for first in range(0, last, ROWS_AT_ONCE):
            rows = range(np.uintp(first), np.uintp(min(first + ROWS_AT_ONCE, last)))
            for index, row in enumerate(rows):
                store(separations[0], index * WIDTH, x - points[0, row])
                store(separations[1], index * WIDTH, y - points[1, row])
                store(separations[2], index * WIDTH, z - points[2, row])
                store(separations[LAG], index * WIDTH, t - points[3, row])
            if has_variables:
                for index, row in enumerate(rows):
                    store(separations[FIRST], index * WIDTH, points[COVARIATES, row])
            for axis in range(len(separations) - GAPS):
                for index, row in enumerate(rows):
                    gap = load(others[COVARIATES + axis], at) - points[COVARIATES + axis, row]
                    store(separations[GAPS + axis], index * WIDTH, gap)
            for layer in range(len(cells)):
                for other in range(min(WIDTH, width - at)):
                    source = tables[int(others[PLACE, at + other])]
                    for index, row in enumerate(rows):
                        cells[layer, index * WIDTH + other] = source[int(points[PLACE, row]), layer]
            covariances(table, separations, cells, variable(0), variable(len(rows)) * WIDTH, line)
            for index, row in enumerate(rows):
                store(out[row], at, load(line, index * WIDTH))


@helper
def seek(targets: Floats, chosen: Ints, sought: Floats) -> None:
    """Lay the `chosen` targets out as the columns of `sought`, whose lines are as the columns of the data."""
    for index in range(len(chosen)):
        place = targets[np.uintp(chosen[index])]
        sought[0, index], sought[1, index], sought[2, index], sought[3, index] = place[0], place[1], place[2], place[3]
        sought[PLACE, index] = chosen[index]
    for column in range(len(sought) - COVARIATES):
        for index in range(len(chosen)):
            sought[COVARIATES + column, index] = targets[chosen[index], TARGET_COVARIATES + column]


@helper
def _basis(points: Floats, index: int, term: int, frame: tuple[float, ...]) -> float:
    own = points[COVARIATES, index] if frame[5] else 0.0
    if own or term >= SECONDARY_MEANS:
        return 1.0 if own and term == SECONDARY_MEANS + own - 1 else 0.0
    if term == 0:
        return 1.0
    axis = (term - 1) % 3
    value = (points[3, index] - frame[2]) * frame[4] if axis == 2 else (points[axis, index] - frame[axis]) * frame[3]
    return value if term <= 3 else value * value


@helper
def frame_of(points: Floats, count: int, secondaries: float) -> tuple[float, ...]:
    """The origin (x, y, t) and scales (space, time) that keep the basis near one, and then `secondaries`."""
    space = time = 1e-100
    for index in range(count):
        apart = abs(points[0, index] - points[0, 0]) + abs(points[1, index] - points[1, 0])
        lag = abs(points[3, index] - points[3, 0])
        space, time = apart if apart > space else space, lag if lag > time else time
    return (
        points[0, 0],
        points[1, 0],
        points[3, 0],
        1 / space if space > 1e-100 else 1.0,
        1 / time if time > 1e-100 else 1.0,
        secondaries,
    )


@helper
def usable_terms(
    points: Floats, core: int, extras: Ints, terms: Ints, frame: tuple[float, ...], gram: System, signs: Floats
) -> int:
    """Mark in `signs` the terms that the rows bounded on both sides can fix, and count the first variable's."""
    if len(terms) and frame[5]:
        terms = terms[: len(terms) - int(frame[5])]
        for term in range(int(frame[5])):
            signs[len(terms) + term] = 0.0
        for slot in range(core + len(extras)):
            index = slot if slot < core else extras[slot - core]
            if points[ANCHORED, index] and points[COVARIATES, index]:
                signs[len(terms) + int(points[COVARIATES, index]) - 1] = -1.0
    for term in range(len(terms)):
        store(gram.matrix[term], 0, 0.0)
    for slot in range(core + len(extras)):
        index = slot if slot < core else extras[slot - core]
        if points[ANCHORED, index] and not (frame[5] and points[COVARIATES, index]):
            if len(terms) == 1:
                signs[0] = -1.0
                return 1
            for term in range(len(terms)):
                gram.inverse[term] = _basis(points, index, terms[term], frame)
            for term in range(len(terms)):
                store(gram.matrix[term], 0, load(gram.matrix[term], 0) + gram.inverse[term] * load(gram.inverse, 0))
    usable = 0
    for term in range(len(terms)):
        pivot = gram.matrix[term, term]
        signs[term] = -1.0 if pivot > 1e-9 else 0.0
        if signs[term]:
            usable += 1
            for later in range(term + 1, len(terms)):
                store(
                    gram.matrix[later],
                    0,
                    load(gram.matrix[later], 0) - gram.matrix[term, later] / pivot * load(gram.matrix[term], 0),
                )
    return usable


@helper
def eliminate_core(
    table: Floats,
    points: Floats,
    count: int,
    core: int,
    terms: Ints,
    drift: int,
    frame: tuple[float, ...],
    between: Floats,
    room: tuple[Floats, Floats, Floats],
    outer: System,
) -> None:
    """Make the matrix of a group's `count` points and `drift` columns of the basis, and eliminate its core."""
    matrix, lower, inverse, _ = outer
    size = count + drift + 1
    for row in range(size):
        for start in range((row if row > count else count) & -WIDTH, size + WIDTH, WIDTH):
            store(matrix[row], start, 0.0)
    _covary(table, points, count, points, count, variable(1), between, room, matrix)
    for row in range(count):
        matrix[row, row] += points[NOISE, row]
        for term in range(len(terms)):
            matrix[row, count + term] = _basis(points, row, terms[term], frame)
        for term in range(len(terms), drift):
            matrix[row, count + term] = points[len(points) - drift + term, row]
        matrix[row, size - 1], inverse[row] = points[VALUE, row], 1.0
    for row in range(count + len(terms), size - 1):
        matrix[row, row] = -1.0
    eliminate(matrix, lower, inverse, size, core)


@helper
def fill_panel(
    table: Floats,
    points: Floats,
    count: int,
    terms: Ints,
    drift: int,
    frame: tuple[float, ...],
    sought: Floats,
    chosen: Ints,
    along: Floats,
    room: tuple[Floats, Floats, Floats],
    panel: Floats,
) -> None:
    """Make the columns of the `chosen` targets, which are in `sought`. Their variances go to its line VALUE."""
    width, cells, secondaries = len(chosen), room[1], table[0, SECONDARIES]
    for start in range(padded(width), PANEL, WIDTH):
        for row in range(count):
            store(panel[row], start, 0.0)
    for term in range(drift + 1):
        line = panel[count + term]
        for start in range(0, PANEL, WIDTH):
            store(line, start, 0.0)
        for index in range(width if term < len(terms) else 0):
            line[index] = _basis(sought, index, terms[term], frame)
        for index in range(width if len(terms) <= term < drift else 0):
            line[index] = sought[len(sought) - drift + term, index]
    _covary(table, points, count, sought, width, variable(0), along, room, panel)
    for layer in range(len(cells)):  # the last column holds each target's cells with itself
        for index in range(width):
            cells[layer, index] = along[chosen[index], along.shape[1] - 1, layer]
    for start in range(0, PANEL, WIDTH):
        own = load(sought[COVARIATES], start) if secondaries else splat(0.0)
        store(sought[VALUE], start, variances(table, own, cells, start) if secondaries or len(cells) else splat(1.0))
