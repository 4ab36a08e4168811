"""Observations on the transformed scale, in one form: a Gaussian factor times a histogram. Either may be absent.

A soft datum is a likelihood in the data's own units, so a transform only moves a histogram's edges. Shapes that are
not histograms (triangles, and Gaussians under a transform) become fine ones, which adds under 0.5% to their sd.

A new kind of soft datum is a member of `Kind`, with its case in `Observations.kinds` and `Observations.hardened`, and
its bins in `_bins_in_data_units`. The estimator, the fits and the simulator see only this form.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.arrays import Bools, Floats, Ints, arange, cumsum
from ...messages import InputError
from ..observations import Kind, Observations
from ..places import first_rows
from ..transforms import LogSinh, Transform
from .counts import count_bins

# Edges of one side of a triangle, finest at the foot, and of a Gaussian in sds.
_SIDE = np.linspace(0, 1, 15) ** 1.7
_HALF_BELL = np.concatenate([arange(0.15, 3.2, 0.3), arange(3.6, 8.5, 0.6), [np.inf]])
_BELL = np.concatenate([-_HALF_BELL[::-1], _HALF_BELL])

_FLAT_TAIL = 1e-3
"""A histogram that is still this high, relative to its peak, as it runs to infinity cannot fix a local mean."""

Bins = tuple[Ints, Floats, Floats, Floats]
"""Row, lower edge, upper edge and height of each bin."""


@dataclass(frozen=True)
class Likelihoods:
    """Row i is N(`value`, `variance`) times the histogram `starts[i]:starts[i + 1]` of `bins`.

    A hard row has variance 0; a row with no Gaussian factor has variance inf. Each bin is (low, high, height), in
    rising order, and the outer edges may be infinite.
    """

    value: Floats
    variance: Floats
    starts: Ints
    bins: Floats
    usual_sd: float | None = None
    """The spread to expect before any row is seen, on a scale that is free of the data's units."""

    @classmethod
    def of(cls, observations: Observations, transform: Transform) -> Likelihoods:
        """A value that the transform cannot take, such as zero under a log, is censored at the nearest that it can.

        One on a floor or ceiling that the transform does reach, such as zero under a square root, is censored there.
        """
        kinds = observations.kinds
        value = np.where(kinds == Kind.HARD, transform.forward(observations.value), 0.0)
        inside = (observations.value > transform.floor) & (observations.value < transform.ceiling)
        variance = np.where((kinds == Kind.HARD) & inside & np.isfinite(value), 0.0, np.inf)
        if transform == Transform():
            gaussian = ~np.isnan(observations.sd)
            value[gaussian], variance[gaussian] = observations.value[gaussian], observations.sd[gaussian] ** 2
        rows, low, high, height = map(np.concatenate, zip(*_bins_in_data_units(observations, transform), strict=True))
        low, high = transform.lower_edge(low), transform.upper_edge(high)
        kept = (high > low) & (height > 0)
        rows, bins = rows[kept], np.stack([low, high, height], axis=1)[kept]
        truncated_away = (kinds == Kind.TRUNCATED) & np.isfinite(variance)
        outside = np.flatnonzero((np.isinf(variance) | truncated_away) & (np.bincount(rows, minlength=len(kinds)) == 0))
        if len(outside):
            rows, bins = np.append(rows, outside), np.vstack([bins, _censored(observations, transform, outside)])
        order = np.argsort(rows, kind="stable")
        starts = np.searchsorted(rows[order], arange(len(kinds) + 1))
        return cls(np.where(np.isinf(variance), 0.0, value), variance, starts, bins[order], transform.usual_sd)

    def __len__(self) -> int:
        return len(self.value)

    @property
    def hard(self) -> Bools:
        return self.variance == 0

    @property
    def shaped(self) -> Bools:
        """The rows with a histogram. The others are exact under Gaussian algebra."""
        return self.starts[1:] > self.starts[:-1]

    @cached_property
    def bin_rows(self) -> Ints:
        return np.repeat(arange(len(self)), np.diff(self.starts))

    @cached_property
    def packed(self) -> Floats:
        """The `bins` as kernels read them, with the logarithm of each height as a fourth column."""
        return np.column_stack([self.bins, np.log(self.bins[:, 2])])

    def standardised(self, offset: Floats | float, scale: float = 1.0) -> Likelihoods:
        """The likelihoods of (y - `offset`) / `scale`."""
        offset = np.broadcast_to(offset, len(self))
        bins = self.bins.copy()
        bins[:, :2] = (bins[:, :2] - offset[self.bin_rows, None]) / scale
        value = np.where(np.isinf(self.variance), 0.0, (self.value - offset) / scale)
        return Likelihoods(value, self.variance / scale**2, self.starts, bins, self.usual_sd and self.usual_sd / scale)

    def take(self, rows: Ints) -> Likelihoods:
        counts = np.diff(self.starts)[rows]
        starts = np.concatenate([[0], cumsum(counts)])
        chosen = np.repeat(self.starts[rows] - starts[:-1], counts) + arange(starts[-1])
        return Likelihoods(self.value[rows], self.variance[rows], starts, self.bins[chosen], self.usual_sd)

    def with_gaussians(self, rows: Bools, value: Floats, variance: Floats) -> Likelihoods:
        """The marked `rows` become N(`value`, `variance`), with no histogram."""
        starts = np.concatenate([[0], cumsum(np.where(rows, 0, np.diff(self.starts)))])
        value, variance = np.where(rows, [value, variance], [self.value, self.variance])
        return Likelihoods(value, variance, starts, self.bins[~rows[self.bin_rows]], self.usual_sd)

    @cached_property
    def anchored(self) -> Bools:
        """The rows that say where the field is from both sides, and so can fix a local mean."""
        peak = np.zeros(len(self))
        np.maximum.at(peak, self.bin_rows, self.bins[:, 2])
        open_ended = np.isinf(self.bins[:, :2]).any(axis=1) & (self.bins[:, 2] > _FLAT_TAIL * peak[self.bin_rows])
        return np.isfinite(self.variance) | (np.bincount(self.bin_rows[open_ended], minlength=len(self)) == 0)

    @cached_property
    def rough(self) -> tuple[Floats, Floats]:
        """A mean and variance for each row to start iterations from. A censored row has its limit, and variance inf."""
        low, high, height = self.bins.T
        closed = np.isfinite(low) & np.isfinite(high)
        middle = np.where(np.isfinite(low), low, np.where(np.isfinite(high), high, 0.0))
        width = np.where(closed, high, middle) - middle
        middle, mass = middle + width / 2, np.where(closed, width * height, 1e-200)
        total = np.maximum(np.bincount(self.bin_rows, mass, len(self)), 1e-300)
        mean = np.bincount(self.bin_rows, mass * middle, len(self)) / total
        spread = (middle - mean[self.bin_rows]) ** 2 + width**2 / 12
        variance = np.where(self.anchored, np.bincount(self.bin_rows, mass * spread, len(self)) / total, np.inf)
        gaussian = np.isfinite(self.variance)
        return np.where(gaussian, self.value, mean), np.where(gaussian, self.variance, variance)

    def merged(self, groups: Ints) -> tuple[Likelihoods, Ints]:
        """One row for each of `groups` (numbered from 0), and a row of the original that stands for it.

        Hard values are averaged and overrule soft ones. Soft ones are multiplied, as independent evidence; where
        their histograms exclude each other, those are added.
        """
        first = first_rows(groups)
        if len(first) == len(self):
            return self.take(first), first
        order = np.argsort(groups, kind="stable")
        bounds = np.searchsorted(groups[order], arange(len(first) + 1))
        hard_count = np.bincount(groups, self.hard)
        precision = np.where(hard_count[groups] > 0, self.hard, 1 / np.where(self.hard, 1, self.variance))
        total = np.bincount(groups, precision)
        value = np.bincount(groups, precision * self.value) / np.maximum(total, 1e-300)
        with np.errstate(divide="ignore"):
            variance = np.where(hard_count > 0, 0.0, 1 / total)
        counted = self.shaped & (hard_count[groups] == 0)
        shared = np.bincount(groups, counted) > 1
        alone = (counted & ~shared[groups])[self.bin_rows]
        owners, bins = [groups[self.bin_rows[alone]]], [self.bins[alone]]
        for group in np.flatnonzero(shared):
            members = [row for row in order[bounds[group] : bounds[group + 1]] if counted[row]]
            bins.append(_product([self.bins[self.starts[row] : self.starts[row + 1]] for row in members]))
            owners.append(np.full(len(bins[-1]), group))
        owner = np.concatenate(owners)
        by_owner = np.argsort(owner, kind="stable")
        starts = np.searchsorted(owner[by_owner], arange(len(first) + 1))
        return Likelihoods(value, variance, starts, np.vstack(bins)[by_owner], self.usual_sd), first


