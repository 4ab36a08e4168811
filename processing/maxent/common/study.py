"""The data of a Maxent study, read from the parameters of `options.data`: from rasters, or samples with data."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.core import globe
from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.maxent.cleaning import look_alikes
from ....algorithms.maxent.samples import Samples, Settings
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner
from ...layers.crs import reproject
from ...layers.predictors import chosen_fields
from ...layers.raster.stack import RasterStack, open_stack
from ...layers.vector.fields import quoted
from ...run import Run
from . import sites as at
from .background_cells import StudyArea, draw, effort_stack
from .occurrences import read_occurrences
from .records import Records, degrees, read_records
from .sites import SampledRecords, Verdicts

_FEW_VALUES = 20
_FEWEST_ABSENCES = 10


@dataclass(frozen=True)
class Predictors:
    """The variables, and where their values come from: fields if `in_fields`, or else the rasters of `stack`."""

    names: tuple[str, ...]
    categorical: tuple[str, ...]
    in_fields: bool
    stack: RasterStack | None
    labels: dict[str, list[str]]

    @classmethod
    def read(cls, run: Run) -> Predictors:
        fields, classes = tuple(chosen_fields(run)), run.texts("CATEGORICAL_FIELDS")
        rasters = run.wants(["PREDICTORS", "CATEGORICAL"])
        if fields:
            stack = open_stack(run, *rasters, categorical=classes, names=fields) if rasters else None
            return cls(fields, tuple(classes), True, stack, {})
        if not rasters:
            raise InputError("Choose predictor rasters or, for samples with data, the fields that hold the predictors.")
        stack = open_stack(run, "PREDICTORS", categorical="CATEGORICAL")
        return cls(stack.names, tuple(band.name for band in stack.bands if band.categorical), False, stack, {})

    def records(self, run: Run, parameter: str, *texts: str, whole: bool = False) -> Records:
        return read_occurrences(run, parameter, self.names if self.in_fields else (), texts, whole=whole)

    def sites(
        self, run: Run, verdicts: Verdicts, crs: QgsCoordinateReferenceSystem | None, snap: int = 0
    ) -> SampledRecords:
        if self.stack is not None and not self.in_fields:
            return at.on_rasters(run, self.stack, verdicts, snap)
        sites, records = at.in_fields(run, verdicts, self.names, self.labels), verdicts.records
        if crs is None or records.crs is None or not records.crs.isValid():
            return sites
        x, y = reproject(run, sites.x, sites.y, records.crs, crs)
        return replace(sites, x=x, y=y)


@dataclass(frozen=True)
class MaxentStudy:
    """`sites` and `verdicts` have a row for every record of INPUT, and `background` only those that are used."""

    predictors: Predictors
    crs: QgsCoordinateReferenceSystem | None
    verdicts: Verdicts
    sites: SampledRecords
    background: SampledRecords | None
    background_groups: np.ndarray | None
    """The background's values of the field `group`, where it has that field."""
    absent: Bools
    """The records that are absences, and can be used in tests."""

    @property
    def records(self) -> Records:
        return self.verdicts.records

    @property
    def presences(self) -> SampledRecords:
        return self.sites.take(self.verdicts.kept)

    @property
    def species(self) -> str:
        """The one name in a species field, or else the layer's."""
        names = set(self.records.species[self.verdicts.kept].tolist()) - {""}
        return names.pop() if len(names) == 1 else self.records.table.name

    def samples(
        self,
        presences: SampledRecords | None = None,
        background: SampledRecords | None = None,
        rows: Ints | None = None,
    ) -> Samples:
        """The whole study, or else the `presences` of one species, which has these `rows` among the records."""
        if rows is None:
            rows = np.empty(0, np.int64) if presences else np.flatnonzero(self.absent)
        absences = _enough(self.sites.values[rows[self.absent[rows]]])
        presences, background, known = presences or self.presences, background or self.background, self.predictors
        assert background is not None
        values, bias = (presences.values, background.values), (presences.bias, background.bias)
        return Samples(*values, known.names, known.categorical, *bias, known.labels, absences)

    def other_records(self, run: Run, parameter: str) -> tuple[Floats, Floats | None]:
        """The predictors at the presences of another layer, and at its absences if it has enough."""
        verdicts = Verdicts.of_presences(self.predictors.records(run, parameter))
        sites = self.predictors.sites(run, verdicts, self.crs, run.integer("SNAP"))
        if run.flag("REMOVE_DUPLICATES"):
            verdicts.reject("duplicate", sites.repeats(verdicts.kept))
        _require_some(run, verdicts)
        return sites.values[verdicts.kept], _enough(sites.values[_usable_absences(run, verdicts, sites, None)])

    def test_values(self, run: Run) -> tuple[Floats | None, Samples]:
        """The predictors at the presences of TEST if it is given, and the samples with that layer's absences."""
        test, absences = self.other_records(run, "TEST") if run.given("TEST") else (None, None)
        return test, self.samples() if absences is None else replace(self.samples(), absences=absences)

    def layout(self, run: Run, *parts: SampledRecords) -> list[Floats]:
        """Places as (points, 2) for spatial folds: in km if the CRS is known, with no break at the date line."""
        if not all(np.isfinite(part.x + part.y).all() for part in parts):
            raise InputError("Spatial folds need coordinates for every record. Use random folds instead.")
        if self.crs is not None:
            placed = [reproject(run, part.x, part.y, self.crs, degrees()) for part in parts]
            if all(np.isfinite(longitude).all() for longitude, _ in placed):
                middle = globe.under(globe.in_space(*placed[0]).sum(axis=0))
                return [globe.level(*places, middle) for places in placed]
        return [np.column_stack([part.x, part.y]) for part in parts]


