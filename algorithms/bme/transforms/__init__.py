"""Rising maps from the data's own units to the transformed scale, on which the field is taken to be Gaussian."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
import scipy

from ...core.arrays import Floats
from ...messages import InputError, tr
from ..observations import Kind, Observations
from ..observations.outliers import gross_outliers
from .log_sinh import inverse_log_sinh
from .normal_scores import fit_scores


@dataclass(frozen=True)
class Transform:
    """No transform; the others derive from it. Each method maps an array to one of the same shape.

    >>> Log().forward(np.array([1.0, 0.0])).tolist()
    [0.0, -inf]
    """

    name: ClassVar[str] = "none"
    usual_sd: ClassVar[float | None] = None
    """A first guess at the spread of any field, on a scale that is free of the data's units."""

    def forward(self, z: Floats) -> Floats:
        """To the transformed scale. A value that `inverse` can never give becomes -inf or inf."""
        return z

    def inverse(self, y: Floats) -> Floats:
        return y

    def slope(self, y: Floats) -> Floats:
        """The derivative of `inverse`."""
        return np.ones_like(y)

    @property
    def floor(self) -> float:
        """The least value that `inverse` gives or nears."""
        return -np.inf

    @property
    def ceiling(self) -> float:
        return np.inf

    @property
    def reaches_limit(self) -> bool:
        """Whether `inverse` gives the floor or the ceiling itself. It then has a kink where it does."""
        return bool(np.isfinite(self.forward(np.array([self.floor, self.ceiling]))).any())

    def lower_edge(self, z: Floats) -> Floats:
        """`forward` for a lower bound. The floor stands for all of the scale below it, so there it is open."""
        return np.where(z <= self.floor, -np.inf, self.forward(z))

    def upper_edge(self, z: Floats) -> Floats:
        """`forward` for an upper bound or a threshold, which is open at the ceiling."""
        return np.where(z >= self.ceiling, np.inf, self.forward(z))

    def describe(self) -> str:
        return tr("none")

    def reasons(self) -> list[str]:
        """What choosing it automatically has read into the data, if anything."""
        return []

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, **asdict(self)}


