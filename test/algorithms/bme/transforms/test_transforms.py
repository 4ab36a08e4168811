"""Each transform, and the automatic choice among them. The fields are synthetic."""

import numpy as np
import pytest
from scipy import stats
from scipy.special import expit

from entropia.algorithms.bme import Estimator, Model, Observations, Request, Sites, fit_model
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.neighbours import Neighbourhood
from entropia.algorithms.bme.observations.outliers import gross_outliers
from entropia.algorithms.bme.transforms import TRANSFORMS, Bounded, Clipped, NormalScores, make_transform
from entropia.test.algorithms.bme.fitting.test_fitting import PLAIN, field

NAN = np.nan
INTERVAL = Request(("mean", "lower", "upper"))


def in_a_row(value=None, **bounds):
    count = len(value if value is not None else next(iter(bounds.values())))
    return Observations.of(np.arange(count), 0, value, **bounds)


def censored(values, limits):
    below = values < limits
    return in_a_row(np.where(below, NAN, values), upper=np.where(below, limits, NAN))


def held_out(x, y, values, known=200):
    """The model from the first rows, and its estimates at the others."""
    data = Observations.of(x[:known], y[:known], values[:known])
    model = fit_model(data).model
    return model, Estimator(data, model).predict(Sites.of(x[known:], y[known:]), INTERVAL)


def coverage(result, truth):
    return np.mean((result["lower"] <= truth) & (truth <= result["upper"]))


@pytest.mark.parametrize("name", [name for name in TRANSFORMS if name != "probability"])
def test_a_transform_rises_inverts_and_survives_the_model_file(name, tmp_path):
    values = np.sort(np.random.default_rng(0).gamma(2, 5, 500))
    transform = make_transform(name, in_a_row(values))
    working = transform.forward(values)
    assert np.all(np.diff(working) > 0)
    np.testing.assert_allclose(transform.inverse(working), values)
    assert name == "none" or transform.inverse(np.array([-30.0]))[0] >= 0
    Model(transform).save(tmp_path / "model.json")
    assert Model.load(tmp_path / "model.json") == Model(transform)


def test_normal_scores_are_normal_even_with_non_detects():
    data = censored(np.random.default_rng(0).gamma(0.7, 5, 4000), np.resize([2, 0.5], 4000))
    scores = NormalScores.fit(data).forward(np.array([0.7, 1.5, 5, 15]))
    np.testing.assert_allclose(scores, stats.norm.ppf(stats.gamma(0.7, scale=5).cdf([0.7, 1.5, 5, 15])), atol=0.08)


def test_normal_scores_follow_two_peaks():
    generator, at = np.random.default_rng(0), np.array([-1.0, 1, 5, 9, 11])
    values = generator.normal(size=2000) + np.resize([0, 10], 2000)
    shares = (stats.norm.cdf(at) + stats.norm.cdf(at - 10)) / 2
    np.testing.assert_allclose(NormalScores.fit(in_a_row(values)).forward(at), stats.norm.ppf(shares), atol=0.1)


@pytest.mark.parametrize("seed", range(10))
def test_the_tail_below_a_limit_does_not_hang_on_the_few_values_just_above_it(seed):
    values = np.exp(np.random.default_rng(seed).normal(size=150))
    transform = NormalScores.fit(censored(values, np.quantile(values, 0.4)))
    assert np.log(transform.inverse(np.array([-1.0]))[0]) == pytest.approx(-1, abs=0.5)


def test_a_limit_above_every_value_leaves_normal_scores_alone():
    values, scores = np.random.default_rng(0).gamma(3, 1, 100), np.linspace(-4, 4, 9)
    with_it = NormalScores.fit(in_a_row(np.append(values, NAN), upper=np.append(values * NAN, 1e30)))
    assert with_it.inverse(scores) == pytest.approx(NormalScores.fit(in_a_row(values)).inverse(scores), rel=0.1)


