"""Applying a model: its scale as the user chose it, and the maps that it gives, tile by tile."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import shapely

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
from ...layers.raster.cells import Coverage, random_cells
from ...layers.raster.counts import Counts
from ...layers.raster.stack import RasterStack, open_stack
from ...run import Run
from . import options
from .areas import NO_CLASS, AreaMeter, TileMeter, Zones, by_breaks, masked
from .background_cells import StudyArea
from .records import read_records
from .sites import Verdicts, in_fields, require_codes

FORMAT_KEY, THRESHOLD_KEY = "MAXENT_FORMAT", "MAXENT_THRESHOLD_{}"
SPECIES_KEY, FIT_KEY = "MAXENT_SPECIES", "MAXENT_FIT"
TILE_VALUES = 2**21

MAPS = (
    "OUTPUT",
    "OUTPUT_MEAN",
    "OUTPUT_SD",
    "OUTPUT_CLAMPING",
    "OUTPUT_MESS",
    "OUTPUT_MESS_VARIABLE",
    "OUTPUT_LIMITING",
)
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

    def add_map(self, maps: MapWriters, name: str | Path, model: Model, fit: str = "single") -> None:
        """Open a suitability map that records its species, kind of fit, format, clamping and thresholds.

        `fit` is "single", the "mean" of replicates, or a joint fit that is "located" by coordinates.
        """
        cutoffs = model.cutoffs(self.output, of_mean=fit == "mean")
        metadata = {THRESHOLD_KEY.format(rule): repr(value) for rule, value in cutoffs.items()}
        metadata |= {FORMAT_KEY: self.output, "MAXENT_EXTRAPOLATION": self.extrapolation}
        metadata |= {SPECIES_KEY: str(model.facts.get("species", "")), FIT_KEY: fit}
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


def chosen_threshold(run: Run, cutoffs: Mapping[str, float], owner: str) -> float:
    """THRESHOLD, or else the value of RULE among the `cutoffs` of the map or model called `owner`."""
    rule, value = run.choice("RULE"), run.optional_number("THRESHOLD")
    if value is not None:
        line = tr("Suitable means at least {value:.6g}, as typed.", value=value)
    elif rule in cutoffs:
        value = cutoffs[rule]
        line = tr("Suitable means at least {value:.6g} ({rule}).", value=value, rule=options.rules()[rule])
    else:
        raise InputError(
            "The threshold '{rule}' is not known for '{layer}'. Type a value, or give the model (.json) that made "
            "the map. The two rules for test presences need a model that was fitted with some.",
            rule=rule,
            layer=owner,
        )
    run.log_once(line)
    return value


def model_threshold(run: Run, model: Model, scale: Scale, *, of_mean: bool = False) -> float:
    cutoffs = model.cutoffs(scale.output, of_mean=of_mean)
    if of_mean and not cutoffs and not run.given("THRESHOLD"):
        raise InputError(
            "The thresholds of the replicates' logistic mean are known only at the prevalence of the fit. Leave the "
            "prevalence blank, or type a threshold."
        )
    return chosen_threshold(run, cutoffs, model.facts.get("species") or Path(run.text("MODEL")).name)


def file_names(names: Iterable[str]) -> list[str]:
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


def class_names(model: Model) -> list[str]:
    """The categorical variables, to be read from rasters."""
    require_codes({variable.name: variable.labels for variable in model.variables})
    return [variable.name for variable in model.variables if variable.categorical]


def complete_cells(stack: RasterStack, tile: Tile) -> tuple[Floats, Bools, Coverage]:
    """The values of a tile's cells that have every band, as (cells, variables), and where those cells are."""
    values = stack.read(tile)
    coverage, complete = Coverage.of(values)
    cells = values.reshape(len(values), -1).take(np.flatnonzero(complete), axis=1, mode="wrap")  # the quickest mode
    return cells.T, complete, coverage


def spread_out(values: np.ndarray, complete: Bools) -> np.ndarray:
    """Values of the complete cells as a whole tile: floats with NaN elsewhere, or bytes with 255."""
    floats = values.dtype.kind == "f"
    tile = np.full(complete.shape, np.nan if floats else NO_CLASS, np.float32 if floats else np.uint8)
    tile[complete] = values
    return tile


@dataclass(frozen=True)
class _Survey(Counts):
    coverage: Coverage
    departures: novelty.Departures
    areas: Floats
    """For the whole map, each zone and any study area: the km² that reach each of the job's cutoffs."""


@dataclass(frozen=True)
class Mapped:
    """What a map came to, for a report.

    Areas are km²: of all cells with data, of those that reach `threshold`, of the mean's suitable cells if it was
    mapped, and last of those that reach each rule's threshold.
    """

    picture: Picture
    departures: novelty.Departures
    threshold: float
    whole: Floats
    in_study_area: Floats | None
    by_zone: list[tuple[str, Floats]]

    @property
    def areas(self) -> Floats:
        """Those that are meant: inside the study area, if there is one."""
        return self.whole if self.in_study_area is None else self.in_study_area


@dataclass(frozen=True)
class _Job:
    model: Model
    stack: RasterStack
    scale: Scale
    names: Sequence[str]
    meter: AreaMeter | None
    cutoffs: Sequence[tuple[str, float]]
    """The areas to measure, each as a map's name and the value that it must reach."""
    runner: Runner


