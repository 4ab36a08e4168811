"""A large GeoPackage layer with number fields added, copied in bulk: several times as fast as feature by feature."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from osgeo import gdal, ogr

from ....algorithms.core.arrays import Floats
from ....algorithms.runner import Runner, slices
from ..vector.plain_file import PlainFile

FEWEST_ROWS = 50_000

_BATCH = 100_000
# The spatial index's triggers name these. They run only when a geometry or an id changes, and here none does.
_SPATIAL_FUNCTIONS = ("ST_IsEmpty", "ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY")
_EXTENSION = "'gpkg_rtree_index', 'http://www.geopackage.org/spec120/#extension_rtree', 'write-only'"


def copy_with_numbers(file: PlainFile, crs: str, path: Path, columns: Mapping[str, Floats], runner: Runner) -> None:
    """Write the layer of `file` to the new GeoPackage `path`, with a value of each of `columns` for each row."""
    source = gdal.OpenEx(str(file.path), gdal.OF_VECTOR, ["GPKG"])
    layer = source.GetLayer(file.table)

    def translate(target: str, *options: str) -> gdal.Dataset:
        try:
            return gdal.VectorTranslate(
                target,
                source,
                options=["-unsetFid", "-nln", path.stem, *(["-a_srs", crs] if crs else []), *options],
                format="GPKG",
                layers=[layer.GetName()],
                callback=lambda *_: not runner.cancelled(),
            )
        finally:
            runner.check()

    reuse = _index_will_fit(source, layer)
    copy = translate(str(path), *["-lco", "SPATIAL_INDEX=NO"] * reuse)
    for name in columns:
        copy.GetLayer().CreateField(ogr.FieldDefn(name, ogr.OFTReal))
    table = copy.GetLayer().GetName()
    copy.FlushCache()
    del copy
    _fill(path, table, columns, runner)
    if reuse:
        scratch = f"/vsimem/{uuid4().hex}.gpkg"
        empty = translate(scratch, "-limit", "0")
        try:
            _copy_index(file.path, layer, empty, path)
        finally:
            del empty
            gdal.Unlink(scratch)


def _fill(path: Path, table: str, columns: Mapping[str, Floats], runner: Runner) -> None:
    update = f"UPDATE {_name(table)} SET {', '.join(f'{_name(field)} = ?' for field in columns)} WHERE rowid = ?"
    with closing(sqlite3.connect(path)) as database, database:
        for function in _SPATIAL_FUNCTIONS:
            database.create_function(function, 1, lambda _: None)
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")  # the file is only staged
        for part in slices(len(next(iter(columns.values()))), _BATCH):
            runner.check()
            values = (np.ma.masked_invalid(column[part]).tolist() for column in columns.values())
            database.executemany(update, zip(*values, range(part.start + 1, part.stop + 1), strict=True))


def _index_will_fit(source: gdal.Dataset, layer: ogr.Layer) -> bool:
    """Whether the layer has a spatial index of all its shapes, and its ids are those that a copy will get."""
    table, index = _name(layer.GetName()), _index_of(layer)
    if not _first_column(source, f"SELECT name FROM sqlite_master WHERE name = {_text(index + '_rowid')}"):
        return False
    key, shape = _name(layer.GetFIDColumn()), _name(layer.GetGeometryColumn())
    indexed = f"total(NOT ST_IsEmpty({shape})) = (SELECT count(*) FROM {_name(index + '_rowid')})"
    query = f"SELECT min({key}) = 1 AND max({key}) = count(*) AND {indexed} AS fits FROM {table}"
    return _first_column(source, query) == [1]


def _copy_index(origin: Path, layer: ogr.Layer, empty: gdal.Dataset, path: Path) -> None:
    """Give the copy at `path` the index of `layer`, since building one takes longer than all the rest.

    `empty` is a copy with no rows, which shows how GDAL declares an index. GDAL runs the SQL, since a second SQLite
    library in the process would drop its locks on the user's file.
    """
    empty.FlushCache()
    own, index = empty.GetLayer(), _index_of(empty.GetLayer())
    column = f"{_text(own.GetName())}, {_text(own.GetGeometryColumn())}"
    tables = f"SELECT sql FROM sqlite_master WHERE name IN ({_text(index)}, 'gpkg_extensions')"
    triggers = "SELECT sql FROM sqlite_master WHERE type = 'trigger' AND name GLOB 'rtree_*'"
    statements = [
        *(sql.replace("CREATE TABLE", "CREATE TABLE IF NOT EXISTS", 1) for sql in _first_column(empty, tables)),
        *_first_column(empty, triggers),
        f"INSERT INTO gpkg_extensions VALUES ({column}, {_EXTENSION})",
        *(
            f"REPLACE INTO main.{_name(index + part)} SELECT * FROM origin.{_name(_index_of(layer) + part)}"
            for part in ("_node", "_parent", "_rowid")
        ),
    ]
    copy = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE, ["GPKG"])
    try:
        _first_column(copy, f"ATTACH {_text(str(origin))} AS origin")
    except RuntimeError:  # as for a file that is locked, or has a write-ahead log in a read-only folder
        statements = [f"SELECT CreateSpatialIndex({column})"]
    for statement in ("PRAGMA synchronous = OFF", *statements):
        _first_column(copy, statement)


def _index_of(layer: ogr.Layer) -> str:
    return f"rtree_{layer.GetName()}_{layer.GetGeometryColumn()}"


def _first_column(dataset: gdal.Dataset, statement: str) -> list[Any]:
    rows = dataset.ExecuteSQL(statement)
    if rows is None:
        return []
    try:
        return [row.GetField(0) for row in rows]
    finally:
        dataset.ReleaseResultSet(rows)


def _text(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
