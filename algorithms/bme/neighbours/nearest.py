"""Each target's own nearest rows, exactly, found for a block of close targets at a time.

The targets are halved again and again. Each half narrows down the candidates of the whole, until a block has few
enough. Most of those serve all its targets, and many targets end up with the same rows, so the solver does their work
once.
"""

import math

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, Lanes, as_bits, load, lowest_bit, splat, sqrt, store, where
from .kdtree import (
    METRIC,
    RADIUS,
    ROW,
    SKIP_FROM,
    SKIP_TO,
    SPARE,
    TIE_BREAK,
    KdTree,
    T,
    narrow,
    nearest,
    nearest_unordered,
    rank,
    within,
)
from .plan import Plan, with_room

_ANY_DISTANCE = 1e300
_WORD = 64  # a set of a block's targets has a bit for each, in whole numbers of so many bits
_LONGEST_LIST = 8  # times a block's candidates; past that, it is quicker to search the tree again for each half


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
    # Within a radius, a row that is far in time only may serve a half although the whole had enough nearer ones.
    inherit = not (query[METRIC] > 0 and query[RADIUS] < np.inf) and largest > 1
    return Plan(
        *_split(trees, counts, room, inherit, first_shaped, largest, targets, order, batches, query.copy(), along)
    )


@kernel
def _split(
    trees: tuple[KdTree, ...],
    counts: Ints,
    room: Ints,
    inherit: bool,
    first_shaped: int,
    largest: int,
    targets: Floats,
    order: Ints,
    batches: Ints,
    query: Floats,
    along: Floats,
) -> tuple[Ints, ...]:
    most, kinds, words = len(order) + 1, len(trees), (largest + _WORD - 1) // _WORD
    row_starts, cores, set_starts = np.empty(most, np.int64), np.empty(most, np.int64), np.empty(most, np.int64)
    extra_starts, entry_starts, entries = np.empty(most, np.int64), np.empty(most, np.int64), np.empty(most, np.int64)
    rows, extras = np.empty(4 * most, np.int64), np.empty(16 * most, np.int64)
    row_starts[0] = set_starts[0] = extra_starts[0] = entry_starts[0] = groups = sets = slots = 0
    for kind in range(kinds):
        slots += room[kind]
    spare = 2 * (_LONGEST_LIST if inherit else 1) * slots + kinds + SPARE
    most_listed = np.empty(kinds, np.int64)
    for kind in range(kinds):
        most_listed[kind] = room[kind] * (_LONGEST_LIST if inherit else 1)
    distances, stack, reaches = np.empty(spare), np.empty(128), np.empty(kinds)
    block, near, ranks = np.empty((T, words * _WORD)), np.empty((slots, T + 2)), np.empty((slots, 2 * WIDTH))
    candidates, optional, unplaced = np.empty(slots, np.int64), np.empty(slots, np.int64), np.empty(words, np.int64)
    users = np.empty((words, slots), np.int64)
    # `lists` has, for each whole that is being halved and for each kind, the number of candidates and then their
    # positions in the tree. A part that waits has its span of `order`, and the span of `lists` that it inherits.
    lists, waiting = np.empty(4 * spare, np.int64), np.empty((most, 4), np.int64)
    radius, too_wide = query[RADIUS], np.inf
    for batch in range(len(batches) - 1):
        waiting[0, 0], waiting[0, 1], waiting[0, 2], waiting[0, 3], depth = batches[batch], batches[batch + 1], 0, 0, 1
        query[T] = targets[order[batches[batch]], T]
        query[SKIP_FROM] = query[SKIP_TO] = targets[order[batches[batch]], T + 1]
        while depth:
            depth -= 1
            first, last, source, start = waiting[depth, 0], waiting[depth, 1], waiting[depth, 2], waiting[depth, 3]
            members, size, inherited, end = order[first:last], last - first, source < start, start
            spread, axis = _enclose(targets, members, query)
            query[RADIUS], is_block = radius + spread, size <= largest
            lists = with_room(lists, start + spare)
            if inherited or size == 1 or (spread < too_wide and (inherit or is_block)):
                search = along[members[0]], distances, stack, reaches
                end = _list_candidates(trees, counts, most_listed, query, spread, lists, source, start, search)
                if end == start:
                    too_wide = 1.1 * spread
                elif not inherited:
                    too_wide = too_wide * 1.02 + 1e-9  # only a hint, which saves searches that are bound to overflow
            listed = -1
            if is_block and end > start:
                limits, work = (reaches, spread, radius), (block, near, ranks, candidates, users)
                listed = _choose_all(trees, counts, room, query, limits, targets, members, lists[start:], work)
            if listed < 0:
                middle, end = first + _halve(targets, members, axis, query[axis]), end if inherit else start
                waiting[depth, 0], waiting[depth, 1], waiting[depth, 2], waiting[depth, 3] = middle, last, start, end
                depth += 1
                waiting[depth, 0], waiting[depth, 1], waiting[depth, 2], waiting[depth, 3] = first, middle, start, end
                depth += 1
                continue

            rows = with_room(rows, row_starts[groups] + listed + 1)
            for word in range(words):
                left = min(max(size - word * _WORD, 0), _WORD)
                unplaced[word] = -1 if left == _WORD else (1 << left) - 1
            core, others = _arrange(
                users, unplaced, candidates[:listed], first_shaped, rows[row_starts[groups] :], optional
            )
            extras = with_room(extras, extra_starts[sets] + size * others + 1)
            sets = _add_sets(users, unplaced, members, core, others, sets, extra_starts, extras, entry_starts, entries)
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
def _list_candidates(
    trees: tuple[KdTree, ...],
    counts: Ints,
    most_listed: Ints,
    query: Floats,
    spread: float,
    lists: Ints,
    source: int,
    start: int,
    search: tuple[Floats, Floats, Floats, Floats],
) -> int:
    """List from `start` on the rows that may serve a target within `spread` of the query. They are among those that
    are listed at `source`, if that comes before. Gives the end of the new lists, or their start if one is too long."""
    (along, distances, stack, reaches), inherited, end = search, source < start, start
    # A target's neighbours reach at most the spread farther than the centre's.
    for kind in range(len(trees)):
        tree, wanted, found = trees[kind], counts[kind], lists[end + 1 :]
        if spread == 0 or wanted == 0:
            count, reaches[kind] = nearest(tree, query, along, wanted, distances, found, stack), np.inf
        elif inherited:
            among = lists[source + 1 : source + 1 + lists[source]]
            count, reaches[kind] = narrow(tree.rows, query, among, wanted, 2 * spread, distances, found)
        else:
            _, reaches[kind] = nearest_unordered(tree, query, wanted, 0.0, distances, found, stack)
            bound = min(reaches[kind] + 2 * spread, _ANY_DISTANCE)
            count = within(tree, query, bound, most_listed[kind], found, stack)
        if count < 0:
            return start
        source += 1 + lists[source] if inherited else 0
        lists[end], end = count, end + 1 + count
    return end


