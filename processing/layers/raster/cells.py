"""The cells of a grid: their true areas, those inside polygons, and a random sample of those that have data."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely
from osgeo import gdal, ogr
from pyproj import CRS, Transformer

from ....algorithms.core.arrays import Bools, Floats, Ints, arange
from ....algorithms.core.globe import in_space
from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner
from ...run import Run
from .counts import Counts
from .stack import RasterStack

_LATTICE_STEPS = 128


@dataclass(frozen=True)
class CellAreas:
    """Called with a tile, gives the true area of its cells in km², (rows, columns), as a read-only array.

    Exact on a degree grid. On a projected one, `areas` is known on a lattice of cells and interpolated between.
    """

    rows: Floats
    columns: Floats
    areas: Floats

    @classmethod
    def of(cls, grid: Grid, crs_wkt: str) -> CellAreas:
        crs = CRS(crs_wkt)
        unit, ellipsoid = crs.axis_info[0].unit_conversion_factor, crs.get_geod()
        nominal = grid.cell_width * grid.cell_height * unit**2
        if ellipsoid is None:
            return cls(np.zeros(1), np.zeros(1), np.full((1, 1), nominal / 1e6))
        if crs.is_geographic:
            edges = (grid.north - grid.cell_height * arange(grid.height + 1)) * unit
            sine, e = np.sin(np.clip(edges, -np.pi / 2, np.pi / 2)), max(ellipsoid.es, 1e-30) ** 0.5
            from_equator = ellipsoid.b**2 / 2 * (sine / (1 - (e * sine) ** 2) + np.arctanh(e * sine) / e)
            strips = -np.diff(from_equator) * grid.cell_width * unit / 1e6
            return cls(np.arange(grid.height, dtype=float), np.zeros(1), strips[:, None])
        rows, columns = (np.linspace(0, size - 1, min(size, _LATTICE_STEPS + 1)) for size in grid.shape)
        x, y = np.meshgrid(grid.west + (columns + 0.5) * grid.cell_width, grid.north - (rows + 0.5) * grid.cell_height)
        to_degrees = Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True)
        degrees = np.degrees(crs.geodetic_crs.axis_info[0].unit_conversion_factor) if crs.geodetic_crs else 1.0

        def place(east: Floats, north: Floats) -> Floats:
            longitude, latitude = np.multiply(to_degrees.transform(east, north), degrees)
            return in_space(longitude, latitude, ellipsoid.a, ellipsoid.es)

        dx, dy = grid.cell_width / 2, grid.cell_height / 2
        with np.errstate(invalid="ignore"):
            sides = place(x + dx, y) - place(x - dx, y), place(x, y + dy) - place(x, y - dy)
            areas = np.linalg.norm(np.cross(*sides), axis=-1)
        return cls(rows, columns, np.where(np.isfinite(areas), areas, nominal) / 1e6)  # off the globe: as drawn

    def __call__(self, tile: Tile) -> Floats:
        areas = _interpolated(self.areas, self.rows, arange(tile.row, tile.row + tile.height))
        areas = _interpolated(areas.T, self.columns, arange(tile.column, tile.column + tile.width)).T
        return np.broadcast_to(areas, (tile.height, tile.width))


def _interpolated(values: Floats, known: Floats, wanted: Ints) -> Floats:
    if len(known) == 1:
        return values
    place = np.interp(wanted, known, arange(len(known)))
    below = np.minimum(place.astype(np.int64), len(known) - 2)
    share = (place - below)[:, None]
    return values[below] * (1 - share) + values[below + 1] * share


def rasterise(shapes: Sequence[object] | np.ndarray, grid: Grid, tile: Tile, *, touched: bool = False) -> Ints:
    """For each cell of a tile, the position of the last of `shapes` that holds its centre (or `touched` it), or -1.

    `shapes` are shapely's, in the grid's CRS, as `crs.read_shapes` gives them.
    """
    window = grid.window(tile)
    west, south, east, north = window.bounds
    left, bottom, right, top = shapely.bounds(shapes).reshape(-1, 4).T
    raster = gdal.GetDriverByName("MEM").Create("", tile.width, tile.height, 1, gdal.GDT_Int32)
    raster.SetGeoTransform(window.geotransform)
    raster.GetRasterBand(1).Fill(-1)
    vector = memory_dataset()
    layer = vector.CreateLayer("shapes")
    layer.CreateField(ogr.FieldDefn("position", ogr.OFTInteger))
    for position in np.flatnonzero((left <= east) & (right >= west) & (bottom <= north) & (top >= south)).tolist():
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetField(0, position)
        feature.SetGeometry(ogr.CreateGeometryFromWkb(shapely.to_wkb(shapes[position])))
        layer.CreateFeature(feature)
    gdal.RasterizeLayer(raster, [1], layer, options=["ATTRIBUTE=position", f"ALL_TOUCHED={touched}"])
    return raster.ReadAsArray()


@dataclass(frozen=True)
class Coverage(Counts):
    """How many cells have data in every band, and how many each band lacks of those that some band has."""

    complete: int
    lost: Ints
    partial: int

    @classmethod
    def of(cls, values: Floats) -> tuple[Coverage, Bools]:
        """The counts for a tile as `RasterStack.read` gives it, and its joint mask: True where every band has data."""
        absent = np.isnan(values)
        complete = ~absent.any(axis=0)
        whole, empty = int(np.count_nonzero(complete)), int(np.count_nonzero(absent.all(axis=0)))
        lost = np.array([np.count_nonzero(band) - empty for band in absent], np.int64)
        return cls(whole, lost, complete.size - whole - empty), complete

    def report(self, run: Run, names: Sequence[str]) -> None:
        """Log which band costs most cells, and refuse a stack that has no complete cell."""
        worst = names[int(self.lost.argmax())]
        if not self.complete:
            raise InputError(
                "No cell has data in every raster; '{name}' lacks the most. Check that the rasters overlap, and "
                "that each has the right CRS.",
                name=worst,
            )
        if self.partial:
            line = tr(
                "{complete:,} cells have data in every raster. {partial:,} more are left out for a gap in some; "
                "'{name}' costs the most ({lost:,}).",
                complete=self.complete,
                partial=self.partial,
                name=worst,
                lost=int(self.lost.max()),
            )
            run.log_once(line)  # a run may pass over a stack twice


@dataclass(frozen=True)
class CellSample:
    """`cells` in rising order (see `RasterStack.centres`), their `values` as (cells, bands), and of how many."""

    cells: Ints
    values: Floats
    eligible: int
    coverage: Coverage


def random_cells(
    stack: RasterStack,
    count: int,
    seed: int,
    runner: Runner | None = None,
    *,
    weights: Callable[[Tile], Floats] | None = None,
) -> CellSample:
    """`count` different cells that have data in every band, or all if there are no more, in one pass.

    A cell's chance is in proportion to `weights(tile)`, such as a `CellAreas`; 0 and NaN bar it. Each cell draws its
    lot from its own number and the seed, so tiles and threads do not matter. Call `coverage.report` on the result.
    """
    parts = (runner or Runner()).map(partial(_draw, stack, count, seed, weights), stack.tiles())
    lots, sample = next(parts)
    for more_lots, more in parts:
        lots = np.concatenate([lots, more_lots])
        kept = _smallest(lots, count)
        lots = lots[kept]
        cells, values = np.concatenate([sample.cells, more.cells]), np.concatenate([sample.values, more.values])
        sample = CellSample(cells[kept], values[kept], sample.eligible + more.eligible, sample.coverage + more.coverage)
    order = np.argsort(sample.cells)
    return CellSample(sample.cells[order], sample.values[order], sample.eligible, sample.coverage)


def _draw(
    stack: RasterStack, count: int, seed: int, weights: Callable[[Tile], Floats] | None, tile: Tile
) -> tuple[Floats, CellSample]:
    values = stack.read(tile)
    coverage, eligible = Coverage.of(values)
    weight = np.ones(eligible.shape) if weights is None else weights(tile)
    rows, columns = np.nonzero(eligible & (weight > 0))
    cells = (rows + tile.row).astype(np.int64) * stack.grid.width + columns + tile.column
    lots = -np.log(_uniform(cells, seed)) / weight[rows, columns]  # Efraimidis and Spirakis's weighted sample
    kept = _smallest(lots, count)
    return lots[kept], CellSample(cells[kept], values[:, rows[kept], columns[kept]].T, len(cells), coverage)


def _smallest(lots: Floats, count: int) -> Ints:
    return np.argpartition(lots, count)[:count] if len(lots) > count else arange(len(lots))


def _uniform(cells: Ints, seed: int) -> Floats:
    """The numbers at positions `cells` of a SplitMix64 stream, in (0, 1)."""
    state = cells.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    state += np.random.SeedSequence(seed).generate_state(1, np.uint64)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state = (state ^ (state >> np.uint64(shift))) * np.uint64(factor)
    return ((state >> np.uint64(11)).view(np.int64) + 0.5) / 2**53


def memory_dataset() -> gdal.Dataset:
    """An empty home for vector layers. GDAL 3.11 merged its two drivers."""
    return gdal.GetDriverByName("MEM" if int(gdal.VersionInfo()) >= 3_110_000 else "Memory").Create("", 0, 0, 0)
