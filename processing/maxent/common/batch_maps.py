"""The scenarios of a batch, each species' maps under them, and their sum."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.grid import Tile
from ....algorithms.maxent.model import Model
from ....algorithms.maxent.novelty import Departures
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner, slices
from ...layers.output import styles
from ...layers.output.maps import MapWriters, Picture
from ...layers.output.raster_writer import RasterWriter
from ...layers.output.staging import require_replaceable
from ...layers.raster.align import shift
from ...layers.raster.cells import CellAreas, Coverage
from ...layers.raster.names import matched, parse_name_table, table_for
from ...layers.raster.stack import RasterStack, bands_of, stack_of
from ...run import Run
from .batch import Species
from .projection import TILE_VALUES, Scale, complete_cells, reaches, report_departures, spread_out
from .sites import require_codes
from .study import Predictors

_CURRENT = "current"
_OPEN_MAPS = 24


@dataclass
class BatchMaps:
    """By scenario: each species' suitable km², and a picture of richness."""

    areas: dict[str, dict[str, float]] = field(default_factory=dict)
    pictures: dict[str, Picture] = field(default_factory=dict)


def read_scenarios(run: Run, predictors: Predictors) -> dict[str, RasterStack]:
    """The training rasters, then each scenario, which takes the variables named in STATIC from them."""
    own = predictors.stack
    stacks, groups = {_CURRENT: own} if own else {}, defaultdict(list)
    for band in bands_of(run, "SCENARIOS"):
        alone = band.name == band.layer
        group = (Path(band.path).parent.name, Path(band.path).parent) if alone else (band.layer, Path(band.path))
        groups[group].append(band)
    if groups:
        require_codes(predictors.labels)
    table, unchanging = parse_name_table(run.text("NAMES")), re.findall(r"[^,;\s][^,;]*", run.text("STATIC"))
    wanted = table_for(own.names if own else (), dict.fromkeys(map(str.strip, unchanging), ""))
    static = {band.name: band for band in (own.bands if own else ()) if band.name in wanted}
    titles = _file_names([_CURRENT, "richness", *(title for title, _ in groups)])[2:]
    for title, bands in zip(titles, groups.values(), strict=True):
        run.log(tr("Scenario '{name}': {bands}.", name=title, bands=", ".join(band.name for band in bands)))
        try:
            changing = iter(matched(run, bands, [name for name in predictors.names if name not in static], table))
        except InputError as error:
            raise InputError("Scenario '{name}': {problem}", name=title, problem=error) from None
        found = [
            static.get(name) or replace(next(changing), categorical=name in predictors.categorical)
            for name in predictors.names
        ]
        same = own is not None and all(shift(band.footprint, own.grid, own.wkt) == (0, 0) for band in bands)
        stacks[title] = stack_of(run, found, own.grid, own.crs) if own and same else stack_of(run, found)
    return stacks


def _file_names(names: Iterable[str]) -> list[str]:
    """Names that any file system takes, and tells apart."""
    taken: dict[str, str] = {}
    for name in names:
        safe = stem = (
            re.sub(r"^(con|prn|aux|nul|com\d|lpt\d)$", r"\1_", re.sub(r"[^\w-]+", "_", name)[:60], flags=re.I) or "_"
        )
        copies = 1
        while safe.casefold() in taken:
            copies += 1
            safe = f"{stem}_{copies}"
        taken[safe.casefold()] = safe
    return list(taken.values())


def check_folder(run: Run, species: Iterable[str], scenarios: Iterable[str]) -> None:
    """Refuse, before any fit, a map in OUTPUT_FOLDER that could not be replaced."""
    if run.given("OUTPUT_FOLDER"):
        folder, names = Path(run.text("OUTPUT_FOLDER")), _file_names(species)
        for title in scenarios:
            require_replaceable(folder / "richness" / f"{title}.tif")
            for name in names:
                require_replaceable(folder / title / f"{name}.tif")


def save_models(run: Run, fitted: Sequence[Species]) -> Path | None:
    """Write each model to OUTPUT_FOLDER, if that was asked for, and give the folder."""
    if not run.given("OUTPUT_FOLDER"):
        return None
    run.results["OUTPUT_FOLDER"] = run.text("OUTPUT_FOLDER")
    folder = Path(run.results["OUTPUT_FOLDER"])
    for model, name in zip(_models(fitted), _file_names(one.name for one in fitted), strict=True):
        run.runner.check()
        model.save(run.path_for(folder / f"{name}.json"))
    return folder


