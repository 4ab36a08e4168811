"""The maps of the present and of each pathway and period, with their areas. Each raster is read once."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np

from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.grid import Tile
from ....algorithms.maxent.model import Model, mean_and_spread
from ....algorithms.maxent.novelty import Departures
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.scenarios import Scenario
from ....algorithms.runner import Runner
from ...layers.output.maps import MapWriters, Picture
from ...layers.raster.cells import Coverage
from ...layers.raster.counts import Counts
from ...layers.raster.stack import RasterStack
from ...run import Run
from ..common.areas import NO_CLASS, AreaMeter, ClassTally, TileMeter, by_breaks, no_class_where, reaches
from ..common.change import CHANGE_COLOURS, change_classes, change_labels
from ..common.projection import TILE_VALUES, Scale, add_classes, file_names, report_departures, spread_out
from ..common.suitability import break_colours, break_labels

PRESENT, ENSEMBLE = Scenario("current", ""), "ensemble"

_PICTURED, _PICTURE_SIDE = ("classes", "change", "agreement", "sd", "novel"), 260


@dataclass(frozen=True)
class Projector:
    """Predicts with a model's single fit, or with the mean of its replicates."""

    model: Model
    scale: Scale
    of_mean: bool
    runner: Runner

    def predict(self, values: Floats) -> Floats:
        self.runner.check()
        if self.of_mean:
            return self.model.predict_replicates(values, self.scale.output, self.scale.extrapolation, self.runner)[0]
        return self.scale.predict(self.model, values)

    def on_tile(self, stack: RasterStack, tile: Tile) -> Floats:
        """The suitability of a tile's cells, in single precision as a map holds it."""
        return self.predict(stack.read(tile).reshape(len(stack.bands), -1).T).astype(np.float32)

    def with_novelty(self, values: Floats, wanted: Bools) -> tuple[Floats, Ints, Departures]:
        """A tile's suitability at the `wanted` cells, and 1 where training did not see its `values`, or else 0."""
        points = values.reshape(len(values), -1)
        wanted = wanted & ~np.isnan(values).any(axis=0)
        if not wanted.all():
            points = points.take(np.flatnonzero(wanted), axis=1)
        departures, novel = Departures.with_places(self.model, points.T)
        return spread_out(self.predict(points.T), wanted), spread_out(novel, wanted), departures


@dataclass(frozen=True)
class Outcome(Counts):
    """The areas of one map: by suitability class (from 1), by change since the present, and by novelty (0 or 1)."""

    classes: ClassTally
    change: ClassTally
    novel: ClassTally


@dataclass(frozen=True)
class Ensemble:
    """One pathway and period: the outcome of each GCM and of their `mean`, and pictures of its maps by kind."""

    scenario: Scenario
    gcms: Mapping[str, Outcome]
    mean: Outcome
    pictures: Mapping[str, Picture]


@dataclass(frozen=True)
class _Sums(Counts):
    """Arrays of objects, which add element by element."""

    outcomes: np.ndarray
    departures: np.ndarray


@dataclass(frozen=True)
class _PresentSums(Counts):
    outcome: Outcome
    coverage: Coverage


