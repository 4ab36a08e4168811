"""The Bayesian network and the neural network."""

from ..core.lazy import DEFERRED, lazy_exports

if DEFERRED:
    from .api import BayesNetClassifier, NeuralNetClassifier, NeuralNetRegressor

__all__ = ["BayesNetClassifier", "NeuralNetClassifier", "NeuralNetRegressor"]
__getattr__, __dir__ = lazy_exports(__name__)
