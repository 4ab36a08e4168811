"""Means over polygons and Poisson counts, against dense algebra and brute-force posteriors."""

import pickle

import numpy as np
import pytest
import shapely
from scipy.special import ndtri
from scipy.stats import poisson, qmc

from entropia.algorithms.bme import BME, Model, parse_covariance
from entropia.algorithms.bme.areas import sites_of_shapes
from entropia.algorithms.bme.estimator import areas
from entropia.algorithms.bme.neighbours import Neighbourhood
from entropia.algorithms.bme.observations import Sites
from entropia.algorithms.bme.simulation import Simulator
from entropia.algorithms.messages import InputError

NAN = np.nan
KNOWN_MEAN = Neighbourhood(local_mean="zero")
# A disc inside a ring, with a point at the centre of both; two squares; and a point outside.
SHAPES = [
    shapely.box(100, 100, 300, 300),
    shapely.box(0, 0, 400, 400) - shapely.box(100, 100, 300, 300),
    shapely.Point(200, 200),
    shapely.box(400, 0, 700, 300),
    shapely.box(400, 300, 600, 500),
    shapely.Point(750, 420),
]
TARGETS = [shapely.Point(520, 140), shapely.Point(320, 480), shapely.box(300, 200, 500, 400), SHAPES[3]]


def dense(shapes, nugget, sill, reach, spacing=50):
    """The covariance matrix of shapes on a lattice of `spacing`, under a nugget and an exponential."""
    x, y = (axis.ravel() for axis in np.meshgrid(*[np.arange(spacing / 2, 1000, spacing)] * 2))
    nodes = [
        (x + 1j * y)[shapely.contains_xy(one, x, y)] if one.area else np.array([one.x + 1j * one.y]) for one in shapes
    ]
    matrix = np.array([[sill * np.exp(-3 * abs(a[:, None] - b) / reach).mean() for b in nodes] for a in nodes])
    return matrix + nugget * np.array([[a.area == 0 and a == b for b in shapes] for a in shapes])


def prior_draws(matrix):
    variances, directions = np.linalg.eigh(matrix)
    normals = ndtri(qmc.Sobol(len(matrix), seed=0).random(2**17))
    return normals @ (directions * np.sqrt(np.maximum(variances, 0))).T


def assert_posterior(found, draws, weights, threshold):
    """Within the engine's tolerances of the weighted `draws`, shaped (draws, targets)."""
    weights = weights / weights.sum()
    assert 1 / (weights**2).sum() > 3000
    mean = weights @ draws
    sd = np.sqrt(weights @ (draws - mean) ** 2)
    assert np.all(abs(found.mean - mean) < 0.04 * sd)
    assert found.sd == pytest.approx(sd, rel=0.03)
    assert found.exceedance == pytest.approx(weights @ (draws > threshold), abs=0.02)
    for target, order in enumerate(np.argsort(draws, axis=0).T):
        quantiles = np.interp([0.05, 0.5, 0.95], np.cumsum(weights[order]), draws[order, target])
        own = [found[name][target] for name in ("lower", "median", "upper")]
        assert own == pytest.approx(quantiles, abs=0.1 * sd[target])


def tiling(count, seed=0):
    """Voronoi polygons of about a square kilometre each."""
    side = 1000 * count**0.5
    seeds, frame = np.random.default_rng(seed).uniform(0, side, (count, 2)), shapely.box(0, 0, side, side)
    return shapely.intersection(shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(seeds))), frame)


def test_soft_polygons_and_points_match_brute_force():
    value, sd = [0.4, NAN, NAN, NAN, -0.2, 0.9], [0.5, NAN, NAN, NAN, 0.4, 0.7]
    lower, upper = [NAN, -0.3, -0.5, NAN, NAN, NAN], [NAN, 0.7, 1.5, -0.1, NAN, NAN]
    bme = BME(covariance="nugget(0.1) + exponential(1, 900)", neighbourhood=KNOWN_MEAN, node_spacing=50, threshold=-0.3)
    found = bme.fit(SHAPES, value, sd=sd, lower=lower, upper=upper).predict(TARGETS)
    draws = prior_draws(dense(SHAPES + TARGETS, 0.1, 1, 900))
    rows = draws[:, : len(SHAPES)]
    weights = np.exp(-np.nansum(((rows - value) / sd) ** 2, axis=1) / 2) * ~np.any((rows < lower) | (rows > upper), 1)
    assert_posterior(found, draws[:, len(SHAPES) :], weights, -0.3)


