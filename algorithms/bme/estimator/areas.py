"""Kriging with polygons, a few neighbourhoods at a time, each run with small tables of its own."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...core.jit.lanes import WIDTH
from ..areas.metric import across, among
from ..neighbours.plan import Plan, runs_of
from .kriging import Kriged
from .matrices import PLACE

_MOST_PAIRS = 2**19
_ROWS, _ENTRIES = 3000, 8192  # in one run of groups


class AreaTables:
    """The mean correlations of `keys` among the data's places, which have these `nodes`, and with targets."""

    def __init__(self, keys: Sequence[Hashable], nodes: Floats) -> None:
        self.keys, self.nodes = keys, nodes
        self._nothing = self._remembered = np.array([len(nodes) ** 2], np.int64), np.zeros((1, len(keys)))

    def _between(self, places: Ints, paired: Bools) -> Floats:
        """`among` for some rising `places`. Neighbouring runs need many of the same pairs, so those are remembered.

        The memory is the pairs' rising numbers, which end in one that is too large, and their values. It is replaced
        whole and changes no result, so threads can share it.
        """
        numbers, values = self._remembered if len(self._remembered[0]) < _MOST_PAIRS else self._nothing
        first, second = np.nonzero(np.triu(paired, 1))
        wanted = places[first] * len(self.nodes) + places[second]
        at = np.searchsorted(numbers, wanted)
        new, needed = numbers[at] != wanted, np.zeros_like(paired)
        needed[first[new], second[new]] = True
        tables = among(self.keys, self.nodes[places], needed)
        tables[first[~new], second[~new]] = tables[second[~new], first[~new]] = values[at[~new]]
        if new.any():
            found = tables[first[new], second[new]]
            self._remembered = np.insert(numbers, at[new], wanted[new]), np.insert(values, at[new], found, axis=0)
        return tables

    def krige(
        self, solve: Callable[..., Kriged], data: Floats, targets: Floats, nodes: Floats, plan: Plan, groups: slice
    ) -> Kriged:
        """`solve` is `kriging.krige`, lacking only the arguments that are named here. `nodes` are the targets'."""
        row_starts = plan.row_starts[groups.start : groups.stop + 1]
        entry_starts = plan.entry_starts[plan.set_starts[groups.start : groups.stop + 1]]
        work = np.diff(row_starts) / _ROWS + np.diff(entry_starts) / _ENTRIES
        own_data, own_plan, parts = data.copy(), plan._replace(targets=plan.targets.copy()), []
        for part in runs_of(work, 1):
            first, last = part.start, part.stop
            rows, entries = plan.rows[row_starts[first] : row_starts[last]], slice(*entry_starts[[first, last]])
            places, columns = np.unique(data[rows, PLACE].astype(np.int64), return_inverse=True)
            sought, lines = np.unique(plan.targets[entries], return_inverse=True)
            own_data[rows, PLACE], own_plan.targets[entries] = columns, lines
            paired, reached = np.zeros((len(places),) * 2, bool), np.zeros((len(sought), len(places)), bool)
            by_group = zip(
                np.split(columns, row_starts[first + 1 : last] - row_starts[first]),
                np.split(lines, entry_starts[first + 1 : last] - entry_starts[first]),
                strict=True,
            )
            for neighbours, served in by_group:
                paired[neighbours[:, None], neighbours] = reached[served[:, None], neighbours] = True
            between = self._between(places, paired)
            along = across(self.keys, nodes[sought], self.nodes[places], reached)
            run = slice(groups.start + first, groups.start + last)
            parts.append(
                solve(data=own_data, targets=targets[sought], between=between, along=along, plan=own_plan, groups=run)
            )
        return _joined(parts)


def _joined(parts: list[Kriged]) -> Kriged:
    by_entry = (
        np.concatenate([*(part[..., :-WIDTH] for part in field), field[-1][..., -WIDTH:]], axis=-1)
        for field in zip(*(part[:3] for part in parts), strict=True)
    )
    return Kriged(*by_entry, *map(np.concatenate, zip(*(part[3:] for part in parts), strict=True)))
