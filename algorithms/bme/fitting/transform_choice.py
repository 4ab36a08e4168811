"""Choosing the scale on which a field is modelled."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from ...runner import Runner
from ..estimator.posterior import Gaussians
from ..observations import Kind, Observations
from ..observations.outliers import gross_outliers
from ..residuals import Residuals
from ..transforms import Bounded, Clipped, Log, NormalScores, SquareRoot, Transform
from ..trend import Trend
from .covariance_choice import first_candidate
from .reml import Evidence
from .vecchia import VecchiaLayout

_MARGIN = 3.0  # what a transform must gain over none
_PER_NON_DETECT = 0.2  # what the square root is charged for each
_FOR_A_BOUND = 3.0  # what a bound is charged, since values may stop short of 100 by chance
_ENOUGH_POSITIVE, _ENOUGH_FOR_CURVE = 10, 20
_RARE = 0.05  # a share of values on a bound that the logarithm and the logit can bear
_ENOUGH_VALUES, _FEWEST_STEPS = 10, 4  # different values that show a bound, without a pile on it and with one
_OFTEN_NEGATIVE = 0.25  # past this share of negative readings, the quantity itself is taken to have both signs
_NEAR_WHOLE, _PILE = 1.0, 3  # in sds; and how many values at the whole itself prove it a bound
_MOSTLY_HARD = 0.8  # below this share, the hard rows are no fair sample on which to judge the means


def choose_transform(
    observations: Observations, layout: VecchiaLayout, runner: Runner
) -> tuple[Transform, dict[str, float]]:
    """The best transform, and the score of each that was weighed.

    A score is the log likelihood of the data in their own units, less n ln(RMSE) of the leave-one-out means. The
    likelihood alone is ruled by the small values, and can choose a logarithm whose means are poor.
    """
    stated, exact = observations.stated, observations.value[observations.kinds == Kind.HARD]
    robust: list[Transform] = [NormalScores.fit(observations)] if gross_outliers(observations).any() else []
    # A reading with an error may be negative where the quantity cannot be, so long as it allows for more.
    highest = np.fmin(observations.upper, observations.value + 4 * observations.sd)
    highest = np.where(observations.pdf.astype(bool), observations.hardened, highest)
    signed = np.any(exact < 0) or np.any(highest <= 0) or np.mean(observations.value < 0) > _OFTEN_NEGATIVE
    if stated.max() <= 0 or signed:
        return (robust or [Transform()])[0], {}
    if np.all((observations.kinds == Kind.CENSORED) & (observations.upper > 0)):
        return Log(), {}  # nothing here gives a spread, and only under a logarithm is a guess at one free of units
    whole = _whole(observations)
    options = _options(observations, whole, robust)
    if len(options) == 1:
        return options[0], {}
    # At zero or the whole, densities cannot be compared, but the probabilities of being near there can.
    zero = (observations.value == 0) & (observations.kinds == Kind.HARD)
    full = (observations.value == (whole or np.nan)) & (observations.kinds == Kind.HARD)
    compared = replace(
        observations,
        value=np.where(zero | full, np.nan, observations.value),
        lower=np.where(full, stated[stated < whole].max(initial=0), observations.lower),
        upper=np.where(zero, stated[stated > 0].min(), observations.upper),
    )
    scores = list(runner.map(partial(_score, compared, layout, runner.inner()), options))
    # The data cannot show what lies below a limit, and there the square root puts a share of exact zeros.
    charges = {"sqrt": 0.0 if zero.any() else _PER_NON_DETECT * len(layout) * _non_detects(observations)}
    charges["bounded"] = charges["clipped"] = _FOR_A_BOUND
    scores = [score - charges.get(option.name, 0.0) for option, score in zip(options, scores, strict=True)]
    ranked = sorted(zip(options, scores, strict=True), key=lambda pair: -pair[1] - _MARGIN * (pair[0] == Transform()))
    return ranked[0][0], {option.name: score for option, score in ranked}


def _options(observations: Observations, whole: float, robust: list[Transform]) -> list[Transform]:
    """The candidates for data that are never negative. Beside `robust` ones, only a bound is worth weighing."""
    exact = observations.value[observations.kinds == Kind.HARD]
    zeros, full = (np.count_nonzero(exact == bound) / len(observations) for bound in (0, whole))
    # No interval under the logit holds a bound itself.
    bounds: list[Transform] = [(Bounded if zeros + full < _RARE else Clipped)(0, whole)] if whole else []
    if whole and np.count_nonzero(exact == whole) >= _PILE:
        return [*robust, *dict.fromkeys([Clipped(0, whole), *bounds])]
    if robust:
        return robust + bounds
    if zeros > _RARE and len(np.unique(exact)) > _FEWEST_STEPS and np.count_nonzero(exact) >= _ENOUGH_FOR_CURVE:
        return [NormalScores.fit(observations), *bounds]  # it alone fits the share of zeros apart from the rest
    options: list[Transform] = [SquareRoot()]
    if zeros <= _RARE:
        options.append(Log())
        surely_positive = observations.stated.min() >= 0 or len(exact) >= _ENOUGH_POSITIVE
        if not (surely_positive and _would_go_negative(observations)):
            options.append(Transform())
    return options + bounds


def _non_detects(observations: Observations) -> float:
    """The share of the rows that are only known to be below a positive limit."""
    return float(np.mean((observations.upper > 0) & np.isnan(observations.value) & ~(observations.lower > 0)))


def _whole(observations: Observations) -> float:
    """1 or 100 if the values press against it from below, as shares and percentages can. Otherwise 0."""
    values, exact = observations.hardened, observations.value[observations.kinds == Kind.HARD]
    distinct = len(np.unique(values))
    for whole in (1.0, 100.0):
        if np.count_nonzero(exact == whole) >= _PILE and distinct >= _FEWEST_STEPS:
            # Beside such proof, a reading with an error may pass the whole, so long as it allows for less.
            lowest = np.fmax(observations.lower, observations.value - 4 * np.nan_to_num(observations.sd))
            if not np.any(lowest > whole):
                return whole
        elif observations.stated.max() <= whole:
            near = np.quantile(values, 0.95) > whole - _NEAR_WHOLE * values.std()
            return whole if near and distinct >= _ENOUGH_VALUES else 0.0
    return 0.0


def _would_go_negative(observations: Observations) -> bool:
    """Whether positive data are so skewed, and so near zero, that a Gaussian would give negative bounds."""
    values = observations.hardened
    away = values - values.mean()
    below_limit = _non_detects(observations)
    skewed = np.mean(away**3) > 0.3 * values.std() ** 3
    # Where most rows are non-detects, half limits hide how near zero the values are.
    near_zero = values.mean() < 3.5 * values.std() or below_limit > 0.5 or not np.isfinite(observations.value).any()
    return bool((skewed or below_limit) and near_zero)


def _score(observations: Observations, layout: VecchiaLayout, runner: Runner, transform: Transform) -> float:
    likelihoods = Residuals.of(observations, transform, Trend()).likelihoods.take(layout.rows)
    hard, candidate = likelihoods.hard, first_candidate(layout, likelihoods, runner)
    score = candidate.log_likelihood - np.log(transform.slope(likelihoods.value[hard])).sum()
    if hard.mean() >= _MOSTLY_HARD:
        mean, variance = Evidence(layout, likelihoods).left_out(candidate.covariance)
        errors = Gaussians(mean[hard], variance[hard]).moments(transform)[0] - transform.inverse(
            likelihoods.value[hard]
        )
        score -= len(errors) * np.log(np.mean(errors**2) + 1e-300) / 2
    return float(score)
