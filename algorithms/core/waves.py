"""Sums of waves: the spectral method of simulating Gaussian fields (Shinozuka and Jan 1972).

With frequencies drawn from the spectrum of a covariance, and Gaussian amplitudes, such a sum has that covariance.
Phases are in double precision. The rest is in single, which adds less than a millionth of the field's spread.
"""

from __future__ import annotations

import numpy as np

from .arrays import Floats, aligned_zeros
from .jit import kernel
from .jit.lanes import WIDTH, load, rounded, splat
from .jit.matrix import LANES, ROWS, multiply_tile, padded
from .jit.turns import store_turns

WAVES_AT_ONCE = 64
"""The number of waves must be a multiple of this."""

_PANEL = 4 * WIDTH  # points that are worked on together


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
