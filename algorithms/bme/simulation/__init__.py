"""Conditional realisations: whole fields, each as likely as any other to be the truth.

A realisation is an unconditional field u, plus the kriged differences between the data and u at the data (Matheron's
rule). The values behind intervals and limits are drawn first, jointly, and a Gaussian row's error is drawn with u.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np

from ...core.arrays import Bools, Floats, aligned_zeros
from ...grid import Grid, Tile
from ...messages import InputError
from ...runner import Runner, slices
from ..areas.kernels import WEIGHT, is_point
from ..estimator import Estimator
from ..estimator.matrices import COVARIATES, NOISE, PLACE, TARGET_COVARIATES, VALUE
from ..mapping import tile_sites
from ..model import Model
from ..neighbours import Neighbourhood
from ..network import RiverNetwork
from ..observations import Observations, Sites
from .brownian_motion import Steps
from .kriging_weights import add_kriged, targets_at_once
from .soft_draws import SoftSampler
from .spectral import BATCH, Fields

MAX_REALISATIONS = 10_000
CHUNK = 2**14
"""The sites to give `Ensemble.transformed` at a time."""

_MOST_BATCHES, _MOST_DIFFERENCES = 8, 2**25  # in one ensemble
_STEP = 8192
_STRIPS, _LOWEST_STRIP = 8, 16  # of even height in a block of a raster, and the fewest rows that are worth one


@dataclass(frozen=True)
class Ensemble:
    """The realisations `numbers`, ready to be evaluated anywhere.

    `columns` has a line for each data row. First comes what it exceeds each realisation's unconditional field by. If
    the roughness varies, its values follow: one for each realisation, or one batch for all if none is drawn.
    """

    estimator: Estimator
    numbers: range
    fields: Sequence[Fields]
    columns: Floats
    network: RiverNetwork | None

    def transformed(self, sites: Sites, runner: Runner, *, local: bool = True, grid: Grid | None = None) -> Floats:
        """The realisations on the transformed scale, as (sites, realisations). NaN without a place or a trend.

        It is quicker if the sites are said to be the centres of cells of a `grid`, row by row.
        """
        if sites.areas is not None:
            raise InputError("Realisations are drawn at points. For their means over polygons, use zone_means.")
        estimator, count = self.estimator, len(sites)
        known, targets, offsets = estimator.targets(sites)
        if not len(known):
            return np.full((count, len(self.numbers)), np.nan)
        sites, roughness = sites.take(known), estimator.adapted.roughness_at(targets)
        kriged = aligned_zeros(len(targets), self.columns.shape[1])
        for part in slices(len(targets), targets_at_once(estimator)):
            add_kriged(estimator, targets[part], estimator.tables(sites.take(part)), self.columns, kriged[part], runner)
        simulated, means = np.split(kriged, [BATCH * len(self.fields)], axis=1)
        means = means if means.shape == simulated.shape else means[:, :1]
        spacing = self._spacing(grid) if grid else None
        for part in slices(len(known), _STEP):
            runner.check()
            steps = Steps.of(self.network, sites.x[part], sites.y[part]) if self.network else None
            points, covariates = targets[part, :VALUE], targets[part, TARGET_COVARIATES:]
            found = simulated[part]
            for one, own in zip(self.fields, np.split(found, len(self.fields), axis=1), strict=True):
                own += one.at(points, steps, covariates, local=local, spacing=spacing)
            if roughness is not None:
                found -= means[part]
                found *= np.sqrt(roughness[part, None])
                found += means[part]
            found += offsets[part, None]
        if len(known) == count:
            return simulated[:, : len(self.numbers)]
        values = np.full((count, len(self.numbers)), np.nan)
        values[known] = simulated[:, : len(self.numbers)]
        return values

    def _spacing(self, grid: Grid) -> tuple[float, float] | None:
        """That of `Fields.at`, unless more than x changes along a row of the grid."""
        space, structures = self.estimator.space, self.estimator.covariance.structures
        if space.centre is not None or self.network is not None or any(part.covariates for part in structures):
            return None
        return (grid.west + grid.cell_width / 2) * space.metres_per_unit, grid.cell_width * space.metres_per_unit

    def in_data_units(self, sites: Sites, runner: Runner, grid: Grid | None = None) -> Floats:
        values = self.estimator.transform.inverse(self.transformed(sites, runner, grid=grid))
        if self.estimator.adapted.stray_values:
            known, targets, _ = self.estimator.targets(sites)
            on_stray, measured = self.estimator.adapted.strays_at(targets)
            values[known[on_stray]] = measured[:, None]
        return values


class Simulator:
    """Realisation i depends on the seed and on i, not on how many are drawn nor on where they are evaluated.

    The other arguments are those of `Estimator`. With a `network`, distance runs along it, and every site counts as
    at the nearest place on it.

    >>> from ..formula import parse_covariance
    >>> data = Observations.of(x=[0, 100], y=0, value=[1.0, 3.0])
    >>> simulator = Simulator(data, Model(covariance=parse_covariance("exponential(1, 300)")))
    >>> simulator.at(Sites.of([0, 100], 0), count=2).round(6).tolist()
    [[1.0, 3.0], [1.0, 3.0]]
    """

    def __init__(
        self,
        observations: Observations,
        model: Model,
        neighbourhood: Neighbourhood | None = None,
        seed: int = 0,
        runner: Runner | None = None,
        network: RiverNetwork | None = None,
    ) -> None:
        self._prepare(Estimator(observations, model, neighbourhood, network, runner=runner), seed, runner or Runner())

    @classmethod
    def of(cls, estimator: Estimator, seed: int, runner: Runner) -> Simulator:
        """The same from an estimator that has been made already."""
        simulator = cls.__new__(cls)
        simulator._prepare(estimator, seed, runner)
        return simulator

    def _prepare(self, estimator: Estimator, seed: int, runner: Runner) -> None:
        self.estimator, self.covariance, self.seed = estimator, estimator.covariance, seed
        self.network = network = cast("RiverNetwork | None", estimator.network)
        self.steps = Steps.of(network, estimator.places.x, estimator.places.y) if network else None
        self.sampler = SoftSampler.of(estimator, runner) if estimator.soft and estimator.search.most_shaped else None

    def ensembles(self, count: int, runner: Runner) -> Iterator[tuple[Ensemble, Runner]]:
        """The first `count` realisations, as many at a time as fit in memory, each with its share of the progress."""
        if not 1 <= count <= MAX_REALISATIONS:
            raise InputError("The number of realisations is from 1 to {limit:,}.", limit=MAX_REALISATIONS)
        size = BATCH * int(np.clip(_MOST_DIFFERENCES // (BATCH * len(self.estimator.data)), 1, _MOST_BATCHES))
        for part in slices(count, size):
            own, batches = runner.part(part.start / count, part.stop / count), range(part.start, part.stop, BATCH)
            drawn = own.part(0, 0.1).map(partial(self._batch, runner.inner()), batches)
            fields, values, columns = zip(*drawn, strict=True)
            if self.estimator.adapted.roughness is not None:
                columns += values if self.sampler else values[:1]
            joined = np.concatenate(columns, axis=1, out=aligned_zeros(len(columns[0]), BATCH * len(columns)))
            ensemble = Ensemble(self.estimator, range(count)[part], fields, joined, self.network)
            yield ensemble, own.part(0.1, 1)

    def _batch(self, runner: Runner, first: int) -> tuple[Fields, Floats, Floats]:
        generator, data = np.random.default_rng([self.seed, first]), self.estimator.data
        fields = Fields.of(self.covariance, generator, self.estimator.metric)
        values = np.repeat(data[:, [VALUE]], BATCH, axis=1)
        errors = np.sqrt(data[:, [NOISE]]) * generator.standard_normal((len(data), BATCH))
        if self.sampler is not None:
            values[self.estimator.search.first_shaped :] = self.sampler.draw(generator, runner)
        if terms := len(self.estimator.drift):
            fields = replace(fields, coefficients=self.estimator.sd * generator.standard_normal((terms, BATCH)))
        values, differences = self.estimator.sd * values, self.estimator.sd * (values + errors)
        for part in slices(len(data), CHUNK):
            runner.check()
            steps = self.steps.take(data[part, PLACE].astype(np.int64)) if self.steps else None
            points, covariates = data[part, :VALUE], data[part, COVARIATES:]
            if self.estimator.places.areas is None:
                differences[part] -= fields.at(points, steps, covariates)
            else:
                nodes = self.estimator.between[data[part, PLACE].astype(np.int64)]
                differences[part] -= _means_over(fields, nodes, points, covariates, runner)
        return fields, values, differences

    def at(self, sites: Sites, count: int, runner: Runner | None = None) -> Floats:
        """`count` realisations in the data's units, shaped (realisations, sites)."""
        values = np.empty((count, len(sites)))
        for numbers, part, found in self.parts(sites, slices(len(sites), CHUNK), count, runner or Runner()):
            values[numbers, part] = found
        return values

    def parts(
        self, sites: Sites, parts: Sequence[slice], count: int, runner: Runner
    ) -> Iterator[tuple[range, slice, Floats]]:
        """Some realisations' numbers, one of the `parts` of the sites, and its values as (realisations, sites)."""
        for ensemble, own in self.ensembles(count, runner):
            results = own.map(partial(ensemble.in_data_units, runner=own.inner()), [sites.take(part) for part in parts])
            for part, values in zip(parts, results, strict=True):
                yield ensemble.numbers, part, values.T

    def tiles(
        self,
        grid: Grid,
        times: Sequence[float],
        count: int,
        runner: Runner,
        inside: Callable[[Tile], Bools] | None = None,
        covariates: Callable[[Tile, float], Mapping[str, Floats]] | None = None,
        depths: Sequence[float] = (),
    ) -> Iterator[tuple[range, int, Tile, Floats]]:
        """Some realisations' numbers, a time's position, a tile, and its values as (realisations, rows, columns).

        For a tile, `inside` marks the cells to simulate and `covariates` gives the trend's. Observations with depths
        need one of `depths` for each time.
        """
        # Strips fill one block of a raster after the other, and are small enough to keep every thread busy.
        strips = [
            Tile(block.column, block.row + rows.start, block.width, rows.stop - rows.start)
            for block in grid.tiles()
            for rows in slices(block.height, max(-(-block.height // _STRIPS), _LOWEST_STRIP))
        ]
        places = [(band, tile) for band in range(len(times)) for tile in strips]
        chunks = [(float(times[band]), depths[band] if depths else None, tile) for band, tile in places]
        for ensemble, own in self.ensembles(count, runner):
            results = own.spread(partial(_simulate_tile, ensemble, grid, inside, covariates, own.inner()), chunks)
            for (band, tile), values in zip(places, results, strict=True):
                yield ensemble.numbers, band, tile, values


def _means_over(fields: Fields, nodes: Floats, points: Floats, covariates: Floats, runner: Runner) -> Floats:
    """`Fields.at` for rows that may be polygons, with the `nodes` of `AreaMetric`. A nugget averages out in those."""
    means, polygons = fields.at(points, None, covariates), ~is_point(nodes)
    means[polygons] = 0
    all_rows, all_slots = np.nonzero(polygons[:, None] & (nodes[:, WEIGHT] > 0))
    for part in slices(len(all_rows), CHUNK):
        runner.check()
        rows, own = all_rows[part], nodes[all_rows[part], :, all_slots[part]]
        values = fields.at(np.column_stack([own[:, :WEIGHT], points[rows, 3]]), None, covariates[rows], local=False)
        np.add.at(means, rows, own[:, [WEIGHT]] * values)
    return means


def _simulate_tile(
    ensemble: Ensemble,
    grid: Grid,
    inside: Callable[[Tile], Bools] | None,
    covariates: Callable[[Tile, float], Mapping[str, Floats]] | None,
    runner: Runner,
    chunk: tuple[float, float | None, Tile],
) -> Floats:
    time, depth, tile = chunk
    sites = tile_sites(grid, tile, time, ensemble.estimator.crs, inside, covariates).at_depth(depth)
    values = ensemble.in_data_units(sites, runner, grid)
    return np.ascontiguousarray(values.T, np.float32).reshape(-1, tile.height, tile.width)
