"""A Dask cluster of two worker processes on this computer gives what threads give."""

import gc
import os
import pickle
import socket
import sys
import threading
import time
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import shapely

from entropia.algorithms.messages import CancelledError, InputError
from entropia.algorithms.runner import Runner

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")

ROOT = Path(__file__).resolve().parents[2]
MEUSE = {"INPUT": ROOT / "resources/samples/meuse.gpkg", "VALUE": "zinc", "COVARIANCE": "exponential(1e5, 900)"}


def local_cluster(workers):
    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}, "silence_logs": 50}
    return distributed.LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", **quiet)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    (folder / "entropia").symlink_to(ROOT)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [*sys.path, str(folder)])  # the workers inherit it
        with local_cluster(2) as started:
            yield started


@pytest.fixture
def client(cluster):
    with distributed.Client(cluster.scheduler_address, set_as_default=False) as connected:
        connected.wait_for_workers(2)
        yield connected


@pytest.fixture
def use_scheduler(qgis_app):
    from processing.core.ProcessingConfig import ProcessingConfig

    assert ProcessingConfig.getSetting("ENTROPIA_SCHEDULER") == ""
    yield partial(ProcessingConfig.setSettingValue, "ENTROPIA_SCHEDULER")
    ProcessingConfig.setSettingValue("ENTROPIA_SCHEDULER", "")


@pytest.fixture(scope="module")
def jobs(run, make_layer, tmp_path_factory):
    from entropia.processing.maxent.sample import write_island

    folder = tmp_path_factory.mktemp("island")
    files = write_island(folder)
    rasters = [files[name] for name in ("temperature", "rain")]
    model = run("maxent", INPUT=files["occurrences"], PREDICTORS=rasters, OUTPUT_MODEL=folder / "m.json")
    rows = run(
        "maxentpoints", MODEL=model["OUTPUT_MODEL"], INPUT=files["occurrences"], PREDICTORS=rasters, OUTPUT="memory:"
    )
    species = rows.layer()
    species.addExpressionField("'kind ' || ($id % 3)", text_field("kind"))
    squares = [shapely.box(5e5 + 90 * at, 5e6, 5e5 + 90 * (at + 1), 5e6 + 300).wkt for at in range(4)]
    counts = {"INPUT": make_layer({"y": [3, 0, 9, 4], "n": [50] * 4}, wkt=squares), "VALUE": "y", "EXPOSURE": "n"}
    in_depth = {"DEPTH": "elev", "DEPTHS": "7, 9", "COVARIANCE": "exponential(1e5, 900, vertical=5)"}
    return {
        "bmegrid+counts": (counts | {"CELL_SIZE": 4}, ["OUTPUT", "OUTPUT_SD"]),
        "bmeclasses": ({"INPUT": MEUSE["INPUT"], "CLASS": "soil", "CELL_SIZE": 15}, ["OUTPUT", "OUTPUT_PROBABILITY"]),
        "bmegrid": ({**MEUSE, "CELL_SIZE": 15}, ["OUTPUT", "OUTPUT_SD"]),
        "bmegrid+depth": ({**MEUSE, **in_depth, "CELL_SIZE": 40}, ["OUTPUT", "OUTPUT_SD"]),
        "bmegrid+secondary": (
            {**MEUSE, "COVARIANCE": "", "SECONDARY_FIELDS": ["lead"], "CELL_SIZE": 30},
            ["OUTPUT", "OUTPUT_SD"],
        ),
        "simulate": ({**MEUSE, "CELL_SIZE": 40, "REALISATIONS": 3}, ["OUTPUT"]),
        "maxentgrid": ({"MODEL": model["OUTPUT_MODEL"], "PREDICTORS": rasters}, ["OUTPUT", "OUTPUT_MESS"]),
        "maxentbatch": ({"INPUT": species, "SPECIES": "kind", "PREDICTORS": rasters}, ["OUTPUT_RICHNESS"]),
        "maxentbatch+joint": (
            {"INPUT": species, "SPECIES": "kind", "PREDICTORS": rasters, "METHOD": 1},
            ["OUTPUT_RICHNESS"],
        ),
    }


def text_field(name):
    from qgis.core import QgsField
    from qgis.PyQt.QtCore import QMetaType

    return QgsField(name, QMetaType.Type.QString)


