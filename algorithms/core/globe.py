"""Places as points in space, where straight lines are true distances and the date line is nowhere special."""

from __future__ import annotations

import numpy as np

from .arrays import Floats

_RADIUS_KM, _ECCENTRICITY_SQUARED = 6378.137, 0.00669437999014  # WGS 84


def in_space(
    longitude: Floats, latitude: Floats, radius: float = _RADIUS_KM, squared: float = _ECCENTRICITY_SQUARED
) -> Floats:
    """Degrees as Earth-centred x, y and z along a last axis, in the unit of `radius`."""
    longitude, latitude = np.radians(longitude), np.radians(latitude)
    normal = radius / np.sqrt(1 - squared * np.sin(latitude) ** 2)
    ring = normal * np.cos(latitude)
    return np.stack([ring * np.cos(longitude), ring * np.sin(longitude), normal * (1 - squared) * np.sin(latitude)], -1)


def under(point: Floats) -> tuple[float, float]:
    """The longitude and latitude under a point in space, such as the sum of many.

    >>> [round(degrees) for degrees in under(in_space(np.array([179, -179.0]), np.array([10, 10.0])).sum(axis=0))]
    [180, 10]
    """
    x, y, z = point
    return float(np.degrees(np.arctan2(y, x))), float(
        np.degrees(np.arctan2(z, np.hypot(x, y) * (1 - _ECCENTRICITY_SQUARED)))
    )


def level(longitude: Floats, latitude: Floats, middle: tuple[float, float]) -> Floats:
    """Kilometres east and north of `middle` as (points, 2), near enough to lay out blocks."""
    east = ((longitude - middle[0] + 180) % 360 - 180) * np.cos(np.radians(middle[1]))
    return np.radians(np.column_stack([east, latitude - middle[1]])) * _RADIUS_KM
