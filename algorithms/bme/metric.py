"""How two places are related: by a straight line, along a network, or by the water that flows between them.

Kernels work out straight distances from `Sites.points`. Any other metric hands them `tables` for the places of the
data: of distances, and of factors by which some structures are multiplied. A factor can be the whole of a structure's
correlation in space, so a covariance need not be a function of one distance.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core.arrays import Floats
from ..messages import InputError
from .covariance import CONSTANT, STRAIGHT, TAIL_DOWN, TAIL_UP, Correlation, Covariance, Structure
from .network import RiverNetwork
from .observations import Sites
from .observations.space import Network

UNREACHABLE = 1e30
"""The metres between places with no way between them. It is finite, so that kernels can do arithmetic on it."""


class Metric:
    """Distance in a straight line. The other metrics derive from it."""

    is_straight = True
    has_flow = False

    @staticmethod
    def of(network: Network | None) -> Metric:
        if isinstance(network, RiverNetwork) and network.flow is not None:
            return FlowMetric(network)
        return Metric() if network is None else NetworkMetric(network)

    def require_valid(self, covariance: Covariance) -> None:
        """Refuse a covariance that can give negative variances with this metric."""
        if covariance.follows_flow and not self.has_flow:
            raise InputError(
                "Tail-up and tail-down covariances need a NETWORK with a direction of flow. Give one, and set FLOW to "
                "along or against the lines if it is not found."
            )

    def places(self, sites: Sites) -> Sites:
        """The places that tables have columns for, in the order of `Sites.places`."""
        return sites.take(slice(0))

    def distances(self, sites: Sites, places: Sites) -> Floats:
        """The table of metres from each site (rows) to each of `places` (columns)."""
        return np.empty((len(sites), 0))

    def split(self, part: Structure) -> tuple[Structure, Hashable]:
        """What the kernels work out of a structure, and the key of the `factor` that multiplies it, or None."""
        return part, None

    def factor(self, key: Hashable, sites: Sites, places: Sites) -> tuple[Floats, Floats]:
        """Its values of shape (sites, places), and of shape (sites,) for each site with itself."""
        raise NotImplementedError

    def keys(self, covariance: Covariance) -> tuple[Hashable, ...]:
        """Those of the covariance's factors. Covariances with the same keys have the same `tables`."""
        return tuple(dict.fromkeys(key for _, key in map(self.split, covariance.structures) if key is not None))

    def packed(self, covariance: Covariance) -> Floats:
        """The covariance as the kernels read it beside its `tables`."""
        parts, own = zip(*map(self.split, covariance.structures), strict=True)
        layers = {key: layer for layer, key in enumerate(self.keys(covariance), 0 if self.is_straight else 1)}
        kept = covariance if parts == covariance.structures else Covariance(parts)
        return kept.packed(not self.is_straight, [layers.get(key, -1) for key in own])

    def tables(self, keys: Sequence[Hashable], sites: Sites, places: Sites, distances: Floats | None = None) -> Floats:
        """Shape (sites, places + 1, layers), where the last column is for each site with itself.

        The layers are the `distances`, unless they are straight, and then the factor of each of `keys`.
        """
        first = 0 if self.is_straight else 1
        tables = np.zeros((len(sites), len(places) + 1, first + len(keys)))
        if first:
            tables[:, :-1, 0] = self.distances(sites, places) if distances is None else distances
        for layer, key in enumerate(keys, first):
            tables[:, :-1, layer], tables[:, -1, layer] = self.factor(key, sites, places)
        return tables

    def distances_in(self, tables: Floats) -> Floats:
        """The layer of `tables` that a neighbour search reads."""
        return np.empty((len(tables), 0)) if self.is_straight else np.ascontiguousarray(tables[:, :, 0])

    def for_search(self, rows: Floats) -> Floats:
        """Rows that start with x, y and z, as a k-d tree is to see them."""
        return rows


def without_space(part: Structure) -> Structure:
    """What is left for the kernels of a structure whose whole correlation in space is a factor."""
    return replace(part, space=CONSTANT, time=part.in_time, angle=0.0, ratio=1.0, vertical=None, path="")


@dataclass(frozen=True)
class NetworkMetric(Metric):
    """Distance along a network. The valid covariances are mixtures of exponentials, times anything in time."""

    network: Network
    is_straight = False

    def require_valid(self, covariance: Covariance) -> None:
        super().require_valid(covariance)
        for part in covariance.structures:
            if not (part.path or part.space.is_valid_on_network):
                raise InputError(
                    "'{family}' is not a valid covariance along a network: it can give negative variances. Use "
                    "exponential, nugget, or matern with a smoothness of at most 0.5.",
                    family=part.space.family,
                )
            if part.ratio != 1 and part.path != STRAIGHT:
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


@dataclass(frozen=True)
class FlowMetric(NetworkMetric):
    """Adds the covariances of Ver Hoef and Peterson (2010). A tail-down exponential is the one along the network.

    A tail-up structure is multiplied by the flow's weights. If its family is not valid on every network, it takes the
    difference in height above the outlet for the distance, which is the same where there are no braids.
    """

    network: RiverNetwork
    has_flow = True

    def split(self, part: Structure) -> tuple[Structure, Hashable]:
        if part.path in (TAIL_UP, TAIL_DOWN) and not part.space.is_valid_on_network:
            return without_space(part), (part.path, part.space)
        return part, (TAIL_UP, CONSTANT) if part.path == TAIL_UP else None

    def factor(self, key: Hashable, sites: Sites, places: Sites) -> tuple[Floats, Floats]:
        assert isinstance(key, tuple) and self.network.flow is not None
        (path, correlation), flow = key, self.network.flow
        here, there = self.network.positions(sites.x, sites.y), self.network.positions(places.x, places.y)
        if path == TAIL_DOWN:
            meeting = flow.meeting_heights(here, there)
            table = _tail_down_spherical(here.height[:, None] - meeting, there.height - meeting, correlation)
        else:
            table = flow.tail_up_weights(here, there)
            if correlation != CONSTANT:
                rows, columns = np.nonzero(table)
                apart = np.abs(here.height[rows] - there.height[columns])
                table[rows, columns] *= Covariance((Structure(1, correlation),))(apart)
        return table, np.ones(len(sites))


def _tail_down_spherical(first: Floats, second: Floats, correlation: Correlation) -> Floats:
    """From the metres that the water of each of two places runs before they meet."""
    near, far = (np.minimum(pick(first, second) / correlation.range, 1) for pick in (np.minimum, np.maximum))
    return (1 - 1.5 * near + 0.5 * far) * (1 - far) ** 2
