"""Fitting secondary variables, on synthetic fields."""

from dataclasses import replace

import numpy as np
import pytest

from entropia.algorithms.bme import Estimator, Model, Observations, Sites, fit_model
from entropia.algorithms.bme.estimator.posterior import Request
from entropia.algorithms.bme.fitting.coregionalisation import _matrix, _packed
from entropia.algorithms.bme.transforms import Log, Transform


@pytest.fixture(scope="module")
def fields():
    """Two fields with a correlation of -0.85. Of the places, 50 are the first's, 450 the second's, and 200 targets."""
    generator = np.random.default_rng(0)
    x, y = generator.uniform(0, 100, (2, 700))
    root = np.linalg.cholesky(np.exp(-np.hypot(x[:, None] - x, y[:, None] - y) / 12) + 0.03 * np.eye(700))
    first, own = (root @ generator.standard_normal((700, 2))).T
    return x, y, first, -0.85 * first + np.sqrt(1 - 0.85**2) * own


def scores(fields, second, **settings):
    """The model, and its error as a share of that of the first variable alone, and its coverage."""
    x, y, first, _ = fields
    data = replace(Observations.of(x[:50], y[:50], first[:50]), secondary={"second": second})
    fit, request = fit_model(data, **settings), Request(("mean", "lower", "upper"))
    joint, alone = (Estimator(data, one).predict(Sites.of(x[500:], y[500:]), request) for one in (fit.model, fit.alone))
    error = np.linalg.norm(joint["mean"] - first[500:]) / np.linalg.norm(alone["mean"] - first[500:])
    return fit.model, error, np.mean((joint["lower"] < first[500:]) & (first[500:] < joint["upper"]))


def test_a_skewed_and_censored_variable_at_other_places_helps(fields, tmp_path):
    x, y, _, second = (column[50:500] for column in fields)
    values = 1e4 * np.exp(second)
    limit = np.quantile(values, 0.3)
    data = Observations.of(
        x, y, np.where(values < limit, np.nan, values), upper=np.where(values < limit, limit, np.nan)
    )
    model, error, coverage = scores(fields, data, secondary_transforms={"second": "log"})
    assert error < 0.9 and 0.82 < coverage < 0.97
    assert model.covariance.correlations[1] == pytest.approx(-0.85, abs=0.15)
    assert (model.transform, model.secondary) == (Transform(), {"second": Log()})
    model.save(tmp_path / "model.json")
    assert Model.load(tmp_path / "model.json") == model


def test_a_typing_error_in_a_secondary_variable_does_no_harm(fields):
    x, y, _, second = (column[50:500] for column in fields)
    clean, wrong = (
        scores(fields, Observations.of(x, y, np.append(start, second[1:])))[1] for start in (second[0], 1e5)
    )
    assert wrong == pytest.approx(clean, abs=0.02) and clean < 0.9


def test_a_field_with_a_pattern_of_its_own_is_left_out(fields):
    x, y, _, second = (column[50:500] for column in fields)
    model, error, _ = scores(fields, Observations.of(y, 100 - x, second))
    assert not model.secondary and error == 1


def test_any_parameters_give_a_valid_matrix_that_gives_them_back():
    packed = np.random.default_rng(0).uniform(-1, 1, 9)
    np.testing.assert_allclose(_packed(_matrix(1.0, packed, 4)), packed, atol=0.03)
    assert np.linalg.eigvalsh(_matrix(1.0, 10 * packed, 4))[0] > 0
