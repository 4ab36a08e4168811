"""What the steps have in common: settings above, and what they lead to below."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import dataclass

from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from .calls import Plan
from .maps import Maps
from .report_view import ReportView
from .study import Study
from .widgets import Note
from .worker import Worker


@dataclass(frozen=True)
class Bench:
    """What a page works with. `commands` runs what the user asks for, and goes on when the page is left."""

    iface: QgisInterface
    study: Study
    commands: Worker
    chart_thread: Executor
    maps: Maps


class Page(QWidget):
    def __init__(self, bench: Bench, title: str, introduction: str) -> None:
        super().__init__()
        self.bench, self.study, self.title = bench, bench.study, title
        self.finding, self.view = Note(look="font-weight: bold"), ReportView(bench.chart_thread)
        self._column = QVBoxLayout(self)
        for widget in (Note(introduction), self.finding, self.view):
            self._column.addWidget(widget, 1 if widget is self.view else 0)
        self.finding.hide()

    def add(self, *widgets: QWidget) -> None:
        """Add a line of settings."""
        line = QHBoxLayout()
        for widget in widgets:
            line.addWidget(widget)
        self._column.insertLayout(self._column.count() - 2, line)

    def refresh(self) -> Plan[None]:
        """Bring `finding` and `view` up to date with the study."""
        raise NotImplementedError

    def clear(self) -> None:
        self.finding.withdraw()
        self.view.clear()
