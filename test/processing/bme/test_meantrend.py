"""`meantrend`, and trends in estimation."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from qgis.core import QgsProcessingFeedback

from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.observations import Sites

BMEGUI = {"SPACE_RADIUS": 0.852, "SPACE_RANGE": 0.284, "TIME_RADIUS": 560, "TIME_RANGE": 186.6667}
EXTENT = "500000,506000,4994000,5000000 [EPSG:32632]"


@pytest.fixture
def new_jersey(run, shared):
    return run(
        "importbmegui", INPUT=shared / "data/nj_water_quality/nj_samples.csv", PLANE=True, OUTPUT="memory:"
    ).layer()


@pytest.fixture
def meuse(shared, make_layer, make_raster):
    """The samples with ln zinc and √dist, the grid as points, and √dist as a raster."""
    rows, cells = (pd.read_csv(shared / f"data/meuse/{name}.csv") for name in ("meuse", "meuse_grid"))
    values = np.full((104, 78), np.nan)
    values[(333760 - cells.y) // 40, (cells.x - 178440) // 40] = np.sqrt(cells.dist)
    return (
        make_layer({"z": np.log(rows.zinc), "root": np.sqrt(rows.dist)}, rows.x, rows.y, crs="EPSG:28992"),
        make_layer({"Root": np.sqrt(cells.dist)}, cells.x, cells.y, crs="EPSG:28992"),
        make_raster("root", values, west=178440, north=333760, cell=40, crs="EPSG:28992"),
    )


@pytest.fixture
def terrain(make_layer, make_raster):
    """Synthetic: z = 2 height + 3 where the soil is 5, on 60 x 60 cells, sampled with a little noise."""
    rng = np.random.default_rng(0)
    height, soil = rng.normal(size=(60, 60)), rng.choice([1, 5, 9], (60, 60))
    truth = 2 * height + 3 * (soil == 5)
    rows, columns = np.divmod(rng.permutation(3600)[:150], 60)
    fields = {
        "z": truth[rows, columns] + rng.normal(0, 0.1, 150),
        "kind": np.where(soil == 5, "Clay", "sand")[rows, columns],
        "h": height[rows, columns],
    }
    layer = make_layer(fields, 500_050 + 100 * columns, 4_999_950 - 100 * rows)
    return layer, make_raster("height", height), make_raster("soil", soil.astype(np.int16)), truth


def test_bmegui_components(run, shared, new_jersey):
    fields = {"VALUE": "value", "LOWER": "lower", "UPPER": "upper", "TIME": "time"}
    outputs = {"OUTPUT_SPACE": "memory:", "OUTPUT_TIME": "memory:"}
    outcome = run(
        "meantrend", INPUT=new_jersey, **fields, TRANSFORM="log", SOFT="hardened", PERIOD="120", **BMEGUI, **outputs
    )
    space, time = (pd.read_csv(shared / f"reference/bme/nj_trend_{name}.csv") for name in ("space", "time"))
    np.testing.assert_allclose(outcome.table("OUTPUT_TIME"), time, atol=1e-8, rtol=0)
    expected = space.sort_values(["x", "y"])[["raw", "smooth"]]
    np.testing.assert_allclose(outcome.table("OUTPUT_SPACE")[["raw", "smooth"]], expected, atol=1e-8, rtol=0)


def test_bmegui_station_series(run, shared, make_layer, tmp_path):
    rows, series = (
        pd.read_csv(shared / name)
        for name in ("data/nj_water_quality/nj_samples.csv", "reference/bme/nj_series_station1.csv")
    )
    # BMEGUI's run took Val1 as hard, with 0.0004 for zero. Degrees are its plane, so they stand here as metres.
    data = {
        "INPUT": make_layer({"z": np.fmax(rows.Val1, 0.0004), "t": rows["T"]}, rows.X + 5e5, rows.Y),
        "VALUE": "z",
        "TIME": "t",
    }
    model = run(
        "meantrend", **data, TRANSFORM="log", SOFT="hardened", PERIOD="60", **BMEGUI, OUTPUT_MODEL=tmp_path / "m.json"
    )
    ours = run(
        "bmepoints",
        **data,
        TARGETS=make_layer({"t": series.t}, np.full(101, 5e5 - 75.4739), np.full(101, 39.7683)),
        MODEL=model["OUTPUT_MODEL"],
        COVARIANCE="spherical(6.0643, 0.12769) * time_spherical(600)",
        LOCAL_MEAN="zero",
        MAX_HARD=10,
        MAX_DISTANCE=2.5559,
        MAX_LAG=1680,
        SPACE_TIME_METRIC=0.0002,
        OUTPUT="memory:",
    ).table()
    mean = np.log(ours.bme_median)
    np.testing.assert_allclose(mean, series["mean"], atol=1e-6, rtol=0)
    np.testing.assert_allclose(2 * (np.log(ours.bme_mean) - mean), series["var"], atol=1e-6, rtol=0)


def test_rows_raster_model_and_report(run, make_layer, tmp_path):
    rng = np.random.default_rng(1)
    x, y = np.repeat([500_050 + 100 * rng.permutation(60)[:30], 4_999_950 - 100 * rng.permutation(60)[:30]], 24, axis=1)
    months = np.tile(np.arange(24), 30)
    values = np.exp((x - 5e5) / 3000 + np.sin(months * np.pi / 6) + rng.normal(0, 0.2, 720))
    values[5] = np.nan
    days = (np.datetime64("2004-01") + months).astype("datetime64[D]")
    outcome = run(
        "meantrend",
        INPUT=make_layer({"z": values, "day": days}, x, y),
        VALUE="z",
        TIME="day",
        TRANSFORM="log",
        CYCLE="1 year",
        TIMES="2004-04-01, 2008-04-01",
        EXTENT=EXTENT,
        CELL_SIZE=100,
        OUTPUT="memory:",
        OUTPUT_RASTER=tmp_path / "trend.tif",
        REPORT=tmp_path / "report.html",
        load=True,
    )
    table, raster = outcome.table(), outcome.raster("OUTPUT_RASTER")
    np.testing.assert_allclose(table.trend + table.residual, np.log(values))
    np.testing.assert_allclose(np.log(table.trend_back), table.trend)
    assert table.residual.std() < 0.27
    april = months == 3
    cells = raster[:, (5_000_000 - y[april]) // 100, (x[april] - 500_000) // 100]
    np.testing.assert_allclose(cells, [table.trend[april]] * 2, atol=1e-5)
    assert "chosen by cross-validation" in outcome.log and outcome.report().count("<svg") == 5


@pytest.mark.parametrize("method", ["exponential", "constant", "quadratic"])
def test_the_series_of_one_place(run, make_layer, tmp_path, method):
    times = np.arange(200.0)
    layer = make_layer({"z": (times / 100) ** 2 + np.random.default_rng(2).normal(0, 0.3, 200), "t": times})
    outcome = run(
        "meantrend", INPUT=layer, VALUE="z", TIME="t", METHOD=method, OUTPUT="memory:", REPORT=tmp_path / "r.html"
    )
    assert (np.std(outcome.table().trend - (times / 100) ** 2) < 0.12) == (method != "constant")


def test_a_regression_trend_is_saved_and_mapped(run, terrain, tmp_path, refused):
    layer, height, soil, truth = terrain
    data, rasters = {"INPUT": layer, "VALUE": "z"}, {"COVARIATES": [height], "CATEGORICAL": [soil]}
    grid = {"EXTENT": EXTENT, "CELL_SIZE": 100}
    outputs = {"OUTPUT_MODEL": tmp_path / "m.json", "OUTPUT_RASTER": tmp_path / "t.tif", "REPORT": tmp_path / "r.html"}
    trend = run("meantrend", **data, METHOD="covariates", **rasters, **grid, **outputs)
    assert np.abs(trend.raster("OUTPUT_RASTER") - truth).max() < 0.1
    assert "soil = 5" in trend.report()
    saved = {**data, **grid, "MODEL": trend["OUTPUT_MODEL"], "OUTPUT": tmp_path / "map.tif"}
    assert np.std(run("bmegrid", **saved, COVARIATES=[soil, height]).raster() - truth) < 0.05
    with refused("needs the covariate 'soil'"):
        run("bmegrid", **saved, COVARIATES=[height])


def test_automatic_takes_good_covariates_and_leaves_useless_ones(run, terrain, make_raster, tmp_path):
    layer, height, soil, truth = terrain

    def mapped(name, **rasters):
        return run(
            "bmegrid",
            INPUT=layer,
            VALUE="z",
            EXTENT=EXTENT,
            CELL_SIZE=100,
            OUTPUT=tmp_path / f"{name}_map.tif",
            **rasters,
        )

    good = mapped("good", COVARIATES=[height], CATEGORICAL=[soil])
    assert np.std(good.raster() - truth) < 0.05 and "Mean trend: regression on" in good.log
    useless = mapped("useless", COVARIATES=[make_raster("noise", np.random.default_rng(3).normal(size=(60, 60)))])
    np.testing.assert_array_equal(useless.raster(), mapped("plain").raster())
    assert "do not help" in useless.log


def test_a_covariance_fitted_next_keeps_the_covariates_and_honest_intervals(run, terrain, make_layer, tmp_path):
    fitted = run(
        "fitcovariance", INPUT=terrain[0], VALUE="z", COVARIATES=[terrain[1]], OUTPUT_MODEL=tmp_path / "m.json"
    )
    assert Model.load(fitted["OUTPUT_MODEL"]).trend.covariates == ("height",)
    # A smoother this close follows the noise, and its own residuals are far too small.
    x, y, z = np.random.default_rng(4).normal([[5e5], [5e6], [0]], [[500], [500], [1]], (3, 900))
    data = {"INPUT": make_layer({"z": z[:300]}, x[:300], y[:300]), "VALUE": "z"}
    trend = run("meantrend", **data, SPACE_RADIUS=150, SPACE_RANGE=50, OUTPUT_MODEL=tmp_path / "trend.json")
    both = run("fitcovariance", **data, MODEL=trend["OUTPUT_MODEL"], OUTPUT_MODEL=tmp_path / "both.json")
    for model in (trend, both):
        table = run(
            "bmepoints", **data, TARGETS=make_layer({}, x[300:], y[300:]), MODEL=model["OUTPUT_MODEL"], OUTPUT="memory:"
        ).table()
        assert 0.85 < np.mean((table.bme_lower < z[300:]) & (z[300:] < table.bme_upper)) < 0.95


def test_fields_as_covariates_at_points(run, terrain, make_layer, refused):
    data = {"INPUT": terrain[0], "VALUE": "z", "TREND": "covariates", "OUTPUT": "memory:"}
    targets = make_layer({"h": [1, 1, np.nan], "kind": ["clay", "sand", "sand"]}, [5e5] * 3, [5e6] * 3)
    outcome = run("bmepoints", **data, TARGETS=targets, COVARIATE_FIELDS=["h"], CATEGORICAL_FIELDS=["kind"])
    np.testing.assert_allclose(outcome.table().bme_mean, [5, 2, np.nan], atol=0.1)
    assert "1 target(s) lack a covariate" in outcome.log
    with refused("goes in .*CATEGORICAL_FIELDS"):
        run("bmepoints", **data, TARGETS=targets, COVARIATE_FIELDS=["kind"])


@pytest.mark.parametrize("field", ["h", "soil"])
def test_a_missing_code_in_a_covariate_counts_as_a_blank(run, make_layer, field):
    rng = np.random.default_rng(0)
    x, y, h = rng.uniform(0, 10, (3, 60))
    soil = rng.integers(1, 3, 60).astype(float)
    columns = {"z": 2 * h + soil + rng.normal(0, 0.1, 60), "h": h, "soil": soil}
    settings = {"VALUE": "z", "TRANSFORM": "none", "TREND": "covariates", "COVARIANCE": "exponential(0.01, 2)"}
    settings |= {"COVARIATE_FIELDS": ["h"], "CATEGORICAL_FIELDS": ["soil"], "MISSING": "-7", "OUTPUT": "memory:"}

    def estimate(gap):
        layer = make_layer(columns | {field: np.where(np.arange(60) < 5, gap, columns[field])}, x, y)
        return run("bmepoints", INPUT=layer, TARGETS=layer, **settings)

    coded, blank = estimate(-7), estimate(np.nan)
    assert f"'{field}': 5 value(s) of -7 count as missing" in coded.log
    assert np.isnan(coded.table().bme_mean.astype(float)).sum() == 5
    np.testing.assert_allclose(coded.table().bme_mean, blank.table().bme_mean)


def test_regression_kriging_is_near_gstat_with_external_drift(run, shared, meuse, tmp_path):
    samples, cells, raster = meuse
    settings = {
        "INPUT": samples,
        "VALUE": "z",
        "TREND": "covariates",
        "COVARIATE_FIELDS": ["root"],
        "COVARIANCE": "nugget(0.05) + exponential(0.15, 900)",
    }
    ours, theirs = (
        run("bmepoints", **settings, TARGETS=cells, OUTPUT="memory:").table(),
        pd.read_csv(shared / "reference/bme/meuse_kriging.csv"),
    )
    np.testing.assert_allclose(ours.bme_mean, theirs.ked_mean, atol=0.004)
    np.testing.assert_allclose(ours.bme_sd, np.sqrt(theirs.ked_var), rtol=0.03)
    extent = "178440,181560,329600,333760 [EPSG:28992]"
    grid = run(
        "bmegrid", **settings, COVARIATES=[raster], EXTENT=extent, CELL_SIZE=40, OUTPUT=tmp_path / "map.tif"
    ).raster()
    np.testing.assert_allclose(grid[(333760 - theirs.y) // 40, (theirs.x - 178440) // 40], ours.bme_mean, atol=1e-5)
    assert np.isfinite(grid).sum() == len(theirs)


def test_cancelling_leaves_nothing(run, terrain, tmp_path, refused):
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent > 75 and feedback.cancel())
    outputs = {"OUTPUT_RASTER": tmp_path / "out" / "t.tif", "OUTPUT_MODEL": tmp_path / "out" / "m.json"}
    (tmp_path / "out").mkdir()
    with refused("Cancelled"):
        run("meantrend", feedback, INPUT=terrain[0], VALUE="z", **outputs)
    assert not list((tmp_path / "out").iterdir())


def test_saved_models_of_version_1():
    models = Path(__file__).parents[2] / "models"
    sites = Sites(
        np.array([500_100.0, 500_650, 503_000]),
        np.full(3, 5_000_200.0),
        np.array([0, 1.5, 9]),
        "EPSG:32632",
        {"height": np.arange(3.0)},
    )
    smoothed, regression = (
        Model.load(models / f"bme-trend-{kind}-1.json").trend for kind in ("exponential", "covariates")
    )
    np.testing.assert_allclose(smoothed.at(sites), [4.2600373, 4.5449554, 4.6897884], atol=1e-6)
    np.testing.assert_allclose(regression.at(sites), [1, 3, 5], atol=1e-6)


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"SPACE_RANGE": 0}, "SPACE_RANGE.? must be above zero"),
        ({"CYCLE": "1 year"}, "CYCLE.? needs a .*TIME.? field"),
        ({"METHOD": "covariates"}, "needs rasters in .*COVARIATES"),
        ({"COVARIATE_FIELDS": ["h"]}, "Choose 'covariates'"),
        ({"METHOD": "covariates", "CATEGORICAL_FIELDS": ["h"]}, "too many for 150 rows"),
        (
            {"METHOD": "covariates", "COVARIATE_FIELDS": ["h"], "OUTPUT_RASTER": "TEMPORARY_OUTPUT"},
            "Add a raster of that name",
        ),
    ],
)
def test_bad_requests(run, terrain, refused, parameters, message):
    with refused(message):
        run("meantrend", INPUT=terrain[0], VALUE="z", **parameters)
