"""The part of a map that is judged, and the sites in it."""

from __future__ import annotations

from functools import partial

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError
from ...layers.crs import read_shapes
from ...layers.raster.cells import CellAreas, rasterise
from ...layers.raster.stack import RasterStack
from ...run import Run
from ..common.background_cells import StudyArea, Weight
from ..common.sites import Verdicts


def areas_within(run: Run, parameter: str, stack: RasterStack) -> Weight:
    """The km² of a tile's cells, or 0 outside the polygons of `parameter` if it is given."""
    areas = CellAreas.of(stack.grid, stack.wkt)
    return (
        partial(_masked, areas, read_shapes(run, parameter, stack.crs), stack.grid) if run.given(parameter) else areas
    )


def _masked(areas: CellAreas, shapes: np.ndarray, grid: Grid, tile: Tile) -> Floats:
    return np.where(rasterise(shapes, grid, tile) >= 0, areas(tile), 0)


def map_values(run: Run, stack: RasterStack, verdicts: Verdicts, x: Floats, y: Floats) -> Floats:
    """The map at each site. Those that it does not cover, or that lie outside MASK, are rejected."""
    cells = stack.cells_at(x, y)
    values = stack.values_of(cells, run.runner.part(0, 0.1), np.float64)[:, 0]
    verdicts.reject("no_coordinates", np.isnan(x + y))
    verdicts.reject("off_map", np.isnan(values))
    if run.given("MASK"):
        mask = StudyArea(read_shapes(run, "MASK", stack.crs))
        verdicts.reject("outside_area", ~mask.holds(*stack.centres(cells.clip(0))))
    return values


def require_sites(run: Run, verdicts: Verdicts) -> None:
    verdicts.log(run)
    if not verdicts.kept.any():
        raise InputError(
            "No site of '{layer}' has both an observation and a value in the map. Check the field and both CRSs.",
            layer=verdicts.records.table.name,
        )
