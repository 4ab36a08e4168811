"""What a variable adds to a smooth model of the target: a test of conditional independence with few degrees of freedom.

A nearest-neighbour estimate sees dependence of any shape, but its noise hides gains of a few hundredths of a nat. Here
the target and a few curves of the candidate are both regressed on the given variables, and their residuals are
compared. The error of that comparison is the product of the two regressions' errors, so a copy of a given variable
stays out even where the model is only roughly right.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.special import expit, fdtrc, ndtr

from ..core.arrays import Bools, Floats, Ints, arange, cumsum
from ..runner import Runner, slices
from .chance import Null, is_sorted
from .estimator import MIN_ROWS, normal_scores

_ROWS = 20_000
_NESTED = (1, 2, 4)
"""The numbers of curves that are tried for a numeric candidate: a slope, a hump, and finer shapes."""
_NESTED_TESTS = 2
"""As how many separate tests the three count, since they overlap."""
_MOST_CURVES = 8
_MOST_CLASSES = 30
_MOST_SPLITS = 15
_MOST_TERMS = 150
_ROWS_PER_TERM = 8
_LEAST_CLASS = 3
_MOVES = 40
_BATCH = 10


class GainTest(NamedTuple):
    """`gain` is in nats. `log_odds` is minus the logarithm of the p-value. `n` counts the complete rows."""

    gain: float
    log_odds: float
    n: int


@dataclass(frozen=True)
class Regression:
    """`scores` is (variables, rows): normal scores, or for classes their numbers from the commonest on.

    The models are fitted on `rows`, and `target` holds the scores of those.
    """

    scores: Floats
    categorical: frozenset[int]
    rows: Ints
    target: Floats
    kind: str
    runner: Runner

    @classmethod
    def of(
        cls, data: Floats, categorical: Collection[int], target: Floats, kind: str, rng: Generator, runner: Runner
    ) -> Regression:
        strata = [target == 1, target == 0] if kind == "presence" else [~np.isnan(target)]
        drawn = [rng.permutation(np.flatnonzero(stratum))[: _ROWS // len(strata)] for stratum in strata]
        rows = np.sort(np.concatenate(drawn))
        scores = runner.map(_scores, [(column, index in categorical) for index, column in enumerate(data.T)])
        own = target[rows] if kind == "presence" else _scores((target[rows], kind == "class"))
        return cls(np.array(list(scores)), frozenset(categorical), rows, own.astype(float), kind, runner.inner())

    def given(self, chosen: Sequence[int]) -> SmoothModel:
        """The model of the target on the `chosen`, over the rows that have them all."""
        complete = ~np.isnan(self.scores[np.ix_(np.array(chosen, np.int64), self.rows)]).any(axis=0)
        rows, target = self.rows[complete], self.target[complete]
        if self.kind == "numeric":
            problems = [(arange(len(rows)), target)]
        else:
            # Each class against the rarer ones: by the chain rule, independent parts that add up to the whole.
            codes = range(min(int(target.max(initial=0)), _MOST_SPLITS))
            problems = [
                (np.flatnonzero(target >= code), (target[target >= code] > code).astype(float)) for code in codes
            ]
        fits = []
        for places, y in problems:
            self.runner.check()
            ones = int(y.sum())
            size = len(y) if self.kind == "numeric" else min(len(y), 4 * ones, 4 * (len(y) - ones))
            if len(y) >= MIN_ROWS and size >= 4 * _LEAST_CLASS:
                fits.append(
                    _LinearFit.of(rows[places], self._design(chosen, rows[places], size), y, self.kind, len(rows))
                )
        return SmoothModel(self, tuple(chosen), rows, fits)

    def terms(self, index: int, values: Floats, curves: int) -> Floats:
        """(terms, rows) for `values` of the variable `index`. A blank gives zeros."""
        if index in self.categorical:
            count = min(int(np.fmax.reduce(values, initial=0)), _MOST_CLASSES)
            return (np.minimum(values, count) == arange(1, count + 1)[:, None]).astype(float)
        return _curves(values, curves)

    def _design(self, chosen: Sequence[int], rows: Ints, size: float) -> Floats:
        """A constant, curves of each variable, and products of two: as many as a sample of that `size` can bear."""
        budget = int(min(size / _ROWS_PER_TERM, _MOST_TERMS))
        curves = int(np.clip(0.6 * budget / max(len(chosen), 1), 2, _MOST_CURVES))
        blocks = [self.terms(index, self.scores[index, rows].astype(float), curves) for index in chosen]
        leading = [block[: 4 if index in self.categorical else 2] for index, block in zip(chosen, blocks, strict=True)]
        pairs = sorted(combinations(range(len(chosen)), 2), key=max)
        products = (
            leading[a][i] * leading[b][j]
            for i, j in sorted(np.ndindex(4, 4), key=sum)
            for a, b in pairs
            if i < len(leading[a]) and j < len(leading[b])
        )
        return np.vstack([np.ones(len(rows)), *blocks, *islice(products, max(budget - sum(map(len, blocks)), 0))])


@dataclass(frozen=True)
class _LinearFit:
    """A least-squares or logistic fit of (terms, rows) `design`. `nats` is the gain for each unit of chi-square."""

    rows: Ints
    design: Floats
    weights: Floats
    residuals: Floats
    gram: Floats
    nats: float
    binary: bool

    @classmethod
    def of(cls, rows: Ints, design: Floats, y: Floats, kind: str, total: int) -> _LinearFit:
        if kind == "numeric":
            gram = design @ design.T
            residuals = y - _solve(gram, design @ y) @ design
            variance = residuals @ residuals / max(len(y) - len(design), 1) + 1e-9
            weights = np.full(len(y), 1 / variance)
            return cls(rows, design, weights, residuals / variance, gram / variance, 0.5 / total, False)
        logits, nats = _logits(design, y), 0.5 / total
        weights = expit(logits) * expit(-logits) + 1e-9
        if kind == "presence":  # the information that equally many presences and background points would hold
            level = logits - np.log(y.mean() / (1 - y.mean()))
            balanced = expit(level) * expit(-level)
            nats = (balanced[y == 1].mean() + balanced[y == 0].mean()) / 4 / weights.sum()
        return cls(rows, design, weights, y - expit(logits), (design * weights) @ design.T, nats, True)

    def unexplained(self, terms: Floats, known: Bools) -> Floats:
        """What the design leaves of `terms` on the `known` rows, and zero on the others."""
        gram, weights = self.gram, np.where(known, self.weights, 0)
        if not known.all():
            gram = gram - (self.design[:, ~known] * self.weights[~known]) @ self.design[:, ~known].T
        return np.where(known, terms - _solve(gram, self.design @ (terms * weights).T).T @ self.design, 0)

    def chi_squares(self, rests: Floats, floors: Floats, skipped: int = 0) -> Floats:
        """(3, terms): for each of `rests` beyond those before it, the score test, that by the model's own variance, and
        1 if it counts: if more than its `floors` is left of it. The first `skipped` are only allowed for.
        """
        information = (rests * self.weights) @ rests.T
        whitening = _whitening(information, floors)[skipped:]
        parts = (whitening @ rests) * self.residuals
        scores, used = parts.sum(axis=1), whitening.any(axis=1)
        spread = parts @ parts.T * len(self.rows) / max(len(self.rows) - len(self.design) - skipped, 1)
        if self.binary:  # either variance alone is far too small for some rare events
            spread = (spread + np.diag(used)) / 2
        return np.array([(_whitening(spread, np.full(len(used), 1e-9)) @ scores) ** 2, scores**2, used])


@dataclass(frozen=True)
class SmoothModel:
    """The target's regression on the `chosen` variables, over their complete `rows`."""

    regression: Regression
    chosen: tuple[int, ...]
    rows: Ints
    fits: Sequence[_LinearFit]

    def evidence(self, index: int, null: Null | None = None, rng: Generator | None = None) -> GainTest:
        """What the variable `index` adds. Rows are taken as independent, unless the moves of `null` show otherwise."""
        scores, is_class = self.regression.scores[index], index in self.regression.categorical
        count = int(np.count_nonzero(~np.isnan(scores[self.rows])))
        if count < MIN_ROWS:
            return GainTest(np.nan, 0.0, count)
        sizes = np.array([_MOST_CLASSES] if is_class else _NESTED)
        parts = [_nested(self._observed(fit, index), sizes) for fit in self.fits]
        statistic, _, freedom = sum(parts, np.zeros((3, len(sizes))))
        if not freedom.any():
            return GainTest(0.0, 0.0, count)
        scale, certainty, tested = np.ones(len(sizes)), np.full(len(sizes), 1e6), np.maximum(freedom, 1)
        if null is not None and rng is not None:
            moves = np.array(list(self._moved(index, null, rng)))
            scale, tested, certainty = self._calibration(index, moves, sizes, tested)
        ratio = statistic / np.maximum(freedom, 1) / scale
        # Beyond the range of floats, the statistic alone still puts the candidates in order.
        p = fdtrc(tested, certainty, ratio).min() * (_NESTED_TESTS if len(sizes) > 1 else 1)
        log_odds = -np.log(min(p, 1)) if p > 1e-300 else 700 + statistic.max() / 2
        gains = sum(
            fit.nats * ((part[0] if fit.binary else part[1]) - scale * part[2])
            for fit, part in zip(self.fits, parts, strict=True)
        )
        gain = float(np.max(gains)) * len(self.rows) / count
        if self.regression.kind == "numeric":
            gain = -0.5 * np.log1p(-min(2 * gain, 1 - 1 / count))
        return GainTest(gain, float(log_odds), count)

    def _observed(self, fit: _LinearFit, index: int) -> Floats:
        values = self.regression.scores[index, fit.rows].astype(float)
        known, terms = ~np.isnan(values), self.regression.terms(index, values, _NESTED[-1])
        if np.count_nonzero(known) < max(MIN_ROWS, len(fit.design) + 2 * len(terms)) or not len(terms):
            return np.zeros((3, 1))
        rests, proxies = fit.unexplained(terms, known), terms[:0]
        if self.chosen and index not in self.regression.categorical:
            # The same curves of the value that the chosen predict, which a copy has in common with its original.
            proxies = _curves(values - rests[0], _NESTED[-1])[1:]
            rests = np.vstack([fit.unexplained(proxies, known), rests])
        return fit.chi_squares(rests, _floors(np.vstack([proxies, terms]), fit.weights), len(proxies))

    def _calibration(self, index: int, moves: Floats, sizes: Ints, freedom: Floats) -> Floats:
        """A candidate's own effect is a pattern in the residuals, and would count as chance against it.

        So the model that includes it is asked too. That one understates the pattern that is left, the more so the
        stronger it is, and its scale is squared: it decides only where the residuals are nearly independent.
        """
        without = self._null_scale(index, moves, sizes, freedom)
        if without[0].max() < 1.3:
            return without
        including = self.regression.given([*self.chosen, index])._null_scale(index, moves, sizes, freedom)
        including[0] **= 2
        return np.where(including[0] < without[0], including, without)

    def _null_scale(self, index: int, moves: Floats, sizes: Ints, freedom: Floats) -> Floats:
        """The moved candidate's statistic as a scaled chi-square: the scale, its freedom, and the scale's freedom."""
        totals = np.zeros((_MOVES, 3, len(sizes)))
        for fit, batch in product(self.fits, slices(_MOVES, _BATCH)):
            self.regression.runner.check()
            values = moves[batch][:, np.searchsorted(self.regression.rows, fit.rows)]
            terms = [self.regression.terms(index, moved, _NESTED[-1]) for moved in values]
            rests = fit.unexplained(np.vstack(terms), np.ones(len(fit.rows), bool))
            parts = np.split(rests, cumsum([len(each) for each in terms])[:-1])
            for total, moved, own, rest in zip(totals[batch], values, terms, parts, strict=True):
                total += _nested(fit.chi_squares(np.where(np.isnan(moved), 0, rest), _floors(own, fit.weights)), sizes)
        ratios = totals[:, 0] / np.maximum(totals[:, 2], 1)
        mean = np.maximum(ratios.mean(axis=0), 1)
        spread = np.clip(2 * mean**2 / (ratios.var(axis=0, ddof=1) + 1e-12), 1, freedom)
        return np.array([mean, spread, _MOVES * spread])

    def _moved(self, index: int, null: Null, rng: Generator) -> Iterator[Floats]:
        """The part of the candidate that the chosen do not predict, moved. It is that part's smoothness that counts."""
        scores, categorical = self.regression.scores, self.regression.categorical
        values, others = scores[index].astype(float), [other for other in self.chosen if other not in categorical]
        if others and index not in categorical and not is_sorted(values):
            rows = self.rows[~np.isnan(values[self.rows])]
            given = scores[np.ix_(others, rows)].astype(float)
            for other, slope in zip(others, _solve(given @ given.T, given @ values[rows]), strict=True):
                values -= slope * scores[other]
            values /= float(np.nanstd(values)) + 1e-12
        for origins in null.moves(values, _MOVES, rng):
            self.regression.runner.check()
            sampled = origins[self.regression.rows]
            yield np.where(sampled < 0, np.nan, values[sampled])


