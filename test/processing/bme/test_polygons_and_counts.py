"""Polygons and counts in the BME algorithms."""

import json

import numpy as np
import pandas as pd
import pytest
import shapely

TEMPORARY = "TEMPORARY_OUTPUT"
TYPED = {"COVARIANCE": "exponential(4, 1200)"}
CELLS = {"EXTENT": "500000,502400,5000000,5002400 [EPSG:32632]", "CELL_SIZE": 100}
SQUARES = [shapely.box(500_000 + 300 * at, 5e6, 500_300 + 300 * at, 5e6 + 300).wkt for at in range(4)]


@pytest.fixture
def zones(shared):
    return shared / "data" / "area_to_point" / "zones.geojson"


@pytest.fixture
def counties(shared):
    return {"INPUT": shared / "data" / "nc_sids" / "counties.geojson", "VALUE": "sids74", "EXPOSURE": "births74"}


def reference(shared, name):
    return pd.read_csv(shared / "reference" / "geostatistics" / f"{name}.csv")


def beside(zones, name):
    return pd.read_csv(zones.with_name(f"{name}.csv"))


@pytest.mark.parametrize("case", ["sk", "ok", "noisy", "mixed", "mixed in one layer"])
def test_area_to_point_matches_the_reference(run, shared, zones, make_layer, tmp_path, case):
    expected, points, content = (
        reference(shared, "area_to_point"),
        beside(zones, "points"),
        json.loads(zones.read_text()),
    )
    shift, given = 10 if case == "sk" else 0, {"VALUE": "value"}
    for feature in content["features"]:
        feature["properties"]["value"] -= shift
    if case == "sk":
        given["LOCAL_MEAN"] = "zero"
    elif case == "noisy":
        given = {"VALUE": "noisy_value", "SD": "error_sd"}
    elif case == "mixed":
        given |= {"POINTS": make_layer({"z": points.value}, points.x, points.y), "POINT_VALUE": "z"}
    elif case == "mixed in one layer":
        content["features"][:0] = [
            {"type": "Feature", "properties": {"value": z}, "geometry": {"type": "Point", "coordinates": [x, y]}}
            for x, y, z in points.to_numpy().tolist()
        ]
    (tmp_path / "zones.geojson").write_text(json.dumps(content))
    targets = make_layer({"x": expected.x}, expected.x, expected.y)
    found = run("bmepoints", INPUT=tmp_path / "zones.geojson", TARGETS=targets, OUTPUT=TEMPORARY, **given, **TYPED)
    table, name = found.table(), case.split()[0]
    assert (table.bme_mean + shift).to_numpy() == pytest.approx(expected[f"{name}_mean"], abs=1e-6)
    assert (table.bme_sd**2).to_numpy() == pytest.approx(expected[f"{name}_var"], abs=1e-6)


