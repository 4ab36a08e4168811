"""A continuous surface through scattered values: linear on their Delaunay triangles."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import scipy

from ...core.arrays import Floats, Ints
from ...core.jit import kernel

_STARTS = 256


@dataclass(frozen=True)
class Mesh:
    """Triangles over knots whose hull is a rectangle. A point outside it gets the value at the nearest one inside.

    The knots are held from 0 to 1 along the longer side. `starts` is a triangle near each node of a lattice: the
    search for a point walks from there, so that it is short and does not depend on the other points.
    """

    corner: Floats
    side: float
    knots: Floats
    triangles: Ints
    neighbours: Ints
    starts: Ints

    @classmethod
    def over(cls, east: Floats, north: Floats) -> Mesh:
        points = np.column_stack([east, north])
        corner, side = points.min(axis=0), float(np.ptp(points, axis=0).max())
        knots = (points - corner) / side
        found = scipy.spatial.Delaunay(knots)
        size = min(_STARTS, 2 * int(np.sqrt(len(knots))))
        nodes = (np.indices((size, size), dtype=float).reshape(2, -1).T + 0.5) / size
        used = np.unique(found.simplices)
        starts = found.vertex_to_simplex[used[scipy.spatial.cKDTree(knots[used]).query(nodes)[1]]].reshape(size, size)
        return cls(corner, side, knots, *(part.astype(np.int32) for part in (found.simplices, found.neighbors, starts)))

    def interpolate(self, values: Floats, east: Floats, north: Floats) -> Floats:
        width, height = self.knots.max(axis=0)
        x, y = (
            np.clip((east - self.corner[0]) / self.side, 0, width),
            np.clip((north - self.corner[1]) / self.side, 0, height),
        )
        return _interpolate(self.knots, self.triangles, self.neighbours, self.starts, values, x, y)


@kernel
def _interpolate(
    knots: Floats, triangles: Ints, neighbours: Ints, starts: Ints, values: Floats, x: Floats, y: Floats
) -> Floats:
    out = np.empty(len(x))
    size = len(starts)
    for row in range(len(x)):
        out[row] = np.nan
        if not (x[row] >= 0 and y[row] >= 0):
            continue
        triangle = starts[min(int(x[row] * size), size - 1), min(int(y[row] * size), size - 1)]
        for _ in range(len(triangles)):
            a, b, c = triangles[triangle, 0], triangles[triangle, 1], triangles[triangle, 2]
            ax, ay, bx, by = knots[a, 0] - x[row], knots[a, 1] - y[row], knots[b, 0] - x[row], knots[b, 1] - y[row]
            cx, cy = knots[c, 0] - x[row], knots[c, 1] - y[row]
            # The areas opposite each corner. scipy's triangles run anticlockwise, so inside all three are positive.
            first, second, third = bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx
            least, area = min(first, second, third), first + second + third
            onward = neighbours[triangle, 0 if least == first else 1 if least == second else 2]
            if area > 0:
                out[row] = (first * values[a] + second * values[b] + third * values[c]) / area
            if (area > 0 and least >= -1e-12 * area) or onward < 0:
                break
            triangle = onward
    return out
