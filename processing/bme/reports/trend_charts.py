"""Charts of a mean trend. Each gives a `Chart`."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.bme.observations import Sites
from ....algorithms.bme.trend.smoothed import Component
from ....algorithms.bme.trend_fit.decomposition import TrendParts
from ....algorithms.messages import tr
from ...reports.charts import BLUE, GREY, ORANGE, Chart, colour_map
from ...reports.legends import legend_outside
from ..common.observation_layer import time_column
from .observation_charts import frame_map, thinned

_CELLS = 160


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
        colours = {"cmap": colour_map(), "vmin": low, "vmax": high}
        many, size = len(rows) > 500, float(np.clip(3000 / len(rows), 2, 26))
        dots = {"edgecolors": GREY, "linewidths": 0 if many else 0.3, "rasterized": many, **colours}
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
            right.imshow(surface, origin="lower", extent=box, **colours)
            right.grid(False)
        if parts.trend.covariates or not many:
            right.scatter(stations.x, stations.y, size, smooth, **dots)
        for axes, title in ((left, tr("Raw means")), (right, tr("Trend"))):
            frame_map(axes, stations, "box")
            axes.set(title=title, xlim=box[:2], ylim=box[2:])
        figure.colorbar(marks, ax=[left, right], label=label, shrink=0.8)

    return draw


def search_chart(components: dict[str, Component]) -> Chart:
    """For each label, the error of cross-validation against the range, or the radius if that alone was free."""

    def draw(figure: Figure) -> None:
        panels = figure.subplots(1, len(components), squeeze=False)[0]
        for axes, (label, part) in zip(panels, components.items(), strict=True):
            tried = np.array(part.tried)
            column = int(np.ptp(tried[:, 1]) > 0)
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
        fitted, colours = parts.fitted[rows], np.where(parts.observations.kinds[rows] == 0, BLUE, ORANGE)
        many = len(fitted) > 500
        axes.scatter(fitted, parts.residual[rows], 3 if many else 12, colours, alpha=0.5, linewidths=0, rasterized=many)
        axes.axhline(0, color=GREY, lw=1)
        axes.set(xlabel=tr("Trend"), ylabel=tr("Residual"))

    return draw
