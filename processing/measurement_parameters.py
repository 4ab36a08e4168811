"""The parameters that `read_measurements` reads, beside INPUT, VALUE, TIME and STATION."""

from __future__ import annotations

from ..algorithms.messages import tr
from . import parameters as p


def analyte_parameters() -> list[p.Parameter]:
    return [
        p.field(
            "ANALYTE",
            tr("Analyte field"),
            tr("In a table of several substances, the field that names each row's. Known exports need no choice."),
        ),
        p.text(
            "ANALYTE_NAME",
            tr("Analyte to use"),
            tr("As it is written in that field, such as Arsenic. Several names, parted by semicolons, are pooled."),
        ),
    ]


def unit_parameters() -> list[p.Parameter]:
    return [
        p.field("UNIT", tr("Unit"), tr("Units that differ by a prefix are converted. Any other mix stops the run.")),
        p.text("UNIT_NAME", tr("Unit of the results"), tr("Such as ug/L. Left blank, it is the commonest unit.")),
    ]


def row_parameters() -> list[p.Parameter]:
    return [
        p.field("VALIDITY", tr("Validity flag"), tr("Rows marked no, false, 0, -1, invalid or rejected are skipped.")),
        p.field("HOUR", tr("Time of day"), tr("Added to the date: 13, 13:30 or 1330.")),
        p.field(
            "IGNORE_FIELDS",
            tr("Fields to ignore"),
            tr("These are never taken for an analyte, unit, flag or hour, and rows that differ in them may be merged."),
            multiple=True,
        ),
    ]
