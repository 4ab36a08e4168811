"""Integrates the soft values out, once for each distinct neighbourhood.

A target is w'z + its Gaussian part, for soft values z with mean mu and covariance V. So its mean gains w'mu and its
variance w'Vw. Expectation propagation gives mu and V; where its own gauge doubts them, weighted draws replace them.
The same draws give a target's density, on a lattice, when its shape is asked for and is not Gaussian.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ...core.jit import helper, kernel, variable
from ...core.jit.lanes import WIDTH, Lanes, lane, load, maximum, minimum, splat, store, total, where
from ...core.jit.special import exp
from ..likelihoods import Likelihoods
from ..likelihoods.tilted_moments import packed_bins
from .expectation_propagation import MEAN, NU, SCRATCH, TAU, propagate
from .importance_sampling import MOST_DRAWS, STRIDE, draw, look_ahead, uniforms
from .kriging import APPROXIMATE, SAMPLED, Kriged

NODES = 128

_TRUSTED = 0.003  # the gauge of expectation propagation up to which its moments stand
_GAUSSIAN_SHARE = 0.05  # with less of its variance from soft values, a target's quantiles are Gaussian to 0.01 sd
_FEWEST_DRAWS, _BATCH = 2048, 128
_LEAST_EFFECTIVE = 30
_RAMP = arange(float(WIDTH))
_WIDE, _LOOSENING = 0.3, 0.75  # the site of a histogram with this much variance loses this share of its precision


class SoftRows(NamedTuple):
    """By row: its histogram, and the precision and linear term of its Gaussian factor and of its first site."""

    bins: Floats
    starts: Ints
    gaussians: Floats
    loosening: Floats

    @staticmethod
    def of(likelihoods: Likelihoods) -> SoftRows:
        shaped = likelihoods.shaped
        own = 1 / np.where(shaped, likelihoods.variance, np.inf)
        mean, variance = likelihoods.rough
        # A first site is kept loose, since undoing a tight one would cancel digits.
        tau = np.where(own > 0, 1e-3, 1 / np.clip(np.where(np.isinf(variance), 1, variance), 1e-2, 1e3))
        gaussians = np.stack([own, own * likelihoods.value, tau, tau * mean], axis=1)
        return SoftRows(packed_bins(likelihoods), likelihoods.starts, gaussians, _LOOSENING * (variance >= _WIDE))


class Lattices(NamedTuple):
    """Entry e has `probabilities[e, k]` at `start[e] + k * step[e]`. Where `step` is zero it is Gaussian instead.

    `blur` is the sd of its Gaussian part, in steps.
    """

    start: Floats
    step: Floats
    blur: Floats
    probabilities: Floats


def integrate(soft: SoftRows, kriged: Kriged, entry_starts: Ints, effort: int, shapes: bool, tilt: float) -> Lattices:
    """Add the soft values' part to the means and variances of `kriged`, in place, and give the lattices if `shapes`.

    Drawing stops at `effort` effective draws. `tilt` lengthens a lattice's upper tail for the moments of
    exp(tilt y / 2).
    """
    entries, most = int(entry_starts[-1] - entry_starts[0]), kriged.weights.shape[0]
    lattices = Lattices(np.zeros(entries), np.zeros(entries), np.zeros(entries), np.empty((entries * shapes, NODES)))
    width = -(-most // WIDTH) * WIDTH
    work = _Work(
        np.zeros((width, width)),
        np.zeros((width, width)),
        np.zeros((SCRATCH + 1, width)),
        np.empty((most, STRIDE)),
        np.empty((most, _BATCH)),
        np.empty((3, STRIDE)),
        np.empty(
            (
                np.diff(soft.starts)[kriged.soft_rows[arange(most) < kriged.soft_counts[:, None]]].max(initial=1),
                3 * WIDTH,
            )
        ),
        np.empty((2, 3 * NODES + WIDTH)),
    )
    _integrate(soft, kriged, entry_starts - entry_starts[0], uniforms(max(64, width)), effort, tilt, work, lattices)
    return lattices


class _Work(NamedTuple):
    covariance: Floats
    factor: Floats
    state: Floats
    draws: Floats
    scores: Floats
    by_draw: Floats
    """Log weights, weights, and a target's value."""
    edges: Floats
    by_node: Floats


