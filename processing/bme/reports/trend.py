"""The report of `meantrend`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.bme.observations import Kind, Sites
from ....algorithms.bme.transforms import Transform
from ....algorithms.bme.trend.regression import RegressionTrend, TrendTerm
from ....algorithms.bme.trend.smoothed import Component, SmoothedTrend
from ....algorithms.bme.trend_fit.decomposition import TrendParts
from ....algorithms.messages import tr
from ....algorithms.parsing.dates import time_column, time_labels
from ...reports.charts import BLUE, GREY, ORANGE, Chart, colour_map, panels
from ...reports.legends import legend_outside
from ...reports.maps import frame_map
from ...reports.report import Report, rounded
from .model import add_effects
from .observation_charts import distribution_chart, dot_look, thinned

_CELLS = 160


def trend_report(quantity: str, parts: TrendParts, class_labels: Mapping[float, str]) -> Report:
    report = Report(tr("Mean trend of {quantity}", quantity=quantity))
    trend, sites = parts.trend, parts.observations.sites
    label = quantity if parts.transform == Transform() else f"{quantity} ({parts.transform.name})"
    report.answer(
        tr(
            "The trend removes {share:.0%} of the variance of {quantity}. The standard deviation is {before} before "
            "it and {after} after. This is measured on the rows that it was fitted to; to see whether it improves "
            "the map, use Cross-validate.",
            share=parts.explained,
            quantity=label,
            before=rounded(parts.values.std()),
            after=rounded(parts.residual.std()),
        )
    )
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
    if len(trend.spreads):
        report.heading(tr("The covariates"))
        add_effects(report, trend, parts.observations.measured.sites, class_labels)
    elif isinstance(trend, RegressionTrend):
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
        return (
            term.name if term.level is None else f"{term.name} = {class_labels.get(term.level, f'{term.level:.15g}')}"
        )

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


def time_trend_chart(parts: TrendParts, label: str) -> Chart:
    """The raw mean at each time, and the trend through them."""

    def draw(figure: Figure) -> None:
        times, raw, smooth = (column[thinned(len(column))] for column in parts.by_time)
        axes, when, many = figure.subplots(), time_column(times, parts.observations.dated), len(times) > 500
        axes.plot(when, raw, ".", color=BLUE, ms=2 if many else 4, alpha=0.7, label=tr("Raw mean"), rasterized=many)
        axes.plot(when, smooth, color=ORANGE, lw=1.4, label=tr("Trend"), rasterized=many)
        axes.set_ylabel(label)
        legend_outside(figure, "upper right", ncols=2)

    return draw


def space_trend_chart(parts: TrendParts, label: str) -> Chart:
    """The raw station means as dots, on the trend's surface. A trend on covariates is shown at the stations."""

    def draw(figure: Figure) -> None:
        rows, raw, smooth = parts.by_station
        rows, raw, smooth = rows[(drawn := thinned(len(rows)))], raw[drawn], smooth[drawn]
        stations, (left, right) = parts.observations.sites.take(rows), figure.subplots(1, 2, sharex=True, sharey=True)
        low, high = np.quantile(np.append(raw, smooth), [0.02, 0.98])
        many, size = len(rows) > 500, float(np.clip(3000 / len(rows), 2, 26))
        dots = dot_look(many, low, high)
        marks = left.scatter(stations.x, stations.y, size, raw, **dots)
        margin = 0.08 * max(np.ptp(stations.x), np.ptp(stations.y))
        box = [end for axis in (stations.x, stations.y) for end in (axis.min() - margin, axis.max() + margin)]
        if not parts.trend.covariates:
            x, y = np.linspace(box[::2], box[1::2], _CELLS).T
            cells = Sites.of(x, y[:, None], crs=stations.crs)
            when = float(np.median(stations.t))
            # Time only shifts the surface, so it is set to the level of the stations' smoothed means.
            level = np.mean(smooth - parts.trend.at(replace(stations, t=np.full(len(rows), when))))
            surface = parts.trend.at(replace(cells, t=cells.t + when)).reshape(_CELLS, _CELLS) + level
            right.imshow(surface, origin="lower", extent=box, cmap=colour_map(), vmin=low, vmax=high)
            right.grid(False)
        if parts.trend.covariates or not many:
            right.scatter(stations.x, stations.y, size, smooth, **dots)
        for axes, title in ((left, tr("Raw means")), (right, tr("Trend"))):
            frame_map(axes, stations.crs)
            axes.set(title=title, xlim=box[:2], ylim=box[2:])
        figure.colorbar(marks, ax=[left, right], label=label, shrink=0.8)

    return draw


def search_chart(components: dict[str, Component]) -> Chart:
    """For each label, the error of cross-validation against the range, or the radius if that alone was free."""

    def draw(figure: Figure) -> None:
        for axes, (label, part) in zip(panels(figure, len(components)), components.items(), strict=True):
            tried = np.array(part.tried)
            column = 1 if np.ptp(tried[:, 1]) > 0 else 0
            axes.plot(tried[:, column], tried[:, 2], "o", color=BLUE, ms=4)
            chosen = tried[(tried[:, :2] == part.reach).all(axis=1)]
            axes.plot(chosen[:, column], chosen[:, 2], "o", ms=11, mfc="none", mec=ORANGE, mew=2)
            name = tr("Range") if column else tr("Radius")
            axes.set(xscale="log", xlabel=f"{name} {label}", ylabel=tr("Error when left out (RMS)"))
            axes.xaxis.set_major_formatter("{x:,g}")
            axes.xaxis.set_minor_formatter("" if np.ptp(np.log10(tried[:, column])) > 1.2 else "{x:,g}")

    return draw


def residual_chart(parts: TrendParts) -> Chart:
    """The residuals against the trend."""

    def draw(figure: Figure) -> None:
        axes, rows = figure.subplots(), thinned(len(parts.fitted))
        fitted, colours = parts.fitted[rows], np.where(parts.observations.kinds[rows] == Kind.HARD, BLUE, ORANGE)
        many = len(fitted) > 500
        axes.scatter(fitted, parts.residual[rows], 3 if many else 12, colours, alpha=0.5, linewidths=0, rasterized=many)
        axes.axhline(0, color=GREY, lw=1)
        axes.set(xlabel=tr("Trend"), ylabel=tr("Residual"))

    return draw
