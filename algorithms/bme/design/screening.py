"""A quick, rough gain for every candidate, from which a few are picked to be worked out in full."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...core.jit import fast_kernel
from .errors import LEAST_NOISE, MapErrors, Targets
from .goals import Goal, choose_nodes

NODES = 1200

_SHORTLIST, _LONGLIST = 8, 256

# A node's gain is taken to be a polynomial in its correlation with the new sample. For the variance that is exact.
_DEGREE = 6
_CORRELATIONS = 0.98 * np.sin(np.linspace(0.1, np.pi / 2, 10)) ** 2
_TO_POLYNOMIAL = np.linalg.pinv(np.vander(_CORRELATIONS, _DEGREE, increasing=True)) / _CORRELATIONS


class Screen:
    """Holds the covariance of each of the `offered` candidates with about `NODES` of the nodes, over the nodes' sds."""

    def __init__(self, errors: MapErrors, nodes: Targets, goal: Goal, offered: Targets) -> None:
        loss = goal.with_more(np.zeros(len(nodes.rows)))
        mass = loss + loss.mean() / 10
        self.nodes, shares = choose_nodes(nodes.sites, mass, np.ones(len(mass)), NODES)
        self.goal, self.weights = goal.take(self.nodes), shares / mass[self.nodes] / loss.sum()
        self.linked = errors.covariance(nodes.take(self.nodes), offered, np.float32)
        self.linked /= np.sqrt(nodes.variance[self.nodes] + LEAST_NOISE).astype(np.float32)
        self.nearest = self.linked.argmax(axis=1)

    def shortlist(self, last: tuple[Floats, Floats], variance: Floats, explained: Floats, free: Bools) -> Ints:
        """The best few of the `free` candidates, which have `variance` left, and no two of which share a nearest node.

        `last` is the part of the errors that the last sample took, at the candidates and at all the nodes.
        """
        explained = explained[self.nodes]
        left = np.maximum(1 - explained, 1e-9)
        gains = self.goal.with_more(explained) - self.goal.with_more(explained + left * _CORRELATIONS[:, None] ** 2)
        arguments = last[0], last[1][self.nodes], variance**-0.5, left**-0.5, _TO_POLYNOMIAL @ gains * self.weights
        scores = _update_and_score(self.linked, *(column.astype(np.float32) for column in arguments))
        best = np.flatnonzero(free)[np.argsort(-scores[free], kind="stable")[:_LONGLIST]]
        return best[np.sort(np.unique(self.nearest[best], return_index=True)[1])[:_SHORTLIST]]


@fast_kernel
def _update_and_score(
    linked: Floats,
    at_candidates: Floats,
    at_nodes: Floats,
    candidate_scales: Floats,
    node_scales: Floats,
    polynomials: Floats,
) -> Floats:
    """Take what the last sample explains from `linked` (candidates, nodes), and sum each candidate's gains."""
    one, gains, scores = np.float32(1), np.empty(len(at_nodes), np.float32), np.empty(len(linked), np.float32)
    for candidate in range(len(linked)):
        row, factor, scale = linked[candidate], at_candidates[candidate], candidate_scales[candidate]
        for node in range(len(row)):
            row[node] -= factor * at_nodes[node]
        for node in range(len(row)):
            correlation = min(abs(row[node]) * scale * node_scales[node], one)
            gain = polynomials[_DEGREE - 1, node]
            for power in range(2, _DEGREE + 1):
                gain = gain * correlation + polynomials[_DEGREE - power, node]
            gains[node] = gain * correlation
        total = np.float32(0)
        for node in range(len(row)):
            total += gains[node]
        scores[candidate] = total
    return scores
