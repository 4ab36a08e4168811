"""Choosing a trend automatically: one is used only where BME predicts held-out stations better with it.

Most trends gain nothing, since the local mean already follows the data. So each is first weighed by likelihood, which
is cheap, and only those that pass are cross-validated, with the trend fitted again in every fold.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ...messages import InputError, tr
from ...runner import Runner
from ...validation.folds import deal
from ..covariance import Covariance
from ..estimator import Estimator
from ..likelihoods import Likelihoods
from ..likelihoods.tilted_moments import posterior_moments
from ..model import Model
from ..observations import Observations
from ..observations.space import Network
from ..residuals import Residuals
from ..transforms import Transform
from ..trend import Trend
from ..trend.regression import RegressionTrend
from ..trend_fit import candidate_trends, refit_trend
from .covariance_choice import compare_candidates, first_candidate
from .reml import FittedCovariance
from .vecchia import VecchiaLayout

_FEWEST_ROWS, _FOLDS, _MOST_ROWS = 20, 5, 5000
_LEAST_EXPLAINED, _LEAST_GAIN = 0.03, 0.01  # shares of the variance, and of the mean square error
_SMOOTHER_TERMS = 4
_STANDARD_ERRORS = {"covariates": 0.0, "linear": 1.0, "exponential": 2.0}
"""How clearly each must win. The user asked for covariates; the others go wrong far from the data."""


@dataclass(frozen=True)
class Choice:
    """The trend, with the covariances fitted beside it (the best first), and what to tell the user."""

    trend: Trend
    candidates: list[FittedCovariance]
    notes: tuple[str, ...] = ()


def choose_trend(
    observations: Observations,
    transform: Transform,
    plain: Choice,
    simplest: FittedCovariance,
    layout: VecchiaLayout,
    network: Network | None,
    runner: Runner,
) -> Choice:
    """A trend that predicts better than `plain`, or else `plain`, whose `first_candidate` is `simplest`."""
    if len(layout) < _FEWEST_ROWS:
        return plain
    untouched = Residuals.of(observations, transform, Trend())
    rows, sites = untouched.likelihoods.take(layout.rows), untouched.sites.take(layout.rows)
    sample = observations if len(observations) <= _MOST_ROWS else observations.take(untouched.firsts[layout.rows])
    values = rows.rough[0]
    trends = [
        trend
        for trend in candidate_trends(observations, transform, runner.inner())
        if np.var(values - trend.apart(sites)) < (1 - _LEAST_EXPLAINED) * values.var()
    ]
    residuals = [rows.standardised(trend.apart(sites)) for trend in trends]
    firsts = list(runner.part(0, 0.4).map(partial(first_candidate, layout, runner=runner.inner()), residuals))
    # The simplest covariance beside a trend is set against the simplest without.
    rivals = [rival for rival in zip(trends, residuals, firsts, strict=True) if _bic(rival[2], rival[0]) < simplest.bic]
    if not rivals:
        return plain
    validate = partial(_validate, _on_working_scale(sample, transform), _folds(sample), network, runner.part(0.5, 0.5))
    best, unaided = plain, validate(plain.trend, plain.candidates[0].covariance)
    scores = unaided
    for trend, left, first in rivals:
        try:
            trial = validate(trend, first.covariance)
        except InputError:  # a fold has too few rows for this trend
            continue
        if trial.square_error >= scores.square_error:
            continue
        candidates = compare_candidates(layout, left, first, runner.part(0.5, 0.5))
        trial = validate(trend, candidates[0].covariance)
        if trial.beats(scores, _STANDARD_ERRORS[trend.method]):
            note = tr(
                "That trend was chosen since held-out stations are predicted better with it: RMSE {after:.4g} against "
                "{before:.4g} on the working scale, and {coverage:.0%} inside the 90% interval.",
                after=math.sqrt(trial.square_error),
                before=math.sqrt(unaided.square_error),
                coverage=trial.coverage,
            )
            best, scores = Choice(trend, candidates, (note,)), trial
    return best


def _bic(candidate: FittedCovariance, trend: Trend) -> float:
    terms = len(trend.terms) - len(trend.categorical) if isinstance(trend, RegressionTrend) else _SMOOTHER_TERMS
    # Covariates were named in advance, and need only pay what they cost in prediction, as in AIC.
    return candidate.bic + terms * (2 if trend.covariates else math.log(candidate.rows))


@dataclass(frozen=True)
class _Scores:
    """`by_group` sums the log predictive density over each station. The others are of the two-sided rows."""

    by_group: Floats
    square_error: float
    coverage: float
    rows: int

    def beats(self, other: _Scores, standard_errors: float) -> bool:
        gains = self.by_group - other.by_group
        # 0.3 / √rows is the sampling error of a coverage.
        return bool(
            gains.mean() > standard_errors * gains.std() / math.sqrt(len(gains))
            and self.square_error < (1 - _LEAST_GAIN) * other.square_error
            and abs(self.coverage - 0.9) <= max(0.05, abs(other.coverage - 0.9)) + 0.3 / math.sqrt(self.rows)
        )


def _on_working_scale(observations: Observations, transform: Transform) -> Observations:
    """Rows of one bin keep their bounds. Other shapes become Gaussians, which is enough to rank trends."""
    rows = Likelihoods.of(observations, transform)
    value, variance = rows.rough
    bounded = (np.diff(rows.starts) == 1) & np.isinf(rows.variance)
    lower, upper = np.full((2, len(rows)), np.nan)
    lower[bounded], upper[bounded] = rows.bins[rows.starts[:-1][bounded], :2].T
    vague = np.isinf(lower) & np.isinf(upper)
    sd = np.where(bounded & ~vague, np.nan, np.sqrt(np.minimum(variance, 100 * value.var() + 1e-12)))
    sites = observations.sites
    data = Observations.of(sites.x, sites.y, np.where(bounded & ~vague, np.nan, value), sd=sd, lower=lower, upper=upper)
    return replace(data, sites=sites, timed=observations.timed, dated=observations.dated)


def _folds(observations: Observations) -> tuple[Ints, Ints]:
    """The group of each row, and each group's fold. A group is a station; among very few, it is a run of times."""
    sites = observations.sites
    groups = sites.places
    if groups.max() < 2 * _FOLDS:
        times, moments = np.unique(sites.t, return_inverse=True)
        groups = moments // max(1, len(times) // 50) if len(times) > groups.max() else groups
    return groups, deal(arange(groups.max() + 1), _FOLDS)


