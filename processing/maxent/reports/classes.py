"""The reports of a classified suitability map, and of the change between two."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import tr
from ...layers.crs import reproject
from ...layers.output.maps import Picture
from ...layers.raster.stack import RasterStack
from ...reports.report import Report, rounded
from ...run import Run
from ..common.areas import ClassTally, Zones
from ..common.change import CHANGE_COLOURS, Shift, change_labels
from ..common.records import degrees
from . import charts


def write_classes_report(
    run: Run,
    stack: RasterStack,
    method: str,
    labels: Mapping[int, str],
    colours: Sequence[str],
    tally: ClassTally,
    picture: Picture,
    zones: Zones | None,
) -> None:
    report = Report(tr("Suitability classes: {layer}", layer=stack.bands[0].layer))
    names, total = list(labels.values()), tally.areas.sum()
    areas = tr(
        "Of {total} km², the highest class ({highest}) covers {high:.0%} and the lowest ({lowest}) {low:.0%}.",
        total=rounded(total),
        highest=names[-1],
        high=tally.areas[-1] / total,
        lowest=names[0],
        low=tally.areas[0] / total,
    )
    if method == "threshold":
        report.answer(
            areas, tr("The first break is the threshold. Any classes above it are equal steps, and only rank places.")
        )
    else:
        report.answer(
            areas,
            tr(
                "These breaks only rank places: they do not come from the records, so the lowest class may hold real "
                "presences. To say where the species can live, use a threshold rule."
            ),
        )
    chart = partial(charts.class_map, picture, labels, colours, np.empty(0))
    report.chart(chart, tr("Each area is the sum of its cells' true areas on the ellipsoid."), charts.map_size(picture))
    rows = zip(labels.values(), tally.cells, tally.areas, 100 * tally.areas / tally.areas.sum(), strict=True)
    report.table([tr("Class"), tr("Cells"), "km²", "%"], rows)
    if zones:
        add_zones(report, [*labels.values()], zones.names, tally.by_zone)
    report.save(run)


def add_zones(report: Report, titles: Sequence[str], names: Sequence[str], areas: Floats) -> None:
    """A table of `areas`, (zones, titles)."""
    report.heading(tr("Areas by zone (km²)"))
    report.table([tr("Zone"), *titles], [[name, *row] for name, row in zip(names, areas, strict=True)])


def arrow_ends(run: Run, shifts: Sequence[Shift], stack: RasterStack) -> Floats:
    """The start and the end of each shift in the CRS of the maps, as (shifts, 2, 2)."""
    longitude, latitude = np.reshape([(one.start, one.end) for one in shifts], (-1, 2)).T
    x, y = reproject(run, longitude, latitude, degrees(), stack.crs)
    if stack.crs.isGeographic():  # a grid may run past the date line
        x = stack.grid.west + (x - stack.grid.west) % 360
    return np.column_stack([x, y]).reshape(-1, 2, 2)


def write_change_report(
    run: Run, stack: RasterStack, tally: ClassTally, picture: Picture, shifts: Sequence[Shift], zones: Zones | None
) -> None:
    labels = change_labels()
    before, after = (band.layer for band in stack.bands)
    _, lost, gained, stable = tally.areas
    report = Report(tr("Range change: {before} to {after}", before=before, after=after))
    report.answer(
        tr(
            "The suitable area goes from {before:,.0f} km² to {after:,.0f} km² if the species can reach all new "
            "ground, and to {stable:,.0f} km² if it cannot move. These are changes in suitable conditions, not "
            "forecasts of where the species will be; check with MESS that the later map is no extrapolation.",
            before=lost + stable,
            after=gained + stable,
            stable=stable,
        )
    )
    caption = tr("The arrow runs from the centre of the earlier range to that of the later one.")
    chart = partial(charts.class_map, picture, labels, CHANGE_COLOURS, arrow_ends(run, shifts, stack))
    report.chart(chart, caption, charts.map_size(picture))
    rows = zip(labels.values(), tally.areas, 100 * tally.areas / (lost + stable or np.nan), strict=True)
    report.table([tr("Change"), "km²", tr("% of the earlier range")], list(rows)[1:])
    if zones:
        add_zones(report, [*labels.values()][1:], zones.names, tally.by_zone[:, 1:])
    report.save(run)
