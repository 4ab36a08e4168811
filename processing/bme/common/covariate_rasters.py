"""Rasters as covariates. One whose bands are times is a single covariate that changes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.bme.observations import Observations, Sites
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import parse_time_list
from ....algorithms.runner import slices
from ...layers.crs import reproject
from ...layers.raster.band import Band
from ...layers.raster.stack import RasterStack, named_bands, stack_of
from ...layers.raster.times import band_dates
from ...run import Run

_ROUNDING = 1e-8  # of a time
_VALUES_HELD = 2**23
_DATE_OR_YEAR = re.compile(r"[-_. ]?\d{4,}(?:[-_.]\d\d(?!\d)){0,2}")


@dataclass(frozen=True)
class CovariateRaster:
    """A covariate as one band, or as a band for each of the rising `periods`: (bands, 2), a start and an end."""

    name: str
    bands: tuple[Band, ...]
    periods: Floats | None = None

    @classmethod
    def changing(cls, bands: Sequence[Band], starts: Floats) -> CovariateRaster:
        """A band lasts until the next, but no longer than one usual step."""
        order = np.argsort(starts)
        starts, steps = starts[order], np.diff(starts[order])
        longest = 1.11 * np.median(steps)  # months differ by a tenth
        last = max(steps[steps <= longest])
        ends = starts + np.append(np.where(steps <= longest, steps, last), last)
        return cls(bands[0].layer, tuple(bands[i] for i in order), np.column_stack([starts, ends]))

    @property
    def categorical(self) -> bool:
        return self.bands[0].categorical

    def called(self, name: str, categorical: bool) -> CovariateRaster:
        return replace(self, name=name, bands=tuple(replace(band, categorical=categorical) for band in self.bands))

    def positions(self, times: Floats) -> Ints:
        """The position of the band that holds at each time, or -1."""
        if self.periods is None:
            return np.zeros(len(times), np.int64)
        starts, ends = self.periods.T - _ROUNDING
        found = np.searchsorted(starts, times, "right") - 1
        return np.where(times < ends[found], found, -1)

    def during(self, times: Floats) -> CovariateRaster:
        """Without the bands that `times` do not need, so that those are never read. One band always stays."""
        if self.periods is None:
            return self
        needed = np.unique(self.positions(times).clip(0))
        return replace(self, bands=tuple(self.bands[i] for i in needed), periods=self.periods[needed])


def read_rasters(run: Run, data: Observations, fixed: Sequence[str] = ()) -> list[CovariateRaster]:
    """The covariates in COVARIATES and CATEGORICAL. A raster with a band named in `fixed` is not read as times."""
    layers = _by_layer(named_bands(run, "COVARIATES", categorical="CATEGORICAL"), data.dated)
    typed = _typed_times(run, data, layers)
    found: list[CovariateRaster] = []
    for bands in layers:
        may_change = data.timed and len(bands) > 1 and not any(band.name in fixed for band in bands)
        starts = (typed if len(typed) == len(bands) else _own_times(data, bands)) if may_change else None
        if starts is not None:
            found.append(CovariateRaster.changing(bands, starts))
            run.log(tr("Raster '{layer}' is one covariate at {count:,} times.", layer=bands[0].layer, count=len(bands)))
            continue
        found += [CovariateRaster(band.name, (band,)) for band in bands]
        if may_change:
            run.warn(
                tr(
                    "Each of the {count:,} bands of '{layer}' is taken as a covariate that never changes. If they are "
                    "times, list them in BAND_TIMES.",
                    count=len(bands),
                    layer=bands[0].layer,
                )
            )
    if len({raster.name for raster in found}) < len(found):
        raise InputError("Two rasters have the same name. Rename one of the layers.")
    return found


def _by_layer(bands: list[Band], dated: bool) -> list[list[Band]]:
    """The bands of each layer. With `dated` data, files whose names differ only in a date make one layer."""
    alike: dict[str, list[Band]] = {}
    for band in bands:
        alike.setdefault(_DATE_OR_YEAR.sub("", band.layer), []).append(band)
    layers = []
    for name, group in alike.items():
        paths = dict.fromkeys(band.path for band in group)
        if dated and len(paths) > 1 and band_dates(group) is not None:
            layers.append([replace(band, layer=name or group[0].layer) for band in group])
        else:
            layers += [[band for band in group if band.path == path] for path in paths]
    return layers


def _typed_times(run: Run, data: Observations, layers: list[list[Band]]) -> Floats:
    """BAND_TIMES, which holds for each raster that has so many bands."""
    if not run.text("BAND_TIMES").strip():
        return np.zeros(0)
    if not data.timed:
        raise InputError("BAND_TIMES needs a TIME field.")
    starts = parse_time_list(run.text("BAND_TIMES"), data.dated, run.text("TIME_FORMAT"), as_typed=True)
    if len(starts) not in map(len, layers):
        longest = max(layers, key=len)
        raise InputError(
            "BAND_TIMES lists {times:,} times, and raster '{layer}' has {bands:,} bands.",
            times=len(starts),
            layer=longest[0].layer,
            bands=len(longest),
        )
    return starts


def _own_times(data: Observations, bands: list[Band]) -> Floats | None:
    """The times that the file records, or that the bands' names give if those differ in nothing else."""
    if not all(band.time for band in bands) and len({re.sub(r"[\d.]", "", band.name) for band in bands}) > 1:
        return None
    if data.dated:
        return band_dates(bands)
    with suppress(ValueError):  # our own maps name each band by its time
        starts = np.array([float(band.description) for band in bands])
        if len(set(starts)) == len(bands) and np.isin(starts, data.sites.t).any():
            return starts
    return None


