"""Realisations and zone means on synthetic networks, against dense matrices of the distances along them."""

import numpy as np
import pytest
import shapely

from entropia.algorithms.bme.estimator import Estimator
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.metric import Metric
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.neighbours import Neighbourhood
from entropia.algorithms.bme.network import RiverNetwork
from entropia.algorithms.bme.observations import Observations, Sites
from entropia.algorithms.bme.observations.space import Space
from entropia.algorithms.bme.simulation import Simulator
from entropia.algorithms.bme.simulation.brownian_motion import Steps
from entropia.algorithms.bme.simulation.spectral import Fields
from entropia.algorithms.bme.transforms import Log
from entropia.algorithms.bme.zones import zone_means
from entropia.algorithms.bme.zones.nodes import node_counts
from entropia.algorithms.bme.zones.rivers import Clipper, river_nodes
from entropia.algorithms.runner import Runner

COVARIANCE = parse_covariance("nugget(0.05) + exponential(0.5, 2500)")


@pytest.fixture(scope="module")
def comb():
    """A stem with branches that are close by land and far by water, two loops, and a separate brook between them."""
    branches = [[(x, 0), (x, 2000)] for x in range(0, 2000, 200)]
    links = [[(0, 1500), (200, 1500)], [(1000, 700), (1400, 700)], [(700, 300), (700, 1900)]]
    return RiverNetwork.of([shapely.LineString(line) for line in [[(0, 0), (1800, 0)], *branches, *links]])


def scattered(network, count, generator):
    sites = river_nodes(network.reaches.segments, 50 * count)
    rows = generator.permutation(len(sites.x))[:count]
    return sites.x[rows], sites.y[rows]


def factor(network, x, y):
    return np.linalg.cholesky(COVARIANCE(network.distances(x, y, x, y)))


def test_the_motions_variogram_is_the_distance(comb):
    x, y = scattered(comb, 60, np.random.default_rng(0))
    x, y = np.r_[x, 0, 200, 200, 200, 1200], np.r_[y, 0, 1500, 2000, 1999.9, 700]
    steps, distances = Steps.of(comb, x, y), comb.distances(x, y, x, y)
    labels, rows = np.unique(steps.labels, return_inverse=True)
    loadings = steps.summed(np.eye(len(labels)), rows)
    found, joined = ((loadings[:, None] - loadings) ** 2).sum(axis=2), np.isfinite(distances)
    assert comb.loops == 2 and found[joined] == pytest.approx(distances[joined], abs=1e-4)
    assert found[~joined].min() > 1e15


@pytest.mark.parametrize(
    "formula",
    [
        "exponential(1, 2500)",
        "matern(1, 2500, smoothness=0.15) * time_gaussian(4)",
        "constant(0.2) + matern(0.8, 9000, smoothness=0.45) * time_exponential(4)",
    ],
)
def test_fields_have_the_covariance_along_the_network(comb, formula):
    covariance, generator = parse_covariance(formula), np.random.default_rng(0)
    (x, y), t = scattered(comb, 60, generator), generator.integers(3, size=64)
    x, y, t[-4:] = np.r_[x, [400] * 4], np.r_[y, 900, 900.1, 903, 950], 0
    steps, points = Steps.of(comb, x, y), np.c_[x, y, 0 * x, t]
    values = np.hstack([Fields.of(covariance, generator, Metric.of(comb)).at(points, steps) for _ in range(250)])
    expected = covariance(comb.distances(x, y, x, y), np.abs(t[:, None] - t))
    by_batch = np.array([batch @ batch.T / batch.shape[1] for batch in np.hsplit(values, 250)])
    misses = (by_batch.mean(axis=0) - expected) / (by_batch.std(axis=0) / 250**0.5)  # in standard errors
    assert np.sqrt(np.mean(misses**2)) < 1.15 and np.abs(misses).max() < 4.5
    close = values[-3:] - values[-4]
    assert close.var(axis=1) == pytest.approx(2 * (1 - expected[-4, -3:]), rel=0.1)
    assert np.mean(close**4, axis=1) / close.var(axis=1) ** 2 == pytest.approx([3 * (1 + 2 / 32)] * 3, abs=0.5)


