"""The reports of a classified suitability map, and of the change between two."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from ....algorithms.messages import tr
from ...layers.crs import reproject
from ...layers.output.maps import Picture
from ...layers.raster.stack import RasterStack
from ...reports.report import Report
from ...run import Run
from ..common.records import degrees
from ..common.suitability import ClassTally
from . import charts


def write_classes_report(
    run: Run,
    stack: RasterStack,
    method: str,
    labels: Mapping[int, str],
    colours: Sequence[str],
    tally: ClassTally,
    picture: Picture,
) -> None:
    report = Report(tr("Suitability classes: {layer}", layer=stack.bands[0].layer))
    if method == "threshold":
        report.text(tr("The first break is the threshold. Any classes above it are equal steps, and only rank places."))
    else:
        report.text(
            tr(
                "These breaks only rank places: they do not come from the records, so the lowest class may hold real "
                "presences. To say where the species can live, use a threshold rule."
            )
        )
    chart = partial(charts.class_map, picture, labels, colours, np.empty(0))
    report.chart(chart, tr("Each area is the sum of its cells' true areas on the ellipsoid."), charts.map_size(picture))
    rows = zip(labels.values(), tally.cells, tally.areas, 100 * tally.areas / tally.areas.sum(), strict=True)
    report.table([tr("Class"), tr("Cells"), "km²", "%"], rows)
    report.save(run)


def write_change_report(
    run: Run,
    stack: RasterStack,
    labels: Mapping[int, str],
    colours: Sequence[str],
    tally: ClassTally,
    picture: Picture,
    centres: Sequence[tuple[float, float]],
) -> None:
    before, after = (band.layer for band in stack.bands)
    _, lost, gained, stable = tally.areas
    report = Report(tr("Range change: {before} to {after}", before=before, after=after))
    report.text(
        tr(
            "The suitable area goes from {before:,.0f} km² to {after:,.0f} km² if the species can reach all new "
            "ground, and to {stable:,.0f} km² if it cannot move. These are changes in suitable conditions, not "
            "forecasts of where the species will be; check with MESS that the later map is no extrapolation.",
            before=lost + stable,
            after=gained + stable,
            stable=stable,
        )
    )
    longitude, latitude = np.reshape(centres, (-1, 2)).T
    arrow = np.column_stack(reproject(run, longitude, latitude, degrees(), stack.crs))
    caption = tr("The arrow runs from the centre of the earlier range to that of the later one.")
    report.chart(partial(charts.class_map, picture, labels, colours, arrow), caption, charts.map_size(picture))
    rows = zip(labels.values(), tally.areas, 100 * tally.areas / (lost + stable or np.nan), strict=True)
    report.table([tr("Change"), "km²", tr("% of the earlier range")], list(rows)[1:])
    report.save(run)
