"""Unconditional Gaussian fields as sums of waves, which can be evaluated at any places and times, in any order.

A structure is Σ √w (a cos k·x + b sin k·x), with Gaussian a and b and with k drawn from its spectrum. The longest and
shortest waves are drawn far more often than their share, and weigh less in return: the first decide the mean of a
large zone, and the second all that is left between close observations.

On a network, independent Brownian motions B along it stand in for x. Whatever its direction, a wave k·B then has the
covariance exp(-|k|² distance / 2), and every model that is valid there is a mixture of those.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange, cumsum
from ...core.waves import WAVES_AT_ONCE, sum_waves, sum_waves_on_grid
from ..covariance import CONSTANT, NUGGET, STRAIGHT, TAIL_UP, Correlation, Covariance, Structure
from ..covariance.families import FAMILIES
from ..metric import FlowMetric, Metric
from .brownian_motion import Steps
from .flow_waves import GROUPS, FlowWaves, needs_groups
from .white_noise import add_noise, labels_of, mixed, uniform

BATCH = 16
"""So many realisations share their waves, which is most of the work. Their amplitudes are independent."""

_WAVES = GROUPS * WAVES_AT_ONCE
_POOL, _SHORTEST = 2**17, 1e6
_MOTIONS, _NORMALS = 32, 2**12  # with fewer motions, a difference between close places has heavier tails
_FASTEST = 1e10  # times a Matérn's own rate; beyond it, a phase on a network would lose its digits
_GOLDEN, _SILVER = (math.sqrt(5) - 1) / 2, math.sqrt(2) - 1


@dataclass(frozen=True)
class Fields:
    """`BATCH` realisations of mean zero. `frequencies` is (waves, 6), in cycles for each unit of x, y, z, t and of a
    random label of the place and of the time; the labels make a nugget in only one of the two. On a network it has
    a further column for each motion, whose steps are picked from the rows of `normals`. Last comes a column for each of
    the covariance's axes. `coefficients` are the errors of a drift's, as (terms, `BATCH`).

    `amplitudes` is (variables, `BATCH`, 2 · waves), and `noise` is a square root of the nugget's matrix of sills. Only
    the first `smooth` waves link different places. `local_sd` is that of the others and the noise together. The
    very first are in the groups of `flowing`, and for those a phase and the height above the outlet replace x and y.
    """

    frequencies: Floats
    amplitudes: Floats
    smooth: int
    noise: Floats
    local_sd: float
    keys: np.ndarray
    normals: Floats
    has_depth: bool
    flowing: FlowWaves | None
    coefficients: Floats = field(default_factory=lambda: np.empty((0, BATCH)))

    @classmethod
    def of(cls, covariance: Covariance, generator: np.random.Generator, metric: Metric = Metric()) -> Fields:  # noqa: B008
        motions = 0 if metric.is_straight else _MOTIONS
        waves_of = partial(_waves, covariance, generator=generator, motions=motions)
        local = [part for part in covariance.structures if part.space == NUGGET]
        count, present = covariance.variables, [part for part in covariance.structures if part.matrix(1).any()]
        grouped = list(filter(needs_groups, present))
        linked = grouped + [part for part in present if part.space != NUGGET and not needs_groups(part)]
        parts = linked + [part for part in present if part.space == NUGGET and not part.is_noise]
        waves = [waves_of(part) for part in parts]
        table = np.vstack([np.empty((0, 7 + motions + len(covariance.axes))), *waves])
        roots = np.reshape([_root(part.matrix(count)) for part in parts], (-1, count, count))
        roots = np.repeat(roots, [len(own) for own in waves] or 0, axis=0) * np.sqrt(table[:, -1, None, None])
        independent = generator.standard_normal((count, BATCH, 2 * len(table)))
        amplitudes = np.einsum("wvk,kbw->vbw", np.repeat(roots, 2, axis=0), independent, order="C")
        keys = generator.integers(2**64, size=BATCH + 1, dtype=np.uint64)
        noise = _root(sum((part.matrix(count) for part in local if part.is_noise), np.zeros((count, count))))
        smooth, local_sd = sum(map(len, waves[: len(linked)])), math.sqrt(sum(part.sill for part in local))
        half = generator.standard_normal((_NORMALS // 2, motions))
        normals = np.vstack([half, -half])  # of mean zero, so that different steps are uncorrelated
        flow = metric.network.flow if isinstance(metric, FlowMetric) else None
        flowing = FlowWaves.of(flow, grouped, generator) if flow and grouped else None
        return cls(
            table[:, :-1].copy(), amplitudes, smooth, noise, local_sd, keys, normals, covariance.mentions_depth, flowing
        )

    def at(
        self,
        points: Floats,
        steps: Steps | None = None,
        covariates: Floats | None = None,
        *,
        local: bool = True,
        spacing: tuple[float, float] | None = None,
    ) -> Floats:
        """The fields at `points` (x, y, z, t), shaped (points, `BATCH`). Without `local`, less nuggets in space.

        `covariates` are those of `Estimator.covariates`. On a network, `steps` are those of the points. Cells of a
        plane grid are quicker with its `spacing`: the x of its first column and the step to the next, in metres.
        """
        columns = np.zeros((self.frequencies.shape[1], len(points)))
        first_axis = 6 + self.normals.shape[1]
        covariates = np.empty((len(points), 0)) if covariates is None else covariates
        axes, terms = np.split(covariates, [len(columns) - first_axis], axis=1)
        columns[:4], columns[first_axis:] = points.T, axes.T
        if steps is not None:
            points = np.column_stack([steps.coordinates[steps.place], points[:, 3]])
            rows = mixed(steps.labels.view(np.uint64) ^ self.keys[BATCH]).view(np.int64) & (_NORMALS - 1)
            columns[6:first_axis] = steps.summed(self.normals, rows).T
        spots = np.column_stack([points[:, :3], axes[:, -1]]) if self.has_depth else points[:, :3].copy()
        place, time = labels_of(spots, self.keys[BATCH]), labels_of(points[:, 3:].copy(), self.keys[BATCH])
        if self.frequencies[:, 4:6].any():
            columns[4:6] = _SHORTEST * uniform(np.stack([place, time]))
        variables = axes[:, 0].astype(np.int64) if len(self.noise) > 1 else np.zeros(len(points), np.int64)
        first = len(self.flowing.parts) * _WAVES if self.flowing else 0
        on_grid = partial(sum_waves_on_grid, first=spacing[0], step=spacing[1]) if spacing else sum_waves
        values = self._summed(first, self.smooth, columns, variables, on_grid)
        if local and self.smooth < len(self.frequencies):
            values += self._summed(self.smooth, len(self.frequencies), columns, variables)
        if self.flowing and steps and steps.positions:
            for group, (phases, gains) in enumerate(self.flowing.groups(steps.positions)):
                columns[:2], start = (phases[steps.place], steps.positions.height[steps.place]), group * WAVES_AT_ONCE
                values += gains[steps.place, None] * self._summed(start, start + WAVES_AT_ONCE, columns, variables)
        if len(self.coefficients):
            values += terms @ self.coefficients
        if local and self.noise.any():
            add_noise(mixed(place + time), self.keys[:BATCH], self.noise.take(variables, axis=0), values)
        return values

    def _summed(
        self, start: int, stop: int, columns: Floats, variables: Ints, summed: Callable[..., Floats] = sum_waves
    ) -> Floats:
        """The sum of some of the waves, shaped (points, `BATCH`)."""
        frequencies, amplitudes = self.frequencies[start:stop], self.amplitudes[:, :, 2 * start : 2 * stop]
        if not variables.any():
            return summed(frequencies, amplitudes[0], columns).T
        values = np.empty((len(variables), BATCH))
        for variable in np.unique(variables):
            own = variables == variable
            values[own] = summed(frequencies, amplitudes[variable], columns.compress(own, axis=1)).T
        return values


def _root(sills: Floats) -> Floats:
    """A matrix R with R R' = `sills`."""
    variances, directions = np.linalg.eigh(sills)
    return directions * np.sqrt(np.maximum(variances, 0))


