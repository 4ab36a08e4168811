"""The rule for class labels: which spellings are one class, and the order of the classes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.learning.samples import encode
from ....algorithms.messages import tr
from ....algorithms.parsing.numerals import is_numeral, tidy
from ...run import Run
from .fields import NO_LABEL, counted_as_missing, missing_labels
from .table import Table


def label_key(label: str) -> str:
    """What two spellings of one label have in common: "Forest" and "forest.", or "3" and "3.0"."""
    plain = " ".join(tidy(label).casefold().split())
    return re.sub(r"^(-?\d+)[.,]0+$|(?<=\w\w)\.$", r"\1", plain)


def usual_spellings(run: Run, counts: Counter[str]) -> dict[str, str | None]:
    """For each label, the commonest spelling of its class, or None if it means "missing". "3.0" is always "3"."""
    missing = missing_labels(run)
    by_key: dict[str, str] = {}
    usual: dict[str, str | None] = {}
    for label, _ in counts.most_common():
        key = label_key(label)
        usual[label] = None if key in missing else by_key.setdefault(key, key if _is_integer(key) else label)
    return usual


def _is_integer(key: str) -> bool:
    return key.removeprefix("-").isdecimal()


def read_labels(run: Run, table: Table, field: str) -> list[str | None]:
    """Each row's label in its usual spelling, or None where it is blank or missing. What was changed is logged."""
    labels = table.labels(field)
    counts = Counter(filter(None, labels))
    spellings = usual_spellings(run, counts)
    for label, usual in spellings.items():
        if usual is None:
            run.log(counted_as_missing(field, counts[label], label))
        elif usual != label and not _is_integer(usual):
            text = tr(
                "'{field}': {count:,} value(s) spelt '{label}' count as '{usual}'.",
                field=field,
                count=counts[label],
                label=label,
                usual=usual,
            )
            run.log(text)
    return [spellings[label] if label else None for label in labels]


def sorted_classes(labels: Iterable[str | None]) -> tuple[str, ...]:
    """The distinct labels: whole numbers first and by value, and then words."""
    return encode(np.array([label for label in set(labels) if label is not None]))[0]


def positions(labels: Sequence[str | None], known: Sequence[str]) -> Floats:
    """Each label's position among the `known`: NaN for None, and -1 for one that is not there."""
    by_key = {label_key(label): place for place, label in enumerate(known)}
    places = {label: np.nan if label is None else by_key.get(label_key(label), -1) for label in set(labels)}
    return np.array([places[label] for label in labels], float)


def holds_words(table: Table, field: str) -> bool:
    """Whether a field is mostly words. A few words among numbers are mistakes, which reading it as numbers reports."""
    if table.columns[field].dtype.kind == "f":
        return False
    counts = Counter(label for label in table.labels(field) if label and label_key(label) not in NO_LABEL)
    numeric = sum(count for label, count in counts.items() if is_numeral(label))
    return 2 * numeric < counts.total()
