"""The forms of covariance that an automatic fit tries, each as the start of a fit."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ...core.arrays import Floats
from ..covariance import (
    CONSTANT,
    NUGGET,
    Correlation,
    Covariance,
    CovariateCorrelation,
    Structure,
)
from ..covariates import DEPTH, Scale
from ..trend.regression import RegressionTrend
from ..vecchia import VecchiaLayout
from .flow_choice import with_flow
from .study import Study
from .vertical import vertical_starts

_SMOOTH = 1.5  # the Matérn smoothness that is tried beside the exponential
_MOST_AXES = 6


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


def _exponential(reach: float) -> Correlation | None:
    return Correlation("exponential", float(reach)) if reach else None


def smoother(covariance: Covariance, axis: str) -> Covariance:
    noise, main, *others = covariance.structures
    factor = Correlation("matern", 0.6 * getattr(main, axis).range, _SMOOTH)
    vertical = main.vertical and 0.6 * main.vertical
    main = replace(main, space=factor, vertical=vertical) if axis == "space" else replace(main, time=factor)
    return Covariance((replace(noise, sill=max(noise.sill, 0.02 * main.sill)), main, *others))


def nested(covariance: Covariance, layout: VecchiaLayout) -> list[Covariance]:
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
