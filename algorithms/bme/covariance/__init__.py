"""Covariance models: sums of structures, each a partial sill times a correlation in space and one in time.

A structure may also fall with the difference in some covariates, which lets their effects vary from place to place.

Ranges are practical ranges: an exponential is exp(-3 lag / range). The families are in `families.py`, and
`parse_covariance` reads the formula that `str` gives.
"""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from ...core.arrays import Floats
from ...messages import InputError
from ..covariates import Scale, require_covariates
from .families import FAMILIES, MATERN_CODE, code_and_reach, matern_curve
from .kernels import CURVE_SIZE, CURVES, evaluate

MAX_STRUCTURES = 12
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
        return FAMILIES[self.family].reach != 0

    @property
    def is_smooth(self) -> bool:
        """Whether the field has a slope everywhere. Close data then make nearly singular systems."""
        return FAMILIES[self.family].smooth or self.smoothness > 1

    @property
    def is_valid_on_network(self) -> bool:
        return self.smoothness <= 0.5 if self.family == "matern" else FAMILIES[self.family].valid_on_network

    def code_and_rate(self) -> tuple[int, float]:
        """The family's code in the kernels, and the factor from a lag to the argument of its formula."""
        code, reach = code_and_reach(self.family, self.smoothness)
        return code, reach / self.range if self.has_range else 0.0


CONSTANT, NUGGET = Correlation("constant"), Correlation("nugget")


@dataclass(frozen=True)
class CovariateCorrelation:
    """exp(-3 (d / `range`)²), where d is the difference in the covariate `name` on its `scale`."""

    name: str
    range: float
    scale: Scale = field(default_factory=Scale)

    def __post_init__(self) -> None:
        if not 1e-100 < self.range < 1e100:
            raise InputError("The range of '{family}' must be above zero.", family=self.name)

    @property
    def axis(self) -> tuple[str, Scale]:
        return self.name, self.scale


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
    covariates: tuple[CovariateCorrelation, ...] = ()

    def __post_init__(self) -> None:
        if not 0 <= self.sill < 1e100:
            raise InputError("A partial sill must be finite and not negative.")
        if not (1e-6 <= self.ratio <= 1 and math.isfinite(self.angle)):
            raise InputError("The anisotropy ratio is the short range over the long one: above 0 and at most 1.")
        if not FAMILIES[self.space.family].valid_in_space and self.time is not None:
            raise InputError("'{family}' is valid only in time. In space, use 'holesin'.", family=self.space.family)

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
        """The formula that reads back as exactly this model."""
        return " + ".join(map(_term, self.structures))

    def __call__(self, distance: ArrayLike, lag: ArrayLike = 0.0, direction: ArrayLike = 0.0) -> Floats:
        """The covariance at a distance in metres, a time lag, and a direction in degrees clockwise from north."""
        distance, lag, angle = np.broadcast_arrays(np.minimum(distance, 1e30), lag, np.radians(direction))
        separations = np.reshape([distance * np.sin(angle), distance * np.cos(angle), lag], (3, -1))
        return evaluate(self.packed(), separations).reshape(distance.shape)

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

    @property
    def axes(self) -> list[tuple[str, Scale]]:
        """Each covariate, on its scale, that a structure depends on."""
        return list(dict.fromkeys(factor.axis for part in self.structures for factor in part.covariates))

    @property
    def covariates(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for name, _ in self.axes))

    def coordinates(self, covariates: Mapping[str, Floats]) -> list[Floats]:
        """The values along each of `axes`."""
        require_covariates(self.covariates, covariates)
        return [scale(covariates[name]) for name, scale in self.axes]

    def rates(self, part: Structure) -> list[float]:
        """For each of `axes`, the r with which one of the structures falls as exp(-(r · difference)²)."""
        return [math.sqrt(sum(3 / f.range**2 for f in part.covariates if f.axis == axis)) for axis in self.axes]

    def with_nugget(self, sill: float) -> Covariance:
        """The same model with a nugget of `sill` in place of its own."""
        return Covariance((Structure(sill, NUGGET), *(part for part in self.structures if not part.is_noise)))

    def along_time(self) -> Covariance:
        """A model written without time, read as the model of one place's series."""
        return Covariance(
            tuple(
                part if part.is_noise else Structure(part.sill, CONSTANT, part.space, covariates=part.covariates)
                for part in self.structures
            )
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

    def isotropy(self) -> Floats | None:
        """The matrix that turns rows of (east, north) so that the mean anisotropy is gone, keeping areas; if any."""
        ranged = [part for part in self.structures if part.space.has_range]
        angle, ratio = mean_anisotropy(ranged) if ranged else (0.0, 1.0)
        sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        return None if ratio == 1 else np.array([[sin, cos], [cos, -sin]]) * np.sqrt([ratio, 1 / ratio])

    def packed(self) -> Floats:
        """The table that the kernels read, with a row for each structure."""
        factors = [(part.space, part.in_time) for part in self.structures]
        curved = [
            (row, CURVES + side * CURVE_SIZE, factor.smoothness)
            for row, pair in enumerate(factors)
            for side, factor in enumerate(pair)
            if factor.code_and_rate()[0] == MATERN_CODE
        ]
        first_rate = CURVES + 2 * CURVE_SIZE if curved else CURVES
        table = np.zeros((len(factors), first_rate + len(self.axes)))
        for row, part, (space, time) in zip(table, self.structures, factors, strict=True):
            sin, cos = math.sin(math.radians(part.angle)), math.cos(math.radians(part.angle))
            codes = *space.code_and_rate(), *time.code_and_rate()
            row[:CURVES] = part.sill, *codes, sin, cos, 1 / part.ratio, len(part.covariates)
            row[first_rate:] = self.rates(part)
        for index, start, smoothness in curved:
            table[index, start : start + CURVE_SIZE] = matern_curve(smoothness)
        return table


def mean_anisotropy(parts: Sequence[Structure]) -> tuple[float, float]:
    """The angle and ratio, averaged by sill as points in a plane whose origin is isotropy."""
    points = [-math.log(part.ratio) * np.exp(2j * math.radians(part.angle)) for part in parts]
    mean = np.average(points, weights=[part.sill + 1e-300 for part in parts])
    return math.degrees(np.angle(mean)) / 2 % 180, math.exp(-abs(mean))


def _term(part: Structure) -> str:
    arguments = [_text(part.sill), *_arguments(part.space)]
    if part.ratio != 1:
        arguments += [f"angle={_text(part.angle)}", f"ratio={_text(part.ratio)}"]
    term = f"{part.space.family}({', '.join(arguments)})"
    if part.time is not None:
        term += f" * {TIME_PREFIX}{part.time.family}({', '.join(_arguments(part.time))})"
    for factor in part.covariates:
        arguments = [json.dumps(factor.name, ensure_ascii=False), _text(factor.range)]
        if factor.scale != Scale():
            arguments += [f"origin={_text(factor.scale.origin)}", f"width={_text(factor.scale.width)}"]
        term += f" * covariate({', '.join(arguments)})"
    return term


def _arguments(correlation: Correlation) -> list[str]:
    if correlation.family == "matern":
        return [_text(correlation.range), f"smoothness={_text(correlation.smoothness)}"]
    return [_text(correlation.range)] if correlation.has_range else []


def _text(number: float) -> str:
    return repr(float(number)).removesuffix(".0")
