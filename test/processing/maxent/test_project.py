"""Projecting a saved model, and what is made of its maps."""

import os

import numpy as np
import pandas as pd
import pytest

TEMPORARY = "TEMPORARY_OUTPUT"
NAMES = ["temperature", "rain", "noise", "soil"]


@pytest.fixture
def project(run, fitted):
    return lambda layers, **more: run(
        "maxentgrid", **{"MODEL": fitted["OUTPUT_MODEL"], "OUTPUT": TEMPORARY, **more}, PREDICTORS=layers
    )


def test_layers_are_matched_by_name_in_any_order_file_or_spelling(project, refused, files, fitted, island, on_island):
    np.testing.assert_array_equal(project([files[name] for name in [*NAMES[::-1], "truth"]]).raster(), fitted.raster())
    stack = on_island(
        "all", [island.layers[name] for name in NAMES[::-1]], bands=["SOIL", "Noise", "wet", "temperature"]
    )
    with refused("No raster is called 'rain'"):
        project([stack])
    np.testing.assert_array_equal(project([stack], NAMES="Rain = wet").raster(), fitted.raster())
    with refused("has 'snow', which is not one of"):
        project([stack], NAMES="snow=wet")
    np.testing.assert_allclose(
        project([stack], NAMES="rain=wet", MODEL=fitted["OUTPUT_LAMBDAS"]).raster(), fitted.raster(), atol=1e-6
    )


def test_other_units_and_unseen_classes_are_flagged(project, files, island, on_island):
    assert "other units" not in project([files[f"warmer/{name}"] for name in NAMES]).log
    changed = island.layers | {
        "temperature": island.layers["temperature"] * 10,
        "rain": island.layers["rain"] / 10,
        "soil": island.layers["soil"] + 1,
    }
    log = project([on_island(name, values) for name, values in changed.items()]).log
    for words in (
        "'temperature' may be in other units",
        "'rain' may be in other units",
        "class of 'soil' that training did not see",
    ):
        assert words in log


def test_clamping_takes_effect_is_recorded_and_is_mapped(project, files):
    from osgeo import gdal

    layers = [files[f"warmer/{name}"] for name in NAMES]
    clamped = project(layers, **dict.fromkeys(["OUTPUT_CLAMPING", "OUTPUT_MESS", "OUTPUT_MESS_VARIABLE"], TEMPORARY))
    free, novel = project(layers, EXTRAPOLATION="extrapolate"), clamped.raster("OUTPUT_MESS") < 0
    np.testing.assert_allclose(clamped.raster("OUTPUT_CLAMPING"), np.abs(clamped.raster() - free.raster()), atol=1e-6)
    assert np.nanmax(clamped.raster("OUTPUT_CLAMPING")[novel]) > 0
    assert gdal.Open(free["OUTPUT"]).GetMetadataItem("MAXENT_EXTRAPOLATION") == "extrapolate"
    np.testing.assert_array_equal(clamped.raster("OUTPUT_MESS_VARIABLE") > 0, novel)
    assert np.median(clamped.raster("OUTPUT_MESS_VARIABLE")[novel]) == 1
    np.testing.assert_array_equal(project(layers, EXTRAPOLATION="zero").raster() == 0, novel)


def test_the_jars_lambdas_give_its_shifted_maps(run, refused, shared, bradypus, make_raster):
    folder = shared / "reference" / "maxent" / "bradypus"
    theirs, layers = pd.read_csv(folder / "shifted_projection.csv.gz"), []
    cells = ((40 - theirs["y"]) * 2).astype(int), ((theirs["x"] + 125) * 2).astype(int)
    for name in theirs.columns[2:11]:
        values = np.full((192, 186), np.nan)
        values[cells] = theirs[name]
        layers.append(make_raster(name, values, west=-125, north=40, cell=0.5, crs="EPSG:4326"))
    given = {"MODEL": folder / "auto_default" / "bradypus.lambdas", "PREDICTORS": layers, "OUTPUT": TEMPORARY}
    with refused("cannot give the cumulative output alone"):
        run("maxentgrid", **given, OUTPUT_FORMAT="cumulative")
    outputs = dict.fromkeys(["OUTPUT_MESS", "OUTPUT_CLAMPING", "OUTPUT_LIMITING"], TEMPORARY)
    outcome = run("maxentgrid", **given, REFERENCE=bradypus["PREDICTORS"] + bradypus["CATEGORICAL"], **outputs)
    for name, column, tolerance in [
        ("OUTPUT", "clamped", 1e-6),
        ("OUTPUT_CLAMPING", "clamping", 2e-6),
        ("OUTPUT_MESS", "mess", 1e-4),
    ]:
        np.testing.assert_allclose(outcome.raster(name)[cells], theirs[column], rtol=0, atol=tolerance)


