"""Pictures of BME maps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ....algorithms.bme.observations import Kind, Observations
from ....algorithms.messages import tr
from ...layers.output.scales import ColourScale
from ...reports import maps
from ...reports.charts import Chart
from ..common.grids import RAMPS, Frame, Preview
from .observation_charts import thinned

_WIDTH = 7.5


def aspect(frame: Frame) -> float:
    _, south, _, north = frame.grid.bounds
    return maps.aspect(frame.crs, (south + north) / 2)


def height_per_width(frame: Frame) -> float:
    """The shape of the panel for a map."""
    return float(np.clip(aspect(frame) * frame.grid.height / frame.grid.width, 0.4, 1.5))


def maps_size(preview: Preview, statistics: int) -> tuple[float, float]:
    shape, times = height_per_width(preview.frame), len(preview.bands)
    if times > 1:
        return _WIDTH, 0.6 + statistics * shape * (_WIDTH - 1.3) / times
    if statistics > 1:
        return _WIDTH, 1.1 + shape * (_WIDTH - 0.6) / statistics
    return _WIDTH, min(0.4 + shape * (_WIDTH - 1.4), 5.8)


def maps_chart(
    preview: Preview,
    statistics: Sequence[str],
    observations: Observations,
    labels: Sequence[str],
    threshold: float | None,
) -> Chart:
    """The statistics side by side; with several bands, a line of maps for each. `labels` name the colour bars."""
    frame, several = preview.frame, len(preview.bands) > 1
    west, south, east, north = frame.grid.bounds
    # Each kept cell stands for those around it.
    (rows, columns), step = next(iter(preview.images.values())).shape, preview.step
    left, top = west - (step - 1) / 2 * frame.grid.cell_width, north + (step - 1) / 2 * frame.grid.cell_height
    extent = left, left + columns * step * frame.grid.cell_width, top - rows * step * frame.grid.cell_height, top

    def draw(figure: Figure) -> None:
        shape = (len(statistics), len(preview.bands)) if several else (1, len(statistics))
        panels = figure.subplots(*shape, squeeze=False)
        for line, name, label in zip(panels if several else panels.T, statistics, labels, strict=True):
            images = np.array([preview.images[name, band] for band in preview.bands])
            scale = ColourScale.of(images, (0, 1) if name == "exceedance" else None, frame.plausible(name))
            look = maps.coloured(scale, RAMPS.get(name, "value"))
            for axes, band, image in zip(line, preview.bands, images, strict=True):
                shown = axes.imshow(maps.drawable(scale, image), extent=extent, label=label, **look)
                if threshold is not None:
                    maps.draw_threshold(axes, preview.images["exceedance", band], extent, 0.5, 0.5 if several else 0.9)
                _draw_places(axes, observations, frame, band, 1 / shape[1])
                axes.set(xlim=(west, east), ylim=(south, north))
                maps.frame_map(axes, frame.crs, scale_bar=axes is line[0])
                if not axes.get_subplotspec().is_first_col():
                    axes.set_yticks([])
                if not axes.get_subplotspec().is_last_row():
                    axes.set_xticks([])
                if frame.labels and (name == statistics[0] or not several):
                    axes.set_title(frame.labels[band])
            side = "bottom" if len(statistics) > 1 and not several else "right"
            maps.colour_bar(figure, shown, line, scale, label, side)

    return draw


def _draw_places(axes: Axes, observations: Observations, frame: Frame, band: int, room: float) -> None:
    """The observations of the band's time, or all places if none has that time. `room` is the share of the page."""
    sites = observations.sites
    rows = np.flatnonzero(sites.t == frame.times[band])
    rows = rows if len(rows) else np.unique(sites.places, return_index=True)[1]
    rows = rows[thinned(10 * len(rows))]
    x, y = sites.x[rows], sites.y[rows]
    if frame.crs.isGeographic():
        x = np.where(x < frame.grid.west, x + 360, x)
    hard, size = observations.kinds[rows] == Kind.HARD, float(np.clip(room * 3000 / len(rows), 1, 14))
    look: Any = {"linewidths": min(size / 20, 0.4), "rasterized": True, "zorder": 2}
    axes.scatter(x[hard], y[hard], size, "black", edgecolors="white", label=tr("Exact"), **look)
    axes.scatter(x[~hard], y[~hard], size, "white", edgecolors="black", label=tr("Uncertain"), **look)
