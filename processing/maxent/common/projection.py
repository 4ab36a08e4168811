"""Applying a model: its scale as the user chose it, and the maps that it gives, tile by tile."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from ....algorithms.core.arrays import Bools, Floats
from ....algorithms.grid import Tile
from ....algorithms.maxent import novelty
from ....algorithms.maxent.lambdas import open_model
from ....algorithms.maxent.model import Model
from ....algorithms.maxent.reference import with_reference
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner
from ...layers.output import styles
from ...layers.output.maps import MapWriters, Picture
from ...layers.raster.cells import CellAreas, Coverage, random_cells
from ...layers.raster.counts import Counts
from ...layers.raster.stack import RasterStack, open_stack
from ...run import Run
from . import options
from .records import read_records
from .sites import Verdicts, in_fields, require_codes

FORMAT_KEY, THRESHOLD_KEY = "MAXENT_FORMAT", "MAXENT_THRESHOLD_{}"
TILE_VALUES = 2**21

_MAPS = (
    "OUTPUT",
    "OUTPUT_MEAN",
    "OUTPUT_SD",
    "OUTPUT_CLAMPING",
    "OUTPUT_MESS",
    "OUTPUT_MESS_VARIABLE",
    "OUTPUT_LIMITING",
)
NO_CLASS = 255
_REFERENCE_CELLS = 100_000


@dataclass(frozen=True)
class Scale:
    """The parameters of `options.output_scale`."""

    output: str
    extrapolation: str
    prevalence: float | None

    @classmethod
    def read(cls, run: Run) -> Scale:
        return cls(run.choice("OUTPUT_FORMAT"), run.choice("EXTRAPOLATION"), run.optional_number("PREVALENCE"))

    def set_on(self, model: Model) -> Model:
        return model if self.prevalence is None else model.with_prevalence(self.prevalence)

    def predict(self, model: Model, values: Floats) -> Floats:
        return model.predict(values, self.output, self.extrapolation)

    def clamping(self, model: Model, values: Floats) -> Floats:
        return np.abs(model.predict(values, self.output) - model.predict(values, self.output, "extrapolate"))

    def log(self, run: Run) -> None:
        run.log(
            tr(
                "Output: {output} ({meaning}). Beyond the training range: {how} ({effect}).",
                output=self.output,
                meaning=options.formats()[self.output],
                how=self.extrapolation,
                effect=options.extrapolations()[self.extrapolation],
            )
        )

    def add_map(self, maps: MapWriters, name: str | Path, model: Model) -> None:
        """Open a suitability map that records its format, its clamping and the model's thresholds."""
        metadata = {THRESHOLD_KEY.format(rule): repr(value) for rule, value in model.cutoffs(self.output).items()}
        metadata |= {FORMAT_KEY: self.output, "MAXENT_EXTRAPOLATION": self.extrapolation}
        style = styles.raster_ramp(limits={"raw": None, "cumulative": (0, 100)}.get(self.output, (0, 1)))
        maps.add(name, style, [self.output], metadata=metadata)


def read_model(run: Run) -> Model:
    """MODEL, with the training data of REFERENCE or REFERENCE_SAMPLES where given."""
    model = open_model(run.text("MODEL"))
    if run.given("REFERENCE_SAMPLES"):
        verdicts = Verdicts(read_records(run, "REFERENCE_SAMPLES", model.names, places=False))
        labels = {variable.name: variable.labels for variable in model.variables}
        values = in_fields(run, verdicts, model.names, labels).values[verdicts.kept]
        verdicts.log(run)
    elif run.given("REFERENCE"):
        stack = open_stack(run, "REFERENCE", categorical=class_names(model), names=model.names)
        values = random_cells(stack, _REFERENCE_CELLS, 0, run.runner.part(0, 0)).values
    else:
        return model
    if not len(values):
        raise InputError("The reference has no point with a value for every variable of the model.")
    run.log(tr("{count:,} reference points stand for the training data.", count=len(values)))
    return with_reference(model, values)


