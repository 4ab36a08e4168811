"""The mean trend: what is taken from the transformed values before estimation, and added back after it.

`fit_trend` in the package `trend_fit` fits one. The kinds are in `regression.py` and `smoothed.py`.
"""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from ...core.arrays import Floats
from ...messages import InputError, tr
from ..observations import Sites

METHODS = ("none", "constant", "linear", "quadratic", "exponential", "covariates")


@dataclass(frozen=True)
class Trend:
    """No trend; the others derive from it."""

    @property
    def method(self) -> str:
        return "none"

    @property
    def covariates(self) -> tuple[str, ...]:
        """The names that `at` needs in `Sites.covariates`."""
        return ()

    @property
    def categorical(self) -> tuple[str, ...]:
        """Those of the covariates that hold classes."""
        return ()

    @property
    def class_codes(self) -> frozenset[float]:
        """The codes of the classes that the trend was fitted to."""
        return frozenset()

    def at(self, sites: Sites) -> Floats:
        """The trend on the transformed scale. NaN where a covariate is missing."""
        return np.zeros(len(sites))

    def apart(self, sites: Sites) -> Floats:
        """The trend at the rows that it was fitted to, as it would be there without each row's own station.

        A smoother leans towards each datum, so its residuals are smaller than those of a new place will be. The
        residuals from this are not, and a covariance fitted to them gives honest intervals.
        """
        return self.at(sites)

    @property
    def spreads(self) -> Floats:
        """The prior sd of each coefficient that estimation integrates out. A trend that has any is called a drift."""
        return np.empty(0)

    def design(self, sites: Sites) -> Floats:
        """What those coefficients multiply, shaped (sites, coefficients)."""
        return np.empty((len(sites), 0))

    def drift_at(self, sites: Sites) -> Floats:
        """The part of the trend that comes from those coefficients."""
        return (
            self.at(sites) - self.with_coefficients(0 * self.spreads).at(sites)
            if len(self.spreads)
            else np.zeros(len(sites))
        )

    def with_coefficients(self, coefficients: Floats) -> Trend:
        """The same drift with other values for those coefficients."""
        return self

    def describe(self) -> str:
        return tr("none")

    def to_json(self) -> dict[str, Any]:
        return {"name": "none"}


@dataclass(frozen=True)
class TrendSettings:
    """How a trend was asked for. Lengths are metres, and times are in the data's unit.

    A radius or range that is None is chosen by cross-validation. `cycle` is the length of a season that repeats, and
    `period` that of the bins in which each station's rows are averaged before smoothing. `harden` replaces each soft
    row by one number, as BMEGUI does, with `epsilon` for what a logarithm cannot take.
    """

    method: str
    space_radius: float | None = None
    space_range: float | None = None
    time_radius: float | None = None
    time_range: float | None = None
    cycle: float | None = None
    period: float | None = None
    harden: bool = False
    epsilon: float | None = None
    categorical: tuple[str, ...] = ()
    max_stations: int = 20_000
    """More places than this are pooled in square cells before smoothing, as are five times as many times."""
    level_off: bool = False
    """Whether a regression levels off soon after it rises above the range that it has over the data."""

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise InputError("'{name}' is no trend. Choose from: {names}.", name=self.method, names=", ".join(METHODS))
        for name in ("space_radius", "space_range", "time_radius", "time_range", "cycle", "period", "epsilon"):
            if (value := getattr(self, name)) is not None and not 1e-100 < value < 1e100:
                raise InputError("{parameter} must be above zero, or blank.", parameter=name.upper())
        object.__setattr__(self, "categorical", tuple(self.categorical))


@dataclass(frozen=True, eq=False)
class FittedTrend(Trend):
    """A trend that was learnt from data. It keeps its settings, so that it can be fitted again to other rows."""

    settings: TrendSettings

    @property
    def method(self) -> str:
        return self.settings.method

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FittedTrend) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.settings)

    def to_json(self) -> dict[str, Any]:
        settings = asdict(self.settings)
        return {"name": settings.pop("method"), "settings": settings}


def finite(numbers: Any) -> Floats:
    """Numbers from a model file."""
    array = np.array(numbers, float)
    if not np.isfinite(array).all():
        raise ValueError(tr("the trend holds a number that is not finite"))
    return array
