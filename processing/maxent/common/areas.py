"""Areas where they are meant: maps cut to MASK, and the true km² of their classes, in all and in each of ZONES."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import shapely

from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.core.globe import in_space
from ....algorithms.core.tally import patch_runs, runs_of, tally_runs
from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError, tr
from ...layers.crs import read_shapes
from ...layers.output import styles
from ...layers.output.feature_writer import write_extended
from ...layers.raster.cells import CellAreas, rasterise
from ...layers.raster.counts import Counts
from ...layers.raster.stack import RasterStack
from ...layers.vector.table import Table, read_table
from ...run import Run
from .background_cells import in_degrees

NO_CLASS = 255

_PATCHES = 128  # along a map's longer side; the cells of a patch are placed on the globe as one


def _window(grid: Grid, bounds: Floats) -> Tile | None:
    """The cells of `grid` that a box (west, south, east, north) reaches, if any."""
    west, south, east, north = bounds
    first = np.floor([(west - grid.west) / grid.cell_width, (grid.north - north) / grid.cell_height])
    end = np.ceil([(east - grid.west) / grid.cell_width, (grid.north - south) / grid.cell_height])
    first, end = np.maximum(first, 0), np.minimum(end, [grid.width, grid.height])
    return Tile(*map(int, first), *map(int, end - first)) if np.all(end > first) else None


def _read_polygons(run: Run, parameter: str, stack: RasterStack) -> tuple[np.ndarray, Tile]:
    """The shapes of a layer, None for any that is no polygon, and the cells that they span."""
    shapes = read_shapes(run, parameter, stack.crs)
    shapes[shapely.get_dimensions(shapes) != 2] = None
    window = _window(stack.grid, shapely.total_bounds(shapes)) if shapes.any() else None
    if window is None:
        raise InputError(
            "No polygon of '{layer}' lies on the rasters. Check the CRS of both.",
            layer=run.source(parameter).sourceName(),
        )
    return shapes, window


def on_grid_of(part: RasterStack, stack: RasterStack) -> RasterStack:
    """`stack` on the grid of `part`, which is a window of its own grid."""
    west, north = part.grid.west - stack.grid.west, stack.grid.north - part.grid.north
    column, row = round(west / stack.grid.cell_width), round(north / stack.grid.cell_height)
    return _cropped(stack, Tile(column, row, part.grid.width, part.grid.height))


def _cropped(stack: RasterStack, window: Tile) -> RasterStack:
    placings = tuple(
        placing if isinstance(placing, str) else (placing[0] + window.column, placing[1] + window.row)
        for placing in stack.placings
    )
    return replace(stack, grid=stack.grid.window(window), placings=placings)


@dataclass(frozen=True)
class _MaskedStack(RasterStack):
    """A stack that has no data in the cells whose centres lie outside `shapes`."""

    shapes: np.ndarray = field(kw_only=True, compare=False)

    def read(self, tile: Tile | None = None, dtype: type | None = None, *, once: bool = False) -> Floats:
        tile = tile or Tile(0, 0, self.grid.width, self.grid.height)
        values = super().read(tile, dtype, once=once)
        np.copyto(values, np.nan, where=rasterise(self.shapes, self.grid, tile) < 0)
        return values


def masked(run: Run, stack: RasterStack, parameter: str = "MASK") -> RasterStack:
    """The stack cut to the polygons of `parameter`, if that is given: the same cells, over the mask's extent."""
    if not run.given(parameter):
        return stack
    shapes, window = _read_polygons(run, parameter, stack)
    line = tr("Maps and areas are limited to the mask '{layer}'.", layer=run.source(parameter).sourceName())
    run.log_once(line)
    return _MaskedStack(**vars(_cropped(stack, window)), shapes=shapes)


@dataclass(frozen=True)
class Zones:
    """The features of ZONES, in the CRS of a stack. They may overlap."""

    table: Table
    names: list[str]
    shapes: np.ndarray

    @classmethod
    def read(cls, run: Run, stack: RasterStack) -> Zones | None:
        """Without ZONE_NAME, the first text field that tells all zones apart names them."""
        if not run.given("ZONES"):
            return None
        texts = [one.name() for one in run.source("ZONES").fields() if not one.isNumeric()]
        chosen = run.text("ZONE_NAME")
        fields = [chosen] if chosen else texts
        table = read_table(run, "ZONES", fields, points=False)
        columns = (table.labels(name) for name in fields)
        labels = next((own for own in columns if chosen or len(set(own)) == len(table)), [None] * len(table))
        names = [label or str(number) for label, number in zip(labels, table.ids.tolist(), strict=True)]
        return cls(table, names, _read_polygons(run, "ZONES", stack)[0])

    def write(self, run: Run, totals: Floats, columns: Mapping[str, Floats]) -> None:
        """Write OUTPUT_ZONES with the km² that each zone has on the map, and `columns`, whose last colours it."""
        self.warn_of_empty(run, totals)
        style = styles.graduated([*columns][-1])
        write_extended(run, "OUTPUT_ZONES", self.table, {"area_km2": totals, **columns}, style=style)

    def warn_of_empty(self, run: Run, totals: Floats) -> None:
        if len(empty := np.flatnonzero(totals == 0)):
            line = tr(
                "{count:,} zone(s) hold the centre of no cell with data, and get no area (first: '{name}').",
                count=len(empty),
                name=self.names[empty[0]],
            )
            run.warn(line)


