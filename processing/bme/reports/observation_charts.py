"""Charts of values: their distribution, the series of stations, a map and a posterior density. Each gives a `Chart`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.path import Path

from ....algorithms.bme.observations import Kind, Observations, Sites
from ....algorithms.core.arrays import Floats, cumsum
from ....algorithms.messages import tr
from ....algorithms.parsing.dates import time_column
from ...layers.output.scales import ColourScale
from ...reports.charts import BLUE, GREEN, GREY, ORANGE, RED, Chart, colour_map, panels
from ...reports.maps import colour_bar, coloured, drawable, frame_map

_MOST_MARKS = 20_000


def thinned(count: int) -> slice:
    """Evenly spaced rows, few enough to draw."""
    return slice(0, None, 1 + count // _MOST_MARKS)


def distribution_chart(scales: Mapping[str, Floats]) -> Chart:
    """A histogram for each label, with the Gaussian of the same mean and sd."""

    def draw(figure: Figure) -> None:
        for axes, (label, values) in zip(panels(figure, len(scales)), scales.items(), strict=True):
            spread = values.std() > 1e-9 * np.abs(values).max()
            bins = int(np.clip(np.sqrt(len(values)), 8, 60))
            counts, edges = np.histogram(
                values, bins, None if spread else (values[0] - 0.5 - abs(values[0]), values[0] + 0.5 + abs(values[0]))
            )
            axes.stairs(counts, edges, fill=True, color=BLUE, alpha=0.75)
            if spread:
                line = np.linspace(edges[0], edges[-1], 200)
                bell = np.exp(-(((line - values.mean()) / values.std()) ** 2) / 2) / values.std() / np.sqrt(2 * np.pi)
                axes.plot(line, bell * len(values) * (edges[1] - edges[0]), color=ORANGE)
            axes.set(xlabel=label, ylabel=tr("Count"))

    return draw


def series_chart(
    series: Mapping[str, Observations], quantity: str, estimates: Mapping[str, Floats] | None = None
) -> Chart:
    """A panel for each station. Hard rows are dots, limits are arrows, and other soft rows are bars.

    `estimates` adds a line with its band, from four lines of values: time, lower, mean and upper.
    """

    def draw(figure: Figure) -> None:
        grid = panels(figure, len(series), 2, sharex=True, sharey=True)
        for axes, (name, data) in zip(grid, series.items(), strict=True):
            if estimates:
                times, lower, mean, upper = estimates[name]
                axes.fill_between(time_column(times, data.dated), lower, upper, color=GREEN, alpha=0.25, lw=0)
                axes.plot(time_column(times, data.dated), mean, color=GREEN, lw=1.2)
            _draw_series(axes, data.take(np.argsort(data.sites.t, kind="stable")[thinned(len(data))]), not estimates)
            axes.set_title(name, loc="left")
        figure.supylabel(quantity, fontsize=9)

    return draw


def _draw_series(axes: Axes, data: Observations, joined: bool) -> None:
    times, kinds, many = time_column(data.sites.t, data.dated), data.kinds, len(data) > 300
    width = 0.5 if joined else 0.0
    hard, censored = kinds == Kind.HARD, kinds == Kind.CENSORED
    axes.plot(times[hard], data.value[hard], ".-", color=BLUE, lw=width, ms=2 if many else 5, rasterized=many)
    for marker, limits in (("v", data.upper), ("^", data.lower)):
        axes.plot(times[censored], limits[censored], marker, color=ORANGE, ms=4, mfc="none", rasterized=many)
    rest = ~hard & ~censored
    low, high = np.fmax(data.lower, data.value - data.sd), np.fmin(data.upper, data.value + data.sd)
    axes.vlines(times[rest], low[rest], high[rest], color=ORANGE, lw=1.2, rasterized=many)
    axes.plot(times[rest], data.hardened[rest], "_", color=ORANGE, ms=4, rasterized=many)


def map_chart(sites: Sites, values: Floats, label: str, threshold: float | None = None) -> Chart:
    """Points and polygons, coloured by their values. Those above a `threshold` get a red ring."""

    def draw(figure: Figure) -> None:
        axes, rows = figure.subplots(), thinned(len(sites))
        x, y, shown, scale = sites.x[rows], sites.y[rows], values[rows], ColourScale.of(values)
        size = float(np.clip(20_000 / len(x), 2, 40))
        look = dot_look(len(x) > 500, None, None) | coloured(scale)
        filled, levels = sites.is_polygon[rows], drawable(scale, shown)
        marks = axes.scatter(x[~filled], y[~filled], size, levels[~filled], **look)
        if filled.any():
            colours = marks.to_rgba(levels[filled])
            draw_polygons(axes, sites.take(rows), facecolors=colours, edgecolors=GREY, linewidths=0.2, zorder=0.9)
        bar = colour_bar(figure, marks, [axes], scale, label)
        if threshold is not None:
            above = shown > threshold
            axes.scatter(x[above], y[above], 2 * size, "none", edgecolors=RED, lw=min(size / 20, 1), rasterized=True)
            if scale.ticks[0] < threshold < scale.ticks[-1]:
                bar.ax.axhline(threshold, color=RED)
        frame_map(axes, sites.crs, "datalim")

    return draw


def draw_polygons(axes: Axes, sites: Sites, **look: Any) -> None:
    """Those of the sites that are polygons, with the options of a `PolyCollection`."""
    assert sites.areas is not None
    shapes = shapely.normalize(sites.areas.nodes.shapes[sites.areas.numbers[sites.is_polygon]])
    rings = shapely.get_rings(shapely.get_parts(shapes))
    corners, sizes = shapely.get_coordinates(rings), shapely.get_num_coordinates(rings)
    codes, ends = np.full(len(corners), Path.LINETO), cumsum(sizes)
    codes[ends - sizes], codes[ends - 1] = Path.MOVETO, Path.CLOSEPOLY
    cuts = cumsum(shapely.get_num_coordinates(shapes))
    polygons: Any = PolyCollection([], rasterized=True, **look)  # matplotlib declares the wrong type for the codes
    polygons.set_verts_and_codes(np.split(corners, cuts)[:-1], np.split(codes, cuts)[:-1])
    axes.add_collection(polygons)
    axes.autoscale_view()


def dot_look(many: bool, low: float | None, high: float | None, ramp: str = "value") -> dict[str, Any]:
    """The options of `scatter` for dots coloured from `low` to `high`. Many dots get no edge, and are rasterised."""
    colours = {"cmap": colour_map(ramp), "vmin": low, "vmax": high}
    return colours | {"edgecolors": GREY, "linewidths": 0 if many else 0.3, "rasterized": many}


def sampling_chart(times: Floats, dated: bool) -> Chart:
    """How many rows there are through time."""

    def draw(figure: Figure) -> None:
        distinct, counts = np.unique(times, return_counts=True)
        axes = figure.subplots()
        if len(distinct) > 1000:
            counts, edges = np.histogram(times, 200)
            distinct = edges[:-1]
        axes.vlines(time_column(distinct, dated), 0, counts, color=BLUE, lw=float(np.clip(400 / len(counts), 1.2, 5)))
        axes.set(ylabel=tr("Rows"), ylim=(0, None))

    return draw


def density_chart(
    values: Sequence[float],
    density: Sequence[float | None],
    estimate: Mapping[str, float],
    quantity: str,
    threshold: float | None = None,
) -> Chart:
    """`values` and `density` are one target's rows of OUTPUT_DENSITY, and `estimate` has its mean, lower and upper."""

    def draw(figure: Figure) -> None:
        axes, x, y = figure.subplots(), np.array(values, float), np.array(density, float)
        x, y = x[np.isfinite(y)], y[np.isfinite(y)]
        if len(x):
            inner = np.linspace(estimate["lower"], estimate["upper"], 200)
            axes.fill_between(inner, np.interp(inner, x, y), color=GREEN, alpha=0.25, lw=0, label=tr("Interval"))
            axes.plot(x, y, color=GREEN, lw=1.4)
        axes.axvline(estimate["mean"], color=GREY, lw=1.2, label=tr("Mean"))
        if threshold is not None:
            axes.axvline(threshold, color=RED, lw=1.2, linestyle="--", label=tr("Threshold"))
        axes.set(xlabel=quantity, ylabel=tr("Posterior density"), ylim=(0, None))
        axes.legend(loc="best", fontsize=8)

    return draw
