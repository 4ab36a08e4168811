"""What tail-up and tail-down structures add to a sum of waves: a phase and a gain at each place, for each group.

Tail-up: going up a confluence, the phase of one branch turns by the angle whose cosine is the root of its share, and
that of the other turns the opposite way, by the rest of a right angle. The side is chosen at random. The mean cosine of
the difference between two places is then their tail-up weight.

Tail-down spherical: the network is cut at heights a range apart. All places above one cut share a random phase, and
their gain falls in a straight line up to the next. Averaged over the heights, that is the model's moving average.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange, cumsum
from ..covariance import TAIL_DOWN, TAIL_UP, Structure
from ..network.flow import Flow, Positions

GROUPS = 16
"""Of waves, in each structure."""


def needs_groups(part: Structure) -> bool:
    """A tail-down exponential needs none, since it is the exponential along the network."""
    return part.path == TAIL_UP or (part.path == TAIL_DOWN and not part.space.is_valid_on_network)


@dataclass(frozen=True)
class FlowWaves:
    """`phases` has shape (reaches, `GROUPS`), in cycles. `shift` moves the cuts, as a share of their spacing."""

    flow: Flow
    parts: Sequence[Structure]
    phases: np.ndarray
    shift: float

    @classmethod
    def of(cls, flow: Flow, parts: Sequence[Structure], generator: np.random.Generator) -> FlowWaves:
        # Where more than two reaches meet, each in turn parts from all those that are numbered after it.
        order = np.lexsort((flow.first, flow.into))
        into, shares, count = flow.into[order], flow.shares[order], len(order)
        total = cumsum(shares)
        later = total[np.searchsorted(into, into, "right") - 1] - total
        angle = np.arctan2(np.sqrt(later), np.sqrt(shares)) / math.tau
        numbers = np.r_[flow.first[order], flow.stop[order], np.append(flow.stop, count)[into]]
        changes = np.r_[angle, np.full(count, -0.25), 0.25 - angle]
        turns = scipy.sparse.csr_array((changes, (numbers, np.tile(arange(count), 3))), (count + 1, count))
        phases = np.cumsum(turns @ generator.choice([-1.0, 1.0], (count, GROUPS)), axis=0, dtype=float)
        return cls(flow, parts, (phases[flow.first] % 1).astype(np.float32), float(generator.random()))

    def groups(self, at: Positions) -> Iterator[tuple[Floats, Floats]]:
        """The phases and gains of some places, for each group of each structure in turn."""
        for part in self.parts:
            for group in range(GROUPS):
                if part.path == TAIL_UP:
                    yield self.phases[self.flow.carries[at.reach], group], np.ones(len(at.reach))
                else:
                    level, above = np.divmod(at.height / part.space.range + (group + self.shift) / GROUPS, 1)
                    cut = self.flow.reaches_below(at.reach, at.height - above * part.space.range)
                    yield _label(cut, level), math.sqrt(3) * (1 - above)


def _label(reach: Ints, level: Floats) -> Floats:
    """A number for each cut. Any two differ by enough that a random frequency gives them unrelated phases."""
    return (reach * math.sqrt(2) + level * math.sqrt(3)) % 1
