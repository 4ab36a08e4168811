"""BMEGUI's mean trend: smoothed station means plus smoothed time means."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...core.arrays import Floats, arange
from ...messages import tr
from ...runner import Runner
from ..observations import Sites
from ..observations.space import Space
from . import FittedTrend, TrendSettings, finite
from .frame import flatten, points_of, space_from_json, unflatten
from .mesh import Mesh
from .smoothing_kernels import Places, Reach

_COLUMNS = ("knots", "weights", "raw", "smooth", "apart")

# Extra knots on each axis, in units of the stations' longer side: fine over the stations, and sparser around them.
_FINE = 1 / 48
_OUTWARD = np.array([1, 2, 3, 4.5, 6.5, 9, 12, 16, 21, 27, 36, 48]) * _FINE


@dataclass(frozen=True, eq=False)
class Component:
    """The mean at each of `knots`, which are points in metres or else times: `raw`, `smooth`, and smoothed `apart`
    from the station's own rows. `pooled` is the size of the cells in which very many knots were merged, or 0."""

    reach: Reach
    knots: Floats
    weights: Floats
    raw: Floats
    smooth: Floats
    apart: Floats
    pooled: float = 0.0
    tried: tuple[tuple[float, float, float], ...] = ()
    """Each radius and range that cross-validation tried, with its root mean square error. It is not saved."""

    def to_json(self) -> dict[str, Any]:
        columns = {name: getattr(self, name).tolist() for name in _COLUMNS}
        return {**self.reach._asdict(), "pooled": self.pooled, **columns}

    @classmethod
    def from_json(cls, content: dict[str, Any], knot_shape: tuple[int, ...]) -> Component:
        knots, weights, raw, smooth, apart = (finite(content[name]) for name in _COLUMNS)
        reach = Reach(*finite([content["radius"], content["range"]]).tolist())
        even = knots.shape[1:] == knot_shape and {c.shape for c in (weights, raw, smooth, apart)} == {(len(knots),)}
        if not (even and len(knots) and min(*reach, float(weights.min())) > 0):
            raise ValueError(tr("the trend's columns do not fit together"))
        return cls(reach, knots, weights, raw, smooth, apart, float(content["pooled"]))


@dataclass(frozen=True, eq=False)
class SmoothedTrend(FittedTrend):
    """m(s, t) = `in_space`(s) + `in_time`(t) - the mean of `in_time`.

    Time is linear between its knots, and constant beyond them unless it is cyclic. Space is linear on triangles
    between the stations and extra knots, which fill the gaps and the surroundings with the same weighted mean. So the
    surface has no jump at the stations' hull.
    """

    space: Space
    in_space: Component
    in_time: Component | None

    def at(self, sites: Sites) -> Floats:
        return self._spatial(sites, self.in_space.smooth) + self.temporal(sites.t)

    def apart(self, sites: Sites) -> Floats:
        return self._spatial(sites, self.in_space.apart) + self.temporal(sites.t, apart=True)

    def spatial(self, sites: Sites) -> Floats:
        return self._spatial(sites, self.in_space.smooth)

    def temporal(self, times: Floats, *, apart: bool = False) -> Floats:
        """What time adds to the trend: zero on average."""
        if (part := self.in_time) is None:
            return np.zeros(len(times))
        values = (part.apart if apart else part.smooth) - part.smooth.mean()
        if len(times) > 1 and not np.ptp(times):
            return np.full(len(times), self.temporal(times[:1], apart=apart)[0])
        return np.interp(times, part.knots, values, period=self.settings.cycle)

    def _spatial(self, sites: Sites, values: Floats) -> Floats:
        if len(values) == 1:
            return np.full(len(sites), values[0])
        mesh, extra = self._surface
        return mesh.interpolate(np.append(values, extra), *flatten(self.space, points_of(self.space, sites)))

    @cached_property
    def _surface(self) -> tuple[Mesh, Floats]:
        """The mesh over the stations and then the extra knots, and the values of those."""
        part = self.in_space
        east, north = flatten(self.space, part.knots)
        side = max(float(np.ptp(east)), float(np.ptp(north)), 1e-6)
        x, y = (grid.ravel() for grid in np.meshgrid(_ticks(east, side), _ticks(north, side)))
        targets = unflatten(self.space, x, y, part.knots)
        values, nearest = Places(part.knots, Runner(1)).elsewhere(part.raw, part.weights, part.reach, targets)
        kept = (nearest > 0.7 * _FINE * side) | np.isin(x, (x[0], x[-1])) | np.isin(y, (y[0], y[-1]))
        return Mesh.over(np.append(east, x[kept]), np.append(north, y[kept])), values[kept]

    def describe(self) -> str:
        parts = []
        if len(self.in_space.raw) > 1:
            parts.append(tr("in space, radius {radius:.6g} m and range {range:.6g} m", **self.in_space.reach._asdict()))
        if self.in_time:
            parts.append(tr("in time, radius {radius:.6g} and range {range:.6g}", **self.in_time.reach._asdict()))
        if self.settings.cycle:
            parts.append(tr("a season of {cycle:g}", cycle=self.settings.cycle))
        return tr("exponential smoothing ({parts})", parts="; ".join(parts) or tr("one place and time"))

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "space": asdict(self.space),
            "in_space": self.in_space.to_json(),
            "in_time": self.in_time and self.in_time.to_json(),
        }

    @classmethod
    def from_json(cls, settings: TrendSettings, content: dict[str, Any]) -> SmoothedTrend:
        in_time = None if content["in_time"] is None else Component.from_json(content["in_time"], ())
        return cls(settings, space_from_json(content["space"]), Component.from_json(content["in_space"], (3,)), in_time)


def _ticks(values: Floats, side: float) -> Floats:
    inner = values.min() + arange(np.ceil(np.ptp(values) / side / _FINE - 1e-6) + 1) * _FINE * side
    return np.concatenate([inner[0] - side * _OUTWARD[::-1], inner, inner[-1] + side * _OUTWARD])