def _models(fitted: Sequence[Species]) -> list[Model]:
    return [one.model for one in fitted if one.model]


def map_scenarios(
    run: Run,
    runner: Runner,
    fitted: Sequence[Species],
    scenarios: dict[str, RasterStack],
    scale: Scale,
    rule: str,
    folder: Path | None,
) -> BatchMaps:
    """Write richness, and with a `folder` `richness/<scenario>.tif` and `<scenario>/<species>.tif`."""
    maps, models = BatchMaps(), _models(fitted)
    if not scenarios:
        run.log(tr("No map is made, since no rasters were given."))
        return maps
    scale.log(run)
    first, style = next(iter(scenarios.values())), styles.raster_ramp()
    banded = [title for title, stack in scenarios.items() if (stack.grid, stack.wkt) == (first.grid, first.wkt)]
    with MapWriters(run, first) as shared:
        shared.add("OUTPUT_RICHNESS", style, banded)
        if together := shared.writers.get("OUTPUT_RICHNESS"):
            run.log(tr("Bands of the richness map: {names}.", names=", ".join(banded)))
        for number, (title, stack) in enumerate(scenarios.items()):
            stage = runner.part(number / len(scenarios), (number + 1) / len(scenarios))
            with MapWriters(run, stack) as own:
                if folder:
                    own.add(folder / "richness" / f"{title}.tif")
                writers = [(writer, 0) for writer in own.writers.values()]
                writers += [(together, banded.index(title))] if together and title in banded else []
                areas, maps.pictures[title], departures = _richness(
                    stage.part(0, 0.4), models, stack, scale, rule, writers
                )
            maps.areas[title] = dict(zip((one.name for one in fitted), areas.tolist(), strict=True))
            report_departures(run, models[0], departures, f"{title}: ")
            if folder:
                paths = [folder / title / f"{name}.tif" for name in _file_names(one.name for one in fitted)]
                _species_maps(run, stage.part(0.4, 1), models, paths, stack, scale)
    return maps


def _richness(
    runner: Runner,
    models: Sequence[Model],
    stack: RasterStack,
    scale: Scale,
    rule: str,
    writers: Sequence[tuple[RasterWriter, int]],
) -> tuple[Floats, Picture, Departures]:
    tiles, picture, areas, total = stack.tiles(TILE_VALUES), Picture(stack.grid), np.zeros(len(models)), None
    work = partial(_count_tile, models, stack, scale, rule, CellAreas.of(stack.grid, stack.wkt), runner.inner())
    for tile, (counts, sizes, departures) in zip(tiles, runner.spread(work, tiles), strict=True):
        for writer, band in writers:
            writer.write(tile, counts, band)
        picture.add(tile, counts)
        areas, total = areas + sizes, departures if total is None else total + departures
    assert total is not None
    return areas, picture, total


def _count_tile(
    models: Sequence[Model], stack: RasterStack, scale: Scale, rule: str, areas: CellAreas, runner: Runner, tile: Tile
) -> tuple[Floats, Floats, Departures]:
    values, complete, _ = complete_cells(stack, tile)
    sizes, counts, totals = areas(tile)[complete], np.zeros(len(values), np.float32), []
    for model in models:
        runner.check()
        suitable = reaches(scale.predict(model, values), model.cutoffs(scale.output)[rule])
        counts += suitable
        totals.append((sizes * suitable).sum())
    return spread_out(counts, complete), np.array(totals), Departures.of(models[0], values)


def _species_maps(
    run: Run, runner: Runner, models: Sequence[Model], paths: Sequence[Path], stack: RasterStack, scale: Scale
) -> None:
    tiles = stack.tiles(TILE_VALUES * len(stack.bands) // (len(stack.bands) + _OPEN_MAPS))
    for group in slices(len(models), _OPEN_MAPS):
        by_path = dict(zip(paths[group], models[group], strict=True))
        with MapWriters(run, stack) as maps:
            for path, model in by_path.items():
                scale.add_map(maps, path, model)
            stage = runner.part(group.start / len(models), group.stop / len(models))
            maps.fill(tiles, stage.spread(partial(_map_tile, by_path, stack, scale), tiles))


def _map_tile(models: dict[Path, Model], stack: RasterStack, scale: Scale, tile: Tile) -> tuple[dict, Coverage]:
    values, complete, coverage = complete_cells(stack, tile)
    return {path: spread_out(scale.predict(model, values), complete) for path, model in models.items()}, coverage
