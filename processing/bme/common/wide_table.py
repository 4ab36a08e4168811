"""Reshaping a table with a column for each station, or for each time, to a row for each measurement."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.core.arrays import Bools, Ints, arange
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import time_column
from ....algorithms.parsing.numerals import MISSING_WORDS, name_key, tidy
from ...layers.measurements.hours import add_hours
from ...layers.measurements.layout import named
from ...layers.vector.fields import quoted
from ...layers.vector.labels import holds_words
from ...layers.vector.table import Table, Times, read_table
from ...run import Run

MAX_CELLS = 50_000_000

_DATES = "date|datetime|timestamp|datum|fecha|日期|监测日期|监测时间"
_HOURS = "hour|hr|time|hhmm|stunde|uhrzeit|heure|hora|小时|时间|时"
_CALENDAR = ("year|yr|jahr|年", "month|mon|mo|monat|月", "day|dy|tag|日")
# A date or year that may follow a word, as in X2004 or pm25_2004-03.
_TIME_HEADING = re.compile(r"(\d{1,2}[-./]\d{1,2}[-./]\d{2,4}.*)|(?:.*?\D)??((?:1[89]|20)\d\d[-./_\d年月日T :]*)")


@dataclass(frozen=True)
class _Shape:
    """Where the measurements stand. `station` and `times` broadcast to (rows, `fields`)."""

    fields: list[str]
    station: Ints
    """Rows of the station list, or -1."""
    times: Times
    code: str
    """The field of the list that names the stations, if there is a list."""
    spent: list[str]
    """The other fields of the table that the result does not repeat."""


def read_cells(run: Run) -> tuple[Table, Ints, dict[str, np.ndarray]]:
    """The table that has the stations' places; and for each filled cell of INPUT, its row there and its fields."""
    source, listed = run.source("INPUT"), run.given("STATIONS")
    if source.featureCount() * len(source.fields()) > MAX_CELLS:
        raise InputError("That is over the limit of {limit:,} cells. Import the table in parts.", limit=MAX_CELLS)
    table = stations = read_table(run, "INPUT", source.fields().names(), points=not listed)
    if not len(table):
        raise InputError("Layer '{layer}' has no rows.", layer=table.name)
    shape = None
    if listed:
        stations = read_table(run, "STATIONS", run.source("STATIONS").fields().names(), points=True)
        shape = _by_station(run, table, stations)
    shape = shape or _by_time(run, table, stations)
    others = [name for name in table.columns if name not in (*shape.fields, *shape.spent)]

    size = len(table), len(shape.fields)
    station, times = (np.broadcast_to(part, size).ravel() for part in (shape.station, shape.times.values))
    rows, (values, blank) = np.repeat(arange(size[0]), size[1]), _values(table, shape.fields)
    kept = _chosen_rows(run, table, others)[rows]
    for lacking, what in ((blank, tr("value")), (np.isnan(times), tr("time")), (station < 0, tr("listed station"))):
        if count := np.count_nonzero(kept & lacking):
            run.log(tr("{count:,} cell(s) with no {what} are left out.", count=count, what=what))
        kept &= ~lacking
    if not kept.any():
        raise InputError("Layer '{layer}' has no row with a value and a time. Check the fields.", layer=table.name)

    rows, station = rows[kept], station[kept]
    columns = {"station": np.array(stations.labels(shape.code), object)[station]} if shape.code else {}
    columns |= {"time": time_column(times[kept], shape.times.dated), "value": values[kept]}
    more = [(name, table.columns[name][rows]) for name in others]
    more += [(name, column[station]) for name, column in stations.columns.items() if listed and name != shape.code]
    for name, column in more:
        while name.casefold() in ("fid", *map(str.casefold, columns)):
            name = "old_" + name
        columns[name] = column
    return stations, station, columns


def _by_station(run: Run, table: Table, stations: Table) -> _Shape | None:
    """None unless the list names some of the table's columns."""
    names = list(table.columns)
    code, found = _matched(run, stations, names)
    if not np.any(found >= 0):
        return None
    fields, first = [name for name, row in zip(names, found, strict=True) if row >= 0], int(np.argmax(found >= 0))
    run.log(tr("{count:,} column(s) are stations, named in '{field}' of the list.", count=len(fields), field=code))
    others = [name for name in names if name not in fields]
    times, spent = _row_times(run, table, others)
    # A station that the list lacks has a column of numbers among the others, or with a heading like theirs.
    patterns = {re.sub(r"\d", "0", name) for name in fields}
    unlisted = [
        name
        for name in others
        if (names.index(name) > first or re.sub(r"\d", "0", name) in patterns)
        and not (name in spent or holds_words(table, name))
    ]
    _warn_of_unlisted(run, unlisted)
    return _Shape(fields, found[found >= 0], replace(times, values=times.values[:, None]), code, spent + unlisted)


