"""Minimises Maxent's loss J(λ) = -λ·μ + ln Σ b exp(λ·f) + Σ β|λ| by proximal Newton steps on a working set.

Each step looks at the gradient of every candidate, adds the few that most break the conditions of the optimum, and
solves the penalised quadratic model exactly. It ends when no candidate at all breaks them.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Ints, arange
from ..runner import Runner
from . import lasso
from .design import Design
from .knots import worst_peaks
from .terms import PRODUCT, Terms, covariance, weighted_sum

_TOLERANCE = 1e-6  # of a feature's penalty
_MAX_STEPS = 300
_NEW_PLAIN, _NEW_PER_KNOT_SET = 12, 3
_NO_LIMITS = np.empty((0, 2))


@dataclass(frozen=True)
class Solution:
    """The nonzero `weights` of the candidates `chosen`, and λ·f at each point."""

    chosen: Ints
    weights: Floats
    predictor: Floats
    penalty: float
    steps: int
    converged: bool


def solve(design: Design, regularization: float, runner: Runner, start: Solution | None = None) -> Solution:
    """`start`, a solution of the same design for another multiplier, saves steps and does not change the result."""
    points, penalties = design.points, design.penalties(regularization)
    slack = penalties * design.widths * (1 + _TOLERANCE)
    chosen, weights = (start.chosen, start.weights) if start else (np.empty(0, np.int64), np.empty(0))
    predictor = start.predictor if start else np.zeros(len(points.log_bias))
    mass, log_total = normalised(predictor + points.log_bias)
    means = np.empty(len(slack))
    steps, converged = 0, False
    while steps < _MAX_STEPS:
        runner.check()
        design.means(mass, means)
        working = np.union1d(chosen, _violators(design, means, slack))
        current = np.zeros(len(working))
        current[np.searchsorted(working, chosen)] = weights
        widths, penalty = design.widths[working], penalties[working]
        gradient = (means[working] - design.targets[working]) / widths
        if len(working) == len(chosen):
            converged = bool(np.all(np.abs(gradient / penalty + np.sign(current)) <= _TOLERANCE))
            if converged:
                break
        terms = design.terms(working)
        centres = (means[working] - _origins(terms)) / widths
        hessian = covariance(points.values, terms, centres, np.sqrt(mass))
        direction = lasso.minimise(hessian, gradient, penalty, current) - current
        moving = direction != 0
        change = weighted_sum(points.values, terms.take(moving), direction[moving], _NO_LIMITS, False)
        pull, earlier = (centres - gradient) @ direction, penalty @ np.abs(current)
        promised = gradient @ direction + penalty @ np.abs(current + direction) - earlier
        if promised > -1e-15:  # the rest is below the rounding of J
            converged = True
            break
        for length in 0.5 ** arange(40):
            trial, moved = current + length * direction, predictor + length * change
            trial_mass, trial_total = normalised(moved + points.log_bias)
            gained = trial_total - log_total - length * pull + penalty @ np.abs(trial) - earlier
            if gained <= 0.1 * length * promised + 1e-13:
                break
        else:
            converged = promised > -1e-9
            break
        trial[np.abs(trial) < 1e-14] = 0
        chosen, weights, predictor = working[trial != 0], trial[trial != 0], moved
        mass, log_total, steps = trial_mass, trial_total, steps + 1
    return Solution(chosen, weights, predictor, float(penalties[chosen] @ np.abs(weights)), steps, converged)


def normalised(logarithms: Floats) -> tuple[Floats, float]:
    """exp(`logarithms`) scaled to sum to one, and the logarithm of their sum, without overflow."""
    top = logarithms.max()
    mass = np.exp(np.maximum(logarithms - top, -300))  # denormal numbers are a hundred times slower
    total = mass.sum()
    return mass * (1 / total), float(top + np.log(total))


def _origins(terms: Terms) -> Floats:
    return np.where(terms.kind <= PRODUCT, terms.low, 0)


def _violators(design: Design, means: Floats, slack: Floats) -> Ints:
    plain = len(design.plain.kind)
    excess = np.abs(means[:plain] - design.targets[:plain]) / slack[:plain]
    worst = np.argsort(-excess, kind="stable")[: _NEW_PLAIN + len(design.plain.kind) // 16]
    peaks = worst_peaks(means, design.targets, slack, design.knot_sets.starts + plain, _NEW_PER_KNOT_SET)
    return np.concatenate([worst[excess[worst] > 1], peaks[peaks >= 0]])
