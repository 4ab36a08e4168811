"""Fitting one covariance by restricted maximum likelihood.

A soft row enters as the Gaussian site that expectation propagation gives it among its neighbours. Where the sites
have settled, the likelihood's gradient is that of the Gaussian problem, so site updates and Fisher scoring alternate.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Floats, arange
from ...runner import Runner
from ..covariance import Correlation, Covariance
from ..likelihoods import Likelihoods
from ..likelihoods.marginal import marginal
from ..likelihoods.tilted_moments import posterior_moments
from .vecchia import VecchiaLayout

_ITERATIONS, _SWEEPS, _DAMPING = 40, 3, 0.5
_CONVERGED = 0.02  # in log likelihood
_STEP, _LONGEST_STEP = 1e-4, 1.5
# Weak priors, which decide only where the data cannot: sds of a log range, the log total sill and the mean.
_RANGE_PRIOR, _SILL_PRIOR, _MEAN_PRIOR = 2.5, 0.5, 4.0
_NUGGET_PRIOR = 0.25  # a power of the nugget's share: without close pairs, no nugget would be an overconfident guess


@dataclass(frozen=True)
class FittedCovariance:
    """A fitted covariance. `log_likelihood` is on the working scale, and `parameters` counts those that were free."""

    covariance: Covariance
    log_likelihood: float
    parameters: int
    rows: int

    @property
    def bic(self) -> float:
        """Lower is better."""
        return self.parameters * math.log(self.rows) - 2 * self.log_likelihood


class Evidence:
    """The rows of a layout as Gaussian values with noise, in units of their own mean and sd."""

    def __init__(self, layout: VecchiaLayout, likelihoods: Likelihoods) -> None:
        """`likelihoods` are those of `layout.rows`."""
        self.layout = layout
        self.centre, variance = marginal(likelihoods)
        self.scale = math.sqrt(variance) or 1.0
        self.likelihoods = likelihoods.standardised(self.centre, self.scale)
        self.shaped = np.flatnonzero(self.likelihoods.shaped)
        self.soft = self.likelihoods.take(self.shaped)
        self.values, self.noise, self.mean = self.likelihoods.value.copy(), self.likelihoods.variance.copy(), 0.0
        self._correction = 0.0
        self.noise[self.shaped] = np.inf
        self._update(np.zeros(len(self.shaped)), np.ones(len(self.shaped)), 1.0)

    def _update(self, mean: Floats, variance: Floats, step: float) -> float:
        """Move the sites towards those for the cavities N(`mean`, `variance`). Gives the rms move, in cavity sds."""
        log_mass, wanted_mean, wanted = posterior_moments(self.soft, mean, variance)
        tau = np.clip(1 / np.maximum(wanted, 1e-12) - 1 / variance, 1e-4, 1e10)
        nu = wanted_mean * (tau + 1 / variance) - mean / variance
        old_tau = 1 / self.noise[self.shaped]
        old_nu = old_tau * self.values[self.shaped]
        moved = (wanted_mean - (old_nu + mean / variance) / (old_tau + 1 / variance)) ** 2 / variance
        tau, nu = old_tau + step * (tau - old_tau), old_nu + step * (nu - old_nu)
        self.values[self.shaped], self.noise[self.shaped] = nu / tau, 1 / tau
        spread = variance + 1 / tau
        self._correction = float(
            np.sum(log_mass + 0.5 * (np.log(2 * np.pi * spread) + (nu / tau - mean) ** 2 / spread))
        )
        return math.sqrt(moved.sum() / max(len(moved), 1))

    def _cavities(self, covariance: Covariance, rows: np.ndarray) -> tuple[Floats, Floats]:
        estimate, left, variance = self.layout.predict(covariance, self.values, self.noise, self.layout.around, rows)
        return estimate + left * self.mean, variance

    def settle(self, covariance: Covariance, sweeps: int) -> float:
        """Update all sites at once, `sweeps` times. Gives how far the last sweep moved them."""
        moved = 0.0
        for _ in range(sweeps if len(self.shaped) else 0):
            moved = self._update(*self._cavities(covariance, self.shaped), _DAMPING)
        return moved

    def innovations(self, covariance: Covariance) -> tuple[float, Floats, Floats, float]:
        """Minus the log likelihood of the Gaussian problem; each row's error and its variance; and the mean."""
        estimate, left, variance = self.layout.predict(covariance, self.values, self.noise, self.layout.earlier)
        variance = variance + self.noise
        information = np.sum(left * left / variance) + _MEAN_PRIOR**-2
        mean = float(np.sum(left * (self.values - estimate) / variance) / information)
        error = self.values - estimate - mean * left
        misfit = np.sum(np.log(2 * np.pi * variance) + error * error / variance) + (mean / _MEAN_PRIOR) ** 2
        return 0.5 * float(misfit + math.log(information * _MEAN_PRIOR**2)), error, variance, mean

    def log_likelihood(self, covariance: Covariance) -> float:
        """On the working scale, for a covariance in this object's units."""
        densities = np.count_nonzero(np.isfinite(self.likelihoods.variance))
        return float(self._correction - self.innovations(covariance)[0] - densities * math.log(self.scale))

    def left_out(self, covariance: Covariance) -> tuple[Floats, Floats]:
        """Each row's mean and variance from its neighbours alone. All is on the working scale.

        It leaves the sites settled for this covariance.
        """
        covariance = covariance.scaled(self.scale**-2)
        for _ in range(4 if len(self.shaped) else 1):
            self.mean = self.innovations(covariance)[3]
            self.settle(covariance, _SWEEPS)
        mean, variance = self._cavities(covariance, arange(len(self.values)))
        return self.centre + self.scale * mean, self.scale**2 * variance


