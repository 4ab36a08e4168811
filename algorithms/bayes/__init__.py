"""Bayes updates and change points."""

from ..core.lazy import DEFERRED, lazy_exports

if DEFERRED:
    from .api import ChangePoint

__all__ = ["ChangePoint"]
__getattr__, __dir__ = lazy_exports(__name__)
