"""Sums of waves: the spectral method of simulating Gaussian fields (Shinozuka and Jan 1972).

With frequencies drawn from the spectrum of a covariance, and Gaussian amplitudes, such a sum has that covariance.
"""

from __future__ import annotations

import math

import numpy as np

from .arrays import Floats
from .jit import kernel
from .jit.lanes import WIDTH, load, polynomial, rounded, splat, store

WAVES_AT_ONCE = 64
"""The number of waves must be a multiple of this."""

_PANEL = 4 * WIDTH  # points that are worked on together
_UNROLLED_AXES = 6  # a loop of fixed length is faster, so fewer axes are filled up with zeros
_COSINE = polynomial(*((-(math.tau**2)) ** n / math.factorial(2 * n) for n in range(9)))
_SINE = polynomial(*(math.tau * (-(math.tau**2)) ** n / math.factorial(2 * n + 1) for n in range(9)))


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
    axes, count = points.shape
    padded_points = np.zeros((max(axes, _UNROLLED_AXES), math.ceil(count / _PANEL) * _PANEL))
    padded_points[:axes, :count] = points
    padded_frequencies = np.zeros((len(frequencies), len(padded_points)))
    padded_frequencies[:, :axes] = frequencies
    sums = np.zeros((len(amplitudes), padded_points.shape[1] + WIDTH))
    _add_waves(padded_frequencies, amplitudes, padded_points, np.empty((2 * WAVES_AT_ONCE, _PANEL)), sums)
    return sums[:, :count]


@kernel
def _add_waves(frequencies: Floats, amplitudes: Floats, points: Floats, waves: Floats, out: Floats) -> None:
    for start in range(0, points.shape[1], _PANEL):
        for first in range(0, len(frequencies), WAVES_AT_ONCE):
            for wave in range(WAVES_AT_ONCE):
                for offset in range(0, _PANEL, WIDTH):
                    cycles = splat(0.0)
                    for axis in range(_UNROLLED_AXES):
                        cycles += frequencies[first + wave, axis] * load(points[axis], start + offset)
                    for axis in range(_UNROLLED_AXES, len(points)):
                        cycles += frequencies[first + wave, axis] * load(points[axis], start + offset)
                    turn = cycles - rounded(cycles)
                    store(waves[2 * wave], offset, _COSINE(turn * turn))
                    store(waves[2 * wave + 1], offset, turn * _SINE(turn * turn))
            for field in range(len(out)):
                line, sizes = out[field], amplitudes[field][2 * first :]
                a, b, c, d = load(line, start), load(line, start + 8), load(line, start + 16), load(line, start + 24)
                for wave in range(2 * WAVES_AT_ONCE):
                    shape, size = waves[wave], sizes[wave]
                    a, b = a + size * load(shape, 0), b + size * load(shape, 8)
                    c, d = c + size * load(shape, 16), d + size * load(shape, 24)
                store(line, start, a)
                store(line, start + 8, b)
                store(line, start + 16, c)
                store(line, start + 24, d)
