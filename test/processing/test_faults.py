"""Each fault ends in a clear message or a right result, with nothing half written and earlier files intact.

Those of a cluster are in test_cluster.py.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "resources/samples/meuse.gpkg"
KRIGING = {"VALUE": "zinc", "COVARIANCE": "exponential(1e5, 900)"}
START = f"""
import json, os, runpy, sys
application, plugin = runpy.run_path({str(ROOT / "tools/headless.py")!r})["start_qgis"]()
import processing
from qgis.core import QgsProcessingException, QgsProcessingFeedback
given = json.loads(sys.argv[1])
"""


def child(script, given):
    command = [sys.executable, "-P", "-c", START + script, json.dumps(given, default=str)]
    return subprocess.run(command, capture_output=True, text=True, timeout=600)


def contents(folder):
    return {file.relative_to(folder): file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def tables(package):
    from osgeo import gdal

    dataset = gdal.OpenEx(str(package))
    return {layer.GetName(): len(list(layer)) for layer in map(dataset.GetLayer, range(dataset.GetLayerCount()))}


@pytest.fixture
def package(qgis_app, tmp_path):
    """A GeoPackage of the user's, whose one layer is `meuse`."""
    return Path(shutil.copy(SAMPLE, tmp_path / "project.gpkg"))


@pytest.fixture
def earlier(tmp_path):
    """Outputs of a map, where files already stand."""
    outputs = {"OUTPUT": "mean.tif", "OUTPUT_MODEL": "model.json", "OUTPUT_SKIPPED": "skipped.csv"}
    for name in outputs.values():
        (tmp_path / name).write_text("earlier")
    return {key: tmp_path / name for key, name in outputs.items()}


@pytest.fixture(scope="module")
def learner(run, tmp_path_factory):
    model = tmp_path_factory.mktemp("model") / "net.json"
    return Path(run("bayesnet", INPUT=SAMPLE, TARGET="soil", FIELDS=["zinc"], OUTPUT_MODEL=model)["OUTPUT_MODEL"])


