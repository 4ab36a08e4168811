"""Realisations of synthetic fields, against closed forms, the engine and exact posteriors."""

import json

import numpy as np
import pytest

from entropia.algorithms.bme.estimator import Estimator
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.neighbours import Neighbourhood
from entropia.algorithms.bme.observations import Histogram, Observations, Sites
from entropia.algorithms.bme.simulation import Simulator
from entropia.algorithms.bme.simulation.spectral import Fields
from entropia.algorithms.bme.transforms import Log, Transform
from entropia.algorithms.bme.trend_fit import fit_trend
from entropia.algorithms.grid import Grid
from entropia.algorithms.runner import Runner

COVARIANCE = parse_covariance("nugget(0.05) + exponential(1, 30)")


def matrix(covariance, x, y, t=None):
    east, north, lag = (np.subtract.outer(axis, axis) for axis in (x, y, 0 * x if t is None else t))
    return covariance(np.hypot(east, north), np.abs(lag), np.degrees(np.arctan2(east, north)))


def field(generator, count, covariance=COVARIANCE, t=None):
    x, y = generator.uniform(0, 100, (2, count))
    return x, y, np.linalg.cholesky(matrix(covariance, x, y, t)) @ generator.standard_normal(count)


@pytest.mark.parametrize(
    "formula",
    [
        "exponential(1, 30, angle=30, ratio=0.3) * time_gaussian(4)",
        "gaussian(1, 30) * time_exponential(4)",
        "spherical(1, 30) * time_spherical(4)",
        "matern(1, 30, smoothness=0.2) * time_holecos(4)",
        "matern(1, 30, smoothness=2.5) * time_holesin(4)",
        "holesin(1, 30) * time_matern(4, smoothness=1.5)",
    ],
)
def test_waves_have_the_covariance(formula):
    covariance, generator = parse_covariance(formula), np.random.default_rng(0)
    x, y, t = generator.uniform(-1, 1, (3, 60)) * [[25], [25], [3]]
    found = np.zeros(60)
    for _ in range(60):
        fields = Fields.of(covariance, generator)
        found += np.cos(2 * np.pi * np.c_[x, y, t] @ fields.frequencies[:, [0, 1, 3]].T) @ np.mean(
            fields.amplitudes[0, :, ::2] ** 2, axis=0
        )
    assert found / 60 == pytest.approx(covariance(np.hypot(x, y), np.abs(t), np.degrees(np.arctan2(x, y))), abs=0.015)


def test_nuggets_in_space_or_time_alone():
    formula = "nugget(0.2) + nugget(0.4) * time_exponential(9) + exponential(0.4, 30) * time_nugget()"
    covariance, generator = parse_covariance(formula), np.random.default_rng(0)
    x, t = np.array([[0.0, 0, 5, 5], [0, 1, 0, 1]])
    values = np.hstack([Fields.of(covariance, generator).at(np.c_[x, 0 * x, 0 * x, t]) for _ in range(400)])
    assert np.cov(values) == pytest.approx(matrix(covariance, x, 0 * x, t), abs=0.05)


def test_realisations_have_the_joint_posterior_of_ordinary_kriging():
    x, y, z = field(np.random.default_rng(1), 60)
    x[50:], y[50:], sd = np.linspace(40, 60, 10), 50, np.where(np.arange(50) < 20, 0.5, 0)
    data = Observations.of(x[:50], y[:50], z[:50], sd=sd)
    values = Simulator(data, Model(covariance=COVARIANCE)).at(Sites.of(x[50:], y[50:]), 4000)
    whole = matrix(COVARIANCE, x, y) + 1e6
    weights = np.linalg.solve(whole[:50, :50] + np.diag(sd**2), whole[:50, 50:])
    assert values.mean(axis=0) == pytest.approx(z[:50] @ weights, abs=0.04)
    assert np.cov(values.T) == pytest.approx(whole[50:, 50:] - whole[50:, :50] @ weights, abs=0.05)