def _warped(even: Floats, power: int) -> tuple[Floats, Floats]:
    """Numbers from 0 to 1 drawn towards both ends, and the weights that undo it."""
    even = np.clip(even, 1e-9, 1 - 1e-9)
    whole = even**power + (1 - even) ** power
    return even**power / whole, power * (even * (1 - even)) ** (power - 1) / whole**2


@lru_cache(maxsize=16)
def _spectrum(family: str, smoothness: float, in_time: bool) -> Floats:
    """The spectrum in three dimensions, as lines of cumulative share, horizontal and vertical wave number.

    They are in the order of the horizontal one. A line through the field has the vertical one, so that orders time.
    """
    spectrum = FAMILIES[family].spectrum
    assert spectrum is not None
    k, mass = spectrum(smoothness, _POOL)
    if not FAMILIES[family].valid_in_space:
        return np.stack([cumsum(mass) / mass.sum(), np.zeros(len(k)), k])
    steps = arange(_POOL) + 0.5
    k = np.minimum(k, _SHORTEST * (1 + steps * _SILVER % 1))  # beyond it, a phase would lose its digits
    cosine, weight = _warped(steps * _GOLDEN % 1, 2)
    numbers = np.stack([k * np.sqrt(1 - cosine**2), k * cosine])
    order = np.argsort(numbers[int(in_time)])
    shares = cumsum((mass * weight)[order])
    return np.vstack([shares / shares[-1], numbers[:, order]])


