"""From posteriors on the transformed scale to the numbers that the user asked for, in the data's own units."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange
from ...core.jit import fast_kernel
from ...messages import InputError
from ...runner import slices
from ..transforms import Log, Probability, SquareRoot, Transform
from .near_gaussian import NODES, WEIGHTS, basis, scores_of, terms_for, values_at

STATISTICS = ("mean", "variance", "sd", "lower", "median", "upper", "mode", "exceedance")

_EVEN_NODES = np.linspace(-8, 8, 65)
_EVEN_WEIGHTS = np.exp(-(_EVEN_NODES**2) / 2)
# Two rules for integrating over a normal score: the `basis` at the nodes, and the weights. Gauss and Hermite's needs
# fewer nodes, but only a smooth function suits it.
_HERMITE_RULE = basis(NODES), WEIGHTS[None]
_EVEN_RULE = basis(_EVEN_NODES), _EVEN_WEIGHTS[None] / _EVEN_WEIGHTS.sum()
_BELL_NODES = np.linspace(-6, 6, 121)


@dataclass(frozen=True)
class Request:
    """The statistics to compute. `lower` and `upper` bound the central interval of `confidence` percent, and
    `exceedance` is the probability of being above `threshold`. `levels` asks for further quantiles.
    """

    statistics: tuple[str, ...] = ("mean", "sd")
    confidence: float = 90.0
    threshold: float | None = None
    levels: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        if unknown := set(self.statistics) - set(STATISTICS):
            raise InputError(
                "'{name}' is no statistic. Choose from: {names}.", name=min(unknown), names=", ".join(STATISTICS)
            )
        if not (0 < self.confidence < 100 and all(0 < level < 1 for level in self.levels)):
            raise InputError("The confidence is a percentage above 0 and below 100, and a level is between 0 and 1.")
        if "exceedance" in self.statistics and self.threshold is None:
            raise InputError("The exceedance probability needs a THRESHOLD.")

    @property
    def needs_shape(self) -> bool:
        return bool(self.levels or set(self.statistics) - {"mean", "variance", "sd"})

    @property
    def quantile_levels(self) -> dict[str | float, float]:
        tail = (1 - self.confidence / 100) / 2
        named = {"lower": tail, "median": 0.5, "upper": 1 - tail}
        return {name: named[name] for name in self.statistics if name in named} | {
            level: level for level in self.levels
        }


class _Statistic:
    """An attribute of a `Posterior` that gives the statistic of the same name."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, posterior: Posterior | None, owner: type) -> Floats:
        if posterior is None or self.name not in posterior.values:
            raise AttributeError(f"'{self.name}' was not among the statistics asked for. Exceedance needs a threshold.")
        return posterior.values[self.name]


@dataclass(frozen=True)
class Posterior:
    """The statistics that were asked for, each with a value for each target: `result.mean` or `result["mean"]`.

    `flags` marks the targets whose estimate needed a fallback or sampling. `describe_flags` puts it into words.
    """

    values: dict[str | float, Floats]
    flags: Ints

    mean, sd, variance, mode = _Statistic(), _Statistic(), _Statistic(), _Statistic()
    lower, median, upper, exceedance = _Statistic(), _Statistic(), _Statistic(), _Statistic()

    def __getitem__(self, name: str | float) -> Floats:
        return self.values[name]


def summarise(
    shape: Gaussians | Densities, request: Request, transform: Transform
) -> Iterator[tuple[str | float, Floats]]:
    """Each statistic of the request, with the variance in place of the sd."""
    if {"mean", "variance", "sd"} & set(request.statistics):
        yield from zip(("mean", "variance"), shape.moments(transform), strict=True)
    if levels := request.quantile_levels:
        yield from zip(levels, transform.inverse(shape.quantiles(np.array([*levels.values()]))).T, strict=True)
    if "mode" in request.statistics and transform == Probability():
        yield "mode", transform.inverse(shape.quantiles(np.array([0.5]))[:, 0])
    elif "mode" in request.statistics:
        yield "mode", shape.mode(transform)
    if "exceedance" in request.statistics:
        yield "exceedance", shape.above(float(transform.upper_edge(np.array([request.threshold], float))[0]))


