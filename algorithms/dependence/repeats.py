"""Telling rows that are copies of one sample from rows that are equal because the values are coarse.

Copies are each other's nearest neighbours, so they make any two variables look dependent. Equal rows of rounded or
discrete variables are separate samples, and must stay. The two differ in their surroundings: under rounding, rows that
are one level apart in a variable agree in the others about as often as rows of the same level do. Copies agree only
within the level.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np
import scipy

from ..core.arrays import Bools, Floats, Ints, arange
from ..runner import Runner
from .estimator import MIN_ROWS, correlation

_PROBES = 5000
_NEAR_LEVELS = 6
_LEAST_REPEATED = 10
_EXCESS = 3
_SURE_EXCESS = 20
_ALWAYS = 0.97
_MOST_DISTINCT = 0.6
_MOST_DROPPED = 30
_MIXER = 6364136223846793005
_ODDS = 1e-4
_LEAST_IN_RUNS = 0.25


@dataclass(frozen=True)
class _Levels:
    """A variable that has ties. `of_row` numbers its distinct values in order, with -1 for a missing one."""

    of_row: Ints
    count: int
    categorical: bool
    irregular: bool
    """Whether the values lie as draws of a continuous variable do, and not on a scale whose steps they fill."""
    piles: Bools
    """The levels at which values gather by nature: the lowest, the highest and zero. One more stands for missing."""
    probes: Ints
    """(4, m): tied rows, and for each a row of the same level, one of the next, and one of the next few."""
    steps: Ints
    """(2, m): rows of successive levels, each level once."""

    @property
    def fine(self) -> bool:
        return self.count >= MIN_ROWS and not self.categorical


def _levels(data: Floats, categorical: Collection[int], index: int) -> _Levels | None:
    values = data[:, index]
    known = np.sort(values[~np.isnan(values)])
    if not np.any(known[1:] == known[:-1]):
        return None
    starts = np.flatnonzero(np.append(True, known[1:] != known[:-1]))
    distinct = known[starts]
    of_row = np.where(np.isnan(values), -1, np.searchsorted(distinct, values)).astype(np.int32)
    piles = np.append(distinct == 0, True)
    piles[[0, -2]] = True
    gaps, rng = np.diff(distinct), np.random.default_rng(0)
    # Successive gaps are alike on a scale that was transformed too, as by a logarithm.
    irregular = (
        len(gaps) > 1
        and max(
            np.mean(gaps < 1.25 * gaps.min()), np.mean(np.abs(np.diff(gaps)) < 0.2 * np.maximum(gaps[1:], gaps[:-1]))
        )
        < 0.45
    )
    rows = np.argsort(of_row.astype(np.int64) << 31 | rng.integers(2**31, size=len(values)))[-len(known) :]
    ordered = of_row[rows]
    tied = np.flatnonzero((ordered[1:] == ordered[:-1]) & ~piles[ordered[1:]])
    tied = rng.choice(tied, min(len(tied), _PROBES), replace=False)
    above = ordered[tied] + 1
    ends = np.append(starts, len(known))
    beyond = [rng.integers(starts[above], ends[np.minimum(above + span, len(starts))]) for span in (1, _NEAR_LEVELS)]
    probes = rows[np.stack([tied, tied + 1, *beyond])]
    steps = rows[np.stack([starts[:-1], starts[1:]])[:, :: 1 + len(starts) // _PROBES]]
    return _Levels(of_row, len(distinct), index in categorical, bool(irregular), piles, probes, steps)


@dataclass(frozen=True)
class Repeats:
    """Finds the copies among the rows of some data. Rows that are `gridded`, the cells of a raster in their order, are
    copies only if they lie side by side, as they do after resampling to a finer grid.

    >>> sites = np.random.default_rng(0).normal(size=(200, 2))
    >>> len(Repeats.of(np.vstack([sites, sites[:50]])).separate_rows())
    200
    >>> Repeats.of(sites.round(1)).separate_rows() is None
    True
    """

    variables: tuple[_Levels | None, ...]
    gridded: bool

    @classmethod
    def of(
        cls, data: Floats, categorical: Collection[int] = (), gridded: bool = False, runner: Runner | None = None
    ) -> Repeats:
        return cls(tuple((runner or Runner()).map(partial(_levels, data, categorical), range(data.shape[1]))), gridded)

    def separate_rows(self, pair: tuple[int, int] | None = None) -> Ints | None:
        """The rows that are separate samples of all the variables, or of a `pair`. None if every row is."""
        asked = self.variables if pair is None else [self.variables[index] for index in pair]
        variables = sorted((each for each in asked if each is not None), key=lambda each: (not each.fine, -each.count))
        if len(variables) < max(len(asked), 2):
            return None
        if pair is not None and variables[1].categorical and 2 * variables[1].count > variables[0].count:
            return None  # a property of each class
        ratio = _has_ratio(variables)
        leads = [] if ratio else [lead for lead in variables[:2] if lead.fine]
        signs = [sign for lead in leads if (sign := _Sign.of(lead, variables, pair is not None))]
        if pair is not None and not signs:
            return None
        codes = _codes(variables, slice(None))
        order = np.argsort(codes, kind="stable")
        starts = np.flatnonzero(np.append(True, np.diff(codes[order]) != 0))
        firsts, counts = order[starts], np.diff(starts, append=len(order))
        if self.gridded and np.sum(np.diff(codes) == 0) < _LEAST_IN_RUNS * (len(codes) - len(counts)):
            return None
        sign = next((sign for sign in signs if sign.holds(variables, firsts, counts, pair is not None)), None)
        filled = counts[variables[0].of_row[firsts] >= 0]
        factor = np.gcd.reduce(filled) if len(filled) >= MIN_ROWS else 1
        # A whole table was copied, however coarse it is. But equal counts prove nothing: an experiment has them too.
        if factor > 1 and (sign or np.ptp(filled)):
            quotas = -(-counts // factor)
        elif sign:
            quotas = _quotas(sign.lead, variables, firsts, counts, sign.widespread)
        elif pair is None and not ratio and _stand_apart(variables, firsts, counts):
            quotas = np.ones_like(counts)
        else:
            return None
        kept = arange(len(order)) - np.repeat(starts, counts) < np.repeat(quotas, counts)
        return None if kept.all() else np.sort(order[kept])


def _codes(variables: Sequence[_Levels], rows: Ints | slice) -> Ints:
    """One number for each row, which is linear in the levels: equal differences of levels give equal differences."""
    codes = variables[0].of_row[rows].astype(np.int64)
    for variable in variables[1:]:
        codes = codes * _MIXER + variable.of_row[rows]
    return codes


def _has_ratio(variables: Sequence[_Levels]) -> bool:
    """Whether the finest variable could be a ratio of the others, as a vegetation index is of whole-number bands.

    Its ties then nearly fix the other values, as those of copies do, but not always: 1/2 is also 2/4.
    """
    lead, *others = variables
    if not lead.irregular or any(other.irregular or other.categorical for other in others):
        return False
    own, mate = _codes(others, lead.probes[:2])
    return bool(np.sum(own == mate) < _ALWAYS * len(own))


@dataclass(frozen=True)
class _Sign:
    """Rows agree in the other variables more often `within` a level of `lead` than `across` two successive ones.

    It is `widespread` if they do so at many levels. `fine` says that some other variable has many levels too.
    """

    lead: _Levels
    within: float
    across: float
    widespread: bool
    fine: bool

    @classmethod
    def of(cls, lead: _Levels, variables: Sequence[_Levels], pairwise: bool) -> _Sign | None:
        others = [variable for variable in variables if variable is not lead]
        probes = lead.probes[:, (others[0].of_row[lead.probes] >= 0).all(axis=0)] if pairwise else lead.probes
        own, mate, above, near = _codes(others, probes)
        count, agreeing = len(own), int(np.sum(own == mate))
        if agreeing <= 1.5 * np.sum(above == own):
            return None
        # Where the others move with the lead, rows of the next level differ by a usual step, in place of agreeing.
        offsets, frequencies = np.unique(np.diff(_codes(others, lead.steps), axis=0), return_counts=True)
        # Where they move fast and unevenly, rows of the same level miss each other narrowly as often as they agree.
        matches = above == own, near == own, above - own == offsets[frequencies.argmax()], np.abs(mate - own) == 1
        across = (np.sum(matches, axis=1).max() + 0.5) / (count + 1)
        if scipy.special.bdtrc(agreeing - 1, count, across) > _ODDS:
            return None
        widespread = len(np.unique(lead.of_row[probes[0, own == mate]])) >= _LEAST_REPEATED
        return cls(lead, agreeing / count, across, widespread, others[0].fine)

    def holds(self, variables: Sequence[_Levels], firsts: Ints, counts: Ints, pairwise: bool) -> bool:
        """Whether it shows copies, given the distinct rows' `firsts` and `counts`."""
        if self.lead.irregular and self.within > (1 + self.across) / 2:
            return self.widespread or self.fine
        if not self.fine or (not self.lead.irregular and self.within > 0.95):  # a discrete cause of the others
            return False
        if pairwise and len(counts) > _MOST_DISTINCT * counts.sum():
            return False
        # Instruments that round differently, as a scanner's detectors do, give some excess, and many single rows.
        if np.mean(counts == 1) < 0.25:
            return self.within > _EXCESS * self.across
        is_rare = len(variables) == 2 or _fewer_near_misses(variables, firsts, int((counts - 1).sum()))
        return is_rare and self.within > _SURE_EXCESS * self.across


