"""Writing a vector or table result."""

from __future__ import annotations

import sqlite3
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress, islice, repeat
from operator import is_not
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsMultiPoint,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, Qt

from ....algorithms.core.arrays import Floats, Ints, finite_or_none
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.numerals import looks_like_formula
from ....algorithms.runner import slices
from ...run import Run
from ..crs import wkt
from ..vector.table import Table
from . import bulk_copy
from .destinations import Destination
from .loading import style_on_load
from .styles import Style

Columns = Mapping[str, np.ndarray | Sequence[Any]]
"""Values by field name. The array's type decides the field's; NaN, NaT, None and masked values become NULL."""

_BATCH = 300  # features at a time; thousands are slower
_SPREADSHEET_TEXT = (".csv", ".tsv")


def geometries_of(shapes: np.ndarray) -> list[QgsGeometry]:
    """Those of an array of shapely shapes."""
    geometries = [QgsGeometry() for _ in shapes]
    for geometry, wkb in zip(geometries, shapely.to_wkb(shapes), strict=True):
        geometry.fromWkb(wkb)
    return geometries


def write_table(
    run: Run,
    name: str,
    columns: Columns,
    *,
    geometries: Iterable[QgsGeometry | None] | None = None,
    kind: Qgis.WkbType = Qgis.WkbType.Point,
    crs: QgsCoordinateReferenceSystem | None = None,
    style: Style | None = None,
) -> None:
    """Write new rows to the output `name`, if it was asked for. Without `geometries` it is a plain table."""
    if not run.given(name):
        return
    arrays = {key: np.asanyarray(column) for key, column in columns.items()}
    fields, count = _fields(arrays), max(map(len, arrays.values()), default=0)
    parts = slices(count, _BATCH)  # a batch at a time, since Python's numbers take much memory
    values = chain.from_iterable(_rows(array[part] for array in arrays.values()) for part in parts)
    if geometries is None:
        kind, geometries = Qgis.WkbType.NoGeometry, [None] * count

    def features() -> Iterator[QgsFeature]:
        for geometry, row in zip(geometries, values, strict=True):
            feature = QgsFeature()
            feature.setAttributes(list(row))
            if geometry is not None:
                feature.setGeometry(geometry)
            yield feature

    _write(run, name, fields, kind, crs or QgsCoordinateReferenceSystem(), features(), style)


def write_stations(run: Run, table: Table, rows: Sequence[Ints], columns: Columns, style: Style) -> None:
    """Write OUTPUT_STATIONS. Each station takes the first geometry, if there is any, among its `rows` of `table`."""
    if not run.given("OUTPUT_STATIONS"):
        return
    kind = table.source.wkbType()
    geometries = None if kind == Qgis.WkbType.NoGeometry else _first_geometries(run, table, rows)
    write_table(run, "OUTPUT_STATIONS", columns, geometries=geometries, kind=kind, crs=table.crs, style=style)


def _first_geometries(run: Run, table: Table, groups: Sequence[Ints]) -> list[QgsGeometry | None]:
    owners = np.full(len(table), -1, np.int64)
    for number, rows in enumerate(groups):
        owners[rows] = number
    found: dict[int, QgsGeometry] = {}
    for owner, feature in zip(owners.tolist(), table.features(), strict=True):
        run.runner.check()
        if owner >= 0 and owner not in found and feature.hasGeometry():
            found[owner] = feature.geometry()
            if len(found) == len(groups):
                break
    return [found.get(number) for number in range(len(groups))]


