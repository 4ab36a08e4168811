"""Completes a model from the observations: whatever it lacks is chosen, fitted and explained."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np

from ...messages import InputError, tr
from ...runner import Runner
from ..covariance import NUGGET, Covariance, Structure
from ..likelihoods import Likelihoods, out_of_range
from ..likelihoods.marginal import marginal
from ..model import Model
from ..observations import Kind, Observations
from ..observations.space import Network
from ..residuals import Residuals
from ..transforms import Transform, make_transform
from ..trend import Trend
from ..trend_fit import fit_trend
from .covariance_choice import compare_candidates, first_candidate
from .model_checks import adapt_covariance, check_model
from .reml import FittedCovariance
from .transform_choice import choose_transform
from .trend_choice import Choice, choose_trend
from .vecchia import VecchiaLayout

AUTOMATIC = "automatic"

_FEWEST_ROWS, _FEW_ROWS, _FEW_DETECTS = 3, 30, 10
_CLEAR_PATTERN = 3.5  # in log likelihood, over pure nugget


@dataclass
class ModelFit:
    """A complete model, with what was tried (the best first) and what the user should know."""

    model: Model
    transforms: dict[str, float] = field(default_factory=dict)
    """The score of each transform that was weighed: see `choose_transform`."""
    candidates: list[FittedCovariance] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def fit_model(
    observations: Observations,
    model: Model | None = None,
    *,
    transform: str | Transform = AUTOMATIC,
    trend: str = AUTOMATIC,
    zero_mean: bool = False,
    network: Network | None = None,
    runner: Runner | None = None,
    with_covariance: bool = True,
) -> ModelFit:
    """Fill in what `model` lacks. Beside a given covariance, "automatic" adds no transform and no trend.

    `zero_mean` says that estimation will take the local mean as zero. Without `with_covariance`, a missing
    covariance is left for the caller to fit; any candidates that served to choose the trend are kept.
    """
    model, runner = model or Model(), runner or Runner()
    check_model(model, observations, transform, trend, network)
    fit, observations = ModelFit(model), observations.measured
    chosen = model.transform or (None if transform == AUTOMATIC else make_transform(transform, observations))
    layout, reasons = None, []
    if chosen is None and model.covariance is None and _varies(observations):
        layout = _layout(observations, network)
        chosen, fit.transforms = choose_transform(observations, layout, runner.part(0.0, 0.35))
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

    undecided = trend == AUTOMATIC and model.trend is None
    if trend == AUTOMATIC:
        trend = "constant" if zero_mean and model.covariance is None else "none"
    fitted_trend = model.trend or fit_trend(trend, observations, chosen, runner=runner.part(0.35, 0.45))
    fit.notes.append(_trend_note(fitted_trend))

    time_unit = "day" if observations.dated else "number" if observations.timed else ""
    fit.model = Model(chosen, fitted_trend, None, time_unit, network is not None)
    if model.covariance is None and not with_covariance:
        if undecided and _varies(observations):
            _weigh(fit, observations, True, layout or _layout(observations, network), network, runner.part(0.45, 1.0))
        return fit
    if model.covariance is not None:
        covariance, notes = adapt_covariance(model.covariance, observations, chosen, fitted_trend, network, runner)
        fit.warnings += notes
    elif not _varies(observations):
        covariance = Covariance((Structure(0.0, NUGGET),))
        fit.warnings.append(tr("All values are equal, so the map is flat and shows no uncertainty."))
    else:
        layout = layout or _layout(observations, network)
        covariance = _choose_covariance(fit, observations, undecided, layout, network, runner.part(0.45, 1.0))
    fit.notes.append(tr("Covariance: {formula}", formula=covariance))
    if zero_mean:
        fit.warnings += _zero_mean_warnings(observations, chosen, fit.model.trend or Trend(), covariance)
    fit.model = replace(fit.model, covariance=covariance)
    return fit


def _varies(observations: Observations) -> bool:
    return bool(np.any(observations.kinds != Kind.HARD) or np.ptp(observations.value) or len(observations) == 1)


def _layout(observations: Observations, network: Network | None) -> VecchiaLayout:
    residuals = Residuals.of(observations, Transform(), Trend())
    if len(residuals) < _FEWEST_ROWS:
        raise InputError(
            "A covariance cannot be fitted to {count} distinct place(s) and time(s). Add observations, or type "
            "one in COVARIANCE.",
            count=len(residuals),
        )
    return VecchiaLayout.of(residuals, network)


def _trend_note(trend: Trend) -> str:
    return tr("Mean trend: {name}.", name=trend.describe())


def _weigh(
    fit: ModelFit,
    observations: Observations,
    undecided: bool,
    layout: VecchiaLayout,
    network: Network | None,
    runner: Runner,
) -> Likelihoods:
    """Fit candidates beside the trend of `fit`. If that is `undecided`, one that predicts better takes its place."""
    transform, trend = fit.model.transform or Transform(), fit.model.trend or Trend()
    likelihoods = Residuals.for_covariance_fit(observations, transform, trend).likelihoods.take(layout.rows)
    first = first_candidate(layout, likelihoods, runner.inner())
    choice = Choice(trend, compare_candidates(layout, likelihoods, first, runner.part(0, 0.7)))
    if undecided:
        choice = choose_trend(observations, transform, choice, first, layout, network, runner.part(0.7, 1))
    fit.notes[-1:] = [_trend_note(choice.trend), *choice.notes]
    fit.model, fit.candidates = replace(fit.model, trend=choice.trend), choice.candidates
    return likelihoods


def _choose_covariance(
    fit: ModelFit,
    observations: Observations,
    undecided: bool,
    layout: VecchiaLayout,
    network: Network | None,
    runner: Runner,
) -> Covariance:
    likelihoods = _weigh(fit, observations, undecided, layout, network, runner)
    covariance = fit.candidates[0].covariance
    fit.notes.append(
        tr(
            "The covariance is the best of {count} fitted by maximum likelihood to {rows:,} rows.",
            count=len(fit.candidates),
            rows=len(layout),
        )
    )
    trend = fit.model.trend or Trend()
    warnings = covariance_warnings(covariance, layout, likelihoods, trend)
    noise = [one.log_likelihood for one in fit.candidates[1:] if one.covariance.nugget == one.covariance.sill]
    doubtful = noise and fit.candidates[0].log_likelihood - noise[0] < _CLEAR_PATTERN
    if doubtful and not warnings and trend.method in ("none", "constant"):
        warnings.append(
            tr("Pure nugget, which gives a flat map, fits these data almost as well. The map's pattern may be chance.")
        )
    fit.warnings += warnings
    return covariance


def covariance_warnings(
    covariance: Covariance, layout: VecchiaLayout, likelihoods: Likelihoods, trend: Trend | None = None
) -> list[str]:
    """What makes a fitted covariance a poor guide."""
    warnings = []
    level = trend is None or trend.method in ("none", "constant")
    if (
        level
        and covariance(layout.spacing[0] / 2, 0 if layout.spacing[0] else layout.spacing[1] / 2) < 0.1 * covariance.sill
    ):
        warnings.append(
            tr(
                "Near observations are hardly more alike than far ones (the fit is almost pure nugget), so the map is "
                "nearly flat, at the mean of the data. The samples are too far apart, or too noisy, to show a pattern."
            )
        )
    anchored = int(likelihoods.anchored.sum())
    if not anchored:
        warnings.append(
            tr(
                "Every row is only a limit, which says little about level or spread. The fitted model is largely a "
                "guess."
            )
        )
    elif anchored < min(_FEW_DETECTS, len(layout) / 2):
        warnings.append(
            tr(
                "All but {count} of the rows are only limits. Values beyond the limits are largely a guess, and their "
                "uncertainty is understated.",
                count=anchored,
            )
        )
    elif len(layout) < _FEW_ROWS:
        warnings.append(
            tr("{count} rows are few to fit a covariance to, so the uncertainty may be understated.", count=len(layout))
        )
    return warnings


def _zero_mean_warnings(
    observations: Observations, transform: Transform, trend: Trend, covariance: Covariance
) -> list[str]:
    mean = marginal(Residuals.of(observations, transform, trend).likelihoods, covariance.sill)[0]
    if abs(mean) <= 2 * np.sqrt(covariance.sill):
        return []
    return [
        tr(
            "The local mean is taken as zero, but the data average {mean:.3g} on the working scale. Away from the data "
            "the map will sink towards zero. Choose a constant local mean, or a trend.",
            mean=mean,
        )
    ]
