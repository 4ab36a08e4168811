"""The ways to the packages dialog: the menu, and a message when QGIS starts without a package."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import Qgis
from qgis.gui import QgisInterface, QgsMessageBarItem
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QPushButton

from ...algorithms.messages import tr
from ...processing.requirements import lasting_obstacle, missing_packages

if TYPE_CHECKING:
    from .dialog import PackagesDialog


class Offer:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._message: QgsMessageBarItem | None = None
        self._dialog: PackagesDialog | None = None
        if reason := lasting_obstacle():
            self._show_message(reason.partition("\n")[0], tr("Details…"))
        elif missing := missing_packages():
            text = tr("Entropia needs {packages}, which this QGIS lacks.", packages=", ".join(missing))
            self._show_message(text, tr("Install…"))

    def open_dialog(self) -> None:
        from .dialog import PackagesDialog

        if self._dialog is None:
            self._dialog = PackagesDialog(self._iface.mainWindow())
            self._dialog.installed.connect(self._withdraw_message)
            self._dialog.failed.connect(self._dialog.show)
        self._dialog.show()
        self._dialog.raise_()

    def remove(self) -> None:
        self._withdraw_message()
        if self._dialog is not None:
            self._dialog.stop()
            self._dialog.deleteLater()

    def _show_message(self, text: str, action: str) -> None:
        self._message = QgsMessageBarItem(text, Qgis.MessageLevel.Warning, 0)
        button = QPushButton(action, self._message)
        button.clicked.connect(self.open_dialog)
        self._message.layout().addWidget(button)
        self._iface.messageBar().pushItem(self._message)

    def _withdraw_message(self) -> None:
        if self._message is not None and not sip.isdeleted(self._message):
            self._iface.messageBar().popWidget(self._message)
        self._message = None
