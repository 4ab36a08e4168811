"""Scores of predictions against the truth, for every method. An error is the prediction less the true value."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Bools, Floats, Ints, arange

Z_90 = 1.6449
"""Half the width of a Gaussian's central 90% interval, in standard deviations."""


def rms(errors: Floats) -> float:
    """The root mean square. Of errors, it is the RMSE.

    >>> rms(np.array([1.0, -7.0]))
    5.0
    """
    return float(np.sqrt(np.mean(errors**2)))


def r_squared(errors: Floats, truth: Floats) -> float:
    """1 for no error, and 0 for errors as large as those of the mean. NaN if the `truth` is constant."""
    return float(1 - np.mean(errors**2) / truth.var()) if np.ptp(truth) else np.nan


def log_loss(probabilities: Floats, least: float = 1e-15) -> float:
    """The mean of -ln(the probability that was given to what happened). None counts as below `least`."""
    return float(-np.log(np.maximum(probabilities, least)).mean())


def crps(truth: Floats, quantiles: Floats, levels: Floats, weights: Floats) -> Floats:
    """Each row's continuous ranked probability score, in the units of `truth`: twice the mean quantile loss.

    `quantiles` is (rows, levels). `weights` are the shares of probability that the `levels` stand for.
    """
    misses = truth[:, None] - quantiles
    return 2 * (misses * (levels - (misses < 0))) @ weights


def coverage_margin(confidence: float, count: float) -> float:
    """How far the coverage of `count` intervals may miss `confidence`, in percent: 5, plus two standard errors."""
    return 5 + 2 * math.sqrt(confidence * (100 - confidence) / count)


def error_scores(errors: Floats, z: Floats, truth: Floats, inside: Bools) -> dict[str, float]:
    """The usual scores of `errors`. `z` are the standardised ones, and `inside` says which intervals held the truth."""
    return {
        "count": len(errors),
        "bias": float(errors.mean()),
        "mae": float(np.abs(errors).mean()),
        "rmse": rms(errors),
        "r2": r_squared(errors, truth),
        "z_mean": float(z.mean()),
        "z_rms": rms(z),
        "coverage": float(100 * inside.mean()),
    }


@dataclass(frozen=True)
class ClassScores:
    """True classes, and the (rows, classes) probabilities given by models that never saw those rows' groups."""

    truth: Ints
    probabilities: Floats

    @property
    def confusion(self) -> Ints:
        """Counts by true class (rows) and predicted class (columns)."""
        count = self.probabilities.shape[1]
        pairs = self.truth * count + self.probabilities.argmax(axis=1)
        return np.bincount(pairs, minlength=count**2).reshape(count, count)

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.probabilities.argmax(axis=1) == self.truth))

    @property
    def balanced_accuracy(self) -> float:
        """The mean, over the classes that occur, of the share of each that is found."""
        confusion = self.confusion
        sizes = confusion.sum(axis=1)
        return float(np.mean(confusion.diagonal()[sizes > 0] / sizes[sizes > 0]))

    @property
    def baseline(self) -> float:
        """The accuracy of always naming the commonest class."""
        return float(np.bincount(self.truth).max() / len(self.truth))

    @property
    def auc(self) -> float:
        """The area under the ROC curve. NaN unless there are two classes, and both occur."""
        if self.probabilities.shape[1] != 2 or not np.ptp(self.truth):
            return np.nan
        return auc(self.probabilities[self.truth == 1, 1], self.probabilities[self.truth == 0, 1])

    @property
    def kappa(self) -> float:
        """Cohen's kappa: the share of the possible gain over chance that is achieved."""
        shares = self.confusion / len(self.truth)
        chance = float(shares.sum(axis=0) @ shares.sum(axis=1))
        return (self.accuracy - chance) / (1 - chance) if chance < 1 else np.nan

    @property
    def loss(self) -> float:
        """Log loss: the mean of -ln(probability given to the true class)."""
        return log_loss(self.probabilities[arange(len(self.truth)), self.truth])

    @property
    def brier(self) -> float:
        """The squared difference between probabilities and truth, summed over the classes: 0 to 2, lower is better."""
        given = self.probabilities[arange(len(self.truth)), self.truth]
        return float(np.mean(np.sum(self.probabilities**2, axis=1) - 2 * given + 1))

    @property
    def baseline_brier(self) -> float:
        """The Brier score of always giving the overall shares of the classes."""
        return float(1 - np.sum((np.bincount(self.truth) / len(self.truth)) ** 2))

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
        return rms(self.predicted - self.truth)

    @property
    def bias(self) -> float:
        return float(np.mean(self.predicted - self.truth))

    @property
    def r_squared(self) -> float:
        return r_squared(self.predicted - self.truth, self.truth)

    @property
    def coverage(self) -> float:
        """The share of values inside their 90% interval."""
        return float(np.mean(np.abs(self.predicted - self.truth) <= Z_90 * self.sd))


