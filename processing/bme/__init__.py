"""The BME algorithms of the Toolbox."""

from ..algorithm import Algorithm
from .explore import Explore
from .importbmegui import ImportBmegui

ALGORITHMS: tuple[type[Algorithm], ...] = (ImportBmegui, Explore)
