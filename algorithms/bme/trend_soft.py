"""Soft rows in trend fitting. Each counts by what it says about a Gaussian residual, not by a midpoint."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..jit import kernel
from ..messages import InputError, tr
from .likelihoods import Likelihoods

_LEAST_WEIGHT = 0.05
"""A shaped row's weight is a curvature, which can be zero or negative. The floor changes the steps, not their end."""


@dataclass(frozen=True)
class Working:
    """One step of iteratively reweighted least squares.

    Fitting `values` with `weights` moves the trend towards the greatest likelihood. `expected` is each row's mean
    given the row and the trend, and `variance` the next estimate of the residual variance.
    """

    values: Floats
    weights: Floats
    expected: Floats
    variance: float

    @classmethod
    def start(cls, rows: Likelihoods) -> Working:
        values = rows.value if rows.hard.all() else rows.rough[0]
        if not rows.hard.any() and not rows.anchored.any() and not np.isinf(rows.bins[:, :2]).any(axis=0).all():
            raise InputError(
                tr(
                    "Every row only says 'below' or only says 'above' a limit, which fixes no trend. Add measured "
                    "values."
                )
            )
        return cls(values, np.ones(len(rows)), values, float(values.var()) or 1.0)

    def after(self, rows: Likelihoods, trend: Floats, *, cautious: bool = False) -> Working:
        """The next step, about `trend`. If `cautious`, a censored row counts as its expected value, with full weight.

        That is slower, but a neighbourhood of nothing but non-detects then sinks only a little below its limit.
        """
        expected, weights = _tilted(trend, self.variance, rows.value, rows.variance, rows.starts, rows.bins)
        pull = expected - trend
        variance = np.dot(pull, pull) / max(weights.sum(), 1e-3)
        least = 1e-12 * (1 + abs(trend[0])) ** 2
        weights = np.maximum(weights, np.where(rows.shaped, _LEAST_WEIGHT, 1e-12))
        if cautious:
            weights[~rows.anchored] = 1.0
        variance = max(np.clip(variance, self.variance / 4, self.variance * 4), least)
        return Working(trend + pull / weights, weights, expected, float(variance))

    def is_near(self, earlier: Working, tolerance: float) -> bool:
        moved = np.abs(self.expected - earlier.expected).max() / math.sqrt(self.variance)
        return bool(max(moved, abs(self.variance / earlier.variance - 1)) < tolerance)


def expected_values(rows: Likelihoods, trend: Floats) -> Floats:
    """Each row's mean on the working scale, given the row and the trend. For a hard row it is the value."""
    working = Working.start(rows)
    for _ in range(0 if rows.hard.all() else 30):
        earlier, working = working, working.after(rows, trend)
        if working.is_near(earlier, 1e-3):
            break
    return working.expected


@kernel
def _tilted(
    trend: Floats, variance: float, value: Floats, error: Floats, starts: Ints, bins: Floats
) -> tuple[Floats, Floats]:
    """The mean of N(trend, variance) times each row's likelihood, and the share of variance that the row removes."""
    means, shares = np.empty(len(trend)), np.empty(len(trend))
    for row in range(len(trend)):
        gain = variance / (variance + error[row])
        mean, spread = gain * value[row] + (1 - gain) * trend[row], variance * (1 - gain)
        if starts[row + 1] > starts[row] and spread > 0:
            sd = math.sqrt(spread)
            mass = first = second = 0.0
            nearest = math.inf
            for index in range(starts[row], starts[row + 1]):
                low, high = (bins[index, 0] - mean) / sd, (bins[index, 1] - mean) / sd
                closest = min(max(0.0, low), high)
                nearest = closest if abs(closest) < abs(nearest) else nearest
                if abs(closest) > 30:
                    continue
                low, high = max(low, -40.0), min(high, 40.0)
                at_low, at_high = math.exp(-low * low / 2), math.exp(-high * high / 2)
                # Of the two tails, the one that does not cancel.
                near, far = (low, high) if low > 0 else (-high, -low)
                inside = (math.erfc(near / math.sqrt(2)) - math.erfc(far / math.sqrt(2))) * math.sqrt(math.pi / 2)
                mass += bins[index, 2] * inside
                first += bins[index, 2] * (at_low - at_high)
                second += bins[index, 2] * (inside + low * at_low - high * at_high)
            if mass > 1e-250:
                mean, spread = mean + sd * first / mass, spread * max(second / mass - (first / mass) ** 2, 0.0)
            else:
                mean, spread = mean + sd * nearest, 0.0
        means[row], shares[row] = mean, 1 - spread / variance
    return means, shares
