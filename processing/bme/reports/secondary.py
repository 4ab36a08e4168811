"""The part of a report that shows the secondary variables."""

from __future__ import annotations

import numpy as np
import scipy
from matplotlib.figure import Figure

from ....algorithms.bme.model import Model
from ....algorithms.bme.observations import Observations
from ....algorithms.bme.transforms import Transform
from ....algorithms.messages import tr
from ...reports.charts import BLUE, panels
from ...reports.report import Report
from .observation_charts import thinned

_MOST_PANELS = 3


def add_secondary(report: Report, observations: Observations, quantity: str, model: Model) -> None:
    covariance = model.covariance
    assert covariance is not None
    report.heading(tr("The secondary variables"))
    correlations = dict(zip(model.secondary, covariance.correlations[1:].round(2).tolist(), strict=True))
    rows = [
        (name, len(data), model.secondary[name].describe(), correlations[name])
        if name in model.secondary
        else (name, len(data), tr("not used"), None)
        for name, data in observations.secondary.items()
    ]
    report.table([tr("Variable"), tr("Rows"), tr("Transform"), tr("Correlation")], rows)
    if not model.secondary:
        return
    strongest = sorted(correlations, key=lambda name: -abs(correlations[name]))[:_MOST_PANELS]
    first = observations.measured.take(thinned(len(observations.measured)))
    stretch, transform = [1, 1, 1, covariance.space_time_metric()], model.transform or Transform()

    def draw(figure: Figure) -> None:
        for name, axes in zip(strongest, panels(figure, len(strongest)), strict=True):
            data = observations.secondary[name]
            depths = [0.0 * one.t if one.depth is None else one.depth for one in (data.sites, first.sites)]
            own, sought = (
                np.column_stack([sites.points(observations.space) * stretch, depth])
                for sites, depth in zip((data.sites, first.sites), depths, strict=True)
            )
            nearest = data.hardened[scipy.spatial.cKDTree(own).query(sought)[1]]
            values = model.secondary[name].forward(nearest), transform.forward(first.hardened)
            axes.scatter(*values, 12, BLUE, alpha=0.6, lw=0, rasterized=True)
            axes.set(xlabel=name, ylabel=quantity)

    caption = tr(
        "Each row against the nearest row of a secondary variable, both after their transforms. The method takes the "
        "relation to be a straight line."
    )
    report.chart(draw, caption, (7.5, 2.8))
    report.text(
        tr(
            "The covariance of all the variables has a row and a column for each: {names}.",
            names=", ".join([quantity, *model.secondary]),
        )
    )
    report.code(str(covariance))
