"""Fields as variables: numbers with their missing-value codes blanked, or codes of classes."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...algorithms.arrays import Floats
from ...algorithms.messages import InputError, tr
from ...algorithms.numerals import MISSING_WORDS, parse_number_list
from ..layers.table import Table

if TYPE_CHECKING:
    from ..run import Run

_USUAL_CODES = (-9, -99, -999, -9999, -99999, -32768)


def numbers_of(run: Run, table: Table, field: str, advice: str = "") -> Floats:
    """The field as numbers, NaN where it is blank or holds one of the MISSING codes. `advice` is for a text field."""
    try:
        values = table.numbers(field)
    except InputError as error:
        raise InputError(f"{error} {advice}".strip()) from None
    coded = np.isin(values, parse_number_list(run.text("MISSING")))
    if coded.any():
        run.log(tr("'{field}': {count:,} missing-value code(s) count as blank.", field=field, count=coded.sum()))
        values[coded] = np.nan
    return values


def classes_of(run: Run, tables: Sequence[Table], field: str) -> Floats:
    """A code for each class of the field, over the rows of all `tables`. Letter case makes no other class."""
    labels = [label for table in tables for label in table.labels(field)]
    blank = {None, *MISSING_WORDS - {"none"}, *(f"{code:.15g}" for code in parse_number_list(run.text("MISSING")))}
    keys = {label: label and label.casefold() for label in dict.fromkeys(labels)}
    codes = {key: code for code, key in enumerate(dict.fromkeys(keys.values())) if key not in blank}
    return np.array([codes.get(keys[label], np.nan) for label in labels], float)


def numeric_fields(run: Run, table: Table, but: Collection[str]) -> list[str]:
    """The fields of `table` that hold numbers, other than its key and those in `but`."""
    fields, kept, passed = table.source.fields(), [], []
    others = {fields.lookupField(name) for name in but if name}
    for position, name in enumerate(fields.names()):
        if position in others:
            continue
        try:
            is_key = np.array_equal(table.numbers(name), table.ids) and name.casefold() in ("fid", "id", "objectid")
        except InputError:
            is_key = True
        (passed if is_key else kept).append(name)
    run.log(tr("No fields were chosen, so all that hold numbers are used: {names}.", names=", ".join(kept) or "–"))
    if passed:
        run.log(tr("Left out as text, dates or the layer's key: {names}.", names=", ".join(passed)))
    return kept


def warn_of_codes(run: Run, names: Sequence[str], columns: Sequence[Floats]) -> None:
    """Point out a lowest value such as -999 among values that are otherwise far above it."""
    suspects: dict[float, list[str]] = {}
    for name, values in zip(names, columns, strict=True):
        lowest = float(np.fmin.reduce(values, initial=np.inf))
        if lowest in _USUAL_CODES and values[values > lowest].min(initial=0) > lowest / 3:
            suspects.setdefault(lowest, []).append(name)
    for code, fields in suspects.items():
        run.warn(
            tr(
                "{code:g} is used as a number in {names}. If it means 'no value', give it as a missing-value code.",
                code=code,
                names=", ".join(fields),
            )
        )
