"""The one measure by which transforms, trends and covariances are weighed: how well each predicts held-out rows.

A row's score is the log of the probability that the prediction gives it, less half its squared error over the mean
squared error. Both are in the data's own units. The first alone is ruled by the small values and can favour a model
whose means are poor; the second alone cannot see the intervals.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import scipy

from ...core.arrays import Bools, Floats
from ..estimator.posterior import Gaussians
from ..likelihoods import Likelihoods
from ..likelihoods.tilted_moments import posterior_moments
from ..observations import Kind, Observations
from ..transforms import Transform

RARE = 0.05
"""The share of the rows in one tail of a 90% interval."""

_STRAY = 1e-3  # the chance of a row that follows no model, which bounds what one row can cost
_DOUBTFUL, _SURE = 0.5, 0.9  # weights
_NEGLIGIBLE = 0.1  # a weight
_NORMALS = np.random.default_rng(0).standard_normal((2000, 16))


@dataclass(frozen=True)
class Skill:
    """For each held-out row: the log of its probability, its squared error, and whether it is stray."""

    log_probability: Floats
    square_error: Floats
    stray: Bools

    @property
    def rmse(self) -> float:
        return float(np.sqrt(self.square_error[~self.stray].mean()))


class Scorer:
    """Scores predictions of some rows. An exact value stands for the numbers that are nearer to it than to any other
    row's, so that the probability of a zero or a full 100% can be set against that of any other value.
    """

    def __init__(self, rows: Observations) -> None:
        hard = rows.kinds == Kind.HARD
        distinct, position, ties = np.unique(rows.value[hard], return_inverse=True, return_counts=True)
        gaps = np.diff(distinct, prepend=-np.inf, append=np.inf)
        reach, self.chance = np.zeros(len(rows)), np.ones(len(rows))
        least = np.minimum(gaps[1:], gaps[:-1]) if len(distinct) > 1 else np.abs(distinct) / 100 + 1e-100
        reach[hard], self.chance[hard] = (
            np.maximum(least / 2, 1e-9 * np.abs(distinct))[position],
            ties[position] / len(rows),
        )
        if rows.exposure is not None:  # the larger a count, the less likely is any one number
            self.chance /= 1 + np.nan_to_num(rows.value * rows.exposure)
        # A few zeros or negative readings may all follow no model, so that they come at their own rate.
        low = hard & (rows.value <= 0)
        self.chance *= np.where(low & (low.mean() <= RARE), 1, _STRAY)
        lower, upper = np.where(hard, [rows.value - reach, rows.value + reach], [rows.lower, rows.upper])
        self.rows, self.classes = (
            rows,
            replace(rows, value=np.where(hard, np.nan, rows.value), lower=lower, upper=upper),
        )
        # A soft row has no error where the prediction lies within its bounds, or within an sd of its value.
        sd = np.nan_to_num(rows.sd)
        self.low, self.high = np.fmax(rows.lower, rows.value - sd), np.fmin(rows.upper, rows.value + sd)

    def __call__(self, transform: Transform, mean: Floats, variance: Floats, stray: Bools) -> Skill:
        """`mean` and `variance` are on the transformed scale."""
        log_mass = posterior_moments(Likelihoods.of(self.classes, transform), mean, variance)[0]
        log_mass[(self.high < transform.floor) | (self.low > transform.ceiling)] = -np.inf
        estimate = Gaussians(mean, variance).moments(transform)[0]
        error = np.fmax(np.fmax(self.low - estimate, estimate - self.high), 0)
        return Skill(np.logaddexp(log_mass, np.log(self.chance)), error**2, stray)


def scores(skills: Sequence[Skill]) -> Floats:
    """Shaped (candidates, rows). The squared error of a row that the likeliest candidate finds stray does not count."""
    log_probabilities = np.array([skill.log_probability for skill in skills])
    kept = ~skills[int(log_probabilities.sum(axis=1).argmax())].stray
    squares = np.array([skill.square_error * kept for skill in skills])
    return log_probabilities - squares / (2 * squares.mean(axis=1).min() + 1e-300)


def trust(weight: float) -> float:
    """From 0 to 1, how far to take up a candidate of this weight that would change the map far from the data too."""
    return float(np.clip((weight - _DOUBTFUL) / (_SURE - _DOUBTFUL), 0, 1))


def weigh(by_row: Floats, charges: Sequence[float]) -> Floats:
    """The weight of each candidate, from its `scores` less a charge for what was fitted to those very rows.

    It is the mean of exp(total score), normalised, over the totals that other samples of rows would give. So the
    weights follow the data smoothly, and a gain that rests on a few rows counts for little. The least are dropped.
    """
    centred = by_row - by_row.mean(axis=0)
    centred -= centred.mean(axis=1, keepdims=True)
    variances, directions = np.linalg.eigh(centred @ centred.T)
    noise = _NORMALS[:, : len(by_row)] @ (directions * np.sqrt(np.maximum(variances, 0))) @ directions.T
    weights = scipy.special.softmax(by_row.sum(axis=1) - charges + np.vstack([noise, -noise]), axis=1).mean(axis=0)
    weights = np.maximum(weights - _NEGLIGIBLE * weights.max(), 0)
    return weights / weights.sum()
