"""The association matrix."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.dependence.association import group_variables
    from ..layers.output.feature_writer import write_table
    from ..run import Run
    from .common.pairs import measure_pairs, pair_columns


class AssociationMatrix(Algorithm):
    ID, GROUP = "association", "dependence"
    FIRST = "INPUT FIELDS CATEGORICAL_FIELDS RASTERS CATEGORICAL GROUP_STRENGTH REPLICATES OUTPUT REPORT"
    TAGS = ("copula entropy", "mutual information", "correlation", "matrix", "collinearity", "cluster")

    def displayName(self) -> str:
        return tr("Association matrix")

    def summary(self) -> list[str]:
        return [
            tr("Measures how strongly each pair of fields or rasters depends on each other, whatever the shape."),
            tr(
                "The measure is mutual information, which is copula entropy with its sign turned: 0 for independent "
                "variables, and greater the more one tells about the other. Strength puts it on the scale of a "
                "correlation, to read beside Pearson's and Spearman's."
            ),
            tr("Variables that tell much the same are grouped. Missing values are dropped pair by pair."),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.pairwise_inputs(),
            p.number(
                "GROUP_STRENGTH",
                tr("Strength that makes a group"),
                tr("Variables are grouped while the mean strength between them is at least this."),
                0.8,
                least=0,
                most=1,
            ),
            options.replicates_parameter(),
            *options.expert_parameters(),
            p.features_output(
                "OUTPUT",
                tr("Pairs"),
                tr(
                    "A row for each pair: a, b, mi (nats), strength, pearson, spearman, n, and a test's baseline and p."
                ),
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_GROUPS",
                tr("Groups"),
                tr("A row for each variable: its group, and whether it is the central one."),
            ),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        variables, result = measure_pairs(run)
        names = np.array(variables.names)
        write_table(run, "OUTPUT", pair_columns(variables, result, *np.triu_indices(len(names), 1)))
        if run.wants(["OUTPUT_GROUPS", "REPORT"]):
            grouping = group_variables(result.mi, run.number("GROUP_STRENGTH"))
            order = grouping.order
            central = np.isin(order, grouping.representatives)
            write_table(
                run, "OUTPUT_GROUPS", {"variable": names[order], "cluster": grouping.groups[order], "central": central}
            )
            if run.given("REPORT"):
                from .reports.association import association_report

                association_report(variables, result, grouping, run.number("GROUP_STRENGTH")).save(run)
