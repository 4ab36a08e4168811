"""What place adds to the predictors: a second network that sees coordinates, and a spatial residual.

Both describe where the species are now. They hold for no other climate or region, so no model file keeps them.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...core import globe
from ...core.arrays import Bools, Floats, Ints
from ...core.jit import fast_kernel
from ...runner import Runner, slices
from .network import Network

_BANDWIDTHS_IN_RADIUS = 20
_PRIOR_RECORDS = 2
_REACH = 8  # bandwidths, beyond which the kernel has 0.3% of its mass
_NODES_IN_BANDWIDTH = 3
_VALUES_IN_CHUNK = 2**28


@dataclass(frozen=True, eq=False)
class Region:
    """The sites' surroundings on a plane whose unit is their root mean square distance from their `centre`.

    `middle` is where longitude and latitude are laid flat, or None for projected coordinates.
    """

    middle: tuple[float, float] | None
    centre: Floats
    radius: float
    bounds: Floats

    @classmethod
    def of(cls, places: Floats, geographic: bool) -> Region | None:
        """None unless the `places`, (sites, 2) with NaN for unknown ones, hold two that differ."""
        known = places[np.isfinite(places).all(axis=1)]
        if not len(known) or not np.ptp(known, axis=0).any():
            return None
        middle = globe.under(globe.in_space(known[:, 0], known[:, 1]).sum(axis=0)) if geographic else None
        flat = cls(middle, np.zeros(2), 1.0, np.zeros(0)).flatten(known)
        centre, radius = flat.mean(axis=0), float(np.sqrt(flat.var(axis=0).sum()))
        return cls(middle, centre, radius, (np.array([flat.min(axis=0), flat.max(axis=0)]) - centre) / radius)

    def flatten(self, places: Floats) -> Floats:
        places = np.where(np.isfinite(places).all(axis=1, keepdims=True), places, np.nan)
        flat = places if self.middle is None else globe.level(places[:, 0], places[:, 1], self.middle)
        return (flat - self.centre) / self.radius

    def nearness(self, flat: Floats) -> Floats:
        """1 within the sites' bounds, falling to 0 at one unit outside them; 0 for an unknown place."""
        beyond = np.maximum(self.bounds[0] - flat, flat - self.bounds[1]).max(axis=1)
        return np.nan_to_num(np.clip(1 - beyond, 0, 1))

    def holds(self, places: Floats) -> Bools:
        return self.nearness(self.flatten(places)) > 0


@dataclass(frozen=True, eq=False)
class Residual:
    """ln((K y + 2) / (K m + 2)) for the records y and their expected numbers m, with K = exp(-distance / bandwidth).

    `sites`, (sites, 2), are in bandwidths and in rising order of x. `records` is (sites, 2, species): y and m.
    """

    sites: Floats
    records: Floats

    @classmethod
    def of(cls, flat: Floats, counts: Floats, expected: Floats) -> Residual:
        """From places on the plane of a `Region`, and two arrays of (sites, species)."""
        order = np.argsort(flat[:, 0], kind="stable")[: np.count_nonzero(np.isfinite(flat[:, 0]))]
        records = np.stack([counts[order], expected[order]], axis=1, dtype=np.float32)
        return cls(flat[order] * _BANDWIDTHS_IN_RADIUS, records)

    def at(self, flat: Floats, runner: Runner) -> Floats:
        """(species, points). It is interpolated on a fine lattice, so that its cost hardly grows with a map's cells."""
        position = flat * (_BANDWIDTHS_IN_RADIUS * _NODES_IN_BANDWIDTH)
        origin = np.floor(position.min(axis=0))
        corner, within = np.divmod(position - origin, 1)
        column, row = corner.astype(np.int64).T
        rows = row.max() + 2
        squares, square_of = np.unique(column * rows + row, return_inverse=True)
        nodes, corners = np.unique(np.add.outer(squares, [0, rows, 1, rows + 1]), return_inverse=True)
        places = (np.column_stack(np.divmod(nodes, rows)) + origin) / _NODES_IN_BANDWIDTH
        work = partial(_log_ratios, self.sites, np.ascontiguousarray(self.records).reshape(len(self.sites), -1))
        parts = slices(len(places), max(1, _VALUES_IN_CHUNK // self.records.size))
        ratios = np.vstack(list(runner.map(work, [places[part] for part in parts])))
        return _interpolate(np.ascontiguousarray(ratios.T), corners.reshape(-1, 4)[square_of], within)


@fast_kernel
def _interpolate(ratios: Floats, corners: Ints, within: Floats) -> Floats:
    """Bilinearly, from the south-west, south-east, north-west and north-east `corners` of each point's square."""
    values = np.empty((len(ratios), len(corners)), np.float32)
    for s in range(len(ratios)):
        for point in range(len(corners)):
            east, north = within[point, 0], within[point, 1]
            below = (1 - east) * ratios[s, corners[point, 0]] + east * ratios[s, corners[point, 1]]
            above = (1 - east) * ratios[s, corners[point, 2]] + east * ratios[s, corners[point, 3]]
            values[s, point] = (1 - north) * below + north * above
    return values


@fast_kernel
def _log_ratios(sites: Floats, records: Floats, places: Floats) -> Floats:
    species = records.shape[1] // 2
    ratios, sums = np.empty((len(places), species), np.float32), np.empty(2 * species, np.float32)
    for point in range(len(places)):
        x, y = places[point]
        sums[:] = _PRIOR_RECORDS
        for site in range(np.searchsorted(sites[:, 0], x - _REACH), np.searchsorted(sites[:, 0], x + _REACH)):
            squared = np.float32((sites[site, 0] - x) ** 2 + (sites[site, 1] - y) ** 2)
            if squared < _REACH**2:
                weight = np.exp(-np.sqrt(squared))
                for column in range(len(sums)):
                    sums[column] += weight * records[site, column]
        for s in range(species):
            ratios[point, s] = np.log(sums[s] / sums[species + s])
    return ratios


@dataclass(frozen=True, eq=False)
class Locality:
    """`levels` puts each output of the `network` on a level with that of the network without coordinates."""

    region: Region
    network: Network
    levels: Floats
    residual: Residual

    def outputs(self, values: Floats, places: Floats, plain: Network, runner: Runner) -> Floats:
        """(species, points). Away from the region they fade into those of the `plain` network, without coordinates."""
        flat = self.region.flatten(places)
        nearness = self.region.nearness(flat).astype(np.float32)
        flat[nearness == 0] = 0
        outputs = self.network.outputs(np.column_stack([values, flat]))
        outputs += self.levels[:, None]
        if len(flat):
            outputs += self.residual.at(flat, runner)
        away = np.flatnonzero(nearness < 1)
        outputs[:, away] = nearness[away] * outputs[:, away] + (1 - nearness[away]) * plain.outputs(values[away])
        return outputs

    def take(self, species: Sequence[int]) -> Locality:
        residual = replace(self.residual, records=self.residual.records[:, :, species])
        return Locality(self.region, self.network.take(species), self.levels[species], residual)
