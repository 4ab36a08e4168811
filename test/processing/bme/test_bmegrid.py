"""Maps and series as a user makes them. The small fields are synthetic."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from entropia.algorithms.bme import Model

SAMPLES = Path(__file__).parents[3] / "resources" / "samples"
MEUSE = {"INPUT": SAMPLES / "meuse.gpkg", "VALUE": "zinc"}
TEMPORARY = "TEMPORARY_OUTPUT"


@pytest.fixture
def stations(make_layer):
    generator = np.random.default_rng(0)
    x, y = np.repeat(generator.uniform(0, 1000, (2, 12)), 10, axis=1)
    day = np.tile(np.arange(10), 12)
    z = (5 + np.sin(x / 300 + day / 3) + generator.normal(0, 0.1, 120)).round(2)
    texts = np.where(z < 4.3, "<4.3", z.astype(str))
    columns = {"z": texts, "day": day, "year": 2001 + day, "date": np.datetime64("2005-01-01") + day}
    return {"INPUT": make_layer(columns | {"name": np.repeat(list("ABCDEFGHIJKL"), 10)}, x, y), "VALUE": "z"}


def test_a_layer_and_a_field_give_a_styled_and_explained_map(run):
    outcome = run("bmegrid", load=True, **MEUSE, OUTPUT=TEMPORARY, OUTPUT_SD=TEMPORARY, REPORT=TEMPORARY)
    assert 300 <= max(outcome.raster().shape) <= 750
    assert outcome.raster().min() > 0
    assert outcome.layer().crs().authid() == "EPSG:28992"
    assert outcome.layer("OUTPUT_SD").renderer().type() == "singlebandpseudocolor"
    assert (outcome.layer().renderer().classificationMin(), outcome.layer().renderer().classificationMax()) == (
        100,
        2000,
    )
    formula = outcome.log.split("Covariance: ")[1].splitlines()[0]
    assert "Transform: log-sinh" in outcome.log
    assert all(text in outcome.report() for text in (formula, "Pairs", "<svg"))


def test_every_raster_equals_the_points_at_the_cell_centres(run, make_layer):
    fields = {"OUTPUT": "mean", "OUTPUT_EXCEEDANCE": "exceed"} | {
        f"OUTPUT_{n.upper()}": n for n in ("sd", "lower", "median", "upper", "mode")
    }
    shared = {**MEUSE, "THRESHOLD": 500, "CONFIDENCE": 80}
    maps = run(
        "bmegrid",
        **shared,
        EXTENT="179000,179900,330000,330650",
        CELL_SIZE=100,
        **dict.fromkeys([*fields, "OUTPUT_VARIANCE"], TEMPORARY),
    )
    assert gdal.Open(maps["OUTPUT"]).GetGeoTransform() == (179000, 100, 0, 330650, 0, -100)
    x, y = np.meshgrid(179050 + 100 * np.arange(9), 330600 - 100 * np.arange(7))
    rows = run(
        "bmepoints", **shared, TARGETS=make_layer({}, x.ravel(), y.ravel(), crs="EPSG:28992"), OUTPUT="memory:"
    ).table()
    for name, field in fields.items():
        np.testing.assert_allclose(maps.raster(name).ravel(), rows[f"bme_{field}"], rtol=1e-6, atol=1e-30)
    np.testing.assert_allclose(maps.raster("OUTPUT_VARIANCE"), maps.raster("OUTPUT_SD") ** 2, rtol=1e-6)
    assert (rows.bme_mode < rows.bme_median).all()
    assert (rows.bme_median < rows.bme_mean).all()


def test_a_saved_or_printed_model_gives_the_same_map(run, tmp_path):
    shared = {**MEUSE, "CELL_SIZE": 200, "OUTPUT": TEMPORARY}
    first = run("bmegrid", **shared, OUTPUT_MODEL=tmp_path / "model.json")
    np.testing.assert_array_equal(run("bmegrid", **shared, MODEL=tmp_path / "model.json").raster(), first.raster())
    # A typed covariance is used as it stands, with no search for stray rows and no local roughness.
    formula, saved = first.log.split("Covariance: ")[1].splitlines()[0], Model.load(tmp_path / "model.json")
    saved.with_covariance(saved.covariance).save(tmp_path / "plain.json")
    typed = run("bmegrid", **shared, MODEL=tmp_path / "model.json", COVARIANCE=formula)
    np.testing.assert_array_equal(typed.raster(), run("bmegrid", **shared, MODEL=tmp_path / "plain.json").raster())


def test_a_mask_in_another_crs_sets_the_extent_and_clips(run, make_layer):
    mask = make_layer({}, wkt=["Polygon((5.73 50.96, 5.76 50.96, 5.76 50.99, 5.73 50.96))"], crs="EPSG:4326")
    cells = run("bmegrid", **MEUSE, MASK=mask, CELL_SIZE=25, OUTPUT=TEMPORARY).raster()
    assert np.isfinite(cells).mean() == pytest.approx(0.5, abs=0.02)
    assert np.isnan(cells[5, 5])
    assert np.isfinite(cells[-5, -5])


@pytest.mark.parametrize(
    ("field", "times", "names", "second"),
    [
        ("date", "2005-01-02..2005-01-06 step 2 days", ["2005-01-02", "2005-01-04", "2005-01-06"], "2005-01-05"),
        ("day", "1, 3, 5", ["1", "3", "5"], "1970-01-05"),
        ("year", "2002..2006 step 2", ["2002", "2004", "2006"], "2005-06-01"),
    ],
)
def test_times_become_bands_that_follow_the_clock(run, stations, field, times, names, second):
    from qgis.core import QgsDateTimeRange
    from qgis.PyQt.QtCore import QDateTime, Qt

    outcome = run(
        "bmegrid", load=True, **stations, TIME=field, TIMES=times, CELL_SIZE=100, OUTPUT=TEMPORARY, REPORT=TEMPORARY
    )
    dataset, layer = gdal.Open(outcome["OUTPUT"]), outcome.layer()
    assert [dataset.GetRasterBand(band).GetDescription() for band in (1, 2, 3)] == names
    moment = QDateTime.fromString(second + "T12:00:00Z", Qt.DateFormat.ISODate)
    assert layer.temporalProperties().bandForTemporalRange(layer, QgsDateTimeRange(moment, moment.addSecs(60))) == 2
    assert np.abs(outcome.raster()[0] - outcome.raster()[2]).mean() > 0.3


def test_stations_become_series_with_a_chart(run, stations):
    outcome = run(
        "bmepoints", **stations, TIME="day", STATION="name", TIMES="0..9 step 0.5", OUTPUT="memory:", REPORT=TEMPORARY
    )
    rows = outcome.table()
    assert list(rows.name) == list(np.repeat(list("ABCDEFGHIJKL"), 19))
    assert list(rows.bme_time[:19]) == list(np.arange(19) / 2)
    measured = np.array([feature["z"] for feature in stations["INPUT"].getFeatures()])
    at_data, hard = rows[rows.bme_time % 1 == 0], measured != "<4.3"
    np.testing.assert_allclose(at_data.bme_mean[hard], measured[hard].astype(float))
    assert (at_data.bme_upper[~hard] <= 4.3).all()
    assert (rows.bme_sd[rows.bme_time % 1 > 0] > 0.01).all()
    assert "the band the 90% interval" in outcome.report()


def test_one_place_is_a_series_and_a_plain_range_is_in_time(run, make_layer):
    table = make_layer({"z": [1.0, 2.0], "t": [0, 100]})
    settings = {"VALUE": "z", "TIME": "t", "TIMES": "10", "COVARIANCE": "exponential(1, 30)", "LOCAL_MEAN": "zero"}
    assert run("bmepoints", INPUT=table, **settings, OUTPUT="memory:").table().bme_mean[0] == pytest.approx(
        np.exp(-1), abs=1e-3
    )


def test_a_covariance_without_time_has_its_time_range_fitted(run, stations):
    outcome = run("bmepoints", **stations, TIME="day", COVARIANCE="nugget(0.01) + exponential(0.5, 2000)")
    assert "nugget(0.01) + exponential(0.5, 2000) * time_exponential(" in outcome.log


def test_a_model_that_contradicts_the_settings_is_refused(run, refused, stations, tmp_path):
    run("bmepoints", **stations, TIME="date", TRANSFORM="log", OUTPUT_MODEL=tmp_path / "m.json")
    for settings, cause in (
        ({"TIME": "date", "TRANSFORM": "none"}, "transform 'log'"),
        ({"TIME": "day"}, "plain numbers"),
        ({}, "TIME.? field"),
    ):
        with refused(cause):
            run("bmepoints", **stations, MODEL=tmp_path / "m.json", **settings)


def test_cancelling_leaves_nothing(run, refused, tmp_path):
    from qgis.core import QgsProcessingFeedback

    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda share: share > 50 and feedback.cancel())
    with refused("Cancelled"):
        run("bmegrid", feedback, **MEUSE, OUTPUT=tmp_path / "map.tif", OUTPUT_MODEL=tmp_path / "model.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("level", "unit"), [(981_000, 0.01), (0, 1e20), (0, 1e-25)])
def test_rasters_keep_the_digits_that_the_data_need(run, make_layer, level, unit):
    x, y = np.random.default_rng(0).uniform(0, 1000, (2, 30))
    z, outputs = np.sin(x / 200) + y / 900, {"OUTPUT": TEMPORARY, "OUTPUT_VARIANCE": TEMPORARY}
    plain, scaled = (
        run("bmegrid", INPUT=make_layer({"z": values}, x, y), VALUE="z", CELL_SIZE=200, TRANSFORM="none", **outputs)
        for values in (z, level + unit * z)
    )
    assert (scaled.raster() - level) / unit == pytest.approx(plain.raster(), abs=0.01)
    assert scaled.raster("OUTPUT_VARIANCE") / unit**2 == pytest.approx(plain.raster("OUTPUT_VARIANCE"), rel=0.05)


@pytest.mark.parametrize("trend", ["automatic", "linear"])
def test_equal_values_with_repeats_give_a_flat_map(run, make_layer, trend):
    layer = make_layer({"z": [0.1] * 7}, [0, 0, 0, 100, 200, 50, 70], [0, 0, 0, 100, 0, 30, 90])
    outcome = run("bmegrid", INPUT=layer, VALUE="z", TREND=trend, CELL_SIZE=50, OUTPUT=TEMPORARY, OUTPUT_SD=TEMPORARY)
    assert outcome.raster() == pytest.approx(0.1)
    assert not outcome.raster("OUTPUT_SD").any()
