"""Hinge and threshold features, which have a knot between every two neighbouring values of a variable.

A knot set is all the knots of one kind on one variable, from the end where the features are 1 inwards. One pass over
it gives every feature's mean, so the features themselves are never stored.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats, Ints
from ..core.jit import kernel
from .terms import REVERSE_HINGE, THRESHOLD


class KnotSets(NamedTuple):
    """Set k has the knots `starts[k]:starts[k + 1]`, over the distinct `values[first[k]:last[k] + 1]`."""

    kind: Ints
    variable: Ints
    first: Ints
    last: Ints
    starts: Ints
    knots: Floats
    values: Floats


@kernel
def resolution(values: Floats) -> float:
    """The jar's guess at the precision of a variable, from the first six digits of its distinct values."""
    finest = np.inf
    for value in values:
        if abs(value) < 1e-300:
            return 0.0
        if abs(value) * 5e-7 >= finest:
            continue
        unit = 10.0 ** (np.floor(np.log10(abs(value))) - 5)
        digits, precision = int(abs(value) / unit + 1e-6), unit / 2
        for place in (1, 10, 100, 1000, 10000):
            pair = digits // place % 100
            if pair < 2 or pair > 97:
                precision = 50 * unit * place
        finest = min(finest, precision)
    return finest


@kernel
def knots_between(values: Floats, gap: float) -> Floats:
    """Knots midway between rising values that are more than `gap` apart, from the highest down."""
    knots, place, accepted = np.empty(len(values)), len(values), values[0]
    for value in values:
        middle = (value + accepted) / 2
        if value - accepted > gap and accepted < middle < value:
            place -= 1
            knots[place] = middle
            accepted = value
    return knots[place:]


@kernel
def knot_means(knot_sets: KnotSets, codes: Ints, mass: Floats, means: Floats, squares: Floats) -> None:
    """The mean under `mass` of each unscaled feature, and of its square unless `squares` is empty.

    `codes`, (variables, points), places each point among `knot_sets.values`. Every step adds a positive amount, so
    nothing cancels.
    """
    values, knots = knot_sets.values, knot_sets.knots
    pooled = np.zeros(len(values))
    for row in codes:
        for i in range(len(mass)):
            pooled[np.uint32(row[i])] += mass[i]
    for k in range(len(knot_sets.kind)):
        reverse, step_only = knot_sets.kind[k] == REVERSE_HINGE, knot_sets.kind[k] == THRESHOLD
        place, step = knot_sets.first[k] if reverse else knot_sets.last[k], 1 if reverse else -1
        sign = float(-step)
        beyond = mean = square = 0.0
        earlier = values[place]
        for j in range(knot_sets.starts[k], knot_sets.starts[k + 1]):
            knot = knots[np.uint64(j)]
            moved = sign * (earlier - knot)
            square += moved * (2 * mean + moved * beyond)
            mean += moved * beyond
            while sign * (values[np.uint64(place)] - knot) >= 0:
                share, distance = pooled[np.uint64(place)], sign * (values[np.uint64(place)] - knot)
                beyond += share
                mean += share * distance
                square += share * distance * distance
                place += step
            earlier = knot
            means[np.uint64(j)] = beyond if step_only else mean
            if len(squares):
                squares[j] = beyond if step_only else square


@kernel
def worst_peaks(means: Floats, targets: Floats, slack: Floats, starts: Ints, count: int) -> Ints:
    """In each knot set, the `count` highest local peaks of |mean - target| / slack that are above 1; -1 for none.

    Neighbouring knots are near copies of each other, so only a peak is worth adding to the model.
    """
    found = np.full((len(starts) - 1, count), -1)
    for k in range(len(starts) - 1):
        heights = np.ones(count)
        before = here = 0.0
        for j in range(starts[k], starts[k + 1] + 1):
            after = 0.0
            if j < starts[k + 1]:
                place = np.uint64(j)
                after = abs(means[place] - targets[place]) / slack[place]
            if here > heights[count - 1] and here >= before and here > after:
                rank = count - 1
                while rank and here > heights[rank - 1]:
                    heights[rank], found[k, rank] = heights[rank - 1], found[k, rank - 1]
                    rank -= 1
                heights[rank], found[k, rank] = here, j - 1
            before, here = here, after
    return found
