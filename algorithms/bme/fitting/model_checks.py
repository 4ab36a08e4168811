"""Checking a model that the user gave against the observations, and making its covariance usable with them."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.arrays import arange
from ...messages import InputError, tr
from ...runner import Runner
from ..covariance import Correlation, Covariance
from ..metric import Metric
from ..model import Model
from ..observations import Observations
from ..observations.space import Network
from ..residuals import Residuals
from ..transforms import Transform
from ..trend import Trend
from ..vecchia.evidence import Evidence
from .reml import fit_covariance
from .vertical import with_vertical

_ILL_CONDITIONED = 1e-5  # the share of the sill that a row's neighbours leave unexplained
_NUGGETS = 10.0 ** arange(-8, 0.5, 0.5)


def check_model(
    model: Model, observations: Observations, transform: str | Transform, trend: str, network: Network | None
) -> None:
    """Refuse a saved model that contradicts the settings or the data."""
    if model.covariance is not None:
        Metric.of(network).require_valid(model.covariance)
    if network is not None and observations.sites.depth is not None:
        raise InputError("Depth cannot be combined with a NETWORK. Select the rows of one depth, and clear DEPTH.")
    if model.covariance is not None and model.covariance.mentions_depth and observations.sites.depth is None:
        raise InputError("The covariance has a vertical range, but the observations have no depth. Choose DEPTH.")
    for name, own in observations.secondary.items():
        if (own.sites.depth is None) != (observations.sites.depth is None):
            raise InputError("Of the mapped variable and '{name}', only one has depths. Give both a DEPTH.", name=name)
    asked = transform if isinstance(transform, str) else transform.name
    if model.transform is not None and asked not in ("automatic", model.transform.name):
        raise InputError(
            "The model was fitted with the transform '{saved}', not '{asked}'. Leave TRANSFORM automatic, or "
            "leave out the model.",
            saved=model.transform.name,
            asked=asked,
        )
    if model.trend is not None and trend not in ("automatic", model.trend.to_json()["name"]):
        raise InputError("The model already has its mean trend. Leave TREND automatic, or leave out the model.")
    if model.time_unit and not observations.timed and (model.covariance is None or model.covariance.mentions_time):
        raise InputError("The model is one of space and time. Choose the TIME field.")
    if model.time_unit and observations.timed and observations.dated != (model.time_unit == "day"):
        raise InputError(
            "One of the model and the TIME field counts time in dates, and the other in plain numbers. Use the "
            "field that the model was fitted with."
        )
    if model.covariance is not None and model.transform is not None and model.on_network != (network is not None):
        raise InputError(
            "The model's ranges hold along a network or in a straight line, but not both. Give NETWORK exactly "
            "when the model was fitted with one."
        )


def adapt_covariance(
    covariance: Covariance,
    observations: Observations,
    transform: Transform,
    trend: Trend,
    network: Network | None,
    runner: Runner,
) -> tuple[Covariance, list[str]]:
    """The covariance, with time, depth and a nugget added where they are needed; and what was changed."""
    sites = observations.sites
    notes: list[str] = []
    if observations.timed and sites.depth is None and not sites.spread_in_space and not covariance.mentions_time:
        covariance = covariance.along_time()
    if any(part.space.family == "holecos" for part in covariance.structures):
        raise InputError("'holecos' is valid only in time. In space, use 'holesin'.")
    if sites.depth is not None and not covariance.mentions_depth:
        covariance = _with_fitted_vertical(covariance, Residuals.of(observations, transform, trend), runner)
        notes.append(tr("The covariance says nothing of depth, so its vertical ranges were fitted."))
    lacks_time = sites.spread_in_time and not covariance.mentions_time and covariance.nugget < covariance.sill
    smooth = any(part.space.is_smooth or part.in_time.is_smooth for part in covariance.structures)
    fragile = smooth and covariance.nugget < _ILL_CONDITIONED * covariance.sill
    if not (lacks_time or fragile):
        return covariance, notes
    residuals = Residuals.of(observations, transform, trend)
    if len(residuals) < 2:
        return covariance, notes
    if lacks_time:
        evidence = Evidence.of(residuals, network)
        time = Correlation("exponential", float(np.sqrt(evidence.layout.spacing[1] * evidence.layout.span[1])))
        start = Covariance(tuple(part if part.is_noise else replace(part, time=time) for part in covariance.structures))
        covariance = fit_covariance(evidence, start, runner, only="time").covariance
        notes.append(tr("The covariance says nothing of time, so its ranges in time were fitted."))
    if fragile and (nugget := _steadying_nugget(covariance, residuals, network, runner)):
        covariance = covariance.with_nugget(nugget)
        notes.append(
            tr(
                "This smooth covariance makes nearly singular systems, which give wild estimates. It was stabilised "
                "with a nugget of {nugget:.3g}, the most likely one for these data.",
                nugget=nugget,
            )
        )
    return covariance, notes


def _with_fitted_vertical(covariance: Covariance, residuals: Residuals, runner: Runner) -> Covariance:
    evidence = Evidence.of(residuals)
    layout = evidence.layout
    if not layout.depth_span:
        raise InputError("All rows have one depth, so give the covariance a range in depth, such as vertical=2.")
    start = with_vertical(covariance, float(np.sqrt(layout.depth_spacing * layout.depth_span)))
    if covariance.nugget == covariance.sill:
        return start
    return fit_covariance(evidence, start, runner, only="vertical").covariance


def _steadying_nugget(covariance: Covariance, residuals: Residuals, network: Network | None, runner: Runner) -> float:
    evidence = Evidence.of(residuals, network, len(residuals))  # all the rows, since one close pair is enough
    layout, scaled = evidence.layout, covariance.scaled(evidence.scale**-2)
    noise = np.where(evidence.likelihoods.shaped, 0.0, evidence.noise)
    if (
        np.min(layout.predict(scaled, evidence.columns, noise, layout.earlier)[1] + noise)
        > _ILL_CONDITIONED * scaled.sill
    ):
        return 0.0
    trials = [scaled.with_nugget(share * scaled.sill) for share in _NUGGETS]
    misfits = [result[0] for result in runner.map(evidence.innovations, trials)]
    return max(covariance.nugget, float(f"{_NUGGETS[np.argmin(misfits)] * covariance.sill:.3g}"))
