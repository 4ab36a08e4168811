"""The engine against closed forms and a slow twin, and the properties that any answer must have."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from entropia.algorithms.bme.estimator import Estimator
from entropia.algorithms.bme.estimator.kriging import FEWER_TERMS, GLOBAL_MEAN, NO_NEIGHBOURS, SAMPLED
from entropia.algorithms.bme.estimator.posterior import STATISTICS, Request
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.mapping import estimate_grid
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.neighbours import LOCAL_MEANS, Neighbourhood
from entropia.algorithms.bme.observations import Histogram, Observations, Sites
from entropia.algorithms.bme.transforms import Bounded, Log, SquareRoot, Transform, make_transform
from entropia.algorithms.grid import Grid
from entropia.algorithms.runner import Runner
from entropia.test.algorithms.bme import slow_bme

EVERYTHING = Request(STATISTICS, threshold=0.5)
NAN = np.nan


def engine(observations, covariance="nugget(0.05) + exponential(1, 30)", transform=None, **settings):
    return Estimator(observations, Model(transform, None, parse_covariance(covariance)), Neighbourhood(**settings))


def from_columns(columns):
    return Observations.of(**columns | {"pdf": [pdf and Histogram(*pdf) for pdf in columns["pdf"]]})


def scattered(count, seed=0, censored=0.0):
    generator = np.random.default_rng(seed)
    x, y = generator.uniform(0, 100, (2, count))
    z = np.sin(x / 9) + np.cos(y / 13) + generator.normal(0, 0.5, count)
    below = z < np.quantile(z, censored)
    return Observations.of(x, y, np.where(below, NAN, z), upper=np.where(below, np.quantile(z, censored), NAN))


def slow_kriging(points, values, noise, target, covariance, order):
    def between(a, b):
        east, north, lag = np.moveaxis(a[:, None] - b, 2, 0)
        return covariance(np.hypot(east, north), lag, np.degrees(np.arctan2(east, north)))

    away = points - target
    basis = np.hstack([np.ones((len(points), 1)), away, away**2])[:, : (0, 1, 4, 7)[order]]
    size = basis.shape[1]
    system = np.block([[between(points, points) + np.diag(noise), basis], [basis.T, np.zeros((size, size))]])
    right = np.append(between(points, target[None]), np.arange(size) == 0)
    weights = np.linalg.solve(system, right)
    return weights[: len(points)] @ values, covariance.sill - weights @ right


@pytest.mark.parametrize("local_mean", LOCAL_MEANS)
@pytest.mark.parametrize("limits", [{}, {"max_distance": 40.0, "max_lag": 3.0}])
def test_hard_and_gaussian_data_give_kriging_from_each_cells_own_neighbours(local_mean, limits):
    generator = np.random.default_rng(1)
    points = np.column_stack([generator.uniform(0, 100, (900, 2)), generator.integers(0, 10, 900)])
    values, soft = generator.normal(size=900), np.arange(900) % 3 == 0
    data = Observations.of(*points.T[:2], values, sd=np.where(soft, 0.4, NAN), t=points[:, 2])
    text = (
        "nugget(0.1) + spherical(1, 60, angle=20, ratio=0.5) * time_exponential(6) + gaussian(0.3, 9) * time_nugget()"
    )
    estimator = engine(data, text, max_hard=21, max_soft=7, metric=2.5, local_mean=local_mean, **limits)
    grid = Grid.covering(30, 30, 50, 50, 0.5)
    result, (x, y) = estimate_grid(estimator, grid, [4.3]), grid.centres()
    for row, column in generator.integers(0, 40, (60, 2)):
        target = np.array([x[column], y[row], 4.3])
        distance, lag = np.hypot(*(points - target).T[:2]), np.abs(points[:, 2] - 4.3)
        allowed = (distance <= limits.get("max_distance", np.inf)) & (lag <= limits.get("max_lag", np.inf))
        ranked = [index for index in np.argsort(distance + 2.5 * lag) if allowed[index]]
        near = [index for index in ranked if not soft[index]][:21] + [index for index in ranked if soft[index]][:7]
        expected = slow_kriging(
            points[near], values[near], 0.16 * soft[near], target, parse_covariance(text), LOCAL_MEANS.index(local_mean)
        )
        assert (result["mean"][0, row, column], result["variance"][0, row, column]) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("family", slow_bme.FAMILIES)
@pytest.mark.parametrize("seed", [101, 102, 103])
def test_fresh_problems_of_each_family_meet_the_tolerances(family, seed):
    columns, text, covariance, local_mean, targets = slow_bme.problem(family, seed)
    weights, draws = slow_bme.posterior_draws(columns, covariance, local_mean, targets, power=17)
    threshold = float(weights @ draws[2])
    estimator = engine(from_columns(columns), text, local_mean=local_mean)
    result = estimator.predict(Sites.of(*targets.T), Request(STATISTICS, threshold=threshold))
    assert slow_bme.errors(result, weights, draws, threshold).max() < 1


@pytest.mark.parametrize("transform", [Log(), SquareRoot(), Bounded(0, 30)])
def test_every_kind_under_a_transform_is_a_likelihood_in_the_datas_units(transform):
    columns = {
        "x": np.array([0, 30, 5, 20, 12, 25, 16.0]),
        "y": np.array([0, 5, 20, 22, 9, 12, 2.0]),
        "value": np.array([1.5, 3, 2, 2.5, 1.8, NAN, NAN]),
        "sd": np.array([NAN, NAN, 0.7, NAN, 1, NAN, NAN]),
        "lower": np.array([NAN, NAN, NAN, 1, 0.5, NAN, NAN]),
        "upper": np.array([NAN, NAN, NAN, 5, 4, 2, NAN]),
        "pdf": [None] * 6 + [((0.5, 1, 3, 4), (0.3, 0.3, 0.4))],
    }
    targets, text = np.array([[10, 10], [6, 19], [25, 12], [20, 22.0]]), "nugget(0.01) + exponential(0.3, 60)"
    weights, draws = slow_bme.posterior_draws(
        columns, parse_covariance(text), "constant", targets, transform.forward, transform.inverse
    )
    result = engine(from_columns(columns), text, transform).predict(
        Sites.of(*targets.T), Request(STATISTICS, threshold=1.9)
    )
    assert slow_bme.errors(result, weights, draws, 1.9).max() < 1


def test_a_lognormal_posterior_has_its_closed_forms():
    data = Observations.of([0], [0], [np.e])
    result = engine(data, "exponential(0.8, 30)", Log(), local_mean="zero").predict(Sites.of(10, 0), EVERYTHING)
    mean, variance = np.exp(-1), 0.8 * (1 - np.exp(-2))
    exact = stats.lognorm(np.sqrt(variance), scale=np.exp(mean))
    expected = [
        exact.mean(),
        exact.var(),
        exact.std(),
        *exact.ppf([0.05, 0.5, 0.95]),
        np.exp(mean - variance),
        exact.sf(0.5),
    ]
    assert [result[name][0] for name in STATISTICS] == pytest.approx(expected)


@pytest.mark.parametrize(("lower", "upper"), [(0.3, 1.1), (-np.inf, -0.5), (7, 8), (300, 301), (0.5, 0.5 + 1e-7)])
def test_one_interval_gives_a_truncated_normal_however_far_or_narrow(lower, upper):
    data = Observations.of([0], [0], lower=lower, upper=upper)
    result = engine(data, "exponential(1, 30)", local_mean="zero").predict(Sites.of(0, 0))
    exact = stats.truncnorm(lower, upper) if upper - lower > 1e-3 else stats.uniform(lower, upper - lower)
    assert result["mean"][0] == pytest.approx(exact.mean(), abs=1e-4)
    assert result["sd"][0] == pytest.approx(exact.std() if lower < 100 else 1 / 300, rel=0.01, abs=1e-7)


def test_the_mode_is_the_higher_peak():
    data = Observations.of([0], [0], pdf=Histogram((-1.2, -0.8, 0.8, 1.2), (0.45, 0, 0.55)))
    result = engine(data, "exponential(1, 300)", local_mean="zero").predict(Sites.of(2, 0), EVERYTHING)
    assert result["mode"][0] == pytest.approx(0.97, abs=0.06)
    assert abs(result["mean"][0]) < 0.15


@pytest.mark.parametrize("name", ["sqrt", "normal scores", "bounded"])
def test_the_mode_under_a_transform_is_where_the_quantiles_are_densest(name):
    values = np.random.default_rng(0).gamma(6, 3, 300)
    data = Observations.of(np.arange(300) * 50, 0, values)
    transform = make_transform(name, data)
    estimator = engine(data, f"exponential({transform.forward(values).var()}, 30)", transform)
    levels = np.linspace(0.02, 0.98, 25).tolist()
    result = estimator.predict(Sites.of(25, 500), Request(("mode", "sd"), levels=tuple(levels)))
    quantiles = np.array([result[level][0] for level in levels])
    assert abs(result["mode"][0] - quantiles[2 + (quantiles[4:] - quantiles[:-4]).argmin()]) < 0.35 * result["sd"][0]


def test_what_befalls_a_target_is_flagged():
    data = Observations.of([0, 5, 500, 505, 510], 0, [1, 2, NAN, NAN, NAN], upper=[NAN, NAN, 0, 0, 0])
    result = engine(data, "exponential(1, 300)", max_distance=50, local_mean="quadratic").predict(
        Sites.of([2, 250, 502], 0)
    )
    assert result.flags.tolist() == [FEWER_TERMS, NO_NEIGHBOURS, GLOBAL_MEAN | SAMPLED]
    assert result["sd"][1] == pytest.approx(1)
    assert result["mean"][2] < 0


def test_many_soft_neighbours():
    data = scattered(150, censored=0.9)
    result = engine(data, max_soft=135).predict(data.sites, EVERYTHING)
    assert np.all(result["upper"][~np.isnan(data.upper)] <= np.nanmax(data.upper) + 1e-9)


@pytest.mark.parametrize("censored", [0, 0.5])
def test_the_default_neighbourhood_has_no_seams_and_is_close_to_using_everything(censored):
    data, text = scattered(1200, censored=censored), "nugget(0.5) + exponential(0.5, 60)"
    line = Sites.of(np.linspace(-20, 120, 14001), 47.3)
    blended, exact = (
        engine(data, text, **settings).predict(line)["mean"] for settings in ({}, {"max_hard": 24, "max_soft": 24})
    )
    assert np.abs(np.diff(blended, 2)).max() < 1e-3 < 1e-2 < np.abs(np.diff(exact, 2)).max()
    if not censored:
        inside = line.take(slice(2000, 12000, 50))
        best = engine(data, text, max_hard=1200).predict(inside)
        assert np.sqrt(np.mean(((blended[2000:12000:50] - best["mean"]) / best["sd"]) ** 2)) < 0.08


def test_clustered_data_are_honoured_by_the_default_neighbourhood():
    generator = np.random.default_rng(0)
    x, y = generator.normal(size=(2, 3000)) * 10 ** generator.uniform(-1, 3, 3000)
    data = Observations.of(x, y, generator.normal(size=3000))
    result = engine(data).predict(data.sites)
    np.testing.assert_allclose(result["mean"], data.value, atol=1e-8)
    assert result["sd"].max() < 1e-5


def test_one_stations_history_does_not_crowd_out_the_others():
    generator = np.random.default_rng(0)
    x, y, level = np.repeat([*generator.uniform(0, 100, (2, 12)), generator.normal(size=12)], 200, axis=1)
    data = Observations.of(x, y, level + generator.normal(0, 0.05, 2400), t=np.tile(np.arange(200), 12))
    text, targets = (
        "nugget(0.0025) + exponential(1, 200) * time_exponential(1e5)",
        Sites.of(*generator.uniform(0, 100, (2, 50)), 100),
    )
    ours, crowded, best = (engine(data, text, max_hard=count).predict(targets)["mean"] for count in (None, 80, 2400))
    assert np.abs(ours - best).max() < 0.05 < 0.5 < np.abs(crowded - best).max()


def test_a_few_far_soft_rows_do_not_drag_the_local_mean():
    data = scattered(600)
    x, y = np.append(data.sites.x, 1e4 + 500 * np.arange(6)), np.append(data.sites.y, [0] * 6)
    with_far = Observations.of(x, y, np.append(data.value, [NAN] * 6), upper=[NAN] * 600 + [-8] * 6)
    near, far = (engine(rows).predict(Sites.of([50, 20], [50, 102]))["mean"] for rows in (data, with_far))
    np.testing.assert_allclose(far, near, atol=0.1)


@pytest.mark.parametrize("settings", [{}, {"max_hard": 12, "max_soft": 6}, {"max_hard": 9, "max_distance": 6.0}])
def test_a_map_does_not_depend_on_tiles_or_threads(settings):
    """The data lie on a lattice, so that many are equally far."""
    x, y = np.mgrid[0:100:4.0, 0:100:4.0].reshape(2, -1)
    z = np.random.default_rng(0).normal(size=len(x))
    estimator = engine(Observations.of(x, y, np.where(z < 0, NAN, z), upper=np.where(z < 0, 0, NAN)), **settings)
    grid = Grid.covering(9.75, 9.75, 45, 45, 0.5)
    whole = estimate_grid(estimator, grid, request=EVERYTHING, runner=Runner(3))
    east, north = (values.ravel()[::97] for values in np.meshgrid(*grid.centres()))
    alone = estimator.predict(Sites.of(east, north), EVERYTHING, Runner(1))
    for name in STATISTICS:
        np.testing.assert_allclose(whole[name].ravel()[::97], alone[name], atol=1e-5, err_msg=name)


def test_a_fold_is_held_out():
    data, folds = scattered(60, censored=0.2), np.arange(60) % 4
    model = Model(covariance=parse_covariance("nugget(0.05) + exponential(1, 30)"))
    together = Estimator(data, model, folds=folds).predict(data.sites, folds=folds)
    apart = Estimator(data.take(folds != 2), model).predict(data.sites.take(folds == 2))
    np.testing.assert_allclose(together["mean"][folds == 2], apart["mean"], atol=5e-3)


problems = st.tuples(st.sampled_from(slow_bme.FAMILIES), st.integers(0, 10_000))


@settings(max_examples=40)
@given(problems, st.sampled_from(LOCAL_MEANS), st.sampled_from([None, 3]))
def test_variances_are_finite_and_a_soft_datum_stays_in_its_support(problem, local_mean, most):
    columns, text, _, _, targets = slow_bme.problem(*problem)
    data = from_columns(columns)
    estimator = engine(data, text, local_mean=local_mean, max_hard=most, max_soft=most)
    at_data, elsewhere = (estimator.predict(sites, EVERYTHING) for sites in (data.sites, Sites.of(*targets.T)))
    for result in (at_data, elsewhere):
        assert np.isfinite(list(result.values.values())).all()
        assert np.all(
            (result["variance"] >= 0) & (result["lower"] <= result["median"]) & (result["median"] <= result["upper"])
        )
    for name in ("mean", "lower", "upper", "mode"):
        assert not np.any((at_data[name] < data.lower - 1e-6) | (at_data[name] > data.upper + 1e-6)), name


@settings(max_examples=30)
@given(problems, st.floats(-1e4, 1e4), st.sampled_from([1e-6, 0.3, 1e5]))
def test_row_order_shifts_and_units_leave_the_answer_as_it_was(problem, shift, unit):
    columns, text, _, _, targets = slow_bme.problem(*problem)
    before = engine(from_columns(columns), text).predict(Sites.of(*targets.T), EVERYTHING)
    moved = {name: columns[name] + 4e6 for name in "xy"} | {"sd": columns["sd"] * unit}
    moved |= {name: (columns[name] + shift) * unit for name in ("value", "lower", "upper")}
    moved["pdf"] = [pdf and (tuple((np.array(pdf[0]) + shift) * unit), pdf[1]) for pdf in columns["pdf"]]
    data = from_columns(moved).take(np.random.default_rng(0).permutation(len(moved["x"])))
    after = engine(data, str(parse_covariance(text).scaled(unit**2)), Transform()).predict(
        Sites.of(*targets.T + 4e6), EVERYTHING
    )
    for name in ("mean", "lower", "median", "upper"):
        np.testing.assert_allclose(after[name] / unit - shift, before[name], atol=1e-4)
    np.testing.assert_allclose(after["sd"] / unit, before["sd"], atol=1e-4)
