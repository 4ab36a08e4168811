"""Time as the mathematics sees it: days since 1970 for dates, or a field's own numbers.

A stamp with a UTC offset is converted to UTC and one without is taken as it reads, so that no result depends on the
computer's time zone.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from itertools import compress

import numpy as np
from dateutil.relativedelta import relativedelta

from ..core.arrays import Floats, arange
from ..core.lazy import DEFERRED, import_deferred
from ..messages import InputError, tr
from .numerals import MISSING_WORDS, UnreadableError, parse_number_list, tidy

if DEFERRED:  # pandas is slow to import, and most runs have no dates to read
    import pandas as pd

MAX_TIMES = 50_000

_EPOCH = datetime(1970, 1, 1)
_MS_PER_DAY = 86_400_000
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# Only the centuries that every version of pandas can hold. The group is the offset from UTC.
_ISO_STAMP = re.compile(
    r"(?:1[7-9]|2[01])\d\d-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?(Z|[-+]\d\d(?::?\d\d)?)?)?", re.ASCII
)
_CLOCK = re.compile(
    r"(?:^|[T\s,]+)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([ap]m)?\s*(?:z|utc|gmt)?(?:([-+])(\d\d):?(\d\d)?)?$",
    re.IGNORECASE,
)
_LOCAL_MIDNIGHT = re.compile(r"[T\s]0?0:00(?::00(?:\.0+)?)?\s*(?:z|utc|gmt)?(?:([-+])(\d\d):?(\d\d)?)?$", re.IGNORECASE)
_SHORT_YEAR = re.compile(r"(\d\d?)[-/. ](\d\d?)[-/. ](\d\d)(?!\d|[-/.]\d)")
_RANGE = re.compile(r"(\d{4}-\d\d\S*)\s*(?:/|\.\.| to )\s*(\d{4}-\d\d\S*)")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*", re.IGNORECASE)
_STEP = re.compile(r"(\d+(?:\.\d+)?)?\s*(minute|hour|day|week|month|year|)s?", re.IGNORECASE)
_STEP_DAYS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "": 1, "week": 7}


def to_days(moment: datetime) -> float:
    if moment.tzinfo is not None:
        moment = moment.astimezone(timezone.utc).replace(tzinfo=None)
    return (moment - _EPOCH) / timedelta(days=1)


def to_datetime64(days: Floats) -> np.ndarray:
    """Dates if every value is a midnight, otherwise stamps to the millisecond. NaN becomes NaT."""
    milliseconds = np.round(np.asarray(days) * _MS_PER_DAY)
    stamps = milliseconds.astype("datetime64[ms]")
    return stamps if np.any(milliseconds % _MS_PER_DAY > 0) else stamps.astype("datetime64[D]")


def time_column(times: Floats, dated: bool) -> np.ndarray:
    """Times as a field holds them: dates, or else plain numbers."""
    return to_datetime64(times) if dated else times


def time_labels(times: Floats, dated: bool) -> list[str]:
    if not dated:
        return [f"{time:.15g}" if time % 1 == 0 else f"{time:.10g}" for time in times]
    stamps = to_datetime64(times)
    return list(np.datetime_as_string(stamps, "D" if stamps.dtype == "datetime64[D]" else "s").tolist())


def is_range(text: str) -> bool:
    return _RANGE.fullmatch(tidy(text)) is not None


def parse_dates(texts: Iterable[str], stated_format: str = "") -> dict[str, float]:
    """Read one column's distinct texts as days. Missing values are left out, and a range gives its middle.

    Without a `strptime` format, whether the day or the month comes first must follow from the column as a whole.

    >>> parse_dates(["02/01/1970", "13/01/1970 12:00"])
    {'02/01/1970': 1.0, '13/01/1970 12:00': 12.5}
    """
    if stated_format:
        return {text: _by_format(text, stated_format) for text in texts if not _is_missing(text)}
    texts = list(texts)
    days = _iso_stamps(texts)
    return days | _other_spellings([text for text in texts if text not in days and not _is_missing(text)])


def as_local_days(days: dict[str, float]) -> dict[str, float]:
    """The result of `parse_dates`, as the days that are written if every stamp is a midnight in its own zone.

    >>> as_local_days(parse_dates(["1970-01-02 00:00 +01:00"]))
    {'1970-01-02 00:00 +01:00': 1.0}
    """
    written = {}
    for text, day in days.items():
        if not (clock := _LOCAL_MIDNIGHT.search(text)):
            return days
        sign, hours, minutes = clock.groups("0")
        written[text] = round(day + (int(hours) + int(minutes) / 60) / (-24 if sign == "-" else 24), 6)
    return written


def parse_hours(texts: Iterable[str]) -> dict[str, float]:
    """Read one column's distinct times of day as hours. Missing values are left out.

    Numbers are hours, unless the column shows that they are written as 1330, or as a spreadsheet's share of a day.

    >>> parse_hours(["1:30 PM", "24"]), parse_hours(["30", "1330"])
    ({'1:30 PM': 13.5, '24': 24.0}, {'30': 0.5, '1330': 13.5})
    """
    present = [text for text in texts if not _is_missing(text)]
    numbers = {text: float(text) for text in present if re.fullmatch(r"\d+(\.\d+)?", text)}
    greatest = max(numbers.values(), default=0)
    hours = {}
    for text in present:
        if text not in numbers:
            days = _read(f"1970-01-01 {tidy(text)}", day_first=True) if _CLOCK.fullmatch(tidy(text)) else None
            hours[text] = np.nan if days is None else 24 * days
        elif greatest >= 100:
            hour, minute = divmod(numbers[text], 100)
            hours[text] = hour + minute / 60 if minute < 60 else np.nan
        else:
            hours[text] = numbers[text] * (24 if greatest < 1 else 1)
        if not hours[text] <= 24:
            raise UnreadableError(text, tr("'{text}' is no time of day. Write it as 13 or 13:30.", text=text))
    return hours


def _is_missing(text: str) -> bool:
    return tidy(text).casefold() in MISSING_WORDS


def _iso_stamps(texts: list[str]) -> dict[str, float]:
    """The days of those texts that are plain and valid ISO 8601 stamps, read all at once."""
    # The two kinds are read apart, because pandas 2 gives a stamp without an offset the offset of the one before it.
    with_offset: list[str] = []
    without_offset: list[str] = []
    for text in texts:
        if stamp := _ISO_STAMP.fullmatch(text):
            (with_offset if stamp[1] else without_offset).append(text)
    found: dict[str, float] = {}
    for group in filter(None, (with_offset, without_offset)):
        import_deferred(__name__)
        stamps = pd.to_datetime(group, format="ISO8601", utc=True, errors="coerce", cache=False).tz_localize(None)
        days = (stamps.to_numpy("datetime64[us]") - np.datetime64(_EPOCH)) / np.timedelta64(1, "D")
        found.update(compress(zip(group, days.tolist(), strict=True), stamps.notna().tolist()))
    return found


def _other_spellings(present: list[str]) -> dict[str, float]:
    """Read the texts both with the day first and with the month first. Just one result must hold for them all."""
    day_first = {text: _read(tidy(text), day_first=True) for text in present}
    month_first = {text: _read(tidy(text), day_first=False) for text in present}
    whole = [reading for reading in (day_first, month_first) if None not in reading.values()]
    if not whole:
        text = next((text for text in present if day_first[text] is None and month_first[text] is None), None)
        if text is None:
            text = next(text for text in present if day_first[text] is None)
            problem = tr("'{text}' has the month first, and other dates the day. Write them all one way.", text=text)
        elif _CLOCK.fullmatch(tidy(text)):
            problem = tr(
                "'{text}' is a time of day with no date. Choose the date as the time, and this field in HOUR.",
                text=text,
            )
        else:
            problem = tr("'{text}' is not a date. Write it as 2004-03-01, or state TIME_FORMAT.", text=text)
        raise UnreadableError(text, problem)
    if whole[0] != whole[-1]:
        text = next(text for text in present if day_first[text] != month_first[text])
        raise UnreadableError(
            text,
            tr(
                "'{text}' is ambiguous: the day or the month may come first. Write dates as 2004-03-01, or state "
                "TIME_FORMAT, such as %d/%m/%Y or %m/%d/%Y.",
                text=text,
            ),
        )
    found = {text: days for text, days in whole[0].items() if days is not None}
    _check_short_years(found)
    return found


def _check_short_years(days: dict[str, float]) -> None:
    """Refuse years of two digits that lie in the future, or that would lie closer together if the year came first."""
    short = {text: day for text, day in days.items() if not re.search(r"\d{4}", _CLOCK.sub("", tidy(text)))}
    if not short:
        return
    latest = max(short, key=short.__getitem__)
    doubtful = (_EPOCH + timedelta(days=short[latest])).year > _last_short_year()
    starts = [_SHORT_YEAR.match(tidy(text)) for text in short]
    with suppress(ValueError):
        year_first = [to_days(datetime.strptime(" ".join(at.groups()) if at else "", "%y %m %d")) for at in starts]
        doubtful |= bool(np.ptp(year_first) < np.ptp(np.floor(list(short.values()))))
    if doubtful:
        problem = tr(
            "'{text}' is ambiguous, since its year has two digits. Write all four, or state TIME_FORMAT, such as "
            "%y/%m/%d or %m/%d/%y. A year that would lie in the future is then of the last century.",
            text=latest,
        )
        raise UnreadableError(latest, problem)


def _last_short_year() -> int:
    return datetime.now(timezone.utc).year + 1


def _by_format(text: str, stated_format: str) -> float:
    try:
        moment = datetime.strptime(tidy(text), stated_format)
        if "%y" in stated_format and moment.year > _last_short_year():
            moment = moment.replace(year=moment.year - 100)
        return to_days(moment)
    except (ValueError, OverflowError, re.error) as error:
        problem = tr("'{text}' does not have the time format '{format}'.", text=text, format=stated_format)
        raise UnreadableError(text, problem) from error


def _read(text: str, day_first: bool) -> float | None:
    """The days of a date in any spelling, with or without a time of day. None if it is no date."""
    if ends := _RANGE.fullmatch(text):
        start, end = _read(ends[1], day_first), _read(ends[2], day_first)
        return None if start is None or end is None else (start + end) / 2
    seconds = 0.0
    if clock := _CLOCK.search(text):
        hour, minute, second, half, sign, offset_hour, offset_minute = clock.groups("0")
        hours = int(hour) if half == "0" else int(hour) % 12 + (12 if half.lower() == "pm" else 0)
        if hours > 24 or int(minute) > 59:
            return None
        offset = (3600 * int(offset_hour) + 60 * int(offset_minute)) * (-1 if sign == "-" else 1)
        seconds = 3600 * hours + 60 * int(minute) + float(second.replace(",", ".")) - offset
        text = text[: clock.start()]
    with suppress(ValueError, OverflowError):
        return to_days(_calendar_day(text, day_first) + timedelta(seconds=seconds))
    return None


def _calendar_day(text: str, day_first: bool) -> datetime:
    if re.fullmatch(r"\d{8}|(19|20)\d{4}(\d{4}(\d\d){0,2})?", text):
        digits = (text + "01" if len(text) == 6 else text).ljust(14, "0")  # a month counts as its first day
        month, day, hour, minute, second = (int(digits[at : at + 2]) for at in range(4, 14, 2))
        if hour > 24:
            raise ValueError(text)
        return datetime(int(text[:4]), month, day, 0, minute, second) + timedelta(hours=hour)
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", _WEEKDAY.sub("", text))
    numbers = re.findall(r"\d+", text)
    words = re.findall(r"[^\W\d_年月日]+", text)
    if words:
        (word,) = words
        numbers.insert(min(1, len(numbers) - 1), str(_MONTHS.index(word[:3].lower()) + 1))
    if len(numbers) == 2:
        numbers = [*sorted(numbers, key=len, reverse=True), "1"]
        if len(numbers[0]) != 4:
            raise ValueError(text)
    first, second, third = numbers
    if len(first) == 4:
        return datetime(int(first), int(second), int(third))
    # Nobody writes the month first with dots.
    day, month = (first, second) if day_first or words or "." in text else (second, first)
    return datetime.strptime(f"{third} {month} {day}", "%y %m %d" if len(third) == 2 else "%Y %m %d")


def parse_time_list(text: str, dated: bool, stated_format: str = "", *, as_typed: bool = False) -> Floats:
    """Read typed times, each once: single ones and series `start..end step 2 days`, parted by commas.

    `start/end/step` means the same series. The step defaults to one day, or to 1 for numbers. The times come in
    rising order, or else `as_typed`.

    >>> parse_time_list("1, 10..20 step 5", dated=False).tolist()
    [1.0, 10.0, 15.0, 20.0]
    """
    text = tidy(text)
    items = [item.strip() for item in re.split(r"[;\n]" if ";" in text else r"[,\n]", text) if item.strip()]
    series = [ends for item in items for ends in _split_item(item, dated)]
    texts = [end for *ends, _ in series for end in ends]
    if dated:
        try:
            values = parse_dates(texts, stated_format)
        except UnreadableError:
            values = parse_dates(texts)  # ISO 8601 is understood whatever the layer's format
    else:
        values = {end: value for end in texts for value in parse_number_list(end + ";")[:1]}
    if not series or not all(np.isfinite(values.get(end, np.nan)) for end in texts):
        raise InputError("'{text}' is not a list of times.", text=text)
    times: list[Floats] = []
    for start, end, step in series:
        times.append(_series(values[start], values[end], step, dated))
        _check_count(sum(map(len, times)))
    rising, firsts = np.unique(np.concatenate(times), return_index=True)
    return rising[np.argsort(firsts)] if as_typed else rising


def _split_item(item: str, dated: bool) -> list[tuple[str, str, str]]:
    if match := re.fullmatch(r"(.+?)(?:\.\.| to )(.+?)(?:(?: step | by )(.+))?", item, re.IGNORECASE):
        return [(match[1].strip(), match[2].strip(), match[3] or "1")]
    parts = item.split("/")
    if len(parts) in (2, 3) and (not dated or "-" in parts[1]):
        return [(parts[0], parts[1], parts[2] if len(parts) == 3 else "1")]
    words = item.split()
    singles = words if not dated or all(re.match(r"\d{4}-\d\d-\d\d", word) for word in words) else [item]
    return [(single, single, "1") for single in singles]


def parse_step(text: str, dated: bool) -> tuple[float, bool]:
    """Read a typed step as its length and whether that is in calendar months, not days. The length is 0 if unreadable.

    >>> parse_step("6 hours", dated=True), parse_step("year", dated=True)
    ((0.25, False), (12.0, True))
    """
    match = _STEP.fullmatch(tidy(text).replace(",", "."))
    size, unit = (float(match[1] or 1), match[2].lower()) if match else (0.0, "")
    if unit in _STEP_DAYS:
        return (0.0 if unit and not dated else size * _STEP_DAYS[unit]), False
    return (0.0 if size % 1 or not dated else size * (12 if unit == "year" else 1)), True


def _series(start: float, end: float, step_text: str, dated: bool) -> Floats:
    step, by_calendar = parse_step(step_text, dated)
    if step <= 0 or end < start:
        raise InputError(
            "A series of times runs forwards with a positive step, as in 2005-01-01..2005-12-01 step 1 month, or "
            "0..100 step 10 where time is a number."
        )
    if by_calendar:
        first, months = _EPOCH + timedelta(days=start), int(step)
        span = relativedelta(_EPOCH + timedelta(days=end), first)
        offsets = range(0, 12 * span.years + span.months + 1, months)
        return np.array([to_days(first + relativedelta(months=offset)) for offset in offsets])
    count = np.floor((end - start) / step + 1e-6) + 1
    _check_count(count)
    times = start + step * arange(count)
    # Rounded, so that a time in the series equals the same time in the data.
    return np.round(times * _MS_PER_DAY) / _MS_PER_DAY if dated else np.array([float(f"{t:.15g}") for t in times])


def _check_count(count: float) -> None:
    if count > MAX_TIMES:
        raise InputError("That is over the limit of {limit:,} times. Use a longer step.", limit=MAX_TIMES)
