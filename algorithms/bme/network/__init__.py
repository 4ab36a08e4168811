"""A network of rivers or other lines, for distance along it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import ArrayLike

from ...core.arrays import Bools, Floats, Ints, arange, cumsum
from ...messages import InputError
from ...runner import Runner
from ..observations.space import Space
from ..places import first_rows, number_places
from .direction import find_direction
from .flow import Fault, Flow, Positions
from .resistance import MAX_LOOPS, Chains, Resistance, refuse_mesh
from .segments import BRIDGE, Segments, divided, join_crossings, join_ends, segments_of, without_repeats

MAX_STRETCHES = 2_000_000
DIRECTIONS = ("automatic", "along", "against")
MOST_FAULTY = 0.25
"""Lines form a consistent drainage if at most this share of them is drawn the wrong way, or in braids and loops."""

_WIDEST_GAP = 10.0
_REMEMBERED = 4


@dataclass(frozen=True)
class Snapped:
    """Where points meet the network: at `share` of `reach`, `offset` metres away. Past the limit: -1, 0 and inf."""

    reach: Ints
    share: Floats
    offset: Floats


@dataclass(frozen=True)
class Stretches:
    """Short pieces of the reaches: shapely lines and their middles in the CRS, and their lengths in metres."""

    lines: np.ndarray
    x: Floats
    y: Floats
    length: Floats
    reach: Ints

    def take(self, rows: Bools) -> Stretches:
        return Stretches(self.lines[rows], self.x[rows], self.y[rows], self.length[rows], self.reach[rows])


@dataclass(frozen=True)
class Tidying:
    """What was done to the lines: ends and crossings joined, and the metres that were drawn twice."""

    tolerance: float
    ends: int
    crossings: int
    repeated: float


@dataclass(frozen=True)
class Reaches:
    """Runs of segments between junctions and line ends."""

    segments: Segments

    @cached_property
    def of_segment(self) -> Ints:
        nodes, line = self.segments.nodes, self.segments.line
        goes_on = (nodes[1:, 0] == nodes[:-1, 1]) & (self.segments.degrees[1:, 0] == 2) & (line[1:] == line[:-1])
        return np.r_[0, cumsum(~goes_on)]

    @cached_property
    def starts(self) -> Ints:
        """The first segment of each reach, and then the number of segments."""
        return np.searchsorted(self.of_segment, arange(self.of_segment[-1] + 2))

    @cached_property
    def travelled(self) -> Floats:
        """The metres before each segment, and after the last, with all reaches laid end to end."""
        return np.r_[0, cumsum(self.segments.lengths)]

    @cached_property
    def lengths(self) -> Floats:
        return np.diff(self.travelled[self.starts])

    @cached_property
    def ends(self) -> Ints:
        nodes = np.c_[self.segments.nodes[self.starts[:-1], 0], self.segments.nodes[self.starts[1:] - 1, 1]]
        return np.unique(nodes, return_inverse=True)[1].reshape(-1, 2)

    def locate(self, reach: Ints, share: Floats) -> tuple[Ints, Floats]:
        """The segment at `share` of `reach`, and the share of that segment."""
        metres = self.travelled[self.starts[reach]] + share * self.lengths[reach]
        segment = np.searchsorted(self.travelled, metres, "right") - 1
        segment = np.clip(segment, self.starts[reach], self.starts[reach + 1] - 1)
        along = (metres - self.travelled[segment]) / np.maximum(self.segments.lengths[segment], 1e-300)
        return segment, np.where(share == 1, 1.0, np.clip(along, 0, 1))

    def copies(self, tolerance: float, space: Space) -> Bools:
        """The reaches that keep within `tolerance` of another between the same junctions, with other vertices."""
        low, high = np.sort(self.ends, axis=1).T
        order = np.lexsort((self.lengths, high, low))
        twins = np.flatnonzero((np.diff(low[order]) == 0) & (np.diff(high[order]) == 0))
        first, second = order[twins], order[twins + 1]
        turned = self.ends[first, 0] != self.ends[second, 0]
        copy = np.zeros(len(order), bool)
        copy[second] = self.lengths[second] - self.lengths[first] <= 0.001 * self.lengths[first]
        for share in (0.25, 0.5, 0.75) if len(twins) else ():
            places = self.locate(first, np.full(len(twins), share)), self.locate(second, np.abs(turned - share))
            here, there = (space.coordinates(*self.segments.at(*place).T) for place in places)
            copy[second] &= np.linalg.norm(here - there, axis=1) <= max(tolerance, 0.01)
        return copy


@dataclass(frozen=True)
class RiverNetwork:
    """Lines joined into a network, in either direction, with any number of separate parts and loops.

    >>> fork = [shapely.LineString([(0, 0), (100, 0)]), shapely.LineString([(40, 0), (40, 30)])]
    >>> x, y = np.array([0.0, 90, 42]), np.array([1.0, 0, 20])
    >>> RiverNetwork.of(fork).distances(x, y, x, y).round(6).tolist()
    [[0.0, 90.0, 60.0], [90.0, 0.0, 70.0], [60.0, 70.0, 0.0]]
    """

    space: Space
    reaches: Reaches
    sources: Ints
    """For each reach, the position of its shape among those given; -1 for one that closes a gap."""
    resistance: Resistance
    tidying: Tidying
    flow: Flow | None = None
    """The way that the water runs, if `with_flow` has found it."""
    _recent: dict[bytes, Chains] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(
        cls,
        shapes: ArrayLike,
        space: Space = Space(),  # noqa: B008
        tolerance: float | None = None,
        runner: Runner | None = None,
    ) -> RiverNetwork:
        """From shapely lines in the CRS of `space`, which is best the observations' own.

        Lines join at every vertex that they share. Unless `tolerance` is 0, an end also joins a line within that
        many metres, and otherwise separate lines join where they cross. It defaults to 10 m, or a thousandth of the
        network's extent if that is less.
        """
        runner = runner or Runner()
        lines, source = shapely.get_parts(np.asarray(shapes, object), return_index=True)
        wanted = np.isin(shapely.get_type_id(lines), (1, 2))
        lines, source = lines[wanted], source[wanted]
        segments, ends, crossings = segments_of(lines, space), 0, 0
        if tolerance is None:
            tolerance = min(_WIDEST_GAP, float(np.linalg.norm(np.ptp(segments.metres, axis=(0, 1)))) / 1000)
        drawn = segments.lengths.sum()
        segments = without_repeats(segments)
        if tolerance > 0:
            segments, ends = join_ends(segments, tolerance, space, runner)
            segments, crossings = join_crossings(segments, lines, space)
        runner.check()
        reaches = Reaches(without_repeats(segments) if ends else segments)
        if (copies := reaches.copies(tolerance, space)).any():
            reaches = Reaches(reaches.segments.take(~copies[reaches.of_segment]))
        if len(reaches.lengths) - reaches.ends.max() > MAX_LOOPS:
            raise refuse_mesh()
        line = reaches.segments.line[reaches.starts[:-1]]
        tidying = Tidying(tolerance, ends, crossings, max(0.0, float(drawn - reaches.lengths[line != BRIDGE].sum())))
        resistance = Resistance.of(reaches.ends, reaches.lengths, runner)
        return cls(space, reaches, np.where(line == BRIDGE, -1, source[line]), resistance, tidying)

    def with_flow(
        self, direction: str = "automatic", weights: ArrayLike | None = None, outlets: ArrayLike = ()
    ) -> RiverNetwork:
        """The network with the way that its water runs, which tail-up and tail-down covariances need.

        Args:
            direction: Whether the water runs "along" most lines or "against" them. The others are turned round.
                "automatic" takes the one that fits better, and leaves `flow` None if neither is a consistent drainage.
            weights: A number for each shape that grows downstream, such as its drainage area. By default, and where
                it is NaN or zero, the length of river upstream stands in.
            outlets: Shape (outlets, 2), x and y. The water runs to the junction or line end nearest each.

        >>> lines = [[(0, 300), (0, 0)], [(100, 0), (0, 0)], [(0, 0), (0, -50)]]
        >>> RiverNetwork.of(list(map(shapely.LineString, lines))).with_flow().flow.shares.tolist()
        [0.75, 0.25, 1.0]
        """
        flow = self.find_flow(direction, weights, outlets)
        is_known = direction != "automatic" or np.size(outlets) or self.is_drainage(flow)
        return replace(self, flow=flow if is_known else None)

    def is_drainage(self, flow: Flow) -> bool:
        """Whether few enough lines have a fault under `flow` for their direction to be believed."""
        return self._faulty_share(flow.faults != Fault.NONE) <= MOST_FAULTY

    def _faulty_share(self, faulty: Bools) -> float:
        lines, drawn = self.reaches.segments.line[self.reaches.starts[:-1]], self.sources >= 0
        return len(np.unique(lines[drawn & faulty])) / len(np.unique(lines[drawn]))

    def find_flow(
        self, direction: str = "automatic", weights: ArrayLike | None = None, outlets: ArrayLike = ()
    ) -> Flow:
        """The flow that fits the lines best, however badly. The arguments are those of `with_flow`."""
        if direction not in DIRECTIONS:
            raise InputError("The direction of flow is one of: {names}.", names=", ".join(DIRECTIONS))
        reaches, drawn = self.reaches, self.sources >= 0
        sizes = np.zeros(len(drawn))
        if weights is not None:
            sizes[drawn] = np.nan_to_num(np.asarray(weights, float))[self.sources[drawn]]
        if np.any(sizes < 0):
            raise InputError("A weight of flow must not be negative.")
        snapped = self.snap(*np.reshape(np.asarray(outlets, float), (-1, 2)).T)
        mouths = reaches.ends[snapped.reach, np.rint(snapped.share).astype(np.int64)][snapped.reach >= 0]

        found = []
        for against in (False, True) if direction == "automatic" else (direction == "against",):
            ends = reaches.ends[:, ::-1] if against else reaches.ends
            drainage = find_direction(ends, reaches.lengths, drawn, sizes, mouths)
            faulty = self._faulty_share(drainage.turned | ~drainage.main)
            found.append((faulty, against, drainage))
            if not faulty:
                break
        _, against, drainage = min(found, key=lambda one: one[0])
        return Flow.of(drainage, against, reaches.lengths, drawn, sizes)

    def positions(self, x: Floats, y: Floats) -> Positions:
        """Where points lie in the `flow`, each snapped to the network."""
        assert self.flow is not None
        chains = self._chains(x, y)
        return self.flow.positions(chains.reach, chains.share)

    @property
    def length(self) -> float:
        return float(self.reaches.travelled[-1])

    @cached_property
    def parts(self) -> Ints:
        """For each reach, the number of the separate part that it is in, from 0."""
        return self.reaches.segments.parts[self.reaches.starts[:-1]]

    @property
    def loops(self) -> int:
        return int(len(self.parts) - self.reaches.ends.max() + self.parts.max())

    def snap(self, x: Floats, y: Floats, limit: float = np.inf) -> Snapped:
        """The nearest place on the network, for each point that has one within `limit` metres."""
        reaches, points = self.reaches, self.space.coordinates(x, y)
        placed = np.flatnonzero(np.isfinite(points).all(axis=1))
        near = reaches.segments.nearest(points[placed], limit)
        found = reaches.of_segment[near.segment]
        before = reaches.travelled[near.segment] - reaches.travelled[reaches.starts[found]]
        along = before + near.share * reaches.segments.lengths[near.segment]
        reach, share, offset = np.full(len(x), -1, np.int64), np.zeros(len(x)), np.full(len(x), np.inf)
        rows = placed[near.point]
        reach[rows], offset[rows] = found, near.gap
        share[rows] = np.minimum(along / np.maximum(reaches.lengths[found], 1e-300), 1)
        return Snapped(reach, share, offset)

    def coinciding(self, snapped: Snapped) -> Ints:
        """For each point, the first of those that snap to the same place as it does."""
        x, y = self.reaches.segments.at(*self.reaches.locate(np.maximum(snapped.reach, 0), snapped.share)).T
        unsnapped = np.where(snapped.reach < 0, arange(len(x)), -1)  # each of these is a place of its own
        places = number_places(*self.space.coordinates(x, y).round(4).T, unsnapped)
        return first_rows(places)[places]

    def distances(self, x: Floats, y: Floats, other_x: Floats, other_y: Floats) -> Floats:
        """Metres along the network between points, each snapped to it; infinite between separate parts.

        Across a loop it is the resistance distance: channels of lengths a and b count as one of ab / (a + b).
        """
        return self.resistance.between(self._chains(x, y), self._chains(other_x, other_y))

    def _chains(self, x: Floats, y: Floats) -> Chains:
        """The data's places come again with every chunk of targets, so the last few answers are kept."""
        places = np.array([x, y], float)
        chains = self._recent.pop(places.tobytes(), None)
        if chains is None:
            snapped = self.snap(*places)
            chains = self.resistance.chains(snapped.reach, snapped.share)
        self._recent[places.tobytes()] = chains
        for old in list(self._recent)[:-_REMEMBERED]:
            self._recent.pop(old, None)
        return chains

    def stretches(self, longest: float) -> Stretches:
        """Each reach cut into equal stretches of at most `longest` metres."""
        reaches, segments = self.reaches, self.reaches.segments
        if not longest > 0 or self.length / longest > MAX_STRETCHES:
            raise InputError(
                "Stretches of {longest:g} m on {length:,.0f} km are over the limit of {limit:,}. Make them longer.",
                longest=longest,
                length=self.length / 1000,
                limit=MAX_STRETCHES,
            )
        reach, rank, count = divided(reaches.lengths, longest)
        start, middle, stop = (reaches.locate(reach, (rank + step) / count) for step in (0, 0.5, 1))
        stretch, vertex, vertices = divided((stop[0] - start[0] + 2).astype(float), 1.0)
        places = segments.ends[np.minimum(start[0][stretch] + vertex, len(segments) - 1), 0]
        places[vertex == 0], places[vertex == vertices - 1] = segments.at(*start), segments.at(*stop)
        x, y = segments.at(*middle).T
        return Stretches(shapely.linestrings(places, indices=stretch), x, y, reaches.lengths[reach] / count, reach)
