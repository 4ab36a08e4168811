"""The report of `meantrend`."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ....algorithms.bme.transforms import Transform
from ....algorithms.bme.trend.regression import RegressionTrend, TrendTerm
from ....algorithms.bme.trend.smoothed import SmoothedTrend
from ....algorithms.bme.trend_fit.decomposition import TrendParts
from ....algorithms.messages import tr
from ....algorithms.parsing.dates import time_labels
from ...reports.report import Report
from .observation_charts import distribution_chart
from .trend_charts import residual_chart, search_chart, space_trend_chart, time_trend_chart


def trend_report(quantity: str, parts: TrendParts, class_labels: Mapping[float, str]) -> Report:
    report, trend, sites = (
        Report(tr("Mean trend of {quantity}", quantity=quantity)),
        parts.trend,
        parts.observations.sites,
    )
    label = quantity if parts.transform == Transform() else f"{quantity} ({parts.transform.name})"
    facts = [
        (tr("Trend"), trend.describe()),
        (tr("Transform"), parts.transform.describe()),
        (tr("Sd of the values"), parts.values.std()),
        (tr("Sd of the residuals"), parts.residual.std()),
    ]
    if isinstance(trend, SmoothedTrend):
        facts.append((tr("The same, with each row's own station left out"), np.std(parts.values - trend.apart(sites))))
    report.table([], [*facts, (tr("Variance removed"), f"{parts.explained:.0%}")])
    if sites.spread_in_space:
        report.heading(tr("In space"))
        caption = (
            tr("Each dot is a station, averaged over its times.")
            if sites.spread_in_time
            else tr("Each dot is a place.")
        )
        report.chart(space_trend_chart(parts, label), caption, (7.5, 3.8))
    if sites.spread_in_time:
        report.heading(tr("In time"))
        report.chart(
            time_trend_chart(parts, label), tr("Each dot is the mean over the stations sampled then."), (7.5, 2.8)
        )
    if isinstance(trend, RegressionTrend):
        _add_terms(report, trend, parts, class_labels)
    elif isinstance(trend, SmoothedTrend):
        unit = tr("in time (days)") if parts.observations.dated else tr("in time")
        axes = {tr("in space (m)"): trend.in_space, unit: trend.in_time}
        if searched := {name: part for name, part in axes.items() if part and part.tried}:
            report.heading(tr("How the smoothing was chosen"))
            caption = tr(
                "Each station's mean, or each time's, is predicted from the others. The ring is the best try that is "
                "still a trend: shorter ranges follow single stations, which is left to estimation."
            )
            report.chart(search_chart(searched), caption, (7.5, 2.6))
    report.heading(tr("What is left"))
    report.chart(
        distribution_chart({label: parts.values, tr("Residual"): parts.residual}),
        tr("The line is the Gaussian with the same mean and sd."),
        (7.5, 2.4),
    )
    caption = tr(
        "A curve means that the trend misses something, and a funnel that another transform would suit better. Soft "
        "rows are orange, at their expected residual."
    )
    report.chart(residual_chart(parts), caption, (7.5, 2.6))
    return report


def _add_terms(report: Report, trend: RegressionTrend, parts: TrendParts, class_labels: Mapping[float, str]) -> None:
    def name(term: TrendTerm) -> str:
        return term.name if term.level is None else f"{term.name} = {class_labels.get(term.level, f'{term.level:g}')}"

    report.heading(tr("The terms"))
    report.text(
        tr(
            "The trend is {level:.6g} plus, for each term, its coefficient times (the term minus its mean).",
            level=trend.level,
        )
    )
    if trend.settings.method in ("linear", "quadratic"):
        report.text(tr("x and y are kilometres east and north of the middle of the data."))
        if parts.observations.timed:
            middle = time_labels(np.array(trend.origin[2:]), parts.observations.dated)[0]
            report.text(tr("t counts from {time}.", time=middle))
    if trend.terms:
        rows = [(name(term), term.coefficient, term.mean) for term in trend.terms]
        report.table([tr("Term"), tr("Coefficient"), tr("Mean")], rows)