def maps(run, name, job, folder, **more):
    parameters, outputs = job
    outcome = run(name.partition("+")[0], **parameters, **{key: folder / f"{key}.tif" for key in outputs}, **more)
    return [outcome.raster(key) for key in outputs]


@pytest.mark.parametrize(
    "name",
    [
        "bmegrid",
        "bmegrid+counts",
        "bmegrid+depth",
        "bmegrid+secondary",
        "bmeclasses",
        "simulate",
        "maxentgrid",
        "maxentbatch",
        "maxentbatch+joint",
    ],
)
def test_results_equal_the_threaded_ones(run, jobs, cluster, use_scheduler, tmp_path, name):
    threaded, before = maps(run, name, jobs[name], tmp_path), cluster.scheduler.n_tasks
    use_scheduler(cluster.scheduler_address)
    for found, expected in zip(maps(run, name, jobs[name], tmp_path), threaded, strict=True):
        assert np.nanstd(expected) > 0
        np.testing.assert_array_equal(found, expected)
    assert cluster.scheduler.n_tasks > before


def test_a_worker_killed_in_mid_run_changes_nothing(run, jobs, cluster, client, use_scheduler, tmp_path):
    from qgis.core import QgsProcessingFeedback
    from qgis.PyQt.QtCore import Qt

    threaded, before = maps(run, "bmegrid", jobs["bmegrid"], tmp_path), cluster.scheduler.n_tasks
    use_scheduler(cluster.scheduler_address)
    feedback, victims, killed_at = QgsProcessingFeedback(), [next(iter(client.run(os.getpid).values()))], []

    def kill(percent):
        if victims and cluster.scheduler.n_tasks > before + 5:
            psutil.Process(victims.pop()).kill()
            killed_at.append(percent)

    feedback.progressChanged.connect(kill, Qt.ConnectionType.DirectConnection)
    np.testing.assert_array_equal(maps(run, "bmegrid", jobs["bmegrid"], tmp_path, feedback=feedback), threaded)
    assert killed_at[0] < 80


def test_the_array_api_takes_a_client(client):
    from entropia.algorithms.bme.estimator import Estimator
    from entropia.algorithms.bme.formula import parse_covariance
    from entropia.algorithms.bme.mapping import estimate_grid
    from entropia.algorithms.bme.model import Model
    from entropia.algorithms.bme.observations import Observations
    from entropia.algorithms.grid import Grid

    x, y, z = np.random.default_rng(0).uniform(0, 100, (3, 200))
    estimator = Estimator(Observations.of(x, y, value=z), Model(covariance=parse_covariance("exponential(800, 30)")))
    grid, unsendable = Grid.covering(0, 0, 100, 100, 0.5), threading.Event()
    spread = estimate_grid(estimator, grid, runner=Runner(client=client, cancelled=unsendable.is_set))
    np.testing.assert_array_equal(spread["mean"], estimate_grid(estimator, grid)["mean"])


def test_shared_inputs_are_sent_once_and_few_results_are_held(cluster, client, monkeypatch):
    shared, background, sizes = np.arange(10**5), np.ones(10**5), []
    submit = client.submit
    monkeypatch.setattr(
        client, "submit", lambda *task, **more: sizes.append(len(pickle.dumps(task))) or submit(*task, **more)
    )
    chunks = [(number, background) for number in range(40)]
    work = partial(lambda table, chunk: (table[chunk[0]] + chunk[1].sum(), os.getpid()), shared)
    results = []
    for result in Runner(client=client).spread(work, chunks):
        results.append(result)
        assert len(sizes) - len(results) <= 4
    assert [value for value, _ in results] == [10**5 + number for number in range(40)]
    assert len({pid for _, pid in results} - {os.getpid()}) == 2
    assert max(sizes) < 1000
    eventually(lambda: "entropia" not in str([*cluster.scheduler.worker_plugins, *cluster.scheduler.tasks]))


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        gc.collect()
        time.sleep(0.05)