def _by_time(run: Run, table: Table, stations: Table) -> _Shape:
    headings = {name: match[1] or match[2] for name in table.columns if (match := _TIME_HEADING.fullmatch(tidy(name)))}
    if len(headings) < 2:
        raise InputError(
            "The columns of '{layer}' ({names}) are not dates or years, nor the codes of stations in STATIONS. If it "
            "has one column of values, it needs no import: join the station list to it.",
            layer=table.name,
            names=quoted(list(table.columns)),
        )
    if len(series := {tidy(name).removesuffix(time) for name, time in headings.items()}) > 1:
        raise InputError(
            "Layer '{layer}' has columns of several quantities: {names}. Keep those of one, with Retain Fields.",
            layer=table.name,
            names=quoted(sorted(series)),
        )
    texts = np.array([time.replace("_", "-").removesuffix("年") for time in headings.values()], object)
    header = replace(table, ids=arange(1, len(texts) + 1), columns={tr("header"): texts})
    times = header.times(tr("header"), run.text("TIME_FORMAT"))
    run.log(tr("{count:,} column(s) are times: {names}.", count=len(headings), names=quoted(list(headings), 3)))
    if stations is table:
        return _Shape(list(headings), arange(len(table))[:, None], times, "", [])
    matches = {name: _matched(run, stations, table.labels(name)) for name in table.columns if name not in headings}
    own = max(matches, key=lambda name: len(set(matches[name][1].tolist()) - {-1}), default="")
    if not own or np.all(matches[own][1] < 0):
        raise InputError("No field of '{layer}' holds the codes of the stations in STATIONS.", layer=table.name)
    code, found = matches[own]
    run.log(tr("'{own}' names the stations, as '{field}' does in the list.", own=own, field=code))
    _warn_of_unlisted(run, [label for label, row in zip(table.labels(own), found, strict=True) if label and row < 0])
    return _Shape(list(headings), found[:, None], times, code, [own])


def _warn_of_unlisted(run: Run, names: list[str]) -> None:
    if names := list(dict.fromkeys(names)):
        run.warn(
            tr(
                "{count:,} station(s) are not in the list, and are left out: {names}.",
                count=len(names),
                names=quoted(names),
            )
        )


def _matched(run: Run, stations: Table, names: Sequence[str | None]) -> tuple[str, Ints]:
    """STATION, or else the field of the list that has most of `names`; and the row there of each name, or -1."""
    typed, keys = run.text("STATION"), [_station_key(name) for name in names]
    if typed:
        stations = read_table(run, "STATIONS", [typed], points=True)
    listed = {field: [_station_key(label) for label in stations.labels(field)] for field in stations.columns}
    wanted = set(keys) - {""}
    code = max(listed, key=lambda field: len(wanted.intersection(listed[field])), default="")
    rows: dict[str, int] = {}
    for row, key in enumerate(listed.get(code, [])):
        if key in wanted and (key not in rows or np.isnan(stations.x[rows[key]])):
            rows[key] = row
        elif key in wanted and np.hypot(*(axis[row] - axis[rows[key]] for axis in (stations.x, stations.y))) > 0:
            problem = tr("'{name}' is listed at two places. Keep one.", name=stations.labels(code)[row])
            stations.refuse(arange(len(stations)) == row, problem)
    spelt = stations.source.fields().field(code).name() if code else ""
    return spelt, np.array([rows.get(key, -1) for key in keys], np.int64)


def _station_key(name: str | None) -> str:
    """Spreadsheets drop the zeros that a code starts with, and R puts an X before a digit."""
    return re.sub(r"^x?0*(?=\d)", "", name_key(tidy(name or "")))


def _row_times(run: Run, table: Table, others: list[str]) -> tuple[Times, list[str]]:
    """The time of each row and the fields that give it: a date or its parts, and perhaps a time of day."""
    table = replace(table, columns=table.columns | read_table(run, "INPUT", map(run.text, ("TIME", "HOUR"))).columns)
    dates, hours = named(others, _DATES), named(others, _HOURS)
    calendar = [found[0] for words in _CALENDAR if (found := named(others, words))]
    if run.text("TIME") or dates or not calendar:
        spent = list(filter(None, [run.text("TIME"), *dates, *hours, *others]))[:1]
    else:
        spent = calendar
    if not spent:
        raise InputError("Layer '{layer}' has no column of times. Choose one in TIME.", layer=table.name)
    if len(spent) > 1:
        parts = zip(*map(table.labels, spent), strict=True)
        table.columns[spent[0]] = np.array(["-".join(part) if all(part) else None for part in parts], object)
    times = table.times(spent[0], run.text("TIME_FORMAT"))
    run.log(tr("The time is taken from {names}.", names=quoted(spent)))
    hours = [name for name in hours if name not in spent and not np.any(times.values % 1 > 0)]
    if hour := run.text("HOUR") or next(iter(hours), ""):
        times, spent = add_hours(table, times, hour), [*spent, hour]
    run.log(*times.notes)
    return times, spent


def _values(table: Table, fields: list[str]) -> tuple[np.ndarray, Bools]:
    """The cells row by row, and which are blank. They stay text if any is no number, as a limit such as <0.5 is not."""
    cells = np.column_stack([table.columns[name] for name in fields]).ravel()
    stacked = replace(table, ids=np.repeat(table.ids, len(fields)), columns={"value": cells})
    with suppress(InputError):
        numbers = stacked.numbers("value")
        return numbers, np.isnan(numbers)
    labels = stacked.labels("value")
    blank = {label for label in set(labels) if (label or "").casefold() in MISSING_WORDS}
    return np.array(labels, object), np.array([label in blank for label in labels], bool)


def _chosen_rows(run: Run, table: Table, others: list[str]) -> Bools:
    """The rows that measure ANALYTE_NAME, by whichever column holds that name."""
    if not (wanted := run.text("ANALYTE_NAME").strip()):
        return np.ones(len(table), bool)
    labels = {name: table.labels(name) for name in others}
    for name, column in labels.items():
        if spellings := {label for label in set(column) if label and name_key(tidy(label)) == name_key(tidy(wanted))}:
            chosen = np.array([label in spellings for label in column])
            count = np.count_nonzero(~chosen)
            run.log(
                tr("{count:,} row(s) whose '{field}' is not {name} are left out.", count=count, field=name, name=wanted)
            )
            return chosen
    known = dict.fromkeys(label for column in labels.values() for label in column if label)
    raise InputError(
        "No row of '{layer}' measures '{name}'. Check ANALYTE_NAME. The table has: {names}.",
        layer=table.name,
        name=wanted,
        names=quoted(list(known), 20) or tr("no column of names"),
    )