@pytest.mark.parametrize("neighbourhood", [Neighbourhood(), Neighbourhood(24, 16), Neighbourhood(local_mean="linear")])
def test_realisations_honour_the_data_and_reproduce_the_posterior(neighbourhood):
    generator = np.random.default_rng(2)
    x, y, z = field(generator, 700)
    z, kind = np.exp(z / 2 + x / 100), np.arange(700) % 3
    limit = np.quantile(z, 0.35)
    lower = np.where((kind == 0) & (z > limit), np.floor(z * 2) / 2, np.nan)
    upper = np.where(z <= limit, limit, lower + 0.5)
    data = Observations.of(x, y, np.where(np.isnan(upper), z, np.nan), lower=lower, upper=upper)
    model = Model(Log(), fit_trend("linear", data, Log()), COVARIANCE.scaled(0.25))
    simulator = Simulator(data, model, neighbourhood)
    on_data, hard = simulator.at(data.sites, 16), np.isnan(upper)
    assert on_data[:, hard] == pytest.approx(np.tile(z[hard], (16, 1)), rel=1e-6)
    assert not np.any((on_data < lower - 1e-6) | (on_data > upper + 1e-6))
    sites = Sites.of(*generator.uniform(5, 95, (2, 300)))
    # Soft values are drawn from all the data. A slope fitted to a patch of non-detects strays from that.
    reference = Neighbourhood(150, 100, local_mean="linear") if neighbourhood.local_mean == "linear" else neighbourhood
    values, posterior = simulator.at(sites, 480), Estimator(data, model, reference).predict(sites)
    misses = (values.mean(axis=0) - posterior["mean"]) / posterior["sd"]
    ratios = values.std(axis=0, ddof=1) / posterior["sd"]
    assert abs(misses.mean()) < 0.02 and misses.std() < 0.07  # sampling alone gives 0.046
    assert abs(ratios.mean() - 1) < 0.02 and ratios.std() < 0.06


def test_space_time_realisations_on_the_ellipsoid_reproduce_the_posterior():
    generator = np.random.default_rng(3)
    covariance = parse_covariance("nugget(0.1) + exponential(1, 900000) * time_exponential(6)")
    x, y, t = (
        np.tile(generator.uniform(0, 30, 30), 20),
        np.tile(generator.uniform(40, 60, 30), 20),
        np.arange(600) // 30,
    )
    data = Observations.of(x, y, generator.standard_normal(600), t=t, crs="EPSG:4326")
    sites = Sites.of(*generator.uniform([0, 40, 0], [30, 60, 19], (200, 3)).T)
    model = Model(covariance=covariance)
    values, posterior = Simulator(data, model).at(sites, 800), Estimator(data, model).predict(sites)
    assert np.std((values.mean(axis=0) - posterior["mean"]) / posterior["sd"]) < 0.045
    assert values.std(axis=0) / posterior["sd"] == pytest.approx(np.ones(200), abs=0.1)


def test_realisations_match_the_exact_posteriors(shared):
    problems = json.loads((shared / "reference/bme/exact-posteriors.json").read_text())
    for problem in problems[::2]:
        rows = problem["data"]
        columns = {
            name: [row.get(name, np.nan) for row in rows] for name in ("x", "y", "value", "sd", "lower", "upper")
        }
        pdf = [Histogram(tuple(r["edges"]), tuple(r["probabilities"])) if "edges" in r else None for r in rows]
        model = Model(Transform(), covariance=parse_covariance(problem["covariance"]))
        simulator = Simulator(
            Observations.of(**columns, pdf=pdf), model, Neighbourhood(local_mean=problem["local_mean"])
        )
        x, y, mean, sd = np.array(
            [[target[key] for key in ("x", "y", "mean", "sd")] for target in problem["targets"]]
        ).T
        values = simulator.at(Sites.of(x, y), 2048)
        assert np.all(np.abs(values.mean(axis=0) - mean) < 0.08 * sd), problem["family"]  # 3.6 standard errors
        assert values.std(axis=0) == pytest.approx(sd, rel=0.08), problem["family"]


