"""Fields as variables: numbers with their missing-value codes blanked, or codes of classes."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ...layers.vector.fields import holds_words, positions, read_labels, read_numbers
from ...layers.vector.table import Table
from ...run import Run

_DOUBTFUL_CODES = (-9, -99)  # longer ones are blanked on reading, but these can be real


def numbers_of(run: Run, table: Table, field: str, advice: str) -> Floats:
    """The field as the learners read it, with `advice` added to the message about text that is no number."""
    try:
        return read_numbers(run, table, field)
    except InputError as error:
        raise InputError(f"{error} {advice}") from None


def classes_of(run: Run, tables: Sequence[Table], field: str) -> Floats:
    """A code for each class of the field, over the rows of all `tables`."""
    labels = [label for table in tables for label in read_labels(run, table, field)]
    return positions(labels, [label for label in dict.fromkeys(labels) if label is not None])


def numeric_fields(run: Run, table: Table, but: Collection[str]) -> list[str]:
    """The fields of `table` that hold numbers, other than identifiers and those in `but`."""
    fields, kept, passed = table.source.fields(), list[str](), list[str]()
    others = {fields.lookupField(name) for name in but if name}
    for position, name in enumerate(fields.names()):
        if position in others:
            continue
        other = name.casefold() in ("fid", "id", "objectid")
        try:
            table.numbers(name)
        except InputError as error:
            other = other or holds_words(table, name) or _holds_times(table, name)
            if not other:  # numbers with a slip among them
                raise InputError(f"{error} {tr('Or choose the fields to use.')}") from None
        (passed if other else kept).append(name)
    if not kept:
        raise InputError(
            "Layer '{layer}' has no field of numbers to use. Its fields are: {fields}. If the file has lines above "
            "its header, skip them when you add it (Add Delimited Text Layer).",
            layer=table.name,
            fields=", ".join(fields.names()),
        )
    run.log(tr("No fields were chosen, so all that hold numbers are used: {names}.", names=", ".join(kept)))
    if passed:
        run.log(tr("Left out as text, dates or identifiers: {names}.", names=", ".join(passed)))
    return kept


def _holds_times(table: Table, field: str) -> bool:
    """Whether a field starts with a date or a time, even an ambiguous one."""
    first = next(filter(None, table.labels(field)), "")
    return re.match(r"\d+([-/:]\d+|\.\d+\.\d+$)", first) is not None


def blank_totals(run: Run, table: Table, values: Floats, amounts: Sequence[int]) -> None:
    """Blank the last row of `values` if, in all the columns `amounts`, it is the sum of the rows above."""
    if len(amounts) > 1 and len(values) > 10:
        last, above = values[-1, amounts], [np.nansum(values[:-1, column]) for column in amounts]
        if np.count_nonzero(last) > 1 and np.allclose(last, above, rtol=1e-4, atol=0):
            values[-1] = np.nan
            run.log(tr("The last row of '{layer}' holds totals, and is left out.", layer=table.name))


def warn_of_codes(run: Run, names: Sequence[str], columns: Sequence[Floats]) -> None:
    """Point out a lowest value such as -99 among values that are otherwise far above it."""
    suspects: dict[float, list[str]] = {}
    for name, values in zip(names, columns, strict=True):
        lowest = float(np.fmin.reduce(values, initial=np.inf))
        if lowest in _DOUBTFUL_CODES and values[values > lowest].min(initial=0) > lowest / 3:
            suspects.setdefault(lowest, []).append(name)
    for code, fields in suspects.items():
        run.warn(
            tr(
                "{code:g} is used as a number in {names}. If it means 'no value', give it as a missing-value code.",
                code=code,
                names=", ".join(fields),
            )
        )
