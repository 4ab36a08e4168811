"""What a species' suitable area gains, loses and keeps between two maps, and how far its centre moves."""

from __future__ import annotations

from functools import partial

from qgis.core import Qgis, QgsGeometry, QgsPointXY, QgsProcessingOutputNumber

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np
    from pyproj import Geod

    from ...algorithms.core.globe import under
    from ..layers.output.feature_writer import write_table
    from ..layers.raster.stack import stack_of
    from ..run import Run
    from .common.projection import FORMAT_KEY
    from .common.records import degrees
    from .common.suitability import ClassTally, by_change, classify, only_band, read_threshold, recorded


_COLOURS = ("#e6e6e6", "#d55e00", "#0072b2", "#f0e442")


class RangeChange(Algorithm):
    ID, GROUP = "rangechange", "maxent"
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
            p.raster_output(
                "OUTPUT", tr("Range change"), tr("0 unsuitable, 1 lost, 2 gained, 3 stable."), by_default=True
            ),
            p.features_output("OUTPUT_TABLE", tr("Areas"), tr("A row for each kind of change."), by_default=True),
            p.features_output("OUTPUT_SHIFT", tr("Centroid shift"), tr("A line from centre to centre."), p.LINES),
            p.report_output(),
            QgsProcessingOutputNumber("LOSS_KM2", tr("Area lost (km²)")),
            QgsProcessingOutputNumber("GAIN_KM2", tr("Area gained (km²)")),
            QgsProcessingOutputNumber("STABLE_KM2", tr("Area kept (km²)")),
            QgsProcessingOutputNumber("SHIFT_KM", tr("Shift of the centre (km)")),
            QgsProcessingOutputNumber("BEARING", tr("Direction of the shift (degrees clockwise from north)")),
        ]

    def execute(self, run: Run) -> None:
        bands = [only_band(run, "BEFORE"), only_band(run, "AFTER")]
        before, after = (recorded(band, FORMAT_KEY) for band in bands)
        if before and after and before != after:
            raise InputError(
                "One map is {one} and the other {other}. Make both in one format.", one=before, other=after
            )
        stack, rule = stack_of(run, bands), partial(by_change, read_threshold(run, bands[0]))
        labels = dict(enumerate([tr("Unsuitable in both"), tr("Lost"), tr("Gained"), tr("Stable")]))
        tally, picture = classify(run, run.runner.part(0, 0.95), stack, rule, labels, _COLOURS, centres=True)
        if tally.partial:
            run.log(tr("{count:,} cells have a value in only one map, and are left out.", count=tally.partial))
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
        centres = self._shift(run, tally)
        if run.given("REPORT"):
            from .reports.classes import write_change_report

            write_change_report(run, stack, labels, _COLOURS, tally, picture, centres)

    def _shift(self, run: Run, tally: ClassTally) -> list[tuple[float, float]]:
        """Write the shift, and give the two centres in degrees; none if either range is empty."""
        centres, rows, lines = [], [], []
        if tally.areas[[1, 3]].any() and tally.areas[[2, 3]].any():
            start, end = centres = [under(tally.moments[part] + tally.moments[3]) for part in (1, 2)]
            bearing, _, metres = Geod(ellps="WGS84").inv(*start, *end)
            run.results |= {"SHIFT_KM": metres / 1000, "BEARING": bearing % 360}
            run.log(
                tr("The centre moves {km:,.1f} km towards {bearing:.0f}°.", km=metres / 1000, bearing=bearing % 360)
            )
            rows = [[*start, *end, metres / 1000, bearing % 360]]
            the_short_way = QgsPointXY(start[0] + (end[0] - start[0] + 180) % 360 - 180, end[1])
            lines = [QgsGeometry.fromPolylineXY([QgsPointXY(*start), the_short_way])]
        else:
            run.warn(tr("No cell is suitable in one of the maps, so the range has no centre to move."))
        fields = ("lon_before", "lat_before", "lon_after", "lat_after", "shift_km", "bearing")
        columns = dict(zip(fields, np.reshape(rows, (-1, 6)).T, strict=True))
        write_table(run, "OUTPUT_SHIFT", columns, geometries=lines, kind=Qgis.WkbType.LineString, crs=degrees())
        return centres
