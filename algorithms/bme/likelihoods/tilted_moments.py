"""The moments of a Gaussian times a histogram: the one-dimensional step of expectation propagation."""

import math

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, load, splat, total
from ...core.jit.special import exp
from . import Likelihoods

LOW, HIGH, HEIGHT, LOG_HEIGHT = range(4)

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(WIDTH)
_NEGLIGIBLE = 17.0  # in log density, below the peak


def packed_bins(likelihoods: Likelihoods) -> Floats:
    return np.column_stack([likelihoods.bins, np.log(likelihoods.bins[:, HEIGHT])])


@helper
def tilted(bins: Floats, mean: float, sd: float) -> tuple[float, float, float, float, float]:
    """The log integral, mean, variance, skewness and excess kurtosis of N(mean, sd²) times the histogram.

    Gauss-Legendre panels around the product's peak stay exact where the closed forms cancel to nothing: for a
    narrow interval, or one that is many sds away.
    """
    best, peak, level = -np.inf, 0.0, 0.0
    for index in range(len(bins)):
        low, high = (bins[index, LOW] - mean) / sd, (bins[index, HIGH] - mean) / sd
        closest = low if low > 0 else high if high < 0 else 0.0
        if bins[index, LOG_HEIGHT] - closest * closest / 2 > best:
            best, peak, level = bins[index, LOG_HEIGHT] - closest * closest / 2, closest, bins[index, LOG_HEIGHT]
    nodes, weights = load(_NODES, 0), load(_WEIGHTS, 0)
    mass = first = second = third = fourth = splat(0.0)
    for index in range(len(bins)):
        square = peak * peak + 2 * (bins[index, LOG_HEIGHT] - level + _NEGLIGIBLE)
        reach = math.sqrt(square) if square > 0 else 0.0
        low, high = (bins[index, LOW] - mean) / sd, (bins[index, HIGH] - mean) / sd
        low, high = low if low > -reach else -reach, high if high < reach else reach
        if not high > low:
            continue
        panels = 1 + int((high - low) * (1 + (high if high > -low else -low)) / 14)
        half = (high - low) / (2 * panels)
        for panel in range(panels):
            offset = (low - peak + (2 * panel + 1) * half) + half * nodes
            part = half * weights * exp(bins[index, LOG_HEIGHT] - level - offset * (0.5 * offset + peak))
            mass, first, second = mass + part, first + part * offset, second + part * offset * offset
            third, fourth = third + part * offset * offset * offset, fourth + part * offset * offset * offset * offset
    whole = total(mass)
    if not whole > 0:  # so far away that the panels are below rounding
        return best, mean + sd * peak, (sd / (1 + abs(peak))) ** 2, 0.0, 0.0
    m1, m2, m3, m4 = total(first) / whole, total(second) / whole, total(third) / whole, total(fourth) / whole
    variance = m2 - m1 * m1
    skewness = (m3 - 3 * m1 * variance - m1 * m1 * m1) / (variance * math.sqrt(variance))
    kurtosis = (m4 - m1 * (4 * m3 - m1 * (6 * m2 - 3 * m1 * m1))) / (variance * variance) - 3
    return (
        best + math.log(whole / math.sqrt(2 * math.pi)),
        mean + sd * (peak + m1),
        sd * sd * variance,
        skewness,
        kurtosis,
    )


def posterior_moments(
    likelihoods: Likelihoods, mean: Floats | float, variance: Floats | float
) -> tuple[Floats, Floats, Floats]:
    """For each row, the log integral, mean and variance of N(`mean`, `variance`) times its likelihood."""
    gaussian = np.isfinite(likelihoods.variance)
    spread, miss = variance + np.where(gaussian, likelihoods.variance, 0.0), likelihoods.value - mean
    gain = gaussian * variance / spread
    moments = np.stack(
        [gaussian * -0.5 * (np.log(2 * np.pi * spread) + miss**2 / spread), mean + gain * miss, variance * (1 - gain)]
    )
    if len(likelihoods.bins):
        _tilt_rows(packed_bins(likelihoods), likelihoods.starts, moments)
    return moments[0], moments[1], moments[2]


@kernel
def _tilt_rows(bins: Floats, starts: Ints, moments: Floats) -> None:
    for row in range(len(starts) - 1):
        if starts[row + 1] > starts[row]:
            log_mass, mean, variance, _, _ = tilted(
                bins[starts[row] : starts[row + 1]], moments[1, row], math.sqrt(moments[2, row])
            )
            moments[0, row], moments[1, row], moments[2, row] = moments[0, row] + log_mass, mean, variance
