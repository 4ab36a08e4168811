"""What a drift says about each covariate, with its uncertainty: for reports."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Floats
from ..observations import Sites
from .regression import RegressionTrend

_CURVE_POINTS = 60


@dataclass(frozen=True)
class Effect:
    """The `curve` that a covariate adds to the mean at its `values`, on the transformed scale, and its `sd`.

    For classes, `values` are their codes. For an amount, `slope` is the straight line that is nearest to the curve over
    the data, for each unit of the covariate; for classes it is NaN.
    """

    name: str
    values: Floats
    curve: Floats
    sd: Floats
    slope: float
    slope_sd: float


def effects(trend: RegressionTrend, sites: Sites) -> list[Effect]:
    """Those of a drift's covariates, over their ranges at the `sites` that it was fitted to."""
    found = []
    for name in trend.covariates:
        own = [index for index, term in enumerate(trend.terms) if term.is_covariate and term.name == name]
        alone = replace(trend, terms=tuple(trend.terms[index] for index in own))
        coefficients, errors = np.array([t.coefficient for t in alone.terms]), np.array(trend.errors)[np.ix_(own, own)]
        data = sites.covariates[name]
        is_class = name in trend.categorical
        values = np.unique(data) if is_class else np.linspace(data.min(), data.max(), _CURVE_POINTS)
        design = alone.centred(replace(Sites.of(0 * values, 0), covariates={name: values}))
        away = data - data.mean()
        line = away @ alone.centred(sites) / (np.nan if is_class else away @ away or 1.0)
        sd = np.sqrt(np.maximum(np.sum(design @ errors * design, axis=1), 0))
        slope_sd = float(np.sqrt(np.abs(line @ errors @ line)))
        found.append(Effect(name, values, design @ coefficients, sd, float(line @ coefficients), slope_sd))
    return found
