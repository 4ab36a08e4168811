"""What every map in a report has: coordinates, a scale bar, and a colour bar with the numbers of the layer's legend."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colorbar import Colorbar
from matplotlib.colors import LogNorm, Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from mpl_toolkits.axes_grid1.anchored_artists import AnchoredSizeBar
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsDistanceArea,
    QgsPointXY,
)

from ...algorithms.core.arrays import Floats
from ..layers.output.scales import ColourScale
from .charts import colour_map

_ENDS = {(False, False): "neither", (True, False): "min", (False, True): "max", (True, True): "both"}


def aspect(crs: QgsCoordinateReferenceSystem, y: float) -> float:
    """How much taller a unit of y is drawn than one of x."""
    return 1 / max(math.cos(math.radians(y)), 0.2) if crs.isGeographic() else 1.0


def frame_map(
    axes: Axes, crs: QgsCoordinateReferenceSystem | str, adjustable: Any = "box", *, scale_bar: bool = True
) -> None:
    """Call it when the map is drawn. `crs` may be WKT. The scale bar is true at the middle of the map."""
    crs = QgsCoordinateReferenceSystem.fromWkt(crs) if isinstance(crs, str) else crs
    (west, east), y = axes.get_xlim(), sum(axes.get_ylim()) / 2
    axes.set_aspect(aspect(crs, y), adjustable)
    axes.set_axis_on()
    axes.grid(False)
    axes.spines[:].set_visible(True)
    inches = np.array(axes.get_position().size) * axes.figure.bbox.size / axes.figure.dpi
    for axis, length in zip((axes.xaxis, axes.yaxis), inches, strict=True):
        axis.set_major_locator(MaxNLocator(max(2, int(length / 0.8)), steps=[1, 2, 4, 5, 10]))
        axis.set_major_formatter("{x:.8g}°" if crs.isGeographic() else "{x:.10g}")
    axes.tick_params(labelsize=7)
    axes.tick_params(axis="y", labelrotation=90)
    for label in axes.get_yticklabels():
        label.set_verticalalignment("center")
    if scale_bar and crs.isValid():
        with suppress(QgsCsException):  # the middle of the map may be off the globe
            _add_scale_bar(axes, crs, QgsPointXY((west + east) / 2, y), east - west)


def _add_scale_bar(axes: Axes, crs: QgsCoordinateReferenceSystem, middle: QgsPointXY, width: float) -> None:
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(crs, QgsCoordinateTransformContext())
    ruler.setEllipsoid(crs.ellipsoidAcronym())
    hundredth = ruler.measureLine(middle, QgsPointXY(middle.x() + width / 100, middle.y()))
    across = 100 * ruler.convertLengthMeasurement(hundredth, Qgis.DistanceUnit.Meters)
    if not 0 < across < math.inf:
        return
    power = 10.0 ** math.floor(math.log10(across / 3))
    metres = max(digit * power for digit in (1, 2, 5) if digit == 1 or digit * power <= across / 3)
    label = f"{metres / 1000:,g} km" if metres >= 1000 else f"{metres:g} m"
    bar = AnchoredSizeBar(
        axes.transData, width * metres / across, label, "lower right", 0.3, 0.3, fontproperties={"size": 7}
    )
    bar.size_bar.get_children()[0].set_linewidth(2)
    bar.patch.set(alpha=0.8, linewidth=0)
    axes.add_artist(bar)


def coloured(scale: ColourScale, ramp: str = "value") -> dict[str, Any]:
    """The options of `imshow` or `scatter` for a scale."""
    norm = LogNorm if scale.logarithmic else Normalize
    return {"cmap": colour_map(ramp), "norm": norm(scale.ticks[0], scale.ticks[-1])}


def drawable(scale: ColourScale, values: Floats) -> Floats:
    """A logarithmic scale would leave zeros blank, so they become the least positive number."""
    return np.maximum(values, np.finfo(np.float32).tiny) if scale.logarithmic else values


def colour_bar(
    figure: Figure, shown: ScalarMappable, maps: list[Axes], scale: ColourScale, label: str, side: str = "right"
) -> Colorbar:
    """It ends in a point where values lie beyond it."""
    bar = figure.colorbar(shown, ax=maps, label=label, location=side, shrink=0.85, extend=_ENDS[scale.cut])
    bar.set_ticks(scale.ticks, labels=scale.labels, fontsize=8)
    bar.minorticks_off()
    return bar


def draw_threshold(axes: Axes, values: Floats, extent: Sequence[float], level: float) -> None:
    """A black line with a white edge, where an image that covers `extent` crosses `level`."""
    if min(values.shape) > 1 and np.any(values < level) and np.any(values > level):
        for colour, width in (("white", 1.6), ("black", 0.8)):
            axes.contour(values, [level], colors=colour, linewidths=width, extent=extent, origin="upper", zorder=1.2)
