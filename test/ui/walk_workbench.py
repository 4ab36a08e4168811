"""Runs inside the QGIS desktop, for test_workbench.py and tools/screenshots.py.

It installs entropia.zip from the working folder, goes through the workbench on the PM10 sample, saves a picture of each
step there, and notes what it saw in seen.json.
"""

import hashlib
import json
import runpy
import time
from pathlib import Path
from types import SimpleNamespace

import pyplugin_installer
from osgeo import gdal
from qgis import utils
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsNetworkAccessManager,
    QgsNetworkRequestParameters,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
)
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsRubberBand
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget, QMenu, QToolBar

user = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("desktop.py"))))
project, window, canvas, here = QgsProject.instance(), user.window, user.canvas, Path.cwd()
seen = {"steps": {}, "errors": [], "requests": [], "seconds": {}}
started = time.monotonic()


def watch():
    def logged(text, tag, level):
        if level == Qgis.MessageLevel.Critical or "Traceback" in text:
            seen["errors"].append(f"{tag}: {text}")

    QgsApplication.messageLog().messageReceived.connect(logged)
    requests = QgsNetworkAccessManager.instance().requestAboutToBeCreated[QgsNetworkRequestParameters]
    requests.connect(lambda request: seen["requests"].append(request.request().url().toString()))


def arrange_window():
    for bar in window.findChildren(QToolBar, options=Qt.FindChildOption.FindDirectChildrenOnly):
        bar.setVisible(bar.objectName() in ("mFileToolBar", "mMapNavToolBar", "mPluginToolBar"))
    for panel in window.findChildren(QDockWidget):
        panel.setVisible(panel.objectName() == "Layers")
    window.setGeometry(0, 0, 1720, 920)


def digest(image):
    return hashlib.sha256(image.constBits().asstring(image.sizeInBytes())).hexdigest()


def pictures():
    return [digest(chart.image) for chart in user.workbench().page.view.charts() if not chart.image.isNull()]


def note(name, picture=None):
    user.settle()
    bench = user.workbench()
    seen["steps"][name] = {
        "title": bench.page.title,
        "finding": bench.page.finding.text(),
        "problem": bench.problem.text(),
        "notice": bench.notice.text(),
        "charts": pictures(),
    }
    seen["seconds"][name] = round(time.monotonic() - started, 1)
    if picture is not None:
        picture.grab().save(f"{name}.png")
    Path("seen.json").write_text(json.dumps(seen))


def maps():
    groups = [group for group in project.layerTreeRoot().findGroups(True) if group.isMutuallyExclusive()]
    return [node.layer() for group in groups for node in group.findLayers()]


def cells(source):
    return hashlib.sha256(gdal.Open(source).ReadAsArray().tobytes()).hexdigest()


def first_steps():
    user.menu("workbench")
    note("empty")
    user.menu("samples")
    user.menu("samples")
    seen["samples"] = sorted((layer.name(), layer.isValid()) for layer in project.mapLayers().values())
    utils.iface.messageBar().clearWidgets()
    user.choose("INPUT", "pm10")
    for name in ("data", "distribution", "explore"):
        note(name, user.workbench())
        user.press("next")


def trend():
    user.press("cancel")
    note("cancelled")
    user.press("again")
    note("trend", user.workbench())
    user.widget("TIME_RANGE").slider.setValue(70)
    note("smoothed")
    user.choose("TREND", "automatic")
    user.press("next")


def covariance():
    note("covariance", user.workbench())
    before, moved = pictures(), time.monotonic()
    user.widget("sill_1").slider.setValue(-10)
    user.wait_until(lambda: pictures() != before)
    seen["redraw"] = {"seconds": time.monotonic() - moved}
    note("edited")
    user.enter("COVARIANCE", "exponential(1")
    note("mistyped")
    user.press("automatic")
    user.settle()
    user.widget("sill_0").slider.setValue(5)
    user.press("next")


def estimate():
    user.enter("TIMES", "2005-02-05..2005-02-10")
    user.enter("THRESHOLD", "50")
    user.enter("CELL_SIZE", "5000")
    user.press("map")
    user.settle()
    seen["layers"] = [(layer.name(), layer.renderer().type(), layer.bandCount()) for layer in maps()]
    seen["frames"] = []
    for frame in (0, 1, 0, 3):
        canvas.temporalController().setCurrentFrameNumber(frame)
        user.pause(100)
        user.settle()
        seen["frames"].append(digest(canvas.grab().toImage()))
    window.resizeDocks([window.findChild(QDockWidget, "Layers")], [300], Qt.Orientation.Horizontal)
    user.pause(100)
    canvas.setExtent(maps()[0].extent())
    canvas.refresh()
    note("estimate", window)