@pytest.mark.parametrize("percent", [0, 60, 94])
def test_cancelling_writes_nothing(run, refused, earlier, tmp_path, percent):
    from qgis.core import QgsProcessingFeedback

    feedback, before = QgsProcessingFeedback(), contents(tmp_path)
    feedback.progressChanged.connect(lambda done: done > percent and feedback.cancel())
    with refused("Cancelled"):
        run("bmegrid", feedback, INPUT=SAMPLE, **KRIGING, **earlier, OUTPUT_SD=tmp_path / "new" / "folder" / "sd.tif")
    assert contents(tmp_path) == before


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_a_full_disk_is_never_taken_for_success(run, learner, package, tmp_path):
    """Each format is cut short early, half way and in its last bytes, where some drivers say nothing."""
    grid = "bmegrid", {"INPUT": SAMPLE, **KRIGING, "CELL_SIZE": 40}
    rows = "applytofeatures", {"INPUT": SAMPLE, "MODEL": learner}
    files = [(grid, "OUTPUT", f"map.{kind}") for kind in ("tif", "img", "asc")]
    files += [(rows, "OUTPUT", f"rows.{kind}") for kind in ("gpkg", "csv", "shp", "geojson", "fgb", "xlsx")]
    files += [(grid, "REPORT", "report.html"), (grid, "OUTPUT_MODEL", "model.json")]
    trials = []
    for (name, parameters), key, file in files:
        run(name, **parameters, **{key: tmp_path / file})
        size = max(part.stat().st_size for part in tmp_path.glob(file.replace(".shp", ".[ds][bh][fp]")))
        trials += [(name, {**parameters, key: tmp_path / file}, most) for most in (size // 20, size // 2, size - 40)]
    trials.append((rows[0], {**rows[1], "OUTPUT": package}, package.stat().st_size + 20_000))
    before = contents(tmp_path)
    script = """
import resource
for name, parameters, most in given:
    resource.setrlimit(resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))
    try:
        print("wrote", processing.run("entropia:" + name, parameters), most, flush=True)
    except QgsProcessingException as error:
        print("refused", repr(str(error)), flush=True)
"""
    done = child(script, trials)
    lines = done.stdout.splitlines()
    assert len(lines) == len(trials), done.stderr
    for line in lines:
        assert line.startswith("refused") and "written" in line and "Traceback" not in line, line
    assert contents(tmp_path) == before


def test_an_unwritable_folder_is_refused_before_the_work(run, refused, earlier, tmp_path):
    from qgis.core import QgsProcessingFeedback

    feedback, before = QgsProcessingFeedback(), contents(tmp_path)
    with refused("Cannot write in .*mean.tif.*Choose another folder"):
        run("bmegrid", feedback, INPUT=SAMPLE, **KRIGING, **earlier, REPORT=earlier["OUTPUT"] / "report.html")
    assert "observations" not in feedback.textLog()
    assert contents(tmp_path) == before


@pytest.mark.skipif(os.name != "posix", reason="needs the modes of files")
def test_a_read_only_folder_is_named(qgis_app):
    script = """
# All code is loaded first, because the other user may not be allowed to read the checkout.
from entropia.algorithms.core.lazy import import_deferred
from entropia.processing.requirements import REQUIRED
import_deferred("entropia.processing.algorithm")
import_deferred("entropia.processing.dependence.association")
list(map(__import__, REQUIRED))
if os.geteuid() == 0:  # whom no mode stops
    os.seteuid(65534)
try:
    processing.run("entropia:association", given)
except QgsProcessingException as error:
    print(error, flush=True)
"""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        done = child(script, {"OUTPUT": f"{folder}/pairs.csv"})
        assert "Permission denied" in done.stdout, done.stderr
        assert "Choose another folder" in done.stdout
        assert not contents(Path(folder))


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("moment", ["computing", "moving"])
def test_a_killed_run_spoils_no_file_and_the_next_clears_what_it_left(run, earlier, tmp_path, moment):
    script = f"""
feedback = QgsProcessingFeedback()
if {moment!r} == "computing":
    feedback.progressChanged.connect(lambda done: done > 70 and os.kill(os.getpid(), 9))
sys.addaudithook(lambda event, paths: event == "os.rename" and ".entropia-" in str(paths) and os.kill(os.getpid(), 9))
processing.run("entropia:bmegrid", given, feedback=feedback)
"""
    before = contents(tmp_path)
    assert child(script, {"INPUT": SAMPLE, **KRIGING, **earlier}).returncode == -9
    left = contents(tmp_path)
    assert {file: data for file, data in left.items() if not str(file).startswith(".entropia-")} == before != left
    run("association", INPUT=SAMPLE, FIELDS=["zinc", "lead"], OUTPUT=tmp_path / "pairs.csv")
    (tmp_path / "pairs.csv").unlink()
    assert contents(tmp_path) == before


def test_a_result_that_cannot_be_moved_in_undoes_the_others(run, refused, earlier, tmp_path, monkeypatch):
    replace, before = Path.replace, contents(tmp_path)

    def locked(origin, end):
        if end == earlier["OUTPUT"] and origin.parent.name != "earlier":
            raise PermissionError("open in another program")
        return replace(origin, end)

    monkeypatch.setattr(Path, "replace", locked)
    with refused("open in another program"):
        run("bmegrid", INPUT=SAMPLE, **KRIGING, **earlier)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("kept", [0.001, 0.5])
@pytest.mark.parametrize("name", ["applytorasters", "suitabilityclasses", "rangechange", "association"])
def test_a_corrupt_raster_is_named(run, refused, make_raster, learner, tmp_path, name, kept):
    values = np.random.default_rng(0).random((300, 300), np.float32)
    zinc, sound = Path(make_raster("zinc", values, nodata=-1)), make_raster("sound", values)
    zinc.write_bytes(zinc.read_bytes()[: int(kept * zinc.stat().st_size)])
    parameters = {
        "applytorasters": {"MODEL": learner, "RASTERS": [zinc]},
        "suitabilityclasses": {"INPUT": zinc},
        "rangechange": {"BEFORE": sound, "AFTER": zinc, "THRESHOLD": 0.5},
        "association": {"RASTERS": [sound, zinc]},
    }[name]
    output = tmp_path / ("result.csv" if name == "association" else "result.tif")
    output.write_text("earlier")
    before = contents(tmp_path)
    with refused("zinc|damaged|Incorrect parameter value"):
        run(name, **parameters, OUTPUT=output)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "sample"),
    [("bmegrid", "bme"), ("maxentpoints", "maxent"), ("applytofeatures", "bayesnet"), ("applytofeatures", "neuralnet")],
)
def test_a_truncated_or_newer_model_is_named(run, refused, tmp_path, name, sample):
    model, parameters = tmp_path / "model.json", {"VALUE": "zinc"} if sample == "bme" else {}
    if sample == "bme":
        run(name, INPUT=SAMPLE, **KRIGING, OUTPUT_MODEL=model)
    whole = (model if sample == "bme" else ROOT / f"test/models/{sample}-1.json").read_text(encoding="utf-8")
    for text, message in [
        (whole[: len(whole) // 2], "'model.json' is damaged"),
        ("", "'model.json' is damaged"),
        (json.dumps({**json.loads(whole), "version": 99}), "newer Entropia"),
    ]:
        model.write_text(text, encoding="utf-8")
        with refused(message):
            run(name, INPUT=SAMPLE, MODEL=model, **parameters, OUTPUT=tmp_path / "result.gpkg")
        assert list(tmp_path.iterdir()) == [model]


def test_several_algorithms_run_at_once_into_one_folder(run, learner, tmp_path):
    from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback

    jobs = [
        ("bmegrid", {**KRIGING, "CELL_SIZE": 20}, "tif"),
        ("association", {"FIELDS": ["zinc", "lead", "om"]}, "csv"),
        ("applytofeatures", {"MODEL": str(learner)}, "csv"),
    ]

    def start(job, number):
        name, parameters, kind = job
        algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"entropia:{name}")
        outputs = {"OUTPUT": f"{tmp_path}/{name}{number}.{kind}", "REPORT": f"{tmp_path}/{name}{number}.html"}
        given = {"INPUT": str(SAMPLE), **parameters, **outputs}
        algorithm.run(given, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)
        return Path(outputs["OUTPUT"]).read_bytes()

    alone = [start(job, 0) for job in jobs]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(start, jobs * 2, range(1, 7))) == alone * 2
    assert not list(tmp_path.glob(".*"))


