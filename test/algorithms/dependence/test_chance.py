"""Unrelated variables are rarely called dependent, however smooth; related ones are."""

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter
from scipy.signal import lfilter

from entropia.algorithms.dependence.association import association
from entropia.algorithms.dependence.chance import Shift, Shuffle, Simulation, Torus
from entropia.algorithms.dependence.transfer import transfer_entropy

CELLS = np.arange(1024).reshape(32, 32)


def series(random, memory, count=8):
    return lfilter([1], [1, -memory], random.normal(size=(800, count)), axis=0)[300:]


def fields(random, smoothing):
    return gaussian_filter(random.normal(size=(72, 72, 8)), (*smoothing, 0))[20:-20, 20:-20].reshape(1024, 8)


def share_called_dependent(make, trials):
    """Each trial holds 28 pairs."""
    random, found = np.random.default_rng(0), []
    for _ in range(trials):
        data, null = make(random)
        found.append(association(data, replicates=19, null=null).p[np.triu_indices(8, 1)] <= 0.05)
    return np.mean(found)


@pytest.mark.parametrize("memory", [0, 0.9, 0.98])
def test_independent_series(memory):
    assert share_called_dependent(lambda random: (series(random, memory), Shift()), 50) <= 0.065


@pytest.mark.parametrize(("drift", "noise"), [(0, 0), (0.1, 0), (0, 2)])
def test_independent_random_walks(drift, noise):
    def make(random):
        return (drift + random.normal(size=(300, 8))).cumsum(axis=0) + noise * random.normal(size=(300, 8)), Shift()

    assert 0.02 <= share_called_dependent(make, 40) <= 0.07


def test_related_random_walks_are_found():
    walks = np.random.default_rng(0).normal(size=(40, 2, 500)).cumsum(axis=2)
    found = [association(np.column_stack([x, x + 0.7 * y]), replicates=19).p[0, 1] <= 0.05 for x, y in walks]
    assert np.mean(found) >= 0.85


def test_each_shifted_series_keeps_its_values_and_loses_its_jump():
    walks = (0.2 + np.random.default_rng(0).normal(size=(2, 400))).cumsum(axis=1)
    jumps = []
    for rows in Shift(series=np.arange(800) // 400).moves(walks.ravel(), 20, np.random.default_rng(0)):
        moved = walks.ravel()[rows].reshape(2, 400)
        np.testing.assert_array_equal(np.sort(moved), np.sort(walks))
        jumps.append(np.abs(np.diff(moved)).max(axis=1) / np.ptp(walks, axis=1))
    assert np.median(jumps) < 0.2


def test_independent_series_with_gaps():
    def make(random):
        return np.where(random.random((500, 8)) < 0.3, np.nan, series(random, 0.95)), Shift()

    assert share_called_dependent(make, 25) <= 0.1


def test_shuffling_is_fooled():
    assert share_called_dependent(lambda random: (series(random, 0.98), Shuffle()), 2) > 0.9


@pytest.mark.parametrize("smoothing", [(2, 2), (4, 4), (1, 5)])
def test_independent_rasters(smoothing):
    assert share_called_dependent(lambda random: (fields(random, smoothing), Torus(CELLS)), 25) <= 0.1


@pytest.mark.parametrize("smoothing", [(3, 3), (1, 5)])
def test_independent_fields_at_scattered_points(smoothing):
    def make(random):
        kept = random.choice(1024, 300, replace=False)
        return fields(random, smoothing)[kept], Simulation.of(np.column_stack(np.divmod(kept, 32)).astype(float))

    assert share_called_dependent(make, 15) <= 0.1


@pytest.mark.parametrize("memory", [0.9, 0.98, 1])
def test_no_transfer_between_independent_series(memory):
    random = np.random.default_rng(0)
    transfers = [transfer_entropy(*series(random, memory, 2).T, max_lag=4, shifts=19) for _ in range(75)]
    curves = [curve for each in transfers for curve in (each.forward, each.backward)]
    assert np.mean([curve.p <= 0.05 for curve in curves]) <= 0.1
    assert np.mean([curve.peak()[1] <= 0.05 for curve in curves]) <= 0.1


@pytest.mark.parametrize("null", [Shift(), Torus(CELLS), Simulation.of(np.argwhere(CELLS >= 0) * 1.0), Shuffle()])
def test_dependence_is_found(null):
    x, noise = fields(np.random.default_rng(0), (2, 2)).T[:2]
    result = association(np.column_stack([x, np.abs(x) + 0.3 * noise]), replicates=39, null=null)
    assert result.p[0, 1] == 0.025
    assert result.baseline[0, 1] < result.mi[0, 1] / 2


def test_shifts_keep_to_their_series_and_leave_gaps_in_place():
    values, stations = np.arange(60.0), np.arange(60) % 2
    values[[4, 7]] = np.nan
    order = np.argsort(stations, kind="stable")
    for rows in Shift(order, stations[order], least=3, seamless=False).moves(values, 20, np.random.default_rng(0)):
        present = np.flatnonzero(rows >= 0)
        assert sorted(rows[present]) == list(present) == list(np.flatnonzero(values == values))
        assert np.all(stations[rows[present]] == stations[present])
        assert np.abs(rows[present] - present).min() >= 6
