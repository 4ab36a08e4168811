"""Reading the features of a layer into columns, and a column as numbers, times or labels."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date, time
from itertools import chain, islice
from typing import Any

import numpy as np
import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingFeatureSource,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QVariant

from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.messages import InputError, RowError, tr
from ....algorithms.parsing.coordinates import Axis, parse_angle
from ....algorithms.parsing.dates import as_local_days, is_range, parse_dates, to_days
from ....algorithms.parsing.numerals import UnreadableError, parse_numbers
from ...run import Run
from ..crs import read_shapes
from .columnar import read_columns
from .encoding import Encoding
from .placed import PlacedSource
from .plain_file import PlainFile, plain_file, vector_layer
from .stamps import as_written
from .tidy_text import header_advice
from .values import plain

_UNCHECKED = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
_BATCH = 5000
_FEW_FIELDS = 4
_PLAIN_DIGITS = re.compile(r"[-+.0-9eE]*")


class _NotPointError(InputError):
    """A feature whose place was asked for is no single point."""


@dataclass(frozen=True)
class Times:
    """Days since 1970 when `dated`, otherwise the field's own numbers. NaN where blank."""

    values: Floats
    dated: bool
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    """Every feature of a layer, in order. `x` and `y` are NaN for a feature with no place."""

    name: str
    source: QgsProcessingFeatureSource
    ids: Ints
    x: Floats
    y: Floats
    columns: dict[str, np.ndarray]
    """A numeric field is floats with NaN for NULL; any other is objects with None."""
    file: PlainFile | None = None
    """The file that has just these rows, in this order, if they were read from one by column."""
    shapes: np.ndarray | None = None
    """Each feature's shapely geometry, if not all are points. `x` and `y` are then the centroids."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def crs(self) -> QgsCoordinateReferenceSystem:
        return self.source.sourceCrs()

    def features(self) -> Iterator[QgsFeature]:
        """The whole feature behind each row."""
        return chain.from_iterable(self.batches(100))

    def batches(self, size: int) -> Iterator[list[QgsFeature]]:
        """The same, in lists of `size`. The last is shorter, and may be empty."""
        features = iter(self.source.getFeatures(QgsFeatureRequest(), _UNCHECKED))
        for start in range(0, len(self) + 1, size):
            batch = list(islice(features, size))
            if list(map(QgsFeature.id, batch)) != self.ids[start : start + size].tolist():
                raise InputError("Layer '{layer}' changed while it was being read. Run again.", layer=self.name)
            yield batch

    def refuse(self, rows: Bools, problem: str) -> None:
        """Raise an error that names the layer, the count and the first id, if any of `rows` is set."""
        if rows.any():
            raise InputError(
                "Layer '{layer}', {count} feature(s) (first id: {id}): {problem}",
                layer=self.name,
                count=np.count_nonzero(rows),
                id=self.ids[rows.argmax()],
                problem=problem,
            )

    @contextmanager
    def naming_rows(self, rows: Ints) -> Iterator[None]:
        """Turns a `RowError` about arrays that were taken from `rows` into one that names the feature."""
        try:
            yield
        except RowError as error:
            refused = np.zeros(len(self), bool)
            refused[rows[error.rows]] = True
            self.refuse(refused, error.problem)
            raise

    def bounded_numbers(self, field: str) -> tuple[Floats, Ints]:
        """The field as numbers (NaN where blank), and -1 or 1 where its text is such as `<0.5` or `>2400`."""
        column = self.columns[field]
        if column.dtype.kind == "f":
            numbers, sides = column.copy(), np.zeros(len(self), np.int64)
        elif (digits := _plain_numbers(column)) is not None:
            numbers, sides = digits, np.zeros(len(self), np.int64)
        else:
            texts, codes = self.coded(field)
            with self.reading(field):
                parsed = parse_numbers(text for text in texts if text is not None)
            pairs = np.array([parsed.get(text or "", (np.nan, 0)) for text in texts], float).reshape(-1, 2)
            numbers, sides = pairs[codes, 0], pairs[codes, 1].astype(np.int64)
        return numbers, sides

    def numbers(self, field: str) -> Floats:
        """The field as finite numbers, NaN where blank. Text is read as people write numbers."""
        numbers, sides = self.bounded_numbers(field)
        self.refuse(sides != 0, tr("'{field}' holds a limit such as <0.5 where a number is needed.", field=field))
        self.refuse(np.isinf(numbers), tr("'{field}' is infinite. Correct it, or leave it blank.", field=field))
        return numbers

    def coordinates(self, axis: Axis) -> Floats:
        """The columns of `axis` as numbers, NaN where blank. An angle may be written in degrees and minutes."""
        field, *finer = axis.fields
        if finer:
            cells = zip(*map(self.labels, axis.fields), strict=True)
            joined = np.array([" ".join(filter(None, parts)) for parts in cells], object)
            return replace(self, columns={field: joined}).coordinates(replace(axis, fields=(field,)))
        try:
            values = self.numbers(field)
        except InputError:
            if not axis.sides:
                raise
            texts, codes = _distinct(self.labels(field))
            with self.reading(field):
                values = np.array([parse_angle(text or "", axis.sides) for text in texts])[codes]
        return -np.abs(values) if axis.negative else values

    def labels(self, field: str) -> list[str | None]:
        """The field as text without padding, None where blank. 3.0 and 3 are both "3"."""
        labels, codes = self.coded(field)
        return list(np.array(labels, object)[codes].tolist())

    def coded(self, field: str) -> tuple[list[str | None], Ints]:
        """The `labels` of the field's distinct values, and each row's position among them."""
        column = self.columns[field]
        values, codes = _distinct(column.tolist()) if column.dtype == object else np.unique(column, return_inverse=True)
        return [_label(value) for value in values], codes

    def times(self, field: str, stated_format: str = "", *, local_days: bool = True) -> Times:
        """The field as time: dates, dates held as text, or plain numbers. `stated_format` is for `strptime`.

        With `local_days`, stamps that are all at midnight are the days as written, whatever their offsets from UTC.
        """
        values, codes = _distinct(self.columns[field].tolist() if self.columns[field].dtype == object else [])
        if any(isinstance(value, date) for value in values):
            if local_days and all(value is None or value.time() == time() for value in values):
                values = [value and value.replace(tzinfo=None) for value in values]
            days = [np.nan if value is None else to_days(value) for value in values]
            return Times(np.array(days)[codes], dated=True)
        digits = not stated_format and self._holds_dates_as_digits(field)
        if digits and self.columns[field].dtype == object:  # they may be written as 20050131.0 or 2.0050131E+07
            return replace(self, columns={field: self.numbers(field)}).times(field, local_days=local_days)
        if not stated_format and not digits:
            with suppress(InputError):
                return Times(self.numbers(field), dated=False)
        texts, codes = self.coded(field)
        present = [text for text in texts if text is not None]
        with self.reading(field):
            parsed = parse_dates(present, stated_format)
        parsed = as_local_days(parsed) if local_days else parsed
        ranges = np.count_nonzero(np.array([text is not None and is_range(text) for text in texts], bool)[codes])
        notes = (tr("{count} date range(s) in '{field}' count as their middle.", count=ranges, field=field),)
        days = [np.nan if text is None else parsed.get(text, np.nan) for text in texts]
        return Times(np.array(days)[codes], dated=True, notes=notes if ranges else ())

    def _holds_dates_as_digits(self, field: str) -> bool:
        """Whether every value reads as a date such as 200501, 20050131 or 2005013123, which as a number would jump."""
        with suppress(InputError):
            values = np.unique(self.numbers(field))
            values = values[~np.isnan(values)]
            units = (1e4, 1e6, 1e8, 1e10, 1e12)
            years = len(values) and any(values[0] > 18 * unit and values[-1] < 22 * unit for unit in units)
            if years and not np.any(values % 1):
                # The first few settle it for a long column of Unix times.
                return all(parse_dates(f"{value:.0f}" for value in some) for some in (values[:20], values))
        return False

    @contextmanager
    def reading(self, field: str) -> Iterator[None]:
        """Makes an error about one text name the features that hold it."""
        try:
            yield
        except UnreadableError as error:
            rows = np.array([label == error.text for label in self.labels(field)])
            self.refuse(rows, tr("in field '{field}', {problem}", field=field, problem=error))
            raise


def read_table(
    run: Run, parameter: str, fields: Iterable[str] = (), *, points: bool = False, shapes: bool = False
) -> Table:
    """Read `fields` (blank names are passed over) of the feature source `parameter`, and its points if asked.

    With `shapes`, the features need not all be points.
    """
    source, fields = run.source(parameter), list(fields)
    if not isinstance(source, PlacedSource):
        try:
            return _read_source(run, parameter, source, fields, points)
        except _NotPointError:
            if not shapes:
                raise
        table = _read_source(run, parameter, source, fields, points=False)
        found = read_shapes(run, parameter, source.sourceCrs())
        x, y = shapely.bounds(shapely.centroid(found)).T[:2]
        return replace(table, x=x, y=y, shapes=found)
    places = [field for axis in source.axes for field in axis.fields] if points else []
    table = _read_source(run, parameter, source.table, [*fields, *places], points=False)
    x, y = map(table.coordinates, source.axes) if points else (table.x, table.y)
    return replace(table, source=source, x=x, y=y, file=None)


def _read_source(
    run: Run, parameter: str, source: QgsProcessingFeatureSource, fields: Iterable[str], points: bool
) -> Table:
    name = source.sourceName()
    names = [field for field in dict.fromkeys(fields) if field]
    positions = [source.fields().lookupField(field) for field in names]
    _require_decoded(run, parameter, [source.fields().names()])
    if missing := [field for field, position in zip(names, positions, strict=True) if position < 0]:
        raise no_such_field(run, parameter, name, missing, source.fields().names())
    points = points and source.wkbType() != Qgis.WkbType.NoGeometry
    file, spelt = plain_file(run, parameter), [source.fields().at(position).name() for position in positions]
    read = read_columns(file, spelt, points, run.runner) if file else None
    if read is None:
        file, request = None, QgsFeatureRequest().setSubsetOfAttributes(positions)
        if not points:
            request.setFlags(request.flags() | Qgis.FeatureRequestFlag.NoGeometry)
        read = _read_features(run, source, request, positions, points)
    if np.any(np.diff(read[0]) < 0):  # asked for a few fields, a database may answer in the order of their index
        file, read = None, _read_features(run, source, QgsFeatureRequest(), positions, points)
    ids, x, y, *columns = read
    if file is None:
        _require_decoded(run, parameter, (column for column in columns if column.dtype == object))
    for place, position in enumerate(positions):
        if file is None and source.fields().at(position).isDateOrTime():
            layer = vector_layer(run, run.parameters.get(parameter))
            columns[place] = as_written(layer, spelt[place], ids, columns[place])
    return Table(name, source, ids, x, y, dict(zip(names, columns, strict=True)), file)


def _require_decoded(run: Run, parameter: str, columns: Iterable[Iterable[Any]]) -> None:
    """In a shapefile, QGIS puts a replacement character for what is not in the layer's encoding."""
    layer = vector_layer(run, run.parameters.get(parameter))
    if layer is not None and layer.storageType() == "ESRI Shapefile":
        for column in columns:
            if any("\ufffd" in text for text in set(column) if isinstance(text, str)):
                raise Encoding.of_layer(layer).mismatch(layer.name())


