"""Polygons as the support of a value: each is a set of weighted nodes, and its value is their mean."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Ints, arange, cumsum
from ...messages import InputError
from ...runner import Runner
from ..places import first_rows, number_places
from .space import Space

NODES = 36
"""A polygon has the area of so many cells of its lattice. The cells that its outline cuts add some nodes."""
MAX_NODES = 4000

_LARGE = 1.5, 7  # a larger polygon than usual keeps 1.5 times the usual spacing, with up to 7 times the nodes
_COARSE = 9, 64  # the fewest and the most cells of a polygon in a fit
_FEWEST_WHOLE_CELLS, _MOST_WHOLE_CELLS = 16, 400  # in the median polygon, and in any one
_SAMPLES, _MOST_SAMPLES = 4, 1024  # along a cell, and along a polygon's box


@dataclass(frozen=True, eq=False)
class Nodes:
    """Polygon i of `shapes` has the nodes `starts[i]:starts[i + 1]`, whose `weights` sum to 1."""

    shapes: np.ndarray
    sides: Floats
    starts: Ints
    x: Floats
    y: Floats
    weights: Floats

    @classmethod
    def of(cls, shapes: np.ndarray, sides: Floats, crs: str, runner: Runner) -> Nodes:
        """A node for each cell of a square lattice with the side `sides[i]`, from the corner of the polygon's box."""
        found = []
        for shape, side in zip(shapes, sides.tolist(), strict=True):
            runner.check()
            found.append(_lattice_nodes(shape, side))
        x, y, weights = np.hstack(found)
        sizes = np.array([own.shape[1] for own in found], np.int64)
        starts, weights = np.append(0, cumsum(sizes)), weights * Space.around(crs, x, y).unit_areas(x, y)
        return cls(shapes, sides, starts, x, y, weights / np.repeat(np.add.reduceat(weights, starts[:-1]), sizes))

    @cached_property
    def coarse(self) -> Nodes:
        """The same polygons with about four nodes merged into one, which is enough to fit a model."""
        sizes, owners = shapely.area(self.shapes), np.repeat(arange(len(self.shapes)), np.diff(self.starts))
        sides = np.clip(2 * self.sides, np.sqrt(sizes / _COARSE[1]), np.sqrt(sizes / _COARSE[0]))
        columns, rows = (np.stack([self.x, self.y]) - shapely.bounds(self.shapes)[owners, :2].T) // sides[owners]
        cells = number_places(owners, columns, rows)
        starts = np.searchsorted(owners[first_rows(cells)], arange(len(sizes) + 1))
        return Nodes(self.shapes, sides, starts, *_merged(cells, self.x, self.y, self.weights))

    @cached_property
    def centres(self) -> Floats:
        """Shape (2, polygons): the mean x and y of each one's nodes."""
        return np.add.reduceat(np.stack([self.x, self.y]) * self.weights, self.starts[:-1], axis=1)


@dataclass(frozen=True)
class Areas:
    """What each of some sites stands for: site i is polygon `numbers[i]` of `nodes`, or a point where that is -1."""

    nodes: Nodes
    numbers: Ints

    @classmethod
    def of(
        cls,
        shapes: np.ndarray,
        crs: str = "",
        spacing: float | None = None,
        count: int | None = None,
        known: Areas | None = None,
        runner: Runner | None = None,
    ) -> Areas:
        """The areas of valid shapely polygons. Any other item counts as a point, and equal polygons are one.

        Args:
            shapes: Shape (sites,), in `crs`, with at least one polygon.
            spacing: The distance between nodes, in the units of the coordinates.
            count: Without a spacing, about how many nodes each polygon gets. By default that is `NODES`, but polygons
                that were made from the cells of a raster get the centres of those.
            known: A polygon that is among these keeps the nodes that it has there.

        >>> Areas.of(np.array([shapely.box(0, 0, 20, 10)]), spacing=10).nodes.x.tolist()
        [5.0, 15.0]
        """
        if spacing is not None and not spacing >= 0:
            raise InputError("{parameter} must be above zero, or blank.", parameter="NODE_SPACING")
        is_area, numbers = shapely.area(shapes) > 0, np.full(len(shapes), -1, np.int64)
        outlines = _outlines(shapes[is_area])
        _, firsts, numbers[is_area] = np.unique(outlines, return_index=True, return_inverse=True)
        distinct = shapes[is_area][firsts]
        sides = np.full(len(firsts), spacing) if spacing else _default_sides(distinct, count)
        if np.any(shapely.area(distinct) > MAX_NODES * sides**2):
            raise InputError(
                "At this NODE_SPACING a polygon has more than {limit:,} nodes. Raise it, or leave it blank.",
                limit=MAX_NODES,
            )
        if known is not None:
            side_of = dict(zip(_outlines(known.nodes.shapes), known.nodes.sides, strict=True))
            sides = np.array([side_of.get(*pair) for pair in zip(outlines[firsts], sides, strict=True)])
        return cls(Nodes.of(distinct, sides, crs, runner or Runner()), numbers)

    def take(self, rows: Ints | Bools | slice) -> Areas:
        return replace(self, numbers=self.numbers[rows])

    def include(self, shapes: np.ndarray) -> Bools:
        """Which of some shapely shapes are among these polygons."""
        known = set(_outlines(self.nodes.shapes))
        return np.array([outline in known for outline in _outlines(shapes)], bool)

    def coarse(self) -> Areas:
        return replace(self, nodes=self.nodes.coarse)

    def spread(self, x: Floats, y: Floats) -> tuple[Ints, Floats, Floats, Floats]:
        """Every node of the sites at (`x`, `y`), in order: its site, x, y and weight. A point is its own only node."""
        sizes = np.where(self.numbers < 0, 1, np.diff(self.nodes.starts)[self.numbers])
        rows = np.repeat(arange(len(sizes)), sizes)
        is_point = self.numbers[rows] < 0
        chosen = (self.nodes.starts[self.numbers] - cumsum(sizes) + sizes)[rows] + arange(len(rows))
        chosen[is_point] = 0
        of_nodes = self.nodes.x[chosen], self.nodes.y[chosen], self.nodes.weights[chosen]
        x, y, weights = np.where(is_point, [x[rows], y[rows], np.ones(len(rows))], of_nodes)
        return rows, x, y, weights


