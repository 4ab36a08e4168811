"""Change points in the rows of a table: one series, or one for each station."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from ....algorithms.bayes import changepoint
from ....algorithms.bayes.changepoint import MODELS, Change, find_change
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import time_column, time_labels
from ....algorithms.runner import Runner
from ...layers.measurements import VALUE_ROLES, unit_factors
from ...layers.measurements.series import read_series
from ...layers.output.classes import note_unused
from ...layers.output.feature_writer import write_stations, write_table
from ...layers.output.styles import categorised
from ...layers.vector.fields import read_numbers
from ...layers.vector.series import Series, split_series
from ...layers.vector.table import Table
from ...run import Run
from .change_findings import ChangeFindings, log_findings, start_times, verdict, verdicts
from .change_maps import MAP_BANDS

_BATCH_VALUES = 2**12


def find_changes(run: Run) -> None:
    value, station, exposure = (run.text(name) for name in ("VALUE", "STATION", "EXPOSURE"))
    if not value:
        raise InputError("Choose the field of counts or measurements in VALUE.")
    note_unused(run, list(MAP_BANDS))
    read, times = read_series(run, VALUE_ROLES, [value, exposure])
    table = read.table
    values, exposures = _read_values(run, table, value, exposure)
    values = values * unit_factors(run, table, read.layout, ~np.isnan(values))[0]
    usable = ~np.isnan(values if exposures is None else values + exposures)
    series = split_series(run, table, times, station, usable=usable)
    if repeats := sum(np.count_nonzero(np.diff(one.times) == 0) for one in series):
        line = tr(
            "{count:,} row(s) share their time with another, and count as separate observations of it.", count=repeats
        )
        run.warn(line if station else f"{line} {tr('If they come from different places, give the station field.')}")
    model, confidence = run.choice("DISTRIBUTION"), run.number("CONFIDENCE") / 100
    work = partial(_analyse, values, exposures, model, confidence, run.runner.inner())
    batches = _batches(series)
    results = run.runner.part(0.1, 0.8).map(work, [[series[i] for i in batch] for batch in batches])
    found = {i: result[row] for batch, result in zip(batches, results, strict=True) for row, i in enumerate(batch)}
    changes = [found[i] for i in range(len(series))]
    if not station:
        _log_single(run, series[0], changes[0])
    log_findings(run, ChangeFindings.of_series(changes, [len(one.rows) for one in series]), tr("series"))
    _write_times(run, series, changes, bool(station))
    _write_stations(run, table, series, changes, bool(station))
    if run.given("REPORT"):
        from ..reports.bayes import series_report

        series_report(value, series, values / (1 if exposures is None else exposures), changes, confidence).save(run)


def _read_values(run: Run, table: Table, field: str, exposure: str) -> tuple[Floats, Floats | None]:
    values, model = read_numbers(run, table, field), run.choice("DISTRIBUTION")
    wrong = ~np.isnan(values) & ~changepoint.is_count(values)
    if wrong.any() and (exposure or model in MODELS[: changepoint.GAUSSIAN]):
        table.refuse(
            wrong, tr("in field '{field}', {problem}", field=field, problem=changepoint.not_a_count(values[wrong][0]))
        )
    if wrong.any() and model == "automatic" and not np.any(values % 1 > 0):
        run.warn(
            tr(
                "'{field}' is negative in {count:,} row(s), so it is taken for a measurement and not a count. If "
                "those are codes for no data, declare them as missing values.",
                field=field,
                count=np.count_nonzero(values < 0),
            )
        )
    if not exposure:
        return values, None
    exposures = read_numbers(run, table, exposure)
    table.refuse((exposures <= 0) & ~np.isnan(values), tr("the exposure '{field}' must be above zero.", field=exposure))
    return values, exposures


def _batches(series: Sequence[Series]) -> list[list[int]]:
    """Series of like length are worked together."""
    batches: list[list[int]] = []
    for index in sorted(range(len(series)), key=lambda i: len(series[i].rows)):
        if not batches or (len(batches[-1]) + 1) * len(series[index].rows) > _BATCH_VALUES:
            batches.append([])
        batches[-1].append(index)
    return batches


def _firsts(series: Series) -> Ints:
    """The first position of each time."""
    return np.flatnonzero(np.diff(series.times, prepend=-np.inf))


def _analyse(
    values: Floats, exposures: Floats | None, model: str, confidence: float, runner: Runner, batch: list[Series]
) -> Change:
    shape = len(batch), len(batch[-1].rows)
    rows, allowed = np.full(shape, -1, np.int64), np.zeros(shape, bool)
    times = np.zeros(shape)
    for place, series in enumerate(batch):
        rows[place, : len(series.rows)], allowed[place, _firsts(series)] = series.rows, True
        times[place, : len(series.rows)] = series.times
    y, weights = np.where(rows < 0, np.nan, values[rows]), None if exposures is None else exposures[rows]
    return find_change(y, model, times=times, exposures=weights, allowed=allowed, confidence=confidence, runner=runner)


def _log_single(run: Run, series: Series, change: Change) -> None:
    changepoint.require_model(change)
    start, low, high = time_labels(series.times[change.start.astype(np.int64)], series.dated)
    run.results |= {"BAYES_FACTOR": float(change.bayes_factor), "CHANGE_TIME": start if change.is_change else ""}
    run.log(
        tr("Bayes factor {factor:.3g}: {verdict}.", factor=change.bayes_factor, verdict=verdicts()[verdict(change)])
    )
    if not change.is_change:
        return
    run.log(
        tr(
            "A change most probably starts at {start} ({low} to {high}), from {before:.4g} to {after:.4g}.",
            start=start,
            low=low,
            high=high,
            before=change.before[0],
            after=change.after[0],
        ),
    )


def _write_times(run: Run, series: list[Series], changes: list[Change], by_station: bool) -> None:
    parts = []
    for one, change in zip(series, changes, strict=True):
        firsts = _firsts(one)
        parts.append(np.array([one.times[firsts], change.probability[firsts], change.expected[firsts]]))
    times, probability, level = np.hstack(parts)
    stations = np.repeat([one.station for one in series], [part.shape[1] for part in parts])
    columns = {"time": time_column(times, series[0].dated), "probability": probability, "level": level}
    write_table(run, "OUTPUT", {"station": stations, **columns} if by_station else columns)


def _write_stations(run: Run, table: Table, series: list[Series], changes: list[Change], by_station: bool) -> None:
    if not run.given("OUTPUT_STATIONS"):
        return
    starts = np.array([start_times(change, one.times) for one, change in zip(series, changes, strict=True)])
    columns: dict[str, Any] = {"station": [one.station for one in series]} if by_station else {}
    columns |= {"count": [len(one.rows) for one in series]}
    columns |= {"model": np.array([(*MODELS, None)[change.model] for change in changes], object)}
    triples = {
        "time": time_column(starts, series[0].dated),
        "before": np.array([change.before for change in changes]),
        "after": np.array([change.after for change in changes]),
    }
    for name, triple in triples.items():
        columns |= dict(zip((name, f"{name}_lo", f"{name}_hi"), triple.T, strict=True))
    columns |= {
        "shift": columns["after"] - columns["before"],
        "p_time": [change.probability.max() if change.is_change else np.nan for change in changes],
        "log10_bf": [change.log_bayes_factor / np.log(10) for change in changes],
        "evidence": [verdict(change) for change in changes],
        "dispersion": [change.dispersion for change in changes],
        "autocorr": [change.autocorrelation for change in changes],
        "log10_trend": [change.log_trend_factor / np.log(10) for change in changes],
    }
    style = categorised("evidence", dict(verdicts().items()))
    if by_station:
        write_stations(run, table, [one.rows for one in series], columns, style)
    else:
        write_table(run, "OUTPUT_STATIONS", columns, crs=table.crs, style=style)
