"""`maxent` and `maxenttune` on a real QGIS."""

import json

import numpy as np
import pandas as pd
import pytest

TEMPORARY = "TEMPORARY_OUTPUT"


def variables(outcome):
    with open(outcome["OUTPUT_MODEL"], encoding="utf-8") as stream:  # noqa: PTH123
        return {item["name"]: item for item in json.load(stream)["variables"]}


@pytest.mark.parametrize(("name", "features", "gain"), [("auto", "automatic", 1.330880), ("LQ_bias", "LQ", 1.304285)])
def test_bradypus_from_its_files_matches_the_jar(run, shared, bradypus, make_raster, name, features, gain):
    rows = np.broadcast_to(np.arange(1.0, 193)[:, None], (192, 186))
    bias = {"BIAS": make_raster("rows", rows, west=-125, north=40, cell=0.5, crs="EPSG:4326")} if "bias" in name else {}
    outcome = run("maxent", **bradypus, **bias, FEATURES=features, OUTPUT=TEMPORARY)
    theirs = pd.read_csv(shared / "reference" / "maxent" / "bradypus" / f"{name}_tight" / "predictions.csv.gz")
    assert outcome["GAIN"] == pytest.approx(gain, abs=1e-5)
    np.testing.assert_allclose(outcome.raster()[~np.isnan(outcome.raster())], theirs["cloglog"], rtol=0, atol=1e-3)


def test_samples_with_data_as_files_and_as_layers(run, shared, make_layer, tmp_path):
    folder = shared / "reference" / "maxent" / "bradypus"
    presences, background = pd.read_csv(folder / "samples_swd.csv"), pd.read_csv(folder / "background_swd.csv.gz")
    presences.loc[len(presences)] = ["bradypus", 1, 1, -9999, *presences.iloc[0, 4:]]
    fields = {"FIELDS": list(presences)[3:-1], "CATEGORICAL_FIELDS": ["biome"]}
    presences.to_csv(tmp_path / "p.csv", index=False, sep=";", decimal=",")
    background.to_csv(tmp_path / "b.csv", index=False)
    outcome = run("maxent", INPUT=tmp_path / "p.csv", BACKGROUND=tmp_path / "b.csv", **fields, REPORT=TEMPORARY)
    assert outcome["GAIN"] == pytest.approx(1.330880, abs=1e-5)
    assert "1 left out, a predictor has no value there (id 94)" in outcome.log
    worded = [make_layer(t.assign(biome="zone " + t["biome"].astype(str)).iloc[:, 3:]) for t in (presences, background)]
    outcome = run("maxent", INPUT=worded[0], BACKGROUND=worded[1], **fields, OUTPUT_MODEL=TEMPORARY, REPORT=TEMPORARY)
    assert outcome["GAIN"] == pytest.approx(1.330880, abs=1e-5)
    predicted = run("maxentpoints", MODEL=outcome["OUTPUT_MODEL"], INPUT=worded[1], OUTPUT=TEMPORARY).table()
    theirs = pd.read_csv(folder / "auto_tight" / "predictions.csv.gz")
    np.testing.assert_allclose(predicted["predicted"], theirs["cloglog"], rtol=0, atol=1e-3)


def test_the_map_recovers_the_niche_and_follows_the_seed_alone(run, data, fitted, island):
    land = ~np.isnan(island.truth)
    np.testing.assert_array_equal(~np.isnan(fitted.raster()), land)
    assert np.corrcoef(-np.log1p(-fitted.raster()[land]), island.truth[land])[0, 1] > 0.95
    np.testing.assert_array_equal(run("maxent", **data, OUTPUT=TEMPORARY).raster(), fitted.raster())
    assert run("maxent", **data, SEED=1)["GAIN"] != fitted["GAIN"]


def test_the_report_explains_and_ends_with_the_methods(run, data):
    outcome = run(
        "maxent", load=True, **data, JACKKNIFE=True, OUTPUT=TEMPORARY, OUTPUT_LIMITING=TEMPORARY, REPORT=TEMPORARY
    )
    page = outcome.report()
    for words in ("It is not the probability", "Contribution (path-free)", "Permutation importance", "Jackknife"):
        assert words in page
    assert "<td>soil</td><td>categorical</td>" in page
    methods = page[page.rindex("<h2>") :]
    places = [methods.index(f"<td>{part}</td>") for part in ("Overview", "Data", "Model", "Assessment", "Prediction")]
    assert places == sorted(places)
    assert 0.7 < outcome["TEST_AUC"] < outcome["AUC"]
    assert outcome.layer().renderer().type() == "singlebandpseudocolor"
    assert outcome.layer("OUTPUT_LIMITING").renderer().classes()[1].label == "temperature"