def _validate(
    data: Observations,
    folds: tuple[Ints, Ints],
    network: Network | None,
    runner: Runner,
    trend: Trend,
    covariance: Covariance,
) -> _Scores:
    groups, fold = folds[0], folds[1][folds[0]]
    mean, variance = np.empty((2, len(data)))
    held_out = [fold == number for number in np.unique(fold)]
    work = partial(_predict, data, trend, covariance, network, runner.inner())
    for rows, result in zip(held_out, runner.map(work, held_out), strict=True):
        mean[rows], variance[rows] = result
    variance = np.maximum(variance, 1e-12 * covariance.sill)
    likelihoods = Likelihoods.of(data, Transform())
    by_group = np.bincount(groups, posterior_moments(likelihoods, mean, variance)[0])
    known = likelihoods.anchored
    if not known.any():
        return _Scores(by_group, np.inf, 0.0, 1)
    value, noise = (column[known] for column in likelihoods.rough)
    squares, spread = (value - mean[known]) ** 2, variance[known] + noise
    weights = variance[known].mean() / (variance[known].mean() + noise)
    coverage = np.mean(squares < 1.645**2 * spread)
    return _Scores(by_group, float(np.average(squares, weights=weights)), float(coverage), len(value))


def _predict(
    data: Observations,
    trend: Trend,
    covariance: Covariance,
    network: Network | None,
    runner: Runner,
    held_out: np.ndarray,
) -> tuple[Floats, Floats]:
    training = data.take(~held_out)
    model = Model(Transform(), refit_trend(trend, training, Transform(), runner), covariance)
    result = Estimator(training, model, network=network).predict(data.sites.take(held_out), runner=runner)
    return result["mean"], result["sd"] ** 2
