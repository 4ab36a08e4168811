"""Ranking and choosing predictors."""

from __future__ import annotations

import math

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputMultipleLayers, QgsProcessingOutputString

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from ..maxent.common import options as maxent_options
from .common import options

if DEFERRED:
    from ...algorithms.dependence.selection import select_variables
    from ..run import Run
    from .common.null_model import choose_null
    from .common.repeats import read_sites
    from .common.selection import filter_alone, read_limits, write_choice
    from .common.targets import has_target, read_problem
    from .common.variables import read_estimator

_OF_MAXENT = ("PRESENCE", "STUDY_AREA", "BACKGROUND_COUNT", "REMOVE_DUPLICATES", "SNAP")


class SelectVariables(Algorithm):
    ID, GROUP = "selectvariables", "dependence"
    FIRST = "INPUT TARGET FIELDS CATEGORICAL_FIELDS RASTERS CATEGORICAL METHOD COUNT OUTPUT REPORT"
    TAGS = (
        "copula entropy",
        "mutual information",
        "feature selection",
        "predictors",
        "covariates",
        "ranking",
        "vif",
        "collinearity",
    )

    def displayName(self) -> str:
        return tr("Select variables")

    def summary(self) -> list[str]:
        return [
            tr("Ranks fields or rasters by what they tell about a target, and chooses a set without redundancy."),
            tr(
                "The target is a number or a class, in a field or a raster. With no target, the input's points are "
                "presences, and are compared with the background."
            ),
            tr(
                "The way 'collinearity' keeps all that pass a filter of correlations and variance inflation factors "
                "(VIF). It also works with no target."
            ),
            tr(
                "Each step adds the variable that tells most beyond those already chosen, until none beats chance. "
                "In a model, the chosen fields and rasters connect straight to Maxent and to the learners."
            ),
        ]

    def declare(self) -> list[p.Parameter | QgsProcessingOutputDefinition]:
        return [
            p.features(
                "INPUT",
                tr("Samples or presences"),
                tr("A table, points, training polygons, or occurrences as Maxent takes them. Blank for rasters alone."),
                p.POINTS,
                p.TABLE,
                optional=True,
            ),
            p.field("TARGET", tr("Target field"), tr("What is to be predicted. Leave it blank for presences.")),
            *options.variable_parameters(),
            p.choice(
                "METHOD",
                tr("Way to choose"),
                tr("The ranking alone is the published method. It keeps variables that repeat each other."),
                {
                    "forward": tr("skip redundant variables"),
                    "ranking": tr("take the top of the ranking"),
                    "collinearity": tr("keep all that pass the filter of correlation and VIF"),
                },
            ),
            p.integer(
                "COUNT",
                tr("Number to choose"),
                tr("Blank: as many as add something. Give a number to keep weak predictors too."),
                least=1,
            ),
            options.replicates_parameter(),
            *self._target_parameters(),
            *self._method_parameters(),
            *options.expert_parameters(),
            p.features_output(
                "OUTPUT",
                tr("Ranking"),
                tr("A row for each variable: its rank, mi (nats), and whether it was chosen, at which step and gain."),
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_CORRELATIONS", tr("Correlations"), tr("The matrix of correlations that the filter used.")
            ),
            p.report_output(),
            QgsProcessingOutputString("SELECTED_FIELDS", tr("Chosen fields")),
            QgsProcessingOutputString("SELECTED_CATEGORICAL_FIELDS", tr("Chosen categorical fields")),
            QgsProcessingOutputMultipleLayers("SELECTED_RASTERS", tr("Chosen rasters")),
            QgsProcessingOutputMultipleLayers("SELECTED_CATEGORICAL", tr("Chosen categorical rasters")),
        ]

    def _target_parameters(self) -> list[p.Parameter]:
        return [
            p.raster("TARGET_RASTER", tr("Target raster"), tr("A raster of one band, in place of a target field.")),
            p.choice(
                "TARGET_KIND",
                tr("The target holds"),
                tr("Say so if classes are held as numeric codes, or presences as 1 among background as 0."),
                {
                    "automatic": tr("classes if it is text or has two values, otherwise numbers"),
                    "numeric": tr("numbers"),
                    "class": tr("classes"),
                    "presence": tr("1 for presence and 0 for background, which then weigh the same"),
                },
            ),
            p.features(
                "BACKGROUND",
                tr("Background"),
                tr("Points, or rows with the same fields, to compare presences with. Blank: random raster cells."),
                p.TABLE,
                optional=True,
            ),
            *(parameter for parameter in maxent_options.data() if parameter.name() in _OF_MAXENT),
        ]

    def _method_parameters(self) -> list[p.Parameter]:
        return [
            p.number(
                "MAX_CORRELATION",
                tr("Greatest correlation"),
                tr(
                    "Of two variables that correlate more, the one that tells less about the target is removed. "
                    "Blank: 0.7 for the way 'collinearity', and otherwise no limit."
                ),
                least=0,
                most=1,
            ),
            p.number(
                "MAX_VIF",
                tr("Greatest variance inflation factor"),
                tr(
                    "The variable with the highest VIF is removed until none is above this. Blank: 10 for the way "
                    "'collinearity', and otherwise no limit."
                ),
                least=1,
            ),
            p.choice(
                "CORRELATION",
                tr("Correlation"),
                tr("The kind that the filter limits. VIF always rests on the values."),
                {"pearson": tr("of the values"), "spearman": tr("of their ranks")},
            ),
            p.number(
                "MIN_GAIN",
                tr("Least gain (nats)"),
                tr("With no number to choose, a variable must add at least this much."),
                0.002,
                least=0,
            ),
        ]

    def execute(self, run: Run) -> None:
        method = run.choice("METHOD")
        if method == "collinearity" and not has_target(run):
            filter_alone(run)
            return
        estimator, replicates = read_estimator(run), run.integer("REPLICATES")
        variables, target = read_problem(run, estimator)
        forward, count = method == "forward", run.optional_integer("COUNT")
        null = None
        if replicates or forward:
            null = choose_null(run, variables, target.values, quiet=target.kind == "presence" and not replicates)
        selection = select_variables(
            variables.values,
            target.values,
            kind=target.kind,
            categorical=variables.categorical,
            forward=forward,
            count=count,
            min_gain=-math.inf if method == "collinearity" else run.number("MIN_GAIN"),
            estimator=estimator,
            replicates=replicates,
            null=null,
            sites=read_sites(run, variables, target.values),
            limits=read_limits(run),
            runner=run.runner.part(0.1, 0.9),
        )
        write_choice(run, variables, selection)
        if run.given("REPORT"):
            from .reports.selection import selection_report

            selection_report(variables, target, selection, forward).save(run)
