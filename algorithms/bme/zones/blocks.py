"""Block kriging: the posterior of the mean over a zone, without the sampling error of realisations."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from ...core.arrays import Floats, Ints, arange
from ...runner import Runner
from ..areas import sites_of_shapes
from ..areas.support import CURVED
from ..estimator import Estimator
from ..estimator.posterior import Request
from ..transforms import Transform


def block_means(
    estimator: Estimator, shapes: np.ndarray, periods: Sequence[Floats], request: Request, runner: Runner
) -> tuple[Ints, dict[str, Floats]]:
    """The zones that can be kriged as blocks, and their statistics as `ZoneMeans.statistics` has them.

    Those are the polygons that were observed, and any others if there is no transform and every row is a neighbour.
    """
    observed, zones = estimator.residuals.sites, _direct(estimator, shapes)
    if not len(zones) or any(len(times) > 1 for times in periods):
        return zones[:0], {}
    sites = sites_of_shapes(shapes[zones], 0.0, estimator.crs, observed=observed, runner=runner.inner())
    sites = replace(sites.take(np.repeat(arange(len(zones)), len(periods))), t=np.tile(np.ravel(periods), len(zones)))
    names = {name: name for name in ("mean", "sd", "lower", "median", "upper")}
    names |= {} if request.threshold is None else {"exceed": "exceedance"}
    found = estimator.predict(sites, replace(request, statistics=tuple(names.values())), runner)
    return zones, {name: found[statistic].reshape(len(zones), -1) for name, statistic in names.items()}


def _direct(estimator: Estimator, shapes: np.ndarray) -> Ints:
    search, areas = estimator.search, estimator.residuals.sites.areas
    varies_within = estimator.trend.covariates or estimator.covariance.axes or estimator.adapted.roughness
    if varies_within or estimator.network or {estimator.trend.method, search.settings.local_mean} & CURVED:
        return arange(0)
    is_linked = any(part.space.has_range for part in estimator.covariance.structures)
    if estimator.transform == Transform() and search.everything and is_linked:
        return np.flatnonzero(~shapely.is_missing(shapes))
    return arange(0) if areas is None else np.flatnonzero(areas.include(shapes))
