"""Scores of finished maps and niche overlap, against hand computations on synthetic maps."""

import numpy as np
import pytest

TEMPORARY = "TEMPORARY_OUTPUT"
ALL = {"OUTPUT": TEMPORARY, "REPORT": TEMPORARY}
EQUAL_AREA = {"crs": "EPSG:3035", "west": 4_000_000, "north": 3_000_000, "cell": 1000}


@pytest.fixture
def sites(make_layer):
    """Sites in the first row of a map, by column."""
    return lambda columns, seen: make_layer(
        {"seen": seen}, 4_000_500 + 1000 * np.array(columns), [2_999_500] * len(columns), crs="EPSG:3035"
    )


def box(first, last):
    west, east = 4_000_000 + 1000 * first, 4_000_000 + 1000 * last
    return f"POLYGON (({west} 2999000, {east} 2999000, {east} 3000000, {west} 3000000, {west} 2999000))"


def test_suitability_against_presence_and_absence(run, refused, make_raster, sites):
    path = make_raster("map", np.float32([[0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.9, np.nan]]), **EQUAL_AREA)
    layer = sites([0, 1, 2, 3, 4, 5, 6, 7, 20, 0], ["no", "no", "yes", "no", "yes", "no", "yes", "yes", "no", ""])
    given = {"MAP": path, "INPUT": layer, "OBSERVED": "seen"}
    outcome = run("evaluatemap", **given, **ALL)
    # The presences outrank 2, 3 and 4 of the 4 absences.
    names = "AUC", "TSS", "SENSITIVITY", "SPECIFICITY", "CUTOFF"
    assert [outcome[name] for name in names] == pytest.approx([9 / 12, 0.5, 1, 0.5, 0.3])
    assert "7 of 10 records are used" in outcome.log and "At 3 presences and 4 absences" in outcome.report()
    typed = run("evaluatemap", **given, THRESHOLD=0.7)
    assert [typed[name] for name in names[1:4]] == pytest.approx([1 / 3 + 3 / 4 - 1, 1 / 3, 3 / 4])
    counts = run("evaluatemap", **given | {"INPUT": sites(range(7), [0, 0, 4, 0, 1, 0, 12])})
    assert counts["AUC"] == 0.75
    with refused("only absences"):
        run("evaluatemap", **given | {"INPUT": sites([0, 1], [0, 0])})
    with refused("No site of 'samples'"):
        run("evaluatemap", **given | {"INPUT": sites([50, 60], [1, 0])})


def test_presences_alone_are_set_against_the_map(run, make_raster, sites):
    path = make_raster("map", np.float32([[0, 1, 2, 3]]) / 3, **EQUAL_AREA)
    outcome = run("evaluatemap", MAP=path, INPUT=sites([1, 2, 2, 3, 3, 3], [1] * 6), **ALL)
    assert (outcome["AUC"], outcome["BOYCE"]) == pytest.approx(((1.5 + 2 * 2.5 + 3 * 3.5) / 24, 1))
    assert "no absences" in outcome.log


def test_classes_against_points(run, refused, make_raster, make_layer, sites):
    path = make_raster("map", np.int32([[17110001] * 8 + [17110002] * 2]), **EQUAL_AREA)
    layer = sites([0, 1, 2, 3, 8, 8, 9, 9], 17110000 + np.array([1, 1, 1, 2, 2, 2, 1, 1]))
    outcome = run("evaluatemap", MAP=path, INPUT=layer, OBSERVED="seen", OUTPUT_CONFUSION=TEMPORARY, **ALL)
    error = np.sqrt(0.8**2 * 0.75 * 0.25 / 3 + 0.2**2 * 0.25 / 3)
    assert (outcome["ACCURACY"], outcome["ACCURACY_MARGIN"]) == pytest.approx((0.7, 1.959964 * error))
    table = outcome.table()[["mapped_km2", "area_km2", "area_margin", "users", "producers"]]
    margin = 19.59964 * error
    np.testing.assert_allclose(table, [[8, 7, margin, 0.75, 6 / 7], [2, 3, margin, 0.5, 1 / 3]], rtol=1e-5)
    assert outcome.table("OUTPUT_CONFUSION")["cells"].tolist() == [3, 1, 2, 2]
    mask = make_layer({}, wkt=[box(0, 6)], crs="EPSG:3035")
    assert run("evaluatemap", MAP=path, INPUT=layer, OBSERVED="seen", MASK=mask)["ACCURACY"] == pytest.approx(0.75)
    with refused("no class 'forest'.*17110001"):
        run("evaluatemap", MAP=path, INPUT=sites([0], ["forest"]), OBSERVED="seen")


