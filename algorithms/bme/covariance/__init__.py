"""Covariance models: sums of structures, each a partial sill times a correlation in space and one in time.

Ranges are practical ranges: an exponential is exp(-3 lag / range). `formula.py` reads and prints them.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import scipy
from numpy.typing import ArrayLike

from ...core.arrays import Floats
from ...core.jit import helper, kernel, variable
from ...core.jit.lanes import WIDTH, Lanes, absolute, lane, load, minimum, splat, sqrt, store, where, with_lane
from ...core.jit.special import exp
from ...messages import InputError

FAMILIES = ("constant", "nugget", "exponential", "gaussian", "spherical", "matern", "holesin", "holecos")
_CONSTANT, _NUGGET, _EXPONENTIAL, _GAUSSIAN, _SPHERICAL, _MATERN, _HOLESIN, _HOLECOS, _MATERN_32, _MATERN_52 = range(10)

MAX_STRUCTURES = 12
SAME = 1e-8
"""A lag below this, in metres or units of time, is rounding and counts as none."""

# A packed structure is one row: these columns, then the Matérn curves of its two correlations where it needs them.
_SILL, _SPACE, _PER_METRE, _TIME, _PER_TIME, _SIN, _COS, _STRETCH, _CURVES = range(9)
_CURVE_NODES, _CURVE_END = 8192, 60.0


TIME_PREFIX = "time_"


@dataclass(frozen=True)
class Correlation:
    """How correlation falls with lag. "constant" never falls, and "nugget" is gone at any lag; neither has a range."""

    family: str
    range: float = 0.0
    smoothness: float = 0.0
    """Matérn's nu. Its range is where the correlation is exp(-3), so that nu = 0.5 is the exponential."""

    def __post_init__(self) -> None:
        if self.family not in FAMILIES:
            raise InputError(
                "'{name}' is no covariance family. Choose from: {names}.", name=self.family, names=", ".join(FAMILIES)
            )
        if self.has_range and not 1e-100 < self.range < 1e100:
            raise InputError("The range of '{family}' must be above zero.", family=self.family)
        if self.family == "matern" and not 0.1 <= self.smoothness <= 20:
            raise InputError("The smoothness of 'matern' must be between 0.1 and 20.")

    @property
    def has_range(self) -> bool:
        return self.family not in ("constant", "nugget")

    @property
    def is_smooth(self) -> bool:
        """Whether the field has a slope everywhere. Close data then make nearly singular systems."""
        return self.family in ("gaussian", "holesin", "holecos") or self.smoothness > 1


CONSTANT, NUGGET = Correlation("constant"), Correlation("nugget")


@dataclass(frozen=True)
class Structure:
    """The range in space holds along `angle` (degrees clockwise from north); across it, it is `ratio` times that.

    With no `time`, a nugget is new at every time and any other structure never changes.
    """

    sill: float
    space: Correlation
    time: Correlation | None = None
    angle: float = 0.0
    ratio: float = 1.0

    def __post_init__(self) -> None:
        if not 0 <= self.sill < 1e100:
            raise InputError("A partial sill must be finite and not negative.")
        if not (1e-6 <= self.ratio <= 1 and math.isfinite(self.angle)):
            raise InputError("The anisotropy ratio is the short range over the long one: above 0 and at most 1.")
        if self.space.family == "holecos" and self.time is not None:
            raise InputError("'holecos' is valid only in time. In space, use 'holesin'.")

    @property
    def in_time(self) -> Correlation:
        return self.time or (NUGGET if self.space == NUGGET else CONSTANT)

    @property
    def is_noise(self) -> bool:
        return self.space == self.in_time == NUGGET


