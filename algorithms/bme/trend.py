"""The mean trend: what is taken from the transformed values before estimation, and added back after it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Floats
from ..messages import tr
from .observations import Sites


@dataclass(frozen=True)
class Trend:
    """No trend; the others derive from it."""

    @property
    def covariates(self) -> tuple[str, ...]:
        """The names that `at` needs in `Sites.covariates`."""
        return ()

    def at(self, sites: Sites) -> Floats:
        """The trend on the working scale. NaN where a covariate is missing."""
        return np.zeros(len(sites))

    def describe(self) -> str:
        return tr("none")

    def to_json(self) -> dict[str, Any]:
        return {"name": "none"}


def trend_from_json(content: dict[str, Any]) -> Trend:
    return {"none": Trend}[content["name"]]()