def read_settings(run: Run) -> Settings:
    return Settings(run.text("FEATURES"), run.number("REGULARIZATION"))


def read_study(
    run: Run,
    runner: Runner,
    *,
    by_species: bool = False,
    group: str = "",
    background: bool = True,
    predictors: Predictors | None = None,
) -> MaxentStudy:
    """With `by_species`, duplicates are sought within each species. The field `group` is read as well."""
    predictors, whole = predictors or Predictors.read(run), run.given("OUTPUT_SAMPLES")
    records = predictors.records(run, "INPUT", *filter(None, [group]), whole=whole)
    own = None
    if run.given("BACKGROUND"):
        numbers = predictors.names if predictors.in_fields else ()
        own = read_records(run, "BACKGROUND", numbers, optional=[group] if group else [])
    stack = predictors.stack
    if predictors.in_fields:
        layers = [records, own] if own else [records]
        predictors = replace(predictors, labels=at.class_labels(run, predictors.categorical, layers))
        if stack:
            at.require_codes(predictors.labels)
        if stack is None and run.given("BIAS"):
            raise InputError("A bias raster needs predictor rasters. Or let the background carry the same bias.")
    crs = stack.crs if stack else records.crs if records.crs is not None and records.crs.isValid() else None
    if crs is None and run.given("STUDY_AREA"):
        raise InputError("A study area needs occurrences with a CRS. Add them to QGIS as points.")
    area = StudyArea.read(run, crs)

    verdicts = Verdicts.of_presences(records)
    sites = predictors.sites(run, verdicts, crs, run.integer("SNAP"))
    if area:
        verdicts.reject("outside_area", ~area.holds(sites.x, sites.y))
    keys = []
    if by_species:
        names, codes = species_codes(verdicts)
        warn_of_spellings(run, names)
        keys = [codes]
    if run.flag("REMOVE_DUPLICATES"):
        verdicts.reject("duplicate", sites.repeats(verdicts.kept, *keys))

    points = groups = None
    if own is not None:
        own_verdicts = Verdicts(own)
        points = predictors.sites(run, own_verdicts, crs)
        if area:
            own_verdicts.reject("outside_area", ~area.holds(points.x, points.y))
        _require_some(run, own_verdicts)
        points = points.take(own_verdicts.kept)
        groups = own.words(group)[own_verdicts.kept] if group and own.field(group) else None
    elif background:
        if stack is None:
            raise InputError("Samples with data need background points with the same fields, or predictor rasters.")
        points = draw(run, runner, stack, run.integer("BACKGROUND_COUNT"), area)
    _require_some(run, verdicts)  # after the draw, which names a raster that does not overlap the others
    if stack and (effort := effort_stack(run, stack)):
        if own is not None or points is None:
            run.warn(
                tr("A bias raster and a background of records both correct for effort. Together they may overdo it.")
            )
        sites, *rest = at.with_effort(run, effort, sites, *([points] if points else []))
        points = rest[0] if rest else None
    study = MaxentStudy(
        predictors, crs, verdicts, sites, points, groups, _usable_absences(run, verdicts, sites, area, *keys)
    )
    verdicts.warn_of_doubts(run)
    _warn_of_likely_slips(run, study, pooled=not by_species)
    return study


