"""A suitability map in classes, with the area of each."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

from qgis.core import QgsGradientColorRamp
from qgis.PyQt.QtGui import QColor

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.parsing.numerals import parse_number_list
    from ..layers.output.feature_writer import write_table
    from ..layers.raster.stack import RasterStack, stack_of
    from ..run import Run
    from .common.projection import FORMAT_KEY
    from .common.suitability import by_breaks, classify, jenks, only_band, read_threshold, recorded, value_range


_MAX_CLASSES = 50


class SuitabilityClasses(Algorithm):
    ID, GROUP = "suitabilityclasses", "maxent"
    TAGS = ("threshold", "reclassify", "jenks", "natural breaks", "binary", "area")

    def displayName(self) -> str:
        return tr("Classify suitability")

    def summary(self) -> list[str]:
        return [
            tr("Cuts a suitability map into classes, and measures the true area of each in km²."),
            tr(
                "A threshold rule has a meaning in terms of the records, such as keeping nine tenths of them. Equal "
                "and natural breaks only describe the map's numbers, and change with its extent and output format."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        methods = {
            "threshold": tr("unsuitable below a threshold; equal steps above it"),
            "equal": tr("equal steps of the value"),
            "natural": tr("natural breaks (Jenks)"),
            "typed": tr("your own breaks"),
        }
        return [
            p.raster("INPUT", tr("Suitability"), tr("A map of one band, from any program."), optional=False),
            p.choice("METHOD", tr("Method"), tr("How the breaks are chosen."), methods),
            p.integer(
                "CLASSES",
                tr("Classes"),
                tr("Blank is 2 with a threshold, and otherwise 4."),
                least=2,
                most=_MAX_CLASSES,
            ),
            p.text(
                "BREAKS", tr("Breaks"), tr("Such as 0.2, 0.4, 0.6; these override the method. A break starts a class.")
            ),
            *options.threshold(),
            p.raster_output("OUTPUT", tr("Suitability classes"), tr("From 1, the least suitable."), by_default=True),
            p.features_output("OUTPUT_TABLE", tr("Areas"), tr("A row for each class."), by_default=True),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        stack = stack_of(run, [only_band(run, "INPUT")])
        method = "typed" if run.given("BREAKS") else run.choice("METHOD")
        breaks = self._breaks(run, stack, method)
        labels, colours = dict(enumerate(_labels(breaks), 1)), _colours(len(breaks) + 1)
        tally, picture = classify(run, run.runner.part(0.4, 0.95), stack, partial(by_breaks, breaks), labels, colours)
        columns = {"class": np.array([*labels]), "label": np.array([*labels.values()])}
        columns |= {"lower": np.array([np.nan, *breaks]), "upper": np.array([*breaks, np.nan])}
        columns |= {"cells": tally.cells, "area_km2": tally.areas, "percent": 100 * tally.areas / tally.areas.sum()}
        run.log(*(f"{label}: {area:,.1f} km²" for label, area in zip(labels.values(), tally.areas, strict=True)))
        write_table(run, "OUTPUT_TABLE", columns)
        if run.given("REPORT"):
            from .reports.classes import write_classes_report

            write_classes_report(run, stack, method, labels, colours, tally, picture)

    def _breaks(self, run: Run, stack: RasterStack, method: str) -> list[float]:
        runner, count = run.runner.part(0, 0.4), run.optional_integer("CLASSES") or (2 if method == "threshold" else 4)
        if method == "typed":
            breaks = sorted(set(parse_number_list(run.text("BREAKS"))))
            if not 0 < len(breaks) < _MAX_CLASSES:
                raise InputError("Type from 1 to {most} breaks, such as 0.2, 0.4, 0.6.", most=_MAX_CLASSES - 1)
            return breaks
        if method == "natural":
            return jenks(stack, runner, count)
        threshold = read_threshold(run, stack.bands[0]) if method == "threshold" else None
        if threshold is not None and count == 2:
            return [threshold]
        scales = {"cloglog": (0, 1), "logistic": (0, 1), "cumulative": (0, 100)}
        low, high = scales.get(recorded(stack.bands[0], FORMAT_KEY)) or value_range(stack, runner)
        if threshold is None:
            return np.unique(np.linspace(low, high, count + 1)[1:-1]).tolist()
        return np.unique(np.linspace(threshold, max(threshold, high), count)[:-1]).tolist()


def _labels(breaks: list[float]) -> list[str]:
    words = {
        2: [tr("Unsuitable"), tr("Suitable")],
        3: [tr("Unsuitable"), tr("Moderate"), tr("High")],
        4: [tr("Unsuitable"), tr("Low"), tr("Moderate"), tr("High")],
        5: [tr("Unsuitable"), tr("Low"), tr("Moderate"), tr("High"), tr("Very high")],
    }.get(len(breaks) + 1)
    if not breaks:
        return [tr("All cells")]
    between = [f"{low:.4g} – {high:.4g}" for low, high in pairwise(breaks)]
    spans = [f"< {breaks[0]:.4g}", *between, f"≥ {breaks[-1]:.4g}"]
    return [f"{word} ({span})" for word, span in zip(words, spans, strict=True)] if words else spans


def _colours(count: int) -> tuple[str, ...]:
    """Grey, then from light to dark green."""
    ramp = QgsGradientColorRamp(QColor("#c2e699"), QColor("#005a32"))
    return ("#e6e6e6", *(ramp.color(step / (count - 2) if count > 2 else 0.7).name() for step in range(count - 1)))
