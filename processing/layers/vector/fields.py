"""Finding a field by its name, and the rule for missing codes in fields.

A number is missing if it is typed in MISSING, or if `likely_codes` takes it for a code. A label is missing if it is
typed there, or is a word such as "NA".
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.missing_codes import likely_codes
from ....algorithms.parsing.numerals import MISSING_WORDS, name_key, parse_number_list
from ...run import Run
from .table import Table, no_such_field

NO_LABEL = MISSING_WORDS - {"none"}  # which is a fair name for a class
_MOST_TOLD = 5
_DOUBTFUL_CODES = (-9, -99)  # longer ones are blanked on reading, but these can be real


def missing_codes(run: Run, field: str, values: Floats, declared: Sequence[float] = ()) -> list[float]:
    """The codes in MISSING and `declared`, and any that surely are codes. Those found in `values` are logged."""
    typed = [*declared, *_typed_codes(run)]
    for code in dict.fromkeys(typed):
        if count := int(np.sum(values == code)):
            run.log(counted_as_missing(field, count, f"{code:g}"))
    found = likely_codes(values[~np.isin(values, typed)])
    for code in found[:_MOST_TOLD]:
        cause = tr("That number lies far from all other values, and is taken as a code for 'missing'.")
        run.warn(f"{counted_as_missing(field, int(np.sum(values == code)), f'{code:g}')} {cause}")
    return typed + found


def missing_labels(run: Run) -> set[str]:
    """The labels that mean "missing", as `label_key` spells them."""
    return {*NO_LABEL, *(f"{code:.15g}" for code in _typed_codes(run))}


def _typed_codes(run: Run) -> list[float]:
    return list(parse_number_list(run.text("MISSING")))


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
    return np.where(np.isin(values, missing_codes(run, field, values, declared)), np.nan, values)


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


def field_called(name: str, fields: Sequence[str]) -> str | None:
    """The field of that name, or else the only one that differs from it in no more than case and separators."""
    if name in fields:
        return name
    found = [field for field in fields if name_key(field) == name_key(name)]
    if len(found) > 1:
        raise InputError("'{name}' can be any of {found}. Rename one of them.", name=name, found=", ".join(found))
    return found[0] if found else None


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
