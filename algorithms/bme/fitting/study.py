"""Fitting one candidate model to the sample of rows that all candidates share, and scoring it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from ...core.arrays import Floats
from ...messages import InputError
from ...runner import Runner
from ..adaptation.strays import Screening, find_strays
from ..covariance import Covariance
from ..likelihoods import Likelihoods
from ..observations import Kind, Observations
from ..observations.space import Network
from ..residuals import Residuals
from ..transforms import Transform
from ..trend import Trend
from ..trend.regression import RegressionTrend
from ..vecchia import VecchiaLayout
from ..vecchia.evidence import Evidence
from .reml import FittedCovariance, SpreadPrior, fit_covariance
from .skill import Scorer, Skill, scores, weigh

FEWEST_ROWS = 3

_UNCHANGED = 0.002  # a share of the rows
_AMONG_COVARIANCES = 12.0
"""A temperature. Covariances err in different ways, so a broad mean of them predicts better than the best of them."""


@dataclass(frozen=True)
class Sample:
    """The rows of a fit. `observations` are all those at the layout's points, and `scorer` has one for each."""

    layout: VecchiaLayout
    observations: Observations
    scorer: Scorer

    @classmethod
    def of(cls, observations: Observations, network: Network | None) -> Sample:
        residuals = Residuals.of(observations, Transform(), Trend())
        if len(residuals) < FEWEST_ROWS:
            raise InputError(
                "A covariance cannot be fitted to {count} distinct place(s) and time(s). Add observations, or type "
                "one in COVARIANCE.",
                count=len(residuals),
            )
        layout = VecchiaLayout.of(residuals, network)
        rows = observations.take(residuals.firsts[layout.rows])
        merged = residuals.likelihoods.take(layout.rows)
        rows = replace(rows, value=np.where(rows.kinds == Kind.HARD, merged.value, rows.value))
        return cls(layout, observations.take(np.isin(residuals.groups, layout.rows)), Scorer(rows))


@dataclass(frozen=True)
class Study:
    """A sample on one transformed scale, less one trend. If that is a drift, its coefficients are integrated out.

    `screening` makes the stray rows soft. With a `prior`, each fit also learns how large the drift's effects are.
    """

    sample: Sample
    transform: Transform
    trend: Trend = field(default_factory=Trend)
    prior: SpreadPrior | None = None
    screening: Screening | None = None

    @property
    def layout(self) -> VecchiaLayout:
        return self.sample.layout

    @cached_property
    def _known(self) -> Trend:
        return self.trend.with_coefficients(np.zeros(len(self.trend.spreads)))

    @cached_property
    def _unscreened(self) -> Likelihoods:
        residuals = Residuals.for_covariance_fit(self.sample.observations, self.transform, self._known)
        return residuals.likelihoods.take(np.argsort(np.argsort(self.layout.rows)))

    @cached_property
    def likelihoods(self) -> Likelihoods:
        return self.screening.applied(self._unscreened) if self.screening else self._unscreened

    @cached_property
    def _design(self) -> Floats:
        return self.trend.design(self.layout.sites)

    def evidence(self, spreads: Floats | None = None) -> Evidence:
        return self._evidence_of(self.likelihoods, spreads)

    def _evidence_of(self, likelihoods: Likelihoods, spreads: Floats | None) -> Evidence:
        return Evidence(self.layout, likelihoods, self._design, self.trend.spreads if spreads is None else spreads)

    def with_usual_spreads(self) -> Study:
        """A drift's prior sds depend on the transformed scale, so each scale starts from its own."""
        if not (self.prior and isinstance(self.trend, RegressionTrend)):
            return self
        sd = replace(self, trend=Trend()).evidence().scale
        return replace(self, trend=self.trend.with_spreads(self.prior.usual_spreads(sd)))

    def screened(self, covariance: Covariance, spreads: Floats | None = None) -> Study:
        """The same study, with the rows that are stray under this covariance made soft."""
        if self.sample.observations.aggregated:
            return self
        evidence = self._evidence_of(self._unscreened, spreads)
        return replace(self, screening=find_strays(evidence, evidence.condition(covariance)))

    def fit(self, start: Covariance, runner: Runner) -> Candidate:
        evidence = self.evidence()
        return self.scored(fit_covariance(evidence, start, runner, self.prior), evidence)

    def robust_fit(self, start: Covariance, runner: Runner) -> Candidate:
        """Screen and fit in turn, for as long as that finds other stray rows. The sill of `start` does not matter."""

        def rescaled(study: Study, covariance: Covariance) -> Covariance:
            return covariance.scaled(study.evidence().scale ** 2 / covariance.sill)

        study = self.screened(rescaled(self, start))
        if study.screening:  # a rough start misjudges ordinary rows, and a fit without them would bear it out
            study = replace(study, screening=study.screening.only_strays())
        found = study.fit(rescaled(study, start), runner)
        for _ in range(2):
            before = study.screening
            study = self.screened(found.covariance, found.spreads)
            if (
                not (before and study.screening)
                or np.mean((study.screening.error > 0) != (before.error > 0)) < _UNCHANGED
            ):
                break
            found = study.fit(rescaled(study, found.covariance), runner)
        return found

    def scored(self, fitted: FittedCovariance, evidence: Evidence) -> Candidate:
        """`evidence` must have been conditioned on the covariance."""
        mean, variance = evidence.held_out(fitted.covariance.scaled(evidence.scale**-2))
        return Candidate(self, fitted, evidence.spreads, self.skill(mean, variance))

    def skill(self, mean: Floats, variance: Floats) -> Skill:
        """That of held-out predictions of the likelihoods."""
        stray = self.screening.stray if self.screening else np.zeros(len(mean), bool)
        return self.sample.scorer(self.transform, mean + self._known.apart(self.layout.sites), variance, stray)

    def fit_each(self, starts: Sequence[Covariance], runner: Runner) -> list[Candidate]:
        return list(runner.map(partial(self.fit, runner=runner.inner()), starts))


@dataclass(frozen=True)
class Candidate:
    """A fitted model with its held-out skill. `weigh_candidates` gives it a `weight`, and a `score` below the best."""

    study: Study
    fitted: FittedCovariance
    spreads: Floats
    skill: Skill
    weight: float = 1.0
    score: float = 0.0

    @property
    def covariance(self) -> Covariance:
        return self.fitted.covariance


def weigh_candidates(
    candidates: Sequence[Candidate], charge: Callable[[Candidate], float] = lambda _: 0.0, temperature: float = 1.0
) -> list[Candidate]:
    """In the same order. Each is charged 2 for every fitted parameter, as in AIC, and any further `charge`.

    A higher `temperature` evens out the weights.
    """
    by_row = scores([one.skill for one in candidates])
    charges = [2 * one.fitted.parameters + charge(one) for one in candidates]
    totals = by_row.sum(axis=1) - charges
    found = zip(
        candidates,
        weigh(by_row / temperature, [one / temperature for one in charges]).tolist(),
        (totals - totals.max()).tolist(),
        strict=True,
    )
    return [replace(one, weight=weight, score=score) for one, weight, score in found]


def best_first(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Covariances with their weights."""
    return sorted(weigh_candidates(candidates, temperature=_AMONG_COVARIANCES), key=lambda one: -one.score)
