"""Bayes' rule."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from entropia.algorithms.bayes.update import most_probable, posteriors, update
from entropia.algorithms.messages import InputError


def test_the_worked_examples():
    assert update([0.5, 0.5], [0.7, 0.1])[0] == pytest.approx(0.875, abs=1e-15)
    assert update([1 / 21, 20 / 21], [1, 0.5])[0] == pytest.approx(1 / 11, abs=1e-15)


@given(st.integers(0, 1000))
def test_evidence_in_turn_is_its_product_in_any_order(seed):
    priors, first, second = np.random.default_rng(seed).random((3, 4, 5))
    product = priors * first * second
    np.testing.assert_allclose(update(priors, first, second), product / product.sum(axis=0))
    np.testing.assert_allclose(update(update(priors, second), first), product / product.sum(axis=0))


def test_much_evidence_does_not_underflow():
    np.testing.assert_allclose(update([0.25, 0.75], *[[1e-30, 1e-30]] * 50), [0.25, 0.75])


def test_a_gap_changes_nothing_and_an_impossible_case_has_no_answer():
    prior, posterior = posteriors([1, 3], [[[np.nan, 0, 1], [0.5, 0, 0]]])
    np.testing.assert_allclose(prior, [0.25, 0.75])
    np.testing.assert_allclose(posterior, [[0.25, np.nan, 1], [0.75, np.nan, 0]])
    np.testing.assert_allclose(most_probable(posterior), [[1, np.nan, 0], [0.75, np.nan, 1]])


@pytest.mark.parametrize("likelihoods", [[0.5, -0.1], [0.5, np.inf], [0.5, 0.2, 0.3]])
def test_wrong_likelihoods_are_refused(likelihoods):
    with pytest.raises(InputError):
        update([0.5, 0.5], likelihoods)
