"""The lines at one level of a raster that arrives tile by tile."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator

import numpy as np
from osgeo import gdal, gdal_array, ogr
from qgis.core import QgsGeometry

from ....algorithms.grid import Grid, Tile
from ..raster.cells import memory_dataset


class Contours:
    """The bands wait in a temporary file, since a line may cross any tile. Every cell must be added."""

    def __init__(self, grid: Grid, bands: int) -> None:
        self._grid = grid
        with tempfile.TemporaryFile() as file:  # the mapping keeps it open
            self._values = np.memmap(file, np.float32, "w+", shape=(bands, *grid.shape))

    def add(self, band: int, tile: Tile, values: np.ndarray) -> None:
        self._values[band, tile.row : tile.row + tile.height, tile.column : tile.column + tile.width] = values

    def lines(self, band: int, level: float) -> Iterator[QgsGeometry]:
        """They end where the values are NaN."""
        raster, found = gdal_array.OpenArray(self._values[band]), memory_dataset()
        raster.SetGeoTransform(self._grid.geotransform)
        layer = found.CreateLayer("lines", geom_type=ogr.wkbLineString)
        gdal.ContourGenerateEx(raster.GetRasterBand(1), layer, [f"FIXED_LEVELS={level}", "NODATA=nan"])
        for feature in layer:
            line = QgsGeometry()
            line.fromWkb(bytes(feature.GetGeometryRef().ExportToWkb()))
            yield line