@dataclass(frozen=True)
class Gaussians:
    """Gaussians, or with a small `skewness` and excess `kurtosis` the distributions of `near_gaussian`."""

    mean: Floats
    variance: Floats
    skewness: Floats | None = None
    kurtosis: Floats | None = None

    @cached_property
    def sd(self) -> Floats:
        return np.sqrt(self.variance)

    @cached_property
    def _terms(self) -> Floats:
        if self.skewness is None or self.kurtosis is None:
            return np.repeat([[1.0], [0.0], [0.0]], len(self.mean), axis=1)
        return terms_for(self.skewness, self.kurtosis)

    def _standardised(self, scores: Floats) -> Floats:
        """The value at each row's normal score, in sds from the mean."""
        return scores if self.skewness is None else np.sum(self._terms * basis(scores), axis=0)

    def moments(self, transform: Transform) -> tuple[Floats, Floats]:
        if transform == Transform():
            return self.mean, self.variance
        if transform == Log() and self.skewness is None:
            mean = transform.inverse(self.mean + self.variance / 2)
            return mean, mean**2 * np.expm1(np.minimum(self.variance, 100))
        if transform == Probability():
            return _chance_moments(self.above(0.0))
        mean, variance = np.empty((2, len(self.mean)))
        at_nodes, weights = _EVEN_RULE if transform.reaches_limit else _HERMITE_RULE
        for part in slices(len(mean), 2048):  # so that the values stay in the processor's cache
            nodes = values_at(self.mean[part], self.sd[part], self._terms[:, part].copy(), at_nodes)
            mean[part], variance[part] = _moments(transform.inverse(nodes), weights)
        return mean, variance

    def quantiles(self, levels: Floats) -> Floats:
        """(rows, levels)"""
        return values_at(self.mean, self.sd, self._terms, basis(scipy.special.ndtri(levels)))

    def above(self, threshold: float) -> Floats:
        scores = np.clip((threshold - self.mean) / (self.sd + 1e-100), -1e6, 1e6)
        if self.skewness is not None:
            scores = scores_of(scores, self._terms)
        # At a hard datum, rounding must not decide whether a value equal to the threshold exceeds it.
        margin = 1e-9 * (1 + np.abs(self.mean))
        return np.where(self.sd > 0, scipy.special.ndtr(-scores), self.mean - margin > threshold)

    def mode(self, transform: Transform) -> Floats:
        if transform in (Transform(), Log()):
            stretch, scores = self.sd if transform == Log() else 0.0, np.zeros(len(self.mean))
            for _ in range(1 if self.skewness is None else 5):  # to where the density's slope by the score is zero
                below, at, above = (self._standardised(scores + side) for side in (-0.5, 0, 0.5))
                slope = np.maximum(above - below, 0.2)
                scores = -4 * (above - 2 * at + below) / slope - stretch * slope
            return transform.inverse(self.mean + self.sd * self._standardised(scores))
        step = _BELL_NODES[1] - _BELL_NODES[0]
        edges = np.append(_BELL_NODES, _BELL_NODES[-1] + step)[None] - step / 2
        if self.skewness is not None:
            edges = np.column_stack([scores_of(np.full(len(self.mean), edge), self._terms) for edge in edges[0]])
        bell = np.exp(-((edges[:, 1:] + edges[:, :-1]) ** 2) / 8) * np.diff(edges) / np.sqrt(2 * np.pi)
        bell = np.broadcast_to(bell, (len(self.mean), len(_BELL_NODES)))
        start, blur = self.mean + _BELL_NODES[0] * self.sd, np.full(len(self.mean), np.inf)
        return Densities(start, self.sd * step, blur, bell).mode(transform)


