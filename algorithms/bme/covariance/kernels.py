"""A covariance as a table of numbers, and the compiled code that evaluates it at eight separations at once."""

import numpy as np

from ...core.arrays import Floats
from ...core.jit import helper, kernel, variable
from ...core.jit.lanes import WIDTH, Lanes, absolute, lane, load, splat, sqrt, store, with_lane
from ...core.jit.special import exp
from .families import CONSTANT_CODE, CURVE_NODES, correlate

# A structure is one row: these columns, then the Matérn curves of its two correlations where it needs them, then
# its matrix of sills if there are several variables, and last a rate for each of the covariance's axes.
_SILL, _SPACE, _PER_METRE, _TIME, _PER_TIME, _SIN, _COS, _STRETCH, _HAS_COVARIATES = range(9)
# The metres that a metre of depth counts as, the number of secondary variables, and the matrix's first column.
_PER_DEPTH, SECONDARIES, _SILLS = range(9, 12)
# The layer of a metric's tables that multiplies the structure, or -1, and whether its distance is the first layer.
LAYER, TABULATED, CURVES = range(12, 15)
CURVE_SIZE = CURVE_NODES + 2


@helper
def _sills(row: Floats, first: Lanes, second: Lanes) -> Lanes:
    """A structure's sills between eight pairs of variables."""
    columns, sills = row[_SILLS] + first * (row[SECONDARIES] + 1) + second, splat(0.0)
    for index in range(WIDTH):
        sills = with_lane(sills, index, row[np.uintp(np.int32(lane(columns, index)))])
    return sills


@helper
def variances(table: Floats, variables: Lanes, cells: Floats, at: int) -> Lanes:
    """The variances of eight sites of some `variables`. `cells` are as for `covariances`, of each with itself."""
    result = splat(0.0)
    for index in range(len(table)):
        row = table[index]
        part = _sills(row, variables, variables) if row[SECONDARIES] else splat(row[_SILL])
        result += part * load(cells[int(row[LAYER])], at) if row[LAYER] >= 0 else part
    return result


@helper
def covariances(
    table: Floats, east: Lanes, north: Lanes, up: Lanes, lag: Lanes, gaps: Floats, first: Lanes, cells: Floats, at: int
) -> Lanes:
    """The covariance at eight separations, from `Covariance.packed`.

    `gaps` has their differences along each of the covariance's axes, from points whose variables are `first`. `cells`
    has a line for each layer of a metric's tables, with their values from column `at` on.
    """
    straight, lag = sqrt(east * east + north * north + up * up), absolute(lag)
    result = splat(0.0)
    for index in range(len(table)):
        row = table[index]
        distance, part = straight, splat(row[_SILL])
        if row[TABULATED]:
            distance = load(cells[0], at)
        elif row[_STRETCH] != 1:
            along, across = east * row[_SIN] + north * row[_COS], (east * row[_COS] - north * row[_SIN]) * row[_STRETCH]
            distance = sqrt(along * along + across * across + up * up)
        if row[_PER_DEPTH]:
            down = load(gaps[len(gaps) - 1], 0) * row[_PER_DEPTH]
            distance = sqrt(distance * distance + down * down)
        if row[SECONDARIES]:
            part = _sills(row, first, first + load(gaps[0], 0))
        if row[LAYER] >= 0:
            part *= load(cells[int(row[LAYER])], at)
        if row[_SPACE] != CONSTANT_CODE:
            part *= correlate(row[_SPACE], row[_PER_METRE], distance, row, variable(CURVES))
        if row[_TIME] != CONSTANT_CODE:
            part *= correlate(row[_TIME], row[_PER_TIME], lag, row, variable(CURVES + CURVE_SIZE))
        if row[_HAS_COVARIATES]:
            exponent = splat(0.0)
            for axis in range(len(gaps)):
                gap = load(gaps[axis], 0) * row[len(row) - len(gaps) + axis]
                exponent -= gap * gap
            part *= exp(exponent)
        result += part
    return result


def evaluate(table: Floats, separations: Floats) -> Floats:
    """The covariance at `separations` of shape (3 + axes, count): metres east and north, time lag and the gaps."""
    lags = np.zeros((len(separations), separations.shape[1] + WIDTH))
    lags[:, :-WIDTH] = separations
    _evaluate(table, lags, np.empty((len(lags) - 3, WIDTH)))
    return lags[0, :-WIDTH]


@kernel
def _evaluate(table: Floats, lags: Floats, gaps: Floats) -> None:
    for start in range(0, lags.shape[1] - WIDTH, WIDTH):
        east, north, lag = load(lags[0], start), load(lags[1], start), load(lags[2], start)
        for axis in range(len(gaps)):
            store(gaps[axis], 0, load(lags[3 + axis], start))
        store(lags[0], start, covariances(table, east, north, splat(0.0), lag, gaps, splat(0.0), gaps, start))
