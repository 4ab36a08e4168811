"""Fitting one candidate model to the sample of rows that all candidates share, and scoring it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from ...core.arrays import Bools, Floats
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
_AMONG_COVARIANCES = 30.0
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
    def unscreened(self) -> Likelihoods:
        residuals = Residuals.for_covariance_fit(self.sample.observations, self.transform, self._known)
        return residuals.likelihoods.take(np.argsort(np.argsort(self.layout.rows)))

    @cached_property
    def likelihoods(self) -> Likelihoods:
        return self.screening.applied(self.unscreened) if self.screening else self.unscreened

    @cached_property
    def _evidence(self) -> Evidence:
        return Evidence(self.layout, self.likelihoods, self.trend.design(self.layout.sites), self.trend.spreads)

    def evidence(self) -> Evidence:
        """The rows, not yet conditioned on any covariance."""
        return self._evidence.copy()

    def with_usual_spreads(self) -> Study:
        """A drift's prior sds depend on the transformed scale, so each scale starts from its own."""
        if not (self.prior and isinstance(self.trend, RegressionTrend)):
            return self
        return replace(self, trend=self.trend.with_spreads(self.prior.usual_spreads(self._evidence.scale)))

    def conditioned(self, covariance: Covariance) -> Evidence:
        evidence = self.evidence()
        evidence.condition(covariance)
        return evidence

    def screened(self, covariance: Covariance, evidence: Evidence | None = None) -> Study:
        """This study with the rows that are stray under a covariance made soft, or itself if none is.

        `evidence` is its own, if that has been conditioned on the covariance.
        """
        if self.sample.observations.aggregated:
            return self
        evidence = evidence.copy() if evidence else self.conditioned(covariance)
        return self._with(find_strays(evidence, covariance.scaled(evidence.scale**-2)))

    def _with(self, screening: Screening) -> Study:
        return replace(self, screening=screening) if screening.error.any() else self

    @property
    def _softened(self) -> Bools:
        return self.screening.error > 0 if self.screening else np.zeros(len(self.layout), bool)

    def _rescaled(self, covariance: Covariance) -> Covariance:
        return covariance.scaled(self._evidence.scale**2 / covariance.sill)

    def fit(self, start: Covariance, runner: Runner, evidence: Evidence | None = None) -> Candidate:
        """It is quicker from `evidence` of this study that has been conditioned on a like covariance."""
        evidence = (evidence or self._evidence).copy()
        return self.scored(fit_covariance(evidence, start, runner, self.prior), evidence)

    def robust_fit(self, start: Covariance, runner: Runner) -> Candidate:
        """Screen and fit in turn, for as long as that finds other stray rows. The sill of `start` does not matter."""
        plain = replace(self, screening=None) if self.screening else self
        evidence = plain.conditioned(plain._rescaled(start))
        study = plain.screened(plain._rescaled(start), evidence)
        if study.screening:  # a rough start misjudges ordinary rows, and a fit without them would bear it out
            study = plain._with(study.screening.only_strays())
        found = study.fit(study._rescaled(start), runner, None if study.screening else evidence)
        for _ in range(2):
            if study.screening:
                evidence.priors[1:] = found.evidence.spreads / evidence.scale
                evidence.condition(found.covariance)
            study = plain.screened(found.covariance, evidence if study.screening else found.evidence)
            if np.mean(study._softened != found.study._softened) < _UNCHANGED:
                break
            found = study.fit(study._rescaled(found.covariance), runner)
        return found

    def scored(self, fitted: FittedCovariance, evidence: Evidence) -> Candidate:
        """`evidence` must have been conditioned on the covariance."""
        mean, variance = evidence.held_out(fitted.covariance.scaled(evidence.scale**-2))
        return Candidate(self, fitted, evidence, mean, variance, self.skill(mean, variance))

    def skill(self, mean: Floats, variance: Floats) -> Skill:
        """That of held-out predictions of the likelihoods."""
        stray = self.screening.stray if self.screening else np.zeros(len(mean), bool)
        return self.sample.scorer(self.transform, mean + self._known.apart(self.layout.sites), variance, stray)

    def fit_each(
        self, starts: Sequence[Covariance], runner: Runner, evidence: Evidence | None = None
    ) -> list[Candidate]:
        return list(runner.map(partial(self.fit, runner=runner.inner(), evidence=evidence), starts))


@dataclass(frozen=True)
class Candidate:
    """A fitted model with its held-out skill. `weigh_candidates` gives it a `weight`, and a `score` below the best."""

    study: Study
    fitted: FittedCovariance
    evidence: Evidence
    """Conditioned on the covariance."""
    mean: Floats
    variance: Floats
    """The held-out predictions of the study's likelihoods."""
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
