"""Automatic fitting recovers planted models, and the model file keeps them. The fields are synthetic."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from entropia.algorithms.bme.covariance import mean_anisotropy
from entropia.algorithms.bme.estimator import Estimator
from entropia.algorithms.bme.estimator.posterior import Request
from entropia.algorithms.bme.fitting import fit_model
from entropia.algorithms.bme.fitting.covariance_choice import blend
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.likelihoods import Likelihoods
from entropia.algorithms.bme.likelihoods.marginal import marginal
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.observations import Observations, Sites
from entropia.algorithms.bme.residuals import Residuals
from entropia.algorithms.bme.transforms import Log, Transform
from entropia.algorithms.bme.trend import Trend
from entropia.algorithms.bme.vecchia import VecchiaLayout
from entropia.algorithms.bme.vecchia.evidence import Evidence
from entropia.algorithms.messages import InputError
from entropia.test.benchmarks import accuracy

SAVED = Path(__file__).parents[3] / "models" / "bme-1.json"
PLAIN = "nugget(0.1) + exponential(1, 20)"


def matrix(text, x, y, t=0):
    east, north, lag = (np.subtract.outer(values, values) for values in np.broadcast_arrays(x, y, t))
    return parse_covariance(text)(np.hypot(east, north), lag, np.degrees(np.arctan2(east, north)))


def field(text=PLAIN, count=900, seed=0):
    generator = np.random.default_rng(seed)
    x, y = generator.uniform(0, 100, (2, count))
    return x, y, np.linalg.cholesky(matrix(text, x, y)) @ generator.normal(size=count)


def variogram(covariance, *lags):
    return covariance.sill - covariance(*lags)


def test_with_few_rows_the_likelihood_is_the_exact_one():
    x, y, z = field(count=30)
    residuals = Residuals.of(Observations.of(x, y, (z - z.mean()) / z.std()), Transform(), Trend())
    layout = VecchiaLayout.of(residuals)
    exact = stats.multivariate_normal(cov=matrix(PLAIN, x, y) + 4**2).logpdf((z - z.mean()) / z.std())
    assert Evidence(layout, residuals.likelihoods.take(layout.rows)).log_likelihood(
        parse_covariance(PLAIN)
    ) == pytest.approx(exact)


@pytest.mark.parametrize("hidden", ["nothing", "non-detects", "classes", "noise"])
def test_the_covariance_is_recovered_whatever_hides_the_values(hidden):
    ratios = []
    for seed in range(3):
        x, y, z = field(seed=seed)
        below, classes = z < np.quantile(z, 0.6), np.floor(z / 1.5) * 1.5
        data = {
            "nothing": Observations.of(x, y, z),
            "non-detects": Observations.of(
                x, y, np.where(below, np.nan, z), upper=np.where(below, np.quantile(z, 0.6), np.nan)
            ),
            "classes": Observations.of(x, y, lower=classes, upper=classes + 1.5),
            "noise": Observations.of(x, y, z + np.random.default_rng(9).normal(0, 0.7, len(z)), sd=0.7),
        }[hidden]
        fitted = fit_model(data, transform="none", trend="none").model.covariance
        ratios.append(variogram(fitted, [2, 5, 15]) / variogram(parse_covariance(PLAIN), [2, 5, 15]))
    np.testing.assert_allclose(np.mean(ratios, axis=0), 1, atol=0.16)


def test_anisotropy_is_found_only_where_it_is():
    turned = fit_model(
        Observations.of(*field("nugget(0.05) + exponential(1, 50, angle=60, ratio=0.3)"))
    ).model.covariance
    assert mean_anisotropy(turned.structures[1:]) == (
        pytest.approx(60, abs=8),
        pytest.approx(0.3, abs=0.1),
    )
    assert min(part.ratio for part in fit_model(Observations.of(*field())).model.covariance.structures) > 0.8


@pytest.mark.parametrize("layout", ["stations", "cloud", "one place"])
def test_time_is_fitted(layout):
    text, generator = "nugget(0.1) + exponential(1, 40) * time_exponential(6)", np.random.default_rng(0)
    x, y, t = {
        "stations": (*np.repeat(generator.uniform(0, 100, (2, 30)), 50, axis=1), np.tile(np.arange(50), 30)),
        "cloud": (*generator.uniform(0, 100, (2, 1500)), generator.uniform(0, 20, 1500)),
        "one place": (np.zeros(1500), np.zeros(1500), generator.uniform(0, 1000, 1500)),
    }[layout]
    z = np.linalg.cholesky(matrix(text, x, y, t)) @ generator.normal(size=1500)
    fitted = fit_model(Observations.of(x, y, z, t=t), trend="none").model.covariance
    lags = np.array([0, 0, 8, 20]) * (layout != "one place"), [1, 4, 0.5, 1]
    np.testing.assert_allclose(variogram(fitted, *lags), variogram(parse_covariance(text), *lags), rtol=0.2)


@pytest.mark.parametrize("level", [0, 50])
def test_a_gaussian_field_gets_no_transform(level):
    x, y, z = field()
    assert fit_model(Observations.of(x, y, level + z)).model.transform == Transform()


@pytest.mark.parametrize("shape", [np.exp, lambda z: (z + 3.5) ** 2])
def test_the_transform_undoes_the_one_that_made_the_data(shape):
    x, y, z = field()
    found = fit_model(Observations.of(x, y, shape(z))).model.transform.forward(shape(z))
    assert np.corrcoef(found, z)[0, 1] > 0.99


@pytest.mark.parametrize("zeros", [0, 0.02, 0.5])
def test_skewed_data_that_are_never_negative_get_no_negative_bound(zeros):
    x, y, z = field(count=300)
    values = stats.gamma(1.5).ppf(stats.norm.cdf(z))
    data = Observations.of(x, y, np.where(values < np.quantile(values, zeros), 0, values))
    result = Estimator(data, fit_model(data).model).predict(
        Sites.of(*np.mgrid[-20:120:5, -20:120:5]), Request(("mean", "lower"), 99.9)
    )
    assert result["lower"].min() >= 0
    assert result["mean"].mean() == pytest.approx(data.value.mean(), rel=0.25)


def test_a_large_set_is_sampled_at_every_scale():
    generator = np.random.default_rng(0)
    x, y = generator.uniform(0, 100, (2, 100_000))
    waves = generator.normal(size=(2, 300)) / np.abs(generator.normal(size=300)) * 3 / 5
    z = sum(np.cos(a * x + b * y + generator.uniform(0, 7)) for a, b in waves.T) / np.sqrt(150) + generator.normal(
        0, 0.3, len(x)
    )
    fitted = fit_model(Observations.of(x, y, z), trend="none").model.covariance
    truth = parse_covariance("nugget(0.09) + exponential(1, 5)")
    np.testing.assert_allclose(variogram(fitted, [0.2, 1, 10]), variogram(truth, [0.2, 1, 10]), rtol=0.2)


def test_a_saved_model_of_version_1_opens_whole():
    model = Model.load(SAVED)
    assert (model.transform.name, model.time_unit, model.on_network) == ("log", "day", False)
    data = Observations.of([0], [0], [np.e], t=[0], dated=True)
    result = Estimator(data, model).predict(Sites.of(0, 100, 2), Request(("median", "mean")))
    variance = 2 * (0.35 - 0.3 * np.exp(-3 * 100 / 900 - 3 * 2 / 6))
    assert (result["median"][0], result["mean"][0]) == pytest.approx((np.e, np.exp(1 + variance / 2)))


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["name", "low", "values"]), inner),
    max_leaves=4,
)


@given(st.sampled_from(["version", "transform", "trend", "covariance", "time_unit"]), junk)
def test_a_tampered_model_file_opens_or_gives_a_message(tmp_path_factory, key, value):
    path = tmp_path_factory.getbasetemp() / "tampered.json"
    path.write_text(json.dumps(json.loads(SAVED.read_text()) | {key: value}))
    try:
        model = Model.load(path)
    except InputError as error:
        assert "tampered.json" in str(error)
    else:
        assert model.transform is None or isinstance(model.transform, Transform)
        assert model.trend is None or isinstance(model.trend, Trend)
        assert model.covariance is None or model.covariance.sill > 0


@pytest.mark.parametrize(
    "vague", [{"lower": -1e6, "upper": 1e6}, {"lower": -5, "upper": 9999}, {"upper": 1e4}, {"value": 0, "sd": 1e4}]
)
def test_rows_that_say_nothing_leave_the_fit_alone(vague):
    x, y, z = field(count=160)
    blank = np.arange(160) >= 80
    columns = {name: np.where(blank, number, np.nan) for name, number in vague.items()}
    columns["value"] = np.where(blank, vague.get("value", np.nan), z)
    with_them = fit_model(Observations.of(x, y, **columns)).model.covariance
    without = fit_model(Observations.of(x[:80], y[:80], z[:80])).model.covariance
    lags = np.array([5.0, 10, 40])
    assert variogram(with_them, lags) == pytest.approx(variogram(without, lags), rel=0.2)


def test_noisy_readings_of_both_signs_get_no_transform():
    x, y, z = field(count=100)
    noisy = z + np.random.default_rng(1).normal(0, 20, 100)
    fit = fit_model(Observations.of(x, y, noisy, sd=np.full(100, 20.0)))
    assert fit.model.transform == Transform()
    assert not fit.transforms


def test_one_detect_among_non_detects_gives_no_negative_bound_and_a_warning():
    x, y, _ = field(count=60)
    value, upper = np.full(60, np.nan), np.resize([10.0, 12, 15], 60)
    value[0], upper[0] = 11, np.nan
    fit = fit_model(Observations.of(x, y, value, upper=upper))
    assert fit.model.transform.floor == 0
    assert any("All but 1 of the rows" in warning for warning in fit.warnings)


@pytest.mark.parametrize("detected", [0.02, 0.07])
def test_a_few_detects_do_not_pin_the_map_just_below_the_limit(detected):
    covered = []
    for seed, spread in enumerate(np.geomspace(0.5, 2, 8)):
        x, y, z = field(count=200, seed=seed)
        values, limit = np.exp(spread * z), np.exp(spread * stats.norm.isf(detected))
        below = values[:60] < limit
        data = Observations.of(
            x[:60], y[:60], np.where(below, np.nan, values[:60]), upper=np.where(below, limit, np.nan)
        )
        found = Estimator(data, fit_model(data).model).predict(Sites.of(x[60:], y[60:]), Request(("lower", "upper")))
        covered.append((found["lower"] < values[60:]) & (values[60:] < found["upper"]))
    assert np.mean(covered) > 0.7


@pytest.mark.skipif(not hasattr(stats, "CensoredData"), reason="the reference needs scipy 1.11")
@pytest.mark.parametrize("spread", [0.1, 1, 3, 15])
def test_the_marginal_of_mostly_censored_rows_is_the_tobit_estimate(spread):
    logs = 4 + spread * np.random.default_rng(0).normal(size=2000)
    limit = np.quantile(logs, 0.8)
    value, upper = np.exp(np.where(logs < limit, [[np.nan], [limit]], [logs, logs * np.nan]))
    mean, variance = marginal(Likelihoods.of(Observations.of(np.arange(2000), 0, value, upper=upper), Log()))
    expected = stats.norm.fit(stats.CensoredData(logs[logs >= limit], left=np.full(1600, limit)))
    assert (mean, np.sqrt(variance)) == pytest.approx(expected, abs=0.02 * spread)


@pytest.mark.parametrize("slope", [0, 1])
def test_no_plane_is_tilted_across_a_transect(slope):
    generator = np.random.default_rng(0)
    x, across = generator.uniform(0, 3000, 100), generator.normal(0, 0.5, 100)
    z = x / 100 + generator.normal(size=100)
    data = Observations.of(x, slope * x + across, z)
    beside = Estimator(data, fit_model(data).model).predict(
        Sites.of([1500, 1500], 1500 * slope + np.array([-300, 300]))
    )
    assert beside["mean"] == pytest.approx(15, abs=4)


def test_an_automatic_slope_stays_of_the_order_of_the_data(tmp_path):
    x, y, z = field("nugget(0.3) + exponential(0.1, 5)", count=200)
    data = Observations.of(x, y, np.exp(x / 15 + z))
    fit_model(data).model.save(tmp_path / "model.json")
    model = Model.load(tmp_path / "model.json")
    assert model.trend.method == "linear"
    medians = Estimator(data, model).predict(Sites.of([50, 100, 200], 50), Request(("median",)))["median"]
    assert np.log(medians[:2]) == pytest.approx([50 / 15, 100 / 15], abs=0.5)
    assert medians[2] < 10 * data.value.max()
    asked = fit_model(data, transform="log", trend="linear").model.trend
    assert asked.at(Sites.of(1000, 50)) == pytest.approx(1000 / 15, rel=0.1)


@pytest.mark.parametrize("limit", [5e-7, 0.5, 5000])
def test_non_detects_with_one_limit_are_not_mapped_at_that_limit(limit):
    x, y, _ = field(count=30)
    data = Observations.of(x, y, upper=np.full(30, limit))
    here = Estimator(data, fit_model(data).model).predict(Sites.of(50, 50), Request(("mean", "sd", "lower")))
    assert 0 < here["lower"][0] < here["mean"][0] < limit / 2
    assert here["sd"][0] > limit / 50


@pytest.mark.parametrize("metal", ["zinc", "lead"])
def test_non_detects_are_not_modelled_as_exact_zeros(shared, metal):
    data = next(data for name, data, _ in accuracy.cases(shared) if name == metal)
    limit = np.quantile(data.value, 0.4)
    below = data.value < limit
    hidden = Observations.of(
        data.sites.x, data.sites.y, np.where(below, np.nan, data.value), upper=np.where(below, limit, np.nan)
    )
    assert fit_model(hidden).model.transform.inverse(np.array([-30.0])) > 0


def test_held_out_error_on_meuse_is_no_worse_than_gstats(shared):
    """gstat's figures are those that `make bench ARGS=accuracy` prints for these folds."""
    gstat, ratios = {"cadmium": 2.649, "copper": 16.511, "lead": 78.007, "zinc": 235.634}, []
    for (metal, data, splits), theirs in zip(accuracy.cases(shared), gstat.values(), strict=False):
        error, covered = np.mean([accuracy.held_out(data, folds) for folds in splits], axis=0)
        ratios.append(error / theirs)
        assert 0.85 <= covered <= 0.95, metal
    assert np.mean(ratios) <= 1
    assert max(ratios) <= 1.05


