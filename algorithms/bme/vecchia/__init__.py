"""Vecchia's likelihood: each row is predicted from a few near rows that come before it in a random order.

It is close to the exact Gaussian likelihood, and its cost grows only in step with the rows.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

import numpy as np

from ...core.arrays import Floats, Ints, arange, cumsum
from ..areas.metric import AreaMetric, metric_for
from ..covariance import Covariance
from ..metric import UNREACHABLE, Metric
from ..neighbours import kdtree
from ..neighbours.descent import lowered
from ..observations import Sites
from ..observations.space import Network
from ..residuals import Residuals
from .kernels import krige_rows

MOST_ROWS = 4000
"""More rows add little to the fit of a few parameters, so a larger set is sampled."""

_MOST_POLYGONS = 1000  # since a covariance between two is a mean of hundreds
_CLUSTERS = 30
_FEWEST_PLACES = 10
_EARLIER = 0.6  # the share of the neighbours that the likelihood of many rows needs
_NEIGHBOURS, _NEIGHBOURS_OF_FEW, _FEW = 20, 40, 400
# The right space/time metric is not known before the fit, so neighbours are taken by three in turn.
_METRICS, _NEIGHBOURS_IN_TIME = (1.0, 30.0, 1 / 30), 30
_STRETCHES = 1.0, 1 / 6, 6.0  # likewise for depth
_ONE_DOWN_THE_HOLE = 4  # one row in so many is predicted from its own hole too


@dataclass(frozen=True)
class VecchiaLayout:
    """The rows of some `Residuals` that a fit uses, and their geometry. It does not depend on their values.

    `spacing` and `span` are the usual gap between neighbours and the greatest lag, each as (space, time); they are
    zero along an axis in which the data do not spread. `depth_spacing` and `depth_span` are the same in depth.
    """

    rows: Ints
    points: Floats
    sites: Sites
    metric: Metric
    between: Floats
    """Distances among the places along a network; otherwise empty."""
    spacing: tuple[float, float]
    span: tuple[float, float]
    depth_spacing: float = 0.0
    depth_span: float = 0.0

    @classmethod
    def of(cls, residuals: Residuals, network: Network | None = None, most_rows: int = MOST_ROWS) -> VecchiaLayout:
        points, generator = residuals.points, np.random.default_rng(0)
        spacing, depth_spacing = _spacing(points, residuals.sites)
        depth_span = float(np.ptp(residuals.sites.depth)) if residuals.sites.depth is not None else 0.0
        rows = generator.permutation(len(points))
        if residuals.sites.areas is not None and residuals.sites.places.max() >= _MOST_POLYGONS:
            most_rows = _MOST_POLYGONS
        if len(rows) > most_rows:
            # Scattered rows show the long lags, and clusters the short ones.
            metric = spacing[0] / spacing[1] if all(spacing) else 1.0
            scattered = most_rows // 4
            even = _evened(points, residuals.sites, spacing[0], depth_spacing)
            clusters = _nearest(even, even[rows[:_CLUSTERS]], metric, (most_rows - scattered) // _CLUSTERS)
            rows = generator.permutation(np.union1d(rows[:scattered], clusters))
        if depth_span:  # hole by hole, for `earlier`
            rows = rows[np.argsort(generator.permutation(len(points))[residuals.sites.places[rows]], kind="stable")]
        span = float(np.linalg.norm(np.ptp(points[:, : kdtree.T], axis=0))), float(np.ptp(points[:, kdtree.T]))
        sites, measure = residuals.sites.take(rows), metric_for(residuals.sites, network)
        between = measure.distances(measure.places(sites), measure.places(sites))
        span = float(between[between < UNREACHABLE].max(initial=span[0])), span[1]
        return cls(rows, points[rows], sites, measure, between, spacing, span, depth_spacing, depth_span)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def places(self) -> Ints:
        return self.sites.places

    @property
    def polygon_share(self) -> float:
        """The share of the rows that are means over polygons."""
        return float(self.sites.is_polygon.mean())

    @cached_property
    def _tables(self) -> Callable[[tuple[Hashable, ...]], Floats]:
        """`Metric.tables` among the places, by their keys. Many steps of a fit ask for the same."""
        if isinstance(self.metric, AreaMetric):
            return self.metric.tables_for_fit(self.sites, [self.earlier, self.around, self.elsewhere])
        places = self.metric.places(self.sites)
        return lru_cache(2)(partial(self.metric.tables, sites=places, places=places, distances=self.between))

    @cached_property
    def earlier(self) -> Ints:
        """Each row's near rows among those before it, then -1.

        Most rows of a hole take them from other holes alone, as a map does. Otherwise the close samples down
        each hole would rule the likelihood, and the fit would neglect how holes differ.
        """
        found = self._neighbours(arange(len(self)), np.inf)
        if self.depth_span and _FEWEST_PLACES <= self.places.max() + 1 < len(self):
            holes = cumsum(np.append(0, np.diff(self.places) != 0))
            as_mapped = arange(len(self)) % _ONE_DOWN_THE_HOLE > 0
            found[as_mapped] = self._neighbours(holes, np.inf)[as_mapped]
        return found if len(self) <= _FEW else np.ascontiguousarray(found[:, : int(_EARLIER * found.shape[1])])

    @cached_property
    def around(self) -> Ints:
        """Each row's near rows among all the others."""
        return self._neighbours(arange(len(self)), 0)

    @cached_property
    def elsewhere(self) -> Ints:
        """Each row's near rows at other places, as a map has them. Among very few places, they are those `around`."""
        return self._neighbours(self.places, 0) if _FEWEST_PLACES <= self.places.max() + 1 < len(self) else self.around

    def _neighbours(self, keys: Ints, skipped: float) -> Ints:
        both = all(self.spacing)
        metrics = [factor * self.spacing[0] / self.spacing[1] for factor in _METRICS] if both else [1.0]
        searches = [(metric, 1.0) for metric in metrics]
        if self.depth_span:
            searches += [(metrics[0], stretch) for stretch in _STRETCHES[1:]]
        usual = _NEIGHBOURS_IN_TIME if len(searches) > 1 else _NEIGHBOURS
        count = min(len(self) - 1, _NEIGHBOURS_OF_FEW if len(self) <= _FEW else usual)
        along = self.between[self.places] if self.between.size else None
        lists = []
        for metric, stretch in searches:
            points = _evened(
                self.metric.for_search(self.points), self.sites, stretch * self.spacing[0], self.depth_spacing
            )
            lists.append(_nearest(points, points, metric, count, (keys, skipped), self.places, along))
        if len(lists) == 1:
            return lists[0]
        found = np.stack(lists, axis=2).reshape(len(self), -1)
        order = np.argsort(found, axis=1, kind="stable")
        repeats = np.diff(np.take_along_axis(found, order, axis=1), axis=1, prepend=-1) == 0
        np.put_along_axis(found, order, np.where(repeats, -1, np.take_along_axis(found, order, axis=1)), axis=1)
        return np.take_along_axis(found, np.argsort(found < 0, axis=1, kind="stable")[:, :count], axis=1)

    def predict(
        self, covariance: Covariance, columns: Floats, noise: Floats, neighbours: Ints, rows: Ints | None = None
    ) -> tuple[Floats, Floats]:
        """Simple kriging of each of `columns` (rows, columns) from the `neighbours`, whose values have `noise`.

        Gives the estimates for a mean of zero at `rows` (default: all), and the variance of the field there.
        """
        rows = arange(len(self)) if rows is None else rows
        data = np.column_stack([self.points, noise, self.places, *covariance.coordinates(self.sites)])
        table, between = self.metric.packed(covariance), self._tables(self.metric.keys(covariance))
        return krige_rows(table, covariance.sill, data, between, neighbours, rows, np.ascontiguousarray(columns))