class _Parameters:
    """A covariance as a vector: log sills, log ranges, and one anisotropy for the structures that have any."""

    def __init__(self, template: Covariance, layout: VecchiaLayout, only_time: bool) -> None:
        self.template = template
        self.slots: list[tuple[int, str]] = []
        rows = []  # start, least, greatest, prior mean, prior precision
        for index, part in enumerate(template.structures):
            if not only_time:
                self.slots.append((index, "sill"))
                rows.append((math.log(max(part.sill, 1e-3)), math.log(1e-7), math.log(1e3), 0.0, 0.0))
            for axis, name in enumerate(("space", "time")):
                factor, span = getattr(part, name), layout.span[axis]
                if factor and factor.has_range and span and (name == "time" or not only_time):
                    self.slots.append((index, name))
                    start = factor.range * (math.sqrt(part.ratio) if name == "space" else 1)
                    least = max(layout.spacing[axis], 1e-9 * span) / 5
                    rows.append((*np.log([start, least, span * (100 if axis else 10), span / 3]), _RANGE_PRIOR**-2))
        tilted = next((part for part in template.structures if part.ratio != 1), None)
        self.turns = bool(tilted and not only_time)
        if tilted and self.turns:
            # The log ratio and the angle as a point in the plane, which is smooth where there is no anisotropy.
            point = -math.log(tilted.ratio) * np.exp(2j * math.radians(tilted.angle))
            rows += [(value, -2.5, 2.5, 0.0, 1.0) for value in (point.real, point.imag)]
        start, self.least, self.greatest, self.prior_mean, self.prior_precision = np.array(rows).reshape(-1, 5).T
        self.start = np.clip(start, self.least, self.greatest)

    def covariance(self, vector: Floats) -> Covariance:
        parts = list(self.template.structures)
        point = complex(*vector[-2:]) if self.turns else 0j
        for (index, name), value in zip(self.slots, np.exp(vector).tolist(), strict=False):
            part = parts[index]
            if name == "sill":
                parts[index] = replace(part, sill=value)
            elif name == "time":
                parts[index] = replace(part, time=replace(part.in_time, range=value))
            elif part.ratio == 1:
                parts[index] = replace(part, space=replace(part.space, range=value))
            else:
                ratio, angle = math.exp(-abs(point)), math.degrees(np.angle(point)) / 2 % 180
                parts[index] = replace(
                    part, space=replace(part.space, range=value / math.sqrt(ratio)), angle=angle, ratio=ratio
                )
        return Covariance(tuple(parts))

    def penalty(self, vector: Floats, covariance: Covariance) -> float:
        ranges = np.sum(self.prior_precision * (vector - self.prior_mean) ** 2)
        nugget = _NUGGET_PRIOR * math.log(covariance.nugget / covariance.sill) if covariance.nugget else 0.0
        return 0.5 * float(ranges + (math.log(covariance.sill) / _SILL_PRIOR) ** 2) - nugget