def _scores(variable: tuple[Floats, bool]) -> Floats:
    values, categorical = variable
    known = ~np.isnan(values)
    if not categorical:
        return normal_scores(values).astype(np.float32)
    _, firsts, levels, counts = np.unique(values[known], return_index=True, return_inverse=True, return_counts=True)
    scores = np.full(len(values), np.nan, np.float32)
    scores[known] = np.argsort(np.lexsort((firsts, -counts)))[levels]
    return scores


def _curves(scores: Floats, count: int) -> Floats:
    """The normal score, a hump, and cosines of the rank, which cannot run away at the ends as powers do."""
    angles = np.pi * ndtr(scores)
    waves = [np.cos(order * angles) for order in (3, 4, 1, 2, 5, 6)[: count - 2]]
    return np.nan_to_num(np.array([scores, np.sqrt(1 + scores**2) - 1.35, *waves]), copy=False)


def _floors(terms: Floats, weights: Floats) -> Floats:
    return np.asarray(1e-4 * (terms**2 @ weights) + 1e-12)


def _nested(chi_squares: Floats, sizes: Ints) -> Floats:
    return np.asarray(cumsum(np.pad(chi_squares, [(0, 0), (1, 0)]), axis=1)[:, np.minimum(sizes, chi_squares.shape[1])])