def _bins_in_data_units(observations: Observations, transform: Transform) -> Iterator[Bins]:
    kinds, value, sd = observations.kinds, observations.value[:, None], observations.sd[:, None]
    lower, upper = (bound[:, None] for bound in observations.bounds)

    def flat(rows: Ints, edges: Floats, heights: Floats) -> Bins:
        low, high = edges[:, :-1].ravel(), edges[:, 1:].ravel()
        return np.repeat(rows, heights.shape[1]), low, high, np.where(high > low, heights.ravel(), 0.0)

    rows = np.flatnonzero((kinds == Kind.HARD) & np.isin(observations.value, (transform.floor, transform.ceiling)))
    yield rows, value[rows, 0], value[rows, 0], np.ones(len(rows))

    plain = transform == Transform()
    rows = np.flatnonzero(np.isin(kinds, (Kind.INTERVAL, Kind.CENSORED)) | ((kinds == Kind.TRUNCATED) & plain))
    yield flat(rows, np.hstack([lower[rows], upper[rows]]), np.ones((len(rows), 1)))

    rows = np.flatnonzero(kinds == Kind.TRIANGULAR)
    rising, falling = lower[rows] + (value - lower)[rows] * _SIDE, upper[rows] - (upper - value)[rows] * _SIDE[-2::-1]
    heights = (_SIDE[1:] + _SIDE[:-1]) / 2
    yield flat(rows, np.hstack([rising, falling]), np.tile(np.append(heights, heights[::-1]), (len(rows), 1)))

    rows = np.flatnonzero(np.isin(kinds, (Kind.GAUSSIAN, Kind.TRUNCATED)) & (not plain))
    least = np.maximum(lower[rows], transform.floor)
    edges = np.clip(value[rows] + sd[rows] * _BELL, least, np.maximum(upper[rows], least))
    scores = np.clip((edges - value[rows]) / sd[rows], -9, 9)
    # The density itself, so that a row weighs the same under every transform as its Gaussian factor does under none.
    yield flat(rows, edges, np.exp(-((scores[:, 1:] + scores[:, :-1]) ** 2) / 8) / (sd[rows] * np.sqrt(2 * np.pi)))

    if len(rows := np.flatnonzero(kinds == Kind.COUNT)):
        owners, low, high, height = count_bins(observations.take(rows))
        yield rows[owners], low, high, height

    for row in np.flatnonzero(kinds == Kind.PDF):
        edges = np.array(observations.pdf[row].edges)
        yield flat(np.array([row]), edges[None], (observations.pdf[row].probabilities / np.diff(edges))[None])


