"""Runs inside a QGIS desktop that lacks numba, for test_installer.py. It does what a new user would."""

import json
import os
import time
from pathlib import Path

import numpy as np
import processing
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication
from qgis.PyQt.QtWidgets import QDialog, QPushButton
from qgis.utils import iface

from entropia.processing import requirements


def wait_until(condition):
    while not condition():
        QCoreApplication.processEvents()
        time.sleep(0.02)


def state():
    return {
        "ready": QgsApplication.processingRegistry().algorithmById("entropia:bmegrid").canExecute()[0],
        "messages": [item.text() for item in iface.messageBar().items() if "lacks" in item.text()],
        "installed": sorted(path.name for path in requirements.packages_home().glob("*/*/*") if path.name.isalpha()),
        "numpy": [np.__version__, np.__file__],
        "log": dialog.log.toPlainText(),
    }


offer = next(item for item in iface.messageBar().items() if "numba" in item.text())
offer.findChild(QPushButton).click()
dialog = iface.mainWindow().findChild(QDialog, "entropia_packages_dialog")
seen = {"asked": state() | {"busy": dialog.task is not None}}
dialog.grab().save("installer.png")

dialog.start_button.click()
wait_until(dialog.log.toPlainText)
dialog.stop_button.click()
wait_until(lambda: dialog.task is None)
seen["stopped"] = state()

wheels, os.environ["PIP_FIND_LINKS"] = os.environ["PIP_FIND_LINKS"], ""
dialog.start_button.click()
wait_until(lambda: dialog.task is None)
seen["failed"] = state()

os.environ["PIP_FIND_LINKS"] = wheels
dialog.start_button.click()
installing = dialog.task
wait_until(lambda: dialog.task is not installing)
seen["installed"] = state() | {"compiling": dialog.task is not None}
dialog.stop_button.click()
wait_until(lambda: dialog.task is None)

if seen["installed"]["ready"]:
    processing.run("entropia:bmegrid", json.loads(Path("run.json").read_text()) | {"OUTPUT": "desktop.tif"})
Path("seen.json").write_text(json.dumps(seen))