def test_a_small_sample_of_a_patterned_field_seldom_gives_a_flat_map():
    fits = [fit_model(Observations.of(*field("nugget(0.05) + exponential(1, 30)", 25, seed))) for seed in range(20)]
    assert sum(len(fit.model.covariance.structures) == 1 for fit in fits) <= 6


@pytest.mark.parametrize("seed", range(8))
def test_pure_noise_is_explained(seed):
    x, y, z = np.random.default_rng(seed).normal(size=(3, 100))
    assert any("flat" in warning for warning in fit_model(Observations.of(x, y, z)).warnings)


def test_a_mean_of_a_short_and_a_long_range_keeps_the_variation_between_neighbours():
    fit = fit_model(Observations.of(*field(count=200)))
    short, long = (parse_covariance(f"nugget(0.01) + exponential(1, {reach})") for reach in (10, 5000))
    one = fit.candidates[0]
    mean = blend([replace(one, fitted=replace(one.fitted, covariance=own), weight=0.5) for own in (short, long)])
    gap = one.study.layout.spacing[0]
    assert len(mean.structures) == 2
    assert variogram(mean, gap) == pytest.approx((variogram(short, gap) + variogram(long, gap)) / 2, rel=1e-3)


def test_non_detects_beside_an_exact_zero_still_get_a_floor():
    x, y, z = field(count=60)
    values = 10 + z
    values[0], below = 0, (values < 9) & (np.arange(60) > 0)
    fit = fit_model(Observations.of(x, y, np.where(below, np.nan, values), upper=np.where(below, 9, np.nan)))
    assert {one.study.transform.floor for one in fit.transforms} == {0}
