"""The posterior density of each target in the data's own units, from its quantiles."""

from __future__ import annotations

from statistics import NormalDist

import numpy as np

from ...core.arrays import Floats
from .posterior import Posterior

_SCORES = np.linspace(-3, 3, 61)

LEVELS = tuple(NormalDist().cdf(score) for score in _SCORES)
"""The `Request.levels` that `densities` needs. They are evenly spaced in normal scores, so they reach the tails."""


def densities(result: Posterior) -> tuple[Floats, Floats]:
    """The quantile q at each of `LEVELS`, and the density there, each as (targets, levels).

    With z the level's normal score, the density is φ(z) / (dq/dz). It is NaN where a single value has a probability
    of its own, as on a hard datum.
    """
    quantiles = np.column_stack([result[level] for level in LEVELS])
    slopes = np.gradient(quantiles, _SCORES, axis=1, edge_order=2)
    rises = (np.gradient(quantiles, axis=1) > 1e-9 * np.abs(quantiles)) & (slopes > 0)
    bell = np.exp(-(_SCORES**2) / 2) / np.sqrt(2 * np.pi)
    return quantiles, bell / np.where(rises, slopes, np.nan)
