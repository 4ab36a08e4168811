"""Training the shared network with Maxent's loss, normalised over each batch of sites (Ryckewaert and others 2024)."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ...core.jit import fast_kernel
from ...learning import backprop
from ...learning.backprop import Layers, activate, adam, propagate
from ...runner import Runner, slices
from .network import Network

BATCH = 256
_UNITS, _MEMBERS = 64, 4
_RATE, _NOISE = 0.003, 0.2
_DECAY, _DECAY_RECORDS = 0.005, 3500  # with more records than these, it falls as their root, as Maxent's penalties do
_LEAST_STEPS, _LEAST_EPOCHS = 800, 10
_STEPS_BETWEEN_CHECKS = 25
_NOISE_VALUES = 2**18  # drawn once and read from a random start, since drawing would cost as much as the training


def train(
    network: Network, values: Floats, counts: Floats, effort: Floats, scale: float, seed: int, runner: Runner
) -> Network:
    """The `network` with trained members, whose sum is `scale` times their mean log density.

    `values` is (sites, inputs). `counts` and `effort` are (sites, species): the records, and each site's weight in the
    species' normalisation. A species weighs as the root of its number of records.
    """
    x = np.ascontiguousarray(network.units(values).T)
    roots = np.sqrt(counts.sum(axis=0, dtype=float))
    shares = counts * (len(x) / BATCH / roots.sum() / np.maximum(roots, 1)).astype(np.float32)
    decay = _DECAY * min(1.0, math.sqrt(_DECAY_RECORDS / counts.sum(dtype=float)))
    work = partial(_member, x, network.width, shares, effort, decay, seed, runner.inner())
    members = [(*hidden, last * np.float32(scale / _MEMBERS)) for *hidden, last in runner.spread(work, range(_MEMBERS))]
    return replace(network, members=tuple(members))


def _member(
    x: Floats, width: int, shares: Floats, effort: Floats, decay: float, seed: int, runner: Runner, member: int
) -> Layers:
    rng, sizes = np.random.default_rng([seed, member]), (width, _UNITS, _UNITS, shares.shape[1])
    weights, widths = backprop.pack(backprop.initial_layers(sizes, rng), training=True)
    state, store = backprop.initial_state(weights), backprop.work_space(widths, BATCH)
    decays = np.zeros_like(weights)
    for index in range(len(widths) - 1):
        backprop.layer(decays, widths, index)[:-1] = decay  # but not the biases
    steps = max(_LEAST_STEPS, _LEAST_EPOCHS * len(x) // BATCH)
    epochs = [rng.permutation(len(x)) for _ in range(steps * BATCH // len(x) + 1)]
    batches = np.concatenate(epochs, dtype=np.int64)[: steps * BATCH].reshape(steps, BATCH)
    noise = np.float32(_NOISE) * rng.standard_normal(_NOISE_VALUES + width, np.float32)
    starts = rng.integers(_NOISE_VALUES, size=batches.shape, dtype=np.int64)
    rates = _RATE * np.minimum(1, 2 * (1 - arange(steps) / steps))
    for part in slices(steps, _STEPS_BETWEEN_CHECKS):
        runner.check()
        plan = batches[part], starts[part], rates[part], part.start
        _descend(state, decays, widths, x, width, shares, effort, noise, *plan, store)
    return backprop.unpack(state[0], widths, sizes)


@fast_kernel
def batch_errors(outputs: Floats, shares: Floats, effort: Floats, rows: Ints, errors: Floats) -> None:
    """Fill `errors` with the slope, by each output f, of -Σ share · ln(e^f / Σ effort · e^f over the batch)."""
    species = shares.shape[1]
    top, total, recorded = outputs[0, :species].copy(), np.zeros(species, np.float32), np.zeros(species, np.float32)
    for i in range(len(rows)):
        for s in range(species):
            top[s] = max(top[s], outputs[i, s])
    for i, row in enumerate(rows):
        for s in range(species):
            errors[i, s] = effort[row, s] * np.exp(max(outputs[i, s] - top[s], np.float32(-20)))
        for s in range(species):
            total[s] += errors[i, s]
            recorded[s] += shares[row, s]
    for s in range(species):
        recorded[s] /= total[s]
    for i, row in enumerate(rows):
        for s in range(species):
            errors[i, s] = errors[i, s] * recorded[s] - shares[row, s]


@fast_kernel
def _descend(
    state: Floats,
    decays: Floats,
    widths: Ints,
    x: Floats,
    width: int,
    shares: Floats,
    effort: Floats,
    noise: Floats,
    batches: Ints,
    starts: Ints,
    rates: Floats,
    done: int,
    store: Floats,
) -> None:
    """Take a step for each row of `batches`. A site's first `width` units get the `noise` that its `starts` gives."""
    weights, slopes = state[0], np.zeros(state.shape[1], np.float32)
    noisy, in_order = np.zeros((BATCH, x.shape[1]), np.float32), np.arange(BATCH)
    for step in range(len(batches)):
        rows = batches[step]
        for i in range(BATCH):
            site, added = x[rows[i]], noise[starts[step, i] :]
            for unit in range(width):
                noisy[i, unit] = site[unit] + added[unit]
        outputs, errors = activate(weights, widths, noisy, in_order, True, store)
        batch_errors(outputs, shares, effort, rows, errors)
        propagate(weights, widths, errors, shares.shape[1], True, store, slopes)
        for i in range(len(weights)):
            slopes[i] += decays[i] * weights[i]
        adam(state, slopes, done + step, rates[step], 0.0)
