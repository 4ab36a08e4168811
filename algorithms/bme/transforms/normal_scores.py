"""The smooth curve from values to normal scores, by penalised likelihood.

The curve is straight between knots, against the logarithm of positive data. Each row counts by the probability of its
bounds, so limits make no ties. Bends are penalised, which leaves a plain logarithm, or a straight line, wherever the
data ask for nothing else.
"""

from __future__ import annotations

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_ndtr, ndtri

from ...core.arrays import Floats, arange, cumsum

_KNOTS, _MOST_ROWS = 24, 4000
# The log of the slope wanders by _BEND over one unit of score. Student's t lets it jump at a gap in the data.
_BEND, _FREEDOM = 0.4, 4.0
# Below the first knot nothing was seen. The curve keeps the slope that it has there and then steepens, since the depth
# of non-detects is unsure: a straight tail gives intervals that are too narrow.
_TAIL, _STEEPENING = np.array([2.0, 1.5, 1.0, 0.5]), 0.2
# At the score of its rank, an outlier would seem within reach of every high place, and swell the mean there.
_OUTLYING, _RAMP = 4.0, np.array([0.0, 1.5, 2.0])


def fit_scores(lower: Floats, upper: Floats, outliers: Floats, positive: bool) -> tuple[Floats, Floats]:
    """Knots in the data's units and their scores, for rows that lie between `lower` and `upper`.

    Those are equal for an exact value, and infinite on a censored side. `outliers` are further values, far from them.
    There are no knots without three different values.
    """
    if positive:
        lower = np.where(upper <= 0, upper, np.where(lower <= 0, -np.inf, lower))
        outliers = outliers[outliers > 0]  # a zero is below the whole curve as it is
    values, scores = _fit_bulk(lower, upper, positive)
    for _ in range(2 if len(values) else 0):  # the upper end, then the lower as its mirror image
        values, scores = _reaching(values, scores, outliers[outliers > values[-1]])
        values, scores, outliers = -values[::-1], -scores[::-1], -outliers
    return values, scores


def _reaching(values: Floats, scores: Floats, outliers: Floats) -> tuple[Floats, Floats]:
    """The curve, run on gently to a score that the field hardly reaches, and from there steeply to the outliers."""
    if not len(outliers):
        return values, scores
    ends = np.unique([outliers.min(), outliers.max()])
    # The further out it lies, the less likely it must be, or it would add to the variance of every place.
    further = np.log(max((ends[-1] - values[-1]) / np.ptp(values), 1))
    foot = max(_OUTLYING, scores[-1] + 0.5, 2 * np.sqrt(further))
    onward = min(
        (foot - scores[-1]) * (values[-1] - values[-2]) / (scores[-1] - scores[-2]), (ends[0] - values[-1]) / 2
    )
    return np.concatenate([values, [values[-1] + onward], ends]), np.append(scores, foot + _RAMP[: 1 + len(ends)])


def _fit_bulk(lower: Floats, upper: Floats, positive: bool) -> tuple[Floats, Floats]:
    points = _points(lower, upper)
    rows = np.argsort(points)[np.linspace(0, len(points) - 1, min(len(points), _MOST_ROWS)).round().astype(np.int64)]
    lower, upper, (knots, ranks) = lower[rows], upper[rows], _knots(points[rows], positive)
    if len(knots) < 2:
        return np.empty(0), np.empty(0)
    # An exact value stands for the class that it is in, so that rounded data make no spikes.
    edges, classes = np.concatenate([[-np.inf], knots, [np.inf]]), np.searchsorted(knots, upper)
    ends = np.where(lower == upper, edges[[classes, classes + 1]], [lower, upper])
    zeros = positive and np.any((upper == 0) & (lower == 0))
    if positive:
        with np.errstate(divide="ignore"):
            knots, ends = np.log(knots), np.log(np.maximum(ends, 0))
    scores = _most_likely(knots, ranks, ends)
    if zeros:
        return np.append(0, np.exp(knots)), np.append(scores[0] - 0.01, scores)
    slope = (knots[1] - knots[0]) / (scores[1] - scores[0])
    tail = _TAIL[scores[0] - _TAIL > 0.5 - _OUTLYING]
    knots = np.append(knots[0] - slope * np.expm1(_STEEPENING * tail) / _STEEPENING, knots)
    return np.exp(knots) if positive else knots, np.append(scores[0] - tail, scores)


