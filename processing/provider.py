"""The Processing provider."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtCore import QCoreApplication
from qgis.PyQt.QtGui import QIcon

from ..algorithms.messages import set_translator
from . import bme, dependence, learning, maxent
from .icons import icon, icon_path


def _translate(text: str) -> str:
    # Qt 5's binding takes text that is not ASCII only as bytes.
    return QCoreApplication.translate("Entropia", text.encode())


class Provider(QgsProcessingProvider):
    def __init__(self) -> None:
        super().__init__()
        set_translator(_translate)

    def id(self) -> str:
        return "entropia"

    def name(self) -> str:
        return "Entropia"

    def icon(self) -> QIcon:
        return icon()

    def svgIconPath(self) -> str:
        return icon_path()

    def loadAlgorithms(self) -> None:
        for group in (bme, maxent, dependence, learning):
            for algorithm in group.ALGORITHMS:
                self.addAlgorithm(algorithm())
