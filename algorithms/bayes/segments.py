"""Conjugate models of a stretch of a series: its evidence in closed form, and the posterior of its level.

Everything is worked for many series at once, on arrays shaped (series, times). A gap has weight 0 and value 0.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import special

from ..core.arrays import Bools, Floats, cumsum
from ..core.jit.log_gamma import log_gamma

_SIZES_PER_DECADE = 10
_GOLDEN = (5**0.5 - 1) / 2


class Gamma(NamedTuple):
    """The posterior of a Poisson rate."""

    shape: Floats
    rate: Floats

    def mean(self) -> Floats:
        return self.shape / self.rate

    def variance(self) -> Floats:
        return self.shape / self.rate**2

    def cdf_and_pdf(self, level: Floats) -> tuple[Floats, Floats]:
        x = self.rate * level
        return special.gammainc(self.shape, x), np.exp(self.shape * np.log(x) - x - log_gamma(self.shape)) / level


class BetaPrime(NamedTuple):
    """The posterior of a negative binomial mean: size (1 - p) / p for p ~ Beta(a, b)."""

    a: Floats
    b: Floats
    size: Floats

    def mean(self) -> Floats:
        return self.b * (self.size / (self.a - 1))

    def variance(self) -> Floats:
        return self.mean() ** 2 * (1 / self.a + 1 / self.b)

    def cdf_and_pdf(self, level: Floats) -> tuple[Floats, Floats]:
        a, b, size = self
        q = level / (level + size)
        density = np.exp(b * np.log(q) - a * np.log1p(level / size) - _log_beta(a, b)) / level
        return special.betainc(b, a, q), density


class Student(NamedTuple):
    """The posterior of a Gaussian mean."""

    centre: Floats
    scale: Floats
    freedom: Floats

    def mean(self) -> Floats:
        return self.centre

    def variance(self) -> Floats:
        return self.scale**2

    def cdf_and_pdf(self, level: Floats) -> tuple[Floats, Floats]:
        centre, scale, freedom = self
        t = (level - centre) / scale
        log_density = -(freedom + 1) / 2 * np.log1p(t * t / freedom) - _log_beta(freedom / 2, np.full(1, 0.5))
        return special.stdtr(freedom, t), np.exp(log_density) / (scale * np.sqrt(freedom))


Posterior = Gamma | BetaPrime | Student
"""The distribution of a level. Its `variance` may be rough, since it only starts the search for a quantile."""


class Term(NamedTuple):
    """A model at one value of its shared parameter, if it has one.

    `split` is ln P(data, that value | a new regime starts at each time), and at time 0 it is that of no change.
    `before` and `after` are the posteriors of the two levels.
    """

    split: Floats
    before: Posterior
    after: Posterior


@dataclass(frozen=True)
class Batch:
    """`weights` is 0 at a gap, and otherwise 1 or an exposure. It has a single row if all series share it."""

    values: Floats
    weights: Floats

    def take(self, series: Bools) -> Batch:
        return Batch(self.values[series], self.weights if len(self.weights) == 1 else self.weights[series])

    @property
    def mean(self) -> Floats:
        return self.values.sum(axis=1, keepdims=True) / self.weights.sum(axis=1, keepdims=True)


def sums(values: Floats | Bools) -> tuple[Floats, Floats]:
    """The sum before each time, and the sum from it on."""
    before = np.zeros(values.shape)
    np.cumsum(values[:, :-1], axis=1, out=before[:, 1:])
    return before, (before[:, -1:] + values[:, -1:]) - before


def poisson(batch: Batch) -> Iterator[Term]:
    """Each rate has an exponential prior with the series' mean: M = b Gamma(1 + S) / (b + m)^(1 + S)."""
    rate = 1 / batch.mean
    sides = [Gamma(1 + s, rate + m) for s, m in zip(sums(batch.values), sums(batch.weights), strict=True)]
    common = batch.values * np.log(np.where(batch.weights > 0, batch.weights, 1)) - log_gamma(batch.values + 1)
    split = sum(np.log(rate) + log_gamma(shape) - shape * np.log(span) for shape, span in sides)
    yield Term(split + common.sum(axis=1, keepdims=True), *sides)


def negative_binomial(batch: Batch) -> Iterator[Term]:
    """Both regimes share a size r: M = B(2 + m r, beta + S) / B(2, beta), with beta = mean / r.

    r takes log-spaced values from 0.1 to 1,000, or on to ten times the mean: for large counts, even r = 1,000 is far
    more spread than a Poisson distribution, and mild overdispersion would otherwise be fitted by neither model.
    """
    mean, totals, lengths = batch.mean, sums(batch.values), sums(batch.weights)
    counts = 1 + np.ceil(_SIZES_PER_DECADE * (2 + np.log10(np.maximum(mean, 100))) - 1e-9)
    common = -np.log(counts) - log_gamma(batch.values + 1).sum(axis=1, keepdims=True)
    exposures = np.where(batch.weights > 0, batch.weights, 1)
    for step in range(int(counts.max())):
        size = 0.1 * 10 ** (step / _SIZES_PER_DECADE)
        beta, sizes = mean / size, np.full((1, 1), size)
        sides = [BetaPrime(2 + size * m, beta + s, sizes) for s, m in zip(totals, lengths, strict=True)]
        own = (log_gamma(batch.values + size * exposures) - log_gamma(size * exposures)).sum(axis=1, keepdims=True)
        own += np.where(step < counts, common + 2 * np.log(beta * (beta + 1)), -np.inf)  # B(2, b) = 1 / (b (b + 1))
        yield Term(_log_beta(*sides[0][:2]) + _log_beta(*sides[1][:2]) + own, *sides)


def gaussian(batch: Batch) -> Iterator[Term]:
    """Mean and variance both change. On standardised values the prior is normal-inverse-gamma(0, 1, 1, 1)."""
    mean, count = batch.mean, batch.weights.sum(axis=1, keepdims=True)
    z = (batch.values - mean) * batch.weights
    sd = np.sqrt((z * z).sum(axis=1, keepdims=True) / count)
    z /= sd
    split, sides = -count * np.log(sd * np.sqrt(2 * np.pi)), []
    for length, total, squares in zip(sums(batch.weights), sums(z), sums(z * z), strict=True):
        k, a = 1 + length, 1 + length / 2
        centre = total / k
        b = 1 + (squares - total * centre) / 2
        split = split + (log_gamma(a) - np.log(k) / 2) - a * np.log(b)
        sides.append(Student(mean + sd * centre, sd * np.sqrt(b / (a * k)), 2 * a))
    yield Term(split, *sides)


def ranks(batch: Batch) -> Iterator[Term]:
    """The Gaussian model of the values' normal scores, which no outlier can sway. Levels are those of the values."""
    (scored,), (plain,) = gaussian(normal_scores(batch)), gaussian(batch)
    yield Term(scored.split, plain.before, plain.after)


def normal_scores(batch: Batch) -> Batch:
    present = np.broadcast_to(batch.weights > 0, batch.values.shape)
    # Ties are spread evenly over time. Given one score, a dry spell would look like a regime with no variance.
    ties = cumsum(present, axis=1) * _GOLDEN % 1
    order = 1 + np.argsort(np.lexsort((ties, np.where(present, batch.values, np.inf))))
    scores = special.ndtri(np.where(present, order / (present.sum(axis=1, keepdims=True) + 1), 0.5))
    return Batch(scores, batch.weights)


def _log_beta(a: Floats, b: Floats) -> Floats:
    return log_gamma(a) + log_gamma(b) - log_gamma(a + b)
