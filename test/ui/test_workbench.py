"""The workbench in the real desktop under Xvfb, installed from the ZIP into a clean profile."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
from osgeo import gdal

from entropia.algorithms.bme.model import Model
from entropia.tools import headless

pytestmark = pytest.mark.skipif(not shutil.which("xvfb-run"), reason="there is no xvfb-run (Debian: xvfb and xauth)")


@pytest.fixture(scope="module")
def folder(tmp_path_factory, plugin_zip):
    folder = tmp_path_factory.mktemp("desktop")
    shutil.copyfile(plugin_zip, folder / "entropia.zip")
    headless.qgis_desktop(folder, Path(__file__).with_name("walk_workbench.py"), xvfb=True)
    return folder


@pytest.fixture(scope="module")
def seen(folder):
    return json.loads((folder / "seen.json").read_text())


def test_the_samples_load_once(seen):
    names = ["coast", "meuse", "noise", "occurrences", "pm10", "rain", "soil", "stations", "temperature"]
    assert seen["samples"] == [[name, True] for name in names]


@pytest.mark.parametrize(
    "name", ["data", "distribution", "explore", "trend", "covariance", "estimate", "validate", "sample", "point"]
)
def test_each_step_shows_its_chart(seen, name):
    step = seen["steps"][name]
    assert step["title"] == name.capitalize()
    assert step["charts"]
    assert not step["problem"]


def test_steps_start_from_the_automatic_choice(seen):
    assert "23,230 hard" in seen["steps"]["data"]["finding"]
    for name in ("distribution", "trend", "covariance"):
        assert seen["steps"][name]["finding"].startswith("Automatic choice")


def test_covariates_and_secondary_variables_are_shown_and_new_places_become_a_layer(seen):
    assert "dist" in seen["steps"]["effects"]["finding"]
    assert seen["steps"]["effects"]["charts"] and seen["steps"]["secondary"]["charts"]
    assert seen["places"] == 10


def test_a_slider_redraws_its_chart(seen):
    steps = seen["steps"]
    assert "exponential smoothing" in steps["smoothed"]["finding"]
    assert steps["smoothed"]["charts"][0] != steps["trend"]["charts"][0]
    assert steps["edited"]["finding"] == "Your covariance."
    assert steps["edited"]["charts"][0] != steps["covariance"]["charts"][0]


def test_what_stops_a_step_is_said_and_leaves_no_old_chart(seen):
    causes = {"empty": "Load sample data", "cancelled": "Cancelled", "mistyped": "cannot be read", "closed": "Choose"}
    for name, cause in causes.items():
        assert cause in seen["steps"][name]["problem"]
        assert not seen["steps"][name]["charts"]


def test_the_layers_are_styled_and_follow_the_time_slider(seen):
    names = "Mean", "Standard deviation", "Probability above 50"
    assert seen["layers"] == [[f"pm10: {name}", "singlebandpseudocolor", 6] for name in names]
    first, second, first_again, fourth = seen["frames"]
    assert first == first_again
    assert len({first, second, fourth}) == 3


def test_a_click_gives_the_posterior_that_the_map_has_there_and_then(seen):
    point, later = seen["steps"]["point"], seen["steps"]["next day"]
    assert len(point["charts"]) == 2
    assert point["finding"].startswith("2005-02-08: Mean ")
    assert float(point["finding"].split()[2].rstrip(",")) == pytest.approx(seen["mapped"], rel=0.03)
    assert later["finding"].startswith("2005-02-09")
    assert later["charts"][0] != point["charts"][0]


def test_a_click_on_a_station_gives_its_measurement(seen):
    assert seen["steps"]["station"]["finding"] == f"2005-02-09: Exactly {seen['measured']:.6g}."


def test_the_exported_script_and_model_give_the_same_map(seen, folder, run):

    assert seen["cells"]["script"] == seen["cells"]["panel"]
    assert str(Model.load(folder / "model.json").covariance) == seen["formula"]
    data = {"INPUT": headless.ROOT / "resources/samples/pm10.gpkg", "VALUE": "pm10", "TIME": "date"}
    grid = {"TIMES": "2005-02-05..2005-02-10", "CELL_SIZE": 5000, "THRESHOLD": 50, "OUTPUT": "TEMPORARY_OUTPUT"}
    result = run("bmegrid", **data, **grid, MODEL=folder / "model.json", OUTPUT_EXCEEDANCE="TEMPORARY_OUTPUT")
    assert hashlib.sha256(gdal.Open(result["OUTPUT"]).ReadAsArray().tobytes()).hexdigest() == seen["cells"]["panel"]


def test_the_project_keeps_the_study_and_its_maps(seen):
    saved, reopened = seen["settings"]
    assert saved["COVARIANCE"] == seen["formula"]
    assert reopened == saved
    assert seen["cells"]["reopened"] == seen["cells"]["panel"]
    assert seen["steps"]["reopened"]["finding"].startswith("Click the map")


def test_unloading_during_a_fit_leaves_nothing_and_reloading_doubles_nothing(seen):
    running, unloaded, reloaded = seen["presence"]
    assert running == {"provider": True, "menus": 1, "panels": 1, "marks": 1, "tasks": 1}
    assert not any(unloaded.values())
    assert reloaded == running | {"tasks": 0}


def test_there_is_no_error_and_no_request_to_the_network(seen):
    assert [text for text in seen["errors"] if "Cancelled" not in text and "'exponential(1'" not in text] == []
    assert seen["requests"] == []
