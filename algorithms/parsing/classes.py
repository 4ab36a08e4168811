"""Which spellings of a label are one class, and the numbers that stand for classes."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

import numpy as np

from ..core.arrays import Floats
from .numerals import MISSING_WORDS, tidy

FIRST_WORD_CODE = 2**52
"""Where the `class_code` of words starts: far above the codes of any raster."""

NO_LABEL = MISSING_WORDS - {"none"}  # which is a fair name for a class


def label_key(label: str) -> str:
    """What two spellings of one label have in common: "Forest" and "forest.", or "3" and "3.0"."""
    plain = " ".join(tidy(label).casefold().split())
    return re.sub(r"^(-?\d+)[.,]0+$|(?<=\w\w)\.$", r"\1", plain)


def class_keys(counts: Mapping[str, int]) -> dict[str, str | None]:
    """What the labels of one column, with their counts, stand for: a key for each class, and None for "missing".

    The column can show that a label is a class of its own: NA among codes of two letters, a minus beside a plus, and
    TR beside Tr among short symbols, if both are in regular use and the other classes have one spelling each.

    >>> class_keys({"NA": 5, "EU": 3}), class_keys({"NA": 5, "Oak": 3, "oak": 1})
    ({'NA': 'na', 'EU': 'eu'}, {'NA': None, 'Oak': 'oak', 'oak': 'oak'})
    """
    keys: dict[str, str | None] = {}
    spellings = defaultdict(list)
    for label in counts:
        key = label_key(label)
        keys[label] = None if key in NO_LABEL else key
        if key not in NO_LABEL:
            spellings[key].append(label)
    if not spellings or {"yes", "no"} <= spellings.keys() or max(map(len, spellings)) > 5:
        return keys
    pairs = [key for key, labels in spellings.items() if len(key) == 2 and key.isalpha() and not labels[0].islower()]
    has_plus = any(key.strip("+") in ("", "/-") for key in spellings)
    for label in counts:
        if (label in ("NA", "Na") and 2 * len(pairs) >= len(spellings)) or (label in ("-", "--") and has_plus):
            keys[label] = label_key(label)
    varied = {key: labels for key, labels in spellings.items() if len(labels) > 1}
    if len(varied) <= max(1, len(spellings) // 3):
        for key, labels in varied.items():
            regular = 10 * min(counts[label] for label in labels) >= sum(counts[label] for label in labels)
            if regular and 2 <= len(key) <= 3 and all(label.isalpha() and not label.islower() for label in labels):
                keys.update({label: label for label in labels})
    return keys


def positions(labels: Sequence[str | None], known: Sequence[str]) -> Floats:
    """Each label's position among the `known`: NaN for None, and -1 for one that is not there."""
    by_key = {label_key(label): place for place, label in enumerate(known)}
    places = {label: np.nan if label is None else by_key.get(label_key(label), -1) for label in set(labels)}
    places.update({label: place for place, label in enumerate(known)})
    return np.array([places[label] for label in labels], float)


def class_code(label: str, saved: Collection[float] = ()) -> float:
    """A class's own number, so that it matches a raster's; for a word, a number that all its spellings share.

    A model file may have `saved` a code for the very spelling of the word, and that comes first.
    """
    with suppress(ValueError):
        return float(label)
    spelt, shared = (FIRST_WORD_CODE + zlib.crc32(text.encode()) for text in (label.casefold(), label_key(label)))
    return float(spelt if spelt in saved else shared)


def class_codes(labels: Collection[str | None], saved: Collection[float] = ()) -> dict[str, float]:
    """The `class_code` of each label of a column. Classes such as TR and Tr get one each."""
    codes = {label: class_code(label, saved) for label in set(labels) if label}
    shared = Counter(codes.values())
    for label, code in codes.items():
        own = float(FIRST_WORD_CODE + zlib.crc32(label.encode()))
        if code >= FIRST_WORD_CODE and (own in saved or (shared[code] > 1 and code not in saved)):
            codes[label] = own
    return codes
