"""What spares draws and cells must stay within the tolerances of the exact posterior."""

import numpy as np
import pytest
from scipy import stats

from entropia.algorithms.bme.estimator.flags import INTERPOLATED
from entropia.algorithms.bme.estimator.kriging import SAMPLED
from entropia.algorithms.bme.estimator.posterior import STATISTICS, Gaussians, Request
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.mapping import Mapper, estimate_grid, tile_sites
from entropia.algorithms.bme.observations import Observations, Sites
from entropia.algorithms.bme.transforms import Clipped, Log, LogSinh, Transform
from entropia.algorithms.grid import Grid, Tile
from entropia.algorithms.runner import Runner
from entropia.test.algorithms.bme import slow_bme
from entropia.test.algorithms.bme.estimator.test_engine import engine, from_columns, scattered

RISK = Request(("mean", "sd", "lower", "upper", "exceedance"), threshold=0.5)


@pytest.mark.parametrize("transform", [Transform(), Log()])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_targets_among_non_detects_meet_the_tolerances_with_and_without_draws(transform, seed):
    generator, text = np.random.default_rng(seed), "nugget(0.05) + exponential(0.6, 60)"
    points, targets, covariance = *generator.uniform(0, 40, (2, 20, 2)), parse_covariance(text)
    field = np.linalg.cholesky(covariance(slow_bme.distances(points, points))) @ generator.normal(size=20)
    values, blank = np.sort(transform.inverse(field)), np.full(20, np.nan)
    (x, y), detected = points[np.argsort(field)].T, np.arange(20) >= 14
    columns = {"x": x[::-1], "y": y[::-1], "value": np.where(detected, values, np.nan)[::-1], "sd": blank}
    columns |= {"lower": blank, "upper": np.where(detected, np.nan, values[13])[::-1], "pdf": [None] * 20}
    weights, draws = slow_bme.posterior_draws(
        columns, covariance, "zero", targets, transform.forward, transform.inverse
    )
    estimator = engine(from_columns(columns), text, transform, local_mean="zero")
    result = estimator.predict(Sites.of(*targets.T), Request(STATISTICS, threshold=values[13]))
    assert slow_bme.errors(result, weights, draws, values[13]).max() < 1
    assert np.mean(result.flags == SAMPLED) < 0.5


def test_the_expansion_gives_the_middle_of_many_non_detects_without_draws():
    x, y = np.mgrid[0:40:8.0, 0:40:8.0].reshape(2, -1)
    blank, text, targets = np.full(25, np.nan), "nugget(0.1) + exponential(0.6, 60)", np.array([[12.0, 20], [3, 5]])
    columns = {"x": x, "y": y, "value": blank, "sd": blank, "lower": blank, "upper": np.ones(25), "pdf": [None] * 25}
    weights, draws = slow_bme.posterior_draws(columns, parse_covariance(text), "zero", targets, np.log, np.exp)
    estimator = engine(from_columns(columns), text, Log(), local_mean="zero")
    result = estimator.predict(Sites.of(*targets.T), Request(STATISTICS, threshold=0.5))
    assert slow_bme.errors(result, weights, draws, 0.5).max() < 0.5
    assert not result.flags.any()


@pytest.mark.parametrize("transform", [Transform(), Log(), LogSinh(2.0)])
@pytest.mark.parametrize(("skewness", "kurtosis"), [(-0.3, 0.2), (0.2, -0.1), (0.6, 0.6)])
def test_the_statistics_of_a_skewed_gaussian_belong_to_one_distribution(transform, skewness, kurtosis):
    shape = Gaussians(np.array([0.3]), np.array([0.2]), np.array([skewness]), np.array([kurtosis]))
    scores = np.linspace(-6.5, 6.5, 1301)
    weights = stats.norm.pdf(scores) / stats.norm.pdf(scores).sum()
    quantiles = shape.quantiles(stats.norm.cdf(scores))[0]
    values = transform.inverse(quantiles)
    mean = weights @ values
    assert weights @ (quantiles - 0.3) ** 3 / 0.2**1.5 == pytest.approx(skewness, rel=0.01)
    assert weights @ (quantiles - 0.3) ** 4 / 0.2**2 - 3 == pytest.approx(kurtosis, abs=0.01)
    assert np.ravel(shape.moments(transform)) == pytest.approx([mean, weights @ (values - mean) ** 2], rel=1e-4)
    assert shape.above(quantiles[750])[0] == pytest.approx(stats.norm.sf(1))
    assert shape.mode(transform)[0] == pytest.approx(values[np.argmax(weights / np.gradient(values))], abs=0.01)


