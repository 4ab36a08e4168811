"""Every kind of target, and the choice as the input of other steps in a real model."""

from pathlib import Path

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

WEST, NORTH = 500_000, 5_000_000


@pytest.fixture
def land(make_raster):
    """Synthetic rasters, of which `heat` and `soil` matter, `echo` repeats heat, and `noise` is unrelated."""
    random = np.random.default_rng(0)
    heat, soil, noise = (field / field.std() for field in gaussian_filter(random.normal(size=(3, 80, 80)), (0, 1, 1)))
    soil = np.array([3, 1, 2], np.uint8)[np.digitize(soil, [-0.5, 0.5])]
    climate = [heat + 0.5 * random.normal(size=heat.shape), heat, noise]
    rasters = {
        "climate": make_raster("climate", climate, bands=["echo", "heat", "noise"]),
        "soil": make_raster("soil", soil),
    }
    return rasters, 2 * heat + 3 * (soil == 1)


def at_cells(cells):
    rows, columns = np.divmod(cells, 80)
    return WEST + 50 + 100 * columns, NORTH - 50 - 100 * rows


@pytest.fixture
def presences(land, make_layer):
    chance = 1 / (1 + np.exp(8 - 2 * land[1].ravel()))
    cells = np.random.default_rng(1).choice(6400, 500, p=chance / chance.sum())
    return make_layer({"species": ["sloth"] * 500}, *at_cells(cells))


@pytest.fixture
def table():
    random = np.random.default_rng(0)
    depth, noise, error, more = random.normal(size=(4, 900))
    rock = random.choice(["chalk", "granite", "shale"], 900)
    value = 2 * depth + 3 * (rock == "granite") + 0.5 * error
    return {"echo": depth + 0.5 * more, "depth": depth, "noise": noise, "rock": rock, "value": value}


def chosen(outcome):
    return set(outcome.table().query("selected").variable)


def test_a_numeric_target(run, make_layer, table, tmp_path):
    settings = {"FIELDS": ["echo", "depth", "noise", "value"], "CATEGORICAL_FIELDS": ["rock"], "REPLICATES": 19}
    outcome = run(
        "selectvariables",
        INPUT=make_layer(table),
        TARGET="value",
        OUTPUT="memory:",
        REPORT=tmp_path / "s.html",
        **settings,
    )
    assert (outcome["SELECTED_FIELDS"], outcome["SELECTED_CATEGORICAL_FIELDS"]) == ("depth;rock", "rock")
    ranking = outcome.table().set_index("variable")
    assert list(ranking.index) == ["depth", "echo", "rock", "noise"]
    assert (ranking.similar_to["echo"], ranking.p["echo"], ranking.p["noise"] > 0.05) == ("depth", 0.05, True)
    assert "like depth" in outcome.report()


def test_a_class_target_in_rows_sorted_by_class(run, make_layer, table):
    order = np.argsort(table["rock"])
    outcome = run(
        "selectvariables", INPUT=make_layer({k: v[order] for k, v in table.items()}), TARGET="rock", OUTPUT="memory:"
    )
    assert chosen(outcome) == {"value", "depth"}
    assert "3 classes" in outcome.log


def test_presences_against_rows_of_background(run, make_layer, table):
    layers = [make_layer({k: v[rows] for k, v in table.items()}) for rows in (table["depth"] > 1, slice(None))]
    outcome = run("selectvariables", INPUT=layers[0], BACKGROUND=layers[1], FIELDS=["noise", "echo", "depth"])
    assert outcome["SELECTED_FIELDS"] == "depth"


def test_presences_on_rasters(run, land, presences):
    rasters = {"RASTERS": [land[0]["climate"]], "CATEGORICAL": [land[0]["soil"]]}
    outcome = run("selectvariables", INPUT=presences, OUTPUT="memory:", **rasters)
    assert chosen(outcome) == {"heat", "soil"}
    assert outcome["SELECTED_CATEGORICAL"] == [land[0]["soil"]]
    assert "a repeat of an earlier record" in outcome.log


def test_the_synthetic_island_keeps_its_three_true_predictors(run, tmp_path):
    from qgis.core import QgsVectorLayer

    from entropia.processing.maxent.sample import write_island

    files = write_island(tmp_path)
    address = f"{Path(files['occurrences']).as_uri()}?xField=longitude&yField=latitude&crs=EPSG:4326"
    rasters = {"RASTERS": [files[name] for name in ("noise", "rain", "temperature")], "CATEGORICAL": [files["soil"]]}
    outcome = run(
        "selectvariables", INPUT=QgsVectorLayer(address, "records", "delimitedtext"), OUTPUT="memory:", **rasters
    )
    assert chosen(outcome) == {"temperature", "rain", "soil"}


@pytest.mark.parametrize("classes", [[], ["biome.tif"]])
def test_clustered_records_in_a_plain_file_get_a_usable_set(run, shared, classes):
    folder = shared / "data" / "bradypus"
    rasters = {"RASTERS": sorted(folder.glob("bio[0-9]*.tif")), "CATEGORICAL": [folder / name for name in classes]}
    outcome = run("selectvariables", INPUT=folder / "bradypus.csv", **rasters)
    assert 2 <= len(outcome["SELECTED_RASTERS"]) <= 5
    assert "chance" not in outcome.log


