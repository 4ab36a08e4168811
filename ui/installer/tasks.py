"""Installing and compiling, each as a background task of QGIS."""

from __future__ import annotations

import tempfile
from pathlib import Path
from urllib.parse import quote

from qgis.core import (
    QgsApplication,
    QgsNetworkAccessManager,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsTask,
)
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtNetwork import QNetworkProxy

from ...algorithms.messages import CancelledError, tr
from ...processing.requirements import use_profile_packages
from .packages import Installer, InstallError

# The task manager does not keep a task's Python half alive.
_running: set[Task] = set()


class Task(QgsTask):
    """`ended` gives whether it succeeded, and the cause of a failure. A cancelled task has no cause."""

    said = pyqtSignal(str)
    ended = pyqtSignal(bool, str)

    def __init__(self, description: str) -> None:
        super().__init__(description, QgsTask.Flag.CanCancel | QgsTask.Flag.CancelWithoutPrompt)
        self._cause = ""

    def start(self) -> None:
        _running.add(self)
        QgsApplication.taskManager().addTask(self)

    def work(self) -> None:
        raise NotImplementedError

    def run(self) -> bool:
        try:
            self.work()
        except (CancelledError, InstallError, QgsProcessingException, OSError) as error:
            self._cause = "" if self.isCanceled() else str(error)
            return False
        return True

    def finished(self, result: bool) -> None:
        use_profile_packages()
        self.ended.emit(result, self._cause)
        _running.discard(self)


class InstallTask(Task):
    def __init__(self, packages: list[str]) -> None:
        super().__init__(tr("Entropia: installing {packages}", packages=", ".join(packages)))
        self._packages = packages
        self._proxy = proxy_address(QgsNetworkAccessManager.instance().fallbackProxy())

    def work(self) -> None:
        Installer(self.said.emit, self.isCanceled, self._proxy).install(self._packages)


class CompileTask(Task):
    """Runs the main algorithms on a little synthetic data, which leaves their kernels in numba's cache."""

    def __init__(self) -> None:
        super().__init__(tr("Entropia: compiling for this computer"))
        self._feedback = QgsProcessingFeedback()

    def cancel(self) -> None:
        self._feedback.cancel()
        super().cancel()

    def work(self) -> None:
        from .rehearsal import rehearsals

        with tempfile.TemporaryDirectory(prefix="entropia-", ignore_cleanup_errors=True) as folder:
            runs = rehearsals(Path(folder))
            for done, (name, parameters) in enumerate(runs):
                if self.isCanceled():
                    raise CancelledError
                algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"entropia:{name}")
                if algorithm is None:  # the plugin has been unloaded
                    raise CancelledError
                self.said.emit(tr("Compiling: {algorithm}", algorithm=algorithm.displayName()))
                context = QgsProcessingContext()
                try:
                    algorithm.run(parameters, context, self._feedback, catchExceptions=False)
                finally:
                    context.temporaryLayerStore().removeAllMapLayers()  # on this thread, and while their files exist
                self.setProgress(100 * (done + 1) / len(runs))


def proxy_address(proxy: QNetworkProxy) -> str:
    """The web proxy set in QGIS's options, as pip takes it. With none, pip follows the system's settings."""
    if proxy.type() not in (QNetworkProxy.ProxyType.HttpProxy, QNetworkProxy.ProxyType.HttpCachingProxy):
        return ""
    login = f"{quote(proxy.user(), safe='')}:{quote(proxy.password(), safe='')}@" if proxy.user() else ""
    return f"http://{login}{proxy.hostName()}:{proxy.port()}"
