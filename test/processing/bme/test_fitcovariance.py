"""`fitcovariance` through Processing."""

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.model import Model

TABLE = {"OUTPUT": "TEMPORARY_OUTPUT"}


@pytest.fixture(scope="module")
def meuse(shared, make_layer):
    rows = pd.read_csv(shared / "data/meuse/meuse.csv")
    return make_layer({"zinc": rows.zinc, "dist": rows.dist}, rows.x, rows.y, crs="EPSG:28992")


@pytest.fixture(scope="module")
def simulated(make_layer):
    """`simulated(formula, x, y, t)` is a layer with one draw of that field in `z`, and half hidden in `censored`."""

    def make(formula, x, y, t=0.0):
        east, north, lag = (np.subtract.outer(axis, axis) for axis in np.broadcast_arrays(x, y, t))
        matrix = parse_covariance(formula)(np.hypot(east, north), lag, np.degrees(np.arctan2(east, north)))
        z = np.linalg.cholesky(matrix) @ np.random.default_rng(1).normal(size=len(matrix))
        censored = [f"<{np.median(z):.6f}" if value < np.median(z) else f"{value:.6f}" for value in z]
        return make_layer({"z": z, "censored": censored, "t": t + 0 * z}, x + 5e5 + 0 * z, y + 5e6 + 0 * z)

    return make


def scatter(count):
    return np.random.default_rng(0).uniform(0, 1000, (2, count))


def test_the_table_and_least_squares_are_gstats(run, shared, meuse):
    settings = {"INPUT": meuse, "VALUE": "zinc", "TRANSFORM": "log", "TREND": "none", "CUTOFF": 1500, "LAG_WIDTH": 100}
    outcome = run("fitcovariance", **settings, METHOD="least squares", **TABLE)
    table = outcome.table().query("kind == 'space' and pairs > 0")
    expected = pd.read_csv(shared / "reference/bme/meuse_variogram.csv")
    np.testing.assert_allclose(
        table[["dist_from", "dist_to", "pairs", "distance", "gamma"]], expected, rtol=0, atol=1e-6
    )
    assert outcome["FORMULA"] == "nugget(0.06159) + spherical(0.5898, 942.5)"
    assert table.fit_gamma.iloc[-1] == pytest.approx(0.06159 + 0.5898)
    assert outcome.table().query("kind == 'direction'").pairs.sum() == table.pairs.sum()


def test_the_table_is_bmeguis(run, shared, make_layer):
    rows = pd.read_csv(shared / "reference/bme/nj_aggregated.csv")
    expected = pd.read_csv(shared / "reference/bme/nj_covariance.csv").dropna()
    layer = make_layer({"z": rows.log_value, "t": rows.t}, rows.x + 5e5, rows.y)  # BMEGUI takes degrees as a plane
    lags = {"CLASSES": "centres", "CUTOFF": expected.r.max(), "LAGS": 24, "TIME_CUTOFF": 1260, "TIME_LAGS": 29}
    table = run("fitcovariance", INPUT=layer, VALUE="z", TIME="t", METHOD="none", **lags, **TABLE).table()
    found = table.query("(kind == 'space' and (dist_from > 0 or dist_to == 0)) or (kind == 'time' and lag_to > 0)")
    np.testing.assert_allclose(found.covariance, expected.covariance, rtol=0, atol=1e-6)
    assert table.fit_cov.isna().all() and (table.kind == "mixed").any()


def test_the_model_file_makes_the_same_estimates_as_an_automatic_fit(run, meuse, make_layer, tmp_path):
    data = {"INPUT": meuse, "VALUE": "zinc", "TREND": "none"}
    fitted = run("fitcovariance", **data, OUTPUT_MODEL=tmp_path / "m.json", REPORT=tmp_path / "r.html")
    assert Model.load(tmp_path / "m.json").transform.name == "log-sinh"
    assert "The candidates" in fitted.report() and fitted.report().count("<svg") >= 3
    data |= {"TARGETS": make_layer({}, [179500, 180000], [331000, 332000], crs="EPSG:28992"), **TABLE}
    from_file = run("bmepoints", **data, MODEL=tmp_path / "m.json").table()
    assert from_file.equals(run("bmepoints", **data).table())
    assert fitted["FORMULA"] == str(Model.load(tmp_path / "m.json").covariance)


def test_two_planted_scales_are_found(run, simulated):
    x, y = np.repeat(scatter(150), 4, axis=1) + np.random.default_rng(2).normal(0, 8, (2, 600))
    layer = simulated("nugget(0.02) + gaussian(0.5, 15) + gaussian(1, 300)", x, y)
    outcome = run("fitcovariance", INPUT=layer, VALUE="z", TREND="none", FAMILY="gaussian")
    ranges = sorted(part.space.range for part in parse_covariance(outcome["FORMULA"]).structures)
    assert ranges == pytest.approx([0, 15, 300], rel=0.25)


@pytest.mark.parametrize("method", ["likelihood", "least squares"])
def test_four_structures_are_fitted_when_asked_for(run, meuse, method):
    outcome = run("fitcovariance", INPUT=meuse, VALUE="zinc", METHOD=method, STRUCTURES=4, FAMILY="spherical")
    assert outcome["FORMULA"].count("spherical") == 4


def test_anisotropy_is_found_unless_it_is_ruled_out(run, simulated):
    data = {"INPUT": simulated("nugget(0.02) + exponential(1, 600, angle=60, ratio=0.25)", *scatter(400)), "VALUE": "z"}
    part = parse_covariance(run("fitcovariance", **data)["FORMULA"]).structures[1]
    assert part.angle == pytest.approx(60, abs=8) and part.ratio == pytest.approx(0.25, abs=0.1)
    assert "angle" not in run("fitcovariance", **data, ANISOTROPY=False)["FORMULA"]


