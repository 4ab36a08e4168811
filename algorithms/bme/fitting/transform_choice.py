"""Choosing the scale on which a field is modelled.

The log-sinh family runs from a straight line to a logarithm, so the choice is a weighted mean of a few of its members,
and it fades into no transform as the evidence for any fades.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from ...messages import InputError
from ...runner import Runner
from ..covariance import Covariance
from ..observations import Kind, Observations
from ..transforms import Bounded, Clipped, LogSinh, NormalScores, Probability, Transform
from .skill import RARE, trust
from .starts import first_start
from .study import Candidate, Study, weigh_candidates

_KNEES = (0.1, 0.5, 0.99)  # quantiles of the values above zero, beside that of `LogSinh.fit`
_SHIFTS = (0.03, 0.3)  # times their mean
_CHARGE = 2.0  # for any transform, since its floor is a claim about places far from the data too


def choose_transform(study: Study, runner: Runner) -> tuple[Transform, list[Candidate]]:
    """The transform for the study's rows and drift, and the candidates that were weighed, the best first."""
    rows = study.sample.scorer.rows
    if (rows.kinds == Kind.HARD).all() and np.isin(rows.value, (0, 1)).all():
        return Probability(), []
    options = _options(rows)
    if len(options) == 1:
        return options[0], []
    # A first fit shows the stray rows, which must not place the knees, and gives the others their start.
    first = _attempt(study, None, runner.inner(), LogSinh.fit(rows))
    options = [option for option in _options(rows.take(~first.skill.stray)) if option != first.study.transform]
    attempt = partial(_attempt, study, first.covariance, runner.inner())
    tried = weigh_candidates([first, *runner.part(0, 0.8).map(attempt, options)], _charge)
    chosen = _blend(tried)
    best = max(tried, key=lambda one: one.score)
    for rivals, foils in _special(rows.take(~best.skill.stray)):
        contest = weigh_candidates([best, *runner.part(0.8, 1).map(attempt, rivals + foils)], _charge)
        if trust(sum(one.weight for one in contest[1 : 1 + len(rivals)])) == 1:
            tried = contest[: 1 + len(rivals)]
            best = max(tried, key=lambda one: one.score)
            chosen = best.study.transform
    return chosen, sorted(tried, key=lambda one: -one.score)


def _attempt(study: Study, start: Covariance | None, runner: Runner, transform: Transform) -> Candidate:
    study = replace(study, transform=transform).with_usual_spreads()
    return study.robust_fit(start or first_start(study), runner)


def _charge(candidate: Candidate) -> float:
    transform = candidate.study.transform
    knots = len(transform.values) if isinstance(transform, NormalScores) else 0
    return knots + _CHARGE * np.isfinite([transform.floor, transform.ceiling]).sum()


def _options(rows: Observations) -> list[Transform]:
    """Data that are mostly negative get no transform. A limit of detection shows a quantity that cannot be negative."""
    values, measured = rows.hardened, rows.kinds != Kind.CENSORED
    if np.mean(values < 0) > 0.25 or values.max() <= 0:
        return [Transform()]
    positive = values[(values > 0) & measured]
    if len(positive) < 3:  # nothing shows a spread, and only under a logarithm is a guess at one free of units
        return [LogSinh(2 * float(rows.stated.max()))]
    knees = np.unique(np.quantile(positive, _KNEES)).tolist()
    # A tiny shift puts a few zeros so far below the other values that they are stray, unless they lie together.
    tiny = float(positive.min()) / 100 if 0 < np.mean(values <= 0) <= RARE else 0.0
    options: list[Transform] = [LogSinh(knee, tiny) for knee in knees]
    below_limit = (rows.upper > 0) & np.isnan(rows.lower) & ~measured
    if below_limit.any() and values.min() > 0:
        return options
    # A large shift bends the scale about as a square root does. Zeros and negative readings may need a small one.
    shifts = _SHIFTS if values.min() <= 0 else _SHIFTS[-1:]
    options += [LogSinh(knees[-1], shift * float(np.minimum(positive, knees[-1]).mean())) for shift in shifts]
    if values.min() <= 0:
        options.append(LogSinh(knees[0] / 4, knees[0]))
    return options if below_limit.any() and values.min() >= 0 else [Transform(), *options]


def _blend(candidates: list[Candidate]) -> Transform:
    members = [(one.weight, t.knee, t.shift) for one in candidates if isinstance(t := one.study.transform, LogSinh)]
    weights, knees, shifts = np.array(members).T
    strength = trust(weights.sum())
    if not strength:
        return Transform()
    knee, shift = strength * np.exp(np.average(np.log(knees), weights=weights)), np.average(shifts, weights=weights)
    return LogSinh(float(f"{knee:.4g}"), float(f"{shift:.4g}"))


def _special(rows: Observations) -> Iterator[tuple[list[Transform], list[Transform]]]:
    """Transforms outside the family, which are taken only if they surely beat it and their foils.

    Normal scores fit the share of zeros apart from the other values. A ceiling of 1 or 100 is tried for values that
    come within an sd of it and never pass it. Its foil lies further off, so that it is never imposed on a guess.
    """
    values, exact = rows.hardened, rows.value[rows.kinds == Kind.HARD]
    if rows.stated.min() == 0 and np.count_nonzero(exact == 0) > RARE * len(rows):
        with suppress(InputError):  # there are too few different values
            yield [NormalScores.fit(rows)], []
    lowest = np.fmax(rows.lower, rows.value - 4 * np.nan_to_num(rows.sd))
    for whole in (1.0, 100.0):
        if values.min() >= 0 and values.max() > whole - values.std() and not np.any(lowest > whole):
            # No interval under the logit holds a bound itself.
            on_bound = np.isin(exact, (0, whole)).sum() > RARE * len(rows)
            rivals: list[Transform] = [Clipped(0, whole)] if on_bound else [Clipped(0, whole), Bounded(0, whole)]
            yield rivals, [] if on_bound else [Bounded(0, whole + float(values.std()) / 2)]
