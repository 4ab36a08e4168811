"""Weighted quasi-Monte Carlo draws from the true joint posterior of a neighbourhood's soft values.

Values are drawn one after another. Each comes from its own histogram times what expectation propagation expects of
it, given the earlier draws and the later sites. That look-ahead keeps the weights nearly even.
"""

import math
import threading
from functools import lru_cache

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, aligned_zeros
from ...core.jit import helper
from ...core.jit.lanes import (
    WIDTH,
    absolute,
    binary_exponent,
    load,
    maximum,
    minimum,
    power_of_two,
    splat,
    store,
    where,
)
from ...core.jit.special import log, normal_tail, normal_tail_inverse
from ...core.lazy import import_aside
from ..likelihoods.tilted_moments import HEIGHT, HIGH, LOW
from .expectation_propagation import MEAN, NU, SCRATCH, TAU, invert, least_cavity

MOST_DRAWS = 16384
STRIDE = MOST_DRAWS + WIDTH  # so that the lines of an array of draws do not collide in the cache

BATCH = 8 * WIDTH
"""The draws that are made together."""

CENTRE, DRAWN, MASS, _WHOLE, _SMALL, _FLOOR, _CEILING, _EXPECTED, _PRODUCT, _BY_BIN = range(10)
"""The lines of `room_for_draws`. From the last on, each bin has three: the mass below it, and Φ at its lower edge."""

# scipy fills its table of direction numbers on first use, and meanwhile gives other threads wrong points.
_sobol_table = threading.Lock()


@lru_cache(maxsize=2)
def uniforms(dimensions: int) -> Floats:
    """Sobol points, a line for each dimension. The first lines are the same whatever their number."""
    points = np.zeros((dimensions, STRIDE))
    import_aside("scipy.stats")
    with _sobol_table:
        sequence = scipy.stats.qmc.Sobol(dimensions, scramble=False)
    bits = (sequence.random(MOST_DRAWS).T * MOST_DRAWS).astype(np.int64)
    # Owen's scrambling: each digit is flipped or not, at random, for each value of the digits above it.
    generator, depth = np.random.default_rng(0), MOST_DRAWS.bit_length() - 1
    for line, digits in zip(points, bits, strict=True):
        flips, scrambled = generator.integers(2, size=MOST_DRAWS), digits.copy()
        for level in range(depth):
            scrambled ^= flips[(1 << level) + (digits >> depth - level)] << depth - level - 1
        line[:MOST_DRAWS] = (scrambled + 0.5) / MOST_DRAWS
    return points


@helper
def look_ahead(rows: Ints, loosening: Floats, state: Floats, factor: Floats) -> None:
    """Turn the prior precision in `factor` into the Cholesky factor of the covariance that guides the draws.

    A censored value can lie much further out than its site allows. Each site is first loosened, about the same
    mean, or the rare draws from that tail would get huge weights.
    """
    size = len(rows)
    for index in range(size):
        lost = state[TAU, index] * loosening[rows[index]]
        state[TAU, index] -= lost
        state[NU, index] -= lost * state[MEAN, index]
        factor[index, index] += state[TAU, index]
    invert(factor, size, state[SCRATCH])
    for row in range(size):
        least = 1e-14 * factor[row, row]
        for column in range(row + 1):
            value = factor[row, column]
            for inner in range(column):
                value -= factor[row, inner] * factor[column, inner]
            if column < row:
                factor[row, column] = value / factor[column, column]
            else:
                factor[row, row] = math.sqrt(value if value > least else least)


def room_for_draws(bins: int, count: int) -> Floats:
    """For `count` draws at a time from histograms of so many `bins`."""
    return aligned_zeros(_BY_BIN + 3 * bins, count)


@helper
def _normal_at(edge: float, sd: float, lines: Floats) -> None:
    """Φ at an edge, as 0 or 1 in the line _WHOLE, plus a term in _SMALL that keeps its precision in either tail."""
    for at in range(0, lines.shape[1], WIDTH):
        score = (edge - load(lines[CENTRE], at)) * (1 / sd)
        tail = normal_tail(absolute(score)) if abs(edge) < np.inf else splat(0.0)
        store(lines[_WHOLE], at, where(score > 0.0, 1.0, 0.0))
        store(lines[_SMALL], at, where(score > 0.0, 0.0 - tail, tail))


