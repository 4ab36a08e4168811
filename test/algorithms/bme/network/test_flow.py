"""The direction of flow, and the covariances that follow it, on synthetic rivers."""

import numpy as np
import pytest
import shapely

from entropia.algorithms.bme.estimator import Estimator
from entropia.algorithms.bme.fitting import fit_model
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.metric import Metric
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.neighbours import Neighbourhood
from entropia.algorithms.bme.network import RiverNetwork
from entropia.algorithms.bme.network.flow import Fault
from entropia.algorithms.bme.observations import Observations, Sites
from entropia.algorithms.bme.residuals import Residuals
from entropia.algorithms.bme.simulation import Simulator
from entropia.algorithms.bme.transforms import Transform
from entropia.algorithms.bme.trend import Trend
from entropia.algorithms.bme.vecchia import VecchiaLayout
from entropia.algorithms.messages import InputError

# A stem along y = 0 with a tributary at x = 1000, two at x = 2000, and a river apart. Each is drawn downstream.
LINES = [
    [(0, 0), (1000, 0)],
    [(1000, 600), (1000, 0)],
    [(1000, 0), (2000, 0)],
    [(2000, 400), (2000, 0)],
    [(2000, -800), (2000, 0)],
    [(2000, 0), (3000, 0)],
    [(0, 2000), (900, 2000)],
]
INTO = [2, 2, 5, 5, 5, -1, -1]
SHARES = np.array([10 / 16, 6 / 16, 26 / 38, 4 / 38, 8 / 38, 1, 1])
REACH = np.array([0, 0, 1, 2, 2, 3, 4, 5, 6])
X = np.array([200.0, 900, 1000, 1100, 1800, 2000, 2000, 2400, 500])
Y = np.array([0.0, 0, 150, 0, 0, 300, -500, 0, 2000])
HEIGHT = np.array([2800.0, 2100, 2150, 1900, 1200, 1300, 1500, 600, 400])
TOPS = [3000, 2600, 2000, 1400, 1800, 1000, 900]


def river(lines, **settings):
    return RiverNetwork.of(list(map(shapely.LineString, lines))).with_flow(**settings)


def exponential(lag):
    return np.exp(-3 * lag)


def spherical(lag):
    return 1 - 1.5 * np.minimum(lag, 1) + 0.5 * np.minimum(lag, 1) ** 3


def expected(name, reach=2500):
    """The correlations among the points, pair by pair from the definitions."""
    ways = [[own] for own in REACH]
    for way in ways:
        while INTO[way[-1]] >= 0:
            way.append(INTO[way[-1]])
    path, family = name.split("_")
    shape, matrix = {"exponential": exponential, "spherical": spherical}[family], np.zeros((len(X), len(X)))
    for i, j in np.ndindex(matrix.shape):
        shared = [own for own in ways[i] if own in ways[j]]
        if path == "straight":
            matrix[i, j] = shape(np.hypot(X[i] - X[j], Y[i] - Y[j]) / reach)
        elif shared and shared[0] in (REACH[i], REACH[j]):
            weight = np.sqrt(SHARES[list(set(ways[i]) ^ set(ways[j]))].prod()) if path == "tailup" else 1
            matrix[i, j] = weight * shape(abs(HEIGHT[i] - HEIGHT[j]) / reach)
        elif shared and path == "taildown":
            p, q = np.sort(HEIGHT[[i, j]] - TOPS[shared[0]]) / reach
            matrix[i, j] = shape(p + q) if family == "exponential" else (1 - 1.5 * p + 0.5 * q) * max(1 - q, 0) ** 2
    return matrix


NAMES = ["tailup_exponential", "tailup_spherical", "taildown_exponential", "taildown_spherical", "straight_spherical"]


@pytest.mark.parametrize("name", NAMES)
def test_kriging_and_the_likelihood_use_the_covariance_with_time_and_noise(name):
    t, values = np.arange(9.0) % 3, np.sin(np.arange(9.0))
    data, network = Observations.of(X, Y, values, t=t, sd=np.full(9, 0.3)), river(LINES)
    covariance = parse_covariance(f"{name}(2, 2500) * time_exponential(9)")
    assert parse_covariance(str(covariance)) == covariance
    precision = np.linalg.inv(2 * expected(name) * exponential(abs(t - t[:, None]) / 9) + 0.09 * np.eye(9))
    means, variances = values - precision @ values / np.diag(precision), 1 / np.diag(precision) - 0.09

    estimator = Estimator(data, Model(covariance=covariance), Neighbourhood(local_mean="zero"), network, np.arange(9))
    found = estimator.predict(data.sites, folds=np.arange(9))
    np.testing.assert_allclose([found["mean"], found["sd"] ** 2], [means, variances], atol=1e-9)
    residuals = Residuals.of(data, Transform(), Trend())
    layout = VecchiaLayout.of(residuals, network)
    rows = residuals.firsts[layout.rows]
    mean, variance = layout.predict(covariance, values[rows, None], np.full(9, 0.09), layout.around)
    np.testing.assert_allclose([mean[:, 0], variance], [means[rows], variances[rows]], atol=1e-9)