@helper
def _choose_all(
    trees: tuple[KdTree, ...],
    counts: Ints,
    room: Ints,
    query: Floats,
    limits: tuple[Floats, float, float],
    targets: Floats,
    members: Ints,
    lists: Ints,
    work: tuple[Floats, Floats, Floats, Ints, Ints],
) -> int:
    """`_choose` among each kind of row. Gives the number of candidates, or -1 if the block must be split first."""
    (reaches, spread, radius), listed = limits, 0
    for kind in range(len(trees)):
        if lists[listed + kind] > room[kind]:
            return -1
        listed += lists[listed + kind]
    _gather(targets, members, work[0])
    listed = 0
    for kind in range(len(trees)):
        found, own = lists[listed + kind + 1 :][: lists[listed + kind]], (reaches[kind], spread, radius)
        if not _choose(trees[kind].rows, found, counts[kind], query, own, len(members), work, listed):
            return -1
        listed += len(found)
    return listed


@helper
def _enclose(targets: Floats, members: Ints, query: Floats) -> tuple[float, int]:
    """Move the query to the centre of the members' box. Gives half its diagonal, and its longest axis."""
    west = south = bottom = np.inf
    east = north = top = -np.inf
    for member in members:
        x, y, z = targets[np.uintp(member), 0], targets[np.uintp(member), 1], targets[np.uintp(member), 2]
        west, south, bottom = x if x < west else west, y if y < south else south, z if z < bottom else bottom
        east, north, top = x if x > east else east, y if y > north else north, z if z > top else top
    query[0], query[1], query[2] = (west + east) / 2, (south + north) / 2, (bottom + top) / 2
    x, y, z = east - west, north - south, top - bottom
    return math.sqrt(x * x + y * y + z * z) * 0.500001, 0 if x >= y and x >= z else 1 if y >= z else 2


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
    """The members' coordinates as lines, filled up to a pair of lanes with those of the first."""
    for index in range((len(members) + 2 * WIDTH - 1) & -2 * WIDTH):
        for axis in range(T):
            block[axis, index] = targets[np.uintp(members[index if index < len(members) else 0]), axis]


@helper
def _apart(block: Floats, start: int, row: Floats) -> Lanes:
    east, north, up = load(block[0], start) - row[0], load(block[1], start) - row[1], load(block[2], start) - row[2]
    return sqrt(east * east + north * north + up * up)


