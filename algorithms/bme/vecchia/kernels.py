"""Kriging each row from its own few neighbours: eight Cholesky factorisations side by side, one in each lane."""

import math

import numpy as np

from ...core.arrays import Floats, Ints, aligned_zeros
from ...core.jit import helper, lean_kernel, variable
from ...core.jit.lanes import WIDTH, load, maximum, splat, sqrt, store
from ..covariance.kernels import FIRST, GAPS, LAG, SECONDARIES, covariances, room_for_separations, variances

_NOISE, _PLACE, _AXES = range(4, 7)  # the columns of `data`, after x, y, z and t
_LEAST_VARIANCE = 1e-12  # of the sill


def krige_rows(
    table: Floats, sill: float, data: Floats, between: Floats, neighbours: Ints, rows: Ints, columns: Floats
) -> tuple[Floats, Floats]:
    """The simple kriging estimate of each of `columns` at `rows`, and the variance. A neighbour of -1 is none.

    `table` is `Metric.packed` for a covariance with this `sill`, and `between` is `Metric.tables` among the places.
    """
    size, estimates, remaining = neighbours.shape[1] + 1, np.zeros((len(rows), columns.shape[1])), np.empty(len(rows))
    near, separations = (
        np.empty((data.shape[1], size * WIDTH)),
        room_for_separations(data.shape[1] - _AXES, size * WIDTH),
    )
    work = near, separations, np.empty((between.shape[2], size * WIDTH)), aligned_zeros(size + 3, (size | 1) * WIDTH)
    _krige(table, sill, data, between, neighbours, rows, columns, *work, estimates, remaining)
    return estimates, remaining


@lean_kernel
def _krige(
    table: Floats,
    sill: float,
    data: Floats,
    between: Floats,
    neighbours: Ints,
    rows: Ints,
    columns: Floats,
    near: Floats,
    separations: Floats,
    cells: Floats,
    factor: Floats,
    estimates: Floats,
    remaining: Floats,
) -> None:
    """In each system the row itself is last, so the last line of the factor ends as its weights and its variance."""
    count, least = neighbours.shape[1], _LEAST_VARIANCE * sill
    weights = factor[count]
    for start in range(0, len(rows), WIDTH):
        for lane in range(WIDTH):
            row = rows[start + lane if start + lane < len(rows) else start]
            for slot in range(count + 1):
                other = neighbours[row, slot] if slot < count else row
                for column in range(data.shape[1]):
                    near[column, slot * WIDTH + lane] = data[other, column]
                if other < 0:
                    near[_NOISE, slot * WIDTH + lane] = 1e100 * sill
        _fill(table, sill, between, near, separations, cells, factor, count)
        _eliminate(factor, count, least)
        _substitute_back(factor, count, least)
        for lane in range(WIDTH if start + WIDTH < len(rows) else len(rows) - start):
            variance = weights[count * WIDTH + lane]
            remaining[start + lane] = variance if variance > least else least
            for slot in range(count):
                other, weight = neighbours[rows[start + lane], slot], weights[slot * WIDTH + lane]
                for column in range(columns.shape[1] if other >= 0 else 0):
                    estimates[start + lane, column] += weight * columns[other, column]


@helper
def _fill(
    table: Floats,
    sill: float,
    between: Floats,
    near: Floats,
    separations: Floats,
    cells: Floats,
    factor: Floats,
    count: int,
) -> None:
    """The lower triangle of the covariances."""
    for row in range(count + 1):
        line, there = factor[row], row * WIDTH
        x, y, z, t = load(near[0], there), load(near[1], there), load(near[2], there), load(near[3], there)
        own = load(near[_AXES], there) if table[0, SECONDARIES] else splat(0.0)
        for layer in range(len(cells)):
            for at in range(0, there + WIDTH, WIDTH):
                for lane in range(WIDTH):
                    cells[layer, at + lane] = between[
                        int(near[_PLACE, there + lane]), int(near[_PLACE, at + lane]), layer
                    ]
        for at in range(0, there, WIDTH):
            store(separations[0], at, x - load(near[0], at))
            store(separations[1], at, y - load(near[1], at))
            store(separations[2], at, z - load(near[2], at))
            store(separations[LAG], at, t - load(near[3], at))
            store(separations[FIRST], at, own)
            for axis in range(len(separations) - GAPS):
                store(separations[GAPS + axis], at, load(near[_AXES + axis], at) - load(near[_AXES + axis], there))
        covariances(table, separations, cells, variable(0), there, line)
        variance = variances(table, own, cells, there) if table[0, SECONDARIES] or len(cells) else splat(sill)
        store(line, there, variance + (load(near[_NOISE], there) if row < count else splat(0.0)))


@helper
def _eliminate(factor: Floats, count: int, least: float) -> None:
    """Cholesky's steps, but the last column is left undivided. Four rows go at once, so that no sum waits for
    itself; `factor` ends in three rows of zeros for that.
    """
    for column in range(count + 1):
        at, pivots, inverse = column * WIDTH, factor[column], splat(1.0)
        for row in range(column, count + 1, 4):
            first, second, third, fourth = factor[row], factor[row + 1], factor[row + 2], factor[row + 3]
            a, b, c, d = load(first, at), load(second, at), load(third, at), load(fourth, at)
            for inner in range(0, at, WIDTH):
                pivot = load(pivots, inner)
                a, b = a - load(first, inner) * pivot, b - load(second, inner) * pivot
                c, d = c - load(third, inner) * pivot, d - load(fourth, inner) * pivot
            if row == column < count:
                inverse = 1.0 / sqrt(maximum(a, least))
            store(first, at, a * inverse)
            store(second, at, b * inverse)
            store(third, at, c * inverse)
            store(fourth, at, d * inverse)


@helper
def _substitute_back(factor: Floats, count: int, least: float) -> None:
    weights = factor[count]
    for row in range(count - 1, -1, -1):
        weight = load(weights, row * WIDTH) / maximum(load(factor[row], row * WIDTH), math.sqrt(least))
        store(weights, row * WIDTH, weight)
        for at in range(0, row * WIDTH, WIDTH):
            store(weights, at, load(weights, at) - weight * load(factor[row], at))