def test_realisations_have_the_joint_posterior_of_kriging_along_the_network(comb):
    generator = np.random.default_rng(1)
    x, y = scattered(comb, 60, generator)
    z, sd = factor(comb, x, y)[:30] @ generator.standard_normal(60), np.where(np.arange(30) < 10, 0.4, 0)
    simulator = Simulator(Observations.of(x[:30], y[:30], z, sd=sd), Model(covariance=COVARIANCE), network=comb)
    values, whole = simulator.at(Sites.of(x[30:], y[30:]), 4000), COVARIANCE(comb.distances(x, y, x, y)) + 1e6
    weights = np.linalg.solve(whole[:30, :30] + np.diag(sd**2), whole[:30, 30:])
    assert values.mean(axis=0) == pytest.approx(z @ weights, abs=0.04)
    assert np.cov(values.T) == pytest.approx(whole[30:, 30:] - whole[30:, :30] @ weights, abs=0.035)


@pytest.mark.parametrize(("rows", "neighbourhood"), [(90, None), (600, None), (600, Neighbourhood(24, 16))])
def test_realisations_honour_the_data_and_reproduce_the_posterior(comb, rows, neighbourhood):
    generator = np.random.default_rng(2)
    x, y = scattered(comb, rows + 300, generator)
    (x, east), (y, north) = np.split(x, [rows]), np.split(y, [rows])
    z = np.exp(factor(comb, x, y) @ generator.standard_normal(rows))
    limit = np.quantile(z, 0.35)
    lower = np.where((np.arange(rows) % 3 == 0) & (z > limit), np.floor(z * 2) / 2, np.nan)
    upper = np.where(z <= limit, limit, lower + 0.5)
    hard, model = np.isnan(upper), Model(Log(), covariance=COVARIANCE)
    data = Observations.of(x, y, np.where(hard, z, np.nan), lower=lower, upper=upper)
    simulator = Simulator(data, model, neighbourhood, network=comb)
    on_data = simulator.at(data.sites, 16)
    assert on_data[:, hard] == pytest.approx(np.tile(z[hard], (16, 1)), rel=1e-6)
    assert not np.any((on_data < lower - 1e-6) | (on_data > upper + 1e-6))
    sites = Sites.of(east, north)
    values, posterior = simulator.at(sites, 480), Estimator(data, model, neighbourhood, comb).predict(sites)
    misses = (values.mean(axis=0) - posterior["mean"]) / posterior["sd"]
    ratios = values.std(axis=0, ddof=1) / posterior["sd"]
    assert abs(misses.mean()) < 0.02 and misses.std() < 0.07  # sampling alone gives 0.046
    assert abs(ratios.mean() - 1) < 0.02 and ratios.std() < 0.07


def test_space_time_realisations_on_the_ellipsoid_reproduce_the_posterior():
    generator = np.random.default_rng(3)
    lines = [[(10, 60), (10.2, 60)], [(10.1, 60), (10.1, 60.05), (10.2, 60.01)]]
    space = Space.around("EPSG:4326", np.array([10, 10.2]), np.array([60, 60.05]))
    network = RiverNetwork.of([shapely.LineString(line) for line in lines], space)
    covariance = "nugget(0.1) + nugget(0.1) * time_constant() + exponential(1, 6000) * time_exponential(6)"
    x, y = scattered(network, 220, generator)
    values, t = generator.standard_normal(500), np.arange(500) // 20
    data = Observations.of(np.tile(x[:20], 25), np.tile(y[:20], 25), values, t=t, crs="EPSG:4326")
    sites, model = (
        Sites.of(x[:200], y[:200], generator.uniform(0, 24, 200)),
        Model(covariance=parse_covariance(covariance)),
    )
    values = Simulator(data, model, network=network).at(sites, 800)
    posterior = Estimator(data, model, network=network).predict(sites)
    assert np.std((values.mean(axis=0) - posterior["mean"]) / posterior["sd"]) < 0.045
    assert values.std(axis=0) / posterior["sd"] == pytest.approx(np.ones(200), abs=0.1)