def _censored(observations: Observations, transform: Transform, rows: Ints) -> Floats:
    """Bins for rows that lie wholly outside the transform's range: beyond the last datum inside it."""
    zero = [0.0] if isinstance(transform, LogSinh) else []  # with a shift, a negative reading counts as a zero does
    inside = transform.forward(np.append(observations.stated, zero))
    inside = inside[np.isfinite(inside)]
    if not len(inside):
        raise InputError("No value can take the transform '{name}'. Choose another transform.", name=transform.name)
    above = transform.forward(observations.hardened[rows]) == np.inf
    return np.stack(
        [np.where(above, inside.max(), -np.inf), np.where(above, np.inf, inside.min()), np.ones(len(rows))], axis=1
    )


def out_of_range(observations: Observations, transform: Transform) -> int:
    """The number of hard values that the transform cannot take."""
    return int(np.count_nonzero(np.isinf(transform.forward(observations.value[observations.kinds == Kind.HARD]))))


def _product(histograms: list[Floats]) -> Floats:
    edges = np.unique(np.concatenate([bins[:, :2].ravel() for bins in histograms]))
    low, high = edges[:-1], edges[1:]
    heights = np.array(
        [((bins[:, :1] <= low) & (high <= bins[:, 1:2])).T @ bins[:, 2] / bins[:, 2].max() for bins in histograms]
    )
    height = heights.prod(axis=0) if heights.prod(axis=0).any() else heights.sum(axis=0)
    return np.stack([low, high, height], axis=1)[height > 0]
