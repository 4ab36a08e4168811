"""The dependence algorithms of the Toolbox."""

from ..algorithm import Algorithm
from .association import AssociationMatrix
from .dependencetree import DependenceTree
from .selectvariables import SelectVariables
from .transferentropy import TransferEntropy

ALGORITHMS: tuple[type[Algorithm], ...] = (AssociationMatrix, DependenceTree, SelectVariables, TransferEntropy)
