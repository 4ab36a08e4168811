"""Adds Entropia to QGIS and takes it away again."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from qgis.core import QgsApplication

from .processing.provider import Provider

if TYPE_CHECKING:
    from qgis.gui import QgisInterface


class Plugin:
    """Whatever is added to QGIS leaves a callback in `_undo`, and `unload` calls those, last first."""

    def __init__(self, iface: QgisInterface | None) -> None:
        self.iface = iface
        self.provider: Provider | None = None
        self._undo = ExitStack()

    def initProcessing(self) -> None:
        """All that `qgis_process` calls, so it touches no widget."""
        if self.provider is None:
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)
            self._undo.callback(QgsApplication.processingRegistry().removeProvider, self.provider)

    def initGui(self) -> None:
        from .ui import entries

        self.initProcessing()
        entries.register(self.iface, self._undo)

    def unload(self) -> None:
        self._undo.close()
        self.provider = None
