"""What `maxent` and `maxenttune` know of a fit: how it is split for tests, and what is told of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ....algorithms.maxent import folds as split
from ....algorithms.maxent.fitting import HeldOutScores, MaxentFit
from ....algorithms.maxent.importance import Curve
from ....algorithms.maxent.model import Model
from ....algorithms.maxent.replicates import FitSummary
from ....algorithms.maxent.tuning import auc_spread, mean_of
from ....algorithms.messages import InputError, tr
from ...run import Run
from .projection import Mapped, Scale
from .sites import SampledRecords
from .study import MaxentStudy


@dataclass(frozen=True)
class MaxentFindings:
    """All that a report shows. `scheme` says how the `replicates` were made."""

    study: MaxentStudy
    fitted: MaxentFit
    summary: FitSummary
    scale: Scale
    replicates: Sequence[FitSummary]
    scheme: str
    mapped: Mapped | None
    curves: Mapping[str, Sequence[Curve]]
    """By kind: "marginal" and "single"."""
    threshold: float

    @property
    def absences(self) -> int:
        """How many absences the `tests` use in place of the background."""
        absences = (self.fitted.points.samples if self.summary.validation else self.study.samples()).absences
        return 0 if absences is None else len(absences)

    @property
    def tested(self) -> list[FitSummary]:
        """The fit if it was tested on independent presences, or else the replicates."""
        return [one for one in ([self.summary] if self.summary.validation else self.replicates) if one.validation]

    @property
    def tests(self) -> list[HeldOutScores]:
        return [one.validation for one in self.tested if one.validation]


def schemes() -> dict[str, str]:
    return {
        "crossvalidate": tr("random cross-validation"),
        "random": tr("random cross-validation"),
        "bootstrap": tr("bootstrap, tested on the presences that each draw missed"),
        "subsample": tr("repeated random subsampling"),
        "block": tr("spatial block cross-validation"),
        "checkerboard": tr("checkerboard cross-validation"),
        "field": tr("cross-validation on the user's own folds"),
    }


def make_folds(
    run: Run,
    study: MaxentStudy,
    scheme: str,
    count: int,
    presences: SampledRecords | None = None,
    background: SampledRecords | None = None,
) -> list[split.Fold]:
    """Folds of the study's presences and background, or of those given."""
    presences, background, seed = presences or study.presences, background or study.background, run.integer("SEED")
    assert background is not None
    size = len(presences.x)
    if scheme == "bootstrap":
        return split.bootstrap(size, count, seed)
    if scheme == "subsample":
        percent = run.optional_number("TEST_PERCENT")
        return split.subsample(size, count, 25 if percent is None else percent, seed)
    if scheme == "block":
        own, others = study.layout(run, presences, background)
        return split.block_folds(own, others, count)
    if scheme == "checkerboard":
        own, others = study.layout(run, presences, background)
        return split.checkerboard_folds(own, others, count, run.optional_number("BLOCK_SIZE"))
    if scheme == "field":
        labels = study.records.words(run.text("FOLD_FIELD"))
        study.records.table.refuse((labels == "") & study.verdicts.kept, tr("the fold is blank. Give each a fold."))
        return split.from_groups(labels[study.verdicts.kept], study.background_groups)
    return split.random_folds(size, count, seed)


def fairest_folds(
    run: Run, study: MaxentStudy, count: int, *parts: SampledRecords | None
) -> tuple[str, list[split.Fold]]:
    """Spatial blocks where the records have places that allow them, or else random folds; and which it was."""
    try:
        return "block", make_folds(run, study, "block", count, *parts)
    except InputError:
        return "random", make_folds(run, study, "random", count, *parts)


def tell(run: Run, fitted: MaxentFit) -> None:
    """Log the fit, and warn of what weakens it."""
    count = len(fitted.points.presences)
    run.log(
        tr(
            "Fitted {classes} features (multiplier {multiplier:g}) to {count:,} presences and {points:,} points in "
            "{steps} steps: {kept} features kept, regularized gain {gain:.4f}, training AUC {auc:.3f}.",
            classes=fitted.equation.facts["features"],
            multiplier=fitted.settings.regularization,
            count=count,
            points=fitted.equation.points,
            steps=fitted.solution.steps,
            kept=len(fitted.equation.weights),
            gain=fitted.gain,
            auc=fitted.auc,
        )
    )
    run.warn(*fitted.weaknesses())
    run.results |= {"AUC": fitted.auc, "GAIN": fitted.gain}


def named(model: Model, species: str, scale: Scale) -> Model:
    return replace(scale.set_on(model), facts={"species": species, **model.facts})


def held_out_results(tests: Sequence[HeldOutScores]) -> dict[str, float]:
    return {"TEST_AUC": mean_of(tests, "auc"), "TEST_AUC_SD": auc_spread(tests), "TEST_TSS": mean_of(tests, "tss")}


def tell_of_tests(
    run: Run, fitted: MaxentFit, summary: FitSummary | None, replicates: Sequence[FitSummary], scheme: str
) -> None:
    """Log how the model does on presences that it has not seen. Independent ones give TEST_AUC, or else the folds."""
    if tested := [one.validation for one in replicates if one.validation]:
        run.results |= held_out_results(tested)
        run.log(
            tr(
                "Mean test AUC {auc:.3f} ± {sd:.3f} and TSS {tss:.3f} in {count} runs of {scheme}.",
                auc=mean_of(tested, "auc"),
                sd=auc_spread(tested),
                tss=mean_of(tested, "tss"),
                count=len(tested),
                scheme=schemes()[scheme],
            )
        )
    if dropped := {name for one in replicates for name in one.constant} - {*fitted.constant}:
        run.log(tr("Left out of some folds, being constant there: {names}.", names=", ".join(sorted(dropped))))
    if summary and (test := summary.validation):
        run.results |= held_out_results([test])
        run.log(tr("Test AUC {auc:.3f} on {count:,} independent presences.", auc=test.auc, count=test.presences))
