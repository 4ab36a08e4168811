"""The discrete nodes of the Bayesian network: a forest of probability tables for each class.

Codes are shaped (nodes, rows), with -1 for a missing value. Nodes are ordered parents first. A node's table is
(parent's states, own states, classes); a root's has one parent state.
"""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from ..core.arrays import Floats, Ints, cumsum
from ..core.jit import kernel

PSEUDO_COUNT = 0.5


def joint_counts(parent: Ints, own: Ints, y: Ints, shape: tuple[int, int, int]) -> Floats:
    known = (parent >= 0) & (own >= 0)
    cells = np.ravel_multi_index((parent[known], own[known], y[known]), shape)
    return np.bincount(cells, minlength=math.prod(shape)).reshape(shape).astype(float)


def link_strengths(codes: Ints, states: Sequence[int], y: Ints, classes: int) -> Floats:
    """Each pair's mutual information given the class, or NaN where a link would not pay for its parameters (AIC)."""
    strengths = np.full((len(codes), len(codes)), np.nan)
    for a, b in combinations(range(len(codes)), 2):
        if states[a] * states[b] > len(y):
            continue
        joint = joint_counts(codes[a], codes[b], y, (states[a], states[b], classes))
        first, second, total = joint.sum(axis=1), joint.sum(axis=0), joint.sum(axis=(0, 1))
        i, j, c = np.nonzero(joint)
        gain = joint[i, j, c] @ np.log(joint[i, j, c] * total[c] / (first[i, c] * second[j, c]))
        free = np.maximum(np.count_nonzero(first, axis=0) - 1, 0) @ np.maximum(np.count_nonzero(second, axis=0) - 1, 0)
        if gain > free:
            strengths[a, b] = strengths[b, a] = gain / total.sum()
    return strengths


def fit_tables(codes: Ints, states: Sequence[int], parents: Ints, y: Ints, classes: int) -> list[Floats]:
    tables = []
    for node, parent in enumerate(parents):
        above, count = (np.zeros(len(y), np.int64), 1) if parent < 0 else (codes[parent], states[parent])
        counts = joint_counts(above, codes[node], y, (count, states[node], classes)) + PSEUDO_COUNT
        tables.append(counts / counts.sum(axis=1, keepdims=True))
    return tables


def log_probabilities(codes: Ints, parents: Ints, tables: Sequence[Floats]) -> Floats:
    """ln P(observed codes | class), as (classes, rows). Missing nodes are summed out."""
    flat = np.concatenate([table.reshape(-1, table.shape[2]) for table in tables])
    starts = cumsum([0, *(table.shape[0] * table.shape[1] for table in tables)])
    states = np.array([table.shape[1] for table in tables])
    out = np.zeros((codes.shape[1], flat.shape[1]))
    _sum_product(np.ascontiguousarray(codes.T), parents, states, starts, flat, np.log(flat), out)
    return out.T


@kernel
def _sum_product(
    codes: Ints, parents: Ints, states: Ints, starts: Ints, flat: Floats, logs: Floats, out: Floats
) -> None:
    nodes, classes = len(parents), flat.shape[1]
    below = np.empty((nodes, states.max(), classes))  # for a missing node: the evidence under it, by its state
    for row in range(len(codes)):
        for node in range(nodes):
            if codes[row, node] < 0:
                below[node, : states[node]] = 1.0
        for node in range(nodes - 1, -1, -1):
            parent, own = parents[node], codes[row, node]
            given = 0 if parent < 0 else codes[row, parent]
            if own >= 0 and given >= 0:
                for c in range(classes):
                    out[row, c] += logs[starts[node] + given * states[node] + own, c]
                continue
            first, last = (own, own + 1) if own >= 0 else (0, states[node])
            for c in range(classes):
                largest = 0.0
                for above in range(max(given, 0), given + 1 if given >= 0 else states[parent]):
                    message = 0.0
                    for state in range(first, last):
                        chance = flat[starts[node] + above * states[node] + state, c]
                        message += chance if own >= 0 else chance * below[node, state, c]
                    if given < 0:
                        below[parent, above, c] *= message
                        message = below[parent, above, c]
                    largest = max(largest, message)
                out[row, c] += np.log(largest)
                if given < 0:  # rescaled, so that many children cannot underflow
                    for above in range(states[parent]):
                        below[parent, above, c] /= largest
