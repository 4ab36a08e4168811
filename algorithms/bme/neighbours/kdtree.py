"""A k-d tree over space and time that ranks rows as BMElib does, by distance + metric · |lag|.

scipy's tree cannot rank by that sum, nor be called from a kernel.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.jit import helper, kernel, variable
from ...core.jit.lanes import WIDTH, lane, load, maximum, minimum, splat, store, total, where

# The columns of a row. It can be a neighbour only at times from OPENS to just before CLOSES.
X, Y, Z, T, OPENS, CLOSES, KEY, PLACE, ROW = range(9)
# A query is X, Y, Z, T and these. Rows whose KEY is from SKIP_FROM to SKIP_TO are passed over.
METRIC, RADIUS, SKIP_FROM, SKIP_TO, QUERY_SIZE = range(4, 9)

TIE_BREAK = 2.0**-50
"""Distances grow by this share for each row number, so that of two equally far rows the earlier is taken."""

_HIGH, _FIRST, _LAST = 6, 12, 13  # a box is the least of the first six columns, the greatest, and its span of rows
_LEAF = 16
SPARE = _LEAF + WIDTH


class KdTree(NamedTuple):
    """Node i has the children 2i and 2i + 1; the root is node 1."""

    rows: Floats
    boxes: Floats


def build_tree(rows: Floats, metric: float) -> KdTree:
    """`rows` has the nine columns above. It may be reordered in place."""
    rows = np.ascontiguousarray(rows)
    levels = math.ceil(math.log2(max(1, len(rows) / _LEAF)))
    boxes = np.zeros((2 << levels, _LAST + 1))
    boxes[1, _LAST] = len(rows)
    _build(rows, boxes, metric)
    return KdTree(rows, boxes)


@kernel
def _build(rows: Floats, boxes: Floats, metric: float) -> None:
    for node in range(1, len(boxes)):
        box = boxes[node]
        first, last = int(box[_FIRST]), int(box[_LAST])
        axis, longest, lows, highs = 0, -1.0, splat(np.inf), splat(-np.inf)
        for row in range(first, last):
            lows, highs = minimum(load(rows[row], 0), lows), maximum(load(rows[row], 0), highs)
        for column in range(_HIGH):
            box[column], box[_HIGH + column] = lane(lows, column), lane(highs, column)
            side = (box[_HIGH + column] - box[column]) * (metric if column == T else 1.0)
            if column <= T and side > longest:
                axis, longest = column, side
        if 2 * node < len(boxes):
            middle = (first + last) // 2
            _select(rows, first, last - 1, middle, axis)
            boxes[2 * node, _FIRST], boxes[2 * node, _LAST] = first, middle
            boxes[2 * node + 1, _FIRST], boxes[2 * node + 1, _LAST] = middle, last


@helper
def _select(rows: Floats, left: int, right: int, middle: int, axis: int) -> None:
    """Hoare's selection: afterwards no row before `middle` is above one from it on."""
    while left < right:
        pivot, up, down = rows[middle, axis], left, right
        while up <= down:
            while rows[up, axis] < pivot:
                up += 1
            while rows[down, axis] > pivot:
                down -= 1
            if up <= down:
                one, other = load(rows[up], 0), load(rows[down], 0)  # all but the last column
                store(rows[up], 0, other)
                store(rows[down], 0, one)
                rows[up, ROW], rows[down, ROW] = rows[down, ROW], rows[up, ROW]
                up, down = up + 1, down - 1
        if down < middle:
            left = up
        if middle < up:
            right = down


@helper
def _reach(box: Floats, query: Floats) -> float:
    """The least distance to any row of a box; infinite if none can be a neighbour."""
    square = 0.0
    for axis in range(T):
        square += _gap(box, query, axis) ** 2
    distance = math.sqrt(square)
    barred = (distance > query[RADIUS]) | (query[T] < box[OPENS]) | (query[T] >= box[_HIGH + CLOSES])
    return np.inf if barred else distance + query[METRIC] * _gap(box, query, variable(T))


@helper
def _gap(box: Floats, query: Floats, axis: int) -> float:
    below, above = box[axis] - query[axis], query[axis] - box[_HIGH + axis]
    outside = below if below > above else above
    return outside if outside > 0 else 0.0


