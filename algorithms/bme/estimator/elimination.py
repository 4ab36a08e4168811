"""Symmetric elimination of small systems, for the kernel of `kriging`: one at a time, or eight side by side."""

from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, aligned_zeros
from ...core.jit import helper, variable
from ...core.jit.lanes import WIDTH, Lanes, load, maximum, permuted, splat, store

PANEL = 4 * WIDTH
"""The targets whose columns are worked on together."""

_LEAST_PIVOT = 1e-11  # a row that its neighbours all but determine is given this much noise


class System(NamedTuple):
    """Room for an LDL' elimination. Only the upper triangle of `matrix` is used, in whole lanes."""

    matrix: Floats
    lower: Floats
    inverse: Floats
    """One over each pivot. Beforehand, its sign says what the pivot should be, and zero leaves the row out."""
    panel: Floats

    @staticmethod
    def of(size: int) -> "System":
        size = -(-size // WIDTH) * WIDTH | WIDTH  # an odd number of lanes, so that rows do not collide in the cache
        return System(
            aligned_zeros(size, size), np.empty((size, size)), np.zeros(size), aligned_zeros(size, PANEL + WIDTH)
        )


@helper
def _store_panel(line: Floats, start: int, a: Lanes, b: Lanes, c: Lanes, d: Lanes) -> None:
    store(line, start, a)
    store(line, start + 8, b)
    store(line, start + 16, c)
    store(line, start + 24, d)


@helper
def _reduce_pair(panel: Floats, row: int, lower: Floats, skipped: int, pivots: int) -> None:
    """`_reduce` for two rows of a whole panel. They share their loads, and neither waits for the other."""
    one, two, first, second = panel[row], panel[row + 1], lower[row], lower[row + 1]
    a, b, c, d = load(one, 0), load(one, 8), load(one, 16), load(one, 24)
    e, f, g, h = load(two, 0), load(two, 8), load(two, 16), load(two, 24)
    for other in range(np.uintp(skipped), np.uintp(min(row, pivots))):
        source, above, below = panel[other], first[other], second[other]
        p, q, r, s = load(source, 0), load(source, 8), load(source, 16), load(source, 24)
        a, b, c, d = a - above * p, b - above * q, c - above * r, d - above * s
        e, f, g, h = e - below * p, f - below * q, g - below * r, h - below * s
    last = second[row] if row < pivots else 0.0
    _store_panel(one, variable(0), a, b, c, d)
    _store_panel(two, variable(0), e - last * a, f - last * b, g - last * c, h - last * d)


@helper
def _reduce(matrix: Floats, row: int, multipliers: Floats, count: int, start: int, stop: int) -> None:
    """Take `multipliers` times the first `count` rows from one row, between two columns."""
    target = matrix[row]
    while stop - start > 2 * WIDTH and start + PANEL <= matrix.shape[1]:
        a, b, c, d = load(target, start), load(target, start + 8), load(target, start + 16), load(target, start + 24)
        for other in range(count):
            source, factor = matrix[other], multipliers[other]
            a, b = a - factor * load(source, start), b - factor * load(source, start + 8)
            c, d = c - factor * load(source, start + 16), d - factor * load(source, start + 24)
        _store_panel(target, start, a, b, c, d)
        start += PANEL
    while start < stop:
        a = load(target, start)
        for other in range(count):
            a -= multipliers[other] * load(matrix[other], start)
        store(target, start, a)
        start += WIDTH


@helper
def eliminate(matrix: Floats, lower: Floats, inverse: Floats, size: int, pivots: int) -> None:
    for row in range(size):
        count = row if row < pivots else pivots
        for other in range(count):
            lower[row, other] = matrix[other, row] * inverse[other]
        _reduce(matrix, row, lower[row], count, row & -WIDTH, size)
        if row < pivots:
            pivot = matrix[row, row] * inverse[row]
            inverse[row] /= pivot if pivot > _LEAST_PIVOT else _LEAST_PIVOT


@helper
def substitute(
    panel: Floats, lower: Floats, inverse: Floats, size: int, pivots: int, first_unit: int, width: int, variance: Floats
) -> None:
    """Carry the elimination through the targets' columns, and take what it explains from their `variance`.

    Unless `first_unit` is negative, the rows after the values' are those of E, starting with the unit column of that
    pivot. The pivots before its own leave each untouched.
    """
    paired = size & -2 if width > WIDTH else 0
    for row in range(0, paired, 2):
        _reduce_pair(
            panel, row, lower, first_unit + row - pivots - 1 if row > pivots and first_unit >= 0 else 0, pivots
        )
    for row in range(paired, size):
        _reduce(panel, row, lower[row], row if row < pivots else pivots, variable(0), width)
    for start in range(0, width, WIDTH):
        explained = splat(0.0)
        for row in range(pivots):
            value = load(panel[row], start)
            explained += value * inverse[row] * value
        store(variance, start, load(variance, start) - explained)


class Stack(NamedTuple):
    """Room for eight systems of one size, one in each lane. It is as `System`, with a lane where that has a number.

    Systems this small leave most of a lane idle when they are eliminated alone.
    """

    matrix: Floats
    lower: Floats
    inverse: Floats
    picked: Ints
    """The rows of a larger matrix that make up each system."""
    owners: Ints
    """The lane that has the system of each of eight targets."""

    @staticmethod
    def of(size: int) -> "Stack":
        line = (size + 3 | 1) * WIDTH
        lower, inverse = aligned_zeros(2, line)
        picked, owners = np.zeros(size * WIDTH, np.uint64), np.zeros(WIDTH, np.uint64)
        return Stack(aligned_zeros(size, line), lower, inverse, picked, owners)


@helper
def stack_up(stack: Floats, matrix: Floats, picked: Ints, size: int) -> None:
    """Fill each lane with its `picked` rows and columns of `matrix`, which rise."""
    for row in range(size):
        line, rows = stack[row], picked[row * WIDTH :]
        a, b, c, d = matrix[rows[0]], matrix[rows[1]], matrix[rows[2]], matrix[rows[3]]
        e, f, g, h = matrix[rows[4]], matrix[rows[5]], matrix[rows[6]], matrix[rows[7]]
        for other in range(np.uintp(row), np.uintp(size)):
            out, at = line[other * np.uintp(WIDTH) :], picked[other * np.uintp(WIDTH) :]
            out[0], out[1], out[2], out[3] = a[at[0]], b[at[1]], c[at[2]], d[at[3]]
            out[4], out[5], out[6], out[7] = e[at[4]], f[at[5]], g[at[6]], h[at[7]]


@helper
def eliminate_stack(matrix: Floats, lower: Floats, inverse: Floats, size: int, pivots: int) -> None:
    for row in range(size):
        count, target, diagonal = row if row < pivots else pivots, matrix[row], row * WIDTH
        for other in range(count):
            store(lower, other * WIDTH, load(matrix[other], diagonal) * load(inverse, other * WIDTH))
        for start in range(diagonal, size * WIDTH, PANEL):
            a, b = load(target, start), load(target, start + 8)
            c, d = load(target, start + 16), load(target, start + 24)
            for other in range(count):
                source, factor = matrix[other], load(lower, other * WIDTH)
                a, b = a - factor * load(source, start), b - factor * load(source, start + 8)
                c, d = c - factor * load(source, start + 16), d - factor * load(source, start + 24)
            _store_panel(target, start, a, b, c, d)
        store(target, size * WIDTH, 0.0)  # what ran past the last column must not grow from one use to the next
        store(target, size * WIDTH + 8, 0.0)
        store(target, size * WIDTH + 16, 0.0)
        if row < pivots:
            sign = load(inverse, diagonal)
            store(inverse, diagonal, sign / maximum(load(target, diagonal) * sign, _LEAST_PIVOT))


@helper
def substitute_stack(stack: Stack, pivots: int, panel: Floats, column: int) -> tuple[Lanes, Lanes]:
    """`substitute` for eight columns of `panel`, each in the system of its owner.

    Gives what is left in the row after the pivots, and the variance that they explain.
    """
    matrix, scaled, inverse, picked, owners = stack
    for row in range(pivots + 1):
        rows = picked[row * WIDTH :]
        for lane in range(WIDTH):
            scaled[np.uintp(row * WIDTH + lane)] = panel[rows[owners[lane]], np.uintp(column + lane)]
    left = explained = splat(0.0)
    for row in range(pivots + 1):
        left = load(scaled, row * WIDTH)
        for other in range(row):
            left -= permuted(load(matrix[other], row * WIDTH), owners) * load(scaled, other * WIDTH)
        if row < pivots:
            share = left * permuted(load(inverse, row * WIDTH), owners)
            store(scaled, row * WIDTH, share)
            explained += share * left
    return left, explained