def _points(lower: Floats, upper: Floats) -> Floats:
    """Where each row asks for a knot. A limit that every two-sided row obeys says nothing of the curve beyond them."""
    sided = np.isfinite(lower) & np.isfinite(upper)
    middles = (lower[sided] + upper[sided]) / 2
    least, greatest = (middles.min(), middles.max()) if sided.any() else (-np.inf, np.inf)
    points = np.where(np.isinf(lower), np.minimum(upper, greatest), np.maximum(lower, least))
    points[sided] = middles
    return points


def _knots(points: Floats, positive: bool) -> tuple[Floats, Floats]:
    """Midway between neighbouring values and evenly in score, so that the tails get their share; with those scores."""
    distinct, counts = np.unique(points, return_counts=True)
    cuts, ranks = (distinct[1:] + distinct[:-1]) / 2, ndtri(cumsum(counts)[:-1] / len(points))
    if positive and distinct[0] > 0:  # the lower tail is a logarithm, and must reach the least value soon
        cuts[:1] = np.sqrt(distinct[:1] * distinct[1:2])
    if len(cuts) <= _KNOTS // 2:
        return cuts, ranks
    reach = -ndtri(1 / len(points))
    wanted = np.linspace(ranks[0], ranks[-1], 2 + int(_KNOTS * (ranks[-1] - ranks[0]) / (2 * reach)))
    kept = np.unique(np.interp(wanted, ranks, arange(len(ranks))).round().astype(np.int64))
    return cuts[kept], ranks[kept]


def _most_likely(knots: Floats, ranks: Floats, ends: Floats) -> Floats:
    """The scores of the knots. The unknowns are the first score and the log of each rise."""
    widths, rises = np.diff(knots), np.diff(ranks)
    finite = np.isfinite(ends)
    # How much of each piece lies below each end. The outer pieces run on.
    passed = (np.where(finite, ends, knots[0])[..., None] - knots[:-1]) / widths
    passed = np.clip(passed, np.append(-np.inf, 0 * widths[1:]), np.append(1 + 0 * widths[1:], np.inf))
    allowed = _FREEDOM * _BEND**2 * (rises[1:] + rises[:-1]) / 2

    def misfit(unknowns: Floats) -> tuple[float, Floats]:
        steps = np.exp(unknowns[1:])
        low, high = scores = np.where(finite, unknowns[0] + passed @ steps, ends)
        flipped = low > 0  # probabilities near 1 would cancel
        least, most = log_ndtr(np.where(flipped, [-high, -low], scores))
        log_mass = most + np.log(-np.expm1(least - most) + 1e-300)
        pull = np.exp(-(scores**2) / 2 - log_mass) / np.sqrt(2 * np.pi) * [[1], [-1]]
        bends = np.diff(unknowns[1:] - np.log(widths))
        stiffness = (_FREEDOM + 1) * bends / (allowed + bends**2)
        gradient = steps * np.einsum("er,erk->k", pull, passed) - np.diff(stiffness, prepend=0, append=0)
        penalty = (_FREEDOM + 1) / 2 * np.log1p(bends**2 / allowed).sum()
        return penalty - log_mass.sum(), np.append(pull.sum(), gradient)

    start, limits = np.append(ranks[0], np.log(rises)), [(-8, 8)] + [(-12, 2)] * len(rises)
    found = minimize(misfit, start, jac=True, method="L-BFGS-B", bounds=limits).x
    return cumsum(np.append(found[0], np.exp(found[1:])))