def _whitening(covariance: Floats, floors: Floats) -> Floats:
    """Gram-Schmidt in order: rows that give uncorrelated units. A row is zero if no more than its floor is left."""
    whitening = np.eye(len(covariance))
    for place, row in enumerate(whitening):
        row -= (whitening[:place] @ covariance[place]) @ whitening[:place]
        left = row @ covariance @ row
        row *= left**-0.5 if left > floors[place] else 0
    return whitening


def _solve(gram: Floats, right: Floats) -> Floats:
    return np.linalg.solve(gram + (1e-9 * gram.diagonal().max() + 1e-300) * np.eye(len(gram)), right)


def _logits(design: Floats, y: Floats) -> Floats:
    """Logistic regression by Newton's method. A slight ridge keeps it finite where the classes are parted."""
    ridge, slopes = np.full(len(design), 0.2), np.zeros(len(design))
    ridge[0], slopes[0] = 0, np.log(y.mean() / (1 - y.mean()))

    def loss(trial: Floats) -> float:
        return float(np.logaddexp(0, (1 - 2 * y) * (trial @ design)).sum() + ridge @ trial**2 / 2)

    best = loss(slopes)
    for _ in range(30):
        probabilities = expit(slopes @ design)
        roots = design * np.sqrt(probabilities * (1 - probabilities))
        step = _solve(roots @ roots.T + np.diag(ridge), design @ (y - probabilities) - ridge * slopes)
        while (found := loss(slopes + step)) > best + 1e-9:
            step /= 2
        slopes, best, progress = slopes + step, found, best - found
        if progress < 0.01:
            break
    return np.asarray(slopes @ design)
