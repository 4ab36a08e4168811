"""A finished suitability map as input: its threshold, its histogram, and its classes with their areas."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from osgeo import gdal

from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.core.globe import in_space
from ....algorithms.core.natural_breaks import natural_breaks
from ....algorithms.grid import Tile
from ....algorithms.maxent.lambdas import open_model
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner
from ...layers.output.maps import MapWriters, Picture
from ...layers.raster.band import Band
from ...layers.raster.cells import CellAreas, Coverage
from ...layers.raster.counts import Counts
from ...layers.raster.stack import RasterStack, bands_of
from ...run import Run
from . import options
from .background_cells import in_degrees
from .projection import FORMAT_KEY, NO_CLASS, THRESHOLD_KEY, add_classes, reaches, spread_out

_BINS = 1024
_TILE_VALUES = 2**19
_PATCH = 8  # cells a side that are placed on the globe as one


def only_band(run: Run, parameter: str) -> Band:
    first, *others = bands_of(run, parameter)
    if others:
        raise InputError("Raster '{layer}' has several bands. Give a map of one band.", layer=first.layer)
    return first


def recorded(band: Band, key: str) -> str:
    return gdal.Open(band.path).GetMetadataItem(key) or ""


def read_threshold(run: Run, band: Band) -> float:
    """THRESHOLD, or else the value of RULE in MODEL or in the map itself."""
    if (typed := run.optional_number("THRESHOLD")) is not None:
        run.log(tr("Suitable means at least {value:.6g}, as typed.", value=typed))
        return typed
    rule = run.choice("RULE")
    if run.given("MODEL"):
        output = recorded(band, FORMAT_KEY) or "cloglog"
        run.log(tr("'{layer}' is read as {output} output.", layer=band.layer, output=output))
        text = str(open_model(run.text("MODEL")).cutoffs(output).get(rule, ""))
    else:
        text = recorded(band, THRESHOLD_KEY.format(rule))
    try:
        value = float(text)
    except ValueError:
        raise InputError(
            "The threshold '{rule}' is not known for '{layer}'. Type a value, or give the model (.json) that made "
            "the map. The two rules for test presences need a model that was fitted with some.",
            rule=rule,
            layer=band.layer,
        ) from None
    run.log(tr("Suitable means at least {value:.6g} ({rule}).", value=value, rule=options.rules()[rule]))
    return value


def value_range(stack: RasterStack, runner: Runner) -> tuple[float, float]:
    ends = np.array(list(runner.map(partial(_ends, stack), stack.tiles(_TILE_VALUES))))
    if np.isnan(ends).all():
        raise InputError("Raster '{layer}' has no cell with a value.", layer=stack.bands[0].layer)
    return float(np.nanmin(ends)), float(np.nanmax(ends))


def _ends(stack: RasterStack, tile: Tile) -> tuple[float, float]:
    values = stack.read(tile).ravel()
    return np.fmin.reduce(values), np.fmax.reduce(values)


def jenks(stack: RasterStack, runner: Runner, classes: int) -> list[float]:
    """Natural breaks of all cells, to the nearest of 1,024 steps of their range."""
    low, high = value_range(stack, runner.part(0, 0.5))
    if low == high:
        return []
    edges = np.linspace(low, high, _BINS + 1)
    parts = runner.part(0.5, 1).map(partial(_histogram, stack, low, high), stack.tiles(_TILE_VALUES))
    counts = np.sum(list(parts), axis=0, dtype=float)
    filled = np.flatnonzero(counts)
    return edges[filled[natural_breaks(edges[filled], counts[filled], classes)]].tolist()


def _histogram(stack: RasterStack, low: float, high: float, tile: Tile) -> Ints:
    return np.histogram(stack.read(tile, np.float64), _BINS, (low, high))[0]


def by_breaks(breaks: Sequence[float], values: Floats) -> Ints:
    """Class 1 lies below the first break; a value on a break belongs to the class above."""
    classes = np.ones(values.shape[1:], np.uint8)
    for value in breaks:
        classes += reaches(values[0], value)
    return classes


def by_change(threshold: float, values: Floats) -> Ints:
    """0 never suitable, 1 lost, 2 gained, 3 kept."""
    before, after = reaches(values, threshold)
    return np.select([before & after, after, before], [np.uint8(3), np.uint8(2), np.uint8(1)], np.uint8(0))


@dataclass(frozen=True)
class ClassTally(Counts):
    """For each class, its cells, its km², and the sum of its places in space weighted by area (NaN if not asked)."""

    cells: Ints
    areas: Floats
    moments: Floats
    partial: int
    """Cells that only some of the maps have."""


def classify(
    run: Run,
    runner: Runner,
    stack: RasterStack,
    rule: Callable[[Floats], Ints],
    labels: Mapping[int, str],
    colours: tuple[str, ...],
    *,
    centres: bool = False,
) -> tuple[ClassTally, Picture]:
    """Write OUTPUT, the class that `rule` gives each cell from the stack's values, and add the classes up."""
    tiles = stack.tiles(_TILE_VALUES)
    work = partial(_classify_tile, stack, rule, CellAreas.of(stack.grid, stack.wkt), list(labels), centres)
    with MapWriters(run, stack) as maps:
        add_classes(maps, "OUTPUT", labels, colours)
        picture = maps.picture("OUTPUT")
        tally = maps.fill(tiles, runner.map(work, tiles))
    picture.values[picture.values == NO_CLASS] = np.nan
    if not tally.cells.any():
        raise InputError("No cell has a value in {layers}.", layers=" + ".join(band.layer for band in stack.bands))
    return tally, picture


def _classify_tile(
    stack: RasterStack, rule: Callable[[Floats], Ints], areas: CellAreas, codes: list[int], centres: bool, tile: Tile
) -> tuple[dict[str, np.ndarray], ClassTally]:
    values, size = stack.read(tile), max(codes) + 1
    coverage, complete = Coverage.of(values)
    classes, sizes = rule(values)[complete], areas(tile)[complete]
    cells, area = np.bincount(classes, minlength=size).astype(np.int64), np.bincount(classes, sizes, size).astype(float)
    moments = _moments(stack, tile, complete, classes, sizes, size) if centres else np.full((size, 3), np.nan)
    tally = ClassTally(cells[codes], area[codes], moments[codes], coverage.partial)
    return {"OUTPUT": spread_out(classes, complete)}, tally


def _moments(stack: RasterStack, tile: Tile, complete: Bools, classes: Ints, sizes: Floats, size: int) -> Floats:
    rows, columns = np.nonzero(complete)
    side = _PATCH if min(stack.grid.shape) > 1000 else 1
    patches = (rows // side * (tile.width // side + 1) + columns // side) * size + classes
    x, y = stack.grid.centres(tile)
    total, east, north = (np.bincount(patches, sizes * factor) for factor in (1, x[columns], y[rows]))
    used = np.flatnonzero(total)
    points = np.nan_to_num(in_space(*in_degrees(stack.wkt, east[used] / total[used], north[used] / total[used])))
    return np.column_stack([np.bincount(used % size, total[used] * axis, size) for axis in points.T])
