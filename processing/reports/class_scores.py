"""The part of a report that says how well classes are predicted."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from ...algorithms.core.arrays import Ints, arange
from ...algorithms.messages import tr
from ...algorithms.validation.metrics import ClassScores
from .charts import BLUE, GREY
from .graph_charts import short_name
from .report import Report

_MOST_DRAWN = 40


def describe_class_scores(scores: ClassScores) -> str:
    return tr(
        "Of {count:,} test samples, {accuracy:.1%} were given the right class, against {baseline:.1%} for always "
        "naming the commonest.",
        count=len(scores.truth),
        accuracy=scores.accuracy,
        baseline=scores.baseline,
    )


def report_class_scores(report: Report, classes: Sequence[str], scores: ClassScores) -> None:
    """Add the scores, the confusion matrix, the accuracy of each class and the calibration."""
    confusion = scores.confusion
    facts = [
        (tr("Balanced accuracy (the mean share of a class that is found)"), f"{scores.balanced_accuracy:.1%}"),
        (tr("Cohen's kappa (0 is no better than guessing)"), f"{scores.kappa:.3f}"),
        *([] if np.isnan(scores.auc) else [(tr("AUC (0.5 is no better than guessing)"), f"{scores.auc:.3f}")]),
        (tr("Log loss (0 is perfect)"), f"{scores.loss:.3f}"),
        (tr("Brier score (0 is perfect, 2 is the worst)"), f"{scores.brier:.3f}"),
        (tr("Overall accuracy"), f"{scores.accuracy:.1%}"),
        (tr("Accuracy of always naming the commonest class"), f"{scores.baseline:.1%}"),
        (tr("Samples"), len(scores.truth)),
    ]
    report.table([], facts)
    if len(classes) <= _MOST_DRAWN:
        caption = tr("Confusion matrix: the number of samples, shaded by their share of the true class.")
        report.chart(partial(draw_confusion, classes, confusion), caption, (7.5, min(2.2 + 0.35 * len(classes), 8)))
    with np.errstate(invalid="ignore"):
        found, right = (100 * confusion.diagonal() / confusion.sum(axis=axis) for axis in (1, 0))
    report.table(
        [tr("Class"), tr("Samples"), tr("Producer's accuracy, %"), tr("User's accuracy, %")],
        zip(classes, confusion.sum(axis=1), found.round(1), right.round(1), strict=True),
    )
    report.text(tr("Producer's: the share of a class that is found. User's: how often its name is given rightly."))
    caption = tr("Calibration: on the diagonal, a reliability of 0.8 is right 8 times in 10. Bars are 95% intervals.")
    report.chart(partial(_calibration, scores), caption, (7.5, 3))


def draw_confusion(classes: Sequence[str], counts: Ints, figure: Figure) -> None:
    axes = figure.subplots()
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    edges, names = arange(len(classes) + 1) - 0.5, [short_name(label) for label in classes]
    axes.pcolormesh(edges, edges, shares, cmap="Blues", vmin=0, vmax=1, edgecolors="white")
    for row, column in zip(*np.nonzero(counts), strict=True):
        colour, size = "white" if shares[row, column] > 0.55 else "black", 9 if len(classes) < 13 else 6
        axes.text(column, row, f"{counts[row, column]:,}", ha="center", va="center", color=colour, size=size)
    slanted = max(map(len, names)) * len(names) > 60
    axes.set_xticks(range(len(names)), names, rotation=30 if slanted else 0, ha="right" if slanted else "center")
    axes.set_yticks(range(len(names)), names)
    axes.set(xlabel=tr("Predicted"), ylabel=tr("True"), ylim=(edges[-1], edges[0]))
    axes.grid(False)


def _calibration(scores: ClassScores, figure: Figure) -> None:
    axes = figure.subplots()
    stated, right, counts = scores.calibration()
    # Wilson's interval, which stays honest for a bin of few samples.
    middle = (right + 1.92 / counts) / (1 + 3.84 / counts)
    half = 1.96 * np.sqrt(right * (1 - right) / counts + 0.96 / counts**2) / (1 + 3.84 / counts)
    axes.axline((0, 0), slope=1, color=GREY, linewidth=0.8)
    axes.vlines(stated, middle - half, middle + half, color=BLUE)
    axes.plot(stated, right, "o", color=BLUE)
    axes.set(xlabel=tr("Reliability (probability of the predicted class)"), ylabel=tr("Share that was right"))
    axes.set(xlim=(max(0, stated.min() - 0.1), 1.02), ylim=(0, 1.04))
