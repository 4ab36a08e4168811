"""The change point, against the reference, numerical integration and planted changes."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy import special, stats

from entropia.algorithms.bayes.changepoint import GAUSSIAN, MODELS, NEGATIVE_BINOMIAL, NO_MODEL, POISSON, find_change
from entropia.algorithms.core.jit.log_gamma import log_gamma
from entropia.algorithms.messages import InputError


@pytest.fixture
def counts(shared):
    return pd.read_csv(shared / "data/text-messages/text_messages.csv")["count"].to_numpy()


@pytest.fixture
def reference(shared):
    return json.loads((shared / "reference/dependence/changepoint_text_messages.json").read_text())


def test_log_gamma_is_scipys():
    x = np.geomspace(1e-200, 1e29, 100_000)
    np.testing.assert_allclose(log_gamma(x), special.gammaln(x), rtol=1e-14, atol=1e-13)


def test_text_messages_under_poisson(shared, counts, reference):
    table = pd.read_csv(shared / "reference/dependence/changepoint_text_messages.csv")
    change, known = find_change(counts, "poisson", confidence=0.95), reference["poisson_rate_1_over_mean"]
    np.testing.assert_allclose(change.probability, table.p_tau, rtol=0, atol=1e-9)
    np.testing.assert_allclose(change.expected, table.expected_rate, rtol=0, atol=1e-9)
    assert change.log_bayes_factor == pytest.approx(known["log_bayes_factor"], abs=1e-9)
    assert change.dispersion == pytest.approx(reference["pearson_dispersion_at_tau_45"])
    for ours, theirs in ((change.before, known["rate_before"]), (change.after, known["rate_after"])):
        np.testing.assert_allclose(ours, [theirs["mean"], theirs["q0.025"], theirs["q0.975"]], rtol=1e-7)


@pytest.mark.parametrize(("model", "key"), [("automatic", "negative_binomial"), ("gaussian", "gaussian")])
def test_text_messages_show_no_change_under_the_other_models(counts, reference, model, key):
    change = find_change(counts, model)
    assert change.log_bayes_factor == pytest.approx(reference[key]["log_bayes_factor"], abs=1e-9)
    assert change.start[0] == reference[key]["tau_mode"]
    assert change.probability.max() == pytest.approx(reference[key]["p_mode"], abs=1e-9)


def test_the_negative_binomial_with_exposures_matches_numerical_integration():
    y, exposure = np.array([3, 0, 9, 25, 7, 40]), np.array([1, 0.5, 1.5, 1, 0.5, 1.5])
    logit = np.linspace(-25, 25, 20_001)
    p, joint, unchanged, below = special.expit(logit), np.zeros(6), 0, 0
    change = find_change(y, "negative binomial", exposures=exposure)
    for size in np.geomspace(0.1, 1000, 41):
        prior = stats.beta.pdf(p, 2, y.mean() / size) * p * (1 - p) * (logit[1] - logit[0])
        prior[-1] += stats.beta.sf(p[-1], 2, y.mean() / size)
        terms = stats.nbinom.pmf(y[:, None], size * exposure[:, None], p)
        unchanged += terms.prod(axis=0) @ prior
        for start in range(1, 6):
            before, after = terms[:start].prod(axis=0) * prior, terms[start:].prod(axis=0) @ prior
            joint[start] += before.sum() * after
            below += before[size * (1 - p) / p < change.before[2]].sum() * after
    np.testing.assert_allclose(change.probability, joint / joint.sum(), atol=1e-6)
    assert change.bayes_factor == pytest.approx(joint.sum() / 5 / unchanged, rel=1e-5)
    assert below / joint.sum() == pytest.approx(0.95, abs=1e-3)


@pytest.mark.parametrize(
    ("draw", "model"),
    [
        (lambda random, level: random.poisson(level), POISSON),
        (lambda random, level: random.negative_binomial(5, 5 / (5 + level)), NEGATIVE_BINOMIAL),
        (lambda random, level: random.normal(level, 4), GAUSSIAN),
    ],
)
def test_planted_changes_are_found_and_the_intervals_hold_them(draw, model):
    change = find_change(draw(np.random.default_rng(1), np.tile(np.repeat([10.0, 25.0], [60, 40]), (200, 1))))
    assert np.mean(change.model == model) > 0.9
    assert np.all((change.bayes_factor > 10) | change.is_trend)
    assert np.mean(change.is_trend) < 0.03
    for triple, truth in ((change.start, 60), (change.before, 10), (change.after, 25)):
        assert np.mean((triple[:, 1] <= truth) & (truth <= triple[:, 2])) > 0.84
        assert np.median(triple[:, 0]) == pytest.approx(truth, rel=0.04)


@pytest.mark.parametrize(("mean", "dispersion"), [(20, 10), (3, 3), (1e5, 5)])
def test_overdispersed_counts_raise_no_false_alarm(mean, dispersion):
    y = np.random.default_rng(2).negative_binomial(mean / (dispersion - 1), 1 / dispersion, (300, 70))
    assert np.mean(find_change(y, level_intervals=False).bayes_factor > 10) < 0.03


def test_rounded_measurements_are_not_taken_for_counts():
    y = np.random.default_rng(3).normal(np.repeat([10, 13], 30), 1).round()
    change = find_change(y)
    assert change.model == GAUSSIAN
    assert change.bayes_factor > 1000
    assert change.start[1] <= 30 <= change.start[2]


@pytest.mark.parametrize("model", MODELS)
def test_gaps_and_neighbours_in_a_batch_change_nothing(model):
    y = np.random.default_rng(4).poisson([[5], [5000]], (2, 20)).astype(float)
    y[0, [0, 7, 19]] = np.nan
    alone, together = find_change(y[0, ~np.isnan(y[0])], model), find_change(y, model)[0]
    np.testing.assert_allclose(together.probability[~np.isnan(y[0])], alone.probability, atol=1e-12)
    np.testing.assert_allclose([together.before, together.after], [alone.before, alone.after], rtol=1e-7)
    assert together.log_bayes_factor == pytest.approx(alone.log_bayes_factor)


def test_a_long_series_has_the_classical_interval():
    y = np.random.default_rng(5).normal(np.repeat([1e6, 1e6 + 3], 3000))
    np.testing.assert_allclose(
        find_change(y).before - 1e6, y[:3000].mean() - 1e6 + np.array([0, -0.03, 0.03]), atol=2e-3
    )


@pytest.mark.filterwarnings("error")
def test_series_that_cannot_hold_a_change_have_no_model():
    nan = np.nan
    change = find_change([[0, 0, 0, 0], [nan] * 4, [1.5, 2, 3, nan], [4, nan, nan, nan], [0, 0, 0, 9]])
    assert change.model.tolist()[:4] == [NO_MODEL] * 4
    assert np.isnan(change.start[:4]).all()
    assert change.start[4, 0] == 3
    assert 0 < change.before[4, 1] < change.before[4, 0] < change.before[4, 2]


@pytest.mark.parametrize("values", [[1, -2, 3], [1, 2.5, 3], [1, np.inf, 3]])
def test_what_is_no_count_is_refused(values):
    with pytest.raises(InputError):
        find_change(values, "poisson")


@pytest.mark.parametrize("kind", ["lognormal", "rain", "heavy tails", "outlier"])
def test_long_tails_are_no_change(kind):
    random = np.random.default_rng(0)
    z = random.normal(size=(400, 100))
    spike = 30 * (np.arange(100) == random.integers(100, size=(400, 1)))
    y = {
        "lognormal": np.exp(z),
        "rain": np.maximum(z, 0) ** 2,
        "heavy tails": random.standard_t(2, z.shape),
        "outlier": z + spike,
    }[kind]
    assert np.mean(find_change(y, level_intervals=False).bayes_factor > 10) < 0.04


def test_a_change_among_skewed_values_is_found_with_its_levels():
    y = np.exp(np.random.default_rng(0).normal(np.repeat([0, 2], [120, 80])))
    change = find_change(y)
    assert MODELS[change.model] == "ranks"
    assert change.bayes_factor > 1e6
    assert 110 <= change.start[1] <= 120 <= change.start[2] <= 130
    assert change.after[0] == pytest.approx(y[120:].mean(), rel=0.05)
    assert change.after[1] < change.after[0] < change.after[2]


def test_a_late_step_is_no_long_tail():
    change = find_change(np.random.default_rng(0).normal(np.repeat([0, 20], [95, 5])))
    assert (change.model, change.start[0]) == (GAUSSIAN, 95)


@pytest.mark.parametrize("kind", ["line", "growth", "counts", "rates"])
def test_a_steady_trend_is_no_change(kind):
    random, rise = np.random.default_rng(0), np.tile(np.linspace(0, 1, 40), (400, 1))
    exposures = random.uniform(1, 5, rise.shape) if kind == "rates" else None
    y = {
        "line": random.normal(5 * rise),
        "growth": np.exp(random.normal(3 * rise, 0.3)),
        "counts": random.poisson(5 + 25 * rise),
        "rates": random.poisson((5 + 25 * rise) * (1 if exposures is None else exposures)),
    }[kind]
    change = find_change(y, exposures=exposures, level_intervals=False)
    assert np.mean(change.bayes_factor > 10) < 0.05
    assert np.mean(change.is_trend) > 0.9


def test_the_trend_s_factor_is_that_of_two_regressions():
    times = np.array([0, 1, 2, 5, 6, 7, 11, 12.0])
    y = np.random.default_rng(0).normal(times - 4)

    def factor(term):
        return 9**3 / (1 + 8 * (1 - np.corrcoef(term, y)[0, 1] ** 2)) ** 3.5

    step = np.mean([factor(times >= start) for start in times[2:-1]])
    change = find_change(y, "gaussian", times=times)
    assert change.log_trend_factor == pytest.approx(np.log(factor(times) / step))
    assert change.bayes_factor == pytest.approx(step / factor(times))


def test_the_unit_of_measurements_changes_nothing_even_with_clouds():
    random = np.random.default_rng(0)
    y = random.normal(np.repeat([6000, 5000], 15), 500, (200, 30)).round()
    y[random.random(y.shape) < 0.02] = 300
    np.testing.assert_allclose(find_change(y).log_bayes_factor, find_change(y / 10_000).log_bayes_factor, atol=1e-8)