@pytest.mark.parametrize("as_points", [False, True])
@pytest.mark.parametrize(
    ("sill", "counts", "exposure"),
    [(0.3, [3, 0, 1, 14, 2, 0], [2, 1.5, 0.5, 10, 4, 0.2]), (0.02, [1, 0, 1, 260, 0, 2], [0.1, 3, 0.05, 220, 0.3, 1])],
)
def test_counts_match_brute_force(as_points, sill, counts, exposure):
    shapes = [shapely.Point(90 * row, 50 * row**2 % 400) for row in range(6)] if as_points else SHAPES
    targets = [*TARGETS[:3], shapes[3]]
    settings = {"transform": "log", "neighbourhood": KNOWN_MEAN, "node_spacing": 50, "threshold": 1.1}
    found = BME(covariance=f"exponential({sill}, 900)", **settings).fit(shapes, counts, exposure=exposure)
    matrix = dense(shapes + targets, 0, sill, 900)
    rates = np.exp(prior_draws(matrix) + (sill - matrix.diagonal()) / 2)
    weights = poisson.pmf(counts, rates[:, :6] * exposure).prod(axis=1)
    assert_posterior(found.predict(targets), rates[:, 6:], weights, 1.1)


def test_withheld_counts_match_brute_force():
    points, exposure = [shapely.Point(100 * row, 0) for row in range(4)], np.array([6, 3, 4, 5])
    bme = BME(covariance="exponential(0.3, 900)", transform="log", neighbourhood=KNOWN_MEAN, threshold=1)
    bme.fit(points, [7, NAN, NAN, NAN], lower=[NAN, NAN, 1, 6], upper=[NAN, 4, 5, NAN], exposure=exposure)
    rates = np.exp(prior_draws(dense(points, 0, 0.3, 900)))
    within = poisson.cdf([7, 4, 5, np.inf], rates * exposure) - poisson.cdf([6, -1, 0, 5], rates * exposure)
    assert_posterior(bme.predict(points), rates, within.prod(axis=1), 1)


def test_polygons_in_time_are_kriged_exactly():
    shapes, times = SHAPES * 2, np.repeat([0.0, 2.0], len(SHAPES))
    values = np.random.default_rng(1).normal(size=len(shapes))
    bme = BME(covariance="exponential(1, 900) * time_exponential(9)", neighbourhood=KNOWN_MEAN, node_spacing=50)
    found = bme.fit((shapes, times), values).predict((TARGETS, 0.5))
    times, count = np.append(times, [0.5] * len(TARGETS)), len(shapes)
    matrix = dense(shapes + TARGETS, 0, 1, 900) * np.exp(-abs(times[:, None] - times) / 3)
    weights = np.linalg.solve(matrix[:count, :count], matrix[:count, count:])
    assert found.mean == pytest.approx(values @ weights, abs=1e-7)
    assert found.variance == pytest.approx((matrix[count:, count:] - matrix[count:, :count] @ weights).diagonal())


def test_nodes_have_the_centroid_of_any_polygon():
    islands = shapely.box(0, 0, 10, 10) | shapely.box(9000, 4000, 9003, 4001) | shapely.box(50, 0, 50.01, 0.01)
    shapes = np.array([*tiling(20), islands, shapely.LineString([(0, 0), (900, 700)]).buffer(2), SHAPES[1]])
    sites = sites_of_shapes(shapes)
    apart = shapely.distance(shapely.points(sites.x, sites.y), shapely.centroid(shapes))
    assert np.all(apart < 0.01 * shapely.length(shapes))
    assert np.bincount(sites.nodes()[0], sites.nodes()[3]) == pytest.approx(1)


@pytest.mark.parametrize("neighbourhood", [Neighbourhood(), Neighbourhood(max_hard=12)])
def test_tables_for_a_few_neighbourhoods_at_a_time_change_nothing(monkeypatch, neighbourhood):
    shapes = tiling(90)
    values, grid = np.random.default_rng(2).normal(size=90), tuple(np.meshgrid(*[np.arange(200.0, 9000, 900)] * 2))
    rows = {"lower": values - 0.3, "upper": values + 0.3} if neighbourhood.max_hard is None else {"values": values}
    bme = BME(covariance="exponential(1, 4000)", neighbourhood=neighbourhood, node_spacing=500)
    whole = bme.fit(shapes, **rows).predict(grid, statistics=["mean", "sd"])
    monkeypatch.setattr(areas, "_MOST_PAIRS", 0)
    monkeypatch.setattr(areas, "_ROWS", 100)
    bme.fit(shapes, **rows).estimator_ = pickle.loads(pickle.dumps(bme.estimator_))
    in_runs = bme.predict(grid, statistics=["mean", "sd"])
    assert np.stack([in_runs.mean, in_runs.sd]) == pytest.approx(np.stack([whole.mean, whole.sd]), abs=1e-9)


