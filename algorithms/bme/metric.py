"""How the distance between two places is measured: in a straight line, or along a network.

Kernels work out straight distances from `Sites.points`. Any other metric hands them a table of distances to the
places of the data, and says which covariances are valid with it.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats
from ..messages import InputError
from .covariance import Covariance
from .observations import Sites
from .observations.space import Network

UNREACHABLE = 1e30
"""The metres between places with no way between them. It is finite, so that kernels can do arithmetic on it."""


class Metric:
    """Distance in a straight line. The other metrics derive from it."""

    is_straight = True

    @staticmethod
    def of(network: Network | None) -> Metric:
        return Metric() if network is None else NetworkMetric(network)

    def require_valid(self, covariance: Covariance) -> None:
        """Refuse a covariance that can give negative variances with this metric."""

    def places(self, sites: Sites) -> Sites:
        """The places that a table of distances has columns for, in the order of `Sites.places`."""
        return sites.take(slice(0))

    def distances(self, sites: Sites, places: Sites) -> Floats:
        """The table of metres from each site (rows) to each of `places` (columns)."""
        return np.empty((len(sites), 0))

    def for_search(self, rows: Floats) -> Floats:
        """Rows that start with x, y and z, as a k-d tree is to see them."""
        return rows


@dataclass(frozen=True)
class NetworkMetric(Metric):
    """Distance along a network. The valid covariances are mixtures of exponentials, times anything in time."""

    network: Network
    is_straight = False

    def require_valid(self, covariance: Covariance) -> None:
        for part in covariance.structures:
            if not part.space.is_valid_on_network:
                raise InputError(
                    "'{family}' is not a valid covariance along a network: it can give negative variances. Use "
                    "exponential, nugget, or matern with a smoothness of at most 0.5.",
                    family=part.space.family,
                )
            if part.ratio != 1:
                raise InputError(
                    "Distance along a network has no direction. Remove angle and ratio from the covariance."
                )

    def places(self, sites: Sites) -> Sites:
        return sites.one_per_place()

    def distances(self, sites: Sites, places: Sites) -> Floats:
        distances = self.network.distances(sites.x, sites.y, places.x, places.y)
        return np.ascontiguousarray(np.fmin(distances, UNREACHABLE), float)

    def for_search(self, rows: Floats) -> Floats:
        """With no coordinates in space: the tree holds only times, and the search reads distances from the table."""
        return np.column_stack([np.zeros((len(rows), 3)), rows[:, 3:]])