@helper
def _choose(
    rows: Floats,
    found: Ints,
    count: int,
    query: Floats,
    limits: tuple[float, float, float],
    size: int,
    work: tuple[Floats, Floats, Floats, Ints, Ints],
    listed: int,
) -> bool:
    """Add the rows `found` to the `listed` candidates, each with its users: the targets that have it among their
    `count` nearest. False if the block must be split first."""
    (farthest, spread, radius), (block, near, ranks, candidates, users) = limits, work
    # Rows that are sure to serve every target are listed from the back, and need no more thought.
    sure, doubtful, back = min(farthest - 2 * spread, radius - spread) if spread else np.inf, 0, listed + len(found) - 1
    for position in found:
        row, copy = rows[np.uintp(position)], near[np.uintp(doubtful)]
        copy[0], copy[1], copy[2] = row[0], row[1], row[2]
        copy[T], copy[T + 1] = query[METRIC] * abs(row[T] - query[T]), 1 + row[ROW] * TIE_BREAK
        candidates[np.uintp(listed + doubtful)] = candidates[np.uintp(back)] = row[ROW]
        is_sure = rank(row, query, query[:0])[0] < sure
        doubtful, back = doubtful + (not is_sure), back - is_sure
    wanted = count - (len(found) - doubtful)
    for word in range(len(users)):
        for slot in range(len(found)):
            users[word, np.uintp(listed + slot)] = 0 if slot < doubtful else -1
    # Two lanes of targets are worked on together, so that neither waits for its own sums.
    for start in range(0, size if doubtful else 0, 2 * WIDTH):
        beyond = 0
        for slot in range(doubtful):
            row = near[slot]
            one, two = _apart(block, start, row), _apart(block, start + WIDTH, row)
            beyond |= as_bits(one > radius) | as_bits(two > radius)
            store(ranks[slot], 0, where(one > radius, np.inf, (one + row[T]) * row[T + 1]))
            store(ranks[slot], WIDTH, where(two > radius, np.inf, (two + row[T]) * row[T + 1]))
        # A row beyond the radius for some targets may have kept out one that is far in time only.
        if beyond and query[METRIC] > 0 and len(found) >= count:
            return False
        low = other_low = splat(_ANY_DISTANCE)
        if len(found) > count:
            # Bisect, in each lane, for a distance that has exactly `wanted` rows within it.
            low = other_low = splat(farthest - spread)
            high = other_high = splat(farthest + spread)
            for _ in range(70):
                trial, other_trial = 0.5 * (low + high), 0.5 * (other_low + other_high)
                tally = other_tally = splat(0.0)
                for slot in range(doubtful):
                    tally = where(load(ranks[slot], 0) <= trial, tally + 1.0, tally)
                    other_tally = where(load(ranks[slot], WIDTH) <= other_trial, other_tally + 1.0, other_tally)
                low, high = where(tally <= wanted, trial, low), where(tally >= wanted, trial, high)
                other_low = where(other_tally <= wanted, other_trial, other_low)
                other_high = where(other_tally >= wanted, other_trial, other_high)
                if not as_bits(low < high) | as_bits(other_low < other_high):
                    break
        line = users[start // _WORD]
        for slot in range(doubtful):
            both = as_bits(load(ranks[slot], 0) <= low) | as_bits(load(ranks[slot], WIDTH) <= other_low) << WIDTH
            line[np.uintp(listed + slot)] |= both << start % _WORD
    return True


@helper
def _arrange(
    users: Ints, everyone: Ints, candidates: Ints, first_shaped: int, rows: Ints, optional: Ints
) -> tuple[int, int]:
    """Write the group's rows: the core, then the others, whose `users` move to the front. Gives the number of each."""
    core = others = 0
    for slot in range(len(candidates)):
        served = missed = 0
        for word in range(len(users)):
            own = users[word, np.uintp(others)] = users[word, slot]
            served, missed = served | own & everyone[word], missed | ~own & everyone[word]
        rows[np.uintp(core)] = optional[np.uintp(others)] = candidates[slot]
        in_core = (missed == 0) & (candidates[slot] < first_shaped)
        core, others = core + in_core, others + ((served != 0) & (not in_core))
    for slot in range(others):
        place, row = core + slot, optional[slot]
        while place > core and rows[place - 1] >= first_shaped and rows[place - 1] > row:
            rows[place], place = rows[place - 1], place - 1
            for line in users:
                line[place - core], line[place - core + 1] = line[place - core + 1], line[place - core]
        rows[place] = row
    return core, others


@helper
def _add_sets(
    users: Ints,
    unplaced: Ints,
    members: Ints,
    core: int,
    others: int,
    sets: int,
    extra_starts: Ints,
    extras: Ints,
    entry_starts: Ints,
    entries: Ints,
) -> int:
    """Add a set for each distinct choice among a group's `others`, with its targets. Gives the new number of sets."""
    entry, extra = entry_starts[sets], extra_starts[sets]
    for word in range(len(users)):
        while unplaced[word]:
            leader = lowest_bit(unplaced[word])
            for slot in range(others):
                extras[np.uintp(extra)] = core + slot
                extra += users[word, slot] >> leader & 1
            for later in range(word, len(users)):
                alike = unplaced[later]
                for slot in range(others):
                    alike &= users[later, slot] if users[word, slot] >> leader & 1 else ~users[later, slot]
                unplaced[later] ^= alike
                while alike:
                    entries[np.uintp(entry)] = members[np.uintp(later * _WORD + lowest_bit(alike))]
                    entry, alike = entry + 1, alike & alike - 1
            sets += 1
            entry_starts[sets], extra_starts[sets] = entry, extra
    return sets