def test_cancelling_stops_the_chunks_on_the_workers(client, tmp_path):
    def endless(runner, number):
        (tmp_path / str(number)).touch()
        while True:
            runner.check()
            time.sleep(0.01)

    runner = Runner(client=client, cancelled=lambda: any(tmp_path.iterdir()))
    with pytest.raises(CancelledError):
        list(runner.spread(partial(endless, runner.inner()), range(10)))
    eventually(lambda: not any(client.run(lambda dask_worker: dask_worker.state.executing_count).values()))


def test_a_worker_that_cannot_load_the_job_is_explained(client):
    with pytest.raises(InputError, match="need the same Entropia and Python packages"):
        list(Runner(client=client).spread(__import__, ["a_package_that_is_absent"]))


def test_another_version_on_the_workers_is_refused(client, monkeypatch):
    monkeypatch.setattr("entropia.algorithms.core.cluster.version", lambda: "0.0.1")
    with pytest.raises(InputError, match=r"0\.0\.1.*need the same Entropia"):
        list(Runner(client=client).spread(abs, [1]))


def test_a_raster_that_workers_cannot_see_is_explained(run, refused, jobs, cluster, use_scheduler, tmp_path):
    from osgeo import gdal

    parameters = jobs["maxentgrid"][0]
    gdal.Translate("/vsimem/rain.tif", str(parameters["PREDICTORS"][1]))
    use_scheduler(cluster.scheduler_address)
    with refused("Raster 'rain' could not be read.*same files at the same paths"):
        rasters = [parameters["PREDICTORS"][0], "/vsimem/rain.tif"]
        run("maxentgrid", MODEL=parameters["MODEL"], PREDICTORS=rasters, OUTPUT=tmp_path / "map.tif")
    gdal.Unlink("/vsimem/rain.tif")
    assert not list(tmp_path.iterdir())


def test_soft_data_a_mask_and_covariates_travel(run, make_layer, make_raster, cluster, use_scheduler, tmp_path):
    across, down, noise = np.random.default_rng(0).random((3, 80))
    values = [f"{value:.2f}" if value > 1.5 else "<1.5" for value in 1 + 2 * across + noise]
    mask = "POLYGON ((500000 5000000, 503000 5000000, 500000 4997000, 500000 5000000))"
    parameters = {
        "INPUT": make_layer({"z": values}, 500_000 + 3000 * across, 5_000_000 - 3000 * down),
        "VALUE": "z",
        "MASK": make_layer({}, wkt=[mask]),
        "COVARIATES": [make_raster("east", np.mgrid[:30, :30][1] / 30)],
        "CELL_SIZE": 30,
    }
    job = parameters, ["OUTPUT", "OUTPUT_UPPER"]
    threaded = maps(run, "bmegrid", job, tmp_path)
    use_scheduler(cluster.scheduler_address)
    np.testing.assert_array_equal(maps(run, "bmegrid", job, tmp_path), threaded)
    assert 0.4 < np.isnan(threaded).mean() < 0.6


def test_a_cluster_without_workers_or_that_closes_is_explained(monkeypatch):
    from entropia.algorithms.core import cluster

    with (
        local_cluster(0) as empty,
        distributed.Client(empty.scheduler_address, timeout=2, set_as_default=False) as client,
    ):
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "WORKER_SECONDS", 0.1)
            with pytest.raises(InputError, match="has no worker"):
                list(Runner(client=client).spread(abs, [1, 2]))
        threading.Timer(0.5, empty.close).start()
        with pytest.raises(InputError, match="link to the Dask cluster was lost"):
            list(Runner(client=client).spread(abs, [1, 2]))


@pytest.mark.parametrize("listening", [False, True])
def test_an_unreachable_scheduler_is_named(run, refused, use_scheduler, monkeypatch, tmp_path, listening):
    from entropia.algorithms.core import cluster

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.5)
    (tmp_path / "map.tif").write_text("earlier")
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        if listening:
            unserved.listen()
        address = f"tcp://127.0.0.1:{unserved.getsockname()[1]}"
        use_scheduler(address)
        with refused(f"scheduler at '{address}' cannot be reached.*clear the address"):
            run("bmegrid", **MEUSE, OUTPUT=tmp_path / "map.tif")
        assert "Dask" not in run("association", INPUT=MEUSE["INPUT"], FIELDS=["zinc", "lead"]).log
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("map.tif", "earlier")]
