"""Bayesian Maximum Entropy estimation. Start with `BME`. Each name below is imported when first used."""

from ..core.lazy import DEFERRED, lazy_exports

if DEFERRED:
    from ..grid import Grid
    from ..runner import Runner
    from .api import BME
    from .classes.api import BMEClasses
    from .covariance import Covariance
    from .estimator import Estimator
    from .estimator.posterior import Request
    from .fitting import fit_model
    from .formula import parse_covariance
    from .mapping import estimate_grid
    from .model import Model
    from .neighbours import Neighbourhood
    from .observations import Histogram, Observations, Sites

__all__ = [
    "BME",
    "BMEClasses",
    "Covariance",
    "Estimator",
    "Grid",
    "Histogram",
    "Model",
    "Neighbourhood",
    "Observations",
    "Request",
    "Runner",
    "Sites",
    "estimate_grid",
    "fit_model",
    "parse_covariance",
]
__getattr__, __dir__ = lazy_exports(__name__)