def write_extended(
    run: Run,
    name: str,
    table: Table,
    columns: Columns,
    *,
    rows: Ints | None = None,
    order: Ints | None = None,
    style: Style | None = None,
) -> None:
    """Write the features of `table` with `columns` added, if the output was asked for.

    `rows` gives, in rising order, the row of `table` behind each value; a row may be left out or repeated. `order`
    lists the values' positions in the order in which to write them, and suits only a few.
    """
    if not run.given(name):
        return
    arrays = {key: np.asanyarray(column) for key, column in columns.items()}
    added = _fields(arrays)
    fields = table.source.fields()
    taken = {field.name().casefold() for field in [*fields, *added]}
    own = [QgsField(field) for field in fields]
    repeats = np.ones(len(table), np.int64) if rows is None else np.bincount(rows, minlength=len(table))
    whole = order is None and bool(np.all(repeats == 1))
    place, reserved = run.destinations.of_features(name), {key.casefold() for key in columns}
    packaged = place is not None and place.path.suffix.lower() == ".gpkg"
    if packaged and "fid" in taken and (order is not None or np.any(repeats > 1) or not _fid_can_be_key(run, table)):
        reserved.add("fid")
    for field in own:
        if field.name().casefold() in reserved:
            earlier = field.name()
            while field.name().casefold() in taken:
                field.setName("old_" + field.name())
            run.log(tr("The input's field '{old}' is kept as '{new}'.", old=earlier, new=field.name()))
    if whole and [field.name() for field in own] == fields.names() and _copied_in_bulk(run, name, table, arrays, style):
        return

    def extended() -> Iterator[list[QgsFeature]]:
        # The feature's own values stay inside QGIS: converting them there and back costs more than all the rest.
        done = 0
        for number, batch in enumerate(table.batches(_BATCH)):
            run.runner.check()
            _each(QgsFeature.resizeAttributes, batch, repeat(len(own) + len(added)))
            counts = repeats[number * _BATCH :][: len(batch)].tolist()
            copies = iter(batch) if whole else map(QgsFeature, chain.from_iterable(map(repeat, batch, counts)))
            while features := list(islice(copies, _BATCH)):
                for place, array in enumerate(arrays.values(), len(own)):
                    values = _plain(array[done : done + len(features)])[1]
                    known = list(map(is_not, values, repeat(None)))
                    _each(QgsFeature.setAttribute, compress(features, known), repeat(place), compress(values, known))
                done += len(features)
                yield features

    features: Iterator[QgsFeature] = chain.from_iterable(extended())
    if order is not None:
        features = map(list(features).__getitem__, order.tolist())
    _write(run, name, own + added, table.source.wkbType(), table.crs, features, style, keep_fid=packaged)


def _fid_can_be_key(run: Run, table: Table) -> bool:
    """A GeoPackage takes a field called fid for its key, and orders its rows by it. It must hold rising integers."""
    fields = table.source.fields()
    position = fields.lookupField("fid")
    if position < 0 or fields.at(position).type() not in (QMetaType.Type.Int, QMetaType.Type.LongLong):
        return False
    if table.file and table.file.layer.primaryKeyAttributes() == [position]:
        return bool(np.all(table.ids >= 0))
    request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry).setSubsetOfAttributes([position])
    last = -1
    for feature in table.source.getFeatures(request):
        run.runner.check()
        if not isinstance(key := feature.attribute(position), int) or key <= last:
            return False
        last = key
    return True


def _each(method: Callable[..., Any], *arguments: Iterable[Any]) -> None:
    """Call a method for each set of arguments, without the cost of a loop in Python."""
    deque(map(method, *arguments), maxlen=0)


def _copied_in_bulk(run: Run, name: str, table: Table, arrays: Mapping[str, np.ndarray], style: Style | None) -> bool:
    """Take the quick way if it is open: only numbers are added, from one large GeoPackage to another."""
    place, file = run.destinations.of_features(name), table.file
    if file is None or place is None or len(table) < bulk_copy.FEWEST_ROWS:
        return False
    suffixes = {file.path.suffix.lower(), place.path.suffix.lower()}
    if suffixes != {".gpkg"} or {array.dtype.kind for array in arrays.values()} != {"f"}:
        return False
    if table.source.fields().lookupField("fid") not in (-1, *file.layer.primaryKeyAttributes()):
        return False
    try:
        bulk_copy.copy_with_numbers(file, table.ids, wkt(table.crs), _staged(run, name, place), arrays, run.runner)
    except (RuntimeError, sqlite3.Error) as error:
        raise _unwritten(name, str(error)) from error
    style_on_load(run.context, run.results[name], style)
    return True


def point_geometries(x: Floats, y: Floats) -> Iterator[QgsGeometry | None]:
    """A point for each place, and None for NaN. Parting one multipoint is four times as fast as making each."""
    for part in slices(len(x), _BATCH):
        known = ~(np.isnan(x[part]) | np.isnan(y[part]))
        together = QgsMultiPoint(x[part][known].astype(float).tolist(), y[part][known].astype(float).tolist())
        points = iter(QgsGeometry(together).asGeometryCollection())
        yield from points if known.all() else (next(points) if found else None for found in known.tolist())


def _fields(arrays: Mapping[str, np.ndarray]) -> list[QgsField]:
    return [QgsField(name, _plain(array[:0])[0]) for name, array in arrays.items()]


def _rows(arrays: Iterable[np.ndarray]) -> list[tuple[Any, ...]]:
    return list(zip(*(_plain(array)[1] for array in arrays), strict=True))


