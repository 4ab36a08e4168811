"""Coordinates in a plain table: which columns hold them, and angles as people write them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..messages import tr
from .numerals import MISSING_WORDS, UnreadableError, name_key, tidy

_LONGITUDE = re.compile(r"(.*?)(?:longitude|long|lon|lng|längengrad|经度|經度|东经)(.*)")
_LATITUDE = re.compile(r"(.*?)(?:latitude|lat|breitengrad|纬度|緯度|北纬)(.*)")
_PLANE = (("x", "y"), ("easting", "northing"), ("xcoord", "ycoord"), ("pointx", "pointy"), ("utmx", "utmy"))
# What a heading may add to "longitude" or "latitude" without naming another place.
_NEUTRAL = re.compile(r"decimal|dec|dd|dms|degrees?|deg|wgs84|measure|^va$|度$")
_NO_PLACE = re.compile(r"err|uncert|precis|accura|sigma|resol|offset|delta|diff|^(sd|se|std|min|max)$")
_SIDE = re.compile(r"(?:east|west|north|south|[ewns])$")
_FINER_PARTS = ("min(?:utes?)?|m|分", "sec(?:onds?)?|s|秒", "dir(?:ection)?|hem(?:isphere)?|ew|ns")

_SPELLINGS = {"东经": "E", "西经": "W", "北纬": "N", "南纬": "S", "−": "-", ",": "."}
_SPELLINGS |= {side: side[0] for side in ("EAST", "WEST", "NORTH", "SOUTH")}
_NUMBER = r"(\d+(?:\.\d*)?|\.\d+)"
# After NFKC, the ordinal sign that people type for degrees is an O, and the ring is a space and a combining mark.
_ANGLE = re.compile(
    rf"([-+NSEW]?)\s*{_NUMBER}"
    rf"(?:(?:\s*(?:[°\u030aOD度:*-]|DEG)\s*|\s+){_NUMBER}"
    rf"(?:(?:\s*['′’‘`\u0301M分:-]\s*|\s+){_NUMBER}\s*(?:[\"”“秒]|['′’]{{2}})?|\s*['′’‘`\u0301M分])?"
    r"|\s*(?:[°\u030aD度]|DEG))?\s*([NSEW]?)"
)


@dataclass(frozen=True)
class Axis:
    """`fields` is one column, or those of degrees, minutes and so on. `sides` is "EW" or "NS", or empty on a plane."""

    fields: tuple[str, ...]
    sides: str = ""
    negative: bool = False
    """Whether the heading says west or south, as in "Longitude (°W)"."""


def find_axes(names: Sequence[str]) -> list[tuple[Axis, Axis]]:
    """The pairs of columns that could be x and y. With more than one, the names do not say which is meant.

    A longitude pairs with the latitude that is named like it. Plain names overrule those that add a word.

    >>> [(x.fields, y.fields) for x, y in find_axes(["SITE_LATITUDE", "SITE_LONGITUDE", "population"])]
    [(('SITE_LONGITUDE',), ('SITE_LATITUDE',))]
    """
    east, north = _axes_by_wording(names, _LONGITUDE, "EW"), _axes_by_wording(names, _LATITUDE, "NS")
    keys = {name_key(name): Axis((name,)) for name in reversed(names)}
    if "" in east and "" in north:
        return [(east[""], north[""])]
    plane = [(keys[x], keys[y]) for x, y in _PLANE if x in keys and y in keys]
    return plane[:1] or [
        (east[words], north[words]) for words in east if words in north and not _NO_PLACE.search(words)
    ]


def _axes_by_wording(names: Sequence[str], pattern: re.Pattern[str], sides: str) -> dict[str, Axis]:
    """The columns of one axis, by the words that their headings add to its name."""
    split = {name: found.groups() for name in names if (found := pattern.fullmatch(name_key(tidy(name))))}
    axes: dict[str, Axis] = {}
    for name in sorted(split, key=lambda name: "dec" not in name.casefold()):
        before, after = split[name]
        fields = [name]
        if re.fullmatch("deg(rees?)?|d|度", after):
            after = ""
            for part in _FINER_PARTS:
                fields += [other for other, (one, two) in split.items() if one == before and re.fullmatch(part, two)]
        elif any(name in axis.fields for axis in axes.values()):
            continue
        after = _NEUTRAL.sub("", _NEUTRAL.sub("", after))
        negative = _SIDE.fullmatch(after) is not None and after[0] == sides[1].lower()
        wording = _NEUTRAL.sub("", before) + ("" if _SIDE.fullmatch(after) else after)
        axes.setdefault(wording, Axis(tuple(fields), sides, negative))
    return axes


def parse_angle(text: str, sides: str) -> float:
    """Degrees east (`sides` is "EW") or north ("NS"), from decimal degrees or degrees and minutes. NaN if missing.

    >>> parse_angle("13°39'W", "EW"), parse_angle("N 47 27,0", "NS")
    (-13.65, 47.45)
    """
    with suppress(ValueError):
        return float(text)
    body = tidy(text)
    if body.casefold() in MISSING_WORDS:
        return float("nan")
    body = re.sub(r"(?<=m)(\s*[\d.,]+)s", r'\1"', body).upper()  # in 47d27m10s, the s is not south
    for spelling, plain in _SPELLINGS.items():
        body = body.replace(spelling, plain)
    if found := _ANGLE.fullmatch(body):
        before, *numbers, after = found.groups()
        parts = [float(number) for number in numbers if number]
        side = (before + after).lstrip("+").replace("-" + sides[1], "-")
        if side in ("", "-", *sides) and all(part <= 60 for part in parts[1:]) and not any(p % 1 for p in parts[:-1]):
            degrees = sum(part * 60 ** (2 - place) for place, part in enumerate(parts)) / 3600
            degrees = degrees if len(parts) > 1 else parts[0]
            return -degrees if side in ("-", sides[1]) else degrees
    if sides == "EW":
        raise UnreadableError(text, tr("'{text}' is not a longitude. Write it as 13.65 or 13°39'00\"E.", text=text))
    raise UnreadableError(text, tr("'{text}' is not a latitude. Write it as 47.45 or 47°27'00\"N.", text=text))
