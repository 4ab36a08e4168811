"""A drift on covariates, with its coefficients integrated out. The fields are synthetic unless they are Meuse's."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.bme import Estimator, Model, Neighbourhood, Observations, Request, Sites, fit_model
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.simulation import Simulator
from entropia.algorithms.bme.trend.effects import effects
from entropia.test.algorithms.bme.fitting.test_fitting import field, matrix

INTERVAL = Request(("mean", "sd", "lower", "upper"))


def with_covariates(data, categorical=(), **columns):
    sites = replace(getattr(data, "sites", data), covariates={k: np.asarray(v, float) for k, v in columns.items()})
    sites = replace(sites, categorical=categorical)
    return replace(data, sites=sites) if isinstance(data, Observations) else sites


@pytest.mark.parametrize("name", ["ked", "ked2"])
def test_external_drift_is_gstats(shared, name):
    meuse, grid = (pd.read_csv(shared / f"data/meuse/{file}.csv") for file in ("meuse", "meuse_grid"))
    expected = pd.read_csv(shared / "reference/geostatistics/meuse_external_drift.csv")
    grid, classes = grid.iloc[expected.grid_row - 1], ("ffreq",) if name == "ked2" else ()

    def covered(places, table):
        return with_covariates(places, classes, root=np.sqrt(table.dist), **{key: table[key] for key in classes})

    data = covered(Observations.of(meuse.x, meuse.y, np.log(meuse.zinc)), meuse)
    model = fit_model(
        data, Model(covariance=parse_covariance("nugget(0.08) + spherical(0.14, 800)")), trend="covariates"
    ).model
    found = Estimator(data, model).predict(covered(Sites.of(grid.x, grid.y), grid), Request(("mean", "variance")))
    np.testing.assert_allclose(found["mean"], expected[f"{name}_mean"], atol=1e-6, rtol=0)
    np.testing.assert_allclose(found["variance"], expected[f"{name}_var"], atol=1e-6, rtol=0)
    if name == "ked":
        assert effects(model.trend, data.sites)[0].slope == pytest.approx(-2.606115, abs=0.02)


def valley(seed, height):
    """Thirty stations below 600 m, and targets up to 2,500 m."""
    generator = np.random.default_rng(1000 + seed)
    x, y, z = field("nugget(0.15) + exponential(0.6, 40)", 130, seed)
    elevation = np.append(200 + height * generator.random(30), generator.uniform(1000, 2500, 100))
    values = 15 - 0.0065 * elevation + z
    data = with_covariates(Observations.of(x[:30], y[:30], values[:30]), elevation=elevation[:30])
    return data, with_covariates(Sites.of(x[30:], y[30:]), elevation=elevation[30:]), values[30:]


def test_intervals_hold_on_mountains_above_all_the_stations():
    covered = []
    for seed in range(30):
        data, sites, truth = valley(seed, 400)
        found = Estimator(data, fit_model(data).model).predict(sites, INTERVAL)
        covered.append((found["lower"] < truth) & (truth < found["upper"]))
    assert np.mean(covered) >= 0.82


@pytest.mark.parametrize(("limits", "censored"), [({}, False), ({}, True), ({"max_hard": 12}, False)])
def test_realisations_carry_the_error_of_the_coefficients(limits, censored):
    data, sites, _ = valley(1, 400)
    if censored:
        below = data.value < np.quantile(data.value, 0.3)
        data = replace(
            data, value=np.where(below, np.nan, data.value), upper=np.where(below, data.value[below].max(), np.nan)
        )
    typed = Model(covariance=parse_covariance('nugget(0.15) + exponential(0.6, 40) * covariate("elevation", 900)'))
    model, near = fit_model(data, typed, trend="covariates").model, Neighbourhood(**limits)
    found, draws = Estimator(data, model, near).predict(sites), Simulator(data, model, near).at(sites, 800)
    assert found["sd"].mean() > 1.3
    assert np.abs((draws.mean(axis=0) - found["mean"]) / found["sd"]).mean() < 0.1
    assert np.mean(draws.std(axis=0) / found["sd"]) == pytest.approx(1, abs=0.07)


def test_a_covariance_in_a_covariate_is_the_dense_one():
    x, y, z = field(count=50)
    height = np.random.default_rng(1).normal(size=50)
    text = 'nugget(0.1) + exponential(1, 20) * covariate("Höhe; m", 2)'
    assert str(parse_covariance(text)) == text
    whole = 0.1 * np.eye(50) + matrix("exponential(1, 20)", x, y) * np.exp(
        -3 * (np.subtract.outer(height, height) / 2) ** 2
    )
    data = with_covariates(Observations.of(x, y, z), **{"Höhe; m": height})
    model = Model(covariance=parse_covariance(text))
    found = Estimator(data.take(slice(40)), model, Neighbourhood(local_mean="zero")).predict(
        data.sites.take(slice(40, 50))
    )
    np.testing.assert_allclose(found["mean"], whole[40:, :40] @ np.linalg.solve(whole[:40, :40], z[:40]), atol=1e-9)


@pytest.mark.parametrize("effect", [lambda c, x: np.sin(2 * c), lambda c, x: c * (x - 50) / 30])
def test_an_effect_may_be_curved_or_vary_in_space(effect, tmp_path):
    x, y, z = field("nugget(0.02) + exponential(0.05, 30)", 700)
    covariate = np.random.default_rng(1).normal(size=700)
    truth = effect(covariate, x) + z
    rows = with_covariates(Observations.of(x, y, truth), c=covariate)
    known, new = rows.take(slice(450)), rows.sites.take(slice(450, None))
    model = fit_model(known).model
    model.save(tmp_path / "model.json")
    assert Model.load(tmp_path / "model.json") == model
    assert np.std(Estimator(known, model).predict(new)["mean"] - truth[450:]) < 0.3


def test_a_saved_model_of_version_2_opens_whole():
    model = Model.load(Path(__file__).parents[3] / "models" / "bme-2.json")
    assert (model.transform.name, model.covariates, model.adaptive) == ("log-sinh", ("height",), True)
    assert model.roughness > 0 and model.covariance.covariates and len(model.trend.errors) == len(model.trend.terms)
    data = with_covariates(Observations.of([0, 50, 100], 0, [5.0, 9.0, 14.0]), height=[1, 2, 3])
    assert Estimator(data, model).predict(with_covariates(Sites.of(25, 0), height=[1.5]))["mean"] == pytest.approx(
        7.302, abs=0.01
    )


def with_a_jump(seed, height, count=400):
    """Values that rise gently with a covariate, and by `height` more in its top twentieth."""
    x, y, z = field("nugget(0.3) + exponential(0.7, 30)", count, seed)
    covariate = np.random.default_rng(seed + 50).uniform(0, 100, count)
    return with_covariates(Observations.of(x, y, z + covariate / 50 + height * (covariate > 95)), c=covariate)


def jumps_of(model):
    return [term for term in model.trend.terms if term.bend and term.bend.is_jump]


@pytest.mark.parametrize("height", [-5, 30])
def test_an_effect_may_jump_at_a_threshold_and_the_rows_beyond_it_are_not_stray(height):
    data = with_a_jump(0, height)
    estimator = Estimator(data, fit_model(data, transform="none").model)
    below, above = estimator.predict(with_covariates(Sites.of([50, 50], 50), c=[93, 97]))["mean"]
    assert above - below == pytest.approx(height, rel=0.15)
    assert not len(estimator.adapted.strays)


@pytest.mark.parametrize("seed", range(4))
def test_neither_a_smooth_effect_nor_a_few_typing_errors_make_a_jump(seed):
    data = with_a_jump(seed, 0, 200)
    data.value[np.argsort(data.sites.covariates["c"])[-seed - 1 :]] += 500 * (seed > 0)
    assert not jumps_of(fit_model(data).model)


def test_a_rare_class_with_a_great_effect_is_not_stray():
    x, y, z = field(count=200)
    kind = np.where(np.arange(200) < 8, 2, np.arange(200) % 2)
    data = with_covariates(Observations.of(x, y, z + 30 * (kind == 2)), ("kind",), kind=kind)
    estimator = Estimator(data, fit_model(data).model)
    usual, rare = estimator.predict(with_covariates(Sites.of([50, 50], 50), ("kind",), kind=[0, 2]))["mean"]
    assert rare - usual == pytest.approx(30, abs=2)
    assert not len(estimator.adapted.strays)
