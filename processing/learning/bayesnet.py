"""Train a Bayesian network classifier."""

from __future__ import annotations

from typing import Any

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ...algorithms.learning.bayesnet_fit import BayesNetSettings, fit_bayesnet
    from ..run import Run
    from .common.assessment import log_held_out
    from .common.terms import typed_priors
    from .common.training import read_samples


class BayesianNetwork(Algorithm):
    ID, GROUP = "bayesnet", "learning"
    FIRST = "INPUT TARGET RASTERS FIELDS CATEGORICAL CATEGORICAL_FIELDS GROUP PRIORS OUTPUT_MODEL REPORT"
    TAGS = ("classification", "land cover", "facies", "supervised", "naive bayes", "tan")

    def displayName(self) -> str:
        return tr("Train a Bayesian network classifier")

    def summary(self) -> list[str]:
        return [
            tr(
                "Learns classes, such as land cover or seismic facies, from labelled samples over rasters or in fields."
            ),
            tr(
                "Inputs may be numbers or categories, and any may be missing. The probabilities are calibrated, and "
                "the report gives the accuracy on polygons or groups that were held out."
            ),
            tr("Pass the model to Apply a model to rasters or to features. Priors that vary by place are given there."),
        ]

    def declare(self) -> list[Any]:
        nodes = {
            "continuous": tr("mixtures of Gaussians"),
            "normality": tr("Gaussian if they pass a normality test, otherwise cut into bins (the published rule)"),
            "discrete": tr("all cut into bins"),
        }
        structures = {"tree": tr("learn a tree of links between the inputs"), "naive": tr("no links between inputs")}
        return [
            *options.training(),
            p.text(
                "PRIORS",
                tr("Priors"),
                tr(
                    "How common each class is in the area to be mapped: forest=0.7; water=0.3, or the word equal. "
                    "Left blank, they are the classes' shares of the samples."
                ),
            ),
            options.normalise(),
            p.choice("NODES", tr("Numeric inputs are"), tr("How numbers become nodes of the network."), nodes),
            p.choice("STRUCTURE", tr("Structure"), tr("The class is a parent of every input anyway."), structures),
            p.integer(
                "SUBCLASSES",
                tr("Most subclasses"),
                tr("A class may be a mixture of up to so many Gaussians. The data decide how many, by BIC."),
                10,
                least=1,
                most=30,
            ),
            p.integer("BINS", tr("Bins"), tr("For numbers that are cut into bins."), 10, least=2, most=100),
            p.integer("FOLDS", tr("Folds"), tr("The parts that are held out in turn."), 5, least=2, most=20),
            *options.expert_training(),
            p.model_output(by_default=True),
            p.report_output(),
            *options.class_scores(),
        ]

    def execute(self, run: Run) -> None:
        samples = read_samples(run, "classification")
        settings = BayesNetSettings(
            nodes=run.choice("NODES"),
            links=run.choice("STRUCTURE") == "tree",
            subclasses=run.integer("SUBCLASSES"),
            bins=run.integer("BINS"),
            folds=run.integer("FOLDS"),
            seed=run.integer("SEED"),
        )
        fit = fit_bayesnet(samples, settings, typed_priors(run, samples.classes), run.runner.part(0.1, 0.9))
        counts = {"continuous": len(fit.model.continuous.inputs), "discrete": len(fit.model.discrete.inputs)}
        run.log(tr("The network has {continuous} continuous and {discrete} discrete input node(s).", **counts))
        log_held_out(run, samples, fit.held_out)
        if path := run.file_output("OUTPUT_MODEL"):
            fit.model.save(path)
        if run.given("REPORT"):
            from .reports.learners import bayesnet_report

            bayesnet_report(fit, samples).save(run)
