"""A steady trend as the rival of a change: both raise the late values above the early ones.

The two are compared as regressions of one term, a line in time or a step, with the same noise and Zellner's prior of
unit information. For n values, each has the Bayes factor (1 + n)^((n - 2) / 2) / (1 + n (1 - R²))^((n - 1) / 2) against
a constant level (Liang and others 2008). That of the step is averaged over its times.
"""

from __future__ import annotations

import numpy as np

from ..core.arrays import Bools, Floats
from .segments import Batch, sums


def shape_evidence(batch: Batch, times: Floats, candidates: Bools) -> Floats:
    """(3, series): the log evidence of a constant level, a line and a step, up to a term that they share.

    `times` and `candidates`, where a step may come, are (series, times). Growth at a steady rate is a trend too, so for
    a positive series the evidence of the values and that of their logarithms are added.
    """
    evidence = _regressions(batch, times, candidates)
    positive = ((batch.values > 0) | (batch.weights == 0)).all(axis=1)
    if positive.any():
        some = batch.take(positive)
        levels = np.divide(some.values, some.weights, out=np.ones(some.values.shape), where=some.weights > 0)
        logs = np.log(levels) * some.weights
        # Times the geometric mean, the logarithms have the units of the values, and their evidence can be compared.
        scaled = Batch(logs * np.exp(Batch(logs, some.weights).mean), some.weights)
        of_logs = _regressions(scaled, times[positive], candidates[positive])
        evidence[:, positive] = np.logaddexp(evidence[:, positive], of_logs)
    return evidence


def _regressions(batch: Batch, times: Floats, candidates: Bools) -> Floats:
    weights = batch.weights
    count, total = np.count_nonzero(weights, axis=1)[:, None], weights.sum(axis=1, keepdims=True)
    excess = batch.values - weights * batch.mean
    squares = (excess * excess / np.where(weights > 0, weights, 1)).sum(axis=1, keepdims=True) + 1e-300

    def log_factor(explained: Floats) -> Floats:
        left = np.maximum(1 - explained / squares, 0)
        return np.asarray((count - 2) / 2 * np.log1p(count) - (count - 1) / 2 * np.log1p(count * left))

    lags = times - (weights * times).sum(axis=1, keepdims=True) / total
    line = (excess * lags).sum(axis=1, keepdims=True) ** 2 / (weights * lags * lags).sum(axis=1, keepdims=True)
    early, late = sums(weights)
    steps = log_factor(sums(excess)[0] ** 2 * total / np.where(candidates, early * late, np.inf))
    top = steps.max(axis=1, keepdims=True)
    step = top + np.log(np.exp(np.maximum(steps - top, -600)).mean(axis=1, where=candidates, keepdims=True))
    constant = -(count - 1) / 2 * np.log(squares)
    return np.hstack([constant, constant + log_factor(line), constant + step]).T
