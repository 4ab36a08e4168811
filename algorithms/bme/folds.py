"""Which observations are held out together."""

from __future__ import annotations

import numpy as np

from ..core.arrays import Ints
from ..messages import InputError
from ..validation.folds import deal, linked, squares
from .aggregation import Stations
from .map_defaults import round_size
from .observations import Observations

METHODS = ("leave one out", "stations", "blocks")

_BLOCKS_ALONG = 5


def automatic_method(observations: Observations, block: float | None = None) -> str:
    """Whole stations where they have several rows, since a map has no history at a new place to lean on."""
    if block:
        return "blocks"
    stations = _stations(observations).max() + 1
    return "stations" if 2 < stations < observations.sites.places_and_times.max() + 1 else "leave one out"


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
    if method == "blocks":
        metres = observations.space.coordinates(sites.x, sites.y)[:, :2]
        groups = squares(metres, block or default_block(observations))
    else:
        groups = _stations(observations) if method == "stations" else sites.places_and_times
    if not groups.any():
        raise InputError(
            "With '{method}' all observations fall into one fold, so none is left to predict from. Use smaller "
            "blocks, or leave one out.",
            method=method,
        )
    return groups if count is None or count > groups.max() else deal(groups, count, seed)


def _stations(observations: Observations) -> Ints:
    """A station that moved is one, and so are monitors that share a place."""
    places = observations.sites.places
    return places if observations.station is None else linked(places, Stations.of(observations).of_row)
