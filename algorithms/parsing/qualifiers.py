"""What laboratories and monitoring networks write beside a result, or in its place."""

import re
from collections.abc import Mapping
from enum import IntEnum

from .numerals import MISSING_WORDS, NON_DETECT_WORDS, tidy


class Meaning(IntEnum):
    """What a flag says of its row. Of several flags on one row, the one that is listed last holds."""

    MEASURED = 0
    UNKNOWN = 1
    ABOVE = 2
    BELOW = 3
    HALF_LIMIT = 4
    """Below a limit, half of which stands as the value."""
    INVALID = 5


Codes = Mapping[str, Meaning]
"""The meaning of each code, in lower case."""


def codes(**listed: str) -> dict[str, Meaning]:
    """Codes from lists that are parted by `|`, each named after its meaning."""
    return {code: Meaning[name.upper()] for name, text in listed.items() for code in text.split("|")}


WORDS = codes(
    measured="=|detect|detected|detected and quantified|valid|ok|good|accepted|estimated|provisional|verified",
    below="|".join(NON_DETECT_WORDS) + "|<|<=|≤|censored",
    above=">|>=|≥|tntc|too numerous to count",
    invalid="invalid|invalidated|not valid|rejected|reject|unusable|do not use|无效",
)
"""These mean the same in any column."""
LABORATORY = WORDS | codes(
    measured="j|j+|j-|b|d|e|h|a|v|*|value decensored",
    below="u|uj|ju|ub|lt|bql|blq|brl|bmdl|dl|lod|loq|trace|not present|detected not quantified",
    above="gt",
    invalid="r|ur|bad|not reported|unable to measure|systematic contamination",
)
CENSORED = LABORATORY | codes(measured="n|no|f|false|0", below="l|y|yes|t|true|1", above="g")
DETECTED = LABORATORY | codes(measured="y|yes|t|true|1", below="n|no|f|false|0")
QUALITY = LABORATORY | codes(measured="pass|passed", invalid="fail|failed|error|erroneous|calibration|maintenance")
VALID = WORDS | codes(measured="y|yes|t|true|1|v|pass|有效", invalid="n|no|f|false|0|-1|-99|i|r|bad|fail|failed")
REJECTED = WORDS | codes(measured="n|no|f|false|0", invalid="y|yes|t|true|1|r")

_LIMIT = r"\b(?:limit|detection|quantifi|quantita|range|lod|loq|mdl)"
_PHRASES = {
    Meaning.BELOW: re.compile(
        rf"(?:present |detected )?(?:(?:below|between|less than)\b.*{_LIMIT}.*|< ?[a-z][a-z. ]*)"
        rf"|no[nt][- ]?detect(?:ed|s)?(?: at .*{_LIMIT}.*)?"
    ),
    Meaning.INVALID: re.compile(
        r"quality control.*\b(?:blank|spike|reference|standard|calibration)\b.*|(?:field|trip|equipment|lab) blank"
    ),
    Meaning.ABOVE: re.compile(r"(?:present )?(?:(?:above|greater than)\b.*(?:quant|range).*|> ?[a-z][a-z. ]*)"),
}
_AROUND_NUMBER = re.compile(r"(\D*?)([-+]?[.,]?\d(?:[\d.,' ]*\d)?(?:e[-+]?\d+)?)(\D*)")
_BESIDE_NUMBER = LABORATORY | codes(below="l|less than|below", above="g|greater than|more than|above")
_SIGNS = {Meaning.MEASURED: "", Meaning.BELOW: "<", Meaning.ABOVE: ">"}


def meaning(flag: str, known: Codes) -> Meaning:
    """What a flag means: a code, a phrase, or several codes joined by separators.

    >>> meaning("J;U", LABORATORY).name, meaning("Present Above Quantification Limit", WORDS).name
    ('BELOW', 'ABOVE')
    """
    text = tidy(flag).casefold().lstrip("*")
    if text in known or text in MISSING_WORDS:
        return known.get(text, Meaning.MEASURED)
    for found, phrase in _PHRASES.items():
        if phrase.fullmatch(text):
            return found
    parts = re.split(r"[;,|\s]+", text)
    if len(parts) > 1 and all(len(part) <= 4 for part in parts):
        return max((known.get(part, Meaning.UNKNOWN) for part in parts if part), default=Meaning.MEASURED)
    return Meaning.UNKNOWN


def plain_result(text: str) -> str:
    """A result without its letters and brackets. A limit that is not stated gives a bare `<` or `>`.

    Text that is not understood comes back as it is.

    >>> [plain_result(text) for text in ("0.7L", "ND (0.7)", "[<0,7]", "1.2 J", "< LOQ", "(0.7)")]
    ['<0.7', '<0.7', '<0,7', '1.2', '<', '(0.7)']
    """
    plain = tidy(text).casefold()
    if not (parts := _AROUND_NUMBER.fullmatch(plain)):
        return _SIGNS.get(meaning(plain.strip("()[]"), LABORATORY)) or text
    beside = [word.strip() for word in re.split(r"[()\[\]{}=:@*]|(?=[<>≤≥])", f"{parts[1]}:{parts[3]}")]
    found = {meaning(word, _BESIDE_NUMBER) for word in beside if word and word not in MISSING_WORDS}
    sides = found - {Meaning.MEASURED} or found
    if len(sides) != 1 or not sides <= _SIGNS.keys() or parts[3].strip() in ("<", ">"):
        return text
    return _SIGNS[sides.pop()] + parts[2]
