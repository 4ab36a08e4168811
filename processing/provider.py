"""The Processing provider."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..algorithms.core.version import version
from . import bme, cluster, dependence, learning, maxent
from .example_model import ExampleModel
from .examples import recipes
from .icons import icon, icon_path
from .requirements import use_profile_packages
from .translation import use_language


class Provider(QgsProcessingProvider):
    def __init__(self) -> None:
        super().__init__()
        use_language()
        use_profile_packages()

    def id(self) -> str:
        return "entropia"

    def name(self) -> str:
        return "Entropia"

    def versionInfo(self) -> str:
        """QGIS writes this at the top of a run's log."""
        return version()

    def icon(self) -> QIcon:
        return icon()

    def svgIconPath(self) -> str:
        return icon_path()

    def load(self) -> bool:
        cluster.add_setting(self.name(), self.icon())
        self.refreshAlgorithms()
        return True

    def unload(self) -> None:
        cluster.remove_setting()

    def loadAlgorithms(self) -> None:
        for group in (bme, maxent, dependence, learning):
            for algorithm in group.ALGORITHMS:
                self.addAlgorithm(algorithm())
        for recipe in recipes():
            self.addAlgorithm(ExampleModel(recipe, self.algorithm))
