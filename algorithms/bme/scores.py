"""How well held-out observations were predicted. Each kind of row is scored as what it is."""

from __future__ import annotations

from statistics import NormalDist
from typing import TypeAlias

import numpy as np
import scipy

from ..core.arrays import Bools, Floats, arange
from ..validation.metrics import crps, error_scores, log_loss, rms
from .estimator.posterior import Posterior
from .likelihoods import Likelihoods
from .likelihoods.counts import count_range, probability_within
from .likelihoods.tilted_moments import posterior_moments
from .observations import Kind, Observations
from .transforms import Transform

Predictions: TypeAlias = dict[str, Floats]
"""By row: `mean`, `sd`, `lower`, `median` and `upper` of the posterior, and `working`, its transformed mean.

Against a hard or two-sided soft row: `error` (mean less observed) and `z`. Against a hard one: `crps`, and `rank`, the
probability of a lower value. Against an interval or a limit: `chance`, the probability of lying within it. Against a
count: `error` of the rate, and `z`, `rank` and `chance` of the count itself.
`clipped_crps` is the CRPS within `told_apart`, which hard rows and limits both have.
"""

_SCORES = np.linspace(-3.6, 3.6, 61)
LEVELS = tuple(map(NormalDist().cdf, _SCORES.tolist()))
"""The quantiles that stand for a posterior. They are even in normal score, so that a long tail is followed."""

_WEIGHTS = np.exp(-(_SCORES**2) / 2) / np.exp(-(_SCORES**2) / 2).sum()


def predictions_of(
    posterior: Posterior, observed: Observations, transform: Transform, ends: tuple[float, float]
) -> Predictions:
    """`posterior` is at the rows of `observed`, with `LEVELS`. `ends` is `told_apart` of all the rows."""
    result = {name: posterior[name] for name in ("mean", "sd", "lower", "median", "upper")}
    quantiles, kinds = np.column_stack([posterior[level] for level in LEVELS]), observed.kinds
    hard = np.where(kinds == Kind.HARD, observed.value, np.nan)
    working = np.clip(transform.forward(quantiles), -1e100, 1e100)
    own = Likelihoods.of(observed, Transform()).rough[1]
    result["working"] = working @ _WEIGHTS
    result["error"] = np.where(kinds == Kind.CENSORED, np.nan, result["mean"] - observed.hardened)
    result["z"] = result["error"] / np.maximum(np.sqrt(result["sd"] ** 2 + own), 1e-100)
    bounded = np.isin(kinds, (Kind.INTERVAL, Kind.CENSORED))
    clipped = np.select([bounded & (observed.upper <= ends[0]), bounded & (observed.lower >= ends[1])], ends, hard)
    result["crps"] = crps(hard, quantiles, np.array(LEVELS), _WEIGHTS)
    result["clipped_crps"] = crps(np.clip(clipped, *ends), np.clip(quantiles, *ends), np.array(LEVELS), _WEIGHTS)

    result["rank"] = _probability_below(working, transform.lower_edge(hard))
    chance = _probability_below(working, transform.upper_edge(observed.bounds[1]))
    chance -= _probability_below(working, transform.lower_edge(observed.bounds[0]))
    result["chance"] = np.where(bounded, chance, np.nan)
    if (rows := kinds == Kind.COUNT).any():
        for name, column in _against_counts(observed.take(rows), quantiles[rows], transform).items():
            result[name][rows] = column
    return result


def _against_counts(counts: Observations, quantiles: Floats, transform: Transform) -> Predictions:
    """Against a count, the prediction is Poisson with the uncertain rate that has these `quantiles`."""
    assert counts.exposure is not None
    (least, most), expected = count_range(counts), counts.exposure[:, None] * np.maximum(quantiles, 0)
    working = transform.forward(quantiles)
    centre = working @ _WEIGHTS
    spread = np.maximum((working - centre[:, None]) ** 2 @ _WEIGHTS, 1e-100)
    chance = np.exp(posterior_moments(Likelihoods.of(counts, transform), centre, spread)[0])
    rank = probability_within(0 * most[:, None], most[:, None], expected) @ _WEIGHTS - chance / 2
    mean = expected @ _WEIGHTS
    variance = mean + (expected - mean[:, None]) ** 2 @ _WEIGHTS
    z = (mean - np.clip(mean, least, most)) / np.sqrt(variance + 1e-100)
    return {"chance": chance, "rank": np.clip(rank, 0, 1), "z": z}


