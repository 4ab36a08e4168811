"""The drift: its terms, and how far each is to be trusted.

A covariate has a slope, as it is or on a logarithmic scale, and a few smooth steps that can bend that line. The prior
sd of each group of terms is learnt from the data, so an effect that they do not support shrinks to nothing.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

import numpy as np

from ...core.arrays import Floats
from ...messages import InputError
from ...runner import Runner
from ..covariance import Covariance
from ..covariates import Bend, Scale
from ..observations import Observations, Sites
from ..trend import Trend, TrendSettings
from ..trend.regression import RegressionTrend, TrendTerm, blank_regression
from .reml import SpreadPrior
from .study import Candidate, Study, weigh_candidates

FLAT = 1e4
"""A prior sd that leaves a coefficient to the data, in sds of the field for each sd of its column."""

_CHARGE = 3.0  # for a plane and for logarithms, since held-out rows cannot show how far beyond the data they hold
_BENDS = 0.003  # the variance expected of a covariate's bends, as a share of its slope's


def drift_study(study: Study, settings: TrendSettings, *, logarithms: bool = True, plane: bool = False) -> Study:
    """The study with a flexible drift on the covariates if `settings` ask for them, and with a `plane` if that is."""
    sites, observations = study.layout.sites, study.sample.observations
    plain = blank_regression(settings, observations)
    terms = list(blank_regression(TrendSettings("linear"), observations).terms) if plane else []
    groups = [("in time" if term.name == "t" else "in space", False) for term in terms]
    for term in plain.terms:
        own = [term]
        if term.is_covariate and term.level is None:
            values = sites.covariates[term.name]
            scale = Scale.without_skew(values) if logarithms else Scale()
            own = [replace(term, scale=scale, bend=bend) for bend in (None, *Bend.across(scale(values)))]
        terms += own
        groups += [(term.name if term.is_covariate else "season", one.bend is not None) for one in own]
    if not terms:
        return replace(study, trend=Trend(), prior=None)
    trend, units = _centred(plain, terms, sites)
    if plane and sites.spread_in_space:  # one unit for x and y, so that a transect gets no tilt across it
        units[:2] = units[:2][np.isfinite(units[:2])].max()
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

    `first` is the `drift_study` of `settings`. If the drift is `optional`, a plane and none at all are candidates too.
    """
    study = first.study
    rivals = [drift_study(study, settings, logarithms=False)]
    if optional:
        with suppress(InputError):  # there are too few rows for a plane
            rivals.append(drift_study(study, settings, plane=True))
        rivals.append(replace(study, trend=Trend(), prior=None))
    rivals = [rival for rival in rivals if _columns(rival.trend) != _columns(study.trend)]
    fits = runner.map(lambda rival: rival.fit(first.covariance, runner.inner()), rivals)
    tried = weigh_candidates([first, *fits], _charge)
    variances: dict[TrendTerm, float] = {}
    for one in tried:
        for term, spread in zip(_columns(one.study.trend), one.spreads.tolist(), strict=True):
            variances[term] = variances.get(term, 0.0) + one.weight * spread**2
    kept = {term: variance for term, variance in variances.items() if variance > 0}
    tried.sort(key=lambda one: -one.score)
    if not kept:
        return Trend(), tried
    named = settings if any(term.is_covariate for term in kept) else replace(settings, method="linear")
    trend = replace(blank_regression(settings, study.sample.observations), settings=named, terms=tuple(kept))
    study = replace(study, trend=trend.with_spreads(np.sqrt(list(kept.values()))))
    return with_fitted_drift(study, tried[0].covariance), tried


def _charge(candidate: Candidate) -> float:
    trend = candidate.study.trend
    if not isinstance(trend, RegressionTrend):
        return 0.0
    return _CHARGE * sum([trend.has_plane, any(term.scale != Scale() for term in trend.terms)])


def with_fitted_drift(study: Study, covariance: Covariance) -> Trend:
    """The study's trend. If it is a drift, it gets its coefficients by generalised least squares, and their errors."""
    if not (isinstance(study.trend, RegressionTrend) and len(study.trend.spreads)):
        return study.trend
    evidence = study.evidence()
    evidence.condition(covariance)
    level, coefficients, errors = evidence.drift
    trend = study.trend.with_coefficients(coefficients)
    return replace(trend, level=trend.level + level, errors=tuple(map(tuple, errors.tolist())))


def _columns(trend: Trend) -> list[TrendTerm]:
    return [replace(term, spread=0.0) for term in trend.terms] if isinstance(trend, RegressionTrend) else []
