"""Sums over all pairs of rows, by class of distance, time lag and direction."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from ...core.arrays import Floats, Ints, aligned_zeros, arange, cumsum
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, Lanes, lane, load, minimum, splat, sqrt, store, total, where, with_lane
from ...runner import Runner
from .families import SAME

# What is summed for each class. The head of a pair is its earlier row. One lane is spare.
COUNT, HEAD, TAIL, PRODUCT, SQUARES, _, LAG, DISTANCE = range(WIDTH)

_PAIRS_PER_CHUNK = 8_000_000
_STRIPS = 16
_BATCH = 512
_WHOLE = 2.0**52
"""Added to a whole number, this leaves it in the low bits of the float."""


@dataclass(frozen=True)
class Rows:
    """Values at numbered places. `between` holds the places' distances on a network, and is empty otherwise."""

    coordinates: Floats
    """Shape (places, 3), in metres."""
    between: Floats
    place: Ints
    t: Floats
    value: Floats


def pair_sums(
    rows: Rows, distances: Floats, lags: Floats, boundaries: Floats, max_pairs: float, runner: Runner
) -> tuple[Floats, int]:
    """The sums, of shape (distances, lags, sectors, 8), and the number of groups that the rows were dealt into.

    `distances` and `lags` are the upper edges of classes. `boundaries` are the sectors' first angles, in radians
    clockwise from north. Where more than `max_pairs` pairs would have to be looked at, the rows are dealt at random
    into groups, and paired only inside them: every row is still used, and every pair has the same chance.
    """
    distances, lags = distances * (1 + 1e-12) + SAME, lags * (1 + 1e-12) + SAME
    order, stops = _windows(rows, distances[-1], lags[-1], np.zeros(len(rows.t), np.intp))
    groups = max(1, int(np.ceil((stops - arange(len(stops)) - 1).sum() / max_pairs)))
    if groups > 1:
        dealt = np.random.default_rng(0).integers(groups, size=len(order))
        order, stops = _windows(rows, distances[-1], lags[-1], dealt)
    place, t, value, count = rows.place[order], rows.t[order], rows.value[order], len(order)
    columns = np.zeros((4, count + WIDTH))
    columns[:3, :count], columns[3, :count] = rows.coordinates[place].T, t
    tails = aligned_zeros(count + WIDTH, WIDTH)
    tails[:count, TAIL] = tails[:count, PRODUCT] = value
    tails[:count, SQUARES], tails[:count, LAG] = value**2, t
    work = cumsum(stops - arange(count) + 4 * WIDTH)
    cuts = np.unique(np.r_[0, np.searchsorted(work, arange(0, work[-1], _PAIRS_PER_CHUNK)), count])
    sides = np.stack([np.sin(boundaries), np.cos(boundaries)], axis=1)
    shared = columns, tails.ravel(), np.pad(place, (0, WIDTH)), rows.between, stops, distances, lags, sides
    sums = np.zeros((len(distances), len(lags), len(boundaries), WIDTH))
    for part in runner.map(partial(_chunk, shared), list(pairwise(cuts.tolist()))):
        sums += part
    return sums, groups


def _windows(rows: Rows, distance: float, lag: float, group: Ints) -> tuple[Ints, Ints]:
    """An order in which all the partners of a row come between it and its stop."""
    east, north, _ = rows.coordinates[rows.place].T
    key, reach = rows.t, lag
    if distance <= 2 * SAME:
        group = group * len(rows.coordinates) + rows.place
    elif not np.ptp(rows.t) and not rows.between.size:
        key, reach = np.floor(east * (_STRIPS / distance)), _STRIPS + 1
    order = np.lexsort((north, key, group))
    # Complex numbers sort by their real part first.
    ranked = group[order] + 1j * key[order]
    return order, np.searchsorted(ranked, ranked + 1j * reach, side="right")


