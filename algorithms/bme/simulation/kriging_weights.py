"""The engine's kriging weights as a sparse matrix, so that one solution serves many sets of values."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array

from ...core.arrays import Floats, Ints, arange, cumsum
from ..estimator import Estimator
from ..neighbours.plan import Plan

_WORK = 2**21  # numbers in the matrices of the neighbourhoods that are solved at once


def kriging_weights(
    estimator: Estimator, terms: Ints, targets: Floats, along: Floats, plan: Plan
) -> Iterator[tuple[slice, csr_array, Floats]]:
    """Runs of the plan's entries, each with its weights on the rows of `estimator.data` and its variances.

    A row with a histogram is weighed as if it were hard. `terms` is the local mean's basis. `along` is as for
    `krige`.
    """
    plan = _unshared(plan)
    sizes = np.diff(plan.row_starts)
    work = cumsum(sizes * (sizes + np.diff(plan.entry_starts))) // _WORK
    bounds = [0, *(np.flatnonzero(np.diff(work)) + 1).tolist(), len(sizes)]
    for groups in map(slice, bounds[:-1], bounds[1:]):
        # Told that every row has a histogram, the engine leaves a weight for each.
        most = max(int(sizes[groups].max()), 1)
        kriged = estimator.krige(0, most, terms, targets, along, plan, groups)
        starts = plan.entry_starts[groups.start : groups.stop + 1]
        sets = np.repeat(arange(len(starts) - 1), np.diff(starts))
        used = (arange(most) < kriged.soft_counts[:, None])[sets]
        lines = np.append(0, cumsum(kriged.soft_counts[sets]))
        parts = kriged.weights[:, : len(sets)].T[used], kriged.soft_rows[sets][used], lines
        matrix = csr_array(parts, (len(sets), len(estimator.data)))
        yield slice(starts[0], starts[-1]), matrix, kriged.variance[: len(sets)]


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
