"""The scenarios of a batch, each species' maps under them, and their sum."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np

from ....algorithms.core.arrays import Bools, Floats
from ....algorithms.grid import Tile
from ....algorithms.maxent.joint.models import SpeciesModels
from ....algorithms.maxent.novelty import Departures
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner, slices
from ...layers.output import styles
from ...layers.output.feature_writer import write_table
from ...layers.output.maps import MapWriters, Picture
from ...layers.output.raster_writer import RasterWriter
from ...layers.output.staging import require_replaceable
from ...layers.raster.align import shift
from ...layers.raster.cells import Coverage
from ...layers.raster.names import matched, names_listed, parse_name_table
from ...layers.raster.stack import RasterStack, bands_of, stack_of
from ...run import Run
from .areas import AreaMeter, TileMeter, Zones, masked, reaches
from .batch import LOCATED, Batch
from .projection import TILE_VALUES, Scale, complete_cells, file_names, report_departures, spread_out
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
    table, wanted = parse_name_table(run.text("NAMES")), names_listed(own.names if own else (), run.text("STATIC"))
    static = {band.name: band for band in (own.bands if own else ()) if band.name in wanted}
    titles = file_names([_CURRENT, LOCATED, "richness", *(title for title, _ in groups)])[3:]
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
    if not stacks and run.wants(["MASK", "ZONES"]):
        run.warn(tr("The mask and the zones are not used, since no rasters were given."))
    return {title: masked(run, stack) for title, stack in stacks.items()}


def check_folder(run: Run, species: Iterable[str], scenarios: Iterable[str]) -> None:
    """Refuse, before any fit, a map in OUTPUT_FOLDER that could not be replaced."""
    if folder := run.folder_output("OUTPUT_FOLDER"):
        names = file_names(species)
        for title in [*scenarios, LOCATED] if run.choice("METHOD") == "joint" else scenarios:
            require_replaceable(folder / "richness" / f"{title}.tif")
            for name in names:
                require_replaceable(folder / title / f"{name}.tif")


def save_models(run: Run, batch: Batch) -> Path | None:
    """Write each model to OUTPUT_FOLDER, if that was asked for, and give the folder."""
    if (folder := run.folder_output("OUTPUT_FOLDER")) is None:
        return None
    for model, name in zip(batch.projected.models, file_names(one.name for one in batch.fitted), strict=True):
        run.runner.check()
        model.save(run.path_for(folder / f"{name}.json"))
    return folder


def map_scenarios(
    run: Run,
    runner: Runner,
    batch: Batch,
    scenarios: dict[str, RasterStack],
    scale: Scale,
    rule: str,
    folder: Path | None,
) -> BatchMaps:
    """Write richness, and with a `folder` `richness/<scenario>.tif` and `<scenario>/<species>.tif`."""
    maps, names = BatchMaps(), [one.name for one in batch.fitted]
    if not scenarios:
        run.log(tr("No map is made, since no rasters were given."))
        return maps
    first, style = next(iter(scenarios.values())), styles.raster_ramp()
    banded = [title for title, stack in scenarios.items() if (stack.grid, stack.wkt) == (first.grid, first.wkt)]
    jobs = [(title, stack, batch.projected) for title, stack in scenarios.items()]
    if batch.located and _CURRENT in scenarios and (folder or run.given("REPORT")):
        jobs.insert(1, (LOCATED, first, batch.located))
        run.log(
            tr(
                "Only the maps '{name}' use coordinates. Compare scenarios with '{current}'.",
                name=LOCATED,
                current=_CURRENT,
            )
        )
    by_zone = []
    with MapWriters(run, first) as shared:
        shared.add("OUTPUT_RICHNESS", style, banded)
        if together := shared.writers.get("OUTPUT_RICHNESS"):
            run.log(tr("Bands of the richness map: {names}.", names=", ".join(banded)))
        for number, (title, stack, models) in enumerate(jobs):
            stage = runner.part(number / len(jobs), (number + 1) / len(jobs))
            zones = Zones.read(run, stack)
            with MapWriters(run, stack) as own:
                if folder:
                    own.add(folder / "richness" / f"{title}.tif")
                writers = [(writer, 0) for writer in own.writers.values()]
                writers += [(together, banded.index(title))] if together and title in banded else []
                areas, maps.pictures[title], departures = _richness(
                    stage.part(0, 0.4), models, stack, AreaMeter.of(stack, zones), scale, rule, writers
                )
            maps.areas[title] = dict(zip(names, areas[0, 1:].tolist(), strict=True))
            if zones:
                zones.warn_of_empty(run, areas[1:, 0])
                by_zone += [
                    (zone, name, title, total, area)
                    for zone, (total, *own_areas) in zip(zones.names, areas[1:].tolist(), strict=True)
                    for name, area in zip(names, own_areas, strict=True)
                ]
            if title != LOCATED:
                report_departures(run, models.models[0], departures, f"{title}: ")
            if folder:
                paths = [folder / title / f"{name}.tif" for name in file_names(names)]
                _species_maps(run, stage.part(0.4, 1), models, paths, stack, scale)
    if by_zone:
        fields = "zone", "species", "scenario", "area_km2", "suit_km2"
        write_table(run, "OUTPUT_ZONES", dict(zip(fields, zip(*by_zone, strict=True), strict=True)))
    return maps


def _tiles(stack: RasterStack, maps: int) -> list[Tile]:
    """Tiles that leave room for so many `maps` beside the bands."""
    return stack.tiles(TILE_VALUES, maps)


def _places(models: SpeciesModels, stack: RasterStack, tile: Tile, complete: Bools) -> Floats | None:
    """The centres of a tile's complete cells, if the models use them."""
    if models.locality is None:
        return None
    return np.column_stack([axis[complete] for axis in np.meshgrid(*stack.grid.centres(tile))])


