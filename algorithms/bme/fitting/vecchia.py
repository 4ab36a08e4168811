"""Vecchia's likelihood: each row is predicted from a few near rows that come before it in a random order.

It is close to the exact Gaussian likelihood, and its cost grows only in step with the rows.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, load, maximum, splat, sqrt, store
from ..covariance import Covariance
from ..covariance.kernels import covariances
from ..metric import UNREACHABLE, Metric
from ..neighbours import kdtree
from ..observations.space import Network
from ..residuals import Residuals

MOST_ROWS = 4000
"""More rows add little to the fit of a few parameters, so a larger set is sampled."""

_CLUSTERS, _SCATTERED = 30, 1000
_NEIGHBOURS, _NEIGHBOURS_OF_FEW, _FEW = 20, 40, 400
# The right space/time metric is not known before the fit, so neighbours are taken by three in turn.
_METRICS, _NEIGHBOURS_IN_TIME = (1.0, 30.0, 1 / 30), 30


@dataclass(frozen=True)
class VecchiaLayout:
    """The rows of some `Residuals` that a fit uses, and their geometry. It does not depend on their values.

    `spacing` and `span` are the usual gap between neighbours and the greatest lag, each as (space, time); they are
    zero along an axis in which the data do not spread.
    """

    rows: Ints
    points: Floats
    places: Ints
    metric: Metric
    between: Floats
    """Distances among the places along a network; otherwise empty."""
    spacing: tuple[float, float]
    span: tuple[float, float]

    @classmethod
    def of(cls, residuals: Residuals, network: Network | None = None, most_rows: int = MOST_ROWS) -> VecchiaLayout:
        points, generator = residuals.points, np.random.default_rng(0)
        spacing = _spacing(points, residuals.sites.places)
        rows = generator.permutation(len(points))
        if len(rows) > most_rows:
            # Scattered rows show the long lags, and clusters the short ones.
            metric = spacing[0] / spacing[1] if all(spacing) else 1.0
            clusters = _nearest(points, points[rows[:_CLUSTERS]], metric, (most_rows - _SCATTERED) // _CLUSTERS)
            rows = generator.permutation(np.union1d(rows[:_SCATTERED], clusters))
        span = float(np.linalg.norm(np.ptp(points[:, : kdtree.T], axis=0))), float(np.ptp(points[:, kdtree.T]))
        sites, measure = residuals.sites.take(rows), Metric.of(network)
        between = measure.distances(measure.places(sites), measure.places(sites))
        span = float(between[between < UNREACHABLE].max(initial=span[0])), span[1]
        return cls(rows, points[rows], sites.places, measure, between, spacing, span)

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def earlier(self) -> Ints:
        """Each row's near rows among those before it, then -1."""
        return self._neighbours(np.inf)

    @cached_property
    def around(self) -> Ints:
        """Each row's near rows among all the others."""
        return self._neighbours(0)

    def _neighbours(self, skipped: float) -> Ints:
        both = all(self.spacing)
        metrics = [factor * self.spacing[0] / self.spacing[1] for factor in _METRICS] if both else [1.0]
        count = min(
            len(self) - 1, _NEIGHBOURS_OF_FEW if len(self) <= _FEW else _NEIGHBOURS_IN_TIME if both else _NEIGHBOURS
        )
        along = self.between[self.places] if len(self.between) else None
        points = self.metric.for_search(self.points)
        found = np.stack(
            [_nearest(points, points, metric, count, skipped, self.places, along) for metric in metrics], axis=2
        )
        found = found.reshape(len(self), -1)
        order = np.argsort(found, axis=1, kind="stable")
        repeats = np.diff(np.take_along_axis(found, order, axis=1), axis=1, prepend=-1) == 0
        np.put_along_axis(found, order, np.where(repeats, -1, np.take_along_axis(found, order, axis=1)), axis=1)
        return np.take_along_axis(found, np.argsort(found < 0, axis=1, kind="stable")[:, :count], axis=1)

    def predict(
        self, covariance: Covariance, values: Floats, noise: Floats, neighbours: Ints, rows: Ints | None = None
    ) -> Floats:
        """Simple kriging of the field at `rows` (default: all) from their `neighbours`, whose values have `noise`.

        Gives three lines: the estimate for a mean of zero, the weight left for the mean, and the variance.
        """
        rows = arange(len(self)) if rows is None else rows
        out, size = np.empty((3, len(rows) + WIDTH)), neighbours.shape[1] + 1
        data = np.column_stack([self.points, values, noise, self.places])
        work = np.empty((7, size * WIDTH)), np.zeros((size + 5, (size | 1) * WIDTH))
        _predict(covariance.packed(), covariance.sill, data, self.between, neighbours, rows, *work, out)
        return out[:, : len(rows)]


