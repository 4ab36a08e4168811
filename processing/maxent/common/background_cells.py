"""Drawing background cells: by true area, inside a study area, near the records, or in proportion to effort."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from operator import mul
from typing import Any

import numpy as np
import scipy
import shapely
from pyproj import Transformer
from pyproj.exceptions import ProjError
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.core.globe import in_space
from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner
from ...layers.crs import read_shapes
from ...layers.raster.cells import CellAreas, random_cells, rasterise
from ...layers.raster.stack import RasterStack, bands_of, stack_of
from ...run import Run
from .sites import SampledRecords

Weight = Callable[[Tile], np.ndarray]


@dataclass(frozen=True)
class StudyArea:
    """Polygons in the CRS of the rasters, or of the records where there are none."""

    shapes: np.ndarray

    @classmethod
    def read(cls, run: Run, crs: QgsCoordinateReferenceSystem) -> StudyArea | None:
        return cls(read_shapes(run, "STUDY_AREA", crs)) if run.given("STUDY_AREA") else None

    def holds(self, x: Floats, y: Floats) -> Bools:
        inside = np.zeros(len(x), bool)
        inside[shapely.STRtree(shapely.points(x, y)).query(self.shapes, "intersects")[1]] = True
        return inside


def effort_stack(run: Run, stack: RasterStack) -> RasterStack | None:
    """The raster BIAS, if given, on the grid of the predictors."""
    bands = bands_of(run, "BIAS")
    if len(bands) > 1:
        raise InputError("The bias raster '{layer}' must have one band.", layer=bands[0].layer)
    return stack_of(run, bands, stack.grid, stack.crs) if bands else None


def among(all_rows: Ints, all_columns: Ints, tile: Tile) -> Bools:
    """Which cells of a tile are among those at the given rows and columns of the grid."""
    rows, columns, chosen = all_rows - tile.row, all_columns - tile.column, np.zeros((tile.height, tile.width), bool)
    inside = (rows >= 0) & (rows < tile.height) & (columns >= 0) & (columns < tile.width)
    chosen[rows[inside], columns[inside]] = True
    return chosen


def near(stack: RasterStack, x: Floats, y: Floats, distance: float) -> Weight:
    """The cells whose centres are within `distance` km of any of the places."""
    radius, points = 6371.0, in_space(*in_degrees(stack.wkt, x, y))
    chord = 2 * radius * np.sin(min(distance / (2 * radius), np.pi / 2))
    return partial(_within, scipy.spatial.KDTree(points[np.isfinite(points).all(axis=1)]), chord, stack.grid, stack.wkt)


def _within(tree: Any, chord: float, grid: Grid, crs_wkt: str, tile: Tile) -> Bools:
    points = in_space(*in_degrees(crs_wkt, *np.meshgrid(*grid.centres(tile))))
    inside = np.isfinite(points).all(axis=-1)
    inside[inside] = np.isfinite(tree.query(points[inside], distance_upper_bound=chord)[0])
    return inside


@lru_cache(maxsize=8)
def _to_degrees(crs_wkt: str) -> Any:
    """Finding a transformation takes longer than moving a tile with it."""
    return Transformer.from_crs(crs_wkt, "EPSG:4326", always_xy=True)


def in_degrees(crs_wkt: str, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Longitude and latitude, in any thread. NaN off the globe."""
    try:
        places = np.array(_to_degrees(crs_wkt).transform(x, y))
    except ProjError as error:
        raise InputError("The rasters' CRS is not tied to the Earth. Give them their real CRS.") from error
    places[~np.isfinite(places)] = np.nan
    return places[0], places[1]


def draw(
    run: Run, runner: Runner, stack: RasterStack, count: int, area: StudyArea | None, *weights: Weight
) -> SampledRecords:
    """`count` different cells with data, each with a chance in proportion to its true area times its `weights`."""
    factors: list[Weight] = [CellAreas.of(stack.grid, stack.wkt), *weights]
    if area:
        factors.append(lambda tile: rasterise(area.shapes, stack.grid, tile) >= 0)
    sample = random_cells(
        stack, count, run.integer("SEED"), runner, weights=lambda tile: reduce(mul, (each(tile) for each in factors))
    )
    sample.coverage.report(run, stack.names)
    if not sample.eligible:
        raise InputError(
            "No cell with data is left for the background. Check that the study area and bias lie on the rasters."
        )
    if sample.eligible > count:
        run.log(tr("Background: {count:,} of {cells:,} cells, drawn by true area.", count=count, cells=sample.eligible))
    else:
        run.log(tr("Background: all {cells:,} cells with data, each counted once.", cells=sample.eligible))
    return SampledRecords(sample.values.astype(float), *stack.centres(sample.cells), sample.cells)
