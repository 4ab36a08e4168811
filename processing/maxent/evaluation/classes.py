"""A map of classes against reference points or polygons."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import scipy
from osgeo import gdal
from qgis.core import QgsPalettedRasterRenderer

from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.grid import Tile
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing import presence
from ....algorithms.parsing.classes import class_code, label_key
from ....algorithms.validation.map_accuracy import MapAccuracy, map_accuracy
from ...layers.raster.band import Band
from ...layers.raster.cells import CellAreas, rasterise
from ...layers.raster.stack import RasterStack
from ...layers.vector.fields import quoted
from ...layers.vector.labels import read_labels
from ...run import Run
from ..common.sites import Verdicts
from .sites import require_sites

_MOST_CLASSES = 250
_FEW_SITES = 20


@dataclass(frozen=True)
class ClassTest:
    """`mapped` is each class's km² in the map. `confidence` is the percentage of the intervals."""

    codes: list[float]
    names: list[str]
    mapped: Floats
    accuracy: MapAccuracy
    confidence: float
    polygons: bool

    def margin(self, error: Any) -> Any:
        """Half the width of the interval for a standard error."""
        return scipy.special.ndtri(0.5 + self.confidence / 200) * error

    def columns(self) -> dict[str, np.ndarray]:
        found = self.accuracy
        columns = {"class": np.array(self.names), "sites": found.sites, "mapped_km2": self.mapped}
        for name, (value, error) in {
            "area_km2": found.areas,
            "users": found.users,
            "producers": found.producers,
        }.items():
            columns |= {name: value, name.removesuffix("_km2") + "_margin": self.margin(error)}
        return columns


def legend(run: Run, band: Band) -> dict[float, str]:
    """The names of the map's codes: from the file, or else from the layer's palette."""
    layer = run.algorithm.parameterAsRasterLayer(run.parameters, "MAP", run.context)
    palette = layer.renderer().classes() if isinstance(layer.renderer(), QgsPalettedRasterRenderer) else []
    dataset = gdal.Open(band.path)
    dataset.GetGeoTransform()  # only then does GDAL read the side file, which holds a GeoTIFF's names
    named = [
        *((one.value, one.label) for one in palette),
        *enumerate(dataset.GetRasterBand(band.number).GetCategoryNames() or ()),
    ]
    return {float(code): name for code, name in named if name}


def codes_of(labels: Sequence[str | None], names: dict[float, str], values: Floats) -> dict[str, float]:
    """The map's code for each label, by its number or its name. On a map of 0 and 1, present and absent serve too."""
    distinct, by_name = set(filter(None, labels)), {label_key(name): code for code, name in names.items()}
    answers = _answers(distinct, values)
    return {label: by_name.get(label_key(label), answers.get(label, class_code(label))) for label in distinct}


def _answers(labels: set[str], values: Floats) -> dict[str, float]:
    """1, 0 or NaN (unknown) for each label, if they are yes and no and the map's `values` are 1 and 0."""
    if not (np.isin(values[~np.isnan(values)], (0, 1)).all() and presence.is_yes_or_no(labels)):
        return {}
    return {label: found or 0.0 for label, found in presence.meanings(labels).items()}