def test_realisations_average_to_the_polygons_and_spread_as_the_posterior():
    values, model = [0.4, 1.0, 0.1, -0.7, 0.2, 0.9], Model(covariance=parse_covariance("exponential(1, 900)"))
    bme = BME(model=model, node_spacing=50).fit(SHAPES, values)
    rows, x, y, weights = bme.observations_.sites.nodes()
    drawn = Simulator(bme.observations_, model).at(Sites.of(x, y), 256)
    assert np.bincount(rows, weights * drawn[7]) == pytest.approx(values, abs=1e-4)
    assert drawn.var(axis=0).mean() == pytest.approx(bme.predict((x, y)).variance.mean(), rel=0.1)


def test_an_automatic_fit_recovers_a_field_from_its_means():
    cells = np.arange(50.0, 4000, 100)
    x, y = (axis.ravel() for axis in np.meshgrid(cells, cells))
    factor = np.linalg.cholesky(np.exp(-3 * np.hypot(x[:, None] - x, y[:, None] - y) / 1500))
    truth, zones = factor @ np.random.default_rng(3).normal(size=len(x)), (x // 400 * 10 + y // 400).astype(np.int64)
    west, south = 400 * np.array(np.divmod(np.arange(100), 10))
    means = np.bincount(zones, truth) / 16
    found = BME(node_spacing=100).fit(shapely.box(west, south, west + 400, south + 400), means).predict((x, y))
    assert np.bincount(zones, found.mean) / 16 == pytest.approx(means, abs=1e-6)
    assert np.std(found.mean - truth) < 0.97 * np.std(means[zones] - truth)
    assert 0.8 < np.mean((found.lower < truth) & (truth < found.upper)) < 0.97


@pytest.mark.parametrize(
    ("settings", "rows", "message"),
    [
        ({}, {"exposure": [1, 1, 0, 1, 1, 1]}, "first: 2.*exposure is zero"),
        ({}, {"values": [1, -2, 3, 4, 5, 6], "exposure": 9}, "first: 1.*negative"),
        ({}, {"values": [1, 2, 3, 0.04, 5, 6], "exposure": 9}, "first: 3.*not a whole number"),
        ({}, {"sd": 1, "exposure": 9}, "also SD"),
        ({}, {"secondary": {"other": [1, 3, 2, 5, 4, 7]}}, "cannot be combined with DEPTH or secondary"),
        ({"transform": "sqrt"}, {}, "cannot be combined with the transform 'sqrt'"),
        ({"neighbourhood": Neighbourhood(local_mean="quadratic")}, {}, "'quadratic'"),
        ({"node_spacing": 0.1}, {}, "NODE_SPACING"),
    ],
)
def test_bad_input_is_refused(settings, rows, message):
    with pytest.raises(InputError, match=message):
        BME(covariance="exponential(1, 900)", **settings).fit(SHAPES, **{"values": [1, 2, 3, 4, 5, 6]} | rows)


def test_counts_in_polygons_and_years_are_fitted_automatically():
    random, districts = np.random.default_rng(4), tiling(16)
    shapes, years = np.tile(districts, 3), np.repeat([1.0, 2, 3], 16)
    rates = np.exp(np.tile(random.normal(0, 0.4, 16), 3) + 0.1 * years)
    exposure = random.uniform(2, 12, 48)
    counts = random.poisson(rates * exposure)
    found = BME().fit((shapes, years), counts, exposure=exposure).predict((shapes, years), statistics=["mean"])
    assert np.std(found.mean - rates) < 0.8 * np.std(counts / exposure - rates)


def test_counts_at_one_place_add_up_even_if_their_rates_differ():
    bme = BME(covariance="exponential(0.3, 900)", transform="log")
    whole = bme.fit(SHAPES[3:], [9000, 700, 0], exposure=[5000, 400, 1]).predict(TARGETS)
    parts = bme.fit(SHAPES[3:] + SHAPES[3:4], [1000, 700, 0, 8000], exposure=[2000, 400, 1, 3000]).predict(TARGETS)
    assert parts.mean == pytest.approx(whole.mean, rel=1e-3)
    assert parts.sd == pytest.approx(whole.sd, rel=0.01)


def test_a_nugget_alone_is_refused():
    with pytest.raises(InputError, match="averages out"):
        BME(covariance="nugget(1)").fit(SHAPES, [1, 2, 3, 4, 5, 6])