def _outlines(shapes: np.ndarray) -> np.ndarray:
    """Bytes that identify a polygon, wherever its rings start, and also as a multipolygon of one part."""
    single = shapely.get_num_geometries(shapes) == 1
    return np.asarray(shapely.to_wkb(shapely.normalize(np.where(single, shapely.get_geometry(shapes, 0), shapes))))


def _default_sides(shapes: np.ndarray, count: int | None) -> Floats:
    sizes, cell = shapely.area(shapes), None if count else _cell_side(shapes)
    own = np.sqrt(sizes / (count or NODES))
    sides = own if count else np.clip(_LARGE[0] * np.median(own), own / math.sqrt(_LARGE[1]), own)
    if cell is None or np.median(sizes) < _FEWEST_WHOLE_CELLS * cell**2:
        return sides
    return np.where(sizes <= _MOST_WHOLE_CELLS * cell**2, cell, sides)


def _cell_side(shapes: np.ndarray) -> float | None:
    """The side of the square cells that all the polygons are made of, if they are."""
    corners, rings = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(shapes)), return_index=True)
    edges = np.abs(np.diff(corners, axis=0))[np.diff(rings) == 0]
    rounding = 1e-6 * edges.max()
    if np.any(edges.min(axis=1) > rounding):
        return None
    gaps = np.diff(np.sort(corners, axis=0), axis=0)
    gaps = gaps[gaps > rounding]
    cells = gaps / gaps.min()
    return float(gaps.sum() / np.rint(cells).sum()) if np.allclose(cells, np.rint(cells), 0, 1e-3) else None


def _lattice_nodes(shape: Any, side: float) -> Floats:
    """Rows of x, y and weight. A node is the centre of the part of a cell that is inside, and weighs as its area."""
    west, south = shape.bounds[:2]
    found = []
    for part in shapely.get_parts(shape):
        left, bottom, right, top = part.bounds
        step = max(side / _SAMPLES, max(right - left, top - bottom) / _MOST_SAMPLES)
        across = (arange(math.floor((left - west) / step), math.ceil((right - west) / step)) + 0.5) * step
        up = (arange(math.floor((bottom - south) / step), math.ceil((top - south) / step)) + 0.5) * step
        shapely.prepare(part)
        rows, columns = np.nonzero(shapely.intersects_xy(part, west + across, south + up[:, None]))
        points = np.stack([across[columns], up[rows]])
        if not points.size:  # a sliver or an islet between the samples
            points = shapely.get_coordinates(shapely.point_on_surface(part)).T - [[west], [south]]
        found.append(np.vstack([points, np.full(points.shape[1], part.area / points.shape[1])]))
    x, y, weights = np.hstack(found)
    x, y, weights = _merged(number_places(x // side, y // side), x, y, weights)
    return np.stack([west + x, south + y, weights])


def _merged(cells: Ints, x: Floats, y: Floats, weights: Floats) -> tuple[Floats, Floats, Floats]:
    """The centre and the total weight of the points in each cell."""
    totals = np.bincount(cells, weights)
    return np.bincount(cells, weights * x) / totals, np.bincount(cells, weights * y) / totals, totals
