"""The solver against a slow, obvious twin that stores every feature, and against closed forms."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from entropia.algorithms.maxent import knots, lasso
from entropia.algorithms.maxent.design import Design, Points
from entropia.algorithms.maxent.fitting import MaxentFit, fit
from entropia.algorithms.maxent.samples import Samples, Settings
from entropia.algorithms.maxent.terms import CLASS, HINGE, REVERSE_HINGE
from entropia.algorithms.messages import CancelledError, InputError
from entropia.algorithms.runner import Runner


def dense(terms, points):
    rows = []
    for kind, first, second, low, high in zip(*terms, strict=True):
        x, y, width = points[first], points[second], (high - low) or 1
        plain = [(x - low) / width, (x * x - low) / width, (x * y - low) / width, x == low]
        rows.append([*plain, np.maximum(x - low, 0) / width, np.maximum(high - x, 0) / width, x > low][kind])
    return np.array(rows, float).reshape(-1, points.shape[1])


def random_samples(seed, presences, biased=False):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=(150 + presences, 5))
    values[150:, 0] = rng.normal(1, 0.4, presences)
    values[:, 1] = np.round(values[:, 1] * 3 + values[:, 0])
    values[:, 2] = 1e5 + values[:, 0] * 10 ** rng.uniform(-1, 3)
    values[:, 3] = values[:, 3] > 0.5
    values[:, 4] = rng.integers(4, size=len(values))
    bias = np.split(rng.uniform(0.1, 5, len(values)), [presences]) if biased else (None, None)
    return Samples(values[150:], values[:150], list("abcde"), ["e"], *bias)


@given(
    st.integers(0, 10_000),
    st.sampled_from([1, 2, 7, 30, 120]),
    st.sampled_from(["L", "LQ", "H", "T", "QP", "LQHP", "LQHPT"]),
    st.sampled_from([0.05, 1.0, 4.0]),
    st.booleans(),
)
def test_no_feature_at_all_breaks_the_conditions_of_the_optimum(seed, count, classes, multiplier, biased):
    points = Points.of(random_samples(seed, count, biased), Runner())
    design = Design.of(points, classes)
    fitted = MaxentFit.of(design, Settings(classes, multiplier), Runner())
    features = dense(design.terms(np.arange(len(design.targets))), points.values)
    weights = np.zeros(len(features))
    weights[fitted.solution.chosen] = fitted.solution.weights
    predictor = weights @ features + points.log_bias
    mass = np.exp(predictor - predictor.max())
    pull = (features[:, points.presences].mean(axis=1) - features @ mass / mass.sum()) / design.penalties(multiplier)
    assert fitted.solution.converged
    assert np.all(np.abs(pull) < 1 + 1e-3)
    np.testing.assert_allclose(pull[weights != 0], np.sign(weights[weights != 0]), atol=1e-3)
    assert np.exp(fitted.scores).sum() == pytest.approx(1)


def test_penalties_follow_the_jars_tables():
    points = Points.of(random_samples(0, 30), Runner())
    design = Design.of(points, "LQHPT")
    terms = design.terms(np.arange(len(design.targets)))
    spread = np.minimum(dense(terms, points.values)[:, points.presences].std(axis=1, ddof=1), 0.5)
    spread = np.where(np.isin(terms.kind, [HINGE, REVERSE_HINGE]), np.maximum(spread, 30**-0.5), spread)
    constants = np.array([0.55, 0.55, 0.55, 0.25, 0.5, 0.5, 1.7])[terms.kind]
    np.testing.assert_allclose(design.penalties(2), 2 * np.maximum(constants * spread / 30**0.5, 0.001), rtol=1e-6)


def test_a_class_that_holds_every_presence_has_the_closed_form():
    background = np.repeat([0.0, 1.0], [90, 10])[:, None]
    fitted = fit(Samples(np.ones((20, 1)), background, ["soil"], ["soil"]))
    assert fitted.equation.terms.kind.tolist() == [CLASS]
    assert np.exp(fitted.scores[90:]).sum() == pytest.approx(1 - 1 / 40)


def test_a_warm_start_reaches_the_same_model():
    design, runner = Design.of(Points.of(random_samples(3, 60), Runner()), "LQHP"), Runner()
    warm = MaxentFit.of(design, Settings("LQHP", 0.5), runner, MaxentFit.of(design, Settings("LQHP", 3), runner))
    np.testing.assert_allclose(warm.scores, MaxentFit.of(design, Settings("LQHP", 0.5), runner).scores, atol=1e-4)


def test_the_penalised_quadratic_is_soft_thresholding_when_diagonal():
    found = lasso.minimise(np.diag([1.0, 2, 4]), np.array([-3.0, 0.5, 5]), np.ones(3), np.zeros(3))
    np.testing.assert_allclose(found, [2, 0, -1])


@pytest.mark.parametrize(("values", "gap"), [([263, 100], 0.5), ([1.25, 3], 0.005), ([0, 5], 0), ([1.23456], 5e-6)])
def test_precision_is_read_from_the_digits(values, gap):
    assert knots.resolution(np.array(values, float)) == pytest.approx(gap)


def test_a_constant_is_named_and_a_lone_constant_gives_a_flat_model():
    fitted = fit(Samples(np.ones((20, 1)), np.ones((50, 1)), ["flat"]))
    assert (fitted.constant, fitted.gain, fitted.auc) == (["flat"], pytest.approx(0), 0.5)
    assert fitted.model.predict(np.array([[7.0]])) == pytest.approx(1 - np.exp(-1))


def test_outputs_stay_finite_when_raw_underflows():
    background = np.linspace(0, 1, 3000)[:, None]
    fitted = fit(Samples(np.ones((500, 1)), background, ["x"]), Settings("LQ", 0.001))
    assert np.exp(fitted.scores).min() == 0
    assert np.isfinite(fitted.model.entropy)
    for output in ("cloglog", "logistic", "raw", "cumulative"):
        assert np.isfinite(fitted.model.predict(np.array([[-1e9], [0], [1], [1e9]]), output, "extrapolate")).all()


def test_bad_arrays_and_settings_are_refused():
    with pytest.raises(InputError, match="finite value"):
        Samples([[np.nan]], [[1], [2]], ["x"])
    with pytest.raises(InputError, match="bias must be above zero"):
        Samples([[1]], [[1], [2]], ["x"], [], np.ones(1), np.zeros(2))
    with pytest.raises(InputError, match="not a set of feature classes"):
        Settings("LQX")
    with pytest.raises(CancelledError):
        fit(random_samples(0, 9), runner=Runner(cancelled=lambda: True))
