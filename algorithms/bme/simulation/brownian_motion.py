"""Brownian motion on a network, at any points and in any order, as a sum of independent steps.

The variance of its difference between two points is their distance along the network. A point takes a step from each
junction of its chain (see `network/resistance.py`), and one from each halving of its reach (Lévy's construction).
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange
from ..network import RiverNetwork
from ..network.flow import Positions
from ..places import first_rows, number_places

_HALVINGS = 30  # down to a millimetre on a reach of 1,000 km
_APART = 1e8  # the step that all of a separate part takes, which puts it beyond any range of the others


@dataclass(frozen=True)
class Steps:
    """Point i is at the place `place[i]`, whose steps run from `starts` to the next.

    A step has a label, which is the same for all points that take it, and a standard deviation for each of them.
    """

    place: Ints
    coordinates: Floats
    """Where each place meets the network, in metres."""
    starts: Ints
    labels: Ints
    deviations: Floats
    positions: Positions | None
    """Where each place lies in the flow, if the network has one."""

    @classmethod
    def of(cls, network: RiverNetwork, x: Floats, y: Floats) -> Steps:
        """For points in the network's CRS, each snapped to it from any distance."""
        place = number_places(x, y)
        firsts = first_rows(place)
        snapped, reaches = network.snap(x[firsts], y[firsts]), network.reaches
        chains = network.resistance.chains(snapped.reach, snapped.share)
        chains.loadings[chains.starts[:-1]] = _APART
        pieces = 2 ** arange(_HALVINGS)
        piece, within = np.divmod(snapped.share[:, None] * pieces, 1)
        deviations = np.minimum(within, 1 - within) * np.sqrt(reaches.lengths[snapped.reach, None] / pieces)
        labels = (snapped.reach[:, None] + 1) << (_HALVINGS + 1) | pieces + piece.astype(np.int64)
        after = np.repeat(chains.starts[1:], _HALVINGS)
        return cls(
            place,
            network.space.coordinates(*reaches.segments.at(*reaches.locate(snapped.reach, snapped.share)).T),
            chains.starts + _HALVINGS * arange(len(chains.starts)),
            np.insert(chains.junctions, after, labels.ravel()),
            np.insert(chains.loadings, after, deviations.ravel()),
            network.flow.positions(snapped.reach, snapped.share) if network.flow else None,
        )

    def take(self, points: Ints) -> Steps:
        return replace(self, place=self.place[points])

    def summed(self, normals: Floats, rows: Ints) -> Floats:
        """The motion at each point, if step j is row `rows[j]` of `normals`. Each column is a motion of its own."""
        taken = scipy.sparse.csr_array((self.deviations, rows, self.starts), (len(self.coordinates), len(normals)))
        return (taken @ normals)[self.place]