@dataclass(frozen=True)
class Log(Transform):
    name: ClassVar[str] = "log"
    usual_sd: ClassVar[float | None] = 1.0
    floor: ClassVar[float] = 0.0

    def forward(self, z: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(np.maximum(z, 0))

    def inverse(self, y: Floats) -> Floats:
        return np.exp(np.minimum(y, 300))

    def slope(self, y: Floats) -> Floats:
        return self.inverse(y)

    def describe(self) -> str:
        return tr("natural logarithm")


@dataclass(frozen=True)
class SquareRoot(Transform):
    """All of the transformed scale below zero stands for the value zero."""

    name: ClassVar[str] = "sqrt"
    floor: ClassVar[float] = 0.0

    def forward(self, z: Floats) -> Floats:
        return np.where(z < 0, -np.inf, np.sqrt(np.abs(z)))

    def inverse(self, y: Floats) -> Floats:
        return np.maximum(y, 0) ** 2

    def slope(self, y: Floats) -> Floats:
        return 2 * np.maximum(y, 0)

    def describe(self) -> str:
        return tr("square root")


@dataclass(frozen=True)
class Bounded(Transform):
    """The logit of the position between `low` and `high`, for percentages and shares."""

    name: ClassVar[str] = "bounded"
    usual_sd: ClassVar[float | None] = 1.0
    low: float = 0.0
    high: float = 100.0

    def __post_init__(self) -> None:
        if not -np.inf < self.low < self.high < np.inf:
            raise InputError("The lower limit of the bounded transform must be below the upper.")

    def forward(self, z: Floats) -> Floats:
        return Log().forward(z - self.low) - Log().forward(self.high - z)

    def inverse(self, y: Floats) -> Floats:
        return self.low + (self.high - self.low) * (1 + np.tanh(y / 2)) / 2

    def slope(self, y: Floats) -> Floats:
        return (self.high - self.low) * (1 - np.tanh(y / 2) ** 2) / 4

    @property
    def floor(self) -> float:
        return self.low

    @property
    def ceiling(self) -> float:
        return self.high

    def describe(self) -> str:
        return tr("logit between {low:g} and {high:g}", low=self.low, high=self.high)

    def reasons(self) -> list[str]:
        return [
            tr(
                "The values press against {whole:g} from below, so they are taken as shares that cannot pass it. If "
                "they can, choose another TRANSFORM.",
                whole=self.high,
            )
        ]


@dataclass(frozen=True)
class Clipped(Bounded):
    """The values as they are, for shares that reach their bounds. All of the scale beyond a bound stands for it."""

    name: ClassVar[str] = "clipped"
    usual_sd: ClassVar[float | None] = None

    def forward(self, z: Floats) -> Floats:
        return np.select([z < self.low, z > self.high], [-np.inf, np.inf], z)

    def inverse(self, y: Floats) -> Floats:
        return np.clip(y, self.low, self.high)

    def slope(self, y: Floats) -> Floats:
        return np.ones_like(y)  # also beyond a bound, so that the mode can lie on it

    def describe(self) -> str:
        return tr("none, held between {low:g} and {high:g}", low=self.low, high=self.high)


@dataclass(frozen=True)
class NormalScores(Transform):
    """A smooth curve through quantiles of the data (`values`) and their normal `scores`, straight beyond both ends.

    For data that are never negative, all but the upper end is drawn against the logarithm, so that no estimate is.
    If the first value is zero, all lower scores stand for zero.
    """

    name: ClassVar[str] = "normal scores"
    usual_sd: ClassVar[float | None] = 1.0
    values: tuple[float, ...]
    scores: tuple[float, ...]
    positive: bool

    def __post_init__(self) -> None:
        rising = np.all(np.diff([self.values, self.scores]) > 0) and len(self.values) > 1 + (self.values[:1] == (0,))
        if not rising or (self.positive and self.values[0] < 0):
            raise InputError("Normal scores need at least three different values. Choose another transform.")

    @classmethod
    def fit(cls, observations: Observations) -> NormalScores:
        """The curve that makes the rows most nearly Gaussian: see `fit_scores`."""
        ranged = np.isin(observations.kinds, (Kind.INTERVAL, Kind.CENSORED))
        points, positive = observations.hardened, bool(observations.stated.min() >= 0)
        lower, upper = np.where(ranged, observations.bounds, points)
        gross = gross_outliers(observations)
        values, scores = fit_scores(lower[~gross], upper[~gross], points[gross], positive)
        return cls(tuple(values.tolist()), tuple(scores.tolist()), positive)

    @cached_property
    def _curve(self) -> tuple[Floats, Floats]:
        zeros = 1 if self.positive and self.values[0] == 0 else 0
        scores, values = np.array(self.scores[zeros:]), np.array(self.values[zeros:])
        inside, beyond = np.linspace(scores[0], scores[-1], 1000), np.geomspace(0.01, 60, 300)
        heights = np.log(values) if self.positive else values
        below = heights[0] - beyond * (heights[1] - heights[0]) / (scores[1] - scores[0])
        heights = np.append(below[::-1], scipy.interpolate.PchipInterpolator(scores, heights)(inside))
        above = values[-1] + beyond * (values[-1] - values[-2]) / (scores[-1] - scores[-2])
        y = np.concatenate([scores[0] - beyond[::-1], inside, scores[-1] + beyond])
        z = np.append(np.exp(np.maximum(heights, -700)) if self.positive else heights, above)
        return (np.append(self.scores[0], y[len(below) :]), np.append(0, z[len(below) :])) if zeros else (y, z)

    def forward(self, z: Floats) -> Floats:
        return np.interp(z, self._curve[1], self._curve[0], -np.inf, np.inf)

    def inverse(self, y: Floats) -> Floats:
        return np.interp(y, *self._curve)

    def slope(self, y: Floats) -> Floats:
        return (self.inverse(y + 0.25) - self.inverse(y - 0.25)) / 0.5  # a wide step, or the mode follows the knots

    @property
    def floor(self) -> float:
        return 0.0 if self.positive else -np.inf

    def describe(self) -> str:
        return tr("normal scores")

    def reasons(self) -> list[str]:
        return [tr("The data hold many zeros, whose share no simpler scale can fit along with the other values.")]


@dataclass(frozen=True)
class LogSinh(Transform):
    """ln(`knee` sinh((z + `shift`) / `knee`)): the logarithm below the knee, and a straight line above it.

    It is that of Wang and others (2012). Its upper tail ends, where a logarithm's grows without bound. With a
    shift, all of the scale below the value zero stands for zero.
    """

    name: ClassVar[str] = "log-sinh"
    usual_sd: ClassVar[float | None] = 1.0
    floor: ClassVar[float] = 0.0
    knee: float
    shift: float = 0.0

    def __post_init__(self) -> None:
        if not (0 < self.knee < np.inf and 0 <= self.shift < np.inf):
            raise InputError("No value can take the transform '{name}'. Choose another transform.", name=self.name)

    @classmethod
    def fit(cls, observations: Observations) -> LogSinh:
        """With the knee at the ninth decile of the values above zero."""
        values = observations.hardened
        return cls(float(np.quantile(values[values > 0], 0.9)) if values.max() > 0 else 0.0)

    def forward(self, z: Floats) -> Floats:
        u = np.where(z < 0, 0, z + self.shift) / self.knee
        with np.errstate(divide="ignore"):
            return u + np.log(-np.expm1(-2 * u) * self.knee / 2)

    def inverse(self, y: Floats) -> Floats:
        return inverse_log_sinh(y, self.knee, self.shift)

    def slope(self, y: Floats) -> Floats:
        # It runs on below the value zero, so that the mode can lie there.
        return self.knee * np.sqrt(scipy.special.expit(2 * (y - np.log(self.knee))))

    def describe(self) -> str:
        if self.shift:
            return tr(
                "log-sinh: the logarithm of value + {shift:.4g} up to about {knee:.4g}, and a straight line above",
                shift=self.shift,
                knee=self.knee,
            )
        return tr("log-sinh: the logarithm up to about {knee:.4g}, and a straight line above", knee=self.knee)

    def reasons(self) -> list[str]:
        return [tr("It predicts held-out rows best. No estimate is negative, and none runs far beyond the data.")]


@dataclass(frozen=True)
class Probability(Transform):
    """For answers of 0 and 1: the answer is 1 where a hidden field is above zero. Its mean is then a probability."""

    name: ClassVar[str] = "probability"
    usual_sd: ClassVar[float | None] = 1.0
    floor: ClassVar[float] = 0.0
    ceiling: ClassVar[float] = 1.0

    def forward(self, z: Floats) -> Floats:
        return np.select([z < 0, z > 1], [-np.inf, np.inf], 0 * z)

    def inverse(self, y: Floats) -> Floats:
        return np.heaviside(y, 0)

    def describe(self) -> str:
        return tr("probability, from a hidden field that is above zero where the answer is 1")

    def reasons(self) -> list[str]:
        return [tr("Every value is 0 or 1, so the mean is the probability of a 1.")]


TRANSFORMS: dict[str, type[Transform]] = {
    kind.name: kind for kind in (Transform, Log, SquareRoot, NormalScores, Bounded, Clipped, LogSinh, Probability)
}


def make_transform(choice: str | Transform, observations: Observations) -> Transform:
    """The transform of that name, fitted to the observations if it needs them."""
    if isinstance(choice, Transform):
        return choice
    if choice not in TRANSFORMS:
        raise InputError("'{name}' is no transform. Choose from: {names}.", name=choice, names=", ".join(TRANSFORMS))
    kind = TRANSFORMS[choice]
    if kind is Probability and not np.isin(observations.stated, (0, 1)).all():
        raise InputError("The transform 'probability' is for a field of 0 and 1. Choose another transform.")
    return kind.fit(observations) if issubclass(kind, NormalScores | LogSinh) else kind()


def transform_from_json(content: dict[str, Any]) -> Transform:
    fields = {key: tuple(value) if isinstance(value, list) else value for key, value in content.items()}
    return TRANSFORMS[str(fields.pop("name"))](**fields)
