"""The patches of the default neighbourhood, against a plain search of every box."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from entropia.algorithms.bme.neighbours import kdtree
from entropia.algorithms.bme.neighbours.patches import plan_patches


def plain_patches(rows, count, metric, target, centre, half):
    """The sorted neighbours of each patch that holds the target."""
    if np.any(np.abs(target[:3] - centre) > 2 * half):
        return []
    lags = np.abs(rows[:, kdtree.T] - target[3])
    ranks = (np.sqrt(((rows[:, :3] - centre) ** 2).sum(axis=1)) + metric * lags) * (
        1 + rows[:, kdtree.ROW] * kdtree.TIE_BREAK
    )
    usable = np.flatnonzero((rows[:, kdtree.KEY] != target[4]) & (target[3] < rows[:, kdtree.CLOSES]))
    nearest = usable[np.argsort(ranks[usable])[:count]]
    if len(nearest) < count or count == len(rows) or ranks[nearest].max() >= 2.1 * np.linalg.norm(half):
        return [sorted(nearest.tolist())]
    step = np.eye(3)[half.argmax()] * half / 2
    return [
        found
        for side in (-1, 1)
        for found in plain_patches(rows, count, metric, target, centre + side * step, half - step)
    ]


@given(st.integers(0, 10**6), st.integers(40, 400), st.integers(3, 40), st.booleans())
def test_each_patch_has_the_rows_nearest_to_its_centre(seed, size, count, on_lattice):
    random, rows = np.random.default_rng(seed), np.zeros((size, kdtree.ROW + 1))
    cells = np.transpose(np.unravel_index(random.permutation(500)[:size], (10, 10, 5)))
    rows[:, [kdtree.X, kdtree.Y, kdtree.T]] = cells + random.random((size, 3)) * (not on_lattice)
    rows[:, kdtree.OPENS], rows[:, kdtree.CLOSES] = -np.inf, rows[:, kdtree.T] + 3
    rows[:, kdtree.KEY], rows[:, kdtree.ROW] = random.integers(4, size=size), np.arange(size)
    trees = kdtree.build_tree(rows.copy(), 0.5), kdtree.build_tree(rows[:0].copy(), 0.5)
    targets = np.c_[random.uniform(0, 10, (4, 2)), np.zeros(4), [2, 2, 4, 4], [-1, -1, 1, 1]]
    box, query = np.array([[5.0, 5, 0], [16, 16, 0]]), np.zeros(kdtree.QUERY_SIZE)
    query[[kdtree.METRIC, kdtree.RADIUS]] = 0.5, np.inf
    kinds = np.array([count, 0]), np.zeros(2, bool)
    plan, _ = plan_patches(trees, *kinds, size, box, targets, np.arange(4), np.array([0, 2, 4]), query)
    patches = np.split(plan.rows, plan.row_starts[1:-1])
    owners = np.repeat(np.arange(len(patches)), np.diff(plan.entry_starts))
    for number, target in enumerate(targets):
        found = [patches[patch].tolist() for patch in owners[plan.targets == number]]
        assert sorted(found) == sorted(plain_patches(rows, count, 0.5, target, *box))
