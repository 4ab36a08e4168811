"""Fitting the hidden field of each class by maximum likelihood."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

import numpy as np
import scipy

from ...core.arrays import Floats
from ...runner import Runner
from ..covariance import NUGGET, Correlation, Covariance, Structure
from ..fitting.drift import drift_study
from ..fitting.reml import fit_covariance
from ..fitting.starts import is_areal, turned, with_covariate_structure
from ..fitting.study import Sample, Study
from ..transforms import Transform
from ..trend import Trend, TrendSettings
from ..trend.regression import RegressionTrend
from ..vecchia.evidence import Evidence
from .evidence import class_probabilities, overall_shares, settle_fields, sharpened, side_likelihoods
from .model import ClassModel, HiddenField
from .observations import ClassObservations

_SMOOTHNESS = 1.5  # gives patches with smooth outlines; the nugget takes whatever is ragged
_SHARPNESS_PRIOR = 0.2  # the sd of its logarithm
_MISLABELLED = 1e-3  # bounds what one row can cost


def fit_classes(observations: ClassObservations, runner: Runner | None = None) -> ClassModel:
    """For each class, a nugget, two anisotropic structures, and a drift on the sites' covariates.

    The second structure follows the covariates, if there are any. What the rows do not support shrinks to nothing.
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
    start = Covariance((Structure(0.1, NUGGET), Structure(0.9, patches)))
    expected = overall_shares(likelihoods)
    if not data.exact.all():
        fields = [HiddenField(study.trend, start)] * len(data.classes)
        settled = settle_fields(layout, likelihoods, fields, runner.part(0, 0.3))
        expected, runner = class_probabilities([one.held_out for one in settled]), runner.part(0.3, 1)
    work = partial(_fit_field, study, start, likelihoods, expected, runner.inner())
    fitted = tuple(runner.part(0, 0.9).map(work, range(len(data.classes))))
    settled = settle_fields(layout, likelihoods, fitted, runner.part(0.9, 1))
    return ClassModel(
        data.classes, fitted, _fit_sharpness(class_probabilities([one.held_out for one in settled]), likelihoods)
    )


def _fit_sharpness(held_out: Floats, likelihoods: Floats) -> float:
    """The sharpness under which the rows are likeliest. Each field is fitted alone, and does not know that the classes
    exclude each other, so clean patches leave their probabilities too cautious.
    """

    def misfit(log_sharpness: float) -> float:
        probabilities = sharpened(held_out, likelihoods.mean(axis=0), math.exp(log_sharpness))
        chances = np.sum(probabilities * likelihoods, axis=1) + _MISLABELLED
        return float(0.5 * (log_sharpness / _SHARPNESS_PRIOR) ** 2 - np.log(chances).sum())

    return round(math.exp(scipy.optimize.minimize_scalar(misfit, bounds=(-1, 1), method="bounded").x), 2)


def _fit_field(
    study: Study, start: Covariance, likelihoods: Floats, expected: Floats, runner: Runner, position: int
) -> HiddenField:
    layout, trend = study.layout, study.trend
    sides = side_likelihoods(likelihoods, expected, position)
    evidence = Evidence(layout, sides, trend.design(layout.sites), trend.spreads)
    richer = []
    if study.prior:  # a first look at the effects says which covariates the covariance should follow
        evidence.adopt(evidence.innovations(start.scaled(evidence.scale**-2)))
        study.prior.update(evidence)
        richer = with_covariate_structure(start, replace(study, trend=_with_spreads(trend, evidence.spreads)))
    start = richer[0] if richer else _on_two_scales(start)
    fitted = fit_covariance(evidence, turned(start) if is_areal(layout) else start, runner, study.prior)
    return HiddenField(_with_spreads(trend, evidence.spreads), fitted.covariance)


def _on_two_scales(covariance: Covariance) -> Covariance:
    """Classes form broad regions and small patches. Where no covariate stands for the patches, a structure does."""
    noise, main = covariance.structures
    broad = replace(main, sill=0.7 * main.sill, space=replace(main.space, range=2 * main.space.range))
    return Covariance((noise, broad, Structure(0.3 * main.sill, Correlation("exponential", main.space.range / 2))))


def _with_spreads(trend: Trend, spreads: Floats) -> Trend:
    return trend.with_spreads(spreads) if isinstance(trend, RegressionTrend) else trend
