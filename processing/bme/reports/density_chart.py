"""The chart of one posterior density."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.messages import tr
from ...reports.charts import GREEN, GREY, RED, Chart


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
