"""`bmeclasses` through Processing: on synthetic bands of classes, and on the soil types of Ebergötzen."""

import numpy as np
import pandas as pd
import pytest

from entropia.test.benchmarks.classes import held_out

WEST, SOUTH = 500_000, 4_998_000
X, Y = np.random.default_rng(0).uniform(0, 2000, (2, 120))
SOILS = np.array(["clay", "loam", "sand"], object)[np.digitize(X, [700, 1400])]
GRID = {"EXTENT": f"{WEST},{WEST + 2000},{SOUTH},{SOUTH + 2000} [EPSG:32632]", "CELL_SIZE": 100}
MAPS = dict.fromkeys(("OUTPUT", "OUTPUT_PROBABILITY", "OUTPUT_ENTROPY"), "TEMPORARY_OUTPUT")


def test_maps_points_scores_and_the_model_agree(run, make_layer, tmp_path):
    labels, for_sand = SOILS.copy(), np.full(120, np.nan)
    labels[:5] = SOILS[0].upper() + " ", "clay|loam|sand", None, None, "N/A"
    for_sand[2] = 0.6
    layer = make_layer({"soil": labels, "p_sand": for_sand}, WEST + X, SOUTH + Y)
    targets = make_layer(
        {"name": ["west", "east", "nowhere"]}, wkt=["Point(500150 4999050)", "Point(501850 4999050)", "Point EMPTY"]
    )
    common = {"INPUT": layer, "CLASS": "soil", "PROBABILITY_FIELDS": ["p_sand"], **GRID, **MAPS}
    files = {"OUTPUT_MODEL": tmp_path / "model.json", "REPORT": tmp_path / "report.html"}
    result = run("bmeclasses", **common, TARGETS=targets, OUTPUT_POINTS="memory:", **files)
    best, probabilities, entropy = map(result.raster, MAPS)
    assert np.mean(best == 1 + np.digitize(np.arange(50, 2000, 100), [700, 1400])) > 0.95
    assert (best == 1 + probabilities.argmax(axis=0)).all()
    assert probabilities.sum(axis=0) == pytest.approx(1, abs=1e-6)
    assert entropy == pytest.approx(-np.sum(probabilities * np.log2(probabilities + 1e-30), axis=0), abs=1e-5)
    assert entropy[:, 6:8].mean() > 3 * entropy[:, 2].mean()
    points = result.table("OUTPUT_POINTS")
    assert points.predicted[:2].tolist() == ["clay", "sand"] and points.iloc[2, 1:].isna().all()
    assert points.p_sand[1] == pytest.approx(probabilities[2, 9, 18], abs=0.01)
    assert result["ACCURACY"] > 0.9 and result["BRIER"] < 0.15
    assert "Skipped 2 row(s) with no class" in result.log and "116 exact and 2 uncertain" in result.log
    assert "Confusion matrix" in result.report() and "Brier" in result.report()
    again = run("bmeclasses", **common, MODEL=files["OUTPUT_MODEL"], BLOCK_SIZE=700)
    assert again.raster("OUTPUT_PROBABILITY") == pytest.approx(probabilities, abs=1e-6)
    assert again["BRIER"] > result["BRIER"]


def test_codes_a_covariate_and_a_mask(run, make_layer, make_raster):
    rock = np.random.default_rng(1).integers(1, 3, (20, 20))
    codes = np.array([0, 40, 7])[rock[19 - (Y // 100).astype(int), (X // 100).astype(int)]]
    mask = make_layer(
        {}, wkt=["Polygon((500000 4998000, 501000 4998000, 501000 5000000, 500000 5000000, 500000 4998000))"]
    )
    inputs = {
        "INPUT": make_layer({"code": codes}, WEST + X, SOUTH + Y),
        "CATEGORICAL": [make_raster("rock", rock.astype(np.uint8))],
    }
    result = run("bmeclasses", **inputs, CLASS="code", MASK=mask, **GRID, **MAPS, OUTPUT_POINTS="memory:")
    assert (result.raster()[:, :10] == np.where(rock == 1, 40, 7)[:, :10]).all()
    assert all(np.isnan(result.raster(name)[..., 10:]).all() for name in MAPS)
    assert result.table("OUTPUT_POINTS").predicted.tolist() == codes.tolist()


def test_bad_input_is_named(run, make_layer, refused):
    layer = make_layer(
        {"soil": np.append(SOILS[:-1], "peet"), "depth": X, "luck": np.arange(120) % 3}, WEST + X, SOUTH + Y
    )
    with refused("first id: 120.*'peet' is seen at only one place"):
        run("bmeclasses", INPUT=layer, CLASS="soil", **MAPS)
    with refused("if the values are amounts"):
        run("bmeclasses", INPUT=layer, CLASS="depth", **MAPS)
    with refused("Choose the field of classes"):
        run("bmeclasses", INPUT=layer, **MAPS)
    with refused("'depth' is needed everywhere"):
        run("bmeclasses", INPUT=layer, CLASS="luck", COVARIATE_FIELDS=["depth"], **MAPS)
    assert "pattern may be chance" in run("bmeclasses", INPUT=layer, CLASS="luck").log


def test_ebergoetzen_on_new_ground_beats_the_recorded_peers(shared):
    rows = pd.read_csv(shared / "data/ebergoetzen/soil_types.csv")
    forest = 0.7545  # the best Brier score on these blocks in shared/reference/geostatistics
    assert held_out(rows, rows.block_fold, ["elev", "wetness", "geology"]).brier < forest
