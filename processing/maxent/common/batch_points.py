"""Each species' suitability at the TARGETS of a batch."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.maxent.joint.models import SpeciesModels
from ....algorithms.maxent.novelty import Departures
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner, slices
from ...layers.output import styles
from ...run import Run
from .batch import Batch
from .projection import TILE_VALUES, Scale, report_departures
from .records import read_records
from .sites import SampledRecords, Verdicts
from .study import MaxentStudy


@dataclass(frozen=True)
class Targets:
    verdicts: Verdicts
    sites: SampledRecords

    @classmethod
    def read(cls, run: Run, study: MaxentStudy) -> Targets | None:
        """The targets with their predictors, which are read as those of the records are."""
        if not run.given("TARGETS"):
            return None
        if not run.given("OUTPUT_POINTS"):
            raise InputError("Targets were given, so ask for the output 'Predictions at the targets' too.")
        fields = study.predictors.names if study.predictors.in_fields else ()
        verdicts = Verdicts(read_records(run, "TARGETS", fields, whole=True))
        sites = study.predictors.sites(run, verdicts, study.crs)
        verdicts.log(run)
        if lacking := np.count_nonzero(~verdicts.kept):
            line = tr(
                "{count:,} of {all:,} rows lack a predictor, and get no prediction.", count=lacking, all=len(sites.x)
            )
            run.warn(tr("Targets: ") + line)
        return cls(verdicts, sites)

    def write(self, run: Run, runner: Runner, batch: Batch, scale: Scale) -> None:
        """Every target in order, with a field for each species. That of a species with no model is empty."""
        models, rows = batch.located or batch.projected, np.flatnonzero(self.verdicts.kept)
        values, places = self.sites.values[rows], np.column_stack([self.sites.x, self.sites.y])[rows]
        report_departures(run, models.models[0], Departures.of(models.models[0], values), tr("Targets: "))
        if models.locality:
            run.log(tr("Predictions at the targets use their coordinates, and so hold for the present only."))
            if far := np.count_nonzero(~models.locality.region.holds(places)):
                line = tr(
                    "{count:,} of {all:,} targets have no coordinates or lie far from every record. They are predicted "
                    "from the predictors alone.",
                    count=far,
                    all=len(rows),
                )
                run.warn(line)
        fields = _field_names(run, [one.name for one in batch.species])
        columns = {field: np.full(len(self.sites.x), np.nan) for field in fields.values()}
        parts = slices(len(rows), TILE_VALUES // (values.shape[1] + len(columns)))
        work = partial(_predict, models, scale, runner.inner())
        for part, found in zip(parts, runner.map(work, [(values[part], places[part]) for part in parts]), strict=True):
            for one, predicted in zip(batch.fitted, found, strict=True):
                columns[fields[one.name]][rows[part]] = predicted
        self.verdicts.records.write(run, "OUTPUT_POINTS", columns, style=styles.graduated(fields[batch.fitted[0].name]))


def _field_names(run: Run, species: list[str]) -> dict[str, str]:
    """The field of each species is named after it, unless a GeoPackage keeps that name for itself."""
    fields, taken = {name: name for name in species}, {name.casefold() for name in species}
    for name in species:
        if name.casefold() in ("fid", "geom"):
            while fields[name].casefold() in taken:
                fields[name] += "_"
            run.log(tr("The predictions for '{name}' are in the field '{field}'.", name=name, field=fields[name]))
    return fields


def _predict(models: SpeciesModels, scale: Scale, runner: Runner, points: tuple[Floats, Floats]) -> list[Floats]:
    return list(models.predict(*points, scale.output, scale.extrapolation, runner))