class ScenarioMapper:
    """Maps the present first, and compares each scenario with that, on the cells that have data in both."""

    def __init__(
        self,
        run: Run,
        projector: Projector,
        present: RasterStack,
        meter: AreaMeter,
        threshold: float,
        breaks: list[float],
    ) -> None:
        self._run, self._projector, self._present, self._meter = run, projector, present, meter
        self._threshold, self._breaks, self._tiles = threshold, breaks, present.tiles(TILE_VALUES)
        self._before: dict[Tile, bytes] = {}  # each cell suitable, unsuitable or without data; it packs very small
        self._folder = run.folder_output("OUTPUT_FOLDER")

    def map_all(self, runner: Runner, stacks: Mapping[Scenario, RasterStack]) -> list[Ensemble]:
        """The present, then each pathway and period."""
        groups = {key: [*group] for key, group in groupby(stacks, lambda scenario: scenario._replace(gcm=""))}
        own_names = dict(zip(stacks, file_names(scenario.title for scenario in stacks), strict=True))
        names = file_names(scenario.title for scenario in (PRESENT, *groups))[1:]
        step = 1 / (len(stacks) + 1)
        ensembles = [self._map_present(runner.part(0, step))]
        departures: dict[Scenario, Departures] = {}
        for name, (key, members) in zip(names, groups.items(), strict=True):
            stage = runner.part((len(departures) + 1) * step, (len(departures) + 1 + len(members)) * step)
            sums, pictures = self._map_group(stage, name, {own_names[one]: stacks[one] for one in members})
            departures |= dict(zip(members, sums.departures, strict=True))
            gcms = {one.gcm: outcome for one, outcome in zip(members, sums.outcomes, strict=False)}
            ensembles.append(Ensemble(key, gcms, sums.outcomes[-1], pictures))
        self._tell(departures, int(ensembles[0].mean.change.cells.sum()))
        return ensembles

    def _map_present(self, runner: Runner) -> Ensemble:
        with MapWriters(self._run, self._present) as maps:
            keys = {"mean": self._open(maps, "current"), "classes": self._open(maps, "current_classes", "classes")}
            picture = maps.picture(keys["classes"])
            sums = maps.fill(self._tiles, runner.map(partial(self._present_tile, keys), self._tiles))
        sums.coverage.report(self._run, self._present.names)
        return Ensemble(PRESENT, {}, sums.outcome, {"classes": picture})

    def _present_tile(self, keys: Mapping[str, Path], tile: Tile) -> tuple[dict[Path, np.ndarray], _PresentSums]:
        values = self._present.read(tile, once=True)
        coverage, complete = Coverage.of(values)
        suitability, novel, _ = self._projector.with_novelty(values, complete)
        before = reaches(suitability, self._threshold)
        self._before[tile] = zlib.compress(no_class_where(~complete, before.view(np.uint8)).tobytes(), 1)
        outcome, classes, _ = self._measure(TileMeter(self._meter, tile), suitability, before, novel)
        return {keys["mean"]: suitability, keys["classes"]: classes}, _PresentSums(outcome, coverage)

    def _map_group(
        self, runner: Runner, name: str, stacks: Mapping[str, RasterStack]
    ) -> tuple[_Sums, dict[str, Picture]]:
        kinds = ["classes", "change", "novel", *(["mean", "sd", "agreement"] if len(stacks) > 1 else [])]
        with MapWriters(self._run, self._present) as maps:
            members = {self._open(maps, f"maps/{own}"): stack for own, stack in stacks.items()}
            keys = {kind: self._open(maps, f"{name}_{kind}", kind) for kind in kinds}
            pictures = {kind: maps.picture(keys[kind], _PICTURE_SIDE) for kind in _PICTURED if kind in keys}
            sums = maps.fill(self._tiles, runner.map(partial(self._group_tile, members, keys), self._tiles))
        for stack in stacks.values():
            stack.close_files()
        return sums, pictures

    def _group_tile(
        self, members: Mapping[Path, RasterStack], keys: Mapping[str, Path], tile: Tile
    ) -> tuple[dict[Path, np.ndarray], _Sums]:
        state = np.frombuffer(zlib.decompress(self._before[tile]), np.uint8).reshape(tile.height, tile.width)
        before, wanted, meter = state == 1, state != NO_CLASS, TileMeter(self._meter, tile)
        maps, outcomes, departures = {}, [], []
        agreement, novel_count = np.zeros((2, *state.shape), np.uint8)
        for path, stack in members.items():
            maps[path], novel, found = self._projector.with_novelty(stack.read(tile, once=True), wanted)
            outcome, classes, change = self._measure(meter, maps[path], before, novel)
            outcomes.append(outcome)
            departures.append(found)
            agreement += reaches(maps[path], self._threshold)
            novel_count += novel == 1
        mean, spread = mean_and_spread(maps.values())
        absent = np.isnan(mean)
        if len(members) > 1:
            outcome, classes, change = self._measure(
                meter, mean, before, no_class_where(absent, novel_count.clip(0, 1))
            )
            outcomes.append(outcome)
        made = {"mean": mean, "sd": spread, "classes": classes, "change": change}
        made |= {"agreement": no_class_where(absent, agreement), "novel": no_class_where(absent, novel_count)}
        return maps | {path: made[kind] for kind, path in keys.items()}, _Sums(np.array(outcomes), np.array(departures))

    def _measure(self, meter: TileMeter, suitability: Floats, before: Bools, novel: Ints) -> tuple[Outcome, Ints, Ints]:
        """The areas of a tile of one map, with its classes of suitability and of change."""
        classes = by_breaks(self._breaks, suitability)
        change = no_class_where(classes == NO_CLASS, change_classes(before, reaches(suitability, self._threshold)))
        tallies = (
            meter.tally(classes, len(self._breaks) + 2),
            meter.tally(change, 4, centres=True),
            meter.tally(novel, 2),
        )
        return Outcome(*tallies), classes, change

    def _open(self, maps: MapWriters, name: str, kind: str = "mean") -> Path:
        """Open a map in OUTPUT_FOLDER, if that was asked for, and give the key under which its tiles are passed."""
        if self._folder is None:
            return Path(name)
        path, projector = self._folder / f"{name}.tif", self._projector
        if kind == "mean":
            projector.scale.add_map(maps, path, projector.model, "mean" if projector.of_mean else "single")
        elif kind == "classes":
            add_classes(maps, path, break_labels(self._breaks), break_colours(len(self._breaks) + 1))
        elif kind == "change":
            add_classes(maps, path, change_labels(), CHANGE_COLOURS)
        elif kind == "sd":
            maps.add(path)
        else:
            maps.add(path, dtype=np.uint8, nodata=NO_CLASS)
        return path

    def _tell(self, departures: Mapping[Scenario, Departures], cells: int) -> None:
        """Say which scenarios have gaps or seem to be in other units, and how much is extrapolated in all."""
        run, model = self._run, self._projector.model
        emptiest, (first, *others) = min(departures, key=lambda one: departures[one].count), departures.values()
        if not departures[emptiest].count:
            raise InputError(
                "Scenario '{name}' has no data where the present rasters have. Check its extent and CRS.",
                name=emptiest.title,
            )
        if gaps := cells - departures[emptiest].count:
            line = tr(
                "Up to {count:,} of the present {all:,} cells have no data in a scenario ('{name}'). They count as "
                "neither lost nor kept.",
                count=gaps,
                all=cells,
                name=emptiest.title,
            )
            (run.warn if gaps > cells / 100 else run.log)(line)
        total = sum(others, first)
        report_departures(run, model, total, tr("Over all scenarios: "))
        for scenario, own in departures.items():
            if {*own.other_units(model)} - {*total.other_units(model)}:
                report_departures(run, model, own, f"{scenario.title}: ")
