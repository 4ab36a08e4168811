"""The drift: its terms, and how far each is to be trusted.

A covariate has a slope, as it is or on a logarithmic scale, a few smooth steps that can bend that line,
and perhaps a jump. The prior
sd of each group of terms is learnt from the data, so an effect that they do not support shrinks to nothing.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.arrays import Floats
from ...runner import Runner
from ..covariance import Covariance
from ..covariates import DEPTH, Bend, Scale
from ..observations import Observations, Sites
from ..transforms import Transform
from ..trend import Trend, TrendSettings
from ..trend.regression import RegressionTrend, TrendTerm, blank_regression
from .jumps import find_jumps, search_charge
from .reml import SpreadPrior
from .skill import trust
from .study import Candidate, Study, best_first, weigh_candidates

FLAT = 1e4
"""A prior sd that leaves a coefficient to the data, in sds of the field for each sd of its column."""

# Charges, since held-out rows cannot show how far beyond the data each of these holds.
_FOR_A_PLANE, _FOR_COVARIATES, _FOR_A_SCALE = 6.0, 3.0, 3.0
_FEWEST_FOR_A_PLANE = 10
_BENDS = 0.003  # the variance expected of a covariate's bends, as a share of its slope's


def drift_study(
    study: Study, settings: TrendSettings, *, logarithms: bool = True, jumps: Sequence[TrendTerm] = ()
) -> Study:
    """The study with a flexible drift on the covariates, any `jumps`, and any season of the `settings`."""
    sites, observations = study.layout.sites, study.sample.observations
    plain = blank_regression(settings, observations)
    terms: list[TrendTerm] = []
    groups: list[tuple[str, bool | None]] = []
    for term in plain.terms:
        own = [term]
        # Only a straight line takes a covariate's mean over a polygon to the trend's mean.
        if term.is_covariate and term.level is None and sites.areas is None:
            values = sites.covariates[term.name]
            scale = Scale.without_skew(values) if logarithms else Scale()
            own = [
                replace(term, scale=scale, bend=bend)
                for bend in (None, *Bend.across(scale(values), is_depth=term.name == DEPTH))
            ]
        terms += own
        groups += [(term.name if term.is_covariate else "season", one.bend is not None) for one in own]
    trend, units = _centred(plain, [*terms, *jumps], sites)
    groups += [(jump.name, None) for jump in jumps]
    names = list(dict.fromkeys(groups))
    # A lone covariate was chosen for a reason, and may explain everything. Of many, each is expected to matter little.
    share = len({name for name, _ in names}) ** -2.0
    usual = [_BENDS * share if bends else share for _, bends in names]
    prior = SpreadPrior(np.array([names.index(group) for group in groups], np.int64), np.array(usual), units)
    return replace(study, trend=trend, prior=prior).with_usual_spreads()


def flat_drift(settings: TrendSettings, observations: Observations, sd: float) -> RegressionTrend:
    """Kriging with external drift, for a field of this `sd`: a straight line in each covariate, and no prior."""
    plain = blank_regression(settings, observations)
    trend, sds = _centred(plain, list(plain.terms), observations.sites)
    return trend.with_spreads(FLAT * sd / sds)


def _centred(plain: RegressionTrend, terms: list[TrendTerm], sites: Sites) -> tuple[RegressionTrend, Floats]:
    """The trend with these terms about their means, and the unit of each: its sd, or 1 for a class."""
    columns = np.array(list(plain.columns(sites, terms)))
    sds = np.where([term.level is None for term in terms], columns.std(axis=1), 1.0)
    terms = [replace(term, mean=mean) for term, mean in zip(terms, columns.mean(axis=1).tolist(), strict=True)]
    return replace(plain, terms=tuple(terms)), np.where(np.ptp(columns, axis=1) > 0, sds, np.inf)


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
    study, sites = best.study, best.study.layout.sites
    if len(sites) < _FEWEST_FOR_A_PLANE:
        return None
    blank = blank_regression(TrendSettings("linear"), study.sample.observations)
    plane, units = _centred(blank, list(blank.terms), sites)
    if sites.spread_in_space:  # one unit for x and y, so that a transect gets no tilt across it
        units[:2] = units[:2][np.isfinite(units[:2])].max()
    drift = study.trend if isinstance(study.trend, RegressionTrend) and study.trend.errors else replace(plane, terms=())
    drift, spreads = replace(drift, terms=drift.terms + plane.terms), best.evidence.scale / units
    starts = [
        one.covariance for one in candidates if one is best or (one.weight and len(one.covariance.structures) == 1)
    ]
    tilted = replace(study, trend=drift.with_spreads(np.append(study.trend.spreads, spreads)))
    rival = best_first(tilted.fit_each(starts, runner))[0]
    weight = trust(weigh_candidates([best, rival], _charge)[1].weight)
    trend = drift.with_spreads(np.append(study.trend.spreads, spreads * np.sqrt(weight)))
    return replace(rival, study=replace(study, trend=trend), weight=weight) if weight else None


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


def with_fitted_drift(study: Study, covariance: Covariance) -> Trend:
    """The study's trend. If it is a drift, it gets its coefficients by generalised least squares, and their errors."""
    if not (isinstance(study.trend, RegressionTrend) and len(study.trend.spreads)):
        return study.trend
    level, coefficients, errors = study.conditioned(covariance).drift
    trend = study.trend.with_coefficients(coefficients)
    return replace(trend, level=trend.level + level, errors=tuple(map(tuple, errors.tolist())))


def _columns(trend: Trend) -> list[TrendTerm]:
    return [replace(term, spread=0.0) for term in trend.terms] if isinstance(trend, RegressionTrend) else []
