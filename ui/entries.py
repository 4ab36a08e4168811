"""What the plugin adds to the QGIS window. This is imported when QGIS starts, so an entry imports its work late."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from .menu import Menu

if TYPE_CHECKING:
    from qgis.gui import QgisInterface


def register(iface: QgisInterface, undo: ExitStack) -> None:
    """Fill the menu, and leave in `undo` whatever must happen when the plugin is unloaded."""
    menu = Menu(iface)
    undo.callback(menu.remove)