@pytest.mark.parametrize("name", NAMES)
def test_realisations_have_the_covariance(name):
    t = np.arange(9.0) % 2
    model = Model(covariance=parse_covariance(f"{name}(1, 2500) * time_exponential(9)"))
    data = Observations.of(X[3:4], Y[3:4], [0.0], t=t[3:4])
    simulator = Simulator(data, model, Neighbourhood(local_mean="zero"), network=river(LINES))
    drawn, prior = simulator.at(Sites.of(X, Y, t), 1600), expected(name) * exponential(abs(t - t[:, None]) / 9)
    np.testing.assert_allclose(drawn.T @ drawn / len(drawn), prior - np.outer(prior[3], prior[3]), atol=0.11)


def test_lines_drawn_upstream_or_wrongly_give_the_same_flow():
    upstream = [line[::-1] for line in LINES]
    for lines, wrong in ((LINES, []), (upstream, []), ([*LINES[:2], upstream[2], *LINES[3:]], [2])):
        flow = river(lines).flow
        assert flow.into.tolist() == INTO and np.flatnonzero(flow.faults == Fault.WRONG_WAY).tolist() == wrong
        np.testing.assert_allclose(flow.shares, SHARES)
    mixed = [line[::-1] if index % 2 else line for index, line in enumerate(LINES)]
    assert river(mixed, outlets=[(3010, 5), (900, 2000)]).flow.into.tolist() == INTO


def test_a_blank_weight_follows_from_the_inflows():
    flow = river(LINES, weights=[10, 6, np.nan, 4, 8, 48, 9]).flow
    np.testing.assert_allclose(flow.shares, SHARES)


def test_a_grid_of_roads_has_no_direction():
    streets = [[(i, j), (i + 100, j)] for i in range(0, 400, 100) for j in range(0, 500, 100)]
    roads = river(streets + [[(y, x) for x, y in street] for street in streets])
    assert roads.flow is None
    with pytest.raises(InputError, match="direction of flow"):
        Estimator(
            Observations.of([0], [0], [1.0]),
            Model(covariance=parse_covariance("tailup_exponential(1, 9)")),
            network=roads,
        )


def test_both_channels_of_a_braid_carry_the_river():
    side = [(1200, 0), (1500, -200), (1700, 0)]
    lines = [*LINES[:2], [(1000, 0), (1200, 0), (1700, 0), (2000, 0)], *LINES[3:], side, [(1500, -250), (1500, -200)]]
    network = river(lines, direction="along")
    assert np.bincount(network.flow.faults, minlength=4)[1:].tolist() == [0, 1, 0]
    at = network.positions(np.array([1100.0, 1350, 1600, 1900]), np.array([0.0, -100, -100, 0]))
    assert network.flow.tail_up_weights(at, at).min() > 0.98
    lines[-2] = side[::-1]
    assert np.count_nonzero(river(lines[:-1], direction="along").flow.faults == Fault.LOOP) == 1


def test_basins_that_touch_at_their_heads_keep_their_outlets():
    stems = [[(side * x, 0), (side * (x + 100), 0)] for side in (-1, 1) for x in range(0, 500, 100)]
    tributaries = [[(x, 70), (x, 0)] for x in range(-400, 500, 100) if x]
    flow = river(stems + tributaries).flow
    assert np.count_nonzero(flow.into < 0) == 2 and not flow.backwards.any()


def test_plain_distance_wins_where_the_field_ignores_the_flow():
    lines = [[(0, 0), (20_000, 0)], *([(x, (-1) ** (x // 2000) * 1500), (x, 0)] for x in range(2000, 20_000, 2000))]
    network, generator = river(lines), np.random.default_rng(0)
    middles = network.stretches(300)
    among = parse_covariance("exponential(1, 8000)")(network.distances(middles.x, middles.y, middles.x, middles.y))
    values = np.linalg.cholesky(among) @ generator.standard_normal(len(among))
    fit = fit_model(Observations.of(middles.x, middles.y, values), network=network)
    assert not fit.model.covariance.follows_flow and any("won over flow" in note for note in fit.notes)


@pytest.mark.parametrize("direction", ["along", "against"])
def test_any_tangle_of_lines_gives_valid_covariances(direction):
    generator = np.random.default_rng(0)
    covariance = parse_covariance("tailup_exponential(1, 3000) + tailup_spherical(1, 900) + taildown_spherical(1, 900)")
    for count in [1, 1, 2, 2, *range(3, 30)]:
        nodes = 1000 * generator.random((2 + count // 2, 2))
        ends = nodes[generator.integers(len(nodes), size=(count, 2))]
        lines = np.concatenate([ends[:, :1], 1000 * generator.random((count, 2, 2)), ends[:, 1:]], axis=1)
        network = river(lines, direction=direction, weights=generator.integers(3, size=count))
        middles, metric = network.stretches(400), Metric.of(network)
        sites = Sites.of(middles.x, middles.y)
        for key in metric.keys(covariance):
            table = metric.factor(key, sites, sites)[0]
            assert np.allclose(np.diag(table), 1) and np.linalg.eigvalsh(table).min() > -1e-9