@dataclass(frozen=True)
class Covariance:
    """C(r, τ) = Σ sill · space(r) · time(τ), with r in metres.

    >>> model = Covariance((Structure(0.5, NUGGET), Structure(2, Correlation("spherical", 100))))
    >>> model([0, 50, 100]).tolist()
    [2.5, 0.625, 0.0]
    """

    structures: tuple[Structure, ...]

    def __post_init__(self) -> None:
        if not 1 <= len(self.structures) <= MAX_STRUCTURES:
            raise InputError("A covariance has from 1 to {limit} structures.", limit=MAX_STRUCTURES)

    def __str__(self) -> str:
        return format_covariance(self)

    def __call__(self, distance: ArrayLike, lag: ArrayLike = 0.0, direction: ArrayLike = 0.0) -> Floats:
        """The covariance at a distance in metres, a time lag, and a direction in degrees clockwise from north."""
        distance, lag, angle = np.broadcast_arrays(np.minimum(distance, 1e30), lag, np.radians(direction))
        lags = np.zeros((3, distance.size + WIDTH))
        lags[:, : distance.size] = np.reshape([distance * np.sin(angle), distance * np.cos(angle), lag], (3, -1))
        _evaluate(self.packed(), lags)
        return lags[0, : distance.size].reshape(distance.shape)

    @property
    def sill(self) -> float:
        return sum(structure.sill for structure in self.structures)

    @property
    def nugget(self) -> float:
        """The variance that no two different observations share."""
        return sum(structure.sill for structure in self.structures if structure.is_noise)

    @property
    def mentions_time(self) -> bool:
        return any(structure.time is not None for structure in self.structures)

    def with_nugget(self, sill: float) -> Covariance:
        """The same model with a nugget of `sill` in place of its own."""
        return Covariance((Structure(sill, NUGGET), *(part for part in self.structures if not part.is_noise)))

    def along_time(self) -> Covariance:
        """A model written without time, read as the model of one place's series."""
        return Covariance(
            tuple(part if part.is_noise else Structure(part.sill, CONSTANT, part.space) for part in self.structures)
        )

    def scaled(self, factor: float) -> Covariance:
        return Covariance(tuple(replace(part, sill=part.sill * factor) for part in self.structures))

    def space_time_metric(self) -> float:
        """The metres that weigh as much as one unit of time: the ratio of the mean ranges, weighted by sill.

        The means are geometric, or one very long range would decide alone.
        """
        means = []
        for factors in ([part.space for part in self.structures], [part.in_time for part in self.structures]):
            ranged = [
                (part.sill + 1e-300, f.range) for part, f in zip(self.structures, factors, strict=True) if f.has_range
            ]
            sills, ranges = zip(*ranged or [(1.0, 1.0)], strict=True)
            means.append(np.exp(np.average(np.log(ranges), weights=sills)))
        return float(means[0] / means[1])

    def packed(self) -> Floats:
        """The table that `covariances` reads."""
        rows = [[code_and_rate(part.space), code_and_rate(part.in_time)] for part in self.structures]
        curved = any(code == _MATERN for row in rows for code, _ in row)
        table = np.zeros((len(rows), _CURVES + 2 * (_CURVE_NODES + 2) * curved))
        for row, part, (space, time) in zip(table, self.structures, rows, strict=True):
            angle = math.radians(part.angle)
            row[:_CURVES] = part.sill, *space, *time, math.sin(angle), math.cos(angle), 1 / part.ratio
            for curve, factor, (code, _) in zip(
                row[_CURVES:].reshape(2, -1), (part.space, part.in_time), (space, time), strict=True
            ):
                if code == _MATERN:
                    curve[:] = _matern_curve(factor.smoothness)
        return table


def code_and_rate(correlation: Correlation) -> tuple[int, float]:
    """The family's code, and the factor from a lag to the argument of its formula."""
    code = FAMILIES.index(correlation.family)
    if not correlation.has_range:
        return code, 0.0
    if code == _MATERN:
        closed = {0.5: _EXPONENTIAL, 1.5: _MATERN_32, 2.5: _MATERN_52}
        return closed.get(correlation.smoothness, code), _matern_reach(correlation.smoothness) / correlation.range
    return code, {_EXPONENTIAL: 3, _GAUSSIAN: math.sqrt(3), _SPHERICAL: 1}.get(code, math.pi) / correlation.range


def _matern(smoothness: float, u: Floats) -> Floats:
    with np.errstate(invalid="ignore", over="ignore"):
        values = (
            2 ** (1 - smoothness) / scipy.special.gamma(smoothness) * u**smoothness * scipy.special.kv(smoothness, u)
        )
    return np.where(np.isfinite(values), values, 1.0)


