"""The places and times of observations and targets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ...core.arguments import as_numbers, as_times
from ...core.arrays import Bools, Floats, Ints, arange
from ..covariates import DEPTH, RESERVED
from ..places import first_rows, number_places
from .areas import Areas
from .space import Space


@dataclass(frozen=True)
class Sites:
    """Places in a CRS, each at a time: days since 1970 for dates, any number otherwise, and 0 without time.

    `covariates` holds, by name, the values that a trend may need there. Those named in `categorical` are classes.
    With `areas`, a site can stand for the mean over a polygon, whose centre is at (`x`, `y`).
    """

    x: Floats
    y: Floats
    t: Floats
    crs: str = ""
    covariates: Mapping[str, Floats] = field(default_factory=dict)
    categorical: tuple[str, ...] = ()
    areas: Areas | None = None

    @classmethod
    def of(cls, x: ArrayLike, y: ArrayLike, t: ArrayLike = 0.0, crs: str = "") -> Sites:
        """From numbers or arrays that broadcast together, flattened to shape (sites,).

        >>> Sites.of([0, 50], 10).y.tolist()
        [10.0, 10.0]
        """
        columns = np.broadcast_arrays(as_numbers(x, "x"), as_numbers(y, "y"), as_times(t, "t")[0])
        x, y, t = (column.flatten() for column in columns)
        return cls(x, y, t, crs)

    def __len__(self) -> int:
        return len(self.x)

    def take(self, rows: Ints | Bools | slice) -> Sites:
        covariates = {name: values[rows] for name, values in self.covariates.items()}
        areas = self.areas and self.areas.take(rows)
        return Sites(self.x[rows], self.y[rows], self.t[rows], self.crs, covariates, self.categorical, areas)

    def over(self, areas: Areas | None) -> Sites:
        """The sites as means over `areas`, each at the centre of its nodes. With None they stay as they are."""
        if areas is None:
            return self
        x, y = np.where(areas.numbers < 0, [self.x, self.y], areas.nodes.centres[:, areas.numbers])
        return replace(self, x=x, y=y, areas=areas)

    @cached_property
    def places(self) -> Ints:
        """Numbers the distinct places from 0, in the order of x and then y. Each polygon is a place of its own."""
        places = number_places(self.x, self.y)
        return places if self.areas is None else number_places(places, self.areas.numbers)

    @cached_property
    def places_and_times(self) -> Ints:
        """Numbers the distinct points from 0, in the order of place, then depth and then time."""
        return number_places(self.spots, self.t) if self.spread_in_time else self.spots

    @cached_property
    def spots(self) -> Ints:
        """Numbers the distinct pairs of a place and a depth from 0. Without depths, they are the `places`."""
        return self.places if self.depth is None else number_places(self.places, self.depth)

    @property
    def depth(self) -> Floats | None:
        """In metres, positive down, if the sites have depths. A hole is one place, whatever its depths."""
        return self.covariates.get(DEPTH)

    def at_depth(self, depth: ArrayLike | None) -> Sites:
        """The same sites at one depth, or at one each. With None they stay as they are."""
        if depth is None:
            return self
        return replace(self, covariates={**self.covariates, DEPTH: as_numbers(depth, "depth", len(self))})

    def with_covariates(self, covariates: Mapping[str, Floats]) -> Sites:
        """The same sites with other covariates. Those with reserved names, such as the depth, are kept."""
        kept = {name: values for name, values in self.covariates.items() if name in RESERVED}
        return replace(self, covariates={**covariates, **kept})

    def points(self, space: Space) -> Floats:
        """Shape (sites, 4): three coordinates in metres, and the time. The CRS of `space` must be the sites' own."""
        return np.column_stack([space.coordinates(self.x, self.y), self.t])

    @property
    def is_polygon(self) -> Bools:
        return np.zeros(len(self), bool) if self.areas is None else self.areas.numbers >= 0

    def nodes(self) -> tuple[Ints, Floats, Floats, Floats]:
        """The site, x, y and weight of every node, in the order of the sites. A point is its own only node."""
        if self.areas is None:
            return arange(len(self)), self.x, self.y, np.ones(len(self))
        return self.areas.spread(self.x, self.y)

    def one_per_place(self) -> Sites:
        """The first site at each place, in the order of `places`."""
        return self.take(first_rows(self.places))

    @property
    def spread_in_space(self) -> bool:
        return bool(np.ptp(self.x) or np.ptp(self.y))

    @property
    def spread_in_time(self) -> bool:
        return bool(np.ptp(self.t))