def test_the_moments_of_a_gaussian_that_is_clipped_at_zero_are_those_of_the_closed_form():
    middle = np.linspace(-3, 3, 121)
    inside, height = stats.norm.cdf(middle), stats.norm.pdf(middle)
    mean = middle * inside + height
    sd = np.sqrt((1 + middle**2) * inside + middle * height - mean**2)
    ours = Gaussians(middle, np.ones(121)).moments(Clipped(0, 100))
    np.testing.assert_array_less(np.abs(ours[0] - mean), 0.005 * sd)
    np.testing.assert_allclose(np.sqrt(ours[1]), sd, rtol=0.005)


def test_the_inverse_of_log_sinh_keeps_its_digits_and_its_limits():
    y = np.linspace(-200, 200, 1001)
    np.testing.assert_allclose(LogSinh(3.0).inverse(y), 3 * np.arcsinh(np.exp(y) / 3), rtol=1e-11)
    np.testing.assert_array_equal(LogSinh(3.0, 1.0).inverse(np.array([-np.inf, np.nan, np.inf])), [0, np.nan, np.inf])


def at_every_cell(estimator, grid):
    sites = tile_sites(grid, Tile(0, 0, grid.width, grid.height), 0.0, estimator.crs, None, None)
    return {name: cells.reshape(grid.shape) for name, cells in estimator.predict(sites, RISK).values.items()}


def assert_close(result, exact, share=1.0):
    """To a `share` of the bounds that the manual gives."""
    for name, limit in {"mean": 0.015, "sd": 0.012, "lower": 0.04, "upper": 0.04}.items():
        np.testing.assert_array_less(np.abs(result[name][0] - exact[name]), share * limit * exact["sd"] + 1e-9, name)
    np.testing.assert_allclose(result["exceedance"][0], exact["exceedance"], atol=share * 0.008)


@pytest.mark.parametrize(
    ("count", "covariance"),
    [
        (500, "nugget(0.1) + exponential(1, 30)"),
        (60, "nugget(0.02) + spherical(1, 15)"),
        (60, "exponential(0.5, 0.4) + gaussian(0.5, 40)"),
        (60, "nugget(0.05) + exponential(1, 8, angle=0, ratio=0.04)"),
    ],
)
def test_interpolated_cells_are_close_to_their_own_estimates(count, covariance):
    estimator, grid = engine(scattered(count, censored=0.4), covariance), Grid.covering(20, 30, 52, 60, 0.2)
    result = estimate_grid(estimator, grid, request=RISK)
    assert np.any(result.flags & INTERPOLATED)
    assert_close(result, at_every_cell(estimator, grid))


def test_patches_of_hard_data_are_interpolated_only_on_a_very_fine_grid_and_more_closely():
    estimator, grid = engine(scattered(500)), Grid.covering(20, 30, 35, 45, 0.05)
    result = estimate_grid(estimator, grid, request=RISK)
    assert np.mean(result.flags & INTERPOLATED > 0) > 0.5
    assert_close(result, at_every_cell(estimator, grid), 1 / 20)
    assert not np.any(estimate_grid(estimator, Grid.covering(20, 30, 35, 45, 0.2)).flags & INTERPOLATED)


def test_data_across_the_date_line_leave_their_cusps_in_the_map():
    values, limits = [2, np.nan, 1], [np.nan, -1, np.nan]
    data = Observations.of([179.5, -179.705, -179.305], [0, 0.295, -0.205], values, upper=limits, crs="EPSG:4326")
    estimator, grid = engine(data, "exponential(1, 1500)"), Grid.covering(179.2, -0.5, 181, 0.5, 0.01)
    assert_close(estimate_grid(estimator, grid, request=RISK), at_every_cell(estimator, grid))


def test_interpolated_cells_depend_on_neither_tiles_nor_a_mask():
    estimator, grid = engine(scattered(30, censored=0.5)), Grid.covering(0, 0, 30, 25, 0.2)
    whole = estimate_grid(estimator, grid, request=RISK, runner=Runner(1))
    inside = np.hypot(*(np.indices(grid.shape) - 60)) < 45
    mapper = Mapper(estimator, grid, [0.0], RISK, Runner(1), lambda tile: inside[tile.slices])
    assert np.mean(whole.flags & INTERPOLATED > 0) > 0.8
    for tile in grid.tiles(64, 64):
        for name, cells in mapper((slice(0, 1), tile)).values.items():
            np.testing.assert_allclose(cells[0], np.where(inside, whole[name][0], np.nan)[tile.slices], atol=1e-9)


@pytest.mark.parametrize(("censored", "settings"), [(0, {}), (0.5, {"max_soft": 4})])
def test_kriging_from_all_rows_and_a_typed_neighbourhood_are_never_interpolated(censored, settings):
    result = estimate_grid(engine(scattered(30, censored=censored), **settings), Grid.covering(0, 0, 20, 20, 0.2))
    assert not np.any(result.flags & INTERPOLATED)