def test_every_record_is_accounted_for_and_near_ones_can_be_snapped(run, data, island, points):
    row, column = np.argwhere(~np.isnan(island.truth))[0]
    x, y = island.grid.centres()
    extra = np.array([[x[column], y[row - 1]], [0, 0], [np.nan, np.nan], [island.x[0], island.y[0]], [x[120], y[120]]])
    layer = points(
        *np.vstack([np.column_stack([island.x, island.y])[:20], extra]).T,
        occurrenceStatus=["PRESENT"] * 24 + ["ABSENT"],
    )
    rows = run("maxent", **{**data, "INPUT": layer}, OUTPUT_SAMPLES=TEMPORARY).table("OUTPUT_SAMPLES")
    assert list(rows["status"]) == ["used"] * 20 + ["no_data", "off_rasters", "no_coordinates", "duplicate", "absence"]
    assert rows["predicted"][23] == rows["predicted"][0]
    snapped = run("maxent", **{**data, "INPUT": layer}, SNAP=1, OUTPUT_SAMPLES=TEMPORARY)
    assert snapped.table("OUTPUT_SAMPLES")["status"][20] == "used"
    assert "1 record(s) moved" in snapped.log


def test_undeclared_classes_and_pooled_species_are_warned_of(run, data, files, island, points):
    layer = points(island.x, island.y, species=["a", "b"] * 200)
    log = run("maxent", INPUT=layer, PREDICTORS=[files["soil"], files["rain"]]).log
    assert "'soil' holds only 4 whole numbers" in log
    assert "name 2 species" in log


@pytest.mark.parametrize("count", [1, 2, 12])
def test_few_presences_and_dull_predictors_still_fit(run, island, points, on_island, count):
    layers = [on_island("flat", island.truth * 0), on_island("wet", island.layers["rain"] > 900)]
    outcome = run(
        "maxent",
        INPUT=points(island.x[:count], island.y[:count]),
        PREDICTORS=layers,
        OUTPUT=TEMPORARY,
        REPORT=TEMPORARY,
    )
    assert "being the same everywhere: flat" in outcome.log
    assert np.isfinite(outcome.raster()[~np.isnan(island.truth)]).all()
    assert " nan" not in outcome.report()


def test_a_variable_that_is_constant_in_one_fold_is_named(run, files, island, points, on_island):
    corner = np.zeros(island.grid.shape)
    corner[40:50, 70:80] = 1
    layers = [files["rain"], on_island("corner", corner)]
    log = run("maxent", INPUT=files["occurrences"], PREDICTORS=layers, REPLICATES=4, REPLICATE_TYPE="block").log
    assert "constant there: corner" in log


def test_effort_or_a_target_group_undoes_biased_sampling(run, data, island, points, on_island):
    rng, land = np.random.default_rng(0), ~np.isnan(island.truth)
    effort = np.exp(1.5 * island.layers["noise"].astype(float))
    x, y = (axis[land] for axis in np.meshgrid(*island.grid.centres()))

    def drawn(weights, count):
        cells = rng.choice(len(x), count, p=weights[land] / weights[land].sum())
        return points(x[cells], y[cells])

    biased = {**data, "INPUT": drawn(effort * island.truth, 600), "REMOVE_DUPLICATES": False}

    def agreement(**correction):
        fitted = run("maxent", **biased, **correction, OUTPUT=TEMPORARY, OUTPUT_FORMAT="raw").raster()
        return np.corrcoef(fitted[land], island.truth[land])[0, 1]

    assert agreement() < 0.6
    assert agreement(BIAS=on_island("effort", effort)) > 0.9
    assert agreement(BACKGROUND=drawn(effort, 5000)) > 0.9


def test_a_study_area_limits_background_and_presences(run, data, make_layer, fitted):
    west = "Polygon((2800000 2460000, 2900000 2460000, 2900000 2700000, 2800000 2700000, 2800000 2460000))"
    area = make_layer({}, wkt=[west], crs="EPSG:3035")
    outcome = run("maxent", **data, STUDY_AREA=area, OUTPUT_MODEL=TEMPORARY, OUTPUT_MESS=TEMPORARY)
    assert variables(outcome)["rain"]["low"] > variables(fitted)["rain"]["low"] + 200
    assert "outside the study area" in outcome.log
    assert np.nanmedian(outcome.raster("OUTPUT_MESS")[:, 190:]) < 0


@pytest.mark.parametrize("kind", ["crossvalidate", "bootstrap", "subsample"])
def test_replicates_give_mean_spread_and_a_row_each(run, data, fitted, kind):
    outputs = dict.fromkeys(["OUTPUT", "OUTPUT_MEAN", "OUTPUT_SD", "OUTPUT_RESULTS"], TEMPORARY)
    outcome = run("maxent", **data, REPLICATES=3, REPLICATE_TYPE=kind, **outputs)
    np.testing.assert_array_equal(outcome.raster(), fitted.raster())
    assert np.nanmean(np.abs(outcome.raster("OUTPUT_MEAN") - fitted.raster())) < 0.03
    assert 0.002 < np.nanmean(outcome.raster("OUTPUT_SD")) < 0.05
    rows = pd.read_csv(outcome["OUTPUT_RESULTS"])
    assert [name.removeprefix("Synthetic_species") for name in rows["Species"]] == ["", "_0", "_1", "_2", " (average)"]
    assert rows["Test AUC"][4] == pytest.approx(outcome["TEST_AUC"], abs=1e-4)