@lru_cache(maxsize=64)
def _matern_reach(smoothness: float) -> float:
    """The argument at which the correlation is exp(-3). Bisection spares importing scipy.optimize at each start."""
    low, high = 0.0, 64.0
    for _ in range(56):
        middle = (low + high) / 2
        low, high = (middle, high) if _matern(smoothness, np.array(middle)) > math.exp(-3) else (low, middle)
    return high


@lru_cache(maxsize=8)
def _matern_curve(smoothness: float) -> Floats:
    """Evenly spaced in the fourth root of the lag, in which even a rough Matérn is gentle at zero."""
    return np.append(_matern(smoothness, _CURVE_END * np.linspace(0, 1, _CURVE_NODES + 1) ** 4)[:-1], [0.0, 0.0])


@helper
def _one_by_one(code: float, u: Lanes, row: Floats, curve: int) -> Lanes:
    for index in range(WIDTH):
        at = lane(u, index)
        if code == _MATERN:
            position = math.sqrt(math.sqrt(at / _CURVE_END)) * _CURVE_NODES if at < _CURVE_END else _CURVE_NODES
            node = curve + int(position)
            value = row[node] + (position - int(position)) * (row[node + 1] - row[node])
        elif code == _HOLESIN:
            value = math.sin(at) / at if at > 0 else 1.0
        else:
            value = math.cos(at)
        u = with_lane(u, index, value)
    return u


@helper
def _correlation(row: Floats, column: int, lag: Lanes) -> Lanes:
    code, u = row[column], lag * row[column + 1]
    if code == _NUGGET:
        return where(lag < SAME, 1.0, 0.0)
    if code == _EXPONENTIAL:
        return exp(0.0 - u)
    if code == _SPHERICAL:
        u = minimum(u, 1.0)
        return 1.0 - u * (1.5 - 0.5 * u * u)
    if code == _GAUSSIAN:
        return exp(0.0 - u * u)
    if code >= _MATERN_32:
        return (1.0 + u + u * u * (1 / 3 if code == _MATERN_52 else 0.0)) * exp(0.0 - u)
    return _one_by_one(code, u, row, _CURVES + (_CURVE_NODES + 2 if column == _TIME else 0))


@helper
def covariances(table: Floats, east: Lanes, north: Lanes, up: Lanes, lag: Lanes) -> Lanes:
    """The covariance at eight separations, from `Covariance.packed`."""
    straight, lag = sqrt(east * east + north * north + up * up), absolute(lag)
    result = splat(0.0)
    for index in range(len(table)):
        row = table[index]
        distance, part = straight, splat(row[_SILL])
        if row[_STRETCH] != 1:
            along, across = east * row[_SIN] + north * row[_COS], (east * row[_COS] - north * row[_SIN]) * row[_STRETCH]
            distance = sqrt(along * along + across * across + up * up)
        if row[_SPACE] != _CONSTANT:
            part *= _correlation(row, variable(_SPACE), distance)
        if row[_TIME] != _CONSTANT:
            part *= _correlation(row, variable(_TIME), lag)
        result += part
    return result


@kernel
def _evaluate(table: Floats, lags: Floats) -> None:
    for start in range(0, lags.shape[1] - WIDTH, WIDTH):
        east, north, lag = load(lags[0], start), load(lags[1], start), load(lags[2], start)
        store(lags[0], start, covariances(table, east, north, splat(0.0), lag))


def format_covariance(covariance: Covariance) -> str:
    """The formula that reads back as exactly this model."""
    terms = []
    for part in covariance.structures:
        arguments = [_text(part.sill), *_arguments(part.space)]
        if part.ratio != 1:
            arguments += [f"angle={_text(part.angle)}", f"ratio={_text(part.ratio)}"]
        terms.append(f"{part.space.family}({', '.join(arguments)})")
        if part.time is not None:
            terms[-1] += f" * {TIME_PREFIX}{part.time.family}({', '.join(_arguments(part.time))})"
    return " + ".join(terms)


def _arguments(correlation: Correlation) -> list[str]:
    smoothness = [f"smoothness={_text(correlation.smoothness)}"] * (correlation.family == "matern")
    return [_text(correlation.range)] * correlation.has_range + smoothness


def _text(number: float) -> str:
    return repr(float(number)).removesuffix(".0")
