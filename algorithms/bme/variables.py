"""Secondary variables, which inform the mapped one through a linear model of coregionalisation (co-kriging).

Each is transformed, screened for stray rows and freed of its own trend and mean. Its rows then join those of the first
variable, marked by the covariate `VARIABLE`, and the engine treats them like any others.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..core.arrays import Bools, Floats, Ints, arange, cumsum
from ..messages import InputError
from ..runner import Runner
from .adaptation import Adapted, adapt
from .covariates import VARIABLE, require_covariates
from .likelihoods import Likelihoods
from .likelihoods.marginal import marginal
from .model import Model
from .observations import Observations, Sites
from .observations.space import Space
from .residuals import Residuals
from .trend import Trend
from .trend.regression import RegressionTrend
from .trend_fit import refit_trend

NEVER_HELD_OUT = -2
"""The fold of a secondary row that stays known."""


def require_secondary(observations: Observations, model: Model) -> None:
    """Refuse observations that lack a secondary variable of the model."""
    if missing := [name for name in model.secondary if name not in observations.secondary]:
        raise InputError(
            "The model needs the secondary variable(s) {names}. Give them in SECONDARY_FIELDS, SECONDARY_VALUES or "
            "SECONDARY_ANALYTES.",
            names=", ".join(missing),
        )
    if model.covariance is not None and model.covariance.variables != 1 + len(model.secondary):
        raise InputError(
            "The covariance describes {described} variable(s), but there are {given} with the secondary ones. Write "
            "each sill as a matrix with a row for each, as in nugget([[0.1, 0], [0, 0.2]]) + exponential([[1, 0.7], "
            "[0.7, 2]], 300), or leave COVARIANCE blank.",
            described=model.covariance.variables,
            given=1 + len(model.secondary),
        )


def adapt_secondary(data: Observations, model: Model, number: int, unseen: Bools | None, runner: Runner) -> Adapted:
    """`adapt` for the model's variable `number`, from 1. It gets a trend of the same kind as the first variable's."""
    assert model.covariance is not None
    transform, covariance = list(model.secondary.values())[number - 1], model.covariance.of_variable(number)
    require_covariates(model.covariates, data.sites.covariates)
    trend = model.trend or Trend()
    if isinstance(trend, RegressionTrend) and len(trend.spreads):
        trend = trend.with_spreads(trend.spreads * np.sqrt(covariance.sill / model.covariance.sill))
    else:
        trend = refit_trend(trend, data if unseen is None else data.take(~unseen), transform, runner)
    adapted = adapt(data, Model(transform, trend, covariance, adaptive=model.adaptive), unseen, None, runner)

    # An unexpected value is the very news that a secondary variable brings, so only one beyond all others is doubted.
    plain, screened = Residuals.of(data, transform, adapted.trend), adapted.residuals.likelihoods
    values, doubted = data.hardened[plain.firsts], screened.variance != plain.likelihoods.variance
    doubted &= (values > values[~doubted].max(initial=-np.inf)) | (values < values[~doubted].min(initial=np.inf))
    residuals = replace(plain, likelihoods=plain.likelihoods.with_gaussians(doubted, screened.value, screened.variance))
    return replace(adapted, residuals=residuals, strays=np.intersect1d(adapted.strays, plain.firsts[doubted]))


def in_units_of_sill(residuals: Residuals, sill: float) -> Residuals:
    """Less their mean, and over the root of `sill`."""
    return residuals.standardised(marginal(residuals.likelihoods, sill)[0], float(np.sqrt(sill)))


def stacked(variables: Sequence[Residuals], space: Space) -> Residuals:
    """The rows of each variable in turn, marked with its number. Each row stands for itself."""
    sites, parts = _stacked_sites([one.sites for one in variables]), [one.likelihoods for one in variables]
    numbers = np.repeat(arange(len(variables)), [len(one) for one in variables]).astype(float)
    likelihoods = Likelihoods(
        np.concatenate([part.value for part in parts]),
        np.concatenate([part.variance for part in parts]),
        np.append(0, cumsum(np.concatenate([np.diff(part.starts) for part in parts]))),
        np.vstack([part.bins for part in parts]),
    )
    sites = replace(sites, covariates={**sites.covariates, VARIABLE: numbers})
    return Residuals(likelihoods, sites, sites.points(space), arange(len(sites)), arange(len(sites)))


def variable_numbers(sites: Sites) -> Floats:
    return sites.covariates.get(VARIABLE, np.zeros(len(sites)))


def secondary_folds(secondary: Sites, first: Sites, folds: Ints) -> Ints:
    """The fold of each secondary row, from the `folds` of the `first` variable's rows.

    What was measured with a held-out row would be unknown too. So a row takes the fold at its own place and time, or
    else that of its place if the whole place has one. Rows elsewhere are `NEVER_HELD_OUT`.
    """
    both, found = _stacked_sites([first, secondary]), np.full(len(secondary), NEVER_HELD_OUT, np.int64)
    for groups in (both.places, both.places_and_times):
        least, greatest = np.full((2, len(both)), [[np.inf], [-np.inf]])
        known, own = np.split(groups, [len(first)])
        np.minimum.at(least, known, folds)
        np.maximum.at(greatest, known, folds)
        shared = least[own] == greatest[own]
        found[shared] = least[own[shared]]
    return found


def with_secondary(
    first: Residuals,
    observations: Observations,
    model: Model,
    folds: Ints | None,
    unseen: Bools | None,
    runner: Runner,
) -> tuple[Residuals, Ints, dict[str, Adapted]]:
    """The `first` variable's rows and then the secondary ones, each in units of its sill.

    Also gives the fold of each secondary row, and what was learnt of each variable. `folds` and `unseen` have an item
    for each of the observations. Without `folds`, every secondary row stays known.
    """
    assert model.covariance is not None
    parts, keys, adapted = [first], [], {}
    for number, name in enumerate(model.secondary, 1):
        data, hidden = observations.secondary[name], None
        own: Ints = np.full(len(data), NEVER_HELD_OUT, np.int64)
        if folds is not None:
            own = secondary_folds(data.sites, observations.sites, folds)
            hidden = None if unseen is None else np.isin(own, folds[unseen])
        adapted[name] = adapt_secondary(data, model, number, hidden, runner)
        parts.append(in_units_of_sill(adapted[name].residuals, model.covariance.sills[number]))
        keys.append(own[parts[-1].firsts])
    return stacked(parts, observations.space), np.concatenate(keys), adapted


def _stacked_sites(parts: Sequence[Sites]) -> Sites:
    """With the covariates that they all have."""
    names = [name for name in parts[0].covariates if all(name in part.covariates for part in parts)]
    x, y, t = np.hstack([[part.x, part.y, part.t] for part in parts])
    covariates = {name: np.concatenate([part.covariates[name] for part in parts]) for name in names}
    return replace(parts[0], x=x, y=y, t=t, covariates=covariates)
