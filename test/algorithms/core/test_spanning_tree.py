"""The maximum spanning tree."""

from itertools import combinations

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components

from entropia.algorithms.core.spanning_tree import maximum_spanning_tree


@given(st.lists(st.integers(-3, 3), min_size=10, max_size=10), st.integers(0, 4))
def test_no_other_tree_weighs_more(upper, root):
    weights = np.zeros((5, 5))
    weights[np.triu_indices(5, 1)] = upper
    weights += weights.T
    totals = []
    for edges in combinations(combinations(range(5), 2), 4):
        links = np.zeros((5, 5))
        links[tuple(np.transpose(edges))] = 1
        if connected_components(links, directed=False)[0] == 1:
            totals.append(sum(weights[edge] for edge in edges))
    tree = maximum_spanning_tree(weights, root)
    assert (tree.order[0], len(tree.edges)) == (root, 4)
    assert sum(weights[edge] for edge in tree.edges) == max(totals)


def test_unknown_weights_give_a_forest():
    weights = np.full((4, 4), np.nan)
    weights[[0, 1, 2, 3], [1, 0, 3, 2]] = 0
    assert maximum_spanning_tree(weights, root=3).edges == [(3, 2), (0, 1)]
