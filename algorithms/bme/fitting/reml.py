"""Fitting one covariance by restricted maximum likelihood.

Where the Gaussian sites of the soft rows have settled, the likelihood's gradient is that of the Gaussian problem, so
site updates and Fisher scoring alternate.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Floats, Ints
from ...runner import Runner
from ..covariance import Correlation, Covariance, Structure
from ..vecchia.evidence import Evidence, Innovations
from .coregionalisation import JointParameters, Parameters

_ITERATIONS = 40
_CONVERGED = 0.05  # in log likelihood, and as much again for each 500 rows
_STEP, _LONGEST_STEP = 1e-4, 1.5
EFFECTIVE = 2  # parameters: a nugget and a range. The mean is integrated out, and averaging holds others in check.
# Weak priors, which decide only where the data cannot: sds of a log range, the log total sill and a log anisotropy.
_RANGE_PRIOR, _SILL_PRIOR, _TILT_PRIOR = 2.5, 0.5, 0.35
_NUGGET_PRIOR = 0.5  # a power of the nugget's share: without close pairs, no nugget would be an overconfident guess
_COVARIATE_PRIOR = 1.0  # the sd of the log of a covariate's range about where it starts


@dataclass(frozen=True)
class FittedCovariance:
    """A fitted covariance. `log_likelihood` is on the transformed scale, and `parameters` counts the free ones."""

    covariance: Covariance
    log_likelihood: float
    parameters: int
    rows: int

    @property
    def bic(self) -> float:
        """Lower is better."""
        return self.parameters * math.log(self.rows) - 2 * self.log_likelihood


@dataclass(frozen=True)
class SpreadPrior:
    """How the prior sds of a drift's coefficients are learnt. Those of a group share one, per `unit` of their columns.

    `usual` is the variance expected of each group, as a share of the data's. It counts as one more coefficient.
    """

    groups: Ints
    usual: Floats
    unit: Floats

    def usual_spreads(self, sd: float) -> Floats:
        """Where to start, for data of this `sd`: wide enough for any effect to show."""
        return sd * self.usual[self.groups] ** 0.3 / self.unit

    def update(self, evidence: Evidence) -> float:
        """One step of MacKay's (1992) rule towards the most likely sds. Gives the greatest change in a logarithm."""
        unit = np.where(np.isfinite(self.unit), self.unit, 0)
        squares = np.bincount(self.groups, (evidence.coefficients[1:] * evidence.priors[1:] * unit) ** 2)
        determined = np.bincount(self.groups, 1 - evidence.uncertainty.diagonal()[1:])
        wanted = np.sqrt((squares + self.usual) / (determined + 1))[self.groups] / self.unit
        change = np.abs(np.log((wanted + 1e-300) / (evidence.priors[1:] + 1e-300))).max()
        evidence.priors[1:] = wanted
        return float(change)


class _Parameters:
    """A covariance as a vector: log sills, log ranges, and one anisotropy for the structures that have any."""

    def __init__(self, template: Covariance, evidence: Evidence, only: str) -> None:
        self.template, layout = template, evidence.layout
        # Limits cannot show how far beyond them a field goes, so the more there are, the less the sill may stray.
        self.sill_prior = _SILL_PRIOR * max(float(evidence.likelihoods.anchored.mean()) ** 2, 0.1)
        # Polygons show nothing of a range below their size, and vary about as the field does across half of that.
        self.polygon_size = layout.spacing[0] if layout.polygon_share > 0.5 else 0.0
        self.slots: list[tuple[int, str | int]] = []
        rows = []  # start, least, greatest, prior mean, prior precision
        for index, part in enumerate(template.structures):
            if not only:
                self.slots.append((index, "sill"))
                rows.append((math.log(max(part.sill, 1e-3)), math.log(1e-7), math.log(1e3), 0.0, 0.0))
            for axis, name in enumerate(("space", "time")):
                factor, span = getattr(part, name), layout.span[axis]
                if factor and factor.has_range and span and only in ("", name):
                    self.slots.append((index, name))
                    start = factor.range * (math.sqrt(part.ratio) if name == "space" else 1)
                    least = max(layout.spacing[axis], 1e-9 * span) / (1 if self.polygon_size and not axis else 5)
                    usual = span / 3 * (part.range_factor if name == "space" else 1)
                    rows.append((*np.log([start, least, usual * (300 if axis else 30), usual]), _RANGE_PRIOR**-2))
            if part.vertical and layout.depth_span and only in ("", "vertical"):
                self.slots.append((index, "vertical"))
                bounds = layout.depth_spacing / 5, 100 * layout.depth_span
                rows.append((*np.log([part.vertical, *bounds, layout.depth_span / 2]), _RANGE_PRIOR**-2))
            for position, similarity in enumerate(() if only else part.covariates):
                self.slots.append((index, position))
                start = math.log(similarity.range)
                rows.append((start, start - 4, start + 4, start, _COVARIATE_PRIOR**-2))
        tilted = next((part for part in template.structures if part.ratio != 1), None)
        self.turns = bool(tilted and not only)
        if tilted and self.turns:
            # The log ratio and the angle as a point in the plane, which is smooth where there is no anisotropy.
            point = -math.log(tilted.ratio) * np.exp(2j * math.radians(tilted.angle))
            rows += [(value, -2.5, 2.5, 0.0, _TILT_PRIOR**-2) for value in (point.real, point.imag)]
        start, self.least, self.greatest, self.prior_mean, self.prior_precision = np.array(rows).reshape(-1, 5).T
        self.start = np.clip(start, self.least, self.greatest)
        self.curvature = np.diag(self.prior_precision)

    def covariance(self, vector: Floats) -> Covariance:
        parts = list(self.template.structures)
        point = complex(*vector[-2:]) if self.turns else 0j
        for (index, name), value in zip(self.slots, np.exp(vector).tolist(), strict=False):
            part = parts[index]
            if name == "sill":
                parts[index] = replace(part, sill=value)
            elif isinstance(name, int):
                factors = [replace(f, range=value) if at == name else f for at, f in enumerate(part.covariates)]
                parts[index] = replace(part, covariates=tuple(factors))
            elif name == "vertical":
                parts[index] = replace(part, vertical=value)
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
        sill = float(covariance(self.polygon_size / 2)) + 1e-9 if self.polygon_size else covariance.sill
        return 0.5 * float(ranges + (math.log(sill) / self.sill_prior) ** 2) - nugget


