"""The Chow-Liu tree."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.dependence.association import dependence_tree, edge_margins
    from ..layers.output.feature_writer import write_table
    from ..run import Run
    from .common.pairs import measure_pairs, pair_columns


class DependenceTree(Algorithm):
    ID, GROUP = "dependencetree", "dependence"
    FIRST = "INPUT FIELDS CATEGORICAL_FIELDS RASTERS CATEGORICAL REPLICATES OUTPUT REPORT"
    TAGS = ("copula entropy", "mutual information", "chow-liu", "structure", "network", "spanning tree")

    def displayName(self) -> str:
        return tr("Dependence tree")

    def summary(self) -> list[str]:
        return [
            tr("Finds the backbone of the dependence among fields or rasters, and draws it as a tree."),
            tr(
                "Of all trees that join the variables, the Chow-Liu tree keeps the most mutual information. Variables "
                "that are related only through a third are not joined. An edge shows dependence, not cause."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.pairwise_inputs(),
            options.replicates_parameter(),
            *options.expert_parameters(),
            p.features_output(
                "OUTPUT",
                tr("Edges"),
                tr("A row for each edge, as in the association matrix, with its margin over the next best link."),
                by_default=True,
            ),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        variables, result = measure_pairs(run, tree_only=True)
        tree = dependence_tree(result.mi)
        if (parts := np.count_nonzero(tree.parents < 0)) > 1:
            run.warn(tr("The tree falls into {count} parts, which have too few rows in common.", count=parts))
        margins = edge_margins(result.mi, tree)
        write_table(run, "OUTPUT", {**pair_columns(variables, result, *np.transpose(tree.edges)), "margin": margins})
        if run.given("REPORT"):
            from .reports.association import tree_report

            tree_report(variables, result, tree, margins).save(run)
