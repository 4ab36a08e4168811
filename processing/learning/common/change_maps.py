"""Change points in each cell of a raster time stack."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import partial

import numpy as np

from ....algorithms.bayes.changepoint import NO_MODEL, STRONG_EVIDENCE, find_change
from ....algorithms.core.arrays import Floats, Ints, arange
from ....algorithms.grid import Tile
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import parse_time_list, time_column, time_labels, to_datetime64
from ....algorithms.runner import Runner, slices
from ...layers.output.classes import note_unused
from ...layers.output.feature_writer import write_table
from ...layers.output.maps import MapWriters
from ...layers.output.styles import raster_ramp
from ...layers.raster.counts import Counts
from ...layers.raster.stack import RasterStack, open_stack
from ...layers.raster.times import band_dates
from ...run import Run
from .change_findings import ChangeFindings, log_findings, start_times
from .terms import split_list

MAP_BANDS = {
    "OUTPUT_TIME": ("time", "time_lo", "time_hi", "p_time"),
    "OUTPUT_EVIDENCE": ("log10_bf",),
    "OUTPUT_TREND": ("log10_trend",),
    "OUTPUT_LEVELS": ("shift", "before", "after"),
    "OUTPUT_INTERVALS": ("before_lo", "before_hi", "after_lo", "after_hi"),
}
_BATCH_VALUES = 2**15
_PREVIEW_SIDE = 400


@dataclass(frozen=True)
class _Job:
    """`marks` is what stands in the map for the time of each band."""

    stack: RasterStack
    marks: Floats
    model: str
    confidence: float
    level_intervals: bool
    runner: Runner


@dataclass(frozen=True)
class _Tally(Counts):
    """`starts` counts the cells that clearly changed at each time."""

    findings: ChangeFindings
    starts: Ints


def map_changes(run: Run) -> None:
    note_unused(run, ["OUTPUT_STATIONS"])
    stack = open_stack(run, "RASTERS")
    times, dated = _band_times(run, stack)
    order = np.argsort(times)
    stack, times = stack.select([stack.names[band] for band in order]), times[order]
    first, last = time_labels(times[[0, -1]], dated)
    run.log(
        tr(
            "{count} times, from {first} ('{a}') to {last} ('{b}').",
            count=len(times),
            first=first,
            last=last,
            a=stack.names[0],
            b=stack.names[-1],
        )
    )
    marks, confidence = _years(times) if dated else times, run.number("CONFIDENCE") / 100
    job = _Job(stack, marks, run.choice("DISTRIBUTION"), confidence, run.given("OUTPUT_INTERVALS"), run.runner.inner())
    tiles = stack.tiles(2**21)
    with MapWriters(run, stack) as maps:
        maps.add("OUTPUT_TIME", raster_ramp("value", (marks[1], marks[-1])), MAP_BANDS["OUTPUT_TIME"], dtype=np.float64)
        maps.add("OUTPUT_EVIDENCE", raster_ramp("diverging", (-2, 2)), MAP_BANDS["OUTPUT_EVIDENCE"])
        maps.add("OUTPUT_TREND", raster_ramp("diverging", (-2, 2)), MAP_BANDS["OUTPUT_TREND"])
        maps.add("OUTPUT_LEVELS", raster_ramp("diverging"), MAP_BANDS["OUTPUT_LEVELS"])
        maps.add("OUTPUT_INTERVALS", raster_ramp(), MAP_BANDS["OUTPUT_INTERVALS"])
        pictures = [maps.picture(name, _PREVIEW_SIDE) for name in ("OUTPUT_EVIDENCE", "OUTPUT_TIME", "OUTPUT_LEVELS")]
        total = maps.fill(tiles, run.runner.map(partial(_analyse, job), tiles))
    findings, starts = total.findings, total.starts
    if not findings.models[:NO_MODEL].any():
        raise InputError("Every cell is empty, constant or too short to hold a change. Check the rasters.")
    log_findings(run, findings, tr("cells"))
    write_table(run, "OUTPUT", {"time": time_column(times, dated), "cells": starts})
    if run.given("REPORT"):
        from ..reports.bayes import stack_report

        preview = np.array([picture.values for picture in pictures])
        stack_report(marks, starts, findings, preview, stack).save(run)


def _band_times(run: Run, stack: RasterStack) -> tuple[Floats, bool]:
    """Each band's time: as typed, as the file records, from a date or number in its name, or else its position."""
    count = len(stack.bands)
    if count < 2:
        raise InputError("A time stack needs a band for each time, and this has only one.")
    if run.given("TIMES"):
        return _typed_times(run.text("TIMES"), run.text("TIME_FORMAT"), count)
    if (dates := band_dates(stack.bands)) is not None:
        return dates, True
    numbers = [[float(digits) for digits in re.findall(r"\d+", name)] for name in stack.names]
    varying = [column for column in zip(*numbers, strict=False) if len(set(column)) > 1]
    if len(varying) == 1 and len(set(varying[0])) == count:
        return np.array(varying[0]), False
    run.warn(
        tr("The bands' names give no times, so they count 1, 2, 3 in the order given. Type the times to change that.")
    )
    return arange(1.0, count + 1), False


