"""Where the header of a delimited text file stands, among titles above it and units below."""

from __future__ import annotations

import csv
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from ....algorithms.parsing.numerals import MISSING_WORDS, NON_DETECT_WORDS, is_numeral, name_key, tidy

Row = list[str]

_SEPARATORS = "\t;,|"
_STATED = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.I | re.S)  # Excel's way to name the separator
_UNIT = re.compile(r"[(\[].*[)\]]|.*[/%°‰].*|[a-zµμ]{1,2}[²³23]?|pp[mbt]|deg\w*|units?|met(re|er)s?|days?", re.I)
_FRACTION = re.compile(r"-?\d+([.,])(?:\d{1,2}|\d{4,})")
_TOTAL = re.compile(r'[\s,;|"]*((grand )?totals?|summe?|gesamt|合计|总计)\s*[:：]?\s*"?[,;\t|]', re.I)
_YEAR = re.compile(r"(19|20)\d\d(\d\d){0,2}")
_MOST_UNIT_ROWS = 2


@dataclass(frozen=True)
class TextLayout:
    """`header` comes after `skipped` rows, and the `units` come between it and the data."""

    header: Row
    skipped: int
    units: list[Row]
    separator: str
    decimal_comma: bool
    headed: bool
    """False if `header` looks like one more row of data."""

    @property
    def first_data_row(self) -> int:
        return self.skipped + 1 + len(self.units)


def find_layout(lines: Sequence[str], expected: Collection[str], quoted: bool) -> TextLayout | None:
    """The header has most of the `expected` names, or else is the first row that is no title. None if all is blank.

    >>> lines = ["Survey of 2005", "x;zinc", "m;mg/kg", "1;2,5", "2;3,5"]
    >>> layout = find_layout(lines, [], quoted=True)
    >>> layout.header, layout.skipped, layout.units, layout.separator, layout.decimal_comma
    (['x', 'zinc'], 1, [['m', 'mg/kg']], ';', True)
    """
    stated = _STATED.fullmatch(lines[0]) if lines else None
    keys, best = {name_key(name) for name in expected}, None
    for mark in stated[1] if stated else _SEPARATORS:
        split = csv.reader(["", *lines[1:]] if stated else lines, delimiter=mark, quoting=quoting(quoted))
        rows = [[cell.strip() for cell in row] for row in split]
        if not any(map(any, rows)):
            return None
        place = _header_row(rows, keys)
        header = rows[place]
        alike = sum(len(row) == len(header) > 1 for row in rows[place:])
        score = _hits(header, keys), alike, len(header)
        if best is None or score > best[0]:
            best = score, mark, rows, place
    assert best is not None
    _, mark, rows, place = best
    marks = {found[1] for row in rows[place:] for cell in row if (found := _FRACTION.fullmatch(cell))}
    units, headed = _unit_rows(rows[place + 1 :]), _is_header(rows[place:], keys)
    return TextLayout(_names(rows, place), place, units, mark, marks == {","}, headed)


def ends_in_totals(first_lines: Sequence[str], last_lines: Sequence[str]) -> bool:
    """Whether the last row starts with a word such as Total, and no other does."""
    filled = [line for line in last_lines if line.strip(' ,;\t|"')]
    others = {line.strip() for line in (*first_lines, *filled) if _TOTAL.match(line)}
    return len(filled) > 2 and others == {filled[-1].strip()}


def quoting(quoted: bool) -> Any:
    return csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE


def _hits(row: Row, keys: set[str]) -> int:
    return len(keys & {name_key(cell) for cell in row if cell})


def _mostly_words(row: Row) -> bool:
    return 2 * sum(map(is_numeral, row)) < sum(map(bool, row))


def _is_header(rows: list[Row], keys: set[str]) -> bool:
    """Whether the first row names the columns. Its names may be numbers, such as years or the codes of stations."""
    first, below = rows[0], [row for row in rows[1:] if any(row)]
    numbers = [cell for cell in first if is_numeral(cell)]
    if not numbers or _hits(first, keys) or (len(numbers) > 1 and all(map(_YEAR.fullmatch, numbers))):
        return True
    return any(
        cell.casefold() not in MISSING_WORDS | NON_DETECT_WORDS
        and not re.search(r"\d", cell)
        and 2 * sum(bool(re.search(r"\d", "".join(row[column : column + 1]))) for row in below) > len(below)
        for column, cell in enumerate(first)
    )


def _header_row(rows: list[Row], keys: set[str]) -> int:
    filled = [place for place, row in enumerate(rows) if any(row)]
    width = max(sum(map(bool, rows[place])) for place in filled[len(filled) // 2 :])

    def is_title(row: Row) -> bool:
        words = len(set(row) - {""})
        return row[0].startswith("# ") or (2 * words <= width and not (words > 1 and _hits(row, keys)))

    first = next((place for place in filled if not is_title(rows[place])), filled[0])
    if not (_mostly_words(rows[first]) or _is_header(rows[first:], keys)):  # so what seemed a title is the header
        first = max((place for place in filled if place < first), default=first)
    below = _unit_rows(rows[first + 1 :])[:1]
    continued = any(cell and not name for row in below for name, cell in zip(rows[first], row, strict=False))
    if continued and _hits(_names(rows, first + 1), keys) >= _hits(rows[first], keys):
        return first + 1  # the row of words below names the columns that this one leaves blank
    later = [place for place in filled if place > first and _mostly_words(rows[place]) and not is_title(rows[place])]
    return max([first, *later], key=lambda place: _hits(rows[place], keys))


def _names(rows: list[Row], place: int) -> Row:
    """A name for each column, all different. Under a header of two rows, a blank takes the name above it."""
    above = rows[place - 1] if place and sum(map(bool, rows[place - 1])) > 1 else []
    header: Row = []
    for column, cell in enumerate(rows[place], 1):
        name = cell or "".join(above[column - 1 : column]) or f"field_{column}"
        header.append(f"{name}_{column}" if name.casefold() in map(str.casefold, header) else name)
    return header


def _unit_rows(rows: list[Row]) -> list[Row]:
    """The first of `rows`, if they hold only words where the rest hold numbers."""
    units: list[Row] = []
    for place, row in enumerate(rows[:_MOST_UNIT_ROWS]):
        if any(is_numeral(cell) and _holds_numbers(rows[place + 1 :], column) for column, cell in enumerate(row)):
            break
        cells = [cell for column, cell in enumerate(row) if _holds_numbers(rows[place + 1 :], column)]
        words = [cell for cell in cells if tidy(cell).casefold() not in MISSING_WORDS | NON_DETECT_WORDS]
        if not (len(words) > 1 or any(map(_UNIT.fullmatch, words))):
            break
        units.append(row)
    return units


def _holds_numbers(rows: list[Row], column: int) -> bool:
    cells = [row[column] for row in rows if column < len(row) and row[column].casefold() not in MISSING_WORDS]
    return 2 * sum(map(is_numeral, cells)) > len(cells)
