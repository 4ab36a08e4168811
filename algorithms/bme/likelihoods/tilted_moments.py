"""The moments of a Gaussian times a histogram: the one-dimensional step of expectation propagation."""

import math

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, Lanes, absolute, lane, load, maximum, minimum, splat, sqrt, total, where, with_lane
from ...core.jit.special import exp, log, normal_tail
from . import Likelihoods

LOW, HIGH, HEIGHT, LOG_HEIGHT = range(4)

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(WIDTH)
_NEGLIGIBLE = 17.0  # in log density, below the peak
_WIDE, _FAR = 0.4, 7.0  # in sds: a bin that is wider and nearer keeps six digits in the closed forms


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
    moments = np.ones((3, len(likelihoods) + WIDTH))
    moments[1, :-WIDTH], moments[2, :-WIDTH] = mean, variance
    _tilt_rows(likelihoods.value, likelihoods.variance, likelihoods.packed, likelihoods.starts, moments)
    return moments[0, :-WIDTH], moments[1, :-WIDTH], moments[2, :-WIDTH]


@helper
def _truncated(low: Lanes, high: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    """The log probability, mean and variance of a standard normal between bounds."""
    low, high = maximum(low, -40.0), minimum(high, 40.0)
    below, above = normal_tail(absolute(low)), normal_tail(absolute(high))
    mass = where(low > 0.0, below - above, where(high < 0.0, above - below, 1.0 - below - above))
    scale = (1 / math.sqrt(2 * math.pi)) / mass
    at_low, at_high = exp(-0.5 * low * low) * scale, exp(-0.5 * high * high) * scale
    mean = at_low - at_high
    return log(mass), mean, 1.0 + low * at_low - high * at_high - mean * mean


@kernel
def _tilt_rows(values: Floats, noises: Floats, bins: Floats, starts: Ints, moments: Floats) -> None:
    """Rows of one ordinary bin, as most are, take the closed forms eight at a time."""
    logs, means, variances = moments[0], moments[1], moments[2]
    for row in range(len(values)):
        logs[row] = 0.0
        if noises[row] < np.inf:
            spread, miss = variances[row] + noises[row], values[row] - means[row]
            logs[row], gain = -0.5 * (np.log(2 * np.pi * spread) + miss * miss / spread), variances[row] / spread
            means[row], variances[row] = means[row] + gain * miss, variances[row] * (1 - gain)
    for first in range(0, len(values) if len(bins) else 0, WIDTH):
        count, low, high = min(WIDTH, len(values) - first), splat(0.0), splat(0.0)
        for index in range(count):
            own = min(starts[first + index], len(bins) - 1)
            low, high = with_lane(low, index, bins[own, LOW]), with_lane(high, index, bins[own, HIGH])
        sd = sqrt(load(variances, first))
        low, high = (low - load(means, first)) / sd, (high - load(means, first)) / sd
        log_masses, shifts, shrinks = _truncated(low, high)
        ordinary = where(maximum(low, 0.0 - high) < _FAR, high - low, 0.0)
        for index in range(count):
            row = first + index
            if starts[row + 1] == starts[row] + 1 and lane(ordinary, index) > _WIDE:
                logs[row] += lane(log_masses, index) + bins[starts[row], LOG_HEIGHT]
                means[row] += lane(sd, index) * lane(shifts, index)
                variances[row] *= lane(shrinks, index)
            elif starts[row + 1] > starts[row]:
                log_mass, means[row], variances[row], _, _ = tilted(
                    bins[starts[row] : starts[row + 1]], means[row], lane(sd, index)
                )
                logs[row] += log_mass
