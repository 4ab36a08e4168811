"""Saying how good a model is: on what was held out in training, or against true values."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....algorithms.learning.learner import Learner, Prediction
from ....algorithms.learning.samples import Samples
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.classes import positions
from ....algorithms.validation.metrics import ClassScores, ValueScores
from ...layers.vector.fields import quoted, read_numbers
from ...layers.vector.labels import read_labels
from ...layers.vector.table import Table
from ...run import Run

_SELDOM = 0.1


def log_held_out(run: Run, samples: Samples, scores: ClassScores | ValueScores | None) -> None:
    if scores is None:
        run.warn(
            tr(
                "Nothing could be held out, so the accuracy is unknown and the reliability is not calibrated. Add "
                "separate polygons or groups, or give a group field with more values."
            )
        )
        return
    untested = [label for code, label in enumerate(samples.classes) if code not in scores.truth]
    if untested:
        run.warn(
            tr(
                "The accuracy leaves out {classes}: a class needs two separate samples, polygons or groups for one "
                "to be held out.",
                classes=quoted(untested),
            )
        )
    run.log(tr("Held out: {scores}", scores=_record(run, scores, samples.classes)))


def compare_with_truth(run: Run, model: Learner, table: Table, prediction: Prediction) -> None:
    """Compare with the field TRUTH. A class that the model never saw counts as wrong."""
    field, classes = run.text("TRUTH"), list(model.classes)
    if classes:
        labels = read_labels(run, table, field, classes)
        unseen = sorted(
            {str(label) for label, code in zip(labels, positions(labels, classes), strict=True) if code < 0}
        )
        if len(unseen) > max(len(classes), 20):
            raise InputError(
                "'{field}' does not hold the model's classes, {classes}.", field=field, classes=quoted(classes)
            )
        if unseen:
            run.warn(tr("The model was not trained on {classes}, so it gets those rows wrong.", classes=quoted(unseen)))
        classes += unseen
        truth = positions(labels, classes)
    else:
        truth = read_numbers(run, table, field)
    rows = ~np.isnan(truth + prediction.predicted)
    if not rows.any():
        raise InputError("No row has both a prediction and a value in '{field}'.", field=field)
    scores: ClassScores | ValueScores = ValueScores(
        truth[rows], prediction.predicted[rows], prediction.reliability[rows]
    )
    if classes:
        probabilities = np.pad(prediction.probabilities[rows], ((0, 0), (0, len(classes) - len(model.classes))))
        scores = ClassScores(truth[rows].astype(np.int64), probabilities)
    run.log(tr("Against '{field}': {scores}", field=field, scores=_record(run, scores, classes)))
    if run.given("REPORT"):
        from ..reports.learners import truth_report

        truth_report(model.target, classes, scores).save(run)


def _record(run: Run, scores: ClassScores | ValueScores, classes: Sequence[str]) -> str:
    count = len(scores.truth)
    if isinstance(scores, ValueScores):
        run.results["RMSE"] = scores.loss
        return tr(
            "RMSE {rmse:.4g}, R² {r2:.3f}, on {count:,} samples.", rmse=scores.loss, r2=scores.r_squared, count=count
        )
    _warn_of_missed_classes(run, scores, classes)
    leading = tr("balanced accuracy {share:.1%}, kappa {kappa:.3f}", share=scores.balanced_accuracy, kappa=scores.kappa)
    run.results |= {"BALANCED_ACCURACY": scores.balanced_accuracy, "KAPPA": scores.kappa}
    if not np.isnan(scores.auc):
        run.results["AUC"] = scores.auc
        leading += f", AUC {scores.auc:.3f}"
    run.results |= {"ACCURACY": scores.accuracy, "LOG_LOSS": scores.loss}
    return tr(
        "{leading}, log loss {loss:.3f}, on {count:,} samples. Overall {accuracy:.1%} are right, against "
        "{baseline:.1%} for always naming the commonest class.",
        leading=leading,
        loss=scores.loss,
        count=count,
        accuracy=scores.accuracy,
        baseline=scores.baseline,
    )


def _warn_of_missed_classes(run: Run, scores: ClassScores, classes: Sequence[str]) -> None:
    confusion = scores.confusion
    counts = zip(classes, confusion.diagonal(), confusion.sum(axis=1), strict=True)
    if missed := [f"'{label}' ({found:,} / {size:,})" for label, found, size in counts if found < _SELDOM * size]:
        run.warn(
            tr(
                "The model seldom or never finds {classes}, so its overall accuracy misleads. Use the probabilities "
                "in place of the predicted class, or add samples and better inputs.",
                classes=", ".join(missed),
            )
        )
