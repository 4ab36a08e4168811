"""Fields as people fill them in: numbers with codes for missing values, and labels however they are spelt."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.missing_codes import likely_codes
from ....algorithms.parsing.numerals import MISSING_WORDS, is_numeral, name_key, parse_number_list, tidy
from ...run import Run
from .table import Table

_NO_LABEL = MISSING_WORDS - {"none"}  # which is a fair name for a class
_MOST_TOLD = 5


def missing_codes(run: Run, field: str, values: Floats, declared: Sequence[float] = ()) -> list[float]:
    """The codes in MISSING and `declared`, and any that surely are codes. Those found in `values` are logged."""
    typed = [*declared, *parse_number_list(run.text("MISSING"))]
    for code in dict.fromkeys(typed):
        if count := int(np.sum(values == code)):
            run.log(_counted_as_missing(field, count, f"{code:g}"))
    found = likely_codes(values[~np.isin(values, typed)])
    for code in found[:_MOST_TOLD]:
        cause = tr("That number lies far from all other values, and is taken as a code for 'missing'.")
        run.warn(f"{_counted_as_missing(field, int(np.sum(values == code)), f'{code:g}')} {cause}")
    return typed + found


def _counted_as_missing(field: str, count: int, code: str) -> str:
    return tr("'{field}': {count:,} value(s) of {codes} count as missing.", field=field, count=count, codes=code)


def read_numbers(run: Run, table: Table, field: str, declared: Sequence[float] = ()) -> Floats:
    """NaN where blank, or one of the `missing_codes`."""
    values = table.numbers(field)
    return np.where(np.isin(values, missing_codes(run, field, values, declared)), np.nan, values)


def label_key(label: str) -> str:
    """What two spellings of one label have in common: "Forest" and "forest.", or "3" and "3.0"."""
    plain = " ".join(tidy(label).casefold().split())
    return re.sub(r"^(-?\d+)[.,]0+$|(?<=\w\w)\.$", r"\1", plain)


def read_labels(run: Run, table: Table, field: str) -> list[str | None]:
    """None where blank or a word or code for missing. Spellings of one label become the commonest."""
    labels = table.labels(field)
    missing = _NO_LABEL | {f"{code:.15g}" for code in parse_number_list(run.text("MISSING"))}
    by_key: dict[str, str] = {}
    meant: dict[str | None, str | None] = {None: None}
    for label, count in Counter(label for label in labels if label is not None).most_common():
        key = label_key(label)
        whole = key.removeprefix("-").isdecimal()
        meant[label] = None if key in missing else by_key.setdefault(key, key if whole else label)
        if meant[label] is None:
            run.log(_counted_as_missing(field, count, label))
        elif meant[label] != label and not whole:
            text = tr(
                "'{field}': {count:,} value(s) spelt '{label}' count as '{usual}'.",
                field=field,
                count=count,
                label=label,
                usual=meant[label],
            )
            run.log(text)
    return [meant[label] for label in labels]


def positions(labels: Sequence[str | None], known: Sequence[str]) -> Floats:
    """Each label's position among the `known`: NaN for None, and -1 for one that is not there."""
    by_key = {label_key(label): place for place, label in enumerate(known)}
    places = {label: np.nan if label is None else by_key.get(label_key(label), -1) for label in set(labels)}
    return np.array([places[label] for label in labels], float)


def holds_words(table: Table, field: str) -> bool:
    """Whether a field is mostly words. A few words among numbers are mistakes, which reading it as numbers reports."""
    if table.columns[field].dtype.kind == "f":
        return False
    counts = Counter(label for label in table.labels(field) if label and label_key(label) not in _NO_LABEL)
    numeric = sum(count for label, count in counts.items() if is_numeral(label))
    return 2 * numeric < counts.total()


def field_called(name: str, fields: Sequence[str]) -> str | None:
    """The field of that name, or else the only one that differs from it in no more than case and separators."""
    if name in fields:
        return name
    found = [field for field in fields if name_key(field) == name_key(name)]
    if len(found) > 1:
        raise InputError("'{name}' can be any of {found}. Rename one of them.", name=name, found=", ".join(found))
    return found[0] if found else None


def quoted(names: Sequence[str], most: int = 12) -> str:
    """Names for a message."""
    return ", ".join(f"'{name}'" for name in names[:most]) + (", …" if len(names) > most else "")
