"""The Maxent algorithms of the Toolbox."""

from ..algorithm import Algorithm
from .background import Background
from .cleanoccurrences import CleanOccurrences
from .evaluatemap import EvaluateMap
from .maxent import Maxent
from .maxentbatch import MaxentBatch
from .maxentgrid import MaxentGrid
from .maxentpoints import MaxentPoints
from .maxentscenarios import MaxentScenarios
from .maxenttune import MaxentTune
from .nicheoverlap import NicheOverlap
from .rangechange import RangeChange
from .suitabilityclasses import SuitabilityClasses

ALGORITHMS: tuple[type[Algorithm], ...] = (
    CleanOccurrences,
    Background,
    Maxent,
    MaxentTune,
    MaxentBatch,
    MaxentGrid,
    MaxentPoints,
    MaxentScenarios,
    SuitabilityClasses,
    RangeChange,
    EvaluateMap,
    NicheOverlap,
)
