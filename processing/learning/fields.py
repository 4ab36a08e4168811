"""Fields as the learners take them: numbers with their missing-value codes, and labels however they are spelt."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...algorithms.arrays import Floats
from ...algorithms.messages import InputError, tr
from ...algorithms.numerals import MISSING_WORDS, parse_number_list, tidy
from ..layers.raster_stack import name_key
from ..layers.table import Table

if TYPE_CHECKING:
    from ..run import Run

_NO_LABEL = MISSING_WORDS - {"none"}  # which is a fair name for a class
_USUAL_CODES = (-999999, -99999, -32768, -9999, -999.25, -999.9, -999)


def read_numbers(run: Run, table: Table, field: str) -> Floats:
    """NaN where blank, a declared code, or one of the usual codes standing far below all other values."""
    values = table.numbers(field)
    coded = np.isin(values, parse_number_list(run.text("MISSING"))) | (np.abs(values) > 1e30)
    usual = np.isin(values, _USUAL_CODES)
    if usual.any() and len(rest := values[~(usual | coded | np.isnan(values))]):
        coded |= usual & (values < rest.min() - np.ptp(rest) / 4) & (values < 2 * rest.min())
    if coded.any():
        codes = ", ".join(f"{code:g}" for code in np.unique(values[coded])[:5])
        text = tr(
            "'{field}': {count:,} value(s) of {codes} count as missing.", field=field, count=coded.sum(), codes=codes
        )
        run.log(text)
    return np.where(coded, np.nan, values)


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
            run.log(
                tr("'{field}': {count:,} value(s) of {codes} count as missing.", field=field, count=count, codes=label)
            )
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
    numeric = sum(count for label, count in counts.items() if re.fullmatch(r"[-+−<>=\d\s.,']*\d([eE][-+]?\d+)?", label))
    return 2 * numeric < counts.total()


def field_called(name: str, fields: Sequence[str]) -> str | None:
    """The field of that name, or else the only one that differs from it in no more than case and separators."""
    if name in fields:
        return name
    found = [field for field in fields if name_key(field) == name_key(name)]
    if len(found) > 1:
        raise InputError(tr("'{name}' can be any of {found}. Rename one of them.", name=name, found=", ".join(found)))
    return found[0] if found else None


def probability_fields(labels: Sequence[str]) -> list[str]:
    """A field name p_<label> for each, that every format accepts and tells apart."""
    names = ["p_" + re.sub(r"\W+", "_", label)[:50] for label in labels]
    distinct = len({name.casefold() for name in names}) == len(names)
    return names if distinct else [f"p{place}{name[1:]}" for place, name in enumerate(names, 1)]


def quoted(names: Sequence[str], most: int = 12) -> str:
    """Names for a message."""
    return ", ".join(f"'{name}'" for name in names[:most]) + (", …" if len(names) > most else "")
