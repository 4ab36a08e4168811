"""One residual for every row, hard or soft, for a variogram that is fair at short lags too.

Posterior means are too smooth, and adding each row's variance is too rough, since near rows share their uncertainty.
A draw from the joint posterior is neither.
"""

from __future__ import annotations

from functools import partial

import numpy as np

from ...core.arrays import Floats, Ints
from ...runner import Runner
from ..covariance import Covariance
from ..likelihoods.tilted_moments import posterior_moments
from ..model import Model
from ..observations import Observations
from ..observations.space import Network
from ..residuals import Residuals
from ..transforms import Transform
from ..trend import Trend
from ..vecchia import MOST_ROWS, VecchiaLayout
from ..vecchia.evidence import Evidence
from .covariance_modeller import Modeller

_BATCHES = 32
"""Rows of one batch are drawn at once, each given the batches before."""


def drawn_residuals(
    observations: Observations,
    model: Model,
    network: Network | None = None,
    runner: Runner | None = None,
    *,
    sample: bool = False,
) -> tuple[Observations, Floats, int]:
    """An observation for each distinct place and time, its residual, and how many of those were drawn.

    Where the model has no covariance to draw with, a simple one is fitted for that. The seed is fixed.
    With `sample`, a large set that has soft rows is first cut to the rows that a fit uses.
    """
    runner = runner or Runner()
    residuals = Residuals.for_covariance_fit(observations, model.transform or Transform(), model.trend or Trend())
    if sample and len(residuals) > MOST_ROWS and residuals.likelihoods.hard.mean() < 0.99:
        residuals = residuals.take(np.sort(VecchiaLayout.of(residuals, network).rows))
    values, soft = residuals.likelihoods.rough[0].copy(), ~residuals.likelihoods.hard
    if soft.any() and len(residuals) > 1:
        covariance = model.covariance or Modeller.of(observations, model, network).simplest(runner.inner())
        order = np.argsort(residuals.sites.t, kind="stable")
        blocks = [np.sort(rows) for rows in np.array_split(order, -(-len(order) // MOST_ROWS)) if soft[rows].any()]
        draws = runner.map(partial(_draw, residuals, covariance, network), blocks)
        for rows, drawn in zip(blocks, draws, strict=True):
            values[rows[soft[rows]]] = drawn[soft[rows]]
    return observations.take(residuals.firsts), values, int(soft.sum())


def _draw(residuals: Residuals, covariance: Covariance, network: Network | None, rows: Ints) -> Floats:
    block = residuals.take(rows)
    evidence = Evidence.of(block, network, len(block))
    covariance, rng = evidence.condition(covariance), np.random.default_rng(rows[0])
    values, noise, soft = evidence.values, evidence.noise, np.flatnonzero(~evidence.likelihoods.hard)
    for batch in np.array_split(soft, min(_BATCHES, len(soft))):
        _, mean, variance = posterior_moments(evidence.likelihoods.take(batch), *evidence.cavities(covariance, batch))
        values[batch], noise[batch] = rng.normal(mean, np.sqrt(variance)), 0.0
    return (evidence.centre + evidence.scale * values)[np.argsort(evidence.layout.rows)]
