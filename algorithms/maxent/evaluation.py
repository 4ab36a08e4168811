"""How well scores set presences apart from the background, and the jar's rules for calling a place suitable."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
import scipy

from ..core.arrays import Floats, cumsum

RULES = {
    "max_sss": "Maximum training sensitivity plus specificity",
    "p10": "10 percentile training presence",
    "minimum": "Minimum training presence",
    "equal_ss": "Equal training sensitivity and specificity",
    "balance": "Balance training omission, predicted area and threshold value",
    "entropy": "Equate entropy of thresholded and original distributions",
    "cumulative1": "Fixed cumulative value 1",
    "cumulative5": "Fixed cumulative value 5",
    "cumulative10": "Fixed cumulative value 10",
    "max_sss_test": "Maximum test sensitivity plus specificity",
    "equal_ss_test": "Equal test sensitivity and specificity",
}
"""The jar's name of each rule. The last two need test presences."""


@dataclass(frozen=True)
class Threshold:
    """Places that reach `score` are suitable. `area` is their share of the fitting points."""

    score: float
    cumulative: float
    area: float
    omission: float
    test_omission: float = math.nan
    p_value: float = math.nan
    """The probability that a random map of that area holds at least as many test presences."""


def thresholds(
    points: Floats, presences: Floats, entropy: float, test: Floats | None = None, raw: Floats | None = None
) -> dict[str, Threshold]:
    """Each of `RULES`, from the scores of the fitting points, training presences and any test presences.

    Scores are ln raw, unless the `raw` output at the fitting points is given beside them.
    """
    raw = np.exp(np.sort(points)) if raw is None else raw[np.argsort(points)]
    points, presences = np.sort(points), np.sort(presences)
    levels = np.unique(points if test is None else np.concatenate([points, test]))
    area = 1 - np.searchsorted(points, levels) / len(points)
    omission = np.searchsorted(presences, levels) / len(presences)
    cumulative = 100 * np.append(0, cumsum(raw))[np.searchsorted(points, levels, "right")]
    places = {
        "max_sss": np.argmin(omission + area),
        "p10": np.searchsorted(levels, presences[len(presences) // 10]),
        "minimum": np.searchsorted(levels, presences[0]),
        "equal_ss": np.argmin(np.abs(omission - area)),
        "balance": np.argmin(6 * omission + 0.04 * cumulative + 1.6 * area),
        "entropy": np.count_nonzero(area >= math.exp(entropy) / len(points)),
    } | {f"cumulative{percent}": np.searchsorted(cumulative, percent) for percent in (1, 5, 10)}
    if test is not None:
        missed = np.searchsorted(np.sort(test), levels) / len(test)
        places |= {"max_sss_test": np.argmin(missed + area), "equal_ss_test": np.argmin(np.abs(missed - area))}
    found = {}
    for rule, place in places.items():
        at = min(int(place), len(levels) - 1)
        tested = () if test is None else (missed[at], _binomial_tail(len(test), 1 - missed[at], area[at]))
        found[rule] = Threshold(*map(float, (levels[at], cumulative[at], area[at], omission[at], *tested)))
    return found


def scores_of(rules: dict[str, Threshold]) -> dict[str, float]:
    """What a model keeps of its thresholds."""
    return {rule: threshold.score for rule, threshold in rules.items()}


def _binomial_tail(trials: int, share: float, probability: float) -> float:
    return float(scipy.special.bdtrc(round(share * trials) - 1, trials, probability))


def aicc(presences: Floats, parameters: int) -> float:
    """Akaike's corrected criterion (Warren and Seifert 2011) from the presences' scores, with the nonzero weights
    as parameters. NaN unless there are at least two more presences than parameters."""
    spare = len(presences) - parameters - 1
    if spare < 1:
        return math.nan
    return float(2 * parameters - 2 * presences.sum() + 2 * parameters * (parameters + 1) / spare)
