"""Error bars that follow the local roughness: wider where near rows are missed by more than the model expects."""

from __future__ import annotations

import math

import numpy as np
import scipy

from ...core.arrays import Floats, Ints

_SMOOTHED = 12  # the rows that set the roughness at a row
_CELLS, _FAINTER = 128, 0.04  # across the data; and the height of each bell over that of the one before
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
    """The factors at some rows, spread smoothly to anywhere else: a map, times a curve in depth and one in time."""

    def __init__(self, points: Floats, values: Floats, has_depth: bool) -> None:
        """`points` is (rows, 4): x, y, z and t. Without depth, z is only the curve of the Earth."""
        self.parts: list[tuple[slice, _Smooth]] = []
        for axes in (slice(0, 2), slice(2, 3), slice(3, 4)):
            if np.ptp(points[:, axes], axis=0).any() and (has_depth or axes.start != 2):
                self.parts.append((axes, _Smooth(points[:, axes], values)))
                values = values / self.parts[-1][1].at(points[:, axes])

    def at(self, points: Floats) -> Floats:
        return math.prod((part.at(points[:, axes]) for axes, part in self.parts), start=np.ones(len(points)))


class _Smooth:
    """A weighted mean of values, on a lattice. Far from all of them it is their median.

    The weight is a sum of ever wider and fainter bells, so that it suits both clusters and the gaps between them.
    """

    def __init__(self, points: Floats, values: Floats) -> None:
        distinct, rows = np.unique(points, axis=0, return_inverse=True)
        means = np.bincount(rows.ravel(), values) / np.bincount(rows.ravel())
        some, side = distinct[:: 1 + len(distinct) // 1000], float(np.ptp(distinct, axis=0).max())
        spacing = float(np.median(scipy.spatial.cKDTree(distinct).query(some, [min(3, len(distinct))])[0]))
        self.cell, self.corner = max(spacing / 4, side / _CELLS), distinct.min(axis=0) - side / 2
        cells = tuple(np.rint((distinct - self.corner) / self.cell).astype(np.int64).T)
        sums = np.zeros((2, *np.ceil((np.ptp(distinct, axis=0) + side) / self.cell + 1).astype(np.int64)))
        np.add.at(sums[0], cells, means)
        np.add.at(sums[1], cells, 1)
        total, weight = np.median(means) * _FAINTER**3, _FAINTER**3
        for step in range(3):
            sd = 3**step * max(spacing / self.cell, 1.5)
            height = _FAINTER**step * (sd * math.sqrt(math.tau)) ** len(cells)
            total, weight = (
                so_far + height * scipy.ndimage.gaussian_filter(own, sd, mode="constant")
                for so_far, own in zip((total, weight), sums, strict=True)
            )
        self.values = total / weight

    def at(self, points: Floats) -> Floats:
        return scipy.ndimage.map_coordinates(
            self.values, ((points - self.corner) / self.cell).T, order=1, mode="nearest"
        )
