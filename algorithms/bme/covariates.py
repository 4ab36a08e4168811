"""The scales on which a covariate enters a model."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np
import scipy

from ..core.arrays import Floats
from ..messages import InputError, tr

SHAPES = ("linear", "log")

# Reserved names in `Sites.covariates`. No field or raster can have them.
DEPTH = "<depth>"
"""The depth in metres, positive down."""
VARIABLE = "<variable>"
"""The number of a row's variable. Where it is absent, all are of variable 0, which is the one that is mapped."""
RESERVED = DEPTH, VARIABLE

_KNOTS = np.linspace(0, 1, 7)  # the quantiles between which a covariate's bends rise


@dataclass(frozen=True)
class Scale:
    """A rising function of a covariate c. With u = (c - `origin`) / `width`, the `shape` "linear" is c itself, and
    "log" is ln(1 + u), mirrored below the origin so that it takes any value.

    >>> Scale("log", origin=1, width=1)(np.array([1.0, np.e])).tolist()
    [0.0, 1.0]
    """

    shape: str = "linear"
    origin: float = 0.0
    width: float = 1.0

    def __post_init__(self) -> None:
        if self.shape not in SHAPES or not (math.isfinite(self.origin) and 0 < self.width < math.inf):
            raise InputError("The scale of a covariate needs a finite origin and a width above zero.")

    def __call__(self, values: Floats) -> Floats:
        if self.shape == "linear":
            return np.asarray(values, float)
        away = (values - self.origin) / self.width
        return np.copysign(np.log1p(np.abs(away)), away)

    @staticmethod
    def without_skew(values: Floats) -> Scale:
        """The logarithm that makes a long upper tail symmetric. Values that have none stay as they are."""
        origin, sd = float(values.min()), float(values.std())

        def skew(log_width: float) -> float:
            scaled = Scale("log", origin, sd * math.exp(log_width))(values)
            return float(np.mean((scaled - scaled.mean()) ** 3) / scaled.std() ** 3)

        narrowest, widest = -4.0, 2.0
        if len(np.unique(values)) < 3 or skew(widest) <= 0:
            return Scale()
        found = narrowest if skew(narrowest) >= 0 else scipy.optimize.brentq(skew, narrowest, widest, xtol=1e-4)
        return Scale("log", origin, float(f"{sd * math.exp(found):.4g}"))


@dataclass(frozen=True)
class Bend:
    """tanh((s - `middle`) / `width`) - `tilt` s: a smooth step in a scaled covariate s, less its slope over the data.

    So bends can curve a straight line, but cannot take its place.
    """

    middle: float
    width: float
    tilt: float

    def __post_init__(self) -> None:
        if not (math.isfinite(self.middle + self.tilt) and 0 < self.width < math.inf):
            raise InputError("The scale of a covariate needs a finite origin and a width above zero.")

    def __call__(self, scaled: Floats) -> Floats:
        return np.tanh((scaled - self.middle) / self.width) - self.tilt * scaled

    @property
    def is_jump(self) -> bool:
        """Whether it is a sharp step at a threshold, which has no tilt."""
        return not self.tilt

    @staticmethod
    def across(scaled: Floats, *, is_depth: bool = False) -> list[Bend]:
        """A few that lie evenly among the values, if those are varied enough. Samples are often at a few depths."""
        if len(np.unique(scaled)) < len(_KNOTS) and not is_depth:
            return []
        knots, away = np.unique(np.quantile(scaled, _KNOTS)).tolist(), scaled - scaled.mean()
        steps = [
            Bend(middle, (high - low) / 2, 0.0) for low, middle, high in zip(knots, knots[1:], knots[2:], strict=False)
        ]
        return [replace(step, tilt=float(step(scaled) @ away / (away @ away))) for step in steps]


def supplied(names: Iterable[str]) -> tuple[str, ...]:
    """Those of `names` that the user supplies as fields or rasters: all but the reserved ones."""
    return tuple(name for name in names if name not in RESERVED)


def shown_name(name: str) -> str:
    """What the user knows a covariate as."""
    return tr("depth") if name == DEPTH else name


def require_covariates(names: tuple[str, ...], known: Mapping[str, Floats]) -> None:
    if DEPTH in names and DEPTH not in known:
        raise InputError("The model is one with depth. Choose the DEPTH field.")
    if missing := [name for name in names if name not in known]:
        raise InputError("The model needs the covariate(s) {names}. Give them in COVARIATES.", names=", ".join(missing))
