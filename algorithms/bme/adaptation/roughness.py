"""Error bars that follow the local roughness: wider where near rows are missed by more than the model expects."""

from __future__ import annotations

import numpy as np
import scipy

from ...core.arrays import Floats, Ints

_SMOOTHED, _BLENDED = 24, 4  # the rows that set the roughness at a row, and the rows that set it at a target
_GREATEST = 100.0  # times the mean, so that one hot spot does not set the level for all


def relative(squares: Floats) -> Floats:
    """Squared errors over their mean. NaN stays as it is."""
    known = squares[~np.isnan(squares)]
    if not len(known):
        return squares
    greatest = _GREATEST * np.median(known) + 1
    return np.minimum(squares, greatest) / (np.minimum(known, greatest).mean() or 1.0)


def local_means(shares: Floats, near: Ints) -> Floats:
    """The mean of the `shares` of the rows `near` each, nearest first. NaN and the row -1 are left out."""
    near = near[:, :_SMOOTHED]
    values = shares[near]
    weights = np.where((near < 0) | np.isnan(values), 0, np.linspace(1, 0, near.shape[1], endpoint=False))
    return (np.sum(weights * np.nan_to_num(values), axis=1) + 1e-9) / (weights.sum(axis=1) + 1e-9)


def factors(levels: Floats, strength: float) -> Floats:
    """What multiplies a kriging variance: the local level, shrunk towards 1."""
    return 1 + strength * (levels - 1)


class Roughness:
    """The factors at some rows, and a continuous blend of them anywhere else. Far from all, it is the usual one."""

    def __init__(self, points: Floats, values: Floats, metres_per_time: float) -> None:
        """`points` is (rows, 4): x, y, z and t."""
        self.stretch = np.array([1, 1, 1, metres_per_time])
        self.tree, self.values = scipy.spatial.cKDTree(points * self.stretch), values
        some = points[:: 1 + len(points) // 1000] * self.stretch
        self.reach = float(np.median(self.tree.query(some, [min(2 * _BLENDED, len(points))])[0])) or 1.0
        self.usual = float(np.median(values))

    def at(self, points: Floats) -> Floats:
        distances, rows = self.tree.query(points * self.stretch, [*range(1, min(_BLENDED + 1, len(self.values)) + 1)])
        weights = distances[:, -1:] * (1 + 1e-9) - distances + 1e-100  # a row has none as it leaves the nearest few
        near = np.sum(weights * self.values[rows], axis=1) / weights.sum(axis=1)
        return self.usual + (near - self.usual) / (1 + (distances[:, 0] / self.reach) ** 2)
