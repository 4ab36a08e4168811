"""Fitting a Maxent model (Phillips, Anderson and Schapire 2006) with the jar's features and penalties."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..core.arrays import Floats
from ..messages import tr
from ..runner import Runner
from ..validation import metrics
from . import evaluation
from .design import Design, Points
from .model import Model, Predictor
from .reference import cumulative_table, with_distribution
from .samples import Samples, Settings
from .solver import Solution, normalised, solve

FEW_PRESENCES = 10
ROC_RATES = np.linspace(0, 1, 201)
"""False positive rates."""


@dataclass(frozen=True)
class MaxentFit:
    """A model with the points that it was fitted to. `equation` predicts; `model` adds the tables for a file."""

    points: Points
    settings: Settings
    solution: Solution
    equation: Model
    scores: Floats
    """ln raw at each fitting point."""
    gain: float
    """The regularised training gain: ln Σ b - J."""

    @classmethod
    def of(cls, design: Design, settings: Settings, runner: Runner, start: MaxentFit | None = None) -> MaxentFit:
        points, samples = design.points, design.points.samples
        solution = solve(design, settings.regularization, runner, start.solution if start else None)
        variables = tuple(
            Predictor(
                name,
                name in samples.categorical,
                float(levels[0]),
                float(levels[-1]),
                labels=(*samples.labels.get(name, ()),),
            )
            for name, levels in zip(samples.names, points.distinct, strict=True)
        )
        equation = Model(variables, design.terms(solution.chosen), solution.weights, 0.0, 0.0, len(points.log_bias))
        predictor = equation.scores(points.values.T)  # as a map computes it, so that equal places tie exactly
        raw, normaliser = normalised(predictor)
        scores = predictor - normaliser
        loss = normalised(predictor + points.log_bias)[1] - predictor[points.presences].mean() + solution.penalty
        gain = float(normalised(points.log_bias)[1] - loss)
        facts = {
            "presences": len(points.presences),
            "features": design.classes,
            "regularization": settings.regularization,
            "gain": gain,
        }
        equation = replace(equation, normaliser=normaliser, entropy=float(-(raw * scores).sum()), facts=facts)
        return cls(points, settings, solution, equation, scores, gain)

    @property
    def presence_scores(self) -> Floats:
        return self.scores[self.points.presences]

    @property
    def constant(self) -> list[str]:
        """The variables that were left out, since they have one value at all points."""
        return [variable.name for variable in self.equation.variables if variable.low == variable.high]

    @cached_property
    def auc(self) -> float:
        """The training AUC: presences against all fitting points, as in the jar."""
        return metrics.auc(self.presence_scores, self.scores)

    @property
    def aicc(self) -> float:
        return evaluation.aicc(self.presence_scores, len(self.equation.weights))

    def weaknesses(self, alone: bool = True) -> list[str]:
        """What the user should be warned of. A fit that is not `alone` is part of a joint model."""
        found = []
        if self.constant:
            found.append(tr("Left out, being the same everywhere: {names}.", names=", ".join(self.constant)))
        if (count := len(self.points.presences)) < FEW_PRESENCES:
            found.append(tr("With only {count} presence(s), the model is a rough first guess.", count=count))
        if alone and not len(self.equation.weights):
            found.append(tr("No predictor sets the presences apart from the background, so the map is flat."))
        if not self.solution.converged:
            found.append(tr("The fit stopped short of its optimum. Raise the regularization multiplier."))
        return found

    def thresholds(self, test: Floats | None = None) -> dict[str, evaluation.Threshold]:
        """Every rule's threshold. `test` holds the variables at test presences."""
        test = None if test is None else self.equation.scores(test)
        return evaluation.thresholds(self.scores, self.presence_scores, self.equation.entropy, test)

    def validate(self, test: Floats, background: Floats | None = None) -> HeldOutScores:
        """Score held-out presences against `background`, or else against the fitting points as the jar does.

        Where the samples have absences, those take that place, except in the Boyce index, which is about area.
        """
        model, trained = self.equation, np.sort(self.presence_scores)
        scores, available = model.scores(test), self.scores if background is None else model.scores(background)
        boyce, others = metrics.boyce(model.convert(scores), model.convert(available)), self._contrast(available)
        return HeldOutScores(
            len(scores),
            metrics.auc(scores, others),
            metrics.auc_deviation(scores, others),
            metrics.auc(trained, others),
            boyce,
            float(np.mean(scores < trained[len(trained) // 10])),
            float(np.mean(scores < trained[0])),
            float(math.log(model.points) + scores.mean()),
            metrics.skill(scores, others).tss,
        )

    def test_roc(self, test: Floats, background: Floats | None = None) -> Floats:
        """The ROC curve of the test that `validate` makes: the sensitivity at each of `ROC_RATES`."""
        others = self._contrast(self.scores if background is None else self.equation.scores(background))
        _, sensitivity, specificity = metrics.roc_curve(self.equation.scores(test), others)
        return np.interp(ROC_RATES, np.append(0, 1 - specificity[::-1]), np.append(0, sensitivity[::-1]))

    def _contrast(self, background_scores: Floats) -> Floats:
        absences = self.points.samples.absences
        return background_scores if absences is None else self.equation.scores(absences)

    @cached_property
    def model(self) -> Model:
        points, variables = self.points, []
        for variable, levels, codes in zip(self.equation.variables, points.distinct, points.codes, strict=True):
            places = codes - codes.min()
            present = np.bincount(places[points.presences], minlength=len(levels)).astype(float)
            variables.append(with_distribution(variable, levels, np.bincount(places), present, exact=False))
        thresholds = evaluation.scores_of(self.thresholds())
        cumulative = cumulative_table(self.scores)
        return replace(self.equation, variables=tuple(variables), cumulative=cumulative, thresholds=thresholds)


@dataclass(frozen=True)
class HeldOutScores:
    """How a fit does on presences that it has not seen. Omission is at the 10 percentile and minimum thresholds."""

    presences: int
    auc: float
    auc_deviation: float
    training_auc: float
    boyce: float
    omission_p10: float
    omission_minimum: float
    gain: float
    tss: float
    """The true skill statistic, at the threshold where it is greatest."""


def fit(samples: Samples, settings: Settings | None = None, runner: Runner | None = None) -> MaxentFit:
    """The model that maximises the regularised gain, solved until the conditions of the optimum hold.

    Parameters
    ----------
    samples, settings : the predictors at presences and background, and the features and regularisation (automatic by
        default).

    Returns
    -------
    A `MaxentFit`, whose `model` predicts from (points, variables) and can be saved.

    Examples
    --------
    >>> rng = np.random.default_rng(0)
    >>> samples = Samples(rng.normal(1, 0.5, (200, 1)), rng.normal(0, 2, (5000, 1)), ["warmth"])
    >>> model = fit(samples, Settings("LQ")).model
    >>> int(model.predict(np.arange(5.0)[:, None]).argmax())
    1
    """
    runner = runner or Runner()
    return fit_points(Points.of(samples, runner), settings or Settings(), runner)


def fit_points(
    points: Points, settings: Settings, runner: Runner, variables: Collection[int] | None = None
) -> MaxentFit:
    runner.check()
    return MaxentFit.of(Design.of(points, settings.classes(len(points.presences)), variables), settings, runner)
