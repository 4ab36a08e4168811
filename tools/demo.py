"""`make demo`: maps the PM10 sample through `qgis_process`, and leaves rasters, reports and a project in a folder."""

import runpy
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
SAMPLE = ROOT / "resources" / "samples" / "pm10.gpkg"

# An episode of high PM10, and the daily limit of the European Union.
FIRST_DAY, LAST_DAY, LIMIT = "2005-02-05", "2005-02-11", 50
SHOWN_DAY = "2005-02-08"


def make(folder: Path) -> None:
    runpy.run_path(str(ROOT / "tools" / "headless.py"))["import_checkout"]()
    from entropia.tools import demo_maxent, headless

    headless.start_qgis()
    from entropia.processing.bme.common.grids import map_style

    folder.mkdir(parents=True, exist_ok=True)
    stations = Path(shutil.copyfile(SAMPLE, folder / SAMPLE.name))  # QGIS writes to a GeoPackage that it opens
    files = {name: folder / f"pm10_{name}.tif" for name in ("mean", "sd", "exceedance")}
    with tempfile.TemporaryDirectory() as profile:
        headless.link_checkout(Path(profile))
        qgis_process = partial(headless.qgis_process, Path(profile))
        print("Mapping a week of PM10. A first run compiles for up to half a minute.", flush=True)
        qgis_process(
            *("run", "entropia:bmegrid", "--", f"INPUT={stations}", "VALUE=pm10", "TIME=date"),
            *(f"TIMES={FIRST_DAY}..{LAST_DAY}", f"THRESHOLD={LIMIT}"),
            *(f"OUTPUT={files['mean']}", f"OUTPUT_SD={files['sd']}", f"OUTPUT_EXCEEDANCE={files['exceedance']}"),
            *(f"OUTPUT_MODEL={folder / 'pm10.json'}", f"REPORT={folder / 'pm10.html'}"),
        )
        island = demo_maxent.make(folder, qgis_process)
    pm10 = [
        ("Stations", stations, _dots),
        ("PM10, µg/m³: mean", files["mean"], map_style("mean")),
        ("PM10, µg/m³: standard deviation", files["sd"], map_style("sd")),
        (f"Probability of PM10 above {LIMIT} µg/m³", files["exceedance"], map_style("exceedance")),
    ]
    _save_project(folder / "pm10.qgz", pm10)
    _save_project(folder / "suitability.qgz", island)
    print(f"Open {folder / 'pm10.qgz'} in QGIS, and {folder / 'pm10.html'} in a browser.")
    print("The Temporal Controller plays the week. suitability.qgz and suitability.html show Maxent.")


def _dots(layer: Any) -> None:
    from qgis.core import QgsMarkerSymbol

    layer.setSubsetString(f"date = '{SHOWN_DAY}'")
    layer.renderer().setSymbol(
        QgsMarkerSymbol.createSimple({"color": "black", "outline_color": "white", "size": "1.8"})
    )


def _save_project(path: Path, layers: list[tuple[str, Path, Any]]) -> None:
    from qgis.core import (
        Qgis,
        QgsDateTimeRange,
        QgsProject,
        QgsRasterLayer,
        QgsReferencedRectangle,
        QgsVectorLayer,
    )

    project = QgsProject()
    for name, file, style in reversed(layers):
        layer = (QgsRasterLayer if file.suffix == ".tif" else QgsVectorLayer)(str(file), name)
        style(layer)
        project.addMapLayer(layer, False)
        project.layerTreeRoot().insertLayer(0, layer)
        if isinstance(layer, QgsRasterLayer):
            project.setCrs(layer.crs())
            project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(layer.extent(), layer.crs()))
            if days := list(layer.temporalProperties().fixedRangePerBand().values()):
                project.timeSettings().setTemporalRange(QgsDateTimeRange(days[0].begin(), days[-1].end()))
                project.timeSettings().setTimeStepUnit(Qgis.TemporalUnit.Days)
    if not project.write(str(path)):
        raise OSError(project.error())


if __name__ == "__main__":
    make(Path(sys.argv[1]).resolve())
