"""The vertical ranges that a fit starts from, for data with depths."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..covariance import CONSTANT, Correlation, Covariance, Structure
from ..vecchia import VecchiaLayout


def with_vertical(covariance: Covariance, reach: float) -> Covariance:
    """Every structure that has a range gets this one in depth, and a nugget is new at every depth.

    In a single hole no structure has a range in space. It then gets one that is never used.
    """

    def deepened(part: Structure) -> Structure:
        if part.space == CONSTANT:
            part = replace(part, space=Correlation("exponential", reach))
        return replace(part, vertical=reach if part.space.has_range else 0.0)

    return Covariance(tuple(map(deepened, covariance.structures)))


def vertical_starts(starts: list[Covariance], layout: VecchiaLayout) -> list[Covariance]:
    """Each start with a few vertical ranges, if the rows have several depths."""
    if not layout.depth_span:
        return starts
    reaches = np.geomspace(2 * layout.depth_spacing, 2 * max(layout.depth_span, layout.depth_spacing), 3)
    return [with_vertical(start, reach) for start in starts for reach in reaches.tolist()]


def layered(covariance: Covariance, layout: VecchiaLayout) -> list[Covariance]:
    """The covariance with a further structure for thin layers that run through the whole site."""
    noise, main, *others = covariance.structures
    if not (layout.depth_span and layout.span[0]):
        return []
    space = Correlation("exponential", 3 * layout.span[0])
    layers = Structure(0.15 * main.sill, space, main.time, vertical=3 * layout.depth_spacing)
    return [Covariance((noise, replace(main, sill=0.85 * main.sill), layers, *others))]
