"""Adding up the cells of a class map within groups, such as provinces, that are given as runs along its rows."""

from __future__ import annotations

import numpy as np

from .arrays import Bools, Floats, Ints, arange
from .jit import kernel


def runs_of(inside: Bools) -> Ints:
    """The stretches of True along each row, as (runs, 3) of row, first column and the column after the last.

    >>> runs_of(np.array([[False, True, True], [True, False, False]])).tolist()
    [[0, 1, 3], [1, 0, 1]]
    """
    rows, edges = np.nonzero(np.diff(inside, prepend=False, append=False))
    return np.column_stack([rows[::2], edges[::2], edges[1::2]]).astype(np.int64)


def patch_runs(height: int, width: int, side: int) -> tuple[Ints, Ints]:
    """The runs that cut a grid into squares of `side` cells, and the number of each run's square."""
    across = -(-width // side)
    rows, places = np.divmod(arange(height * across), across)
    return np.column_stack(
        [rows, places * side, np.minimum((places + 1) * side, width)]
    ), rows // side * across + places


@kernel
def tally_runs(classes: Ints, count: int, areas: Floats, runs: Ints, groups: Ints, group_count: int) -> Floats:
    """(groups, classes, 4): the cells, their area, and their columns and rows summed with the areas as weights.

    `classes` and `areas` are (rows, columns). A class of `count` or more is no class.
    """
    sums = np.zeros((group_count, count, 4))
    for run in range(len(runs)):
        row, column, end = runs[run, 0], runs[run, 1], runs[run, 2]
        codes, sizes = classes[row], areas[row]
        while column < end:
            code, first, area, moment = codes[column], column, 0.0, 0.0
            while column < end and codes[np.uint64(column)] == code:
                area += sizes[np.uint64(column)]
                moment += sizes[np.uint64(column)] * column
                column += 1
            if code < count:
                own = sums[groups[run], code]
                own[0] += column - first
                own[1] += area
                own[2] += moment
                own[3] += area * row
    return sums
