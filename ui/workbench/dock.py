"""The panel: it holds the steps, and keeps the one in sight up to date."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from qgis.core import Qgis, QgsMapLayer, QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtCore import QSize, QTimer, QUrl
from qgis.PyQt.QtGui import QCloseEvent, QDesktopServices
from qgis.PyQt.QtWidgets import (
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ...algorithms.messages import tr
from ...processing.manual import page_url
from . import export
from .calls import Plan
from .chart_view import ChartView
from .maps import Maps
from .page import Bench, Page
from .steps.covariance import CovariancePage
from .steps.data import DataPage, DistributionPage, ExplorePage
from .steps.estimate import EstimatePage
from .steps.point import PointPage
from .steps.sample import SamplePage
from .steps.trend import TrendPage
from .steps.validate import ValidatePage
from .study import MAP_SETTINGS, Study
from .widgets import Progress, alert, button
from .worker import OutcomeCache, Worker

_PAUSE_MS = 120  # how long the user must pause before a change is run


class _Steps(QTabWidget):
    def sizeHint(self) -> QSize:
        return QSize(max(580, self.tabBar().sizeHint().width() + 4), 700)


class Workbench(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(tr("Entropia workbench"), iface.mainWindow())
        self.setObjectName("entropia_workbench_dock")
        self.study, self._cache = Study(QgsProject.instance(), self), OutcomeCache()
        self._viewer, self.commands = (Worker(self.study.project, self._cache, self) for _ in range(2))
        self._chart_thread = ThreadPoolExecutor(1, "entropia-charts")
        bench = Bench(iface, self.study, self.commands, self._chart_thread, Maps(iface, self.study))
        self._data, estimate, self._point = DataPage(bench), EstimatePage(bench), PointPage(bench)
        middle = DistributionPage(bench), ExplorePage(bench), TrendPage(bench), CovariancePage(bench)
        self.pages: list[Page] = [self._data, *middle, estimate, ValidatePage(bench), SamplePage(bench), self._point]
        self.steps, self.problem, self.notice = _Steps(), alert(), alert()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._command_settings = self.study.pick(*MAP_SETTINGS)
        self._lay_out()

        self._pause.timeout.connect(self._refresh)
        self.steps.currentChanged.connect(self._enter)
        self.study.changed.connect(self._follow_study)
        self.study.data_changed.connect(self._follow_data)
        self.study.noticed.connect(self.notice.say)
        self._viewer.ended.connect(self._viewed)
        self.commands.began.connect(self.notice.withdraw)
        self.commands.ended.connect(self._report_command)
        self.visibilityChanged.connect(self._schedule)
        estimate.mapped.connect(self._point.start_picking)
        self._point.picked.connect(self._show_point)
        self._point.moved.connect(self._follow_clock)
        self._enter()

    @property
    def page(self) -> Page:
        return self.pages[self.steps.currentIndex()]

    @property
    def busy(self) -> bool:
        """Whether anything in sight is still to come."""
        drawing = any(chart.busy for chart in self.findChildren(ChartView))
        return self._pause.isActive() or self._viewer.busy or self.commands.busy or drawing

    def adopt(self, layer: QgsMapLayer | None) -> None:
        """Start a study of `layer`, if it holds points and there is no study yet."""
        points = isinstance(layer, QgsVectorLayer) and layer.geometryType() == Qgis.GeometryType.Point
        if layer is not None and points and not self.study.get("INPUT"):
            self._data.choose(layer.id())

    def shut_down(self) -> None:
        self.hide()
        self._pause.stop()
        self.study.close()
        self._point.remove()
        self._viewer.shut_down()
        self.commands.shut_down()
        self._chart_thread.shutdown(cancel_futures=True)
        self._cache.forget()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._viewer.cancel()
        self._point.stop_picking()
        super().closeEvent(event)

    def _lay_out(self) -> None:
        for number, page in enumerate(self.pages, 1):
            area = QScrollArea()
            area.setWidget(page)
            area.setWidgetResizable(True)
            area.setFrameShape(QFrame.Shape.NoFrame)
            self.steps.addTab(area, page.title if page is self._point else f"{number} {page.title}")
        exports = QPushButton(tr("Export"))
        menu = QMenu(exports)
        menu.addAction(tr("Model file…"), lambda: self._export(export.save_model, "JSON", "json"))
        menu.addAction(tr("PyQGIS script…"), lambda: self._export(export.save_script, "Python", "py"))
        exports.setMenu(menu)
        exports.setObjectName("export")
        self._again = button(tr("Run again"), "again", self._refresh)
        self._back = button(tr("Back"), "back", lambda: self.steps.setCurrentIndex(self.steps.currentIndex() - 1))
        self._next = button(tr("Next"), "next", lambda: self.steps.setCurrentIndex(self.steps.currentIndex() + 1))
        foot = QHBoxLayout()
        foot.addWidget(button(tr("Help"), "help", lambda: QDesktopServices.openUrl(QUrl(page_url("workbench")))))
        foot.addWidget(exports)
        foot.addStretch()
        for widget in (self._again, self._back, self._next):
            foot.addWidget(widget)
        self.setWidget(QWidget())
        column = QVBoxLayout(self.widget())
        column.setContentsMargins(2, 2, 2, 2)
        for widget in (self.steps, self.problem, self.notice, Progress(self._viewer), Progress(self.commands)):
            column.addWidget(widget, 1 if widget is self.steps else 0)
        column.addLayout(foot)

    def _enter(self) -> None:
        self._back.setEnabled(self.page is not self.pages[0])
        self._next.setEnabled(self.page is not self.pages[-1])
        self.notice.withdraw()
        self.page.clear()
        if self.page is self._point:
            self._point.start_picking()
        self._refresh()

    def _follow_study(self) -> None:
        """A command must not finish with a mixture of old and new settings."""
        if self._command_settings != (settings := self.study.pick(*MAP_SETTINGS)):
            self._command_settings = settings
            self.notice.withdraw()
            self.commands.interrupt()
        self._schedule()

    def _follow_data(self) -> None:
        self._cache.forget()
        self.commands.interrupt()
        self.page.clear()

    def _follow_clock(self) -> None:
        if self.page is self._point:
            self._schedule()

    def _show_point(self) -> None:
        self.setUserVisible(True)
        self.steps.setCurrentIndex(self.pages.index(self._point))
        self._refresh()

    def _schedule(self) -> None:
        self._viewer.drop()
        if self.isVisible():
            self._pause.start()

    def _refresh(self) -> None:
        self._pause.stop()
        self.problem.withdraw()
        self._again.hide()
        self._viewer.start(self.page.refresh())

    def _viewed(self, cause: str) -> None:
        self.problem.say(cause)
        self._again.setVisible(bool(cause))
        if cause:
            self.page.clear()

    def _report_command(self, cause: str) -> None:
        if cause:
            self.notice.say(cause)

    def _export(self, save: Callable[[Study, str], Plan[None]], kind: str, suffix: str) -> None:
        dialog = QFileDialog(self, tr("Export"), self.study.project.homePath(), f"{kind} (*.{suffix})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)  # added before the dialog asks about overwriting
        dialog.selectFile(f"study.{suffix}")
        if dialog.exec():
            self.commands.start(save(self.study, dialog.selectedFiles()[0]))
        dialog.deleteLater()
