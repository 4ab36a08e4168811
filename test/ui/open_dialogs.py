"""Runs inside the QGIS desktop, for test_dialogs.py. It opens every algorithm everywhere, and notes what it saw."""

import json
from pathlib import Path

import processing
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from processing.modeler.ModelerParametersDialog import ModelerParametersDialog
from qgis import utils
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QObject, QUrl, pyqtSlot
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QAction, QDialogButtonBox, QMenu, QScrollArea


class Browser(QObject):
    """Takes the place of the system's browser."""

    file = None

    @pyqtSlot(QUrl)
    def visit(self, url):
        self.file = url.toLocalFile()


def settle():
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def full_height(dialog):
    """How tall the dialog must be to show everything without scrolling, with Advanced closed as it starts."""
    area = dialog.mainWidget().findChild(QScrollArea)
    return dialog.height() - area.viewport().height() + area.widget().sizeHint().height()


def look_at(algorithm):
    model = QgsProcessingModelAlgorithm()
    alone = processing.createAlgorithmDialog(algorithm)
    batch = BatchAlgorithmDialog(algorithm.create(), parent=window)
    step = ModelerParametersDialog(algorithm.create(), model)
    for dialog in (alone, batch, step):
        dialog.show()
    settle()
    alone.buttonBox().button(QDialogButtonBox.StandardButton.Help).click()
    seen = {
        "title": alone.windowTitle(),
        "height": full_height(alone),
        "help": browser.file,
        "parameters": sorted(parameter.name() for parameter in algorithm.parameterDefinitions()),
        "dialog": sorted(alone.mainWidget().wrappers),
        "batch": sorted(batch.mainWidget().parameter_to_column),
        "model": sorted(step.widget.widget.wrappers),
    }
    for dialog in (alone, batch, step):
        dialog.close()
    settle()
    return seen


def presence():
    settle()
    return [bool(registry.providerById("entropia")), len(window.findChildren(QMenu, "entropia_menu"))]


window, registry, browser = utils.iface.mainWindow(), QgsApplication.processingRegistry(), Browser()
QDesktopServices.setUrlHandler("file", browser.visit)
seen = {"algorithms": {one.name(): look_at(one) for one in registry.providerById("entropia").algorithms()}}
window.findChild(QAction, "entropia_manual").trigger()
seen["manual"] = browser.file
seen["menu"] = [action.text() for action in window.findChild(QMenu, "entropia_menu").actions()]
seen["presence"] = [presence()]
utils.unloadPlugin("entropia")
seen["presence"].append(presence())
assert utils.loadPlugin("entropia") and utils.startPlugin("entropia")
seen["presence"].append(presence())
Path("seen.json").write_text(json.dumps(seen))
