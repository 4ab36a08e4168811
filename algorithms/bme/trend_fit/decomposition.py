"""A fitted trend taken apart, for tables and charts: by row, by station and by time."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from ...core.arrays import Floats, Ints
from ..observations import Observations
from ..places import first_rows
from ..transforms import Transform
from ..trend import Trend
from ..trend.frame import points_of
from ..trend.smoothed import SmoothedTrend
from . import residuals


@dataclass(frozen=True)
class TrendParts:
    """`fitted` + `residual` is each row's value on the transformed scale; for a soft row, its expected value."""

    trend: Trend
    observations: Observations
    transform: Transform
    fitted: Floats
    residual: Floats

    @classmethod
    def of(cls, trend: Trend, observations: Observations, transform: Transform) -> TrendParts:
        return cls(trend, observations, transform, *residuals(trend, observations, transform))

    @cached_property
    def values(self) -> Floats:
        return self.fitted + self.residual

    @property
    def explained(self) -> float:
        """The share of the variance that the trend removes from these rows."""
        return float(1 - np.mean(self.residual**2) / self.values.var()) if np.ptp(self.values) else 0.0

    @cached_property
    def by_station(self) -> tuple[Ints, Floats, Floats]:
        """A row at each place, the raw mean there, and the smoothed mean, or else the mean of the trend."""
        sites, trend = self.observations.sites, self.trend
        rows = first_rows(sites.places)
        raw, smooth = self._means(sites.places)
        if isinstance(trend, SmoothedTrend):
            smooth = trend.spatial(sites.take(rows))
            if not trend.in_space.pooled:
                raw = trend.in_space.raw[
                    scipy.spatial.cKDTree(trend.in_space.knots).query(points_of(trend.space, sites.take(rows)))[1]
                ]
        return rows, raw, smooth

    @cached_property
    def by_time(self) -> tuple[Floats, Floats, Floats]:
        """Each time, the raw mean then, and the smoothed mean, or else the mean of the trend."""
        part = self.trend.in_time if isinstance(self.trend, SmoothedTrend) else None
        if part is not None and not self.cycle:
            return part.knots, part.raw, part.smooth
        times, groups = np.unique(self.observations.sites.t, return_inverse=True)
        raw, smooth = self._means(groups)
        return times, raw, smooth if part is None else np.interp(times, part.knots, part.smooth, period=self.cycle)

    @property
    def cycle(self) -> float | None:
        return self.trend.settings.cycle if isinstance(self.trend, SmoothedTrend) else None

    def _means(self, groups: Ints) -> tuple[Floats, Floats]:
        counts = np.bincount(groups)
        return np.bincount(groups, self.values) / counts, np.bincount(groups, self.fitted) / counts
