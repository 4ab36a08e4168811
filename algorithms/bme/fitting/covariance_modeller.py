"""Modelling a covariance under the user's control: its form, its start and the way it is fitted."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...messages import InputError
from ...runner import Runner
from ..covariance import CONSTANT, NUGGET, Correlation, Covariance, Structure
from ..covariance.families import FITTED_FAMILIES
from ..empirical import long_axis
from ..least_squares import Target, fit_least_squares
from ..model import Model
from ..observations import Observations
from ..observations.space import Network
from ..transforms import Transform
from ..trend import Trend
from ..vecchia import VecchiaLayout
from .reml import FittedCovariance, rounded
from .starts import first_start, is_areal, turned
from .study import Candidate, Sample, Study, best_first, weigh_candidates

MAX_NESTED = 4


@dataclass(frozen=True)
class CovarianceForm:
    """What an automatic fit may choose from. `structures` counts those with a range, so not the nugget.

    `family` is the one in space, or in time for the series of one place.
    """

    structures: int | None = None
    family: str | None = None
    anisotropy: bool = True

    def __post_init__(self) -> None:
        if self.structures is not None and not 1 <= self.structures <= MAX_NESTED:
            raise InputError("There can be from 1 to {limit} nested structures.", limit=MAX_NESTED)
        if self.family not in (None, *FITTED_FAMILIES):
            raise InputError("The family is one of: {names}.", names=", ".join(FITTED_FAMILIES))

    @property
    def is_set(self) -> bool:
        return bool(self.structures or self.family)


@dataclass(frozen=True)
class Modeller:
    """Fits covariances to the residuals of one transform and trend. Each list of candidates has the best first."""

    study: Study

    @classmethod
    def of(cls, observations: Observations, model: Model, network: Network | None = None) -> Modeller:
        return cls(Study(Sample.of(observations, network), model.transform or Transform(), model.trend or Trend()))

    @property
    def layout(self) -> VecchiaLayout:
        return self.study.layout

    def simplest(self, runner: Runner) -> Covariance:
        return self.study.fit(first_start(self.study, flow=False), runner).covariance

    def weigh(self, covariance: Covariance) -> Candidate:
        """A covariance with its likelihood and its held-out skill, as it is."""
        evidence = self.study.evidence()
        ranges = sum(part.space.has_range + part.in_time.has_range for part in covariance.structures)
        parameters = len(covariance.structures) + ranges + (0 if long_axis(covariance) is None else 2)
        likelihood = evidence.log_likelihood(evidence.condition(covariance))
        return self.study.scored(FittedCovariance(covariance, likelihood, parameters, len(self.layout)), evidence)

    def by_least_squares(self, starts: Iterable[Covariance], target: Target, runner: Runner) -> list[Candidate]:
        starts = list(starts)
        if any(part.path for start in starts for part in start.structures):
            raise InputError("A variogram cannot tell tail-up, tail-down and straight parts apart. Fit by likelihood.")
        fitted = runner.map(partial(fit_least_squares, target, runner=runner.inner()), starts)
        return weigh_candidates([self.weigh(rounded(covariance)) for covariance in sorted(fitted, key=target.misfit)])

    def search(self, form: CovarianceForm, runner: Runner) -> list[Candidate]:
        """The most likely covariances of a form, ranked by held-out skill.

        With no set number of structures, one more is added for as long as that pays, up to four.
        """
        found = best_first(self.study.fit_each(self.starts(form, runner), runner.part(0, 0.5)))
        for count in range(1, 1 if form.structures else MAX_NESTED):
            if len(self._nested(found[0].covariance)) == count:
                found = best_first(
                    found + self.study.fit_each(self._splits(found[0].covariance), runner.part(0.5, 0.8))
                )
        if form.anisotropy and is_areal(self.layout):
            found = best_first(found + self.study.fit_each([turned(found[0].covariance)], runner.part(0.8, 1)))
        return found

    def starts(self, form: CovarianceForm, runner: Runner) -> list[Covariance]:
        """A nugget and the form's structures, with ranges around those of a simple fit, in each family allowed."""
        if not self.layout.metric.is_straight and form.family not in (None, "exponential"):
            raise InputError("Along a network, the family must be automatic or exponential.")
        noise, main, *lasting = self.simplest(runner.inner()).structures
        count, sill = form.structures or 1, noise.sill + main.sill
        factors = np.geomspace(0.5 / count, 1 + count / 2, count) if count > 1 else np.ones(1)
        orders = [factors, factors[::-1]] if count > 1 and all(self.layout.span) else [factors]
        starts = []
        allowed = FITTED_FAMILIES if self.layout.metric.is_straight else FITTED_FAMILIES[:1]
        for family in [form.family] if form.family else allowed:
            shaped = partial(Correlation, family, smoothness=1.5 * (family == "matern"))
            base = replace(main, sill=0.9 * sill / count)
            shorter = 1.0 if family == "exponential" else 0.6
            if self.layout.span[0]:
                base = replace(base, space=shaped(shorter * main.space.range))
            else:
                base = replace(base, space=CONSTANT, time=shaped(shorter * main.in_time.range))
            for order in orders:
                nested = (_stretched(base, space, time) for space, time in zip(factors, order, strict=True))
                starts.append(Covariance((Structure(0.1 * sill, NUGGET), *nested, *lasting)))
        return starts

    def _nested(self, covariance: Covariance) -> list[int]:
        """The positions of the structures that count as nested."""
        return [
            index
            for index, part in enumerate(covariance.structures)
            if (part.space if self.layout.span[0] else part.in_time).has_range
        ]

    def _splits(self, covariance: Covariance) -> list[Covariance]:
        """Each nested structure in turn as a shorter and a longer one."""
        parts, splits = covariance.structures, []
        for index in self._nested(covariance):
            half = replace(parts[index], sill=parts[index].sill / 2)
            pair = _stretched(half, 0.3, 0.3), _stretched(half, 3, 3)
            splits.append(Covariance((*parts[:index], *pair, *parts[index + 1 :])))
        return splits


def _stretched(part: Structure, in_space: float, in_time: float) -> Structure:
    space = replace(part.space, range=float(part.space.range * in_space))
    return replace(part, space=space, time=part.time and replace(part.time, range=float(part.time.range * in_time)))