@kernel
def _integrate(
    soft: SoftRows,
    kriged: Kriged,
    entry_starts: Ints,
    points: Floats,
    effort: int,
    tilt: float,
    work: _Work,
    out: Lattices,
) -> None:
    bins, starts, gaussians, loosening = soft
    means, variances, weights, soft_counts, soft_rows, precision, linear, flags = kriged
    covariance, factor, state, draws, scores, by_draw, edges, by_node = work
    for this in range(len(soft_counts)):
        size, first, last = soft_counts[this], entry_starts[this], entry_starts[this + 1]
        if size == 0:
            continue
        rows = soft_rows[this][:size]
        for index in range(size):
            for other in range(covariance.shape[1]):
                covariance[index, other] = factor[index, other] = precision[this, index, other] if other < size else 0.0
            covariance[index, index] = factor[index, index] = factor[index, index] + gaussians[rows[index], 0]
            linear[this, index] += gaussians[rows[index], 1]
            state[TAU, index], state[NU, index] = gaussians[rows[index], 2], gaussians[rows[index], 3]
        doubted = not propagate(bins, starts, rows, linear[this], covariance, state) <= _TRUSTED

        count, usable, entry = variable(0), True, first
        while entry < last:
            width = last - entry if last - entry < WIDTH else WIDTH
            shift, added = _soft_part(weights, entry, size, state[MEAN], covariance)
            own = load(variances, entry)
            shaped = where(added > _GAUSSIAN_SHARE * (own + added) + 1e-14, 1.0 if len(out.probabilities) else 0.0, 0.0)
            wanted = False
            for index in range(width):
                wanted = wanted or lane(shaped, index) > 0
            if count == 0 and (doubted or wanted):
                look_ahead(rows, loosening, state, factor)
                effective = 0.0
                while count < MOST_DRAWS and effective < effort:
                    more = count if count else _FEWEST_DRAWS
                    draw(
                        bins, starts, rows, state, factor, points, count, count + more, draws, scores, by_draw[0], edges
                    )
                    count += more
                    effective = _normalise(by_draw[0], count, by_draw[1])
                usable = effective >= _LEAST_EFFECTIVE
                flags[this] |= APPROXIMATE if not usable else SAMPLED if doubted else 0
                if doubted and usable:
                    _moments(draws, by_draw[1], count, size, state[MEAN], covariance, by_draw[2])
                    continue
            for index in range(width):
                at = entry + index
                if lane(shaped, index) > 0 and usable:
                    # Where the Gaussian part blurs them, a few draws give the shape, once their moments are put right.
                    sd, share = math.sqrt(variances[at]), lane(added / (own + added), index)
                    used = count if share > 0.9 else count // 2 if share > 0.5 else count // 8
                    _project(draws, weights, at, size, used, by_draw[2])
                    if used < count:
                        _match(by_draw[2], by_draw[1], used, lane(shift, index), lane(added, index))
                    start, step = _lattice(by_draw[2], by_draw[1], used, sd, tilt, by_node, out.probabilities[at])
                    out.start[at], out.step[at], out.blur[at] = means[at] + start, step, sd / step
                means[at] += lane(shift, index)
                variances[at] += lane(maximum(added, 0.0), index)
            entry += width


@helper
def _soft_part(weights: Floats, entry: int, size: int, mean: Floats, covariance: Floats) -> tuple[Lanes, Lanes]:
    """w'mu and w'Vw for eight entries."""
    shift = added = splat(0.0)
    for index in range(size):
        weight = load(weights[index], entry)
        inner = 0.5 * covariance[index, index] * weight
        for other in range(index):
            inner += covariance[index, other] * load(weights[other], entry)
        shift, added = shift + mean[index] * weight, added + 2.0 * weight * inner
    return shift, added


@helper
def _extremes(values: Floats, weights: Floats, count: int, least_weight: float) -> tuple[float, float]:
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
def _normalise(log_weights: Floats, count: int, weights: Floats) -> float:
    """Make the weights sum to one, and give the effective number of draws."""
    top = _extremes(log_weights, log_weights, count, -np.inf)[1]
    sums = squares = splat(0.0)
    for start in range(0, count, WIDTH):
        weight = exp(load(log_weights, start) - top)
        store(weights, start, weight)
        sums, squares = sums + weight, squares + weight * weight
    for start in range(0, count, WIDTH):
        store(weights, start, load(weights, start) * (1 / total(sums)))
    return total(sums) ** 2 / total(squares) if total(sums) > 0 else 0.0


@helper
def _dot(left: Floats, right: Floats, centre: float, count: int) -> float:
    even = odd = splat(0.0)
    for start in range(0, count, 2 * WIDTH):
        even += load(left, start) * (load(right, start) - centre)
        odd += load(left, start + WIDTH) * (load(right, start + WIDTH) - centre)
    return total(even + odd)


@helper
def _moments(
    draws: Floats, weights: Floats, count: int, size: int, mean: Floats, covariance: Floats, scratch: Floats
) -> None:
    for index in range(size):
        mean[index] += _dot(weights, draws[index], mean[index], count)
        for start in range(0, count, WIDTH):
            store(scratch, start, load(weights, start) * (load(draws[index], start) - mean[index]))
        for other in range(index + 1):
            covariance[index, other] = _dot(scratch, draws[other], mean[other], count)


@helper
def _project(draws: Floats, weights: Floats, entry: int, size: int, count: int, values: Floats) -> None:
    for start in range(0, count, 4 * WIDTH):
        a = b = c = d = splat(0.0)
        for index in range(size):
            line, weight = draws[index], weights[index, entry]
            a, b = a + weight * load(line, start), b + weight * load(line, start + 8)
            c, d = c + weight * load(line, start + 16), d + weight * load(line, start + 24)
        store(values, start, a)
        store(values, start + 8, b)
        store(values, start + 16, c)
        store(values, start + 24, d)


@helper
def _match(values: Floats, weights: Floats, count: int, mean: float, variance: float) -> None:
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
def _lattice(
    values: Floats, weights: Floats, count: int, sd: float, tilt: float, by_node: Floats, out: Floats
) -> tuple[float, float]:
    """The density of the weighted values plus N(0, sd²), at even steps. Gives its start and step."""
    low, high = _extremes(values, weights, count, 1e-9)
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
    for node in range(0, NODES, WIDTH):
        value = splat(0.0)
        for source in range(first, last if last < NODES else NODES):
            value += binned[source] * load(bell, NODES + node - source)
        store(out, node, value)
        sums += value
    for node in range(0, NODES, WIDTH):
        store(out, node, load(out, node) * (1 / total(sums)))
    return start, step
