"""Tables of covariates as the front doors take them: at the observations, and at the places to estimate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ..core.arguments import Table, as_labels, as_numbers, as_table, class_columns
from ..core.arrays import Floats
from ..messages import InputError, RowError, tr
from ..parsing.classes import class_codes
from .observations import Sites
from .trend import Trend
from .trend_fit import have_covariates


def with_table(sites: Sites, table: Table | None, categorical: Sequence[str], saved: Trend | None) -> Sites:
    """The observations' sites with every column of `table`, if there is one. `saved` is a given model's trend."""
    if table is None:
        return sites
    frame = as_table(table, "covariates")
    classes = tuple(class_columns(frame, categorical))
    return complete(replace(sites.with_covariates(_columns(frame, len(sites), classes, saved)), categorical=classes))


def complete(sites: Sites) -> Sites:
    """Refuse observations that lack a covariate."""
    if (lacking := ~have_covariates(sites)).any():
        raise RowError(lacking, tr("a covariate is missing. Fill it in, or leave the row out."))
    return sites


def needed_columns(table: Table | None, names: Sequence[str], rows: int | None, trend: Trend) -> dict[str, Floats]:
    """The covariates of these `names`, flattened, for a model with this `trend`."""
    if not names:
        return {}
    if table is None:
        raise InputError("The trend needs the covariates {names}.", names=", ".join(names))
    if isinstance(table, Mapping):
        table = {name: np.ravel(column) for name, column in table.items()}
    return _columns(as_table(table, "covariates", names), rows, trend.categorical, trend)


def _columns(frame: pd.DataFrame, rows: int | None, classes: Sequence[str], trend: Trend | None) -> dict[str, Floats]:
    """The covariates as numbers. Classes get the codes that a model file holds for them."""
    columns, saved = dict(frame.items()), trend.class_codes if trend else ()
    for name in classes:
        labels = as_labels(frame[name])
        codes = class_codes(labels, saved)
        columns[name] = [codes[label] if label else np.nan for label in labels]
    return {name: as_numbers(column, name, rows) for name, column in columns.items()}