def write_maps(run: Run, runner: Runner, model: Model, stack: RasterStack, scale: Scale) -> Mapped | None:
    """Write those of the maps that were asked for. With a REPORT or ZONES, areas are worked out and given too."""
    names, measuring = run.wants(MAPS), bool(run.wants(["REPORT", "ZONES"]))
    if not (names or measuring):
        return None
    if run.wants(["OUTPUT_MEAN", "OUTPUT_SD"]) and not model.replicates:
        raise InputError("This model has no replicates, so it has no mean or spread. Fit it with at least 2.")
    scale.log(run)
    if {"OUTPUT_MESS", "OUTPUT_MESS_VARIABLE"} & {*names}:
        warn_if_unreferenced(run, model)
    if {"OUTPUT_LIMITING", "OUTPUT_MESS_VARIABLE"} & {*names}:
        numbered = ", ".join(f"{number} {name}" for number, name in enumerate(model.names, 1))
        run.log(tr("Variables by number: {names}.", names=numbered))
    stack = masked(run, stack)
    zones, area = Zones.read(run, stack), StudyArea.read(run, stack.crs)
    meter, cutoffs = None, []
    if measuring:
        outline = [shapely.geometrycollections(area.shapes)] if area else []
        meter, cutoffs = AreaMeter.of(stack, zones, *outline), _cutoffs(run, model, scale)
    job, tiles = _Job(model, stack, scale, names, meter, cutoffs, runner.inner()), stack.tiles(TILE_VALUES)
    with MapWriters(run, stack) as maps:
        for name in names:
            _add_map(maps, name, model, scale)
        picture = maps.picture("OUTPUT")
        survey = maps.fill(tiles, runner.spread(partial(_map_tile, job), tiles))
    survey.coverage.report(run, stack.names)
    report_departures(run, model, survey.departures)
    if not measuring:
        return None
    by_zone = _write_zones(run, zones, survey.areas[1:]) if zones else []
    inside = survey.areas[-1] if area and survey.areas[-1, 0] else None
    return Mapped(picture, survey.departures, cutoffs[1][1], survey.areas[0], inside, by_zone)


def _cutoffs(run: Run, model: Model, scale: Scale) -> list[tuple[str, float]]:
    cutoffs = [("OUTPUT", -np.inf), ("OUTPUT", model_threshold(run, model, scale))]
    if run.given("OUTPUT_MEAN") and run.given("ZONES"):
        run.log(tr("The mean of the replicates has a threshold of its own."))
        cutoffs.append(("OUTPUT_MEAN", model_threshold(run, model, scale, of_mean=True)))
    return cutoffs + [("OUTPUT", value) for value in model.cutoffs(scale.output).values()]


def _write_zones(run: Run, zones: Zones, areas: Floats) -> list[tuple[str, Floats]]:
    areas = areas[: len(zones.names)]
    total, suitable = areas.T[:2]
    columns = {"suit_km2": suitable} | ({"mean_km2": areas[:, 2]} if run.given("OUTPUT_MEAN") else {})
    zones.write(run, total, columns | {"suit_pct": 100 * suitable / np.where(total > 0, total, np.nan)})
    return list(zip(zones.names, areas, strict=True))


def _add_map(maps: MapWriters, name: str, model: Model, scale: Scale) -> None:
    title = [maps.run.algorithm.parameterDefinition(name).description()]
    if name in ("OUTPUT", "OUTPUT_MEAN"):
        scale.add_map(maps, name, model, "mean" if name == "OUTPUT_MEAN" else "single")
    elif name in ("OUTPUT_MESS_VARIABLE", "OUTPUT_LIMITING"):
        labels = dict(enumerate([tr("none"), *model.names]))
        add_classes(maps, name, labels, ("#e6e6e6", *styles.class_colours(len(labels))), title)
    elif name == "OUTPUT_MESS":
        maps.add(name, styles.raster_ramp("similarity", (-60, 60)), title)
    else:
        maps.add(name, styles.raster_ramp("uncertainty"), title)


def add_classes(
    maps: MapWriters,
    name: str | Path,
    labels: Mapping[int, str],
    colours: tuple[str, ...],
    bands: Sequence[str] = ("",),
) -> None:
    """Open a map of class numbers that records their labels."""
    legend = {f"CLASS_{number}": label for number, label in labels.items()}
    maps.add(name, styles.raster_classes(labels, colours), bands, dtype=np.uint8, nodata=NO_CLASS, metadata=legend)
    if isinstance(name, Path):  # no style is applied to the files of a folder
        maps.writers[name].name_classes(labels, colours)


def _map_tile(job: _Job, tile: Tile) -> tuple[dict[str, np.ndarray], _Survey]:
    model, scale = job.model, job.scale
    values, complete, coverage = complete_cells(job.stack, tile)
    maps: dict[str, np.ndarray] = {"OUTPUT": scale.predict(model, values)}
    if {"OUTPUT_MEAN", "OUTPUT_SD"} & {*job.names}:
        both = model.predict_replicates(values, scale.output, scale.extrapolation, job.runner)
        maps["OUTPUT_MEAN"], maps["OUTPUT_SD"] = both
    if "OUTPUT_CLAMPING" in job.names:
        maps["OUTPUT_CLAMPING"] = scale.clamping(model, values)
    if {"OUTPUT_MESS", "OUTPUT_MESS_VARIABLE"} & {*job.names}:
        mess, culprit = novelty.similarity(model, values)
        maps |= {"OUTPUT_MESS": mess, "OUTPUT_MESS_VARIABLE": np.where(mess < 0, culprit + 1, 0)}
    if "OUTPUT_LIMITING" in job.names:
        maps["OUTPUT_LIMITING"] = novelty.limiting_factor(model, values) + 1
    maps, areas = {name: spread_out(part, complete) for name, part in maps.items()}, []
    if job.meter:
        meter = TileMeter(job.meter, tile)
        areas = [meter.tally(by_breaks([value], maps[name]), 3).by_region[:, 2] for name, value in job.cutoffs]
    return maps, _Survey(coverage, novelty.Departures.of(model, values), np.transpose(areas))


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
