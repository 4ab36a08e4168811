"""Each target's own nearest rows, exactly, found for a block of close targets at a time.

One search from the block's centre gives every candidate. Most serve all its targets, and many targets end up with
the same rows, so the solver does their work once.
"""

import math

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, load, splat, sqrt, store, total, where
from ...core.jit.special import padded
from .kdtree import (
    METRIC,
    RADIUS,
    ROW,
    SKIP_FROM,
    SKIP_TO,
    SLACK,
    SPARE,
    TIE_BREAK,
    KdTree,
    T,
    nearest,
    nearest_unordered,
    within,
)
from .plan import Plan, with_room

_ANY_DISTANCE = 1e300


def plan_nearest(
    trees: tuple[KdTree, ...],
    counts: Ints,
    first_shaped: int,
    largest: int,
    targets: Floats,
    order: Ints,
    batches: Ints,
    query: Floats,
    along: Floats,
) -> Plan:
    """Blocks have at most `largest` targets; on a network, where `along` is given, that must be one.

    `targets` has the columns x, y, z, t, fold. Each run of `order` between two `batches` shares its time and fold.
    """
    # Past this many candidates, a block's targets have too little in common to be worth solving together.
    room = counts + np.minimum(3 * counts + 8, 96 + counts // 2)
    marks = np.random.default_rng(0).random(room.sum())
    return Plan(
        *_split(trees, counts, room, first_shaped, largest, targets, order, batches, query.copy(), along, marks)
    )


@kernel
def _split(
    trees: tuple[KdTree, ...],
    counts: Ints,
    room: Ints,
    first_shaped: int,
    largest: int,
    targets: Floats,
    order: Ints,
    batches: Ints,
    query: Floats,
    along: Floats,
    marks: Floats,
) -> tuple[Ints, ...]:
    most = len(order) + 1
    row_starts, cores, set_starts = np.empty(most, np.int64), np.empty(most, np.int64), np.empty(most, np.int64)
    extra_starts, entry_starts, entries = np.empty(most, np.int64), np.empty(most, np.int64), np.empty(most, np.int64)
    rows, extras = np.empty(4 * most, np.int64), np.empty(4 * most, np.int64)
    row_starts[0] = set_starts[0] = extra_starts[0] = entry_starts[0] = groups = sets = 0
    distances, stack, found = (
        np.empty(2 * len(marks) + SPARE),
        np.empty(128),
        np.empty(2 * len(marks) + SPARE, np.int64),
    )
    candidates, optional = np.empty(len(marks), np.int64), np.empty(len(marks), np.int64)
    block, member = np.empty((T + 1, padded(largest))), np.empty((len(marks), padded(largest)))
    waiting = np.empty(2 * most, np.int64)
    radius, too_wide = query[RADIUS], np.inf
    for batch in range(len(batches) - 1):
        waiting[0], waiting[1], depth = batches[batch], batches[batch + 1], 2
        query[T] = targets[order[waiting[0]], T]
        query[SKIP_FROM] = query[SKIP_TO] = targets[order[waiting[0]], T + 1]
        while depth:
            depth -= 2
            first, last = waiting[depth], waiting[depth + 1]
            size = last - first
            spread, axis = _enclose(targets, order[first:last], query)
            query[SLACK], query[RADIUS] = 2 * spread, radius + spread
            listed = 0 if size == 1 or (size <= largest and spread < too_wide) else -1
            for kind in range(len(trees) if listed == 0 else 0):
                tree, wanted, farthest = trees[kind], counts[kind], 0.0
                if spread == 0 or wanted == 0:
                    count = nearest(tree, query, along[order[first]], wanted, distances, found, stack)
                else:  # a target's neighbours reach at most the spread farther than the centre's
                    _, farthest = nearest_unordered(tree, query, wanted, 0.0, distances, found, stack)
                    count = within(tree, query, min(farthest + 2 * spread, _ANY_DISTANCE), room[kind], found, stack)
                if count >= 0:
                    _gather(targets, order[first:last], block)
                if count < 0 or not _choose(
                    trees[kind].rows,
                    found[:count],
                    farthest,
                    counts[kind],
                    query,
                    radius,
                    block,
                    size,
                    member[listed:],
                ):
                    listed, too_wide = -1, 1.1 * spread if count < 0 else too_wide
                    break
                for slot in range(count):
                    candidates[listed] = trees[kind].rows[found[slot], ROW]
                    listed += 1
            if listed < 0:
                middle = first + _halve(targets, order[first:last], axis, query[axis])
                waiting[depth], waiting[depth + 1], waiting[depth + 2], waiting[depth + 3] = middle, last, first, middle
                depth += 4
                continue
            too_wide = too_wide * 1.02 + 1e-9  # only a hint, which saves searches that are bound to overflow

            rows = with_room(rows, row_starts[groups] + listed)
            core, others = _arrange(
                member, size, candidates[:listed], first_shaped, marks, rows[row_starts[groups] :], optional, block[T]
            )
            extras = with_room(extras, extra_starts[sets] + size * others)
            for leader in range(size):
                mark, entry, extra = block[T, leader], entry_starts[sets], extra_starts[sets]
                if mark < 0:
                    continue
                for follower in range(leader, size):
                    if block[T, follower] == mark:
                        entries[entry], block[T, follower] = order[first + follower], -1.0
                        entry += 1
                for slot in range(others):
                    extras[extra] = core + slot
                    extra += member[optional[slot], leader] > 0
                sets += 1
                entry_starts[sets], extra_starts[sets] = entry, extra
            cores[groups] = core
            groups += 1
            row_starts[groups], set_starts[groups] = row_starts[groups - 1] + core + others, sets
    groups, sets = groups + 1, sets + 1
    return (
        row_starts[:groups],
        rows,
        cores[: groups - 1],
        set_starts[:groups],
        extra_starts[:sets],
        extras,
        entry_starts[:sets],
        entries[: most - 1],
    )


@helper
def _enclose(targets: Floats, members: Ints, query: Floats) -> tuple[float, int]:
    """Move the query to the centre of the members' box. Gives half its diagonal, and its longest axis."""
    square, longest, widest = 0.0, 0, -1.0
    for axis in range(T):
        low = high = targets[members[0], axis]
        for member in members:
            value = targets[np.uintp(member), axis]
            low, high = value if value < low else low, value if value > high else high
        query[axis] = (low + high) / 2
        square += (high - low) ** 2
        if high - low > widest:
            longest, widest = axis, high - low
    return math.sqrt(square) * 0.500001, longest


@helper
def _halve(targets: Floats, members: Ints, axis: int, centre: float) -> int:
    below = 0
    for index in range(len(members)):
        member = members[index]
        members[index], members[np.uintp(below)] = members[np.uintp(below)], member
        below += targets[np.uintp(member), np.uintp(axis)] < centre
    return below if below else len(members) // 2


@helper
def _gather(targets: Floats, members: Ints, block: Floats) -> None:
    for index in range(padded(len(members))):
        for axis in range(T):
            block[axis, index] = targets[members[index if index < len(members) else 0], axis]


@helper
def _choose(
    rows: Floats,
    found: Ints,
    farthest: float,
    count: int,
    query: Floats,
    radius: float,
    block: Floats,
    size: int,
    member: Floats,
) -> bool:
    """Set member[candidate, target] to 1 for each target's `count` nearest. False if the block must be split first."""
    spread = query[SLACK] / 2
    for start in range(0, size, WIDTH):
        if spread == 0:
            for slot in range(len(found)):
                store(member[slot], start, 1.0)
            continue
        for slot in range(len(found)):
            row = rows[found[slot]]
            east, north, up = (
                load(block[0], start) - row[0],
                load(block[1], start) - row[1],
                load(block[2], start) - row[2],
            )
            apart, lag = sqrt(east * east + north * north + up * up), query[METRIC] * abs(row[T] - query[T])
            # A row beyond the radius for some targets may have kept out one that is far in time only.
            if query[METRIC] > 0 and len(found) >= count and total(where(apart > radius, 1.0, 0.0)):
                return False
            store(member[slot], start, where(apart > radius, np.inf, (apart + lag) * (1 + row[ROW] * TIE_BREAK)))
        low = high = splat(_ANY_DISTANCE)
        if len(found) > count:
            # Bisect, in each lane, for a distance that has exactly `count` rows within it.
            low, high = splat(farthest - spread), splat(farthest + spread)
            trial = high
            for _ in range(70):
                tally = splat(0.0)
                for slot in range(len(found)):
                    tally += where(load(member[slot], start) <= trial, 1.0, 0.0)
                low, high = where(tally <= count, trial, low), where(tally >= count, trial, high)
                if total(high - low) == 0:
                    break
                trial = 0.5 * (low + high)
        for slot in range(len(found)):
            store(member[slot], start, where(load(member[slot], start) <= low, 1.0, 0.0))
    return True


@helper
def _arrange(
    member: Floats,
    size: int,
    candidates: Ints,
    first_shaped: int,
    marks: Floats,
    rows: Ints,
    optional: Ints,
    signature: Floats,
) -> tuple[int, int]:
    """Write the group's rows: the core, then the others, whose slots go to `optional`. Gives the number of each.

    Targets with the same rows get the same `signature`, the sum of those rows' random marks.
    """
    core = others = 0
    for start in range(0, size, WIDTH):
        store(signature, start, 0.0)
    for slot in range(len(candidates)):
        users = splat(0.0)
        for start in range(0, size, WIDTH):
            users += load(member[slot], start)
            store(signature, start, load(signature, start) + marks[slot] * load(member[slot], start))
        row = candidates[slot]
        if total(users) == padded(size) and row < first_shaped:
            rows[core] = row
            core += 1
        elif total(users):
            place = others
            while place and candidates[optional[place - 1]] >= first_shaped and candidates[optional[place - 1]] > row:
                optional[place] = optional[place - 1]
                place -= 1
            optional[place] = slot
            others += 1
    for place in range(others):
        rows[core + place] = candidates[optional[place]]
    return core, others
