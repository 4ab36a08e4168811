"""One rule for missing codes, in fields, covariates and rasters. The cases are synthetic."""

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.parsing.classes import class_codes, class_keys
from entropia.algorithms.parsing.missing_codes import find_codes, neighbours_agree

RNG = np.random.default_rng(0)
X, Y = RNG.uniform(0, 1000, (2, 100))
LEVEL = RNG.uniform(10, 60, 100).round(1)
SKEWED = np.exp(X / 150 + RNG.normal(1, 0.5, 100)).round(1)
SCATTERED = np.arange(100) % 12 == 0
CLUSTERED = np.argsort(np.argsort(np.hypot(X - 500, Y - 500))) < 8


def codes_of(values):
    found = find_codes(values, lambda value: neighbours_agree(values, X, Y, value))
    return list(found.evident), list(found.doubtful)


@pytest.mark.parametrize(
    "code", [-9999, -999.9, -99, -9, 99.99, 999.9, 999, 8888, 9999, 32767, float(np.float32(999.9))]
)
def test_an_evident_code_is_missing(code):
    assert codes_of(np.where(SCATTERED, code, LEVEL)) == ([code], [])


@pytest.mark.parametrize("code", [5000, 500, -500, 99, 255, -1])
def test_any_other_far_value_that_repeats_is_doubtful(code):
    assert codes_of(np.where(SCATTERED, code, LEVEL)) == ([], [code])


def test_a_code_hides_neither_behind_another_nor_behind_a_stray():
    values = np.where(SCATTERED, 999.9, LEVEL)
    values[[1, 2, 3]] = -9999, 99999, 5000
    assert codes_of(values) == ([-9999, 999.9, 99999], [])


