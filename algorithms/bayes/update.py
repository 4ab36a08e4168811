"""Bayes' rule over several hypotheses, for one case or for many at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from ..core.arrays import Floats
from ..messages import InputError


def posteriors(priors: ArrayLike, evidence: Iterable[ArrayLike]) -> Iterator[Floats]:
    """Yield the priors scaled to sum to one, then the posterior after each piece of evidence in turn.

    P(H_i | X) = P(X | H_i) P(H_i) / sum_j P(X | H_j) P(H_j). The first axis of the priors and of each likelihood is
    the hypothesis; any others are cases. The pieces count as independent given the hypothesis. A piece with a NaN
    was not observed for that case, and changes nothing. A case is NaN if a prior is, or if nothing remains possible.
    """
    logs = _logs(priors, 0)
    yield _shares(logs)
    for piece in evidence:
        likelihoods = _logs(piece, logs.ndim)
        if len(likelihoods) != len(logs):
            raise InputError("Each piece of evidence needs one likelihood for each hypothesis.")
        logs = logs.reshape(logs.shape + (1,) * (likelihoods.ndim - logs.ndim))
        logs = logs + np.where(np.isnan(likelihoods).any(axis=0), 0.0, likelihoods)
        yield _shares(logs)


def update(priors: ArrayLike, *evidence: ArrayLike) -> Floats:
    """Bayes' rule: the posterior probabilities, (hypotheses, ...), after all the evidence.

    Parameters
    ----------
    priors : (hypotheses,) or (hypotheses, cases...). Weights of zero or more. They need not sum to one.
    *evidence : like `priors`. For each independent piece of evidence, its likelihood under each hypothesis. NaN means
        not observed.

    Examples
    --------
    >>> update([0.5, 0.5], [0.7, 0.1]).round(6).tolist()
    [0.875, 0.125]
    """
    *_, last = posteriors(priors, evidence)
    return last


def softmax(scores: Floats) -> Floats:
    """Probabilities from log scores, over the first axis."""
    shifted = scores - scores.max(axis=0)
    np.exp(shifted, out=shifted)
    shifted /= shifted.sum(axis=0)
    return shifted


def most_probable(probabilities: Floats) -> tuple[Floats, Floats]:
    """The position of the largest probability over the first axis, and that probability. Both are NaN where it is."""
    top = probabilities.max(axis=0)
    position, behind = 0 * top, np.ones(top.shape, bool)  # zero, or NaN where the top is
    for row in probabilities[:-1]:  # several times as fast as argmax across rows
        behind &= row < top
        position += behind  # counts the rows before the first largest
    return position, top


def _logs(values: ArrayLike, dimensions: int) -> Floats:
    array = np.atleast_1d(np.asarray(values, float))
    if np.any(array < 0) or np.isinf(array).any():
        raise InputError("Priors and likelihoods must be finite, and none below zero.")
    with np.errstate(divide="ignore"):
        return np.log(array).reshape(array.shape + (1,) * (dimensions - array.ndim))


def _shares(logs: Floats) -> Floats:
    with np.errstate(invalid="ignore"):
        return softmax(logs)