def class_names(model: Model) -> list[str]:
    """The categorical variables, to be read from rasters."""
    require_codes({variable.name: variable.labels for variable in model.variables})
    return [variable.name for variable in model.variables if variable.categorical]


def complete_cells(stack: RasterStack, tile: Tile) -> tuple[Floats, Bools, Coverage]:
    """The values of a tile's cells that have every band, as (cells, variables), and where those cells are."""
    values = stack.read(tile)
    coverage, complete = Coverage.of(values)
    return values.reshape(len(values), -1).take(np.flatnonzero(complete), axis=1).T, complete, coverage


def spread_out(values: np.ndarray, complete: Bools) -> np.ndarray:
    """Values of the complete cells as a whole tile: floats with NaN elsewhere, or bytes with 255."""
    floats = values.dtype.kind == "f"
    tile = np.full(complete.shape, np.nan if floats else NO_CLASS, np.float32 if floats else np.uint8)
    tile[complete] = values
    return tile


def reaches(values: Floats, threshold: float) -> Bools:
    """Which values are suitable, compared as a map stores them, so that the presence that set a threshold passes it."""
    return values.astype(np.float32, copy=False) >= np.float32(threshold)


@dataclass(frozen=True)
class Survey(Counts):
    """What a map came to. `areas` are in km²: of all cells with data, then of those that reach each threshold."""

    coverage: Coverage
    departures: novelty.Departures
    areas: Floats


@dataclass(frozen=True)
class _Job:
    model: Model
    replicates: Sequence[Model]
    stack: RasterStack
    scale: Scale
    names: Sequence[str]
    areas: CellAreas | None
    runner: Runner


def write_maps(
    run: Run, runner: Runner, model: Model, stack: RasterStack, scale: Scale, replicates: Sequence[Model] = ()
) -> tuple[Survey, Picture] | None:
    """Write those of the maps that were asked for. With a REPORT, the areas and a picture are worked out too."""
    names, reporting = run.wants(_MAPS), run.given("REPORT")
    if not (names or reporting):
        return None
    scale.log(run)
    if {"OUTPUT_MESS", "OUTPUT_MESS_VARIABLE"} & {*names}:
        warn_if_unreferenced(run, model)
    if {"OUTPUT_LIMITING", "OUTPUT_MESS_VARIABLE"} & {*names}:
        numbered = ", ".join(f"{number} {name}" for number, name in enumerate(model.names, 1))
        run.log(tr("Variables by number: {names}.", names=numbered))
    areas = CellAreas.of(stack.grid, stack.wkt) if reporting else None
    job = _Job(model, replicates, stack, scale, names, areas, runner.inner())
    tiles = stack.tiles(TILE_VALUES)
    with MapWriters(run, stack) as maps:
        for name in names:
            _add_map(maps, name, model, scale)
        picture = maps.picture("OUTPUT")
        survey = maps.fill(tiles, runner.spread(partial(_map_tile, job), tiles))
    survey.coverage.report(run, stack.names)
    report_departures(run, model, survey.departures)
    return survey, picture


def _add_map(maps: MapWriters, name: str, model: Model, scale: Scale) -> None:
    title = [maps.run.algorithm.parameterDefinition(name).description()]
    if name in ("OUTPUT", "OUTPUT_MEAN"):
        scale.add_map(maps, name, model)
    elif name in ("OUTPUT_MESS_VARIABLE", "OUTPUT_LIMITING"):
        labels = dict(enumerate([tr("none"), *model.names]))
        add_classes(maps, name, labels, ("#e6e6e6", *styles.class_colours(len(labels))), title)
    elif name == "OUTPUT_MESS":
        maps.add(name, styles.raster_ramp("diverging", (-50, 50)), title)
    else:
        maps.add(name, styles.raster_ramp("uncertainty"), title)


