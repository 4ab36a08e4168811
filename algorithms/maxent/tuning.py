"""Choosing feature classes and regularisation on held-out presences, and testing the choice against chance."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..core.arrays import Floats
from ..messages import InputError
from ..runner import Runner
from ..validation.permutation import p_value
from .design import Design, Points
from .fitting import HeldOutScores, MaxentFit, fit
from .folds import Fold
from .samples import Samples, Settings

MAX_FITS = 200_000


@dataclass(frozen=True)
class TuningCandidate:
    """One setting: its fit to all the data, and its validation on each fold."""

    settings: Settings
    parameters: int
    gain: float
    training_auc: float
    aicc: float
    folds: tuple[HeldOutScores, ...]

    def mean(self, measure: str) -> float:
        """The mean of a field of `HeldOutScores` over the folds that have it."""
        return mean_of(self.folds, measure)


def mean_of(folds: Sequence[HeldOutScores], measure: str) -> float:
    values = [value for fold in folds if not math.isnan(value := getattr(fold, measure))]
    return sum(values) / len(values) if values else math.nan


def auc_spread(folds: Sequence[HeldOutScores]) -> float:
    """The standard deviation of the test AUC over the folds. For a single test, it is DeLong's standard error."""
    return float(np.std([fold.auc for fold in folds], ddof=1)) if len(folds) > 1 else folds[0].auc_deviation


def tune(
    samples: Samples,
    feature_sets: Sequence[str],
    multipliers: Sequence[float],
    folds: Sequence[Fold],
    runner: Runner | None = None,
) -> list[TuningCandidate]:
    """Fit and validate every feature set with every multiplier. Pass the result to `best`.

    Parameters
    ----------
    feature_sets, multipliers : values of `Settings.features`, such as "LQH", and of `Settings.regularization`.
    folds : from a function of `folds`. Held-out presences are scored against the whole background.

    Examples
    --------
    >>> from entropia.algorithms.maxent.folds import random_folds
    >>> background = np.random.default_rng(0).normal(size=(500, 1))
    >>> samples = Samples(background[np.abs(background[:, 0]) < 0.2][:40], background, ["warmth"])
    >>> best(tune(samples, ["L", "LQ"], [1], random_folds(40, 2))).settings.features
    'LQ'
    """
    runner, falling = runner or Runner(), sorted(set(multipliers), reverse=True)
    sets = list(dict.fromkeys(Settings(text).classes(len(samples.presences)) for text in feature_sets))
    if not 0 < len(sets) * len(falling) * (len(folds) + 1) <= MAX_FITS:
        raise InputError("Give some feature sets and multipliers, for at most {most:,} fits in all.", most=MAX_FITS)
    paths = [[Settings(classes, multiplier) for multiplier in falling] for classes in sets]
    whole = runner.part(0, 1 / (len(folds) + 1)).map(partial(_fit_path, samples, runner.inner()), paths)
    candidates = [candidate for path in whole for candidate in path]
    chunks = [(path, fold) for path in paths for fold in folds]
    scored = list(runner.part(1 / (len(folds) + 1), 1).map(partial(_validate_path, samples, runner.inner()), chunks))
    by_setting = [
        row
        for start in range(0, len(scored), len(folds))
        for row in zip(*scored[start : start + len(folds)], strict=True)
    ]
    done = [replace(candidate, folds=row) for candidate, row in zip(candidates, by_setting, strict=True)]
    return sorted(done, key=lambda one: (sets.index(one.settings.features), one.settings.regularization))


def _path(samples: Samples, path: list[Settings], runner: Runner) -> list[MaxentFit]:
    """Fits with ever weaker regularisation, each started from the one before."""
    design = Design.of(Points.of(samples, runner), path[0].features)
    fits: list[MaxentFit] = []
    for settings in path:
        fits.append(MaxentFit.of(design, settings, runner, fits[-1] if fits else None))
    return fits


def _fit_path(samples: Samples, runner: Runner, path: list[Settings]) -> list[TuningCandidate]:
    return [
        TuningCandidate(f.settings, len(f.equation.weights), f.gain, f.auc, f.aicc, ())
        for f in _path(samples, path, runner)
    ]


def _validate_path(samples: Samples, runner: Runner, chunk: tuple[list[Settings], Fold]) -> list[HeldOutScores]:
    path, fold = chunk
    test, background = samples.presences[fold.test], np.asfortranarray(samples.background)
    return [f.validate(test, background) for f in _path(samples.take(fold.train, fold.background_rows), path, runner)]


def best(candidates: Sequence[TuningCandidate], criterion: str = "auc") -> TuningCandidate:
    """The best of the `candidates` of `tune` by "auc", "aicc", "omission" or "boyce". `tune` has an example.

    Ties go to the higher test AUC, then to fewer parameters.
    A flat model omits nothing and has no parameter to pay for, so it is chosen only if there is no other.
    """

    def cost(candidate: TuningCandidate) -> float:
        omission, auc, boyce = (candidate.mean(measure) for measure in ("omission_p10", "auc", "boyce"))
        return {"auc": -auc, "aicc": candidate.aicc, "omission": round(omission, 9), "boyce": -boyce}[criterion]

    defined = [candidate for candidate in candidates if not math.isnan(cost(candidate))]
    if not defined:
        raise InputError(
            "No setting has a defined {criterion}. AICc needs two more presences than the model has parameters, "
            "and the Boyce index several test presences in a fold. Choose by AUC, or try larger multipliers.",
            criterion=criterion,
        )
    return min(defined, key=lambda one: (not one.parameters, cost(one), -one.mean("auc"), one.parameters))


@dataclass(frozen=True)
class NullTest:
    """The mean test AUC of the real model, and of each model that was fitted to random points."""

    observed: float
    null: Floats

    @property
    def p_value(self) -> float:
        return p_value(self.observed, self.null)


def null_test(
    samples: Samples,
    chosen: TuningCandidate,
    folds: Sequence[Fold],
    count: int,
    seed: int = 0,
    runner: Runner | None = None,
) -> NullTest:
    """Fit random background points in place of each fold's presences, and test on the real ones (Bohl et al. 2019)."""
    runner = runner or Runner()
    work = partial(_null_auc, samples, chosen.settings, folds, runner.inner())
    return NullTest(chosen.mean("auc"), np.array(list(runner.map(work, np.random.SeedSequence(seed).spawn(count)))))


def _null_auc(
    samples: Samples, settings: Settings, folds: Sequence[Fold], runner: Runner, seed: np.random.SeedSequence
) -> float:
    rng, validations = np.random.default_rng(seed), []
    for fold in folds:
        part = samples.take(fold.train, fold.background_rows)
        effort, count = part.background_bias, len(part.background)
        probabilities = None if effort is None else effort / effort.sum(dtype=float)
        drawn = rng.choice(count, len(fold.train), len(fold.train) > count, probabilities)
        part = replace(part, presences=part.background[drawn], presence_bias=None if effort is None else effort[drawn])
        validations.append(fit(part, settings, runner).validate(samples.presences[fold.test], samples.background))
    return mean_of(validations, "auc")
