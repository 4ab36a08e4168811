"""From fields or rasters to predictors: the reader of BME, Maxent, the dependence measures and the learners.

A predictor has a float for each row, and NaN where it is missing. For a categorical one, the float is the position of
the row's class in a list of labels, or -1 for a class that the list lacks.

Each rule that the reader follows has one home:

- missing codes: `vector/fields.py` and `raster/screening.py`, which both ask `find_codes`;
- class labels: `vector/labels.py`;
- the names of rasters: `raster/names.py`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...algorithms.core.arrays import Floats
from ...algorithms.learning.samples import encode
from ...algorithms.parsing.classes import class_code, positions
from ..run import Run
from .crs import reproject, require_crs
from .raster.stack import RasterStack, open_stack
from .vector.fields import field_called, find_fields, read_numbers
from .vector.labels import read_labels, sorted_classes, usual_spellings
from .vector.table import Table, read_table


class Predictor(NamedTuple):
    """`values` are amounts or, if there are `classes`, positions among those."""

    values: Floats
    classes: Sequence[str] = ()


def chosen_fields(run: Run) -> list[str]:
    """The fields of the parameters FIELDS and CATEGORICAL_FIELDS, each once."""
    return list(dict.fromkeys([*run.texts("FIELDS"), *run.texts("CATEGORICAL_FIELDS")]))


def read_field(run: Run, table: Table, field: str, classes: Sequence[str], missing: Sequence[float] = ()) -> Floats:
    """A field as positions among known `classes` or, with none, as numbers, for which `missing` adds codes."""
    run.runner.check()
    if classes:
        return positions(read_labels(run, table, field, classes), classes)
    return read_numbers(run, table, field, missing)


def read_classes(run: Run, table: Table, field: str, *, sort: bool = True) -> Predictor:
    """A field of classes. Without `sort`, the classes are in order of appearance."""
    labels = read_labels(run, table, field)
    classes = sorted_classes(labels) if sort else list(dict.fromkeys(filter(None, labels)))
    return Predictor(positions(labels, classes), classes)


def classes_in(run: Run, columns: Sequence[tuple[Table, str]]) -> list[str]:
    """The sorted classes that the fields of several tables hold between them, to pass to `read_field`."""
    counts = Counter(label for table, field in columns for label in table.labels(field) if label)
    return list(sorted_classes(usual_spellings(run, counts).values()))


def places_on(run: Run, stack: RasterStack, table: Table) -> tuple[Floats, Floats]:
    """The points of `table` in the CRS of the rasters."""
    return reproject(run, table.x, table.y, require_crs(table.crs, table.name), stack.crs)


def read_rasters(run: Run, stack: RasterStack, table: Table, dtype: type | None = float) -> Floats:
    """The cells under the points of `table`, as (bands, rows)."""
    return stack.sample(*places_on(run, stack, table), run.runner.part(0, 0.1), dtype).T.copy()


def band_classes(cells: Floats) -> Predictor:
    """The cells of a categorical band, with the classes that they hold."""
    values, known = cells.astype(float), ~np.isnan(cells)
    classes, values[known] = encode(values[known])
    return Predictor(values, classes)


def band_positions(cells: Floats, classes: Sequence[str]) -> Floats:
    """The cells of a categorical band as positions among known `classes`."""
    codes = np.array([class_code(label) for label in classes], cells.dtype)
    order = np.argsort(codes)
    nearest = order[np.minimum(np.searchsorted(codes[order], cells), len(codes) - 1)]
    return np.where(codes[nearest] == cells, nearest, np.where(np.isnan(cells), np.nan, -1))


def read_by_name(
    run: Run, names: Sequence[str], rasters: str, more_fields: Sequence[str] = (), *, points: bool = False
) -> tuple[Table, dict[str, Floats]]:
    """INPUT with `more_fields`, and the numbers of each of `names`: from a field, or else the parameter `rasters`."""
    fields = run.source("INPUT").fields().names()
    mapped = [name for name in names if field_called(name, fields) is None] if run.given(rasters) else []
    own = [name for name in names if name not in mapped]
    found = find_fields(run, own)
    table = read_table(run, "INPUT", [*found, *more_fields], points=points or bool(mapped))
    columns = {name: read_numbers(run, table, field) for name, field in zip(own, found, strict=True)}
    if mapped:
        columns |= zip(mapped, read_rasters(run, open_stack(run, rasters, names=mapped), table), strict=True)
    return table, columns