def _plain(array: np.ndarray) -> tuple[QMetaType.Type, list[Any]]:
    """The field's type, and plain Python values: QGIS drops a feature that holds a numpy number."""
    if array.dtype.kind == "f":
        return QMetaType.Type.Double, finite_or_none(array)
    if array.dtype.kind in "iu":
        return QMetaType.Type.LongLong, array.tolist()
    if array.dtype.kind == "b":
        return QMetaType.Type.Bool, array.tolist()
    if array.dtype == np.dtype("datetime64[D]"):
        return QMetaType.Type.QDate, [day and QDate(day) for day in array.tolist()]
    if array.dtype.kind == "M":
        stamps = np.datetime_as_string(array, "ms", "UTC").tolist()
        values = [None if s == "NaT" else QDateTime.fromString(s, Qt.DateFormat.ISODateWithMs) for s in stamps]
        return QMetaType.Type.QDateTime, values
    return QMetaType.Type.QString, [None if text is None else str(text) for text in array.tolist()]


def _write(
    run: Run,
    name: str,
    field_list: list[QgsField],
    kind: Qgis.WkbType,
    crs: QgsCoordinateReferenceSystem,
    features: Iterator[QgsFeature],
    style: Style | None,
    keep_fid: bool = False,
) -> None:
    place = run.destinations.of_features(name)
    fields = QgsFields()
    for field in field_list:
        fields.append(field)
    if place is not None and place.path.suffix.lower() in _SPREADSHEET_TEXT:
        fields, features = _without_formulas(run, fields, features)
    elif getattr(run.parameters[name], "useRemapping", bool)():
        features = _with_fields(fields, features)
    path = _staged(run, name, place) if place else None
    parameters = {name: str(path)} if path else run.parameters
    flags = QgsFeatureSink.SinkFlags() if keep_fid else QgsFeatureSink.SinkFlag.RegeneratePrimaryKey
    sink, destination = run.algorithm.parameterAsSink(parameters, name, run.context, fields, kind, crs, flags)
    if sink is None:
        raise InputError(run.algorithm.invalidSinkError(run.parameters, name))
    style_on_load(run.context, run.results.setdefault(name, destination), style)
    failures: list[str] = []
    try:
        while batch := list(islice(features, _BATCH)):
            run.runner.check()
            if not sink.addFeatures(batch, QgsFeatureSink.Flag.FastInsert):
                raise _unwritten(name, sink.lastError())
        sink.finalize() if hasattr(sink, "finalize") else sink.flushBuffer()  # QGIS 3.40 has only the second
    finally:
        # Much is written only on closing, and QGIS does not pass on what GDAL says then.
        gdal.PushErrorHandler(lambda level, _, text: failures.append(text) if level >= gdal.CE_Failure else None)
        del sink
        gdal.PopErrorHandler()
    if failures:
        raise _unwritten(name, failures[0])


def _unwritten(name: str, cause: str) -> InputError:
    return InputError("{output} could not be written ({cause}). Check the free space.", output=name, cause=cause[:300])


def _staged(run: Run, name: str, place: Destination) -> Path:
    """Where to write for now. The result and the layer to load name the final place."""
    result = run.results[name] = f"{place.path}|layername={place.table}" if place.table else str(place.path)
    asked = run.parameters[name]
    if isinstance(asked, QgsProcessingOutputLayerDefinition) and asked.destinationProject:
        title = asked.destinationName or run.algorithm.parameterDefinition(name).description()
        details = QgsProcessingContext.LayerDetails(
            title, asked.destinationProject, name, QgsProcessingUtils.LayerHint.Vector
        )
        run.context.addLayerToLoadOnCompletion(result, details)
    if not place.table:
        return run.staging.path_for(place.path)
    run.log(tr("{output} is the layer '{table}' of '{file}'.", output=name, table=place.table, file=place.path.name))
    return run.staging.path_for_layer(place.path, place.table)


def _with_fields(fields: QgsFields, features: Iterator[QgsFeature]) -> Iterator[QgsFeature]:
    """Appending to a layer finds values by the names of their fields."""
    for feature in features:
        feature.setFields(fields, False)
        yield feature


def _without_formulas(
    run: Run, fields: QgsFields, features: Iterator[QgsFeature]
) -> tuple[QgsFields, Iterator[QgsFeature]]:
    """Put an apostrophe before each name and text that a spreadsheet would run as a formula."""
    headed = QgsFields(fields)
    risky = [place for place, name in enumerate(fields.names()) if looks_like_formula(name)]
    for place in risky:
        headed.rename(place, "'" + fields.at(place).name())
    texts = [place for place, field in enumerate(fields) if not (field.isNumeric() or field.isDateOrTime())]

    def guarded() -> Iterator[QgsFeature]:
        count = len(risky)
        for feature in features:
            for place in texts:
                if isinstance(value := feature.attribute(place), str) and looks_like_formula(value):
                    feature.setAttribute(place, "'" + value)
                    count += 1
            yield feature
        if count:
            run.log(
                tr("{count} text value(s) got a leading apostrophe, so spreadsheets keep them as text.", count=count)
            )

    return headed, guarded()
