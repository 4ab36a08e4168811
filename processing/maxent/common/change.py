"""The change of a range between two maps: the classes of change, and the move of its centre."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from pyproj import Geod
from qgis.core import QgsGeometry, QgsPointXY

from ....algorithms.core.arrays import Bools, Ints
from ....algorithms.core.globe import under
from ....algorithms.messages import tr
from .areas import ClassTally

LOST, GAINED, STABLE = 1, 2, 3
CHANGE_COLOURS = ("#e6e6e6", "#d55e00", "#0072b2", "#f0e442")

Place = tuple[float, float]
"""Longitude and latitude."""


def change_labels() -> dict[int, str]:
    return dict(enumerate([tr("Unsuitable in both"), tr("Lost"), tr("Gained"), tr("Stable")]))


def change_classes(before: Bools, after: Bools) -> Ints:
    """From where each map is suitable: 0 in neither, or else `LOST`, `GAINED` or `STABLE`."""
    return before.view(np.uint8) * np.uint8(LOST) + after.view(np.uint8) * np.uint8(GAINED)


def range_centres(change: ClassTally) -> list[Place | None]:
    """The centres of the suitable area before and after, each None if there is no such area."""
    return [
        under(change.moments[part] + change.moments[STABLE]) if change.areas[[part, STABLE]].any() else None
        for part in (LOST, GAINED)
    ]


@dataclass(frozen=True)
class Shift:
    """A move along the ellipsoid. `bearing` is in degrees clockwise from north."""

    start: Place
    end: Place
    km: float
    bearing: float

    @classmethod
    def between(cls, start: Place | None, end: Place | None) -> Shift | None:
        if start is None or end is None:
            return None
        bearing, _, metres = Geod(ellps="WGS84").inv(*start, *end)
        return cls(start, end, metres / 1000, bearing % 360)

    @property
    def line(self) -> QgsGeometry:
        """The short way, also across the date line."""
        east = self.start[0] + (self.end[0] - self.start[0] + 180) % 360 - 180
        return QgsGeometry.fromPolylineXY([QgsPointXY(*self.start), QgsPointXY(east, self.end[1])])


def shift_columns(shifts: list[Shift]) -> dict[str, np.ndarray]:
    fields = ("lon_before", "lat_before", "lon_after", "lat_after", "shift_km", "bearing")
    rows = [[*one.start, *one.end, one.km, one.bearing] for one in shifts]
    return dict(zip(fields, np.reshape(rows, (-1, len(fields))).T, strict=True))
