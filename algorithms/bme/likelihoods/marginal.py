"""The one Gaussian that best explains hard and soft rows, were they independent."""

from __future__ import annotations

import math

import numpy as np

from ...core.arrays import Bools, Floats
from . import Likelihoods
from .tilted_moments import posterior_moments

_MOST_ROWS, _SHARPEST_ROWS = 2000, 5
_VAGUE = 100.0  # a ratio of variances
_MEAN_PRIOR, _SD_PRIOR = 3.0, 0.5  # sds: of the mean, in those of the field; and of the log sd about the usual one


def marginal(likelihoods: Likelihoods, variance: float | None = None) -> tuple[float, float]:
    """The mean and variance of that Gaussian. A `variance` is kept.

    One imagined row at the mean of the limits keeps the answer finite when every row is censored on the same side.
    """
    rough = likelihoods.rough[0]
    if likelihoods.hard.all():
        return float(rough.mean()), float(rough.var()) if variance is None else variance
    likelihoods = likelihoods.take(np.linspace(0, len(rough) - 1, min(len(rough), _MOST_ROWS)).astype(np.int64))
    telling = ~_vague(likelihoods)
    rough, widths = (column[telling] for column in likelihoods.rough)
    if variance is None and likelihoods.usual_sd and likelihoods.anchored.mean() < 0.5:
        return _beyond_limits(likelihoods, float(rough.mean()), float(rough.std()), likelihoods.usual_sd)
    scatter = (rough - rough[0]).var()  # exactly zero for equal limits, which their own mean would not give
    start, first_variance = rough.mean(), scatter + widths[np.isfinite(widths)].sum() / len(rough) or 1.0
    mean, spread = start, variance or first_variance
    for _ in range(30):
        _, means, variances = posterior_moments(likelihoods, float(mean), float(spread))
        information = np.maximum(1 - variances / spread, 0.01).sum() + 1
        step = ((means - mean).sum() + start - mean) / information
        mean += step
        before = spread
        if variance is None:
            spread = (((means - mean) ** 2 + variances).sum() + first_variance) / (len(means) + 1)
        if abs(step) < 1e-6 * np.sqrt(spread) and abs(spread - before) < 1e-4 * spread:
            break
    return float(mean), float(spread)


def _beyond_limits(likelihoods: Likelihoods, start: float, scatter: float, usual_sd: float) -> tuple[float, float]:
    """Where most rows are limits. A few detects show little of the spread, so the usual one counts as a few more."""
    doubt = _SD_PRIOR / np.sqrt(1 - 2 * likelihoods.anchored.mean())  # the prior fades as detects near half the rows
    unit = max(scatter, usual_sd)

    def evaluate(at: Floats) -> tuple[float, Floats, Floats]:
        """At a mean (in units) and a log sd: the log posterior, its gradient, and each row's part in that."""
        mean, sd = at[0] * unit, math.exp(at[1])
        log_mass, means, variances = posterior_moments(likelihoods, mean, sd**2)
        away, low, wide = (means - mean) / sd, (start - mean) / sd / _MEAN_PRIOR, math.log(usual_sd / sd) / doubt
        slopes = np.array([away * (unit / sd), away**2 + variances / sd**2 - 1])
        priors = [low / _MEAN_PRIOR * unit / sd, low**2 + wide / doubt]
        return float(log_mass.sum() - (low**2 + wide**2) / 2), slopes.sum(axis=1) + priors, slopes

    at = np.array([start / unit, np.log(unit)])
    height, gradient, slopes = evaluate(at)
    information = len(likelihoods) * np.cov(slopes, bias=True) + np.diag([_MEAN_PRIOR**-2, doubt**-2])
    for _ in range(60):  # BFGS, from the rows' own scatter for the information
        step, units = np.linalg.solve(information, gradient), np.array([np.exp(at[1]) / unit, 1])
        step /= max(np.abs(step / units).max(), 1)
        while (moved := np.abs(step / units).max() > 1e-3) and (trial := evaluate(at + step))[0] < height:
            step /= 2
        if not moved:
            break
        fall, expected = gradient - trial[1], information @ step
        if fall @ step > 0:
            information += np.outer(fall, fall) / (fall @ step) - np.outer(expected, expected) / (expected @ step)
        at, (height, gradient, _) = at + step, trial
    return float(at[0] * unit), float(np.exp(2 * at[1]))


def _vague(likelihoods: Likelihoods) -> Bools:
    """The rows that agree with the sharpest ones but reach far beyond them, such as 0 to 9999 among values near 1.

    Their middles and widths say nothing of the level or spread of the field.
    """
    rough, widths = likelihoods.rough
    widths = np.where(likelihoods.anchored, widths, np.inf)
    sharp = np.isfinite(widths) & (widths <= _VAGUE * np.sort(widths)[:_SHARPEST_ROWS].max())
    if sharp.all() or sharp.sum() < _SHARPEST_ROWS or not np.ptp(rough[sharp]):
        return np.zeros(len(rough), bool)
    mean, variance = float(rough[sharp].mean()), float(rough[sharp].var() + widths[sharp].mean())
    reach = (rough - mean) ** 2 + np.where(np.isfinite(widths), widths, 0)
    agrees = (posterior_moments(likelihoods, mean, variance)[1] - mean) ** 2 < 4 * variance
    return ~sharp & agrees & (reach > _VAGUE * variance)
