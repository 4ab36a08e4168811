"""The workbench without its widgets: the study, the plans that the worker runs, and the exports."""

import re
import runpy

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QEventLoop

from entropia.tools import headless
from entropia.ui.workbench import export, plans
from entropia.ui.workbench.study import Study, obvious_fields
from entropia.ui.workbench.worker import OutcomeCache, Worker


class Bench:
    def __init__(self):
        self.project, self.memory, self.ran, self.notices = QgsProject.instance(), OutcomeCache(), [], []
        self.study = Study(self.project)
        self.worker = Worker(self.project, self.memory, self.study)
        self.study.data_changed.connect(self.memory.forget)
        self.study.noticed.connect(self.notices.append)
        self.worker.began.connect(self.ran.append)

    def open(self, layer, **settings):
        self.study.set(INPUT=self.project.addMapLayer(layer).id(), **settings)

    def follow(self, plan):
        """What the plan gives, or the cause of its failure."""
        given, loop = [], QEventLoop()

        def keeping():
            given.append((yield from plan))

        self.worker.ended.connect(given.append)
        self.worker.ended.connect(loop.quit)
        self.worker.start(keeping())
        if self.worker.busy:
            loop.exec()
        self.worker.ended.disconnect()
        return given[0]

    def map(self):
        def mapping():
            return (yield (yield from plans.map_call(self.study)))

        return cells(self.follow(mapping())["OUTPUT"])


def cells(path):
    return gdal.Open(path).ReadAsArray()


@pytest.fixture
def bench(qgis_app):
    bench = Bench()
    yield bench
    bench.worker.shut_down()
    bench.study.close()
    bench.project.clear()


@pytest.fixture
def meuse(qgis_app):

    return QgsVectorLayer(str(headless.ROOT / "resources/samples/meuse.gpkg"), "meuse")


def hourly(make_layer, value="z", name="samples"):
    random = np.random.default_rng(0)
    station, hour = (grid.ravel() for grid in np.mgrid[:12, 0:96:6])
    x, y = random.uniform(0, 1e4, (2, 12))[:, station]
    z = 10 + np.sin(x / 3e3) + np.cos(hour / 20) + 0.2 * random.normal(size=len(x))
    when = np.datetime64("2020-03-01T00:00:00") + hour * np.timedelta64(3600, "s")
    return make_layer({value: z, "when": when}, 5e5 + x, 5e6 + y, name=name)


def test_with_everything_automatic_the_map_is_that_of_bmegrid(bench, meuse, run):
    bench.open(meuse, VALUE="zinc", CELL_SIZE=100.0)
    alone = run("bmegrid", INPUT=meuse, VALUE="zinc", CELL_SIZE=100, OUTPUT="TEMPORARY_OUTPUT")
    np.testing.assert_allclose(bench.map(), cells(alone["OUTPUT"]), rtol=1e-5)


def test_a_call_is_run_again_only_when_its_data_change(bench, meuse):
    bench.open(meuse, VALUE="zinc")
    first = bench.follow(plans.exploration(bench.study))
    bench.study.set(THRESHOLD=500.0)
    assert bench.follow(plans.exploration(bench.study)) is first
    meuse.setSubsetString("zinc > 500")
    assert "Read 57 observations" in bench.follow(plans.exploration(bench.study)).feedback.notes[0]


def test_a_typed_covariance_goes_with_the_scale_that_it_was_typed_for(bench, meuse):
    bench.open(meuse, VALUE="zinc", TRANSFORM="log", COVARIANCE="exponential(0.6, 900)")
    bench.study.set(CELL_SIZE=50.0)
    assert bench.study.get("COVARIANCE")
    bench.study.set(TRANSFORM="none")
    assert bench.study.get("COVARIANCE") is None
    assert "exponential(0.6, 900)" in bench.notices[0]


def test_a_typed_covariance_keeps_the_automatic_transform(bench, meuse):
    bench.open(meuse, VALUE="zinc", COVARIANCE="exponential(0.6, 900)")
    model = plans.model_of(bench.follow(plans.covariance(bench.study)))
    assert model.transform == plans.model_of(bench.follow(plans.transformation(bench.study))).transform
    assert (model.transform.name, str(model.covariance)) == ("log-sinh", "exponential(0.6, 900)")


def test_an_automatic_bound_reaches_the_later_steps(bench, make_layer):
    x, y, share = np.random.default_rng(0).uniform(0, 1e4, (3, 100))
    bench.open(make_layer({"z": np.minimum(share / 8e3, 1)}, 5e5 + x, 5e6 + y), VALUE="z", TREND="linear")
    assert plans.model_of(bench.follow(plans.covariance(bench.study))).transform.high == 1


def test_a_typed_covariance_keeps_a_trend_that_was_chosen_automatically(bench, make_layer):
    x, y, noise = np.random.default_rng(0).uniform(0, 1e4, (3, 30))
    bench.open(make_layer({"z": x + y + noise / 10_000}, 5e5 + x, 5e6 + y), VALUE="z", TRANSFORM="none")
    chosen = plans.model_of(bench.follow(plans.covariance(bench.study))).trend.to_json()
    bench.study.set(COVARIANCE="nugget(3e5)")
    assert chosen["name"] != "none"
    assert plans.model_of(bench.follow(plans.covariance(bench.study))).trend.to_json() == chosen


