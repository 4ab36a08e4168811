"""Numbers as people type them: decimal commas, grouped thousands, `<0.5`, and words for "missing"."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ..messages import InputError, tr

MISSING_WORDS = frozenset({"", "na", "n/a", "n.a.", "#n/a", "nan", "null", "none", "-", "--", "—", "–", ".", "?"})
NON_DETECT_WORDS = frozenset(
    {"nd", "n.d.", "n/d", "bdl", "<dl", "<lod", "<loq", "<mdl", "<rl", "non-detect", "not detected", "未检出"}
    | {"n.d", "b.d.l.", "bd", "b.d.", "n.n.", "undetected", "低于检出限"}
)

_SIGNS = str.maketrans({"−": "-", "≤": "<", "≥": ">", "’": " ", "'": " "})
_BOUND = re.compile(r"([<>])=?\s*")
_EXPONENT = r"(?:[eE][-+]?\d+)?"


def _spelling(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{group} ]\d{{3}})+)"
    return re.compile(rf"[-+]?(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+){_EXPONENT}")


_WITH_POINT, _WITH_COMMA = _spelling(".", ","), _spelling(",", ".")


class UnreadableError(InputError):
    """One text cannot be read. The caller knows where it stands, and adds that to the message."""

    def __init__(self, text: str, problem: str) -> None:
        super().__init__(problem)
        self.text = text


def tidy(text: str) -> str:
    """Text without padding, and with full-width characters and odd spaces made plain."""
    return unicodedata.normalize("NFKC", text).strip()


def is_numeral(text: str) -> bool:
    """Whether a text looks like a number or a limit, in any spelling."""
    return re.fullmatch(r"[-+−<>≤≥=\d\s.,']*\d([eE][-+]?\d+)?", text) is not None


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A name without letter case, spaces and separators: "Bio 1" and "bio_1" are one."""
    return re.sub(r"(?<!\d)[\W_]+|[\W_]+(?!\d)", "", name.casefold()) or name


def looks_like_formula(text: str) -> bool:
    """Whether a spreadsheet that finds `text` in a CSV file would run it.

    >>> looks_like_formula("=A1"), looks_like_formula("-1.5e3")
    (True, False)
    """
    return text.startswith(("=", "+", "-", "@", "\t", "\r")) and bool(text.strip("+-.,0123456789eE "))


def parse_numbers(texts: Iterable[str]) -> dict[str, tuple[float, int]]:
    """Read one column's distinct texts as (number, side): side is -1 for `<`, 1 for `>`, otherwise 0.

    Missing values are left out. "1,234" is read by the decimal mark that the rest of the column uses, and refused
    when nothing there settles it.

    >>> parse_numbers(["0,25", "<1,234", "NA"])
    {'0,25': (0.25, 0), '<1,234': (1.234, -1)}
    """
    parsed: dict[str, tuple[float, int]] = {}
    doubtful: dict[str, tuple[float, float, int]] = {}
    marks = set()
    for text in texts:
        body = tidy(text).translate(_SIGNS)
        if body.casefold() in MISSING_WORDS:
            continue
        side = 0
        if bound := _BOUND.match(body):
            side, body = -1 if bound[1] == "<" else 1, body[bound.end() :]
        plain = body.replace(" ", "")
        by_point = float(plain.replace(",", "")) if _WITH_POINT.fullmatch(body) else None
        by_comma = float(plain.replace(".", "").replace(",", ".")) if _WITH_COMMA.fullmatch(body) else None
        if by_point is not None and by_comma is not None:
            doubtful[text] = by_point, by_comma, side
        elif by_point is not None:
            parsed[text] = by_point, side
            marks.add(".")
        elif by_comma is not None:
            parsed[text] = by_comma, side
            marks.add(",")
        else:
            problem = tr("'{text}' is not a number. Correct it. A non-detect is written as <0.5.", text=text)
            raise UnreadableError(text, problem)
    for text, (by_point, by_comma, side) in doubtful.items():
        if by_point != by_comma and len(marks) != 1 and ("," in text or "," in marks):
            raise UnreadableError(
                text,
                tr(
                    "'{text}' is ambiguous: it can mean {one:g} or {other:g}. Write the numbers with one decimal mark "
                    "(best a point) and no thousands separator.",
                    text=text,
                    one=by_point,
                    other=by_comma,
                ),
            )
        parsed[text] = by_comma if marks == {","} else by_point, side
    return parsed


def parse_number_list(text: str) -> list[float]:
    """Read typed numbers, parted by semicolons or spaces, or else by commas.

    >>> parse_number_list("-999, -9999"), parse_number_list("0,5; 1,5")
    ([-999.0, -9999.0], [0.5, 1.5])
    """
    text = tidy(text)
    parts = [part for part in re.split(r"[;\s]+" if ";" in text else r"[,\s]+", text) if part]
    parsed = parse_numbers(parts)
    for part in parts:
        if part not in parsed or parsed[part][1]:
            raise InputError("'{text}' in the list '{list}' is not a number.", text=part, list=text)
    return [parsed[part][0] for part in parts]