def told_apart(observed: Observations) -> tuple[float, float]:
    """The highest "below" limit and the lowest "above" one. Between them, whether a row is hard does not depend on its
    value, so a score of values clipped to them is fair. An interval from under all hard values is a limit too.
    """
    bounded, exact = only_bounded(observed), observed.value[observed.kinds == Kind.HARD]
    below = bounded & (np.isnan(observed.lower) | (observed.lower <= exact.min(initial=np.inf)) & bool(len(exact)))
    low = np.fmax.reduce(observed.upper[below], initial=-np.inf)
    return float(low), float(observed.lower[bounded & np.isnan(observed.upper)].min(initial=np.inf))


def _probability_below(quantiles: Floats, values: Floats) -> Floats:
    """Straight in normal score between and beyond the quantiles, which is exact for a Gaussian."""
    rows, node = arange(len(values)), np.clip((quantiles < values[:, None]).sum(axis=1), 1, len(LEVELS) - 1)
    before, after = quantiles[rows, node - 1], quantiles[rows, node]
    steps = (np.clip(values, -1e150, 1e150) - before) / np.maximum(after - before, 1e-100)
    return scipy.special.ndtr(_SCORES[node - 1] + steps * (_SCORES[1] - _SCORES[0]))


def only_bounded(observed: Observations) -> Bools:
    """Limits, intervals from zero (BMEGUI's non-detects), and those so wide that their middle says nothing."""
    wide = (observed.lower == 0) | (observed.upper - observed.lower > 2 * observed.hardened.std())
    return (wide & (observed.kinds == Kind.INTERVAL)) | (observed.kinds == Kind.CENSORED)


def score(
    predictions: Predictions, observed: Observations, transform: Transform, confidence: float = 90.0
) -> dict[str, dict[str, float]]:
    """The scores of each group of rows that there is: "hard", "limits" (`only_bounded`), "counts" and other
    "soft"; and hard rows and limits "together".

    `predictions` are from `Validator.predict`, for the rows of `observed`. Errors are in the data's units, and
    `confidence` is the percentage that the intervals were made for.

    A soft row's own variance is part of its standardised error, and its interval is the Gaussian one of that.
    """
    kinds, truth, scores = observed.kinds, observed.hardened, {}

    def errors_of(rows: Bools, inside: Bools) -> dict[str, float]:
        return error_scores(predictions["error"][rows], predictions["z"][rows], truth[rows], inside[rows])

    if (rows := kinds == Kind.HARD).any():
        margin = 1e-9 * np.abs(truth)
        inside = (predictions["lower"] - margin <= truth) & (truth <= predictions["upper"] + margin)
        scores["hard"] = errors_of(rows, inside) | {"crps": float(predictions["crps"][rows].mean())}
        misses = (predictions["working"] - transform.forward(truth))[rows]
        if transform != Transform() and (usable := np.abs(misses) < 1e50).any():
            scores["hard"]["working_rmse"] = rms(misses[usable])
    if (rows := kinds == Kind.COUNT).any():
        scores["counts"] = errors_of(rows, np.abs(2 * predictions["rank"] - 1) <= confidence / 100)
        scores["counts"]["log_score"] = -log_loss(predictions["chance"][rows], 1e-12)
    if (rows := (kinds != Kind.HARD) & (kinds != Kind.COUNT) & ~only_bounded(observed)).any():
        inside = np.abs(predictions["z"]) <= NormalDist().inv_cdf(0.5 + confidence / 200)
        scores["soft"] = errors_of(rows, inside)
    if (rows := only_bounded(observed)).any():
        chances = predictions["chance"][rows]
        scores["limits"] = {
            "count": len(chances),
            "chance": float(chances.mean()),
            "log_score": -log_loss(chances, 1e-12),
        }
        clipped = predictions["clipped_crps"][~np.isnan(predictions["clipped_crps"])]
        if "hard" in scores and len(clipped) > scores["hard"]["count"] and clipped.any():
            scores["together"] = {"count": len(clipped), "crps": float(clipped.mean())}
    return scores
