"""What the plugin adds to the QGIS window. This is imported when QGIS starts, so an entry imports its work late."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices

from ..algorithms.messages import tr
from ..processing.manual import page_url
from ..processing.requirements import obstacle
from ..processing.translation import notice
from .installer.offer import Offer
from .menu import Menu
from .workbench.entry import WorkbenchEntry

if TYPE_CHECKING:
    from qgis.gui import QgisInterface


def register(iface: QgisInterface, undo: ExitStack) -> None:
    """Fill the menu, and leave in `undo` whatever must happen when the plugin is unloaded."""
    menu, offer, workbench = Menu(iface), Offer(iface), WorkbenchEntry(iface)
    undo.callback(menu.remove)
    undo.callback(offer.remove)
    undo.callback(workbench.remove)

    menu.add(
        "workbench",
        tr("Workbench"),
        lambda: offer.open_dialog() if obstacle() else workbench.open(),
        picture="entropia",
        toolbar=True,
    )
    menu.add("samples", tr("Load sample data"), lambda: _load_samples(iface))
    menu.add_separator()
    menu.add("packages", tr("Python packages…"), offer.open_dialog)
    menu.add("manual", tr("Manual"), lambda: QDesktopServices.openUrl(QUrl(page_url())))
    if notice():
        menu.add("translation", notice(), lambda: QDesktopServices.openUrl(QUrl(page_url("install"))))


def _load_samples(iface: QgisInterface) -> None:
    from .samples import load_samples

    load_samples(iface)