def test_another_layer_starts_another_study(bench, meuse, make_layer):
    bench.open(meuse, VALUE="zinc", THRESHOLD=500.0)
    assert obvious_fields(meuse) == {}
    bench.open(layer := hourly(make_layer), **obvious_fields(layer))
    assert bench.study.pick("VALUE", "TIME", "THRESHOLD") == {"VALUE": "z", "TIME": "when"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"CELL_SIZE": "ten"}, "Cell size|CELL_SIZE"),
        ({"MASK": "gone"}, "no longer in"),
        ({"VALUE": "tin"}, "tin|Value"),
    ],
)
def test_a_bad_setting_is_named(bench, meuse, settings, cause):

    def mapping():
        yield (yield from plans.map_call(bench.study))

    bench.open(meuse, **{"VALUE": "zinc", "TREND": "none", "TRANSFORM": "log"} | settings)
    assert re.search(cause, bench.follow(mapping()))


def test_the_script_repeats_averaging_and_trend_and_names_stay_text(bench, make_layer, tmp_path, monkeypatch):
    import processing

    nasty = "µ'\"\\n) or raise SystemExit #"
    layer = hourly(make_layer, nasty, f"'''\"\"\"\n{nasty}")
    bench.open(layer, VALUE=nasty, TIME="when", PERIOD="1 day", TREND="exponential", SPACE_RANGE=3e3, CELL_SIZE=500.0)
    assert bench.follow(plans.sampled_times(bench.study)) == [f"2020-03-0{day}" for day in range(1, 5)]
    bench.follow(export.save_script(bench.study, str(tmp_path / "study.py")))
    assert "needs this project" in bench.notices[-1]
    monkeypatch.setattr(processing, "runAndLoadResults", processing.run)  # loading needs the desktop
    again = runpy.run_path(str(tmp_path / "study.py"))
    assert {"means", "trend", "fitted"} < set(again)
    np.testing.assert_array_equal(cells(again["maps"]["OUTPUT"]), bench.map())


def test_an_export_that_cannot_be_written_says_so(bench, meuse, tmp_path):
    bench.open(meuse, VALUE="zinc", TREND="none", TRANSFORM="log")
    assert "could not be" in bench.follow(export.save_model(bench.study, str(tmp_path / "no folder" / "model.json")))


@pytest.fixture
def hillside(bench, make_layer, make_raster):
    """Synthetic: z follows a raster, and w follows z."""
    random = np.random.default_rng(0)
    height = random.normal(size=(20, 20))
    row, column = random.permutation(np.argwhere(np.isfinite(height)))[:60].T
    z = 10 + 2 * height[row, column] + np.sin(column / 4) + 0.2 * random.normal(size=60)
    layer = make_layer({"z": z, "w": z + 0.3 * random.normal(size=60)}, 500_050 + 100 * column, 4_999_950 - 100 * row)
    bench.open(layer, VALUE="z", TRANSFORM="none", CELL_SIZE=100.0)
    return layer, bench.project.addMapLayer(QgsRasterLayer(str(make_raster("a", height)), "height"))


def test_covariates_reach_the_map_the_validation_and_the_script(bench, hillside, run, tmp_path, monkeypatch):
    import processing

    layer, height = hillside
    without = bench.follow(plans.validation(bench.study))["RMSE"]
    bench.study.set(COVARIATES=[height.id()])
    assert bench.follow(plans.validation(bench.study))["RMSE"] < 0.4 * without
    alone = run(
        "bmegrid",
        INPUT=layer,
        VALUE="z",
        TRANSFORM="none",
        CELL_SIZE=100,
        COVARIATES=[height],
        OUTPUT="TEMPORARY_OUTPUT",
    )
    np.testing.assert_allclose(bench.map(), cells(alone["OUTPUT"]), rtol=1e-5)
    bench.follow(export.save_script(bench.study, str(tmp_path / "study.py")))
    monkeypatch.setattr(processing, "runAndLoadResults", processing.run)
    bench.project.removeMapLayer(height)
    assert "no longer in" in bench.follow(plans.covariance(bench.study))
    again = runpy.run_path(str(tmp_path / "study.py"))["maps"]["OUTPUT"]
    np.testing.assert_allclose(cells(again), cells(alone["OUTPUT"]), rtol=1e-5)


def test_a_secondary_variable_is_part_of_the_model(bench, hillside):
    bench.study.set(SECONDARY_FIELDS=["w"])
    fitted = plans.model_of(bench.follow(plans.covariance(bench.study)))
    bench.study.set(COVARIANCE=str(fitted.covariance))
    assert list(plans.model_of(bench.follow(plans.covariance(bench.study))).secondary) == ["w"]
    assert "one variable" in bench.follow(plans.design(bench.study))


def test_each_depth_is_a_band(bench, make_layer):
    random = np.random.default_rng(0)
    hole, depth = (grid.ravel() for grid in np.mgrid[:12, :5])
    x, y = random.uniform(0, 1e3, (2, 12))[:, hole]
    z = 20 - 3 * depth + np.sin(x / 300) + 0.1 * random.normal(size=60)
    layer = make_layer({"z": z, "depth": depth, "horizon": np.array(list("ABCDE"))[depth]}, 5e5 + x, 5e6 + y)
    bench.open(layer, VALUE="z", DEPTH="depth", DEPTHS="0, 4", CELL_SIZE=100.0)
    assert "Read 60 observations" in " ".join(bench.follow(plans.exploration(bench.study)).feedback.notes)
    top, bottom = bench.map()
    assert np.mean(top - bottom) == pytest.approx(12, abs=0.5)


def test_new_places_are_those_of_sampledesign(bench, hillside, run):
    bench.study.set(COUNT=3.0, THRESHOLD=12.0)
    alone = run("sampledesign", INPUT=hillside[0], VALUE="z", TRANSFORM="none", COUNT=3, OUTPUT="memory:").table()
    assert bench.follow(plans.design(bench.study)).column("OUTPUT", "gain") == pytest.approx(alone.gain.tolist())
