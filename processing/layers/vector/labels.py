"""Reading a field of class labels, and the order of the classes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np

from ....algorithms.learning.samples import encode
from ....algorithms.messages import tr
from ....algorithms.parsing.classes import NO_LABEL, class_keys, label_key
from ....algorithms.parsing.missing_codes import find_codes
from ....algorithms.parsing.numerals import is_numeral
from ...run import Run
from ..missing import typed_codes
from .fields import counted_as_missing
from .table import Table


def usual_spellings(run: Run, counts: Counter[str], known: Collection[str] = ()) -> dict[str, str | None]:
    """For each label, the commonest spelling of its class, or None if it means "missing". "3.0" is always "3".

    A label that is spelt just as one of the `known` classes is that class.
    """
    keys, (typed, kept) = class_keys(counts), typed_codes(run)
    numbers = np.array([float(key) for key in keys.values() if key and _is_integer(key)])
    evident = find_codes(numbers, lambda _: True, kept).evident
    codes = [*typed, *(code for code in evident if code < 0)]  # 9999 is a usual number for the class "other"
    missing = {f"{code:.15g}" for code in codes}
    by_key: dict[str, str] = {}
    usual: dict[str, str | None] = {}
    for label, _ in counts.most_common():
        key = label if label in known and not is_numeral(label) else keys[label]
        if key is None or key in missing:
            usual[label] = None
        else:
            usual[label] = by_key.setdefault(key, key if _is_integer(key) else label)
    return usual


def _is_integer(key: str) -> bool:
    return key.removeprefix("-").isdecimal()


def read_labels(run: Run, table: Table, field: str, known: Collection[str] = ()) -> list[str | None]:
    """Each row's label in its usual spelling, or None where it is blank or missing. What was changed is logged."""
    labels = table.labels(field)
    counts = Counter(filter(None, labels))
    spellings = usual_spellings(run, counts, known)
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


def holds_words(table: Table, field: str) -> bool:
    """Whether a field is mostly words. A few words among numbers are mistakes, which reading it as numbers reports."""
    if table.columns[field].dtype.kind == "f":
        return False
    counts = Counter(label for label in table.labels(field) if label and label_key(label) not in NO_LABEL)
    numeric = sum(count for label, count in counts.items() if is_numeral(label))
    return 2 * numeric < counts.total()
