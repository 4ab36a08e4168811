"""What in a table is no variable or no observation: text, dates, identifiers and a last row of totals."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ...layers.vector.labels import holds_words
from ...layers.vector.table import Table
from ...run import Run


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
