"""What a species' suitable area gains, loses and keeps between two maps, and how far its centre moves."""

from __future__ import annotations

from functools import partial

from qgis.core import Qgis, QgsProcessingOutputNumber

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.core.arrays import Floats, Ints
    from ...algorithms.parsing.numerals import name_key
    from ..layers.output import styles
    from ..layers.output.feature_writer import write_table
    from ..layers.raster.band import Band
    from ..layers.raster.stack import stack_of
    from ..run import Run
    from .common.areas import ClassTally, Zones, masked, no_class_where, reaches
    from .common.change import CHANGE_COLOURS, Shift, change_classes, change_labels, range_centres, shift_columns
    from .common.projection import FIT_KEY, FORMAT_KEY, SPECIES_KEY, THRESHOLD_KEY
    from .common.records import degrees
    from .common.suitability import classify, only_band, read_threshold, recorded


class RangeChange(Algorithm):
    ID, GROUP = "rangechange", "maxent"
    FIRST = "BEFORE AFTER RULE THRESHOLD MASK OUTPUT OUTPUT_TABLE REPORT"
    TAGS = ("gain", "loss", "centroid shift", "climate change", "expansion", "contraction")

    def displayName(self) -> str:
        return tr("Range change")

    def summary(self) -> list[str]:
        return [
            tr("Compares two suitability maps: the area gained, lost and kept in km², and the shift of its centre."),
            tr(
                "One threshold, that of the earlier map, is used for both. Gain assumes that the species can get there."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            p.raster("BEFORE", tr("Suitability before"), tr("The map for today, or the earlier time."), optional=False),
            p.raster("AFTER", tr("Suitability after"), tr("The same model, in the same format."), optional=False),
            *options.threshold(),
            *options.regions(),
            p.raster_output(
                "OUTPUT", tr("Range change"), tr("0 unsuitable, 1 lost, 2 gained, 3 stable."), by_default=True
            ),
            p.features_output("OUTPUT_TABLE", tr("Areas"), tr("A row for each kind of change."), by_default=True),
            p.features_output("OUTPUT_SHIFT", tr("Centroid shift"), tr("A line from centre to centre."), p.LINES),
            options.zones_output(),
            p.report_output(),
            QgsProcessingOutputNumber("LOSS_KM2", tr("Area lost (km²)")),
            QgsProcessingOutputNumber("GAIN_KM2", tr("Area gained (km²)")),
            QgsProcessingOutputNumber("STABLE_KM2", tr("Area kept (km²)")),
            QgsProcessingOutputNumber("SHIFT_KM", tr("Shift of the centre (km)")),
            QgsProcessingOutputNumber("BEARING", tr("Direction of the shift (degrees clockwise from north)")),
        ]

    def execute(self, run: Run) -> None:
        bands = [only_band(run, "BEFORE"), only_band(run, "AFTER")]
        _require_comparable(run, bands)
        stack, rule = masked(run, stack_of(run, bands)), partial(_by_change, read_threshold(run, bands[0]))
        labels, zones, runner = change_labels(), Zones.read(run, stack), run.runner.part(0, 0.95)
        tally, picture = classify(run, runner, stack, rule, labels, CHANGE_COLOURS, zones, centres=True)
        _, lost, gained, stable = tally.areas.tolist()
        run.results |= {"LOSS_KM2": lost, "GAIN_KM2": gained, "STABLE_KM2": stable}
        run.log(
            tr(
                "Lost {lost:,.1f} km², gained {gained:,.1f} km², stable {stable:,.1f} km².",
                lost=lost,
                gained=gained,
                stable=stable,
            )
        )
        columns = {"class": np.array([*labels]), "change": np.array(["unsuitable", "loss", "gain", "stable"])}
        columns |= {
            "cells": tally.cells,
            "area_km2": tally.areas,
            "pct_before": 100 * tally.areas / (lost + stable or np.nan),
        }
        write_table(run, "OUTPUT_TABLE", columns)
        if zones:
            areas = dict(zip(("loss_km2", "gain_km2", "stable_km2"), tally.by_zone.T[1:], strict=True))
            zones.write(run, tally.by_zone.sum(axis=1), areas)
        shifts = _write_shift(run, tally)
        if run.given("REPORT"):
            from .reports.classes import write_change_report

            write_change_report(run, stack, tally, picture, shifts, zones)


def _require_comparable(run: Run, bands: list[Band]) -> None:
    """Refuse maps that record different formats, species or kinds of fit. Their difference is no change of range."""

    def differing(key: str) -> dict[str, str]:
        one, other = (recorded(band, key) for band in bands)
        return {"one": one, "other": other} if one and other and name_key(one) != name_key(other) else {}

    if found := differing(FORMAT_KEY):
        raise InputError("One map is {one} and the other {other}. Make both in one format.", **found)
    if found := differing(SPECIES_KEY):
        raise InputError(
            "The maps are of different species, '{one}' and '{other}'. Make both from one model, or compare the two "
            "species with Niche overlap.",
            **found,
        )
    if "located" in differing(FIT_KEY).values():
        raise InputError("One map uses coordinates, which no scenario can. Take the map of the folder 'current'.")
    if differing(FIT_KEY):
        raise InputError(
            "One map is the mean of replicates and the other a single fit, so they differ even in the same climate. "
            "Project the model again, and take the mean of the replicates, or the single fit, for both."
        )
    if differing(THRESHOLD_KEY.format("max_sss")):
        run.warn(tr("The maps come from different models, so some of the change is only a difference between those."))


def _by_change(threshold: float, values: Floats) -> Ints:
    return no_class_where(np.isnan(values).any(axis=0), change_classes(*reaches(values, threshold)))


def _write_shift(run: Run, tally: ClassTally) -> list[Shift]:
    """Write the shift of the centre, and give it; none if either range is empty."""
    shifts = []
    if shift := Shift.between(*range_centres(tally)):
        shifts.append(shift)
        run.results |= {"SHIFT_KM": shift.km, "BEARING": shift.bearing}
        run.log(tr("The centre moves {km:,.1f} km towards {bearing:.0f}°.", km=shift.km, bearing=shift.bearing))
    else:
        run.warn(tr("No cell is suitable in one of the maps, so the range has no centre to move."))
    lines, kind = [one.line for one in shifts], Qgis.WkbType.LineString
    columns = shift_columns(shifts)
    write_table(run, "OUTPUT_SHIFT", columns, geometries=lines, kind=kind, crs=degrees(), style=styles.arrows())
    return shifts
