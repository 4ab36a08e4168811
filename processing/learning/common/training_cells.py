"""The raster cells under labelled points, lines and polygons."""

from __future__ import annotations

from functools import partial

import numpy as np
import shapely
from qgis.core import Qgis, QgsWkbTypes

from ....algorithms.core.arrays import Floats, Ints, arange
from ....algorithms.core.groups import connected
from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError, tr
from ...layers.crs import read_shapes
from ...layers.predictors import Predictor, band_classes
from ...layers.raster.cells import rasterise
from ...layers.raster.stack import RasterStack, open_stack
from ...layers.vector.table import Table
from ...run import Run

_LEAST_CELLS = 25  # thinning leaves a polygon about so many


def has_polygons(table: Table) -> bool:
    return bool(QgsWkbTypes.geometryType(table.source.wkbType()) == Qgis.GeometryType.Polygon)


def sample_rasters(run: Run, table: Table, y: Floats, classes: bool) -> tuple[Ints, dict[str, Predictor], Ints]:
    """For each sample, the row of `table` that labels it; the inputs by name; and each sample's patch."""
    if table.source.wkbType() == Qgis.WkbType.NoGeometry:
        raise InputError("Layer '{layer}' has no geometry to lay over the rasters. Use fields.", layer=table.name)
    stack = open_stack(run, "RASTERS", categorical="CATEGORICAL")
    shapes = read_shapes(run, "INPUT", stack.crs)
    usable = np.flatnonzero(~np.isnan(y) & ~shapely.is_missing(shapes))
    if len(usable) < len(table):
        run.log(tr("{count:,} feature(s) with no label or no geometry are left out.", count=len(table) - len(usable)))
    if np.all(shapely.get_dimensions(shapes[usable]) == 0):
        places, owners = shapely.get_coordinates(shapes[usable], return_index=True)
        cells, rows = stack.cells_at(*places.T), usable[owners]
    else:
        cells, rows = _cells_inside(run, stack, shapes, usable[np.argsort(y[usable], kind="stable")], y)
    values = stack.values_of(cells, run.runner.part(0.05, 0.1))
    found = ~np.isnan(values).all(axis=1)
    if not found.any():
        raise InputError(
            "No labelled feature of '{layer}' lies on data of the rasters. Check the CRS of each.", layer=table.name
        )
    if len(lost := np.setdiff1d(usable, rows[found])):
        text = tr(
            "{count:,} feature(s) have no cell with data (first id: {id}).", count=len(lost), id=table.ids[lost[0]]
        )
        run.warn(text)
    if not found.all():
        run.log(tr("{count:,} sample(s) off the rasters or on no-data are left out.", count=np.count_nonzero(~found)))
    cells, rows = cells[found], rows[found]
    inputs = {
        band.name: band_classes(column) if band.categorical else Predictor(column)
        for band, column in zip(stack.bands, values[found].T, strict=True)
    }
    return rows, inputs, _patches(stack, shapes, cells, rows, y if classes else None)


def _cells_inside(run: Run, stack: RasterStack, shapes: np.ndarray, rows: Ints, y: Floats) -> tuple[Ints, Ints]:
    """The cells whose centres the shapes at `rows`, in order of `y`, hold; and the row of each."""
    grid, shapes = stack.grid, shapes[rows]
    left, bottom, right, top = shapely.bounds(shapes).T
    west, south, east, north = grid.bounds
    overlaps = (np.minimum(right, east) - np.maximum(left, west)).clip(0) * (
        np.minimum(top, north) - np.maximum(bottom, south)
    ).clip(0)
    sizes = np.minimum(shapely.area(shapes), overlaps) / (grid.cell_width * grid.cell_height)
    stride = max(1, int(np.ceil(np.sqrt(sizes.sum() / run.integer("MAX_CELLS")))))
    strides = np.clip(np.sqrt(sizes / _LEAST_CELLS).astype(np.int64), 1, stride)
    index, tiles = shapely.STRtree(shapes), grid.tiles(1024, 1024)
    near = [(tile, np.sort(index.query(shapely.box(*grid.window(tile).bounds)))) for tile in tiles]
    work = partial(_tile_cells, grid, shapes, y[rows], strides)
    parts = list(run.runner.part(0, 0.05).map(work, [job for job in near if len(job[1])] or near[:1]))
    cells, owners, disputed = (np.concatenate(part) for part in zip(*parts, strict=True))
    if stride > 1:
        run.log(tr("Large polygons are thinned to one cell in {step} each way.", step=stride))
    if disputed.sum():
        run.warn(tr("{count:,} cell(s) lie in features with different labels, and are left out.", count=disputed.sum()))
    bare = np.setdiff1d(arange(len(rows)), owners)
    bare = bare[sizes[bare] < 4 * strides[bare] ** 2]
    middles = stack.cells_at(*shapely.get_coordinates(shapely.point_on_surface(shapes[bare])).T)
    free = (middles >= 0) & ~np.isin(middles, cells)
    if free.any():
        run.log(tr("{count:,} feature(s) hold no cell's centre, and take the cell that they lie in.", count=free.sum()))
    return np.concatenate([cells, middles[free]]), rows[np.concatenate([owners, bare[free]])]


def _tile_cells(
    grid: Grid, shapes: np.ndarray, y: Floats, strides: Ints, job: tuple[Tile, Ints]
) -> tuple[Ints, Ints, list[int]]:
    tile, near = job
    # Drawn in rising and in falling order of label, a cell ends with its highest label and with its lowest.
    rising, falling = rasterise(shapes[near], grid, tile), rasterise(shapes[near[::-1]], grid, tile)
    down, across = np.nonzero(rising >= 0)
    owners = near[rising[down, across]]
    agreed = y[owners] == y[near[::-1][falling[down, across]]]
    down, across = down + tile.row, across + tile.column
    kept = agreed & (down % strides[owners] == 0) & (across % strides[owners] == 0)
    return down[kept].astype(np.int64) * grid.width + across[kept], owners[kept], [int(np.count_nonzero(~agreed))]


def _patches(stack: RasterStack, shapes: np.ndarray, cells: Ints, rows: Ints, classes: Floats | None) -> Ints:
    """Groups that leave no sample in or next to a cell of its own class in another: features that touch are one."""
    labels = np.zeros(len(shapes)) if classes is None else classes
    if np.all(shapely.get_dimensions(shapes[rows]) == 0):
        _, first, members = np.unique(
            np.column_stack([cells, labels[rows]]), axis=0, return_index=True, return_inverse=True
        )
        parts = shapely.points(*stack.centres(cells[first]))
    else:
        _, first, members = np.unique(rows, return_index=True, return_inverse=True)
        parts = shapes[rows[first]]
    if classes is None:
        return members.ravel()
    reach = 1.001 * np.hypot(stack.grid.cell_width, stack.grid.cell_height)
    pairs = shapely.STRtree(parts).query(parts, "dwithin", distance=reach)
    pairs = pairs[:, np.equal(*labels[rows[first]][pairs])]
    return connected(pairs[0], pairs[1], len(parts))[members.ravel()]
