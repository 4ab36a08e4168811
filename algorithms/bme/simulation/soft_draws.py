"""Joint draws of the true values behind all the rows that have a histogram.

Given the other rows those values are Gaussian, with a sparse precision (Vecchia's), times their histograms. A draw
starts from the Gaussian that expectation propagation puts in their place, which has the broad pattern right. Gibbs
sweeps with the histograms themselves then put each value inside its bounds and give it its true shape.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array, diags, identity, vstack

from ...core.arrays import Floats, Ints, arange
from ...core.jit import kernel
from ...core.jit.lanes import WIDTH, load, store
from ...runner import Runner, slices
from ..estimator import Estimator
from ..estimator.importance_sampling import CENTRE, DRAWN, draw_line, room_for_draws
from ..estimator.matrices import ANCHORED, VALUE
from ..likelihoods import Likelihoods
from ..likelihoods.tilted_moments import posterior_moments
from ..neighbours import kdtree
from .kriging_weights import kriging_weights, plan_of, targets_at_once
from .spectral import BATCH

_NEIGHBOURS = 24  # of each kind
_FLAT, _LEAST_VARIANCE = 1e4, 1e-10  # in sills
_FEWEST_SWEEPS, _MOST_SWEEPS, _UPDATES = 20, 400, 60_000
_PASSES, _PROBED = 16, 2**15
_ITERATIONS, _SOLVED = 2000, 1e-3


@dataclass(frozen=True)
class SoftSampler:
    """The values z, in the estimator's units, have the density exp(-|`whitening` z|² / 2 + `linear`·z) times their
    histograms, for which exp(-`tau` z² / 2 + `nu` z) stands in. `precision` is `whitening` squared.
    """

    whitening: csr_array
    precision: csr_array
    linear: Floats
    tau: Floats
    nu: Floats
    bins: Floats
    starts: Ints

    @classmethod
    def of(cls, estimator: Estimator, runner: Runner) -> SoftSampler:
        data, first = estimator.data, estimator.search.first_shaped
        soft = estimator.likelihoods.take(arange(first, len(data)))
        weights, variance = _regressions(estimator, runner)
        scale = 1 / np.sqrt(variance)
        innovations = diags(scale) @ (identity(len(soft)) - weights[:, first:])
        whitening = csr_array(vstack([innovations, diags(soft.variance**-0.5)]))
        linear = innovations.T @ (scale * (weights[:, :first] @ data[:first, VALUE])) + soft.value / soft.variance
        histograms = replace(soft, value=np.zeros(len(soft)), variance=np.full(len(soft), np.inf))
        mean, variance = histograms.rough
        tau = 1 / np.clip(variance, _LEAST_VARIANCE, 10)
        precision = csr_array(whitening.T @ whitening)
        first_guess = cls(whitening, precision, linear, tau, tau * mean, soft.packed, soft.starts)
        return first_guess._settled(histograms, runner)

    def _settled(self, histograms: Likelihoods, runner: Runner) -> SoftSampler:
        """Expectation propagation over all the rows at once, with each variance estimated from a few draws.

        Sites that are tuned within neighbourhoods would together hold a large patch of non-detects too tightly.
        """
        generator, count, own = np.random.default_rng(0), len(self.linear), self.precision.diagonal()
        probes = int(np.clip(_PROBED // count, 2 * BATCH, 16 * BATCH))
        by_prior = self.whitening.T @ generator.standard_normal((2 * count, probes))
        by_site, sampler = generator.standard_normal((count, probes)), self
        values: Floats = np.zeros((count, probes + 1))
        for _ in range(_PASSES):
            tau, nu = sampler.tau, sampler.nu
            right = np.column_stack([self.linear + nu, by_prior + np.sqrt(tau)[:, None] * by_site])
            values = sampler._solve(right, values, runner)
            mean, pulls = values[:, 0], self.precision @ values[:, 1:] - own[:, None] * values[:, 1:]
            variance = (1 + np.mean(pulls**2, axis=1) / (own + tau)) / (own + tau)
            cavity = np.maximum(1 / variance - tau, np.minimum(0.2 / variance, 0.2 * own))
            centre = mean + (tau * mean - nu) / cavity
            _, wanted_mean, wanted = posterior_moments(histograms, centre, 1 / cavity)
            new_tau = np.maximum(1 / np.maximum(wanted, _LEAST_VARIANCE) - cavity, 0)
            new_nu = wanted_mean * (cavity + new_tau) - centre * cavity
            sampler = replace(sampler, tau=(tau + new_tau) / 2, nu=(nu + new_nu) / 2)
        return sampler

    def draw(self, generator: np.random.Generator, runner: Runner) -> Floats:
        """`BATCH` independent draws, shaped (rows, draws)."""
        count, precision = len(self.linear), self.precision
        shaken = self.whitening.T @ generator.standard_normal((2 * count, BATCH))
        shaken += np.sqrt(self.tau)[:, None] * generator.standard_normal((count, BATCH))
        values = self._solve(shaken + (self.linear + self.nu)[:, None], np.zeros(shaken.shape), runner)
        matrix = precision.indptr.astype(np.int64), precision.indices.astype(np.int64), precision.data
        diagonal, room = precision.diagonal(), room_for_draws(np.diff(self.starts).max(), BATCH)
        for _ in range(int(np.clip(_UPDATES // count, _FEWEST_SWEEPS, _MOST_SWEEPS))):
            runner.check()
            uniforms = generator.random((count, BATCH))
            _sweep(*matrix, diagonal, self.linear, self.bins, self.starts, uniforms, room, values)
        return values

    def _solve(self, right: Floats, values: Floats, runner: Runner) -> Floats:
        """Conjugate gradients from `values`, on the precision with the sites. scipy's take only one right side."""
        tau = self.tau[:, None]
        scale = 1 / (self.precision.diagonal()[:, None] + tau)
        right = right - self.precision @ values - tau * values
        step = right * scale
        size = np.einsum("ij,ij->j", right, step)
        for _ in range(_ITERATIONS):
            if size.max() < _SOLVED**2 * len(right):
                break
            runner.check()
            image = self.precision @ step + tau * step
            length = size / (np.einsum("ij,ij->j", step, image) + 1e-300)
            values, right = values + length * step, right - length * image
            before, size = size, np.einsum("ij,ij->j", right, right * scale)
            step = right * scale + size / (before + 1e-300) * step
        return values