@pytest.mark.parametrize(
    "values",
    [
        pytest.param(np.where(np.arange(100) == 3, 999, LEVEL), id="one real 999"),
        pytest.param(np.where(SCATTERED, 999, LEVEL * 20), id="999 among the rest"),
        pytest.param(np.minimum(SKEWED, 999), id="a cap"),
        pytest.param(np.where(CLUSTERED, 5000, LEVEL), id="a plateau"),
        pytest.param(np.where(CLUSTERED, 999, LEVEL), id="a plateau at 999"),
        pytest.param(np.where(SCATTERED, 0, LEVEL + 500), id="zeros"),
        pytest.param(np.where(SCATTERED, 0.5, LEVEL + 500), id="a detection limit"),
        pytest.param(np.where(np.arange(100) < 3, 5000, LEVEL), id="three typing errors"),
        pytest.param(np.floor(LEVEL / 5) - 3, id="whole numbers from -1"),
        pytest.param(np.where(SCATTERED, 100, LEVEL // 20), id="a coarse scale"),
    ],
)
def test_data_that_resemble_codes_are_kept(values):
    assert codes_of(values) == ([], [])


@pytest.mark.parametrize(("file", "field", "mean"), [("rain", "PRCP", 0.304), ("gust", "GUST", 20.6)])
def test_the_codes_of_weather_stations(run, shared, make_layer, file, field, mean):
    rows = pd.read_csv(shared / "cases" / "missing-codes" / f"{file}.csv")
    layer = make_layer({field: rows[field]}, rows.lon, rows.lat, crs="EPSG:4326")
    outcome = run("bmegrid", INPUT=layer, VALUE=field, CELL_SIZE=0.2, OUTPUT="TEMPORARY_OUTPUT")
    assert np.nanmean(outcome.raster()) == pytest.approx(mean, rel=0.15)
    assert f"of {rows[field].max():g} count as missing" in outcome.log


def test_three_typing_errors_raise_no_question(run, shared, make_layer):
    rows = pd.read_csv(shared / "cases" / "three-typos" / "levels.csv").query("part == 'train'")
    log = run("explore", INPUT=make_layer({"level": rows.level}, rows.x, rows.y), VALUE="level").log
    assert f"Read {len(rows)} observations" in log


def test_a_doubtful_code_stops_the_run_until_it_is_dropped_or_kept(run, make_layer, refused):
    layer = make_layer({"z": np.where(SCATTERED, 5000, LEVEL)}, X, Y)
    with refused("'z' holds 5000 in 9 rows.*add 5000 to .*MISSING.*keep 5000"):
        run("explore", INPUT=layer, VALUE="z")
    assert "Read 91 observations" in run("explore", INPUT=layer, VALUE="z", MISSING="5000").log
    assert "Read 100 observations" in run("explore", INPUT=layer, VALUE="z", MISSING="-1, keep 5000").log


@pytest.mark.parametrize(("parameter", "typed"), [("COVARIATE", ""), ("COVARIATE", "-9999"), ("CATEGORICAL", "")])
def test_a_code_in_a_covariate_field_is_missing(run, make_layer, parameter, typed):
    height = LEVEL // 20
    layer = make_layer({"z": 3 + 2 * height, "height": np.where(SCATTERED, -9999, height)}, X, Y)
    settings = {f"{parameter}_FIELDS": ["height"], "METHOD": "covariates", "TRANSFORM": "none", "OUTPUT": "memory:"}
    outcome = run("meantrend", INPUT=layer, VALUE="z", MISSING=typed, **settings)
    assert "9 observation(s) lack a covariate" in outcome.log
    assert np.nanmax(np.abs(outcome.table().residual.astype(float))) < 0.05


@pytest.mark.parametrize("classes", [("NA", "EU", "AS"), ("-", "+"), ("TR", "Tr", "Qal"), ("NA", "TR", "Tr")])
def test_labels_that_the_column_shows_to_be_classes(run, make_layer, tmp_path, classes):
    labels = np.array(classes)[(X * len(classes) // 1000).astype(np.int64)]
    model, file = tmp_path / "model.json", tmp_path / "samples.csv"
    pd.DataFrame({"kind": labels, "x": X}).to_csv(file, index=False)
    run("bayesnet", INPUT=file, TARGET="kind", FIELDS=["x"], OUTPUT_MODEL=model)
    centres = (np.arange(len(classes)) + 0.5) * 1000 / len(classes)
    rows = run("applytofeatures", MODEL=model, INPUT=make_layer({"x": centres}), OUTPUT="memory:").table()
    assert tuple(rows.predicted) == classes
    assert len(set(class_codes(classes).values())) == len(classes)


@pytest.mark.parametrize(
    ("counts", "classes"),
    [
        ({"oak": 9, "Oak": 5, "ash": 9, "NA": 3, "-": 2}, 2),
        ({"Yes": 9, "YES": 5, "No": 9, "NA": 3}, 2),
        ({"CA": 90, "Ca": 1, "ca": 20, "OR": 50}, 2),
        ({"1": 9, "2": 9, "NA": 3}, 2),
    ],
)
def test_other_spellings_still_merge_or_are_missing(counts, classes):
    assert len(set(class_keys(counts).values()) - {None}) == classes


def test_a_trend_keeps_classes_apart_that_differ_only_in_case(run, make_layer, tmp_path):
    kinds, model = (LEVEL // 20 % 3).astype(np.int64), tmp_path / "model.json"
    layer = make_layer({"z": 10.0 * kinds + X / 1e4, "rock": np.array(["TR", "Tr", "NA"])[kinds]}, X, Y)
    settings = {"INPUT": layer, "VALUE": "z", "CATEGORICAL_FIELDS": ["rock"]}
    run("meantrend", **settings, METHOD="covariates", TRANSFORM="none", OUTPUT_MODEL=model)
    for kind, rock in enumerate(["TR", "Tr", "NA"]):
        targets = make_layer({"rock": [rock]}, [500], [500])
        rows = run("bmepoints", **settings, MODEL=model, TARGETS=targets, OUTPUT="memory:").table()
        assert rows.bme_mean[0] == pytest.approx(10 * kind, abs=0.5)
