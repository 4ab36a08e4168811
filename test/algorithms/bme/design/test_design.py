"""Sampling designs against the estimator itself, with samples really added or taken away. All data are synthetic."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from entropia.algorithms.bme import BME, Estimator, Model, Neighbourhood, Observations, Request, Sites, parse_covariance
from entropia.algorithms.bme.design import Planner
from entropia.algorithms.bme.network import RiverNetwork
from entropia.algorithms.messages import InputError
from entropia.test.benchmarks import designs

MODEL = Model(covariance=parse_covariance("nugget(0.2) + exponential(2, 40)"))
AREA = Sites.of(*np.meshgrid(np.arange(2.5, 100, 5), np.arange(2.5, 100, 5)))
OFFERED = Sites.of(*np.random.default_rng(1).uniform(0, 100, (2, 30)))


def samples(count=25):
    generator = np.random.default_rng(0)
    x, y = generator.uniform(0, 70, (2, count))
    return Observations.of(x, y, np.sin(x / 15) + np.cos(y / 20) + generator.normal(0, 0.3, count))


def variance(data, *settings, area=AREA):
    return np.mean(Estimator(data, MODEL, *settings).predict(area).sd ** 2)


@pytest.mark.parametrize("local_mean", ["zero", "constant", "linear"])
def test_each_place_is_the_best_and_gains_what_it_says(local_mean):
    data, near = samples(), Neighbourhood(local_mean=local_mean)
    design = Planner(Estimator(data, MODEL, near), AREA).choose(OFFERED, 3)
    assert design.before == pytest.approx(variance(data, near), rel=1e-3)
    for chosen, remaining in zip(design.chosen, design.remaining, strict=True):
        options = [designs.with_samples(data, OFFERED.take([row]), [0.0]) for row in range(len(OFFERED))]
        left = [variance(option, near) for option in options]
        assert chosen == np.argmin(left) and remaining == pytest.approx(min(left), rel=1e-3)
        data = options[chosen]


def test_gains_on_a_network_follow_its_lines():
    network = RiverNetwork.of([shapely.LineString([(0, 0), (100, 0), (100, 2), (0, 2)])])
    data, area = Observations.of([5, 30, 60, 90], 0, [1.0, 2, 3, 1]), Sites.of(np.arange(0.5, 100), [[0], [2]])
    offered = Sites.of(np.arange(1, 100, 4), [[0], [2]])
    design = Planner(Estimator(data, MODEL, None, network), area).choose(offered, 2)
    after = designs.with_samples(data, offered.take(design.chosen), [0.0, 0])
    assert design.y.tolist() == [2, 2]
    assert design.remaining[-1] == pytest.approx(variance(after, None, network, area=area), rel=1e-3)


def test_the_uncertainty_of_a_drift_counts():
    data, generator = samples(), np.random.default_rng(2)
    height = generator.normal(size=25)
    bme = BME(trend="covariates", transform="none")
    bme.fit((data.sites.x, data.sites.y), data.value + 2 * height, covariates={"height": height})
    heights = {"height": AREA.x / 10}
    expected = bme.predict((AREA.x, AREA.y), heights, statistics=["variance"]).variance.mean()
    assert bme.design((AREA.x, AREA.y), 1, covariates=heights).before == pytest.approx(expected, rel=0.01)


def test_non_detects_leave_the_variance_that_the_map_has():
    data = samples(40)
    below = data.value < np.median(data.value)
    data = replace(
        data, value=np.where(below, np.nan, data.value), upper=np.where(below, np.median(data.value), np.nan)
    )
    assert Planner(Estimator(data, MODEL), AREA).choose(OFFERED, 1).before == pytest.approx(variance(data), rel=0.03)


def test_the_threshold_gain_is_the_mean_over_what_a_sample_may_show():
    data, request = samples(), Request(("exceedance",), threshold=0.5)
    design = Planner(Estimator(data, MODEL), AREA, "threshold", 0.5).choose(OFFERED, 1)
    place = OFFERED.take(design.chosen)
    outcomes = Estimator(data, MODEL).predict(place, Request((), levels=tuple(np.arange(0.01, 1, 0.02))))
    chances = np.array(
        [
            Estimator(designs.with_samples(data, place, value), MODEL).predict(AREA, request).exceedance
            for value in outcomes.values.values()
        ]
    )
    assert design.gain[0] == pytest.approx(design.before - np.minimum(chances, 1 - chances).mean(), rel=0.03)


def test_of_twin_stations_only_one_goes_early():
    data = samples(12)
    data = designs.with_samples(data, Sites.of([90, 90.2], 90), [0.0, 0.1])
    ranking = Planner(Estimator(data, MODEL), AREA).rank_stations()
    assert np.count_nonzero(ranking.x[:7] >= 90) == 1 and len(ranking.stations) == 13
    kept = ~np.isin(data.sites.places, ranking.stations[:4])
    assert ranking.loss[:4].sum() == pytest.approx(variance(data.take(kept)) - variance(data), rel=1e-3)
    alone = [variance(data.take(data.sites.places != place)) - variance(data) for place in range(14)]
    assert ranking.alone == pytest.approx(alone, rel=1e-3)


def test_the_least_spacing_holds_until_there_is_no_room():
    data = samples()
    bme = BME(model=MODEL).fit((data.sites.x, data.sites.y), data.value)
    with pytest.warns(UserWarning, match="room for only"):
        design = bme.design((AREA.x, AREA.y), 100, spacing=20)
    x, y = np.append(design.x, data.sites.x), np.append(design.y, data.sites.y)
    assert np.sort(np.hypot(design.x[:, None] - x, design.y[:, None] - y))[:, 1].min() >= 20
    for wrong in ({"spacing": 500}, {"goal": "threshold"}, {"goal": "best"}):
        with pytest.raises(InputError):
            bme.design((AREA.x, AREA.y), 1, **wrong)


def test_it_removes_more_variance_than_the_rules_of_thumb():
    ours, *others = np.mean([designs.variance_removed(seed) for seed in range(3)], axis=0)
    assert ours > 1.15 * max(others[:2]) and ours > max(others)


def test_it_leaves_less_of_a_plume_misclassified():
    ours, *others = np.mean([designs.misclassified(seed) for seed in range(3)], axis=0)
    assert ours < min(others)
