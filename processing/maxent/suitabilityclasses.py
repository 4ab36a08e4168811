"""A suitability map in classes, with the area of each."""

from __future__ import annotations

from functools import partial

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ..layers.output.feature_writer import write_table
    from ..layers.raster.stack import stack_of
    from ..run import Run
    from .common import suitability
    from .common.areas import Zones, by_breaks, masked


class SuitabilityClasses(Algorithm):
    ID, GROUP = "suitabilityclasses", "maxent"
    FIRST = "INPUT METHOD CLASSES BREAKS RULE THRESHOLD MASK OUTPUT OUTPUT_TABLE REPORT"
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
        return [
            p.raster("INPUT", tr("Suitability"), tr("A map of one band, from any program."), optional=False),
            *options.breaks(tr("Blank is 2 with a threshold, and otherwise 4.")),
            *options.threshold(),
            *options.regions(),
            p.raster_output("OUTPUT", tr("Suitability classes"), tr("From 1, the least suitable."), by_default=True),
            p.features_output("OUTPUT_TABLE", tr("Areas"), tr("A row for each class."), by_default=True),
            options.zones_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        stack = masked(run, stack_of(run, [suitability.only_band(run, "INPUT")]))
        method, zones = suitability.break_method(run), Zones.read(run, stack)
        threshold = suitability.read_threshold(run, stack.bands[0]) if method == "threshold" else None
        surface, usual_count = suitability.Surface.of(stack), 4 if threshold is None else 2
        breaks = suitability.read_breaks(run, run.runner.part(0, 0.4), surface, threshold, usual_count)
        labels, colours = suitability.break_labels(breaks), suitability.break_colours(len(breaks) + 1)
        rule, runner = partial(by_breaks, breaks), run.runner.part(0.4, 0.95)
        tally, picture = suitability.classify(run, runner, stack, rule, labels, colours, zones)
        columns = {"class": np.array([*labels]), "label": np.array([*labels.values()])}
        columns |= {"lower": np.array([np.nan, *breaks]), "upper": np.array([*breaks, np.nan])}
        columns |= {"cells": tally.cells, "area_km2": tally.areas, "percent": 100 * tally.areas / tally.areas.sum()}
        run.log(*(f"{label}: {area:,.1f} km²" for label, area in zip(labels.values(), tally.areas, strict=True)))
        write_table(run, "OUTPUT_TABLE", columns)
        if zones:
            areas = dict(zip((f"class{code}_km2" for code in labels), tally.by_zone.T, strict=True))
            zones.write(run, tally.by_zone.sum(axis=1), areas)
        if run.given("REPORT"):
            from .reports.classes import write_classes_report

            write_classes_report(run, stack, method, labels, colours, tally, picture, zones)
