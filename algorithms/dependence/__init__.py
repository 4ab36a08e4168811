"""Copula entropy and its uses."""

from ..core.lazy import DEFERRED, lazy_exports

if DEFERRED:
    from .api import AssociationMatrix, TransferEntropy, VariableSelector

__all__ = ["AssociationMatrix", "TransferEntropy", "VariableSelector"]
__getattr__, __dir__ = lazy_exports(__name__)
