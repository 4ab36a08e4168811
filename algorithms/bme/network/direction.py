"""Which way the water runs in each reach of a network.

Each connected part gets the outlet that asks for the fewest reaches to be turned round. Every junction then drains by
the way to an outlet that turns the fewest, and among those by the shortest. A reach on no such way is the second
channel of a braid, or closes a loop.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csgraph, csr_matrix

from ...core.arrays import Bools, Floats, Ints, arange
from ...core.groups import connected

_CONFLUENCES_OF_A_BASIN = 3  # lines that gather so many tributaries on their way to an end are not drawn wrongly


@dataclass(frozen=True)
class Direction:
    """By reach: its `ends` as (upper, lower) junctions, whether it was `turned` for that, and whether it is the `main`
    way out of its upper junction. `outflow` is that main reach for each junction, and -1 at an outlet.
    """

    ends: Ints
    turned: Bools
    main: Bools
    outflow: Ints

    @property
    def into(self) -> Ints:
        """The next reach downstream, or -1."""
        return self.outflow[self.ends[:, 1]]


def find_direction(ends: Ints, lengths: Floats, drawn: Bools, sizes: Floats, outlets: Ints) -> Direction:
    """The drainage that agrees best with reaches that run from `ends[:, 0]` to `ends[:, 1]`.

    Args:
        ends: Shape (reaches, 2), numbering the junctions from 0.
        lengths: In metres.
        drawn: Marks the reaches that were drawn. One that only closes a gap costs nothing to turn.
        sizes: Each reach's drainage area or the like, and zero where that is not known.
        outlets: Junctions that are known to be outlets. A part that has none gets its own.
    """
    count, votes = int(ends.max()) + 1, drawn.astype(float)
    inflows, outflows = (np.bincount(ends[drawn, side], minlength=count) for side in (1, 0))
    parts = connected(ends[:, 0], ends[:, 1], count)
    # Moving the outlet down a reach saves turning that reach, so the lowest junction asks for the fewest turns.
    trial = _drained(ends, lengths, 0 * votes, np.unique(parts, return_index=True)[1])
    saved = np.append(sums_to_outlet(trial.into, np.where(trial.turned, votes, -votes)), 0.0)[trial.outflow]
    largest, loose = np.zeros(count), np.bincount(ends.ravel()) == 1
    np.maximum.at(largest, ends[:, 1], sizes)
    order = np.lexsort((~loose, -saved, -largest, outflows > 0, parts))
    found = order[np.diff(parts[order], prepend=-1) > 0]
    found = found[~np.isin(parts[found], parts[outlets])]
    direction = _drained(ends, lengths, votes, np.r_[outlets, found])

    # Two basins that touch at their heads, or that a canal links, each keep their outlet.
    gathered = sums_to_outlet(direction.into, (direction.turned & (inflows[ends[:, 0]] > 1)).astype(float))
    mouths = (outflows == 0) & loose & ~np.isin(parts, parts[outlets])
    further = np.flatnonzero(mouths & (np.append(gathered, 0.0)[direction.outflow] >= _CONFLUENCES_OF_A_BASIN))
    return _drained(ends, lengths, votes, np.r_[outlets, found, further]) if len(further) else direction


def from_outlets(into: Ints) -> Ints:
    """The reaches in an order in which each comes after the one that it flows `into`."""
    count = len(into)
    links = _graph(np.c_[np.where(into < 0, count, into), arange(count)], np.ones(count), count + 1)
    return csgraph.breadth_first_order(links, count, return_predecessors=False)[1:].astype(np.int64)


def sums_to_outlet(into: Ints, values: Floats) -> Floats:
    """For each reach, the sum of its own value and those of all reaches downstream. Each pass doubles the way."""
    sums, below = np.append(values, 0.0), np.append(into, -1)
    while np.any(below >= 0):
        sums, below = sums + sums[below], below[below]
    return sums[:-1]


def _graph(ends: Ints, costs: Floats, count: int) -> csr_matrix:
    return csr_matrix((costs, tuple(ends.T)), (count, count))


def _drained(ends: Ints, lengths: Floats, votes: Floats, outlets: Ints) -> Direction:
    count, reaches = int(ends.max()) + 1, len(ends)
    # The search runs upstream, through each reach as drawn or turned. All the lengths weigh less than any turn.
    short = 1e-6 * (lengths / lengths.sum() + 1e-7)
    steps, costs = np.vstack([ends[:, ::-1], ends]), np.r_[short, short + votes]
    order = np.argsort(costs, kind="stable")
    keys, cheapest = np.unique((steps[:, 0] * count + steps[:, 1])[order], return_index=True)
    kept = order[cheapest]
    graph = _graph(steps[kept], costs[kept], count)
    below = csgraph.dijkstra(graph, indices=outlets, return_predecessors=True, min_only=True)[1].astype(np.int64)
    draining = np.flatnonzero(below >= 0)
    taken = kept[np.searchsorted(keys, below[draining] * count + draining)]
    outflow, turned = np.full(count, -1, np.int64), np.zeros(reaches, bool)
    outflow[draining], turned[taken[taken >= reaches] - reaches] = taken % reaches, True
    directed = np.where(turned[:, None], ends[:, ::-1], ends)
    return Direction(directed, turned, outflow[directed[:, 0]] == arange(reaches), outflow)
