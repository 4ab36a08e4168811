"""The resistance metric of a network: path length where there is one path, and less where there are several.

It is the variogram of Brownian motion on the network, so exp(-distance) is a valid covariance with any loops, which
does not hold for the shortest path (Anderes, Møller and Rasmussen, arXiv:1710.01295).

Junctions are eliminated one by one, as resistors are by the star-mesh transform. That writes the motion at each as a
weighted mean of later junctions plus an independent step. So a point depends only on the steps of one chain of
junctions, about as long as the logarithm of their number, and a distance is a sum over two chains.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, arange, cumsum
from ...core.jit import kernel
from ...messages import InputError
from ...runner import Runner

MAX_LOOPS = 100_000

_MAX_WORK = 1e8


class Chains(NamedTuple):
    """Points on reaches. Point i has the entries from `starts[i]` to `starts[i + 1]`, the last junction first."""

    reach: Ints
    share: Floats
    starts: Ints
    junctions: Ints
    loadings: Floats
    """The standard deviation that the point takes from each junction's step."""
    rest: Floats
    """The variance that it takes from this entry and those after it, and from its own reach."""


@dataclass(frozen=True)
class Resistance:
    """Junction j's later neighbours and their weights run from `starts[j]` to `starts[j + 1]`, the earliest first."""

    ends: Ints
    lengths: Floats
    starts: Ints
    neighbours: Ints
    weights: Floats
    deviations: Floats
    depths: Ints

    @classmethod
    def of(cls, ends: Ints, lengths: Floats, runner: Runner) -> Resistance:
        """`ends` has shape (reaches, 2), and numbers the junctions from 0."""
        links: list[dict[int, float]] = [{} for _ in range(ends.max() + 1)]
        for (first, second), conductance in zip(ends.tolist(), (1 / np.maximum(lengths, 1e-12)).tolist(), strict=True):
            if first != second:
                links[first][second] = links[second][first] = links[first].get(second, 0.0) + conductance
        order = _eliminate(links, runner)
        rank = np.argsort(order)
        owner = np.repeat(arange(len(order)), [len(links[junction]) for junction in order])
        neighbours = rank[np.array([other for junction in order for other in links[junction]], np.intp)]
        conductances = np.array([value for junction in order for value in links[junction].values()], float)
        totals, earliest = np.bincount(owner, conductances, len(order)), np.lexsort((neighbours, owner))
        starts, neighbours = np.searchsorted(owner, arange(len(order) + 1)), neighbours[earliest]
        depths = np.ones(len(order), np.intp)
        for junction in np.flatnonzero(totals)[::-1].tolist():
            depths[junction] += depths[neighbours[starts[junction]]]
        deviations = np.where(totals > 0, totals, np.inf) ** -0.5
        return cls(rank[ends], lengths, starts, neighbours, conductances[earliest] / totals[owner], deviations, depths)

    def chains(self, reach: Ints, share: Floats) -> Chains:
        """For points at `share` (0 to 1) of `reach`. A reach of -1 is off the network."""
        starts = np.r_[0, cumsum(np.where(reach < 0, 0, self.depths[self.ends[reach].min(axis=1)]))]
        chains = Chains(reach, share, starts, np.empty(starts[-1], np.intp), *np.empty((2, starts[-1])))
        links, carried = (self.starts, self.neighbours, self.weights), np.zeros(self.depths.max())
        _fill_chains(self.ends, self.lengths, links, self.deviations, carried, self.depths, tuple(chains))
        return chains

    def between(self, first: Chains, second: Chains) -> Floats:
        distances = np.empty((len(first.reach), len(second.reach)))
        _fill_distances(self.lengths, tuple(first), tuple(second), distances)
        return distances


def refuse_mesh() -> InputError:
    return InputError("The network has too many loops, as a whole city's streets have. Clip or simplify it.")


def _eliminate(links: list[dict[int, float]], runner: Runner) -> list[int]:
    """The order of elimination. Each junction is left with the links that it had when its turn came.

    A round takes junctions with few links, and no two that are neighbours, which keeps the chains short.
    """
    left, order, work = list(range(len(links))), [], 0
    while left:
        left.sort(key=lambda junction: len(links[junction]))
        most, waiting, later = max(2, 1.5 * len(links[left[0]])), set[int](), []
        for junction in left:
            star = links[junction]
            if junction in waiting or len(star) > most:
                later.append(junction)
                continue
            runner.check()
            order.append(junction)
            waiting.update(star)
            total, work = sum(star.values()), work + len(star) ** 2
            for first, conductance in star.items():
                mesh, share = links[first], conductance / total
                for second, other in star.items():
                    mesh[second] = mesh.get(second, 0.0) + share * other
                del mesh[junction], mesh[first]
        if work > _MAX_WORK:
            raise refuse_mesh()
        left = later
    return order


@kernel
def _fill_chains(
    ends: Ints,
    lengths: Floats,
    links: tuple,
    deviations: Floats,
    carried: Floats,
    depths: Ints,
    chains: tuple,
) -> None:
    link_starts, neighbours, weights = links
    reach, share, starts, junctions, loadings, rest = chains
    for point in range(len(reach)):
        if reach[point] < 0:
            continue
        first, second = ends[reach[point], 0], ends[reach[point], 1]
        carried[depths[first] - 1] += 1 - share[point]
        carried[depths[second] - 1] += share[point]
        junction, variance = min(first, second), lengths[reach[point]] * share[point] * (1 - share[point])
        for entry in range(starts[point + 1] - 1, starts[point] - 1, -1):
            weight = carried[depths[junction] - 1]
            carried[depths[junction] - 1] = 0.0
            junctions[entry], loadings[entry] = junction, weight * deviations[junction]
            variance += loadings[entry] ** 2
            rest[entry] = variance
            for link in range(link_starts[junction], link_starts[junction + 1]):
                carried[depths[neighbours[link]] - 1] += weight * weights[link]
            if entry > starts[point]:
                junction = neighbours[link_starts[junction]]


@kernel
def _fill_distances(lengths: Floats, first: tuple, second: tuple, distances: Floats) -> None:
    reach, share, starts, junctions, loadings, rest = first
    other_reach, other_share, other_starts, other_junctions, other_loadings, other_rest = second
    for row in range(len(reach)):
        own = lengths[reach[row]] * share[row] * (1 - share[row])
        for column in range(len(other_reach)):
            a, b, a_stop, b_stop = starts[row], other_starts[column], starts[row + 1], other_starts[column + 1]
            distance = 0.0
            while a < a_stop and b < b_stop and junctions[a] == other_junctions[b]:
                distance += (loadings[a] - other_loadings[b]) ** 2
                a, b = a + 1, b + 1
            if a == starts[row]:
                distance = np.inf
            elif reach[row] == other_reach[column]:
                apart = abs(share[row] - other_share[column])
                distance += lengths[reach[row]] * apart * (1 - apart)
            else:
                other = lengths[other_reach[column]] * other_share[column] * (1 - other_share[column])
                distance += (rest[a] if a < a_stop else own) + (other_rest[b] if b < b_stop else other)
            distances[row, column] = distance
