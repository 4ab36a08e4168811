"""Choosing the covariance, as a weighted mean of candidates, and the strength of the local roughness."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import scipy

from ...runner import Runner
from ..adaptation.roughness import factors, local_means, relative
from ..adaptation.strays import find_strays
from ..covariance import (
    Covariance,
    Structure,
    mean_anisotropy,
)
from ..vecchia import VecchiaLayout
from .flow_choice import with_straight_part
from .reml import rounded
from .skill import scores, weigh
from .starts import is_areal, nested, smoother, turned, with_covariate_structure
from .study import Candidate, best_first, weigh_candidates
from .vertical import layered

_NEAREST = 4
_AMONG_DIRECTIONS = 6.0  # a temperature
_STRENGTHS, _AMONG_STRENGTHS = (0.0, 0.5, 0.7, 0.9), 4.0  # the second is a temperature, as most real fields are uneven


def compare_covariances(simplest: Candidate, runner: Runner, anisotropy: bool = True) -> list[Candidate]:
    """Candidates from pure noise to rich ones, the best first. `simplest` was fitted from `first_start`."""
    study, first = simplest.study, simplest.covariance
    layout, main = study.layout, first.structures[1]
    noise = replace(first.structures[0], sill=first.sill)
    starts = [] if layout.polygon_share and noise.is_noise else [Covariance((noise,))]  # polygons would not vary at all
    if main.space.has_range and layout.metric.is_straight:
        starts.append(smoother(first, "space"))
    if main.time:
        starts.append(smoother(first, "time"))
    found = [simplest, *study.fit_each(starts, runner.part(0, 0.4), simplest.evidence)]
    best = next(one.covariance for one in best_first(found) if len(one.covariance.structures) > 1)
    starts = [
        *nested(first, layout),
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
    return rounded(Covariance(tuple(_merged(parts, candidates[0].study.layout) for parts in kinds.values())))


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


def _merged(parts: list[Structure], layout: VecchiaLayout) -> Structure:
    """Sills add up, and anisotropy is averaged by sill.

    Each range is set so that neighbouring rows stay about as correlated as in the sum of the parts. A plain mean of a
    short and a long range would lose the short one's variation, and with it the width of the intervals.
    """
    sills, first = np.array([part.sill + 1e-300 for part in parts]), parts[0]

    def mean(ranges: Sequence[float], gap: float) -> float:
        if not (gap and np.ptp(ranges)):
            return ranges[0]
        return float(-3 * gap / scipy.special.logsumexp(-3 * gap / np.array(ranges), b=sills / sills.sum()))

    angle, ratio = mean_anisotropy(parts)
    ranges = [part.space.range * math.sqrt(part.ratio) for part in parts]
    space = replace(first.space, range=mean(ranges, layout.spacing[0]) / math.sqrt(ratio))
    time = first.time and replace(first.time, range=mean([part.in_time.range for part in parts], layout.spacing[1]))
    vertical = first.vertical and mean([part.vertical or 0.0 for part in parts], layout.depth_spacing)
    return Structure(float(sills.sum()), space, time, angle, ratio, first.covariates, vertical, path=first.path)
