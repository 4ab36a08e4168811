"""Observations as estimation and fitting take them: transformed, less their trend, in metres, one row per point."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..messages import tr
from .likelihoods import Likelihoods
from .observations import Observations, RowError, Sites
from .tilted import posterior_moments
from .transforms import Transform
from .trend import Trend

_SHARPEST_ROWS = 5
_VAGUE = 100.0  # a ratio of variances


@dataclass(frozen=True)
class Residuals:
    """Rows are in the order of x, y and t, so that no result depends on the order of the input.

    `points` is (rows, 4): x, y, z in metres, and t. Observation i went into row `groups[i]`, and observation
    `firsts[j]` stands for row j.
    """

    likelihoods: Likelihoods
    sites: Sites
    points: Floats
    groups: Ints
    firsts: Ints

    @classmethod
    def of(cls, observations: Observations, transform: Transform, trend: Trend, *, apart: bool = False) -> Residuals:
        """With `apart`, each row is set against the trend without its own station, as a covariance fit needs."""
        sites = observations.sites
        offsets = trend.apart(sites) if apart else trend.at(sites)
        coordinates = observations.space.coordinates(sites.x, sites.y)
        if (unknown := ~np.isfinite(offsets)).any():
            raise RowError(unknown, tr("the trend has no value there, since a covariate is missing."))
        groups = sites.places
        if sites.spread_in_time:
            groups = np.unique(groups + 1j * sites.t, return_inverse=True)[1]
        likelihoods, firsts = Likelihoods.of(observations, transform).standardised(offsets).merged(groups)
        return cls(likelihoods, sites.take(firsts), np.column_stack([coordinates, sites.t])[firsts], groups, firsts)

    def __len__(self) -> int:
        return len(self.points)

    def take(self, rows: Ints) -> Residuals:
        """Some rows. Observations that went into the others have the group -1."""
        renumbered = np.full(len(self), -1)
        renumbered[rows] = np.arange(len(rows))
        groups = np.where(self.groups < 0, -1, renumbered[self.groups])
        return Residuals(
            self.likelihoods.take(rows), self.sites.take(rows), self.points[rows], groups, self.firsts[rows]
        )

    def standardised(self, offset: float, scale: float) -> Residuals:
        return replace(self, likelihoods=self.likelihoods.standardised(offset, scale))


def marginal(likelihoods: Likelihoods, variance: float | None = None) -> tuple[float, float]:
    """The mean and variance of the Gaussian that best explains the rows, were they independent. A `variance` is kept.

    One imagined row at the mean of the limits keeps the answer finite when every row is censored on the same side.
    """
    rough = likelihoods.rough[0]
    if likelihoods.hard.all():
        return float(rough.mean()), float(rough.var()) if variance is None else variance
    likelihoods = likelihoods.take(np.linspace(0, len(rough) - 1, min(len(rough), 2000)).astype(int))
    telling = ~_vague(likelihoods)
    rough, widths = (column[telling] for column in likelihoods.rough)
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
