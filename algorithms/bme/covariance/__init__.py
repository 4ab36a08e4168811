"""Covariance models: sums of structures, each a partial sill times a correlation in space and one in time.

A structure may also fall with the difference in some covariates, which lets their effects vary from place to place.
It may have a vertical range, and a matrix of sills among several variables (a linear model of coregionalisation).

Ranges are practical ranges: an exponential is exp(-3 lag / range). The families are in `families.py`, and
`parse_covariance` reads the formula that `str` gives.
"""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ...core.arrays import Floats
from ...messages import InputError
from ..covariates import DEPTH, VARIABLE, Scale, require_covariates
from ..observations import Sites
from .families import FAMILIES, MATERN_CODE, code_and_reach, matern_curve
from .kernels import CURVE_SIZE, CURVES, LAYER, TABULATED, evaluate

MAX_STRUCTURES = 12
TIME_PREFIX = "time_"
TAIL_UP, TAIL_DOWN, STRAIGHT = PATHS = "tailup", "taildown", "straight"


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

    `vertical` is the range in depth, in metres. Without it a structure is the same at every depth, except that a
    nugget is gone at any difference in depth; a nugget's can only be 0, which says no more than that depth counts.

    `sills` is the matrix among several variables, which starts with `sill`. Without it a structure belongs to the
    first variable alone.

    On a network, distance runs along the lines unless `path` is one of `PATHS`: a tail-up structure links only places
    that water passes between, a tail-down one all whose water meets, and a straight one ignores the lines.
    """

    sill: float
    space: Correlation
    time: Correlation | None = None
    angle: float = 0.0
    ratio: float = 1.0
    covariates: tuple[CovariateCorrelation, ...] = ()
    vertical: float | None = None
    sills: tuple[tuple[float, ...], ...] = ()
    path: str = ""

    def __post_init__(self) -> None:
        if not 0 <= self.sill < 1e100:
            raise InputError("A partial sill must be finite and not negative.")
        if not (1e-6 <= self.ratio <= 1 and math.isfinite(self.angle)):
            raise InputError("The anisotropy ratio is the short range over the long one: above 0 and at most 1.")
        if not FAMILIES[self.space.family].valid_in_space and self.time is not None:
            raise InputError("'{family}' is valid only in time. In space, use 'holesin'.", family=self.space.family)
        if self.vertical is not None and not (
            1e-100 < self.vertical < 1e100 if self.space.has_range else self.space == NUGGET and self.vertical == 0
        ):
            raise InputError("A vertical range must be above zero, in a structure that has a range.")
        if self.path and not (self.path in PATHS and self.space.has_range):
            raise InputError("Only a structure with a range can be one of: {names}.", names=", ".join(PATHS))
        if self.path == TAIL_DOWN and self.space.family not in ("exponential", "spherical"):
            raise InputError("A tail-down structure is exponential or spherical.")
        if self.path in (TAIL_UP, TAIL_DOWN) and self.vertical is not None:
            raise InputError("A tail-up or tail-down structure cannot have a vertical range.")
        if self.sills:
            _check_sills(self.sill, self.sills)

    def with_sills(self, matrix: Floats) -> Structure:
        """With a matrix of shape (variables, variables) as its sills."""
        sills = tuple(map(tuple, matrix.tolist()))
        return replace(self, sill=sills[0][0], sills=sills if len(sills) > 1 else ())

    def matrix(self, variables: int) -> Floats:
        """The sills among so many variables."""
        return np.array(self.sills, float) if self.sills else np.diag([self.sill] + [0.0] * (variables - 1))

    @property
    def depth_stretch(self) -> float:
        """The metres along the ground that are as far as one metre in depth."""
        if self.space == NUGGET:
            return 1.0
        return self.space.range / self.vertical if self.vertical else 0.0

    @property
    def range_factor(self) -> float:
        """How much longer the range is, as a rule, than the distance over which places are alike. Tail-up correlation
        is ended by confluences rather than by its range."""
        return 30.0 if self.path == TAIL_UP else 1.0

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
        if len({len(part.sills) for part in self.structures} - {0}) > 1:
            raise InputError("Every matrix of sills must have the same size, with a row for each variable.")

    def __str__(self) -> str:
        """The formula that reads back as exactly this model."""
        return " + ".join(map(_term, self.structures))

    def __call__(
        self, distance: ArrayLike, lag: ArrayLike = 0.0, direction: ArrayLike = 0.0, depth: ArrayLike = 0.0
    ) -> Floats:
        """The first variable's covariance at a distance in metres, a time lag, a direction in degrees clockwise from
        north, and a difference in depth."""
        distance, lag, angle, depth = np.broadcast_arrays(np.minimum(distance, 1e30), lag, np.radians(direction), depth)
        gaps = [depth if name == DEPTH else np.zeros(depth.shape) for name, _ in self.axes]
        separations = np.reshape([distance * np.sin(angle), distance * np.cos(angle), lag, *gaps], (3 + len(gaps), -1))
        return evaluate(self.packed(), separations).reshape(distance.shape)

    @property
    def sill(self) -> float:
        return sum(structure.sill for structure in self.structures)

    @property
    def sills(self) -> Floats:
        """The total sill of each variable."""
        return np.sum([structure.matrix(self.variables).diagonal() for structure in self.structures], axis=0)

    @property
    def correlations(self) -> Floats:
        """Between the first variable and each, at one point."""
        shared = np.sum([structure.matrix(self.variables)[0] for structure in self.structures], axis=0)
        return shared / np.sqrt(self.sill * self.sills + 1e-300)

    @property
    def nugget(self) -> float:
        """The variance that no two different observations share."""
        return sum(structure.sill for structure in self.structures if structure.is_noise)

    @property
    def mentions_time(self) -> bool:
        return any(structure.time is not None for structure in self.structures)

    @property
    def follows_flow(self) -> bool:
        return any(structure.path in (TAIL_UP, TAIL_DOWN) for structure in self.structures)

    @cached_property
    def mentions_depth(self) -> bool:
        return any(structure.vertical is not None for structure in self.structures)

    @cached_property
    def variables(self) -> int:
        """How many it describes. `sill` and `nugget` are those of the first."""
        return max(len(structure.sills) or 1 for structure in self.structures)

    @cached_property
    def axes(self) -> list[tuple[str, Scale]]:
        """Each covariate, on its scale, that a structure depends on. The variable comes first and the depth last."""
        first = [(VARIABLE, Scale())] if self.variables > 1 else []
        last = [(DEPTH, Scale())] if self.mentions_depth else []
        between = dict.fromkeys(factor.axis for part in self.structures for factor in part.covariates)
        return [*first, *(axis for axis in between if axis not in last), *last]

    @property
    def covariates(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for name, _ in self.axes if name not in (VARIABLE, DEPTH)))

    def coordinates(self, sites: Sites) -> list[Floats]:
        """The values along each of `axes`."""
        covariates = {VARIABLE: np.zeros(len(sites)), **sites.covariates}
        if self.mentions_depth and DEPTH not in covariates:
            raise InputError("The covariance has a vertical range, so every row and target needs a depth.")
        require_covariates(self.covariates, covariates)
        return [scale(covariates[name]) for name, scale in self.axes]

    def rates(self, part: Structure) -> list[float]:
        """For each of `axes`, the r with which one of the structures falls as exp(-(r · difference)²)."""
        return [math.sqrt(sum(3 / f.range**2 for f in part.covariates if f.axis == axis)) for axis in self.axes]

    def with_nugget(self, sill: float) -> Covariance:
        """The same model with a nugget of `sill` in place of its own. Other variables get the same share."""
        noise = Structure(sill, NUGGET)
        if self.variables > 1:
            noise = noise.with_sills(np.diag(sill * self.sills / self.sill))
        return Covariance((noise, *(part for part in self.structures if not part.is_noise)))

    def along_time(self) -> Covariance:
        """A model written without time, read as the model of one place's series."""
        return Covariance(
            tuple(
                part
                if part.is_noise
                else Structure(part.sill, CONSTANT, part.space, covariates=part.covariates, sills=part.sills)
                for part in self.structures
            )
        )

    def scaled(self, factor: float) -> Covariance:
        return Covariance(tuple(part.with_sills(part.matrix(1) * factor) for part in self.structures))

    def rescaled(self, factors: Floats) -> Covariance:
        """That of the variables when each is multiplied by its factor."""
        scale = np.outer(factors, factors)
        return Covariance(tuple(part.with_sills(part.matrix(len(factors)) * scale) for part in self.structures))

    def of_variable(self, number: int) -> Covariance:
        """That of one variable alone."""
        own = np.ix_([number], [number])
        return Covariance(tuple(part.with_sills(part.matrix(self.variables)[own]) for part in self.structures))

    def space_time_metric(self) -> float:
        """The metres that weigh as much as one unit of time: the ratio of the mean ranges, weighted by sill.

        The means are geometric, or one very long range would decide alone.
        """
        means = []
        in_space = [(part.sill, part.space.range / part.range_factor) for part in self.structures]
        for pairs in (in_space, [(part.sill, part.in_time.range) for part in self.structures]):
            ranged = [(sill + 1e-300, reach) for sill, reach in pairs if reach]
            sills, ranges = zip(*ranged or [(1.0, 1.0)], strict=True)
            means.append(np.exp(np.average(np.log(ranges), weights=sills)))
        return float(means[0] / means[1])

    def isotropy(self) -> Floats | None:
        """The matrix that turns rows of (east, north) so that the mean anisotropy is gone, keeping areas; if any."""
        ranged = [part for part in self.structures if part.space.has_range]
        angle, ratio = mean_anisotropy(ranged) if ranged else (0.0, 1.0)
        sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        return None if ratio == 1 else np.array([[sin, cos], [cos, -sin]]) * np.sqrt([ratio, 1 / ratio])

    def packed(self, tabulated: bool = False, layers: Sequence[int] | None = None) -> Floats:
        """The table that the kernels read, with a row for each structure.

        A `Metric` says whether distances are `tabulated`, and which of its `layers` multiplies each structure, or -1.
        """
        factors = [(part.space, part.in_time) for part in self.structures]
        curved = [
            (row, CURVES + side * CURVE_SIZE, factor.smoothness)
            for row, pair in enumerate(factors)
            for side, factor in enumerate(pair)
            if factor.code_and_rate()[0] == MATERN_CODE
        ]
        first_sill, variables = CURVES + 2 * CURVE_SIZE if curved else CURVES, self.variables
        first_rate = first_sill + variables**2
        table = np.zeros((len(factors), first_rate + len(self.axes)))
        for row, part, (space, time) in zip(table, self.structures, factors, strict=True):
            sin, cos = math.sin(math.radians(part.angle)), math.cos(math.radians(part.angle))
            codes = *space.code_and_rate(), *time.code_and_rate()
            further = len(part.covariates), part.depth_stretch if self.mentions_depth else 0.0, variables - 1
            row[:LAYER] = part.sill, *codes, sin, cos, 1 / part.ratio, *further, first_sill
            row[TABULATED] = tabulated and part.path != STRAIGHT
            row[first_sill:first_rate] = part.matrix(variables).ravel()
            row[first_rate:] = self.rates(part)
        table[:, LAYER] = -1 if layers is None else layers
        for index, start, smoothness in curved:
            table[index, start : start + CURVE_SIZE] = matern_curve(smoothness)
        return table


