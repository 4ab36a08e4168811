"""Planted answers for the matrix, the tree, selection and transfer entropy."""

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.dependence.association import association, dependence_tree, edge_margins, group_variables
from entropia.algorithms.dependence.selection import select_variables
from entropia.algorithms.dependence.time_axis import TimeAxis
from entropia.algorithms.dependence.transfer import SeriesPair, transfer_entropy
from entropia.algorithms.runner import Runner


@pytest.fixture
def z():
    return np.random.default_rng(0).normal(size=(8, 2000))


def test_correlations_and_counts_are_pairwise(z):
    data = pd.DataFrame(np.cumsum(z[:4], axis=0).T.round(1)).mask(z[4:].T > 1)
    result, upper = association(data), np.triu_indices(4, 1)
    np.testing.assert_allclose(result.pearson[upper], data.corr().values[upper], atol=1e-12)
    np.testing.assert_allclose(result.spearman[upper], data.corr("spearman").values[upper], atol=1e-12)
    np.testing.assert_array_equal(result.n, data.notna().T.astype(int) @ data.notna().astype(int))


def test_threads_do_not_change_a_result(z):
    one, two = (association(z.T.round(1), replicates=5, runner=Runner(threads)) for threads in (1, 3))
    np.testing.assert_array_equal([one.mi, one.baseline], [two.mi, two.baseline])
    one, two = (select_variables(z[:4].T, z[0] + z[1], runner=Runner(threads)) for threads in (1, 3))
    np.testing.assert_array_equal(one.gain, two.gain)


def test_groups_follow_relations_of_any_shape(z):
    data = np.column_stack([z[0], z[1], z[0] ** 2 + 0.1 * z[2], np.cos(z[1]) + 0.05 * z[3], z[4], z[0] + 0.2 * z[5]])
    grouping = group_variables(association(data).mi)
    members = {tuple(np.flatnonzero(grouping.groups == group)) for group in grouping.groups}
    assert members == {(0, 2, 5), (1, 3), (4,)}
    assert 0 in grouping.representatives


def test_the_tree_of_a_markov_chain_is_the_chain(z):
    mi = association(np.cumsum(z[:5], axis=0).T).mi
    tree = dependence_tree(mi)
    assert sorted(map(sorted, tree.edges)) == [[0, 1], [1, 2], [2, 3], [3, 4]]
    first = [sorted(edge) for edge in tree.edges].index([0, 1])
    assert edge_margins(mi, tree)[first] == mi[0, 1] - mi[0, 2]


def test_forward_selection_skips_what_the_ranking_keeps(z):
    data = np.column_stack([z[0], z[0] + 0.4 * z[1], z[2], z[3], z[4]])
    target = 2 * z[0] + 0.7 * z[2] ** 2 + 0.5 * z[5]
    selection = select_variables(data, target)
    assert selection.chosen == (0, 2)
    assert selection.twin[1] == 0
    assert abs(selection.gain[1]) < 0.02
    assert select_variables(data, target, forward=False, count=2).chosen == (0, 1)
    assert len(select_variables(data, target, count=4).chosen) == 4


def test_a_proxy_is_dropped_once_its_parts_are_in(z):
    data = np.column_stack([z[0] + z[1] + 0.7 * z[2], z[0], z[1]])
    selection = select_variables(data, z[0] + z[1] + 0.3 * z[3])
    assert selection.order[0] == 0
    assert sorted(selection.chosen) == [1, 2]


def test_useless_candidates_are_not_convincing(z):
    selection = select_variables(z[:6].T, z[7])
    assert (len(selection.chosen), selection.convincing) == (1, False)


def test_presences_weigh_the_same_as_background(z):
    presence = np.arange(2000) < 60
    selection = select_variables(np.column_stack([z[0], z[1] + 20 * presence]), presence, kind="presence")
    assert selection.chosen == (1,)
    assert selection.mi == pytest.approx([0, np.log(2)], abs=0.04)


def test_a_mostly_blank_variable_does_not_crowd_out_the_rest(z):
    target = z[0] + z[1]
    sparse = np.where(np.arange(2000) < 60, target + 0.5 * z[2], np.nan)
    assert set(select_variables(np.column_stack([sparse, z[0], z[1]]), target).chosen) == {1, 2}


def test_gaussian_transfer_entropy_at_its_lag_across_gaps(z):
    source, target = z[0], np.roll(z[0], 3) + z[1]
    kept = np.flatnonzero(z[2] < 0.6)[::-1]
    transfer = transfer_entropy(source[kept], target[kept], kept, max_lag=4)
    assert transfer.forward.te == pytest.approx([0, 0, np.log(2) / 2, 0], abs=0.06)
    assert transfer.forward.peak() == (2, 0.025)
    assert transfer.backward.peak()[1] > 0.05
    assert transfer.forward.n[2] == np.isin(kept + 3, kept).sum()


def test_a_longer_history_explains_an_echo_away(z):
    target = z[0].copy()
    for time in range(2, len(target)):
        target[time] += 0.8 * target[time - 2]
    echo = np.roll(target, 1) + 0.3 * z[1]
    short, long = (transfer_entropy(echo, target, max_lag=1, history=steps).forward.te[0] for steps in (1, 2))
    assert short > 0.35
    assert abs(long) < 0.04


def test_trend_and_cycle_are_removed(z):
    steps = np.arange(2000)
    shared = steps / 100 + 5 * np.sin(2 * np.pi * steps / 24.5)
    rest = SeriesPair(steps, shared + z[0], shared + z[1]).without_trend(True, 24.5)
    assert np.abs(rest.source - z[0]).max() < 0.3


@pytest.mark.parametrize("unit", ["h", "D", "W", "M", "Y"])
def test_the_time_step_is_found_despite_gaps(unit):
    steps = np.array([0, 1, 2, 3, 5, 6, 7, 20, 21, 22, 23, 300, 301])
    days = (np.datetime64("1990-01-01", unit) + steps).astype("datetime64[h]").astype(float) / 24
    np.testing.assert_array_equal(TimeAxis.of([days], dated=True).steps(days), steps)


def test_rounded_decimal_years_stay_in_step():
    years = (1900 + np.arange(1200) / 12).round(3)
    np.testing.assert_array_equal(TimeAxis.of([years], dated=False).steps(years), np.arange(1200))
