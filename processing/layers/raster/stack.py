"""Rasters as a stack of named bands on one grid: the one way that the plugin reads them.

    stack = open_stack(run, "PREDICTORS", categorical="CATEGORICAL")
    for tile, values in zip(tiles := stack.tiles(), run.runner.map(stack.read, tiles)): ...

Areas, polygons and random cells are in `cells.py`.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingUtils, QgsProviderRegistry, QgsRasterLayer

from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.grid import MAX_CELLS, Grid, Tile
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.missing_codes import written
from ....algorithms.runner import Runner, slices
from ...run import Run
from ..crs import wkt
from ..missing import typed_codes
from . import align
from .band import Band, Footprint, describe, read_interleaved, reading
from .names import matched, told_apart
from .netcdf import variable_name
from .screening import screened

_BLOCK = 256
_TILE_VALUES = 2**23
_TILE_BLOCKS = 4  # the work on a longer row of blocks falls out of the processor's cache
_SCREENED_TOGETHER = 20_000_000  # values; a band is judged by a copy of at most a million
_CACHED_BYTES = 64 * 2**20  # GDAL would otherwise keep what was read, up to 5% of the machine's memory


class _Files:
    """Open files, each lent to one thread at a time, since GDAL's are not safe to share. A copy starts empty."""

    def __init__(self) -> None:
        self._idle: defaultdict[str, list[gdal.Dataset]] = defaultdict(list)
        self._bytes_read = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return _Files, ()

    @contextmanager
    def lend(self, band: Band, cells: int = 0, *, once: bool = False) -> Iterator[gdal.Dataset]:
        """With `once`, nothing stays in GDAL's cache: a few cells would hold on to whole blocks."""
        try:
            dataset = self._idle[band.path].pop()
        except IndexError:
            with reading(band.layer):
                dataset = gdal.Open(band.path)
        yield dataset
        if once:
            dataset.FlushCache()
        self._idle[band.path].append(dataset)
        self._bytes_read += 4 * cells
        if self._bytes_read > _CACHED_BYTES:
            self.close()

    def close(self) -> None:
        """Close the files that are not lent, which frees their cache."""
        self._idle, self._bytes_read = defaultdict(list), 0