def test_a_realisation_depends_on_the_seed_and_the_place_on_the_network_alone(comb):
    data, model = Observations.of([403, 1000], [500, 0], [1.0, 2.0]), Model(covariance=COVARIANCE)
    line = Sites.of(400, np.linspace(0, 2000, 41))
    many = Simulator(data, model, seed=7, network=comb).at(line, 40, Runner(threads=3))
    beside = Sites.of([395, 395, np.nan], [450, 500, 0])
    few = Simulator(data, model, seed=7, network=comb).at(beside, 18, Runner(threads=1))
    assert few[:, :2] == pytest.approx(many[:18, 9:11], abs=1e-6) and np.isnan(few[:, 2]).all()
    assert many[:, 10] == pytest.approx(np.ones(40))
    assert np.abs(Simulator(data, model, seed=8, network=comb).at(line, 1) - many[0]).mean() > 0.2


def test_nodes_follow_the_length_inside_a_zone(comb):
    ring = shapely.box(-50, -50, 500, 1000).difference(shapely.box(100, 200, 300, 900))
    nodes = river_nodes(Clipper(comb).inside(ring), 280)
    assert nodes.weight == pytest.approx(500 + 3000 - 700) and shapely.intersects_xy(ring, nodes.x, nodes.y).all()
    assert comb.snap(nodes.x, nodes.y).offset.max() < 1e-9 and abs(np.sum(nodes.x == 400) - 100) <= 2
    touching = shapely.Polygon([(400, 900), (450, 850), (450, 950)])
    assert [Clipper(comb).inside(shape) for shape in (touching, shapely.box(10, 10, 90, 90), None)] == [None] * 3


def test_intervals_hold_the_true_mean_and_length_above_with_non_detects(comb):
    generator, stretches, model = np.random.default_rng(1), comb.stretches(10), Model(Log(), covariance=COVARIANCE)
    x, y, root = stretches.x, stretches.y, factor(comb, stretches.x, stretches.y)
    corners = [(west, south) for west in range(-50, 1900, 500) for south in (-1, 1000)]
    shapes = np.array([shapely.box(west, south, west + 500, 1000 if south < 0 else 2001) for west, south in corners])
    kilometres = shapely.intersects_xy(shapes[:, None], x, y) * stretches.length / 1000
    rivers, lengths, held = [Clipper(comb).inside(shape) for shape in shapes], kilometres.sum(axis=1), []
    for seed in range(50):
        truth, rows = np.exp(root @ generator.standard_normal(len(x))), generator.permutation(len(x))[:40]
        low = truth[rows] < 0.7
        data = Observations.of(x[rows], y[rows], np.where(low, np.nan, truth[rows]), upper=np.where(low, 0.7, np.nan))
        counts = node_counts(shapes, data, COVARIANCE, 1000 * lengths)
        nodes = list(map(river_nodes, rivers, counts))
        sites = Sites.of(np.concatenate([own.x for own in nodes]), np.concatenate([own.y for own in nodes]))
        simulator = Simulator(data, model, seed=seed, network=comb)
        found = zone_means(simulator, sites, np.repeat(np.arange(8), counts), count=64, threshold=1.0)
        pairs = (
            (found.statistics(), kilometres @ truth / lengths),
            (found.amounts_above(lengths), kilometres @ (truth > 1)),
        )
        held.append([(ends["lower"][:, 0] <= true) & (true <= ends["upper"][:, 0]) for ends, true in pairs])
    assert [own.weight / 1000 for own in nodes] == pytest.approx(lengths)
    assert np.mean(held, axis=(0, 2)) == pytest.approx([0.9, 0.9], abs=0.05)
