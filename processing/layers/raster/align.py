"""Bringing the cells of a file onto another grid."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from osgeo import gdal, gdal_array, osr
from pyproj import Transformer

from ....algorithms.core.arrays import Floats
from ....algorithms.grid import Grid, Tile
from .band import Footprint

_ROUNDING = 0.02  # of a cell, anywhere on the grid
_MAX_WINDOW = 2**24  # values of a finer file held at once
_OUTLINE = np.linspace(0, 1, 17)


def reference(crs_wkt: str) -> osr.SpatialReference:
    crs = osr.SpatialReference(crs_wkt)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return crs


@lru_cache(maxsize=64)
def same_crs(one: str, other: str) -> bool:
    loosely = ["CRITERION=EQUIVALENT_EXCEPT_AXIS_ORDER_GEOGCRS", "IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES"]
    return one == other or bool(reference(one).IsSame(reference(other), loosely))


def north_up(footprint: Footprint) -> Grid:
    """The file's own grid, or if that is rotated or flipped, the north-up one that covers it."""
    west, dx, rx, north, ry, dy = footprint.geotransform
    if rx == ry == 0 and dx > 0 > dy:
        return Grid(west, north, dx, -dy, footprint.width, footprint.height)
    corners = [(column, row) for column in (0, footprint.width) for row in (0, footprint.height)]
    x, y = np.array([gdal.ApplyGeoTransform(footprint.geotransform, *corner) for corner in corners]).T
    dx, dy = float(np.hypot(dx, ry)), float(np.hypot(rx, dy))
    width, height = (int(np.ceil(cells - 1e-6)) for cells in (np.ptp(x) / dx, np.ptp(y) / dy))
    return Grid(float(x.min()), float(y.max()), dx, dy, width, height)


def shift(footprint: Footprint, grid: Grid, crs_wkt: str) -> tuple[int, int] | None:
    """The file's column and row of the grid's first cell, if their cells coincide but for rounding."""
    west, dx, rx, north, ry, dy = footprint.geotransform
    if rx or ry or not same_crs(footprint.wkt, crs_wkt):
        return None
    left, bottom, right, top = grid.bounds
    columns = np.array([(left - west) / dx, (right - west) / dx - grid.width])
    rows = np.array([(top - north) / dy, (bottom - north) / dy - grid.height])
    column, row = round(columns[0]), round(rows[0])
    wraps = (column < 0 or column + grid.width > footprint.width) and max(right, west + dx * footprint.width) > 181
    if wraps and reference(crs_wkt).IsGeographic():
        return None
    return (column, row) if max(*abs(columns - column), *abs(rows - row)) < _ROUNDING else None


def _positions(footprint: Footprint, grid: Grid, crs_wkt: str) -> Floats:
    """The file's (column, row) under a lattice of points over the grid: shape (17, 17, 2), NaN where there is none."""
    west, south, east, north = grid.bounds
    points = np.stack(np.meshgrid(west + (east - west) * _OUTLINE, north + (south - north) * _OUTLINE), -1)
    source = reference(footprint.wkt)
    if not same_crs(footprint.wkt, crs_wkt):
        move = Transformer.from_crs(crs_wkt, footprint.wkt, always_xy=True)
        points = np.stack(move.transform(points[..., 0], points[..., 1]), -1)
        points[~np.isfinite(points)] = np.nan
    if source.IsGeographic():
        left, _, right, _ = north_up(footprint).bounds
        points[..., 0] -= 360 * np.round((points[..., 0] - (left + right) / 2) / 360)
    inverse = np.reshape(gdal.InvGeoTransform(footprint.geotransform), (2, 3))
    return points @ inverse[:, 1:].T + inverse[:, 0]


def fineness(footprint: Footprint, grid: Grid, crs_wkt: str) -> float:
    """About how many of the file's cells lie in one cell of the grid."""
    positions = _positions(footprint, grid, crs_wkt)
    across, down = np.diff(positions, axis=1)[1:], np.diff(positions, axis=0)[:, 1:]
    areas = np.abs(across[..., 0] * down[..., 1] - across[..., 1] * down[..., 0])
    areas = areas[np.isfinite(areas)]
    return float(np.median(areas)) * areas.size / (grid.width * grid.height) if areas.size else 1.0


def resample(
    footprint: Footprint, read: Callable[[Tile], Floats], method: str, grid: Grid, crs_wkt: str, out: Floats
) -> None:
    """Fill `out`, (bands, rows, columns) on `grid`, from `read(window)`, which gives the file's own masked cells."""
    out[...] = np.nan
    lattice = _positions(footprint, grid, crs_wkt)
    positions = lattice[np.isfinite(lattice).all(axis=-1)]
    if not len(positions):
        return
    # An edge bulges between the lattice's points, and where the globe ends it may run on for a whole step.
    margin = 2 + np.ptp(positions, axis=0) / (64 if positions.size == lattice.size else 4)
    size = footprint.width, footprint.height
    first = np.clip(np.floor(positions.min(axis=0) - margin), 0, size).astype(np.int64)
    extent = np.clip(np.ceil(positions.max(axis=0) + margin), 0, size).astype(np.int64) - first
    if not extent.all():
        return
    if extent.prod() * len(out) > _MAX_WINDOW and grid.shape != (1, 1):
        for quarter in grid.tiles(-(-grid.width // 2), -(-grid.height // 2)):
            resample(footprint, read, method, grid.window(quarter), crs_wkt, out[(..., *quarter.slices)])
        return
    window = Tile(*first.tolist(), *extent.tolist())
    _, dx, rx, _, ry, dy = footprint.geotransform
    west, north = gdal.ApplyGeoTransform(footprint.geotransform, window.column, window.row)
    source = _in_memory(read(window), (west, dx, rx, north, ry, dy), footprint.wkt)
    target = _in_memory(np.ascontiguousarray(out), grid.geotransform, crs_wkt)
    # With an exact transform and a fixed kernel, a cell's value does not depend on the tile that it is read in.
    options = ["XSCALE=1", "YSCALE=1", "UNIFIED_SRC_NODATA=NO", "INIT_DEST=NO_DATA", "SAMPLE_GRID=YES"]
    if reference(footprint.wkt).IsGeographic():
        options.append("SOURCE_EXTRA=2")
    gdal.Warp(target, source, resampleAlg=method, errorThreshold=0, warpOptions=options)
    out[...] = target.ReadAsArray()


def _in_memory(values: Floats, geotransform: tuple[float, ...], crs_wkt: str) -> gdal.Dataset:
    dataset = gdal_array.OpenArray(values)
    dataset.SetGeoTransform(geotransform)
    dataset.SetProjection(crs_wkt)
    for number in range(dataset.RasterCount):
        dataset.GetRasterBand(number + 1).SetNoDataValue(np.nan)
    return dataset