@helper
def _next_leaf(boxes: Floats, query: Floats, bound: float, stack: Floats, depth: int) -> tuple[int, int, int]:
    """The span of rows of the next leaf within `bound`, empty if there is none, and the depth that is left.

    `stack` holds the nodes still to visit, each with its least distance. The nearer child goes on top.
    """
    while depth:
        depth -= 2
        node = int(stack[depth])
        if stack[depth + 1] > bound:
            continue
        if 2 * node >= len(boxes):
            return int(boxes[node, _FIRST]), int(boxes[node, _LAST]), depth
        left, right = _reach(boxes[2 * node], query), _reach(boxes[2 * node + 1], query)
        near, far = (depth + 2, depth) if left <= right else (depth, depth + 2)
        stack[near], stack[near + 1], stack[far], stack[far + 1] = 2 * node, left, 2 * node + 1, right
        depth += 4
    return 0, 0, 0


@helper
def rank(row: Floats, query: Floats, along: Floats) -> tuple[float, bool]:
    """A row's distance, and whether it may be a neighbour."""
    if len(along):
        apart = along[int(row[PLACE])]
    else:
        apart = math.sqrt((row[X] - query[X]) ** 2 + (row[Y] - query[Y]) ** 2 + (row[Z] - query[Z]) ** 2)
    allowed = (apart <= query[RADIUS]) & (row[OPENS] <= query[T]) & (query[T] < row[CLOSES])
    allowed &= (row[KEY] < query[SKIP_FROM]) | (row[KEY] > query[SKIP_TO])
    return (apart + query[METRIC] * abs(row[T] - query[T])) * (1 + row[ROW] * TIE_BREAK), allowed


@helper
def nearest(
    tree: KdTree, query: Floats, along: Floats, count: int, distances: Floats, found: Ints, stack: Floats
) -> int:
    """Find the `count` nearest rows. Their positions in `tree.rows` go to `found`, nearest first. Gives their number.

    On a network, `along` is the distance to each place, and otherwise empty. `stack` is room for 128 numbers.
    """
    rows, boxes = tree
    if count == 0:
        return 0
    size, bound = 0, 1e300
    stack[0], stack[1], depth = 1, _reach(boxes[1], query), variable(2)
    while depth:
        first, last, depth = _next_leaf(boxes, query, bound, stack, depth)
        for position in range(first, last):
            distance, allowed = rank(rows[position], query, along)
            if distance >= bound or not allowed:
                continue
            size = min(size + 1, count)
            slot = size - 1
            while slot and distances[slot - 1] > distance:
                distances[slot], found[slot] = distances[slot - 1], found[slot - 1]
                slot -= 1
            distances[slot], found[slot] = distance, position
            if size == count:
                bound = distances[count - 1]
    return size


@helper
def within(tree: KdTree, query: Floats, bound: float, most: int, found: Ints, stack: Floats) -> int:
    """Find all rows no farther than `bound`, in no order. Gives their number, or -1 if that is above `most`.

    `found` has room for `SPARE` more.
    """
    rows, boxes = tree
    size = 0
    stack[0], stack[1], depth = 1, _reach(boxes[1], query), variable(2)
    while depth and size <= most:
        first, last, depth = _next_leaf(boxes, query, bound, stack, depth)
        for position in range(first, last):
            distance, allowed = rank(rows[position], query, stack[:0])
            found[size] = position
            size += allowed & (distance <= bound)
    return size if size <= most else -1


