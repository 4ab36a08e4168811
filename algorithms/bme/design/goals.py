"""What a design lowers: a loss at each node of the area, which depends on how much of its variance is explained."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, cumsum
from ..observations import Sites
from ..places import first_rows, number_places

GOALS = ("uncertainty", "threshold")

_TIE_BREAK = 1e-9  # where every class is certain, the variance still tells one place from another


@dataclass(frozen=True)
class Variance:
    """The mean variance over the area. `weights` is each node's part in it now."""

    weights: Floats

    def take(self, nodes: Ints) -> Variance:
        return Variance(self.weights[nodes])

    def with_more(self, explained: Floats) -> Floats:
        """The loss at each node (last axis) once new samples explain this share of its variance."""
        return self.weights * (1 - explained)

    def with_less(self, added: Floats) -> Floats:
        """The loss at each node once its variance has grown by this share, for want of some stations."""
        return self.weights * (1 + added)


@dataclass(frozen=True)
class Misclassification:
    """The share of the area on the wrong side of a threshold, when each node is put on its likelier side.

    `weights` are the nodes' shares of the area, and `margin` is how many sds each lies from the threshold. What new
    samples will show is unknown, so the loss is the mean over all that they may show, which is Owen's T function.
    """

    weights: Floats
    margin: Floats

    def take(self, nodes: Ints) -> Misclassification:
        return Misclassification(self.weights[nodes], self.margin[nodes])

    def with_more(self, explained: Floats) -> Floats:
        explained = np.clip(explained, 1e-30, 1)
        wrong = 2 * scipy.special.owens_t(self.margin, np.sqrt(1 / explained - 1))
        return self.weights * (wrong + _TIE_BREAK * (1 - explained))

    def with_less(self, added: Floats) -> Floats:
        wrong, flipped = scipy.special.ndtr(-self.margin), scipy.special.ndtr(-self.margin / np.sqrt(added + 1e-30))
        return self.weights * (wrong + (1 - 2 * wrong) * flipped + _TIE_BREAK * added)


Goal = Variance | Misclassification


def choose_nodes(sites: Sites, weights: Floats, importance: Floats, count: int) -> tuple[Ints, Floats]:
    """About `count` of the sites, closer together where `importance` is high, and the weight that each stands for.

    The area is cut into strips, and those into cells, of equal importance. Each cell keeps its most central site.
    """
    if len(sites) <= count:
        return np.flatnonzero(weights), weights[weights > 0]
    mass = weights * importance
    shape = (np.std(sites.y) + 1e-300) / (np.std(sites.x) + 1e-300)
    strips = round(np.sqrt(count * np.clip(shape, 1 / count, count)))
    cells: Ints = np.zeros(len(sites), np.int64)
    for first, second, parts in ((sites.y, sites.x, strips), (sites.x, sites.y, count)):
        order = np.lexsort((second, first, cells))
        part = np.empty(len(sites), np.int64)
        part[order] = (cumsum(mass[order]) - mass[order] / 2) / mass.sum() * parts
        cells = number_places(cells, part)
    total = np.bincount(cells, mass)
    offsets = [axis - (np.bincount(cells, mass * axis) / total)[cells] for axis in (sites.x, sites.y)]
    order = np.argsort(np.hypot(*offsets), kind="stable")
    chosen = order[first_rows(cells[order])]
    shares = total / importance[chosen]
    return chosen, shares * weights.sum() / shares.sum()
