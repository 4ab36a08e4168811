"""The grid and times of a map, and writing its rasters."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

import numpy as np
import shapely
from qgis.core import Qgis, QgsCoordinateReferenceSystem

from ....algorithms.bme.depth import bands, default_depths, slabs
from ....algorithms.bme.estimator.posterior import Posterior
from ....algorithms.bme.map_defaults import default_cell, default_extent, default_times
from ....algorithms.bme.observations import Sites
from ....algorithms.core.arrays import Bools, Floats
from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import time_labels, to_datetime64
from ...layers.crs import read_shapes
from ...layers.output import styles
from ...layers.output.raster_writer import RasterWriter
from ...layers.raster.cells import rasterise
from ...run import Run
from .depths import depth_label, typed_depths
from .estimation import EstimateTally, read_times
from .observations import ObservedLayer

RAMPS = {"sd": "uncertainty", "variance": "uncertainty", "exceedance": "probability"}
"""By statistic, for those that are not values of the field."""

_PREVIEW_CELLS, _PREVIEW_BANDS = 400, 4
_YEARS = 1000, 3000


def map_style(statistic: str, within: tuple[float, float] | None = None) -> styles.Style:
    return styles.raster_ramp(RAMPS.get(statistic, "value"), (0, 1) if statistic == "exceedance" else None, within)


@dataclass(frozen=True)
class Frame:
    """Where and when a map is made. Each list has an item for each band, or is empty without time or depth."""

    grid: Grid
    crs: QgsCoordinateReferenceSystem
    times: list[float]
    labels: list[str]
    periods: list[tuple[str, str]]
    inside: Callable[[Tile], Bools] | None
    data_range: tuple[float, float]
    dtype: type = np.float32
    mask: np.ndarray | None = None
    depths: list[float] = field(default_factory=list)

    @property
    def elevations(self) -> list[tuple[float, float]]:
        """The least and greatest height at which the elevation controller shows each band."""
        distinct, position = np.unique(self.depths, return_inverse=True)
        return [(-bottom, 0.0 - top) for top, bottom in slabs(distinct)[position].tolist()] if self.depths else []

    def plausible(self, statistic: str) -> tuple[float, float] | None:
        """The values that a statistic takes among the data. Its colours are not spent beyond them."""
        low, high = self.data_range
        spreads = {"sd": (0, (high - low) / 2), "variance": (0, (high - low) ** 2 / 4)}
        return self.data_range if statistic in ("mean", "median", "mode") else spreads.get(statistic)

    def writer(self, run: Run, name: str, statistic: str) -> RasterWriter:
        style = map_style(statistic, self.plausible(statistic))
        return RasterWriter(
            run,
            name,
            self.grid,
            self.crs,
            style,
            bands=self.labels or [statistic],
            periods=self.periods,
            elevations=self.elevations,
            dtype=self.dtype,
        )


def read_frame(run: Run, observed: ObservedLayer) -> Frame:
    """Read EXTENT, CELL_SIZE, MASK, TIMES and DEPTHS. The grid is in the observations' CRS."""
    observations, crs = observed.observations, observed.table.crs
    if not observations.sites.crs:
        raise InputError(
            "Layer '{layer}' has no geometry, so there is no map to make. Use BME at points.", layer=observed.table.name
        )
    times = read_times(run, observations)
    if times is None:
        times = default_times(observations)
        if len(times) > 1:
            run.log(tr("TIMES is blank, so {count} of the data's times are mapped.", count=len(times)))
    depths = read_levels(run, observed)
    band_times, band_depths = bands(times, depths)
    mask = read_mask(run, crs) if run.given("MASK") else None
    rivers = observed.river.network.stretches(np.inf).lines if observed.river else None
    bounds = read_bounds(run, observed, rivers if mask is None else mask)
    grid = Grid.covering(*bounds, run.optional_number("CELL_SIZE") or default_cell(*bounds), len(band_times))
    if crs.isGeographic() and grid.cell_width > 1 and grid.shape == (1, 1):
        run.warn(tr("The map is a single cell, since CELL_SIZE is in the units of the CRS: degrees."))
    run.log(
        tr(
            "The grid has {width:,} x {height:,} cells of size {cell:g}.",
            width=grid.width,
            height=grid.height,
            cell=grid.cell_width,
        )
    )
    labels = time_labels(times, observations.dated) if observations.timed else []
    periods = _periods(run, times, observations.dated) if len(times) > 1 else []
    if depths is not None:
        names = [depth_label(depth, observed.as_heights) for depth in depths.tolist()]
        labels = [f"{time}, {name}" for time in labels for name in names] or names
        periods = [period for period in periods for _ in names]
    if rivers is not None:
        run.log(
            tr("A raster holds only the cells that the network runs through. OUTPUT_LINES gives lines.")
            if run.algorithm.parameterDefinition("OUTPUT_LINES")
            else tr("Only cells that the network runs through are estimated. BME along rivers gives lines instead.")
        )
    inside = None if mask is None and rivers is None else partial(_inside, mask, rivers, grid)
    dtype = _dtype(observations.stated)
    return Frame(grid, crs, band_times, labels, periods, inside, observations.span, dtype, mask, band_depths)


def read_levels(run: Run, observed: ObservedLayer) -> Floats | None:
    """The typed DEPTHS, or else some through the data if they have depths."""
    sites = observed.observations.sites
    depths = typed_depths(run, sites, observed.as_heights)
    if depths is None and sites.depth is not None:
        depths = default_depths(sites.depth)
        run.log(tr("DEPTHS is blank, so {count} depths through the data are estimated.", count=len(depths)))
    return depths