@helper
def nearest_unordered(
    tree: KdTree, query: Floats, count: int, enough: float, distances: Floats, found: Ints, stack: Floats
) -> tuple[int, float]:
    """The rows of `nearest` in no order, which is much less work. Gives their number and the greatest distance.

    It stops as soon as `count` rows are nearer than `enough`, and then gives those. The distance is infinite if there
    are fewer than `count`. `distances` and `found` have room for twice `count`, and `SPARE` more.
    """
    rows, boxes = tree
    size, close, bound = 0, 0, 1e300
    stack[0], stack[1], depth = 1, _reach(boxes[1], query), variable(2)
    while depth and close < count:
        first, last, depth = _next_leaf(boxes, query, bound, stack, depth)
        for position in range(first, last):
            distance, allowed = rank(rows[position], query, stack[:0])
            distances[size], found[size] = distance, position
            size += allowed & (distance <= bound)
            close += allowed & (distance < enough)
        if 2 * size >= 3 * count:
            size, bound = count, _keep_nearest(distances, found, size, count)
    return (count, _keep_nearest(distances, found, size, count)) if size >= count else (size, np.inf)


@helper
def narrow(
    rows: Floats, query: Floats, among: Ints, count: int, margin: float, distances: Floats, found: Ints
) -> tuple[int, float]:
    """Of the rows at the positions `among`, find the `count` nearest and all that are up to `margin` farther.

    Gives their number, and the distance that `nearest_unordered` does. `distances` has room for a lane more.
    """
    size, high = 0, 0.0
    for position in among:
        distance, allowed = rank(rows[np.uintp(position)], query, distances[:0])
        distances[np.uintp(size)], found[np.uintp(size)] = distance, position
        size, high = size + allowed, distance if distance > high else high
    if size < count:
        return size, np.inf
    store(distances, size, np.inf)
    low, below = -1.0, size
    while below != count and low < (low + high) / 2 < high:
        trial, tally = (low + high) / 2, splat(0.0)
        for start in range(0, size, WIDTH):
            tally += where(load(distances, start) <= trial, 1.0, 0.0)
        below = int(total(tally))
        low, high = trial if below < count else low, high if below < count else trial
    farthest, greatest, kept = 0.0, splat(0.0), 0
    for start in range(0, size, WIDTH):
        greatest = maximum(greatest, where(load(distances, start) <= high, load(distances, start), 0.0))
    for index in range(WIDTH):
        farthest = max(farthest, lane(greatest, index))
    for slot in range(size):
        found[np.uintp(kept)] = found[slot]
        kept += distances[slot] <= farthest + margin
    return kept, farthest


@helper
def _keep_nearest(distances: Floats, found: Ints, size: int, count: int) -> float:
    """Move the `count` nearest of `size` to the front, the first among equals. Gives the greatest of them."""
    low, high, below, trial = -1.0, 0.0, 0, 0.0
    for slot in range(size):
        high = distances[slot] if distances[slot] > high else high
    store(distances, size, np.inf)
    # Bisect. `below` rows are within `low`, and `count` or more within `high`. Zero is tried first, as halving would
    # take a thousand steps to reach it.
    while below < count < size and low < trial < high:
        tally = splat(0.0)
        for start in range(0, size, WIDTH):
            tally += where(load(distances, start) <= trial, 1.0, 0.0)
        if total(tally) > count:
            high = trial
        else:
            low, below = trial, int(total(tally))
        trial = (low + high) / 2 if high else 0.0
    kept, farthest = 0, 0.0
    for slot in range(size):
        distance = distances[slot]
        wanted = distance <= low
        if below < count and low < distance <= high:
            wanted, below = True, below + 1
        distances[kept], found[kept] = distance, found[slot]
        kept += wanted
    for slot in range(count):
        farthest = distances[slot] if distances[slot] > farthest else farthest
    return farthest


def nearest_rows(tree: KdTree, queries: Floats, count: int, along: Floats | None = None) -> Ints:
    """The ROW of the `count` nearest for each query, nearest first, then -1. `along` has a line for each query."""
    neighbours = np.full((len(queries), count), -1, np.int64)
    along = np.empty((len(queries), 0)) if along is None else along
    _nearest_rows(tree, queries, along, neighbours, np.empty(count), np.empty(128))
    return neighbours


@kernel
def _nearest_rows(tree: KdTree, queries: Floats, along: Floats, out: Ints, distances: Floats, stack: Floats) -> None:
    for index in range(len(queries)):
        size = nearest(tree, queries[index], along[index], out.shape[1], distances, out[index], stack)
        for slot in range(out.shape[1]):
            out[index, slot] = tree.rows[out[index, slot], ROW] if slot < size else -1