@pytest.mark.parametrize(
    ("shape", "slip"), [(lambda z: 50 + 5 * z, 5000), (lambda z: 500 + 5 * z, 50), (np.exp, 1e7), (lambda z: z, -4321)]
)
def test_one_gross_outlier_is_honoured_but_hides_no_pattern(shape, slip):
    x, y, z = field("nugget(0.1) + exponential(0.9, 40)", count=500)
    clean, spoilt = shape(z), np.append(slip, shape(z)[1:])
    (model, result), expected = held_out(x, y, spoilt), held_out(x, y, clean)[1]
    away = np.hypot(x - x[0], y - y[0])[200:] > 15
    errors = [np.sqrt(np.mean((one["mean"] - clean[200:])[away] ** 2)) for one in (result, expected)]
    assert errors[0] < 1.1 * errors[1]
    widths = [np.median(one["upper"] - one["lower"]) for one in (result, expected)]
    assert coverage(result, clean[200:]) >= 0.85 and widths[0] < 1.25 * widths[1]
    data = Observations.of(x[:200], y[:200], spoilt[:200])
    assert Estimator(data, model).predict(Sites.of(x[0], y[0]))["mean"][0] == pytest.approx(slip)


@pytest.mark.parametrize(
    ("shape", "slip"),
    [
        (lambda z: 5 * np.maximum(z, 0) ** 2, 2500),
        (lambda z: np.round(7 + 0.3 * z, 1), 72),
        (lambda z: np.maximum(np.exp(0.7 * z), 2.3), 5000),
    ],
)
def test_an_outlier_is_found_among_zeros_rounded_values_and_a_pile(shape, slip):
    values = shape(np.random.default_rng(0).normal(size=150))
    assert np.flatnonzero(gross_outliers(in_a_row(np.append(values, slip)))).tolist() == [150]


@pytest.mark.parametrize(("rows", "gross"), [([10, 11, 12], 0), ([10, 60, 120], 3)])
def test_high_values_that_are_neighbours_are_a_hot_spot(rows, gross):
    values = np.random.default_rng(0).normal(20, 2, 150)
    values[rows] *= 40
    assert gross_outliers(in_a_row(values)).sum() == gross


@pytest.mark.parametrize(
    ("shape", "transform", "threshold"),
    [
        (lambda z: np.maximum(z, 0) ** 2, "sqrt", 0),
        (lambda z: np.maximum(z, 0) ** 2, "automatic", 0),
        (lambda z: np.where(z < -0.3, 0, 20 + 8 * z), "automatic", 0),
        (lambda z: np.clip(105 + 25 * z, 0, 100), "automatic", 99.99),
    ],
)
def test_the_chance_of_lying_on_a_bound_is_fair(shape, transform, threshold):
    found = []
    for seed in range(3):
        x, y, z = field(count=500, seed=seed)
        data, sites = Observations.of(x[:200], y[:200], shape(z)[:200]), Sites.of(x[200:], y[200:])
        ours = Estimator(data, fit_model(data, transform=transform).model)
        assert ours.predict(data.sites)["mean"] == pytest.approx(data.value, abs=1e-3)
        # Kriging that sees the Gaussian field itself, with its true covariance, is the best that can be done.
        oracle = Estimator(Observations.of(x[:200], y[:200], z[:200]), Model(covariance=parse_covariance(PLAIN)))
        levels = {ours: threshold, oracle: z[shape(z) > threshold].min()}
        chances = [
            one.predict(sites, Request(("exceedance",), threshold=at))["exceedance"] for one, at in levels.items()
        ]
        found.append([*chances, shape(z)[200:] > threshold])
    chance, best, above = np.hstack(found)
    assert chance.mean() == pytest.approx(best.mean(), abs=0.04)
    assert np.mean((chance - above) ** 2) < 1.12 * np.mean((best - above) ** 2)


