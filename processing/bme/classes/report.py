"""The report of `bmeclasses`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ....algorithms.bme.classes.estimator import ClassEstimator
from ....algorithms.bme.classes.model import HiddenField
from ....algorithms.bme.observations import Sites
from ....algorithms.messages import tr
from ....algorithms.validation.metrics import ClassScores
from ...layers.output.classes import map_colours
from ...reports.charts import colour_map
from ...reports.class_scores import describe_class_scores, report_class_scores
from ...reports.graph_charts import short_name
from ...reports.legends import legend_outside
from ...reports.maps import frame_map
from ...reports.report import Report
from ...run import Run
from ..reports.map_charts import height_per_width
from .maps import ClassMaps

_LEGEND_COLUMNS = 4


def report_classes(
    run: Run, quantity: str, estimator: ClassEstimator, scores: ClassScores | None, maps: ClassMaps | None
) -> None:
    classes, data = estimator.model.classes, estimator.data
    report = Report(tr("Classes of {quantity}", quantity=quantity))
    answer = []
    if maps:
        widest = int(maps.expected.argmax())
        values = {"name": classes[widest], "share": maps.expected[widest], "count": len(classes)}
        answer.append(tr("Of {count} classes, '{name}' is expected to cover most: {share:.0%} of the map.", **values))
        report.heading(tr("The map"))
        caption = tr(
            "The likeliest class, and how uncertain it is. An entropy of 0 is a certain class, 1 is like a choice "
            "between two classes, and 2 like one among four. Dots are the observations."
        )
        height = 0.6 + 3.2 * height_per_width(maps.frame) + 0.2 * math.ceil(len(classes) / _LEGEND_COLUMNS)
        report.chart(partial(_draw_maps, classes, maps, data.sites), caption, (7.5, height))
        report.table(
            [tr("Class"), tr("Likeliest in, % of the cells"), tr("Expected in, % of the cells")],
            zip(classes, (100 * maps.likeliest).round(1), (100 * maps.expected).round(1), strict=True),
        )
        report.text(
            tr(
                "A rare class is seldom the likeliest. For the area of a class, use the expected share, which is its "
                "mean probability."
            )
        )
    if scores:
        report.heading(tr("Held-out accuracy"))
        block = run.optional_number("BLOCK_SIZE")
        report.text(
            tr("Squares of {side:g} m were dealt into folds, and each fold was predicted from the others.", side=block)
            if block
            else tr(
                "Each exact row was predicted from all the others. If rows lie in clusters, the accuracy on new ground "
                "will be lower: to measure that, type the side of the validation blocks."
            ),
            tr("The covariances were fitted once, to all rows."),
        )
        report_class_scores(report, classes, scores)
        answer.append(describe_class_scores(scores))
    report.answer(*answer)
    report.heading(tr("The model"))
    possible, exact = data.likelihoods > 0, data.exact
    counts = zip(classes, possible[exact].sum(axis=0), possible[~exact].sum(axis=0), strict=True)
    report.table(
        [tr("Class"), tr("Exact rows"), tr("Uncertain rows"), tr("Range (m)"), tr("Nugget, %")],
        [(*row, *_pattern(field)) for row, field in zip(counts, estimator.model.fields, strict=True)],
    )
    report.text(
        tr(
            "Each class has a hidden field that is above zero where the class occurs. Its range says how far an "
            "observation reaches. Its nugget is the part that changes from one point to the next."
        )
    )
    if names := estimator.model.trend.covariates:
        report.text(tr("The fields also follow the covariates {names}.", names=", ".join(names)))
    report.save(run)


def _pattern(field: HiddenField) -> tuple[float, float]:
    """The range, as a mean over directions and structures, and the nugget in percent of the sill."""
    covariance = field.covariance
    parts = [part for part in covariance.structures if part.space.has_range]
    logs = [math.log(part.space.range * math.sqrt(part.ratio)) for part in parts]
    reach = math.exp(np.average(logs, weights=[part.sill + 1e-300 for part in parts])) if parts else math.nan
    return reach, round(100 * covariance.nugget / covariance.sill)


def _draw_maps(classes: Sequence[str], maps: ClassMaps, sites: Sites, figure: Figure) -> None:
    colours, (left, right) = map_colours(classes), figure.subplots(1, 2)
    west, south, east, north = maps.frame.grid.bounds
    look = {"interpolation": "nearest", "extent": (west, east, south, north)}
    left.imshow(maps.best, ListedColormap(colours), vmin=-0.5, vmax=len(classes) - 0.5, **look)
    shown = right.imshow(maps.entropy, colour_map("uncertainty"), vmin=0, vmax=math.log2(len(classes)), **look)
    figure.colorbar(shown, ax=right, label=tr("Entropy (bits)"), shrink=0.7)
    right.set_autoscale_on(False)
    right.scatter(sites.x, sites.y, np.clip(600 / len(sites), 0.6, 6), "black", linewidths=0, rasterized=True)
    for axes in (left, right):
        frame_map(axes, maps.frame.crs)
    names = [short_name(name) for name in classes]
    legend_outside(figure, "upper center", [Patch(color=own) for own in colours], names, ncols=_LEGEND_COLUMNS)