def _richness(
    runner: Runner,
    models: SpeciesModels,
    stack: RasterStack,
    meter: AreaMeter,
    scale: Scale,
    rule: str,
    writers: Sequence[tuple[RasterWriter, int]],
) -> tuple[Floats, Picture, Departures]:
    """The km² have a row for the map and each zone, and a column for all cells with data and each species."""
    tiles = _tiles(stack, len(models.models) if models.network else 0)
    picture, areas, total = Picture(stack), np.zeros(1), None
    work = partial(_count_tile, models, stack, scale, rule, meter, runner.inner())
    for tile, (counts, sizes, departures) in zip(tiles, runner.spread(work, tiles), strict=True):
        for writer, band in writers:
            writer.write(tile, counts, band)
        picture.add(tile, counts)
        areas, total = areas + sizes, departures if total is None else total + departures
    assert total is not None
    return areas, picture, total


def _count_tile(
    models: SpeciesModels, stack: RasterStack, scale: Scale, rule: str, meter: AreaMeter, runner: Runner, tile: Tile
) -> tuple[Floats, Floats, Departures]:
    values, complete, _ = complete_cells(stack, tile)
    counts, measure = np.zeros(len(values), np.float32), TileMeter(meter, tile)
    totals = [measure.tally(complete.view(np.uint8), 2).by_region[:, 1]]
    maps = models.predict(values, _places(models, stack, tile, complete), scale.output, scale.extrapolation, runner)
    for model, predicted in zip(models.models, maps, strict=True):
        suitable = reaches(predicted, model.cutoffs(scale.output)[rule])
        counts += suitable
        totals.append(measure.tally(spread_out(suitable, complete), 2).by_region[:, 1])
    return spread_out(counts, complete), np.column_stack(totals), Departures.of(models.models[0], values)


def _species_maps(
    run: Run, runner: Runner, models: SpeciesModels, paths: Sequence[Path], stack: RasterStack, scale: Scale
) -> None:
    tiles = _tiles(stack, _OPEN_MAPS)
    for group in slices(len(paths), _OPEN_MAPS):
        some = models.take(range(group.start, group.stop))
        with MapWriters(run, stack) as maps:
            for path, model in zip(paths[group], some.models, strict=True):
                scale.add_map(maps, path, model, "located" if models.locality else "single")
            stage = runner.part(group.start / len(paths), group.stop / len(paths))
            maps.fill(tiles, stage.spread(partial(_map_tile, paths[group], some, stack, scale, runner.inner()), tiles))


def _map_tile(
    paths: Sequence[Path], models: SpeciesModels, stack: RasterStack, scale: Scale, runner: Runner, tile: Tile
) -> tuple[dict, Coverage]:
    values, complete, coverage = complete_cells(stack, tile)
    maps = models.predict(values, _places(models, stack, tile, complete), scale.output, scale.extrapolation, runner)
    return {path: spread_out(predicted, complete) for path, predicted in zip(paths, maps, strict=True)}, coverage