def _nearest(
    points: Floats,
    targets: Floats,
    metric: float,
    count: int,
    skipped: tuple[Ints, float] | None = None,
    places: Ints | None = None,
    along: Floats | None = None,
) -> Ints:
    """`skipped` is a key for each row and a span: target i passes over the keys from its own to that much above."""
    number = arange(len(points))
    keys = number if skipped is None else skipped[0]
    rows = np.column_stack(
        [points, np.full((len(points), 2), [-np.inf, np.inf]), keys, number if places is None else places, number]
    )
    queries = np.zeros((len(targets), kdtree.QUERY_SIZE))
    queries[:, : kdtree.METRIC], queries[:, kdtree.METRIC], queries[:, kdtree.RADIUS] = targets, metric, np.inf
    queries[:, kdtree.SKIP_FROM], queries[:, kdtree.SKIP_TO] = (
        (-1, -1) if skipped is None else (keys, keys + skipped[1])
    )
    return kdtree.nearest_rows(kdtree.build_tree(rows, metric), queries, count, along)


def _evened(points: Floats, sites: Sites, metres: float, depth_spacing: float) -> Floats:
    """The points, lowered so that the usual gap in depth counts as so many `metres`."""
    if sites.depth is None or not depth_spacing:
        return points
    return lowered(points, (sites.depth - sites.depth.mean()) * (metres or 1.0) / depth_spacing)


def _spacing(points: Floats, sites: Sites) -> tuple[tuple[float, float], float]:
    """The usual gaps in space and time, and in depth. The rows are in the order of place."""
    new_place = np.append(True, np.diff(sites.places) != 0)
    spots, space = points[new_place] * [1, 1, 1, 0], 0.0
    if len(spots) > 1:
        some = spots[:: 1 + len(spots) // 500]
        space = float(np.median(np.linalg.norm(spots[_nearest(spots, some, 0.0, 2)[:, 1]] - some, axis=1)))

    def usual_gap(values: Floats | None) -> float:
        if values is None or not np.ptp(values):
            return 0.0
        gaps = np.diff(values[np.lexsort((values, sites.places))])[~new_place[1:]]
        if np.any(gaps) and (len(gaps) >= len(points) / 4 or not space):
            return float(np.median(gaps[gaps > 0]))
        # Few places have several values: the data are a cloud, in which this axis counts as much as either other.
        return space * float(np.ptp(values) / np.ptp(points[:, : kdtree.T], axis=0).max())

    return (space, usual_gap(points[:, kdtree.T])), usual_gap(sites.depth)