@pytest.mark.parametrize("method", ["likelihood", "least squares"])
def test_a_typed_start_in_space_and_time_moves_to_the_truth(run, simulated, method, tmp_path):
    layer = simulated(
        "nugget(0.1) + exponential(1, 300) * time_exponential(4)",
        *np.repeat(scatter(30), 25, axis=1),
        np.tile(np.arange(25.0), 30),
    )
    start = "nugget(1) + exponential(3, 1500) * time_exponential(15)"
    outcome = run(
        "fitcovariance", INPUT=layer, VALUE="z", TIME="t", METHOD=method, COVARIANCE=start, REPORT=tmp_path / "r.html"
    )
    part = parse_covariance(outcome["FORMULA"]).structures[1]
    assert (part.sill, part.space.range, part.time.range) == pytest.approx((1, 300, 4), rel=0.35)
    assert "Mixed lags" in outcome.report()


def test_the_series_of_one_place(run, simulated, tmp_path):
    layer = simulated("nugget(0.1) + constant(1) * time_spherical(12)", 0.0, 0.0, np.arange(400.0))
    outcome = run(
        "fitcovariance",
        INPUT=layer,
        VALUE="z",
        TIME="t",
        TREND="none",
        FAMILY="spherical",
        STRUCTURES=1,
        REPORT=tmp_path / "r.html",
        **TABLE,
    )
    assert parse_covariance(outcome["FORMULA"]).structures[1].time.range == pytest.approx(12, rel=0.25)
    assert set(outcome.table().kind) == {"time"}


def test_non_detects_give_nearly_the_variogram_of_the_whole_data_unless_hardened(run, simulated):
    layer = simulated("nugget(0.05) + exponential(1, 300)", *scatter(600))
    settings = {"INPUT": layer, "METHOD": "none", "DIRECTIONS": 1, "CUTOFF": 200, "LAGS": 5, **TABLE}
    whole, soft = (run("fitcovariance", VALUE=field, **settings).table()[1:] for field in ("z", "censored"))
    hardened = run("fitcovariance", VALUE="censored", HARDEN=True, **settings).table()[1:]
    np.testing.assert_allclose(soft.gamma, whole.gamma, rtol=0.15)
    assert (hardened.gamma < 0.7 * whole.gamma).all()


def test_the_variogram_is_of_what_a_trend_leaves(run, meuse):
    settings = {"INPUT": meuse, "VALUE": "zinc", "TRANSFORM": "log", "METHOD": "none", **TABLE}
    raw = run("fitcovariance", **settings).table()
    left = run("fitcovariance", **settings, TREND="covariates", COVARIATE_FIELDS=["dist"]).table()
    assert raw.covariance[0] == pytest.approx(0.51775, abs=1e-5) and left.covariance[0] < 0.5 * raw.covariance[0]


def test_a_given_model_is_drawn_as_it_is(run, meuse, tmp_path):
    formula = "nugget(0.05) + spherical(0.59, 900)"
    outcome = run(
        "fitcovariance",
        INPUT=meuse,
        VALUE="zinc",
        TRANSFORM="log",
        METHOD="none",
        COVARIANCE=formula,
        REPORT=tmp_path / "r.html",
    )
    assert outcome["FORMULA"] == formula and "within about 900 m" in outcome.report()


def test_a_cutoff_in_the_wrong_unit_is_named(run, meuse, tmp_path):
    outcome = run("fitcovariance", INPUT=meuse, VALUE="zinc", CUTOFF=1.5, REPORT=tmp_path / "r.html", **TABLE)
    assert "(CUTOFF), which is in metres" in outcome.log and "too few pairs" in outcome.report()


@pytest.mark.parametrize(
    ("values", "x", "settings", "words"),
    [
        ([1, 1, 1, 1], [0, 1, 2, 3], {}, "are equal"),
        ([1, 2, 3, 4], [0, 0, 0, 0], {}, "one place and time"),
        ([1, 2], [0, 1], {}, "2 distinct|three distinct"),
        ([1, 2, 3, 4], [0, 1, 2, 3], {"COVARIANCE": "nugget(1)", "STRUCTURES": 2}, "STRUCTURES.? and .*FAMILY"),
        ([1, 2, 3, 4], [0, 1, 2, 3], {"CUTOFF": 1000, "LAG_WIDTH": 1}, "limit of 100"),
        ([1, 2, 3, 4], [0, 1, 2, 3], {"CUTOFF": 0.1, "METHOD": "least squares"}, "no pairs"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, refused, make_layer, values, x, settings, words, tmp_path):
    with refused(words):
        run(
            "fitcovariance",
            INPUT=make_layer({"z": values}, x, [0] * len(x)),
            VALUE="z",
            OUTPUT_MODEL=tmp_path / "m.json",
            **settings,
        )
    assert not list(tmp_path.iterdir())


def test_the_automatic_trend_is_the_one_that_a_map_chooses(run, make_layer, tmp_path):
    x, y = scatter(120)
    data = {
        "INPUT": make_layer({"z": x / 50 - 10 + np.random.default_rng(3).normal(size=120)}, x + 5e5, y),
        "VALUE": "z",
    }
    for name in ("fitcovariance", "bmepoints"):
        run(name, **data, OUTPUT_MODEL=tmp_path / f"{name}.json")
    fitted, mapped = (Model.load(tmp_path / f"{name}.json") for name in ("fitcovariance", "bmepoints"))
    assert fitted.trend.to_json() == mapped.trend.to_json() and fitted.covariance == mapped.covariance
    assert fitted.trend.to_json()["name"] == "linear"
