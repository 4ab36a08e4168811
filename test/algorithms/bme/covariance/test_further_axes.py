"""Vertical ranges and matrices of sills, in the formula, in kriging, in Vecchia's likelihood and in simulation."""

import numpy as np
import pytest

from entropia.algorithms.bme.covariates import DEPTH, VARIABLE
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.simulation.spectral import Fields
from entropia.algorithms.bme.vecchia.kernels import krige_rows
from entropia.algorithms.messages import InputError

TYPED = "nugget([[0.2, 0.1], [0.1, 0.4]]) + exponential([[1, -0.9], [-0.9, 2]], 30, vertical=2) + gaussian(0.5, 50)"
X, DEPTHS, VARIABLES = np.array([[0, 0, 0, 5, 5, 9.0], [0, 0, 0.4, 0, 1, 0.4], [0, 1, 0, 1, 0, 1]])


def expected():
    apart, down = (np.abs(values[:, None] - values) for values in (X, DEPTHS))
    pairs = np.ix_(VARIABLES.astype(int), VARIABLES.astype(int))
    return (
        np.array([[0.2, 0.1], [0.1, 0.4]])[pairs] * (apart + down == 0)
        + np.array([[1, -0.9], [-0.9, 2]])[pairs] * np.exp(-3 * np.hypot(apart / 30, down / 2))
        + np.diag([0.5, 0])[pairs] * np.exp(-3 * (apart / 50) ** 2)
    )


def test_the_formula_reads_back():
    covariance = parse_covariance(TYPED)
    assert str(covariance) == TYPED and covariance.sill == 1.7 and covariance.variables == 2
    assert [name for name, _ in covariance.axes] == [VARIABLE, DEPTH] and not covariance.covariates
    np.testing.assert_allclose(covariance([0, 0, 5], depth=[0, 0.4, 1]), expected()[0, [0, 2, 4]])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("nugget([[1, 2], [2, 1]])", "semi-definite"),
        ("nugget([[1, 0.2], [0.3, 1]])", "symmetric"),
        ("nugget([[1, 0.2], [1]])", "square"),
        ("nugget([1, 2])", "square"),
        ("nugget([[1, 0], [0, 1]]) + nugget([[1, 0, 0], [0, 1, 0], [0, 0, 1]])", "same size"),
        ("exponential(1, 30, vertical=0)", "vertical range"),
    ],
)
def test_invalid_models_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_covariance(text)


def test_each_row_is_kriged_from_the_others():
    rows, values = np.arange(6, dtype=np.int64), np.arange(6.0)[:, None] ** 2
    data = np.column_stack([X, np.zeros((6, 5)), VARIABLES, DEPTHS])
    others = np.array([np.delete(rows, row) for row in rows])
    covariance = parse_covariance(TYPED)
    means, variances = krige_rows(covariance.packed(), covariance.sill, data, np.empty((0, 1, 0)), others, rows, values)
    precision = np.linalg.inv(expected())
    np.testing.assert_allclose(variances, 1 / np.diag(precision))
    np.testing.assert_allclose(means, values - precision @ values / np.diag(precision)[:, None])


def test_simulated_fields_have_the_covariance():
    covariance, generator = parse_covariance(TYPED), np.random.default_rng(0)
    points, axes = np.column_stack([X, np.zeros((6, 3))]), np.column_stack([VARIABLES, DEPTHS])
    values = np.hstack([Fields.of(covariance, generator).at(points, None, axes) for _ in range(150)])
    np.testing.assert_allclose(np.cov(values), expected(), atol=0.2)