@dataclass(frozen=True)
class ClassTally(Counts):
    """For each class, its cells, its km², and the sum of its places in space weighted by area (0 if not asked)."""

    cells: Ints
    areas: Floats
    moments: Floats
    by_zone: Floats
    """(zones, classes) of km²."""

    @property
    def by_region(self) -> Floats:
        """The km² of the whole map as a first row, then of each zone."""
        return np.vstack([self.areas, self.by_zone])


@dataclass(frozen=True)
class AreaMeter:
    """What it takes to measure class maps on one grid. A cell belongs to each zone that holds its centre."""

    grid: Grid
    wkt: str
    areas: CellAreas
    zones: np.ndarray

    @classmethod
    def of(cls, stack: RasterStack, zones: Zones | None = None, *more_shapes: object) -> AreaMeter:
        shapes = np.array([*(zones.shapes if zones else ()), *more_shapes], object)
        return cls(stack.grid, stack.wkt, CellAreas.of(stack.grid, stack.wkt), shapes)


class TileMeter:
    """Measures any number of class maps of one tile."""

    def __init__(self, meter: AreaMeter, tile: Tile) -> None:
        self._meter, self._grid, self._areas = meter, meter.grid.window(tile), np.array(meter.areas(tile), order="C")
        self._whole = patch_runs(tile.height, tile.width, max(tile.height, tile.width))
        runs, zones = [np.empty((0, 3), np.int64)], [np.empty(0, np.int64)]
        for zone in shapely.STRtree(meter.zones).query(shapely.box(*self._grid.bounds)).tolist():
            if window := _window(self._grid, shapely.bounds(meter.zones[zone])):
                inside = rasterise(meter.zones[zone : zone + 1], self._grid, window) >= 0
                runs.append(runs_of(inside) + np.array([window.row, window.column, window.column]))
                zones.append(np.full(len(runs[-1]), zone, np.int64))
        self._zones = np.concatenate(runs), np.concatenate(zones)

    @cached_property
    def _patches(self) -> tuple[Ints, Ints]:
        return patch_runs(*self._grid.shape, max(self._meter.grid.shape) // _PATCHES + 1)

    def tally(self, classes: Ints, count: int, *, centres: bool = False) -> ClassTally:
        """`classes`, (rows, columns) of bytes, run from 0 to below `count`. Higher ones are not counted."""
        runs, patches = self._patches if centres else self._whole
        sums = tally_runs(classes, count, self._areas, runs, patches, patches[-1] + 1)
        by_zone = tally_runs(classes, count, self._areas, *self._zones, len(self._meter.zones))[..., 1]
        cells, areas, _, _ = sums.sum(axis=0).T
        moments = self._moments(sums) if centres else np.zeros((count, 3))
        return ClassTally(cells.astype(np.int64), areas, moments, by_zone)

    def _moments(self, sums: Floats) -> Floats:
        grid, (patches, classes) = self._grid, np.nonzero(sums[..., 1])
        _, area, columns, rows = sums[patches, classes].T
        x, y = grid.west + (columns / area + 0.5) * grid.cell_width, grid.north - (rows / area + 0.5) * grid.cell_height
        points = np.nan_to_num(in_space(*in_degrees(self._meter.wkt, x, y)))
        return np.column_stack([np.bincount(classes, area * axis, sums.shape[1]) for axis in points.T])


def reaches(values: Floats, threshold: float) -> Bools:
    """Which values are suitable, compared as a map stores them, so that the presence that set a threshold passes it."""
    return values.astype(np.float32, copy=False) >= np.float32(threshold)


def no_class_where(absent: Bools, classes: Ints) -> Ints:
    """`classes`, which are bytes, with `NO_CLASS` where `absent`."""
    return classes | (absent.view(np.uint8) * np.uint8(NO_CLASS))


def by_breaks(breaks: Sequence[float], values: Floats) -> Ints:
    """Class 1 lies below the first break; a value on a break belongs to the class above."""
    classes = np.ones(values.shape, np.uint8)
    for value in breaks:
        classes += reaches(values, value)
    return no_class_where(np.isnan(values), classes)
