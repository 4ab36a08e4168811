"""A north-up grid of cells, and the tiles in which it is worked."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .core.arrays import Floats, arange
from .messages import InputError

MAX_CELLS = 2_000_000_000
"""The most values in one raster, over all its bands: 8 GB before compression."""


class Tile(NamedTuple):
    """A block of cells, counted from the top left, in the order that GDAL takes."""

    column: int
    row: int
    width: int
    height: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.row, self.row + self.height), slice(self.column, self.column + self.width)


@dataclass(frozen=True)
class Grid:
    """`width` x `height` cells whose top left corner is (`west`, `north`), in the units of some CRS."""

    west: float
    north: float
    cell_width: float
    cell_height: float
    width: int
    height: int

    @classmethod
    def covering(cls, west: float, south: float, east: float, north: float, cell: float, bands: int = 1) -> Grid:
        """The grid of square cells that starts at the top left of the extent and covers all of it.

        >>> Grid.covering(0, 0, 100, 45, cell=10).shape
        (5, 10)
        """
        if not (0 < cell < math.inf and math.isfinite(west + south + east + north)):
            raise InputError("The cell size must be above zero, and the extent finite.")
        # A millionth of a cell is rounding in the extent, not another column.
        width, height = (max(1.0, float(np.ceil(side / cell - 1e-6))) for side in (east - west, north - south))
        if width * height * bands > MAX_CELLS:
            raise InputError(
                "The grid would be too large: {width:,.0f} x {height:,.0f} cells in {bands} band(s), and the limit "
                "is {limit:,} values. Use a larger cell size (it is in the units of the CRS), a smaller extent or "
                "fewer times.",
                width=width,
                height=height,
                bands=bands,
                limit=MAX_CELLS,
            )
        return cls(west, north, cell, cell, int(width), int(height))

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, south, east, north."""
        south, east = self.north - self.height * self.cell_height, self.west + self.width * self.cell_width
        return self.west, south, east, self.north

    @property
    def geotransform(self) -> tuple[float, float, float, float, float, float]:
        return self.west, self.cell_width, 0.0, self.north, 0.0, -self.cell_height

    def tiles(self, width: int = 256, height: int = 256) -> list[Tile]:
        return [
            Tile(column, row, min(width, self.width - column), min(height, self.height - row))
            for row in range(0, self.height, height)
            for column in range(0, self.width, width)
        ]

    def window(self, tile: Tile) -> Grid:
        """A tile as a grid of its own."""
        west, north = self.west + tile.column * self.cell_width, self.north - tile.row * self.cell_height
        return Grid(west, north, self.cell_width, self.cell_height, tile.width, tile.height)

    def centres(self, tile: Tile | None = None) -> tuple[Floats, Floats]:
        """The x of each column's centre and the y of each row's, for a tile or the whole grid."""
        column, row, width, height = tile or Tile(0, 0, self.width, self.height)
        x = self.west + (arange(column, column + width) + 0.5) * self.cell_width
        y = self.north - (arange(row, row + height) + 0.5) * self.cell_height
        return x, y
