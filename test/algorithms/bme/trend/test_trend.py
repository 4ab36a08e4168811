"""The trends against BMEGUI's stored runs, their slow formulas, and planted answers in synthetic data."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pyproj
import pytest
from scipy import optimize, stats

from entropia.algorithms.bme.fitting import fit_model
from entropia.algorithms.bme.model import trend_from_json
from entropia.algorithms.bme.observations import Observations, Sites
from entropia.algorithms.bme.transforms import Log, Transform
from entropia.algorithms.bme.trend import Trend
from entropia.algorithms.bme.trend_fit import fit_trend, refit_trend, residuals
from entropia.algorithms.messages import InputError
from entropia.algorithms.runner import Runner

PLAIN = Transform()
BMEGUI = {"space_radius": 0.852, "space_range": 0.284, "time_radius": 560, "time_range": 186.6667, "harden": True}


def weighted_mean(lags, values, radius, width):
    weights = np.exp(-lags / width) * (lags < radius)
    return weights @ values / weights.sum(axis=1)


def with_covariates(data, **covariates):
    return replace(data, sites=replace(data.sites, covariates=covariates))


def network(stations=60, times=40, seed=0):
    """Most stations at most times: a slope eastwards, a wave in time, and noise of sd 0.5."""
    rng = np.random.default_rng(seed)
    x, y = np.repeat(rng.uniform(0, 1e4, (2, stations)), times, axis=1)
    t = np.tile(np.arange(times, dtype=float), stations)
    kept = rng.random(len(t)) < 0.8
    truth = x / 5000 + np.sin(2 * np.pi * t / 20)
    return Observations.of(x[kept], y[kept], (truth + rng.normal(0, 0.5, len(t)))[kept], t=t[kept]), truth[kept]


def test_bmegui_components(shared):
    rows = pd.read_csv(shared / "data/nj_water_quality/nj_samples.csv")
    data = Observations.of(rows.X, rows.Y, lower=rows.Val1, upper=rows.Val2, t=rows["T"])
    trend = fit_trend("exponential", data, Log(), period=120, **BMEGUI)
    space, time = (pd.read_csv(shared / f"reference/bme/nj_trend_{name}.csv") for name in ("space", "time"))
    for part, expected in ((trend.in_space, space.sort_values(["x", "y"])), (trend.in_time, time)):
        np.testing.assert_allclose([part.raw, part.smooth], [expected.raw, expected.smooth], atol=1e-8, rtol=0)
    np.testing.assert_allclose(trend.spatial(Sites.of(space.x, space.y)), space.smooth, atol=1e-8, rtol=0)


def test_bmegui_trend_of_a_station_series(shared):
    rows = pd.read_csv(shared / "data/nj_water_quality/nj_samples.csv")
    trend = fit_trend(
        "exponential", Observations.of(rows.X, rows.Y, rows.Val1, t=rows["T"]), Log(), period=60, **BMEGUI
    )
    series, space, time = (
        pd.read_csv(shared / f"reference/bme/nj_series_{name}.csv")
        for name in ("station1", "trend_space", "trend_time")
    )
    np.testing.assert_allclose(trend.spatial(Sites.of(space.x, space.y)), space.smooth, atol=1e-8, rtol=0)
    np.testing.assert_allclose(trend.in_time.smooth, time.smooth, atol=1e-8, rtol=0)
    np.testing.assert_allclose(trend.at(Sites.of(-75.4739, 39.7683, series.t)), series.trend, atol=1e-8, rtol=0)


@pytest.mark.parametrize(("radius", "cycle"), [(7, None), (0.5, None), (1e6, None), (4, 20), (100, 20), (100, 7.3)])
def test_smoothing_is_its_formula(radius, cycle):
    data, _ = network()
    settings = {"space_radius": 400 * radius, "space_range": 900, "time_radius": radius, "time_range": 3}
    trend = fit_trend("exponential", data, PLAIN, cycle=cycle, **settings)
    rows = pd.DataFrame({"x": data.sites.x, "y": data.sites.y, "t": data.sites.t, "z": data.value})
    stations, times = rows.groupby(["x", "y"]).z.mean(), rows.groupby("t").z.mean()
    places = np.array([complex(*place) for place in stations.index])
    lags = np.abs(times.index.to_numpy()[:, None] - times.index.to_numpy())
    if cycle:
        lags = np.minimum(lags % cycle, cycle - lags % cycle)
    in_space = weighted_mean(np.abs(places[:, None] - places), stations.to_numpy(), 400 * radius, 900)
    in_time = weighted_mean(lags, times.to_numpy(), radius, 3)
    expected = in_space[data.sites.places] + in_time[rows.t.astype(int)] - in_time.mean()
    np.testing.assert_allclose(trend.at(data.sites), expected, atol=1e-9)


def test_cross_validation_beats_bmegui_defaults_and_a_season_carries_on():
    data, truth = network()
    defaults = {"space_radius": 4700, "space_range": 1570, "time_radius": 13, "time_range": 4.3}
    chosen, fixed = (fit_trend("exponential", data, PLAIN, **settings) for settings in ({}, defaults))
    assert np.std(chosen.at(data.sites) - truth) < 0.5 * np.std(fixed.at(data.sites) - truth)
    for method in ("exponential", "linear"):
        later = fit_trend(method, data, PLAIN, cycle=20).at(replace(data.sites, t=data.sites.t + 20))
        assert np.std(later - truth) < 0.2


@pytest.mark.parametrize("layout", ["scattered", "lattice", "line", "pair"])
def test_the_surface_has_no_jump(layout):
    rng = np.random.default_rng(1)
    x, y = {
        "scattered": rng.uniform(0, 1000, (2, 80)),
        "lattice": np.indices((11, 11)).reshape(2, -1) * 100.0,
        "line": (np.linspace(0, 1000, 20),) * 2,
        "pair": ([0, 1000], [500, 500]),
    }[layout]
    data = Observations.of(x, y, np.array(x) / 1000)
    trend = fit_trend("exponential", data, PLAIN, space_radius=450, space_range=150)
    surface = trend.at(Sites.of(*np.meshgrid(*[np.arange(-1500.0, 2500, 5)] * 2))).reshape(800, 800)
    assert surface.min() > -1e-9 and surface.max() < 1 + 1e-9
    assert max(np.abs(np.diff(surface, axis=axis)).max() for axis in (0, 1)) < (0.06 if layout == "pair" else 0.025)
    np.testing.assert_allclose(trend.at(data.sites), trend.in_space.smooth[data.sites.places], atol=1e-9)


def test_many_places_are_pooled_with_little_change():
    rng = np.random.default_rng(2)
    x, y = rng.uniform(0, 1000, (2, 8000))
    data = Observations.of(x, y, np.sin(x / 200) + rng.normal(0, 0.3, 8000))
    exact, pooled = (
        fit_trend("exponential", data, PLAIN, space_radius=300, space_range=100, max_stations=most)
        for most in (20_000, 4000)
    )
    assert pooled.in_space.pooled and not exact.in_space.pooled
    assert np.std(pooled.at(data.sites) - exact.at(data.sites)) < 0.01


def test_regression_with_non_detects_is_tobit():
    rng = np.random.default_rng(3)
    x, y, rain = rng.uniform(0, 1000, (3, 400))
    logs = rain / 400 + rng.normal(0, 0.7, 400)
    limit = np.quantile(logs, 0.65)
    hidden = logs < limit
    data = Observations.of(x, y, np.where(hidden, np.nan, np.exp(logs)), upper=np.where(hidden, np.exp(limit), np.nan))
    data = with_covariates(data, rain=rain)

    def cost(p):
        normal = stats.norm(p[0] + p[1] * rain / 1000, np.exp(p[2]))
        return -np.where(hidden, normal.logcdf(limit), normal.logpdf(logs)).sum()

    best = optimize.minimize(cost, [0, 1, 0]).x
    fitted, residual = residuals(fit_trend("covariates", data, Log()), data, Log())
    np.testing.assert_allclose(fitted, best[0] + best[1] * rain / 1000, atol=1e-3)
    assert np.all((fitted + residual)[hidden] < limit)
    np.testing.assert_allclose((fitted + residual)[~hidden], logs[~hidden])


@pytest.mark.parametrize("method", ["linear", "exponential"])
def test_non_detects_count_as_what_they_are(method):
    data, truth = network()
    sites, hidden = data.sites, data.value < 1.2
    values, limits = np.where(hidden, np.nan, np.exp(data.value)), np.where(hidden, np.exp(1.2), np.nan)
    data = Observations.of(sites.x, sites.y, values, upper=limits, t=sites.t)
    errors = [
        np.sqrt(np.mean((fit_trend(method, data, Log(), cycle=20, harden=harden).at(sites) - truth) ** 2))
        for harden in (False, True)
    ]
    assert errors[0] < 0.6 * errors[1]


def test_unbalanced_sampling_with_mostly_non_detects_stays_near_the_data(shared):
    rows = pd.read_csv(shared / "data/nj_water_quality/nj_samples.csv")
    data = Observations.of(rows.X, rows.Y, lower=rows.Val1, upper=rows.Val2, t=rows["T"], crs="EPSG:4326")
    fitted, residual = residuals(fit_trend("exponential", data, Log()), data, Log())
    level = fit_trend("constant", data, Log()).level
    assert abs(fitted.mean() - level) < 1 and fitted.min() > level - 4 and residual.std() < 1.5


@pytest.mark.parametrize("method", ["constant", "quadratic", "exponential"])
def test_vague_rows_count_for_little(method):
    data, _ = network(times=10)
    s, count = data.sites, len(data)
    noisy = Observations.of(
        np.append(s.x, s.x + 1), np.tile(s.y, 2), np.append(data.value, np.full(count, 30)),
        sd=np.repeat([np.nan, 100], count), t=np.tile(s.t, 2),
    )  # fmt: skip
    settings = {"space_radius": 4000, "space_range": 1500, "time_radius": 4, "time_range": 1}
    plain, mixed = (fit_trend(method, rows, PLAIN, **settings).at(s) for rows in (data, noisy))
    assert np.abs(plain - mixed).max() < 0.02


def test_classes_and_useless_covariates():
    rng = np.random.default_rng(4)
    x, y, rain = rng.uniform(0, 1, (3, 90))
    soil = np.repeat([1.0, 2.0, 7.0], 30)
    data = with_covariates(
        Observations.of(x, y, 2 * rain + (soil == 2)), rain=rain, twice=2 * rain, flat=np.full(90, 0.1), soil=soil
    )
    trend = fit_trend("covariates", data, PLAIN, categorical=["soil"])
    np.testing.assert_allclose(trend.at(data.sites), data.value, atol=1e-9)
    covariates = {"rain": np.zeros(3), "twice": np.zeros(3), "flat": np.ones(3), "soil": np.array([2, 5, np.nan])}
    np.testing.assert_allclose(trend.at(replace(Sites.of([0, 0, 0], 0), covariates=covariates)), [1, 1 / 3, np.nan])
    with pytest.raises(InputError, match="needs the covariate"):
        trend.at(Sites.of(0, 0))


@pytest.mark.parametrize("method", ["constant", "linear", "quadratic", "exponential"])
@pytest.mark.parametrize("crs", ["EPSG:32632", "EPSG:4326"])
def test_a_saved_trend_answers_in_any_crs(method, crs):
    plain, _ = network(times=5)
    utm = Sites.of(plain.sites.x + 5e5, plain.sites.y + 5e6, plain.sites.t, "EPSG:32632")

    def moved(target):
        return Sites.of(
            *pyproj.Transformer.from_crs(utm.crs, target, always_xy=True).transform(utm.x, utm.y), utm.t, target
        )

    data = replace(plain, sites=moved(crs))
    trend = fit_trend(method, data, PLAIN)
    saved = trend_from_json(json.loads(json.dumps(trend.to_json())))
    assert saved == trend != Trend()
    np.testing.assert_allclose(saved.at(moved("EPSG:3857")), trend.at(data.sites), atol=1e-6)
    np.testing.assert_allclose(trend.at(data.sites), fit_trend(method, plain, PLAIN).at(plain.sites), atol=0.02)


def test_the_globe_does_not_fold_over():
    rng = np.random.default_rng(5)
    lon, lat = rng.uniform(-180, 180, 3000), np.degrees(np.arcsin(rng.uniform(-1, 1, 3000)))
    value = np.cos(np.radians(lon)) * np.cos(np.radians(lat))
    data = Observations.of(lon, lat, value, crs="EPSG:4326")
    trend = fit_trend("exponential", data.take(slice(0, 2000)), PLAIN)
    assert np.std(trend.at(data.sites) - value) < 0.03


def test_refitting_keeps_the_settings_and_forgets_the_rows():
    data, _ = network()
    half = data.take(data.sites.x < 5000)
    trend = fit_trend("exponential", data, PLAIN, time_radius=5, runner=Runner(1))
    assert refit_trend(trend, half, PLAIN) == fit_trend("exponential", half, PLAIN, time_radius=5) != trend
    assert refit_trend(Trend(), half, PLAIN) == Trend()


def test_automatic_takes_a_plane_only_where_there_is_one():
    x, y, noise = np.random.default_rng(7).uniform(0, 1000, (3, 80))
    chosen = [fit_model(Observations.of(x, y, noise + slope * x), transform="none").model.trend for slope in (0, 4)]
    assert [trend.method for trend in chosen] == ["none", "linear"]


def test_residuals_apart_are_as_large_as_those_of_new_places():
    rng = np.random.default_rng(6)
    data = Observations.of(*rng.uniform(0, 1000, (2, 3000)), rng.normal(size=3000))
    known, new = data.take(slice(0, 1500)), data.take(slice(1500, None))
    trend = fit_trend("exponential", known, PLAIN, space_radius=45, space_range=15)
    fresh = np.std(new.value - trend.at(new.sites))
    assert np.std(known.value - trend.at(known.sites)) < 0.75 * fresh
    assert np.std(known.value - trend.apart(known.sites)) == pytest.approx(fresh, rel=0.07)


@pytest.mark.parametrize("method", ["constant", "exponential"])
def test_the_least_data(method):
    assert fit_trend(method, Observations.of(0, 0, 3.0), PLAIN).at(Sites.of(5, 5)) == pytest.approx(3)
    series = Observations.of([0, 0], 0, [1.0, 3.0], t=[0, 1])
    assert fit_trend(method, series, PLAIN).at(Sites.of(0, 0, 0.5)) == pytest.approx(2)
    with pytest.raises(InputError, match="fixes no trend"):
        fit_trend(method, Observations.of([0, 1], 0, upper=1.0), PLAIN)
