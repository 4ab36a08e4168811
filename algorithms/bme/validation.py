"""Cross-validation: each observation is predicted from the others, by a model that has not learnt from it.

Folds are dealt into a few rounds. A round learns the trend, the soft rows made from rasters and, if asked, the
covariance without any of its folds. Each fold is then predicted from all the rows outside that fold.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from ..core.arrays import Bools, Floats, Ints
from ..messages import InputError
from ..runner import Runner, slices
from ..validation.folds import deal
from .adaptation import Screened
from .derived import Recipe, derive, joined
from .estimator import Estimator
from .estimator.posterior import Request
from .fitting.secondary import refit_jointly
from .fitting.study import Sample, Study
from .model import Model
from .neighbours import Neighbourhood
from .observations import Kind, Observations, Sites
from .observations.space import Network
from .scores import LEVELS, Predictions, predictions_of, told_apart
from .transforms import NormalScores, Transform
from .trend import FittedTrend, Trend
from .trend_fit import refit_trend
from .variables import secondary_folds

ROUNDS = 10

_FEWEST_HARD = 5
_ROWS_AT_ONCE = 50_000


@dataclass(frozen=True)
class Validator:
    """`model` is complete. With `refit`, the sills and ranges of its covariance are fitted again in each round.

    Rows that are `Observations.derived` need their `recipe`, and its `covariates` at every row. Secondary rows
    are held out with the rows that they were measured with, unless they are `secondary_known`.

    >>> from .formula import parse_covariance
    >>> data = Observations.of(x=[0, 100, 200], y=0, value=[1.0, 5.0, 3.0])
    >>> validator = Validator(data, Model(covariance=parse_covariance("exponential(1, 300)")))
    >>> float(validator.predict(np.arange(3))["mean"][1].round(6))
    2.0
    """

    observations: Observations
    model: Model
    neighbourhood: Neighbourhood = field(default_factory=Neighbourhood)
    network: Network | None = None
    refit: bool = False
    confidence: float = 90.0
    recipe: Recipe | None = None
    covariates: Mapping[str, Floats] = field(default_factory=dict)
    secondary_known: bool = False

    @property
    def measured(self) -> Bools:
        """The rows that are held out and scored. Folds and predictions are for these alone."""
        return self.observations.is_measured

    @property
    def learns(self) -> bool:
        """Whether anything is learnt again in each round."""
        fitted = isinstance(self.model.trend, FittedTrend) or isinstance(self.model.transform, NormalScores)
        return self.refit or fitted or self.model.roughness > 0 or not self.measured.all()

    def predict(self, folds: Ints, runner: Runner | None = None, *, hard_only: bool = False) -> Predictions:
        """Each measured row's prediction without its fold. With `hard_only` it is kriging, which sees no soft row.

        `folds` is from `make_folds`. It and each column of the result have shape (measured rows,).
        """
        runner = runner or Runner()
        if not self.measured.all() and self.recipe is None:
            raise InputError("Soft rows that were made from the values need their recipe, to be made again.")
        rounds = deal(folds, ROUNDS if self.learns else 1)
        held_out = [rounds == number for number in np.unique(rounds)]
        work = partial(
            self._round,
            folds,
            hard_only,
            self._screened(hard_only, runner.part(0, 0)),
            runner.inner() if len(held_out) > 1 else runner,
        )
        parts, back = list(runner.map(work, held_out)), np.argsort(np.argsort(rounds, kind="stable"))
        return {name: np.concatenate([part[name] for part in parts])[back] for name in parts[0]}

    def can_krige(self, folds: Ints) -> bool:
        """Whether there are soft rows to leave out, and enough hard ones beside every fold to do without them."""
        hard = self.observations.kinds == Kind.HARD
        sizes = np.bincount(folds, hard[self.measured])
        return not hard.all() and sizes.sum() - sizes.max() >= _FEWEST_HARD and self.neighbourhood.max_hard != 0

    def _screened(self, hard_only: bool, runner: Runner) -> Screened | None:
        """One search for stray rows serves every round, unless the rounds differ in their rows, transform or trend."""
        trend, data = self.model.trend, self.observations
        refitted = isinstance(trend, FittedTrend) and not len(trend.spreads)
        if refitted or isinstance(self.model.transform, NormalScores) or not self.measured.all():
            return None
        return Screened.of(
            data.take(data.kinds == Kind.HARD) if hard_only else data, self.model.alone(), self.network, runner
        )

    def _round(
        self, folds: Ints, hard_only: bool, screened: Screened | None, runner: Runner, held_out: Bools
    ) -> Predictions:
        measured = self.observations.take(self.measured)
        used = measured.kinds == Kind.HARD if hard_only else np.ones(len(measured), bool)
        data, keys, model = measured.take(used), folds[used], self.model
        if self.learns:
            try:
                model = self._learn(self._training(measured, folds, held_out).take(used & ~held_out), runner)
                soft = None if hard_only else self._derive(~held_out, model, runner)
            except InputError as error:
                raise InputError(
                    "Too little is left when a fold is held out; use more folds. {problem}", problem=error
                ) from None
            if soft is not None:
                data, keys = self._joined(data, soft), np.append(keys, np.full(len(soft), folds.max() + 1))
        unseen = np.isin(keys, folds[held_out]) if self.learns else None
        estimator = Estimator(
            data,
            model,
            self.neighbourhood,
            self.network,
            keys,
            unseen=unseen,
            screened=screened,
            secondary_known=self.secondary_known,
            runner=runner.inner(),
        )
        request = Request(("mean", "sd", "lower", "median", "upper"), self.confidence, levels=LEVELS)
        rows, ends, parts = np.flatnonzero(held_out), told_apart(measured), []
        for part in slices(len(rows), _ROWS_AT_ONCE):
            sought, own = measured.take(rows[part]), runner.part(part.start / len(rows), part.stop / len(rows))
            posterior = estimator.predict(sought.sites, request, own, folds[rows[part]])
            parts.append(predictions_of(posterior, sought, self.model.transform or Transform(), ends))
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}

    def _training(self, measured: Observations, folds: Ints, held_out: Bools) -> Observations:
        """With only those secondary rows that a round may learn from."""
        hidden = folds[:0] if self.secondary_known else folds[held_out]
        secondary = {
            name: data.take(~np.isin(secondary_folds(data.sites, measured.sites, folds), hidden))
            for name, data in measured.secondary.items()
            if name in self.model.secondary
        }
        return replace(measured, secondary=secondary)

    def _learn(self, training: Observations, runner: Runner) -> Model:
        if not len(training):
            raise InputError("There are no observations.")
        transform, covariance = self.model.transform or Transform(), self.model.covariance
        if isinstance(transform, NormalScores):
            transform = NormalScores.fit(training)
        trend = self.model.trend or Trend()
        if not len(trend.spreads):  # the estimator finds a drift's coefficients
            trend = refit_trend(trend, training, transform, runner)
        if self.refit and self.model.secondary:
            covariance = refit_jointly(training, replace(self.model, transform=transform, trend=trend), runner)
        elif self.refit and covariance is not None and covariance.sill:
            if training.sites.places_and_times.max() < 2:
                raise InputError("A covariance needs three rows or more. Or set REFIT to never.")
            study = Study(Sample.of(training, self.network), transform, trend)
            covariance = (
                (study.screened(covariance) if self.model.adaptive else study).fit(covariance, runner).covariance
            )
        return replace(self.model, transform=transform, trend=trend, covariance=covariance)

    def _derive(self, training: Bools, model: Model, runner: Runner) -> Observations | None:
        if self.recipe is None or self.measured.all():
            return None
        everything = replace(self.observations, sites=replace(self.observations.sites, covariates=self.covariates))
        asked = self.recipe.transform in ("automatic", (model.transform or Transform()).name)
        reusable = asked and model.trend == Trend() and self.network is None
        found = derive(self.recipe, everything.take(self.measured).take(training), runner, model if reusable else None)
        return found.rows(everything.sites.take(~self.measured))

    def _joined(self, data: Observations, soft: Observations) -> Observations:
        """The measured rows and the new soft ones, with the covariates that the trend needs."""
        order = np.argsort(~self.measured, kind="stable")
        sites: Sites = self.observations.sites.take(order)
        return replace(joined(data, soft), sites=sites)
