"""Whole columns of a GeoPackage, shapefile or CSV file at once, many times faster than feature by feature.

Only the types that GDAL is known to give exactly as QGIS does are read here. For any other, the answer is None.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ....algorithms.core.arrays import Floats
from ....algorithms.runner import Runner
from .plain_file import PlainFile, sql_name

gdal.UseExceptions()

_DRIVERS = {".gpkg": "GPKG", ".shp": "ESRI Shapefile", ".csv": "CSV"}
_OPTIONS = ["MAX_FEATURES_IN_BATCH=65536", "DATETIME_AS_STRING=YES"]
_CELLS_JUDGED = 4096
_NUMBERS = (ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal)
_POINT = np.dtype([("order", "u1"), ("kind", "<u4"), ("x", "<f8"), ("y", "<f8")])

Convert = Callable[[np.ndarray], np.ndarray]


class _NotAlikeError(Exception):
    """QGIS might read this otherwise."""


def read_columns(file: PlainFile, names: Sequence[str], points: bool, runner: Runner) -> list[np.ndarray] | None:
    """The ids, x, y and the columns `names`, as `Table` holds them."""
    driver = _DRIVERS.get(file.path.suffix.lower())
    if driver is None or (driver == "CSV" and (points or not _all_text(file))):
        return None
    try:
        dataset = gdal.OpenEx(str(file.path), gdal.OF_VECTOR, [driver])
        layer = dataset.GetLayer(file.table)
        if layer is None or (driver == "GPKG" and not layer.GetFIDColumn()):
            return None
        if driver == "GPKG":
            _require_real_dates(dataset, layer, names)
        batches = _batches(layer, names, points, driver == "GPKG", runner)
    except (_NotAlikeError, RuntimeError, UnicodeError):  # the feature source then reads it, or says what is wrong
        return None
    return [np.concatenate(parts) for parts in zip(*batches, strict=True)] or None


def _all_text(file: PlainFile) -> bool:
    return all(field.typeName() == "String" for field in file.layer.fields())


def _require_real_dates(dataset: gdal.Dataset, layer: ogr.Layer, names: Sequence[str]) -> None:
    """In columns, GDAL gives a malformed date as 1970-01-01, and 30 February as a day in March."""
    for field in layer.schema:
        if field.GetName() in names and field.GetType() == ogr.OFTDate:
            table, column = sql_name(layer.GetName()), sql_name(field.GetName())
            rows = dataset.ExecuteSQL(f"SELECT 1 FROM {table} WHERE date({column}, '+0 days') IS NOT {column} LIMIT 1")
            malformed = rows.GetNextFeature() is not None
            dataset.ReleaseResultSet(rows)
            if malformed:
                raise _NotAlikeError


def _batches(layer: ogr.Layer, names: Sequence[str], points: bool, packaged: bool, runner: Runner) -> list[list[Any]]:
    key, shape = layer.GetFIDColumn() or "OGC_FID", layer.GetGeometryColumn() or "wkb_geometry"
    fields = {field.GetName(): field for field in layer.schema}
    if {key, shape} & {*fields} or {*names} - {*fields, key}:
        raise _NotAlikeError
    converters = [_numbers if name == key else _converter(fields[name], packaged) for name in names]
    ignored = [name for name in fields if name not in names]
    layer.SetIgnoredFields(ignored if points else [*ignored, "OGR_GEOMETRY"])
    batches = []
    for batch in layer.GetArrowStreamAsNumPy(_OPTIONS):
        runner.check()
        ids = np.array(batch[key], np.int64)
        x, y = _places(batch[shape]) if points else np.full((2, len(ids)), np.nan)
        batches.append([ids, x, y, *(convert(batch[name]) for name, convert in zip(names, converters, strict=True))])
    return batches


def _converter(field: ogr.FieldDefn, packaged: bool) -> Convert:
    kind, subtype = field.GetType(), field.GetSubType()
    if kind in _NUMBERS and subtype in (ogr.OFSTNone, ogr.OFSTInt16):
        return _numbers
    if subtype == ogr.OFSTBoolean:
        return _each(int, "b")
    if kind == ogr.OFTString and subtype == ogr.OFSTNone:
        # QGIS has its own setting for the encoding of other formats.
        return lambda column: _texts(column, "utf-8" if packaged else "ascii")
    if kind == ogr.OFTDate and packaged:
        return lambda column: _each(lambda stamp: stamp, "M")(column.astype("datetime64[us]"))
    if kind == ogr.OFTDateTime and packaged:
        return _each(_stamp, "S")
    raise _NotAlikeError


def _stamp(text: bytes) -> datetime:
    """Read without Qt, which would take a stamp with no zone through the computer's local time."""
    try:
        return datetime.fromisoformat(text.decode().replace("Z", "+00:00"))
    except ValueError:
        raise _NotAlikeError from None


def _numbers(column: np.ndarray) -> Floats:
    return np.where(_nulls(column), np.nan, np.asarray(column).astype(float))


def _texts(column: np.ndarray, encoding: str) -> np.ndarray:
    """Texts that repeat share one object. The rest, such as the numbers of a CSV file, are decoded in one piece."""
    cells = np.asarray(column)
    if cells.dtype.kind != "S" or 2 * len(set(cells[:_CELLS_JUDGED].tolist())) <= _CELLS_JUDGED:
        return _each(lambda text: text.decode(encoding), "S")(column)
    texts = b"\0".join(cells.tolist()).decode(encoding).split("\0")
    if len(texts) != len(cells):
        raise _NotAlikeError
    return np.where(_nulls(column), np.array(None), np.array(texts, object))


def _each(convert: Callable[[Any], Any], kind: str) -> Convert:
    """Make objects of a column of numpy's `kind`, converting each distinct value once."""

    def apply(column: np.ndarray) -> np.ndarray:
        if column.dtype.kind != kind:
            raise _NotAlikeError
        present, objects = ~_nulls(column), np.full(len(column), None, object)
        distinct, codes = np.unique(np.asarray(column)[present], return_inverse=True)
        objects[present] = np.array([convert(value) for value in distinct.tolist()], object)[codes]
        return objects

    return apply


def _places(column: np.ndarray) -> tuple[Floats, Floats]:
    """x and y from the well-known binary of points, with or without height and measure."""
    present, shapes = ~_nulls(column), np.asarray(column)
    if shapes.dtype == object:  # they differ in length
        if {len(shape) for shape in shapes[present]} - {21, 29, 37}:
            raise _NotAlikeError
        found = np.frombuffer(b"".join(bytes(shape)[: _POINT.itemsize] for shape in shapes[present]), _POINT)
    elif shapes.itemsize in (21, 29, 37):
        found = np.ndarray(len(shapes), _POINT, np.ascontiguousarray(shapes), strides=shapes.itemsize)[present]
    else:
        raise _NotAlikeError
    if not np.all((found["order"] == 1) & np.isin(found["kind"], (1, 1001, 2001, 3001, 0x80000001))):
        raise _NotAlikeError
    places = np.full((2, len(column)), np.nan)
    places[:, present] = found["x"], found["y"]
    places[:, np.isnan(places).any(axis=0)] = np.nan
    return places[0], places[1]


def _nulls(column: np.ndarray) -> np.ndarray:
    return np.broadcast_to(getattr(column, "mask", False), column.shape)