def _stand_apart(variables: Sequence[_Levels], firsts: Ints, counts: Ints) -> bool:
    """For many coarse variables: whether far more rows are equal than differ in just one variable."""
    repeated = int(np.count_nonzero(counts > 1))
    if repeated < _LEAST_REPEATED or len(counts) <= math.prod(sorted(each.count + 1 for each in variables)[-2:]):
        return False
    return _fewer_near_misses(variables, firsts, repeated / _EXCESS)


def _fewer_near_misses(variables: Sequence[_Levels], firsts: Ints, limit: float) -> bool:
    """Whether, for each variable, under `limit` of the distinct rows `firsts` differ from another in that one alone."""
    rests = (_codes([each for each in variables if each is not one], firsts) for one in variables)
    return all(len(firsts) - len(np.unique(codes)) < limit for codes in islice(rests, _MOST_DROPPED))


def _quotas(lead: _Levels, variables: Sequence[_Levels], firsts: Ints, counts: Ints, widespread: bool) -> Ints:
    """How many to keep of each set of equal rows, which has its first at `firsts`."""
    levels = lead.of_row[firsts]
    piled = lead.piles[levels]
    if not widespread:  # a few values that many rows share in part, as detection limits are, are no copies
        alone = counts >= 0.9 * np.bincount(levels + 1, counts)[levels + 1]
        return np.where(alone & ~piled, 1, counts)
    # A ratio of two rounded variables has irregular values, but its counts still follow the density.
    for one, other in (variables[:2], variables[1::-1]):
        sizes = np.log(counts[np.lexsort((other.of_row[firsts], one.of_row[firsts]))])
        if correlation(sizes[1:], sizes[:-1]) > 0.5:
            return counts
    shared = piled & (levels >= 0) & (counts > 1)
    for variable in variables:
        if variable.irregular and variable.fine:
            shared &= variable.piles[variable.of_row[firsts]]
    return np.where(shared, np.maximum(np.round(counts / counts[~piled].mean()), 1), 1).astype(np.int64)
