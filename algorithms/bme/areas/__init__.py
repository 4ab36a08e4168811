"""Observations and targets that are means over polygons, alone or among points.

The mean of a Gaussian field over a polygon is Gaussian too, and its covariance with anything else is the mean of the
covariances at its nodes. A nugget averages out over any area, so it belongs to points alone.
"""

from __future__ import annotations

import numpy as np
import shapely
from numpy.typing import ArrayLike

from ...messages import RowError, tr
from ...runner import Runner
from ..observations import Sites
from ..observations.areas import NODES, Areas

_TARGET_NODES, _ALL_TARGET_NODES = 600, 100_000  # for each polygon, and for all together


def sites_of_shapes(
    shapes: np.ndarray,
    t: ArrayLike = 0.0,
    crs: str = "",
    spacing: float | None = None,
    observed: Sites | None = None,
    runner: Runner | None = None,
) -> Sites:
    """Sites for shapely polygons and points. A missing or empty shape gives a site with no place. Raises `RowError`.

    Args:
        shapes: Shape (sites,), in `crs`.
        t: One time, or one for each.
        spacing: The distance between a polygon's nodes, in the units of the CRS. See `Areas.of`.
        observed: The observations' sites, if these are targets. Targets can afford more nodes, but a polygon that
            was observed keeps its own, so that an exact value comes back exactly.

    >>> sites = sites_of_shapes(np.array([shapely.box(0, 0, 60, 60), shapely.Point(5, 5)]))
    >>> sites.x.round(6).tolist(), sites.areas.numbers.tolist()
    ([30.0, 5.0], [0, -1])
    """
    shapes = shapely.force_2d(np.where(shapely.is_empty(shapes), np.array(None), shapes))
    present = ~shapely.is_missing(shapes)
    polygons = np.isin(shapely.get_type_id(shapes), (shapely.GeometryType.POLYGON, shapely.GeometryType.MULTIPOLYGON))
    if (others := present & ~polygons & (shapely.get_num_coordinates(shapes) > 1)).any():
        kind = shapes[others.argmax()].geom_type
        raise RowError(others, tr("a {kind} is neither a polygon nor a single point. Convert it first.", kind=kind))
    if (invalid := polygons & ~shapely.is_valid(shapes)).any():
        reason = shapely.is_valid_reason(shapes[invalid.argmax()])
        raise RowError(invalid, tr("the polygon is invalid: {reason}. Run Fix Geometries first.", reason=reason))
    x, y = shapely.bounds(shapes).T[:2]
    sites = Sites.of(x, y, t, crs)
    if not polygons.any():
        return sites
    if observed is None:
        return sites.over(Areas.of(shapes, crs, spacing, runner=runner))
    count = int(np.clip(_ALL_TARGET_NODES // polygons.sum(), NODES, _TARGET_NODES))
    return sites.over(Areas.of(shapes, crs, spacing, count, observed.areas, runner))
