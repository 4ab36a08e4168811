"""Soft rows in trend fitting. Each counts by what it says about a Gaussian residual, not by a midpoint."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Floats
from ...messages import InputError
from ..likelihoods import Likelihoods
from ..likelihoods.tilted_moments import posterior_moments

_LEAST_WEIGHT = 0.05
"""A shaped row's weight is a curvature, which can be zero or negative. The floor changes the steps, not their end."""


@dataclass(frozen=True)
class TrendRows:
    """One step of iteratively reweighted least squares.

    Fitting `values` with `weights` moves the trend towards the greatest likelihood. `expected` is each row's mean
    given the row and the trend, and `variance` the next estimate of the residual variance.
    """

    values: Floats
    weights: Floats
    expected: Floats
    variance: float

    @classmethod
    def start(cls, rows: Likelihoods) -> TrendRows:
        values = rows.value if rows.hard.all() else rows.rough[0]
        if not rows.hard.any() and not rows.anchored.any() and not np.isinf(rows.bins[:, :2]).any(axis=0).all():
            raise InputError(
                "Every row only says 'below' or only says 'above' a limit, which fixes no trend. Add measured values."
            )
        return cls(values, np.ones(len(rows)), values, float(values.var()) or 1.0)

    def after(self, rows: Likelihoods, trend: Floats) -> TrendRows:
        """The next step, about `trend`."""
        _, expected, spread = posterior_moments(rows, trend, self.variance)
        pull, weights = expected - trend, 1 - spread / self.variance
        variance = np.dot(pull, pull) / max(weights.sum(), 1e-3)
        least = (1e-12 * trend[0]) ** 2 + 1e-100  # below this it is rounding
        weights = np.maximum(weights, np.where(rows.shaped, _LEAST_WEIGHT, 1e-12))
        variance = max(np.clip(variance, self.variance / 4, self.variance * 4), least)
        return TrendRows(trend + pull / weights, weights, expected, float(variance))

    def cautious(self, rows: Likelihoods) -> TrendRows:
        """With each censored row as its expected value, at full weight.

        A smoother then sinks only a little below the limit where all its neighbours are non-detects.
        """
        known = rows.anchored
        return replace(
            self, values=np.where(known, self.values, self.expected), weights=np.where(known, self.weights, 1)
        )

    def scaled_to_fit(self, trend: Floats) -> Floats:
        """`trend`, shifted and shrunk as the likelihood asks.

        A smoother does not maximise the likelihood, so its errors would otherwise feed back through the censored rows.
        """
        level, centred = np.average(self.values, weights=self.weights), trend - np.average(trend, weights=self.weights)
        weighted = self.weights * centred
        return level + centred * np.clip(weighted @ self.values / max(float(weighted @ centred), 1e-300), 0, 1)

    def is_near(self, earlier: TrendRows, tolerance: float) -> bool:
        moved = np.abs(self.expected - earlier.expected).max() / math.sqrt(self.variance)
        return bool(max(moved, abs(self.variance / earlier.variance - 1)) < tolerance)


def expected_values(rows: Likelihoods, trend: Floats) -> Floats:
    """Each row's mean on the transformed scale, given the row and the trend. For a hard row it is the value."""
    current = TrendRows.start(rows)
    for _ in range(0 if rows.hard.all() else 30):
        earlier, current = current, current.after(rows, trend)
        if current.is_near(earlier, 1e-3):
            break
    return current.expected
