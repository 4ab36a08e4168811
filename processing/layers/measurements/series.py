"""Measurements for the methods that take plain numbers in order of time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....algorithms.messages import tr
from ....algorithms.parsing.qualifiers import Meaning
from ...run import Run
from ..vector.table import Times
from . import Measurements, only, read_measurements
from .hours import read_times


def read_series(run: Run, roles: Sequence[str], fields: Sequence[str]) -> tuple[Measurements, Times | None]:
    """Read INPUT with `fields`, which are blank in the rows that are not wanted, and its times if it has any."""
    read = read_measurements(run, roles, fields)
    field = read.layout.fields
    table = only(read.table, read.wanted, [*fields, field["TIME"], field["HOUR"]])
    if count := np.count_nonzero(read.wanted & (read.meanings >= Meaning.ABOVE)):
        run.warn(
            tr(
                "{count:,} row(s) are flagged as beyond a limit. This method takes their numbers as they stand, and "
                "leaves out those that have none, so a change of the limit can pass for a signal.",
                count=count,
            )
        )
    stations = table.coded(field["STATION"])[1] if field["STATION"] else np.zeros(len(table))
    return replace(read, table=table), read_times(run, table, read.layout, stations)[0]
