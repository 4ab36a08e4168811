"""The BME algorithms of the Toolbox."""

from ..algorithm import Algorithm
from .bmeclasses import BmeClasses
from .bmegrid import BmeGrid
from .bmepoints import BmePoints
from .bmerivers import BmeRivers
from .bmezones import BmeZones
from .crossvalidate import CrossValidate
from .explore import Explore
from .fitcovariance import FitCovariance
from .importbmegui import ImportBmegui
from .importstations import ImportStations
from .meantrend import MeanTrend
from .sampledesign import SampleDesign
from .simulate import Simulate
from .softdata import SoftData

ALGORITHMS: tuple[type[Algorithm], ...] = (
    BmeGrid,
    BmePoints,
    BmeRivers,
    FitCovariance,
    ImportBmegui,
    ImportStations,
    Explore,
    MeanTrend,
    SoftData,
    CrossValidate,
    Simulate,
    BmeZones,
    SampleDesign,
    BmeClasses,
)
