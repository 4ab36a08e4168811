"""Writing a vector or table result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsPoint,
    QgsProcessingOutputLayerDefinition,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, Qt

from ...algorithms.arrays import Floats, Ints
from ...algorithms.messages import InputError, tr
from .styles import Style, style_on_load

if TYPE_CHECKING:
    from ..run import Run
    from .table import Table

Columns = Mapping[str, np.ndarray | Sequence[Any]]
"""Values by field name. The array's type decides the field's; NaN, NaT, None and masked values become NULL."""

Row = tuple[QgsGeometry | None, list[Any]]

_BATCH = 2000
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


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
    fields, values = _convert(columns)
    if geometries is None:
        kind, geometries = Qgis.WkbType.NoGeometry, [None] * len(values)
    rows = ((geometry, list(row)) for geometry, row in zip(geometries, values, strict=True))
    _write(run, name, fields, kind, crs or QgsCoordinateReferenceSystem(), rows, style)


def write_extended(
    run: Run, name: str, table: Table, columns: Columns, *, rows: Ints | None = None, style: Style | None = None
) -> None:
    """Write the features of `table` with `columns` added, if the output was asked for.

    `rows` gives, in rising order, the row of `table` behind each value; a row may be left out or repeated.
    """
    if not run.given(name):
        return
    added, values = _convert(columns)
    fields = table.source.fields()
    taken = {field.name().casefold() for field in [*fields, *added]}
    own = [QgsField(field) for field in fields]
    for field in own:
        if field.name().casefold() in {key.casefold() for key in columns}:
            earlier = field.name()
            while field.name().casefold() in taken:
                field.setName("old_" + field.name())
            run.log(tr("The input's field '{old}' is kept as '{new}'.", old=earlier, new=field.name()))
    repeats = np.ones(len(table), int) if rows is None else np.bincount(rows, minlength=len(table))

    def extended() -> Iterator[Row]:
        extras = iter(values) if columns else repeat(())
        for feature, count in zip(table.features(), repeats.tolist(), strict=True):
            for _ in range(count):
                yield feature.geometry(), [*feature.attributes(), *next(extras)]

    _write(run, name, own + added, table.source.wkbType(), table.crs, extended(), style)


def point_geometries(x: Floats, y: Floats) -> Iterator[QgsGeometry | None]:
    for east, north in zip(x.tolist(), y.tolist(), strict=True):
        yield QgsGeometry(QgsPoint(east, north)) if east == east and north == north else None


def _convert(columns: Columns) -> tuple[list[QgsField], list[tuple[Any, ...]]]:
    """Fields, and rows of plain Python values: QGIS drops a feature that holds a numpy number."""
    fields, lists = [], []
    for name, column in columns.items():
        array = np.asanyarray(column)
        if array.dtype.kind == "f":
            kind, values = QMetaType.Type.Double, np.ma.masked_invalid(array).tolist()
        elif array.dtype.kind in "iu":
            kind, values = QMetaType.Type.LongLong, array.tolist()
        elif array.dtype.kind == "b":
            kind, values = QMetaType.Type.Bool, array.tolist()
        elif array.dtype == np.dtype("datetime64[D]"):
            kind, values = QMetaType.Type.QDate, [day and QDate(day) for day in array.tolist()]
        elif array.dtype.kind == "M":
            stamps = np.datetime_as_string(array, "ms", "UTC").tolist()
            kind = QMetaType.Type.QDateTime
            values = [None if s == "NaT" else QDateTime.fromString(s, Qt.DateFormat.ISODateWithMs) for s in stamps]
        else:
            kind, values = QMetaType.Type.QString, [None if text is None else str(text) for text in array.tolist()]
        fields.append(QgsField(name, kind))
        lists.append(values)
    return fields, list(zip(*lists, strict=True))


def _write(
    run: Run,
    name: str,
    field_list: list[QgsField],
    kind: Qgis.WkbType,
    crs: QgsCoordinateReferenceSystem,
    rows: Iterable[Row],
    style: Style | None,
) -> None:
    fields = QgsFields()
    for field in field_list:
        fields.append(field)
    parameters = run.parameters
    staged = _is_whole_file(run, name)
    if staged:
        parameters = {name: str(run.layer_output(name, style))}
    flags = QgsFeatureSink.SinkFlag.RegeneratePrimaryKey
    sink, destination = run.algorithm.parameterAsSink(parameters, name, run.context, fields, kind, crs, flags)
    if sink is None:
        raise InputError(run.algorithm.invalidSinkError(run.parameters, name))
    if not staged:
        run.results[name] = destination
        style_on_load(run.context, destination, style)
    if destination.lower().endswith((".csv", ".tsv")):
        rows = _without_formulas(run, rows)
    try:
        batch = []
        for geometry, attributes in rows:
            feature = QgsFeature(fields)
            feature.setAttributes(attributes)
            if geometry is not None:
                feature.setGeometry(geometry)
            batch.append(feature)
            if len(batch) == _BATCH:
                run.runner.check()
                _add(sink, batch, name)
                batch = []
        _add(sink, batch, name)
        sink.finalize() if hasattr(sink, "finalize") else sink.flushBuffer()  # QGIS 3.40 has only the second
    finally:
        del sink  # closes the file


def _add(sink: QgsFeatureSink, batch: list[QgsFeature], name: str) -> None:
    if not sink.addFeatures(batch, QgsFeatureSink.Flag.FastInsert):
        raise InputError(tr("{output} could not be written: {cause}", output=name, cause=sink.lastError()))


def _is_whole_file(run: Run, name: str) -> bool:
    """Whether the destination is a file of its own, not a memory layer, a database table or a layer to append to."""
    value = run.parameters[name]
    if isinstance(value, QgsProcessingOutputLayerDefinition):
        if value.useRemapping():
            return False
        value = value.sink.valueAsString(run.context.expressionContext())[0]
    scheme, colon, _ = str(value).partition(":")
    has_provider = bool(colon) and len(scheme) > 1 and scheme.isalnum()
    return isinstance(value, str) and not has_provider and "." in value[-10:] and "|" not in value


def _without_formulas(run: Run, rows: Iterable[Row]) -> Iterator[Row]:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    count = 0
    for geometry, attributes in rows:
        for index, value in enumerate(attributes):
            if isinstance(value, str) and value.startswith(_FORMULA_STARTS) and value.strip("+-.,0123456789eE "):
                attributes[index] = "'" + value
                count += 1
        yield geometry, attributes
    if count:
        run.log(tr("{count} text value(s) got a leading apostrophe, so spreadsheets keep them as text.", count=count))