@helper
def draw_line(bins: Floats, sd: float, uniforms: Floats, lines: Floats) -> None:
    """For each CENTRE of `lines`, a value DRAWN from N(centre, sd²) times the histogram, and the MASS of that product.

    Each step runs over the whole line, so that the processor can overlap the long chains of its functions.
    """
    count, masses, wholes, smalls = lines.shape[1], lines[MASS], lines[_WHOLE], lines[_SMALL]
    for at in range(0, count, WIDTH):
        store(masses, at, 0.0)
    for index in range(len(bins)):
        own = lines[_BY_BIN + 3 * index :]
        if index == 0 or bins[index, LOW] != bins[index - 1, HIGH]:
            _normal_at(bins[index, LOW], sd, lines)
        for at in range(0, count, WIDTH):
            store(own[0], at, load(masses, at))
            store(own[1], at, load(wholes, at))
            store(own[2], at, load(smalls, at))
        _normal_at(bins[index, HIGH], sd, lines)
        for at in range(0, count, WIDTH):
            inside = (load(wholes, at) - load(own[1], at)) + (load(smalls, at) - load(own[2], at))
            store(masses, at, load(masses, at) + bins[index, HEIGHT] * inside)
    for index in range(len(bins)):
        own, per_height = lines[_BY_BIN + 3 * index :], 1 / bins[index, HEIGHT]
        for at in range(0, count, WIDTH):
            beyond = load(uniforms, at) * load(masses, at) - load(own[0], at)
            reached = beyond >= (0.0 if index else -np.inf)
            store(wholes, at, where(reached, load(own[1], at), load(wholes, at)))
            store(smalls, at, where(reached, load(own[2], at) + beyond * per_height, load(smalls, at)))
            store(lines[_FLOOR], at, where(reached, bins[index, LOW], load(lines[_FLOOR], at)))
            store(lines[_CEILING], at, where(reached, bins[index, HIGH], load(lines[_CEILING], at)))
    values = lines[DRAWN]
    for at in range(0, count, WIDTH):
        whole, small = load(wholes, at), load(smalls, at)
        below, above = whole + small, (1.0 - whole) - small
        store(wholes, at, where(below < above, -sd, sd))
        store(values, at, minimum(below, above))
    for at in range(0, count, WIDTH):
        value = load(lines[CENTRE], at) + load(wholes, at) * normal_tail_inverse(load(values, at))
        store(values, at, minimum(maximum(value, load(lines[_FLOOR], at)), load(lines[_CEILING], at)))


@helper
def _expect(mean: float, factors: Floats, scores: Floats, out: Floats) -> None:
    """A value's mean in each draw of a batch, given the `scores` of the values before it."""
    a = b = c = d = e = f = g = h = splat(mean)
    for earlier in range(len(factors)):
        line, factor = scores[earlier], factors[earlier]
        a, b = a + factor * load(line, 0), b + factor * load(line, 8)
        c, d = c + factor * load(line, 16), d + factor * load(line, 24)
        e, f = e + factor * load(line, 32), f + factor * load(line, 40)
        g, h = g + factor * load(line, 48), h + factor * load(line, 56)
    for part, value in enumerate((a, b, c, d, e, f, g, h)):
        store(out, part * WIDTH, value)


@helper
def draw(
    bins: Floats,
    starts: Ints,
    rows: Ints,
    state: Floats,
    factor: Floats,
    points: Floats,
    first: int,
    last: int,
    draws: Floats,
    scores: Floats,
    log_weights: Floats,
    lines: Floats,
) -> None:
    """Fill the columns `first` to `last` of `draws` and `log_weights`. `factor` is that of the Gaussian's
    covariance."""
    means, products = lines[_EXPECTED], lines[_PRODUCT]
    for begin in range(first, last, BATCH):
        logs = log_weights[begin:]
        for at in range(0, BATCH, WIDTH):
            store(logs, at, 0.0)
            store(products, at, 1.0)
        for index in range(len(rows)):
            own, sd = bins[starts[rows[index]] : starts[rows[index] + 1]], factor[index, index]
            middle, tau, nu = state[MEAN, index], state[TAU, index], state[NU, index]
            variance = 1 / max(1 / (sd * sd) - tau, least_cavity(own))
            _expect(middle, factor[index][:index], scores, means)
            for at in range(0, BATCH, WIDTH):
                # Dividing the site out leaves N(centre, variance), times a constant that belongs in the weight.
                mean = load(means, at)
                pull, away = tau * mean - nu, mean - middle
                store(lines[CENTRE], at, mean + pull * variance)
                site = away * (0.5 * tau * away + (tau * middle - nu))
                store(logs, at, load(logs, at) + site + pull * pull * (0.5 * variance))
            draw_line(own, math.sqrt(variance), points[index][begin:], lines)
            for at in range(0, BATCH, WIDTH):
                # The masses' product keeps only its mantissa, which is cheaper than the logarithm of each.
                value, product = load(lines[DRAWN], at), load(products, at) * load(lines[MASS], at)
                exponent = binary_exponent(maximum(product, 1e-300))
                store(products, at, maximum(product, 0.0) * power_of_two(0.0 - exponent))
                store(logs, at, load(logs, at) + exponent * math.log(2))
                store(draws[index], begin + at, value)
                store(scores[index], at, (value - load(means, at)) * (1 / sd))
        for at in range(0, BATCH, WIDTH):
            product = load(products, at)
            store(logs, at, where(product > 0.0, load(logs, at) + log(product), -np.inf))
