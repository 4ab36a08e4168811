"""Making a classifier's probabilities as sure as its held-out predictions bear out."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

import numpy as np

from ..bayes.update import softmax
from ..core.arrays import Floats, Ints
from ..validation.metrics import ClassScores


def fit_temperature(scores: Callable[[float], Floats], truth: Ints, least: float) -> tuple[float, float]:
    """The least log loss of softmax(scores(T)), and the temperature T, from `least` to 1,000, that gives it.

    `scores` gives (classes, rows). A golden-section search, which takes the lower T where the loss is flat.
    """

    @cache
    def loss(log_temperature: float) -> float:
        return ClassScores(truth, softmax(scores(np.exp(log_temperature))).T).loss

    low, high = np.log(least), np.log(1000)
    inner = low + (high - low) * (3 - 5**0.5) / 2
    for _ in range(14):
        left, right = sorted((inner, low + high - inner))
        low, inner, high = (low, left, right) if loss(left) <= loss(right) else (left, right, high)
    return loss(inner), float(np.exp(inner))
