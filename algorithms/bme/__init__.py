"""Bayesian Maximum Entropy estimation. The names below are the array API; each is imported when first used."""

from importlib import import_module
from typing import Any

_HOMES = {
    "Covariance": ".covariance",
    "Estimator": ".estimator",
    "Grid": "..grid",
    "Histogram": ".observations",
    "Model": ".model",
    "Neighbourhood": ".neighbourhood",
    "Observations": ".observations",
    "Request": ".posterior",
    "Runner": "..runner",
    "Sites": ".observations",
    "estimate_grid": ".mapping",
    "fit_model": ".fitting",
    "parse_covariance": ".formula",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(_HOMES[name], __name__), name)