def _draw(correlation: Correlation, even: Floats, in_time: bool) -> tuple[Floats, Floats]:
    """Horizontal and vertical frequencies, and their weights."""
    spectrum = _spectrum(correlation.family, correlation.smoothness, in_time)
    shares, weights = _warped(even, 2 if in_time else 3)
    rate = correlation.code_and_rate()[1]
    return spectrum[1:, np.searchsorted(spectrum[0], shares)] * rate / math.tau, weights


def _along_network(correlation: Correlation, even: Floats, directions: Floats) -> tuple[Floats, Floats]:
    """Frequencies in `directions`, of shape (motions, waves), and their weights.

    A Matérn with nu < 1/2 is the mean of exp(-lag / √s), where s is Beta(nu, 1/2 - nu).
    """
    nu, rate = correlation.smoothness or 0.5, correlation.code_and_rate()[1]
    shares, weights = _warped(even, 3 if nu < 0.5 else 1)
    if nu < 0.5:
        rate = rate / np.sqrt(np.maximum(scipy.special.betaincinv(nu, 0.5 - nu, shares), _FASTEST**-2))
    return directions / np.linalg.norm(directions, axis=0) * np.sqrt(2 * rate) / math.tau, weights


def _waves(covariance: Covariance, part: Structure, generator: np.random.Generator, motions: int) -> Floats:
    """A line for each wave: its frequencies and its share of the sill. A shifted lattice spreads them evenly."""
    steps = arange(WAVES_AT_ONCE if part.space == part.in_time == CONSTANT and not part.covariates else _WAVES)
    radial, around, temporal = (np.outer([1 / len(steps), _GOLDEN, _SILVER], steps) + generator.random((3, 1))) % 1
    waves = np.zeros((7 + motions + len(covariance.axes), len(steps)))
    weights: Floats = np.ones(len(steps))
    if needs_groups(part):
        radial = generator.permutation(radial)  # so that each group has long waves and short ones
        waves[0] = generator.choice([-1, 1], len(steps)) * (1 if part.path == TAIL_UP else _SHORTEST * (1 + around))
    if needs_groups(part) and not part.space.is_valid_on_network:
        if part.path == TAIL_UP:
            (_, along), weights = _draw(part.space, radial, in_time=True)
            waves[1] = along * generator.choice([-1, 1], len(steps))
    elif part.space.has_range and motions and part.path != STRAIGHT:
        waves[6 : 6 + motions], weights = _along_network(
            part.space, radial, generator.standard_normal((motions, len(steps)))
        )
    elif part.space.has_range:
        (horizontal, vertical), weights = _draw(part.space, radial, in_time=False)
        along, across = horizontal * np.cos(math.tau * around), horizontal * np.sin(math.tau * around) / part.ratio
        sin, cos = math.sin(math.radians(part.angle)), math.cos(math.radians(part.angle))
        waves[:2] = along * sin + across * cos, along * cos - across * sin
        waves[2] = vertical * generator.choice([-1, 1], len(steps))
    if part.in_time.has_range:
        (_, waves[3]), more = _draw(part.in_time, temporal, in_time=True)
        weights = weights * more
    waves[4:6] = generator.random((2, len(steps))) * [[part.space == NUGGET], [part.in_time == NUGGET]]
    for row, rate in enumerate(covariance.rates(part), 6 + motions):
        waves[row] = generator.standard_normal(len(steps)) * math.sqrt(2) * rate / math.tau
    if part.vertical:
        waves[-2] += waves[2] * part.depth_stretch * generator.choice([-1, 1], len(steps))
    waves[-1] = weights / weights.sum()
    return waves.T
