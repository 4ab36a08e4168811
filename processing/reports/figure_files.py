"""A chart as files for a paper: SVG, PDF, a PNG of 300 dpi, and the numbers that it shows as CSV.

The numbers are read back from the drawn figure, so every chart has them, and they are true of the picture.
"""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.category import StrCategoryLocator
from matplotlib.collections import PathCollection, QuadMesh
from matplotlib.container import BarContainer
from matplotlib.dates import DateLocator, num2date
from matplotlib.figure import Figure
from matplotlib.patches import StepPatch
from matplotlib.ticker import FixedLocator

from ...algorithms.parsing.numerals import looks_like_formula
from .charts import Chart, house_style, laid_out

_DPI = 300
_HEADER = ("panel", "title", "x_label", "y_label", "series", "name", "mark", "x", "y", "value")

Marks = tuple[Any, str, Any, Any, Any]
"""An artist, its kind of mark, and the x, y and value (or None) of each."""


def save_figure(chart: Chart, size: tuple[float, float], path_for: Callable[[str], Path]) -> None:
    """`path_for` gives the file for an ending such as "pdf"."""
    with house_style():
        figure = laid_out(chart, size)
        for ending in ("svg", "pdf", "png"):
            figure.savefig(path_for(ending), format=ending, dpi=_DPI)
        with path_for("csv").open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows([_HEADER, *_rows(figure)])


def _rows(figure: Figure) -> Iterator[list[object]]:
    panels = [axes for axes in figure.axes if axes.get_label() != "<colorbar>"]
    for panel, axes in enumerate(panels, 1):
        described = [panel, axes.get_title() or axes.get_title("left"), axes.get_xlabel(), axes.get_ylabel()]
        for series, (artist, mark, x, y, values) in enumerate(_marks(axes), 1):
            # A line across the whole panel has a value on one axis only.
            x = repeat("") if artist.get_transform() is axes.get_yaxis_transform() else _named(axes.xaxis, x)
            y = repeat("") if artist.get_transform() is axes.get_xaxis_transform() else _named(axes.yaxis, y)
            for cells in zip(x, y, repeat("") if values is None else np.ma.ravel(values).tolist(), strict=False):
                if all(cell is not None and cell == cell for cell in cells):
                    yield [_safe(cell) for cell in (*described, series, _name(axes, artist), mark, *cells)]


def _marks(axes: Axes) -> Iterator[Marks]:
    for image in axes.images:
        values: Any = image.get_array()
        left, right, bottom, top = image.get_extent()
        first, last = (top, bottom) if image.origin == "upper" else (bottom, top)
        x, y = np.meshgrid(_middles(left, right, values.shape[1]), _middles(first, last, values.shape[0]))
        yield image, "cell", x.ravel(), y.ravel(), values
    for line in axes.lines:
        x, y = np.transpose(line.get_xydata())
        yield line, "point" if line.get_linestyle() == "None" else "line", x, y, None
    for group in axes.collections:
        if isinstance(group, PathCollection):
            x, y = np.transpose(group.get_offsets())
            yield group, "point", x, y, group.get_array()
        elif isinstance(group, QuadMesh):
            corners = np.asarray(group.get_coordinates())
            x, y = ((corners[1:, 1:] + corners[:-1, :-1]) / 2).reshape(-1, 2).T
            yield group, "cell", x, y, group.get_array()
        else:
            shades = group.get_array()
            for number, path in enumerate(group.get_paths()):
                starts: Any = [] if path.codes is None else np.flatnonzero(path.codes == path.MOVETO)[1:]
                for x, y in map(np.transpose, np.split(np.asarray(path.vertices), starts)):
                    yield group, "outline", x, y, None if shades is None else np.full(len(x), shades[number])
    for patch in axes.patches:
        if isinstance(patch, StepPatch):
            heights, edges, _ = patch.get_data()
            yield patch, "bar", (edges[1:] + edges[:-1]) / 2, heights, None
    for bars in axes.containers:
        if isinstance(bars, BarContainer) and len(bars):
            corners = np.array([bar.get_bbox().get_points() for bar in bars])
            (across, up), (far_x, far_y) = corners.mean(axis=1).T, corners[:, 1].T
            x, y = (across, far_y) if bars.orientation == "vertical" else (far_x, up)
            yield bars[0], "bar", x, y, bars.datavalues
    for text in axes.texts:
        x, y = getattr(text, "xy", text.get_position())
        yield text, "text", axes.convert_xunits([x]), axes.convert_yunits([y]), np.array([text.get_text()])


def _middles(start: float, end: float, count: int) -> np.ndarray:
    return np.linspace(start, end, 2 * count + 1)[1::2]


def _name(axes: Axes, artist: Any) -> str:
    """From the legend or the colour bar."""
    owner = next((bars for bars in axes.containers if artist in bars), artist)
    if bar := getattr(artist, "colorbar", None):
        return str(bar.ax.get_xlabel() or bar.ax.get_ylabel())
    label = str(owner.get_label() or "")
    return "" if label.startswith("_") else label


def _named(axis: Axis, places: Any) -> list[Any]:
    """Positions as the axis shows them: as dates, as the nearest of the names along it, or as numbers."""
    places, locator = np.ma.filled(np.ma.asarray(places, float), np.nan), axis.get_major_locator()
    if isinstance(locator, DateLocator):
        return [num2date(day).isoformat(timespec="seconds") if day == day else None for day in places]
    if isinstance(locator, FixedLocator | StrCategoryLocator) and axis.get_scale() == "linear":
        ticks = list(axis.get_majorticklocs())
        names = dict(zip(ticks, axis.get_major_formatter().format_ticks(ticks), strict=True))
        return [names.get(np.round(place), place) for place in places.tolist()]
    return list(places.tolist())


def _safe(cell: object) -> object:
    return "'" + cell if isinstance(cell, str) and looks_like_formula(cell) else cell
