"""The maximum spanning tree of a weight matrix: the Chow-Liu tree when the weights are mutual information."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csgraph, csr_matrix

from .arrays import Floats, Ints, arange


@dataclass(frozen=True)
class SpanningTree:
    """`parents[node]` is the next node towards the root, or -1 for a root. `order` puts parents before children."""

    parents: Ints
    order: Ints

    @property
    def edges(self) -> list[tuple[int, int]]:
        """(parent, child) pairs, from the root outwards."""
        return [(int(self.parents[node]), node) for node in self.order.tolist() if self.parents[node] >= 0]


def maximum_spanning_tree(weights: Floats, root: int = 0) -> SpanningTree:
    """The tree over the nodes of a symmetric (d, d) matrix whose edges have the greatest total weight.

    Weights may be zero or negative. NaN means that there is no edge; nodes that are then cut off from `root` form
    trees of their own. Among equal weights, the earlier pair wins.

    >>> maximum_spanning_tree(np.array([[0, 1, 3], [1, 0, 2], [3, 2, 0]])).edges
    [(0, 2), (2, 1)]
    """
    count = len(weights)
    first, second = np.nonzero(np.triu(~np.isnan(weights), 1))
    # The tree depends only on the order of the weights, and scipy would take a weight of zero for no edge.
    costs = np.empty(len(first))
    costs[np.argsort(-weights[first, second], kind="stable")] = arange(1, len(first) + 1)
    links = csgraph.minimum_spanning_tree(csr_matrix((costs, (first, second)), (count, count))) if count else None
    parents, order = np.full(count, -1, np.int64), list[int]()
    for start in sorted(range(count), key=lambda node: node != root):
        if start not in order:
            reached, predecessors = csgraph.breadth_first_order(links, start, directed=False)
            parents[reached[1:]] = predecessors[reached[1:]]
            order += reached.tolist()
    return SpanningTree(parents, np.array(order, np.intp))