def sample_rasters(
    run: Run, rasters: Sequence[CovariateRaster], sites: Sites, crs: QgsCoordinateReferenceSystem
) -> dict[str, Floats]:
    """The cell under each site at its time, on each raster's own grid. NaN off it, or outside every band's period."""
    values = {raster.name: np.full(len(sites), np.nan) for raster in rasters}
    for footprint in dict.fromkeys(raster.bands[0].footprint for raster in rasters if len(sites)):
        group = [raster.during(sites.t) for raster in rasters if raster.bands[0].footprint == footprint]
        stack, firsts = _stacked(run, group)
        cells, places = np.unique(
            stack.cells_at(*reproject(run, sites.x, sites.y, crs, stack.crs)), return_inverse=True
        )
        positions = [raster.positions(sites.t) for raster in group]
        for part in slices(len(stack.bands), max(1, _VALUES_HELD // len(cells))):
            read = stack.select(stack.names[part]).values_of(cells, run.runner.part(0, 0), np.float64)
            for raster, first, own in zip(group, firsts, positions, strict=True):
                rows = (own >= max(0, part.start - first)) & (own < part.stop - first)
                values[raster.name][rows] = read[places[rows], first + own[rows] - part.start]
    return values


def average_rasters(run: Run, rasters: Sequence[CovariateRaster], sites: Sites) -> dict[str, Floats]:
    """The mean of each raster over each of the sites' areas, at those of its nodes that have a value."""
    if classes := [raster.name for raster in rasters if raster.categorical]:
        raise InputError(
            "A polygon has no one class in the categorical raster '{name}'. Use a raster of 0 and 1 for each class.",
            name=classes[0],
        )
    rows, x, y, weights = sites.nodes()
    crs = QgsCoordinateReferenceSystem.fromWkt(sites.crs)
    means: dict[str, Floats] = {}
    for name, values in sample_rasters(run, rasters, Sites(x, y, sites.t[rows]), crs).items():
        covered = np.bincount(rows, weights * np.isfinite(values))
        means[name] = np.bincount(rows, weights * np.nan_to_num(values)) / np.where(covered > 0, covered, np.nan)
    return means


@dataclass(frozen=True)
class TileReader:
    """Called with a tile and a time, gives the cells of each covariate, as (rows, columns)."""

    rasters: Sequence[CovariateRaster]
    stack: RasterStack

    @classmethod
    def of(
        cls, run: Run, rasters: Sequence[CovariateRaster], grid: Grid, crs: QgsCoordinateReferenceSystem, times: Floats
    ) -> TileReader:
        needed = [raster.during(times) for raster in rasters]
        return cls(needed, _stacked(run, needed, grid, crs)[0])

    def __call__(self, tile: Tile, time: float) -> dict[str, Floats]:
        names = [raster.bands[raster.positions(np.array([time]))[0]].name for raster in self.rasters]
        cells = self.stack.select(names).read(tile, np.float64)
        return {raster.name: plane for raster, plane in zip(self.rasters, cells, strict=True)}


def _stacked(
    run: Run,
    rasters: Sequence[CovariateRaster],
    grid: Grid | None = None,
    crs: QgsCoordinateReferenceSystem | None = None,
) -> tuple[RasterStack, list[int]]:
    """All their bands, and the position of each raster's first."""
    stack = stack_of(run, [band for raster in rasters for band in raster.bands], grid, crs)
    return stack, [0, *accumulate(len(raster.bands) for raster in rasters[:-1])]
