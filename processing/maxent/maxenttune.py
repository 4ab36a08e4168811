"""A search over feature classes and regularisation, with a test against null models."""

from __future__ import annotations

import re

from qgis.core import QgsProcessingOutputNumber, QgsProcessingOutputString

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ...algorithms.maxent import tuning
    from ...algorithms.parsing.numerals import parse_number_list
    from ..run import Run
    from .common.fitted import make_folds
    from .common.study import read_study
    from .common.tuning_result import TuningResult
    from .final_fit import check_settings, fit_and_write, warn_of_no_effect


class MaxentTune(Algorithm):
    ID, GROUP = "maxenttune", "maxent"
    FIRST = "INPUT PREDICTORS CATEGORICAL STUDY_AREA FEATURE_SETS MULTIPLIERS PARTITION OUTPUT OUTPUT_MODEL REPORT"
    TAGS = ("enmeval", "kuenm", "aicc", "spatial cross-validation", "null model", "regularization")

    def displayName(self) -> str:
        return tr("Tune a Maxent model")

    def summary(self) -> list[str]:
        return [
            tr("Tries every pair of feature classes and regularization multiplier, and keeps the best model."),
            tr(
                "Each setting is tested on presences that were held out. Spatial folds ask whether the model carries "
                "over to another region; random folds flatter it, since near records are alike."
            ),
            tr(
                "Null models are fitted to random points in place of the presences. A real model should beat nearly "
                "all."
            ),
            tr("The best setting goes on to any replicates and jackknife, and gives every result of a Maxent model."),
        ]

    def declare(self) -> list[p.Parameter]:
        partitions = {
            "block": tr("regions with equally many presences"),
            "random": tr("random folds"),
            "checkerboard": tr("squares dealt to the folds in turn"),
            "field": tr("your own folds, from a field"),
        }
        return [
            options.occurrences(),
            *options.data(),
            p.text(
                "FEATURE_SETS",
                tr("Feature classes to try"),
                tr("Sets of the letters L linear, Q quadratic, H hinge, P product and T threshold."),
                "L, LQ, H, LQH, LQHP, LQHPT",
            ),
            p.text("MULTIPLIERS", tr("Regularization multipliers to try"), tr("A list of numbers."), "0.5, 1, 2, 3, 4"),
            p.choice("PARTITION", tr("Folds"), tr("How presences are held out."), partitions),
            p.integer("FOLDS", tr("Number of folds"), tr("Not used with folds from a field."), 4, least=2, most=1000),
            p.field("FOLD_FIELD", tr("Fold field"), tr("Background points that have this field are split by it too.")),
            p.choice("CRITERION", tr("Choose by"), tr("The report shows the best by each."), options.criteria()),
            p.integer("NULL_MODELS", tr("Null models"), tr("0 skips the test; 99 allows p = 0.01."), 0, most=10_000),
            *options.output_scale(),
            *options.replicates(),
            *options.regions(),
            *options.rule_or_value(),
            p.number(
                "BLOCK_SIZE",
                tr("Checkerboard square (km)"),
                tr("Blank is an eighth of the records' extent. Without a CRS, it is in the coordinates' unit."),
                least=1e-6,
            ),
            options.suitability_output(),
            p.report_output(),
            p.model_output(by_default=True),
            p.features_output("OUTPUT_TABLE", tr("Settings compared"), tr("A row for each setting."), by_default=True),
            p.features_output("OUTPUT_FOLDS", tr("Scores of each fold"), tr("A row for each setting and fold.")),
            *options.fit_outputs(),
            QgsProcessingOutputString("BEST_FEATURES", tr("Best feature classes")),
            QgsProcessingOutputNumber("BEST_REGULARIZATION", tr("Best regularization multiplier")),
            QgsProcessingOutputNumber("NULL_P", tr("p-value against the null models")),
        ]

    def execute(self, run: Run) -> None:
        seed, field = run.integer("SEED"), run.text("FOLD_FIELD")
        scheme = "field" if field else run.choice("PARTITION")
        if scheme == "field" and not field:
            raise InputError("Choose the field that holds the folds.")
        if scheme != "checkerboard" and run.given("BLOCK_SIZE"):
            warn_of_no_effect(run, "BLOCK_SIZE", tr("the folds are not a checkerboard"))
        check_settings(run)
        sets, multipliers = re.findall(r"\w+", run.text("FEATURE_SETS")), parse_number_list(run.text("MULTIPLIERS"))
        study = read_study(run, run.runner.part(0, 0.1), group=field)
        samples, folds = study.samples(), make_folds(run, study, scheme, run.integer("FOLDS"))
        candidates = tuning.tune(samples, sets, multipliers, folds, run.runner.part(0.1, 0.6))
        chosen, null = tuning.best(candidates, run.choice("CRITERION")), None
        if count := run.integer("NULL_MODELS"):
            null = tuning.null_test(samples, chosen, folds, count, seed, run.runner.part(0.6, 0.8))
        search = TuningResult(candidates, chosen, run.choice("CRITERION"), null, scheme, folds)
        search.write(run)
        fit_and_write(run, run.runner.part(0.8, 1), study, chosen.settings, search)
