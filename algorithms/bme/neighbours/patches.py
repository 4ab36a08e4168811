"""The default neighbourhood: overlapping patches whose estimates fade into each other, so that a map has no seams.

A box around the data is halved until the rows nearest to each box's centre reach past the corners of a patch twice
its size. Those rows serve that patch, whose weight falls smoothly from its centre to its edge. The boxes depend on the
data alone, so a place gets the same estimate in any grid or list of points.
"""

import math

import numpy as np

from ...core.arrays import Bools, Floats, Ints, arange
from ...core.jit import kernel
from .kdtree import ROW, SKIP_FROM, SKIP_TO, SPARE, KdTree, T, nearest_unordered
from .plan import Plan, with_room

_SUPPORT = 2.0  # a patch is this many times as wide as its box; with less overlap, the boxes show in the map's slope
_REACH = 1.05  # its neighbours reach this many times as far as its corners
_DEEPEST = 120


def plan_patches(
    trees: tuple[KdTree, ...],
    counts: Ints,
    level: Bools,
    first_shaped: int,
    box: Floats,
    targets: Floats,
    order: Ints,
    batches: Ints,
    query: Floats,
) -> tuple[Plan, Floats]:
    """The plan, and each entry's weight; those of a target sum to one.

    `counts` is for the hard and soft rows of each variable; a kind that is `level` reaches no farther than the other.
    `box` is (2, 3): centre and half sides. `targets` has the columns x, y, z, t, fold. Each run of `order` between two
    `batches` shares its time and fold.
    """
    inside = np.clip(targets[:, :T], box[0] - box[1], box[0] + box[1])
    row_starts, rows, entry_starts, entries, fixed = _split(
        trees, counts, level, box, inside, targets, order, batches, query.copy()
    )
    weights = fixed / np.bincount(entries, fixed, len(targets))[entries]
    groups = np.repeat(arange(len(row_starts) - 1), np.diff(row_starts))
    rows = np.sort(groups << 32 | rows) & 0xFFFFFFFF
    shaped = np.flatnonzero(rows >= first_shaped)
    extra_starts = np.searchsorted(shaped, row_starts)
    cores, extras = np.diff(row_starts - extra_starts), shaped - row_starts[groups[shaped]]
    return Plan(row_starts, rows, cores, arange(len(row_starts)), extra_starts, extras, entry_starts, entries), weights


@kernel
def _split(
    trees: tuple[KdTree, ...],
    counts: Ints,
    level: Bools,
    box: Floats,
    inside: Floats,
    targets: Floats,
    order: Ints,
    batches: Ints,
    query: Floats,
) -> tuple[Ints, Ints, Ints, Ints, Ints]:
    """Gives row starts, rows, entry starts, and each entry's target and weight (as a whole number)."""
    row_starts, rows, entry_starts = np.empty(64, np.int64), np.empty(64, np.int64), np.empty(64, np.int64)
    entries, weights = np.empty(2 * len(order), np.int64), np.empty(2 * len(order), np.int64)
    row_starts[0] = entry_starts[0] = groups = 0
    most, kinds = 1, len(trees)
    for kind in range(kinds):
        most += counts[kind]
    distances, found = np.empty((kinds, 2 * most + SPARE)), np.empty((kinds, 2 * most + SPARE), np.int64)
    stack, sizes, reaches = np.empty(128), np.empty(kinds, np.int64), np.empty(kinds)
    # A box that waits: centre, half sides, its parent's span of `members`, how far its neighbours can reach,
    # its last cut.
    waiting = np.empty((_DEEPEST + 2, 10))
    members = np.empty(4 * len(order), np.int64)
    for batch in range(len(batches) - 1):
        size = batches[batch + 1] - batches[batch]
        for index in range(size):
            members[index] = order[batches[batch] + index]
        query[T] = targets[members[0], T]
        query[SKIP_FROM] = query[SKIP_TO] = targets[members[0], T + 1]
        for axis in range(T):
            waiting[0, axis], waiting[0, T + axis] = box[0, axis], box[1, axis]
        waiting[0, 6], waiting[0, 7], waiting[0, 8], waiting[0, 9], depth = 0, size, np.inf, 0, 1
        searched = np.inf
        while depth:
            depth -= 1
            node = waiting[depth]
            first, last, reach, cut = int(node[6]), int(node[7]), node[8], int(node[9])
            members = with_room(members, 2 * last - first)
            end, middle, half = last, node[cut], _SUPPORT * node[T + cut]
            for index in range(np.uintp(first), np.uintp(last)):
                member = members[index]
                members[np.uintp(end)] = member
                end += abs(inside[np.uintp(member), np.uintp(cut)] - middle) <= half
            if end == last:
                continue
            if end - last < last - first:
                first, last = last, end
            needed = _REACH * _SUPPORT * math.sqrt(node[3] ** 2 + node[4] ** 2 + node[5] ** 2)
            needed *= depth < _DEEPEST
            # Neighbours reach no farther than those of the last search, plus the way from there.
            moved = math.sqrt((node[0] - query[0]) ** 2 + (node[1] - query[1]) ** 2 + (node[2] - query[2]) ** 2)
            reach = searched + moved if searched + moved < reach else reach
            if reach >= needed:
                query[0], query[1], query[2], reach = node[0], node[1], node[2], np.inf
                for kind in range(kinds):
                    limited = 0 < counts[kind] < len(trees[kind].rows)
                    sizes[kind], farthest = nearest_unordered(
                        trees[kind], query, counts[kind], needed * limited, distances[kind], found[kind], stack
                    )
                    reaches[kind] = farthest if limited else np.inf
                    if reaches[kind] < reach:
                        reach = farthest
                    if reach < needed:
                        break
                searched = reach
                if reach >= needed:
                    rows = with_room(rows, row_starts[groups] + most)
                    filled = row_starts[groups]
                    for kind in range(kinds):
                        for slot in range(sizes[kind]):
                            rows[filled] = trees[kind].rows[found[kind, slot], ROW]
                            filled += distances[kind, slot] <= reaches[kind ^ 1] or not level[kind]
                    row_starts, entry_starts = with_room(row_starts, groups + 2), with_room(entry_starts, groups + 2)
                    entry = entry_starts[groups]
                    entries, weights = (
                        with_room(entries, entry + last - first),
                        with_room(weights, entry + last - first),
                    )
                    for index in range(first, last):
                        weight = 2.0**52
                        for axis in range(T):
                            if node[T + axis] > 0:
                                share = 1 - abs(inside[members[index], axis] - node[axis]) / (_SUPPORT * node[T + axis])
                                weight *= share * share * (3 - 2 * share)
                        entries[entry], weights[entry] = members[index], weight
                        entry += 1
                    groups += 1
                    row_starts[groups], entry_starts[groups] = filled, entry
                    continue
            cut = 0 if node[3] >= node[4] and node[3] >= node[5] else 1 if node[4] >= node[5] else 2
            node[T + cut] /= 2
            node[6], node[7], node[8], node[9] = first, last, reach + node[T + cut], cut
            for column in range(10):
                waiting[depth + 1, column] = node[column]
            node[cut] += node[T + cut]
            waiting[depth + 1, cut] -= node[T + cut]
            depth += 2
    used = entry_starts[groups]
    return (
        row_starts[: groups + 1],
        rows[: row_starts[groups]],
        entry_starts[: groups + 1],
        entries[:used],
        weights[:used],
    )
