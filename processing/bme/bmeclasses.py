"""BME maps of classes."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingOutputNumber

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ...algorithms.bme.classes.estimator import ClassEstimator, ClassMapper
    from ...algorithms.bme.classes.fitting import fit_classes
    from ...algorithms.bme.classes.model import ClassModel
    from ...algorithms.validation.metrics import ClassScores
    from ..layers.output.classes import write_classes
    from ..run import Run
    from .classes.maps import write_class_maps
    from .classes.observations import read_classes
    from .common.grids import read_frame
    from .common.targets import read_targets

RASTERS = ("OUTPUT", "OUTPUT_PROBABILITY", "OUTPUT_ENTROPY")


class BmeClasses(Algorithm):
    ID = "bmeclasses"
    GROUP = "bme"
    FIRST = "INPUT CLASS COVARIATES CATEGORICAL MASK CELL_SIZE OUTPUT OUTPUT_PROBABILITY REPORT"
    TAGS = ("bme", "categorical", "indicator kriging", "soil type", "lithology", "land use", "probability", "entropy")

    def displayName(self) -> str:
        return tr("BME classes")

    def summary(self) -> list[str]:
        return [
            tr("Maps classes, such as soil types, rock or land use, from points, with the probability of each class."),
            tr(
                "Choose a layer and its field of classes, and run. Add covariates, such as elevation or geology, if "
                "you have them. The report shows how well held-out rows are predicted."
            ),
            tr(
                "A row may be uncertain. Write clay|silt for one of several classes, or leave the class blank and give "
                "probabilities in a field for each class."
            ),
        ]

    def declare(self) -> list[Any]:
        covariates = [one for one in options.covariate_parameters() if one.name() != "BAND_TIMES"]
        return [
            p.features("INPUT", tr("Observations"), tr("Points at which the class was seen."), p.POINTS, p.TABLE),
            p.field("CLASS", tr("Class"), tr("A name or a code. Write clay|silt where it is one of several.")),
            p.field(
                "PROBABILITY_FIELDS",
                tr("Probabilities of the classes"),
                tr(
                    "For rows with no class: fields named after the classes, such as clay or p_clay, from 0 to 1 or "
                    "in percent. The classes that a row leaves blank share what is left."
                ),
                multiple=True,
            ),
            *covariates,
            *options.grid_parameters(),
            p.features(
                "TARGETS",
                tr("Targets"),
                tr("The points to estimate at. Blank for the observations themselves."),
                p.POINTS,
                optional=True,
            ),
            p.file(
                "MODEL",
                tr("Model"),
                tr("A model from an earlier run of BME classes. Blank to fit one."),
                "JSON (*.json)",
                optional=True,
            ),
            p.number(
                "BLOCK_SIZE",
                tr("Side of the validation blocks (m)"),
                tr("Whole squares are held out, to show the accuracy on new ground. Blank to leave one row out."),
                least=0,
            ),
            p.seed(),
            p.raster_output(
                "OUTPUT",
                tr("Likeliest class"),
                tr("By its own code if it has one, otherwise numbered from 1."),
                by_default=True,
            ),
            p.raster_output(
                "OUTPUT_PROBABILITY",
                tr("Class probabilities"),
                tr("A band for each class. They add up to 1."),
                by_default=True,
            ),
            p.raster_output(
                "OUTPUT_ENTROPY",
                tr("Entropy"),
                tr("How uncertain the class is, in bits: 0 if certain, 1 between two classes, 2 among four."),
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_POINTS",
                tr("Classes at the targets"),
                tr("The targets with predicted, reliability (its probability), entropy, and p_<class> for each class."),
                p.POINTS,
            ),
            p.model_output(),
            p.report_output(),
            QgsProcessingOutputNumber("BRIER", tr("Brier score")),
            QgsProcessingOutputNumber("LOG_LOSS", tr("Log loss")),
            QgsProcessingOutputNumber("ACCURACY", tr("Accuracy")),
            QgsProcessingOutputNumber("KAPPA", tr("Cohen's kappa")),
        ]

    def execute(self, run: Run) -> None:
        if run.given("TARGETS") and not run.given("OUTPUT_POINTS"):
            raise InputError("TARGETS is given, so choose where to write them in OUTPUT_POINTS.")
        model = ClassModel.load(run.text("MODEL")) if run.given("MODEL") else None
        observed, data, covariates = read_classes(run, model)
        frame = read_frame(run, observed) if run.wants(RASTERS) else None
        cells = covariates.on_grid(run, frame.grid, frame.crs, frame.times) if frame else None
        table, sites = observed.table, None
        if run.given("TARGETS"):
            targets = read_targets(run, observed)
            table = targets.table
            sites = covariates.at_targets(run, "TARGETS", table, targets.rows, targets.sites)

        model = model or fit_classes(data, run.runner.part(0, 0.5))
        if path := run.file_output("OUTPUT_MODEL"):
            model.save(path)
        estimator = ClassEstimator(data, model, run.runner.part(0.5, 0.55))
        scores = estimator.cross_validate(
            run.optional_number("BLOCK_SIZE"), run.integer("SEED"), run.runner.part(0.55, 0.6)
        )
        _log_scores(run, scores)

        if run.given("OUTPUT_POINTS"):
            found = estimator.predict(data.sites if sites is None else sites, run.runner.part(0.6, 0.65))
            rows = observed.rows if sites is None else None
            further = {"entropy": found.entropy}
            write_classes(run, table, found.classes, found.probabilities.T, "OUTPUT_POINTS", further, rows)
        maps = None
        if frame:
            mapper = ClassMapper(estimator, frame.grid, run.runner.inner(), frame.inside, cells)
            maps = write_class_maps(run, frame, mapper, observed.quantity, run.runner.part(0.65, 0.95))
        if run.given("REPORT"):
            from .classes.report import report_classes

            report_classes(run, observed.quantity, estimator, scores, maps)


def _log_scores(run: Run, scores: ClassScores | None) -> None:
    if scores is None:
        run.warn(tr("No row has an exact class, so the map cannot be validated."))
        return
    run.results |= {"BRIER": scores.brier, "LOG_LOSS": scores.loss, "ACCURACY": scores.accuracy, "KAPPA": scores.kappa}
    run.log(
        tr(
            "Of {count:,} held-out rows, {accuracy:.1%} are right, against {baseline:.1%} for always naming the "
            "commonest class. The Brier score is {brier:.3f}, against {shares:.3f} for the overall shares.",
            count=len(scores.truth),
            accuracy=scores.accuracy,
            baseline=scores.baseline,
            brier=scores.brier,
            shares=scores.baseline_brier,
        )
    )
    if scores.brier > 0.95 * scores.baseline_brier:
        run.warn(
            tr(
                "Held-out rows are predicted hardly better than by the overall shares of the classes, so the map's "
                "pattern may be chance. The samples are too few or too far apart."
            )
        )
