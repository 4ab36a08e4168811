"""Correlations averaged over the nodes of two sites."""

import numpy as np

from ...core.arrays import Bools, Floats
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, load, splat, total
from ..covariance.kernels import covariances

WEIGHT = 3
"""A site's nodes are four lines: x, y and z in metres, and the weights. Zero weights pad them to whole lanes."""


def is_point(nodes: Floats) -> Bools:
    """Which sites have only one node."""
    return nodes[:, WEIGHT, 1] == 0


def mean_correlations(table: Floats, first: Floats, second: Floats, needed: Bools) -> Floats:
    """Shape (first, second): the mean of a packed correlation between the sites' nodes, and 0 where not `needed`."""
    means = np.zeros(needed.shape)
    _fill(table, first, second, needed, np.empty((0, WIDTH)), means)
    return means


def own_correlations(table: Floats, nodes: Floats) -> Floats:
    """The same for each site with itself."""
    means = np.empty(len(nodes))
    _fill_own(table, nodes, np.empty((0, WIDTH)), means)
    return means


@helper
def _mean(table: Floats, first: Floats, second: Floats, nothing: Floats) -> float:
    sums, zero = splat(0.0), splat(0.0)
    for node in range(first.shape[1]):
        if first[WEIGHT, node] == 0:
            break
        x, y, z = first[0, node], first[1, node], first[2, node]
        for at in range(0, second.shape[1], WIDTH):
            if second[WEIGHT, at] == 0:
                break
            east, north, up = load(second[0], at) - x, load(second[1], at) - y, load(second[2], at) - z
            weights = first[WEIGHT, node] * load(second[WEIGHT], at)
            sums += weights * covariances(table, east, north, up, zero, nothing, zero, nothing, at)
    return total(sums)


@kernel
def _fill(table: Floats, first: Floats, second: Floats, needed: Bools, nothing: Floats, means: Floats) -> None:
    for row in range(len(first)):
        for column in range(len(second)):
            if needed[row, column]:
                one, other = first[row], second[column]
                if other[WEIGHT, 1] == 0:  # a point would leave the lanes nearly empty
                    one, other = other, one
                means[row, column] = _mean(table, one, other, nothing)


@kernel
def _fill_own(table: Floats, nodes: Floats, nothing: Floats, means: Floats) -> None:
    for row in range(len(nodes)):
        means[row] = _mean(table, nodes[row], nodes[row], nothing)
