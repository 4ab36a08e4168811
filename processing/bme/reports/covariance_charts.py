"""Charts of a covariance model over the experimental variogram.

Each `draw_` function fills the axes that it is given, and returns the model's curves. A panel that lets the user edit
the model keeps those, and calls `Curve.show` to move them without drawing anything else again.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ....algorithms.bme.covariance import Covariance
from ....algorithms.bme.empirical import Empirical, Variogram, long_axis, semivariance
from ....algorithms.core.arrays import Floats
from ....algorithms.messages import tr
from ...layers.output.styles import CLASS_COLOURS
from ...reports.charts import GREY

FEW_PAIRS = 30
RIVALS_DRAWN = 4

_MIXED_LAGS = 4


@dataclass(frozen=True)
class Curve:
    """A model's line in a chart, with the separations that it runs through."""

    line: Line2D
    distance: Floats | float
    lag: Floats | float
    direction: float
    as_covariance: bool

    def show(self, model: Covariance) -> None:
        values = semivariance(model, self.distance, self.lag, self.direction)
        self.line.set_ydata(model.sill - values if self.as_covariance else values)


@dataclass(frozen=True)
class Axis:
    """Distance or time lag along the foot of a chart, in a unit that suits its length.

    Where the first classes are very narrow, the axis runs with the square root of the lag, so that they can be seen.
    """

    in_time: bool
    unit: float
    label: str
    end: float
    power: float

    @classmethod
    def of(cls, empirical: Empirical, variogram: Variogram, *, in_time: bool = False) -> Axis:
        end = float((variogram.lag_to if in_time else variogram.distance_to).max()) or 1.0
        lags = variogram.lag if in_time else variogram.distance
        power = 0.5 if np.count_nonzero((lags > 0) & (lags < end / 25)) > 2 else 1.0
        if not in_time:
            unit, name = (1000, "km") if end >= 5000 else (1, "m")
            along = tr("Distance along the network ({unit})", unit=name)
            return cls(False, unit, along if empirical.on_network else tr("Distance ({unit})", unit=name), end, power)
        if not empirical.dated:
            return cls(True, 1, tr("Time lag"), end, power)
        if end < 3:
            return cls(True, 1 / 24, tr("Time lag (hours)"), end, power)
        return cls(True, 1, tr("Time lag (days)"), end, power)

    def apply(self, axes: Axes) -> None:
        if self.power != 1:
            axes.set_xscale("function", functions=(lambda lag: np.sqrt(np.maximum(lag, 0)), np.square))
            ticks = self.end / self.unit * np.array([0, 0.02, 0.1, 0.3, 0.6, 0.9])
            axes.set_xticks([float(f"{tick:.1g}") for tick in ticks])
            axes.xaxis.set_major_formatter("{x:g}")
        axes.set_xlim(0, self.end / self.unit)

    def positions(self, variogram: Variogram) -> Floats:
        return (variogram.lag if self.in_time else variogram.distance) / self.unit


def add_curve(
    axes: Axes, axis: Axis, variogram: Variogram, model: Covariance, *, as_covariance: bool = False, **look: object
) -> Curve:
    """The model through the classes of `variogram`, which differ only along `axis`."""
    along = axis.end * np.linspace(1e-3, 1, 300) ** 2
    across = variogram.distance if axis.in_time else variogram.lag
    other = float(np.average(across, weights=variogram.pairs + 1e-9))
    (line,) = axes.plot(along / axis.unit, np.zeros(len(along)), **look)  # type: ignore[arg-type]
    distance, lag = (other, along) if axis.in_time else (along, other)
    curve = Curve(line, distance, lag, float(variogram.direction[0]), as_covariance)
    curve.show(model)
    return curve


def draw_series(
    axes: Axes, axis: Axis, series: dict[str, Variogram], model: Covariance | None, *, as_covariance: bool = False
) -> list[Curve]:
    """Dots for each named variogram, and the model through each in the same colour."""
    curves, isotropic = [], model is not None and long_axis(model) is None
    alike = len(series) == 1 or (isotropic and not any(np.isnan(part.direction[0]) for part in series.values()))
    for index, (name, variogram) in enumerate(series.items()):
        colour, at = CLASS_COLOURS[index % len(CLASS_COLOURS)], axis.positions(variogram)
        values = variogram.covariance if as_covariance else variogram.semivariance
        few = (variogram.pairs > 0) & (variogram.pairs < FEW_PAIRS)
        axes.plot(at[~few], values[~few], "o", color=colour, markersize=4.5, label=name, zorder=3, clip_on=False)
        axes.plot(at[few], values[few], "o", color=colour, markersize=4.5, markerfacecolor="white", zorder=3)
        if model is not None and (index == 0 or not alike):
            look = (
                {"color": "#222222", "label": tr("Model")}
                if alike
                else {"color": colour, "linestyle": "--" if index >= 3 else "-"}
            )
            curves.append(add_curve(axes, axis, variogram, model, as_covariance=as_covariance, **look))
    axis.apply(axes)
    axes.set(ylabel=tr("Covariance") if as_covariance else tr("Semivariance"))
    axes.relim()
    axes.autoscale_view(scalex=False)
    if not as_covariance:
        axes.set_ylim(0, 1.05 * axes.get_ylim()[1])
    axes.legend(loc="best", fontsize=8, ncols=2 if len(series) > 3 else 1)
    return curves


