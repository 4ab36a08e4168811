"""Stray rows harm only their own place, and intervals follow the local roughness. The fields are synthetic."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from entropia.algorithms.bme import Estimator, Model, Observations, Request, Sites, fit_model, parse_covariance
from entropia.algorithms.bme.areas import sites_of_shapes
from entropia.algorithms.bme.simulation import Simulator
from entropia.test.algorithms.bme.fitting.test_fitting import field

INTERVAL = Request(("mean", "lower", "upper"))
KINDS = {
    "level": ("nugget(0.1) + exponential(1, 40)", lambda z: 50 + 8 * z),
    "signed": ("nugget(0.1) + exponential(1, 40)", lambda z: 1 + 4 * z),
    "skewed": ("nugget(0.1) + exponential(1, 40)", lambda z: 20 * np.exp(0.7 * z)),
    "smooth": ("nugget(0.005) + matern(1, 60, smoothness=2.5)", lambda z: 300 + 20 * z),
}
SLIPS = (lambda v: 100 * v, lambda v: 10 * v, lambda v: -v, lambda v: 0 * v, lambda v: v / 100, lambda v: 5000 + 0 * v)


def fitted(x, y, values):
    data = Observations.of(x, y, values)
    return Estimator(data, fit_model(data).model)


def error_and_width(x, y, values, truth):
    found = fitted(x[: len(values)], y[: len(values)], values).predict(
        Sites.of(x, y).take(slice(len(values), None)), INTERVAL
    )
    return np.array([np.sqrt(np.mean((found["mean"] - truth) ** 2)), np.mean(found["upper"] - found["lower"])])


def harm(kind, seed, count=200, share=0.03):
    covariance, shape = KINDS[kind]
    x, y, z = field(covariance, count + 300, seed)
    clean, truth = np.split(shape(z), [count])
    generator, spoiled = np.random.default_rng(seed), clean.copy()
    for number, row in enumerate(generator.choice(count, int(share * count), replace=False)):
        spoiled[row] = SLIPS[seed if seed < len(SLIPS) else number % len(SLIPS)](clean[row])
    return error_and_width(x, y, spoiled, truth) / error_and_width(x, y, clean, truth)


@pytest.mark.parametrize("seed", [2, 3, 5, 6])
@pytest.mark.parametrize("kind", KINDS)
def test_spoiling_three_rows_in_a_hundred_does_little_harm_elsewhere(kind, seed):
    assert harm(kind, seed).max() < 1.2


def test_a_stray_row_is_named_and_honoured_at_its_own_place():
    x, y, z = field(count=150)
    z[17] = 900
    estimator = fitted(x, y, z)
    assert estimator.adapted.strays.tolist() == [17]
    assert "117 (900)" in estimator.adapted.warnings(Observations.of(x, y, z), 100 + np.arange(150))[0]
    here = Sites.of(x[17] + np.array([0, 0.5]), y[17])
    assert estimator.predict(here)["mean"] == pytest.approx([900, 0], abs=3)
    data = Observations.of(x, y, z)
    assert Simulator(data, fit_model(data).model).at(here, 2)[:, 0].tolist() == [900, 900]


@pytest.mark.parametrize("slip", [0, -1])
def test_scattered_zeros_and_negative_readings_among_skewed_values_are_named(slip):
    x, y, z = field(KINDS["skewed"][0], 200, 1)
    values, rows = KINDS["skewed"][1](z), [5, 40, 77, 120, 160]
    values[rows] *= slip
    assert fitted(x, y, values).adapted.strays.tolist() == rows


@pytest.mark.parametrize("seed", range(4))
def test_a_real_hot_spot_is_kept(seed):
    x, y, z = field(count=200, seed=seed)
    spot = 300 * np.exp(-((x - x[0]) ** 2 + (y - y[0]) ** 2) / np.sort((x - x[0]) ** 2 + (y - y[0]) ** 2)[2])
    estimator = fitted(x, y, 20 + 3 * z + spot)
    assert not np.any(spot[estimator.adapted.strays] > 50)
    assert estimator.predict(Sites.of(x[0] + 0.3, y[0]))["mean"] > 150


def test_intervals_and_realisations_follow_the_local_roughness():
    x, y, z = field("nugget(0.3) + exponential(0.7, 10)", 1200)
    values = z * np.where(x < 50, 1, 4)
    data, sites, truth = Observations.of(x[:500], y[:500], values[:500]), Sites.of(x[500:], y[500:]), values[500:]
    model = fit_model(data).model
    found = Estimator(data, model).predict(sites, Request(("mean", "sd", "lower", "upper")))
    covered = (found["lower"] < truth) & (truth < found["upper"])
    assert 0.85 < covered[sites.x > 55].mean() < 0.95
    assert found["sd"][sites.x > 55].mean() > 2 * found["sd"][sites.x < 45].mean()
    draws = Simulator(data, model).at(sites, 96)
    for side in (sites.x > 55, sites.x < 45):
        assert np.mean(draws.std(axis=0)[side] / found["sd"][side]) == pytest.approx(1, abs=0.05)


def test_a_large_even_field_gets_little_roughness():
    assert (
        np.mean([fit_model(Observations.of(*field(count=1200, seed=seed))).model.roughness for seed in range(3)]) < 0.2
    )


def with_one_stray(covariance, depth=None):
    """A lattice of rows whose first, at (0, 0), is far off; and a model that makes it soft."""
    x, y = np.divmod(np.arange(64), 8)
    data = Observations.of(8 * x, 8 * y, np.append(500, np.sin(x / 3 + y / 4)[1:]))
    return replace(data, sites=data.sites.at_depth(depth)), Model(
        covariance=parse_covariance(covariance), adaptive=True
    )


def test_realisations_in_depth_are_blank_where_every_site_is_masked():
    simulator = Simulator(*with_one_stray("nugget(0.1) + exponential(1, 60, vertical=4)", np.arange(64) % 3))
    assert simulator.at(Sites.of(0, 0).at_depth(0), 1).item() == 500
    assert np.isnan(simulator.at(Sites.of(np.nan, 0).at_depth(0), 1)).all()


def test_a_polygon_that_is_centred_on_a_stray_row_does_not_take_its_value():
    estimator = Estimator(*with_one_stray("nugget(0.1) + exponential(1, 60)"))
    sites = sites_of_shapes(np.array([shapely.box(-8, -8, 8, 8), shapely.Point(0, 0)]), spacing=8)
    found = estimator.predict(sites)
    assert abs(found.mean[0]) < 2 and found.sd[0] > 0 and found.mean[1] == 500
