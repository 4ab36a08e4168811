"""Train a back-propagation network."""

from __future__ import annotations

import re
from typing import Any

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ...algorithms.learning.neuralnet_fit import Settings, fit_neuralnet, importance
    from ..run import Run
    from .common.assessment import log_held_out
    from .common.training import read_samples


class NeuralNetwork(Algorithm):
    ID, GROUP = "neuralnet", "learning"
    FIRST = "INPUT TARGET RASTERS FIELDS CATEGORICAL CATEGORICAL_FIELDS GROUP TASK HIDDEN OUTPUT_MODEL REPORT"
    TAGS = ("classification", "regression", "back-propagation", "bp", "mlp", "perceptron", "supervised")

    def displayName(self) -> str:
        return tr("Train a neural network")

    def summary(self) -> list[str]:
        return [
            tr("Learns a number or a class by back-propagation, from samples over rasters or in fields."),
            tr(
                "Inputs and target are scaled for you. A few small networks are trained, each stopped when it no "
                "longer improves on samples that it has not seen, and merged into one."
            ),
            tr("Pass the model to Apply a model to rasters or to features."),
        ]

    def declare(self) -> list[Any]:
        tasks = {
            "automatic": tr("classes for words and codes, otherwise a number"),
            "regression": tr("predict a number"),
            "classification": tr("predict a class"),
        }
        task_help = tr(
            "Whole numbers count as codes of classes when they repeat and there are at most 12 different ones, or 50 "
            "on polygons over rasters. The log says which was chosen."
        )
        return [
            *options.training(),
            p.choice("TASK", tr("Task"), task_help, tasks),
            p.text("HIDDEN", tr("Hidden layers"), tr("The units in each layer: 16, or 128, 64, 32."), "64, 32"),
            p.number("WEIGHT_DECAY", tr("Weight decay"), tr("More gives a smoother model."), 0.1, least=0, most=10),
            p.number(
                "LEARNING_RATE",
                tr("Learning rate"),
                tr("The size of the first steps. It is lowered whenever progress stalls."),
                0.01,
                least=1e-6,
                most=0.1,
            ),
            p.integer(
                "MAX_EPOCHS",
                tr("Most epochs"),
                tr("Left blank, training goes on for as long as it helps."),
                least=1,
            ),
            p.integer(
                "FOLDS",
                tr("Folds"),
                tr("One network is trained without each fold. They are then merged into one."),
                4,
                least=2,
                most=20,
            ),
            *options.expert_training(),
            p.model_output(by_default=True),
            p.report_output(),
            *options.all_scores(),
        ]

    def execute(self, run: Run) -> None:
        settings = Settings(
            hidden=_layers(run.text("HIDDEN")) or Settings.hidden,
            decay=run.number("WEIGHT_DECAY"),
            rate=run.number("LEARNING_RATE"),
            max_epochs=run.optional_integer("MAX_EPOCHS"),
            members=run.integer("FOLDS"),
            seed=run.integer("SEED"),
        )
        samples = read_samples(run, run.choice("TASK"))
        fit = fit_neuralnet(samples, settings, run.runner.part(0.1, 0.8))
        if not all(curve.converged for curve in fit.curves):
            run.warn(tr("Training reached its most epochs before it had settled. More may give a better model."))
        log_held_out(run, samples, fit.held_out)
        if path := run.file_output("OUTPUT_MODEL"):
            fit.model.save(path)
        if run.given("REPORT"):
            from .reports.learners import neuralnet_report

            gains = importance(fit, samples, settings.seed, run.runner.part(0.8, 0.9)) if fit.held_out else None
            neuralnet_report(fit, samples, gains).save(run)


def _layers(text: str) -> tuple[int, ...]:
    sizes = re.findall(r"[^\s,;x×()\[\]，]+", text)
    if not all(size.isdecimal() and len(size) < 9 for size in sizes):
        raise InputError("'{text}' is not a list of layer sizes. Write whole numbers, such as 64, 32.", text=text)
    return tuple(map(int, sizes))
