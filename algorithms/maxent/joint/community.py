"""What a joint model is fitted to: the records of many species, and their sites."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ...core.groups import rows_by_group
from ..samples import Samples


@dataclass(frozen=True)
class Community:
    """The presences of `samples` are the records of all species, and its background is their distinct sites.

    `places` is (sites, 2), with NaN where unknown; longitude and latitude if `geographic`. Each record has a `site` and
    a `species`, and each species has a survey group in `groups`. All three are counted from 0.
    """

    samples: Samples
    places: Floats
    geographic: bool
    site: Ints
    species: Ints
    groups: Ints

    @classmethod
    def of(
        cls, records: Samples, places: Floats, geographic: bool, species: Ints, groups: Ints, cells: Ints | None = None
    ) -> Community:
        """`records` holds the records as both presences and background, and `places` has a row for each.

        A site is one of the raster `cells`, or without them a place with one set of values.
        """
        keys = np.column_stack([np.nan_to_num(places), records.background]) if cells is None else cells
        _, first, site = np.unique(keys, return_index=True, return_inverse=True, axis=0)
        return cls(records.take(arange(len(places)), first), places[first], geographic, site.ravel(), species, groups)

    @property
    def values(self) -> Floats:
        """The predictors, (sites, variables)."""
        return self.samples.background

    def within(self, sites: Ints) -> Community:
        """The community at only some sites, given in rising order."""
        kept = np.isin(self.site, sites)
        samples, site = self.samples.take(kept, sites), np.searchsorted(sites, self.site[kept])
        return replace(self, samples=samples, places=self.places[sites], site=site, species=self.species[kept])

    def presences(self) -> dict[int, Ints]:
        """The site of each record, for each species that has any."""
        return {int(self.species[rows[0]]): self.site[rows] for rows in rows_by_group(self.species)}

    def surveyed(self) -> dict[int, Ints]:
        """The sites with a record of each group, in rising order."""
        groups = self.groups[self.species]
        return {int(groups[rows[0]]): np.unique(self.site[rows]) for rows in rows_by_group(groups)}
