"""Weighted quasi-Monte Carlo draws from the true joint posterior of a neighbourhood's soft values.

Values are drawn one after another. Each comes from its own histogram times what expectation propagation expects of
it, given the earlier draws and the later sites. That look-ahead keeps the weights nearly even.
"""

import math
import threading
from functools import lru_cache

import numpy as np
import scipy

from ...core.arrays import Floats, Ints
from ...core.jit import helper
from ...core.jit.lanes import WIDTH, Lanes, absolute, load, maximum, minimum, splat, store, where
from ...core.jit.special import log, normal_tail, normal_tail_inverse
from ..likelihoods.tilted_moments import HEIGHT, HIGH, LOW
from .expectation_propagation import MEAN, NU, SCRATCH, TAU, invert, least_cavity

MOST_DRAWS = 16384
STRIDE = MOST_DRAWS + WIDTH  # so that the lines of an array of draws do not collide in the cache

# scipy fills its table of direction numbers on first use, and meanwhile gives other threads wrong points.
_sobol_table = threading.Lock()


@lru_cache(maxsize=2)
def uniforms(dimensions: int) -> Floats:
    """Sobol points, a line for each dimension. The first lines are the same whatever their number."""
    points = np.zeros((dimensions, STRIDE))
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


@helper
def _signed_tail(edge: float, centre: Lanes, per_sd: float) -> tuple[Lanes, Lanes]:
    """Φ at an edge as (whole, small): 0 or 1, plus a term that keeps its precision far out in either tail."""
    if abs(edge) == np.inf:
        return splat(1.0 if edge > 0 else 0.0), splat(0.0)
    score = (edge - centre) * per_sd
    tail = normal_tail(absolute(score))
    return where(score > 0.0, 1.0, 0.0), where(score > 0.0, 0.0 - tail, tail)


@helper
def draw_one(bins: Floats, centre: Lanes, sd: float, uniform: Lanes, edges: Floats) -> tuple[Lanes, Lanes]:
    """A draw from N(centre, sd²) times the histogram, and the integral of that product."""
    mass, whole, small = splat(0.0), splat(0.0), splat(0.0)
    for index in range(len(bins)):
        if index == 0 or bins[index, LOW] != bins[index - 1, HIGH]:
            whole, small = _signed_tail(bins[index, LOW], centre, 1 / sd)
        store(edges[index], 0, mass)
        store(edges[index], WIDTH, whole)
        store(edges[index], 2 * WIDTH, small)
        next_whole, next_small = _signed_tail(bins[index, HIGH], centre, 1 / sd)
        mass += bins[index, HEIGHT] * ((next_whole - whole) + (next_small - small))
        whole, small = next_whole, next_small
    sought, low, high = uniform * mass, splat(0.0), splat(0.0)
    for index in range(len(bins)):
        beyond = sought - load(edges[index], 0)
        reached = beyond >= 0.0
        whole = where(reached, load(edges[index], WIDTH), whole)
        small = where(reached, load(edges[index], 2 * WIDTH) + beyond * (1 / bins[index, HEIGHT]), small)
        low, high = where(reached, bins[index, LOW], low), where(reached, bins[index, HIGH], high)
    below, above = whole + small, (1.0 - whole) - small
    score = sd * normal_tail_inverse(minimum(below, above))
    return minimum(maximum(where(below < above, centre - score, centre + score), low), high), mass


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
    edges: Floats,
) -> None:
    """Fill the columns `first` to `last` of `draws` and `log_weights`. `factor` is that of the Gaussian's
    covariance."""
    batch = scores.shape[1]
    for begin in range(first, last, batch):
        for start in range(0, batch, WIDTH):
            store(log_weights, begin + start, 0.0)
        for index in range(len(rows)):
            own, sd = bins[starts[rows[index]] : starts[rows[index] + 1]], factor[index, index]
            precision = 1 / (sd * sd)
            cavity = precision - state[TAU, index]
            held = cavity if cavity > least_cavity(own) else least_cavity(own)
            for start in range(0, batch, WIDTH):
                mean = splat(state[MEAN, index])
                for earlier in range(index):
                    mean += factor[index, earlier] * load(scores[earlier], start)
                # Dividing the site out leaves N(centre, 1 / held), times a constant that belongs in the weight.
                pull = state[TAU, index] * mean - state[NU, index]
                centre = mean + pull * (1 / held)
                value, mass = draw_one(own, centre, 1 / math.sqrt(held), load(points[index], begin + start), edges)
                away = mean - state[MEAN, index]
                site = away * (
                    0.5 * state[TAU, index] * away + (state[TAU, index] * state[MEAN, index] - state[NU, index])
                )
                gained = where(mass > 0.0, log(mass) + site + pull * pull * (0.5 / held), -np.inf)
                store(log_weights, begin + start, load(log_weights, begin + start) + gained)
                store(draws[index], begin + start, value)
                store(scores[index], start, (value - mean) * (1 / sd))
