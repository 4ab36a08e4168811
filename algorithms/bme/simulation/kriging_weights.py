"""The engine's kriging weights themselves, so that one solution serves many sets of values."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from ...core.arrays import Floats, Ints, arange, cumsum
from ...core.jit import kernel
from ...core.jit.lanes import WIDTH, load, splat, store
from ...runner import Runner
from ..estimator import Estimator
from ..estimator.kriging import Kriged
from ..neighbours.plan import Plan, runs_of

_WORK = 2**19  # numbers in the matrices of the neighbourhoods that are solved at once
_ENTRIES_AT_ONCE = 32


def kriging_weights(
    estimator: Estimator, terms: Ints, targets: Floats, along: Floats, plan: Plan
) -> Iterator[tuple[slice, csr_array, Floats]]:
    """Runs of the plan's entries, each with its weights on the rows of `estimator.data` and its variances.

    A row with a histogram is weighed as if it were hard. `terms` is the local mean's basis. `along` is as for
    `krige`.
    """
    for starts, kriged in _solved(estimator, terms, targets, along, plan):
        sets = np.repeat(arange(len(starts) - 1), np.diff(starts))
        used = (arange(len(kriged.weights)) < kriged.soft_counts[:, None])[sets]
        lines = np.append(0, cumsum(kriged.soft_counts[sets]))
        parts = kriged.weights[:, : len(sets)].T[used], kriged.soft_rows[sets][used], lines
        matrix = csr_array(parts, (len(sets), len(estimator.data)))
        yield slice(starts[0], starts[-1]), matrix, kriged.variance[: len(sets)]


def add_kriged(
    estimator: Estimator, targets: Floats, along: Floats, columns: Floats, out: Floats, runner: Runner
) -> None:
    """Krige each of `columns`, shaped (data rows, a multiple of 16), and add it to `out` (targets, columns)."""
    plan, shares = estimator.search.plan(targets, along)
    shares = np.ones(len(plan.targets)) if shares is None else shares
    for starts, kriged in _solved(estimator, estimator.terms, targets, along, plan):
        runner.check()
        _add_weighted(kriged.weights, kriged.soft_rows, kriged.soft_counts, starts, plan.targets, shares, columns, out)


def _solved(
    estimator: Estimator, terms: Ints, targets: Floats, along: Floats, plan: Plan
) -> Iterator[tuple[Ints, Kriged]]:
    """Runs of the plan's sets: where their entries start, and their solution."""
    plan = _unshared(plan)
    sizes = np.diff(plan.row_starts)
    for groups in runs_of(sizes * (sizes + np.diff(plan.entry_starts)), _WORK):
        # Told that every row has a histogram, the engine leaves a weight for each.
        kriged = estimator.krige(0, max(int(sizes[groups].max()), 1), terms, targets, along, plan, groups)
        yield plan.entry_starts[groups.start : groups.stop + 1], kriged


@kernel
def _add_weighted(
    weights: Floats, rows: Ints, counts: Ints, starts: Ints, owners: Ints, shares: Floats, columns: Floats, out: Floats
) -> None:
    """Four entries and sixteen columns at a time, whose sums stay in the processor's registers. A few such fours
    follow each other, while those columns are in its cache."""
    for this in range(len(counts)):
        for first in range(starts[this], starts[this + 1], _ENTRIES_AT_ONCE):
            for left in range(0, columns.shape[1], 2 * WIDTH):
                for entry in range(first, min(first + _ENTRIES_AT_ONCE, starts[this + 1]), 4):
                    a = b = c = d = e = f = g = h = splat(0.0)
                    at = np.uintp(entry - starts[0])
                    for slot in range(counts[this]):
                        line, own = columns[np.uintp(rows[this, slot])], weights[slot]
                        low, high = load(line, left), load(line, left + WIDTH)
                        one, two = own[at], own[at + np.uintp(1)]
                        three, four = own[at + np.uintp(2)], own[at + np.uintp(3)]
                        a, b, c, d = a + one * low, b + one * high, c + two * low, d + two * high
                        e, f, g, h = e + three * low, f + three * high, g + four * low, h + four * high
                    for index in range(entry, min(entry + 4, starts[this + 1])):
                        line = out[owners[index]]
                        store(line, left, load(line, left) + shares[index] * a)
                        store(line, left + WIDTH, load(line, left + WIDTH) + shares[index] * b)
                        a, b, c, d, e, f = c, d, e, f, g, h


def targets_at_once(estimator: Estimator) -> int:
    """So many that their weights, and on a network their distances, take little memory."""
    return max(64, 2**22 // max(int(estimator.search.counts.sum()), estimator.between.shape[1]))


def plan_of(neighbours: Ints) -> Plan:
    """The plan in which target i has the rows `neighbours[i]`, where -1 is none."""
    starts = np.append(0, cumsum(np.count_nonzero(neighbours >= 0, axis=1)))
    each = arange(len(starts))
    return _by_set(starts, neighbours[neighbours >= 0], each, each[:-1])


def _by_set(starts: Ints, rows: Ints, entry_starts: Ints, targets: Ints) -> Plan:
    cores, each = np.zeros(len(starts) - 1, np.int64), arange(len(starts))
    return Plan(starts, rows, cores, each, starts, _ramps(starts), entry_starts, targets)


def _ramps(starts: Ints) -> Ints:
    return arange(starts[-1]) - np.repeat(starts[:-1], np.diff(starts))


def _unshared(plan: Plan) -> Plan:
    """The same neighbourhoods, each as a group of its own with no core."""
    groups = np.repeat(arange(len(plan.cores)), np.diff(plan.set_starts))
    sizes = plan.cores[groups] + np.diff(plan.extra_starts)
    starts = np.append(0, cumsum(sizes))
    positions = _ramps(starts)
    positions[positions >= np.repeat(plan.cores[groups], sizes)] = plan.extras[: plan.extra_starts[-1]]
    rows = plan.rows[np.repeat(plan.row_starts[groups], sizes) + positions]
    return _by_set(starts, rows, plan.entry_starts, plan.targets)
