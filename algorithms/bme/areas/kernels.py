"""Correlations averaged over the nodes of two sites."""

import numpy as np

from ...core.arrays import Bools, Floats
from ...core.jit import helper, lean_kernel, variable
from ...core.jit.lanes import WIDTH, load, splat, store, total
from ..covariance.kernels import SPAN, covariances, room_for_separations

WEIGHT = 3
"""A site's nodes are four lines: x, y and z in metres, and the weights. Zero weights pad them to whole lanes."""


def is_point(nodes: Floats) -> Bools:
    """Which sites have only one node."""
    return nodes[:, WEIGHT, 1] == 0


def mean_correlations(table: Floats, first: Floats, second: Floats, needed: Bools) -> Floats:
    """Shape (first, second): the mean of a packed correlation between the sites' nodes, and 0 where not `needed`."""
    means = np.zeros(needed.shape)
    _fill(table, first, second, needed, *_room(max(first.shape[2], second.shape[2])), means)
    return means


def own_correlations(table: Floats, nodes: Floats) -> Floats:
    """The same for each site with itself."""
    means = np.empty(len(nodes))
    _fill_own(table, nodes, *_room(nodes.shape[2]), means)
    return means


def _room(nodes: int) -> tuple[Floats, Floats]:
    return room_for_separations(0, SPAN + nodes), np.empty((2, SPAN + nodes))


@helper
def _mean(table: Floats, first: Floats, second: Floats, separations: Floats, lines: Floats) -> float:
    sums, width, filled = splat(0.0), 0, variable(0)
    weights, values = lines[0], lines[1]
    while width < second.shape[1] and second[WEIGHT, width]:
        width += WIDTH
    for node in range(first.shape[1]):
        for at in range(0, width, WIDTH):
            for axis in range(WEIGHT):
                store(separations[axis], filled, load(second[axis], at) - first[axis, node])
            store(weights, filled, load(second[WEIGHT], at) * first[WEIGHT, node])
            filled += WIDTH
        is_last = node + 1 == first.shape[1] or first[WEIGHT, node + 1] == 0
        if filled >= SPAN or is_last:
            covariances(table, separations, separations, variable(0), filled, values)
            for at in range(0, filled, WIDTH):
                sums += load(weights, at) * load(values, at)
            filled = 0
        if is_last:
            break
    return total(sums)


@lean_kernel
def _fill(
    table: Floats, first: Floats, second: Floats, needed: Bools, separations: Floats, lines: Floats, means: Floats
) -> None:
    for row in range(len(first)):
        for column in range(len(second)):
            if needed[row, column]:
                one, other = first[row], second[column]
                if other[WEIGHT, 1] == 0:  # a point would leave the lanes nearly empty
                    one, other = other, one
                means[row, column] = _mean(table, one, other, separations, lines)


@lean_kernel
def _fill_own(table: Floats, nodes: Floats, separations: Floats, lines: Floats, means: Floats) -> None:
    for row in range(len(nodes)):
        means[row] = _mean(table, nodes[row], nodes[row], separations, lines)
