"""The depths at which to estimate, and the geometry of a vertical section. Depths are metres, positive down."""

from __future__ import annotations

import math

import numpy as np

from ..core.arrays import Floats, arange
from ..messages import InputError, tr
from .map_defaults import round_size
from .observations import Sites

_MOST_OWN_DEPTHS, _FEWEST_STEPS = 12, 6


def default_depths(depths: Floats) -> Floats:
    """The data's own depths if they are few, or else round steps through them."""
    if len(distinct := np.unique(depths)) <= _MOST_OWN_DEPTHS:
        return distinct
    step = round_size(float(np.ptp(depths)) / _FEWEST_STEPS)
    return (arange(math.ceil(distinct[0] / step), math.floor(distinct[-1] / step) + 1) * step).round(9)


def check_depths(data: Sites, depths: Floats | None) -> list[str]:
    """Refuse depths that cannot be estimated, and give a warning of those far from the data's."""
    if data.depth is None or depths is None:
        if data.depth is not depths:
            raise InputError(
                "Give depths for both the observations and the estimates, or for neither. A design takes no depth."
            )
        return []
    top, bottom = data.depth.min(), data.depth.max()
    if outside := np.count_nonzero(np.abs(depths - (top + bottom) / 2) > bottom - top):
        text = tr(
            "{count:,} of the depths to estimate lie far above or below the data, which say little about them. "
            "Depths are in metres.",
            count=outside,
        )
        return [text]
    return []


def bands(times: Floats, depths: Floats | None) -> tuple[list[float], list[float]]:
    """The time and the depth of each band of a map: all the depths of one time, then those of the next."""
    if depths is None:
        return times.tolist(), []
    return np.repeat(times, len(depths)).tolist(), np.tile(depths, len(times)).tolist()


def slabs(depths: Floats) -> Floats:
    """The top and bottom of the slab that each of the rising `depths` stands for, shaped (depths, 2).

    >>> slabs(np.array([1.0, 2.0, 4.0])).tolist()
    [[0.5, 1.5], [1.5, 3.0], [3.0, 5.0]]
    """
    middles = (depths[1:] + depths[:-1]) / 2 if len(depths) > 1 else depths
    edges = np.r_[2 * depths[0] - middles[0], middles[: len(depths) - 1], 2 * depths[-1] - middles[-1]]
    return np.column_stack([edges[:-1], edges[1:]])


def longest_line(sites: Sites) -> Floats:
    """The ends of a line along the main direction of the places, through their middle, as rows of x and y."""
    places = sites.one_per_place()
    points = np.column_stack([places.x, places.y])
    middle = points.mean(axis=0)
    direction = np.linalg.svd(points - middle, full_matrices=False)[2][0]
    along = (points - middle) @ direction
    ends = middle + np.outer([along.min(), along.max()], direction)
    return ends[np.argsort(ends[:, 0])]
