"""The expansion of expectation propagation's error, which gives a target's first four cumulants without draws.

The true posterior is the Gaussian of expectation propagation times a factor for each soft value, which holds that
value's skewness g and kurtosis k. Expanding the product (Opper, Paquet and Winther 2013) gives terms for single values,
pairs and triples. With r the correlations between different values, and x a target's covariance with each value in
that value's sds:

    u = r² (g x)        p = r (g x²)
    mean             += Σ x_i (k_i Σ g_j r_ij³ / 6 + g_i Σ g_j g_l r_ij r_il r_jl² / 4)
    variance         += Σ g x u / 2
    third cumulant    = Σ g x³ + 3 u (k x² + g p) / 2
    fourth cumulant   = Σ k x⁴ + 3 g x² p

The terms after these mostly work against them, so some are damped. The sizes of those of pairs gauge the error.
"""

import math
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, aligned_zeros, arange
from ...core.jit import helper, variable
from ...core.jit.lanes import WIDTH, Lanes, absolute, load, maximum, splat, sqrt, store, where
from .expectation_propagation import CAUTION, DOUBT, KURTOSIS, MEAN, PER_SD, PULL, SKEWNESS

# What is kept of the terms above: least squares against 16,384 draws, in neighbourhoods of many kinds.
_KEPT_IN_MEAN, _KEPT_IN_VARIANCE, _KEPT_IN_THIRD, _KEPT_IN_FOURTH = 0.7, 0.85, 0.75, 0.8
_RAMP = arange(float(WIDTH))


class Expansion(NamedTuple):
    """Room for one neighbourhood: r, r² and g r by pair of values, and five columns of lanes by value."""

    links: Floats
    squares: Floats
    skewed: Floats
    columns: Floats

    @staticmethod
    def of(width: int) -> "Expansion":
        links, squares, skewed = aligned_zeros(3 * width, width).reshape(3, width, width)
        return Expansion(links, squares, skewed, aligned_zeros(5 * width, WIDTH).reshape(5, width, WIDTH))


@helper
def multiply_block(left: Floats, first: int, right: Floats, start: int, size: int, out: Floats, column: int) -> None:
    """out[:8, column : column + 8] = left[:size, first : first + 8].T @ right[:size, start : start + 8]"""
    a = b = c = d = e = f = g = h = splat(0.0)
    block = left[:, first:]
    for inner in range(np.uintp(size)):
        line, value = block[inner], load(right[inner], start)
        a, b, c, d = a + line[0] * value, b + line[1] * value, c + line[2] * value, d + line[3] * value
        e, f, g, h = e + line[4] * value, f + line[5] * value, g + line[6] * value, h + line[7] * value
    for row, value in enumerate((a, b, c, d, e, f, g, h)):
        store(out[row], column, value)


@helper
def _multiply(symmetric: Floats, right: Floats, start: int, size: int, out: Floats) -> None:
    """out[:size] = symmetric @ right[:size, start : start + 8]"""
    for first in range(0, size, WIDTH):
        multiply_block(symmetric, first, right, start, size, out[first:], variable(0))


