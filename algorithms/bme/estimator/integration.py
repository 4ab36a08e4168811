"""Integrates the soft values out, once for each distinct neighbourhood.

A target is w'z + its Gaussian part, for soft values z with mean mu and covariance V. So its mean gains w'mu and its
variance w'Vw. Expectation propagation and the expansion of its error give those, and the target's skewness and
kurtosis. Weighted draws are made only for the targets that need more: their moments where the expansion is in doubt,
and their density where four moments do not describe it.
What a target gets depends on itself and its neighbourhood, never on the other targets.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, aligned_empty, aligned_zeros, arange
from ...core.jit import helper, kernel, variable
from ...core.jit.lanes import WIDTH, Lanes, lane, load, maximum, minimum, splat, store, total
from ...core.jit.special import exp
from ..likelihoods import Likelihoods
from ..likelihoods.tilted_moments import HEIGHT, HIGH, LOW
from ..transforms import Log, Probability, Transform
from .expansion import Expansion, expand, moments, multiply_block, shape
from .expectation_propagation import CAUTION, DOUBT, KURTOSIS, MEAN, NU, SCRATCH, SKEWNESS, TAU, propagate
from .importance_sampling import BATCH, MOST_DRAWS, STRIDE, draw, look_ahead, room_for_draws, uniforms
from .kriging import APPROXIMATE, SAMPLED, Kriged
from .lattices import NODES, Lattices, extremes, lattice, match

# Between these gauges a target's moments fade from those of the expansion to those of the draws.
_TRUSTED, _DOUBTED = 0.045, 0.06
_NEARLY_GAUSSIAN = 0.6  # up to this departure from a Gaussian, four moments give the quantiles to 0.05 sd
_NARROW_LOG = 0.7  # past this sd on a logarithmic scale, the moments in the data's units rest on the far tail
_MOSTLY_SOFT = 0.9  # with more of its variance from soft values, a target must show their bounds
_MANY_PEAKS = 15.0  # the caution with a histogram that has several peaks, which four moments describe badly
_FEWEST_DRAWS = 256
_LEAST_EFFECTIVE = 30
_WIDE, _LOOSENING = 0.3, 0.75  # the site of a histogram with this much variance loses this share of its precision


class SoftRows(NamedTuple):
    """By row: its histogram, and the precision and linear term of its Gaussian factor and of its first site."""

    bins: Floats
    starts: Ints
    gaussians: Floats
    loosening: Floats
    caution: Floats

    @staticmethod
    def of(likelihoods: Likelihoods) -> SoftRows:
        shaped = likelihoods.shaped
        own = 1 / np.where(shaped, likelihoods.variance, np.inf)
        mean, variance = likelihoods.rough
        # A first site is kept loose, since undoing a tight one would cancel digits.
        tau = np.where(own > 0, 1e-3, 1 / np.clip(np.where(np.isinf(variance), 1, variance), 1e-2, 1e3))
        gaussians = np.stack([own, own * likelihoods.value, tau, tau * mean], axis=1)
        loosening = np.where(variance >= _WIDE, _LOOSENING, 0.0)
        caution = np.where(_peaks(likelihoods) > 1, _MANY_PEAKS, 1.0)
        return SoftRows(likelihoods.packed, likelihoods.starts, gaussians, loosening, caution)


def _peaks(likelihoods: Likelihoods) -> Ints:
    """How many bins of each row are higher than the bin before them, and no lower than the next."""
    bins, rows = likelihoods.bins, likelihoods.bin_rows
    joined = (rows[1:] == rows[:-1]) & (bins[1:, LOW] == bins[:-1, HIGH])
    rises = np.diff(bins[:, HEIGHT]) > 0
    peaks = np.append(True, rises | ~joined) & np.append(~rises | ~joined, True)
    return np.bincount(rows[peaks], minlength=len(likelihoods))


class Demands(NamedTuple):
    """What the posteriors are needed for."""

    effort: int
    """The effective draws at which drawing stops."""
    shapes: bool
    log_sd: float
    """The sill's sd on a logarithmic scale, and zero on any other."""
    tilt: float
    """Lengthens a lattice's upper tail for the moments of exp(tilt y / 2)."""

    @staticmethod
    def of(effort: int, quantiles: bool, transform: Transform, sd: float) -> Demands:
        """For a field with that `sd` on the transformed scale. `quantiles` says whether more than moments is asked."""
        log_sd = sd if transform.usual_sd and transform != Probability() else 0.0
        return Demands(effort, quantiles or transform != Transform(), log_sd, 2 * sd if transform == Log() else 0.0)


