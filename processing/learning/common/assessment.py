"""Saying how good a model is: on what was held out in training, or against true values."""

from __future__ import annotations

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
    run.log(tr("Held out: {scores}", scores=_record(run, scores)))


def compare_with_truth(run: Run, model: Learner, table: Table, prediction: Prediction) -> None:
    """Compare with the field TRUTH. A class that the model never saw counts as wrong."""
    field, classes = run.text("TRUTH"), list(model.classes)
    if classes:
        labels = read_labels(run, table, field)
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
    run.log(tr("Against '{field}': {scores}", field=field, scores=_record(run, scores)))
    if run.given("REPORT"):
        from ..reports.learners import truth_report

        truth_report(model.target, classes, scores).save(run)


def _record(run: Run, scores: ClassScores | ValueScores) -> str:
    count = len(scores.truth)
    if isinstance(scores, ValueScores):
        run.results["RMSE"] = scores.loss
        return tr(
            "RMSE {rmse:.4g}, R² {r2:.3f}, on {count:,} samples.", rmse=scores.loss, r2=scores.r_squared, count=count
        )
    run.results |= {"ACCURACY": scores.accuracy, "LOG_LOSS": scores.loss}
    return tr(
        "accuracy {accuracy:.1%}, log loss {loss:.3f}, on {count:,} samples.",
        accuracy=scores.accuracy,
        loss=scores.loss,
        count=count,
    )
