"""Which rows are at the same place: those whose coordinates are all equal."""

import numpy as np

from ..core.arrays import Floats, Ints, arange, cumsum


def number_places(first: Floats | Ints, *others: Floats | Ints) -> Ints:
    """Number the distinct places from 0, in the order of the first coordinate, then the second, and so on.

    Give the coordinates, each of shape (rows,): x and y, and any further ones that tell rows apart, such as time.
    The numbers from an earlier call can stand in for the coordinates that went into it.

    >>> x, y, t = np.array([[5.0, 0, 5], [1, 1, 1], [9, 9, 7]])
    >>> number_places(x, y).tolist(), number_places(x, y, t).tolist()
    ([1, 0, 1], [2, 0, 1])
    """
    count, numbers = _ranks(first)
    for coordinate in others:
        if count < len(numbers):
            distinct, ranks = _ranks(coordinate)
            count, numbers = _ranks(numbers * distinct + ranks)
    return numbers


def _ranks(values: np.ndarray) -> tuple[int, Ints]:
    """The number of distinct values, and the rank of each value among them. Small whole numbers need no sorting."""
    if values.dtype.kind == "i" and values.min(initial=0) >= 0 and values.max(initial=0) < 2 * len(values):
        used = np.bincount(values) > 0
        return int(np.count_nonzero(used)), (cumsum(used) - 1)[values]
    distinct, ranks = np.unique(values, return_inverse=True)
    return len(distinct), ranks.astype(np.int64, copy=False)


def first_rows(places: Ints) -> Ints:
    """The first row at each place, given the numbers from `number_places`.

    >>> first_rows(np.array([1, 0, 1])).tolist()
    [1, 0]
    """
    firsts = np.empty(places.max(initial=-1) + 1, np.int64)
    firsts[places[::-1]] = arange(len(places))[::-1]  # of several assignments to one element, the last is kept
    return firsts
