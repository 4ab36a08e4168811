"""`bmepoints` against exact posteriors, gstat and BMElib."""

import json

import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def table(shared):
    return lambda name: pd.read_csv(shared / name)


def assert_within_tolerances(rows, mean, variance):
    np.testing.assert_array_less(np.abs(rows.bme_mean.to_numpy() - mean), 0.04 * np.sqrt(variance) + 1e-9)
    np.testing.assert_allclose(rows.bme_sd, np.sqrt(variance), rtol=0.03, atol=1e-6)


@pytest.mark.parametrize("number", range(28))
def test_exact_posteriors(run, make_layer, shared, number):
    case = json.loads((shared / "reference/bme/exact-posteriors.json").read_text())[number]
    data = pd.DataFrame(case["data"]).reindex(columns=["x", "y", "value", "sd", "lower", "upper"])
    pdf = [
        json.dumps({key: row[key] for key in ("edges", "probabilities")}) if "edges" in row else None
        for row in case["data"]
    ]
    layer = make_layer({**data, "pdf": pdf}, data.x, data.y)
    for target in case["targets"]:
        rows = run(
            "bmepoints",
            INPUT=layer,
            **{name.upper(): name for name in ("value", "sd", "lower", "upper", "pdf")},
            COVARIANCE=case["covariance"],
            LOCAL_MEAN=case["local_mean"],
            THRESHOLD=target["threshold"],
            TARGETS=make_layer({}, [target["x"]], [target["y"]]),
            OUTPUT="memory:",
        ).table()
        assert_within_tolerances(rows, target["mean"], target["sd"] ** 2)
        quantiles = [rows.bme_lower[0], rows.bme_median[0], rows.bme_upper[0]]
        assert quantiles == pytest.approx([target["q05"], target["q50"], target["q95"]], abs=0.1 * target["sd"])
        assert rows.bme_exceed[0] == pytest.approx(target["p_exceed"], abs=0.02)


@pytest.mark.parametrize("most", [None, 20])
@pytest.mark.parametrize(("name", "local_mean"), [("sk", "zero"), ("ok", "constant"), ("uk", "linear")])
def test_gstat_on_meuse(run, make_layer, table, name, local_mean, most):
    data, expected, known = (
        table("data/meuse/meuse.csv"),
        table("reference/bme/meuse_kriging.csv"),
        5.9 * (name == "sk"),
    )
    expected = expected[expected.tie20 == 0] if most else expected
    rows = run(
        "bmepoints",
        INPUT=make_layer({"z": np.log(data.zinc) - known}, data.x, data.y, crs="EPSG:28992"),
        VALUE="z",
        COVARIANCE="nugget(0.05) + spherical(0.59, 900)",
        LOCAL_MEAN=local_mean,
        MAX_HARD=most,
        TARGETS=make_layer({}, expected.x, expected.y, crs="EPSG:28992"),
        OUTPUT="memory:",
    ).table()
    np.testing.assert_allclose(rows.bme_mean + known, expected[f"{name}{most or ''}_mean"], atol=1e-6, rtol=0)
    np.testing.assert_allclose(rows.bme_sd**2, expected[f"{name}{most or ''}_var"], atol=1e-6, rtol=0)


def test_gstat_in_space_and_time(run, make_layer, table):
    data, expected = (
        table("data/de_pm10_2005/pm10.csv").query("101 <= day <= 110"),
        table("reference/bme/de_pm10_krigest.csv"),
    )
    rows = run(
        "bmepoints",
        INPUT=make_layer({"pm10": data.pm10, "date": data.date}, data.x, data.y),
        VALUE="pm10",
        TIME="date",
        COVARIANCE="exponential(106.64, 1674000) * time_exponential(16.8) + nugget(17.36) * time_exponential(16.8)",
        MAX_HARD=1000,
        TARGETS=make_layer({"when": np.datetime64("2004-12-31") + expected.day.to_numpy()}, expected.x, expected.y),
        TARGET_TIME="when",
        OUTPUT="memory:",
    ).table()
    np.testing.assert_allclose(
        [rows.bme_mean, rows.bme_sd**2], [expected.global_mean, expected.global_var], atol=1e-6, rtol=0
    )


@pytest.mark.parametrize(
    ("file", "column", "local_mean", "hard", "soft"),
    [
        ("bmelib", "zero_", "zero", 10, 3),
        ("bmelib", "exact_const_", "constant", 10, 3),
        ("bmelib", "exact_linear_", "linear", 10, 3),
        ("bmelib", "exact_gauss_", "zero", 10, 3),
        ("bmemapping", "exact_", "zero", 5, 5),
    ],
)
def test_utah(run, make_layer, table, file, column, local_mean, hard, soft):
    data, expected = table("data/utsnowload/utsnowload.csv")[:227], table(f"reference/bme/utsnowload_{file}.csv")
    expected = expected.dropna(subset=column + "mean")
    columns = {"VALUE": data.hard, "LOWER": data.lower, "UPPER": data.upper}
    if "gauss" in column:
        columns = {"VALUE": data.hard.fillna((data.lower + data.upper) / 2), "SD": (data.upper - data.lower) / 12**0.5}
    rows = run(
        "bmepoints",
        INPUT=make_layer(columns, data.longitude, data.latitude),  # the reference takes degrees as a plane
        **{name: name for name in columns},
        COVARIANCE="nugget(0.0953) + exponential(0.3639, 1.0787)",
        LOCAL_MEAN=local_mean,
        MAX_HARD=hard,
        MAX_SOFT=soft,
        TARGETS=make_layer({}, expected.longitude, expected.latitude),
        OUTPUT="memory:",
    ).table()
    assert_within_tolerances(rows, expected[column + "mean"].to_numpy(), expected[column + "var"].to_numpy())


def test_new_jersey(run, make_layer, table):
    data, expected = (
        table("data/nj_water_quality/nj_samples.csv"),
        table("reference/bme/nj_map_t115.csv").query("tie == 0"),
    )
    soft, least = data.Type == 1, 0.0004  # BMEGUI's stand-in for zero under a log
    columns = {
        "VALUE": np.log(data.Val1.where(~soft)),
        "LOWER": np.where(soft, np.log(least), np.nan),
        "UPPER": np.log(least + data.Val2.where(soft)),
        "TIME": data["T"],
    }
    rows = run(
        "bmepoints",
        INPUT=make_layer(columns, data.X, data.Y),
        **{name: name for name in columns},
        COVARIANCE="exponential(0.7766, 0.14017) * time_exponential(300)",
        LOCAL_MEAN="zero",
        MAX_HARD=10,
        MAX_SOFT=2,
        MAX_DISTANCE=2.5559,
        MAX_LAG=1680,
        SPACE_TIME_METRIC=0.0005,
        TARGETS=make_layer({}, expected.x, expected.y),
        TIMES="115",
        OUTPUT="memory:",
    ).table()
    assert_within_tolerances(rows, expected.exact_mean.to_numpy(), expected.exact_var.to_numpy())