def test_independent_presences_add_test_scores_and_rules(run, data, island, points):
    halves = {"INPUT": points(island.x[:200], island.y[:200]), "TEST": points(island.x[200:], island.y[200:])}
    outcome = run("maxent", **{**data, **halves}, JACKKNIFE=True, OUTPUT=TEMPORARY, REPORT=TEMPORARY)
    assert outcome["TEST_AUC"] == pytest.approx(outcome["AUC"], abs=0.05)
    assert "Test AUC without" in outcome.report()
    assert (
        len(
            run("suitabilityclasses", INPUT=outcome["OUTPUT"], RULE="max_sss_test", OUTPUT_TABLE=TEMPORARY).table(
                "OUTPUT_TABLE"
            )
        )
        == 2
    )


def test_bad_input_is_explained(run, refused, data, files, island, points, make_layer, make_raster, on_island):
    for changes, message in [
        ({"INPUT": points(island.y, island.x)}, "No record of 'samples' can be used.*outside the rasters"),
        ({"INPUT": points([], [])}, "it is empty"),
        ({"INPUT": make_layer({"name": ["a"]})}, "has no points.*name"),
        ({"INPUT": make_layer({}, [1], [1], crs="")}, "has no CRS"),
        ({"PREDICTORS": [], "CATEGORICAL": []}, "Choose predictor rasters"),
        ({"CATEGORICAL": [files["noise"]]}, "'noise' is given as categorical but has"),
        ({"BIAS": on_island("effort", -island.truth)}, "bias raster 'effort'"),
        ({"CATEGORICAL": [make_raster("far", np.ones((9, 9)))]}, "No cell has data in every raster; 'far'"),
        ({"FEATURES": "cubic"}, "not a set of feature classes"),
        ({"OUTPUT_SD": TEMPORARY}, "at least 2 replicates"),
        ({"INPUT": points(island.x[:1], island.y[:1]), "REPLICATES": 5}, "1 fold"),
    ]:
        with refused(message):
            run("maxent", **{**data, **changes})


def test_cancelling_writes_nothing(run, refused, data, tmp_path):
    from qgis.core import QgsProcessingFeedback

    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent > 65 and feedback.cancel())
    with refused("Cancelled"):
        run("maxent", feedback, **data, OUTPUT=tmp_path / "a.tif", OUTPUT_MODEL=tmp_path / "a.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("partition", ["block", "random", "checkerboard", "field"])
def test_tuning_gives_the_best_model_and_every_fold(run, data, island, points, partition):
    own = (
        {"INPUT": points(island.x, island.y, team=list("abcd") * 100), "FOLD_FIELD": "team"}
        if partition == "field"
        else {}
    )
    outputs = dict.fromkeys(["OUTPUT", "OUTPUT_TABLE", "OUTPUT_FOLDS"], TEMPORARY)
    outcome = run(
        "maxenttune", **{**data, **own}, FEATURE_SETS="L; lq", MULTIPLIERS="1 2", PARTITION=partition, **outputs
    )
    table, folds = outcome.table("OUTPUT_TABLE"), outcome.table("OUTPUT_FOLDS")
    assert (outcome["BEST_FEATURES"], len(table), len(folds)) == ("LQ", 4, 16)
    assert table["chosen"].tolist() == (table["test_auc"] == table["test_auc"].max()).tolist()
    np.testing.assert_allclose(folds.groupby(["features", "multiplier"])["test_auc"].mean(), table["test_auc"])
    alone = run("maxent", **data, FEATURES="LQ", REGULARIZATION=outcome["BEST_REGULARIZATION"], OUTPUT=TEMPORARY)
    np.testing.assert_array_equal(outcome.raster(), alone.raster())


def test_tuning_explains_an_undefined_aicc_and_tests_against_null_models(run, refused, data, island, points):
    few = {**data, "INPUT": points(island.x[:4], island.y[:4]), "FEATURE_SETS": "LQH", "MULTIPLIERS": "0.01"}
    assert "AICc is undefined for 1 setting(s)" in run("maxenttune", **few, REPORT=TEMPORARY).log
    with refused("AICc needs two more presences"):
        run("maxenttune", **few, CRITERION="aicc")
    outcome = run("maxenttune", **data, FEATURE_SETS="LQ", MULTIPLIERS="1", NULL_MODELS=19, REPORT=TEMPORARY)
    assert outcome["NULL_P"] == 0.05
    assert "Against 19 null models" in outcome.report()


def test_the_demo_runs_through_qgis_process(qgis_app, qgis_process, tmp_path, capsys):
    from entropia.tools.demo_maxent import make

    assert all(path.is_file() for _, path, _ in make(tmp_path, qgis_process))
    assert "correlates 0.9" in capsys.readouterr().out