@pytest.mark.parametrize(("field", "settings"), [("occurrenceStatus", {}), ("visit", {"PRESENCE": "visit"})])
def test_absences_are_no_presences(run, land, make_layer, field, settings):
    cells = np.random.default_rng(0).choice(6400, 1000, replace=False)
    found, places = land[1].ravel()[cells] > 3, dict(zip("xy", at_cells(cells), strict=True))
    survey = make_layer(places | {field: np.where(found, "present", "absent")})
    alone = make_layer({"id": cells[found][::-1]}, *at_cells(cells[found][::-1]))
    inputs = {"RASTERS": [land[0]["climate"]], "OUTPUT": "memory:"}
    expected = run("selectvariables", INPUT=alone, **inputs).table()
    assert run("selectvariables", INPUT=survey, **inputs, **settings).table().equals(expected)


def vif_by_regression(columns, name):
    others = np.column_stack([np.ones(len(columns[name])), *(v for k, v in columns.items() if k != name)])
    residuals = columns[name] - others @ np.linalg.lstsq(others, columns[name], rcond=None)[0]
    return columns[name].var() / residuals.var()


def test_the_filter_matches_regressions_by_hand(run, make_layer, tmp_path):
    z = np.random.default_rng(0).normal(size=(7, 600))
    columns = {"echo": -z[0] + 0.4 * z[4], "a": z[0], "b": z[1], "c": z[2], "d": z[3]}
    columns["total"] = z[:4].sum(axis=0) + 0.3 * z[5]
    inputs = {"INPUT": make_layer(columns | {"y": z[0] + 0.3 * z[6]}), "FIELDS": list(columns), "OUTPUT": "memory:"}
    outputs = {"OUTPUT_CORRELATIONS": "memory:", "REPORT": tmp_path / "r.html"}
    outcome = run("selectvariables", TARGET="y", METHOD="collinearity", **inputs, **outputs)
    found = outcome.table().set_index("variable")
    assert chosen(outcome) == set("abcd")
    assert (found.removed_by["echo"], found.partner["echo"], found.removed_by["total"]) == ("correlation", "a", "vif")
    for name in columns:
        assert found.vif_all[name] == pytest.approx(vif_by_regression(columns, name))
    for name in "abcd":
        assert found.vif[name] == pytest.approx(vif_by_regression({key: columns[key] for key in "abcd"}, name))
    np.testing.assert_allclose(outcome.table("OUTPUT_CORRELATIONS")[list(columns)], np.corrcoef(list(columns.values())))
    assert "removed: r = -0.9" in outcome.report()
    assert chosen(run("selectvariables", TARGET="y", METHOD="ranking", MAX_CORRELATION=0.3, COUNT=2, **inputs)) < set(
        "abcd"
    )
    alone = run(
        "selectvariables", METHOD="collinearity", MAX_CORRELATION=1, CORRELATION="spearman", **inputs, **outputs
    )
    assert "total" not in chosen(alone)
    assert alone.table().query("selected").vif.max() <= 10


def test_the_filter_removes_one_of_three_rasters_that_fix_each_other(run, make_raster, land):
    low, high = np.random.default_rng(0).integers(100, size=(2, 80, 80)).astype(np.int16)
    rasters = {"RASTERS": [make_raster("t", [low, high, high - low])], "CATEGORICAL": [land[0]["soil"]]}
    outcome = run("selectvariables", METHOD="collinearity", MAX_CORRELATION=0.9, **rasters)
    assert (len(outcome["SELECTED_RASTERS"]), len(outcome["SELECTED_CATEGORICAL"])) == (3, 1)


def test_a_layer_of_the_project_is_passed_on_as_itself(run, land, presences):
    from qgis.core import QgsProject, QgsRasterLayer

    layer = QgsProject.instance().addMapLayer(QgsRasterLayer(land[0]["soil"], "Soil types"))
    try:
        (passed,) = run("selectvariables", INPUT=presences, CATEGORICAL=[layer.id()])["SELECTED_RASTERS"]
        assert passed == layer.id()
    finally:
        QgsProject.instance().removeMapLayer(layer)


def test_a_raster_as_the_target(run, land, make_raster):
    target = make_raster("yield", land[1] + np.random.default_rng(2).normal(size=(80, 80)))
    outcome = run("selectvariables", TARGET_RASTER=target, RASTERS=[*land[0].values(), target], OUTPUT="memory:")
    assert chosen(outcome) == {"heat", "soil"}


def test_smooth_unrelated_rasters_convince_nobody(run, make_raster):
    target, *others = gaussian_filter(np.random.default_rng(0).normal(size=(4, 60, 60)), (0, 4, 4))
    outcome = run("selectvariables", TARGET_RASTER=make_raster("y", target), RASTERS=[make_raster("x", others)])
    assert "Do not rely on the choice" in outcome.log


