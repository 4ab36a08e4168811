"""The one rule for numbers such as -999 that stand for "missing", though nobody said so.

Only the few lowest and highest values can be codes. Each is judged by how it is written, how often it occurs, how far
it lies from the rest, and whether its neighbours bear it out. The manual states the rule, in help/missing-values.md.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import scipy

from ..core.arrays import Floats, arange
from ..core.groups import mean_ranks
from .numerals import parse_number_list

HUGE = 1e30  # -3.4e38 and 9.97e36 are codes, however they were rounded

CODE = re.compile(
    r"-9{2,}(\.9+)?|9{4,}(\.9+)?|999\.9+|99\.99+|-999\.25|-(8{3,}|7{3,})|8{4,}|7{4,}"
    r"|-?3276[78]|65535|-?214748364[78]|4294967295|-?1e\+[23]\d"
)
_SHORT = re.compile(r"-1|-9(\.9+)?|-88|-77|-128|9\.99+|99|99\.9|999|888|777|255")
_ENDS = 4  # values at each end that are judged, and steps between values that show how the data thin out there
_NEIGHBOURS = 4
_SAMPLE = 8000  # values that show where the tails begin


class Codes(NamedTuple):
    """How often each evident code and each doubtful one occurs."""

    evident: dict[float, int]
    doubtful: dict[float, int]


def parse_missing(text: str) -> tuple[list[float], list[float]]:
    """Read typed codes, and after the word "keep" the numbers that are data.

    >>> parse_missing("-999, -1, keep 5000")
    ([-999.0, -1.0], [5000.0])
    """
    codes, *kept = (parse_number_list(part.strip(" ,")) for part in re.split(r"keep:?", text.casefold()))
    return codes, [value for part in kept for value in part]


def written(value: float) -> str:
    """A number as it was typed, even if it has since been through single precision."""
    return f"{value:.10g}" if value % 1 == 0 else f"{value:.7g}"


def looks_like_code(value: float) -> bool:
    text = written(value)
    return bool(CODE.fullmatch(text) or _SHORT.fullmatch(text))


def find_codes(
    values: np.ndarray, borne_out: Callable[[float], bool], kept: Collection[float] = (), limits: Collection[float] = ()
) -> Codes:
    """The codes among `values`, of any shape, with NaN for blanks.

    `borne_out(value)` tells whether the neighbours of a value make it plausible. The numbers in `kept` are data.
    `limits` are the ends of the type of storage, such as 255, where those may stand for no-data.

    >>> find_codes(np.array([0.3, 99.99, 0, 1.2, 99.99, 0.7]), lambda value: False)
    Codes(evident={99.99: 2}, doubtful={})
    """
    counts, found = _extremes(values.ravel()), Codes({}, {})
    distinct = [value for value in counts if -HUGE <= value <= HUGE]
    found.evident.update({value: counts[value] for value in sorted(counts.keys() - distinct)})
    ends = {*distinct[:_ENDS], *distinct[-_ENDS:]}
    plain = {*distinct} - {*filter(looks_like_code, ends)}
    for value in sorted(ends):
        if not value or (value in plain and counts[value] <= 3) or written(value) in map(written, kept):
            continue
        count, others = counts[value], sorted(plain - {value})
        if not others and value <= -999 and value not in plain:  # a field or band with no data at all
            found.evident[value] = count
        gap = _gap_to(value, count, others) if others else None
        if gap is None:
            continue
        if _is_evident(value, count, gap) or (value in limits and gap.apart and gap.span > 0):
            found.evident[value] = count
        elif _is_suspect(value, count, gap, values) and (gap.only_negative or not borne_out(value)):
            (found.evident if value not in plain and gap.exceeds(10) else found.doubtful)[value] = count
    return found


def would_be_evident(codes: Collection[float], low: float, high: float) -> list[float]:
    """Those of `codes` that would be evident among data from `low` to `high`, even if they occurred only once."""
    gaps = {code: _Gap(max(low - code, code - high), high - low, np.inf, code < 0 <= low, 2) for code in codes}
    return [code for code, gap in gaps.items() if gap.width > 0 and _is_evident(code, 1, gap)]


def _extremes(values: np.ndarray) -> dict[float, int]:
    """The lowest and the highest distinct values, rising, with their counts. Only the tails are sorted."""
    enough = 3 * _ENDS
    if len(values) > _SAMPLE:
        sample = np.unique(values[:: len(values) // _SAMPLE])
        sample = sample[np.isfinite(sample)]
        if len(sample) > 2 * enough:
            values = values[(values <= sample[enough]) | (values >= sample[-enough])]
    # numpy's stable sort of one-byte numbers counts them, which is ten times as fast.
    values = np.sort(values[np.isfinite(values)], kind="stable" if values.itemsize == 1 else None)
    edges = np.flatnonzero(np.concatenate([[True], values[1:] != values[:-1], [len(values) > 0]]))
    runs = [*pairwise(edges[: enough + 1].tolist()), *pairwise(edges[-enough - 1 :].tolist())]
    return {float(values[first]): end - first for first, end in runs}


@dataclass(frozen=True)
class _Gap:
    """The `width` between a value and the rest, which cover `span` in so many `levels`, `step` apart at that end."""

    width: float
    span: float
    step: float
    only_negative: bool
    levels: int

    @property
    def apart(self) -> bool:
        """Whether the data end before the value, and do not merely thin out towards it as a long tail does."""
        return self.width > max(self.span / 4, 8 * self.step)

    def exceeds(self, spans: float) -> bool:
        return self.width > spans * self.span > 0


def _gap_to(value: float, count: int, others: list[float]) -> _Gap | None:
    """None for a value among the others. A repeated one may have a few strays far beyond it."""
    below, above = [other for other in others if other < value], [other for other in others if other > value][::-1]
    rest, beyond = (below, above) if len(below) > len(above) else (above, below)
    span = abs(rest[-1] - rest[0])
    if beyond and (count <= 3 or len(rest) <= _ENDS or abs(beyond[-1] - value) < max(span, abs(value)) / 2):
        return None
    nearest = rest[-1 - _ENDS :]
    step = abs(nearest[-1] - nearest[0]) / max(1, len(nearest) - 1)
    return _Gap(abs(value - rest[-1]), span, step, value < 0 <= min(others), len(rest))


def _is_evident(value: float, count: int, gap: _Gap) -> bool:
    """Whether a value is a code whatever its neighbours say. Positive ones need more room, since data are skewed."""
    text = written(value)
    if not CODE.fullmatch(text):
        return text.startswith("-9") and looks_like_code(value) and count > 1 and (gap.only_negative or gap.apart)
    if text.startswith(("-999", "-3276")):
        return gap.only_negative or gap.width > max(-value / 2, gap.span / 4)
    if value < 0:
        return gap.only_negative or gap.exceeds(3)
    return gap.exceeds(10) or (count > 1 and gap.apart and (gap.exceeds(3) or gap.width > 100 * gap.step > 0))


def _is_suspect(value: float, count: int, gap: _Gap, values: np.ndarray) -> bool:
    """Whether a value is a code unless its neighbours bear it out."""
    if gap.levels <= _ENDS:  # classes, or a coarse scale
        return False
    if looks_like_code(value):
        is_impossible = gap.only_negative and gap.width > max(4 * gap.step, gap.span / 100)
        return count >= (2 if gap.exceeds(10) else 3) and (gap.apart or is_impossible)
    if not (gap.apart and gap.exceeds(2)) or (value > 0 and not np.any(values < value)):  # the last: a detection limit
        return False
    return count > min(30, 0.03 * np.count_nonzero(~np.isnan(values)))  # more than typing errors would make


def neighbours_agree(values: Floats, x: Floats, y: Floats, value: float) -> bool:
    """Whether the places nearest to the rows of `value` lean its way, as around a hot spot or on a plateau.

    They do if their mean rank is nearer to that of `value` than to the middle. With few places or none, the neighbours
    are the rows before and after.
    """
    located = np.isfinite(values + x + y)
    points, places = np.unique(x[located] + 1j * y[located], return_inverse=True)
    if len(points) > 2 * _NEIGHBOURS and np.any(values[located] == value):
        values = values[located]
    else:
        values = values[~np.isnan(values)]
        points = places = arange(len(values))
    ranks = (mean_ranks(values) - 0.5) / len(values) - 0.5
    by_place = np.bincount(places, ranks) / np.bincount(places)
    coordinates, rows = np.column_stack([points.real, points.imag]), np.flatnonzero(values == value)
    asked = coordinates[places[rows[:: 1 + len(rows) // 1000]]]
    nearest = scipy.spatial.KDTree(coordinates).query(asked, _NEIGHBOURS + 1)[1][:, 1:]
    return bool(by_place[nearest].mean() / ranks[rows[0]] > 0.5)


def forms_plateau(cells: np.ndarray, value: float) -> bool:
    """Whether the cells of `value` lie together within the raster. No-data lies together too, but reaches the edge."""
    held = cells == value
    if looks_like_code(value) or held[[0, -1]].any() or held[:, [0, -1]].any():
        return False
    return bool(np.count_nonzero(held[:, 1:] & held[:, :-1]) >= np.count_nonzero(held) * (1 + held.mean()) / 3)
