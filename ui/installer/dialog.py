"""Shows which packages are there, asks before installing the others, and follows the work."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

from qgis.PyQt.QtCore import Qt, QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLabel,
    QPlainTextEdit,
    QProgressBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...algorithms.messages import tr
from ...processing import requirements
from ...processing.manual import page_url
from .tasks import CompileTask, InstallTask, Task


class PackagesDialog(QDialog):
    """Nothing is fetched until the user presses Install. Closing the dialog lets a task go on."""

    installed = pyqtSignal()
    failed = pyqtSignal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("entropia_packages_dialog")
        self.setWindowTitle(tr("Entropia: Python packages"))
        self.resize(700, 460)
        self.task: Task | None = None

        self.explanation = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.explanation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.table = QTreeWidget(rootIsDecorated=False)
        self.table.setHeaderLabels([tr("Package"), tr("Version"), tr("Oldest usable"), tr("Folder")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.log = QPlainTextEdit(readOnly=True, visible=False)
        self.progress = QProgressBar()

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close | QDialogButtonBox.StandardButton.Help)
        self.start_button = buttons.addButton("", QDialogButtonBox.ButtonRole.ActionRole)
        self.stop_button = buttons.addButton(tr("Stop"), QDialogButtonBox.ButtonRole.ActionRole)
        self.start_button.clicked.connect(self._start)
        self.stop_button.clicked.connect(self.stop)
        buttons.rejected.connect(self.reject)
        buttons.helpRequested.connect(lambda: QDesktopServices.openUrl(QUrl(page_url("install"))))

        layout = QVBoxLayout(self)
        for widget in (self.explanation, self.table, self.log, self.progress, buttons):
            layout.addWidget(widget)
        self._refresh()

    def stop(self) -> None:
        if self.task is not None:
            self.task.cancel()

    def _refresh(self) -> None:
        missing, obstacle = requirements.missing_packages(), requirements.lasting_obstacle()
        self.explanation.setText(obstacle or _explanation(missing))
        self.table.clear()
        self.table.addTopLevelItems([_row(name) for name in dict.fromkeys([*missing, *requirements.REQUIRED])])
        self.start_button.setText(tr("Install") if missing else tr("Compile now"))
        self.start_button.setVisible(self.task is None and not obstacle)
        self.stop_button.setVisible(self.task is not None)
        self.progress.setVisible(self.task is not None)

    def _start(self) -> None:
        missing = requirements.missing_packages()
        self.task = InstallTask(missing) if missing else CompileTask()
        self.task.said.connect(self.log.appendPlainText)
        self.task.progressChanged.connect(self._show_progress)
        self.task.ended.connect(self._installing_ended if missing else self._compiling_ended)
        self.progress.setRange(0, 0)
        self.log.show()
        self._refresh()
        self.task.start()

    def _show_progress(self, percent: float) -> None:
        self.progress.setRange(0, 100)
        self.progress.setValue(round(percent))

    def _installing_ended(self, succeeded: bool, cause: str) -> None:
        self.task = None
        missing = requirements.missing_packages()
        if succeeded and not missing:
            self.log.appendPlainText(tr("Installed. You can use Entropia now, with no restart."))
            self.installed.emit()
            self._start()
        elif cause or succeeded:
            steps = requirements.manual_steps(missing, requirements.platform())
            self.log.appendPlainText(f"{cause}\n\n{tr('That failed. You can install the packages by hand.')}\n{steps}")
            self.failed.emit()
        else:
            self.log.appendPlainText(tr("Stopped. Nothing was installed."))
        self._refresh()

    def _compiling_ended(self, succeeded: bool, cause: str) -> None:
        self.task = None
        if cause:
            self.log.appendPlainText(cause)
        self.log.appendPlainText(
            tr("Compiled.") if succeeded else tr("Stopped. Each algorithm compiles the rest on its first run.")
        )
        self._refresh()


def _explanation(missing: list[str]) -> str:
    if not missing:
        return tr(
            "Every package that Entropia needs is here. An algorithm is compiled for this computer on its first run. "
            "To spare that wait, compile now, in the background."
        )
    return tr(
        "Entropia needs {packages}, which this QGIS lacks. Install lets pip download what is missing from the Python "
        "package index into your QGIS profile. numba takes about 200 MB there. It needs no administrator, and the "
        "packages that QGIS has stay as they are.\n\nFolder: {folder}",
        packages=", ".join(missing),
        folder=requirements.packages_home(),
    )


def _row(name: str) -> QTreeWidgetItem:
    spec = find_spec(name)
    version = (requirements.installed_version(name) or "?") if spec else tr("missing")
    folder = str(Path(spec.origin).parents[1]) if spec and spec.origin else ""
    item = QTreeWidgetItem([name, version, requirements.REQUIRED[name], folder])
    item.setToolTip(3, folder)
    return item
