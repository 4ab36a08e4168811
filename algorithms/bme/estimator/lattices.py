"""From weighted draws of the soft values to a target's density, at even steps."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ...core.jit import helper
from ...core.jit.lanes import WIDTH, lane, load, maximum, minimum, splat, store, total, where
from ...core.jit.special import exp

NODES = 128

_RAMP = arange(float(WIDTH))


class Lattices(NamedTuple):
    """Entry `entries[i]` has `probabilities[i, k]` at `start[i] + k * step[i]`.

    `blur` is the sd of its Gaussian part, in steps.
    """

    entries: Ints
    start: Floats
    step: Floats
    blur: Floats
    probabilities: Floats


@helper
def extremes(values: Floats, weights: Floats, count: int, least_weight: float) -> tuple[float, float]:
    """The least and greatest of the values whose weight is above `least_weight`."""
    lows, highs = splat(np.inf), splat(-np.inf)
    for start in range(0, count, WIDTH):
        counted, value = load(weights, start) > least_weight, load(values, start)
        lows, highs = where(counted, minimum(value, lows), lows), where(counted, maximum(value, highs), highs)
    low, high = np.inf, -np.inf
    for index in range(WIDTH):
        low = lane(lows, index) if lane(lows, index) < low else low
        high = lane(highs, index) if lane(highs, index) > high else high
    return low, high


@helper
def match(values: Floats, weights: Floats, count: int, mean: float, variance: float) -> None:
    """Shift and stretch the weighted values to a mean and variance."""
    mass = first = second = splat(0.0)
    for start in range(0, count, WIDTH):
        weight, away = load(weights, start), load(values, start) - mean
        mass, first, second = mass + weight, first + weight * away, second + weight * away * away
    offset = total(first) / total(mass)
    stretch = math.sqrt(variance / (total(second) / total(mass) - offset * offset))
    for start in range(0, count if stretch < 10 else 0, WIDTH):
        store(values, start, mean + (load(values, start) - (mean + offset)) * stretch)


@helper
def lattice(
    values: Floats, weights: Floats, count: int, sd: float, tilt: float, by_node: Floats, out: Floats
) -> tuple[float, float]:
    """The density of the weighted values plus N(0, sd²), at even steps. Gives its start and step."""
    low, high = extremes(values, weights, count, 1e-9)
    start = low - 4.5 * sd
    step = (high + (4.5 + tilt * sd) * sd - start) / (NODES - 1) + 1e-300
    binned, bell = by_node[0], by_node[1]
    for node in range(0, NODES + WIDTH, WIDTH):
        store(binned, node, 0.0)
    for at in range(0, count, WIDTH):
        store(values, at, minimum(maximum((load(values, at) - start) * (1 / step), 0.0), NODES - 1.0))
    for index in range(count):
        below = np.uint32(values[index])
        upper = weights[index] * (values[index] - below)
        binned[below] += weights[index] - upper
        binned[below + np.uint32(1)] += upper
    # Sharing a value between two nodes has already added a sixth of a step squared to its variance.
    spread = (sd / step) ** 2 - 1 / 6
    for node in range(0, 2 * NODES, WIDTH):
        offset = load(_RAMP, 0) + (node - NODES)
        store(bell, node, exp(offset * offset * (-0.5 / spread if spread > 1e-3 else -500.0)))
    first, last = int((low - start) / step), int((high - start) / step) + 2
    sums = splat(0.0)
    for node in range(0, NODES, 4 * WIDTH):
        a = b = c = d = splat(0.0)
        for source in range(first, last if last < NODES else NODES):
            mass, at = binned[np.uintp(source)], NODES + node - source
            a, b = a + mass * load(bell, at), b + mass * load(bell, at + 8)
            c, d = c + mass * load(bell, at + 16), d + mass * load(bell, at + 24)
        for part, value in enumerate((a, b, c, d)):
            store(out, node + part * WIDTH, value)
            sums += value
    for node in range(0, NODES, WIDTH):
        store(out, node, load(out, node) * (1 / total(sums)))
    return start, step
