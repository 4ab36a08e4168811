"""Estimates on a grid, a tile and a time at once."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from ..core.arrays import Bools, Floats, arange
from ..grid import Grid, Tile
from ..runner import Runner, slices
from .estimator import Estimator
from .estimator.posterior import Posterior, Request
from .estimator.refinement import Refinement
from .neighbours.plan import batch_starts
from .observations import Sites

_DEPTHS_AT_ONCE = 16


@dataclass(frozen=True)
class Mapper:
    """The work of one chunk. For a tile, `inside` marks the cells to estimate and `covariates` reads them at a time.

    Each band has one of `times`, and one of `depths` if there are any.
    """

    estimator: Estimator
    grid: Grid
    times: Sequence[float]
    request: Request
    runner: Runner
    inside: Callable[[Tile], Bools] | None = None
    covariates: Callable[[Tile, float], Mapping[str, Floats]] | None = None
    depths: Sequence[float] = ()

    def __call__(self, chunk: tuple[slice, Tile]) -> Posterior:
        """The estimates of a tile in one of `_stacks`, shaped (bands, rows, columns)."""
        bands, tile = chunk
        if self.refinement is not None:
            inside = self.inside(tile) if self.inside else np.ones((tile.height, tile.width), bool)
            result = self.refinement.map(tile, inside, partial(self._at_places, bands), self.request)
        else:
            time = self.times[bands.start]
            sites = tile_sites(self.grid, tile, time, self.estimator.crs, self.inside, self.covariates)
            result = self._at_sites(bands, sites, self.request)
        shape = -1, tile.height, tile.width
        return Posterior({key: result[key].reshape(shape) for key in result.values}, result.flags.reshape(shape))

    def _stacks(self) -> list[slice]:
        """The bands that are estimated together. Depths of one time share neighbours, and so much of the work."""
        if not self.depths or self.refinement is not None:
            return slices(len(self.times), 1)
        starts = batch_starts(np.array(self.times)[:, None]).tolist()
        return [
            slice(start + part.start, start + part.stop)
            for start, stop in pairwise(starts)
            for part in slices(stop - start, _DEPTHS_AT_ONCE)
        ]

    @cached_property
    def refinement(self) -> Refinement | None:
        """What spares the cells that can be interpolated. None can be where a covariate changes from cell to cell."""
        return None if self.covariates else Refinement.of(self.estimator, self.grid)

    def _at_sites(self, bands: slice, sites: Sites, request: Request) -> Posterior:
        if depths := self.depths[bands]:
            sites = sites.take(np.tile(arange(len(sites)), len(depths))).at_depth(np.repeat(depths, len(sites)))
        return self.estimator.predict_chunk((sites, None), request, self.runner)

    def _at_places(self, bands: slice, x: Floats, y: Floats, request: Request) -> Posterior:
        sites = Sites(x, y, np.full(len(x), float(self.times[bands.start])), self.estimator.crs)
        return self._at_sites(bands, sites, request)

    def tiles(self) -> Iterator[tuple[int, Tile, Posterior]]:
        """Each band and tile with its estimates, shaped (rows, columns). Only a few are in memory at a time."""
        cells = self.grid.width * self.grid.height * len(self.times)
        # A power of two, so that tiles fill a raster's blocks; and several for each thread, so that none idles.
        # Without soft rows, tiles differ little in their work and a small one is mostly overhead.
        each = 6 if self.estimator.soft else 3
        size = min(self.estimator.chunk_size, max(64**2, cells // (each * self.runner.threads)))
        if self.refinement is not None:  # a cell is then cheap, and a tile's neighbourhoods and margin are dear
            size = min(512**2, max(128**2, cells // self.runner.threads))
        stacks = self._stacks()
        power = int(math.log2(size / stacks[0].stop))
        height = 2 ** (power // 2)
        width = height if self.estimator.soft else 2**power // height
        chunks = [(bands, tile) for bands in stacks for tile in self.grid.tiles(width, height)]
        results = self.runner.spread(replace(self, runner=self.runner.inner()), chunks)
        for (bands, tile), result in zip(chunks, results, strict=True):
            for layer, flags in enumerate(result.flags):
                yield bands.start + layer, tile, Posterior({key: result[key][layer] for key in result.values}, flags)


def tile_sites(
    grid: Grid,
    tile: Tile,
    time: float,
    crs: str,
    inside: Callable[[Tile], Bools] | None,
    covariates: Callable[[Tile, float], Mapping[str, Floats]] | None,
) -> Sites:
    """The centres of a tile's cells, row by row. Those that are not `inside` have no place."""
    x, y = grid.centres(tile)
    x, y = np.tile(x, tile.height), np.repeat(y, tile.width)
    if inside is not None:
        x[~inside(tile).ravel()] = np.nan
    values = {name: cells.ravel() for name, cells in covariates(tile, time).items()} if covariates else {}
    return Sites(x, y, np.full(len(x), float(time)), crs, values)


def estimate_grid(
    estimator: Estimator,
    grid: Grid,
    times: Sequence[float] = (0.0,),
    request: Request | None = None,
    runner: Runner | None = None,
    covariates: Mapping[str, Floats] | None = None,
    depths: Sequence[float] = (),
) -> Posterior:
    """A whole map in memory: each statistic of `request` is shaped (times, rows, columns), north up.

    `grid` is in the observations' CRS, `times` are in their unit of time, and the results are in the data's units.
    Each of `covariates` is shaped (rows, columns). Observations with depths need one of `depths` for each time.

    >>> from . import Model, Observations, parse_covariance
    >>> model = Model(covariance=parse_covariance("exponential(1, 300)"))
    >>> estimator = Estimator(Observations.of([0, 100], 0, [1.0, 3.0]), model)
    >>> estimate_grid(estimator, Grid(0, 20, 10, 10, 5, 2))["mean"].shape
    (1, 2, 5)
    """
    cells = partial(_within, covariates) if covariates else None
    mapper = Mapper(estimator, grid, times, request or Request(), runner or Runner(), covariates=cells, depths=depths)
    shape = len(times), *grid.shape
    whole = Posterior({}, np.empty(shape, np.int8))
    for band, tile, result in mapper.tiles():
        whole.flags[band][tile.slices] = result.flags
        for name, values in result.values.items():
            whole.values.setdefault(name, np.empty(shape))[band][tile.slices] = values
    return whole


def _within(rasters: Mapping[str, Floats], tile: Tile, _time: float) -> dict[str, Floats]:
    return {name: cells[tile.slices] for name, cells in rasters.items()}
