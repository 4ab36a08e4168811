"""The reports of the Bayesian network and the neural network."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.learning import bayesnet_fit, neuralnet_fit
from ....algorithms.learning.bayesnet import BayesNet
from ....algorithms.learning.samples import Samples
from ....algorithms.messages import tr
from ....algorithms.validation.metrics import ClassScores, ValueScores
from ...reports.charts import BLUE, GREEN, ORANGE
from ...reports.class_scores import describe_class_scores, report_class_scores
from ...reports.graph_charts import Graph
from ...reports.report import Report, rounded
from . import charts

_MOST_DRAWN = 40
_MOST_NODES = 100


def bayesnet_report(fit: bayesnet_fit.BayesNetFit, samples: Samples) -> Report:
    model = fit.model
    report = Report(tr("Bayesian network for {target}", target=model.target))
    _held_out(report, samples, fit.held_out)
    report.heading(tr("The network"))
    if len(model.variables) <= _MOST_NODES:
        graph = _network(model)
        caption = tr(
            "The class (orange) is a parent of every input; to keep the drawing clear, its arrows go only to inputs "
            "with no other parent. Blue nodes are continuous, and green ones discrete."
        )
        report.chart(graph, caption, graph.size)
    rows = [
        (
            model.names[index],
            kind,
            "–" if parent < 0 else model.names[nodes.inputs[parent]],
            None if parent < 0 else strength,
        )
        for nodes, kind in ((model.continuous, tr("continuous")), (model.discrete, tr("discrete")))
        for index, parent, strength in zip(nodes.inputs, nodes.parents, nodes.strengths, strict=True)
    ]
    report.table([tr("Input"), tr("Node"), tr("Other parent"), tr("Strength of the link (nats)")], rows)
    report.heading(tr("The classes"))
    groups = [len(np.unique(samples.groups[samples.y == code])) for code in range(len(model.classes))]
    subclasses = [len(mixture.weights) for mixture in model.mixtures]
    report.table(
        [tr("Class"), tr("Samples"), tr("Groups"), tr("Prior"), tr("Subclasses")],
        zip(model.classes, samples.counts, groups, model.priors, subclasses, strict=True),
    )
    report.text(
        tr(
            "A class has several subclasses where one Gaussian does not fit it. The evidence of the inputs is divided "
            "by a temperature of {temperature:.2f}; above 1, the raw network was too sure of itself.",
            temperature=model.temperature,
        )
    )
    return report


def _network(model: BayesNet) -> Graph:
    edges, colours = [], [ORANGE] + [BLUE] * len(model.variables)
    for nodes in (model.continuous, model.discrete):
        for index, parent in zip(nodes.inputs.tolist(), nodes.parents.tolist(), strict=True):
            edges.append((0 if parent < 0 else int(nodes.inputs[parent]) + 1, index + 1))
            colours[index + 1] = BLUE if nodes is model.continuous else GREEN
    return Graph([model.target, *model.names], edges, colours=colours, directed=True)


def neuralnet_report(fit: neuralnet_fit.NeuralNetFit, samples: Samples, importance: Floats | None) -> Report:
    model = fit.model
    report = Report(tr("Neural network for {target}", target=model.target))
    _held_out(report, samples, fit.held_out)
    loss = tr("log loss") if model.classes else tr("RMSE")
    report.heading(tr("Learning curve"))
    report.text(
        tr(
            "The network has layers of {sizes} units. First, {count} such networks were each trained without one fold "
            "of the samples, and stopped where they did best on it. The model then learnt to give their average "
            "answer, which is usually a little better than the scores above, those of the single networks.",
            count=len(fit.curves),
            sizes=" → ".join(map(str, [*(len(layer) - 1 for layer in model.layers), len(model.classes) or 1])),
        )
    )
    caption = tr("A dot marks the weights that were kept. Past it, a network would only learn its samples by heart.")
    report.chart(partial(charts.learning_curves, fit.curves, loss), caption)
    if importance is not None:
        order = np.argsort(-importance, kind="stable")[:_MOST_DRAWN]
        report.heading(tr("Variable importance"))
        report.chart(
            partial(charts.importance, [model.names[index] for index in order], importance[order], loss),
            tr(
                "How much worse the held-out predictions get when one input is shuffled. Inputs that are strongly "
                "correlated can stand in for each other, so read their bars together."
            ),
            (7.5, 0.9 + 0.2 * len(order)),
        )
    return report


def truth_report(target: str, classes: Sequence[str], scores: ClassScores | ValueScores) -> Report:
    report = Report(tr("Test of the model for {target}", target=target))
    _scores(report, target, classes, scores)
    if isinstance(scores, ValueScores):
        report.text(
            tr("{share:.1%} of the values lie within 1.645 standard errors; 90% should.", share=scores.coverage)
        )
    return report


def _held_out(report: Report, samples: Samples, scores: ClassScores | ValueScores | None) -> None:
    if scores is None:
        return
    report.heading(tr("Held-out accuracy"))
    groups = len(np.unique(samples.groups))
    report.text(
        tr(
            "The samples form {count:,} polygons or groups. Each was predicted by a model that saw none of it.",
            count=groups,
        )
        if groups < len(samples)
        else tr(
            "Each sample was predicted by a model that was not trained on it. If samples lie close together, the "
            "accuracy on new ground will be lower: give a group field to measure that."
        )
    )
    _scores(report, samples.target, samples.classes, scores)


def _scores(report: Report, target: str, classes: Sequence[str], scores: ClassScores | ValueScores) -> None:
    if isinstance(scores, ValueScores):
        _value_scores(report, target, scores)
    else:
        report.answer(describe_class_scores(scores))
        report_class_scores(report, classes, scores)


def _value_scores(report: Report, target: str, scores: ValueScores) -> None:
    report.answer(
        tr(
            "On {count:,} test samples, the typical error (RMSE) was {rmse}, against {plain} for their plain average.",
            count=len(scores.truth),
            rmse=rounded(scores.loss),
            plain=rounded(scores.truth.std()),
        )
    )
    facts = [
        (tr("Samples"), len(scores.truth)),
        (tr("Root mean square error (RMSE)"), scores.loss),
        (tr("RMSE of always giving the mean"), scores.truth.std()),
        (tr("Mean error (bias)"), scores.bias),
        ("R²", scores.r_squared),
    ]
    report.table([], facts)
    report.chart(
        partial(charts.predicted_against_true, target, scores), tr("Points on the line are predicted exactly.")
    )
