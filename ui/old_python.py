"""What stands in for the plugin where Python is too old to import it. This file must run on Python 3.7."""

import platform
import sys

from qgis.core import Qgis, QgsMessageLog
from qgis.gui import QgisInterface


class OldPythonNotice:
    def __init__(self, iface: "QgisInterface | None") -> None:
        self._iface = iface
        self.text = (
            f"Entropia needs Python 3.10 or later, and this QGIS has Python {platform.python_version()}. "
            "Install a newer build of QGIS. On macOS, use the one from conda-forge."
        )

    def initProcessing(self) -> None:
        QgsMessageLog.logMessage(self.text, "Entropia", Qgis.MessageLevel.Critical)
        if self._iface is None:  # qgis_process shows no log
            print(self.text, file=sys.stderr)

    def initGui(self) -> None:
        if self._iface is not None:
            self._iface.messageBar().pushMessage("Entropia", self.text, Qgis.MessageLevel.Critical, 0)

    def unload(self) -> None:
        """Nothing was added to QGIS."""
