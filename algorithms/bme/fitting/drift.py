"""The terms of a drift, and their priors.

A covariate has a slope, as it is or on a logarithmic scale, a few smooth steps that can bend that line, and perhaps a
jump. The prior sd of each group of terms is learnt from the data, so an effect that they do not support shrinks to
nothing.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.arrays import Floats
from ..covariance import Covariance
from ..covariates import DEPTH, Bend, Scale
from ..observations import Observations, Sites
from ..trend import Trend, TrendSettings
from ..trend.regression import RegressionTrend, TrendTerm, blank_regression
from .reml import SpreadPrior
from .study import Study

FLAT = 1e4
"""A prior sd that leaves a coefficient to the data, in sds of the field for each sd of its column."""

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


def with_fitted_drift(study: Study, covariance: Covariance) -> Trend:
    """The study's trend. If it is a drift, it gets its coefficients by generalised least squares, and their errors."""
    if not (isinstance(study.trend, RegressionTrend) and len(study.trend.spreads)):
        return study.trend
    level, coefficients, errors = study.conditioned(covariance).drift
    trend = study.trend.with_coefficients(coefficients)
    return replace(trend, level=trend.level + level, errors=tuple(map(tuple, errors.tolist())))


def with_plane(study: Study, sd: float) -> Study:
    """The study with a plane and a slope in time beside any drift. Their prior is for values of this `sd`."""
    sites, blank = study.layout.sites, blank_regression(TrendSettings("linear"), study.sample.observations)
    plane, units = _centred(blank, list(blank.terms), sites)
    if sites.spread_in_space:  # one unit for x and y, so that a transect gets no tilt across it
        units[:2] = units[:2][np.isfinite(units[:2])].max()
    drift = study.trend if isinstance(study.trend, RegressionTrend) and study.trend.errors else replace(plane, terms=())
    drift = replace(drift, terms=drift.terms + plane.terms)
    return replace(study, trend=drift.with_spreads(np.append(study.trend.spreads, sd / units)))
