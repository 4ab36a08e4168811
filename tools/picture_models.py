"""Runs inside the QGIS desktop, for screenshots.py. It pictures each example model, and the dialog of one."""

from pathlib import Path

from processing.modeler.ModelerDialog import ModelerDialog
from qgis import utils
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm
from qgis.PyQt.QtCore import QMarginsF, QRectF, Qt
from qgis.PyQt.QtGui import QImage, QPainter
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction

from entropia.ui.algorithm_dialog import folded_dialog


def picture_model(file: Path) -> None:
    model = QgsProcessingModelAlgorithm()
    model.fromFile(str(file))
    designer = ModelerDialog.create(model)
    scene = designer.view().scene()
    area = scene.itemsBoundingRect() + QMarginsF(10, 10, 10, 10)
    image = QImage(area.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    scene.render(painter, QRectF(image.rect()), area)
    painter.end()
    image.save(f"{file.stem}.png")


def picture_dialog() -> None:
    window = utils.iface.mainWindow()
    window.findChild(QAction, "entropia_samples").trigger()
    dialog = folded_dialog(QgsApplication.processingRegistry().createAlgorithmById("entropia:examplespacetime"), window)
    dialog.setParameters({"INPUT": utils.iface.activeLayer().id(), "VALUE": "pm10", "TIME": "date"})
    dialog.resize(860, 560)
    dialog.show()
    QTest.qWait(500)
    dialog.grab().save("example-dialog.png")


if __name__ == "__main__":
    for example in (Path(__file__).parents[1] / "resources" / "models").glob("*.model3"):
        picture_model(example)
    picture_dialog()
