"""The ways in which a table says that a species was found or not, and which of its columns say so."""

from __future__ import annotations

import math
import re
from collections.abc import Collection

from .classes import label_key
from .numerals import MISSING_WORDS, name_key

_PRESENT = {
    "present",
    "presence",
    "presente",
    "presencia",
    "présent",
    "présence",
    "detected",
    "occupied",
    "存在",
    "出现",
}
_ABSENT = {
    *("absent", "absence", "ausente", "ausencia", "not detected", "undetected", "non detection", "unoccupied"),
    *("not present", "pseudo absence", "pseudoabsence", "background", "不存在", "未出现"),
}
_YES = {"1", "true", "t", "yes", "y", "p", "x", "+", "oui", "ja", "si", "sí", "sim", "是", "有"}
_NO = {"0", "false", "f", "no", "n", "a", "nd", "non", "nein", "não", "否", "无"}
_MEANINGS = {
    **dict.fromkeys([*_PRESENT, *_YES, "found", "seen", "observed", "detection", "common", "rare", "irregular"], 1.0),
    **dict.fromkeys([*_ABSENT, *_NO, "not found", "not seen", "not observed", "excluded", "none"], 0.0),
}
_UNKNOWN = {*MISSING_WORDS, "unknown", "doubtful", "uncertain", "not surveyed"}
_COUNT = re.compile(r"[>~]?\s*(\d+(?:[.,]\d+)?)(?:\s*[-–]\s*\d+|\s*\+)?")

PRESENCE_NAMES = (
    "presence",
    "present",
    "presence_absence",
    "pres_abs",
    "pres",
    "pr_ab",
    "presencia",
    "有无",
    "是否出现",
)
"""Columns that can mean nothing else."""
ABSENCE_NAMES = ("absence", "absent")
"""Columns whose yes is an absence."""
COUNT_NAMES = tuple(
    start + word
    for word in ("count", "counts", "abundance", "individuals", "detections", "sightings", "seen", "数量")
    for start in ("", "n_", "no_", "num_", "number_", "number_of_", "total_", "species_")
)
"""Columns whose 0 is an absence. A count of photos or comments is none of them."""
_LIKELY_NAME = re.compile(
    r"p[ab]|occ|obs|status|response|label|target|.*(presen|detect|occur|occup|observed|found|seen|sighted).*"
)


def meaning(label: str) -> float | None:
    """1 for present, 0 for absent, NaN for unknown, and None for text that says none of these.

    A count above zero is a presence. A negative number is a code for unknown.

    >>> [meaning(label) for label in ("Not_detected", "TRUE", "12", "0.0", "-9999", "oak")]
    [0.0, 1.0, 1.0, 0.0, nan, None]
    """
    word = _word(label)
    if word in _MEANINGS:
        return _MEANINGS[word]
    if count := _COUNT.fullmatch(word):
        return 1.0 if float(count[1].replace(",", ".")) > 0 or not word[-1].isdigit() or word[0] == ">" else 0.0
    return math.nan if word in _UNKNOWN or re.fullmatch(r"-\d+(\.\d+)?", word) else None


def meanings(labels: Collection[str]) -> dict[str, float | None]:
    """The `meaning` of each label of a column. In one that holds only 1 and -1, the -1 is an absence."""
    known = {label: meaning(label) for label in labels}
    return known | {"-1": 0.0} if known.keys() - {""} == {"-1", "1"} else known


def is_yes_or_no(labels: Collection[str]) -> bool:
    """Whether a column holds only such answers as 1 and 0 or present and absent, and no counts."""
    words = set(map(_word, labels)) - _UNKNOWN - {"-9999"}
    return bool(words) and words <= {*_MEANINGS, "-1"}


def suggests_presence(name: str, labels: Collection[str]) -> bool:
    """Whether a column of yes and no is about the species, to judge by its name or by its very words."""
    return bool(_LIKELY_NAME.fullmatch(name_key(name))) or any(_word(label) in _ABSENT for label in labels)


def _word(label: str) -> str:
    return re.sub(r"(?<=[a-z])[_-](?=[a-z])", " ", label_key(label))
