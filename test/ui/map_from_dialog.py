"""Runs inside the QGIS desktop, for test_first_view.py. It makes maps from the dialog, and notes what it saw."""

import json
import runpy
from pathlib import Path

import numpy as np
import processing
from qgis import utils
from qgis.core import QgsLayerTreeGroup, QgsProject, QgsVectorLayer
from qgis.PyQt.QtWidgets import QTextEdit

desktop = runpy.run_path(str(Path(__file__).with_name("desktop.py")))
project = QgsProject.instance()


def synthetic_wells():
    """An even field, and one that spans several powers of ten."""
    random = np.random.default_rng(3)
    x, y = random.uniform(0, 1000, (2, 70))
    wave = np.sin(x / 170) + np.cos(y / 210)
    columns = 500_000 + x, 5_000_000 + y, 7 + wave + random.normal(0, 0.1, 70), np.exp(wave + random.normal(0, 1.3, 70))
    np.savetxt("wells.csv", np.transpose(columns), "%.4f", ",", header="x,y,pH,benzene", comments="")
    uri = f"{Path('wells.csv').resolve().as_uri()}?xField=x&yField=y&crs=EPSG:32632"
    return QgsVectorLayer(uri, "wells", "delimitedtext")


def run_dialog(name, picture, **parameters):
    dialog = processing.createAlgorithmDialog(f"entropia:{name}", parameters)
    dialog.show()
    dialog.runButton().click()
    desktop["wait_until"](dialog.wasExecuted, 200)
    log = dialog.findChild(QTextEdit, "txtLog").toPlainText()
    dialog.close()
    desktop["pause"](300)
    desktop["wait_until"](lambda: not desktop["canvas"].isDrawing())
    desktop["window"].grab().save(f"{picture}.png")
    return {"tree": tree(project.layerTreeRoot()), "log": log}


def tree(group):
    return [
        [node.name(), tree(node) if isinstance(node, QgsLayerTreeGroup) else node.isVisible()]
        for node in group.children()
    ]


desktop["refuse_questions"]()
desktop["window"].resize(1300, 850)
wells = project.addMapLayer(synthetic_wells())
utils.iface.setActiveLayer(wells)
ph, benzene = ({"INPUT": wells, "VALUE": field, "CELL_SIZE": 20} for field in ("pH", "benzene"))
seen = [run_dialog("bmegrid", "threshold", **ph, THRESHOLD=8), run_dialog("bmegrid", "tail", **benzene)]

utils.iface.setActiveLayer(project.mapLayersByName("benzene: Median")[0])
seen.append(run_dialog("crossvalidate", "selected", INPUT=wells, VALUE="pH"))

utils.iface.setActiveLayer(wells)
site = processing.run("native:polygonfromlayerextent", {"INPUT": wells, "OUTPUT": "memory:site"})["OUTPUT"]
seen.append(run_dialog("bmegrid", "masked", **ph, MASK=project.addMapLayer(site)))

utils.iface.setActiveLayer(wells)
desktop["menu"]("workbench")
desktop["workbench"]().study.set(VALUE="benzene", CELL_SIZE=20.0, THRESHOLD=3.0)
desktop["go_to"](6)
for _ in range(2):
    desktop["press"]("map")
    desktop["settle"]()
    seen.append({"tree": tree(project.layerTreeRoot())})
days = processing.run(
    "native:fieldcalculator",
    {
        "INPUT": wells,
        "FIELD_NAME": "day",
        "FIELD_TYPE": 3,
        "FORMULA": "make_date(2020, 3, 1 + $id % 3)",
        "OUTPUT": "memory:days",
    },
)["OUTPUT"]
run_dialog(
    "bmegrid",
    "dated",
    **ph | {"INPUT": project.addMapLayer(days)},
    TIME="day",
    COVARIANCE="exponential(1, 500) * time_exponential(9)",
)
clock = desktop["canvas"].temporalController()
seen.append([desktop["canvas"].temporalRange().begin().toString("yyyy-MM-dd"), clock.totalFrameCount()])
Path("seen.json").write_text(json.dumps(seen))