def _regressions(estimator: Estimator, runner: Runner) -> tuple[csr_array, Floats]:
    """Each shaped row's weights on the other kinds and on the shaped rows before it, and the variance left.

    Where every row is a neighbour this is exact. Otherwise it is about the overall mean, since the detected values
    around a non-detect would set a local one too high.
    """
    search, data = estimator.search, estimator.data
    first, count = search.first_shaped, len(data) - search.first_shaped
    rank = np.full(len(data), -1, np.int64)
    rank[first + np.lexsort((np.random.default_rng(0).random(count), -data[first:, ANCHORED]))] = arange(count)
    trees = [own._replace(rows=own.rows.copy()) for own in search.trees]
    for own in trees:
        own.rows[:, kdtree.KEY] = rank[own.rows[:, kdtree.ROW].astype(np.int64)]
    counts = search.counts if search.everything else np.minimum(search.counts, _NEIGHBOURS)
    terms = estimator.terms if search.everything else estimator.terms[:0]
    weights, variances = [], []
    for part in slices(count, min(2000, targets_at_once(estimator))):
        runner.check()
        targets, along = estimator.as_targets(slice(first + part.start, first + part.stop))
        queries = np.zeros((len(targets), kdtree.QUERY_SIZE))
        queries[:, : kdtree.METRIC], queries[:, kdtree.METRIC] = targets[:, : kdtree.METRIC], search.metres_per_time
        queries[:, [kdtree.RADIUS, kdtree.SKIP_TO]], queries[:, kdtree.SKIP_FROM] = np.inf, rank[first:][part]
        searched, apart = search.as_searched(queries), estimator.metric.distances_in(along)
        nearest = [kdtree.nearest_rows(own, searched, n, apart) for own, n in zip(trees, counts, strict=True)]
        for _, matrix, variance in kriging_weights(estimator, terms, targets, along, plan_of(np.hstack(nearest))):
            weights.append(matrix)
            variances.append(variance)
    matrix, variance = csr_array(vstack(weights)), np.maximum(np.concatenate(variances), _LEAST_VARIANCE)
    if len(terms):  # under an unknown mean, the first row that can fix it has no prior
        variance[(np.diff(matrix.indptr) == 0) & (data[first:, ANCHORED] > 0)] += _FLAT
    return matrix, variance


@kernel
def _sweep(
    lines: Ints,
    columns: Ints,
    precision: Floats,
    diagonal: Floats,
    linear: Floats,
    bins: Floats,
    starts: Ints,
    uniforms: Floats,
    room: Floats,
    values: Floats,
) -> None:
    for row in range(len(linear)):
        own, variance = bins[starts[row] : starts[row + 1]], 1 / diagonal[row]
        for start in range(0, BATCH, WIDTH):
            pull = linear[row] + diagonal[row] * load(values[row], start)
            for at in range(lines[row], lines[row + 1]):
                pull -= precision[at] * load(values[columns[at]], start)
            store(room[CENTRE], start, pull * variance)
        draw_line(own, math.sqrt(variance), uniforms[row], room)
        for start in range(0, BATCH, WIDTH):
            store(values[row], start, load(room[DRAWN], start))
