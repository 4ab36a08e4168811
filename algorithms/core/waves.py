"""Sums of waves: the spectral method of simulating Gaussian fields (Shinozuka and Jan 1972).

With frequencies drawn from the spectrum of a covariance, and Gaussian amplitudes, such a sum has that covariance.
Phases are in double precision. The rest is in single, which adds less than a millionth of the field's spread.
"""

from __future__ import annotations

import numpy as np

from .arrays import Floats, aligned_zeros, arange, cumsum
from .jit import kernel
from .jit.lanes import WIDTH, load, rounded, splat
from .jit.matrix import LANES, ROWS, multiply_tile, padded
from .jit.turns import store_shifted, store_turns

WAVES_AT_ONCE = 64
"""The number of waves must be a multiple of this."""

_PANEL = 4 * WIDTH  # points that are worked on together
_RUN = 2 * LANES  # cells of a grid's row that are worked on together


def sum_waves(frequencies: Floats, amplitudes: Floats, points: Floats) -> Floats:
    """Σ a cos 2πk·x + b sin 2πk·x over the waves, for several fields that share the frequencies k.

    Parameters
    ----------
    frequencies : (waves, axes), in cycles for each unit of the points.
    amplitudes : (fields, at least 2 * waves), the a and b of each wave in turn.
    points : (axes, n).

    Returns
    -------
    The value of each field at each point, shaped (fields, n).
    """
    if len(frequencies) % WAVES_AT_ONCE:
        raise ValueError(f"The number of waves must be a multiple of {WAVES_AT_ONCE}.")
    fields, count, groups = len(amplitudes), points.shape[1], len(frequencies) // WAVES_AT_ONCE
    used = frequencies.any(axis=0) & points.any(axis=1)
    padded_points = aligned_zeros(int(used.sum()), padded(count, _PANEL) + WIDTH)
    padded_points[:, :count] = points[used]
    sizes = np.zeros((groups, padded(fields, ROWS), 2 * WAVES_AT_ONCE), np.float32)
    by_group = amplitudes[:, : 2 * len(frequencies)].reshape(fields, groups, 2 * WAVES_AT_ONCE)
    sizes[:, :fields] = by_group.swapaxes(0, 1)
    sums = np.empty((padded(count, _PANEL), fields))
    waves, part = (aligned_zeros(rows, _PANEL, np.float32) for rows in (2 * WAVES_AT_ONCE, sizes.shape[1]))
    work = waves, part, aligned_zeros(*part.shape)
    _add_waves(frequencies.compress(used, axis=1), sizes, padded_points, *work, sums)
    return sums[:count].T


@kernel
def _add_waves(
    frequencies: Floats, amplitudes: Floats, points: Floats, waves: Floats, part: Floats, whole: Floats, out: Floats
) -> None:
    parts, totals = part.reshape(-1), whole.reshape(-1)
    for start in range(0, len(out), _PANEL):
        for index in range(len(totals)):
            totals[index] = 0.0
        for group in range(len(amplitudes)):
            for wave in range(WAVES_AT_ONCE):
                a = b = c = d = splat(0.0)
                for axis in range(len(points)):
                    line, frequency = points[axis], frequencies[group * WAVES_AT_ONCE + wave, axis]
                    a, b = a + frequency * load(line, start), b + frequency * load(line, start + 8)
                    c, d = c + frequency * load(line, start + 16), d + frequency * load(line, start + 24)
                store_turns(waves[2 * wave], waves[2 * wave + 1], 0, a - rounded(a), b - rounded(b))
                store_turns(waves[2 * wave], waves[2 * wave + 1], LANES, c - rounded(c), d - rounded(d))
            for field in range(0, len(part), ROWS):
                for column in range(0, _PANEL, LANES):
                    multiply_tile(amplitudes[group], waves, part, field, column)
            for index in range(len(totals)):
                totals[index] += parts[index]
        for index in range(_PANEL):
            for field in range(out.shape[1]):
                out[start + index, field] = whole[field, index]


