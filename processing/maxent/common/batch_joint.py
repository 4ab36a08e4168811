"""Fitting the species of a study together, and saying whether that helped."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....algorithms.core.arrays import Ints
from ....algorithms.maxent.joint.community import Community
from ....algorithms.maxent.joint.fitting import fit_joint
from ....algorithms.maxent.joint.validation import cross_validate
from ....algorithms.messages import tr
from ....algorithms.runner import Runner
from ...run import Run
from .batch import Batch, Species
from .fitted import named
from .projection import Scale
from .study import MaxentStudy, read_settings


def fit_together(
    run: Run, runner: Runner, study: MaxentStudy, names: Sequence[str], codes: Ints, scale: Scale
) -> Batch:
    community, settings, seed = _community(run, study, len(names), codes), read_settings(run), run.integer("SEED")
    run.log(
        tr("The species are fitted together, at the {count:,} sites of their records.", count=len(community.values))
    )
    if run.given("BACKGROUND"):
        run.warn(tr("The background points are not used: a joint model's background is the sites of all records."))
    if scale.extrapolation in ("extrapolate", "fade"):
        run.log(tr("Only each species' own Maxent runs on beyond the training range. The network is always clamped."))
    folds = run.integer("FOLDS") if run.integer("FOLDS") > 1 else 0
    if folds and study.absent.any():
        run.warn(tr("The tests of a joint model do not use the absences. They use the sites of each species' group."))
    mapped = study.predictors.stack is not None and run.wants(["OUTPUT_FOLDER", "REPORT"])
    locate = run.flag("COORDINATES") and bool(mapped or folds or run.given("TARGETS"))
    fitting, testing = runner.part(0, 1 / (folds + 1)), runner.part(1 / (folds + 1), 1)
    fitted = fit_joint(community, settings, seed, run.integer("MIN_PRESENCES"), locate, fitting)
    if locate and fitted.species and not fitted.located:
        run.log(tr("The records have no coordinates that differ, so only the predictors are used."))
    tests = np.full((len(names), 3), math.nan)
    if folds and fitted.species:
        tests = cross_validate(community, settings, folds, seed, locate, testing)
    counts, species = np.bincount(community.species, minlength=len(names)).tolist(), []
    for number, (name, (separate, joint, located)) in enumerate(zip(names, tests.tolist(), strict=True)):
        if one := fitted.species.get(number):
            model, note = named(one.model, name, scale), " ".join(one.weaknesses)
            species.append(Species(name, counts[number], model, one.auc, one.boyce, joint, note, separate, located))
        else:
            species.append(Species(name, counts[number], note=fitted.failures[number]))
    if weak := [one for one in species if one.model and one.note]:
        line = tr(
            "{count:,} species have a note in the summary. '{name}': {note}",
            count=len(weak),
            name=weak[0].name,
            note=weak[0].note,
        )
        run.warn(line)

    batch = Batch(
        species,
        replace(fitted.projected, models=[one.model for one in species if one.model]),
        fitted.located and replace(fitted.located, models=[*map(scale.set_on, fitted.located.models)]),
    )
    _tell_of_tests(run, batch.tested)
    return batch


def _community(run: Run, study: MaxentStudy, count: int, codes: Ints) -> Community:
    """A species is in the group of its first record, as it is for a target-group background."""
    records, kept = study.presences, study.verdicts.kept
    groups = np.zeros(count, np.int64)
    if run.given("GROUP"):
        present, first = np.unique(codes[kept], return_index=True)
        groups[present] = np.unique(study.records.words(run.text("GROUP"))[kept][first], return_inverse=True)[1]
    places, geographic = np.column_stack([records.x, records.y]), study.crs is not None and study.crs.isGeographic()
    return Community.of(study.samples(records, records), places, geographic, codes[kept], groups, records.cells)


def _tell_of_tests(run: Run, tested: Sequence[Species]) -> None:
    if tested:
        line = tr(
            "Fitting together helped {helped:,} of {count:,} tested species. The mean test AUC is {joint:.3f}, against "
            "{separate:.3f} for separate models with a target-group background.",
            helped=sum(one.helped for one in tested),
            count=len(tested),
            joint=np.mean([one.test_auc for one in tested]),
            separate=np.mean([one.separate_auc for one in tested]),
        )
        run.log(line)
    elif run.integer("FOLDS") < 2:
        run.log(tr("Ask for test folds to see, for each species, whether fitting together helped."))
