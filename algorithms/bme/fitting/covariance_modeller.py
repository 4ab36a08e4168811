"""Modelling a covariance under the user's control: its form, its start and the way it is fitted."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...messages import InputError
from ...runner import Runner
from ..covariance import CONSTANT, NUGGET, Correlation, Covariance, Structure
from ..covariance.families import FITTED_FAMILIES
from ..empirical import long_axis
from ..least_squares import Target, fit_least_squares
from ..likelihoods import Likelihoods
from ..model import Model
from ..observations import Observations
from ..observations.space import Network
from ..residuals import Residuals
from ..transforms import Transform
from ..trend import Trend
from .covariance_choice import compare_candidates, first_candidate, is_areal, score, turned
from .reml import Evidence, FittedCovariance, fit_covariance, rounded
from .vecchia import VecchiaLayout

MAX_NESTED = 4
FAMILIES = tuple(FITTED_FAMILIES)

_PLACES_FOR_ANISOTROPY = 50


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
        if self.family not in (None, *FAMILIES):
            raise InputError("The family is one of: {names}.", names=", ".join(FAMILIES))

    @property
    def is_set(self) -> bool:
        return bool(self.structures or self.family)


@dataclass(frozen=True)
class Modeller:
    """Fits covariances to the residuals of one transform and trend. Each list of candidates has the best first."""

    layout: VecchiaLayout
    likelihoods: Likelihoods

    @classmethod
    def of(cls, observations: Observations, model: Model, network: Network | None = None) -> Modeller:
        residuals = Residuals.for_covariance_fit(observations, model.transform or Transform(), model.trend or Trend())
        if len(residuals) < 3:
            raise InputError("A covariance needs at least three distinct places or times. Add observations.")
        layout = VecchiaLayout.of(residuals, network)
        return cls(layout, residuals.likelihoods.take(layout.rows))

    def weigh(self, covariance: Covariance) -> FittedCovariance:
        """A covariance with its likelihood, as it is."""
        evidence = Evidence(self.layout, self.likelihoods)
        if len(evidence.shaped):
            evidence.left_out(covariance)
        ranges = sum(part.space.has_range + part.in_time.has_range for part in covariance.structures)
        parameters = len(covariance.structures) + ranges + 2 * (long_axis(covariance) is not None)
        likelihood = evidence.log_likelihood(covariance.scaled(evidence.scale**-2))
        return FittedCovariance(covariance, likelihood, parameters, len(self.layout))

    def by_likelihood(self, starts: Iterable[Covariance], runner: Runner) -> list[FittedCovariance]:
        fit = partial(fit_covariance, self.layout, self.likelihoods, runner=runner.inner())
        return sorted(runner.map(fit, list(starts)), key=score)

    def by_least_squares(self, starts: Iterable[Covariance], target: Target, runner: Runner) -> list[FittedCovariance]:
        fitted = runner.map(partial(fit_least_squares, target, runner=runner.inner()), list(starts))
        return [self.weigh(rounded(covariance, None)) for covariance in sorted(fitted, key=target.misfit)]

    def search(
        self, form: CovarianceForm, runner: Runner, known: Sequence[FittedCovariance] = ()
    ) -> list[FittedCovariance]:
        """The most likely covariances of a form. `known` are the ordinary automatic fit's, if it has been made.

        With no set number of structures, one more is added for as long as that pays, up to four.
        """
        if form.is_set:
            found = self.by_likelihood(self.starts(form, runner), runner.part(0, 0.5))
        else:
            if not known:
                first = first_candidate(self.layout, self.likelihoods, runner.inner())
                known = compare_candidates(self.layout, self.likelihoods, first, runner.part(0, 0.5))
            found = [tried for tried in known if form.anisotropy or long_axis(tried.covariance) is None]
        tried_counts = {len(self._nested(tried.covariance)) for tried in found}
        while not form.structures:
            count = len(self._nested(found[0].covariance)) + 1
            if count in tried_counts or count > MAX_NESTED:
                break
            tried_counts.add(count)
            found = sorted(
                found + self.by_likelihood(self._splits(found[0].covariance), runner.part(0.5, 0.8)), key=score
            )
        areal = (
            self.layout.places.max() >= _PLACES_FOR_ANISOTROPY
            and self.layout.metric.is_straight
            and is_areal(self.layout)
        )
        if form.is_set and form.anisotropy and areal:
            found = sorted(found + self.by_likelihood([turned(found[0].covariance)], runner.part(0.8, 1)), key=score)
        return found

    def starts(self, form: CovarianceForm, runner: Runner) -> list[Covariance]:
        """A nugget and the form's structures, with ranges around those of a simple fit, in each family allowed."""
        if not self.layout.metric.is_straight and form.family not in (None, "exponential"):
            raise InputError("Along a network, the family must be automatic or exponential.")
        noise, main, *lasting = first_candidate(self.layout, self.likelihoods, runner.inner()).covariance.structures
        count, sill = form.structures or 1, noise.sill + main.sill
        factors = np.geomspace(0.5 / count, 1 + count / 2, count) if count > 1 else np.ones(1)
        orders = [factors, factors[::-1]] if count > 1 and all(self.layout.span) else [factors]
        starts = []
        for family in [form.family] if form.family else FAMILIES if self.layout.metric.is_straight else FAMILIES[:1]:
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