def draw_pairs(axes: Axes, axis: Axis, variogram: Variogram) -> None:
    """A bar over each class, as high as its number of pairs on a log scale."""
    middles, counts = axis.positions(variogram), variogram.pairs
    heights = np.log10(np.maximum(2 * counts, 1))
    axes.vlines(middles, 0, heights, "#b8c2cc", linewidth=3)
    last = -np.inf
    for middle, height, count in zip(middles, heights, counts, strict=True):
        place = (middle * axis.unit / axis.end) ** axis.power
        if count and place - last > 0.035:
            top = height + 0.08 * heights.max()
            axes.text(middle, top, _short(count), rotation=90, size=7, ha="center", va="bottom", in_layout=False)
            last = place
    axes.set(xlabel=axis.label, ylabel=tr("Pairs"), yticks=[], ylim=(0, 2.6 * max(heights.max(), 1)))
    axes.grid(False)


def by_direction(variogram: Variogram) -> dict[str, Variogram]:
    angles = dict.fromkeys(variogram.direction.tolist())
    return {f"{angle:.0f}°": variogram.take(variogram.direction == angle) for angle in angles}


def by_lag(variogram: Variogram, *, dated: bool) -> dict[str, Variogram]:
    """The variogram in space at a few time lags, from none to long."""
    edges = np.unique(variogram.lag_to)
    series = {}
    for edge in edges[np.unique(np.round(np.geomspace(1, max(1, 0.6 * len(edges)), _MIXED_LAGS)).astype(np.int64) - 1)]:
        part = variogram.take(variogram.lag_to == edge)
        lag = np.average(part.lag, weights=part.pairs + 1e-9)
        series[tr("{lag:.3g} day(s) apart", lag=lag) if dated else tr("lag {lag:.3g}", lag=lag)] = part
    return series


def draw_fit(
    figure: Figure, empirical: Empirical, model: Covariance | None, *, as_covariance: bool = False
) -> list[Curve]:
    """The variograms in space and in time side by side, each above its pair counts.

    Space is split by direction where `empirical` is, and the model is anisotropic.
    """
    panels = _panels(empirical)
    grid = figure.subplots(2, len(panels), sharex="col", squeeze=False, height_ratios=(4, 1.1))
    curves = []
    for (above, below), (variogram, axis) in zip(grid.T, panels, strict=True):
        series = {tr("Data"): variogram}
        if not axis.in_time and empirical.directions and model and long_axis(model) is not None:
            series = by_direction(empirical.directions)
        above.axhline(0 if as_covariance else empirical.variance, color=GREY, linewidth=0.8, linestyle="--")
        curves += draw_series(above, axis, series, model, as_covariance=as_covariance)
        above.set_title(tr("In time") if axis.in_time else tr("In space"))
        draw_pairs(below, axis, variogram)
    return curves


def draw_split(
    figure: Figure, empirical: Empirical, series: dict[str, Variogram], model: Covariance | None
) -> list[Curve]:
    """Variograms in space, such as those of `by_direction` or `by_lag`."""
    assert empirical.space is not None
    axis, axes = Axis.of(empirical, empirical.space), figure.subplots()
    axes.set_xlabel(axis.label)
    return draw_series(axes, axis, series, model)


def draw_rivals(figure: Figure, empirical: Empirical, models: list[Covariance]) -> None:
    panels = _panels(empirical)
    for axes, (variogram, axis) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels, strict=True):
        for rank, (model, dashes) in enumerate(zip(models, ("-", "--", "-.", ":"), strict=False), 1):
            colour = "#222222" if rank == 1 else CLASS_COLOURS[rank - 1]
            add_curve(axes, axis, variogram, model, color=colour, linestyle=dashes, label=str(rank))
        draw_series(axes, axis, {tr("Data"): variogram}, None)
        axes.set_xlabel(axis.label)


def _panels(empirical: Empirical) -> list[tuple[Variogram, Axis]]:
    parts = (empirical.space, False), (empirical.time, True)
    return [(part, Axis.of(empirical, part, in_time=in_time)) for part, in_time in parts if part]


def _short(count: float) -> str:
    if count < 1e4:
        return f"{count:.0f}"
    return f"{count / 1e3:.0f}k" if count < 1e6 else f"{count / 1e6:.1f}M"
