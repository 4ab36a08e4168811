"""Time stamps as their file holds them, where QGIS has taken them through the computer's local time.

In the hour that the clocks skip, Qt 6 moves a stamp on by an hour. Qt 5 calls it invalid, and one such stamp makes QGIS
read a whole column of delimited text as dates without hours.
"""

from __future__ import annotations

from datetime import date, datetime, timedelta, timezone

import numpy as np
from osgeo import gdal
from qgis.core import QgsFeatureRequest, QgsVectorLayer
from qgis.PyQt.QtCore import QDate, QMetaType, QUrl, QUrlQuery

from ....algorithms.core.arrays import Ints
from .plain_file import uri_parts

_SECONDS_PER_DAY = 86_400
_ZONE_UTC, _MINUTES_PER_ZONE_STEP = 100, 15  # how GDAL numbers the zones


def as_written(layer: QgsVectorLayer | None, field: str, ids: Ints, column: np.ndarray) -> np.ndarray:
    """`column`, which QGIS read from the features `ids`, read again if the clocks go forward on one of its days."""
    short = {day for day in {stamp.date() for stamp in set(column) if isinstance(stamp, datetime)} if _is_short(day)}
    if not short or layer is None or layer.isModified() or layer.dataProvider().fields().lookupField(field) < 0:
        return column
    if layer.providerType() == "delimitedtext":
        texts = _from_text(layer, field)
        return np.array([texts.get(key) or None for key in ids.tolist()], object)
    parts = uri_parts(layer)
    has_hours = layer.fields().field(field).type() == QMetaType.Type.QDateTime
    if has_hours and layer.providerType() == "ogr" and not {"subset", "vsiPrefix", "openOptions"} & parts.keys():
        rows = np.flatnonzero([stamp is not None and stamp.date() in short for stamp in column])
        dataset, column = gdal.OpenEx(parts["path"], gdal.OF_VECTOR), column.copy()
        table = dataset.GetLayer(parts.get("layerName", parts.get("layerId", 0)))
        column[rows] = [_stamp(*table.GetFeature(key).GetFieldAsDateTime(field)) for key in ids[rows].tolist()]
    return column


def _is_short(day: date) -> bool:
    return bool(QDate(day).startOfDay().secsTo(QDate(day).addDays(1).startOfDay()) < _SECONDS_PER_DAY)


def _from_text(layer: QgsVectorLayer, field: str) -> dict[int, str]:
    address = QUrl.fromEncoded(layer.source().encode())
    query = QUrlQuery(address)
    query.removeAllQueryItems("subset")
    query.addQueryItem("field", f"{field}:text")
    address.setQuery(query)
    twin = QgsVectorLayer(bytes(address.toEncoded()).decode(), "", "delimitedtext")
    request = QgsFeatureRequest().setSubsetOfAttributes([field], twin.fields())
    return {feature.id(): feature[field] for feature in twin.getFeatures(request)}


def _stamp(year: int, month: int, day: int, hour: int, minute: int, second: float, zone: int) -> datetime:
    stamp = datetime(year, month, day, hour, minute) + timedelta(seconds=round(second, 3))
    offset = timedelta(minutes=(zone - _ZONE_UTC) * _MINUTES_PER_ZONE_STEP)
    return stamp.replace(tzinfo=timezone(offset)) if zone > 1 else stamp
