"""Which observations are held out together."""

from __future__ import annotations

import numpy as np
import scipy

from ..core.arrays import Ints
from ..messages import InputError
from .aggregation import Stations
from .likelihoods.hardening import moments_of
from .mapping import round_size
from .observations import Observations

METHODS = ("leave one out", "stations", "blocks")

_BLOCKS_ALONG = 5


def automatic_method(observations: Observations) -> str:
    """Whole stations where they have several rows, since a map has no history at a new place to lean on."""
    stations = _stations(observations).max() + 1
    return "stations" if 2 < stations < moments_of(observations.sites).max() + 1 else "leave one out"


def default_block(observations: Observations) -> float:
    """A round side in metres that gives at least five blocks along the data."""
    sites = observations.sites
    return round_size(
        float(np.ptp(observations.space.coordinates(sites.x, sites.y), axis=0).max()) / _BLOCKS_ALONG or 1
    )


def make_folds(
    observations: Observations, method: str, count: int | None = None, block: float | None = None, seed: int = 0
) -> Ints:
    """The fold of each row, from 0. Each row, station or square `block` (metres) is one, or they are dealt into
    `count`. Rows of one place and time always stay together.

    >>> make_folds(Observations.of([0, 0, 5], 0, [1, 2, 3], t=[0, 1, 0]), "stations").tolist()
    [0, 0, 1]
    """
    sites = observations.sites
    if method not in METHODS:
        raise InputError("The method of validation is one of: {names}.", names=", ".join(METHODS))
    groups: Ints
    if method == "blocks":
        metres = observations.space.coordinates(sites.x, sites.y)[:, :2]
        squares = np.floor((metres - metres.min(axis=0)) / (block or default_block(observations)) * (1 - 1e-9))
        groups = np.unique(squares @ [1, 1j], return_inverse=True)[1]
    else:
        groups = _stations(observations) if method == "stations" else moments_of(sites)
    if not groups.any():
        raise InputError(
            "With '{method}' all observations fall into one fold, so none is left to predict from. Use smaller "
            "blocks, or leave one out.",
            method=method,
        )
    if count is None or count > groups.max():
        return groups
    return np.random.default_rng(seed).permutation(groups.max() + 1)[groups] % count


def _stations(observations: Observations) -> Ints:
    """A station that moved is one, and so are monitors that share a place."""
    places = observations.sites.places
    if observations.station is None:
        return places
    names = places.max() + 1 + Stations.of(observations).of_row
    links = scipy.sparse.coo_array((np.ones(len(places)), (places, names)), (names.max() + 1,) * 2)
    return scipy.sparse.csgraph.connected_components(links, directed=False)[1][places].astype(np.int64)
