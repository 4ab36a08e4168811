"""Null models for permutation tests: rearrangements that make a variable independent but keep its autocorrelation.

Neighbours in time or space are also neighbours in value, so unrelated smooth variables seem to share information.
Shuffling destroys that effect and so finds dependence everywhere; shifting and simulating keep it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
import scipy
from numpy.random import Generator

from ..core.arrays import Bools, Floats, Ints, arange, cumsum
from ..core.groups import mean_ranks
from ..core.waves import sum_waves
from ..validation.permutation import p_value
from .estimator import correlation, normal_scores

LEVEL = 0.05
"""A p-value up to this counts as significant."""

_FAR = 0.1
_DRIFT_LAG = 5
_LEAST_DRIFT_SHARE = 0.2
_MEMORY_BIAS = 8
_WAVES = 256
_DIRECTIONS = 8
_ELONGATIONS = (2.5, 6)
_ANCHORS = 2000
_NEIGHBOUR_ORDERS = (2, 3, 4, 5, 7, 9, 13, 17, 25, 33, 49, 65, 97)
_FAR_PAIRS = 20_000


@runtime_checkable
class Null(Protocol):
    def moves(self, values: Floats, count: int, rng: Generator) -> Iterator[Ints]:
        """`count` rearrangements: for each row, the row whose value it takes, or -1 for none."""

    def persistence(self, values: Floats) -> float:
        """The variable's correlation with itself a tenth of the extent away. Where it is high, tests are doubtful."""


@dataclass(frozen=True)
class Shuffle:
    """The null model for rows that are independent of each other: random permutations. It has no parameters.

    Examples
    --------
    >>> (rows,) = Shuffle().moves(np.array([5.0, np.nan, 7.0]), 1, np.random.default_rng(0))
    >>> sorted(rows.tolist())
    [-1, 0, 2]
    """

    def moves(self, values: Floats, count: int, rng: Generator) -> Iterator[Ints]:
        present = np.flatnonzero(~np.isnan(values))
        for _ in range(count):
            yield _moved(len(values), present, rng.permutation(present))

    def persistence(self, values: Floats) -> float:
        return 0.0


