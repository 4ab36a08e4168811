"""The metric among polygons and points: each structure's correlation in space is a mean over their nodes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from ...core.arrays import Bools, Floats, Ints, arange
from ...core.jit.lanes import WIDTH
from ...messages import InputError
from ..covariance import CONSTANT, NUGGET, Covariance, Structure
from ..metric import Metric, without_space
from ..observations import Sites
from ..observations.space import Network, Space
from .kernels import WEIGHT, is_point, mean_correlations, own_correlations

_MOST_NODES = 2**25  # of all sites together, each padded to the longest


def metric_for(sites: Sites, network: Network | None, space: Space | None = None) -> Metric:
    """The metric for observations at `sites`."""
    if sites.areas is None:
        return Metric.of(network)
    if network is not None:
        raise InputError("Polygons cannot be combined with a NETWORK. Use points on the network, or leave it out.")
    return AreaMetric(space or Space.around(sites.crs, sites.x, sites.y))


@dataclass(frozen=True)
class AreaMetric(Metric):
    """Neighbours are found by the straight lines between centres.

    A table among all the places would grow as their square. So `tables` gives only the sites' nodes, and the tables
    that the kernels read are made from those for the pairs that share a neighbourhood.
    """

    space: Space

    def require_valid(self, covariance: Covariance) -> None:
        super().require_valid(covariance)
        if covariance.axes:
            raise InputError(
                "Means over polygons cannot be combined with depth, secondary variables or a covariance that depends "
                "on covariates."
            )
        if covariance.sill and all(part.space == NUGGET for part in covariance.structures):
            raise InputError("A nugget averages out over a polygon. Add a structure with a range to the covariance.")

    def places(self, sites: Sites) -> Sites:
        return sites.one_per_place()

    def split(self, part: Structure) -> tuple[Structure, Hashable]:
        if part.space == CONSTANT:
            return part, None
        return without_space(part), Structure(1.0, part.space, angle=part.angle, ratio=part.ratio)

    def tables(self, keys: Sequence[Hashable], sites: Sites, places: Sites, distances: Floats | None = None) -> Floats:
        return self.nodes(sites)

    def nodes(self, sites: Sites) -> Floats:
        """Shape (sites, 4, nodes), as the kernels of this package read them."""
        rows, x, y, weights = sites.nodes()
        slots = arange(len(rows)) - np.searchsorted(rows, rows)
        width = (int(slots.max(initial=0)) // WIDTH + 1) * WIDTH
        if len(sites) * width > _MOST_NODES:
            raise InputError(
                "{count:,} places with up to {nodes:,} nodes each are too many. Raise NODE_SPACING.",
                count=len(sites),
                nodes=width,
            )
        nodes = np.zeros((len(sites), WEIGHT + 1, width))
        nodes[rows, :, slots] = np.column_stack([self.space.coordinates(x, y), weights])
        return nodes

    def variance_within(self, covariance: Covariance, sites: Sites) -> Floats:
        """The variance of the field about its mean over each site. It is zero for a point."""
        nodes = self.nodes(sites)
        keys = [(part.sill, self.split(part)[1]) for part in covariance.structures]
        return sum((sill * (1 - _own(key, nodes)) for sill, key in keys if key is not None), np.zeros(len(sites)))

    def tables_for_fit(self, sites: Sites, neighbours: Sequence[Ints]) -> Callable[[Sequence[Hashable]], Floats]:
        """What gives `among` for the places of `sites` and some keys, from a few nodes in each polygon.

        Each of `neighbours` has a line of other rows for each site, padded with -1.
        """
        places = sites.one_per_place()
        nodes = self.nodes(replace(places, areas=places.areas and places.areas.coarse()))
        needed = np.zeros((len(places), len(places)), bool)
        for lines in neighbours:
            for line in sites.places[np.column_stack([arange(len(sites)), lines])]:
                needed[line[:, None], line] = True
        layer = lru_cache(8)(lambda key: among([key], nodes, needed))
        empty = among([], nodes, needed)
        return lru_cache(2)(lambda keys: np.concatenate([empty, *map(layer, keys)], axis=2))


def across(keys: Sequence[Hashable], first: Floats, second: Floats, needed: Bools) -> Floats:
    """`Metric.tables` from the sites with the nodes `first` to those with `second`, for the `needed` pairs."""
    tables = np.empty((len(first), len(second) + 1, len(keys)))
    for layer, key in enumerate(keys):
        assert isinstance(key, Structure)
        pairs = needed & is_point(first)[:, None] & is_point(second) if key.space == NUGGET else needed
        tables[:, :-1, layer] = mean_correlations(Covariance((key,)).packed(), first, second, pairs)
        tables[:, -1, layer] = _own(key, first)
    return tables


def among(keys: Sequence[Hashable], nodes: Floats, needed: Bools) -> Floats:
    """The same among one set of sites. `needed` is symmetric."""
    tables = across(keys, nodes, nodes, np.triu(needed, 1))
    tables[:, :-1] += tables[:, :-1].transpose(1, 0, 2)
    tables[arange(len(nodes)), arange(len(nodes))] = tables[:, -1]
    return tables


def _own(key: Hashable, nodes: Floats) -> Floats:
    assert isinstance(key, Structure)
    if key.space == NUGGET:
        return np.where(is_point(nodes), 1.0, 0.0)
    return own_correlations(Covariance((key,)).packed(), nodes)
