"""A finished suitability map: its threshold, its breaks, and its classes with their areas."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
from osgeo import gdal
from qgis.core import QgsGradientColorRamp
from qgis.PyQt.QtGui import QColor

from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.core.natural_breaks import natural_breaks
from ....algorithms.grid import Tile
from ....algorithms.maxent.lambdas import open_model
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.numerals import parse_number_list
from ....algorithms.runner import Runner
from ...layers.output.maps import MapWriters, Picture
from ...layers.raster.band import Band
from ...layers.raster.cells import Coverage
from ...layers.raster.counts import Counts
from ...layers.raster.stack import RasterStack, bands_of
from ...run import Run
from . import options
from .areas import NO_CLASS, AreaMeter, ClassTally, TileMeter, Zones
from .projection import FIT_KEY, FORMAT_KEY, THRESHOLD_KEY, add_classes, chosen_threshold

_BINS = 1024
_TILE_VALUES = 2**19


def only_band(run: Run, parameter: str) -> Band:
    first, *others = bands_of(run, parameter)
    if others:
        raise InputError("Raster '{layer}' has several bands. Give a map of one band.", layer=first.layer)
    return first


def recorded(band: Band, key: str) -> str:
    return gdal.Open(band.path).GetMetadataItem(key) or ""


def read_threshold(run: Run, band: Band) -> float:
    """THRESHOLD, or else the value of RULE in MODEL or in the map itself."""
    rule, cutoffs = run.choice("RULE"), {}
    if run.given("MODEL") and not run.given("THRESHOLD"):
        output = recorded(band, FORMAT_KEY) or "cloglog"
        run.log(tr("'{layer}' is read as {output} output.", layer=band.layer, output=output))
        cutoffs = open_model(run.text("MODEL")).cutoffs(output, of_mean=recorded(band, FIT_KEY) == "mean")
    else:
        with suppress(ValueError):
            cutoffs = {rule: float(recorded(band, THRESHOLD_KEY.format(rule)))}
    return chosen_threshold(run, cutoffs, band.layer)


@dataclass(frozen=True)
class Surface:
    """A map in the format `output`, if that is known. `read` gives its values on each of `tiles`."""

    name: str
    output: str
    tiles: Sequence[Tile]
    read: Callable[[Tile], Floats]

    @classmethod
    def of(cls, stack: RasterStack) -> Surface:
        return cls(stack.bands[0].layer, recorded(stack.bands[0], FORMAT_KEY), stack.tiles(_TILE_VALUES), stack.read)

    def value_range(self, runner: Runner) -> tuple[float, float]:
        ends = np.array(list(runner.map(self._ends, self.tiles)))
        if np.isnan(ends).all():
            raise InputError("Raster '{layer}' has no cell with a value.", layer=self.name)
        return float(np.nanmin(ends)), float(np.nanmax(ends))

    def _ends(self, tile: Tile) -> tuple[float, float]:
        values = self.read(tile).ravel()
        return np.fmin.reduce(values), np.fmax.reduce(values)

    def jenks(self, runner: Runner, classes: int) -> list[float]:
        """Natural breaks of all cells, to the nearest of 1,024 steps of their range."""
        low, high = self.value_range(runner.part(0, 0.5))
        if low == high:
            return []
        edges = np.linspace(low, high, _BINS + 1)
        parts = runner.part(0.5, 1).map(partial(self._histogram, low, high), self.tiles)
        counts = np.sum(list(parts), axis=0, dtype=float)
        filled = np.flatnonzero(counts)
        return edges[filled[natural_breaks(edges[filled], counts[filled], classes)]].tolist()

    def _histogram(self, low: float, high: float, tile: Tile) -> Ints:
        return np.histogram(self.read(tile).astype(float), _BINS, (low, high))[0]


def break_method(run: Run) -> str:
    return "typed" if run.given("BREAKS") else run.choice("METHOD")


def read_breaks(run: Run, runner: Runner, surface: Surface, threshold: float | None, usual_count: int) -> list[float]:
    """The breaks that the parameters of `options.breaks` ask for. Only the method "threshold" needs one."""
    method, count = break_method(run), run.optional_integer("CLASSES") or usual_count
    if method == "typed":
        breaks = sorted(set(parse_number_list(run.text("BREAKS"))))
        if not 0 < len(breaks) < options.MAX_CLASSES:
            raise InputError("Type from 1 to {most} breaks, such as 0.2, 0.4, 0.6.", most=options.MAX_CLASSES - 1)
        return breaks
    if method == "natural":
        return surface.jenks(runner, count)
    scales = {"cloglog": (0, 1), "logistic": (0, 1), "cumulative": (0, 100)}
    if method == "equal" or threshold is None:
        low, high = scales.get(surface.output) or surface.value_range(runner)
        return np.unique(np.linspace(low, high, count + 1)[1:-1]).tolist()
    if count == 2:
        return [threshold]
    _, high = scales.get(surface.output) or surface.value_range(runner)
    return np.unique(np.linspace(threshold, max(threshold, high), count)[:-1]).tolist()


def break_labels(breaks: Sequence[float]) -> dict[int, str]:
    """The label of each class, by its number from 1."""
    words = {
        2: [tr("Unsuitable"), tr("Suitable")],
        3: [tr("Unsuitable"), tr("Moderate"), tr("High")],
        4: [tr("Unsuitable"), tr("Low"), tr("Moderate"), tr("High")],
        5: [tr("Unsuitable"), tr("Low"), tr("Moderate"), tr("High"), tr("Very high")],
    }.get(len(breaks) + 1)
    if not breaks:
        return {1: tr("All cells")}
    between = [f"{low:.4g} – {high:.4g}" for low, high in pairwise(breaks)]
    spans = [f"< {breaks[0]:.4g}", *between, f"≥ {breaks[-1]:.4g}"]
    labels = [f"{word} ({span})" for word, span in zip(words, spans, strict=True)] if words else spans
    return dict(enumerate(labels, 1))


def break_colours(count: int) -> tuple[str, ...]:
    """Grey, then from light to dark green."""
    ramp = QgsGradientColorRamp(QColor("#c2e699"), QColor("#005a32"))
    return ("#e6e6e6", *(ramp.color(step / (count - 2) if count > 2 else 0.7).name() for step in range(count - 1)))


@dataclass(frozen=True)
class _Classified(Counts):
    tally: ClassTally
    partial: int
    """Cells that only some of the maps have."""


def classify(
    run: Run,
    runner: Runner,
    stack: RasterStack,
    rule: Callable[[Floats], Ints],
    labels: Mapping[int, str],
    colours: tuple[str, ...],
    zones: Zones | None,
    *,
    centres: bool = False,
) -> tuple[ClassTally, Picture]:
    """Write OUTPUT, the class that `rule` gives each cell from the stack's values, and add up those of `labels`."""
    tiles = stack.tiles(_TILE_VALUES)
    work = partial(_classify_tile, stack, rule, AreaMeter.of(stack, zones), max(labels) + 1, centres)
    with MapWriters(run, stack) as maps:
        add_classes(maps, "OUTPUT", labels, colours)
        picture = maps.picture("OUTPUT")
        found = maps.fill(tiles, runner.map(work, tiles))
    picture.values[picture.values == NO_CLASS] = np.nan
    tally, codes = found.tally, [*labels]
    if not tally.cells.any():
        raise InputError("No cell has a value in {layers}.", layers=" + ".join(band.layer for band in stack.bands))
    if found.partial:
        run.log(tr("{count:,} cells have a value in only one map, and are left out.", count=found.partial))
    return ClassTally(tally.cells[codes], tally.areas[codes], tally.moments[codes], tally.by_zone[:, codes]), picture


def _classify_tile(
    stack: RasterStack, rule: Callable[[Floats], Ints], meter: AreaMeter, count: int, centres: bool, tile: Tile
) -> tuple[dict[str, np.ndarray], _Classified]:
    values = stack.read(tile)
    classes = rule(values).reshape(tile.height, tile.width)
    tally = TileMeter(meter, tile).tally(classes, count, centres=centres)
    return {"OUTPUT": classes}, _Classified(tally, Coverage.of(values)[0].partial)
