"""Named values for each feature of INPUT: from its fields, or from the rasters under its point."""

from __future__ import annotations

from collections.abc import Sequence

from ....algorithms.core.arrays import Floats
from ...layers.crs import reproject, require_crs
from ...layers.raster.stack import RasterStack, open_stack
from ...layers.vector.fields import field_called, read_numbers
from ...layers.vector.table import Table, no_such_field, read_table
from ...run import Run


def find_fields(run: Run, names: Sequence[str]) -> list[str]:
    """The field of INPUT for each name."""
    source = run.source("INPUT")
    fields = source.fields().names()
    found = [field_called(name, fields) for name in names]
    if None in found:
        missing = [name for name, field in zip(names, found, strict=True) if field is None]
        raise no_such_field(run, "INPUT", source.sourceName(), missing, fields)
    return [str(field) for field in found]


def under_points(run: Run, table: Table, stack: RasterStack, dtype: type = float) -> Floats:
    """(bands, rows)"""
    x, y = reproject(run, table.x, table.y, require_crs(table.crs, table.name), stack.crs)
    return stack.sample(x, y, run.runner.part(0, 0.1), dtype).T.copy()


def read_sources(
    run: Run, names: Sequence[str], rasters: str, more_fields: Sequence[str] = (), *, points: bool = False
) -> tuple[Table, dict[str, Floats]]:
    """The table, with `more_fields` too, and each of `names` from a field or else from the parameter `rasters`."""
    fields = run.source("INPUT").fields().names()
    mapped = [name for name in names if field_called(name, fields) is None] if run.given(rasters) else []
    own = [name for name in names if name not in mapped]
    found = find_fields(run, own)
    table = read_table(run, "INPUT", [*found, *more_fields], points=points or bool(mapped))
    columns = {name: read_numbers(run, table, field) for name, field in zip(own, found, strict=True)}
    if mapped:
        columns |= zip(mapped, under_points(run, table, open_stack(run, rasters, names=mapped)), strict=True)
    return table, columns