def test_large_patches_of_non_detects_in_a_smooth_field_are_not_held_too_tightly():
    generator, covariance, scores = np.random.default_rng(5), parse_covariance("nugget(0.005) + gaussian(1, 30)"), []
    for _ in range(4):
        x, y, z = field(generator, 900, covariance)
        limit = np.quantile(z, 2 / 3)
        data = Observations.of(x, y, np.where(z < limit, np.nan, z), upper=np.where(z < limit, limit, np.nan))
        values = Simulator(data.take(slice(700)), Model(covariance=covariance)).at(
            data.sites.take(slice(700, None)), 64
        )
        scores.append((values.mean(axis=0) - z[700:]) / values.std(axis=0, ddof=1))
    assert 0.85 <= np.mean(np.abs(scores) < 1.68) <= 0.95


def test_a_realisation_depends_on_the_seed_alone():
    x, y, z = field(np.random.default_rng(4), 500)
    data = Observations.of(x, y, np.where(z > 0, z, np.nan), upper=np.where(z > 0, np.nan, 0))
    model, sites = Model(covariance=COVARIANCE), Sites.of(np.linspace(0, 100, 50), 40)
    many = Simulator(data, model, seed=7).at(sites, 40, Runner(threads=3))
    few = Simulator(data.take(np.arange(500)[::-1]), model, seed=7).at(sites.take(slice(9, 12)), 18, Runner(threads=1))
    assert few == pytest.approx(many[:18, 9:12], abs=1e-9)
    assert np.abs(Simulator(data, model, seed=8).at(sites, 1) - many[0]).mean() > 0.2


def test_one_row_and_equal_values():
    interval = Observations.of([0], [0], lower=1, upper=2)
    values = Simulator(interval, Model(covariance=COVARIANCE)).at(interval.sites, 500)
    assert (values.mean(), values.std()) == pytest.approx((1.5, 12**-0.5), abs=0.04)
    flat = Simulator(Observations.of([0, 1], 0, 3), Model(covariance=parse_covariance("nugget(0)")))
    assert flat.at(Sites.of([5, np.nan], 0), 1)[0] == pytest.approx([3, np.nan], nan_ok=True)


@pytest.mark.parametrize(
    "formula",
    [
        "nugget(1)",
        "nugget(0.1) + exponential(1, 300)",
        "matern(1, 300, smoothness=0.3, ratio=0.3, angle=20) * time_exponential(5) + nugget(0.2) * time_exponential(5)",
    ],
)
def test_the_cells_of_a_grid_have_the_realisations_of_their_centres(formula):
    """The CRS is in feet, and the mask cuts the rows into pieces."""
    grid, generator = Grid(1e6, 2e5, 7.3, 7.3, 300, 40), np.random.default_rng(0)
    x, y = 1e6 + generator.uniform(0, 2000, 30), 2e5 - generator.uniform(0, 300, 30)
    data = Observations.of(x, y, generator.normal(size=30), t=generator.integers(5, size=30), crs="EPSG:2263")
    simulator, mask = Simulator(data, Model(covariance=parse_covariance(formula))), generator.random(grid.shape) < 0.8
    found = np.zeros((3, *grid.shape))
    for _, _, tile, values in simulator.tiles(grid, [2.0], 3, Runner(), lambda tile: mask[tile.slices]):
        found[:, tile.slices[0], tile.slices[1]] = values
    expected = simulator.at(Sites.of(*np.meshgrid(*grid.centres()), 2.0, "EPSG:2263"), 3).reshape(found.shape)
    np.testing.assert_allclose(found, np.where(mask, expected, np.nan), atol=2e-5)
