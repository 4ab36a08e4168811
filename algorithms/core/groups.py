"""Rows that belong together: those of equal value, and those that are linked."""

import numpy as np
import scipy

from .arrays import Floats, Ints, cumsum


def rows_by_group(groups: Ints) -> list[Ints]:
    """The rows of each distinct value, in rising order of the values."""
    order = np.argsort(groups, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(groups[order])) + 1) if len(groups) else []


def mean_ranks(values: np.ndarray) -> Floats:
    """Ranks from 1, which tied values share. NaN stays NaN."""
    _, levels, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.where(np.isnan(values), np.nan, (cumsum(counts) - (counts - 1) / 2)[levels])


def connected(first: Ints, second: Ints, count: int) -> Ints:
    """A group for each of `count` things, when each of `first` is linked to the one of `second` beside it.

    >>> connected(np.array([0, 3]), np.array([3, 1]), 4).tolist()
    [0, 0, 1, 0]
    """
    links = scipy.sparse.coo_matrix((np.ones(len(first)), (first, second)), (count, count))
    return np.asarray(scipy.sparse.csgraph.connected_components(links, directed=False)[1], np.int64)
