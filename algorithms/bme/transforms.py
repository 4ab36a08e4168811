"""Rising maps from the data's own units to the working scale, on which the field is taken to be Gaussian."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from ..arrays import Floats
from ..messages import InputError, tr
from .observations import Kind, Observations


@dataclass(frozen=True)
class Transform:
    """No transform; the others derive from it."""

    name: ClassVar[str] = "none"

    def forward(self, z: Floats) -> Floats:
        """To the working scale. A value that `inverse` can never give becomes -inf or inf."""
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

    def describe(self) -> str:
        return tr("none")

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, **asdict(self)}


@dataclass(frozen=True)
class Log(Transform):
    name: ClassVar[str] = "log"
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
    """All of the working scale below zero stands for the value zero."""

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
    low: float = 0.0
    high: float = 100.0

    def __post_init__(self) -> None:
        if not -np.inf < self.low < self.high < np.inf:
            raise InputError(tr("The lower limit of the bounded transform must be below the upper."))

    def forward(self, z: Floats) -> Floats:
        return Log().forward(z - self.low) - Log().forward(self.high - z)

    def inverse(self, y: Floats) -> Floats:
        return self.low + (self.high - self.low) * (1 + np.tanh(y / 2)) / 2

    def slope(self, y: Floats) -> Floats:
        return (self.high - self.low) * (1 - np.tanh(y / 2) ** 2) / 4

    @property
    def floor(self) -> float:
        return self.low

    def describe(self) -> str:
        return tr("logit between {low:g} and {high:g}", low=self.low, high=self.high)


@dataclass(frozen=True)
class NormalScores(Transform):
    """A smooth curve through quantiles of the data (`values`) and their normal `scores`, straight beyond both ends.

    For data that are never negative, the lower end is a logarithm instead, so that no estimate is.
    """

    name: ClassVar[str] = "normal scores"
    values: tuple[float, ...]
    scores: tuple[float, ...]
    positive: bool

    def __post_init__(self) -> None:
        rising = np.all(np.diff([self.values, self.scores]) > 0) and len(self.values) > 1
        if not rising or (self.positive and self.values[0] <= 0):
            raise InputError(tr("Normal scores need at least three different values. Choose another transform."))

    @classmethod
    def fit(cls, observations: Observations) -> NormalScores:
        """Intervals and censored rows spread over their range (Turnbull's estimate), so limits make no ties."""
        from scipy.special import ndtri

        ranged = np.isin(observations.kinds, (Kind.INTERVAL, Kind.CENSORED))
        points = observations.hardened
        lower = np.where(ranged, np.fmax(observations.lower, -np.inf), points)
        upper = np.where(ranged, np.fmin(observations.upper, np.inf), points)
        ends = np.concatenate([lower, upper])
        positive = bool(observations.stated.min() >= 0)
        distinct = np.unique(ends[np.isfinite(ends)])
        cuts = (distinct[1:] + distinct[:-1]) / 2
        if len(cuts) > 24:  # evenly in score, so that the tails get their share of knots
            reach = -ndtri(1 / len(cuts))
            cuts = cuts[
                np.unique(np.searchsorted(ndtri(np.arange(0.5, len(cuts)) / len(cuts)), np.linspace(-reach, reach, 24)))
            ]
        first, last = np.searchsorted(cuts, lower), np.searchsorted(cuts, upper)
        spans, counts = np.unique(np.stack([first, last]), axis=1, return_counts=True)
        classes = np.arange(len(cuts) + 1)
        covers = (spans[0][:, None] <= classes) & (classes <= spans[1][:, None])
        shares = np.full(len(classes), 1 / len(classes))
        for _ in range(100):
            shares = shares * (counts / (covers @ shares) @ covers) + 0.1
            shares /= shares.sum()
        return cls(tuple(cuts.tolist()), tuple(ndtri(np.cumsum(shares)[:-1]).tolist()), positive)

    @cached_property
    def _curve(self) -> tuple[Floats, Floats]:
        from scipy.interpolate import PchipInterpolator

        scores, values = np.array(self.scores), np.array(self.values)
        inside = np.linspace(scores[0], scores[-1], 1000)
        # The slope of a tail comes from its last few knots, since a single gap is noisy.
        back = min(3, len(scores) - 1)
        beyond = np.geomspace(0.01, 60, 300)
        above = values[-1] + beyond * (values[-1] - values[-1 - back]) / (scores[-1] - scores[-1 - back])
        if self.positive:
            below = values[0] * (values[0] / values[back]) ** np.minimum(
                beyond / (scores[back] - scores[0]), 20 + beyond / 60
            )
        else:
            below = values[0] - beyond * (values[back] - values[0]) / (scores[back] - scores[0])
        y = np.concatenate([scores[0] - beyond[::-1], inside, scores[-1] + beyond])
        return y, np.concatenate([below[::-1], PchipInterpolator(scores, values)(inside), above])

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


TRANSFORMS: dict[str, type[Transform]] = {
    kind.name: kind for kind in (Transform, Log, SquareRoot, NormalScores, Bounded)
}


def make_transform(choice: str | Transform, observations: Observations) -> Transform:
    """The transform of that name, fitted to the observations if it needs them."""
    if isinstance(choice, Transform):
        return choice
    if choice not in TRANSFORMS:
        raise InputError(
            tr("'{name}' is no transform. Choose from: {names}.", name=choice, names=", ".join(TRANSFORMS))
        )
    return NormalScores.fit(observations) if choice == NormalScores.name else TRANSFORMS[choice]()


def transform_from_json(content: dict[str, Any]) -> Transform:
    fields = {key: tuple(value) if isinstance(value, list) else value for key, value in content.items()}
    return TRANSFORMS[str(fields.pop("name"))](**fields)
