"""Finding a field by its name, and reading it without its missing codes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np
from qgis.core import QgsFields

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.missing_codes import find_codes, neighbours_agree, written
from ....algorithms.parsing.numerals import name_key
from ...run import Run
from ..missing import question, typed_codes
from .table import Table, no_such_field

_MOST_TOLD = 5


def missing_codes(
    run: Run, field: str, values: Floats, declared: Sequence[float] = (), table: Table | None = None
) -> list[float]:
    """The codes in MISSING and `declared`, and the evident ones. Those found in `values` are logged.

    With the `table` whose rows `values` are, a doubtful code that the neighbours do not bear out stops the run.
    """
    typed, kept = typed_codes(run)
    codes = [*declared, *typed]
    for code in dict.fromkeys(codes):
        rounded = float(np.float32(code)) if code % 1 else code  # as a field of single precision holds it
        if (rows := np.isin(values, [code, rounded])).any():
            run.log(counted_as_missing(field, int(rows.sum()), f"{code:g}"))
            values = np.where(rows, np.nan, values)
            codes.append(rounded)
    borne_out = (lambda _: True) if table is None else partial(neighbours_agree, values, table.x, table.y)
    evident, doubtful = find_codes(values, borne_out, kept)
    if doubtful and table is not None:
        raise question(field, *doubtful.popitem())
    for code, count in list(evident.items())[:_MOST_TOLD]:
        cause = tr(
            "That number lies far from all other values, and is taken as a code for 'missing'. If it is real, end "
            "MISSING with: keep {code}",
            code=written(code),
        )
        run.warn(f"{counted_as_missing(field, count, f'{code:g}')} {cause}")
    return [*codes, *evident]


def counted_as_missing(field: str, count: int, code: str) -> str:
    """The line of the log for a code that was found."""
    return tr("'{field}': {count:,} value(s) of {codes} count as missing.", field=field, count=count, codes=code)


def read_numbers(run: Run, table: Table, field: str, declared: Sequence[float] = (), advice: str = "") -> Floats:
    """NaN where blank, or one of the `missing_codes`. `advice` ends the message about text that is no number."""
    try:
        values = table.numbers(field)
    except InputError as error:
        if advice:
            raise InputError(f"{error} {advice}") from None
        raise
    return np.where(np.isin(values, missing_codes(run, field, values, declared, table)), np.nan, values)


def field_called(name: str, fields: Sequence[str]) -> str | None:
    """The field of that name, or else the only one that differs from it in no more than case and separators."""
    if name in fields:
        return name
    found = [field for field in fields if name_key(field) == name_key(name)]
    if len(found) > 1:
        raise InputError("'{name}' can be any of {found}. Rename one of them.", name=name, found=", ".join(found))
    return found[0] if found else None


def spelt(fields: QgsFields, name: str) -> str:
    """`name` as `fields` spell it, or as it is if they lack it."""
    position = fields.lookupField(name)
    return str(fields.at(position).name()) if position >= 0 else name


def find_fields(run: Run, names: Sequence[str]) -> list[str]:
    """The field of INPUT for each name."""
    source = run.source("INPUT")
    fields = source.fields().names()
    found = [field_called(name, fields) for name in names]
    if None in found:
        missing = [name for name, field in zip(names, found, strict=True) if field is None]
        raise no_such_field(run, "INPUT", source.sourceName(), missing, fields)
    return [str(field) for field in found]


def quoted(names: Sequence[str], most: int = 12) -> str:
    """Names for a message."""
    return ", ".join(f"'{name}'" for name in names[:most]) + (", …" if len(names) > most else "")