def sum_waves_on_grid(frequencies: Floats, amplitudes: Floats, points: Floats, first: float, step: float) -> Floats:
    """`sum_waves` at points whose first coordinate is `first` and a whole number of `step`s.

    It is over twice as fast where they come row by row. Counted from the middle of a run of cells, a wave has the same
    cosines and sines in every run, and two cells that mirror each other share their products with the amplitudes.
    """
    fields, groups, used = len(amplitudes), len(frequencies) // WAVES_AT_ONCE, frequencies.any(axis=0)
    used[0] = True
    columns = np.rint((points[0] - first) / step).astype(np.int64)
    runs = columns // _RUN
    middles, starts = points[used], np.ones(len(runs), bool)
    middles[0] = first + (runs * _RUN + (_RUN - 1) / 2) * step
    starts[1:] = (middles[:, 1:] != middles[:, :-1]).any(axis=0)
    rows = padded(fields, ROWS)
    sizes = aligned_zeros(2 * groups, rows * WAVES_AT_ONCE, np.float32).reshape(groups, 2, rows, WAVES_AT_ONCE)
    by_group = amplitudes[:, : 2 * len(frequencies)].reshape(fields, groups, WAVES_AT_ONCE, 2)
    sizes[:, :, :fields] = by_group.transpose(1, 3, 0, 2)
    shapes = [(2 * len(frequencies), LANES), (2, WAVES_AT_ONCE), (2 * rows, WAVES_AT_ONCE), (2 * rows, LANES)]
    waves, turns, shifted, part = (aligned_zeros(*shape, np.float32) for shape in shapes)
    work = waves, turns, shifted, part, aligned_zeros(*part.shape)
    sums = np.empty((np.count_nonzero(starts) * _RUN, fields))
    lines, offsets = np.ascontiguousarray(frequencies.T[used]), (arange(LANES) + 0.5) * step
    _add_runs(lines, sizes, middles.compress(starts, axis=1), offsets, *work, sums)
    return sums.take((cumsum(starts) - 1 - runs) * _RUN + columns, axis=0).T


@kernel
def _add_runs(
    frequencies: Floats,
    amplitudes: Floats,
    middles: Floats,
    offsets: Floats,
    waves: Floats,
    turns: Floats,
    shifted: Floats,
    part: Floats,
    whole: Floats,
    out: Floats,
) -> None:
    """`waves` gets the cosines at the `offsets` and then the sines. `part` and `whole` have the sums over the cosines
    and then those over the sines."""
    count, rows = frequencies.shape[1], amplitudes.shape[2]
    for wave in range(count):
        a, b = frequencies[0, wave] * load(offsets, 0), frequencies[0, wave] * load(offsets, WIDTH)
        store_turns(waves[wave], waves[count + wave], 0, a - rounded(a), b - rounded(b))
    parts, totals = part.reshape(-1), whole.reshape(-1)
    sizes, shifted_lines = amplitudes.reshape(len(amplitudes), 2, -1), shifted.reshape(2, -1)
    for run in range(middles.shape[1]):
        for index in range(len(totals)):
            totals[index] = 0.0
        for group in range(len(amplitudes)):
            first = group * WAVES_AT_ONCE
            for start in range(0, WAVES_AT_ONCE, LANES):
                a = b = splat(0.0)
                for axis in range(len(middles)):
                    line, middle = frequencies[axis], middles[axis, run]
                    a, b = a + middle * load(line, first + start), b + middle * load(line, first + start + WIDTH)
                store_turns(turns[0], turns[1], start, a - rounded(a), b - rounded(b))
            for field in range(rows):
                for start in range(0, WAVES_AT_ONCE, LANES):
                    store_shifted(sizes[group], field * WAVES_AT_ONCE + start, turns, start, shifted_lines)
            for row in range(0, 2 * rows, ROWS):
                multiply_tile(shifted, waves[first if row < rows else count + first :], part, row, 0)
            for index in range(len(totals)):
                totals[index] += parts[index]
        middle = run * _RUN + LANES
        for index in range(LANES):
            after, before = out[middle + index], out[middle - 1 - index]
            for field in range(len(after)):
                even, odd = whole[field, index], whole[np.uintp(rows + field), index]
                after[field], before[field] = even + odd, even - odd
