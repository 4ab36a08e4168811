"""Counting the values of a site once, however many rows repeat them.

Repeats are each other's nearest neighbours, so they make any two variables look dependent. But equal values alone prove
nothing, since rounded values and non-detects are equal too. So rows are repeats only if they share a site, and only in
the variables that never vary within a site.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.arrays import Bools, Floats, Ints, arange
from ..messages import InputError


def number_sites(keys: Floats) -> Ints:
    """A number for each row of (rows, keys), which is the same where all its keys are. NaN equals NaN.

    >>> number_sites(np.array([[5, np.nan], [5, 1], [5, np.nan]])).tolist()
    [0, 1, 0]
    """
    numbers = np.zeros(len(keys), np.int64)
    for column in keys.T:
        codes, distinct = pd.factorize(column)
        numbers = pd.factorize(numbers * (len(distinct) + 1) + codes + 1)[0].astype(np.int64)
    return numbers


@dataclass(frozen=True)
class Repeats:
    """The ways to group rows into sites, from the coarsest on, each with the variables that are fixed within its sites.

    >>> depth_and_reading = np.array([[4, 0.5], [4, 0.5], [7, 0.5], [7, 0.9]])
    >>> repeats = Repeats.of(depth_and_reading, [np.array([0, 0, 1, 1])])
    >>> repeats.separate_rows([0]).tolist(), repeats.separate_rows([0, 1])
    ([0, 2], None)
    """

    data: Floats
    groupings: Sequence[tuple[Ints, Bools]]

    @classmethod
    def of(cls, data: Floats, sites: Sequence[Ints]) -> Repeats:
        """`data` is (rows, variables). Each of `sites` numbers the rows' sites, with -1 for a row that has none."""
        groupings = []
        for numbers in sites:
            if len(numbers) != len(data):
                raise InputError("The sites need a value for each row.")
            own = np.where(numbers < 0, -1 - arange(len(numbers)), numbers)
            codes, distinct = pd.factorize(own)
            if len(distinct) < len(codes):
                groupings.append((codes, np.array([_is_fixed(column, codes) for column in data.T])))
        return cls(data, sorted(groupings, key=lambda grouping: grouping[0].max()))

    def separate_rows(self, variables: Sequence[int] | None = None) -> Ints | None:
        """One row for each site, the fullest, if the `variables` (by default, all) are fixed there. Otherwise None."""
        columns = slice(None) if variables is None else list(variables)
        for codes, fixed in self.groupings:
            if fixed[columns].all():
                order = np.argsort(np.isnan(self.data[:, columns]).sum(axis=1), kind="stable")
                return np.sort(order[np.unique(codes[order], return_index=True)[1]])
        return None


def _is_fixed(values: Floats, sites: Ints) -> bool:
    known, of_site = ~np.isnan(values), np.empty(len(values))
    of_site[sites[known]] = values[known]
    return bool(np.all(of_site[sites[known]] == values[known]))
