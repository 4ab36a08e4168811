"""The values of a site count once. Rows that are merely equal all count."""

import numpy as np
import pytest

from entropia.algorithms.dependence import AssociationMatrix
from entropia.algorithms.dependence.association import association
from entropia.algorithms.dependence.chance import Shuffle
from entropia.algorithms.dependence.selection import select_variables

Z = np.random.default_rng(0).normal(size=(400, 8))
SITES = np.repeat(np.arange(400), 1 + np.random.default_rng(2).poisson(4, 400))


@pytest.mark.parametrize("data", [Z[:, :2], Z[:, :2].round(), np.where(Z[:, 3:6] > 1, np.nan, Z[:, :3])])
def test_the_repeats_of_a_site_change_nothing(data):
    clean, copied = association(data), association(data[SITES], sites=[SITES])
    np.testing.assert_array_equal(copied.mi, clean.mi)
    np.testing.assert_array_equal(copied.n, clean.n)
    assert (clean.copies, copied.copies) == (0, len(SITES) - 400)


def test_rows_with_no_site_all_count():
    assert association(Z[SITES, :2]).n[0, 1] == len(SITES)
    assert association(Z[SITES, :2], sites=[np.where(SITES < 100, SITES, -1)]).n[0, 1] == 100 + np.sum(SITES >= 100)


def test_only_what_never_varies_within_a_site_counts_once():
    readings = np.maximum(np.random.default_rng(1).normal(size=(2, len(SITES))), 1)
    depth = np.where(np.diff(SITES, prepend=-1) > np.diff(SITES, append=400), np.nan, Z[SITES, 0])  # blank at first
    table = {"depth": depth, "slope": Z[SITES, 1], "lead": readings[0], "zinc": readings[1]}
    n = AssociationMatrix().fit(table, sites=SITES.astype(str)).result_.n
    assert (n[0, 1], n[1, 2], n[2, 3]) == (400, len(SITES), len(SITES))


@pytest.mark.parametrize("null", [None, Shuffle()])
def test_repeats_do_not_make_a_test_eager(null):
    result = association(Z[SITES], replicates=19, null=null, sites=[SITES])
    assert np.sum(np.triu(result.p <= 0.05)) <= 4
    assert np.nanmax(np.abs(result.baseline)) < 0.05


def test_repeats_do_not_bring_noise_into_a_selection():
    selection = select_variables(Z[SITES, :6], Z[SITES, 0] + Z[SITES, 7], sites=[SITES])
    assert (selection.chosen, selection.copies) == ((0,), len(SITES) - 400)
