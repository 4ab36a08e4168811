"""The folds and metrics that all methods share."""

import numpy as np
import pytest
from scipy.special import ndtri

from entropia.algorithms.validation import folds, metrics


def test_groups_are_dealt_whole_and_evenly():
    dealt = folds.deal(np.repeat(np.arange(12), 3), 4, seed=1).reshape(12, 3)
    assert not np.ptp(dealt, axis=1).any()
    assert np.bincount(dealt[:, 0]).tolist() == [3, 3, 3, 3]


def test_squares_are_numbered_by_column_and_keep_their_far_edge():
    places = np.array([[0, 0], [1, 15], [15, 1], [20, 20], [11, 11.0]])
    assert folds.squares(places, 10).tolist() == [0, 1, 2, 3, 3]


def test_groups_of_two_kinds_are_linked_through_each_other():
    assert folds.linked(np.array([0, 1, 1, 2]), np.array([0, 0, 1, 2])).tolist() == [0, 0, 0, 1]


def test_the_crps_of_a_gaussian_at_its_mean():
    levels = (np.arange(2000) + 0.5) / 2000
    found = metrics.crps(np.zeros(1), ndtri(levels)[None], levels, np.full(2000, 1 / 2000))
    assert found[0] == pytest.approx((2**0.5 - 1) / np.pi**0.5, rel=1e-3)


def test_predicting_the_mean_explains_nothing():
    truth = np.array([1.0, 2, 6])
    assert metrics.r_squared(truth.mean() - truth, truth) == pytest.approx(0)
    assert np.isnan(metrics.r_squared(truth, np.ones(3)))
