"""Maxent: suitability from presences and background."""

from ..core.lazy import DEFERRED, lazy_exports

if DEFERRED:
    from .api import Maxent
    from .joint.api import JointMaxent

__all__ = ["JointMaxent", "Maxent"]
__getattr__, __dir__ = lazy_exports(__name__)
