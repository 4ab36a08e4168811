"""Raster cells as rows: an even lattice over the rasters, or over the part of them within polygons."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from ....algorithms.core.arrays import Floats, Ints, arange
from ....algorithms.grid import Tile
from ....algorithms.messages import tr
from ...layers.raster.cells import rasterise
from ...layers.raster.stack import RasterStack
from ...run import Run


@dataclass(frozen=True)
class Lattice:
    """The `cells` on some rows and columns that have data in any band, with `values` as (cells, bands).

    `owners` holds the polygon that each is in, and `places` its row and column within the lattice.
    """

    cells: Ints
    values: Floats
    owners: Ints
    places: Ints


def read_lattice(run: Run, stack: RasterStack, shapes: np.ndarray | None = None) -> Lattice:
    """About MAX_CELLS cells, or all if there are no more. Unlike a random sample, a lattice can be shifted."""
    most, (height, width) = run.integer("MAX_CELLS"), stack.grid.shape
    share = min(1.0, most / (height * width))
    while True:
        row_count = int(np.clip(height * share**0.5, 1, max(1, height * width * share)))
        column_count = int(np.clip(height * width * share / row_count, 1, width))
        rows, columns = _evenly(height, row_count), _evenly(width, column_count)
        parts = run.runner.part(0, 0.1).map(partial(_read_tile, stack, shapes, rows, columns), stack.tiles())
        cells, values, owners = (np.concatenate(part) for part in zip(*parts, strict=True))
        if share == 1 or len(cells) >= most / 2:
            break
        share = min(1.0, share * most / max(len(cells), 100))  # much of the grid is empty
    if share < 1:
        run.log(
            tr("An even sample of {count:,} cells is used, {share:.2g}% of all.", count=len(cells), share=100 * share)
        )
    order = np.argsort(cells)
    row, column = np.divmod(cells[order], width)
    places = np.stack([np.searchsorted(rows, row), np.searchsorted(columns, column)])
    return Lattice(cells[order], values[order], owners[order], places)


def _evenly(size: int, count: int) -> Ints:
    return (2 * arange(count) + 1) * size // (2 * count)


def _read_tile(
    stack: RasterStack, shapes: np.ndarray | None, rows: Ints, columns: Ints, tile: Tile
) -> tuple[Ints, Floats, Ints]:
    rows = rows[(rows >= tile.row) & (rows < tile.row + tile.height)]
    columns = columns[(columns >= tile.column) & (columns < tile.column + tile.width)]
    down, across = np.ix_(rows - tile.row, columns - tile.column)
    cells = rows[:, None] * stack.grid.width + columns
    owners = np.zeros_like(cells) if shapes is None else rasterise(shapes, stack.grid, tile)[down, across]
    kept = owners >= 0
    if not kept.any():
        return cells[kept], np.empty((0, len(stack.bands))), owners[kept]
    values = stack.read(tile, np.float64)[:, down, across]
    kept &= ~np.isnan(values).all(axis=0)
    return cells[kept], values[:, kept].T, owners[kept]
