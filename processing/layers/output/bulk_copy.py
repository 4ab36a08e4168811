"""A large GeoPackage layer with number fields added, copied in bulk: several times as fast as feature by feature."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

from ....algorithms.core.arrays import Floats
from ....algorithms.runner import Runner, slices
from ..vector.plain_file import PlainFile

FEWEST_ROWS = 50_000

_BATCH = 100_000
# The spatial index's triggers name these. They run only when a geometry or an id changes, and here none does.
_SPATIAL_FUNCTIONS = ("ST_IsEmpty", "ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY")


def copy_with_numbers(file: PlainFile, crs: str, path: Path, columns: Mapping[str, Floats], runner: Runner) -> None:
    """Write the layer of `file` to the new GeoPackage `path`, with a value of each of `columns` for each row."""
    source = gdal.OpenEx(str(file.path), gdal.OF_VECTOR, ["GPKG"])
    try:
        copy = gdal.VectorTranslate(
            str(path),
            source,
            options=["-unsetFid", "-nln", path.stem, *(["-a_srs", crs] if crs else [])],
            format="GPKG",
            layers=[source.GetLayer(file.table).GetName()],
            callback=lambda *_: not runner.cancelled(),
        )
    finally:
        runner.check()
    for name in columns:
        copy.GetLayer().CreateField(ogr.FieldDefn(name, ogr.OFTReal))
    table = copy.GetLayer().GetName()
    copy.FlushCache()
    del copy
    _fill(path, table, columns, runner)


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


def _name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
