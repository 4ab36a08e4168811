"""Which rows are held out together, for every method.

Rows are first put in groups (a station, a polygon, a square of the map), and whole groups are then dealt into folds.
Groups and folds are both arrays with one number for each row, counted from 0.
"""

from __future__ import annotations

import math

import numpy as np

from ..core.arrays import Floats, Ints, arange, cumsum
from ..core.groups import connected

NEVER = -1
"""The fold of rows that always stay in training."""


def deal(groups: Ints, count: int, seed: int = 0) -> Ints:
    """Each row's fold, when whole `groups` are dealt at random into `count` folds.

    >>> deal(np.array([0, 0, 1, 2]), 2).tolist()
    [0, 0, 0, 1]
    """
    return np.random.default_rng(seed).permutation(groups.max(initial=-1) + 1)[groups] % count


def deal_by_class(groups: Ints, classes: Ints, count: int, seed: int = 0) -> Ints:
    """Each row's fold, when whole `groups` are dealt so that each of the `classes` is spread evenly. No fold is empty.

    No fold takes all of a class, since nothing could then predict it: a class's only group is `NEVER` held out.
    """
    width = classes.max() + 1
    pairs, sizes = np.unique(groups * width + classes, return_counts=True)
    pair_group, pair_class = np.divmod(pairs, width)
    class_of_group = np.zeros(groups.max() + 1, np.int64)
    by_size = np.argsort(sizes, kind="stable")
    class_of_group[pair_group[by_size]] = pair_class[by_size]  # a mixed group goes with its commonest class
    shuffled = np.random.default_rng(seed).permutation(np.unique(pair_group))
    fold_of_group = np.full(len(class_of_group), NEVER)
    fold_of_group[shuffled[np.argsort(class_of_group[shuffled], kind="stable")]] = arange(len(shuffled)) % count
    for each in range(width):
        own = pair_group[pair_class == each]
        if len(own) and np.ptp(fold_of_group[own]) == 0:
            fold_of_group[own[0]] = NEVER
    folds = fold_of_group[groups]
    return np.where(folds == NEVER, NEVER, np.searchsorted(np.unique(folds[folds != NEVER]), folds))


def linked(first: Ints, second: Ints) -> Ints:
    """The groups in which rows stay together if they share a group of either kind."""
    others = first.max() + 1 + second
    return connected(first, others, others.max() + 1)[first]


def squares(places: Floats, side: float) -> Ints:
    """A group for each square that holds any of the `places` (rows, 2). `side` is in their unit."""
    # The factor keeps a place on the far edge from opening a square of its own.
    column, row = np.floor((places - places.min(axis=0)) / side * (1 - 1e-9)).T
    rows = np.unique(row, return_inverse=True)[1]
    return np.unique(np.unique(column, return_inverse=True)[1] * np.int64(len(places)) + rows, return_inverse=True)[1]


def checkerboard(places: Floats, corner: Floats, side: float, count: int) -> Ints:
    """The fold of each of the `places` (rows, 2), in squares from `corner`. No two with a common edge share a fold."""
    column, row = np.floor((places - corner) / side).astype(np.int64).T
    return (column + row * max(1, round(math.sqrt(count)))) % count


def equal_blocks(places: Floats, balanced: int, count: int) -> Ints:
    """The fold of each of the `places` (rows, 2): bands from south to north, each cut from west to east.

    The `count` rectangles hold about equally many of the first `balanced` places.
    """
    bands = np.array_split(arange(count), max(1, round(math.sqrt(count))))
    shares = cumsum([len(band) for band in bands])[:-1] / count
    band_of = np.searchsorted(np.quantile(places[:balanced, 1], shares), places[:, 1])
    folds = np.zeros(len(places), np.int64)
    for number, band in enumerate(bands):
        inside = band_of == number
        own = places[:balanced][inside[:balanced], 0]
        cuts = np.quantile(own, arange(1, len(band)) / len(band)) if len(own) else []
        folds[inside] = band[0] + np.searchsorted(cuts, places[inside, 0])
    return folds
