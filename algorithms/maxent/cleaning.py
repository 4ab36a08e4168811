"""Finding occurrence records that repeat, crowd or misplace a site."""

from __future__ import annotations

import numpy as np
import scipy

from ..core.arrays import Bools, Floats, Ints
from ..core.globe import in_space
from ..runner import Runner

_LONE_KM, _NEAR_KM = 1000, 100


def rows_by_group(groups: Ints) -> list[Ints]:
    """The rows of each distinct value, in rising order of the values."""
    order = np.argsort(groups, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(groups[order])) + 1) if len(groups) else []


def repeats(among: Bools, *keys: np.ndarray) -> Bools:
    """The rows, of those `among`, whose `keys` all equal an earlier one's. NaN equals nothing.

    >>> repeats(np.array([False, True, True, True]), np.array([7, 7, 8, 7])).tolist()
    [False, False, False, True]
    """
    rows = np.flatnonzero(among)
    rows = rows[np.lexsort([key[rows] for key in keys])]
    repeated = np.zeros(len(among), bool)
    repeated[rows[1:]] = np.logical_and.reduce([key[rows[1:]] == key[rows[:-1]] for key in keys])
    return repeated


def thinned(longitude: Floats, latitude: Floats, distance: float, seed: int = 0, runner: Runner | None = None) -> Bools:
    """The records to keep, so that no two are within `distance` km and every other one is that near to a kept one."""
    runner, points = runner or Runner(), in_space(longitude, latitude)
    tree, kept, settled = scipy.spatial.KDTree(points), np.zeros(len(points), bool), np.zeros(len(points), bool)
    by_place = np.lexsort([longitude, latitude])  # so that the order of the rows does not matter
    for turn, row in enumerate(np.random.default_rng(seed).permutation(by_place).tolist()):
        if not turn % 5000:
            runner.check()
        if not settled[row]:
            kept[row] = True
            settled[tree.query_ball_point(points[row], distance)] = True
    return kept


def swapped(longitude: Floats, latitude: Floats) -> Bools:
    """Records of one species that lie over 1,000 km from nearly all others, but among them with the axes swapped."""
    if len(longitude) < 10:
        return np.zeros(len(longitude), bool)
    points = in_space(longitude, latitude)
    tree, company = scipy.spatial.KDTree(np.unique(points, axis=0)), min(2 + len(points) // 20, 6)
    lone = np.isinf(tree.query(points, [company], distance_upper_bound=_LONE_KM)[0][:, 0]) & (np.abs(longitude) <= 90)
    if lone.all():
        return np.zeros(len(longitude), bool)
    lone[lone] = scipy.spatial.KDTree(points[~lone]).query(in_space(latitude[lone], longitude[lone]))[0] < _NEAR_KM
    return lone
