"""The learning and Bayes algorithms of the Toolbox."""

from ..algorithm import Algorithm
from .applytofeatures import ApplyToFeatures
from .applytorasters import ApplyToRasters
from .bayesnet import BayesianNetwork
from .bayesupdate import BayesUpdate
from .changepoint import ChangePoint
from .neuralnet import NeuralNetwork

ALGORITHMS: tuple[type[Algorithm], ...] = (
    BayesianNetwork,
    NeuralNetwork,
    ApplyToFeatures,
    ApplyToRasters,
    BayesUpdate,
    ChangePoint,
)