def _share_below(values: Floats, ordered: Floats) -> Floats:
    """The share of `ordered` below each value, ties counting half."""
    return (np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right")) / (2 * len(ordered))


def auc(presences: Floats, background: Floats) -> float:
    """The chance that a presence outscores a background point, ties counting half.

    >>> auc(np.array([2.0, 3.0]), np.array([1.0, 2.0]))
    0.875
    """
    return float(_share_below(presences, np.sort(background)).mean())


def auc_deviation(presences: Floats, background: Floats) -> float:
    """The standard error of the AUC (DeLong, DeLong and Clarke-Pearson 1988). NaN for one presence."""
    if len(presences) < 2:
        return math.nan
    presences, background = np.sort(presences), np.sort(background)
    sides = _share_below(presences, background), _share_below(background, presences)
    return math.sqrt(sum(side.var(ddof=1) / len(side) for side in sides))


def roc_curve(presences: Floats, absences: Floats) -> tuple[Floats, Floats, Floats]:
    """Each distinct score as a threshold, rising, with its sensitivity and its specificity.

    A score that reaches the threshold counts as present. `absences` may also be the scores of a background.
    """
    levels = np.unique(np.concatenate([presences, absences]))
    return levels, *_rates(presences, absences, levels)


def _rates(presences: Floats, absences: Floats, levels: Floats) -> tuple[Floats, Floats]:
    """The sensitivity and the specificity at each of the thresholds `levels`."""
    missed, rejected = (np.searchsorted(np.sort(scores), levels) / len(scores) for scores in (presences, absences))
    return 1 - missed, rejected


@dataclass(frozen=True)
class Skill:
    """The shares of presences that reach `threshold` (sensitivity) and of absences that do not (specificity)."""

    threshold: float
    sensitivity: float
    specificity: float

    @property
    def tss(self) -> float:
        """The true skill statistic (Allouche, Tsoar and Kadmon 2006): 0 for chance, 1 for no error."""
        return self.sensitivity + self.specificity - 1


def skill(presences: Floats, absences: Floats, threshold: float | None = None) -> Skill:
    """The skill at `threshold`, or else at the lowest of the thresholds that give the greatest TSS.

    >>> skill(np.array([2.0, 4.0, 5.0, 6.0]), np.array([1.0, 3.0])).tss
    0.75
    """
    if threshold is None:
        levels = np.unique(presences)  # any other threshold gains by rising to the next presence
        sensitivity, specificity = _rates(presences, absences, levels)
        threshold = float(levels[np.argmax(np.round(sensitivity + specificity, 12))])
    return Skill(threshold, float(np.mean(presences >= threshold)), float(np.mean(absences < threshold)))


def boyce_curve(presences: Floats, background: Floats) -> tuple[Floats, Floats]:
    """The middles of 101 windows, each a tenth of the range of all values, and the predicted-to-expected ratio in each.

    The ratio is the window's share of the presences over its share of the background. Both ends count as inside.
    """
    low, high = min(presences.min(), background.min()), max(presences.max(), background.max())
    starts, ends = np.linspace(low, high - (high - low) / 10, 101), np.linspace(low + (high - low) / 10, high, 101)
    found, expected = (
        (np.searchsorted(ordered, ends, "right") - np.searchsorted(ordered, starts)) / len(ordered)
        for ordered in (np.sort(presences), np.sort(background))
    )
    return ((starts + ends) / 2)[expected > 0], found[expected > 0] / expected[expected > 0]


def boyce(presences: Floats, background: Floats) -> float:
    """The continuous Boyce index (Hirzel et al. 2006): the rank correlation of that ratio with suitability.

    A run of equal ratios counts once. NaN if fewer than three remain.
    """
    _, ratios = boyce_curve(presences, background)
    ratios = ratios[np.diff(ratios, append=-1) != 0]
    if len(ratios) < 3:
        return math.nan
    return float(np.corrcoef(arange(len(ratios)), _share_below(ratios, np.sort(ratios)))[0, 1])


def paired_gain(ours: Floats, theirs: Floats, folds: np.ndarray) -> tuple[float, float]:
    """How much lower one loss is than another, as a share of it, and the standard error of that among the folds."""
    known = np.isfinite(ours + theirs)
    groups = np.unique(folds[known], return_inverse=True)[1]
    gains, totals = np.bincount(groups, (theirs - ours)[known]), np.bincount(groups, theirs[known])
    if len(gains) < 2 or not totals.any():
        return 0.0, np.inf
    gain = gains.sum() / totals.sum()
    return float(gain), float(np.std(gains - gain * totals, ddof=1) * np.sqrt(len(gains)) / totals.sum())
