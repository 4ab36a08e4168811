"""Fitting a mean trend to hard and soft observations."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import numpy as np

from ...core.arrays import Bools, Floats
from ...messages import InputError
from ...runner import Runner
from ..likelihoods import Likelihoods
from ..likelihoods.hardening import harden
from ..observations import Observations, Sites
from ..transforms import Transform
from ..trend import FittedTrend, Trend, TrendSettings
from ..trend.regression import fit_regression
from ..trend.soft_rows import expected_values
from .smoothing import fit_smoothed


def fit_trend(
    method: str, observations: Observations, transform: Transform, *, runner: Runner | None = None, **settings: Any
) -> Trend:
    """The trend of the transformed observations. `method` is one of `METHODS`; `settings` are `TrendSettings`.

    "covariates" regresses on all of `Sites.covariates`, and passes over the rows that lack one.

    >>> data = Observations.of([0, 1000, 2000, 0, 1000], [0, 0, 0, 1000, 1000], value=[1, 2, 3, 1, 2])
    >>> fit_trend("linear", data, Transform()).at(Sites.of(3000, 500)).round(6).tolist()
    [4.0]
    """
    settings.setdefault("categorical", observations.sites.categorical)
    asked, runner = TrendSettings(method, **settings), runner or Runner()
    if method == "none":
        return Trend()
    if asked.cycle and not observations.sites.spread_in_time:
        raise InputError("A season needs rows at different times. Choose a TIME field, or leave CYCLE blank.")
    if method == "covariates":
        observations = with_every_covariate(observations)
    fit = fit_smoothed if method == "exponential" else fit_regression
    return fit(asked, observations, _likelihoods(asked, observations, transform), runner)


def refit_trend(trend: Trend, observations: Observations, transform: Transform, runner: Runner | None = None) -> Trend:
    """The same kind of trend, fitted to other rows. What was typed is kept, and what was chosen is chosen again."""
    if not isinstance(trend, FittedTrend):
        return trend
    settings = asdict(trend.settings)
    return fit_trend(settings.pop("method"), observations, transform, runner=runner, **settings)


def residuals(trend: Trend, observations: Observations, transform: Transform) -> tuple[Floats, Floats]:
    """The trend and the residual, each of shape (rows,), on the transformed scale. A soft row's is the expected one.

    >>> data = Observations.of([0, 10], 0, [1, 3])
    >>> residuals(fit_trend("constant", data, Transform()), data, Transform())[1].round(6).tolist()
    [-1.0, 1.0]
    """
    fitted, values = trend.at(observations.sites), np.full(len(observations), np.nan)
    known = ~np.isnan(fitted)
    settings = trend.settings if isinstance(trend, FittedTrend) else TrendSettings("none")
    rows = _likelihoods(settings, observations if known.all() else observations.take(known), transform)
    values[known] = expected_values(rows, fitted[known])
    return fitted, values - fitted


def with_every_covariate(observations: Observations) -> Observations:
    if not observations.sites.covariates:
        raise InputError("A trend on covariates needs rasters in COVARIATES, or fields in COVARIATE_FIELDS.")
    complete = have_covariates(observations.sites)
    if not complete.any():
        raise InputError("No observation has a value of every covariate. Check their extents and CRSs.")
    return observations if complete.all() else observations.take(complete)


def have_covariates(sites: Sites) -> Bools:
    return np.isfinite(sum(sites.covariates.values(), np.zeros(len(sites))))


def _likelihoods(settings: TrendSettings, observations: Observations, transform: Transform) -> Likelihoods:
    if not settings.harden:
        return Likelihoods.of(observations, transform)
    values = harden(observations, transform, settings.epsilon)
    return Likelihoods(values, np.zeros(len(values)), np.zeros(len(values) + 1, np.intp), np.empty((0, 3)))
