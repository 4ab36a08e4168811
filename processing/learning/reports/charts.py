"""Charts of how a learner was trained, and how well it predicts."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.core.arrays import Floats, Ints, arange
from ....algorithms.learning.neuralnet_fit import LearningCurve
from ....algorithms.messages import tr
from ....algorithms.validation.metrics import ClassScores, ValueScores
from ...reports.charts import BLUE, GREY, ORANGE
from ...reports.graph_charts import short_name

_MOST_POINTS = 20_000


def confusion(classes: Sequence[str], counts: Ints, figure: Figure) -> None:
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


def calibration(scores: ClassScores, figure: Figure) -> None:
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


def predicted_against_true(target: str, scores: ValueScores, figure: Figure) -> None:
    axes, step = figure.subplots(), len(scores.truth) // _MOST_POINTS + 1
    alpha = float(np.clip(20 / np.sqrt(len(scores.truth)), 0.15, 0.9))
    axes.plot(scores.predicted[::step], scores.truth[::step], ".", alpha=alpha, markeredgewidth=0, rasterized=True)
    axes.axline((float(scores.truth.mean()),) * 2, slope=1, color=GREY, linewidth=0.8)
    axes.set(xlabel=tr("Predicted {target}", target=short_name(target)), ylabel=tr("True"))


def learning_curves(curves: Sequence[LearningCurve], loss: str, figure: Figure) -> None:
    axes = figure.subplots()
    for curve in curves:
        (training,) = axes.plot(curve.epochs, curve.training, color=BLUE, linewidth=1, alpha=0.7)
        (held_out,) = axes.plot(curve.epochs, curve.held_out, color=ORANGE, linewidth=1)
        axes.plot(curve.epochs[curve.best], curve.held_out[curve.best], "o", color=ORANGE, markeredgecolor="black")
    axes.legend([training, held_out], [tr("training samples"), tr("held-out samples")])
    axes.set(xlabel=tr("Epoch"), ylabel=loss)


def importance(names: Sequence[str], gains: Floats, loss: str, figure: Figure) -> None:
    axes = figure.subplots()
    axes.barh(range(len(names)), gains, tick_label=[short_name(name) for name in names])
    axes.set(xlabel=tr("Rise in held-out {loss}", loss=loss), ylim=(len(names) - 0.4, -0.6))
    axes.grid(False, axis="y")