def fit_covariance(
    layout: VecchiaLayout, likelihoods: Likelihoods, start: Covariance, runner: Runner, *, only_time: bool = False
) -> FittedCovariance:
    """Fit the sills, ranges and anisotropy of `start`, or only its time ranges, to the `likelihoods` of
    `layout.rows`."""
    evidence = Evidence(layout, likelihoods)
    parameters = _Parameters(start.scaled(evidence.scale**-2), layout, only_time)

    def evaluate(vector: Floats) -> tuple[float, Floats, Floats, float]:
        runner.check()
        covariance = parameters.covariance(vector)
        misfit, error, variance, mean = evidence.innovations(covariance)
        return misfit + parameters.penalty(vector, covariance), error, variance, mean

    vector, damping = parameters.start, 0.1
    evidence.settle(parameters.covariance(vector), _SWEEPS)
    for _ in range(_ITERATIONS):
        moved = evidence.settle(parameters.covariance(vector), _SWEEPS)
        misfit, error, variance, evidence.mean = evaluate(vector)
        nudged = [evaluate(vector + _STEP * unit) for unit in np.eye(len(vector))]
        gradient = np.array([(other[0] - misfit) / _STEP for other in nudged])
        # Fisher's information, from how each row's conditional mean and variance move.
        slopes = (
            np.array(
                [
                    np.append((e - error) / np.sqrt(variance), np.log(v / variance) / math.sqrt(2))
                    for _, e, v, _ in nudged
                ]
            )
            / _STEP
        )
        information = np.einsum("in,jn->ij", slopes, slopes) + np.diag(parameters.prior_precision)
        free = ~(((vector <= parameters.least) & (gradient > 0)) | ((vector >= parameters.greatest) & (gradient < 0)))
        gain = 0.0
        for _ in range(8):
            step = np.zeros(len(vector))
            step[free] = -np.linalg.solve(
                information[np.ix_(free, free)] + damping * np.eye(free.sum()), gradient[free]
            )
            trial = np.clip(
                vector + np.clip(step, -_LONGEST_STEP, _LONGEST_STEP), parameters.least, parameters.greatest
            )
            gain = misfit - evaluate(trial)[0]
            if gain > 0:
                vector, damping = trial, max(damping / 4, 0.02)
                break
            damping *= 6
        if gain < _CONVERGED * (1 + len(layout) / 1000) and moved < 0.02:
            break
    covariance = parameters.covariance(vector)
    evidence.settle(covariance, _SWEEPS)
    # Akaike's final prediction error: new values are missed by more than those that the parameters were fitted to.
    used = min(len(vector) + 1, len(layout) / 2)
    widening = (len(layout) + used) / (len(layout) - used)
    return FittedCovariance(
        rounded(covariance.scaled(widening * evidence.scale**2), start if only_time else None),
        evidence.log_likelihood(covariance),
        len(vector),
        len(layout),
    )


def rounded(covariance: Covariance, fixed: Covariance | None) -> Covariance:
    """To four digits, so that the printed formula is the model. Only the time ranges differ from `fixed`."""

    def short(number: float) -> float:
        return float(f"{number:.4g}")

    def shorter(factor: Correlation) -> Correlation:
        return replace(factor, range=short(factor.range))

    parts = [
        replace(
            part,
            sill=short(part.sill),
            space=shorter(part.space),
            time=part.time and shorter(part.time),
            angle=round(part.angle, 1),
            ratio=short(part.ratio),
        )
        for part in covariance.structures
    ]
    return Covariance(
        tuple(replace(kept, time=part.time) for kept, part in zip(fixed.structures, parts, strict=True))
        if fixed
        else tuple(parts)
    )
