"""Copies of a row count once. Rows that are equal because the values are coarse all count."""

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.dependence.association import association
from entropia.algorithms.dependence.chance import Shuffle
from entropia.algorithms.dependence.repeats import Repeats
from entropia.algorithms.dependence.selection import select_variables

Z = np.random.default_rng(0).normal(size=(3000, 8))
WHOLE = np.random.default_rng(1).integers(50, size=(3000, 2)).astype(float)
RELATED = np.column_stack([Z[:, 0], Z[:, 0] + 0.3 * Z[:, 1]])
UNEVEN = 1 + np.random.default_rng(2).poisson(4, 400)
RED, INFRARED = (40 + 4 * Z[:, 0]).round(), (90 + 6 * Z[:, 1]).round()

COPIED = {
    "unevenly": (Z[:400, :2], UNEVEN),
    "related": (RELATED[:400], UNEVEN),
    "a tenth": (Z[:400, :2], 1 + (np.arange(400) < 40)),
    "one site": (Z[:400, :2], 1 + 100 * (np.arange(400) == 7)),
    "two decimals": (Z[:400, :2].round(2), UNEVEN),
    "coarse, evenly": (Z[:400, :2].round(1), 5),
    "many coarse variables": ((2 * Z[:400]).round(), UNEVEN),
    "half zeros": (np.maximum(RELATED[:400], 0), UNEVEN),
    "with blanks": (np.where(Z[:400, 3:6] > 1, np.nan, Z[:400, :3]), UNEVEN),
}
NATURAL = {
    **{f"{digits} decimals": RELATED.round(digits) for digits in range(4)},
    "half zeros": np.maximum(RELATED, 0),
    "logarithms of counts": np.log1p(np.exp(2 + RELATED).round()),
    "a parabola": np.column_stack([WHOLE[:, 0], (WHOLE[:, 0] - 25) ** 2]),
    "a code": np.column_stack([WHOLE[:, 0], 7 * WHOLE[:, 0] % 50]),
    "a ratio of bands": np.column_stack([RED, (INFRARED - RED) / (INFRARED + RED)]),
    "a ratio of wide bands": np.column_stack([20 + WHOLE[:, 0], (60 + WHOLE[:, 1]) / (20 + WHOLE[:, 0])]),
    **{f"a rounded wave {i}": np.column_stack([x, np.sin(5 * x)]).round(1) for i, x in enumerate(Z[:1000].T)},
    "an experiment": np.tile(list(np.ndindex(5, 6)), (10, 1)).astype(float),
}


@pytest.mark.parametrize("case", COPIED)
def test_copies_change_nothing(case):
    data, copies = COPIED[case]
    clean, copied = association(data), association(np.repeat(data, copies, axis=0))
    np.testing.assert_allclose(copied.mi, clean.mi, atol=0.03)
    np.testing.assert_allclose(copied.n, clean.n, rtol=0.05)
    assert clean.copies == 0 < copied.copies


@pytest.mark.parametrize("case", NATURAL)
def test_natural_ties_stay(case):
    repeats = Repeats.of(NATURAL[case])
    assert repeats.separate_rows() is None
    assert repeats.separate_rows((0, 1)) is None


def test_the_ties_of_a_real_scanner_stay(shared):
    bands = pd.read_csv(shared / "data" / "landsat-statlog" / "landsat_statlog.csv.gz").iloc[:, :36].to_numpy(float)
    random = np.random.default_rng(0)
    assert all(Repeats.of(bands[:, random.permutation(36)[: 2 + i % 5]]).separate_rows() is None for i in range(40))


def test_coarse_copies_are_found_beside_a_row_number():
    data = np.column_stack([np.repeat(Z[:400, :2].round(1), 5, axis=0), np.arange(2000)])
    result = association(data)
    assert (result.n[0, 1], result.repeats[0, 1], abs(result.mi[0, 1]) < 0.06) == (400, 1600, True)


def test_cells_are_copies_only_side_by_side():
    finer = Z[:400, :2].reshape(20, 20, 2).repeat(3, axis=0).repeat(3, axis=1).reshape(-1, 2)
    assert association(finer, gridded=True).n[0, 1] == 400
    assert association(np.random.default_rng(0).permutation(finer), gridded=True).n[0, 1] == 3600


@pytest.mark.parametrize("null", [None, Shuffle()])
def test_copies_do_not_make_a_test_eager(null):
    result = association(np.repeat(Z[:400], UNEVEN, axis=0), replicates=19, null=null)
    assert np.sum(np.triu(result.p <= 0.05)) <= 4
    assert np.nanmax(np.abs(result.baseline)) < 0.05


def test_copies_do_not_bring_noise_into_a_selection():
    rows = np.repeat(Z[:400], UNEVEN, axis=0)
    selection = select_variables(rows[:, :6], rows[:, 0] + rows[:, 7])
    assert (selection.chosen, selection.copies) == ((0,), UNEVEN.sum() - 400)