@helper
def expand(size: int, covariance: Floats, state: Floats, expansion: Expansion) -> None:
    """Do all that is the same for every target. A value's line PULL is its factor of x in the mean, and its line DOUBT
    sums the next terms of its pairs, each times the CAUTION of both."""
    links, squares, skewed, columns = expansion
    for index in range(size):
        state[PER_SD, index] = 1 / math.sqrt(covariance[index, index])
    for start in range(0, size, WIDTH):
        column, by_skewness, by_kurtosis = load(_RAMP, 0) + start, splat(0.0), splat(0.0)
        for index in range(size):
            link = load(covariance[index], start) * state[PER_SD, index] * load(state[PER_SD], start)
            link = where(where(column < size, absolute(column - index), 0.0) > 0.0, link, 0.0)
            square = link * link
            store(links[index], start, link)
            store(squares[index], start, square)
            store(skewed[index], start, state[SKEWNESS, index] * link)
            by_skewness += state[CAUTION, index] * abs(state[SKEWNESS, index]) * square * absolute(link)
            by_kurtosis += state[CAUTION, index] * abs(state[KURTOSIS, index]) * square * square
        skewness, kurtosis = load(state[SKEWNESS], start), load(state[KURTOSIS], start)
        doubt = absolute(skewness) * by_skewness * (1 / 6) + absolute(kurtosis) * by_kurtosis * (1 / 24)
        store(state[DOUBT], start, load(state[CAUTION], start) * doubt)
    for start in range(0, size, WIDTH):
        _multiply(squares, skewed, start, size, columns[0])
        pairs = triples = splat(0.0)
        for index in range(size):
            pairs += load(skewed[index], start) * load(squares[index], start)
            triples += load(skewed[index], start) * load(columns[0, index], 0)
        pull = load(state[KURTOSIS], start) * pairs * (1 / 6)
        store(state[PULL], start, pull + load(state[SKEWNESS], start) * triples * (_KEPT_IN_MEAN / 4))


@helper
def moments(
    weights: Floats, entry: int, size: int, own: Lanes, covariance: Floats, state: Floats, expansion: Expansion
) -> tuple[Lanes, Lanes, Lanes]:
    """For eight entries whose Gaussian part has the variance `own`: what the soft values add to the mean and to the
    variance, and the gauge of the error."""
    xs, gxs, us = expansion.columns[0], expansion.columns[1], expansion.columns[2]
    _multiply(covariance, weights, entry, size, xs)
    shift = added = doubt = paired = splat(0.0)
    for index in range(size):
        weight, linked = load(weights[index], entry), load(xs[index], 0)
        x = linked * state[PER_SD, index]
        shift += state[MEAN, index] * weight + state[PULL, index] * x
        added, doubt = added + weight * linked, doubt + state[DOUBT, index] * x * x
        store(xs[index], 0, x)
        store(gxs[index], 0, state[SKEWNESS, index] * x)
    _multiply(expansion.squares, gxs, variable(0), size, us)
    for index in range(size):
        paired += load(gxs[index], 0) * load(us[index], 0)
    added = maximum(added, 0.0)
    return shift, maximum(added + paired * (_KEPT_IN_VARIANCE / 2), 0.0), doubt / (own + added + 1e-14)


@helper
def shape(size: int, variance: Lanes, state: Floats, expansion: Expansion) -> tuple[Lanes, ...]:
    """After `moments`: the skewness, the excess kurtosis, a gauge of the departure from a Gaussian, and the size of the
    pairs' part in the skewness."""
    columns = expansion.columns
    xs, gxs, us, gxxs, ps = columns[0], columns[1], columns[2], columns[3], columns[4]
    for index in range(size):
        store(gxxs[index], 0, load(gxs[index], 0) * load(xs[index], 0))
    _multiply(expansion.links, gxxs, variable(0), size, ps)
    third = paired = fourth = unsigned = splat(0.0)
    for index in range(size):
        x, gxx, p = load(xs[index], 0), load(gxxs[index], 0), load(ps[index], 0)
        kxx = state[KURTOSIS, index] * x * x
        third += gxx * x
        paired += 1.5 * load(us[index], 0) * (_KEPT_IN_THIRD * kxx + state[SKEWNESS, index] * p)
        fourth += kxx * x * x + (3 * _KEPT_IN_FOURTH) * gxx * p
        unsigned += (abs(state[SKEWNESS, index]) + state[CAUTION, index] - 1) * x * x * absolute(x)
    inverse = 1.0 / (variance + 1e-14)
    cubed = inverse * sqrt(inverse)
    skewness, kurtosis = (third + paired) * cubed, fourth * inverse * inverse
    # A Gaussian that is only bent, to the skewness g, has the kurtosis 4 g² / 3.
    unexplained = absolute(kurtosis - (4 / 3) * skewness * skewness)
    departure = maximum(maximum(0.7 * unsigned * cubed, absolute(skewness)), 1.5 * unexplained)
    return skewness, kurtosis, departure, absolute(paired * cubed)
