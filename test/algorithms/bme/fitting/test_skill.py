"""The one way of choosing, and the maps that it gives on hard cases. All fields but Meuse's are synthetic."""

import numpy as np
import pytest

from entropia.algorithms.bme import Estimator, Observations, Request, Sites, fit_model
from entropia.algorithms.bme.fitting.skill import weigh
from entropia.algorithms.bme.simulation import Simulator
from entropia.algorithms.bme.zones import zone_means
from entropia.algorithms.messages import InputError
from entropia.test.algorithms.bme.fitting.test_fitting import field
from entropia.test.benchmarks import accuracy, nondetects


def test_a_gain_that_rests_on_one_row_counts_for_less_than_an_even_one():
    even, lumpy = np.zeros((2, 2, 100))
    even[1], lumpy[1, 0] = 0.1, 10
    assert weigh(even, [0, 0]).tolist() == [0, 1]
    assert 0.6 < weigh(lumpy, [0, 0])[1] < 0.95
    assert weigh(np.zeros((2, 100)), [0, 0]) == pytest.approx([0.5, 0.5])


def test_no_single_row_flips_the_map():
    x, y, z = field(count=260)
    values, sites, maps = 10 * np.exp(0.35 * z[:60]), Sites.of(x[60:], y[60:]), []
    for value in np.linspace(-5, 45, 21):
        data = Observations.of(np.append(x[:60], 0), np.append(y[:60], 0), np.append(values, value))
        maps.append(Estimator(data, fit_model(data).model).predict(sites)["mean"][np.hypot(sites.x, sites.y) > 40])
    assert np.sqrt(np.mean(np.diff(maps, axis=0) ** 2, axis=1)).max() < 0.1 * values.std()


def plume(seed):
    """Sixty wells, half of them near the plume; the concentration anywhere; and a grid over the site."""
    generator = np.random.default_rng(seed)
    length, width, bend = generator.uniform(120, 300), generator.uniform(20, 60), generator.uniform(-60, 60)

    def concentration(x, y):
        along = x - 280
        across = (y - 300 - bend * np.sin(along / 200)) / (width + 0.05 * np.maximum(along, 0))
        return 4000 * np.exp(-np.where(along > 0, along / length, (along / 50) ** 2) - across**2 / 2)

    near = generator.normal([450, 300], [170, 60], (15 * (seed % 3), 2))
    x, y = np.vstack([near, [[290, 300]], generator.uniform([0, 0], [1200, 600], (59 - len(near), 2))]).T
    values = concentration(x, y) * generator.lognormal(0, 0.25, 60)
    data = Observations.of(x, y, np.where(values < 1, np.nan, values), upper=np.where(values < 1, 1, np.nan))
    return data, concentration, Sites.of(*np.meshgrid(np.arange(15, 1200, 30), np.arange(15, 600, 30)))


def plume_figures(seed):
    data, concentration, grid = plume(seed)
    model = fit_model(data).model
    found = Estimator(data, model).predict(grid)
    site = zone_means(Simulator(data, model), grid, np.zeros(len(grid), np.int64), count=192).statistics()
    truth, greatest = concentration(grid.x, grid.y).mean(), np.nanmax(data.value)
    return (
        found["mean"].max() / greatest,
        found["sd"].max() / greatest,
        *(site[key].item() / truth for key in ("lower", "mean", "upper")),
    )


def test_the_tails_of_a_plume_end():
    mean, sd, lower, site, upper = np.transpose([plume_figures(seed) for seed in range(8)])
    assert mean.max() < 2 and sd.max() < 3
    assert np.all((lower < site) & (site < upper))
    assert np.mean((lower < 1) & (upper > 1)) >= 0.75


def test_answers_of_0_and_1_give_probabilities():
    x, y, z = field("nugget(0.1) + exponential(1, 50)", 450)
    data, sites = Observations.of(x[:150], y[:150], z[:150] > 0.3), Sites.of(x[150:], y[150:])
    model = fit_model(data).model
    chance = Estimator(data, model).predict(sites)["mean"]
    assert chance.min() >= 0 and chance.max() <= 1
    assert np.mean((chance - (z[150:] > 0.3)) ** 2) < 0.75 * np.var(z[150:] > 0.3)
    assert Estimator(data, model).predict(data.sites)["mean"] == pytest.approx(data.value, abs=0.02)
    draws = Simulator(data, model).at(sites, 320)
    assert set(np.unique(draws)) == {0, 1} and np.abs(draws.mean(axis=0) - chance).mean() < 0.04


def test_codes_of_classes_are_not_kriged_in_silence():
    x, y, z = field("matern(1, 60, smoothness=1.5) + nugget(0.001)", 300)
    ranks = np.searchsorted(np.quantile(z, [0.25, 0.5, 0.75]), z)
    with pytest.raises(InputError, match="codes of classes"):
        fit_model(Observations.of(x, y, np.array([3, 1, 4, 2])[ranks]))
    assert "mapped as amounts" in fit_model(Observations.of(x, y, ranks)).warnings[0]
    counts = np.random.default_rng(0).poisson(np.exp(1 + z / 2))
    assert not fit_model(Observations.of(x, y, counts)).warnings


@pytest.mark.parametrize("seed", range(3))
def test_three_whole_degrees_at_a_hundred_are_no_bound(seed):
    x, y, z = field(count=120, seed=seed)
    degrees = np.minimum(np.round(100 + 6 * (z - np.sort(z)[-3])), 100)
    data = Observations.of(x, y, degrees)
    hottest = Sites.of(x[z.argmax()] + 1, y[z.argmax()])
    assert (
        Estimator(data, fit_model(data).model).predict(hottest, Request(("exceedance",), threshold=100))["exceedance"]
        > 0.01
    )


def test_non_detects_beat_half_the_limit_over_several_variables(shared):
    metals = [data for _, (_, data, _) in zip(accuracy.METALS, accuracy.cases(shared), strict=False)]
    found = np.array([nondetects.compare(data, share) for data in metals for share in (0.3, 0.6)])
    assert np.mean(found[:, 0, 0] / found[:, 1, 0]) < 1
    assert 0.85 <= found[:, 0, 1].mean() <= 0.95
