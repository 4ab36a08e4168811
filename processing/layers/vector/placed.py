"""A table with columns of longitude and latitude, seen as the point layer that it describes."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsPoint,
    QgsProcessingFeatureSource,
)

from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.coordinates import Axis, find_axes, parse_angle
from ....algorithms.parsing.numerals import UnreadableError
from ...call import Call
from .values import plain

_ROWS_JUDGED = 100


@dataclass(frozen=True)
class PlacedSource:
    """Stands in for the feature source `table`, whose other methods it passes on."""

    table: QgsProcessingFeatureSource
    axes: tuple[Axis, Axis]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.table, name)

    def wkbType(self) -> Qgis.WkbType:
        return Qgis.WkbType.Point

    def sourceCrs(self) -> QgsCoordinateReferenceSystem:
        return QgsCoordinateReferenceSystem("EPSG:4326")

    def getFeatures(self, request: QgsFeatureRequest | None = None, *flags: Any) -> Iterator[QgsFeature]:
        """The features with their points, and with all their fields whichever were asked for."""
        request = QgsFeatureRequest(request or QgsFeatureRequest()).setSubsetOfAttributes(
            self.fields().allAttributesList()
        )
        for feature in self.table.getFeatures(request, *flags):
            try:
                x, y = (_angle(feature, axis) for axis in self.axes)
            except UnreadableError as error:
                raise InputError(
                    "Layer '{layer}', feature {id}: {problem}", layer=self.sourceName(), id=feature.id(), problem=error
                ) from None
            if math.isfinite(x + y):
                feature.setGeometry(QgsGeometry(QgsPoint(x, y)))
            yield feature


def placed_source(run: Call, parameter: str, source: QgsProcessingFeatureSource) -> QgsProcessingFeatureSource:
    """`source` as points, if the run has a use for its places and it is a table with one pair of columns in degrees."""
    if source.wkbType() != Qgis.WkbType.NoGeometry or not _needs_places(run, parameter):
        return source
    pairs = find_axes(source.fields().names())
    if len(pairs) != 1 or not pairs[0][0].sides or not _in_degrees(source, pairs[0][0]):
        return source
    x, y = ("', '".join(axis.fields) for axis in pairs[0])
    name = source.sourceName()
    note = tr("'{layer}': '{x}' and '{y}' are taken as longitude and latitude, in WGS 84.", layer=name, x=x, y=y)
    run.log_once(note)
    return PlacedSource(source, pairs[0])


def _needs_places(run: Call, parameter: str) -> bool:
    """Whether the parameter asks for points, or there are rasters to read at them."""
    kinds = run.algorithm.parameterDefinition(parameter).dataTypes()
    rasters = [one.name() for one in run.algorithm.parameterDefinitions() if one.type() in ("raster", "multilayer")]
    return Qgis.ProcessingSourceType.VectorPoint in kinds or bool(run.wants(rasters))


def _in_degrees(source: QgsProcessingFeatureSource, longitude: Axis) -> bool:
    """Metres often stand under the headings longitude and latitude."""
    angles = []
    for feature in source.getFeatures(QgsFeatureRequest().setLimit(_ROWS_JUDGED)):
        with suppress(UnreadableError):
            angles.append(abs(_angle(feature, longitude)))
    return sum(angle > 360 for angle in angles) <= sum(angle <= 360 for angle in angles)


def _angle(feature: QgsFeature, axis: Axis) -> float:
    angle = _parsed(" ".join(str(plain(feature[field]) or "") for field in axis.fields), axis.sides)
    return -abs(angle) if axis.negative else angle


_parsed = lru_cache(maxsize=4096)(parse_angle)
