"""Which spellings of a label are one class, and the numbers that stand for classes."""

import re
import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress

import numpy as np

from ..core.arrays import Floats
from .numerals import tidy

FIRST_WORD_CODE = 2**52
"""Where the `class_code` of words starts: far above the codes of any raster."""


def label_key(label: str) -> str:
    """What two spellings of one label have in common: "Forest" and "forest.", or "3" and "3.0"."""
    plain = " ".join(tidy(label).casefold().split())
    return re.sub(r"^(-?\d+)[.,]0+$|(?<=\w\w)\.$", r"\1", plain)


def positions(labels: Sequence[str | None], known: Sequence[str]) -> Floats:
    """Each label's position among the `known`: NaN for None, and -1 for one that is not there."""
    by_key = {label_key(label): place for place, label in enumerate(known)}
    places = {label: np.nan if label is None else by_key.get(label_key(label), -1) for label in set(labels)}
    return np.array([places[label] for label in labels], float)


def class_code(label: str, saved: Collection[float] = ()) -> float:
    """A class's own number, so that it matches a raster's; for a word, a number that all its spellings share.

    A model file may have `saved` a code for the very spelling of the word, and that comes first.
    """
    with suppress(ValueError):
        return float(label)
    spelt, shared = (FIRST_WORD_CODE + zlib.crc32(text.encode()) for text in (label.casefold(), label_key(label)))
    return float(spelt if spelt in saved else shared)