def score_classes(
    run: Run, stack: RasterStack, verdicts: Verdicts, values: Floats, shapes: np.ndarray | None
) -> ClassTest:
    """`values` is the map at each point, or at a point inside each of the polygons `shapes`."""
    records, layer = verdicts.records, stack.bands[0].layer
    labels = read_labels(run, records.table, records.field(run.text("OBSERVED")))
    answers = _answers(set(filter(None, labels)), values)
    labelled = np.array([label is not None and not math.isnan(answers.get(label, 0)) for label in labels], bool)
    areas, covered = _tally(run, stack, None if shapes is None else np.where(labelled, shapes, np.array(None)))
    # A polygon counts by the cells whose centres it holds. One that holds none counts as a point.
    held = np.unique(np.array([row for row, _ in covered], np.int64))
    verdicts.kept[held], verdicts.reasons[held] = True, ""
    verdicts.reject("not_observed", ~labelled)
    require_sites(run, verdicts)
    covered.update((row, values[row]) for row in np.setdiff1d(np.flatnonzero(verdicts.kept), held).tolist())

    names = legend(run, stack.bands[0])
    given = codes_of([labels[row] for row, _ in covered], names, np.array(list(areas)))
    if unknown := sorted(label for label, code in given.items() if code not in areas):
        known = quoted([names.get(code, f"{code:.15g}") for code in sorted(areas)])
        text = tr(
            "The map '{layer}' has no class {labels}. Its classes are {known}.",
            layer=layer,
            labels=quoted(unknown),
            known=known,
        )
        if len(unknown) == len(given):
            raise InputError(
                f"{text} {tr('Give the field the same codes, or name the classes in the layer’s palette.')}"
            )
        run.warn(f"{text} {tr('Those sites count as errors.')}")
    codes = sorted({*areas, *given.values()})
    _check_count(codes, layer)
    names = {code: label for label, code in sorted(given.items())} | names
    places = {code: place for place, code in enumerate(codes)}
    pairs = np.array([(places[code], places[given[labels[row] or ""]]) for row, code in covered], np.int64)
    mapped = np.array([areas.get(code, 0.0) for code in codes])
    accuracy = map_accuracy(pairs[:, 0], pairs[:, 1], mapped, np.array(list(covered.values()), np.int64))
    titles = [names.get(code, f"{code:.15g}") for code in codes]
    test = ClassTest(codes, titles, mapped, accuracy, run.number("CONFIDENCE"), shapes is not None)
    _warn_of_thin_strata(run, test)
    return test


def _check_count(codes: Sequence[float] | np.ndarray, layer: str) -> None:
    if len(codes) > _MOST_CLASSES:
        raise InputError(
            "'{layer}' and the observations have over {most} classes. If they hold amounts or suitability, say so in "
            "KIND, and give points.",
            layer=layer,
            most=_MOST_CLASSES,
        )


def _tally(
    run: Run, stack: RasterStack, shapes: np.ndarray | None
) -> tuple[dict[float, float], Counter[tuple[int, float]]]:
    """The km² of each code, and the cells of each code in each of the polygons."""
    areas: dict[float, float] = {}
    covered: Counter[tuple[int, float]] = Counter()
    work = partial(_tally_tile, stack, CellAreas.of(stack.grid, stack.wkt), shapes)
    for codes, sizes, pairs, counts in run.runner.part(0.1, 0.9).map(work, stack.tiles()):
        for code, size in zip(codes.tolist(), sizes.tolist(), strict=True):
            areas[code] = areas.get(code, 0) + size
        for pair, count in zip(pairs.tolist(), counts.tolist(), strict=True):
            covered[pair // len(codes), float(codes[pair % len(codes)])] += count
    return areas, covered


def _tally_tile(
    stack: RasterStack, areas: CellAreas, shapes: np.ndarray | None, tile: Tile
) -> tuple[Floats, Floats, Ints, Ints]:
    values, sizes = stack.read(tile, np.float64)[0], areas(tile)
    used = ~np.isnan(values)
    places, codes = pd.factorize(values[used])
    _check_count(codes, stack.bands[0].layer)
    pairs = np.empty(0, np.int64)
    if shapes is not None:
        rows = rasterise(shapes, stack.grid, tile)[used].astype(np.int64)
        pairs = rows[rows >= 0] * len(codes) + places[rows >= 0]
    return codes, np.bincount(places, sizes[used], len(codes)), *np.unique(pairs, return_counts=True)


def _warn_of_thin_strata(run: Run, test: ClassTest) -> None:
    names, sites = np.array(test.names), test.accuracy.sites
    if (unsampled := (sites == 0) & (test.mapped > 0)).any():
        run.warn(
            tr(
                "No site lies on the mapped class(es) {names}. Their {share:.1%} of the map is left out of the "
                "accuracy and of every adjusted area.",
                names=quoted(names[unsampled].tolist()),
                share=test.mapped[unsampled].sum() / test.mapped.sum(),
            )
        )
    if thin := names[(sites > 0) & (sites < _FEW_SITES)].tolist():
        run.warn(
            tr(
                "Fewer than {count} sites lie on {names}, so the intervals are rough.",
                count=_FEW_SITES,
                names=quoted(thin),
            )
        )