def test_a_noisy_reading_gives_the_floor_no_more_weight_than_its_density_there():
    data = Observations.of([0], [0], [0.5], sd=[1.0])
    model = Model(make_transform("sqrt", data), None, parse_covariance("nugget(1)"))
    found = Estimator(data, model, Neighbourhood(local_mean="zero")).predict(data.sites)["mean"][0]
    y = np.linspace(-8, 8, 4001)
    z = np.maximum(y, 0) ** 2
    assert found == pytest.approx(np.average(z, weights=stats.norm.pdf(y) * stats.norm.pdf(z, 0.5)), rel=0.03)


@pytest.mark.parametrize("shape", [lambda z: z, lambda z: np.exp(2 * z), lambda z: np.maximum(z - 0.5, 0) ** 2])
def test_a_long_tail_is_no_outlier(shape):
    samples = shape(np.random.default_rng(0).normal(size=(200, 150)))
    assert not any(gross_outliers(in_a_row(values)).any() for values in samples)


@pytest.mark.parametrize(
    ("row", "gross"),
    [
        ({"value": 5000, "sd": 5}, True),
        ({"value": 5000, "sd": 5000}, False),
        ({"lower": 4000, "upper": 6000}, True),
        ({"lower": 0, "upper": 9999}, False),
        ({"lower": 5000}, True),
        ({"upper": 9999}, False),
    ],
)
def test_a_soft_row_is_an_outlier_only_if_it_rules_out_ordinary_values(row, gross):
    columns = {name: np.append(np.full(50, NAN), number) for name, number in row.items()}
    columns["value"] = np.append(np.random.default_rng(0).normal(50, 5, 50), row.get("value", NAN))
    assert gross_outliers(in_a_row(**columns)).tolist() == [False] * 50 + [gross]


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        (lambda z: 100 * expit(1 + 1.3 * z), Bounded(0, 100)),
        (lambda z: stats.norm.cdf(z), Bounded(0, 1)),
        (lambda z: np.clip(85 + 15 * z, 0, 100), Clipped(0, 100)),
        (lambda z: np.round(100 * expit(3 + 2.5 * z)), Clipped(0, 100)),
    ],
)
def test_shares_that_press_against_the_whole_get_no_bound_beyond_it(shape, expected):
    x, y, z = field(count=600)
    model, result = held_out(x, y, shape(z))
    assert model.transform == expected
    assert f"against {expected.high:g} from below" in fit_model(Observations.of(x, y, shape(z))).notes[0]
    assert result["lower"].min() >= 0 and result["upper"].max() <= expected.high
    assert coverage(result, shape(z)[200:]) >= 0.85
    assert 0.02 < np.mean(shape(z)[200:] < result["lower"]) < 0.09  # nothing can lie above an interval that ends at 100


@pytest.mark.parametrize("seed", range(3))
def test_values_that_stop_short_of_a_hundred_by_chance_are_not_capped(seed):
    x, y, z = field(count=200, seed=seed)
    assert fit_model(Observations.of(x, y, 99.5 + 8 * (z - z.max()))).model.transform.ceiling == np.inf


def test_a_clipped_posterior_has_the_mean_of_a_clipped_gaussian():
    data, covariance = Observations.of([0], [0], [95.0]), parse_covariance("nugget(50)")
    at, request = Sites.of(1e6, 0), Request(("mean", "sd", "exceedance"), threshold=97)
    plain, clipped = (
        Estimator(data, Model(transform, None, covariance)).predict(at, request) for transform in (None, Clipped())
    )
    bell = stats.norm(plain["mean"][0], plain["sd"][0])
    assert clipped["mean"][0] == pytest.approx(bell.expect(lambda z: np.clip(z, 0, 100), lb=0, ub=200), abs=0.15)
    assert clipped["exceedance"] == pytest.approx(plain["exceedance"])
    beyond = Estimator(data, Model(Clipped(), None, covariance)).predict(at, Request(("exceedance",), threshold=100))
    assert beyond["exceedance"] == 0
