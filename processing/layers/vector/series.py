"""The rows of a table as series: one for each station, in order of time."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ....algorithms.core.arrays import Bools, Floats, Ints, arange
from ....algorithms.messages import InputError, tr
from ...run import Run
from .table import Table, Times


@dataclass(frozen=True)
class Series:
    """`rows` of the table, by rising `times`, which may repeat. Times are as in `table.Times`."""

    station: str
    rows: Ints
    times: Floats
    dated: bool


def split_series(
    run: Run, table: Table, read: Times | None, station: str = "", *, usable: Bools | None = None
) -> list[Series]:
    """A series for each value of the field `station`, in order of appearance, or one if that is blank.

    With no times `read`, the rows count 0, 1, 2, ... in each series. Rows with no time or station, and those that are
    not `usable` for want of a value, are counted in the log and left out.
    """
    station = next((name for name in table.columns if name.casefold() == station.casefold()), station)
    labels = table.labels(station) if station else [""] * len(table)
    places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
    codes = np.array([places[label] for label in labels], np.intp)
    if read:
        run.log(*read.notes)
        times, dated = read.values, read.dated
    else:
        run.log(tr("No time field was given, so the rows are taken as equal steps, in the layer's order."))
        order, times, dated = np.argsort(codes, kind="stable"), np.empty(len(table)), False
        times[order] = arange(len(table)) - np.searchsorted(codes[order], codes[order])
    kept = np.ones(len(table), bool)
    for lacking, what in (
        (np.zeros(len(table), bool) if usable is None else ~usable, tr("value")),
        (np.isnan(times), tr("time")),
        (codes == places.get(None, -1), tr("station")),
    ):
        if count := np.count_nonzero(kept & lacking):
            run.log(tr("{count:,} row(s) with no {what} are left out.", count=count, what=what))
        kept &= ~lacking
    if not kept.any():
        raise InputError("Layer '{layer}' has no row with a value and a time. Check the fields.", layer=table.name)
    rows = np.flatnonzero(kept)
    rows = rows[np.lexsort((times[rows], codes[rows]))]
    parts = np.split(rows, np.flatnonzero(np.diff(codes[rows])) + 1)
    return [Series(labels[part[0]] or "", part, times[part], dated) for part in parts]
