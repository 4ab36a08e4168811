"""The report of a sampling design: the places, and the gain against the number of samples."""

from __future__ import annotations

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from ....algorithms.bme.design import Design, Planner, StationRanking
from ....algorithms.bme.observations import Sites
from ....algorithms.core.arrays import Floats, arange, cumsum
from ....algorithms.messages import tr
from ...layers.output.scales import ColourScale
from ...reports.charts import BLUE, Chart, panels
from ...reports.maps import colour_bar, coloured, drawable, frame_map
from ...reports.report import Report
from ...run import Run
from ..common.estimation import Estimation
from .model import describe_accuracy, save_with_fit

_MOST_LISTED = 50


def report_design(
    run: Run, estimation: Estimation, planner: Planner, design: Design, ranking: StationRanking | None, outcome: str
) -> None:
    report = Report(tr("Where to sample {quantity} next", quantity=estimation.observed.quantity))
    classed = planner.exceedance is not None
    label, scale = (tr("Misclassified area (%)"), 100) if classed else (tr("Mean variance (working scale)"), 1)
    report.heading(tr("The new places"))
    report.answer(outcome, *([describe_accuracy(estimation.fit)] if estimation.fit.candidates else []))
    stations = estimation.observed.observations.sites.one_per_place()
    caption = tr("Blue circles are the new places, numbered by rank. Black dots are the existing stations.")
    report.chart(_map_chart(planner, design, stations, run.optional_number("THRESHOLD")), caption, (7.5, 5.2))

    report.heading(tr("What each sample gains"))
    caption = tr("Each sample's gain counts those before it. Where the curve flattens, more samples buy little.")
    report.chart(_steps_chart(scale * design.before, -scale * design.gain, tr("New samples"), label), caption, (7.5, 3))
    removed = 100 * (1 - design.remaining / design.before)
    columns = arange(1, len(removed) + 1), scale * design.gain, scale * design.remaining, removed
    rows = list(zip(*(column[:_MOST_LISTED].tolist() for column in columns), strict=True))
    report.table([tr("Rank"), tr("Gain"), label, tr("Removed so far (%)")], rows)
    report.text(
        tr(
            "The gains take the model as true, and each new sample as an exact value. One that turns out to be a "
            "non-detect tells less. After a round of sampling, fit the model and plan again."
        )
    )
    if ranking is not None and len(ranking.stations):
        report.heading(tr("The stations that would be missed least"))
        shown = ranking.loss[: max(1, len(ranking.alone) // 2)]
        chart = _steps_chart(scale * ranking.before, scale * shown, tr("Stations given up"), label)
        report.chart(chart, tr("Up to half of the stations are given up, in order of rank, with none added."), (7.5, 3))
    save_with_fit(report, run, estimation)


def _map_chart(planner: Planner, design: Design, stations: Sites, threshold: float | None) -> Chart:
    area, values = planner.area, planner.exceedance
    if values is None:
        values, ramp, label = planner.estimator.predict(area)["mean"], "value", tr("Mean")
    else:
        ramp, label = "probability", tr("Probability above {threshold:g}", threshold=threshold)
    scale = ColourScale.of(values, (0, 1) if ramp == "probability" else None)

    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        shown = axes.scatter(
            area.x, area.y, 26, drawable(scale, values), marker="s", lw=0, rasterized=True, **coloured(scale, ramp)
        )
        axes.scatter(stations.x, stations.y, 10, "black", edgecolors="white", linewidths=0.4, rasterized=True)
        axes.scatter(design.x, design.y, 45, BLUE, edgecolors="white", linewidths=1)
        halo = [withStroke(linewidth=2.5, foreground="white")]
        for rank, place in enumerate(zip(design.x[:_MOST_LISTED], design.y, strict=False), 1):
            axes.annotate(str(rank), place, (4, 4), textcoords="offset points", path_effects=halo)
        frame_map(axes, stations.crs)
        colour_bar(figure, shown, [axes], scale, label)

    return draw


def _steps_chart(start: float, changes: Floats, counted: str, label: str) -> Chart:
    def draw(figure: Figure) -> None:
        total, each = panels(figure, 2)
        counts = arange(len(changes) + 1)
        total.plot(counts, start + np.append(0, cumsum(changes)), ".-", color=BLUE)
        total.set(xlabel=counted, ylabel=label)
        each.bar(counts[1:], np.abs(changes), color=BLUE)
        each.set(xlabel=tr("Rank"), ylabel=tr("Change from each"))
        for axes in (total, each):
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))

    return draw