def _read_features(
    run: Run, source: QgsProcessingFeatureSource, request: QgsFeatureRequest, positions: list[int], points: bool
) -> list[np.ndarray]:
    numeric = [source.fields().at(position).isNumeric() for position in positions]
    features, points_of = iter(source.getFeatures(request, _UNCHECKED)), source.sourceName() if points else None
    batches = [_read_batch(features, positions, numeric, points_of)]
    while len(batches[-1][0]):
        run.runner.check()
        batches.append(_read_batch(features, positions, numeric, points_of))
    return [np.concatenate(parts) for parts in zip(*batches, strict=True)]


def _read_batch(
    features: Iterator[QgsFeature], positions: list[int], numeric: list[bool], points_of: str | None
) -> list[np.ndarray]:
    """The next ids, x, y and columns, as arrays: Python's own numbers would take ten times the memory."""
    ids: list[int] = []
    cells: list[Any] = []  # flat, since a list for each row keeps the garbage collector busy
    places: list[float] = []
    whole = len(positions) > _FEW_FIELDS  # one call for all values costs as much as one for each of a few
    for feature in islice(features, _BATCH):
        ids.append(feature.id())
        cells.extend(map(feature.attributes().__getitem__ if whole else feature.attribute, positions))
        if points_of is not None:
            places.extend(_place(feature, points_of))
    x, y = np.full((2, len(ids)), np.nan) if points_of is None else np.array(places).reshape(-1, 2).T
    columns = [_column(cells[index :: len(positions)], kind) for index, kind in enumerate(numeric)]
    return [np.array(ids, np.int64), x, y, *columns]


