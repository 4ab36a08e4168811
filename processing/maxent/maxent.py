"""Occurrences and predictors to a suitability map, a model and a report."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ..run import Run
    from .common.study import read_settings, read_study
    from .final_fit import check_settings, fit_and_write


class Maxent(Algorithm):
    ID, GROUP = "maxent", "maxent"
    FIRST = "INPUT PREDICTORS CATEGORICAL STUDY_AREA FEATURES REGULARIZATION REPLICATES OUTPUT OUTPUT_MODEL REPORT"
    TAGS = ("species distribution", "sdm", "niche", "habitat", "suitability", "presence")

    def displayName(self) -> str:
        return tr("Maxent suitability model")

    def summary(self) -> list[str]:
        return [
            tr("Maps where conditions suit a species, from the places where it was found and rasters of predictors."),
            tr(
                "The model is that of maxent.jar, with its features, penalties and defaults, solved to convergence. "
                "It compares conditions at the presences with those of the background: the area that was available."
            ),
            tr("The map ranks places. It is not a probability of presence, in any of its four formats:"),
            *(f"{name}: {meaning}." for name, meaning in options.formats().items()),
            tr(
                "The report tests the model on presences that were held out, explains every figure, and ends with the "
                "methods."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            options.occurrences(),
            *options.data(),
            *options.settings(),
            *options.output_scale(),
            *options.replicates(),
            *options.regions(),
            *options.rule_or_value(),
            options.suitability_output(),
            p.report_output(),
            p.model_output(by_default=True),
            *options.fit_outputs(),
        ]

    def execute(self, run: Run) -> None:
        settings = read_settings(run)
        check_settings(run)
        fit_and_write(run, run.runner.part(0.25, 1), read_study(run, run.runner.part(0, 0.25)), settings)