def fit_covariance(
    evidence: Evidence, start: Covariance, runner: Runner, prior: SpreadPrior | None = None, *, only: str = ""
) -> FittedCovariance:
    """Fit the sills, ranges and anisotropy of `start`, or `only` its "time" or its "vertical" ranges.

    `evidence` is left conditioned on it. With a `prior`, the prior sds of its drift's coefficients are fitted too.
    """
    layout = evidence.layout
    template = start.scaled(evidence.scale**-2)
    parameters: Parameters = _Parameters(template if only else template.of_variable(0), evidence, only)
    if template.variables > 1 and not only:
        parameters = JointParameters(parameters, template)

    def evaluate(vector: Floats) -> Innovations:
        runner.check()
        covariance = parameters.covariance(vector)
        found = evidence.innovations(covariance)
        return found._replace(misfit=found.misfit + parameters.penalty(vector, covariance))

    vector, damping, here = parameters.start, 0.1, None
    if not evidence.is_settled:
        evidence.settle(parameters.covariance(vector))
    for _ in range(_ITERATIONS):
        moved = evidence.settle(parameters.covariance(vector))
        if prior and here:
            moved += prior.update(evidence) / 10
        if moved or not here:
            here = evaluate(vector)
        misfit, error, variance, *_ = here
        nudged = [evaluate(vector + _STEP * unit) for unit in np.eye(len(vector))]
        gradient = np.array([(other[0] - misfit) / _STEP for other in nudged])
        # Fisher's information, from how each row's conditional mean and variance move.
        slopes = (
            np.array(
                [
                    np.append((e - error) / np.sqrt(variance), np.log(v / variance) / math.sqrt(2))
                    for _, e, v, *_ in nudged
                ]
            )
            / _STEP
        )
        information = np.einsum("in,jn->ij", slopes, slopes) + parameters.curvature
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
            there = evaluate(trial)
            if (gain := misfit - there.misfit) > 0:
                vector, here, damping = trial, there, max(damping / 4, 0.02)
                break
            damping *= 6
        evidence.adopt(here)
        if gain < _CONVERGED * (1 + len(layout) / 500) and moved < 0.02:
            break
    covariance = parameters.covariance(vector)
    evidence.settle(covariance)
    # Akaike's final prediction error: new values are missed by more than those that the parameters were fitted to.
    used = min(EFFECTIVE, len(layout) / 2)
    widening = (len(layout) + used) / (len(layout) - used)
    found = rounded(covariance.scaled(widening * evidence.scale**2))
    if only:
        pairs = zip(start.structures, found.structures, strict=True)
        found = Covariance(tuple(replace(kept, **{only: getattr(part, only)}) for kept, part in pairs))
    return FittedCovariance(found, evidence.log_likelihood(covariance), len(vector), len(layout))


def rounded(covariance: Covariance) -> Covariance:
    """To four digits, so that the printed formula is the model."""

    def short(number: float, digits: int = 4) -> float:
        return float(f"{number:.{digits}g}")

    def with_short_sills(part: Structure) -> Structure:
        """A matrix gets two more digits, so that it stays valid."""
        return part.with_sills(np.vectorize(short)(part.matrix(1), 6 if part.sills else 4))

    def shorter(factor: Correlation) -> Correlation:
        return replace(factor, range=short(factor.range))

    parts = [
        replace(
            with_short_sills(part),
            space=shorter(part.space),
            time=part.time and shorter(part.time),
            vertical=part.vertical and short(part.vertical),
            angle=round(part.angle, 1),
            ratio=short(part.ratio),
            covariates=tuple(replace(factor, range=short(factor.range)) for factor in part.covariates),
        )
        for part in covariance.structures
    ]
    return Covariance(tuple(parts))
