"""The charts of the Maxent reports."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, NullFormatter

from ....algorithms.core.arrays import Floats, arange, cumsum
from ....algorithms.maxent.fitting import ROC_RATES, MaxentFit
from ....algorithms.maxent.importance import Curve
from ....algorithms.messages import tr
from ....algorithms.validation.metrics import boyce_curve
from ...layers.output.maps import Picture
from ...reports.charts import BLUE, GREEN, GREY, ORANGE, RED, SKY, colour_map, panels
from ...reports.graph_charts import short_name
from ...reports.legends import legend_outside
from ...reports.maps import draw_threshold, frame_map
from ..common.tuning_result import TuningResult

CURVES_ACROSS = 3


def map_size(picture: Picture) -> tuple[float, float]:
    return 7.5, float(np.clip(6.2 * picture.grid.height / picture.grid.width, 2.5, 5.5))


def show_map(axes: Axes, picture: Picture, **look: Any) -> Any:
    west, south, east, north = picture.grid.bounds
    image = axes.imshow(picture.values, extent=(west, east, south, north), interpolation="nearest", **look)
    axes.set_axis_off()
    axes.autoscale(False)
    return image


def suitability_map(picture: Picture, output: str, threshold: float, x: Floats, y: Floats, figure: Figure) -> None:
    axes = figure.subplots()
    image = show_map(axes, picture, cmap=colour_map(), vmin=0, vmax={"raw": None, "cumulative": 100}.get(output, 1))
    draw_threshold(axes, picture.values, image.get_extent(), threshold)
    axes.set_axisbelow(False)
    axes.set_rasterization_zorder(1.5)  # a speckled map has a line of very many points
    axes.scatter(x, y, 9 if len(x) < 300 else 4, "white", edgecolors="black", linewidths=0.4, zorder=1.4)
    frame_map(axes, picture.crs)
    bar = figure.colorbar(image, shrink=0.7, label=tr("Suitability ({output})", output=output))
    bar.ax.axhline(threshold, color="black")


def richness_maps(pictures: Mapping[str, Picture], figure: Figure) -> None:
    grid = panels(figure, len(pictures), 2)
    top = max(1, *(np.nanmax(picture.values, initial=0) for picture in pictures.values()))
    for axes, (title, picture) in zip(grid, pictures.items(), strict=True):
        image = show_map(axes, picture, cmap=colour_map(), vmin=0, vmax=top)
        axes.set_title(title)
        frame_map(axes, picture.crs)
    figure.colorbar(image, ax=grid, shrink=0.7, label=tr("Species"), ticks=MaxNLocator(integer=True))


def class_map(
    picture: Picture, labels: Mapping[int, str], colours: Sequence[str], arrows: Floats, figure: Figure
) -> None:
    """`arrows` holds the start and the end of each arrow, as (arrows, 2, 2)."""
    axes = figure.subplots()
    show_map(axes, picture, cmap=ListedColormap(colours), vmin=min(labels) - 0.5, vmax=max(labels) + 0.5)
    frame_map(axes, picture.crs)
    for start, end in arrows:
        axes.annotate("", tuple(end), tuple(start), arrowprops={"arrowstyle": "-|>", "color": "black", "lw": 2})
    keys = [Patch(color=colour, label=label) for colour, label in zip(colours, labels.values(), strict=True)]
    legend_outside(figure, "right center", handles=keys, ncols=math.ceil(len(keys) / 20))


def performance(fitted: MaxentFit, test_rocs: Floats, figure: Figure) -> None:
    """`test_rocs` has a row of sensitivities for each test."""
    roc, omission, ratio = figure.subplots(1, 3)
    points, presences = np.sort(fitted.scores), np.sort(fitted.presence_scores)
    places = np.linspace(0, len(points) - 1, 400).astype(np.int64)
    missed = np.searchsorted(presences, points[places]) / len(presences)
    area = 1 - np.searchsorted(points, points[places]) / len(points)
    roc.plot([*area, 0], [*(1 - missed), 0], label=tr("Training"))
    if len(test_rocs):
        mean, spread = test_rocs.mean(axis=0), test_rocs.std(axis=0)
        roc.fill_between(ROC_RATES, (mean - spread).clip(0), (mean + spread).clip(0, 1), color=RED, alpha=0.2, lw=0)
        roc.plot([0, *ROC_RATES], [0, *mean], color=RED, label=tr("Test"))
        roc.legend(loc="lower right")
    roc.plot([0, 1], [0, 1], ":", color=GREY)
    roc.set(title=tr("ROC curve"), xlabel=tr("1 − specificity"), ylabel=tr("Sensitivity"))
    cumulative = 100 * cumsum(np.exp(points))[places]
    omission.plot(cumulative, missed, label=tr("Omission"))
    omission.plot(cumulative, area, color=ORANGE, label=tr("Area"))
    omission.plot([0, 100], [0, 1], ":", color=GREY)
    omission.set(title=tr("Omission and area"), xlabel=tr("Cumulative threshold"))
    omission.legend(loc="upper center")
    ratio.plot(*boyce_curve(fitted.equation.convert(presences), fitted.equation.convert(points)))
    ratio.axhline(1, linestyle=":", color=GREY)
    ratio.set(title=tr("Boyce curve"), xlabel=tr("Suitability (cloglog)"), ylabel=tr("Presences over expected"))


def jackknife(names: Sequence[str], only: Floats, without: Floats, whole: float, figure: Figure) -> None:
    axes, places = figure.subplots(), arange(len(names))
    axes.barh(places - 0.2, only, 0.38, label=tr("With only this variable"), color=BLUE)
    axes.barh(places + 0.2, without, 0.38, label=tr("Without it"), color=ORANGE)
    axes.axvline(whole, color=GREY, linestyle="--", label=tr("With all variables"))
    axes.set_yticks(places, [short_name(name) for name in names])
    axes.set(xlabel=tr("Regularized training gain"), ylim=(len(names) - 0.4, -0.6))
    axes.grid(False, axis="y")
    legend_outside(figure, "upper center", ncols=3)


def responses(fitted: MaxentFit, curves: Sequence[Curve], output: str, figure: Figure) -> None:
    grid = panels(figure, len(curves), CURVES_ACROSS, sharey=True)
    top = {"raw": max(float(curve.response.max()) for curve in curves), "cumulative": 100}.get(output, 1)
    for axes, curve in zip(grid, curves, strict=True):
        place, values, (_, _, least, greatest) = curve.place, curve.values, curve.band
        variable = fitted.equation.variables[place]
        axes.axhline(curve.threshold, color=ORANGE, linewidth=0.8)
        if variable.categorical:
            steps = arange(len(values))
            axes.bar(steps, curve.response, color=BLUE)
            axes.vlines(steps, least, greatest, color=SKY)
            names = [variable.labels[int(code)][:10] if variable.labels else f"{code:.15g}" for code in values]
            every = math.ceil(len(names) / 16)
            axes.set_xticks(steps[::every], names[::every], rotation=90 if len("".join(names)) > 20 else 0, fontsize=7)
            axes.grid(False, axis="x")
        else:
            axes.fill_between(values, least, greatest, color=SKY, alpha=0.35, linewidth=0)
            axes.plot(values, curve.response, color=BLUE)
            marks = np.unique(
                np.quantile(fitted.points.samples.presences[:, place], np.linspace(0, 1, 60), method="nearest")
            )
            axes.vlines(marks, 0, 0.05 * top, color=GREY, linewidth=0.5)
            axes.vlines([variable.low, variable.high], 0, top, color=GREY, linestyle=":", linewidth=0.8)
            axes.xaxis.set_major_locator(MaxNLocator(4))
        axes.set(title=short_name(variable.name), ylim=(0, 1.02 * top))
    for axes in grid[::CURVES_ACROSS]:
        axes.set_ylabel(output)


def tuning(search: TuningResult, figure: Figure) -> None:
    columns, grid = search.columns(), panels(figure, 4, 2, sharex=True)
    titles = {
        "test_auc": tr("Test AUC"),
        "delta_aicc": "ΔAICc",
        "omit_p10": tr("Test omission"),
        "boyce": tr("Test Boyce index"),
    }
    for axes, (field, title) in zip(grid, titles.items(), strict=True):
        for features in dict.fromkeys(columns["features"].tolist()):
            rows = columns["features"] == features
            axes.plot(columns["multiplier"][rows], columns[field][rows], "o-", markersize=3, label=features)
        chosen = columns["chosen"]
        axes.scatter(columns["multiplier"][chosen], columns[field][chosen], 130, "none", edgecolors="black", zorder=3)
        axes.set(title=title, xscale="log")
    for axes in grid[2:]:
        shown = np.unique(columns["multiplier"])
        shown = shown[:: math.ceil(len(shown) / 8)]
        axes.set_xticks(shown, [f"{value:g}" for value in shown])
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.set_xlabel(tr("Regularization multiplier"))
    legend_outside(figure, "right center", *grid[0].get_legend_handles_labels())


def null_models(observed: float, null: Floats, figure: Figure) -> None:
    axes = figure.subplots()
    axes.hist(null, np.linspace(0, 1, 51).tolist(), color=GREEN, label=tr("Null models"))
    axes.axvline(observed, color=RED, linewidth=2, label=tr("The real model"))
    axes.set(xlabel=tr("Mean test AUC"), ylabel=tr("Models"))
    axes.legend(loc="upper left")
