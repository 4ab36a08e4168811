"""Occurrence records from a point layer, a table with coordinate columns, or a text file as it was downloaded."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from dataclasses import field as attribute
from itertools import islice

import numpy as np
from qgis.core import Qgis, QgsCoordinateReferenceSystem

from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.coordinates import find_axes
from ....algorithms.parsing.numerals import name_key
from ...layers.crs import reproject, require_crs
from ...layers.output.feature_writer import Columns, point_geometries, write_extended, write_table
from ...layers.output.styles import Style
from ...layers.vector.placed import PlacedSource
from ...layers.vector.table import Table, no_such_field, read_table
from ...layers.vector.tidy_text import text_table
from ...layers.vector.values import plain
from ...run import Run

_ROWS_JUDGED = 100
_USUAL_AXES = ("decimalLongitude", "decimalLatitude", "longitude", "latitude", "lon", "lat", "x", "y", "经度", "纬度")


def degrees() -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem("EPSG:4326")


@dataclass(frozen=True)
class Records:
    """`x` and `y` are NaN for a record with no place. `crs` is None for columns that do not say theirs."""

    table: Table
    x: Floats
    y: Floats
    crs: QgsCoordinateReferenceSystem | None
    from_columns: bool
    header: Sequence[str] = ()
    """The names of all the layer's fields, read or not."""
    roles: Mapping[str, Sequence[str]] = attribute(default_factory=dict)
    """From `read_occurrences`: the fields for each role of `exports.py`."""
    found: Floats | None = None
    """From `read_occurrences`: 1 for a presence, 0 for an absence, and NaN for a record that does not say."""

    def __len__(self) -> int:
        return len(self.table)

    def field(self, *names: str) -> str:
        """The first of `names` that was read, however it is spelt; empty if none was."""
        return _find(list(self.table.columns), *names)

    def numbers(self, *names: str) -> Floats:
        """A column that may be absent, as numbers: NaN if it is."""
        return self.table.numbers(field) if (field := self.field(*names)) else np.full(len(self), np.nan)

    def words(self, *names: str) -> np.ndarray:
        """A column that may be absent, as texts: empty where blank."""
        words, codes = self.coded(*names)
        return np.array(words, object)[codes]

    def coded(self, *names: str) -> tuple[list[str], Ints]:
        """The same, as the texts of the distinct values and each row's position among them."""
        if not (field := self.field(*names)):
            return [""], np.zeros(len(self), np.int64)
        labels, codes = self.table.coded(field)
        return [label or "" for label in labels], codes

    def role(self, role: str) -> str:
        """The best field of one of the `roles`; empty if there is none."""
        return next(iter(self.roles.get(role, ())), "")

    @property
    def species(self) -> np.ndarray:
        return self.words(self.role("SPECIES"))

    def places_in(self, run: Run, crs: QgsCoordinateReferenceSystem) -> tuple[Floats, Floats]:
        """The places in `crs`, which is also taken as that of columns called x and y."""
        if self.from_columns and not np.isfinite(self.x + self.y).any() and len(self):
            raise InputError(
                "Layer '{layer}' has no points, and no single pair of filled columns such as longitude and "
                "latitude, or x and y. Its fields are: {fields}.",
                layer=self.table.name,
                fields=", ".join(self.table.columns),
            )
        if self.crs is None:
            return self.x, self.y
        return reproject(run, self.x, self.y, require_crs(self.crs, self.table.name), crs)

    def write(
        self, run: Run, name: str, columns: Columns, rows: Ints | None = None, style: Style | None = None
    ) -> None:
        """Write the records, or `rows` of them, with `columns` added. They must have been read `whole`."""
        if not self.from_columns:
            write_extended(run, name, self.table, columns, rows=rows, style=style)
            return
        chosen, own = slice(None) if rows is None else rows, {}
        added = {"fid", *map(str.casefold, columns)}
        for field, values in self.table.columns.items():
            kept = field
            while kept.casefold() in added or (kept != field and self.field(kept)):
                kept = "old_" + kept
            if kept != field and run.given(name):
                run.log(tr("The input's field '{old}' is kept as '{new}'.", old=field, new=kept))
            own[kept] = values[chosen]
        points = point_geometries(self.x[chosen], self.y[chosen]) if np.isfinite(self.x).any() else None
        write_table(run, name, own | dict(columns), geometries=points, crs=self.crs, style=style)


def read_records(
    run: Run,
    parameter: str,
    numbers: Sequence[str] = (),
    texts: Sequence[str] = (),
    *,
    optional: Sequence[str] = (),
    whole: bool = False,
    places: bool = True,
    also: Callable[[set[str]], bool] | None = None,
) -> Records:
    """Read the fields `numbers` and `texts`, any of `optional` that exist, and if `whole` enough to write them back.

    `also` is shown the labels in the first rows of each other field, and says whether to read that too.
    """
    text = text_table(run, parameter, [*numbers, *texts, *optional, *_USUAL_AXES])
    if text:
        text.explain(run)
        name, known, from_columns = text.path.stem, text.layout.header, True
    else:
        source = run.source(parameter)
        name, known = source.sourceName(), source.fields().names()
        from_columns = source.wkbType() == Qgis.WkbType.NoGeometry or isinstance(source, PlacedSource)
    pairs = find_axes(known) if from_columns else []
    axes = pairs[0] if len(pairs) == 1 else ()
    for field in (*numbers, *texts):
        if not _find(known, field):
            raise no_such_field(run, parameter, name, [field], known)
    if also:
        rows = islice(text.rows(), 1, None) if text else (map(plain, row.attributes()) for row in source.getFeatures())
        first = [dict(zip(known, row, strict=False)) for row in islice(rows, _ROWS_JUDGED)]
        labels = {field: {str(row[field]) for row in first if row.get(field) is not None} for field in known}
        optional = [*optional, *(field for field in known if field and also(labels[field]))]
    numeric = [_find(known, field) for field in (*numbers, *(field for axis in axes for field in axis.fields))]
    wanted = [*numeric, *(_find(known, field) for field in (*texts, *optional))]
    wanted = list(dict.fromkeys(known if from_columns and (whole or not axes) else filter(None, wanted)))
    if text:
        ids, columns = text.read(wanted, numeric, run.runner)
        table = Table(name, None, ids, np.full(len(ids), np.nan), np.full(len(ids), np.nan), columns)
    else:
        table = read_table(run, parameter, wanted, points=places)
    if not axes:
        return Records(table, table.x, table.y, None if from_columns else table.crs, from_columns, known)
    x, y = map(table.coordinates, axes)
    # The jar's files often hold metres under the titles longitude and latitude.
    in_degrees = axes[0].sides and np.count_nonzero(np.abs(x) > 360) <= np.count_nonzero(np.abs(x) <= 360)
    return Records(table, x, y, degrees() if in_degrees else None, from_columns, known)


def _find(known: Sequence[str], *names: str) -> str:
    exact = (name for name in names if name in known)
    return next(exact, "") or next(
        (field for name in names for field in known if name_key(field) == name_key(name)), ""
    )
