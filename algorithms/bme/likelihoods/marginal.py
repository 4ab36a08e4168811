"""The one Gaussian that best explains hard and soft rows, were they independent."""

from __future__ import annotations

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
        return _beyond_limits(likelihoods, float(rough.mean()), likelihoods.usual_sd)
    scatter = (rough - rough[0]).var()  # exactly zero for equal limits, which their own mean would not give
    start, first_variance = rough.mean(), scatter + widths[np.isfinite(widths)].sum() / len(rough) or 1.0
    mean, spread = start, variance or first_variance
    for _ in range(30):
        _, means, variances = posterior_moments(likelihoods, float(mean), float(spread))
        information = np.maximum(1 - variances / spread, 0.01).sum() + 1
        step = ((means - mean).sum() + start - mean) / information
        mean += step
        if variance is None:
            spread = (((means - mean) ** 2 + variances).sum() + first_variance) / (len(means) + 1)
        elif abs(step) < 1e-6 * np.sqrt(spread):
            break
    return float(mean), float(spread)


def _beyond_limits(likelihoods: Likelihoods, start: float, usual_sd: float) -> tuple[float, float]:
    """Where most rows are limits. A few detects show little of the spread, so the usual one counts as a few more."""
    doubt = _SD_PRIOR / np.sqrt(1 - 2 * likelihoods.anchored.mean())  # the prior fades as detects near half the rows

    def evaluate(mean: float, log_sd: float) -> tuple[float, Floats]:
        """The log posterior, and the slope of each row's part and of the priors' by the mean (in sds) and log sd."""
        sd = np.exp(log_sd)
        log_mass, means, variances = posterior_moments(likelihoods, mean, sd**2)
        away, low, wide = (means - mean) / sd, (start - mean) / sd / _MEAN_PRIOR, np.log(usual_sd / sd) / doubt
        slopes = np.stack([away, away**2 + variances / sd**2 - 1])
        priors = [low / _MEAN_PRIOR, low**2 + wide / doubt]
        return float(log_mass.sum() - (low**2 + wide**2) / 2), np.column_stack([slopes, priors])

    at = np.array([start, np.log(usual_sd)])
    height, slopes = evaluate(*at)
    for _ in range(60):  # Fisher scoring, with the rows' own scatter for the information
        information = slopes[:, :-1] @ slopes[:, :-1].T + np.diag([_MEAN_PRIOR**-2, doubt**-2])
        step = np.linalg.solve(information, slopes.sum(axis=1))
        step /= max(np.abs(step).max(), 1)
        while np.abs(step).max() > 1e-3 and (trial := evaluate(*(at + step * [np.exp(at[1]), 1])))[0] < height:
            step /= 2
        if np.abs(step).max() <= 1e-3:
            break
        at, (height, slopes) = at + step * [np.exp(at[1]), 1], trial
    return float(at[0]), float(np.exp(2 * at[1]))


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
