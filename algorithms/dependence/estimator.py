"""Mutual information, in nats: copula entropy with its sign turned, so that more means more dependent."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import ArrayLike

from ..core.arrays import Bools, Floats, Ints, arange, cumsum
from ..core.groups import mean_ranks
from ..messages import InputError
from ..runner import Runner
from .kernels import KEY_BITS, estimate

MIN_ROWS = 20
MAX_ROWS = 2**23
METHODS = ("ksg", "copent")

_NO_EDGES = np.empty(0, np.int32)
_TIED_SHARE = 0.01
_MOST_KEYS = 500_000_000


class Estimate(NamedTuple):
    """`value` is NaN when `n`, the number of complete rows, is too small."""

    value: float
    n: int


@dataclass(frozen=True)
class Column:
    """A variable ranked once, with its ties broken afresh in each row of `keys`. A missing value has the key -1."""

    values: Floats
    keys: Ints
    bits: int
    ties: float
    """The share of the values that repeat an earlier one."""
    edges: Ints | None = None
    """For classes: (len(keys), classes - 1) keys at which a class starts."""

    def take(self, rows: Ints, dither: int | None = None) -> Column:
        """The column at distinct `rows`, of which -1 is missing; with all its dithers, or just one."""
        which = slice(None) if dither is None else slice(dither % len(self.keys), dither % len(self.keys) + 1)
        values, keys, absent = self.values.take(rows), self.keys[which].take(rows, axis=1), rows < 0
        values[absent], keys[:, absent] = np.nan, -1
        return Column(values, keys, self.bits, self.ties, None if self.edges is None else self.edges[which])


@dataclass(frozen=True)
class Estimator:
    """How information is estimated.

    Parameters
    ----------
    method : "ksg" is the estimator of Kraskov, Stögbauer and Grassberger (2004), and Frenzel and Pompe's (2007)
        conditional form, on ranks plus uniform noise. "copent" is Ma and Sun's (2011) formula, for comparing with
        published values.
    neighbours : the number k of nearest neighbours. More give less noise and more bias.
    dithers, seed : results are the mean of so many random ways to break ties. With None, small or tied data get more of
        them.
    euclidean : use Euclidean distances in place of the maximum norm. Only "copent" can.

    Examples
    --------
    >>> Estimator(neighbours=15).min_rows
    32
    """

    method: str = "ksg"
    neighbours: int = 3
    dithers: int | None = None
    seed: int = 0
    euclidean: bool = False

    def __post_init__(self) -> None:
        if self.method not in METHODS or (self.euclidean and self.method != "copent"):
            raise InputError("The estimator is 'ksg' or 'copent', and only 'copent' can be Euclidean.")
        if self.neighbours < 1 or (self.dithers is not None and self.dithers < 1):
            raise InputError("The numbers of neighbours and of dithers must be at least 1.")

    @property
    def min_rows(self) -> int:
        return max(MIN_ROWS, 2 * self.neighbours + 2)

    def generator(self, *stream: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, len(stream), *stream])

    def require_rows(self, count: int) -> None:
        if count < self.min_rows:
            raise InputError(
                "Too few rows: {count} have the values needed, and an estimate takes at least {least}. Use more "
                "data, or variables with fewer blanks.",
                count=count,
                least=self.min_rows,
            )

    def column(self, values: ArrayLike, stream: int, *, categorical: bool = False, effort: float = 1) -> Column:
        """Rank `values`, where NaN is missing. Each column of one estimate needs a `stream` of its own.

        `effort` scales the automatic number of dithers.
        """
        values = np.ascontiguousarray(values, float)
        if len(values) > MAX_ROWS:
            raise InputError("That is over the limit of {limit:,} rows. Use a sample of them.", limit=MAX_ROWS)
        order = np.argsort(values)[: np.count_nonzero(~np.isnan(values))]
        ordered, count = values[order], len(order)
        levels = cumsum(np.append(False, ordered[1:] != ordered[:-1])[:count])
        ties = 1 - (levels[-1] + 1) / count if count else 0.0
        if ties:  # the order within a tie must not depend on the computer's sorting routine
            order = np.sort(levels << KEY_BITS | order) & (2**KEY_BITS - 1)
        budget, most = (40_000, 40) if ties > _TIED_SHARE else (4000, 8)
        dithers = self.dithers or max(1, int(effort * min(budget / max(count, len(values) / 10, 1), most)))
        bits = KEY_BITS - max(len(values) - 1, 1).bit_length()
        keys, edges = np.full((dithers, len(values)), -1, np.int32), []
        if categorical and count:  # classes are numbered as they appear, so that their codes do not matter
            levels = np.argsort(np.argsort(order[np.flatnonzero(np.diff(levels, prepend=-1))]))[levels]
            order, levels = order[np.argsort(levels, kind="stable")], np.sort(levels)
        rng = self.generator(stream)
        for dither in keys:
            places = rng.permutation(arange(levels[-1] + 1))[levels] if categorical and count else levels
            rows = order[np.argsort(places << KEY_BITS | rng.permutation(count))] if ties or categorical else order
            dither[rows] = arange(count) << bits | rng.integers(1 << bits, size=count)
            if categorical:
                edges.append(cumsum(np.bincount(places))[:-1] << bits)
        return Column(values, keys, bits, ties, np.array(edges, np.int32) if categorical else None)

    def columns(
        self, data: Floats, categorical: Collection[int], runner: Runner, effort: float = 1
    ) -> tuple[Column, ...]:
        """Rank each column of (n, d) `data`. `categorical` holds the positions of those that are codes of classes."""
        if (self.dithers or 1) * data.size > _MOST_KEYS:
            raise InputError(
                "Rows x variables x dithers is over the limit of {limit:,}. Use fewer of them.", limit=_MOST_KEYS
            )
        return tuple(runner.map(partial(self._column_of, data, categorical, effort), range(data.shape[1])))

    def _column_of(self, data: Floats, categorical: Collection[int], effort: float, index: int) -> Column:
        return self.column(data[:, index], index, categorical=index in categorical, effort=effort)

    def between(
        self,
        columns: Sequence[Column],
        groups: Sequence[int] = (),
        dither: int | None = None,
        runner: Runner | None = None,
    ) -> Estimate:
        """The information that groups of columns share, given the columns that are left over.

        `groups` has the number of columns in each, from the first column on: (1, 1) with three columns is
        I(x; y | z). By default each column is a group. The result is the mean of all dithers, or that of one.
        """
        spaces, signs = _terms(tuple(groups) or (1,) * len(columns), len(columns))
        dithers = range(max(len(column.keys) for column in columns)) if dither is None else [dither]
        # With two sets of classes, cells can be too thin for a neighbour. So one is exact, and others count as ties.
        nominal = max((axis for axis, column in enumerate(columns) if column.edges is not None), default=-1)
        all_edges = columns[nominal].edges
        total = 0.0
        for done, each in enumerate(dithers, 1):
            if runner is not None:
                runner.check()
            keys = np.array([column.keys[each % len(column.keys)] for column in columns])
            if self.method == "ksg":
                edges = _NO_EDGES if all_edges is None else all_edges[each % len(all_edges)]
                value, count = estimate(keys, columns[0].bits, nominal, edges, spaces, signs, self.neighbours)
                is_random = True
            else:
                value, count, is_random = self._copent(columns, keys, spaces, signs)
            if count < self.min_rows:
                return Estimate(math.nan, count)
            total += value
            if not is_random:
                return Estimate(total / done, count)
        return Estimate(total / len(dithers), count)

    def _copent(self, columns: Sequence[Column], keys: Ints, spaces: Bools, signs: Floats) -> tuple[float, int, bool]:
        """A sum of total correlations. As in copent, ties are broken only for a term that has a distance of zero."""
        complete = (keys >= 0).all(axis=0)
        count, total, is_random = int(complete.sum()), 0.0, False
        if count >= self.min_rows:
            ranks = np.array([mean_ranks(column.values[complete]) for column in columns])
            for space, sign in [(np.ones(len(columns), bool), 1.0), *zip(spaces, signs, strict=True)]:
                if space.sum() > 1:
                    entropy = self._copula_entropy(ranks[space])
                    if math.isinf(entropy):
                        entropy = self._copula_entropy(np.array([mean_ranks(row[complete]) for row in keys[space]]))
                        is_random = True
                    total -= sign * entropy
        return total, count, is_random

    def _copula_entropy(self, ranks: Floats) -> float:
        dimensions, count = ranks.shape
        tree = scipy.spatial.KDTree(ranks.T, balanced_tree=False)
        radii = tree.query(ranks.T, [self.neighbours + 1], p=2 if self.euclidean else np.inf)[0]
        if not radii.all():
            return -math.inf
        ball = dimensions * math.log(math.pi / 4) / 2 - math.lgamma(1 + dimensions / 2) if self.euclidean else 0
        return float(
            scipy.special.digamma(count)
            - scipy.special.digamma(self.neighbours)
            + ball
            + dimensions * np.log(2 * radii / count).mean()
        )


@cache
def _terms(groups: tuple[int, ...], dimensions: int) -> tuple[Bools, Floats]:
    """Each group with the conditions counts against the estimate, and the conditions alone for it."""
    owners = np.repeat([*range(len(groups)), -1], [*groups, dimensions - sum(groups)])
    spaces = np.array([(owners == group) | (owners < 0) for group in range(-1, len(groups))])
    return spaces, np.array([len(groups) - 1.0] + [-1.0] * len(groups))


def normal_scores(values: Floats) -> Floats:
    """The standard normal quantiles of the mean ranks. NaN stays NaN."""
    return np.asarray(scipy.special.ndtri(mean_ranks(values) / (np.count_nonzero(~np.isnan(values)) + 1)))


def correlation(x: Floats, y: Floats) -> float:
    """Pearson's, over the rows that have both values. NaN if either is constant there."""
    both = ~(np.isnan(x) | np.isnan(y))
    x, y = (x, y) if both.all() else (x[both], y[both])
    if len(x) < 2 or x.min() == x.max() or y.min() == y.max():
        return math.nan
    x, y = x - x.mean(), y - y.mean()
    return float(np.clip((x * y).sum() / math.sqrt((x * x).sum()) / math.sqrt((y * y).sum()), -1, 1))


