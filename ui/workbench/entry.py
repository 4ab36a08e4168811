"""Opens the workbench. This is imported when QGIS starts, and the rest only when it is first asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.PyQt.QtCore import Qt

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .dock import Workbench


class WorkbenchEntry:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._dock: Workbench | None = None

    def open(self) -> None:
        if self._dock is None:
            from .dock import Workbench

            self._dock = Workbench(self._iface)
            self._iface.addTabifiedDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self._dock, raiseTab=True)
            window = self._iface.mainWindow()
            width = min(self._dock.steps.sizeHint().width() + 16, window.width() // 2)
            window.resizeDocks([self._dock], [width], Qt.Orientation.Horizontal)
        self._dock.setUserVisible(True)
        self._dock.adopt(self._iface.activeLayer())

    def remove(self) -> None:
        if self._dock is not None:
            self._dock.shut_down()
            self._iface.removeDockWidget(self._dock)
            self._dock.setParent(None)
            self._dock.deleteLater()
            self._dock = None
