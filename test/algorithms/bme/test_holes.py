"""Estimates in three dimensions from arrays. The holes made here are synthetic."""

import warnings
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.bme import BME, Model, Neighbourhood, Observations, Sites, parse_covariance
from entropia.algorithms.bme.estimator import Estimator
from entropia.algorithms.bme.estimator.posterior import STATISTICS, Request
from entropia.algorithms.bme.observations import Histogram
from entropia.algorithms.messages import InputError
from entropia.test.algorithms.bme import slow_bme

TYPED = "nugget(0.05) + exponential(1, 200, vertical=4)"


def holes(count=40, samples=8):
    """Places, depths and a field with the covariance `TYPED`."""
    generator = np.random.default_rng(0)
    x, y = generator.uniform(0, 300, (2, count)).repeat(samples, axis=1)
    depth = generator.uniform(0, 10, len(x))
    return x, y, depth, np.linalg.cholesky(covariances(x, y, depth)) @ generator.normal(size=len(x))


def covariances(x, y, depth):
    points = np.column_stack([x, y, 50 * depth])
    return np.exp(-3 * slow_bme.distances(points, points) / 200) + 0.05 * np.eye(len(x))


@pytest.mark.parametrize("family", slow_bme.FAMILIES)
def test_soft_rows_in_a_section_match_the_slow_posterior(family):
    """The slow problem's plane is stood on its edge, with a metre of depth for each 100 m."""
    columns, text, covariance, local_mean, targets = slow_bme.problem(family, 101)
    weights, draws = slow_bme.posterior_draws(columns, covariance, local_mean, targets)
    flat = parse_covariance(text).structures[1].space
    model = Model(covariance=parse_covariance(f"{text[:-1]}, vertical={flat.range / 100})"))
    data = Observations.of(**columns | {"y": 0, "pdf": [pdf and Histogram(*pdf) for pdf in columns["pdf"]]})
    data = replace(data, sites=data.sites.at_depth(columns["y"] / 100))
    threshold, sites = float(weights @ draws[2]), Sites.of(targets[:, 0], 0).at_depth(targets[:, 1] / 100)
    estimator = Estimator(data, model, Neighbourhood(local_mean=local_mean))
    result = estimator.predict(sites, Request(STATISTICS, threshold=threshold))
    assert slow_bme.errors(result, weights, draws, threshold).max() < 1


def test_neighbours_are_the_nearest_by_the_ratio_of_the_ranges():
    x, y, depth, values = holes()
    bme = BME(covariance=TYPED, neighbourhood=Neighbourhood(12, local_mean="zero")).fit((x, y), values, depth=depth)
    maps = bme.grid((0, 300, 0, 300), 100, depths=[1, 2, 7])
    for band, row, column in np.ndindex(maps.mean.shape):
        target = 50 + 100 * column, 250 - 100 * row, maps.depths[band]
        joint = covariances(*np.column_stack([[x, y, depth], target]))
        near = np.argsort(-joint[-1, :-1])[:12]
        weights = np.linalg.solve(joint[np.ix_(near, near)], joint[-1, near])
        assert maps.mean[band, row, column] == pytest.approx(weights @ values[near])


def test_the_vertical_range_and_a_curved_trend_are_found(tmp_path):
    x, y, depth, values = holes()
    bme = BME(transform="none").fit((x, y), values + 6 * np.sin(depth / 3), depth=depth)
    covariance, levels = bme.model_.covariance, np.array([0.5, 4.7, 9.5])
    assert covariance(0, depth=1) / covariance.sill == pytest.approx(np.exp(-3 / 4) / 1.05, abs=0.2)
    far = bme.predict((1000, 150), depth=levels).mean
    assert far == pytest.approx(6 * np.sin(levels / 3), abs=1)
    bme.save(tmp_path / "model.json")
    again = BME.load(tmp_path / "model.json").fit((x, y), values + 6 * np.sin(depth / 3), depth=depth)
    assert again.predict((1000, 150), depth=levels).mean == pytest.approx(far)


def test_a_flat_covariance_gets_a_fitted_vertical_range():
    x, y, depth, values = holes()
    with pytest.warns(UserWarning, match="says nothing of depth"):
        bme = BME(covariance="nugget(0.05) + exponential(1, 200)").fit((x, y), values, depth=depth)
    assert bme.model_.covariance.structures[1].vertical == pytest.approx(4, rel=0.3)


@pytest.mark.filterwarnings("ignore:.*stray row")
def test_one_hole_is_enough():
    depth = np.linspace(0, 10, 41)
    bme = BME().fit((0 * depth, 0), np.sin(depth), depth=depth)
    assert bme.predict((0, 0), depth=3.1).mean == pytest.approx(np.sin(3.1), abs=0.03)


def test_depth_is_given_throughout_or_not_at_all():
    x, y, depth, values = holes(5)
    with pytest.raises(InputError, match="for both"):
        BME(covariance=TYPED).fit((x, y), values, depth=depth).predict((0, 0))
    with pytest.raises(InputError, match="no depth"):
        BME(covariance=TYPED).fit((x, y), values)
    with pytest.raises(InputError, match="depth is missing"):
        BME().fit((x, y), values, depth=np.append(depth[1:], np.nan))


def test_whole_soil_profiles_are_predicted_better_than_by_gstat(shared):
    rows = pd.read_csv(shared / "data" / "cook_farm" / "horizons.csv").dropna(subset="ph")
    errors, inside = [], []
    for _, held in rows.groupby("fold"):
        kept = rows.drop(held.index)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            bme = BME().fit((kept.x, kept.y), kept.ph, depth=kept.depth)
        found = bme.predict((held.x, held.y), depth=held.depth, statistics=["mean", "lower", "upper"])
        errors.extend(found.mean - held.ph)
        inside.extend(held.ph.between(found.lower, found.upper))
    assert np.sqrt(np.mean(np.square(errors))) <= 0.417 and 0.85 <= np.mean(inside) <= 0.95
