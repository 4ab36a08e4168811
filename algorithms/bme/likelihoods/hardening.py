"""BMEGUI's way with soft data in statistics and trends: one number for each row."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Floats
from ...messages import InputError
from ..observations import Observations
from ..transforms import Log, Transform

EPSILON_DIVISOR = 25


def default_epsilon(values: Floats) -> float:
    """What stands for zero under a logarithm: a 25th of the least positive value. NaN if there is none."""
    return float(values[values > 0].min()) / EPSILON_DIVISOR if (values > 0).any() else np.nan


def hardened_logs(values: Floats, epsilon: float | None = None) -> Floats:
    return np.log(np.where(values > 0, values, epsilon or default_epsilon(values)))


def harden(observations: Observations, transform: Transform, epsilon: float | None = None) -> Floats:
    """Each row's hardened value, averaged with any others at its place and time, and then transformed."""
    moments = observations.sites.places_and_times
    means = (np.bincount(moments, observations.hardened) / np.bincount(moments))[moments]
    epsilon = epsilon or default_epsilon(observations.hardened)
    values = hardened_logs(means, epsilon) if transform == Log() else transform.forward(means)
    inside = values[np.isfinite(values)]
    if not len(inside):
        raise InputError("No value can take the transform '{name}'. Choose another transform.", name=transform.name)
    return np.clip(values, inside.min(), inside.max())
