"""Completes a model from the observations: whatever it lacks is chosen, fitted and explained."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

import numpy as np

from ...messages import InputError, tr
from ...runner import Runner
from ..areas.support import require_plane, transform_for
from ..covariance import NUGGET, Covariance, Structure
from ..likelihoods import out_of_range
from ..model import Model
from ..observations import Kind, Observations
from ..observations.space import Network
from ..transforms import Transform, make_transform
from ..trend import Trend, TrendSettings
from ..trend_fit import fit_trend, with_every_covariate
from ..variables import require_secondary
from .cautions import check_class_codes, covariance_warnings, zero_mean_warnings
from .covariance_choice import blend, choose_roughness, compare_covariances
from .drift import drift_study, flat_drift, with_fitted_drift
from .flow_choice import weigh_flow
from .model_checks import adapt_covariance, check_model
from .secondary import check_secondary, fit_secondary, given_transforms, secondary_notes
from .starts import first_start
from .study import Candidate, Sample, Study
from .transform_choice import choose_transform
from .trend_choice import choose_drift, try_plane

AUTOMATIC = "automatic"


@dataclass
class ModelFit:
    """A complete model, with what was tried (the best first) and what the user should know."""

    model: Model
    transforms: list[Candidate] = field(default_factory=list)
    trends: list[Candidate] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    """The covariances."""
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    alone: Model | None = None
    """The model that was fitted before the secondary variables joined it."""


def fit_model(
    observations: Observations,
    model: Model | None = None,
    *,
    transform: str | Transform = AUTOMATIC,
    trend: str | TrendSettings = AUTOMATIC,
    zero_mean: bool = False,
    network: Network | None = None,
    runner: Runner | None = None,
    with_covariance: bool = True,
    anisotropy: bool = True,
    secondary_transforms: Mapping[str, str] | None = None,
) -> ModelFit:
    """Fill in what `model` lacks. Beside a given covariance, "automatic" adds no transform and no trend.

    Transform, drift and covariance are each a weighted mean of a few candidates, weighed by `skill.py`.

    Args:
        observations: The data, with any covariates in their sites.
        model: The parts that are already known.
        transform: "automatic", a name in `TRANSFORMS`, or a transform.
        trend: "automatic", which weighs drifts on covariates and coordinates; a name in `trend.METHODS`; or settings.
        zero_mean: Whether estimation will take the local mean as zero.
        network: If given, distance runs along it.
        runner: For threads, progress and cancelling.
        with_covariance: If not, a missing covariance is left for the caller to fit.
        anisotropy: Whether the covariance may differ by direction.
        secondary_transforms: A name in `TRANSFORMS` for each secondary variable whose transform is not automatic.
    """
    model, runner = model or Model(), runner or Runner()
    method = trend if isinstance(trend, str) else trend.method
    check_model(model, observations, transform, method, network)
    require_plane(observations)
    check_secondary(observations, model.covariance)
    if observations.secondary and network is not None:
        raise InputError("Secondary variables cannot be used along a NETWORK. Leave out one of the two.")
    observations, joint_runner = observations.measured, runner.part(0.5, 1)
    runner = runner.part(0, 0.5) if observations.secondary else runner
    if model.covariance is None and observations.sites.depth is not None and not np.ptp(observations.sites.depth):
        raise InputError("All rows have one depth, so a vertical range cannot be fitted. Leave the depth out.")
    is_free = model.covariance is None and _varies(observations)
    optional = method == AUTOMATIC and is_free and model.trend is None
    if method == AUTOMATIC:
        method = "covariates" if optional and observations.sites.covariates else "none"
        method = "constant" if method == "none" and optional and zero_mean else method
    wants_drift = model.trend is None and method == "covariates"
    settings = TrendSettings(method, categorical=observations.sites.categorical) if isinstance(trend, str) else trend
    if wants_drift:
        observations = with_every_covariate(observations)

    fit = ModelFit(model)
    chosen = model.transform or (None if transform == AUTOMATIC else make_transform(transform, observations))
    study = None
    reasons: list[str] = []
    if chosen is None and observations.aggregated:
        chosen, *reasons = transform_for(observations, model.covariance is not None)
    if is_free and (chosen is None or wants_drift or with_covariance):
        study = Study(Sample.of(observations, network), chosen or Transform())
        study = drift_study(study, settings) if wants_drift else study
    if study and chosen is None:
        fit.warnings += check_class_codes(study.sample)
        chosen, fit.transforms = choose_transform(study, runner.part(0.0, 0.4))
        reasons = chosen.reasons()
    chosen = chosen or Transform()
    fit.notes.append(" ".join([tr("Transform: {name}.", name=chosen.describe()), *reasons]))
    if outside := out_of_range(observations, chosen):
        fit.notes.append(
            tr(
                "{count:,} value(s) that the transform cannot take count as beyond the nearest value that it can.",
                count=outside,
            )
        )

    fitted = model.trend
    if study and wants_drift:
        study = replace(study, transform=chosen).with_usual_spreads()
        first = study.robust_fit(first_start(study), runner.part(0.4, 0.5))
        fitted, fit.trends = choose_drift(first, settings, optional, runner.part(0.5, 0.6))
        if fitted == Trend() and zero_mean:
            fitted = fit_trend("constant", observations, chosen)
    elif fitted is None:
        named = asdict(settings)
        fitted = fit_trend(named.pop("method"), observations, chosen, runner=runner.part(0.4, 0.6), **named)
    time_unit = "day" if observations.dated else "number" if observations.timed else ""
    fit.model = replace(model, transform=chosen, trend=fitted, time_unit=time_unit, on_network=network is not None)

    if model.covariance is not None:
        covariance, notes = adapt_covariance(model.covariance, observations, chosen, fitted, network, runner)
        fit.warnings += notes
        fit.model = replace(fit.model, covariance=covariance)
        if wants_drift and covariance.sill:
            drift = flat_drift(settings, observations, float(np.sqrt(covariance.sill)))
            study = Study(Sample.of(observations, network), chosen, drift)
            fit.model = replace(fit.model, trend=with_fitted_drift(study, covariance))
    elif study and with_covariance:
        _fit_covariance(fit, Study(study.sample, chosen, fitted), optional, anisotropy, runner.part(0.6, 1))
    elif with_covariance:
        fit.model = fit.model.with_covariance(Covariance((Structure(0.0, NUGGET),)))
        fit.warnings.append(tr("All values are equal, so the map is flat and shows no uncertainty."))
    fit.notes.append(tr("Mean trend: {name}.", name=(fit.model.trend or Trend()).describe()))
    if with_covariance:
        _add_secondary(fit, observations, model, secondary_transforms or {}, joint_runner)
        fit.notes += _covariance_notes(fit)
        if zero_mean:
            fit.warnings += zero_mean_warnings(observations, fit.model)
    return fit


def _varies(observations: Observations) -> bool:
    return bool(np.any(observations.kinds != Kind.HARD) or np.ptp(observations.value) or len(observations) == 1)


def _fit_covariance(fit: ModelFit, study: Study, may_tilt: bool, anisotropy: bool, runner: Runner) -> None:
    first = study.robust_fit(first_start(study), runner.part(0, 0.2))
    if first.covariance.follows_flow:
        first, note = weigh_flow(first, first_start(study, flow=False), runner.part(0.2, 0.2))
        fit.notes.append(note)
    fit.candidates = parts = compare_covariances(first, runner.part(0.2, 0.8), anisotropy)
    if may_tilt and (tilted := try_plane(fit.candidates, runner.part(0.8, 0.9))):
        study, parts = tilted.study, [tilted, *(replace(one, weight=one.weight * (1 - tilted.weight)) for one in parts)]
    covariance = blend(parts)
    fit.model = replace(
        fit.model,
        trend=with_fitted_drift(study, covariance),
        covariance=covariance,
        adaptive=True,
        roughness=0.0 if study.sample.observations.aggregated else choose_roughness(parts[0]),
    )
    fit.warnings += covariance_warnings(covariance, fit.candidates)


def _add_secondary(
    fit: ModelFit, observations: Observations, given: Model, transforms: Mapping[str, str], runner: Runner
) -> None:
    """A covariance that was fitted here is extended to the secondary variables. One that was `given` must have them."""
    is_typed = given.covariance is not None and (given.transform is None or given.covariance.variables > 1)
    if observations.secondary and fit.candidates:
        fit.alone = fit.model
        fit.model, notes = fit_secondary(observations, fit.model, fit.candidates, transforms, runner)
        fit.notes += notes
    elif is_typed and not given.secondary:
        first = fit.model.transform or Transform()
        fit.model = replace(fit.model, secondary=given_transforms(observations, first, transforms))
    elif unused := [name for name in observations.secondary if name not in fit.model.secondary]:
        fit.warnings.append(tr("The model does not use the secondary variable(s) {names}.", names=", ".join(unused)))
    require_secondary(observations, fit.model)
    fit.notes += secondary_notes(observations, fit.model)


def _covariance_notes(fit: ModelFit) -> list[str]:
    notes = [tr("Covariance: {formula}", formula=fit.model.covariance)]
    if fit.candidates and fit.model.secondary:
        notes.append(tr("It is a linear model of coregionalisation, fitted by maximum likelihood."))
    elif fit.candidates:
        notes.append(
            tr(
                "It is a mean of {count} covariances that were fitted to {rows:,} rows by maximum likelihood, "
                "weighted by how well each predicts held-out rows.",
                count=len(fit.candidates),
                rows=fit.candidates[0].fitted.rows,
            )
        )
    if fit.model.roughness:
        notes.append(tr("The uncertainty is wider where near rows differ more than usual, and narrower elsewhere."))
    return notes