def _usable_absences(run: Run, verdicts: Verdicts, sites: SampledRecords, area: StudyArea | None, *keys: Ints) -> Bools:
    """The absences that tests can use. They are sifted as the presences are."""
    absent = verdicts.reasons == "absence"
    if count := np.count_nonzero(absent):
        absent &= np.isfinite(sites.values).all(axis=1)
        if area:
            absent &= area.holds(sites.x, sites.y)
        if run.flag("REMOVE_DUPLICATES"):
            absent &= ~sites.repeats(absent, *keys)
        run.log(
            tr(
                "'{layer}': {used:,} of {count:,} absences have predictors and are no repeats. They are never fitted. "
                "Tests use them in place of the background, for a species that has at least {least}.",
                layer=verdicts.records.table.name,
                used=np.count_nonzero(absent),
                count=count,
                least=_FEWEST_ABSENCES,
            )
        )
    return absent


def _enough(absences: Floats) -> Floats | None:
    return absences if len(absences) >= _FEWEST_ABSENCES else None


def warn_of_spellings(run: Run, names: Sequence[str]) -> None:
    if groups := look_alikes(names):
        listed = "; ".join(quoted(group) for group in groups[:20]) + ("; …" if len(groups) > 20 else "")
        run.warn(tr("These names look like one species, but count as several: {names}. Correct them.", names=listed))


def species_codes(verdicts: Verdicts) -> tuple[list[str], Ints]:
    """The sorted species, and each record's place among them. Letter case and spacing do not make another species."""
    records = verdicts.records
    if not records.role("SPECIES"):
        raise InputError(
            "Layer '{layer}' has no field 'species'. Choose the species field among: {fields}.",
            layer=records.table.name,
            fields=", ".join(records.header),
        )
    words, rows = records.coded(records.role("SPECIES"))
    keys = {word: " ".join(word.replace("_", " ").casefold().split()) for word in dict.fromkeys(words)}
    names = dict(sorted({key: word for word, key in reversed(keys.items()) if key}.items()))
    places = {key: place for place, key in enumerate(names)}
    codes = np.array([places.get(keys[word], -1) for word in words], np.int64)[rows]
    verdicts.reject("no_species", codes < 0)
    return list(names.values()), codes


def _require_some(run: Run, verdicts: Verdicts) -> None:
    verdicts.log(run)
    if not verdicts.kept.any():
        why = "; ".join(f"{count:,}: {at.reasons()[reason]}" for reason, count in verdicts.counts().items())
        raise InputError(
            "No record of '{layer}' can be used ({why}). Check its CRS and that longitude and latitude are not "
            "swapped.",
            layer=verdicts.records.table.name,
            why=why or tr("it is empty"),
        )


def _warn_of_likely_slips(run: Run, study: MaxentStudy, pooled: bool) -> None:
    known, counts = study.predictors, study.verdicts.counts()
    if (lost := counts["off_rasters"] + counts["no_data"] + counts["no_coordinates"]) > len(study.records) / 10:
        run.warn(tr("{count:,} of {all:,} records lack coordinates or predictors.", count=lost, all=len(study.records)))
    if pooled and len(names := set(study.records.species[study.verdicts.kept].tolist()) - {""}) > 1:
        run.warn(
            tr(
                "The records name {count} species, and all go into one model. For a model of each, use Maxent for "
                "many species.",
                count=len(names),
            )
        )
    for name, column in zip(known.names, (study.background or study.presences).values.T, strict=True):
        if name not in known.categorical and len(column) > 100 and len(np.unique(column[:500])) <= _FEW_VALUES:
            levels = np.unique(column)
            if 2 < len(levels) <= _FEW_VALUES and not np.any(levels % 1):
                run.warn(
                    tr(
                        "'{name}' holds only {count} whole numbers, and is used as an amount. If they are class "
                        "codes, give it as categorical.",
                        name=name,
                        count=len(levels),
                    )
                )
