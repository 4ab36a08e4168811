"""A date in one field, and the time of day in another."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ....algorithms.bme.places import number_places
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import parse_hours
from ...run import Run
from ..vector.table import Table, Times
from .layout import Layout


def read_times(run: Run, table: Table, layout: Layout, *places: Floats | Ints) -> tuple[Times | None, str]:
    """TIME with the time of day from HOUR, and the field that gave it, or "".

    A field that was found by its name alone is used if it tells apart rows with the same date and `places`.
    """
    if not layout.fields["TIME"]:
        if layout.fields["HOUR"]:
            raise InputError("HOUR is added to a date. Choose the field that holds the date in TIME.")
        return None, ""
    times, field = table.times(layout.fields["TIME"], run.text("TIME_FORMAT")), layout.fields["HOUR"]
    if not field:
        return times, ""
    if "HOUR" not in layout.guessed:
        return add_hours(table, times, field), field
    try:
        hourly = add_hours(table, times, field)
    except InputError:  # it is no time of day, or the dates have theirs
        return times, ""
    rows = np.isfinite([*places, times.values]).all(axis=0)
    days = number_places(times.values[rows], *(place[rows] for place in places))
    if rows.any() and number_places(days, hourly.values[rows]).max() > days.max():
        return hourly, field
    note = tr("'{field}' is not used. To add it to the dates, choose it in HOUR.", field=field)
    return replace(times, notes=(*times.notes, note)), ""


def add_hours(table: Table, dates: Times, field: str) -> Times:
    """The dates, each at the time of day that `field` holds."""
    if not dates.dated or np.any(dates.values % 1 > 0):
        raise InputError("'{field}' can only be added to dates that have no time of day. Check TIME.", field=field)
    labels, codes = table.coded(field)
    with table.reading(field):
        parsed = parse_hours(filter(None, labels))
    hours = np.array([parsed.get(label or "", np.nan) for label in labels])[codes]
    notes = [tr("The time of day is taken from '{field}'.", field=field)]
    if blank := np.count_nonzero(np.isnan(hours) & ~np.isnan(dates.values)):
        notes.append(tr("{count:,} row(s) with no time of day count as midnight.", count=blank))
    # Through whole seconds, so that the sum equals the same time written as one stamp.
    seconds = dates.values * 86_400 + np.round(np.nan_to_num(hours) * 3600)
    return Times(seconds / 86_400, True, (*dates.notes, *notes))
