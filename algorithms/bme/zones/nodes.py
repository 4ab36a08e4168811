"""The points and times that stand for a zone and a period."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from ...core.arrays import Floats, Ints, arange, cumsum
from ...grid import Grid
from ...runner import Runner
from ..covariance import Covariance
from ..observations import Observations, Sites

_FEWEST_NODES, _MOST_NODES, _NODES_PER_STATION, _NODES_PER_RANGE = 96, 24_000, 24, 4
_RIVER_NODES_PER_RANGE = 16
_NODES_IN_DEPTH = 6  # times as many for a layer as for an area
_CANDIDATES, _LONGEST_SIDE = 16, 2**13  # lattice points for each node, and along a zone's box
_MOST_TIMES = 4000


@dataclass(frozen=True)
class ZoneNodes:
    """Points that each stand for an equal part of a zone's `weight`, in the order of a curve that fills it."""

    x: Floats
    y: Floats
    weight: float


def node_counts(
    shapes: np.ndarray, observations: Observations, covariance: Covariance, lengths: Floats | None = None
) -> Ints:
    """Enough nodes for each polygon that their spacing adds little to the uncertainty of its mean.

    They far outnumber the stations in it, and lie well within the shortest range of each other. On a network,
    give the `lengths` of river in the polygons, in metres.
    """
    places = observations.sites.one_per_place()
    owners = shapely.STRtree(shapely.points(places.x, places.y)).query(shapes, "intersects")[0]
    ranges = [part.space.range * part.ratio**0.5 for part in covariance.structures if part.space.has_range]
    if lengths is None:
        west, south, east, north = shapely.bounds(shapes).T
        areas = shapely.area(shapes) * observations.space.unit_areas((west + east) / 2, (south + north) / 2)
        by_range = np.nan_to_num(areas * (_NODES_PER_RANGE / min(ranges, default=np.inf)) ** 2)
    else:
        by_range = lengths * _RIVER_NODES_PER_RANGE / min(ranges, default=np.inf)
    wanted = np.maximum(_NODES_PER_STATION * np.bincount(owners, minlength=len(shapes)), by_range)
    wanted = np.maximum(wanted, _FEWEST_NODES) * (_NODES_IN_DEPTH if covariance.mentions_depth else 1)
    return np.minimum(wanted, _MOST_NODES).astype(np.int64)


def zone_nodes(
    shape: Any, count: int, density: Callable[[Floats, Floats], Floats], runner: Runner, cells: Grid | None = None
) -> ZoneNodes:
    """`count` nodes in a shapely polygon, spread as `density` is: the weight for each square unit of the CRS.

    If the density comes from a raster, give its `cells`, so that none of them is missed.
    """
    lattice = _lattice(shape, count * _CANDIDATES, cells)
    kept: list[Floats] = [np.empty((3, 0))]
    shapely.prepare(shape)
    for tile in lattice.tiles(512, 512):
        runner.check()
        if shapely.intersects(shape, shapely.box(*lattice.window(tile).bounds)):
            x, y = (axis.ravel() for axis in np.meshgrid(*lattice.centres(tile)))
            inside = shapely.intersects_xy(shape, x, y)
            if inside.any():
                weights = density(x[inside], y[inside]) * lattice.cell_width * lattice.cell_height
                points = np.stack([x[inside], y[inside], weights])
                kept.append(points if points.shape[1] <= 32 * count else _thinned(points, 8 * count))
    if len(kept) == 1:  # a sliver between the lattice's points
        x, y = shapely.get_coordinates(shapely.point_on_surface(shape)).T
        kept.append(np.stack([x, y, density(x, y) * shape.area]))
    x, y, weights = _thinned(np.hstack(kept), count)
    return ZoneNodes(x, y, float(weights.sum()))


def _lattice(shape: Any, count: int, cells: Grid | None) -> Grid:
    west, south, east, north = shape.bounds
    step = max(math.sqrt(shape.area / count), max(east - west, north - south) / _LONGEST_SIDE)
    if cells is None:
        width, height = (math.ceil(side / step) for side in (east - west, north - south))
        return Grid(west, north, (east - west) / width, (north - south) / height, width, height)
    wide, high = (side / math.ceil(side / step) for side in (cells.cell_width, cells.cell_height))
    west, north = west - (west - cells.west) % wide, north + (cells.north - north) % high
    return Grid(west, north, wide, high, math.ceil((east - west) / wide), math.ceil((north - south) / high))


def _thinned(points: Floats, count: int) -> Floats:
    """`count` of the weighted points (x, y, weight), at even steps of weight along a Hilbert curve."""
    points = points[:, points[2] > 0]
    if not points.size:
        return points
    side = max(np.ptp(points[0]), np.ptp(points[1])) or 1.0
    levels = min(15, 2 + points.shape[1].bit_length() // 2)
    x, y = ((points[:2] - points[:2].min(axis=1, keepdims=True)) * ((2**levels - 1) / side)).astype(np.int64)
    along = np.zeros(len(x), np.int64)
    for level in reversed(range(levels)):
        right, up = x >> level & 1, y >> level & 1
        along, mirror = 4 * along + (3 * right ^ up), -(right & ~up)
        x, y = np.where(up, x, y ^ mirror), np.where(up, y, x ^ mirror)
    order = np.argsort(along, kind="stable")
    total = cumsum(points[2, order])
    chosen = order[np.searchsorted(total, even_steps(count) * total[-1])]
    return np.vstack([points[:2, chosen], np.full(count, total[-1] / count)])


def even_steps(count: int) -> Floats:
    """A number in each of `count` equal steps from 0 to 1.

    It has a different place in each, or the steps could fall in with a lattice and all lean one way.
    """
    return (arange(count) + (0.5 + 0.618034 * arange(count)) % 1) / count


def in_layers(nodes: Sites, zones: Ints, limits: Floats) -> tuple[Sites, Ints]:
    """The nodes once for each layer between two of the rising depths `limits`, and their zones.

    Layer j of zone i becomes zone i · layers + j. Its nodes lie at even steps of depth, in an order that gives those
    which follow each other very different ones.
    """
    sizes, layers = np.bincount(zones), len(limits) - 1
    ranks = np.argsort(np.lexsort((arange(len(zones)) * math.sqrt(2) % 1, zones))) - (cumsum(sizes) - sizes)[zones]
    depths = limits[:-1, None] + np.outer(np.diff(limits), (ranks + 0.5) / sizes[zones])
    repeated = nodes.take(np.tile(arange(len(nodes)), layers))
    return repeated.at_depth(depths.ravel()), (zones * layers + arange(layers)[:, None]).ravel()


def covering_times(observations: Observations) -> Floats:
    """The data's own times if they are regular, or else even steps over their span, so that none counts for more."""
    times = np.unique(observations.sites.t)
    gaps = np.diff(times)
    if len(times) < 2 or (gaps.max() <= 1.5 * gaps.min() and len(times) <= 10 * _MOST_TIMES):
        return times
    return np.linspace(times[0], times[-1], min(round((times[-1] - times[0]) / np.median(gaps)) + 1, _MOST_TIMES))