def _chunk(shared: tuple[np.ndarray, ...], heads: tuple[int, int]) -> Floats:
    *_, distances, lags, sides = shared
    # Each lane adds to a copy of its own, so that one addition need not wait for the last.
    classes = len(distances) + 1, len(lags), len(sides)
    sums = aligned_zeros(math.prod(classes), WIDTH * WIDTH).reshape(*classes, WIDTH, WIDTH)
    lengths, cells = aligned_zeros(2, _BATCH)
    buffers = lengths, cells, cells.view(np.int64), np.zeros(_BATCH, np.intp)
    _add_pairs(*shared, *heads, *buffers, sums.ravel())  # type: ignore[call-arg,arg-type]
    return sums[:-1].sum(axis=3)


@helper
def _class_of(lag: Lanes, edges: Floats) -> Lanes:
    """How many edges, short of the last, each lag is above."""
    even = odd = splat(0.0)
    for pair in range(len(edges) // 2):
        even = where(lag > edges[2 * pair], even + 1.0, even)
        odd = where(lag > edges[2 * pair + 1], odd + 1.0, odd)
    return minimum(even + odd, len(edges) - 1)


@helper
def _sector_of(east: Lanes, north: Lanes, sides: Floats) -> Lanes:
    """A pair has no sense of direction, so it is first turned to lie clockwise of the first boundary."""
    turn = where(east * sides[0, 1] - north * sides[0, 0] < 0.0, -1.0, 1.0)
    sector = splat(0.0)
    for index in range(1, len(sides)):
        sector += where(turn * (east * sides[index, 1] - north * sides[index, 0]) > 0.0, 1.0, 0.0)
    return sector


@kernel
def _add_pairs(
    columns: Floats,
    tails: Floats,
    place: Ints,
    between: Floats,
    stops: Ints,
    distances: Floats,
    lags: Floats,
    sides: Floats,
    first: int,
    last: int,
    lengths: Floats,
    cells: Floats,
    addresses: Ints,
    starts: Ints,
    sums: Floats,
) -> None:
    x, y, z, t = columns[0], columns[1], columns[2], columns[3]
    lanes, unit = splat(0.0), with_lane(splat(0.0), DISTANCE, 1.0)
    for index in range(WIDTH):
        lanes = with_lane(lanes, index, index)
    reach, beyond = distances[-1] ** 2, len(distances) * len(lags) * len(sides)
    for head in range(first, last):
        # What a pair adds is factor * (its tail's numbers) + offset, with the distance in the last lane.
        own = load(tails, head * WIDTH)
        factor = with_lane(splat(1.0), PRODUCT, lane(own, TAIL))
        offset = with_lane(with_lane(where(lanes > PRODUCT, own, 0.0), COUNT, 1.0), HEAD, lane(own, TAIL))
        offset = with_lane(offset, LAG, -t[head])
        here = splat(x[head]), splat(y[head]), splat(z[head]), splat(t[head])
        for batch in range(head + 1, stops[head], _BATCH):
            # Classes are found for a whole batch before any is added to, so that no addition waits for its address.
            stop, found = min(batch + _BATCH, stops[head]), 0
            for start in range(batch, stop, WIDTH):
                east, north, up = load(x, start) - here[0], load(y, start) - here[1], load(z, start) - here[2]
                square = east * east + north * north + up * up
                if between.size:
                    for index in range(WIDTH):
                        square = with_lane(square, index, min(between[place[head], place[start + index]], 1e30) ** 2)
                wanted = where(lanes < stop - start, square, np.inf) <= reach
                if total(where(wanted, 1.0, 0.0)) == 0:
                    continue
                distance = sqrt(square)
                cell = _class_of(distance, distances)
                if len(lags) > 1:
                    cell = cell * len(lags) + _class_of(load(t, start) - here[3], lags)
                if len(sides) > 1:
                    cell = cell * len(sides) + _sector_of(east, north, sides)
                store(cells, found, (where(wanted, cell, beyond) * WIDTH + lanes) * WIDTH + _WHOLE)
                store(lengths, found, distance)
                starts[found], found = start, found + WIDTH
            for block in range(0, found, WIDTH):
                tail = starts[block] * WIDTH
                for index in range(WIDTH):
                    entry = np.uintp(block + index)
                    at = np.intp(addresses[entry] & 0xFFFFFFFF)
                    added = factor * load(tails, tail + index * WIDTH) + offset + unit * lengths[entry]
                    store(sums, at, load(sums, at) + added)