def test_named_classes_against_polygons(run, make_raster, make_layer):
    from osgeo import gdal

    path = make_raster("map", np.uint8([[1, 1, 1, 1, 1, 2, 2, 2, 2, 3]]), **EQUAL_AREA)
    dataset = gdal.Open(path)
    dataset.GetGeoTransform()
    dataset.GetRasterBand(1).SetCategoryNames(["", "Forest", "Water", "Town"])
    del dataset
    shapes = [box(0, 3), box(4, 7), box(7.1, 7.2), box(30, 31)]
    layer = make_layer({"seen": ["forest", "Water", "Water", "Water"]}, wkt=shapes, crs="EPSG:3035")
    outcome = run("evaluatemap", MAP=path, INPUT=layer, OBSERVED="seen", **ALL)
    table = outcome.table()
    assert (table["class"].tolist(), table["sites"].tolist()) == (["Forest", "Water", "Town"], [2, 2, 0])
    assert outcome["ACCURACY"] == pytest.approx((5 * 0.75 + 4) / 9)
    assert table["users_margin"][0] == pytest.approx(1.959964 * np.sqrt(2 * (0.75**2 + 0.75**2) / 4**2))
    assert "'Town'. Their 10.0% of the map is left out" in outcome.log


def test_a_map_of_yes_and_no_and_a_map_of_amounts(run, make_raster, sites):
    path = make_raster("binary", np.uint8([[1, 1, 1, 0, 0]]), **EQUAL_AREA)
    layer = sites(range(5), ["present", "present", "absent", "absent", "absent"])
    outcome = run("evaluatemap", MAP=path, INPUT=layer, OBSERVED="seen")
    assert (outcome["TSS"], outcome["AUC"], outcome["ACCURACY"]) == pytest.approx((2 / 3, 5 / 6, 0.8))
    path = make_raster("heights", np.int16([[10, 20, 30]]), **EQUAL_AREA)
    outcome = run("evaluatemap", MAP=path, INPUT=sites([0, 1, 2], [11, 13, -9999]), OBSERVED="seen", **ALL)
    assert (outcome["RMSE"], outcome.table()["bias"][0]) == (5, 3)


def test_overlap_of_maps(run, refused, make_raster, make_layer):
    rows = {"a": [1, 2, 1, 0, 5], "b": [0, 1, 1, 2, np.nan], "c": [2, 4, 2, 0, 1], "minus": [1, 1, -1, 1, 1]}
    a, b, c, minus = (make_raster(name, np.float32([row]), **EQUAL_AREA) for name, row in rows.items())
    table = run("nicheoverlap", MAPS=[a, b, c], **ALL).table()
    p, q = np.array([[1, 2, 1, 0], [0, 1, 1, 2]]) / 4
    expected = [1 - np.abs(p - q).sum() / 2, 1 - ((p**0.5 - q**0.5) ** 2).sum() / 2]
    np.testing.assert_allclose(table[["d", "i"]], [expected, [1, 1], expected], rtol=1e-6)
    area = make_layer({}, wkt=[box(1, 3)], crs="EPSG:3035")
    assert run("nicheoverlap", MAPS=[a, b], STUDY_AREA=area)["D"] == pytest.approx(1 / 2 + 1 / 3)
    with refused("'minus' has values below zero"):
        run("nicheoverlap", MAPS=[a, minus])


def test_the_identity_test(run, files, island, points):
    x, y = island.grid.centres()
    dry = np.argwhere(island.layers["rain"] < 600)[::40]
    wet, other = points(island.x[:60], island.y[:60]), points(x[dry[:, 1]], y[dry[:, 0]])
    given = {"PREDICTORS": [files["rain"], files["temperature"]], "FEATURES": "LQ"}
    apart = run("nicheoverlap", INPUT=wet, OTHER=other, **given, PERMUTATIONS=19, **ALL)
    assert (apart["P_D"], apart["P_I"]) == (0.05, 0.05)
    maps = [run("maxent", INPUT=layer, **given, OUTPUT=TEMPORARY)["OUTPUT"] for layer in (wet, other)]
    assert apart["D"] == pytest.approx(run("nicheoverlap", MAPS=maps)["D"], abs=0.01)
    halves = points(island.x[:120], island.y[:120], species=["a", "b"] * 60)
    same = run("nicheoverlap", INPUT=halves, **given, PERMUTATIONS=19)
    assert same["P_D"] > 0.05 and same["D"] > 0.8


@pytest.mark.parametrize("seen", [[1, 1, -1, -1, -1], ["yes", "yes", "no", "no", "no", "not surveyed"]])
def test_other_ways_to_write_yes_and_no(run, make_raster, sites, seen):
    path = make_raster("binary", np.uint8([[1, 1, 1, 0, 0, 0]]), **EQUAL_AREA)
    outcome = run("evaluatemap", MAP=path, INPUT=sites(range(len(seen)), seen), OBSERVED="seen")
    assert (outcome["TSS"], outcome["ACCURACY"]) == pytest.approx((2 / 3, 5 / 6))
