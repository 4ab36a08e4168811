"""Observations as estimation and fitting take them: transformed, less their trend, in metres, one row per point."""

from __future__ import annotations

from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from ..core.arrays import Floats, Ints, arange
from ..messages import RowError, tr
from .likelihoods import Likelihoods
from .likelihoods.counts import pooled
from .observations import Observations, Sites
from .transforms import NormalScores, Transform
from .trend import Trend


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
    def of(cls, observations: Observations, transform: Transform, trend: Trend) -> Residuals:
        """The residuals that estimates are made from."""
        offsets = trend.at(observations.sites)
        return cls._merged(observations, Likelihoods.of(pooled(observations), transform), offsets)

    @classmethod
    def for_covariance_fit(cls, observations: Observations, transform: Transform, trend: Trend) -> Residuals:
        """The residuals that a covariance is fitted to.

        Each row is set against the trend without its own station, and an outlier that normal scores put far out has
        only the score of its rank.
        """
        offsets, likelihoods = trend.apart(observations.sites), Likelihoods.of(pooled(observations), transform)
        if isinstance(transform, NormalScores):
            furthest = -NormalDist().inv_cdf(0.5 / max(len(observations), 100))
            likelihoods = replace(likelihoods, value=np.clip(likelihoods.value, -furthest, furthest))
        return cls._merged(observations, likelihoods, offsets)

    @classmethod
    def _merged(cls, observations: Observations, likelihoods: Likelihoods, offsets: Floats) -> Residuals:
        if (unknown := ~np.isfinite(offsets)).any():
            raise RowError(unknown, tr("the trend has no value there, since a covariate is missing."))
        sites, groups = observations.sites, observations.sites.places_and_times
        likelihoods, firsts = likelihoods.standardised(offsets).merged(groups)
        return cls(likelihoods, sites.take(firsts), sites.points(observations.space)[firsts], groups, firsts)

    def __len__(self) -> int:
        return len(self.points)

    def take(self, rows: Ints) -> Residuals:
        """Some rows. Observations that went into the others have the group -1."""
        renumbered = np.full(len(self), -1, np.int64)
        renumbered[rows] = arange(len(rows))
        groups = np.where(self.groups < 0, -1, renumbered[self.groups])
        return Residuals(
            self.likelihoods.take(rows), self.sites.take(rows), self.points[rows], groups, self.firsts[rows]
        )

    def standardised(self, offset: float, scale: float) -> Residuals:
        return replace(self, likelihoods=self.likelihoods.standardised(offset, scale))
