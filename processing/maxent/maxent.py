"""Occurrences and predictors to a suitability map, a model and a report."""

from __future__ import annotations

from dataclasses import replace

from qgis.core import QgsProcessingOutputNumber

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ...algorithms.maxent.fitting import FEW_PRESENCES, fit
    from ...algorithms.maxent.replicates import replicate, results_csv, summarise
    from ..run import Run
    from .common.fitted import (
        MaxentFindings,
        fairest_folds,
        make_folds,
        named,
        tell,
        tell_of_tests,
        write_fit,
    )
    from .common.projection import Scale
    from .common.study import read_settings, read_study


_REPORT_FOLDS = 4


class Maxent(Algorithm):
    ID, GROUP = "maxent", "maxent"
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
        schemes = {
            "crossvalidate": tr("each presence is tested once, in random folds"),
            "bootstrap": tr("draw the presences with replacement"),
            "subsample": tr("hold out a random share each time"),
            "block": tr("hold out one region at a time"),
        }
        return [
            options.occurrences(),
            *options.data(),
            *options.settings(),
            *options.output_scale(),
            p.integer(
                "REPLICATES",
                tr("Replicates"),
                tr("Refits on parts of the presences, for test scores and for the mean and spread maps. 1 is none."),
                1,
                most=1000,
            ),
            p.choice("REPLICATE_TYPE", tr("Replicate type"), tr("How the presences are split."), schemes),
            p.flag("JACKKNIFE", tr("Jackknife"), tr("Refit without each variable, and with each alone.")),
            *p.advanced(
                p.number(
                    "TEST_PERCENT", tr("Percent held out (subsample)"), tr("Of the presences."), 25, least=0, most=99
                ),
                p.features(
                    "TEST",
                    tr("Test occurrences"),
                    tr("Independent presences, with or without absences, only for testing."),
                    p.TABLE,
                    optional=True,
                ),
            ),
            options.suitability_output(),
            p.report_output(),
            p.model_output(by_default=True),
            p.raster_output("OUTPUT_MEAN", tr("Mean of the replicates"), tr("The mean of the replicates' maps.")),
            p.raster_output("OUTPUT_SD", tr("Spread of the replicates"), tr("The standard deviation of their maps.")),
            *options.novelty_outputs(),
            *options.fit_outputs(),
            p.file_output(
                "OUTPUT_RESULTS",
                "maxentResults.csv",
                tr("The jar's table: a row for the fit and each replicate."),
                "CSV (*.csv)",
            ),
            QgsProcessingOutputNumber("TEST_AUC", tr("Test AUC")),
        ]

    def execute(self, run: Run) -> None:
        settings, scale, seed = read_settings(run), Scale.read(run), run.integer("SEED")
        count, scheme, jackknife = run.integer("REPLICATES"), run.choice("REPLICATE_TYPE"), run.flag("JACKKNIFE")
        if count < 2 and run.wants(["OUTPUT_MEAN", "OUTPUT_SD"]):
            raise InputError("The mean and spread maps need at least 2 replicates.")
        study = read_study(run, run.runner.part(0, 0.25))
        samples, (test, tested) = study.samples(), study.test_values(run)
        fitted = fit(tested, settings, run.runner)
        tell(run, fitted)

        asked, folds = count > 1, []
        if asked:
            folds = make_folds(run, study, scheme, count)
        elif test is None and run.given("REPORT") and len(samples.presences) >= FEW_PRESENCES:
            scheme, folds = fairest_folds(run, study, _REPORT_FOLDS)
        replicates = replicate(samples, settings, folds, seed, jackknife and asked, run.runner.part(0.3, 0.55))
        summary = None
        if test is not None or run.wants(["REPORT", "OUTPUT_RESULTS"]):
            summary = summarise(fitted, test, seed, jackknife, run.runner.part(0.55, 0.6))
        tell_of_tests(run, fitted, summary, replicates, scheme)

        model = named(summary.model if summary else fitted.model, study.species, scale)
        others = [scale.set_on(one.model) for one in replicates]
        mapped = write_fit(run, run.runner.part(0.6, 0.95), study, model, scale, others)
        if summary and (path := run.file_output("OUTPUT_RESULTS")):
            runs = [(f"{study.species}_{number}", one) for number, one in enumerate(replicates if asked else [])]
            table = results_csv([(study.species, summary), *runs], study.species if asked else "")
            path.write_text(table, encoding="utf-8")
        if summary and run.given("REPORT"):
            from .reports.model import write_report

            write_report(
                run, MaxentFindings(study, fitted, replace(summary, model=model), scale, replicates, scheme, mapped)
            )
