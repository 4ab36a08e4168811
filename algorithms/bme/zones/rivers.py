"""The part of a network that lies in each zone, and the nodes that stand for it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from ...core.arrays import cumsum
from ..network import RiverNetwork
from ..network.segments import Segments, segments_of
from .nodes import ZoneNodes, even_steps


@dataclass(frozen=True)
class Clipper:
    """Cuts a network by polygons in its CRS. A river that runs along an outline counts as inside.

    >>> network = RiverNetwork.of([shapely.LineString([(0, 0), (100, 0)])])
    >>> float(Clipper(network).inside(shapely.box(20, -5, 60, 5)).lengths.sum())
    40.0
    """

    network: RiverNetwork

    @cached_property
    def _reaches(self) -> shapely.STRtree:
        return shapely.STRtree(self.network.stretches(np.inf).lines)

    def inside(self, shape: shapely.Geometry | None) -> Segments | None:
        """None if no length of the network is in the polygon."""
        lines = self._reaches.geometries[np.sort(self._reaches.query(shape, "intersects"))]
        shapely.prepare(shape)
        crossing = ~shapely.covers(shape, lines)
        lines[crossing] = shapely.intersection(lines[crossing], shape)
        pieces = shapely.get_parts(lines)
        pieces = pieces[shapely.length(pieces) > 0]
        return segments_of(pieces, self.network.space) if len(pieces) else None


def river_nodes(inside: Segments | None, count: int) -> ZoneNodes:
    """`count` nodes, each for an equal part of the length. Their weight is that length in metres."""
    if inside is None:
        return ZoneNodes(np.empty(0), np.empty(0), 0.0)
    travelled = np.r_[0, cumsum(inside.lengths)]
    metres = even_steps(count) * travelled[-1]
    segment = np.searchsorted(travelled, metres) - 1
    x, y = inside.at(segment, (metres - travelled[segment]) / inside.lengths[segment]).T
    return ZoneNodes(x, y, float(travelled[-1]))
