"""From the coordinates of a CRS to metres."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

import numpy as np
import pyproj

from ...core.arrays import Floats
from ...core.globe import in_space
from ...messages import InputError, tr

MAX_SCALE_ERROR = 0.01


class Network(Protocol):
    """Distance that does not run in a straight line, such as along rivers."""

    def distances(self, x: Floats, y: Floats, other_x: Floats, other_y: Floats) -> Floats:
        """Metres from each point (rows) to each other point (columns); infinite where there is no way."""


@dataclass(frozen=True)
class Space:
    """Places points in three dimensions, so that the straight line between two is their distance in metres.

    A projected CRS whose scale is within 1% over the data is a plane. Any other puts points on the ellipsoid, with
    axes east, north and up at `centre` (longitude and latitude in radians). The distance is then the chord, for
    which every covariance that is valid in three dimensions stays valid.
    """

    crs: str = ""
    metres_per_unit: float = 1.0
    centre: tuple[float, float] | None = None

    @classmethod
    def around(cls, crs: str, x: Floats, y: Floats) -> Space:
        """The space for data at (`x`, `y`). `crs` is anything that pyproj reads; empty means a plane in metres."""
        if not crs:
            return cls()
        system = _parse(crs)
        unit = system.axis_info[0].unit_conversion_factor
        if system.geodetic_crs is None:
            return cls(crs, unit)
        sample = np.r_[x.argmin(), x.argmax(), y.argmin(), y.argmax(), 0 : len(x) : 1 + len(x) // 60]
        x, y = x[sample], y[sample]
        earth = _on_ellipsoid(crs, x, y)
        if not np.isfinite(earth).all():
            raise InputError(
                "The coordinates do not fit the CRS '{crs}': some are not on the Earth. The CRS is wrong, or x and "
                "y are swapped.",
                crs=system.name,
            )
        if not system.is_geographic:
            steps = np.stack([_on_ellipsoid(crs, x + 1, y) - earth, _on_ellipsoid(crs, x, y + 1) - earth], axis=2)
            stretch = np.linalg.svd(np.nan_to_num(steps), compute_uv=False) / unit
            if np.abs(stretch - 1).max() <= MAX_SCALE_ERROR:
                return cls(crs, unit)
        towards = earth[4:].mean(axis=0)
        centre = float(np.arctan2(towards[1], towards[0])), float(np.arctan2(towards[2], np.hypot(*towards[:2])))
        return cls(crs, unit, centre)

    @property
    def in_degrees(self) -> bool:
        return bool(self.crs) and _parse(self.crs).axis_info[0].unit_name.lower() == "degree"

    def coordinates(self, x: Floats, y: Floats) -> Floats:
        """Shape (points, 3). NaN for a point that is not on the Earth."""
        if self.centre is None:
            points = np.zeros((len(x), 3))
            for axis, values in enumerate((x, y)):
                np.multiply(values, self.metres_per_unit, out=points[:, axis])
            return points
        (sin_lon, sin_lat), (cos_lon, cos_lat) = np.sin(self.centre), np.cos(self.centre)
        first, second, polar = _on_ellipsoid(self.crs, x, y).T
        outward = cos_lon * first + sin_lon * second
        east, north = cos_lon * second - sin_lon * first, cos_lat * polar - sin_lat * outward
        return np.stack([east, north, cos_lat * outward + sin_lat * polar], axis=1)

    def unit_areas(self, x: Floats, y: Floats) -> Floats:
        """The square metres in a square unit of the CRS at each place."""
        if self.centre is None:
            return np.full(len(x), self.metres_per_unit**2)
        step, here = 1e-3, self.coordinates(x, y)
        sides = self.coordinates(x + step, y) - here, self.coordinates(x, y - np.copysign(step, y)) - here
        return np.linalg.norm(np.cross(*sides), axis=1) / step**2

    def describe(self) -> str:
        if self.centre is None:
            return tr("Distances are in metres, in the plane of the CRS.")
        return tr("Distances are in metres, as chords on the ellipsoid, since the CRS does not keep them true.")


@lru_cache(maxsize=16)
def _parse(crs: str) -> pyproj.CRS:
    return pyproj.CRS(crs)


@lru_cache(maxsize=16)
def _to_angles(crs: str) -> tuple[pyproj.Transformer, float, float, float]:
    """The way to longitude and latitude, their unit in radians, and the ellipsoid's semi-axes."""
    geodetic = _parse(crs).geodetic_crs
    assert geodetic is not None and geodetic.ellipsoid is not None
    transformer = pyproj.Transformer.from_crs(_parse(crs), geodetic, always_xy=True)
    unit = geodetic.axis_info[0].unit_conversion_factor
    return transformer, unit, geodetic.ellipsoid.semi_major_metre, geodetic.ellipsoid.semi_minor_metre


def _on_ellipsoid(crs: str, x: Floats, y: Floats) -> Floats:
    transformer, unit, major, minor = _to_angles(crs)
    angles = transformer.transform(*((x.tolist(), y.tolist()) if len(x) == 1 else (x, y)))
    longitude, latitude = np.degrees(np.multiply(angles, unit))
    off = ~(np.abs(latitude) <= 90 + 1e-10) | ~(np.abs(longitude) <= 540)
    longitude[off] = latitude[off] = np.nan
    return in_space(longitude, latitude, major, 1 - (minor / major) ** 2)