def strength(information: ArrayLike) -> Floats:
    """sqrt(1 - exp(-2 I)): the size of the correlation that gives two Gaussian variables the same information."""
    return np.sqrt(-np.expm1(-2 * np.maximum(information, 0)))


def as_matrix(data: ArrayLike) -> Floats:
    """(n, d) floats, from that or from (n,)."""
    matrix = np.asarray(data, float)
    return matrix[:, None] if matrix.ndim == 1 else matrix


def mutual_information(
    x: ArrayLike, y: ArrayLike, given: ArrayLike | None = None, estimator: Estimator | None = None
) -> float:
    """The mutual information I(x; y), or I(x; y | given), in nats.

    Parameters
    ----------
    x, y, given : (rows,) or (rows, variables). In any units, since only ranks are used. Rows with a NaN are dropped.

    Examples
    --------
    >>> x, noise = np.random.default_rng(0).normal(size=(2, 20_000))
    >>> round(mutual_information(x, x + noise), 1)  # ln(2) / 2
    0.3
    """
    parts = [as_matrix(part) for part in (x, y, given) if part is not None]
    if len({len(part) for part in parts}) > 1:
        raise InputError("The variables must have the same number of rows.")
    return _information([row for part in parts for row in part.T], [part.shape[1] for part in parts[:2]], estimator)


def total_correlation(data: ArrayLike, estimator: Estimator | None = None) -> float:
    """The information, in nats, that all columns share: minus their copula entropy.

    Parameters
    ----------
    data : (rows, variables). In any units. Rows with a NaN are dropped.

    Examples
    --------
    >>> x, noise = np.random.default_rng(0).normal(size=(2, 20_000))
    >>> round(total_correlation(np.column_stack([x, x + noise])), 1)
    0.3
    """
    return _information(list(as_matrix(data).T), [], estimator)


def _information(variables: list[Floats], groups: list[int], estimator: Estimator | None) -> float:
    estimator = estimator or Estimator()
    columns = [estimator.column(values, stream) for stream, values in enumerate(variables)]
    value, count = estimator.between(columns, groups)
    estimator.require_rows(count)
    return value
