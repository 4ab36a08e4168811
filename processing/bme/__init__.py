"""The BME algorithms of the Toolbox."""

from ..algorithm import Algorithm
from .bmegrid import BmeGrid
from .bmepoints import BmePoints
from .explore import Explore
from .importbmegui import ImportBmegui

ALGORITHMS: tuple[type[Algorithm], ...] = (BmeGrid, BmePoints, ImportBmegui, Explore)
