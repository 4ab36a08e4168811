"""The dependence algorithms of the Toolbox."""

from ..algorithm import Algorithm
from .association import Association
from .dependencetree import DependenceTree
from .selectvariables import SelectVariables
from .transferentropy import TransferEntropy

ALGORITHMS: tuple[type[Algorithm], ...] = (Association, DependenceTree, SelectVariables, TransferEntropy)