def test_a_result_never_replaces_an_input(run, refused, learner, make_raster, tmp_path):
    from qgis.core import QgsProcessingFeatureSourceDefinition, QgsVectorLayer

    rows = {kind: tmp_path / f"meuse.{kind}" for kind in ("gpkg", "csv", "shp")}
    for file in rows.values():
        run("applytofeatures", INPUT=SAMPLE, MODEL=learner, OUTPUT=file)
    model, raster = Path(shutil.copy(learner, tmp_path)), make_raster("zinc", np.eye(3))
    (tmp_path / "link.csv").symlink_to(rows["csv"])
    limited = QgsProcessingFeatureSourceDefinition(str(rows["csv"]), featureLimit=9)
    before = contents(tmp_path)
    for source, output in [
        *zip(rows.values(), rows.values(), strict=True),
        (QgsVectorLayer(str(rows["csv"]), "layer"), tmp_path / "link.csv"),
        (QgsVectorLayer(rows["csv"].as_uri(), "layer", "delimitedtext"), rows["csv"]),
        (limited, rows["csv"]),
        (rows["shp"], rows["shp"].with_suffix(".dbf")),
        (rows["gpkg"], f"ogr:dbname='{rows['gpkg']}' table=\"MEUSE\" (geom)"),
    ]:
        with refused("would replace .* which this run reads as .*INPUT"):
            run("applytofeatures", INPUT=source, MODEL=model, OUTPUT=output)
    with refused("would replace 'zinc.tif', which this run reads as .*RASTERS"):
        run("applytorasters", RASTERS=[raster], MODEL=model, OUTPUT=raster)
    with refused("would replace 'zinc.tif', which this run reads as .*INPUT"):
        run("suitabilityclasses", INPUT=raster, OUTPUT=raster)
    with refused("would replace 'net.json', which this run reads as .*MODEL"):
        run("applytofeatures", INPUT=SAMPLE, MODEL=model, REPORT=model)
    assert contents(tmp_path) == before


def test_a_geopackage_keeps_its_other_layers(run, refused, learner, package, tmp_path):
    for _ in range(2):
        outcome = run("applytofeatures", load=True, INPUT=package, MODEL=learner, OUTPUT=package)
    assert outcome["OUTPUT"] == f"{package}|layername=project"
    assert list(outcome.context.layersToLoadOnCompletion()) == [outcome["OUTPUT"]]
    assert outcome.layer().renderer().type() == "categorizedSymbol"
    for target in (package, tmp_path / "new.gpkg"):
        run("association", INPUT=SAMPLE, FIELDS=["zinc", "om"], OUTPUT=f"ogr:dbname='{target}' table=\"my pairs\"")
    assert tables(tmp_path / "new.gpkg") == {"my pairs": 1}
    with refused("holds other layers .*meuse"):
        run("bmegrid", INPUT=SAMPLE, **KRIGING, OUTPUT=package)
    assert tables(package) == {"meuse": 155, "project": 155, "my pairs": 1}


def test_a_failed_run_adds_nothing_to_a_geopackage(run, refused, package, tmp_path):
    before, table = contents(tmp_path), f"ogr:dbname='{package}' table=\"meuse\" (geom)"
    with refused("cell size|limit"):
        run("bmegrid", INPUT=SAMPLE, **KRIGING, CELL_SIZE=1e-4, OUTPUT_SKIPPED=table)
    assert contents(tmp_path) == before
