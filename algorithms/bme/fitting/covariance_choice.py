"""The covariances that an automatic fit tries, and their weighted mean."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.arrays import Floats
from ...runner import Runner
from ..adaptation.roughness import factors, local_means, relative
from ..adaptation.strays import find_strays
from ..covariance import (
    CONSTANT,
    NUGGET,
    Correlation,
    Covariance,
    CovariateCorrelation,
    Structure,
    mean_anisotropy,
)
from ..covariates import DEPTH, Scale
from ..trend.regression import RegressionTrend
from ..vecchia import VecchiaLayout
from .flow_choice import with_flow, with_straight_part
from .reml import rounded
from .skill import scores, weigh
from .study import Candidate, Study, best_first, weigh_candidates
from .vertical import layered, vertical_starts

_SMOOTH = 1.5  # the Matérn smoothness that is tried beside the exponential
_MOST_AXES, _NEAREST = 6, 4
_AMONG_DIRECTIONS = 6.0  # a temperature
_STRENGTHS, _AMONG_STRENGTHS = (0.0, 0.5, 0.7, 0.9), 4.0  # the second is a temperature, as most real fields are uneven


def first_start(study: Study, *, flow: bool = True) -> Covariance:
    """A nugget and an exponential; in space and time, also a lasting effect of each place that is visited again.

    On a river with a direction the exponential is a tail-up plus a tail-down one, unless `flow` is false.
    """
    layout, evidence = study.layout, study.evidence()
    revisited = all(layout.span) and len(layout) > 1.5 * (int(layout.sites.spots.max()) + 1)
    ranges = [
        np.geomspace(2 * gap, max(span, 2 * gap), 3) if gap else [0.0]
        for gap, span in zip(layout.spacing, layout.span, strict=True)
    ]
    noise = Structure(0.2, NUGGET)
    if layout.polygon_share == 1 and layout.spacing[0]:  # they cannot show a nugget, so a short range takes its place
        noise = Structure(0.2, Correlation("exponential", layout.spacing[0]), NUGGET if layout.span[1] else None)
    lasting = [Structure(0.1, noise.space, _exponential(layout.span[1]))] if revisited else []
    starts = [
        Covariance((noise, Structure(0.7, _exponential(space) or CONSTANT, _exponential(time)), *lasting))
        for space in ranges[0]
        for time in ranges[1]
    ]
    if flow and layout.metric.has_flow and layout.spacing[0]:
        starts = [with_flow(start) for start in starts]
    starts = vertical_starts(starts, layout)
    return min(starts, key=lambda start: evidence.innovations(start).misfit).scaled(evidence.scale**2)


def compare_covariances(simplest: Candidate, runner: Runner, anisotropy: bool = True) -> list[Candidate]:
    """Candidates from pure noise to rich ones, the best first. `simplest` was fitted from `first_start`."""
    study, first = simplest.study, simplest.covariance
    layout, main = study.layout, first.structures[1]
    noise = replace(first.structures[0], sill=first.sill)
    starts = [] if layout.polygon_share and noise.is_noise else [Covariance((noise,))]  # polygons would not vary at all
    if main.space.has_range and layout.metric.is_straight:
        starts.append(_smoother(first, "space"))
    if main.time:
        starts.append(_smoother(first, "time"))
    found = [simplest, *study.fit_each(starts, runner.part(0, 0.4), simplest.evidence)]
    best = next(one.covariance for one in best_first(found) if len(one.covariance.structures) > 1)
    starts = [
        *_nested(first, layout),
        *with_straight_part(first),
        *with_covariate_structure(best, study),
        *layered(best, layout),
    ]
    if anisotropy and is_areal(layout):
        starts.append(turned(best))
    return best_first(found + study.fit_each(starts, runner.part(0.4, 1), simplest.evidence))


def blend(candidates: Sequence[Candidate]) -> Covariance:
    """The weighted sum of the covariances. Structures of one kind become one, so that maps stay fast."""
    kinds: dict[tuple[object, ...], list[Structure]] = {}
    angle, ratio = _shared_anisotropy(candidates)
    for one in candidates:
        seen = []
        for part in one.covariance.structures if one.weight else ():
            if part.space.has_range and part.ratio == 1:
                space = replace(part.space, range=part.space.range / math.sqrt(ratio))
                part = replace(part, space=space, angle=angle, ratio=ratio)
            seen.append(kind := _kind(part))
            kinds.setdefault((kind, seen.count(kind)), []).append(replace(part, sill=one.weight * part.sill))
    return rounded(Covariance(tuple(_merged(parts) for parts in kinds.values())))


def _kind(part: Structure) -> tuple[object, ...]:
    return *((f.family, f.smoothness) for f in (part.space, part.in_time)), len(part.covariates), part.path


def _shared_anisotropy(candidates: Sequence[Candidate]) -> tuple[float, float]:
    """Only one candidate was fitted with anisotropy. The others take it over, as far as it beats its isotropic twin."""
    twins: dict[tuple[object, ...], Candidate] = {}
    for one in sorted(candidates, key=lambda one: any(part.ratio != 1 for part in one.covariance.structures)):
        twin = twins.setdefault(tuple(map(_kind, one.covariance.structures)), one)
        angle, ratio = mean_anisotropy(
            [part for part in one.covariance.structures if not part.is_noise] or one.covariance.structures
        )
        if ratio != 1 and twin is not one:
            return angle, ratio ** weigh_candidates([twin, one], temperature=_AMONG_DIRECTIONS)[1].weight
    return 0.0, 1.0


def choose_roughness(best: Candidate) -> float:
    """How strongly the variances should follow the errors of near rows."""
    study, evidence = best.study, best.evidence
    screening = study.screening or find_strays(evidence.copy(), best.covariance.scaled(evidence.scale**-2))
    # The nearest rows were predicted from the row itself, so their errors would give its own away.
    levels = local_means(relative(screening.squares), study.layout.elsewhere[:, _NEAREST:])
    skills = [study.skill(best.mean, best.variance * factors(levels, strength)) for strength in _STRENGTHS]
    weights = weigh(scores(skills) / _AMONG_STRENGTHS, [0.0] * len(_STRENGTHS))
    return round(float(weights @ _STRENGTHS), 2)


def _merged(parts: list[Structure]) -> Structure:
    """Sills add up. Ranges and anisotropy are averaged on the logarithmic scale, by sill."""
    sills, first = np.array([part.sill + 1e-300 for part in parts]), parts[0]

    def mean(values: Sequence[float]) -> float:
        return float(math.prod(np.power(values, sills / sills.sum())))

    angle, ratio = mean_anisotropy(parts)
    space = replace(first.space, range=mean([p.space.range * math.sqrt(p.ratio / ratio) for p in parts]))
    time = first.time and replace(first.time, range=mean([part.in_time.range for part in parts]))
    vertical = first.vertical and mean([part.vertical or 0.0 for part in parts])
    return Structure(float(sills.sum()), space, time, angle, ratio, first.covariates, vertical, path=first.path)


def _exponential(reach: float) -> Correlation | None:
    return Correlation("exponential", float(reach)) if reach else None


def _smoother(covariance: Covariance, axis: str) -> Covariance:
    noise, main, *others = covariance.structures
    factor = Correlation("matern", 0.6 * getattr(main, axis).range, _SMOOTH)
    vertical = main.vertical and 0.6 * main.vertical
    main = replace(main, space=factor, vertical=vertical) if axis == "space" else replace(main, time=factor)
    return Covariance((replace(noise, sill=max(noise.sill, 0.02 * main.sill)), main, *others))


def _nested(covariance: Covariance, layout: VecchiaLayout) -> list[Covariance]:
    """The main structure split into a shorter and a longer one; in space and time, both ways round."""
    noise, main, *others = covariance.structures

    def part(space: float, time: float, share: float) -> Structure:
        in_space = _exponential(main.space.range * space) or CONSTANT
        in_time, vertical = _exponential(main.in_time.range * time), main.vertical and main.vertical * space
        return Structure(share * main.sill, in_space, in_time, vertical=vertical, path=main.path)

    starts = []
    for short, long in [(0.2, 2.0), (20.0, 0.7)] if main.time and main.space.has_range else [(0.2, 2.0)]:
        broad = part(2.0, long, 0.75)
        if main.space.has_range and layout.metric.is_straight:
            broad = replace(broad, space=Correlation("matern", broad.space.range, _SMOOTH))
        starts.append(Covariance((noise, broad, part(0.2, short, 0.25), *others)))
    return starts


def with_covariate_structure(covariance: Covariance, study: Study) -> list[Covariance]:
    """A further structure that falls with the difference in the covariates, which lets their effects vary in space."""
    trend, sites = study.trend, study.layout.sites
    if not isinstance(trend, RegressionTrend) or not len(trend.spreads) or study.layout.polygon_share:
        return []
    effects: dict[str, float] = {}
    for term, size in zip(trend.terms, (trend.spreads * trend.design(sites).std(axis=0)).tolist(), strict=True):
        if term.is_covariate and term.level is None and size and term.name != DEPTH:
            effects[term.name] = effects.get(term.name, 0.0) + size**2
    names = [name for name in effects if effects[name] >= min(sorted(effects.values())[-_MOST_AXES:])]
    if not names:
        return []
    noise, main, *others = covariance.structures
    similar = tuple(_covariate_factor(name, sites.covariates[name], len(names)) for name in names)
    space = main.space.has_range and replace(main.space, range=max(2 * main.space.range, study.layout.span[0] / 3))
    varying = replace(main, sill=0.5 * main.sill, space=space or CONSTANT, covariates=similar)
    return [Covariance((noise, replace(main, sill=0.5 * main.sill), varying, *others))]


def _covariate_factor(name: str, values: Floats, count: int) -> CovariateCorrelation:
    scale = Scale.without_skew(values)
    return CovariateCorrelation(name, 4 * math.sqrt(count) * float(scale(values).std()), scale)


def turned(covariance: Covariance) -> Covariance:
    return Covariance(
        tuple(replace(part, ratio=0.95) if part.space.has_range else part for part in covariance.structures)
    )


def is_areal(layout: VecchiaLayout) -> bool:
    """Whether the places cover an area. Along a transect or a network, the range across it cannot be known."""
    least, greatest = np.linalg.eigvalsh(np.cov(layout.points[:, :2].T))
    return layout.metric.is_straight and bool(least > 0.01 * greatest)
