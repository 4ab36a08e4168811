"""The report of `explore`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ....algorithms.bme.aggregation import Stations, statistics
from ....algorithms.bme.observations import Kind, Observations, Sites
from ....algorithms.core.arrays import Floats
from ....algorithms.messages import tr
from ....algorithms.parsing.dates import time_labels
from ...reports.report import Report, rounded
from .observation_charts import distribution_chart, map_chart, sampling_chart, series_chart


def explore_report(
    quantity: str,
    data: Observations,
    stations: Stations,
    scales: Mapping[str, Floats],
    drawn: Sequence[int],
    shown: Observations,
    when: float,
) -> Report:
    """`shown` is the data or their period means, whose rows at `when` are mapped. `drawn` are stations."""
    report, sites = Report(tr("A first look at {quantity}", quantity=quantity)), data.sites
    least, median, greatest = map(rounded, np.quantile(scales["raw"], [0, 0.5, 1]))
    report.answer(
        tr(
            "There are {rows:,} rows at {stations:,} station(s), of which {soft:,} are limits or uncertain. The values "
            "run from {least} to {greatest}, with a median of {median}.",
            rows=len(data),
            stations=len(stations.names),
            soft=np.count_nonzero(data.kinds != Kind.HARD),
            least=least,
            greatest=greatest,
            median=median,
        )
    )
    facts: list[tuple[str, object]] = [(tr("Rows, {kind}", kind=kind.label), n) for kind, n in data.counts().items()]
    facts.append((tr("Stations"), len(stations.names)))
    if data.timed:
        first, last = time_labels(np.array([sites.t.min(), sites.t.max()]), data.dated)
        span = tr("{count:,}, from {first} to {last}", count=len(np.unique(sites.t)), first=first, last=last)
        facts.append((tr("Times"), span))
    report.table([], facts)

    report.heading(tr("Distribution"))
    labels = {"raw": quantity, "log": tr("ln {quantity}", quantity=quantity)}
    summary = {scale: statistics(values) for scale, values in scales.items()}
    report.text(_advice(data, summary))
    report.chart(
        distribution_chart({labels[scale]: values for scale, values in scales.items()}),
        tr("The line is the Gaussian with the same mean and sd. BME works best on the scale that is nearer to it."),
        (7.5, 2.8),
    )
    moments = tr("Count"), tr("Mean"), tr("Sd"), tr("Skewness"), tr("Kurtosis")
    quantiles = tr("Least"), "5%", "25%", tr("Median"), "75%", "95%", tr("Greatest")
    lines = zip(moments + quantiles, *(row.values() for row in summary.values()), strict=True)
    report.table(["", *(labels[scale] for scale in scales)], lines)

    if sites.spread_in_time:
        report.heading(tr("Through time"))
        report.chart(sampling_chart(sites.t, data.dated), tr("When the rows were sampled."), (7.5, 1.6))
        series = {tr("Station {name}", name=stations.names[i]): data.take(stations.of_row == i) for i in drawn}
        caption = tr("Blue dots are hard values.")
        if any(np.any(rows.kinds != Kind.HARD) for rows in series.values()):
            caption += " " + tr(
                "Orange triangles are limits, and orange bars the bounds, or one sd, of other soft rows."
            )
        report.chart(series_chart(series, quantity), caption, (7.5, 0.8 + 1.6 * ((len(series) + 1) // 2)))
    if sites.spread_in_space:
        report.heading(tr("In space"))
        if sites.spread_in_time:
            means = np.bincount(stations.of_row, data.hardened) / np.bincount(stations.of_row)
            places = Sites.of(stations.x, stations.y, crs=sites.crs)
            report.chart(map_chart(places, means, quantity), tr("The mean of each station."), (7.5, 4.5))
        rows = shown.take(shown.sites.t == when)
        caption = tr("All rows.")
        if data.timed:
            time = time_labels(np.array([when]), data.dated)[0]
            caption = (
                tr("The values at {time}.", time=time)
                if shown is data
                else tr("The means of the period from {time}.", time=time)
            )
        report.chart(map_chart(rows.sites, rows.hardened, quantity), caption, (7.5, 4.5))
    return report


def _advice(data: Observations, summary: Mapping[str, Mapping[str, float]]) -> str:
    raw, logs = summary["raw"]["skewness"], summary.get("log", {}).get("skewness", np.nan)
    if np.isnan(raw):
        return tr("All values are equal, so any map of them will be flat.")
    if (share := np.mean(data.kinds != Kind.HARD)) > 0.3:
        return tr(
            "{share:.0%} of the rows are soft, and each is drawn as one number, so the shapes below are rough. "
            "Estimation uses the soft rows as they are.",
            share=share,
        )
    if abs(logs) < abs(raw) and raw > 0.5:
        return tr(
            "The values are skewed ({raw:.2f}), and their logarithms less so ({logs:.2f}). A transform such as the "
            "logarithm suits them.",
            raw=raw,
            logs=logs,
        )
    if abs(raw) > 1:
        return tr(
            "The values are skewed ({raw:.2f}), and a logarithm does not cure it. The square root or normal scores "
            "may suit them.",
            raw=raw,
        )
    return tr("The values are fairly symmetric (skewness {raw:.2f}), and may need no transform.", raw=raw)
