"""Distributions with a given skewness and kurtosis, as a u + b even(u) + c odd(u) for a standard normal u.

Near the middle this is Cornish and Fisher's cubic. Further out it straightens, since a Gaussian times likelihoods has
Gaussian tails. The mean is 0 and the variance 1. The terms (a, b, c) are the rows of one array.
"""

import numpy as np

from ...core.arrays import Floats
from ...core.jit import fast_kernel, helper

NODES, WEIGHTS = np.polynomial.hermite_e.hermegauss(24)
WEIGHTS /= WEIGHTS.sum()

_KNEE = 4.0  # the score at which the cubic straightens
_STRETCH = 1 + (NODES / _KNEE) ** 2
_EVEN_MEAN = WEIGHTS @ np.sqrt(_STRETCH)
_ODD_SLOPE = WEIGHTS @ (NODES**2 / _STRETCH)


def basis(score: Floats) -> Floats:
    """u, even(u) and odd(u), which are uncorrelated."""
    stretch = 1 + (score / _KNEE) ** 2
    return np.stack([score, np.sqrt(stretch) - _EVEN_MEAN, score * (_ODD_SLOPE - 1 / stretch)])


_AT_NODES = basis(NODES)
_VARIANCES = _AT_NODES**2 @ WEIGHTS


def _inverse_moments() -> Floats:
    """b / skewness and c, as cubics in the squared skewness and the kurtosis, by least squares."""
    b, c = (axis.ravel() for axis in np.meshgrid(np.linspace(0.01, 4.4, 12), np.linspace(-0.8, 0.8, 12)))
    values = np.column_stack([np.sqrt(1 - b**2 * _VARIANCES[1] - c**2 * _VARIANCES[2]), b, c]) @ _AT_NODES
    skewness, kurtosis = values**3 @ WEIGHTS, values**4 @ WEIGHTS - 3
    powers = np.polynomial.polynomial.polyvander2d(skewness**2, kurtosis, (2, 3))
    return np.linalg.lstsq(powers, np.column_stack([b / skewness, c]), rcond=None)[0].T.reshape(2, 3, 4).copy()


_INVERSE = _inverse_moments()


@helper
def _polynomial(which: int, square: float, kurtosis: float) -> float:
    value = 0.0
    for row in range(2, -1, -1):
        line = _INVERSE[which, row]
        value = value * square + line[0] + kurtosis * (line[1] + kurtosis * (line[2] + kurtosis * line[3]))
    return value


@fast_kernel
def terms_for(skewness: Floats, kurtosis: Floats) -> Floats:
    """For a skewness of at most 0.7, and an excess kurtosis within 0.5 of 4/3 of its square."""
    terms = np.empty((3, len(skewness)))
    for row in range(len(skewness)):
        square = skewness[row] ** 2
        b = skewness[row] * _polynomial(0, square, kurtosis[row])
        c = _polynomial(1, square, kurtosis[row]) - _INVERSE[1, 0, 0]
        terms[0, row], terms[1, row], terms[2, row] = np.sqrt(1 - b * b * _VARIANCES[1] - c * c * _VARIANCES[2]), b, c
    return terms


@fast_kernel
def values_at(mean: Floats, sd: Floats, terms: Floats, at_scores: Floats) -> Floats:
    """(rows, scores), from the `basis` at those scores."""
    values = np.empty((len(mean), at_scores.shape[1]))
    for row in range(len(mean)):
        middle, a, b, c = mean[row], sd[row] * terms[0, row], sd[row] * terms[1, row], sd[row] * terms[2, row]
        for node in range(at_scores.shape[1]):
            values[row, node] = middle + a * at_scores[0, node] + b * at_scores[1, node] + c * at_scores[2, node]
    return values


@fast_kernel
def scores_of(values: Floats, terms: Floats) -> Floats:
    """The u that gives each value, by Newton's method. A tail that has turned flat counts as rising gently."""
    scores = values.copy()
    for _ in range(4):
        for row in range(len(values)):
            u, a, b, c = scores[row], terms[0, row], terms[1, row], terms[2, row]
            shrink = 1 / (1 + (u / _KNEE) ** 2)
            root = np.sqrt(shrink)
            value = a * u + b * (root * (1 + (u / _KNEE) ** 2) - _EVEN_MEAN) + c * u * (_ODD_SLOPE - shrink)
            slope = a + b * u * root / _KNEE**2 + c * (_ODD_SLOPE + shrink * (1 - 2 * shrink))
            scores[row] = u + (values[row] - value) / (slope if slope > 0.2 else 0.2)
    return scores
