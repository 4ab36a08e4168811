"""Explore observations, and average them by period."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common.options import epsilon_parameter, observation_parameters, skipped_output

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.aggregation import Periods, Stations, aggregate, station_summaries, statistics, suits_logs
    from ...algorithms.bme.likelihoods.hardening import default_epsilon, harden
    from ...algorithms.bme.observations import Kind, Observations
    from ...algorithms.bme.transforms import Log, Transform
    from ...algorithms.core.arrays import Floats, arange
    from ...algorithms.parsing.dates import parse_step, parse_time_list, time_column, time_labels
    from ..layers.output.feature_writer import write_table
    from ..layers.output.styles import graduated
    from ..run import Run
    from .common.observation_layer import observation_columns, write_points
    from .common.observations import read_observations


MAX_SERIES = 12


class Explore(Algorithm):
    ID = "explore"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED STATION ANALYTE ANALYTE_NAME PERIOD OUTPUT REPORT"
    TAGS = ("histogram", "statistics", "aggregate", "daily mean", "time series", "station", "BMEGUI")

    def displayName(self) -> str:
        return tr("Explore and aggregate observations")

    def summary(self) -> list[str]:
        return [
            tr(
                "Shows the distribution of the values, the series of stations and the map of one time, and averages "
                "each station's rows by period."
            ),
            tr(
                "Statistics and charts use one number for each soft row. The averages stay soft: a day with a "
                "non-detect among its hours becomes an interval, ready for the next step."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        stamps = {"start": tr("a stamp opens its measurement"), "end": tr("a stamp closes it, as in hour-ending data")}
        return [
            *observation_parameters(),
            p.text(
                "PERIOD",
                tr("Average by period"),
                tr(
                    "Such as 6 hours, 1 day, 1 week, 1 month or 1 year; a number where time is a number. Blank for no "
                    "averaging."
                ),
            ),
            p.number(
                "MIN_CAPTURE",
                tr("Minimum data capture (%)"),
                tr("Periods with a smaller share of their samples are left out. Air quality rules often ask for 75."),
                0,
                least=0,
                most=100,
            ),
            p.text(
                "AT_TIME",
                tr("Time to show"),
                tr("The nearest sampled time, or period, is shown. Blank for the one with most rows."),
            ),
            p.number(
                "UTC_OFFSET",
                tr("Offset from UTC (hours)"),
                tr(
                    "Added to each stamp before averaging, so that days are local days: -5 for New York. Stamps "
                    "that state a zone are read as UTC; leave it 0 for stamps in local time."
                ),
                0,
                least=-24,
                most=24,
            ),
            p.choice("STAMP", tr("Stamps"), tr("With 'end', midnight counts towards the day before."), stamps),
            p.text(
                "SAMPLING_STEP",
                tr("Sampling step"),
                tr("The time between samples when none is missing, for the data capture. Blank for the commonest."),
            ),
            p.text(
                "SERIES",
                tr("Stations to draw"),
                tr("Up to 12 names, parted by commas or semicolons. Blank for the six with most rows."),
            ),
            epsilon_parameter(),
            p.features_output(
                "OUTPUT",
                tr("Period means"),
                tr("A row for each station and period. Without a period, a row for each observation."),
                p.POINTS,
                by_default=True,
            ),
            p.features_output("OUTPUT_STATIONS", tr("Stations"), tr("Each station with its statistics."), p.POINTS),
            p.features_output(
                "OUTPUT_AT_TIME", tr("Values at one time"), tr("The rows of the time to show."), p.POINTS
            ),
            p.features_output(
                "OUTPUT_STATISTICS", tr("Statistics"), tr("A row for the values and one for their logarithms.")
            ),
            skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        layer = read_observations(run)
        data, crs = layer.observations.measured, layer.table.crs
        if derived := len(layer.observations) - len(data):
            run.log(tr("{count:,} soft row(s) made from rasters are left out.", count=derived))
        stations = Stations.of(data)
        run.runner.check(0.3)
        if stations.moved:
            run.warn(
                tr(
                    "{count:,} station name(s) occur at several places. Each is put at the mean of its places.",
                    count=stations.moved,
                )
            )
        scales = _scales(run, data)
        summary = {scale: statistics(values) for scale, values in scales.items()}
        run.log(tr("Mean {mean:.4g}, sd {sd:.4g}, median {median:.4g}, from {min:.4g} to {max:.4g}.", **summary["raw"]))
        columns = {name: [row[name] for row in summary.values()] for name in summary["raw"]}
        write_table(run, "OUTPUT_STATISTICS", {"scale": list(summary), **columns})

        by_station = station_summaries(data, stations)
        first, last = (time_column(by_station.pop(name), data.dated) for name in ("first", "last"))
        by_station = {"station": np.array(stations.names, object), **by_station}
        spans = {"first": first, "last": last} if data.timed else {}
        write_points(run, "OUTPUT_STATIONS", stations.x, stations.y, crs, {**by_station, **spans}, graduated("mean"))

        run.runner.check(0.4)
        shown, added = _averaged(run, data, stations) if run.text("PERIOD").strip() else (data, {"mean": data.hardened})
        when = _time_to_show(run, shown)
        for name, rows in (("OUTPUT", arange(len(shown))), ("OUTPUT_AT_TIME", np.flatnonzero(shown.sites.t == when))):
            if run.given(name):
                part = shown.take(rows)
                fields = observation_columns(part) | {field: column[rows] for field, column in added.items()}
                write_points(run, name, part.sites.x, part.sites.y, crs, fields, graduated("mean"))
        run.runner.check(0.8)
        drawn = _stations_to_draw(run, stations)
        if run.given("REPORT"):
            from .reports.explore import explore_report

            explore_report(layer.quantity, data, stations, scales, drawn, shown, when).save(run)


def _scales(run: Run, data: Observations) -> dict[str, Floats]:
    """The hardened values, and their logarithms, once for each place and time."""
    rows = np.unique(data.sites.places_and_times, return_index=True)[1]
    if soft := np.count_nonzero(data.kinds != Kind.HARD):
        run.log(
            tr(
                "In statistics and charts, {count:,} soft row(s) count as their mean, and a non-detect as half its "
                "limit (or the limit, among negative values).",
                count=soft,
            )
        )
    if len(rows) < len(data):
        run.log(tr("In statistics, {count:,} repeat(s) of a place and time are averaged.", count=len(data) - len(rows)))
    scales = {"raw": harden(data, Transform())[rows]}
    if suits_logs(data.hardened):
        epsilon = run.optional_number("EPSILON") or default_epsilon(data.hardened)
        scales["log"] = harden(data, Log(), epsilon)[rows]
        if count := np.count_nonzero(scales["raw"] <= 0):
            run.log(
                tr(
                    "Under the logarithm, {count:,} value(s) of zero or less count as {epsilon:.4g}.",
                    count=count,
                    epsilon=epsilon,
                )
            )
    return scales


def _averaged(run: Run, data: Observations, stations: Stations) -> tuple[Observations, dict[str, np.ndarray]]:
    if not data.timed:
        raise InputError("Averaging by period needs a TIME field.")
    offset, least = run.number("UTC_OFFSET") / 24, run.number("MIN_CAPTURE")
    if offset and not data.dated:
        raise InputError("UTC_OFFSET needs dates, and the time field holds numbers. Set it to 0.")
    periods = Periods(*parse_step(run.text("PERIOD"), data.dated), offset, run.choice("STAMP") == "end")
    step = None
    if run.text("SAMPLING_STEP").strip():
        typed = Periods(*parse_step(run.text("SAMPLING_STEP"), data.dated))
        step = typed.length * (31 if typed.months else 1)
    result = aggregate(data, stations, periods, step, run.optional_number("EPSILON"))
    kept = result.capture >= least / 100
    run.log(
        tr(
            "Averaged {rows:,} rows into {count:,} means of a station and period, each dated by the period's start.",
            rows=len(data),
            count=len(kept),
        )
    )
    if data.dated:
        shift = {"hours": 24 * offset, "verb": tr("close") if periods.stamps_end else tr("open")}
        run.log(tr("Stamps are shifted by {hours:g} hours, and {verb} their measurement.", **shift))
    if result.regular or least:
        run.log(tr("Data capture expects a sample every {step:.6g} (days, or the unit of time).", step=result.step))
    if not kept.any():
        raise InputError(
            "No period reaches MIN_CAPTURE; the best has {best:.0%}. Lower it, or set SAMPLING_STEP.",
            best=result.capture.max(),
        )
    if dropped := np.count_nonzero(~kept):
        run.log(tr("Left out {count:,} mean(s) with a data capture under {least:g}%.", count=dropped, least=least))
    elif result.regular and not least and (thin := np.count_nonzero(result.capture < 0.75)):
        run.warn(
            tr("{count:,} mean(s) rest on under 75% of their samples. Set MIN_CAPTURE to leave them out.", count=thin)
        )
    added = {"mean": result.mean, "log_mean": result.log_mean, "count": result.count, "capture": 100 * result.capture}
    averaged = result.observations.take(kept)
    if soft := np.count_nonzero(averaged.kinds != Kind.HARD):
        run.log(
            tr("{count:,} mean(s) are soft. Pass the fields value, sd, lower and upper to the next step.", count=soft)
        )
    return averaged, {name: column[kept] for name, column in added.items()}


def _time_to_show(run: Run, data: Observations) -> float:
    times, counts = np.unique(data.sites.t, return_counts=True)
    if not run.text("AT_TIME").strip():
        return float(times[counts.argmax()])
    if not data.timed:
        raise InputError("AT_TIME needs a TIME field.")
    asked, *more = parse_time_list(run.text("AT_TIME"), data.dated, run.text("TIME_FORMAT"))
    if more:
        raise InputError("AT_TIME takes one time.")
    if run.text("PERIOD").strip():
        asked = Periods(*parse_step(run.text("PERIOD"), data.dated)).around(np.array([asked]), data.dated)[0][0]
    nearest = times[np.abs(times - asked).argmin(keepdims=True)]
    if abs(nearest[0] - asked) > 1e-8:
        run.warn(
            tr("There is no row at AT_TIME. The nearest time is {time}.", time=time_labels(nearest, data.dated)[0])
        )
    return float(nearest[0])


def _stations_to_draw(run: Run, stations: Stations) -> list[int]:
    text = run.text("SERIES")
    names = [name.strip() for name in text.split(";" if ";" in text else ",") if name.strip()]
    if len(names) > MAX_SERIES:
        raise InputError("SERIES takes at most {limit} stations.", limit=MAX_SERIES)
    for name in names:
        if name not in stations.names:
            raise InputError(
                "SERIES names '{name}', which is no station. The first are: {names}. Check STATION.",
                name=name,
                names=", ".join(stations.names[:8]),
            )
    return [*map(stations.names.index, names)] or np.argsort(-np.bincount(stations.of_row), kind="stable")[:6].tolist()
