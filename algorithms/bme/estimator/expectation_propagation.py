"""Expectation propagation: a Gaussian that stands in for the joint posterior of a neighbourhood's soft values.

Each histogram is replaced by a Gaussian *site*, exp(-tau z² / 2 + nu z), tuned until the two give that value the same
mean and variance (Minka 2001).
"""

import math

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.jit import helper
from ...core.jit.lanes import WIDTH, load, store
from ..likelihoods.tilted_moments import HIGH, LOW, tilted

# The lines of `state`.
MEAN, TAU, NU, SKEWNESS, KURTOSIS, PER_SD, PULL, DOUBT, CAUTION, SCRATCH = range(10)

_SWEEPS = 40
_SETTLED = 0.01  # the greatest move in a sweep, in posterior sds; what is left after it is far less
_LEAST_TAU = 1e-6


@helper
def least_cavity(bins: Floats) -> float:
    """The least precision that the rest of a neighbourhood is taken to give a value. Under a local mean it can
    be none."""
    return 1e-4 if bins[len(bins) - 1, HIGH] - bins[0, LOW] < np.inf else 1e-3


@helper
def _rank_one(matrix: Floats, size: int, vector: Floats, factor: float) -> None:
    for row in range(size):
        scale = factor * vector[row]
        for start in range(0, size, WIDTH):
            store(matrix[row], start, load(matrix[row], start) - scale * load(vector, start))


@helper
def invert(matrix: Floats, size: int, column: Floats) -> None:
    """Invert a positive definite matrix in place, by sweeping each pivot."""
    for pivot in range(size):
        inverse = 1 / matrix[pivot, pivot]
        for start in range(0, size, WIDTH):
            store(column, start, load(matrix[pivot], start))
        _rank_one(matrix, size, column, inverse)
        for other in range(size):
            matrix[pivot, other] = matrix[other, pivot] = column[other] * inverse
        matrix[pivot, pivot] = -inverse
    for row in range(size):
        for start in range(0, size, WIDTH):
            store(matrix[row], start, 0.0 - load(matrix[row], start))


@helper
def propagate(bins: Floats, starts: Ints, rows: Ints, linear: Floats, covariance: Floats, state: Floats) -> bool:
    """On entry `covariance` holds the precision and `state` the first sites; on return, the posterior and its sites.

    Gives whether the sweeps settled with every site log-concave.
    """
    size, mean, column = len(rows), state[MEAN], state[SCRATCH]
    for index in range(size):
        covariance[index, index] += state[TAU, index]
    invert(covariance, size, column)
    for index in range(size):
        mean[index] = 0.0
        for other in range(size):
            mean[index] += covariance[index, other] * (linear[other] + state[NU, other])
    change, concave = np.inf, True
    for sweep in range(_SWEEPS):
        change, concave, step = 0.0, True, 1.0 if sweep < 10 else 0.5
        for index in range(size):
            own, variance = bins[starts[rows[index]] : starts[rows[index] + 1]], covariance[index, index]
            cavity = 1 / variance - state[TAU, index]
            held = cavity if cavity > least_cavity(own) else least_cavity(own)
            centre = mean[index] + (state[TAU, index] * mean[index] - state[NU, index]) / held
            _, wanted_mean, wanted, state[SKEWNESS, index], state[KURTOSIS, index] = tilted(
                own, centre, 1 / math.sqrt(held)
            )
            tau = 1 / wanted - held
            concave = concave and tau > -0.01 * held
            tau = tau if tau > _LEAST_TAU else _LEAST_TAU
            more_tau = step * (tau - state[TAU, index])
            more_nu = step * (wanted_mean * (held + tau) - centre * held - state[NU, index])
            gain = 1 / (1 + more_tau * variance)
            shift = (more_nu - more_tau * mean[index]) * gain
            moved = abs(shift) * math.sqrt(variance) + abs(1 - gain)
            change = moved if moved > change else change
            for start in range(0, size, WIDTH):
                store(column, start, load(covariance[index], start))
                store(mean, start, load(mean, start) + shift * load(column, start))
            _rank_one(covariance, size, column, more_tau * gain)
            state[TAU, index] += more_tau
            state[NU, index] += more_nu
        if change < _SETTLED:
            break
    return concave and change < _SETTLED