@dataclass(frozen=True)
class Shift:
    """Circular shifts of series, by at least `least` rows. Gaps stay where they are.

    Barring short shifts makes smooth series seem dependent too often. So does the jump where the end of a series meets
    its start, which is large in a random walk: `seamless` shifts close it.

    `order` lists the rows by series and then by time, and `series` numbers the series of each of those. By default
    all rows are one series, in the order they come. With `may_be_sorted`, a variable that only rises or only falls is
    taken as the key that the rows were sorted by, and is shuffled: a shift would keep all dependence on it.
    """

    order: Ints | None = None
    series: Ints | None = None
    least: int = 1
    may_be_sorted: bool = False
    seamless: bool = True

    def moves(self, values: Floats, count: int, rng: Generator) -> Iterator[Ints]:
        if self.may_be_sorted and is_sorted(values):
            yield from Shuffle().moves(values, count, rng)
            return
        rows, starts, lengths = self._runs(values)
        least, places, series = np.minimum(self.least, lengths // 2), arange(len(rows)) - starts, values[rows]
        jumps, memories = _seams(series, places, lengths)
        by_value = rows[np.lexsort((series, starts))] if self.seamless and jumps.any() else None
        # One share for all series, so that what they have in common at a time stays together.
        for share in (arange(count) + rng.random(count)) / count:
            wrapped, origins = np.divmod(places + (least + share * (lengths - 2 * least + 1)).astype(np.int64), lengths)
            if by_value is None:
                yield _moved(len(values), rows, rows[starts + origins])
            else:
                closed = series[starts + origins] + wrapped * jumps * memories ** (origins + 1)
                yield _moved(len(values), rows[np.lexsort((closed, starts))], by_value)

    def persistence(self, values: Floats) -> float:
        rows, starts, lengths = self._runs(values)
        later = arange(len(rows)) + np.ceil(_FAR * lengths).astype(np.int64)
        within = later < starts + lengths
        return _self_correlation(values, rows[within], rows[later[within]])

    def _runs(self, values: Floats) -> tuple[Ints, Ints, Ints]:
        """The rows that have a value, and for each of them its series' first position and length."""
        order = arange(len(values)) if self.order is None else self.order
        present = ~np.isnan(values[order])
        series = np.zeros(len(order), np.int64) if self.series is None else self.series
        _, starts, lengths = np.unique(series[present], return_index=True, return_counts=True)
        return order[present], np.repeat(starts, lengths), np.repeat(lengths, lengths)


@dataclass(frozen=True)
class Torus:
    """Shifts of a raster whose opposite edges are joined. `cells` is the grid of each cell's row number, or -1."""

    cells: Ints

    def moves(self, values: Floats, count: int, rng: Generator) -> Iterator[Ints]:
        # Short shifts are rare in two dimensions, and barring them made the test too eager on very smooth fields.
        inside = self.cells >= 0
        for shift in rng.integers(1, self.cells.size, count):
            rolled = np.roll(self.cells, divmod(int(shift), self.cells.shape[1]), (0, 1))
            yield _moved(len(values), self.cells[inside], rolled[inside])

    def persistence(self, values: Floats) -> float:
        height, width = self.cells.shape
        down, across = int(_FAR * height), int(_FAR * width)
        first, second = self.cells[: height - down, : width - across], self.cells[down:, across:]
        both = (first >= 0) & (second >= 0) & (first != second)
        return _self_correlation(values, first[both], second[both])


@dataclass(frozen=True)
class Simulation:
    """For scattered points: the values are dealt out again, in the order of a random field with their covariance.

    The covariance of the normal scores is fitted as a nugget plus Gaussian structures of fixed sizes, elongations and
    directions. Such a mixture can follow any smoothness and grain, and each part is simulated by waves of normally
    distributed frequency.
    """

    points: Floats
    metrics: Floats
    """(structures, 2, 2): a structure's covariance at the offset h is exp(-|metric h|^2 / 2)."""
    pairs: Ints
    bins: Ints
    shapes: Floats
    """(bins, 1 + structures): the mean variogram of the nugget and of each structure, over the pairs in a bin."""

    @classmethod
    def of(cls, points: Floats) -> Simulation:
        """`points` is (n, 2), in at least two different places."""
        points = (points - points.mean(axis=0)) / np.linalg.norm(np.ptp(points, axis=0))
        rng, count = np.random.default_rng(0), len(points)
        anchors = rng.permutation(count)[:_ANCHORS]
        near = scipy.spatial.KDTree(points).query(
            points[anchors], [order for order in _NEIGHBOUR_ORDERS if order <= count]
        )[1]
        close = np.stack([np.repeat(anchors, near.shape[1]), near.ravel()])
        pairs = np.hstack([close, rng.integers(count, size=(2, _FAR_PAIRS))])
        pairs = pairs[:, pairs[0] != pairs[1]]
        offsets = points[pairs[0]] - points[pairs[1]]
        distances = np.hypot(*offsets.T)
        spacing = min(np.quantile(distances[distances > 0], 0.01), 0.1) if distances.any() else 0.1
        sectors = np.round(np.arctan2(*offsets.T) / np.pi * _DIRECTIONS).astype(np.int64) % _DIRECTIONS
        rings = np.digitize(distances, np.geomspace(spacing, 0.5, 12))
        bins = np.unique(rings * _DIRECTIONS + sectors, return_inverse=True)[1]
        metrics = _metrics(np.geomspace(spacing / 2, 0.5, 14))
        squares = (np.einsum("ij,nj->in", metric, offsets) ** 2 for metric in metrics)
        structures = [np.bincount(bins, -np.expm1(-0.5 * square.sum(axis=0))) for square in squares]
        shapes = np.column_stack([np.bincount(bins), *structures]) / np.bincount(bins)[:, None]
        return cls(points, metrics, pairs, bins, shapes)

    def moves(self, values: Floats, count: int, rng: Generator) -> Iterator[Ints]:
        present, sills = np.flatnonzero(~np.isnan(values)), self._sills(values)
        fields = np.sqrt(sills[0]) * rng.standard_normal((len(present), count)).T
        if len(used := np.flatnonzero(sills[1:])):
            owners = np.resize(used, _WAVES)
            frequencies = np.einsum("wij,wi->wj", self.metrics[owners], rng.standard_normal((_WAVES, 2))) / (2 * np.pi)
            sizes = np.sqrt(sills[1:][owners] / np.bincount(owners)[owners])[:, None]
            amplitudes = np.ascontiguousarray((sizes * rng.standard_normal((2, _WAVES, count))).T)
            fields += sum_waves(frequencies, amplitudes.reshape(count, 2 * _WAVES), self.points[present].T)
        by_value = present[np.argsort(values[present], kind="stable")]
        for field in fields:
            yield _moved(len(values), present[np.argsort(field)], by_value)

    def persistence(self, values: Floats) -> float:
        sills, squares = self._sills(values), (self.metrics**2).sum(axis=(1, 2)) / 2
        return float(sills[1:] @ np.exp(-0.5 * _FAR**2 * squares) / sills.sum())

    def likeness(self, values: Floats) -> float:
        """The variable's correlation with itself among the nearest points."""
        return _self_correlation(values, *self.pairs[:, self.bins < _DIRECTIONS])

    def _sills(self, values: Floats) -> Floats:
        scores = normal_scores(values)
        halves = 0.5 * (scores[self.pairs[0]] - scores[self.pairs[1]]) ** 2
        known = ~np.isnan(halves)
        counts = np.bincount(self.bins[known], minlength=len(self.shapes))
        variogram = np.bincount(self.bins[known], halves[known], len(counts)) / np.maximum(counts, 1)
        # Relative errors, since it is the short distances that make unrelated fields look alike.
        weights = np.sqrt(np.minimum(counts, len(values))) / (variogram + 1e-3 * variogram.max() + 1e-12)
        sills = scipy.optimize.nnls(self.shapes * weights[:, None], variogram * weights, maxiter=10_000)[0]
        sills[0] += 1e-9
        return np.asarray(sills)


def _seams(series: Floats, places: Ints, lengths: Ints) -> tuple[Floats, Floats]:
    """For each row, by how much its series ends above its start, and how much of such an offset outlasts a step.

    A series is taken as white noise on a first-order autoregression, the drift. Carrying the offset over the seam is
    then the same as shifting the drift's innovations, which are exchangeable even for a random walk.
    """
    owners = cumsum(places == 0) - 1

    def mean(values: Floats, where: Bools) -> Floats:
        totals = np.bincount(owners, np.where(where, values, 0))
        return np.asarray(totals / np.maximum(np.bincount(owners, where), 1))[owners]

    near, far = (mean((series - np.roll(series, lag)) ** 2 / 2, places >= lag) for lag in (1, _DRIFT_LAG))
    slope = np.maximum(far - near, near * 1e-6 + 1e-300) / (_DRIFT_LAG - 1)
    noise, variance = np.maximum(near - slope, 0), mean((series - mean(series, places >= 0)) ** 2, places >= 0)
    drifts = (variance - noise > _LEAST_DRIFT_SHARE * variance) & (lengths > 2 * _DRIFT_LAG)
    ends = np.clip(np.sqrt(noise / slope), 1, np.maximum(_FAR * lengths, 1))
    jumps = mean(series, lengths - places <= ends) - mean(series, places + 1 <= ends)
    # The memory of a random walk is underestimated by about 5 / n, give or take as much.
    memories = 1 - slope / np.where(drifts, variance - noise, 1) + _MEMORY_BIAS / lengths
    return np.where(drifts, jumps, 0), np.clip(memories, 0, 1)


def _metrics(scales: Floats) -> Floats:
    """For each scale a round structure, and drawn-out ones in every direction."""
    angles = np.pi * arange(_DIRECTIONS) / _DIRECTIONS
    turns = np.array([[np.cos(angles), np.sin(angles)], [-np.sin(angles), np.cos(angles)]]).transpose(2, 0, 1)
    forms = np.concatenate([[np.eye(2)], *(turns / [[ratio], [1]] for ratio in _ELONGATIONS)])
    return np.concatenate([forms / scale for scale in scales])


def is_sorted(values: Floats) -> bool:
    changes = np.diff(values[~np.isnan(values)])
    return bool(np.all(changes >= 0) or np.all(changes <= 0))


def summarise(observed: float, null_values: Floats) -> tuple[float, float, float]:
    """The mean and the standard deviation of the null values, and the p-value."""
    known = null_values[~np.isnan(null_values)]
    if len(known) < 2:
        return np.nan, np.nan, np.nan
    return float(known.mean()), float(known.std(ddof=1)), p_value(observed, known)


def _moved(size: int, to: Ints, origins: Ints) -> Ints:
    rows = np.full(size, -1, np.int64)
    rows[to] = origins
    return rows


def _self_correlation(values: Floats, first: Ints, second: Ints) -> float:
    ranks = mean_ranks(values)
    return correlation(ranks[first], ranks[second])


def null_for_rows(ordered: bool) -> Null:
    """For rows with no place or time: circular shifts if their order may mean something, otherwise shuffles."""
    return Shift(may_be_sorted=True) if ordered else Shuffle()
