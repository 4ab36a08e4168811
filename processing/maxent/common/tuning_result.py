"""The outcome of tuning, in the log and in tables."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....algorithms.maxent.folds import Fold
from ....algorithms.maxent.tuning import NullTest, TuningCandidate, auc_spread
from ....algorithms.messages import tr
from ...layers.output.feature_writer import write_table
from ...run import Run
from . import options
from .fitted import held_out_results, schemes

_MEASURES = {"test_auc": "auc", "boyce": "boyce", "omit_p10": "omission_p10", "omit_min": "omission_minimum"}


@dataclass(frozen=True)
class TuningResult:
    candidates: Sequence[TuningCandidate]
    chosen: TuningCandidate
    criterion: str
    null: NullTest | None
    scheme: str
    folds: Sequence[Fold]

    def columns(self) -> dict[str, np.ndarray]:
        """A row for each setting."""
        every = self.candidates
        aicc = np.array([one.aicc for one in every])
        delta = aicc - np.fmin.reduce(aicc)
        columns: dict[str, list | np.ndarray] = {
            "features": [one.settings.features for one in every],
            "multiplier": [float(one.settings.regularization) for one in every],
            "chosen": [one is self.chosen for one in every],
            "parameters": [one.parameters for one in every],
            "gain": [one.gain for one in every],
            "train_auc": [one.training_auc for one in every],
            **{field: [one.mean(measure) for one in every] for field, measure in _MEASURES.items()},
            "auc_sd": [auc_spread(one.folds) for one in every],
            "auc_diff": [one.mean("training_auc") - one.mean("auc") for one in every],
            "aicc": aicc,
            "delta_aicc": delta,
            "aic_weight": np.exp(-delta / 2) / (np.nansum(np.exp(-delta / 2)) or 1),
            "tss": [one.mean("tss") for one in every],
        }
        return {field: np.asarray(values) for field, values in columns.items()}

    def write(self, run: Run) -> None:
        chosen, settings = self.chosen, self.chosen.settings
        run.log(
            tr(
                "Of {count} settings in {folds} folds of {scheme}, {features} with multiplier {multiplier:g} has "
                "{criterion}. Its mean test AUC is {auc:.3f}.",
                count=len(self.candidates),
                folds=len(chosen.folds),
                scheme=schemes()[self.scheme],
                features=settings.features,
                multiplier=settings.regularization,
                criterion=options.criteria()[self.criterion],
                auc=chosen.mean("auc"),
            )
        )
        run.results |= {"BEST_FEATURES": settings.features, "BEST_REGULARIZATION": settings.regularization}
        run.results |= held_out_results(chosen.folds)
        tried = {one.settings.regularization for one in self.candidates}
        if len(tried) > 2 and settings.regularization in (min(tried), max(tried)):
            run.log(tr("The best multiplier is at an end of those tried. One further out may be better still."))
        if undefined := sum(np.isnan(one.aicc) for one in self.candidates):
            run.log(
                tr(
                    "AICc is undefined for {count} setting(s): it needs at least two more presences than the model has "
                    "parameters.",
                    count=undefined,
                )
            )
        if self.null:
            run.results["NULL_P"] = self.null.p_value
            line = tr("Against {count} null models, p = {p:.3g}.", count=len(self.null.null), p=self.null.p_value)
            (run.warn if self.null.p_value > 0.05 else run.log)(line)
        write_table(run, "OUTPUT_TABLE", self.columns())
        rows = [(one.settings, number, fold) for one in self.candidates for number, fold in enumerate(one.folds, 1)]
        by_fold: dict[str, list] = {
            "features": [settings.features for settings, *_ in rows],
            "multiplier": [float(settings.regularization) for settings, *_ in rows],
            "fold": [number for _, number, _ in rows],
        }
        measures = {
            "presences": "presences",
            "train_auc": "training_auc",
            **_MEASURES,
            "test_gain": "gain",
            "tss": "tss",
        }
        scores = {field: [getattr(fold, measure) for *_, fold in rows] for field, measure in measures.items()}
        write_table(run, "OUTPUT_FOLDS", {**by_fold, **scores})
