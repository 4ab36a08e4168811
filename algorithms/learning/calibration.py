"""Making a classifier's probabilities as sure as its held-out predictions bear out."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

import numpy as np
import scipy

from ..bayes.update import softmax
from ..core.arrays import Floats, Ints
from ..validation.metrics import ClassScores


def fit_temperature(scores: Callable[[float], Floats], truth: Ints, least: float) -> tuple[float, float]:
    """The least log loss of softmax(scores(T)), and the temperature T, from `least` to 1,000, that gives it.

    `scores` gives (classes, rows). A golden-section search, which moves to lower T where the loss is flat.
    """

    low, high = np.log(least), np.log(1000)

    @cache
    def loss(log_temperature: float) -> float:
        if not low < log_temperature < high:  # so that the bounds are a bracket, wherever the least loss lies
            return np.inf
        return ClassScores(truth, softmax(scores(np.exp(log_temperature))).T).loss

    best = scipy.optimize.golden(loss, brack=(low, low + (high - low) * (3 - 5**0.5) / 2, high), maxiter=13)
    return loss(best), float(np.exp(best))
