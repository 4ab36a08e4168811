"""Choosing among drifts: with covariates or none, on which scale, with jumps, and with a plane."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...runner import Runner
from ..covariates import Scale
from ..transforms import Transform
from ..trend import Trend, TrendSettings
from ..trend.regression import RegressionTrend, TrendTerm, blank_regression
from .drift import drift_study, with_fitted_drift, with_plane
from .jumps import find_jumps, search_charge
from .skill import trust
from .study import Candidate, best_first, weigh_candidates

# Charges, since held-out rows cannot show how far beyond the data each of these holds.
_FOR_A_PLANE, _FOR_COVARIATES, _FOR_A_SCALE = 6.0, 3.0, 3.0
_FEWEST_FOR_A_PLANE = 10


def choose_drift(
    first: Candidate, settings: TrendSettings, optional: bool, runner: Runner
) -> tuple[Trend, list[Candidate]]:
    """The drift whose prior is the weighted mean of some candidates', and those candidates, the best first.

    `first` is the `drift_study` of `settings`. If the drift is `optional`, having none is a candidate too.
    """
    study = first.study
    rivals = [drift_study(study, settings, logarithms=False)]
    if optional:
        rivals.append(replace(study, trend=Trend(), prior=None))
    rivals = [rival for rival in rivals if _columns(rival.trend) != _columns(study.trend)]
    fits = [first, *runner.map(lambda rival: rival.fit(first.covariance, runner.inner()), rivals)]
    if jumps := find_jumps(first):  # the rows are screened anew, since those beyond a jump look stray without it
        jumping = drift_study(study, settings, jumps=jumps)
        fits.append(jumping.robust_fit(first.covariance, runner.inner()))
    tried = weigh_candidates(fits, _charge)
    variances: dict[TrendTerm, float] = {}
    for one in tried:
        for term, spread in zip(_columns(one.study.trend), one.evidence.spreads.tolist(), strict=True):
            variances[term] = variances.get(term, 0.0) + one.weight * spread**2
    kept = {term: variance for term, variance in variances.items() if variance > 0}
    tried.sort(key=lambda one: -one.score)
    if not kept:
        return Trend(), tried
    trend = replace(blank_regression(settings, study.sample.observations), terms=tuple(kept))
    study = replace(study, trend=trend.with_spreads(np.sqrt(list(kept.values()))))
    return with_fitted_drift(study, tried[0].covariance), tried


def try_plane(candidates: list[Candidate], runner: Runner) -> Candidate | None:
    """The first covariance, or pure nugget, beside a plane and a slope in time. None unless it predicts clearly better.

    Its weight is how far it is trusted, and the plane's prior has been narrowed by as much.
    """
    best = candidates[0]
    if len(best.study.layout) < _FEWEST_FOR_A_PLANE:
        return None
    starts = [
        one.covariance for one in candidates if one is best or (one.weight and len(one.covariance.structures) == 1)
    ]
    rival = best_first(with_plane(best.study, best.evidence.scale).fit_each(starts, runner))[0]
    weight = trust(weigh_candidates([best, rival], _charge)[1].weight)
    narrowed = with_plane(best.study, best.evidence.scale * np.sqrt(weight))
    return replace(rival, study=narrowed, weight=weight) if weight else None


def _charge(candidate: Candidate) -> float:
    trend = candidate.study.trend
    if not isinstance(trend, RegressionTrend):
        return 0.0
    # Beyond the data, a logarithm is the likelier scale of a covariate only if the values have one too.
    unlike = any(term.scale != Scale() for term in trend.terms) == (candidate.study.transform == Transform())
    claims = (
        (_FOR_A_PLANE, trend.has_plane),
        (_FOR_COVARIATES, trend.covariates),
        (_FOR_A_SCALE, unlike and trend.covariates),
    )
    jumps = sum(term.bend is not None and term.bend.is_jump for term in trend.terms)
    return sum(charge for charge, made in claims if made) + jumps * search_charge(candidate)


def _columns(trend: Trend) -> list[TrendTerm]:
    return [replace(term, spread=0.0) for term in trend.terms] if isinstance(trend, RegressionTrend) else []
