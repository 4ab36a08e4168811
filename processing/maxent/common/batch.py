"""Fitting each species of a study, and the table of how each fared."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ....algorithms.core.arrays import Ints
from ....algorithms.core.groups import rows_by_group
from ....algorithms.maxent.fitting import fit
from ....algorithms.maxent.folds import Fold
from ....algorithms.maxent.joint.models import SpeciesModels
from ....algorithms.maxent.model import Model
from ....algorithms.maxent.samples import Samples, Settings
from ....algorithms.maxent.tuning import mean_of
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner
from ....algorithms.validation.metrics import boyce
from ...run import Run
from .fitted import fairest_folds, named
from .projection import Scale
from .sites import SampledRecords
from .study import MaxentStudy, read_settings

LOCATED = "located"
"""The name of the maps of the present that use coordinates. They are no scenario, and are compared with none."""

_AT_ONCE, _AT_ONCE_ON_A_CLUSTER = 64, 1024  # species prepared at a time


@dataclass(frozen=True)
class Species:
    """`model` is None if the species could not be fitted; `note` then says why.

    `separate_auc` and `located_auc` are the test AUCs that a joint model is set beside: of the species' own Maxent, and
    of the joint model with coordinates.
    """

    name: str
    presences: int
    model: Model | None = None
    auc: float = math.nan
    boyce: float = math.nan
    test_auc: float = math.nan
    note: str = ""
    separate_auc: float = math.nan
    located_auc: float = math.nan

    @property
    def helped(self) -> bool:
        return self.test_auc > self.separate_auc


@dataclass(frozen=True)
class Batch:
    """Both sets of models are in the order of `fitted`. Only a joint fit has `located` ones, which use coordinates."""

    species: Sequence[Species]
    projected: SpeciesModels
    located: SpeciesModels | None = None

    @property
    def fitted(self) -> list[Species]:
        return [one for one in self.species if one.model]

    @property
    def tested(self) -> list[Species]:
        return [one for one in self.species if not math.isnan(one.test_auc)]

    @property
    def joint(self) -> bool:
        return self.projected.network is not None


Job = tuple[Species, Samples | None, Sequence[Fold]]


def fit_each(run: Run, runner: Runner, study: MaxentStudy, names: Sequence[str], codes: Ints, scale: Scale) -> Batch:
    groups = study.records.words(run.text("GROUP")) if run.given("GROUP") else np.full(len(codes), "", object)
    backgrounds = _target_groups(run, study, groups) if study.background is None else {}
    by_species = rows_by_group(codes)[-len(names) :]
    work = partial(_fit_one, read_settings(run), scale, runner.inner())
    species: list[Species] = []
    step = _AT_ONCE if runner.client is None else _AT_ONCE_ON_A_CLUSTER
    for start in range(0, len(names), step):
        end, jobs = min(start + step, len(names)), []
        for name, rows in zip(names[start:end], by_species[start:end], strict=True):
            runner.check()
            used = rows[study.verdicts.kept[rows]]
            background = study.background or (backgrounds[groups[used[0]]] if len(used) else None)
            jobs.append(_job(run, study, name, rows, background))
        species += runner.part(start / len(names), end / len(names)).spread(work, jobs)
    return Batch(species, SpeciesModels([one.model for one in species if one.model]))


def tell_of_fits(run: Run, batch: Batch) -> None:
    failed = [one for one in batch.species if not one.model]
    run.results |= {"FITTED": len(batch.fitted), "FAILED": len(failed)}
    run.log(tr("{count:,} of {all:,} species were fitted.", count=len(batch.fitted), all=len(batch.species)))
    run.warn(*(tr("'{name}' was not fitted: {why}", name=one.name, why=one.note) for one in failed[:20]))
    if not batch.fitted:
        raise InputError("No species could be fitted. '{name}': {why}", name=failed[0].name, why=failed[0].note)


def _target_groups(run: Run, study: MaxentStudy, groups: np.ndarray) -> dict[str, SampledRecords]:
    """The distinct sites of each group's records."""
    usable, backgrounds = study.verdicts.kept | (study.verdicts.reasons == "duplicate"), {}
    for group in sorted(set(groups[usable].tolist())):
        among = usable & (groups == group)
        sites = study.sites.take(among & ~study.sites.repeats(among))
        backgrounds[group] = sites
        run.log(
            tr("Target-group background of '{group}': {count:,} sites.", group=group or tr("all"), count=len(sites.x))
        )
    return backgrounds


def _job(run: Run, study: MaxentStudy, name: str, rows: Ints, background: SampledRecords | None) -> Job:
    presences = study.sites.take(rows[study.verdicts.kept[rows]])
    species, least, count = Species(name, len(presences.x)), run.integer("MIN_PRESENCES"), run.integer("FOLDS")
    samples = None
    try:
        if species.presences < least:
            raise InputError(
                "It has {count} usable record(s), and {least} are needed.", count=species.presences, least=least
            )
        samples = study.samples(presences, background, rows)
        return species, samples, fairest_folds(run, study, count, presences, background)[1] if count > 1 else []
    except InputError as error:  # a species that cannot be split is still fitted
        return replace(species, note=str(error)), samples, []


def _fit_one(settings: Settings, scale: Scale, runner: Runner, job: Job) -> Species:
    species, samples, folds = job
    if samples is None:
        return species
    try:
        fitted = fit(samples, settings, runner)
        same = replace(settings, features=settings.classes(species.presences))
        tests = [
            fit(samples.take(f.train, f.background_rows), same, runner).validate(
                samples.presences[f.test], samples.background
            )
            for f in folds
        ]
        suitability = fitted.equation.convert(fitted.scores)
        return replace(
            species,
            model=named(fitted.model, species.name, scale),
            auc=fitted.auc,
            boyce=boyce(suitability[fitted.points.presences], suitability),
            test_auc=mean_of(tests, "auc"),
            note=" ".join([species.note, *fitted.weaknesses()]).strip(),
        )
    except (ValueError, ArithmeticError, MemoryError) as error:
        return replace(species, note=str(error) or type(error).__name__)


def summary_columns(
    batch: Batch, areas: Mapping[str, Mapping[str, float]], scale: Scale, rule: str
) -> dict[str, np.ndarray]:
    """`areas` gives the suitable km² by scenario and species, the training rasters first."""
    rows = []
    for one in batch.species:
        facts = one.model.facts if one.model else {}
        common = {
            "status": "fitted" if one.model else "failed",
            "presences": one.presences,
            "features": facts.get("features"),
            "gain": facts.get("gain", math.nan),
            "train_auc": one.auc,
            "test_auc": one.test_auc,
            "boyce": one.boyce,
            "threshold": one.model.cutoffs(scale.output)[rule] if one.model else math.nan,
        }
        own = {scenario: sizes[one.name] for scenario, sizes in areas.items() if one.name in sizes}
        if batch.joint:
            helped = None if math.isnan(one.test_auc) else "yes" if one.helped else "no"
            common |= {"separate_auc": one.separate_auc, "helped": helped, "located_auc": one.located_auc}
            common["located_km2"] = own.pop(LOCATED, math.nan)
        first = next(iter(own.values()), math.nan)
        for scenario, area in own.items() if own else [(None, math.nan)]:
            change = 100 * (area / first - 1) if first else math.nan
            place = {"area_km2": area, "change_pct": change, "note": one.note or None}
            rows.append({"species": one.name, "scenario": scenario, **common, **place})
    return {field: np.array([row[field] for row in rows]) for field in rows[0]}