@pytest.mark.skipif("ENTROPIA_PEERS" not in os.environ, reason="maxent.jar is in the benchmarks' environment")
@pytest.mark.parametrize("features", ["automatic", "HT"])
def test_the_jar_makes_our_map_from_our_lambdas(run, bradypus, tmp_path, features):
    from osgeo import gdal

    from entropia.test.benchmarks.harness import run_peer

    ours = run("maxent", **bradypus, FEATURES=features, OUTPUT=TEMPORARY, OUTPUT_LAMBDAS=tmp_path / "ours.lambdas")
    for layer in bradypus["PREDICTORS"] + bradypus["CATEGORICAL"]:
        gdal.Translate(str(tmp_path / f"{layer.stem}.asc"), str(layer))
    run_peer("maxent_jar.py", "project", ours["OUTPUT_LAMBDAS"], tmp_path, tmp_path / "theirs.asc", "novisible")
    theirs = np.loadtxt(tmp_path / "theirs.asc", skiprows=6)
    np.testing.assert_allclose(ours.raster(), np.where(theirs < 0, np.nan, theirs), rtol=0, atol=1e-6)


def test_points_keep_every_row_and_agree_with_the_map(run, refused, fitted, files, island, points, make_layer):
    x, y = island.grid.centres()
    layer = points([x[100], 0, np.nan, x[100]], [y[90], 0, np.nan, y[90]], predicted=[1, 2, 3, 4])
    given = {"MODEL": fitted["OUTPUT_MODEL"], "OUTPUT": TEMPORARY}
    rows = run("maxentpoints", **given, INPUT=layer, PREDICTORS=[files[name] for name in NAMES]).table()
    value = fitted.raster()[90, 100]
    np.testing.assert_allclose(rows["predicted"].astype(float), [value, np.nan, np.nan, value], rtol=1e-6)
    assert rows["old_predicted"].tolist() == [1, 2, 3, 4]
    columns = {name.upper(): [float(island.layers[name][90, 100]), 1, np.nan] for name in NAMES}
    rows = run("maxentpoints", **given, INPUT=make_layer(columns), EXPLAIN=True).table()
    assert rows["predicted"][0] == pytest.approx(value)
    assert (rows["mess_var"].isna().tolist(), rows["limiting"][1]) == ([True, False, True], "temperature")
    with refused("has no field 'temperature'"):
        run("maxentpoints", **given, INPUT=layer)


