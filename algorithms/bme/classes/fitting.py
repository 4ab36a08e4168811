"""Fitting the hidden field of each class by maximum likelihood."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from ...core.arrays import Floats
from ...runner import Runner
from ..covariance import NUGGET, Correlation, Covariance, Structure
from ..fitting.covariance_choice import is_areal, turned, with_covariate_structure
from ..fitting.reml import fit_covariance
from ..fitting.study import Sample, Study
from ..fitting.trend_choice import drift_study
from ..transforms import Transform
from ..trend import Trend, TrendSettings
from ..trend.regression import RegressionTrend
from ..vecchia.evidence import Evidence
from .evidence import class_probabilities, overall_shares, settle_fields, side_likelihoods
from .model import ClassModel, HiddenField
from .observations import ClassObservations

_SMOOTHNESS = 1.5  # gives patches with smooth outlines; the nugget takes whatever is ragged


def fit_classes(observations: ClassObservations, runner: Runner | None = None) -> ClassModel:
    """For each class, a nugget, an anisotropic Matérn structure, and the effects of the sites' covariates.

    Those are a drift, and a structure that lets it vary in space. What the rows do not support shrinks to nothing.
    """
    observations.require_enough()
    data, runner = observations.merged(), runner or Runner()
    study = Study(Sample.of(data.likeliest, None), Transform())
    if data.sites.covariates:
        study = drift_study(study, TrendSettings("covariates", categorical=data.sites.categorical))
    if study.prior:  # the hidden fields have an sd of about 1
        study = replace(study, trend=_with_spreads(study.trend, study.prior.usual_spreads(1.0)))
    layout, likelihoods = study.layout, data.likelihoods[study.layout.rows]
    patches = Correlation("matern", math.sqrt(2 * layout.spacing[0] * layout.span[0]), _SMOOTHNESS)
    start = Covariance((Structure(0.3, NUGGET), Structure(0.7, patches)))
    expected = overall_shares(likelihoods)
    if not data.exact.all():
        fields = [HiddenField(study.trend, start)] * len(data.classes)
        settled = settle_fields(layout, likelihoods, fields, runner.part(0, 0.3))
        expected, runner = class_probabilities([one.held_out for one in settled]), runner.part(0.3, 1)
    work = partial(_fit_field, study, start, likelihoods, expected, runner.inner())
    return ClassModel(data.classes, tuple(runner.map(work, range(len(data.classes)))))


def _fit_field(
    study: Study, start: Covariance, likelihoods: Floats, expected: Floats, runner: Runner, position: int
) -> HiddenField:
    layout, trend = study.layout, study.trend
    sides = side_likelihoods(likelihoods, expected, position)
    evidence = Evidence(layout, sides, trend.design(layout.sites), trend.spreads)
    if study.prior:  # a first look at the effects says which covariates the covariance should follow
        evidence.adopt(evidence.innovations(start.scaled(evidence.scale**-2)))
        study.prior.update(evidence)
        richer = with_covariate_structure(start, replace(study, trend=_with_spreads(trend, evidence.spreads)))
        start = richer[0] if richer else start
    fitted = fit_covariance(evidence, turned(start) if is_areal(layout) else start, runner, study.prior)
    return HiddenField(_with_spreads(trend, evidence.spreads), fitted.covariance)


def _with_spreads(trend: Trend, spreads: Floats) -> Trend:
    return trend.with_spreads(spreads) if isinstance(trend, RegressionTrend) else trend
