"""The coordinates in which a trend is defined, whatever the CRS of the sites at which it is asked for."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np
import pyproj

from ...core.arrays import Floats
from ...messages import InputError, tr
from ..observations import Sites
from ..observations.space import Space

_EARTH_RADIUS = 6_371_000.0


def points_of(space: Space, sites: Sites) -> Floats:
    """The sites in `space`, shaped (sites, 3). NaN for one that has no place there."""
    x, y = sites.x, sites.y
    if sites.crs and space.crs and sites.crs != space.crs and len(x):
        moved = np.array(_transformer(sites.crs, space.crs).transform(*((list(x), list(y)) if len(x) == 1 else (x, y))))
        x, y = np.where(np.isfinite(moved), moved, np.nan)
    return space.coordinates(x, y) if len(x) else np.empty((0, 3))


def flatten(space: Space, points: Floats) -> tuple[Floats, Floats]:
    """Metres east and north on a plane. The globe is unrolled about the data's centre, so that it never folds over."""
    east, north, up = points.T
    if space.centre is None:
        return east, north
    sideways = np.maximum(np.hypot(east, north), 1e-9)
    stretch = np.arctan2(sideways, up) * _EARTH_RADIUS / sideways
    return east * stretch, north * stretch


def unflatten(space: Space, east: Floats, north: Floats, near: Floats) -> Floats:
    """The inverse of `flatten`, on the sphere that passes through the points `near`."""
    if space.centre is None:
        return np.stack([east, north, np.zeros(len(east))], axis=1)
    arc = np.maximum(np.hypot(east, north), 1e-9)
    angle = np.minimum(arc / _EARTH_RADIUS, np.pi)
    directions = np.stack([east / arc * np.sin(angle), north / arc * np.sin(angle), np.cos(angle)], axis=1)
    return directions * np.linalg.norm(near, axis=1).mean()


def space_from_json(content: dict[str, Any]) -> Space:
    centre = None if content["centre"] is None else (float(content["centre"][0]), float(content["centre"][1]))
    metres_per_unit = float(content["metres_per_unit"])
    if not np.isfinite([metres_per_unit, *(centre or ())]).all():
        raise ValueError(tr("a number is out of its range"))
    return Space(str(content["crs"]), metres_per_unit, centre)


@lru_cache(maxsize=16)
def _transformer(origin: str, target: str) -> pyproj.Transformer:
    try:
        same = pyproj.CRS(origin) == pyproj.CRS(target)
        return (
            pyproj.Transformer.from_pipeline("+proj=noop")
            if same
            else pyproj.Transformer.from_crs(origin, target, always_xy=True)
        )
    except pyproj.exceptions.ProjError:
        raise InputError(
            "The trend was fitted in a CRS to which these points cannot be moved. Fit it again in their CRS."
        ) from None
