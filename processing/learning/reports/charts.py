"""Charts of how a learner was trained, and how well it predicts."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.core.arrays import Floats
from ....algorithms.learning.neuralnet_fit import LearningCurve
from ....algorithms.messages import tr
from ....algorithms.validation.metrics import ValueScores
from ...reports.charts import BLUE, GREY, ORANGE
from ...reports.graph_charts import short_name

_MOST_POINTS = 20_000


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
