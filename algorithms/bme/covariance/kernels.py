"""A covariance as a table of numbers, and the compiled code that evaluates it at eight separations at once."""

import numpy as np

from ...core.arrays import Floats
from ...core.jit import helper, kernel, variable
from ...core.jit.lanes import WIDTH, Lanes, absolute, load, splat, sqrt, store
from ...core.jit.special import exp
from .families import CONSTANT_CODE, CURVE_NODES, correlate

# A structure is one row: these columns, then the Matérn curves of its two correlations where it needs them, and
# last a rate for each covariate that any structure depends on.
_SILL, _SPACE, _PER_METRE, _TIME, _PER_TIME, _SIN, _COS, _STRETCH, _HAS_COVARIATES, CURVES = range(10)
CURVE_SIZE = CURVE_NODES + 2


@helper
def covariances(table: Floats, east: Lanes, north: Lanes, up: Lanes, lag: Lanes, gaps: Floats) -> Lanes:
    """The covariance at eight separations, from `Covariance.packed`. `gaps` has their differences in each covariate."""
    straight, lag = sqrt(east * east + north * north + up * up), absolute(lag)
    result = splat(0.0)
    for index in range(len(table)):
        row = table[index]
        distance, part = straight, splat(row[_SILL])
        if row[_STRETCH] != 1:
            along, across = east * row[_SIN] + north * row[_COS], (east * row[_COS] - north * row[_SIN]) * row[_STRETCH]
            distance = sqrt(along * along + across * across + up * up)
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
    """The covariance at `separations` of shape (3, count): metres east, metres north and time lag."""
    lags = np.zeros((3, separations.shape[1] + WIDTH))
    lags[:, :-WIDTH] = separations
    _evaluate(table, lags)
    return lags[0, :-WIDTH]


@kernel
def _evaluate(table: Floats, lags: Floats) -> None:
    for start in range(0, lags.shape[1] - WIDTH, WIDTH):
        east, north, lag = load(lags[0], start), load(lags[1], start), load(lags[2], start)
        store(lags[0], start, covariances(table, east, north, splat(0.0), lag, lags[:0]))
