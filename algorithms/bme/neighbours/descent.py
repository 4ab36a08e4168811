"""Depth in the search for neighbours: it is stretched until a step down counts as much as a step along the ground."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Floats
from ..covariance import Covariance
from .kdtree import T, Z


def lowered(points: Floats, metres: Floats) -> Floats:
    """A copy of rows that start with x, y and z, moved down by so many `metres`.

    On a plane z is zero. On the ellipsoid, points move towards the Earth's centre, and shrink so as never to pass it.
    """
    moved = points.copy()
    if points[:, Z].any():
        moved[:, :T] *= np.exp(-metres / np.linalg.norm(points[:, :T], axis=1))[:, None]
    else:
        moved[:, Z] = -metres
    return moved


@dataclass(frozen=True)
class Descent:
    """A metre of depth counts as `stretch` metres, which is 0 without depth. A target has its depth in `column`."""

    stretch: float = 0.0
    column: int = 0

    @classmethod
    def of(cls, covariance: Covariance) -> Descent:
        """The stretch is the ratio of the horizontal and the vertical range: a geometric mean, weighted by sill."""
        if not covariance.mentions_depth:
            return cls()
        parts = [part for part in covariance.structures if part.vertical]
        ratios = [part.depth_stretch * part.ratio**0.5 for part in parts] or [1.0]
        stretch = np.exp(np.average(np.log(ratios), weights=[part.sill + 1e-300 for part in parts] or None))
        return cls(float(stretch)).for_targets_of(covariance)

    def for_targets_of(self, covariance: Covariance) -> Descent:
        """A target's row has x, y, z, t, its fold and the covariance's axes, of which the depth is the last."""
        return Descent(self.stretch, T + 1 + len(covariance.axes))

    def rows(self, points: Floats, depth: Floats | None) -> Floats:
        """Rows that start with x, y and z, as they are ranked."""
        return lowered(points, self.stretch * depth) if self.stretch and depth is not None else points

    def targets(self, targets: Floats) -> Floats:
        """The same for the rows of `Estimator.targets`."""
        return self.rows(targets, targets[:, self.column]) if self.stretch else targets
