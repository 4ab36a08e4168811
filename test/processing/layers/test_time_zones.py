"""A stamp without a zone is read as it is written, whatever the zone of the computer."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).resolve().parents[3]
# The clocks go forward on the first day in New York and on the second in Berlin, and back on the third in Berlin.
HOURS = [
    hour for day in ("2021-03-14", "2021-03-28", "2021-10-31") for hour in pd.date_range(day, periods=5, freq="60min")
]
COVARIANCE = "exponential(100, 300) * time_exponential(0.2)"
SCRIPT = f"""
import json, runpy, sys
application, plugin = runpy.run_path({str(ROOT / "tools/headless.py")!r})["start_qgis"]()
import processing
from qgis.core import QgsProcessingFeatureSourceDefinition, QgsVectorLayer
sources = {{
    "by column": "hours.gpkg",
    "by feature": QgsProcessingFeatureSourceDefinition("hours.gpkg", featureLimit=1000),
    "text": QgsVectorLayer(sys.argv[1] + "?xField=x&yField=y&crs=EPSG:32632", "hours", "delimitedtext"),
}}
for name, source in sources.items():
    given = {{"INPUT": source, "VALUE": "z", "TIME": "t", "TARGETS": source, "TARGET_TIME": "t"}}
    processing.run("entropia:bmepoints", given | {{"COVARIANCE": sys.argv[2], "OUTPUT": name + ".gpkg"}})
sys.stdout.flush()
"""
CLOCK = f"""
import runpy, sys
application, plugin = runpy.run_path({str(ROOT / "tools/headless.py")!r})["start_qgis"]()
import processing
from qgis.core import QgsDateTimeRange, QgsProject, QgsVectorLayer, QgsVectorLayerTemporalContext
from qgis.PyQt.QtCore import QDateTime, Qt
points = QgsVectorLayer(sys.argv[1] + "?xField=x&yField=y&crs=EPSG:32632", "hours", "delimitedtext")
zones = processing.run("native:buffer", dict(INPUT=points, DISTANCE=50, DISSOLVE=True, OUTPUT="memory:"))["OUTPUT"]
given = dict(INPUT=points, VALUE="z", TIME="t", TIMES="2021-06-01 00:00..2021-06-01 02:00 step 1 hour", THRESHOLD=5)
given["COVARIANCE"] = "exponential(20, 3000) * time_exponential(0.2)"
start = QDateTime.fromString("2021-06-01T01:00:00Z", Qt.DateFormat.ISODate)
frame = QgsDateTimeRange(start, start.addSecs(3600), True, False)
for name, field, own in (
    ("bmegrid", "start", dict(CELL_SIZE=100, OUTPUT="map.tif", OUTPUT_CONTOUR="start.gpkg")),
    ("bmepoints", "bme_time", dict(TARGETS=points, OUTPUT="bme_time.gpkg")),
    ("bmezones", "bme_start", dict(ZONES=zones, OUTPUT="bme_start.gpkg")),
):
    processing.runAndLoadResults("entropia:" + name, given | own)
    (layer,) = (one for one in QgsProject.instance().mapLayers().values() if field + ".gpkg" in one.source())
    context = QgsVectorLayerTemporalContext()
    context.setLayer(layer)
    shown = layer.getFeatures(layer.temporalProperties().createFilterString(context, frame))
    print(field, {{row[field].time().hour() for row in shown}}, flush=True)
"""


@pytest.mark.skipif(os.name != "posix", reason="needs the variable TZ")
@pytest.mark.parametrize("zone", ["UTC", "Europe/Berlin", "America/New_York"])
def test_hours_across_a_change_of_the_clocks_are_all_read_and_written(qgis_app, tmp_path, zone):
    from osgeo import gdal

    rows = [(place * 100, place**2, hour.isoformat()) for hour in HOURS for place in range(3)]
    table = pd.DataFrame(rows, columns=["x", "y", "t"]).assign(z=lambda frame: frame.index + 0.5)
    table.to_csv(tmp_path / "hours.csv", index=False)
    reading = gdal.OpenEx(
        str(tmp_path / "hours.csv"),
        gdal.OF_VECTOR,
        open_options=["AUTODETECT_TYPE=YES", "X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y"],
    )
    gdal.VectorTranslate(str(tmp_path / "hours.gpkg"), reading, dstSRS="EPSG:32632", reproject=False)
    command = [sys.executable, "-c", SCRIPT, (tmp_path / "hours.csv").as_uri(), COVARIANCE]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"TZ": zone}, capture_output=True, text=True)
    for name in ("by column", "by feature", "text"):
        assert (tmp_path / f"{name}.gpkg").exists(), done.stderr
        dataset = gdal.OpenEx(str(tmp_path / f"{name}.gpkg"))
        written = pd.DataFrame([json.loads(row.ExportToJson())["properties"] for row in dataset.GetLayer()])
        assert written["bme_mean"].tolist() == pytest.approx(table["z"].tolist(), abs=1e-4), name
        if name != "text":  # there the copied field is QGIS's own reading of the column
            assert pd.to_datetime(written["t"]).tolist() == pd.to_datetime(table["t"]).tolist(), name


@pytest.mark.skipif(os.name != "posix", reason="needs the variable TZ")
@pytest.mark.parametrize("zone", ["UTC", "Asia/Shanghai"])
def test_the_clock_shows_the_rows_of_one_hour_at_a_time(qgis_app, tmp_path, zone):
    rows = [(x, y, f"2021-06-01T0{hour}:00", x / 100 + hour) for x in (0, 900) for y in (0, 900) for hour in range(3)]
    pd.DataFrame(rows, columns=["x", "y", "t", "z"]).to_csv(tmp_path / "hours.csv", index=False)
    command = [sys.executable, "-c", CLOCK, (tmp_path / "hours.csv").as_uri()]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"TZ": zone}, capture_output=True, text=True)
    assert done.stdout.splitlines()[-3:] == ["start {1}", "bme_time {1}", "bme_start {1}"], done.stderr