def no_such_field(run: Run, parameter: str, layer: str, missing: list[str], known: Sequence[str]) -> InputError:
    message = tr(
        "Layer '{layer}' has no field '{field}'. Its fields are: {fields}.",
        layer=layer,
        field="', '".join(missing),
        fields=", ".join(known),
    )
    return InputError(message + header_advice(run, parameter, missing))


def _place(feature: QgsFeature, layer: str) -> tuple[float, float]:
    geometry = feature.geometry()
    if geometry.isEmpty():
        return np.nan, np.nan
    try:
        point = geometry.asPoint()
    except TypeError:
        problem = tr(
            "Feature {id} of layer '{layer}' is a {kind}, not a single point. Run Centroids or Multipart to "
            "Singleparts first.",
            id=feature.id(),
            layer=layer,
            kind=QgsWkbTypes.displayString(geometry.wkbType()),
        )
        raise _NotPointError("{problem}", problem=problem) from None
    return point.x(), point.y()


def _column(values: list[Any], numeric: bool) -> np.ndarray:
    if numeric:
        with suppress(TypeError):  # Qt 5's NULL
            return np.array(values, float)
        return np.array([None if isinstance(value, QVariant) else value for value in values], float)
    column = np.empty(len(values), object)
    column[:] = [value if isinstance(value, str) else plain(value) for value in values]
    return column


def _plain_numbers(column: np.ndarray) -> Floats | None:
    """Text that is all blanks and numbers such as -1.5e3, as most of a CSV file is, read at once."""
    with suppress(TypeError, ValueError):
        filled = np.not_equal(column, np.array(None)) & (column != "")
        texts, numbers = column[filled].tolist(), np.full(len(column), np.nan)
        if _PLAIN_DIGITS.fullmatch("".join(texts)):
            numbers[filled] = np.fromiter(map(float, texts), float, len(texts))
            return numbers
    return None


def _label(value: Any) -> str | None:
    if value is None or value != value:
        return None
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return unicodedata.normalize("NFC", str(value)).replace("\xa0", " ").strip() or None


def _distinct(values: Sequence[Any]) -> tuple[list[Any], Ints]:
    """The distinct values in order of appearance, and each row's position among them."""
    positions = {value: position for position, value in enumerate(dict.fromkeys(values))}
    return list(positions), np.fromiter(map(positions.__getitem__, values), np.intp, len(values))
