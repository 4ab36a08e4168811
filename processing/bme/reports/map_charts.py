"""Pictures of BME maps."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ....algorithms.bme.observations import Kind, Observations
from ....algorithms.messages import tr
from ...layers.output.scales import ColourScale
from ...reports import maps
from ...reports.charts import Chart, panels
from ..common.grids import RAMPS, Frame, Preview
from .observation_charts import draw_polygons, thinned

_WIDTH = 7.5


def height_per_width(frame: Frame) -> float:
    """The shape of the panel for a map."""
    _, south, _, north = frame.grid.bounds
    return float(np.clip(maps.aspect(frame.crs, (south + north) / 2) * frame.grid.height / frame.grid.width, 0.4, 1.5))


def _columns(preview: Preview, statistics: int) -> int:
    count = statistics * len(preview.bands)
    return count if height_per_width(preview.frame) > 1.2 else min(count, 2)


def maps_size(preview: Preview, statistics: int) -> tuple[float, float]:
    shape, columns = height_per_width(preview.frame), _columns(preview, statistics)
    if statistics > 1:
        return _WIDTH, 1.1 + shape * (_WIDTH - 0.6) / columns
    rows = math.ceil(len(preview.bands) / columns)
    return _WIDTH, min(0.2 + rows * (0.3 + shape * (_WIDTH - 1.4) / columns), 6.0)


def maps_chart(
    preview: Preview,
    statistics: Sequence[str],
    observations: Observations,
    labels: Sequence[str],
    threshold: float | None,
) -> Chart:
    """Several statistics of one band, or the bands of one statistic. `labels` name the colour bars."""
    frame = preview.frame
    west, south, east, north = frame.grid.bounds
    # Each kept cell stands for those around it.
    (rows, columns), step = next(iter(preview.images.values())).shape, preview.step
    left, top = west - (step - 1) / 2 * frame.grid.cell_width, north + (step - 1) / 2 * frame.grid.cell_height
    extent = left, left + columns * step * frame.grid.cell_width, top - rows * step * frame.grid.cell_height, top

    def draw(figure: Figure) -> None:
        across = _columns(preview, len(statistics))
        grid = np.array(panels(figure, len(statistics) * len(preview.bands), across))
        for line, name, label in zip(grid.reshape(len(statistics), -1), statistics, labels, strict=True):
            images = np.array([preview.images[name, band] for band in preview.bands])
            scale = ColourScale.of(images, (0, 1) if name == "exceedance" else None, frame.plausible(name))
            look = maps.coloured(scale, RAMPS.get(name, "value"))
            for axes, band, image in zip(line, preview.bands, images, strict=True):
                shown = axes.imshow(maps.drawable(scale, image), extent=extent, label=label, **look)
                if threshold is not None:
                    maps.draw_threshold(axes, preview.images["exceedance", band], extent, 0.5)
                _draw_places(axes, observations, frame, band, 1 / across)
                axes.set(xlim=(west, east), ylim=(south, north))
                maps.frame_map(axes, frame.crs, scale_bar=axes is line[0])
                if not axes.get_subplotspec().is_first_col():
                    axes.set_yticks([])
                if not axes.get_subplotspec().is_last_row():
                    axes.set_xticks([])
                if frame.labels:
                    axes.set_title(frame.labels[band])
            side = "bottom" if len(statistics) > 1 else "right"
            maps.colour_bar(figure, shown, list(line), scale, label, side)

    return draw


def _draw_places(axes: Axes, observations: Observations, frame: Frame, band: int, room: float) -> None:
    """The observations of the band's time, or all places if none has that time. `room` is the share of the page."""
    sites = observations.sites
    rows = np.flatnonzero(sites.t == frame.times[band])
    rows = rows if len(rows) else np.unique(sites.places, return_index=True)[1]
    if sites.areas is not None:
        width = float(np.clip(50 / len(rows), 0.05, 0.3))
        draw_polygons(axes, sites.take(rows), facecolors="none", edgecolors="white", linewidths=width)
        if not len(rows := rows[~sites.is_polygon[rows]]):
            return
    rows = rows[thinned(10 * len(rows))]
    x, y = sites.x[rows], sites.y[rows]
    if frame.crs.isGeographic():
        x = np.where(x < frame.grid.west, x + 360, x)
    hard, size = observations.kinds[rows] == Kind.HARD, float(np.clip(room * 3000 / len(rows), 1, 14))
    look: Any = {"linewidths": min(size / 20, 0.4), "rasterized": True, "zorder": 2}
    axes.scatter(x[hard], y[hard], size, "black", edgecolors="white", label=tr("Exact"), **look)
    axes.scatter(x[~hard], y[~hard], size, "white", edgecolors="black", label=tr("Uncertain"), **look)
