"""Units of concentration in their usual spellings, and the prefixes by which they differ."""

import re

from .numerals import tidy

_POWERS = {"": 0, "k": 3, "d": -1, "c": -2, "m": -3, "u": -6, "n": -9, "p": -12}
_RESPELT = {
    r"^ppm\b|parts per million": "mg/kg",
    r"^ppb\b|parts per billion": "ug/kg",
    "μ|micro|mc(?=g)": "u",
    "milli": "m",
    "nano": "n",
    "pico": "p",
    "kilo": "k",
    "grams?": "g",
    "lit(?:er|re)s?": "l",
    "cubic met(?:er|re)s?": "m3",
    " per ": "/",
    "−": "-",
    r"[\s.·*]*(k?g|m?l)\^?-1": r"/\1",
    r"[\s.·*]*m\^?-3": "/m3",
    r"[\s^]": "",
}
_RATIO = re.compile(r"([kmunp]?)(g|mol|eq|bq|ci|s|cfu|mpn)/(100)?([kdcm]?)(g|l|m3|m2|m)(.*)")
_OTHERS = re.compile(r"%|ppt|[mck]?m|ft|feet|in|inch(?:es)?|(?:°|deg)[cf]|[fn]tu|[hk]pa|cfs|m3/s")


def split_unit(unit: str) -> tuple[str, int]:
    """The unit without its prefixes, and the power of ten that they stand for.

    >>> split_unit("µg/L"), split_unit("mg/l as N"), split_unit("ng m-3"), split_unit("NTU")
    (('g/l', -6), ('g/lasn', -3), ('g/m3', -9), ('ntu', 0))
    """
    text = tidy(unit).casefold()
    for spelling, plain in _RESPELT.items():
        text = re.sub(spelling, plain, text)
    if not (ratio := _RATIO.fullmatch(text)):
        return text, 0
    prefix, amount, hundred, per_prefix, per, basis = ratio.groups()
    below = _POWERS[per_prefix] * {"m2": 2, "m3": 3}.get(per, 1) + (2 if hundred else 0)
    return f"{amount}/{per}{basis}", _POWERS[prefix] - below


def is_concentration(text: str) -> bool:
    """Whether a label is a unit such as mg/L or ppm."""
    return _RATIO.fullmatch(split_unit(text)[0]) is not None


def is_unit(text: str) -> bool:
    """Whether a label is a unit of measurement, and not the name of a rock unit, say."""
    return is_concentration(text) or _OTHERS.fullmatch(split_unit(text)[0]) is not None
