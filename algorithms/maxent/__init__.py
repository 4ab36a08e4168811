"""Maxent: suitability from presences and background."""

from ..core.lazy import DEFERRED, lazy_exports

if DEFERRED:
    from .api import Maxent

__all__ = ["Maxent"]
__getattr__, __dir__ = lazy_exports(__name__)
