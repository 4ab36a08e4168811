"""The Entropia menu under Plugins, and its toolbar button."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from qgis.PyQt.QtWidgets import QAction, QMenu

from ..processing.icons import icon

if TYPE_CHECKING:
    from qgis.gui import QgisInterface


class Menu:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._menu = QMenu("Entropia", iface.mainWindow())
        self._menu.setObjectName("entropia_menu")
        self._menu.setIcon(icon())
        iface.pluginMenu().addMenu(self._menu)

    def add(
        self, name: str, label: str, chosen: Callable[[], object], *, picture: str = "", toolbar: bool = False
    ) -> QAction:
        """Add an entry that calls `chosen`. Scripts find it as `entropia_<name>`; `picture` names an icon."""
        action = QAction(label, self._menu)
        action.setObjectName(f"entropia_{name}")
        action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS moves an entry with "setup" or "about" in its label
        action.triggered.connect(lambda: chosen())
        if picture:
            action.setIcon(icon(picture))
        self._menu.addAction(action)
        if toolbar:
            self._iface.addToolBarIcon(action)
        return action

    def add_separator(self) -> None:
        self._menu.addSeparator()

    def remove(self) -> None:
        for action in self._menu.actions():
            self._iface.removeToolBarIcon(action)
        self._iface.pluginMenu().removeAction(self._menu.menuAction())
        self._menu.setParent(None)
        self._menu.deleteLater()
