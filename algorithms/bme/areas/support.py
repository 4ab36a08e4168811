"""What a model must be like to serve for polygons and counts."""

from __future__ import annotations

from ...messages import InputError, tr
from ..observations import Observations
from ..transforms import Log, Transform
from ..trend import Trend

CURVED = {"quadratic", "exponential"}
"""The trends and local means whose mean over a polygon is not their value at its centre."""


def require_plane(observations: Observations) -> None:
    """Refuse polygons beside depth or secondary variables, before time goes into fitting."""
    variables = observations, *observations.secondary.values()
    if any(one.sites.areas for one in variables) and (observations.secondary or observations.sites.depth is not None):
        raise InputError("Polygons cannot be combined with DEPTH or secondary variables. Use covariates instead.")


def transform_for(observations: Observations, has_covariance: bool) -> tuple[Transform, str]:
    """The automatic transform of polygons or counts, and the reason for it."""
    if observations.exposure is None:
        return Transform(), tr("The map then averages to each polygon's value.")
    if has_covariance:
        return Transform(), tr("The covariance is taken to be that of the rates. If it is of their logs, choose 'log'.")
    return Log(), tr("A rate cannot be negative.")


def require_averages(transform: Transform, trend: Trend, local_mean: str) -> None:
    """Refuse a model whose mean over a polygon does not follow from the polygon's centre and covariances."""
    if transform not in (Transform(), Log()):
        raise InputError(
            "Means over polygons cannot be combined with the transform '{name}'. Choose 'none' or 'log'. For means of "
            "point data, BME in zones takes any transform.",
            name=transform.name,
        )
    if curved := {trend.method, local_mean} & CURVED:
        raise InputError(
            "Means over polygons cannot be combined with a TREND or LOCAL_MEAN that is '{name}'. Choose a linear one.",
            name=min(curved),
        )