def test_the_automatic_map_and_its_realisations_average_back_and_the_model_is_reusable(run, zones, tmp_path):
    cells, given = beside(zones, "cells"), {"INPUT": zones, "VALUE": "value", "OUTPUT": TEMPORARY, **CELLS}
    rows, columns = ((5_002_400 - cells.y) // 100).astype(np.int64), ((cells.x - 500_000) // 100).astype(np.int64)
    mapped = run("bmegrid", OUTPUT_MODEL=tmp_path / "model.json", **given).raster()
    assert run("bmegrid", MODEL=tmp_path / "model.json", **given).raster() == pytest.approx(mapped)
    drawn = run("simulate", MODEL=tmp_path / "model.json", REALISATIONS=2, **given).raster()[1]
    for raster in (mapped, drawn):
        means = pd.Series(raster[rows, columns]).groupby(cells.zone).mean()
        assert means.to_numpy() == pytest.approx(beside(zones, "zones").value, abs=1e-3)
    assert np.std(mapped[rows, columns] - cells.truth) < 1.546  # that of painting each zone with its value


def test_polygons_and_points_are_fitted_and_validated_together(run, zones, make_layer):
    cells, points = beside(zones, "cells"), beside(zones, "points")
    extra = make_layer({"value": points.value}, points.x, points.y)
    given = {"INPUT": zones, "VALUE": "value", "POINTS": extra, "OUTPUT": TEMPORARY}
    found = run("bmepoints", TARGETS=make_layer({"x": cells.x}, cells.x, cells.y), **given).table()
    assert np.std(found.bme_mean - cells.truth) < 1.546
    validated = run("crossvalidate", OUTPUT_SCORES=TEMPORARY, **given, **TYPED)
    assert len(validated.table()) == 20 and validated.table("OUTPUT_SCORES")["count"][0] == 28


def test_a_covariate_raster_is_averaged_over_each_polygon(run, zones, make_raster):
    cells, values = beside(zones, "cells"), np.empty((24, 24))
    values[((5_002_400 - cells.y) // 100).astype(np.int64), ((cells.x - 500_000) // 100).astype(np.int64)] = cells.truth
    guide = make_raster("guide", 3 * values + 7, north=5_002_400)
    given = {"COVARIATES": [guide], "TREND": "covariates", **TYPED, **CELLS}
    assert run("bmegrid", INPUT=zones, VALUE="value", OUTPUT=TEMPORARY, **given).raster() == pytest.approx(values, 1e-4)


@pytest.mark.parametrize(("algorithm", "parameter"), [("bmezones", "ZONES"), ("bmepoints", "TARGETS")])
def test_block_means_match_gstat(run, shared, make_layer, algorithm, parameter):
    data, expected = pd.read_csv(shared / "data" / "meuse" / "meuse.csv"), reference(shared, "meuse_block_kriging")
    given = {parameter: shared / "reference" / "geostatistics" / "meuse_blocks.geojson", "OUTPUT": TEMPORARY}
    layer = make_layer({"z": np.log(data.zinc)}, data.x, data.y, crs="EPSG:28992")
    found = run(algorithm, INPUT=layer, VALUE="z", COVARIANCE="nugget(0.05) + spherical(0.59, 900)", **given).table()
    assert found.bme_mean.to_numpy() == pytest.approx(expected.fine_mean, abs=0.001)
    assert (found.bme_sd**2).to_numpy() == pytest.approx(expected.fine_var, rel=0.015)


def test_counties_get_smoothed_rates(run, shared, counties, tmp_path):
    given = counties | {"THRESHOLD": 0.003, "OUTPUT": TEMPORARY}
    outcome = run("bmepoints", OUTPUT_MODEL=tmp_path / "model.json", REPORT=tmp_path / "report.html", **given)
    found, expected = outcome.table(), reference(shared, "nc_sids_smoothing")
    assert "100 counts" in outcome.log and "MultiPolygon" in next(outcome.layer().getFeatures()).geometry().asWkt()
    assert found.bme_mean @ found.births74 == pytest.approx(667, rel=0.02)
    assert np.corrcoef(found.bme_mean, expected.mrf)[0, 1] > 0.9
    assert found.bme_lower.min() > 0 and found.bme_exceed[expected.mrf.idxmax()] > 0.9
    zonal = run("bmezones", ZONES=counties["INPUT"], MODEL=tmp_path / "model.json", REALISATIONS=20, **given).table()
    assert zonal.bme_mean.to_numpy() == pytest.approx(found.bme_mean)


def test_north_carolina_scores_as_well_as_a_markov_random_field(run, counties, tmp_path):
    found = run("crossvalidate", OUTPUT=TEMPORARY, REPORT=tmp_path / "report.html", **counties)
    assert found["LOG_SCORE"] >= -2.28 and 85 <= found["COVERAGE"] <= 95
    assert np.log(found.table().cv_chance).mean() == pytest.approx(found["LOG_SCORE"])
    assert "Counts, against their rates" in found.report()


def test_a_count_below_five_is_at_most_four(run, make_layer):
    given = {"EXPOSURE": "n", "COVARIANCE": "exponential(0.3, 900)", "TRANSFORM": "log", "OUTPUT": TEMPORARY}
    columns = {"text": ["9", "<5", "12", "6"], "y": [9, np.nan, 12, 6], "most": [np.nan, 4, np.nan, np.nan]}
    layer = make_layer(columns | {"n": [100] * 4}, wkt=SQUARES)
    written = run("bmepoints", INPUT=layer, VALUE="text", **given).table().bme_mean
    assert list(written) == list(run("bmepoints", INPUT=layer, VALUE="y", UPPER="most", **given).table().bme_mean)


@pytest.mark.parametrize(
    ("counts", "people", "last", "message"),
    [
        ([1, -2, 3, 4], [9, 9, 9, 9], SQUARES[3], r"'towns', 1 feature\(s\) \(first id: 2\): the count is negative"),
        ([1, 2, 3, 4], [9, 9, 0, 9], SQUARES[3], r"first id: 3\): the exposure is zero"),
        ([1, 2, 3, 4], [9] * 4, "POLYGON ((0 0, 9 9, 9 0, 0 9, 0 0))", r"id: 4\): the polygon is invalid: Self-inter"),
    ],
)
def test_bad_rows_are_named(run, refused, make_layer, counts, people, last, message):
    layer = make_layer({"y": counts, "n": people}, wkt=[*SQUARES[:3], last], name="towns")
    with refused(message):
        run("bmegrid", INPUT=layer, VALUE="y", EXPOSURE="n", OUTPUT=TEMPORARY)


def test_polygons_on_a_network_are_refused(run, refused, make_layer):
    river = make_layer({"id": [1]}, wkt=["LineString (500000 5000150, 501200 5000150)"])
    with refused("Polygons cannot be combined with a .*NETWORK"):
        run("bmepoints", INPUT=make_layer({"z": [1, 2, 4, 3]}, wkt=SQUARES), VALUE="z", NETWORK=river, OUTPUT=TEMPORARY)


@pytest.mark.parametrize(
    ("point", "typed", "expected"), [({"v": [2500], "unit": ["ug/L"]}, "", 2.5), ({"v": [2500]}, "ug/L", 2500)]
)
def test_points_are_in_the_unit_of_the_polygons(run, make_layer, point, typed, expected):
    polygons = make_layer({"v": [1, 2, 3, 4], "unit": ["mg/L"] * 4}, wkt=SQUARES)
    points = make_layer(point, [500_450], [5_000_150])
    given = {"INPUT": polygons, "VALUE": "v", "POINTS": points, "TARGETS": points, "UNIT_NAME": typed}
    assert run("bmepoints", OUTPUT=TEMPORARY, **given, **TYPED).table().bme_mean[0] == pytest.approx(expected)


def test_points_have_their_own_covariate_fields(run, make_layer):
    polygons = make_layer({"v": [1, 2, 3, 4], "height": [1.0, 3, 2, 5]}, wkt=SQUARES)
    columns = {"v": [2.5, 3, 9], "height": [2, 4, np.nan]}
    points = make_layer(columns, [500_450, 500_750, 500_100], [5_000_150] * 3, name="wells")
    given = {"INPUT": polygons, "VALUE": "v", "POINTS": points, "TARGETS": points, "COVARIATE_FIELDS": ["height"]}
    outcome = run("bmepoints", OUTPUT=TEMPORARY, **given, **TYPED)
    assert outcome.table().bme_mean[:2].tolist() == pytest.approx([2.5, 3])
    assert "1 observation(s) lack a covariate" in outcome.log and "first id: 3, in 'wells'" in outcome.log