def _nearest(
    points: Floats,
    targets: Floats,
    metric: float,
    count: int,
    skipped: float | None = None,
    places: Ints | None = None,
    along: Floats | None = None,
) -> Ints:
    """With `skipped`, target i passes over the rows from i to i + `skipped`."""
    number = arange(len(points))
    rows = np.column_stack(
        [points, np.full((len(points), 2), [-np.inf, np.inf]), number, number if places is None else places, number]
    )
    queries = np.zeros((len(targets), kdtree.SLACK + 1))
    queries[:, : kdtree.METRIC], queries[:, kdtree.METRIC], queries[:, kdtree.RADIUS] = targets, metric, np.inf
    queries[:, kdtree.SKIP_FROM], queries[:, kdtree.SKIP_TO] = (
        (-1, -1) if skipped is None else (number, number + skipped)
    )
    return kdtree.nearest_rows(kdtree.build_tree(rows, metric), queries, count, along)


def _spacing(points: Floats, places: Ints) -> tuple[float, float]:
    """`points` are in the order of place, then time."""
    new_place = np.append(True, np.diff(places) != 0)
    spots, space, time = points[new_place] * [1, 1, 1, 0], 0.0, 0.0
    if len(spots) > 1:
        some = spots[:: 1 + len(spots) // 500]
        space = float(np.median(np.linalg.norm(spots[_nearest(spots, some, 0.0, 2)[:, 1]] - some, axis=1)))
    if np.ptp(points[:, kdtree.T]):
        gaps = np.diff(points[:, kdtree.T])[~new_place[1:]]
        if len(gaps) >= len(points) / 4:
            time = float(np.median(gaps))
        else:  # few places are visited twice: the data are a cloud, in which time counts as much as either axis
            time = space * float(np.ptp(points[:, kdtree.T]) / np.ptp(points[:, : kdtree.T], axis=0).max())
    return space, time


@kernel
def _predict(
    table: Floats,
    sill: float,
    data: Floats,
    between: Floats,
    neighbours: Ints,
    rows: Ints,
    near: Floats,
    factor: Floats,
    out: Floats,
) -> None:
    """Eight Cholesky factorisations side by side, one in each lane. The row itself is last, then values and ones."""
    count = neighbours.shape[1]
    for start in range(0, len(rows), WIDTH):
        for lane in range(WIDTH):
            row = rows[start + lane if start + lane < len(rows) else start]
            for slot in range(count + 1):
                other = neighbours[row, slot] if slot < count else row
                for column in range(7):
                    near[column, slot * WIDTH + lane] = data[other, column]
                if other < 0:
                    near[5, slot * WIDTH + lane] = 1e30 * sill
        _fill(table, sill, between, near, factor, count)
        _eliminate(factor, count, 1e-12 * sill)
        at = count * WIDTH
        store(out[0], start, 0.0 - load(factor[count + 1], at))
        store(out[1], start, 1.0 + load(factor[count + 2], at))
        store(out[2], start, maximum(load(factor[count], at), 1e-12 * sill))


@helper
def _fill(table: Floats, sill: float, between: Floats, near: Floats, factor: Floats, count: int) -> None:
    """The lower triangle of the covariances, and under it the neighbours' values and ones."""
    for row in range(count + 1):
        line, there, known = factor[row], row * WIDTH, 1.0 if row < count else 0.0
        x, y, z, t = load(near[0], there), load(near[1], there), load(near[2], there), load(near[3], there)
        for at in range(0, there, WIDTH):
            east, north, up = x - load(near[0], at), y - load(near[1], at), z - load(near[2], at)
            if len(between):
                for lane in range(WIDTH):
                    line[at + lane] = between[int(near[6, at + lane]), int(near[6, there + lane])]
                east, north, up = load(line, at), splat(0.0), splat(0.0)
            store(line, at, covariances(table, east, north, up, t - load(near[3], at)))
        store(line, there, sill + load(near[5], there) * known)
        store(factor[count + 1], there, load(near[4], there) * known)
        store(factor[count + 2], there, splat(known))


@helper
def _eliminate(factor: Floats, count: int, least: float) -> None:
    """Cholesky's steps, but the last column is left undivided. Four rows go at once, so that no sum waits for
    itself; `factor` ends in three rows of zeros for that.
    """
    for column in range(count + 1):
        at, pivots, inverse = column * WIDTH, factor[column], splat(1.0)
        for row in range(column, count + 3, 4):
            first, second, third, fourth = factor[row], factor[row + 1], factor[row + 2], factor[row + 3]
            a, b, c, d = load(first, at), load(second, at), load(third, at), load(fourth, at)
            for inner in range(0, at, WIDTH):
                pivot = load(pivots, inner)
                a, b = a - load(first, inner) * pivot, b - load(second, inner) * pivot
                c, d = c - load(third, inner) * pivot, d - load(fourth, inner) * pivot
            if row == column < count:
                inverse = 1.0 / sqrt(maximum(a, least))
            store(first, at, a * inverse)
            store(second, at, b * inverse)
            store(third, at, c * inverse)
            store(fourth, at, d * inverse)
