"""Exponential smoothing in space and in time: the mean of the values within a radius, weighted by exp(-lag / range).

Away from the data, and with a datum left out, lags are counted from the nearest datum. So the mean always exists,
and at a station or a sampled time it is BMEGUI's.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange
from ...core.jit import kernel
from ...core.jit.lanes import WIDTH, load, minimum, splat, sqrt, total, where
from ...core.jit.special import exp
from ...runner import Runner, slices

_PAIRS_AT_ONCE = 20_000_000


class Reach(NamedTuple):
    radius: float
    range: float


@dataclass(frozen=True)
class Places:
    """Stations in metres, shaped (stations, 3)."""

    points: Floats
    runner: Runner

    @cached_property
    def _tree(self) -> Any:
        return scipy.spatial.cKDTree(self.points)

    @cached_property
    def gaps(self) -> Floats:
        """From each station to the nearest other."""
        return self._tree.query(self.points, [2])[0][:, 0]

    @property
    def span(self) -> float:
        return float(np.linalg.norm(np.ptp(self.points, axis=0)))

    @property
    def step(self) -> float:
        return float(np.median(self.gaps))

    def smooth(self, values: Floats, weights: Floats, reach: Reach) -> Floats:
        return self._sums(values, weights, reach, self.points, np.zeros(len(values)), -1.0)[0]

    def apart(self, values: Floats, weights: Floats, reach: Reach, chosen: slice) -> tuple[Floats, Floats]:
        """The mean at the chosen stations from the others alone, and the sum of those others' weights."""
        return self._sums(values, weights, reach, self.points[chosen], self.gaps[chosen], 0.0)

    def elsewhere(self, values: Floats, weights: Floats, reach: Reach, targets: Floats) -> tuple[Floats, Floats]:
        """The mean at `targets`, and their distances to the nearest station."""
        nearest = self._tree.query(targets)[0]
        return self._sums(values, weights, reach, targets, nearest, -1.0)[0], nearest

    def _sums(
        self, values: Floats, weights: Floats, reach: Reach, targets: Floats, nearest: Floats, beyond: float
    ) -> tuple[Floats, Floats]:
        # Sorted along their longest axis, the stations within reach of a target are one run.
        axis = int(np.ptp(self.points, axis=0).argmax())
        order = np.argsort(self.points[:, axis])
        columns = np.zeros((5, len(order) + WIDTH))
        columns[:, :-WIDTH] = np.vstack([self.points.T, weights * values, weights])[:, order]
        radii = nearest + np.maximum(min(reach.radius, 60 * reach.range), 1e-9 * nearest)
        ends = targets[:, axis, None] + radii[:, None] * [-1, 1]
        runs = np.searchsorted(columns[axis, :-WIDTH], ends) + np.array([0, 1])
        table = np.column_stack([targets, nearest, radii, np.minimum(runs, len(order))])
        chunks = [table[part] for part in slices(len(table), max(1, _PAIRS_AT_ONCE // len(order)))]
        work = partial(_space_sums, columns, 1 / reach.range, beyond)
        weighted, weight = np.concatenate(list(self.runner.map(work, chunks))).T
        return weighted / weight, weight


@kernel
def _space_sums(columns: Floats, rate: float, beyond: float, targets: Floats) -> Floats:
    x, y, z, weighted, weights = columns[0], columns[1], columns[2], columns[3], columns[4]
    sums = np.empty((len(targets), 2))
    for row in range(len(targets)):
        east, north, up, nearest, radius = (
            targets[row, 0],
            targets[row, 1],
            targets[row, 2],
            targets[row, 3],
            targets[row, 4],
        )
        above, below = splat(0.0), splat(0.0)
        for start in range(int(targets[row, 5]), int(targets[row, 6]), WIDTH):
            dx, dy, dz = load(x, start) - east, load(y, start) - north, load(z, start) - up
            distance = sqrt(dx * dx + dy * dy + dz * dz)
            weight = where(distance < radius, exp(minimum((nearest - distance) * rate, 0.0)), 0.0)
            weight = where(distance > beyond, weight, 0.0)
            above, below = above + weight * load(weighted, start), below + weight * load(weights, start)
        sums[row, 0], sums[row, 1] = total(above), total(below)
    return sums


@dataclass(frozen=True)
class Moments:
    """Times in rising order; with a `cycle`, their phases in it. Smoothing them takes linear time."""

    times: Floats
    cycle: float | None = None

    @cached_property
    def _line(self) -> Floats:
        """The times, between a cycle before and a cycle after."""
        return np.concatenate([self.times + turn * self.cycle for turn in (-1, 0, 1)]) if self.cycle else self.times

    @cached_property
    def gaps(self) -> Floats:
        steps = np.diff(self._line, prepend=-np.inf, append=np.inf)
        return np.minimum(steps[1:], steps[:-1])[self._own]

    @cached_property
    def _own(self) -> Ints:
        return arange(len(self.times)) + (len(self.times) if self.cycle else 0)

    @property
    def span(self) -> float:
        return self.cycle or float(np.ptp(self.times))

    @property
    def step(self) -> float:
        steps = np.diff(self.times)
        steps = steps[steps > 1e-9 * self.span]
        return float(np.median(steps)) if len(steps) else self.span

    def smooth(self, values: Floats, weights: Floats, reach: Reach) -> Floats:
        weighted, weight = self._sums(values, weights, reach, slice(None), np.zeros(len(values)))
        return (weighted + weights * values) / (weight + weights)

    def apart(self, values: Floats, weights: Floats, reach: Reach, chosen: slice) -> tuple[Floats, Floats]:
        """The mean at the chosen times from the others alone, and the sum of those others' weights."""
        weighted, weight = self._sums(values, weights, reach, chosen, self.gaps[chosen])
        return weighted / weight, weight

    def _sums(self, values: Floats, weights: Floats, reach: Reach, chosen: slice, nearest: Floats) -> Floats:
        """Sums over the other times. Those on one side are a running sum, less the part of it beyond the radius."""
        columns = np.tile(np.stack([weights * values, weights], axis=1), (3 if self.cycle else 1, 1))
        sums = np.zeros((len(nearest), 2))
        for side in (1, -1):
            line = side * self._line[::side]
            own = self._own[chosen] if side == 1 else len(line) - 1 - self._own[chosen]
            running = _running(line, np.ascontiguousarray(columns[::side]), 1 / reach.range)
            radii = nearest + np.maximum(reach.radius, 1e-6 * nearest)
            if self.cycle:  # the far side of the cycle counts once
                radii = np.minimum(radii, self.cycle / 2 * (1 + side * 1e-9))
            outside = np.minimum(np.searchsorted(line, line[own] - radii, "right"), own) - 1
            for sign, last in ((1, own - 1), (-1, outside)):
                decay = np.exp(np.minimum(nearest - (line[own] - line[last]), 0) / reach.range) * (last >= 0)
                sums += sign * decay[:, None] * running[last]
        return sums.T


@kernel
def _running(times: Floats, columns: Floats, rate: float) -> Floats:
    sums = columns.copy()
    for row in range(1, len(times)):
        decay = math.exp((times[row - 1] - times[row]) * rate)
        for column in range(2):
            sums[row, column] += decay * sums[row - 1, column]
    return sums
