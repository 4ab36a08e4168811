"""The time axes of NetCDF files, by the CF conventions: "hours since 1900-01-01", in the calendar of a model."""

import re
from collections.abc import Sequence

import numpy as np

from ..core.arrays import cumsum

_UNITS = re.compile(
    r"\s*(sec|min|hour|day|month|year)[a-z]* since (\d+)-(\d+)(?:-(\d+))?"
    r"(?:[t ]+(\d+)(?::(\d+)(?::([\d.]+))?)?)?\s*(?:z|utc|gmt)?\s*(?:([-+])(\d\d?):?(\d\d)?)?\s*"
)
_DAY = 86_400
_SECONDS = {"sec": 1, "min": 60, "hour": 3600, "day": _DAY}
_NO_LEAP, _ALL_LEAP = ((31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31) for february in (28, 29))
_MONTH_LENGTHS = {
    "360_day": (30,) * 12,
    "noleap": _NO_LEAP,
    "365_day": _NO_LEAP,
    "all_leap": _ALL_LEAP,
    "366_day": _ALL_LEAP,
}


def cf_times(values: Sequence[float], units: str, calendar: str = "standard") -> np.ndarray:
    """The values of a time axis as `datetime64[s]`. Raises ValueError if `units` are not those of a time.

    A model's date keeps its month and day. One that real years lack, such as 30 February, falls within the last day.

    >>> str(cf_times([1051920], "hours since 1900-01-01 00:00:00")[0])
    '2020-01-02T00:00:00'
    """
    found, calendar = _UNITS.fullmatch(units.casefold()), calendar.casefold()
    if not found:
        raise ValueError(units)
    unit, sign = found[1], -1 if found[8] == "-" else 1
    year, month, day = (int(part or 1) for part in found.group(2, 3, 4))
    hour, minute, second, zone_hour, zone_minute = (float(part or 0) for part in found.group(5, 6, 7, 9, 10))
    clock = 3600 * (hour - sign * zone_hour) + 60 * (minute - sign * zone_minute) + second
    first_month, steps = 12 * (year - 1970) + month - 1, np.asarray(values, float)
    if unit in ("month", "year"):
        months = np.floor(steps * (12 if unit == "year" else 1) + 1e-6).astype(np.int64)
        return _month_starts(first_month + months) + np.timedelta64(day - 1, "D")
    seconds = np.round(steps * _SECONDS[unit] + clock + (day - 1) * _DAY).astype(np.int64)
    if calendar not in _MONTH_LENGTHS:
        if calendar == "julian" or (calendar != "proleptic_gregorian" and (year, month) < (1582, 10)):
            centuries = (year - 1 if month < 3 else year) // 100
            seconds += (centuries - centuries // 4 - 2) * _DAY  # the origin is a date of the Julian calendar
        return _month_starts(np.array(first_month)) + seconds.astype("timedelta64[s]")
    starts = cumsum(np.array([0, *_MONTH_LENGTHS[calendar]], np.int64)) * _DAY
    years, seconds = np.divmod(seconds + starts[month - 1], starts[-1])
    months = np.asarray(np.searchsorted(starts, seconds, "right") - 1, np.int64)
    seconds, months = seconds - starts[months], months + 12 * (years + year - 1970)
    last_day = (_month_starts(months + 1) - _month_starts(months)).astype(np.int64) - _DAY
    seconds = np.where(seconds < last_day + _DAY, seconds, last_day + _DAY // 2 + (seconds - last_day) // 6)
    return _month_starts(months) + seconds.astype("timedelta64[s]")


def _month_starts(months: np.ndarray) -> np.ndarray:
    return months.astype("datetime64[M]").astype("datetime64[s]")


def period_starts(stamps: np.ndarray) -> np.ndarray:
    """Stamps that are a year, month, day or hour apart, moved to the start of it. Files often stamp the middle.

    >>> period_starts(np.array(["2020-01-16", "2020-02-15"], "datetime64[s]")).astype("datetime64[D]").tolist()
    [datetime.date(2020, 1, 1), datetime.date(2020, 2, 1)]
    """
    steps = np.diff(np.sort(stamps)).astype(np.int64)
    for unit, seconds in (("Y", 365 * _DAY), ("M", 30 * _DAY), ("D", _DAY), ("h", 3600)):
        starts = stamps.astype(f"datetime64[{unit}]")
        if len(steps) and abs(np.median(steps) / seconds - 1) < 0.07 and len(np.unique(starts)) == len(stamps):
            return starts.astype("datetime64[s]")
    return stamps