def test_training_polygons(run, shared):
    folder = shared / "data" / "landsat-tm-1988"
    settings = {"INPUT": folder / "training_polygons.geojson", "TARGET": "class", "RASTERS": [folder / "tm_1988.tif"]}
    ranking = run("selectvariables", OUTPUT="memory:", COUNT=3, **settings).table()
    assert set(ranking.n) == {len((folder / "training_pixels.csv").read_text().splitlines()) - 1}
    assert ranking.selected.sum() == 3


def test_bad_targets(run, refused, make_layer, table, land):
    layer = make_layer({**table, "flat": np.ones(900), "name": [f"site {i}" for i in range(900)]}, *np.zeros((2, 900)))
    for message, settings in {
        "'flat' is constant": {"TARGET": "flat"},
        "900 classes": {"TARGET": "name"},
        "only 1 and 0": {"TARGET": "value", "TARGET_KIND": "presence"},
        "Choose a target": {},
        "only one of": {"TARGET": "value", "BACKGROUND": layer},
        "No point of 'samples' lies on": {"TARGET": "value", "RASTERS": [land[0]["soil"]]},
    }.items():
        with refused(message):
            run("selectvariables", INPUT=layer, FIELDS=["depth"], **settings)


def run_model(tmp_path, selecting, algorithm, fixed, links):
    """Select variables, then `algorithm` with `links` from the choice, as a saved model. Gives the fitted model."""
    import processing
    from qgis.core import (
        QgsProcessingModelAlgorithm,
        QgsProcessingModelChildAlgorithm,
        QgsProcessingModelChildParameterSource,
    )

    source, model = QgsProcessingModelChildParameterSource, QgsProcessingModelAlgorithm("chain")
    fixed = {**fixed, "OUTPUT_MODEL": str(tmp_path / "fitted.json")}
    for name, values, outputs in (("selectvariables", selecting, {}), (algorithm, fixed, links)):
        child = QgsProcessingModelChildAlgorithm(f"entropia:{name}")
        child.setChildId(name)
        for key, value in values.items():
            child.addParameterSources(key, [source.fromStaticValue(value)])
        for key, output in outputs.items():
            child.addParameterSources(key, [source.fromChildOutput("selectvariables", output)])
        model.addChildAlgorithm(child)
    assert model.toFile(str(tmp_path / "chain.model3"))
    saved = QgsProcessingModelAlgorithm()
    assert saved.fromFile(str(tmp_path / "chain.model3"))
    processing.run(saved, {})
    return (tmp_path / "fitted.json").read_text()


def saved(layer, tmp_path):
    import processing

    return processing.run("native:savefeatures", {"INPUT": layer, "OUTPUT": str(tmp_path / "rows.gpkg")})["OUTPUT"]


def named(text, names):
    return {name for name in names if f'"{name}"' in text}


ALL_OUTPUTS = {
    "RASTERS": "SELECTED_RASTERS",
    "CATEGORICAL": "SELECTED_CATEGORICAL",
    "FIELDS": "SELECTED_FIELDS",
    "CATEGORICAL_FIELDS": "SELECTED_CATEGORICAL_FIELDS",
}


def test_chosen_rasters_feed_maxent(land, presences, tmp_path):
    points = {"INPUT": saved(presences, tmp_path)}
    selecting = {**points, "RASTERS": [land[0]["climate"]], "CATEGORICAL": [land[0]["soil"]]}
    links = {"PREDICTORS": "SELECTED_RASTERS", "CATEGORICAL": "SELECTED_CATEGORICAL"}
    fitted = run_model(tmp_path, selecting, "maxent", points, links)
    assert named(fitted, ["echo", "heat", "noise", "soil"]) == {"heat", "soil"}
    assert fitted.count('"categorical": true') == 1


def test_chosen_rasters_feed_a_learner_though_the_other_outputs_are_empty(land, make_layer, tmp_path):
    cells = np.random.default_rng(0).choice(6400, 900, replace=False)
    layer = make_layer({"cover": np.where(land[1].ravel()[cells] > 1, "wood", "grass")}, *at_cells(cells))
    samples = {"INPUT": saved(layer, tmp_path), "TARGET": "cover"}
    fitted = run_model(tmp_path, {**samples, "RASTERS": list(land[0].values())}, "bayesnet", samples, ALL_OUTPUTS)
    assert named(fitted, ["echo", "heat", "noise", "soil"]) == {"heat", "soil"}


def test_chosen_fields_feed_a_learner(qgis_app, make_layer, table, tmp_path):
    samples = {"INPUT": saved(make_layer(table), tmp_path), "TARGET": "value"}
    selecting = {**samples, "FIELDS": ["echo", "depth", "noise"], "CATEGORICAL_FIELDS": ["rock"]}
    fitted = run_model(tmp_path, selecting, "neuralnet", samples, ALL_OUTPUTS)
    assert named(fitted, ["echo", "depth", "noise", "rock"]) == {"depth", "rock"}
