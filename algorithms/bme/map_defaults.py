"""What a map covers and shows unless the user says otherwise: its extent, cells and times, and its mean or median."""

from __future__ import annotations

import math

import numpy as np
import shapely

from ..core.arrays import Floats
from ..messages import InputError, tr
from .estimator.posterior import Gaussians
from .model import Model
from .observations import Observations, Sites
from .transforms import Transform

DEFAULT_CELLS = 300
DEFAULT_TIMES = 12

_LONG_TAIL = 1.5  # the mean over the median


def default_extent(sites: Sites, in_degrees: bool) -> tuple[float, float, float, float]:
    """West, south, east and north of the sites, with a margin. Across the date line, east is beyond 180."""
    x, y = sites.x, sites.y
    if sites.areas is not None:
        corners = shapely.bounds(sites.areas.nodes.shapes).reshape(-1, 2)
        x, y = np.append(x, corners[:, 0]), np.append(y, corners[:, 1])
    if in_degrees and float(np.ptp(x % 360)) < min(180.0, float(np.ptp(x)) - 1e-6):
        x = x % 360
    margin = 0.05 * max(float(np.ptp(x)), float(np.ptp(y)))
    west, south = float(x.min()) - margin, float(y.min()) - margin
    east, north = float(x.max()) + margin, float(y.max()) + margin
    if in_degrees:
        south, north = max(south, -90), min(north, 90)
        west, east = (west, east) if east - west <= 360 else (-180, 180)
    return west, south, east, north


def default_cell(west: float, south: float, east: float, north: float) -> float:
    """A round size that gives at least `DEFAULT_CELLS` along the longer side."""
    return round_size(max(east - west, north - south) / DEFAULT_CELLS)


def round_size(most: float) -> float:
    """The greatest round number that is not above `most`."""
    power = math.floor(math.log10(most))
    return max(size for digits in (0.5, 1, 2, 2.5, 5) if (size := float(f"{digits}e{power}")) <= most)


def default_times(observations: Observations) -> Floats:
    """The times of the data, or `DEFAULT_TIMES` of them at even steps."""
    times = np.unique(observations.sites.t)
    return times[np.linspace(0, len(times) - 1, min(len(times), DEFAULT_TIMES)).round().astype(np.int64)]


def check_times(observations: Observations, times: Floats, covariance_given: bool) -> list[str]:
    """Refuse times that cannot be estimated, and give a warning of those far from the data's."""
    first, last = observations.sites.t.min(), observations.sites.t.max()
    if first == last and np.any(np.abs(times - first) > 0) and not covariance_given:
        raise InputError(
            "All observations have one time, so how the field changes cannot be fitted. Estimate at that time, or "
            "type a covariance with time."
        )
    if outside := np.count_nonzero((times < first - (last - first) / 2) | (times > last + (last - first) / 2)):
        return [
            tr(
                "{count:,} of the times to estimate lie far outside the period of the data, which say little about "
                "them.",
                count=outside,
            )
        ]
    return []


def has_long_tail(model: Model, mean: float, median: float) -> bool:
    """Whether rare high values rule a mean. Both numbers count from the least value that the transform allows."""
    transform = model.transform or Transform()
    return transform.ceiling == np.inf and mean - transform.floor > _LONG_TAIL * (median - transform.floor)


def may_have_long_tail(model: Model, observations: Observations) -> bool:
    """Whether a typical place far from the data has one. If not, a map can do without its median."""
    transform = model.transform or Transform()
    values = transform.forward(observations.measured.hardened)
    values = values[np.isfinite(values)]
    if model.covariance is None or not len(values):
        return False
    middle = np.median(values, keepdims=True)
    mean = Gaussians(middle, np.array([model.covariance.sill])).moments(transform)[0]
    return has_long_tail(model, float(mean[0]), float(transform.inverse(middle)[0]))
