"""A map of suitability against presences and absences, and a map of amounts against measurements."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.validation import metrics
from ...layers.raster.cells import CellAreas, random_cells
from ...layers.raster.stack import RasterStack
from ...layers.vector.fields import read_numbers
from ...run import Run
from ..common.occurrences import read_occurrences
from ..common.projection import THRESHOLD_KEY
from ..common.sites import Verdicts
from ..common.suitability import recorded
from .sites import map_values, require_sites

_BACKGROUND_CELLS = 100_000


@dataclass(frozen=True)
class SuitabilityTest:
    """The map's values at the sites and over its area. `skills` is by the source of the threshold, the chief first."""

    presences: Floats
    absences: Floats
    background: Floats
    skills: dict[str, metrics.Skill]

    @property
    def others(self) -> Floats:
        """What the presences are set against."""
        return self.absences if len(self.absences) else self.background

    def scores(self) -> dict[str, float]:
        skill = next(iter(self.skills.values()))
        return {
            "presences": len(self.presences),
            "absences": len(self.absences),
            "auc": metrics.auc(self.presences, self.others),
            "auc_se": metrics.auc_deviation(self.presences, self.others) if len(self.others) > 1 else np.nan,
            "tss": skill.tss,
            "sensitivity": skill.sensitivity,
            "specificity": skill.specificity,
            "cutoff": skill.threshold,
            "boyce": metrics.boyce(self.presences, self.background),
        }


def score_suitability(run: Run, stack: RasterStack) -> SuitabilityTest:
    records = read_occurrences(run, "INPUT", presence_parameter="OBSERVED")
    assert records.found is not None
    verdicts = Verdicts(records)
    verdicts.reject("no_answer", np.isnan(records.found))
    verdicts.reject("captive", Verdicts.of_presences(records).reasons == "captive")
    # Single precision is that of a stored map and its thresholds.
    values = map_values(run, stack, verdicts, *records.places_in(run, stack.crs)).astype(np.float32)
    require_sites(run, verdicts)
    verdicts.warn_of_doubts(run)
    if len(names := set(records.species[verdicts.kept].tolist()) - {""}) > 1:
        run.warn(tr("The records name {count} species, and all are set against this one map.", count=len(names)))
    presences, absences = (values[verdicts.kept & (records.found == found)] for found in (1, 0))
    if not len(presences):
        raise InputError("'{layer}' has no presence on the map, only absences.", layer=records.table.name)
    if not len(absences):
        run.warn(tr("There are no absences, so AUC, TSS and specificity are against random cells of the map."))
    weights, runner = CellAreas.of(stack.grid, stack.wkt), run.runner.part(0.1, 0.9)
    background = random_cells(stack, _BACKGROUND_CELLS, run.integer("SEED"), runner, weights=weights).values[:, 0]
    test = SuitabilityTest(presences, absences, background, {})
    if (typed := run.optional_number("THRESHOLD")) is not None:
        test.skills[tr("As typed")] = metrics.skill(presences, test.others, float(np.float32(typed)))
    test.skills[tr("Best for these sites")] = metrics.skill(presences, test.others)
    if own := recorded(stack.bands[0], THRESHOLD_KEY.format("max_sss")):
        test.skills[tr("The model's own (max_sss)")] = metrics.skill(presences, test.others, float(np.float32(own)))
    return test


def paired_amounts(run: Run, verdicts: Verdicts, values: Floats) -> tuple[Floats, Floats]:
    """The map's `values` and the observed numbers, at the sites that have both."""
    records = verdicts.records
    advice = tr("If the field holds classes or presences, say so in KIND.")
    observed = read_numbers(run, records.table, records.field(run.text("OBSERVED")), advice=advice)
    verdicts.reject("not_observed", np.isnan(observed))
    require_sites(run, verdicts)
    return values[verdicts.kept], observed[verdicts.kept]
