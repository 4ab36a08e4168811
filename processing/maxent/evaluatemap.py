"""Any finished map, scored against independent data."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from qgis.core import Qgis, QgsProcessingOutputNumber, QgsWkbTypes

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np
    import shapely

    from ...algorithms.core.arrays import Floats
    from ...algorithms.parsing import presence
    from ...algorithms.parsing.numerals import is_numeral
    from ...algorithms.validation import metrics
    from ..layers.crs import read_shapes
    from ..layers.output.feature_writer import write_table
    from ..layers.raster.stack import RasterStack, stack_of
    from ..layers.vector.labels import holds_words
    from ..run import Run
    from .common.areas import masked
    from .common.projection import FORMAT_KEY
    from .common.records import Records, read_records
    from .common.sites import Verdicts
    from .common.suitability import only_band, recorded
    from .evaluation.classes import ClassTest, codes_of, legend, score_classes
    from .evaluation.scores import paired_amounts, score_suitability
    from .evaluation.sites import map_values
    from .reports import evaluation as reports

_FEW_CLASSES = 40


class EvaluateMap(Algorithm):
    ID, GROUP = "evaluatemap", "maxent"
    FIRST = "MAP INPUT OBSERVED KIND THRESHOLD MASK OUTPUT REPORT"
    TAGS = ("accuracy assessment", "validation", "auc", "tss", "boyce", "confusion matrix", "olofsson", "area")

    def displayName(self) -> str:
        return tr("Evaluate a map")

    def summary(self) -> list[str]:
        return [
            tr("Scores any map against observations that were not used to make it."),
            tr("Suitability against presences and absences: AUC, TSS, sensitivity, specificity and the Boyce index."),
            tr(
                "Classes against points or polygons: the confusion table, and accuracy and areas with intervals, "
                "adjusted for the area of each class (Olofsson and others 2014)."
            ),
            tr("Amounts against measurements: the bias, the mean and root mean square errors, and R²."),
        ]

    def declare(self) -> list[p.Parameter]:
        numbers = {
            "AUC": tr("AUC"),
            "TSS": tr("True skill statistic"),
            "SENSITIVITY": tr("Sensitivity"),
            "SPECIFICITY": tr("Specificity"),
            "CUTOFF": tr("Threshold that was used"),
            "BOYCE": tr("Boyce index"),
            "ACCURACY": tr("Overall accuracy, adjusted for area"),
            "ACCURACY_MARGIN": tr("Half the width of its interval"),
            "RMSE": tr("RMSE"),
        }
        return [
            p.raster("MAP", tr("Map"), tr("One band of suitability, classes or amounts."), optional=False),
            p.features(
                "INPUT",
                tr("Independent observations"),
                tr("Points or a table with coordinates. For a map of classes, also polygons."),
                p.TABLE,
            ),
            p.field(
                "OBSERVED",
                tr("Observed field"),
                tr("Presence, class or amount. Blank takes a presence column, or else every site as a presence."),
            ),
            p.choice(
                "KIND",
                tr("The map holds"),
                tr("The log says what was taken."),
                {
                    "automatic": tr("judge by the map and the field"),
                    "suitability": tr("scores that rise with the chance of presence"),
                    "classes": tr("codes of classes"),
                    "amounts": tr("estimates of the observed numbers"),
                },
            ),
            p.number(
                "THRESHOLD",
                tr("Threshold (suitability)"),
                tr("The value from which a site counts as suitable. Blank takes the one with the greatest TSS."),
            ),
            p.features("MASK", tr("Mask"), tr("Use only the sites and cells inside."), p.POLYGONS, optional=True),
            p.number("CONFIDENCE", tr("Confidence (%)"), tr("Of a class map's intervals."), 95, least=1, most=99.9),
            p.seed(),
            p.features_output("OUTPUT", tr("Scores"), tr("One row, or a row for each class."), by_default=True),
            p.features_output(
                "OUTPUT_CONFUSION",
                tr("Confusion table"),
                tr("The cells of each pair of a mapped and an observed class."),
            ),
            p.report_output(),
            *(QgsProcessingOutputNumber(name, label) for name, label in numbers.items()),
        ]

    def execute(self, run: Run) -> None:
        band, kind, field = only_band(run, "MAP"), run.choice("KIND"), run.text("OBSERVED")
        polygons = QgsWkbTypes.geometryType(run.source("INPUT").wkbType()) == Qgis.GeometryType.Polygon
        if kind == "automatic" and (polygons or not field or recorded(band, FORMAT_KEY) in options.formats()):
            kind = "classes" if polygons else "suitability"
        if polygons and kind != "classes":
            raise InputError("Polygons can test only a map of classes. Run Centroids or Random Points first.")
        if not field and kind != "suitability":
            raise InputError("Choose the field that holds what was observed.")
        stack = masked(run, stack_of(run, [replace(band, categorical=kind == "classes")]))
        if kind != "suitability":
            records = read_records(run, "INPUT", texts=[field], places=not polygons)
            shapes = read_shapes(run, "INPUT", stack.crs) if polygons else None
            x, y = records.places_in(run, stack.crs) if shapes is None else _inner_points(shapes)
            verdicts = Verdicts(records)
            values = map_values(run, stack, verdicts, x, y)
            kind = _likely_kind(run, stack, records, values) if kind == "automatic" else kind
        run.log(tr("The map '{layer}' is read as {kind}.", layer=band.layer, kind=kind))
        if run.given("THRESHOLD") and kind != "suitability":
            raise InputError("A threshold applies only to suitability. Clear it, or set KIND to suitability.")
        if kind == "suitability":
            test = score_suitability(run, stack)
            self._write_scores(run, scores := test.scores())
            report = partial(reports.write_suitability_report, run, band.layer, test, scores)
        elif kind == "classes":
            classes = score_classes(run, stack, verdicts, values, shapes)
            _write_classes(run, classes)
            report = partial(reports.write_classes_report, run, band.layer, classes)
        else:
            mapped, observed = paired_amounts(run, verdicts, values)
            errors = mapped - observed
            scores = {"sites": len(errors), "bias": errors.mean(), "mae": np.abs(errors).mean()}
            scores |= {"rmse": metrics.rms(errors), "r2": metrics.r_squared(errors, observed)}
            self._write_scores(run, scores)
            report = partial(reports.write_amounts_report, run, band.layer, mapped, observed, scores)
        if run.given("REPORT"):
            report()

    def _write_scores(self, run: Run, scores: dict[str, float]) -> None:
        write_table(run, "OUTPUT", {name: np.array([value]) for name, value in scores.items()})
        run.log(", ".join(f"{name} {value:.6g}" for name, value in scores.items()))
        run.results |= {name.upper(): value for name, value in scores.items() if self.outputDefinition(name.upper())}


def _inner_points(shapes: np.ndarray) -> tuple[Floats, Floats]:
    points = shapely.point_on_surface(shapely.make_valid(shapes))
    return shapely.get_x(points), shapely.get_y(points)


def _likely_kind(run: Run, stack: RasterStack, records: Records, values: Floats) -> str:
    """Classes if the field names the map's values, suitability if it says yes and no or counts, or else amounts."""
    field = records.field(run.text("OBSERVED"))
    labels, mapped = [label for label in records.table.labels(field) if label], np.unique(values[~np.isnan(values)])
    distinct, whole = set(labels), not np.any(mapped % 1)
    if presence.is_yes_or_no(distinct):
        return "classes" if np.isin(mapped, (0, 1)).all() else "suitability"
    codes = codes_of(labels, legend(run, stack.bands[0]), mapped)
    named = np.isin([codes[label] for label in labels], mapped)
    if holds_words(records.table, field):
        return "classes" if whole else "suitability"
    if whole and 2 * named.sum() > len(labels) and 2 * len(mapped) <= max(len(labels), _FEW_CLASSES):
        return "classes"
    counts = "0" in distinct and all(label.isdecimal() for label in distinct if is_numeral(label))
    return "suitability" if counts and mapped.max(initial=0) <= 1 else "amounts"


def _write_classes(run: Run, test: ClassTest) -> None:
    found, names = test.accuracy, np.array(test.names)
    accuracy, margin = float(found.overall.value), float(test.margin(found.overall.error))
    run.results |= {"ACCURACY": accuracy, "ACCURACY_MARGIN": margin}
    run.log(tr("Overall accuracy, adjusted for area: {value:.1%} ± {margin:.1%}.", value=accuracy, margin=margin))
    if test.codes == [0, 1] and found.counts.sum(axis=0).all():
        specificity, sensitivity = (found.counts.diagonal() / found.counts.sum(axis=0)).tolist()
        run.results |= {"SENSITIVITY": sensitivity, "SPECIFICITY": specificity}
        run.results |= {"AUC": (sensitivity + specificity) / 2, "TSS": sensitivity + specificity - 1}
    write_table(run, "OUTPUT", test.columns())
    pairs = {"mapped": np.repeat(names, len(names)), "observed": np.tile(names, len(names))}
    write_table(run, "OUTPUT_CONFUSION", pairs | {"cells": found.counts.ravel()})
