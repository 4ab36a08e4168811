"""Which rows are at the same place: those whose coordinates are all equal."""

import numpy as np

from ..core.arrays import Floats, Ints, arange


def number_places(first: Floats | Ints, *others: Floats | Ints) -> Ints:
    """Number the distinct places from 0, in the order of the first coordinate, then the second, and so on.

    Give two or more coordinates of shape (rows,): x and y, and any further ones that tell rows apart, such as time.
    The numbers from an earlier call can stand in for the coordinates that went into it.

    >>> x, y, t = np.array([[5.0, 0, 5], [1, 1, 1], [9, 9, 7]])
    >>> number_places(x, y).tolist(), number_places(x, y, t).tolist()
    ([1, 0, 1], [2, 0, 1])
    """
    numbers: np.ndarray = first
    for coordinate in others:
        distinct, numbers = np.unique(numbers, return_inverse=True)
        if len(distinct) == len(numbers):
            break
        values, ranks = np.unique(coordinate, return_inverse=True)
        numbers = numbers.astype(np.int64) * len(values) + ranks
    else:
        numbers = np.unique(numbers, return_inverse=True)[1]
    return numbers


def first_rows(places: Ints) -> Ints:
    """The first row at each place, given the numbers from `number_places`.

    >>> first_rows(np.array([1, 0, 1])).tolist()
    [1, 0]
    """
    firsts = np.empty(places.max(initial=-1) + 1, np.int64)
    firsts[places[::-1]] = arange(len(places))[::-1]  # of several assignments to one element, the last is kept
    return firsts
