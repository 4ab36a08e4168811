"""Distance along a network, against SSN2, closed forms and the dense resistance matrix."""

import numpy as np
import pandas as pd
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csgraph

from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.metric import Metric
from entropia.algorithms.bme.network import RiverNetwork
from entropia.algorithms.bme.observations.space import Space
from entropia.algorithms.messages import InputError

STEM = [(0, 0), (1000, 0)]


def network(*lines, **options):
    return RiverNetwork.of([shapely.LineString(line) for line in lines], **options)


def among(river, *points):
    x, y = np.array(points, float).T
    return river.distances(x, y, x, y)


def read_lines(path):
    rows = np.loadtxt(path, delimiter=",")
    return [run[~np.isnan(run[:, 0])] for run in np.split(rows, np.flatnonzero(np.isnan(rows[:, 0])))[:-1]]


def test_middle_fork_distances_are_ssn2s(shared):
    folder = shared / "data/middle_fork"
    sites = pd.read_csv(folder / "sites.csv").set_index("ID")
    space = Space.around("ESRI:102003", sites.X.values, sites.Y.values)
    river = network(*read_lines(folder / "network1.csv"), *read_lines(folder / "network2.csv"), space=space)
    distances = among(river, *sites[["X", "Y"]].values)
    expected = pd.read_csv(shared / "reference/bme/middle_fork_distances.csv")
    found = distances[sites.index.get_indexer(expected.id_a), sites.index.get_indexer(expected.id_b)]
    assert np.abs(found - expected.distance).max() < 0.1
    assert np.array_equal(np.isinf(distances), sites.network.values[:, None] != sites.network.values)
    assert (river.loops, river.parts.max() + 1, river.tidying.ends) == (0, 2, 0)


def test_the_allowed_models_are_positive_definite_on_the_raritan_with_its_loops(shared):
    lines = read_lines(shared / "data/raritan_river/network.csv")
    river = network(*lines, space=Space.around("EPSG:4326", *np.vstack(lines).T))
    stretches = river.stretches(1e5)
    distances = river.distances(stretches.x, stretches.y, stretches.x, stretches.y)
    assert river.loops > 0 and np.isfinite(distances).all()
    for formula in ("exponential(1, 3000)", "exponential(1, 3e5)", "matern(1, 5e4, 0.3)"):
        assert np.linalg.eigvalsh(parse_covariance(formula)(distances)).min() > 0
    assert np.linalg.eigvalsh(parse_covariance("gaussian(1, 3e4)")(distances)).min() < -0.01


def test_the_shortest_path_would_be_invalid_where_resistance_is_valid():
    hubs, middles = [(0, -400), (0, 400)], [(300, 0), (-300, 0), (0, 0.0)]
    lines = [[hub, middle] for hub in hubs for middle in middles]
    steps = np.zeros((5, 5))
    steps[:2, 2:] = [500, 500, 400]
    assert np.linalg.eigvalsh(np.exp(-csgraph.shortest_path(steps, directed=False) / 5000)).min() < -0.01
    assert np.linalg.eigvalsh(np.exp(-among(network(*lines), *hubs, *middles) / 5000)).min() > 0.01


@given(st.integers(0, 10**6), st.floats(0.5, 1))
def test_distance_is_effective_resistance_on_any_part_of_a_grid(seed, density):
    random = np.random.default_rng(seed)
    corners = [np.array([x, y]) for x in range(0, 400, 100) for y in range(0, 300, 100)]
    sides = [(at, at + step) for at in corners for step in ([100, 0], [0, 100]) if random.uniform() < density]
    shares = np.sort(random.uniform(0.05, 0.95, (len(sides), 2)))
    paths = [[a, a + (b - a) * s, a + (b - a) * t, b] for (a, b), (s, t) in zip(sides, shares, strict=True)]
    points, index = np.unique(np.reshape(paths, (-1, 2)), axis=0, return_inverse=True)
    first, second = index.reshape(-1, 4)[:, :-1].ravel(), index.reshape(-1, 4)[:, 1:].ravel()
    links = np.zeros((len(points), len(points)))
    links[first, second] = links[second, first] = 1 / np.linalg.norm(points[first] - points[second], axis=1)
    green = np.linalg.pinv(csgraph.laplacian(links), 1e-11, hermitian=True)
    part = csgraph.connected_components(links)[1]
    expected = np.where(part[:, None] == part, np.diag(green)[:, None] + np.diag(green) - 2 * green, np.inf)
    found = among(network(*(side[:: random.choice([1, -1])] for side in sides)), *points)
    np.testing.assert_allclose(found, expected, atol=1e-5)
    assert np.array_equal(found, found.T) and not np.diag(found).any()


