"""Series on a regular time axis for transfer entropy, and its results by lag and by station."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.dependence.chance import LEVEL, Shift
from ....algorithms.dependence.estimator import Estimator
from ....algorithms.dependence.time_axis import TimeAxis, mean_by_step
from ....algorithms.dependence.transfer import SeriesPair, Transfer, TransferCurve
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import parse_step
from ...layers.measurements.series import read_series
from ...layers.output import styles
from ...layers.output.feature_writer import write_stations, write_table
from ...layers.vector.fields import read_numbers
from ...layers.vector.series import split_series
from ...layers.vector.table import Table
from ...run import Run
from .null_model import PERSISTENT, warn_of_persistence
from .variables import flaw_of

_LAGS_IN_SERIES = 4


@dataclass(frozen=True)
class StationSeries:
    """The `series` of each of `names`, and the `rows` of the table behind it. `step` is the time step in words."""

    source: str
    target: str
    names: list[str]
    series: list[SeriesPair]
    rows: list[Ints]
    table: Table
    step: str

    def directions(self) -> dict[str, str]:
        """Which way a station's transfer holds: the word in the table, and its label."""
        return {
            "forward": f"{self.source} → {self.target}",
            "backward": f"{self.target} → {self.source}",
            "both": tr("both ways"),
            "neither": tr("neither way"),
        }


def read_stations(run: Run, estimator: Estimator) -> StationSeries:
    names, station = [run.text("SOURCE"), run.text("TARGET")], run.text("STATION")
    if names[0].casefold() == names[1].casefold():
        raise InputError("The source and the target are both '{name}'. Choose two different fields.", name=names[0])
    read, times = read_series(run, (), names)
    table = read.table
    columns = [read_numbers(run, table, name) for name in names]
    for name, values in zip(names, columns, strict=True):
        if flaw := flaw_of(name, values, estimator):
            raise InputError(f"{flaw} {tr('Choose another field, or use more rows.')}")
    split = split_series(run, table, times, station)
    axis = _axis(run, [one.times for one in split], split[0].dated)
    series = []
    for one in split:
        steps, means = mean_by_step(axis.steps(one.times), *(values[one.rows] for values in columns))
        series.append(SeriesPair(steps, *means))
    _log_steps(run, series, sum(len(one.rows) for one in split), axis.binned)
    stations = StationSeries(
        names[0],
        names[1],
        [one.station for one in split],
        [_prepared(run, one) for one in series],
        [one.rows for one in split],
        table,
        _in_words(axis, split[0].dated),
    )
    run.log(tr("One step of lag is {step}.", step=stations.step))
    _check_lengths(run, stations, estimator)
    return stations


def _axis(run: Run, times: list[Floats], dated: bool) -> TimeAxis:
    if text := run.text("STEP").strip():
        size, monthly = parse_step(text, dated)
        if size <= 0:
            raise InputError(
                "'{text}' is no time step. Write 6 hours or 1 month for dates, or a number for numbers.", text=text
            )
        return TimeAxis(size, monthly, binned=True)
    axis = TimeAxis.of(times, dated)
    offsets = np.concatenate([np.abs(axis.positions(each) - axis.steps(each)) for each in times])
    if count := np.count_nonzero(offsets > 0.2):
        text = tr(
            "{count:,} of {all:,} times lie between regular steps, and are moved to the nearest. To average over "
            "longer periods instead, give a time step.",
            count=count,
            all=len(offsets),
        )
        (run.warn if count > len(offsets) / 10 else run.log)(text)
    return axis


def _log_steps(run: Run, series: Sequence[SeriesPair], rows: int, binned: bool) -> None:
    filled = sum(len(one.steps) for one in series)
    if rows >= 1.5 * filled and not binned and not run.given("STATION"):
        raise InputError(
            "{rows:,} rows share only {steps:,} times. If they are from several stations, choose the station "
            "field. To average them, give a time step.",
            rows=rows,
            steps=filled,
        )
    if rows > filled:
        run.log(tr("{count:,} row(s) share a time step with another, and are averaged with it.", count=rows - filled))
    span = sum(int(one.steps[-1] - one.steps[0]) + 1 for one in series)
    if gaps := span - sum(np.count_nonzero(~np.isnan(one.source + one.target)) for one in series):
        run.log(tr("{gaps:,} of {span:,} time steps lack a value. They stay gaps.", gaps=gaps, span=span))


