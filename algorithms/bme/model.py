"""The model of a field, and its file. Each step of a study fills in its part and passes it on."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..core.modelfile import Format, load_model
from ..messages import InputError
from .covariance import Covariance
from .formula import MAX_SAVED_LENGTH, parse_covariance
from .transforms import Transform, transform_from_json
from .trend import Trend, TrendSettings
from .trend.regression import RegressionTrend
from .trend.smoothed import SmoothedTrend

CONVENTIONS = (
    "transform(value) = trend + residual. Sills are partial sills on that scale. Ranges are practical ranges in metres "
    "and in the time unit. Angles are degrees clockwise from north."
)


@dataclass(frozen=True)
class Model:
    """transform(value) = trend + a Gaussian field with the covariance. A part that is None has yet to be fitted.

    `time_unit` is "day" for dates, "number" for a numeric time field, and empty without time. `on_network` says that
    the covariance's ranges are distances along a network. An `adaptive` model, which is what an automatic fit gives,
    makes stray rows soft and ranks neighbours by its anisotropy. Its variances follow the local roughness with the
    strength `roughness`, from 0 to 1. `secondary` has the name and transform of each further variable of the
    covariance, in its order.

    >>> Model(covariance=parse_covariance("nugget(0.5) + exponential(2, 300)")).covariance.sill
    2.5
    """

    transform: Transform | None = None
    trend: Trend | None = None
    covariance: Covariance | None = None
    time_unit: str = ""
    on_network: bool = False
    adaptive: bool = False
    roughness: float = 0.0
    secondary: Mapping[str, Transform] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 0 <= self.roughness < 1:
            raise InputError("The strength of the roughness is from 0 to below 1.")

    @property
    def covariates(self) -> tuple[str, ...]:
        """The names that the trend and the covariance need in `Sites.covariates`."""
        parts = self.trend, self.covariance
        return tuple(dict.fromkeys(name for part in parts if part is not None for name in part.covariates))

    def with_covariance(self, covariance: Covariance | None) -> Model:
        """With another covariance, which is then used exactly as it stands."""
        secondary = self.secondary if covariance and covariance.variables == 1 + len(self.secondary) else {}
        return replace(self, covariance=covariance, adaptive=False, roughness=0.0, secondary=secondary)

    def alone(self) -> Model:
        """Without the secondary variables."""
        return replace(self, covariance=self.covariance and self.covariance.of_variable(0), secondary={})

    def save(self, path: str | Path) -> None:
        content = {
            "conventions": CONVENTIONS,
            "time_unit": self.time_unit,
            "on_network": self.on_network,
            "transform": self.transform and self.transform.to_json(),
            "covariance": self.covariance and str(self.covariance),
            "secondary": [{"name": name, "transform": own.to_json()} for name, own in self.secondary.items()],
            "adaptive": self.adaptive,
            "roughness": self.roughness,
            "trend": self.trend and self.trend.to_json(),
        }
        _FORMAT.save(path, content)

    @staticmethod
    def load(path: str | Path) -> Model:
        return load_model(path, _FORMAT)


def _parse(content: dict[str, Any]) -> Model:
    return Model(
        None if content["transform"] is None else transform_from_json(content["transform"]),
        None if content["trend"] is None else trend_from_json(content["trend"]),
        None if content["covariance"] is None else parse_covariance(content["covariance"], MAX_SAVED_LENGTH),
        str(content["time_unit"]),
        bool(content["on_network"]),
        *((bool(content["adaptive"]), float(content["roughness"])) if content["version"] > 1 else (False, 0.0)),
        secondary={str(one["name"]): transform_from_json(one["transform"]) for one in content.get("secondary", ())},
    )


_FORMAT = Format("entropia-bme", 2, _parse)


def trend_from_json(content: dict[str, Any]) -> Trend:
    if content["name"] == "none":
        return Trend()

    settings = TrendSettings(content["name"], **content["settings"])
    return (SmoothedTrend if settings.method == "exponential" else RegressionTrend).from_json(settings, content)
