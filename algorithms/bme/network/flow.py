"""A network as trees that drain to their outlets, for the covariances of Ver Hoef and Peterson (2010).

Two places are flow-connected when water passes from one to the other. At a confluence each reach has a share of the
water, and the product of the shares from a reach down to its outlet is its additive function value.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...core.arrays import Bools, Floats, Ints, arange, cumsum
from .direction import Direction, from_outlets, sums_to_outlet

_TRICKLE = 1e-6  # of the weight that a side channel would have by its length


class Fault(IntEnum):
    """Why a reach does not fit a tree as it was drawn."""

    NONE = 0
    WRONG_WAY = 1
    BRAID = 2
    LOOP = 3


class Positions(NamedTuple):
    """Points in a drainage: the reach of each, and its metres above the outlet."""

    reach: Ints
    height: Floats


@dataclass(frozen=True)
class Flow:
    """Every array has an item for each reach of the network."""

    into: Ints
    """The next reach downstream, or -1 at an outlet."""
    backwards: Bools
    """Whether the water runs against the way that the reach was drawn."""
    lengths: Floats
    weights: Floats
    carries: Ints
    """The reach whose water it has: itself, or for a side channel the main channel that it leaves."""
    faults: Ints
    first: Ints
    """Its number in an order in which the reaches upstream of it follow it, up to the number `stop`."""
    stop: Ints

    @classmethod
    def of(cls, direction: Direction, against: bool, lengths: Floats, drawn: Bools, sizes: Floats) -> Flow:
        """`direction` was found for the lines as drawn, or for their reverse if `against`. A reach that is not `drawn`
        closes a gap. Where `sizes` is zero, the weight follows the length of river upstream.
        """
        into, own = direction.into, arange(len(lengths))
        order = from_outlets(into)
        first, stop = _numbered(into, order)
        travelled = np.r_[0, cumsum(lengths[np.argsort(first)])]
        upstream = np.maximum(travelled[stop] - travelled[first], 1e-9)

        main = direction.outflow[direction.ends[:, 0]]
        returns = (main < 0) | ((first[main] <= first) & (first < stop[main]))
        faults = np.select(
            [~direction.main & returns, ~direction.main, direction.turned & drawn],
            [Fault.LOOP, Fault.BRAID, Fault.WRONG_WAY],
        )
        # A side channel carries the main channel's water until it has gathered more river than was above the split.
        above = upstream - lengths
        carries = np.where(~direction.main & (main >= 0) & (above[main] > upstream), main, own)
        for reach in order[::-1].tolist() if np.any(carries != own) else ():
            source, below = carries[reach], into[reach]
            if source != reach and below >= 0 and above[source] > max(upstream[below], above[carries[below]]):
                carries[below] = source
        while np.any(carries[carries] != carries):
            carries = carries[carries]

        known = sizes > 0
        gained = lengths * (np.median(sizes[known] / upstream[known]) if known.any() else 1.0) + 1e-100
        side = carries != own
        weights = _weights(into, order, np.where(side, 0.0, sizes), np.where(side, _TRICKLE * gained, gained))
        return cls(into, direction.turned != against, lengths, weights, carries, faults.astype(np.int64), first, stop)

    @cached_property
    def shares(self) -> Floats:
        """Each reach's weight over that of all the reaches that flow into the same one. It is 1 at an outlet."""
        return np.where(self.into < 0, 1.0, self.weights / np.bincount(self.into + 1, self.weights)[self.into + 1])

    @cached_property
    def log_additive(self) -> Floats:
        """The logarithm of the additive function value."""
        return sums_to_outlet(self.into, np.log(self.shares))

    @cached_property
    def feet(self) -> Floats:
        """The metres from each reach's lower end to its outlet."""
        return np.append(sums_to_outlet(self.into, self.lengths), 0.0)[self.into]

    def positions(self, reach: Ints, share: Floats) -> Positions:
        """Of the points at `share` of `reach`, as it was drawn. A point on a confluence has the mixed water."""
        metres = np.where(self.backwards[reach], share, 1 - share) * self.lengths[reach]
        on_junction = (metres < 1e-6) & (self.into[reach] >= 0)
        return Positions(np.where(on_junction, self.into[reach], reach), self.feet[reach] + metres)

    @cached_property
    def _jumps(self) -> list[Ints]:
        """The reach that is 1, 2, 4 and so on reaches below each, or else its last."""
        jumps = [np.where(self.into < 0, arange(len(self.into)), self.into)]
        while np.any(self.into[jumps[-1]] >= 0):
            jumps.append(jumps[-1][jumps[-1]])
        return jumps

    def reaches_below(self, reach: Ints, height: Floats) -> Ints:
        """The reach in which the water of each of `reach` passes `height`. Below the outlet it is the last one."""
        for jump in reversed(self._jumps):
            reach = np.where(self.feet[jump[reach]] > height, jump[reach], reach)
        return np.where(self.feet[reach] > height, self._jumps[0][reach], reach)

    def tail_up_weights(self, points: Positions, others: Positions) -> Floats:
        """Shape (points, others): the root of the upper over the lower additive function value, if flow-connected."""
        here, there = self.carries[points.reach], self.carries[others.reach]
        connected = (self.first[here, None] < self.stop[there]) & (self.first[there] < self.stop[here, None])
        rows, columns = np.nonzero(connected)
        weights = np.zeros(connected.shape)
        weights[rows, columns] = np.exp(-np.abs(self.log_additive[here][rows] - self.log_additive[there][columns]) / 2)
        return weights

    def meeting_heights(self, points: Positions, others: Positions) -> Floats:
        """Shape (points, others): the height at which the water of the two first runs together; -inf if never.

        That is the lowest foot among the reaches that are numbered between theirs, unless one point is lower still.
        """
        feet = np.where(self.into < 0, -np.inf, self.feet)[np.argsort(self.first)]
        numbers, which = np.unique(self.first[np.r_[points.reach, others.reach]], return_inverse=True)
        lowest = np.minimum.reduceat(np.append(feet, np.inf), numbers + 1)[:-1]  # from each number to the next
        heights = np.empty((len(others.reach), len(points.reach)))
        for line, start in zip(heights, which[len(points.reach) :].tolist(), strict=True):
            before, after = np.minimum.accumulate(lowest[:start][::-1]), np.minimum.accumulate(lowest[start:])
            line[:] = np.r_[before[::-1], np.inf, after][which[: len(line)]]
        return np.minimum(heights.T, np.minimum.outer(points.height, others.height))


def _numbered(into: Ints, order: Ints) -> tuple[Ints, Ints]:
    """`Flow.first` and `Flow.stop`. The last item of each list stands for the sea."""
    below, counts = into.tolist(), [1] * (len(into) + 1)
    for reach in order[::-1].tolist():
        counts[below[reach]] += counts[reach]
    first, free = [0] * len(into), [0] * (len(into) + 1)
    for reach in order.tolist():
        first[reach] = free[below[reach]]
        free[below[reach]] += counts[reach]
        free[reach] = first[reach] + 1
    return np.array(first, np.int64), np.array(first, np.int64) + counts[:-1]


def _weights(into: Ints, order: Ints, sizes: Floats, gained: Floats) -> Floats:
    """A reach with no size weighs as much as its inflows and what it has `gained` on its own length."""
    below, given, weights = into.tolist(), sizes.tolist(), [*gained.tolist(), 0.0]
    for reach in order[::-1].tolist():
        weights[reach] = given[reach] or weights[reach]
        weights[below[reach]] += weights[reach]
    return np.array(weights[:-1])