def _typed_times(text: str, time_format: str, count: int) -> tuple[Floats, bool]:
    dated = bool(time_format or re.search(r"\d{4}-\d\d|\d[./]\d+[./]\d{4}\b(?<!/\d{4}/\d{4})|\b[12]\d{7}\b", text))
    items = split_list(text)
    times = np.concatenate([parse_time_list(item + ";", dated, time_format) for item in items] or [np.zeros(0)])
    if len(times) != count or len(np.unique(times)) != count:
        raise InputError(
            "There are {bands} bands and {count} different times. Give one for each.",
            bands=count,
            count=len(np.unique(times)),
        )
    return times, dated


def _years(days: Floats) -> Floats:
    """Dates as years with a fraction."""
    years = to_datetime64(days).astype("datetime64[Y]")
    start, end = (year.astype("datetime64[D]").astype(float) for year in (years, years + np.timedelta64(1, "Y")))
    return 1970 + years.astype(float) + (days - start) / (end - start)


def _analyse(job: _Job, tile: Tile) -> tuple[dict[str, np.ndarray], _Tally]:
    values = job.stack.read(tile, np.float64).reshape(len(job.marks), -1)
    lengths = np.count_nonzero(~np.isnan(values), axis=0)
    cells = np.flatnonzero(lengths)
    results = {name: np.full((len(bands), len(lengths)), np.nan) for name, bands in MAP_BANDS.items()}
    findings, starts = ChangeFindings.none(), np.zeros(len(job.marks), np.int64)
    for part in slices(len(cells), max(1, _BATCH_VALUES // len(job.marks))):
        job.runner.check()
        some = cells[part]
        series, intervals = values[:, some].T.copy(), job.level_intervals
        c = find_change(
            series, job.model, times=job.marks, confidence=job.confidence, level_intervals=intervals, runner=job.runner
        )
        results["OUTPUT_TIME"][:3, some] = start_times(c, job.marks).T
        results["OUTPUT_TIME"][3, some] = np.where(c.is_change, c.probability.max(axis=1), np.nan)
        results["OUTPUT_TREND"][:, some] = c.log_trend_factor / np.log(10)
        results["OUTPUT_EVIDENCE"][:, some] = c.log_bayes_factor / np.log(10)
        results["OUTPUT_LEVELS"][:, some] = c.after[:, 0] - c.before[:, 0], c.before[:, 0], c.after[:, 0]
        results["OUTPUT_INTERVALS"][:, some] = *c.before.T[1:], *c.after.T[1:]
        findings += ChangeFindings.of(
            c.model, c.log_bayes_factor, c.is_trend, c.dispersion, c.autocorrelation, lengths[some]
        )
        starts += np.bincount(c.start[c.bayes_factor > STRONG_EVIDENCE, 0].astype(np.int64), minlength=len(starts))
    return results, _Tally(findings, starts)
