"""Lines as straight segments in metres: finding the nearest, and joining up untidy ones."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial import KDTree

from ...core.arrays import Bools, Floats, Ints, arange, cumsum
from ...core.groups import connected
from ...messages import InputError
from ...runner import Runner, slices
from ..observations.space import Space
from ..places import number_places

MAX_VERTICES = 5_000_000
BRIDGE = -1
"""The source of a line that was added to close a gap."""

_TOUCHING = 1e-3
_LONGEST_CHORD = 250.0
"""On the ellipsoid, segments are cut to this many metres, which keeps them within millimetres of the surface."""


@dataclass(frozen=True)
class Nearby:
    """Pairs of a point and a segment: the share along the segment that is closest, and the metres to there."""

    point: Ints
    segment: Ints
    share: Floats
    gap: Floats

    def take(self, pairs: Ints | Bools) -> Nearby:
        return Nearby(self.point[pairs], self.segment[pairs], self.share[pairs], self.gap[pairs])

    def closest(self) -> Nearby:
        """The closest pair of each point that has one."""
        order = np.lexsort((self.gap, self.point))
        return self.take(order[np.diff(self.point[order], prepend=-1) > 0])


@dataclass(frozen=True)
class Segments:
    """Segments in the order of their lines. `ends` has shape (segments, 2, 2) in the CRS, and `metres` (.., 2, 3)."""

    ends: Floats
    metres: Floats
    line: Ints

    @classmethod
    def of(cls, ends: Floats, line: Ints, space: Space) -> Segments:
        real = np.any(ends[:, 0] != ends[:, 1], axis=1)
        ends, line = ends[real], line[real]
        return cls(ends, space.coordinates(*ends.reshape(-1, 2).T).reshape(-1, 2, 3), line)

    def __len__(self) -> int:
        return len(self.line)

    def take(self, segments: Ints | Bools) -> Segments:
        return Segments(self.ends[segments], self.metres[segments], self.line[segments])

    @cached_property
    def lengths(self) -> Floats:
        return np.linalg.norm(self.metres[:, 1] - self.metres[:, 0], axis=1)

    @cached_property
    def nodes(self) -> Ints:
        """Shape (segments, 2): the same number for ends at exactly the same place."""
        return number_places(*self.ends.reshape(-1, 2).T).reshape(-1, 2)

    @cached_property
    def degrees(self) -> Ints:
        """Shape (segments, 2): how many segments meet at each end."""
        return np.bincount(self.nodes.ravel())[self.nodes]

    @cached_property
    def parts(self) -> Ints:
        """The connected part that each segment is in."""
        first, second = self.nodes.T
        return connected(first, second, self.nodes.max() + 1)[first]

    def at(self, segment: Ints, share: Floats) -> Floats:
        return _between(self.ends[segment], share)

    def cut(self, segment: Ints, share: Floats, places: Floats, space: Space) -> Segments:
        """With a new vertex at each of `places`, which lie at `share` of `segment`."""
        owner = np.r_[arange(len(self)), segment]
        order = np.lexsort((np.r_[np.full(len(self), -1.0), share], owner))
        owner, starts = owner[order], np.vstack([self.ends[:, 0], places])[order]
        stops = np.where((np.diff(owner, append=-1) == 0)[:, None], np.roll(starts, -1, axis=0), self.ends[owner, 1])
        return Segments.of(np.stack([starts, stops], axis=1), self.line[owner], space)

    @cached_property
    def _index(self) -> tuple[KDTree, Ints, float]:
        """Samples along the segments, the segment of each, and the farthest that any place is from its own sample."""
        spacing = max(float(self.lengths.mean()), _TOUCHING)
        segment, rank, count = divided(self.lengths, spacing)
        samples = _between(self.metres[segment], (rank + 0.5) / count)
        return KDTree(samples, balanced_tree=False), segment, spacing / 2

    def within(self, points: Floats, radius: float | Floats) -> Nearby:
        """Each segment within `radius` of each of `points`, in metres. A pair may come more than once."""
        tree, owner, slack = self._index
        found = tree.query_ball_point(points, radius + slack * (1 + 1e-6), return_sorted=True)
        point = np.repeat(arange(len(points)), np.fromiter(map(len, found), np.intp, len(points)))
        segment = owner[np.fromiter(chain.from_iterable(found), np.intp, len(point))]
        offset, along = points[point] - self.metres[segment, 0], self.metres[segment, 1] - self.metres[segment, 0]
        share = np.clip((offset * along).sum(axis=1) / np.maximum((along * along).sum(axis=1), 1e-300), 0, 1)
        gap = np.linalg.norm(offset - share[:, None] * along, axis=1)
        return Nearby(point, segment, share, gap).take(gap <= np.broadcast_to(radius, len(points))[point])

    def nearest(self, points: Floats, limit: float = np.inf) -> Nearby:
        """The nearest segment of each point that has one within `limit`."""
        tree, _, slack = self._index
        to_sample = tree.query(points, distance_upper_bound=limit + 2 * slack)[0]
        near = np.flatnonzero(np.isfinite(to_sample))
        found = self.within(points[near], np.minimum(to_sample[near] * (1 + 1e-9) + 1e-6, limit)).closest()
        return Nearby(near[found.point], found.segment, found.share, found.gap)


def divided(lengths: Floats, longest: float) -> tuple[Ints, Ints, Ints]:
    """Cut each length into equal pieces. For each piece: its owner, its rank there, and how many the owner has."""
    counts = np.maximum(np.ceil(lengths / longest - 1e-9), 1).astype(np.intp)
    owner = np.repeat(arange(len(lengths)), counts)
    return owner, arange(len(owner)) - (cumsum(counts) - counts)[owner], counts[owner]


def _between(ends: Floats, share: Floats) -> Floats:
    """Exact at both ends."""
    return ends[:, 0] * (1 - share[:, None]) + ends[:, 1] * share[:, None]


def segments_of(lines: np.ndarray, space: Space) -> Segments:
    """The segments of an array of shapely LineStrings."""
    vertices, line = shapely.get_coordinates(lines, return_index=True)
    _refuse_too_many(len(vertices))
    first = np.flatnonzero(np.diff(line) == 0)
    segments = Segments.of(np.stack([vertices[first], vertices[first + 1]], axis=1), line[first], space)
    if not len(segments):
        raise InputError("The network has no line with any length.")
    if not np.isfinite(segments.lengths).all():
        raise InputError("Some of the network is not on the Earth. Check its CRS.")
    if space.centre is None:
        return segments
    _refuse_too_many(float(segments.lengths.sum()) / _LONGEST_CHORD)
    segment, rank, count = divided(segments.lengths, _LONGEST_CHORD)
    # A segment across the date line is short, though its longitudes are far apart: its chord stands for it.
    steps = np.linalg.norm(segments.ends[:, 1] - segments.ends[:, 0], axis=1) / np.maximum(segments.lengths, 1e-9)
    inner = (rank > 0) & (steps < 100 * np.median(steps))[segment]
    segment, share = segment[inner], rank[inner] / count[inner]
    return segments.cut(segment, share, segments.at(segment, share), space)


def _refuse_too_many(vertices: float) -> None:
    if vertices > MAX_VERTICES:
        raise InputError(
            "The network is over the limit of {limit:,} vertices. Clip or simplify it.", limit=MAX_VERTICES
        )


def join_ends(segments: Segments, tolerance: float, space: Space, runner: Runner) -> tuple[Segments, int]:
    """Join line ends to other lines within `tolerance` metres, shortest gaps first. Also gives the number of joins.

    A false loop does more harm than a missing one. So a join that closes a loop must start from a loose end, and be
    within a tenth of the tolerance.
    """
    outer = np.stack([np.diff(segments.line, prepend=-2) != 0, np.diff(segments.line, append=-2) != 0], axis=1)
    own, side = np.nonzero(outer)
    node, part, narrow = segments.nodes[own, side], segments.parts, tolerance / 10
    loose = (segments.degrees[own, side] == 1) & (
        np.bincount(segments.line, segments.lengths)[segments.line[own]] > 2 * tolerance
    )
    joined, settled, joins = DisjointSet(range(part.max() + 1)), set[int](), list[tuple[float, int, int, float]]()
    for rows in slices(len(own), 20_000):
        runner.check()
        near = segments.within(segments.metres[own[rows], side[rows]], tolerance)
        end = near.point + rows.start
        other_line = segments.line[near.segment] != segments.line[own[end]]
        useful = (part[near.segment] != part[own[end]]) | (loose[end] & other_line & (near.gap <= narrow))
        joins += zip(*(column[useful].tolist() for column in (near.gap, end, near.segment, near.share)), strict=True)
    made = []
    for gap, index, segment, share in sorted(joins):
        closes = loose[index] and gap <= narrow and node[index] not in settled
        if joined.merge(part[own[index]], part[segment]) or closes:
            made.append((gap, index, segment, share))
            settled.add(node[index])
            # The end that it met, if it met one, has no gap left to close.
            reach = np.array([share, 1 - share]) * segments.lengths[segment]
            settled.update(segments.nodes[segment, reach <= tolerance].tolist())
    if not made:
        return segments, 0
    gaps, end, target, shares = map(np.array, zip(*made, strict=True))
    origins = segments.ends[own[end], side[end]]
    places = np.where((gaps < _TOUCHING)[:, None], origins, segments.at(target, shares))
    cut = segments.cut(target, shares, places, space)
    ends = np.concatenate([cut.ends, np.stack([origins, places], axis=1)])
    return Segments.of(ends, np.r_[cut.line, np.full(len(made), BRIDGE)], space), len(made)


def join_crossings(segments: Segments, lines: np.ndarray, space: Space) -> tuple[Segments, int]:
    """Join lines where they cross, if nothing else connects them. Also gives the number of joins."""
    if not segments.parts.any():
        return segments, 0
    part, drawn = np.full(len(lines), -1, np.int64), segments.line != BRIDGE
    part[segments.line[drawn]] = segments.parts[drawn]
    first, second = shapely.STRtree(lines).query(lines)
    apart = (part[first] < part[second]) & (part[first] >= 0)
    first, second = first[apart], second[apart]
    meet = shapely.intersects(lines[first], lines[second])
    joined = DisjointSet(range(part.max() + 1))
    pairs = [pair for pair in zip(first[meet], second[meet], strict=True) if joined.merge(*part[list(pair)])]
    if not pairs:
        return segments, 0
    crossings = shapely.intersection(*lines[np.transpose(pairs)])
    places = np.repeat([shapely.get_coordinates(crossing)[0] for crossing in crossings], 2, axis=0)
    near = segments.within(space.coordinates(*places.T), 1.0)
    near = near.take(segments.line[near.segment] == np.ravel(pairs)[near.point]).closest()
    return segments.cut(near.segment, near.share, places[near.point], space), len(pairs)


def without_repeats(segments: Segments) -> Segments:
    """One of each segment that was drawn more than once. Two copies would count as two channels."""
    low, high = np.sort(segments.nodes, axis=1).T
    first = np.unique(low * (high.max() + 1) + high, return_index=True)[1]
    return segments if len(first) == len(segments) else segments.take(np.sort(first))