def mean_anisotropy(parts: Sequence[Structure]) -> tuple[float, float]:
    """The angle and ratio, averaged by sill as points in a plane whose origin is isotropy."""
    points = [-math.log(part.ratio) * np.exp(2j * math.radians(part.angle)) for part in parts]
    mean = np.average(points, weights=[part.sill + 1e-300 for part in parts])
    return math.degrees(np.angle(mean)) / 2 % 180, math.exp(-abs(mean))


def _check_sills(sill: float, sills: tuple[tuple[float, ...], ...]) -> None:
    square = all(len(row) == len(sills) for row in sills)
    if not (
        square
        and sills[0][0] == sill
        and np.all(np.abs(sills) < 1e100)
        and np.all(np.abs(sills - np.transpose(sills)) <= 1e-9 * np.abs(sills))
    ):
        raise InputError("A matrix of sills must be square and symmetric, such as [[1, 0.6], [0.6, 2]].")
    sds = np.sqrt(np.maximum(np.abs(np.diag(sills)), 1e-100))
    if np.linalg.eigvalsh(sills / np.outer(sds, sds))[0] < -1e-9:
        raise InputError(
            "A matrix of sills must be positive semi-definite, or variances would be negative. Bring its cross sills "
            "closer to zero."
        )


def _term(part: Structure) -> str:
    rows = ", ".join(f"[{', '.join(map(_text, row))}]" for row in part.sills)
    arguments = [f"[{rows}]" if rows else _text(part.sill), *_arguments(part.space)]
    if part.ratio != 1:
        arguments += [f"angle={_text(part.angle)}", f"ratio={_text(part.ratio)}"]
    if part.vertical is not None:
        arguments.append(f"vertical={_text(part.vertical)}")
    name = f"{part.path}_{part.space.family}" if part.path else part.space.family
    term = f"{name}({', '.join(arguments)})"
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
