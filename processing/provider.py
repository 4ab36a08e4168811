"""The Processing provider."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from . import bme, dependence, learning, maxent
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
        lines = (Path(__file__).parents[1] / "metadata.txt").read_text(encoding="utf-8").splitlines()
        return next(line for line in lines if line.startswith("version=")).removeprefix("version=")

    def icon(self) -> QIcon:
        return icon()

    def svgIconPath(self) -> str:
        return icon_path()

    def loadAlgorithms(self) -> None:
        for group in (bme, maxent, dependence, learning):
            for algorithm in group.ALGORITHMS:
                self.addAlgorithm(algorithm())
