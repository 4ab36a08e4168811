"""A covariance as a table of numbers, and the compiled code that evaluates it at a line of separations."""

import numpy as np

from ...core.arrays import Floats, aligned_zeros
from ...core.jit import helper, kernel, variable
from ...core.jit.lanes import WIDTH, Lanes, lane, load, maximum, splat, sqrt, store, where, with_lane
from ...core.jit.special import exp
from .families import CONSTANT_CODE, CURVE_NODES, NUGGET_CODE, SAME, correlate

# A structure is one row: these columns, then the Matérn curves of its two correlations where it needs them, then
# its matrix of sills if there are several variables, and last a rate for each of the covariance's axes.
_SILL, _SPACE, _PER_METRE, _TIME, _PER_TIME, _SIN, _COS, _STRETCH, _HAS_COVARIATES = range(9)
# The metres that a metre of depth counts as, the number of secondary variables, and the matrix's first column.
_PER_DEPTH, SECONDARIES, _SILLS = range(9, 12)
# The layer of a metric's tables that multiplies the structure, or -1, and whether its distance is the first layer.
LAYER, TABULATED, CURVES = range(12, 15)
CURVE_SIZE = CURVE_NODES + 2
# The lines of `separations`: metres, the time lag, and the variable of the point that each starts from. Three lines
# are room to work in. From GAPS on come the differences along each of the covariance's axes.
EAST, NORTH, UP, LAG, FIRST, _STRAIGHT, _WORK, _CORRELATION, GAPS = range(9)

SPAN = 28 * WIDTH
"""The separations to give `covariances` at a time: enough to be worth a call, and few enough to stay in the cache."""


def room_for_separations(axes: int, count: int) -> Floats:
    """Lines for `count` separations, and a lane more."""
    return aligned_zeros(GAPS + axes, (count + 2 * WIDTH) & -WIDTH | WIDTH)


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
def covariances(table: Floats, separations: Floats, cells: Floats, start: int, stop: int, out: Floats) -> None:
    """Write to `out` the covariance of `Covariance.packed` at a span of `separations`, in whole lanes.

    `cells` has a line for each layer of a metric's tables. Each step runs over the whole span, so that the processor
    can overlap the long chains of a root or an exponential.
    """
    straight, correlations = separations[_STRAIGHT], separations[_CORRELATION]
    nugget = 0.0  # added while the roots are taken, which leave the processor's other units idle
    for index in range(len(table)):
        nugget += table[index, _SILL] if _is_noise(table[index]) else 0.0
    for at in range(start, stop, WIDTH):
        east, north, up = load(separations[EAST], at), load(separations[NORTH], at), load(separations[UP], at)
        square = east * east + north * north + up * up
        store(straight, at, sqrt(square))
        lag = load(separations[LAG], at)
        store(out, at, where(maximum(square, lag * lag) < SAME * SAME, nugget, 0.0))
    for index in range(len(table)):
        row = table[index]
        if _is_noise(row):
            continue
        distances = cells[0] if row[TABULATED] else straight
        if row[_PER_DEPTH] or (row[_STRETCH] != 1 and not row[TABULATED]):
            for at in range(start, stop, WIDTH):
                store(separations[_WORK], at, _stretched(row, separations, load(distances, at), at))
            distances = separations[_WORK]
        correlate(row[_SPACE], row[_PER_METRE], distances, start, stop, row[CURVES:], correlations)
        _apply_factors(row, separations, cells, start, stop)
        sill = 1.0 if row[SECONDARIES] else row[_SILL]
        for at in range(start, stop, WIDTH):
            store(out, at, load(out, at) + sill * load(correlations, at))


@helper
def _is_noise(row: Floats) -> bool:
    """Whether a structure is the usual nugget, of one place and time, and depends on nothing else."""
    more = row[SECONDARIES] + row[_HAS_COVARIATES] + row[_PER_DEPTH] + row[TABULATED]
    return bool(row[_SPACE] == NUGGET_CODE and row[_TIME] == NUGGET_CODE and more == 0 and row[LAYER] < 0)


@helper
def _stretched(row: Floats, separations: Floats, distance: Lanes, at: int) -> Lanes:
    """A distance as a structure with anisotropy or a vertical range counts it."""
    square = distance * distance
    if row[_STRETCH] != 1 and not row[TABULATED]:
        east, north, up = load(separations[EAST], at), load(separations[NORTH], at), load(separations[UP], at)
        along, across = east * row[_SIN] + north * row[_COS], (east * row[_COS] - north * row[_SIN]) * row[_STRETCH]
        square = along * along + across * across + up * up
    if row[_PER_DEPTH]:
        down = load(separations[len(separations) - 1], at) * row[_PER_DEPTH]
        square += down * down
    return sqrt(square)


@helper
def _apply_factors(row: Floats, separations: Floats, cells: Floats, start: int, stop: int) -> None:
    """Multiply a structure's correlation in space by all else that varies from pair to pair."""
    line, in_time, span = separations[_CORRELATION], separations[_WORK], range(start, stop, WIDTH)
    if row[_TIME] != CONSTANT_CODE:
        correlate(row[_TIME], row[_PER_TIME], separations[LAG], start, stop, row[CURVES + CURVE_SIZE :], in_time)
        for at in span:
            store(line, at, load(line, at) * load(in_time, at))
    if row[SECONDARIES]:
        for at in span:
            first = load(separations[FIRST], at)
            store(line, at, load(line, at) * _sills(row, first, first + load(separations[GAPS], at)))
    if row[LAYER] >= 0:
        for at in span:
            store(line, at, load(line, at) * load(cells[int(row[LAYER])], at))
    if row[_HAS_COVARIATES]:
        for at in span:
            exponent = splat(0.0)
            for axis in range(GAPS, len(separations)):
                gap = load(separations[axis], at) * row[len(row) - len(separations) + axis]
                exponent -= gap * gap
            store(line, at, load(line, at) * exp(exponent))


def evaluate(table: Floats, lags: Floats) -> Floats:
    """The covariance at `lags` of shape (3 + axes, count): metres east and north, time lag and the gaps."""
    axes, count = len(lags) - 3, lags.shape[1]
    lines, out = np.zeros((len(lags), count + WIDTH)), np.empty(count + WIDTH)
    lines[:, :count] = lags
    _evaluate(table, lines, room_for_separations(axes, SPAN), out)
    return out[:count]


@kernel
def _evaluate(table: Floats, lags: Floats, separations: Floats, out: Floats) -> None:
    for start in range(0, len(out) - WIDTH, SPAN):
        width = min(SPAN, len(out) - WIDTH - start)
        for at in range(0, width, WIDTH):
            for line in range(len(lags)):
                own = line if line < 2 else LAG if line == 2 else GAPS + line - 3
                store(separations[own], at, load(lags[line], start + at))
        covariances(table, separations, separations, variable(0), width, out[start:])
