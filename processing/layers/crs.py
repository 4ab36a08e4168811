"""Coordinate reference systems: demanding one, and moving points and shapes between two."""

from __future__ import annotations

import numpy as np
import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeatureRequest,
    QgsGeometry,
    QgsLineString,
)

from ...algorithms.core.arrays import Floats
from ...algorithms.messages import InputError
from ..run import Run


def require_crs(crs: QgsCoordinateReferenceSystem, layer: str) -> QgsCoordinateReferenceSystem:
    # A GeoPackage has no way to hold "no CRS" other than two placeholders, whose names start so.
    if not crs.isValid() or crs.description().lower().startswith("undefined"):
        raise InputError(
            "Layer '{layer}' has no CRS, so its distances are unknown. Set one under Layer Properties > Source, "
            "or with Assign Projection.",
            layer=layer,
        )
    return crs


def wkt(crs: QgsCoordinateReferenceSystem) -> str:
    return str(crs.toWkt(Qgis.CrsWktVariant.Preferred))


def reproject(
    run: Run, x: Floats, y: Floats, origin: QgsCoordinateReferenceSystem, target: QgsCoordinateReferenceSystem
) -> tuple[Floats, Floats]:
    """Points in another CRS, by the project's datum transformations. NaN where a point has no place there."""
    if origin == target:
        return x, y
    known = np.isfinite(x) & np.isfinite(y)
    moved = np.full((2, len(x)), np.nan)
    if known.any():
        transform = QgsCoordinateTransform(origin, target, run.context.transformContext())
        moved[:, known] = _transformed(transform, x[known].tolist(), y[known].tolist())
    moved[:, ~np.isfinite(moved).all(axis=0)] = np.nan
    return moved[0], moved[1]


def _transformed(transform: QgsCoordinateTransform, x: list[float], y: list[float]) -> Floats:
    line = QgsLineString(x, y)
    try:
        line.transform(transform)
    except QgsCsException:  # one bad point fails the lot, so find it by halving
        if len(x) == 1:
            return np.full((2, 1), np.nan)
        half = len(x) // 2
        return np.hstack([_transformed(transform, x[:half], y[:half]), _transformed(transform, x[half:], y[half:])])
    return np.frombuffer(bytes(line.asWkb()), float, offset=9).reshape(-1, 2).T


def read_shapes(run: Run, parameter: str, crs: QgsCoordinateReferenceSystem) -> np.ndarray:
    """The geometry of every feature of a source, in order, as flat shapely shapes in `crs`. None where empty."""
    source = run.source(parameter)
    origin = require_crs(source.sourceCrs(), source.sourceName())
    transform = QgsCoordinateTransform(origin, crs, run.context.transformContext())
    unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
    shapes: list[bytes | None] = []
    for feature in source.getFeatures(QgsFeatureRequest().setNoAttributes(), unchecked):
        run.runner.check()
        geometry = QgsGeometry(feature.geometry())
        if geometry.isEmpty():
            shapes.append(None)
            continue
        geometry.convertToStraightSegment()
        geometry.get().dropZValue()
        geometry.get().dropMValue()
        try:
            geometry.transform(transform)
        except QgsCsException:
            raise InputError(
                "Feature {id} of layer '{layer}' has no place in the CRS {crs}. Check the layer's CRS.",
                id=feature.id(),
                layer=source.sourceName(),
                crs=crs.userFriendlyIdentifier(),
            ) from None
        shapes.append(bytes(geometry.asWkb()))
    return np.asarray(shapely.from_wkb(np.array(shapes, object)))