def point():
    user.click_map(640_000, 5_700_000)
    note("point", window)
    seen["mapped"] = maps()[0].dataProvider().sample(QgsPointXY(640_000, 5_700_000), 4)[0]
    canvas.temporalController().next()
    note("next day")
    station = next(project.mapLayersByName("pm10")[0].getFeatures("date = '2005-02-09'"))
    seen["measured"] = station["pm10"]
    user.click_map(station.geometry().asPoint().x() + 1500, station.geometry().asPoint().y())
    note("station")


def exports():
    seen["cells"] = {"panel": cells(maps()[0].source())}
    user.export(0, here / "model")
    user.export(1, here / "study.py")
    seen["formula"] = user.workbench().study.get("COVARIANCE")
    settings = json.loads(project.readEntry("entropia", "workbench")[0])["settings"]
    assert project.write(str(here / "study.qgz"))
    project.clear()
    note("closed")
    seen["cells"]["script"] = cells(runpy.run_path("study.py")["maps"]["OUTPUT"])
    return settings


def tick(name, text):
    box = user.widget(name)
    box.showPopup()
    user.pause(600)  # Qt ignores a click that comes as soon as the list opens
    row = box.model().index(box.findText(text), 0)
    box.view().setCurrentIndex(row)
    QTest.mouseClick(box.view().viewport(), Qt.MouseButton.LeftButton, pos=box.view().visualRect(row).center())
    box.hidePopup()


def further_steps():
    """Zinc by the Meuse, with a synthetic covariate that is made from the samples' distance to the river."""
    project.clear()
    user.menu("samples")
    utils.iface.messageBar().clearWidgets()
    meuse = project.mapLayersByName("meuse")[0]
    box = meuse.extent().buffered(400)
    bounds = [box.xMinimum(), box.yMaximum(), box.xMaximum(), box.yMinimum()]
    gdal.Grid("dist.tif", meuse.source().partition("|")[0], zfield="dist", outputBounds=bounds, width=80, height=100)
    project.addMapLayer(QgsRasterLayer(str(here / "dist.tif"), "dist"))
    user.go_to(1)
    user.choose("INPUT", "meuse")
    user.choose("VALUE", "zinc")
    user.workbench().page.findChild(QgsCollapsibleGroupBoxBasic).setCollapsed(False)
    tick("COVARIATES", "dist")
    note("covariates", user.workbench())
    for number, name in ((4, "effects"), (7, "validate"), (8, "sample")):
        user.go_to(number)
        note(name, user.workbench())
    before = set(project.mapLayers())
    user.press("keep")
    (added,) = set(project.mapLayers()) - before
    seen["places"] = project.mapLayer(added).featureCount()
    user.go_to(1)
    tick("SECONDARY_FIELDS", "lead")
    user.go_to(5)
    note("secondary", user.workbench())


def presence():
    user.pause()
    marks = [item for item in canvas.scene().items() if isinstance(item, QgsRubberBand)]
    return {
        "provider": QgsApplication.processingRegistry().providerById("entropia") is not None,
        "menus": len(window.findChildren(QMenu, "entropia_menu")),
        "panels": len(window.findChildren(QDockWidget, "entropia_workbench_dock")),
        "marks": len(marks) - marks_of_qgis,
        "tasks": QgsApplication.taskManager().countActiveTasks(),
    }


def reload(settings):
    assert project.read(str(here / "study.qgz"))
    user.workbench().steps.setCurrentIndex(4)  # leaves a fit running
    seen["presence"] = [presence()]
    assert utils.unloadPlugin("entropia")
    seen["seconds"]["unloaded"] = round(time.monotonic() - started, 1)
    seen["presence"].append(presence())
    assert utils.loadPlugin("entropia") and utils.startPlugin("entropia")
    user.menu("workbench")
    user.go_to(6)
    note("reopened")
    seen["presence"].append(presence())
    seen["settings"] = [settings, user.workbench().study.pick(*settings)]
    seen["cells"]["reopened"] = cells(maps()[0].source())


watch()
arrange_window()
marks_of_qgis = sum(isinstance(item, QgsRubberBand) for item in canvas.scene().items())
if "entropia" not in utils.active_plugins:
    pyplugin_installer.instance().installFromZipFile(str(here / "entropia.zip"))
user.refuse_questions()
first_steps()
trend()
covariance()
estimate()
point()
reload(exports())
further_steps()
Path("seen.json").write_text(json.dumps(seen))
