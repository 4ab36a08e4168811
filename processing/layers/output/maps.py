"""Several maps from one pass over the tiles of a stack, and small copies of them for a report."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import reduce
from math import ceil
from operator import add
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.grid import Grid, Tile
from ...run import Run
from .raster_writer import RasterWriter
from .styles import Style

Tally = TypeVar("Tally")

_PICTURE_SIDE = 700


class Picture:
    """A thinned copy of a map, at most `side` cells wide and high."""

    def __init__(self, stack: Gridded, side: int = _PICTURE_SIDE) -> None:
        grid, self.crs = stack.grid, stack.crs
        self.grid, self._step = grid, ceil(max(grid.shape) / side)
        self.values = np.full([ceil(cells / self._step) for cells in grid.shape], np.nan)

    def add(self, tile: Tile, values: np.ndarray) -> None:
        part = values[-tile.row % self._step :: self._step, -tile.column % self._step :: self._step]
        row, column = ceil(tile.row / self._step), ceil(tile.column / self._step)
        self.values[row : row + part.shape[0], column : column + part.shape[1]] = part


class Gridded(Protocol):
    """A stack of rasters, or the frame of a map."""

    @property
    def grid(self) -> Grid: ...

    @property
    def crs(self) -> QgsCoordinateReferenceSystem: ...


class MapWriters(ExitStack):
    """Those of an algorithm's raster outputs that were asked for, on the grid of a stack. Use it in a `with` block."""

    def __init__(self, run: Run, stack: Gridded) -> None:
        super().__init__()
        self.run, self._stack = run, stack
        self.writers: dict[str | Path, RasterWriter] = {}
        self._pictures: dict[str | Path, Picture] = {}

    def add(self, name: str | Path, style: Style | None = None, bands: Sequence[str] = ("",), **options: Any) -> None:
        """Open the output `name` if it was asked for, or a file of an output folder. See `RasterWriter`."""
        if isinstance(name, Path) or self.run.given(name):
            writer = RasterWriter(self.run, name, self._stack.grid, self._stack.crs, style, bands=bands, **options)
            self.writers[name] = self.enter_context(writer)

    def picture(self, name: str | Path, side: int = _PICTURE_SIDE) -> Picture:
        """A copy of the first band of `name` that `fill` will draw, whether or not the map is written."""
        return self._pictures.setdefault(name, Picture(self._stack, side))

    def fill(self, tiles: Sequence[Tile], results: Iterable[tuple[Mapping[Any, np.ndarray], Tally]]) -> Tally:
        """Write each tile's maps, which hold its cells band after band, and give the sum of the tiles' tallies."""
        tallies = []
        for tile, (maps, tally) in zip(tiles, results, strict=True):
            shape = -1, tile.height, tile.width
            for name, writer in self.writers.items():
                for band, values in enumerate(maps[name].reshape(shape)):
                    writer.write(tile, values, band)
            for name, picture in self._pictures.items():
                picture.add(tile, maps[name].reshape(shape)[0])
            tallies.append(tally)
        return reduce(add, tallies)
