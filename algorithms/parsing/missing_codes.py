"""Numbers such as -999 that stand for "missing", though nobody said so."""

import re

import numpy as np

from ..core.arrays import Floats

CODE = re.compile(r"-9{2,}(\.9+)?|9{4,}(\.9+)?|-999\.25|-8{3,}|-7{3,}|-3276[78]|65535|-2147483648|-?1e\+[23]\d")
_HUGE = 1e30  # -3.4e38 and 9.97e36, however they were rounded


def likely_codes(values: Floats) -> list[float]:
    """Values that are surely codes: they look like one, and lie far outside the rest.

    Far, for -999 and longer runs of nines, is twice the lowest value and a quarter of the range below it. Other
    negative codes can be real, and need three times the range, or else data that are never negative. Positive ones
    need ten times, since skewed data have long upper tails.

    >>> likely_codes(np.array([-999, -50, 800.0])), likely_codes(np.array([-999, -950, 800.0]))
    ([-999.0], [])
    """
    distinct = np.unique(values[np.isfinite(values)])
    huge = np.abs(distinct) > _HUGE
    ends = {*distinct[~huge][:4].tolist(), *distinct[~huge][-4:].tolist()}
    codes = [value for value in sorted(ends) if CODE.fullmatch(f"{value:.10g}")]
    rest = distinct[~(huge | np.isin(distinct, codes))]
    return distinct[huge].tolist() + [code for code in codes if len(rest) and _far(code, rest[0], rest[-1])]


def _far(code: float, low: float, high: float) -> bool:
    if f"{code:.10g}".startswith(("-999", "-3276")):
        return code < min(2 * low, low - (high - low) / 4) or low >= 0
    span = high - low
    return span > 0 and (code < low - 3 * span or code > high + 10 * span or code < 0 <= low)
