"""The model of some classes, and its file."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...core.modelfile import Format, load_model
from ...messages import tr
from ..covariance import Covariance
from ..formula import parse_covariance
from ..model import trend_from_json
from ..trend import Trend


@dataclass(frozen=True)
class HiddenField:
    """The field that is above zero where a class occurs. Its mean and its drift's coefficients come from the data."""

    trend: Trend
    covariance: Covariance


@dataclass(frozen=True)
class ClassModel:
    """A hidden field for each of `classes`. All have the same covariates. It holds no observations.

    A `sharpness` above 1 takes the probabilities further from the overall shares of the classes, and one below nearer.
    """

    classes: tuple[str, ...]
    fields: tuple[HiddenField, ...]
    sharpness: float = 1.0

    @property
    def trend(self) -> Trend:
        """One of the drifts, which says what covariates are needed."""
        return self.fields[0].trend

    def save(self, path: str | Path) -> None:
        entries = [
            {"name": name, "covariance": str(field.covariance), "trend": field.trend.to_json()}
            for name, field in zip(self.classes, self.fields, strict=True)
        ]
        _FORMAT.save(path, {"sharpness": self.sharpness, "classes": entries})

    @staticmethod
    def load(path: str | Path) -> ClassModel:
        return load_model(path, _FORMAT)


def _parse(content: dict[str, Any]) -> ClassModel:
    entries = content["classes"]
    names = tuple(str(entry["name"]) for entry in entries)
    fields = tuple(HiddenField(trend_from_json(one["trend"]), parse_covariance(one["covariance"])) for one in entries)
    if len(set(names)) < max(2, len(names)) or not all(field.covariance.sill for field in fields):
        raise ValueError(tr("it needs two or more different classes, each with a sill above zero"))
    if not 0.1 <= (sharpness := float(content["sharpness"])) <= 10:
        raise ValueError(tr("the sharpness must be from 0.1 to 10"))
    return ClassModel(names, fields, sharpness)


_FORMAT = Format("entropia-bme-classes", 1, _parse)
