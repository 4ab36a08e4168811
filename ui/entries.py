"""What the plugin adds to the QGIS window. This is imported when QGIS starts, so an entry imports its work late."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingAlgorithm
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QAction, QMenu, QWidget

from ..algorithms.messages import tr
from ..processing.desktop import Desktop
from ..processing.icons import icon
from ..processing.manual import page_url
from ..processing.requirements import obstacle
from ..processing.translation import notice
from .clock import set_clock
from .installer.offer import Offer

if TYPE_CHECKING:
    from .workbench.dock import Workbench


def register(iface: QgisInterface, undo: ExitStack) -> None:
    """Fill the menu, and leave in `undo` whatever must happen when the plugin is unloaded."""
    menu, offer, workbench = QMenu("Entropia", iface.mainWindow()), Offer(iface), WorkbenchEntry(iface)
    menu.setObjectName("entropia_menu")
    menu.setIcon(icon())
    iface.pluginMenu().addMenu(menu)
    undo.callback(menu.deleteLater)
    undo.callback(menu.setParent, None)
    undo.callback(iface.pluginMenu().removeAction, menu.menuAction())
    undo.callback(offer.remove)
    undo.callback(workbench.remove)
    Desktop.make_dialog = lambda algorithm, parent: _dialog(algorithm, parent or iface.mainWindow())
    undo.callback(setattr, Desktop, "make_dialog", None)
    Desktop.set_clock = lambda layer: set_clock(iface, layer)
    undo.callback(setattr, Desktop, "set_clock", None)

    button = _add(menu, "workbench", tr("Workbench"), lambda: offer.open_dialog() if obstacle() else workbench.open())
    button.setIcon(icon())
    iface.addToolBarIcon(button)
    undo.callback(iface.removeToolBarIcon, button)
    _add(menu, "samples", tr("Load sample data"), lambda: _load_samples(iface))
    menu.addSeparator()
    _add(menu, "packages", tr("Python packages…"), offer.open_dialog)
    _add(menu, "manual", tr("Manual"), lambda: QDesktopServices.openUrl(QUrl(page_url())))
    if notice():
        _add(menu, "translation", notice(), lambda: QDesktopServices.openUrl(QUrl(page_url("install"))))


def _add(menu: QMenu, name: str, label: str, chosen: Callable[[], object]) -> QAction:
    """Add an entry that calls `chosen`. Scripts find it as `entropia_<name>`."""
    action = QAction(label, menu)
    action.setObjectName(f"entropia_{name}")
    action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS moves an entry with "setup" or "about" in its label
    action.triggered.connect(lambda: chosen())
    menu.addAction(action)
    return action


def _dialog(algorithm: QgsProcessingAlgorithm, parent: QWidget) -> QWidget:
    from .algorithm_dialog import folded_dialog

    return folded_dialog(algorithm, parent)


def _load_samples(iface: QgisInterface) -> None:
    from .samples import load_samples

    load_samples(iface)


class WorkbenchEntry:
    """Makes the workbench when it is first asked for."""

    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._dock: Workbench | None = None

    def open(self) -> None:
        if self._dock is None:
            from .workbench.dock import Workbench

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
