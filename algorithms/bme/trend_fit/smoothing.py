"""Fitting the exponential smoothing, and choosing its radii and ranges by cross-validation."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...core.arrays import Floats, Ints
from ...runner import Runner
from ..likelihoods import Likelihoods
from ..observations import Observations
from ..places import first_rows, number_places
from ..trend import TrendSettings
from ..trend.frame import flatten, points_of
from ..trend.smoothed import Component, SmoothedTrend
from ..trend.smoothing_kernels import Moments, Places, Reach
from ..trend.soft_rows import TrendRows

_MAX_STATIONS_IF_SOFT = 5000  # since soft rows take several passes
_MOST_PASSES = 12
_SCORED = 1000
_OWN_SHARES, _FREEDOM = (0.1, 1 / 3), 15
"""A station may make up a tenth of its own trend, on average; among few, up to a third, for 15 degrees of freedom.

A closer smoother follows the data, and leaves kriging nothing but noise to work with.
"""

_UNSET = Reach(1.0, 1.0)


@dataclass(frozen=True)
class _Axis:
    """Space or time, and the knot of each row. `sizes` is the number of stations or times merged in each knot."""

    line: Places | Moments
    knot: Ints
    sizes: Floats
    shares: Floats
    """The weight of each row in its knot's mean."""
    pooled: float
    radius: float | None
    range: float | None

    @cached_property
    def _totals(self) -> Floats:
        return np.bincount(self.knot, self.shares)

    def means(self, current: TrendRows) -> tuple[Floats, Floats]:
        """The mean and the weight of each knot. One that holds hard rows alone weighs 1, however many they are."""
        weights = self.shares * current.weights
        total = np.bincount(self.knot, weights)
        return np.bincount(self.knot, weights * current.values) / total, self.sizes * total / self._totals

    @cached_property
    def _station_share(self) -> Floats:
        """How much of each knot is one station."""
        return 1 / (self.sizes if isinstance(self.line, Places) else np.maximum(self._totals, 1))

    def component(self, current: TrendRows, reach: Reach, *, final: bool = False) -> Component:
        raw, weights = self.means(current)
        apart = smooth = self.line.smooth(raw, weights, reach)
        if final and len(raw) > 1 and not self.pooled:
            apart = smooth + self._station_share * (self.line.apart(raw, weights, reach, slice(None))[0] - smooth)
        knots = self.line.points if isinstance(self.line, Places) else self.line.times
        return Component(reach, knots, weights, raw, smooth, apart, self.pooled)

    def choose(self, current: TrendRows) -> tuple[Reach, tuple[tuple[float, float, float], ...]]:
        """The radius and range with which the other knots best predict each one, and all that were tried."""
        if (self.radius and self.range) or len(self.sizes) == 1:
            return Reach(self.radius or _UNSET.radius, self.range or _UNSET.range), ()
        raw, weights = self.means(current)
        chosen = slice(0, None, 1 + (len(raw) - 1) // _SCORED) if isinstance(self.line, Places) else slice(None)
        limit = max(float(np.clip(_FREEDOM / len(raw), *_OWN_SHARES)), 1.5 / len(raw))
        scores: dict[Reach, tuple[float, float]] = {}

        def best(reaches: list[Reach]) -> Reach:
            for reach in reaches:
                others, weight = self.line.apart(raw, weights, reach, chosen)
                gaps, own = self.line.gaps[chosen], weights[chosen]
                weight = np.where(gaps < reach.radius, weight * np.exp(-gaps / reach.range), 0.0)
                share = np.mean(self._station_share[chosen] * own / (own + weight))
                error = np.sqrt(np.average((raw[chosen] - others) ** 2, weights=own))
                scores[reach] = max(float(share), limit), float(error)
            return min(scores, key=scores.__getitem__)

        span = self.line.span
        ladder = np.geomspace(np.clip(self.line.step / 2, span * 1e-5, span / 4), span, 12)[::-1].tolist()
        if self.range:
            reach = best([Reach(self.range * ratio, self.range) for ratio in (10, 6, 4, 3, 2, 1.5, 1)])
        else:
            width = best([Reach(self.radius or 3 * width, width) for width in ladder]).range
            finer = [max(width * (ladder[0] / ladder[1]) ** power, ladder[-1]) for power in (0.33, -0.33)]
            reach = best([Reach(self.radius or 3 * width, width) for width in finer])
            if not self.radius:
                reach = best(
                    [
                        Reach(reach.range * ratio, reach.range)
                        for ratio in (6, 2)
                        if reach.range * ratio > self.line.step
                    ]
                )
        return reach, tuple((*tried, error) for tried, (_, error) in sorted(scores.items()))


def fit_smoothed(settings: TrendSettings, data: Observations, rows: Likelihoods, runner: Runner) -> SmoothedTrend:
    """Soft rows are replaced by what they say given the trend, and the trend is fitted again, until it settles."""
    soft = not rows.hard.all()
    axes = _axes(
        settings, data, min(settings.max_stations, _MAX_STATIONS_IF_SOFT) if soft else settings.max_stations, runner
    )
    current = TrendRows.start(rows)
    for _ in range(4 if soft else 0):  # about a constant first
        runner.check()
        current = current.after(rows, current.scaled_to_fit(np.zeros(len(rows))))
    filled = current.cautious(rows) if soft else current
    choices = [axis.choose(filled) for axis in axes]
    for step in range(_MOST_PASSES if soft else 0):
        runner.check(0.2 + 0.7 * step / _MOST_PASSES)
        in_space, *in_time = (
            axis.component(filled, reach).smooth for axis, (reach, _) in zip(axes, choices, strict=True)
        )
        trend = in_space[axes[0].knot] + sum(smooth[axes[1].knot] for smooth in in_time)
        earlier, current = current, current.after(rows, current.scaled_to_fit(trend))
        filled = current.cautious(rows)
        if step == 2:
            choices = [axis.choose(filled) for axis in axes]
        elif step > 2 and current.is_near(earlier, 0.02):
            break
    first, *second = (
        replace(axis.component(filled, reach, final=True), tried=tried)
        for axis, (reach, tried) in zip(axes, choices, strict=True)
    )
    runner.check(1.0)
    return SmoothedTrend(settings, data.space, first, second[0] if second else None)


def _axes(settings: TrendSettings, data: Observations, max_stations: int, runner: Runner) -> list[_Axis]:
    sites, places = data.sites, data.sites.places
    times, moments = np.unique(sites.t, return_inverse=True)
    # Repeats of one place and time count as one datum, and so do a station's data within one period.
    cells = number_places(places, moments)
    shares = 1 / np.bincount(cells)[cells]
    if settings.period:
        starts, periods = np.unique(np.floor(times / settings.period + 1e-9) * settings.period, return_inverse=True)
        times = starts if settings.harden else np.bincount(periods, times) / np.bincount(periods)
        moments = periods[moments]
        bins = number_places(places, moments)
        shares /= np.bincount(bins[first_rows(cells)])[bins]
    runner.check(0.1)

    points = points_of(data.space, sites.one_per_place())
    # Coordinates that differ only by rounding, or by a whole turn of the globe, are one station.
    crowded = len(points) > max_stations
    plane = np.stack(flatten(data.space, points))
    cell = _cell_size(plane, max_stations // 2) if crowded else max(np.ptp(plane, axis=1).max(), 1.0) * 1e-9
    points, sizes, groups = _pool(points.T, plane, cell)
    line = Places(np.ascontiguousarray(points.T), replace(runner, progress=Runner().progress))
    axes = [
        _Axis(
            line, groups[places], sizes, shares, cell if crowded else 0.0, settings.space_radius, settings.space_range
        )
    ]
    if len(times) > 1:
        phases, cell = times % settings.cycle if settings.cycle else times, 0.0
        if len(times) > 5 * settings.max_stations:
            cell = float(np.ptp(phases)) / settings.max_stations or 1.0
            (phases,), sizes, groups = _pool(phases[None], phases[None], cell)
        else:
            order = np.argsort(phases, kind="stable")
            phases, sizes, groups = phases[order], np.ones(len(order)), np.argsort(order)
        when = Moments(phases, settings.cycle)
        axes.append(_Axis(when, groups[moments], sizes, shares, cell, settings.time_radius, settings.time_range))
    return axes


def _cell_size(plane: Floats, count: int) -> float:
    """The side of square cells of which the points fill at most about `count`, however they cluster."""
    cell = float(np.ptp(plane, axis=1).max() / np.sqrt(count))
    sample = plane[:, :: 1 + plane.shape[1] // (10 * count)]
    for _ in range(24):
        if len(np.unique(_cells(sample, cell / 1.5))) > count:
            break
        cell /= 1.5
    return cell


def _cells(plane: Floats, cell: float) -> Ints:
    indices = ((plane - plane.min(axis=1, keepdims=True)) / cell + 0.5).astype(np.int64)
    return indices[0] * (indices[-1].max() + 1) + indices[-1]


def _pool(coordinates: Floats, plane: Floats, cell: float) -> tuple[Floats, Floats, Ints]:
    """The mean coordinates and the count of the points in each occupied cell, and the cell of each point."""
    groups = number_places(_cells(plane, cell))
    sizes = np.bincount(groups).astype(float)
    return np.stack([np.bincount(groups, column) / sizes for column in coordinates]), sizes, groups