@dataclass(frozen=True)
class RasterStack:
    """Bands seen on `grid`, in the CRS `wkt`. It holds only paths and numbers, and any thread may read from it."""

    bands: tuple[Band, ...]
    grid: Grid
    wkt: str
    placings: tuple[tuple[int, int] | str, ...]
    """For each band, its column and row under the grid's first cell, or else GDAL's name of a resampling method."""
    _files: _Files = field(default_factory=_Files, compare=False, repr=False)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(band.name for band in self.bands)

    @property
    def categorical(self) -> tuple[bool, ...]:
        return tuple(band.categorical for band in self.bands)

    @property
    def dtype(self) -> type:
        """What cells are read as by default: single precision, unless that could merge the codes of classes."""
        return np.float64 if any(band.categorical and band.wide for band in self.bands) else np.float32

    @property
    def crs(self) -> QgsCoordinateReferenceSystem:
        return QgsCoordinateReferenceSystem.fromWkt(self.wkt)

    def close_files(self) -> None:
        """For a run that holds many stacks. The next read opens the files again."""
        self._files.close()

    def select(self, names: Sequence[str]) -> RasterStack:
        """Some of the bands, in the order given."""
        place_of = {name: place for place, name in enumerate(self.names)}
        places = [place_of[name] for name in names]
        return replace(
            self, bands=tuple(self.bands[i] for i in places), placings=tuple(self.placings[i] for i in places)
        )

    def tiles(self, values: int = _TILE_VALUES, results: int = 0) -> list[Tile]:
        """Tiles of about so many `values`, over all bands and so many `results` for each cell.

        They follow the blocks of the files and `RasterWriter`.
        """
        cells = values // (len(self.bands) + results)
        if cells >= self.grid.width > _BLOCK and 2 * sum(band.striped for band in self.bands) > len(self.bands):
            return self.grid.tiles(self.grid.width, min(_BLOCK, 2 ** int(np.log2(cells // self.grid.width))))
        height = _BLOCK if cells >= _BLOCK**2 // 4 else int(np.clip(cells // min(self.grid.width, _BLOCK), 1, _BLOCK))
        return self.grid.tiles(_BLOCK * min(max(1, cells // _BLOCK**2), _TILE_BLOCKS), height)

    def read(self, tile: Tile | None = None, dtype: type | None = None, *, once: bool = False) -> Floats:
        """A tile, or the whole grid, as (bands, rows, columns): scaled, aligned, and NaN where a band has no data."""
        tile, dtype = tile or Tile(0, 0, self.grid.width, self.grid.height), dtype or self.dtype
        out: Floats = np.empty((len(self.bands), tile.height, tile.width), dtype)
        resampled: defaultdict[tuple[Footprint, str], list[int]] = defaultdict(list)
        direct: defaultdict[Tile, list[tuple[Band, Floats]]] = defaultdict(list)
        for index, (band, placing) in enumerate(zip(self.bands, self.placings, strict=True)):
            if isinstance(placing, str):
                resampled[band.footprint, placing].append(index)
            else:
                window = Tile(tile.column + placing[0], tile.row + placing[1], tile.width, tile.height)
                direct[window].append((band, out[index]))
        for window, planes in direct.items():
            self._read_window(window, planes, once)
        for (footprint, method), indices in resampled.items():
            part = out[indices]
            with reading(self.bands[indices[0]].layer):
                read = partial(self._read_own_cells, indices, dtype, once)
                align.resample(footprint, read, method, self.grid.window(tile), self.wkt, part)
            out[indices] = part
        return out

    def _read_own_cells(self, indices: list[int], dtype: type, once: bool, window: Tile) -> Floats:
        out: Floats = np.empty((len(indices), window.height, window.width), dtype)
        self._read_window(window, [(self.bands[index], plane) for index, plane in zip(indices, out, strict=True)], once)
        return out

    def _read_window(self, window: Tile, planes: Sequence[tuple[Band, Floats]], once: bool) -> None:
        """A file's bands are read from one copy of it, since each copy decodes and keeps all that are interleaved."""
        for (_, footprint), group in groupby(planes, lambda pair: (pair[0].path, pair[0].footprint)):
            bands, outs = zip(*group, strict=True)
            column, row = max(window.column, 0), max(window.row, 0)
            width = min(window.column + window.width, footprint.width) - column
            height = min(window.row + window.height, footprint.height) - row
            if (width, height) != (window.width, window.height):
                for out in outs:
                    out[...] = np.nan
            if width > 0 and height > 0:
                inside = Tile(column - window.column, row - window.row, width, height)
                with self._files.lend(bands[0], width * height * len(bands), once=once) as dataset:
                    own = Tile(column, row, width, height)
                    together = read_interleaved(dataset, bands, own)
                    for place, (band, out) in enumerate(zip(bands, outs, strict=True)):
                        band.read(dataset, own, out[inside.slices], together[place] if together else None)

    def cells_at(self, x: Floats, y: Floats, *, upward: bool = False) -> Ints:
        """The cell under each point of the stack's CRS, as row * width + column, or -1 off the grid.

        A point on the edge between two rows goes to the lower, as in QGIS, or else `upward`, as in maxent.jar.
        """
        grid = self.grid
        if align.reference(self.wkt).IsGeographic():
            x = np.where((x < grid.west) | (x > grid.bounds[2]), grid.west + (x - grid.west) % 360, x)
        column, row = (x - grid.west) / grid.cell_width, (grid.north - y) / grid.cell_height
        inside = (column >= 0) & (column <= grid.width) & (row >= 0) & (row <= grid.height)
        row = grid.height - 1 - np.floor((y - grid.bounds[1]) / grid.cell_height) if upward else np.floor(row)
        cells = np.clip(row, 0, grid.height - 1) * grid.width + np.minimum(np.floor(column), grid.width - 1)
        return np.where(inside, cells, -1).astype(np.int64)

    def centres(self, cells: Ints) -> tuple[Floats, Floats]:
        rows, columns = np.divmod(cells, self.grid.width)
        x, y = self.grid.centres()
        return x[columns], y[rows]

    def sample(self, x: Floats, y: Floats, runner: Runner | None = None, dtype: type | None = None) -> Floats:
        """The values of the cell under each point of the stack's CRS, as (points, bands). NaN off the grid."""
        return self.values_of(self.cells_at(x, y), runner, dtype)

    def values_of(self, cells: Ints, runner: Runner | None = None, dtype: type | None = None) -> Floats:
        """The values of `cells`, as (cells, bands), exactly as `read` gives them. NaN for cell -1."""
        dtype = dtype or self.dtype
        values: Floats = np.full((len(cells), len(self.bands)), np.nan, dtype)
        found = np.flatnonzero(cells >= 0)
        if len(found):
            tile = self.tiles()[0]
            rows, columns = np.divmod(cells[found], self.grid.width)
            tiles = rows // tile.height * self.grid.width + columns // tile.width
            order = np.argsort(tiles, kind="stable")
            groups = np.split(found[order], np.flatnonzero(np.diff(tiles[order])) + 1)
            parts = (runner or Runner()).map(partial(self._read_near_cells, dtype), [cells[group] for group in groups])
            for group, part in zip(groups, parts, strict=True):
                values[group] = part
        return values

    def _read_near_cells(self, dtype: type, cells: Ints) -> Floats:
        rows, columns = np.divmod(cells, self.grid.width)
        tile = Tile(int(columns.min()), int(rows.min()), int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1)
        return self.read(tile, dtype, once=True)[:, rows - tile.row, columns - tile.column].T


def open_stack(
    run: Run,
    *parameters: str,
    categorical: str | Collection[str] = (),
    names: Sequence[str] | None = None,
    table: Mapping[str, str] | None = None,
    grid: Grid | None = None,
    crs: QgsCoordinateReferenceSystem | None = None,
) -> RasterStack:
    """Every band of the raster `parameters` (single layers or lists), on `grid` in `crs` or else their commonest grid.

    `categorical` is one more parameter, whose bands hold classes, or else the names of such bands. With `names`, the
    stack holds just those, in that order, found by name or through `table` (wanted name -> band's name).
    """
    bands = named_bands(run, *parameters, categorical=categorical if isinstance(categorical, str) else "")
    categorical = () if isinstance(categorical, str) else categorical
    if names is not None:
        bands = matched(run, bands, names, table or {})
    bands = [replace(band, categorical=True) if band.name in categorical else band for band in bands]
    return stack_of(run, bands, grid, crs)


def named_bands(run: Run, *parameters: str, categorical: str = "") -> list[Band]:
    """Every band of the raster `parameters` and of the parameter `categorical`: once, and with a name of its own."""
    bands = [band for parameter in parameters for band in bands_of(run, parameter)]
    bands = _merged(bands, [replace(band, categorical=True) for band in bands_of(run, categorical)])
    if not bands:
        raise InputError("Choose at least one raster for {parameter}.", parameter=" / ".join(parameters))
    return told_apart(bands)


def bands_of(run: Run, parameter: str) -> list[Band]:
    """The bands of a raster parameter; none if it was left out."""
    if not run.given(parameter):
        return []
    if run.algorithm.parameterDefinition(parameter).type() == "multilayer":
        asked = run.parameters[parameter]
        groups = [_layers_in(run, parameter, item) for item in (asked if isinstance(asked, list) else [asked])]
    else:
        groups = [[run.algorithm.parameterAsRasterLayer(run.parameters, parameter, run.context)]]
    layers = list(chain.from_iterable(groups))
    if not all(groups) or not all(isinstance(layer, QgsRasterLayer) and layer.isValid() for layer in layers):
        raise InputError(
            "A layer of {parameter} is missing, damaged or no raster. Check each one.", parameter=parameter
        )
    return [band for layer in layers for band in describe(layer, _title(run, layer))]


def _layers_in(run: Run, parameter: str, item: object) -> list[QgsRasterLayer]:
    """The layers that one item of a list stands for. A file of several variables gives each that has a grid."""
    if isinstance(item, str):  # without the hint, QGIS opens a NetCDF file as a mesh
        layer = QgsProcessingUtils.mapLayerFromString(item, run.context, True, QgsProcessingUtils.LayerHint.Raster)
        layers = [] if layer is None else [layer]
    else:
        layers = run.algorithm.parameterAsLayerList({parameter: [item]}, parameter, run.context)
    if layers and all(isinstance(layer, QgsRasterLayer) and layer.isValid() for layer in layers):
        return list(layers)
    source = layers[0].source() if layers else str(item)
    parts = QgsProviderRegistry.instance().providerMetadata("gdal").querySublayers(source)
    variables = [QgsRasterLayer(part.uri(), variable_name(part.uri()) or part.name()) for part in parts]
    return [each for each in variables if each.isValid() and gdal.Open(each.source()).GetGeoTransform(True)]


def _title(run: Run, layer: QgsRasterLayer) -> str:
    """The layer's name. Processing names a file that it loads by the part before the first dot, so that is undone."""
    if not run.context.temporaryLayerStore().mapLayer(layer.id()):
        return str(layer.name())
    file = Path(layer.source())
    if layer.name() != file.name.partition(".")[0]:
        return str(layer.name())
    return variable_name(layer.source()) or file.stem


def stack_of(
    run: Run, bands: Sequence[Band], grid: Grid | None = None, crs: QgsCoordinateReferenceSystem | None = None
) -> RasterStack:
    """Put described bands on one grid, and log what that takes."""
    commonest = Counter(band.footprint for band in bands).most_common(1)[0][0]
    grid, crs_wkt = grid or align.north_up(commonest), commonest.wkt if crs is None else wkt(crs)
    if grid.width * grid.height > MAX_CELLS:
        raise InputError(
            "The rasters have {width:,} x {height:,} cells; the limit is {limit:,}. Clip or coarsen them.",
            width=grid.width,
            height=grid.height,
            limit=MAX_CELLS,
        )
    files, clean = _Files(), []
    placings: dict[tuple[Footprint, bool], tuple[int, int] | str] = {}
    notes: dict[str, None] = {}
    masked: Counter[tuple[str, float]] = Counter()
    by_file = [list(group) for _, group in groupby(bands, lambda band: band.path)]
    batches = [group[part] for group in by_file for part in slices(len(group), _screened_together(group[0]))]
    screen = partial(_screen, files, *typed_codes(run))
    for band, counts in chain.from_iterable(run.runner.part(0, 0).map(screen, batches)):
        clean.append(band)
        masked.update({(band.layer, code): count for code, count in counts.items()})
        if band.alpha:
            text = tr("Raster '{layer}': band {band} is a mask, not an input.", layer=band.layer, band=band.alpha)
            notes[text] = None
        key = band.footprint, band.categorical
        if key not in placings:
            placings[key] = align.shift(band.footprint, grid, crs_wkt) or _method(band, grid, crs_wkt)
        notes.update(dict.fromkeys(_alignment_note(band, placings[key], grid)))
    for (layer, code), count in masked.items():
        text = tr(
            "Raster '{layer}': {code} is taken as no-data, though undeclared (about {count:,} cells).",
            layer=layer,
            code=written(code),
            count=count,
        )
        notes[text] = None
    run.log(*notes)
    chosen = tuple(placings[band.footprint, band.categorical] for band in bands)
    return RasterStack(tuple(clean), grid, crs_wkt, chosen, files)


def _screened_together(band: Band) -> int:
    return _SCREENED_TOGETHER // min(band.footprint.width * band.footprint.height, 1_000_000)


def _screen(
    files: _Files, typed: list[float], kept: list[float], bands: list[Band]
) -> list[tuple[Band, dict[float, int]]]:
    with files.lend(bands[0], bands[0].footprint.width * bands[0].footprint.height * len(bands)) as dataset:
        return screened(bands, dataset, typed, kept)


def _method(band: Band, grid: Grid, crs_wkt: str) -> str:
    if band.categorical:
        return "near"
    with reading(band.layer):
        return "average" if align.fineness(band.footprint, grid, crs_wkt) > 2 else "bilinear"


def _alignment_note(band: Band, placing: tuple[int, int] | str, grid: Grid) -> list[str]:
    if isinstance(placing, str):
        how = {"near": tr("nearest cell"), "bilinear": tr("bilinear"), "average": tr("mean of its cells")}[placing]
    elif placing != (0, 0) or (band.footprint.height, band.footprint.width) != grid.shape:
        how = tr("same cells, another extent")
    else:
        return []
    text = tr(
        "Raster '{layer}' is aligned to the grid of {width} x {height} cells of size {size:.6g} ({how}).",
        layer=band.layer,
        width=grid.width,
        height=grid.height,
        size=grid.cell_width,
        how=how,
    )
    return [text]


def _merged(bands: list[Band], overriding: list[Band]) -> list[Band]:
    """Each band once, though it was chosen twice."""
    return list({(band.path, band.number, band.name): band for band in [*bands, *overriding]}.values())
