"""The information that each pair of variables shares, and the groups and the tree that follow from it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np
import scipy
from numpy.typing import ArrayLike

from ..core.arrays import Floats, Ints, cumsum
from ..core.groups import mean_ranks
from ..core.spanning_tree import SpanningTree, maximum_spanning_tree
from ..messages import InputError
from ..runner import Runner, slices
from .chance import Null, Shift, is_sorted, summarise
from .estimator import Column, Estimator, as_matrix, correlation, strength
from .repeats import Repeats

MAX_VARIABLES = 1000
ALIKE = 0.8
"""The strength from which two variables tell much the same."""

_CHUNK_ROWS = 100_000
_BATCH_ROWS = 500_000


@dataclass(frozen=True)
class Association:
    """Symmetric (d, d) matrices. They are NaN on the diagonal, and for a pair with too few rows or no test.

    `n` counts the rows that have both values, less the `repeats`: those that only repeat their site's two values.
    `copies` is the number of rows that repeat their site in every variable. `baseline` is the mean information that
    chance gives.
    """

    mi: Floats
    n: Ints
    pearson: Floats
    spearman: Floats
    baseline: Floats
    p: Floats
    repeats: Ints
    copies: int

    @property
    def strength(self) -> Floats:
        return strength(self.mi)


def association(
    data: ArrayLike,
    *,
    categorical: Collection[int] = (),
    estimator: Estimator | None = None,
    replicates: int = 0,
    null: Null | None = None,
    tree_only: bool = False,
    sites: Sequence[Ints] = (),
    runner: Runner | None = None,
) -> Association:
    """The mutual information, in nats, and the correlations between each pair of columns.

    Parameters
    ----------
    data : (rows, variables). In any units. NaN is missing, and is dropped pair by pair.
    categorical : the positions of the columns that hold codes of classes.
    sites : arrays of (rows,) that number each row's station, place or cell, with -1 for none. Two variables that never
        vary within a site count once for each site.
    replicates, null : the number of rearrangements in a permutation test (0 for none), and their kind: circular shifts
        by default.
    tree_only : test only the edges of the dependence tree.

    Examples
    --------
    >>> x, noise = np.random.default_rng(0).normal(size=(2, 2000))
    >>> result = association(np.column_stack([x, x**2 + 0.1 * noise]))
    >>> bool(result.strength[0, 1] > 0.95), bool(abs(result.spearman[0, 1]) < 0.1)
    (True, True)
    """
    data, estimator, runner = as_matrix(data), estimator or Estimator(), runner or Runner()
    count = data.shape[1]
    if not 2 <= count <= MAX_VARIABLES:
        raise InputError("Give 2 to {limit:,} variables, not {count:,}.", limit=MAX_VARIABLES, count=count)
    share = 1 / (1 + replicates * (2 / count if tree_only else 1) / 4)
    whole = Repeats.of(data, sites)
    kept = whole.separate_rows()
    distinct = data if kept is None else data[kept]
    repeats = whole if kept is None else Repeats.of(distinct, [numbers[kept] for numbers in sites])
    columns = estimator.columns(distinct, categorical, runner.part(0.02 * share, 0.05 * share))
    ranks = tuple(runner.part(0.05 * share, 0.1 * share).map(mean_ranks, [column.values for column in columns]))
    pairs = list(combinations(range(count), 2))
    size = max(1, _CHUNK_ROWS // max(1, *(column.keys.size for column in columns)))
    work = partial(_measure, estimator, columns, ranks, repeats, runner.inner())
    parts = runner.part(0.1 * share, share).map(work, [pairs[part] for part in slices(len(pairs), size)])
    mi, n, pearson, spearman = _symmetric(count, pairs, np.concatenate(list(parts)))
    estimator.require_rows(int(np.nanmax(n)))
    np.fill_diagonal(n, np.count_nonzero(~np.isnan(distinct), axis=0))
    left_out = (_complete_rows(data) - n).astype(np.int64)
    baseline, p = np.full((2, count, count), np.nan)
    if replicates:
        tested = dependence_tree(mi).edges if tree_only else [pair for pair in pairs if not np.isnan(mi[pair])]
        # The null model knows the rows as they came. So all of them are moved, and the separate ones are measured.
        moving = columns if kept is None else estimator.columns(data, categorical, runner.part(share, share))
        test = _PermutationTest(estimator, moving, null or Shift(may_be_sorted=True), kept, repeats, runner.inner())
        null_values = _null_distributions(test, tested, replicates, runner.part(share, 1))
        summaries = [summarise(mi[pair], values) for pair, values in zip(tested, null_values, strict=True)]
        baseline, _, p = _symmetric(count, tested, np.array(summaries))
    return Association(mi, n.astype(np.int64), pearson, spearman, baseline, p, left_out, len(data) - len(distinct))


def _complete_rows(data: Floats) -> Ints:
    """(d, d): the number of rows that have both values."""
    blanks = np.isnan(data)
    gappy = blanks[blanks.any(axis=1)]
    present = (~gappy).astype(np.float32)
    return np.asarray(len(data) - len(gappy) + (present.T @ present).astype(np.int64))


def _measure(
    estimator: Estimator,
    columns: Sequence[Column],
    ranks: Sequence[Floats],
    repeats: Repeats,
    runner: Runner,
    pairs: list[tuple[int, int]],
) -> Floats:
    results = np.full((len(pairs), 4), np.nan)
    for result, (first, second) in zip(results, pairs, strict=True):
        x, y = columns[first], columns[second]
        if (rows := repeats.separate_rows((first, second))) is not None:
            x, y = x.take(rows), y.take(rows)
        result[:2] = estimator.between([x, y], runner=runner)
        if x.edges is None and y.edges is None and not np.isnan(result[0]):
            ranked = ranks[first], ranks[second]
            if result[1] < len(ranks[first]):
                both = ~(np.isnan(x.values) | np.isnan(y.values))
                ranked = mean_ranks(x.values[both]), mean_ranks(y.values[both])
            result[2:] = correlation(x.values, y.values), correlation(*ranked)
    return results


def _symmetric(count: int, pairs: Sequence[tuple[int, int]], values: Floats) -> Floats:
    matrices = np.full((values.shape[1], count, count), np.nan)
    first, second = np.transpose(pairs)
    matrices[:, first, second] = matrices[:, second, first] = values.T
    return matrices


@dataclass(frozen=True)
class _PermutationTest:
    """Pairs of `columns`, one of them moved by `null`. `repeats` is that of the `kept` rows (None is all of them)."""

    estimator: Estimator
    columns: Sequence[Column]
    null: Null
    kept: Ints | None
    repeats: Repeats
    runner: Runner

    def measure(self, chunk: tuple[int, list[tuple[int, int]], slice]) -> Floats:
        moved, others, batch = chunk
        rng = self.estimator.generator(moved, batch.start)
        moves = self.null.moves(self.columns[moved].values, batch.stop - batch.start, rng)
        partners = [(self.columns[other], self._rows(moved, other)) for _, other in others]
        values = np.empty((len(others), batch.stop - batch.start))
        for dither, origins in enumerate(moves, batch.start):
            column = self.columns[moved].take(origins, dither)
            for place, (other, rows) in enumerate(partners):
                pair = [column, other] if rows is None else [column.take(rows), other.take(rows, dither)]
                values[place, dither - batch.start] = self.estimator.between(pair, (), dither, self.runner).value
        return values

    def _rows(self, first: int, second: int) -> Ints | None:
        rows = self.repeats.separate_rows((first, second))
        if rows is None:
            return self.kept
        return rows if self.kept is None else self.kept[rows]


def _null_distributions(
    test: _PermutationTest, pairs: Sequence[tuple[int, int]], replicates: int, runner: Runner
) -> Floats:
    """(pairs, replicates): the information left when one of each pair is moved.

    The variable that is moved is the one by which the rows are sorted, or else the one with fewer ties, whose
    autocorrelation is known better. Each rearrangement of a variable is used for all its pairs.
    """
    columns = test.columns
    partners: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    priority = [(not is_sorted(column.values), column.edges is not None, column.ties) for column in columns]
    for place, pair in enumerate(pairs):
        moved, fixed = sorted(pair, key=priority.__getitem__)
        partners[moved].append((place, fixed))
    batches = slices(replicates, max(1, _BATCH_ROWS // len(columns[0].values)))
    chunks = [(moved, others, batch) for moved, others in partners.items() for batch in batches]
    values = np.empty((len(pairs), replicates))
    parts = runner.map(test.measure, chunks)
    for (_, others, batch), part in zip(chunks, parts, strict=True):
        values[[place for place, _ in others], batch] = part
    return values


@dataclass(frozen=True)
class Grouping:
    """`groups` numbers each variable's group from 1, along `order`, which puts similar variables side by side.

    `links` is scipy's linkage matrix of 1 - strength. Each of `representatives` is the most central of its group.
    """

    groups: Ints
    order: Ints
    links: Floats
    representatives: Ints


def group_variables(mi: Floats, threshold: float = ALIKE) -> Grouping:
    """Cluster the variables by average linkage.

    Parameters
    ----------
    mi : (variables, variables). Mutual information in nats, as in `Association.mi`.
    threshold : two groups are joined while their mean `strength`, from 0 to 1, is at least this.

    Examples
    --------
    >>> mi = np.array([[np.nan, 1.5, 0.1], [1.5, np.nan, 0.2], [0.1, 0.2, np.nan]])
    >>> groups = group_variables(mi).groups.tolist()
    >>> groups[0] == groups[1] != groups[2]
    True
    """
    strengths = np.nan_to_num(strength(mi))
    distances = 1 - strengths[np.triu_indices(len(mi), 1)]
    links = scipy.cluster.hierarchy.linkage(distances, "average", optimal_ordering=len(mi) <= 200)
    order, labels = (
        scipy.cluster.hierarchy.leaves_list(links),
        scipy.cluster.hierarchy.fcluster(links, 1 - threshold, "distance"),
    )
    groups = np.empty(len(mi), np.int64)
    groups[order] = cumsum(np.diff(labels[order], prepend=0) != 0)
    centrality = (strengths * (groups[:, None] == groups)).sum(axis=1)
    central = [np.where(groups == group, centrality, -1).argmax() for group in range(1, groups.max() + 1)]
    return Grouping(groups, order, links, np.array(central))


def dependence_tree(mi: Floats) -> SpanningTree:
    """The tree of Chow and Liu (1968), which keeps the most information, rooted at the best connected variable.

    Parameters
    ----------
    mi : (variables, variables). Mutual information in nats. NaN means that a pair cannot be linked.

    Examples
    --------
    >>> mi = np.array([[np.nan, 1.5, 0.1], [1.5, np.nan, 0.2], [0.1, 0.2, np.nan]])
    >>> sorted(dependence_tree(mi).edges)
    [(1, 0), (1, 2)]
    """
    return maximum_spanning_tree(mi, root=int(np.nansum(mi, axis=1).argmax()))


def edge_margins(mi: Floats, tree: SpanningTree) -> Floats:
    """By how much each of the tree's edges beats the best other link between the two parts that it joins."""
    below = np.eye(len(mi), dtype=bool)
    for parent, child in reversed(tree.edges):
        below[parent] |= below[child]
    rivals = mi.copy()
    for parent, child in tree.edges:
        rivals[parent, child] = rivals[child, parent] = np.nan
    best = [np.fmax.reduce(rivals[np.ix_(below[child], ~below[child])], axis=None) for _, child in tree.edges]
    return np.array([mi[edge] for edge in tree.edges]) - best