def _prepared(run: Run, series: SeriesPair) -> SeriesPair:
    line, cycle = run.flag("DETREND"), run.optional_number("CYCLE")
    if not all(np.fmin.reduce(values) < np.fmax.reduce(values) for values in (series.source, series.target)):
        return SeriesPair(series.steps, series.source * np.nan, series.target * np.nan)
    return series.without_trend(line, cycle) if line or cycle else series


def _check_lengths(run: Run, stations: StationSeries, estimator: Estimator) -> None:
    longest = max(int(one.steps[-1] - one.steps[0]) + 1 for one in stations.series)
    estimator.require_rows(longest - 1)
    if _LAGS_IN_SERIES * run.integer("MAX_LAG") > longest:
        raise InputError(
            "Too few rows for lags up to {lag}: the longest series has {steps:,} steps. Make the longest lag "
            "{most} or less.",
            lag=run.integer("MAX_LAG"),
            steps=longest,
            most=longest // _LAGS_IN_SERIES,
        )
    if run.flag("DETREND"):
        run.log(tr("A straight trend is removed from each series."))
    if run.given("CYCLE"):
        run.log(tr("A cycle of {steps:g} steps is removed from each series.", steps=run.number("CYCLE")))
    persistent = [
        [abs(Shift().persistence(v)) > PERSISTENT for v in (one.source, one.target)] for one in stations.series
    ]
    shares = zip((stations.source, stations.target), np.mean(persistent, axis=0), strict=True)
    warn_of_persistence(run, [name for name, share in shares if share >= 0.5])


def _in_words(axis: TimeAxis, dated: bool) -> str:
    if axis.monthly:
        return tr("{size:g} month(s)", size=axis.size)
    if not dated:
        return f"{axis.size:.4g}"
    if axis.size > 0.99:
        return tr("{size:.4g} day(s)", size=axis.size)
    hours = 24 * axis.size
    return tr("{size:.4g} hour(s)", size=hours) if hours > 0.99 else tr("{size:.4g} minute(s)", size=60 * hours)


def station_columns(stations: StationSeries, transfers: Sequence[Transfer]) -> dict[str, np.ndarray]:
    """For each station and way, the lag that stands out, with its estimate, excess and p over all lags."""
    columns: dict[str, np.ndarray] = {"station": np.array([name or None for name in stations.names], object)}
    for way, curves in (("fwd", [each.forward for each in transfers]), ("back", [each.backward for each in transfers])):
        lag, te, excess, p = np.transpose([_at_peak(curve) for curve in curves])
        lags = np.ma.masked_equal(lag.astype(np.int64), 0)
        columns |= {f"lag_{way}": lags, f"te_{way}": te, f"exc_{way}": excess, f"p_{way}": p}
    forward, backward = columns["p_fwd"] <= LEVEL, columns["p_back"] <= LEVEL
    direction = np.select([forward & backward, forward, backward], ["both", "forward", "backward"], "neither")
    net = columns["exc_fwd"] - columns["exc_back"]
    counts = np.array([each.forward.n.max() for each in transfers])
    return columns | {"net": net, "direction": np.where(np.isnan(net), np.array(None), direction), "n": counts}


def _at_peak(curve: TransferCurve) -> tuple[float, float, float, float]:
    at, p = curve.peak()
    return (0, np.nan, np.nan, np.nan) if at < 0 else (curve.lags[at], curve.te[at], curve.excess[at], p)


def write_transfers(run: Run, stations: StationSeries, transfers: Sequence[Transfer]) -> None:
    summary = station_columns(stations, transfers)
    curves = [way for each in transfers for way in (each.forward, each.backward)]
    if lacking := [name for name, net in zip(stations.names, summary["net"], strict=True) if np.isnan(net)]:
        run.warn(tr("No result, for too few rows or a constant series: {names}.", names=", ".join(lacking)))
    lags, ways = len(curves[0].lags), np.array([stations.source, stations.target] * len(transfers))
    renamed = {"lag": "lags", "base_sd": "baseline_sd"}
    fields = {field: renamed.get(field, field) for field in ("lag", "te", "baseline", "base_sd", "excess", "p", "n")}
    by_lag = {
        "station": summary["station"].repeat(2 * lags),
        "source": ways.repeat(lags),
        "target": ways[::-1].repeat(lags),
        **{field: np.concatenate([getattr(curve, name) for curve in curves]) for field, name in fields.items()},
    }
    write_table(run, "OUTPUT", by_lag)
    style = styles.categorised("direction", dict([*stations.directions().items(), ("", tr("no result"))]))
    write_stations(run, stations.table, stations.rows, summary, style)
