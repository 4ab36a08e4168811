"""The report of estimates along rivers."""

from __future__ import annotations

from functools import partial

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from ....algorithms.bme.estimator.posterior import Request
from ....algorithms.bme.network import Stretches
from ....algorithms.bme.observations import Sites
from ....algorithms.core.arrays import Floats
from ....algorithms.messages import tr
from ...layers.output.scales import ColourScale
from ...reports.maps import colour_bar, coloured, drawable, frame_map
from ...reports.report import Report
from ...run import Run
from ..common.estimation import EstimateTally, Estimation
from ..common.grids import RAMPS
from ..common.options import statistic_texts
from ..common.rivers.stretches import RiverEstimates
from .estimates import explain_median, save_with_summary
from .observation_charts import thinned

_MOST_LINES, _MOST_ROWS = 20_000, 40


def report_rivers(
    run: Run, estimation: Estimation, request: Request, tally: EstimateTally, estimates: RiverEstimates
) -> None:
    observed = estimation.observed
    report = Report(tr("{quantity} along the rivers", quantity=observed.quantity))
    report.heading(tr("The map"))
    caption = tr("Dots are the stations. Places close on the map share information only if they are close by water.")
    # The time with the least uncertainty. A stretch that lacks a covariate counts as the least certain.
    sds = estimates.values["sd"]
    shown = int(np.nan_to_num(sds, nan=float(np.nanmax(sds, initial=0))).sum(axis=1).argmin())
    if estimates.labels:
        caption += " " + tr("The time shown is {time}.", time=estimates.labels[shown])
    first = tally.typical(estimation.fit.model)
    chart = partial(_draw_maps, first, estimates, request, shown, observed.observations.sites)
    report.chart(chart, caption, (7.5, 7.0 if request.threshold is not None else 3.9))
    if first == "median":
        explain_median(report, tally)
    if request.threshold is not None:
        _add_lengths(report, estimates, request)
    report.heading(tr("The estimates"))
    save_with_summary(report, run, estimation, request, tally)


def _add_lengths(report: Report, estimates: RiverEstimates, request: Request) -> None:
    report.heading(tr("Length of river above {threshold:g}", threshold=request.threshold))
    report.text(
        tr(
            "All lengths are in km. The expected length adds up each stretch times its probability of being above the "
            "threshold, and is the best single figure. 'Above' and 'below' hold with {confidence:g}% confidence. The "
            "undecided rest is where more samples would help most.",
            confidence=request.confidence,
        )
    )
    columns = ("estimated", "expected", "above", "undecided", "below")
    rows = [
        [label, name or tr("all"), *(getattr(lengths, column)[time] for column in columns)]
        for name, lengths in estimates.lengths(request.confidence).items()
        for time, label in enumerate(estimates.labels or [""])
    ]
    header = [tr("Time"), tr("River"), tr("Length"), tr("Expected above"), tr("Above"), tr("Undecided"), tr("Below")]
    first = 0 if estimates.labels else 1  # without times, their column is left out
    report.table(header[first:], [row[first:] for row in rows[:_MOST_ROWS]])
    if len(rows) > _MOST_ROWS:
        counts = {"shown": _MOST_ROWS, "count": len(rows)}
        report.text(
            tr(
                "The first {shown} of {count:,} rows are shown. The output 'Length above the threshold' has all.",
                **counts,
            )
        )


def _draw_maps(
    first: str, estimates: RiverEstimates, request: Request, time: int, stations: Sites, figure: Figure
) -> None:
    names = [name for name in (first, "sd", "exceedance") if name in estimates.values]
    panels = figure.subplot_mosaic("AB;CC" if len(names) > 2 else "AB")
    for name, axes in zip(names, panels.values(), strict=True):
        scale = ColourScale.of(estimates.values[name][time], (0, 1) if name == "exceedance" else None)
        lines = draw_stretches(
            axes, estimates.stretches, estimates.values[name][time], scale, RAMPS.get(name, "value"), stations
        )
        label = statistic_texts()[name][0]
        if name == "exceedance":
            label = tr("Probability above {threshold:g}", threshold=request.threshold)
        colour_bar(figure, lines, [axes], scale, label, "bottom")


def draw_stretches(
    axes: Axes, stretches: Stretches, values: Floats, scale: ColourScale, ramp: str, stations: Sites
) -> LineCollection:
    """A map of lines coloured by their values, with a dot at each station."""
    kept = slice(0, None, 1 + len(stretches.x) // _MOST_LINES)
    vertices, line = shapely.get_coordinates(stretches.lines[kept], return_index=True)
    paths = np.split(vertices, np.flatnonzero(np.diff(line)) + 1)
    places = stations.one_per_place()
    places = places.take(thinned(len(places)))
    lines = LineCollection(
        paths, array=drawable(scale, values[kept]), linewidths=1.8, capstyle="round", **coloured(scale, ramp)
    )
    # The pale ends of the colour scales need a dark edge to show on white.
    for drawn in (LineCollection(paths, colors="#777777", linewidths=2.5), lines):
        drawn.set_rasterized(True)
        axes.add_collection(drawn)
    axes.scatter(places.x, places.y, 9, "black", edgecolors="white", linewidths=0.4, zorder=3, rasterized=True)
    frame_map(axes, stations.crs, "datalim")
    return lines
