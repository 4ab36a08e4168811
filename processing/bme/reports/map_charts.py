"""Pictures of BME maps."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ....algorithms.bme.observations import Kind, Observations
from ...layers.output.styles import narrowed
from ...reports.charts import Chart, colour_map
from ..common.grids import RAMPS, Frame, Preview
from ..common.options import statistic_texts
from .observation_charts import thinned

_WIDTH = 7.5


def aspect(frame: Frame) -> float:
    """How much taller a unit of y is drawn than one of x."""
    _, south, _, north = frame.grid.bounds
    return 1 / max(np.cos(np.radians((south + north) / 2)), 0.2) if frame.crs.isGeographic() else 1.0


def height_per_width(frame: Frame) -> float:
    """The shape of the panel for a map."""
    return float(np.clip(aspect(frame) * frame.grid.height / frame.grid.width, 0.4, 1.5))


def maps_size(preview: Preview, statistics: int) -> tuple[float, float]:
    shape, times = height_per_width(preview.frame), len(preview.bands)
    if times == 1:
        return _WIDTH, 0.9 + shape * _WIDTH / statistics
    return _WIDTH, 0.4 + statistics * shape * (_WIDTH - 1) / times


def maps_chart(preview: Preview, statistics: Sequence[str], observations: Observations) -> Chart:
    """The statistics side by side; with several times, a line of maps for each."""
    frame, several = preview.frame, len(preview.bands) > 1
    west, south, east, north = frame.grid.bounds

    def draw(figure: Figure) -> None:
        panels = figure.subplots(
            *((len(statistics), len(preview.bands)) if several else (1, len(statistics))), squeeze=False
        )
        for line, name in zip(panels if several else panels.T, statistics, strict=True):
            images = [preview.images[name, band] for band in preview.bands]
            known = np.concatenate([image[np.isfinite(image)] for image in images])
            low, high = (0, 1) if name == "exceedance" or not len(known) else np.quantile(known, [0.005, 0.995])
            low, high = narrowed((low, high), frame.plausible(name))
            for axes, band, image in zip(line, preview.bands, images, strict=True):
                colours = colour_map(RAMPS.get(name, "value"))
                shown = axes.imshow(
                    image, colours, vmin=low, vmax=high, extent=(west, east, south, north), aspect=aspect(frame)
                )
                _draw_places(axes, observations, frame, band)
                axes.set(xlim=(west, east), ylim=(south, north))
                axes.set_axis_off()
                if frame.labels and (name == statistics[0] or not several):
                    axes.set_title(frame.labels[band])
            beyond = "max" if np.any(known > high + 0.05 * (high - low)) else "neither"
            side = "right" if several else "bottom"
            figure.colorbar(
                shown, ax=list(line), label=statistic_texts()[name][0], location=side, shrink=0.85, extend=beyond
            )

    return draw


def _draw_places(axes: Axes, observations: Observations, frame: Frame, band: int) -> None:
    """The observations of the band's time, or all places if none has that time."""
    sites = observations.sites
    rows = np.flatnonzero(sites.t == frame.times[band])
    rows = rows if len(rows) else np.unique(sites.places, return_index=True)[1]
    rows = rows[thinned(10 * len(rows))]
    x = sites.x[rows]
    if frame.crs.isGeographic():
        x = np.where(x < frame.grid.west, x + 360, x)
    hard, size = observations.kinds[rows] == Kind.HARD, float(np.clip(600 / len(rows), 0.3, 6))
    axes.scatter(x[hard], sites.y[rows[hard]], size, "black", edgecolors="white", linewidths=0.2, rasterized=True)
    axes.scatter(x[~hard], sites.y[rows[~hard]], 2 * size, "none", edgecolors="white", linewidths=0.5, rasterized=True)