def test_a_ring_is_two_channels():
    ring = network([(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)])
    assert among(ring, (50, 0), (100, 50))[0, 1] == pytest.approx(100 * 300 / 400)
    assert ring.loops == 1


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param([STEM, [(400, 0), (400, 300)]], id="an end on a segment"),
        pytest.param([STEM, [(400, 0.5), (400, 300)]], id="an undershoot"),
        pytest.param([STEM, [(400, -50), (400, 300)]], id="an overshoot"),
        pytest.param([[(0, 0), (200, 0)], [(1000, 0), (200.5, 0)], [(400, 0), (400, 300)]], id="a gap"),
        pytest.param([STEM, STEM[::-1], [(400, 0), (400, 300)]], id="a copy"),
        pytest.param([STEM, [(400, 0), (400, 300)], [(400, 300), (400, 70), (400, 0)]], id="a copy with more vertices"),
        pytest.param([[(0, 0), (300, 0)], [(100, 0), (1000, 0)], [(400, 0), (400, 300)]], id="an overlap"),
        pytest.param([[(0, 0), (0, 0), (400, 0), (1000, 0)], [(400, 0), (400, 300)], [(5, 5), (5, 5)]], id="no length"),
    ],
)
def test_untidy_lines_give_the_tidy_distances(lines):
    river = network(*lines)
    np.testing.assert_allclose(among(river, (0, 0), (900, 3), (398, 200))[0], [0, 900, 600], atol=1e-6)
    assert river.loops == 0


def test_a_gap_in_a_loop_is_closed_once():
    river = network([(0, 0), (1000, 0), (1000, 1000)], [(1000, 1000), (0, 1000), (0, 0.1)])
    assert (river.loops, river.tidying.ends, river.length) == (1, 1, pytest.approx(4000))


def test_a_headwater_beside_another_branch_makes_no_shortcut():
    river = network(STEM, [(1000, 0), (1000, 500), (0, 500), (0, 8)], tolerance=10)
    assert river.loops == 0 and among(river, (0, 0), (0, 10))[0, 1] == pytest.approx(2990)


def test_with_no_tolerance_only_shared_vertices_join():
    assert among(network(STEM, [(400, -50), (400, 300)], tolerance=0), (0, 0), (400, 200))[0, 1] == np.inf


def test_feet_degrees_and_the_date_line_give_metres():
    feet = Space.around("EPSG:2263", np.array([1e6, 1.001e6]), np.full(2, 2e5))
    ends = (1e6, 2e5), (1.001e6, 2e5)
    assert among(network(ends, space=feet), *ends)[0, 1] == pytest.approx(304.8, abs=0.01)
    degrees = Space.around("EPSG:4326", np.array([179.0, -179]), np.zeros(2))
    river = network([(179, 0), (179.99, 0), (-179.99, 0), (-179, 0)], space=degrees)
    assert among(river, (179.5, 0), (-179.5, 0.001))[0, 1] == pytest.approx(111319.5, abs=0.1)
    assert river.snap(np.array([179.5]), np.array([0.001])).offset[0] == pytest.approx(110.57, abs=0.01)


def test_snapping_finds_the_nearest_line_within_its_limit():
    random = np.random.default_rng(0)
    lines = [np.cumsum(random.normal(size=(9, 2)) * random.lognormal(2, 1.5, (9, 1)), axis=0) for _ in range(12)]
    x, y = random.uniform(-300, 300, (2, 500))
    expected = shapely.distance(shapely.points(x, y), shapely.MultiLineString(lines))
    snapped = network(*lines, tolerance=0).snap(x, y, 30)
    np.testing.assert_allclose(snapped.offset, np.where(expected <= 30, expected, np.inf))
    assert np.array_equal(snapped.reach < 0, expected > 30)


def test_stretches_follow_the_lines_and_cover_them():
    lines = [[(0, 0), (130, 0), (130, 170), (400, 170)], [(130, 50), (150, 50)]]
    stretches = network(*lines).stretches(100)
    np.testing.assert_allclose(shapely.length(stretches.lines), stretches.length)
    assert stretches.length.sum() == pytest.approx(590) and stretches.length.max() <= 100
    middles = shapely.line_interpolate_point(stretches.lines, 0.5, normalized=True)
    np.testing.assert_allclose(shapely.get_coordinates(middles), np.c_[stretches.x, stretches.y])
    assert shapely.hausdorff_distance(shapely.multilinestrings(stretches.lines), shapely.MultiLineString(lines)) < 1e-9


@pytest.mark.parametrize(
    "formula",
    ["gaussian(1, 9)", "spherical(1, 9)", "holesin(1, 9)", "matern(1, 9, 1.5)", "exponential(1, 9, ratio=0.5)"],
)
def test_models_that_are_invalid_on_a_network_are_refused(formula):
    metric = Metric.of(RiverNetwork.of([shapely.LineString([(0, 0), (1, 0)])]))
    metric.require_valid(parse_covariance("nugget(1) + matern(1, 9, 0.5) * time_gaussian(3)"))
    with pytest.raises(InputError, match="along a network"):
        metric.require_valid(parse_covariance(formula))