def add_classes(
    maps: MapWriters, name: str, labels: Mapping[int, str], colours: tuple[str, ...], bands: Sequence[str] = ("",)
) -> None:
    """Open a map of class numbers that records their labels."""
    legend = {f"CLASS_{number}": label for number, label in labels.items()}
    maps.add(name, styles.raster_classes(labels, colours), bands, dtype=np.uint8, nodata=NO_CLASS, metadata=legend)


def _map_tile(job: _Job, tile: Tile) -> tuple[dict[str, np.ndarray], Survey]:
    model, scale = job.model, job.scale
    values, complete, coverage = complete_cells(job.stack, tile)
    maps: dict[str, np.ndarray] = {"OUTPUT": scale.predict(model, values)}
    if {"OUTPUT_MEAN", "OUTPUT_SD"} & {*job.names}:
        mean, squares = np.zeros((2, len(values)))
        for count, other in enumerate(job.replicates, 1):
            job.runner.check()
            change = scale.predict(other, values) - mean
            mean += change / count
            squares += change**2 * (1 - 1 / count)
        maps |= {"OUTPUT_MEAN": mean, "OUTPUT_SD": np.sqrt(squares / len(job.replicates))}
    if "OUTPUT_CLAMPING" in job.names:
        maps["OUTPUT_CLAMPING"] = scale.clamping(model, values)
    if {"OUTPUT_MESS", "OUTPUT_MESS_VARIABLE"} & {*job.names}:
        mess, culprit = novelty.similarity(model, values)
        maps |= {"OUTPUT_MESS": mess, "OUTPUT_MESS_VARIABLE": np.where(mess < 0, culprit + 1, 0)}
    if "OUTPUT_LIMITING" in job.names:
        maps["OUTPUT_LIMITING"] = novelty.limiting_factor(model, values) + 1
    areas = np.zeros(1)
    if job.areas:
        sizes, stored = job.areas(tile)[complete], maps["OUTPUT"].astype(np.float32)
        cutoffs = [-np.inf, *model.cutoffs(scale.output).values()]
        areas = np.array([(sizes * reaches(stored, cutoff)).sum() for cutoff in cutoffs])
    survey = Survey(coverage, novelty.Departures.of(model, values), areas)
    return {name: spread_out(part, complete) for name, part in maps.items()}, survey


def warn_if_unreferenced(run: Run, model: Model) -> None:
    if model.variables[0].distribution is None:
        run.warn(tr("Without the training data as reference, MESS is 0 wherever all variables are within range."))
    elif model.facts.get("source") == "lambdas":
        run.log(tr("MESS treats class codes as numbers for a .lambdas file, as the jar does."))


def report_departures(run: Run, model: Model, found: novelty.Departures, place: str = "") -> None:
    """Say where the model is applied beyond what it was trained on. `place` starts each line."""
    if found.novel:
        line = tr(
            "{count:,} of {all:,} places ({share:.1%}) have conditions that training did not, mostly in '{name}'. "
            "Predictions there are extrapolated; MESS shows where.",
            count=found.novel,
            all=found.count,
            share=found.novel / found.count,
            name=model.names[int(found.outside.argmax())],
        )
        (run.warn if found.novel > found.count / 20 else run.log)(place + line)
    for variable, count in zip(model.variables, found.outside.tolist(), strict=True):
        if variable.categorical and count:
            line = tr(
                "{count:,} places have a class of '{name}' that training did not see. It counts as a class with no "
                "presence.",
                count=count,
                name=variable.name,
            )
            run.warn(place + line)
    for index in found.other_units(model):
        variable = model.variables[index]
        line = tr(
            "'{name}' may be in other units: it ran from {low:.6g} to {high:.6g} in training, but here its size "
            "reaches {largest:.6g}, and {share:.0%} of it is out of that range.",
            name=variable.name,
            low=variable.low,
            high=variable.high,
            largest=found.largest[index],
            share=found.outside[index] / found.count,
        )
        run.warn(place + line)
