"""Zone means of synthetic fields: block kriging in closed form, and how often the intervals hold the truth."""

import numpy as np
import pytest
import shapely

from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.observations import Observations, Sites
from entropia.algorithms.bme.simulation import Simulator
from entropia.algorithms.bme.transforms import Log, SquareRoot
from entropia.algorithms.bme.zones import zone_means
from entropia.algorithms.bme.zones.nodes import covering_times, node_counts, zone_nodes
from entropia.algorithms.runner import Runner


def even(x, y):
    return np.ones(len(x))


def realised(data, model, shapes, **options):
    counts = node_counts(np.array(shapes), data, model.covariance)
    nodes = [zone_nodes(shape, count, even, Runner()) for shape, count in zip(shapes, counts, strict=True)]
    sites = Sites.of(np.concatenate([n.x for n in nodes]), np.concatenate([n.y for n in nodes]))
    return zone_means(Simulator(data, model), sites, np.repeat(np.arange(len(shapes)), counts), **options)


def means(data, model, shapes, **options):
    return realised(data, model, shapes, **options).statistics()


def among(covariance, points):
    lags = points[:, None] - points
    return covariance(np.hypot(lags[..., 0], lags[..., 1]), np.abs(lags[..., 2]))


def test_nodes_follow_the_shape_and_the_density():
    ring = shapely.box(0, 0, 10, 10).difference(shapely.box(2, 2, 8, 8))
    nodes = zone_nodes(ring, 400, lambda x, y: x, Runner())
    assert shapely.intersects_xy(ring, nodes.x, nodes.y).all()
    assert nodes.weight == pytest.approx(5 * 64, rel=0.02)
    assert (nodes.x.mean(), nodes.y.mean()) == pytest.approx(((10**4 / 3 - 2 * (8**3 - 2**3)) / 320, 5), abs=0.05)
    sliver = shapely.Polygon([(0, 0), (1e4, 7e3), (1e4, 7e3 + 1e-6)])
    assert len(zone_nodes(sliver, 10, even, Runner()).x) == 10


@pytest.mark.parametrize("times", [1, 5])
def test_zone_and_period_means_are_block_kriging(times):
    generator = np.random.default_rng(0)
    smooth = parse_covariance("exponential(1, 50) * time_exponential(6)")
    stations = np.c_[np.tile(generator.uniform(0, 100, (30, 2)), (times, 1)), np.arange(30 * times) // 30]
    block = np.stack(np.meshgrid(np.arange(21, 60, 2.0), np.arange(31, 70, 2.0), range(times)), -1).reshape(-1, 3)
    whole, count = among(smooth, np.vstack([stations, block])) + 1e6, len(stations)
    z, towards = generator.standard_normal(count), whole[:count, count:].mean(axis=1)
    weights = np.linalg.solve(whole[:count, :count] + 0.3 * np.eye(count), towards)
    sd = np.sqrt(whole[count:, count:].mean() - weights @ towards)
    data, model = Observations.of(*stations.T[:2], z, t=stations[:, 2]), Model(covariance=smooth.with_nugget(0.3))
    found = means(data, model, [shapely.box(20, 30, 60, 70)], periods=[np.arange(times)], count=2000)
    assert found["mean"].item() == pytest.approx(weights @ z, abs=0.1 * sd)
    assert found["sd"].item() == pytest.approx(sd, rel=0.06)


def test_intervals_hold_the_true_zone_mean_with_non_detects():
    generator, covariance = np.random.default_rng(1), parse_covariance("nugget(0.1) + exponential(0.6, 15)")
    x, y = (axis.ravel() + 0.5 for axis in np.meshgrid(np.arange(48.0), np.arange(48.0)))
    factor = np.linalg.cholesky(among(covariance, np.c_[x, y, 0 * x]))
    shapes = [
        shapely.box(west, south, west + 12, south + 12) for west in range(0, 48, 12) for south in range(0, 48, 12)
    ]
    held, areas_held, shares = [], [], []
    for _ in range(25):
        truth, rows = np.exp(factor @ generator.standard_normal(len(x))), generator.permutation(len(x))[:80]
        low = truth[rows] < 0.7
        data = Observations.of(x[rows], y[rows], np.where(low, np.nan, truth[rows]), upper=np.where(low, 0.7, np.nan))
        drawn = realised(data, Model(Log(), covariance=covariance), shapes, count=96, threshold=1.5)
        found, areas = drawn.statistics(), drawn.amounts_above(np.full(16, 144.0))
        above = (truth > 1.5).reshape(4, 12, 4, 12).sum(axis=(1, 3)).T.ravel()
        areas_held.append((areas["lower"][:, 0] <= above) & (above <= areas["upper"][:, 0]))
        true = truth.reshape(4, 12, 4, 12).mean(axis=(1, 3)).T.ravel()
        held.append((found["lower"][:, 0] <= true) & (true <= found["upper"][:, 0]))
        shares.append(found["share"].mean() - np.mean(truth > 1.5))
    assert 0.85 <= np.mean(held) <= 0.95
    assert 0.85 <= np.mean(areas_held) <= 0.95
    assert abs(np.mean(shares)) < 0.025


def test_the_nugget_raises_a_mean_under_a_transform_but_not_its_spread():
    x, y = np.random.default_rng(0).uniform(0, 100, (2, 200))
    model = Model(SquareRoot(), covariance=parse_covariance("nugget(0.25)"))
    found = means(Observations.of(x, y, 9.0), model, [shapely.box(0, 0, 5, 5)], threshold=3.5**2)
    assert found["mean"].item() == pytest.approx(9.25, abs=0.04)
    assert found["sd"].item() == pytest.approx(6 * 0.5 / 200**0.5, rel=0.12)
    assert (found["share"].item(), found["exceed"].item()) == pytest.approx((0.159, 0), abs=0.01)


def test_irregular_times_are_covered_evenly():
    assert covering_times(Observations.of([0] * 4, 0, 1, t=[0, 1, 2, 6])).tolist() == list(range(7))
    assert covering_times(Observations.of([0] * 3, 0, 1, t=[0, 31, 59])).tolist() == [0, 31, 59]
