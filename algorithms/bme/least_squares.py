"""Fitting a covariance to the experimental variogram by weighted least squares, as gstat does by default."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace

import numpy as np
from scipy.optimize import least_squares, nnls

from ..core.arrays import Floats
from ..messages import InputError
from ..runner import Runner
from .covariance import Covariance, Structure
from .empirical import Empirical, Variogram, semivariance

_LEAST_RATIO = 0.02
_LONGEST = 30.0
"""A range stays within this many times the longest lag. Past that, the variogram is a straight line anyway."""


@dataclass(frozen=True)
class Target:
    """The classes that a model is fitted to. Each weighs its pairs over its squared separation.

    With time, the separation is √(distance² + (metric · lag)²), where the metric makes the two longest lags equal.
    """

    classes: Variogram
    weights: Floats

    @classmethod
    def of(cls, empirical: Empirical, *, by_direction: bool = False) -> Target:
        space = empirical.directions if by_direction and empirical.directions else empirical.space
        parts = [part for part in (space, empirical.time) if part is not None]
        if mixed := empirical.mixed:
            parts.append(
                mixed.take((mixed.distance_to > mixed.distance_to.min()) & (mixed.lag_to > mixed.lag_to.min()))
            )
        if not any(np.any(part.distance + part.lag > 0) for part in parts):
            raise InputError("There are no pairs of rows within the greatest lag. Lengthen it.")
        classes = Variogram(*(np.concatenate([getattr(part, f.name) for part in parts]) for f in fields(Variogram)))
        classes = classes.take(classes.distance + classes.lag > 0)
        metric = (classes.distance.max() or 1.0) / (classes.lag.max() or 1.0)
        return cls(classes, classes.pairs / (classes.distance**2 + (metric * classes.lag) ** 2))

    def misfit(self, covariance: Covariance) -> float:
        """The weighted sum of squares."""
        return float(self.weights @ (self.classes.modelled(covariance) - self.classes.semivariance) ** 2)

    def relative_misfit(self, covariance: Covariance) -> float:
        """The weighted root mean square of the misses, as a share of that of the semivariances."""
        return float(np.sqrt(self.misfit(covariance) / (self.weights @ self.classes.semivariance**2 or 1.0)))


def fit_least_squares(target: Target, start: Covariance, runner: Runner | None = None) -> Covariance:
    """The sills, ranges and any anisotropy that fit best. Families and smoothness stay as in `start`.

    `target` is `Target.of(empirical_variograms(...))`, and `start` gives the structures and a first guess at their
    ranges. For given ranges the best sills are a linear problem, so only the ranges are searched.
    """
    runner, classes = runner or Runner(), target.classes
    scale = np.sqrt(target.weights / (target.weights @ classes.semivariance**2 or 1.0))
    longest = {"space": float(classes.distance.max()), "time": float(classes.lag.max())}
    directed = not np.isnan(classes.direction).all()
    free, bounds = [], []
    for index, part in enumerate(start.structures):
        for name, factor in (("space", part.space), ("time", part.in_time)):
            if factor.has_range and longest[name]:
                free.append((index, name))
                bounds.append(np.log([longest[name] / 1e4, factor.range, longest[name] * _LONGEST]))
        if part.ratio != 1 and directed:
            free += [(index, "angle"), (index, "ratio")]
            bounds += [np.array([-np.inf, np.radians(part.angle), np.inf]), np.log([_LEAST_RATIO, part.ratio, 1])]

    def solve(point: Floats) -> tuple[Covariance, Floats]:
        runner.check()
        parts = list(start.structures)
        for (index, name), value in zip(free, point.tolist(), strict=True):
            parts[index] = _with(parts[index], name, value)
        units = (Covariance((replace(part, sill=1.0),)) for part in parts)
        design = np.transpose([semivariance(unit, classes.distance, classes.lag, classes.direction) for unit in units])
        sills = nnls(design * scale[:, None], classes.semivariance * scale, maxiter=1000)[0]
        fitted = Covariance(tuple(replace(part, sill=sill) for part, sill in zip(parts, sills.tolist(), strict=True)))
        return fitted, (design @ sills - classes.semivariance) * scale

    if not free:
        return solve(np.empty(0))[0]
    low, first, high = np.transpose(bounds)
    ranges = np.array([name in longest for _, name in free])
    searches = [
        least_squares(lambda point: solve(point)[1], np.clip(first + shift * ranges, low, high), bounds=(low, high))
        for shift in (0.0, -1.2, 1.2)
    ]
    return solve(min(searches, key=lambda search: round(search.cost, 9)).x)[0]


def _with(part: Structure, name: str, value: float) -> Structure:
    if name == "space":
        return replace(part, space=replace(part.space, range=float(np.exp(value))))
    if name == "time":
        return replace(part, time=replace(part.in_time, range=float(np.exp(value))))
    if name == "angle":
        return replace(part, angle=float(np.degrees(value) % 180))
    return replace(part, ratio=float(np.exp(value)))
