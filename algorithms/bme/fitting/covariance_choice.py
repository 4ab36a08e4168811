"""The covariances that an automatic fit tries, from simple to rich, each starting where a simpler one ended."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ...runner import Runner
from ..covariance import CONSTANT, NUGGET, Correlation, Covariance, Structure
from ..covariance.families import FITTED_FAMILIES
from ..likelihoods import Likelihoods
from .reml import Evidence, FittedCovariance, fit_covariance
from .vecchia import VecchiaLayout

_ENOUGH_FOR_FAMILIES, _ENOUGH_FOR_RICHER = 20, 50
_HANDICAP_OF_ANISOTROPY = 4.0  # in BIC
_RIVALS = tuple(sorted(FITTED_FAMILIES, key=FITTED_FAMILIES.__getitem__)[1:])
_LEAST_PATTERN = 1.0


def first_candidate(layout: VecchiaLayout, likelihoods: Likelihoods, runner: Runner) -> FittedCovariance:
    """A nugget and an exponential; in space and time, also a lasting effect of each place that is visited again."""
    evidence = Evidence(layout, likelihoods)
    revisited = all(layout.span) and len(layout) > 1.5 * (int(layout.places.max()) + 1)
    ranges = [
        np.geomspace(2 * gap, max(span, 2 * gap), 4) if gap else [0.0]
        for gap, span in zip(layout.spacing, layout.span, strict=True)
    ]
    starts = []
    for space in ranges[0]:
        for time in ranges[1]:
            main = Structure(0.7, _exponential(space) or CONSTANT, _exponential(time))
            lasting = [Structure(0.1, NUGGET, _exponential(layout.span[1]))] * revisited
            starts.append(Covariance((Structure(0.2, NUGGET), main, *lasting)))
    start = min(starts, key=lambda covariance: evidence.innovations(covariance)[0])
    return fit_covariance(layout, likelihoods, start.scaled(evidence.scale**2), runner)


def compare_candidates(
    layout: VecchiaLayout, likelihoods: Likelihoods, first: FittedCovariance, runner: Runner
) -> list[FittedCovariance]:
    """`first` and its rivals, the best first."""
    found = [first]

    def attempt(starts: Sequence[Covariance], share: tuple[float, float]) -> Covariance:
        found.extend(
            runner.part(*share).map(partial(fit_covariance, layout, likelihoods, runner=runner.inner()), starts)
        )
        found.sort(key=score)
        return next(candidate.covariance for candidate in found if len(candidate.covariance.structures) > 1)

    best = first.covariance
    starts = [Covariance((Structure(best.sill, NUGGET),))] if len(layout) >= _ENOUGH_FOR_FAMILIES / 2 else []
    if len(layout) >= _ENOUGH_FOR_FAMILIES:
        if layout.span[0] and layout.metric.is_straight:
            families = ("matern",) if layout.span[1] else _RIVALS
            starts += [_with_family(best, "space", family) for family in families]
        if layout.span[1]:
            families = ("matern",) if layout.span[0] else _RIVALS
            starts += [_with_family(best, "time", family) for family in families]
    if len(layout) >= _ENOUGH_FOR_RICHER:
        starts += _nested(best)
    best = attempt(starts, (0.0, 0.7))
    if layout.places.max() >= _ENOUGH_FOR_RICHER and layout.metric.is_straight and is_areal(layout):
        attempt([turned(best)], (0.7, 1.0))
    return found


def score(candidate: FittedCovariance) -> float:
    families = {factor.family for part in candidate.covariance.structures for factor in (part.space, part.in_time)}
    if len(candidate.covariance.structures) == 1 and candidate.covariance.nugget:
        # A flat map is the worse mistake, so pure noise is charged as much as the exponential, less a little.
        return candidate.bic + 2 * math.log(candidate.rows) - _LEAST_PATTERN
    tilted = any(part.ratio != 1 for part in candidate.covariance.structures)
    return (
        candidate.bic + sum(FITTED_FAMILIES.get(family, 0.0) for family in families) + _HANDICAP_OF_ANISOTROPY * tilted
    )


def _exponential(reach: float) -> Correlation | None:
    return Correlation("exponential", float(reach)) if reach else None


def _with_family(covariance: Covariance, axis: str, family: str) -> Covariance:
    noise, main, *others = covariance.structures
    factor = Correlation(family, 0.6 * getattr(main, axis).range, 1.5 * (family == "matern"))
    main = replace(main, space=factor) if axis == "space" else replace(main, time=factor)
    return Covariance((replace(noise, sill=max(noise.sill, 0.02 * main.sill)), main, *others))


def _nested(covariance: Covariance) -> list[Covariance]:
    """The main structure split into a shorter and a longer one; in space and time, both ways round."""
    noise, main, *others = covariance.structures

    def part(space: float, time: float, share: float) -> Structure:
        return Structure(
            share * main.sill,
            _exponential(main.space.range * space) or CONSTANT,
            _exponential(main.in_time.range * time),
        )

    pairings = [(0.2, 2.0), (20.0, 0.7)] if main.time and main.space.has_range else [(0.2, 2.0)]
    return [Covariance((noise, part(0.2, short, 0.25), part(2.0, long, 0.75), *others)) for short, long in pairings]


def turned(covariance: Covariance) -> Covariance:
    return Covariance(
        tuple(replace(part, ratio=0.95) if part.space.has_range else part for part in covariance.structures)
    )


def is_areal(layout: VecchiaLayout) -> bool:
    """Whether the places cover an area. Along a transect, the range across it cannot be known."""
    least, greatest = np.linalg.eigvalsh(np.cov(layout.points[:, :2].T))
    return bool(least > 0.01 * greatest)
