"""From posteriors on the transformed scale to the numbers that the user asked for, in the data's own units."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange, cumsum
from ...messages import InputError
from ..transforms import Log, Probability, SquareRoot, Transform

STATISTICS = ("mean", "variance", "sd", "lower", "median", "upper", "mode", "exceedance")

_HERMITE_NODES, _HERMITE_WEIGHTS = np.polynomial.hermite_e.hermegauss(24)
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
    for name, level in request.quantile_levels.items():
        yield name, transform.inverse(shape.quantile(level))
    if "mode" in request.statistics:
        yield "mode", transform.inverse(shape.quantile(0.5)) if transform == Probability() else shape.mode(transform)
    if "exceedance" in request.statistics:
        yield "exceedance", shape.above(float(transform.upper_edge(np.array([request.threshold], float))[0]))


@dataclass(frozen=True)
class Gaussians:
    mean: Floats
    variance: Floats

    @cached_property
    def sd(self) -> Floats:
        return np.sqrt(self.variance)

    def moments(self, transform: Transform) -> tuple[Floats, Floats]:
        if transform == Transform():
            return self.mean, self.variance
        if transform == Log():
            mean = transform.inverse(self.mean + self.variance / 2)
            return mean, mean**2 * np.expm1(np.minimum(self.variance, 100))
        if transform == Probability():
            return _chance_moments(self.above(0.0))
        values = transform.inverse(self.mean[:, None] + self.sd[:, None] * _HERMITE_NODES)
        return _moments(values, np.broadcast_to(_HERMITE_WEIGHTS / _HERMITE_WEIGHTS.sum(), values.shape))

    def quantile(self, level: float) -> Floats:
        return self.mean + NormalDist().inv_cdf(level) * self.sd

    def above(self, threshold: float) -> Floats:
        # At a hard datum, rounding must not decide whether a value equal to the threshold exceeds it.
        margin = 1e-9 * (1 + np.abs(self.mean))
        return np.where(
            self.sd > 0,
            scipy.special.ndtr((self.mean - threshold) / (self.sd + 1e-100)),
            self.mean - margin > threshold,
        )

    def mode(self, transform: Transform) -> Floats:
        if transform in (Transform(), Log()):
            return transform.inverse(self.mean - self.variance if transform == Log() else self.mean)
        bell = np.broadcast_to(np.exp(-(_BELL_NODES**2) / 2), (len(self.mean), len(_BELL_NODES)))
        step = self.sd * (_BELL_NODES[1] - _BELL_NODES[0])
        return Densities(
            self.mean + _BELL_NODES[0] * self.sd, step, np.full(len(step), np.inf), bell / bell[:1].sum()
        ).mode(transform)


@dataclass(frozen=True)
class Densities:
    """`probabilities[i, k]` at `start[i] + k * step[i]`, already smooth over `blur[i]` steps."""

    start: Floats
    step: Floats
    blur: Floats
    probabilities: Floats

    @cached_property
    def _nodes(self) -> Floats:
        return self.start[:, None] + self.step[:, None] * arange(self.probabilities.shape[1])

    @cached_property
    def _cumulative(self) -> Floats:
        """At each node. It runs from 0 to 1 exactly, so that no quantile leaves the lattice."""
        cumulative = cumsum(self.probabilities, axis=1) - self.probabilities / 2
        cumulative[:, 0], cumulative[:, -1] = 0, 1
        return cumulative

    def moments(self, transform: Transform) -> tuple[Floats, Floats]:
        if transform == Probability():
            return _chance_moments(self.above(0.0))
        return _moments(transform.inverse(self._nodes), self.probabilities)

    def quantile(self, level: float) -> Floats:
        rows, node = arange(len(self.start)), (self._cumulative >= level).argmax(axis=1)
        before, after = self._cumulative[rows, node - 1], self._cumulative[rows, node]
        return self.start + self.step * (node - (after - level) / (after - before))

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


def _moments(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    mean = np.einsum("ij,ij->i", values, weights)
    values = values - mean[:, None]
    return mean, np.einsum("ij,ij,ij->i", values, values, weights)