class Integrated(NamedTuple):
    """By entry. The `skewness` and excess `kurtosis` are zero where there is a lattice, or no shape was asked for."""

    skewness: Floats
    kurtosis: Floats
    flags: Ints
    lattices: Lattices


def integrate(soft: SoftRows, kriged: Kriged, entry_starts: Ints, demands: Demands) -> Integrated:
    """Add the soft values' part to the means and variances of `kriged`, in place, and give the shapes."""
    entries, most = int(entry_starts[-1] - entry_starts[0]), kriged.weights.shape[0]
    room = entries if demands.shapes else 0
    lattices = Lattices(
        np.empty(room, np.int64), np.empty(room), np.empty(room), np.empty(room), np.empty((room, NODES))
    )
    result = Integrated(np.zeros(entries), np.zeros(entries), np.zeros(entries, np.int64), lattices)
    width = -(-most // WIDTH) * WIDTH
    bins = np.diff(soft.starts)[kriged.soft_rows[arange(most) < kriged.soft_counts[:, None]]].max(initial=1)
    work = _Work(
        covariance=aligned_zeros(width, width),
        factor=aligned_zeros(width, width),
        expansion=Expansion.of(width),
        state=aligned_zeros(SCRATCH + 1, width),
        sampled_mean=np.zeros(width),
        sampled_covariance=np.zeros((width, width)),
        draws=aligned_empty(most, STRIDE),
        scores=aligned_zeros(most, BATCH),
        log_weights=np.empty(STRIDE),
        weights=np.empty(2 * STRIDE),
        effective=np.empty(MOST_DRAWS // _FEWEST_DRAWS + 1),
        values=aligned_empty(WIDTH, STRIDE),
        lines=room_for_draws(bins, BATCH),
        by_node=np.empty((2, 3 * NODES + WIDTH)),
    )
    used = _integrate(soft, kriged, entry_starts - entry_starts[0], uniforms(max(64, width)), demands, work, result)
    return result._replace(lattices=Lattices._make(column[:used] for column in lattices))


class _Work(NamedTuple):
    covariance: Floats
    factor: Floats
    expansion: Expansion
    state: Floats
    sampled_mean: Floats
    sampled_covariance: Floats
    draws: Floats
    scores: Floats
    log_weights: Floats
    weights: Floats
    """Those of the first n draws alone are at [n : 2 n], where n is a power of two."""
    effective: Floats
    """The effective number among the first n draws, at n / _FEWEST_DRAWS."""
    values: Floats
    lines: Floats
    by_node: Floats


@kernel
def _integrate(
    soft: SoftRows, kriged: Kriged, entry_starts: Ints, points: Floats, demands: Demands, work: _Work, out: Integrated
) -> int:
    """Gives the number of lattices."""
    lattices, used = out.lattices, 0
    means, variances, weights, soft_counts, soft_rows, precision, linear, _ = kriged
    for this in range(len(soft_counts)):
        size, last = soft_counts[this], entry_starts[this + 1]
        if size == 0:
            continue
        rows = soft_rows[this][:size]
        _approximate(soft, rows, precision[this], linear[this], work)
        made, has_moments = variable(0), False
        for entry in range(entry_starts[this], last, WIDTH):
            own = load(variances, entry)
            shift, added, doubt = moments(weights, entry, size, own, work.covariance, work.state, work.expansion)
            width = last - entry if last - entry < WIDTH else WIDTH
            skewness = kurtosis = departure = paired = splat(0.0)
            if demands.shapes:
                skewness, kurtosis, departure, paired = shape(size, own + added, work.state, work.expansion)
            # A logarithm's inverse magnifies an error in the shape by the variance, of which the soft part counts.
            magnified = minimum(own + added, 2.0 * added) * (demands.log_sd / _NARROW_LOG) ** 2
            doubt += paired * magnified * (1 / 3)
            sampled = minimum(maximum((doubt - _TRUSTED) * (1 / (_DOUBTED - _TRUSTED)), 0.0), 1.0)
            doubted, failed = False, False
            for index in range(width):
                doubted = doubted or lane(sampled, index) > 0
            if doubted:
                count, made = _draws_for(demands.effort, made, soft, rows, points, work)
                failed = work.effective[count // _FEWEST_DRAWS] < _LEAST_EFFECTIVE
                if not failed:
                    if not has_moments:
                        _moments(work.weights[count:], count, size, work)
                        has_moments = True
                    drawn_shift, drawn_added = _soft_part(weights, entry, size, work)
                    shift, added = shift + sampled * (drawn_shift - shift), added + sampled * (drawn_added - added)
            added = maximum(added, 0.0)
            magnified = maximum(magnified, 1.0)
            departure, shares = departure * magnified, added / (own + added + 1e-14)
            projected = 0
            for index in range(width):
                at, share = entry + index, lane(shares, index)
                if lane(sampled, index) > 0:
                    out.flags[at] = APPROXIMATE if failed else SAMPLED
                if lane(departure, index) <= _NEARLY_GAUSSIAN and share <= _MOSTLY_SOFT and lane(sampled, index) < 1:
                    out.skewness[at], out.kurtosis[at] = lane(skewness, index), lane(kurtosis, index)
                elif demands.shapes:
                    # Once their moments are put right, the draws' error is that of their skewness, times share^1.5.
                    need = (1.0 if share > _MOSTLY_SOFT else share**3) * lane(magnified, index) ** 2
                    if demands.tilt and lane(skewness, index) > 0:  # a few draws from the long tail rule the variance
                        need *= 4
                    wanted = int(demands.effort * min(max(need, 0.125), 8.0))
                    count, made = _draws_for(wanted, made, soft, rows, points, work)
                    if work.effective[count // _FEWEST_DRAWS] < _LEAST_EFFECTIVE:
                        out.flags[at] = APPROXIMATE
                    else:
                        for first in range(projected, count, WIDTH):  # what each draw adds to all eight entries
                            multiply_block(weights, entry, work.draws, first, size, work.values, first)
                        projected = max(projected, count)
                        sd, values, by_draw = math.sqrt(variances[at]), work.values[index], work.weights[count:]
                        if need < 1:
                            match(values, by_draw, count, lane(shift, index), lane(added, index))
                        start, step = lattice(
                            values, by_draw, count, sd, demands.tilt, work.by_node, lattices.probabilities[used]
                        )
                        lattices.entries[used], lattices.start[used] = at, means[at] + start
                        lattices.step[used], lattices.blur[used] = step, sd / step
                        used += 1
                means[at] += lane(shift, index)
                variances[at] += lane(added, index)
    return used


@helper
def _approximate(soft: SoftRows, rows: Ints, precision: Floats, linear: Floats, work: _Work) -> None:
    """Expectation propagation for one neighbourhood. It leaves the prior precision in `work.factor`, for the draws."""
    size, covariance, factor, state, gaussians = len(rows), work.covariance, work.factor, work.state, soft.gaussians
    for index in range(size):
        row = rows[index]
        for other in range(covariance.shape[1]):
            covariance[index, other] = factor[index, other] = precision[index, other] if other < size else 0.0
        covariance[index, index] = factor[index, index] = factor[index, index] + gaussians[row, 0]
        linear[index] += gaussians[row, 1]
        state[TAU, index], state[NU, index] = gaussians[row, 2], gaussians[row, 3]
        state[CAUTION, index] = soft.caution[row]
    settled = propagate(soft.bins, soft.starts, rows, linear, covariance, state)
    for index in range(0 if settled else size):
        state[SKEWNESS, index] = state[KURTOSIS, index] = 0.0
    expand(size, covariance, state, work.expansion)
    for index in range(0 if settled else size):
        state[DOUBT, index] = 1e6


@helper
def _draws_for(wanted: int, made: int, soft: SoftRows, rows: Ints, points: Floats, work: _Work) -> tuple[int, int]:
    """The fewest draws that are worth `wanted` even ones, and how many are `made` by now. More are drawn as needed."""
    if made == 0:
        look_ahead(rows, soft.loosening, work.state, work.factor)
    count = variable(_FEWEST_DRAWS)
    while True:
        if count > made:
            draw(
                soft.bins,
                soft.starts,
                rows,
                work.state,
                work.factor,
                points,
                made,
                count,
                work.draws,
                work.scores,
                work.log_weights,
                work.lines,
            )
            work.effective[count // _FEWEST_DRAWS] = _normalise(work.log_weights, count, work.weights[count:])
            made = count
        if count == MOST_DRAWS or work.effective[count // _FEWEST_DRAWS] >= wanted:
            return count, made
        count *= 2


@helper
def _soft_part(weights: Floats, entry: int, size: int, work: _Work) -> tuple[Lanes, Lanes]:
    """w'mu and w'Vw for eight entries, from the draws."""
    mean, covariance = work.sampled_mean, work.sampled_covariance
    shift = added = splat(0.0)
    for index in range(size):
        weight = load(weights[index], entry)
        inner = 0.5 * covariance[index, index] * weight
        for other in range(index):
            inner += covariance[index, other] * load(weights[other], entry)
        shift, added = shift + mean[index] * weight, added + 2.0 * weight * inner
    return shift, added


@helper
def _normalise(log_weights: Floats, count: int, weights: Floats) -> float:
    """Make the weights sum to one, and give the effective number of draws."""
    top = extremes(log_weights, log_weights, count, -np.inf)[1]
    sums = squares = splat(0.0)
    for start in range(0, count, WIDTH):
        weight = exp(load(log_weights, start) - top)
        store(weights, start, weight)
        sums, squares = sums + weight, squares + weight * weight
    for start in range(0, count, WIDTH):
        store(weights, start, load(weights, start) * (1 / total(sums)))
    return total(sums) ** 2 / total(squares) if total(sums) > 0 else 0.0


@helper
def _moments(weights: Floats, count: int, size: int, work: _Work) -> None:
    """The draws' mean, and the lower triangle of their covariance."""
    draws, mean, weighted = work.draws, work.sampled_mean, work.values[0]
    for index in range(size):
        line, centre, shift = draws[index], work.state[MEAN, index], splat(0.0)
        for start in range(0, count, WIDTH):
            shift += load(weights, start) * (load(line, start) - centre)
        mean[index] = centre = centre + total(shift)
        for start in range(0, count, WIDTH):
            store(weighted, start, load(weights, start) * (load(line, start) - centre))
        for first in range(0, index + 1, 4):  # four at a time, of which the last may repeat
            p, q, r, s = first, min(first + 1, index), min(first + 2, index), min(first + 3, index)
            a = b = c = d = splat(0.0)
            for start in range(0, count, WIDTH):
                value = load(weighted, start)
                a, b = a + value * (load(draws[p], start) - mean[p]), b + value * (load(draws[q], start) - mean[q])
                c, d = c + value * (load(draws[r], start) - mean[r]), d + value * (load(draws[s], start) - mean[s])
            line = work.sampled_covariance[index]
            line[p], line[q], line[r], line[s] = total(a), total(b), total(c), total(d)
