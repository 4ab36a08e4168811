"""A large GeoPackage layer with number fields added, copied in bulk: several times as fast as feature by feature."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr

from ....algorithms.core.arrays import Floats, Ints, arange, finite_or_none
from ....algorithms.runner import Runner, slices
from ..vector.plain_file import PlainFile, sql_name

FEWEST_ROWS = 50_000

_BATCH = 100_000
# The spatial index is written in no order, so it needs a cache (in MB). A file that is only staged needs no journal.
_QUICK = {"OGR_SQLITE_CACHE": "32", "OGR_SQLITE_JOURNAL": "OFF"}


def copy_with_numbers(
    file: PlainFile, ids: Ints, crs: str, path: Path, columns: Mapping[str, Floats], runner: Runner
) -> None:
    """Write the layer of `file`, whose keys are `ids`, to the new GeoPackage `path`, with `columns` added.

    The copy is what QGIS would write: its key is called fid, and a key of another name becomes the first field.
    """
    source = gdal.OpenEx(str(file.path), gdal.OF_VECTOR, ["GPKG"])
    key = source.GetLayer(file.table).GetFIDColumn()
    keeps_key = key.casefold() == "fid"
    options = ["-preserve_fid" if keeps_key else "-unsetFid", "-nln", path.stem, *(["-a_srs", crs] if crs else [])]
    try:
        for option, value in _QUICK.items():
            gdal.SetThreadLocalConfigOption(option, value)
        copy = gdal.VectorTranslate(
            str(path),
            source,
            options=options,
            format="GPKG",
            layers=[source.GetLayer(file.table).GetName()],
            layerCreationOptions=["FID=fid"],
            callback=lambda *_: not runner.cancelled(),
        )
    finally:
        for option in _QUICK:
            gdal.SetThreadLocalConfigOption(option, None)
        runner.check()
    layer = copy.GetLayer()
    if not keeps_key:
        last = layer.GetLayerDefn().GetFieldCount()
        layer.CreateField(ogr.FieldDefn(key, ogr.OFTInteger64))
        layer.ReorderField(last, 0)
    for name in columns:
        layer.CreateField(ogr.FieldDefn(name, ogr.OFTReal))
    table = layer.GetName()
    copy.FlushCache()
    del layer, copy
    if keeps_key:
        _fill(path, table, ids, columns, runner)
    else:
        _fill(path, table, arange(1, len(ids) + 1), {key: ids, **columns}, runner)


def _fill(path: Path, table: str, rows: Ints, columns: Mapping[str, np.ndarray], runner: Runner) -> None:
    """`rows` rise. One statement that looks each value up is quicker than a statement for each row."""
    assignments = ", ".join(f"{sql_name(field)} = value_{number}(rowid)" for number, field in enumerate(columns))
    update = f"UPDATE {sql_name(table)} SET {assignments} WHERE rowid BETWEEN ? AND ?"
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")  # the file is only staged
        # No geometry or id changes here, but the triggers of the spatial index would check that for each row.
        triggers = dict(database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"))
        for name in triggers:
            database.execute(f"DROP TRIGGER {sql_name(name)}")
        for part in slices(len(rows), _BATCH):
            runner.check()
            keys = rows[part].tolist()
            for number, column in enumerate(columns.values()):
                values = dict(zip(keys, finite_or_none(column[part]), strict=True))
                database.create_function(f"value_{number}", 1, values.get)
            database.execute(update, (keys[0], keys[-1]))
        for definition in triggers.values():
            database.execute(definition)
