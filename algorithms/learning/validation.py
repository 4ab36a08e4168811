"""Holding out whole groups, and scoring and calibrating what is predicted for them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from ..arrays import Floats, Ints, arange
from ..bayes.update import softmax
from .samples import Samples

NEVER = -1
"""The fold of samples that always stay in training."""


def deal_folds(samples: Samples, count: int, seed: int) -> Ints:
    """Each sample's fold, numbered from 0 with none empty. A group stays whole, and each class is spread evenly.

    No fold takes all of a class, since nothing could then predict it: a class's only group is `NEVER` held out.
    """
    strata = samples.y if samples.classes else np.zeros(len(samples), np.int64)
    width = strata.max() + 1
    pairs, sizes = np.unique(samples.groups * width + strata, return_counts=True)
    pair_group, pair_stratum = np.divmod(pairs, width)
    stratum = np.zeros(samples.groups.max() + 1, np.int64)
    by_size = np.argsort(sizes, kind="stable")
    stratum[pair_group[by_size]] = pair_stratum[by_size]  # a mixed group goes with its commonest class
    groups = np.random.default_rng(seed).permutation(np.unique(pair_group))
    fold_of_group = np.full(len(stratum), NEVER)
    fold_of_group[groups[np.argsort(stratum[groups], kind="stable")]] = arange(len(groups)) % count
    for each in range(width):
        own = pair_group[pair_stratum == each]
        if len(own) and np.ptp(fold_of_group[own]) == 0:
            fold_of_group[own[0]] = NEVER
    folds = fold_of_group[samples.groups]
    return np.where(folds == NEVER, NEVER, np.searchsorted(np.unique(folds[folds != NEVER]), folds))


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


@dataclass(frozen=True)
class ClassScores:
    """True classes, and the (rows, classes) probabilities given by models that never saw those rows' groups."""

    truth: Ints
    probabilities: Floats

    @property
    def confusion(self) -> Ints:
        """Counts by true class (rows) and predicted class (columns)."""
        count = self.probabilities.shape[1]
        return np.bincount(self.truth * count + self.probabilities.argmax(axis=1), minlength=count**2).reshape(
            count, -1
        )

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.probabilities.argmax(axis=1) == self.truth))

    @property
    def kappa(self) -> float:
        """Cohen's kappa: the share of the possible gain over chance that is achieved."""
        shares = self.confusion / len(self.truth)
        chance = float(shares.sum(axis=0) @ shares.sum(axis=1))
        return (self.accuracy - chance) / (1 - chance) if chance < 1 else np.nan

    @property
    def loss(self) -> float:
        """Log loss: the mean of -ln(probability given to the true class)."""
        return float(-np.log(np.maximum(self.probabilities[arange(len(self.truth)), self.truth], 1e-15)).mean())

    def calibration(self, bins: int = 10) -> tuple[Floats, Floats, Ints]:
        """By bin of the top probability: its mean, the share that was right, and the number of rows."""
        top, right = self.probabilities.max(axis=1), self.probabilities.argmax(axis=1) == self.truth
        _, place, counts = np.unique(np.minimum(top * bins // 1, bins - 1), return_inverse=True, return_counts=True)
        return np.bincount(place, top) / counts, np.bincount(place, right) / counts, counts


@dataclass(frozen=True)
class ValueScores:
    """True values, and the predictions and standard errors given by models that never saw those rows' groups."""

    truth: Floats
    predicted: Floats
    sd: Floats

    @property
    def loss(self) -> float:
        """The root mean square error."""
        return float(np.sqrt(np.mean((self.predicted - self.truth) ** 2)))

    @property
    def bias(self) -> float:
        return float(np.mean(self.predicted - self.truth))

    @property
    def r_squared(self) -> float:
        return 1 - self.loss**2 / float(self.truth.var()) if np.ptp(self.truth) else np.nan

    @property
    def coverage(self) -> float:
        """The share of values inside their 90% interval."""
        return float(np.mean(np.abs(self.predicted - self.truth) <= 1.6449 * self.sd))