def test_a_threshold_rule_keeps_what_it_promises(run, refused, fitted, files, island, points):
    outcome = run(
        "suitabilityclasses",
        load=True,
        INPUT=fitted["OUTPUT"],
        RULE="minimum",
        OUTPUT=TEMPORARY,
        OUTPUT_TABLE=TEMPORARY,
        REPORT=TEMPORARY,
    )
    cells = ((island.grid.north - island.y) // 1000).astype(int), ((island.x - island.grid.west) // 1000).astype(int)
    np.testing.assert_array_equal(outcome.raster() == 2, fitted.raster() >= fitted.raster()[cells].min())
    table = outcome.table("OUTPUT_TABLE")
    np.testing.assert_allclose(table["area_km2"], table["cells"], rtol=1e-4)
    assert outcome.layer().renderer().type() == "paletted"
    with refused("threshold 'max_sss' is not known for 'truth'"):
        run("suitabilityclasses", INPUT=files["truth"])
    assert "read as cloglog" in run("suitabilityclasses", INPUT=files["truth"], MODEL=fitted["OUTPUT_MODEL"]).log


@pytest.mark.parametrize(
    ("settings", "classes"),
    [
        ({"METHOD": "equal", "CLASSES": 2}, [1, 1, 1, 1, 2]),
        ({"METHOD": "natural", "CLASSES": 3}, [1, 1, 2, 2, 3]),
        ({"BREAKS": "0,7; 0,1"}, [1, 2, 2, 2, 3]),
        ({"THRESHOLD": 0.05, "CLASSES": 3}, [1, 2, 2, 2, 3]),
    ],
)
def test_each_kind_of_break(run, make_raster, settings, classes):
    layer = make_raster("map", np.array([[0, 0.1, 0.4, 0.48, 1, np.nan]], np.float32))
    np.testing.assert_array_equal(
        run("suitabilityclasses", INPUT=layer, OUTPUT=TEMPORARY, **settings).raster(), [[*classes, np.nan]]
    )


def test_range_change_in_true_areas_across_the_date_line(run, make_raster):
    from pyproj import Geod

    before, after = np.zeros((2, 20, 40))
    before[:10, 5:15], after[:10, 10:30] = 1, 1
    place = {"west": 178, "north": 61, "cell": 0.1, "crs": "EPSG:4326"}
    maps = {"BEFORE": make_raster("before", before, **place), "AFTER": make_raster("after", after, **place)}
    outputs = dict.fromkeys(["OUTPUT", "OUTPUT_TABLE", "OUTPUT_SHIFT", "REPORT"], TEMPORARY)
    outcome, earth = run("rangechange", **maps, THRESHOLD=0.5, **outputs), Geod(ellps="WGS84")
    half_degree = earth.polygon_area_perimeter([0, 0.5, 0.5, 0], [60, 60, 61, 61])[0] / 1e6
    areas = [outcome[name] for name in ("LOSS_KM2", "GAIN_KM2", "STABLE_KM2")]
    np.testing.assert_allclose(areas, np.array([1, 3, 1]) * half_degree, rtol=1e-4)
    assert outcome["SHIFT_KM"] == pytest.approx(earth.inv(179, 60.5, 180, 60.5)[2] / 1000, rel=1e-3)
    assert outcome["BEARING"] == pytest.approx(90, abs=1)
    assert outcome.raster()[0, [0, 5, 10, 20]].tolist() == [0, 1, 3, 2]
    assert "no centre" in run("rangechange", **maps, THRESHOLD=2, **outputs).log


def test_maps_in_two_formats_are_not_compared(run, refused, project, fitted, files):
    with refused("One map is cloglog and the other raw"):
        run(
            "rangechange",
            BEFORE=fitted["OUTPUT"],
            AFTER=project([files[name] for name in NAMES], OUTPUT_FORMAT="raw")["OUTPUT"],
        )


def test_a_study_chains_in_a_model(qgis_app, data, files):
    import processing
    from qgis.core import QgsProcessingModelAlgorithm, QgsProcessingModelChildAlgorithm
    from qgis.core import QgsProcessingModelChildParameterSource as Source

    warmer = [files[f"warmer/{name}"] for name in NAMES]
    steps = {
        "cleanoccurrences": {"INPUT": data["INPUT"], "THIN": 3},
        "maxent": {**data, "INPUT": ("cleanoccurrences", "OUTPUT")},
        "maxentgrid": {"MODEL": ("maxent", "OUTPUT_MODEL"), "PREDICTORS": warmer},
        "rangechange": {"BEFORE": ("maxent", "OUTPUT"), "AFTER": ("maxentgrid", "OUTPUT")},
    }
    model = QgsProcessingModelAlgorithm("study")
    for name, values in steps.items():
        child = QgsProcessingModelChildAlgorithm(f"entropia:{name}")
        child.setChildId(name)
        for key, value in values.items():
            child.addParameterSources(
                key, [Source.fromChildOutput(*value) if isinstance(value, tuple) else Source.fromStaticValue(value)]
            )
        model.addChildAlgorithm(child)
    change = processing.run(model, {})["CHILD_RESULTS"]["rangechange"]
    assert change["LOSS_KM2"] > change["GAIN_KM2"]


def test_a_south_up_stack_gives_a_north_up_map_with_crs_and_nodata(project, fitted, island, make_raster):
    from osgeo import gdal

    west, south, *_ = island.grid.bounds
    place = {"crs": "EPSG:3035", "geotransform": (west, 1000, 0, south, 0, 1000)}
    outcome = project([make_raster(name, island.layers[name][::-1], **place) for name in NAMES])
    written = gdal.Open(outcome["OUTPUT"])
    assert (written.GetGeoTransform(), outcome.layer().crs().authid()) == (island.grid.geotransform, "EPSG:3035")
    np.testing.assert_allclose(outcome.raster(), fitted.raster(), atol=1e-5)