@dataclass(frozen=True)
class Densities:
    """`probabilities[i, k]` at `start[i] + k * step[i]`, already smooth over `blur[i]` steps."""

    start: Floats
    step: Floats
    blur: Floats
    probabilities: Floats

    @cached_property
    def _nodes(self) -> Floats:
        return _even_nodes(self.start, self.step, self.probabilities.shape[1])

    @cached_property
    def _cumulative(self) -> Floats:
        """At each node. It runs from 0 to 1 exactly, so that no quantile leaves the lattice."""
        return _cumulate(np.ascontiguousarray(self.probabilities))

    def moments(self, transform: Transform) -> tuple[Floats, Floats]:
        if transform == Probability():
            return _chance_moments(self.above(0.0))
        return _moments(transform.inverse(self._nodes), np.ascontiguousarray(self.probabilities))

    def quantiles(self, levels: Floats) -> Floats:
        """(rows, levels)"""
        return self.start[:, None] + self.step[:, None] * _positions(self._cumulative, levels)

    def above(self, threshold: float) -> Floats:
        last = self.probabilities.shape[1] - 1
        position = np.clip((threshold - self.start) / self.step, 0, last)
        rows, node = arange(len(self.start)), np.minimum(position.astype(np.int64), last - 1)
        before, after = self._cumulative[rows, node], self._cumulative[rows, node + 1]
        return np.clip(1 - before - (position - node) * (after - before), 0, 1)

    def mode(self, transform: Transform) -> Floats:
        density, last = self.probabilities, self.probabilities.shape[1] - 1
        if (rough := self.blur < 4).any():  # on or near a soft datum, single draws would show as peaks
            density = density.copy()
            density[rough] = scipy.ndimage.gaussian_filter1d(density[rough], 4, axis=1)
        if transform != Transform():
            slope = transform.slope(self._nodes)
            density = np.where((slope > 0) & (density > 1e-7), density / (slope + 1e-300), 0)
        if transform == SquareRoot():  # a square's density always spikes at zero; any other peak is an sd or more above
            density = density * (self._nodes > np.sqrt(self.moments(Transform())[1])[:, None])
        rows, node = arange(len(self.start)), density.argmax(axis=1)
        left, top, right = (density[rows, np.clip(node + side, 0, last)] for side in (-1, 0, 1))
        position = np.clip(node + (right - left) / (2 * (2 * top - left - right) + 1e-300), 0, last)
        mode = transform.inverse(self.start + self.step * position)
        return np.where((transform == SquareRoot()) & (left == 0), 0, mode)


def _chance_moments(chance: Floats) -> tuple[Floats, Floats]:
    return chance, chance * (1 - chance)


@fast_kernel
def _even_nodes(start: Floats, step: Floats, count: int) -> Floats:
    nodes = np.empty((len(start), count))
    for row in range(len(start)):
        first, apart = start[row], step[row]
        for node in range(count):
            nodes[row, node] = first + apart * node
    return nodes


@fast_kernel
def _cumulate(probabilities: Floats) -> Floats:
    cumulative = np.empty(probabilities.shape)
    for row in range(len(probabilities)):
        below = 0.0
        for node in range(probabilities.shape[1]):
            cumulative[row, node] = below + probabilities[row, node] / 2
            below += probabilities[row, node]
        cumulative[row, 0], cumulative[row, -1] = 0.0, 1.0
    return cumulative


@fast_kernel
def _positions(cumulative: Floats, levels: Floats) -> Floats:
    """Where each row reaches each level, in steps."""
    positions = np.empty((len(cumulative), len(levels)))
    for row in range(len(cumulative)):
        line = cumulative[row]
        for index in range(len(levels)):
            node = 1
            while line[node] < levels[index]:
                node += 1
            positions[row, index] = node - (line[node] - levels[index]) / (line[node] - line[node - 1])
    return positions


@fast_kernel
def _moments(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The mean and variance of each row. One row of `weights` may serve all."""
    means, variances = np.empty(len(values)), np.empty(len(values))
    for row in range(len(values)):
        own, mean, variance = row if len(weights) > 1 else 0, 0.0, 0.0
        for node in range(values.shape[1]):
            mean += weights[own, node] * values[row, node]
        for node in range(values.shape[1]):
            variance += weights[own, node] * (values[row, node] - mean) ** 2
        means[row], variances[row] = mean, variance
    return means, variances