def _dtype(stated: Floats) -> type:
    """Single precision, unless the data differ only in its last digits or their variance is out of its range."""
    spread = np.ptp(stated)
    return np.float32 if not spread or max(1e-4 * np.abs(stated).max(), 1e-15) < spread < 1e15 else np.float64


def read_mask(run: Run, crs: QgsCoordinateReferenceSystem) -> np.ndarray:
    shapes = read_shapes(run, "MASK", crs)
    shapes = shapes[shapely.get_dimensions(shapes) == 2]
    if not len(shapes):
        raise InputError("The mask '{layer}' holds no polygon.", layer=run.source("MASK").sourceName())
    return shapes


def _inside(mask: np.ndarray | None, rivers: np.ndarray | None, grid: Grid, tile: Tile) -> Bools:
    layers = [(shapes, touched) for shapes, touched in ((mask, False), (rivers, True)) if shapes is not None]
    return np.all([rasterise(shapes, grid, tile, touched=touched) >= 0 for shapes, touched in layers], axis=0)


def read_bounds(run: Run, observed: ObservedLayer, mask: np.ndarray | None) -> tuple[float, float, float, float]:
    sites, crs = observed.observations.sites, observed.table.crs
    in_degrees = crs.mapUnits() == Qgis.DistanceUnit.Degrees
    around = default_extent(sites, in_degrees)
    if run.given("EXTENT"):
        west, south, east, north = run.extent("EXTENT", crs)
    elif mask is not None:
        west, south, east, north = shapely.total_bounds(mask).tolist()
        if observed.river and not run.given("MASK"):  # with a margin, since a line may have no width
            return default_extent(Sites.of([west, east], [south, north]), in_degrees)
    elif sites.spread_in_space or sites.areas:
        return around
    else:
        raise InputError(
            "All observations are at one place, so give an EXTENT. For its series in time, use BME at points."
        )
    if not (west < east and south < north):
        raise InputError("The extent is empty. Write it as xmin,xmax,ymin,ymax [CRS].")
    turns = (-360, 0, 360) if in_degrees else (0,)
    beside = all(west + turn > around[2] or east + turn < around[0] for turn in turns)
    if beside or south > around[3] or north < around[1]:
        run.warn(
            tr("The map lies wholly outside the observations, so it is an extrapolation. Check the extent and its CRS.")
        )
    return west, south, east, north


def _periods(run: Run, times: Floats, dated: bool) -> list[tuple[str, str]]:
    """Each band lasts until the next. The Temporal Controller needs dates, so numbers stand in as years or days."""
    edges = np.append(times, 2 * times[-1] - times[-2])
    if not dated and _YEARS[0] <= edges[0] and edges[-1] <= _YEARS[1] and np.any(np.abs(edges - 2000) < 100):
        starts = (np.floor(edges) - 1970).astype("datetime64[Y]").astype("datetime64[D]").astype(float)
        edges = starts + edges % 1 * 365
        run.log(tr("The Temporal Controller shows the times as years."))
    elif not dated:
        if np.abs(edges).max() > 3e5:
            edges = np.arange(len(edges), dtype=float)
        run.log(
            tr(
                "The Temporal Controller shows the times as days from 1970-01-01. Each band is named after its own "
                "time."
            )
        )
    stamps = np.datetime_as_string(to_datetime64(edges).astype("datetime64[ms]"), timezone="UTC").tolist()
    return list(pairwise(stamps))


class Preview:
    """Every few cells of a few bands, kept for the report."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.step = math.ceil(max(frame.grid.shape) / _PREVIEW_CELLS)
        self.bands = np.unique(np.linspace(0, len(frame.times) - 1, _PREVIEW_BANDS).round().astype(np.int64)).tolist()
        self.images: dict[tuple[str | float, int], Floats] = {}

    def add(self, band: int, tile: Tile, result: Posterior) -> None:
        if band not in self.bands:
            return
        step, shape = self.step, [math.ceil(side / self.step) for side in self.frame.grid.shape]
        top, left = math.ceil(tile.row / step), math.ceil(tile.column / step)
        for name, values in result.values.items():
            if (name, band) not in self.images:
                self.images[name, band] = np.full(shape, np.nan)
            kept = values[top * step - tile.row :: step, left * step - tile.column :: step]
            self.images[name, band][top : top + kept.shape[0], left : left + kept.shape[1]] = kept


def write_maps(
    run: Run, frame: Frame, outputs: Mapping[str, str], tiles: Iterable[tuple[int, Tile, Posterior]]
) -> tuple[EstimateTally, Preview]:
    """Write each of `outputs` (parameter: statistic) as the tiles arrive."""
    tally, preview, has_report = EstimateTally(), Preview(frame), run.given("REPORT")
    with ExitStack() as stack:
        writers = {
            statistic: stack.enter_context(frame.writer(run, name, statistic)) for name, statistic in outputs.items()
        }
        for band, tile, result in tiles:
            tally.add(result)
            if has_report:
                preview.add(band, tile, result)
            for statistic, writer in writers.items():
                writer.write(tile, result[statistic], band)
    if not tally.estimated:
        raise InputError(
            "No cell could be estimated. Check that the mask and the extent overlap, and that the cells are "
            "smaller than the mask."
        )
    return tally, preview
