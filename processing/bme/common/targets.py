"""The places and times at which `bmepoints` estimates, and the table of their posterior densities."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from qgis.core import Qgis, QgsWkbTypes

from ....algorithms.bme.depth import check_depths
from ....algorithms.bme.estimator.density import LEVELS, densities
from ....algorithms.bme.estimator.posterior import Posterior, Request
from ....algorithms.bme.observations import Sites
from ....algorithms.core.arrays import Floats, Ints, arange
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import time_column
from ...layers.crs import read_shapes, reproject, require_crs
from ...layers.measurements.hours import add_hours
from ...layers.output.feature_writer import write_table
from ...layers.vector.table import Table, read_table
from ...run import Run
from .areas import read_areas
from .depths import as_given, depths_from_z, depths_in_fields
from .estimation import check_times, read_times
from .grids import read_levels
from .observations import ObservedLayer

MAX_ROWS = 20_000_000
MAX_ESTIMATES = 100_000
"""In OUTPUT_DENSITY."""


@dataclass(frozen=True)
class Targets:
    """Site i is at row `rows[i]` of `table`. For series, `times` are those of each row in turn."""

    table: Table
    rows: Ints
    sites: Sites
    times: Floats | None
    columns: dict[str, np.ndarray]
    """What the output needs beside the estimates."""


def read_targets(run: Run, observed: ObservedLayer) -> Targets:
    observations, field = observed.observations, run.text("TARGET_TIME")
    times = read_times(run, observations)
    if field and times is not None:
        raise InputError("Give the targets' times in TARGET_TIME or in TIMES, not in both.")
    if field and not observations.timed:
        raise InputError("TARGET_TIME is given, but the observations have no time. Choose the TIME field too.")
    rows: Ints
    if run.given("TARGETS"):
        if times is None and not field and observations.sites.spread_in_time:
            field = _same_field(run)
        table = read_table(run, "TARGETS", [field], points=True, shapes=True)
        rows, (x, y) = arange(len(table)), _places(run, table, observed)
        shapes = None if table.shapes is None else read_shapes(run, "TARGETS", observed.table.crs)
        areas = read_areas(run, table, shapes, rows, observations.sites.crs, observations.sites)
    else:
        firsts = np.sort(np.unique(observations.sites.places, return_index=True)[1])
        firsts = firsts[observed.rows[firsts] >= 0]
        rows, x, y, field = observed.rows[firsts], observations.sites.x[firsts], observations.sites.y[firsts], ""
        table, areas = observed.table, observations.sites.take(firsts).areas
        if times is None and observations.timed:
            times = np.unique(observations.sites.t)
    t = _own_times(run, table, field, observed) if field else np.full(len(rows), observations.sites.t[0])
    if lost := np.count_nonzero(~np.isfinite(observations.space.coordinates(x, y)[:, 2] + x + y + t)):
        run.warn(tr("{count:,} target(s) have no place or no time. They are kept, with blank estimates.", count=lost))
    sites = Sites(x, y, t, observations.sites.crs).over(areas)
    if observed.river:
        sites = observed.river.targets(run, sites)
    depths = None if _has_own_depths(run, observed) else read_levels(run, observed)
    if depths is None and observations.sites.depth is not None:
        sites = sites.at_depth(_own_depths(run, table, observed))
    copies = math.prod(len(series) for series in (times, depths) if series is not None)
    if copies > 1 and len(rows) * copies > MAX_ROWS:
        raise InputError(
            "{targets:,} targets at {times:,} times and depths are over the limit of {limit:,} rows. Use fewer, or "
            "make a map.",
            targets=len(rows),
            times=copies,
            limit=MAX_ROWS,
        )
    each, columns = np.repeat(arange(len(rows)), copies), {}
    sites = sites.take(each)
    if times is not None:
        sites = replace(sites, t=np.tile(np.repeat(times, copies // len(times)), len(rows)))
        columns["bme_time"] = time_column(sites.t, observations.dated)
    if depths is not None:
        depths = np.tile(depths, len(each) // len(depths))
        sites, columns["bme_depth"] = sites.at_depth(depths), as_given(depths, observed.as_heights)
    return Targets(table, rows[each], sites, times, columns)


def _has_own_depths(run: Run, observed: ObservedLayer) -> bool:
    """Whether each target has one depth, in place of a row for each of DEPTHS."""
    if run.given("TARGET_DEPTH") and run.given("DEPTHS"):
        raise InputError("Give the targets' depths in TARGET_DEPTH or in DEPTHS, not in both.")
    if run.given("TARGET_DEPTH") and observed.observations.sites.depth is None:
        raise InputError(
            "TARGET_DEPTH is given, but the observations do not have several depths. Choose the DEPTH field."
        )
    return run.given("TARGETS") and not run.given("DEPTHS")


def _own_depths(run: Run, table: Table, observed: ObservedLayer) -> Floats:
    """From TARGET_DEPTH, or else from where the observations have theirs: the same fields, or Z."""
    top, bottom = (
        name if table.source.fields().lookupField(name) >= 0 else ""
        for name in (run.text("DEPTH"), run.text("DEPTH_TO"))
    )
    if run.given("TARGET_DEPTH"):
        top, bottom = run.text("TARGET_DEPTH"), ""
    elif top:
        run.log(tr("The targets' depths are taken from their field '{field}'.", field=top))
    if top:
        depths = depths_in_fields(
            run, read_table(run, "TARGETS", [top, bottom]), top, bottom, as_heights=observed.as_heights
        )
    elif QgsWkbTypes.hasZ(table.source.wkbType()) and not run.given("DEPTH"):
        depths = depths_from_z(table)
    else:
        raise InputError(
            "The observations have depths, so the targets need them too. Choose TARGET_DEPTH, or type DEPTHS."
        )
    if lost := np.count_nonzero(np.isnan(depths)):
        run.warn(tr("{count:,} target(s) have no depth. They are kept, with blank estimates.", count=lost))
    run.warn(*check_depths(observed.observations.sites, depths))
    return depths


def _same_field(run: Run) -> str:
    field = run.text("TIME")
    if run.source("TARGETS").fields().lookupField(field) < 0:
        raise InputError(
            "The observations have times, so the targets need them too. Choose TARGET_TIME, or type TIMES."
        )
    run.log(tr("The targets' times are taken from their field '{field}'.", field=field))
    return field


def _places(run: Run, table: Table, observed: ObservedLayer) -> tuple[Floats, Floats]:
    sites = observed.observations.sites
    if not sites.spread_in_space and (not sites.crs or table.source.wkbType() == Qgis.WkbType.NoGeometry):
        return np.full(len(table), sites.x[0]), np.full(len(table), sites.y[0])
    if table.source.wkbType() == Qgis.WkbType.NoGeometry:
        raise InputError(
            "The targets '{layer}' have no geometry. Run Create Points Layer from Table first.", layer=table.name
        )
    return reproject(run, table.x, table.y, require_crs(table.crs, table.name), observed.table.crs)


def _own_times(run: Run, table: Table, field: str, observed: ObservedLayer) -> Floats:
    daily = not np.any(observed.observations.sites.t % 1)
    times = table.times(field, run.text("TIME_FORMAT"), local_days=daily)
    if observed.hour and table.source.fields().lookupField(observed.hour) >= 0 and not np.any(times.values % 1 > 0):
        times = add_hours(read_table(run, "TARGETS", [observed.hour]), times, observed.hour)
    if times.dated != observed.observations.dated and not np.isnan(times.values).all():
        raise InputError(
            "Of '{field}' in the targets and '{time}' in the observations, one holds dates and the other numbers. "
            "Use one kind.",
            field=field,
            time=run.text("TIME"),
        )
    run.log(*times.notes)
    check_times(run, observed.observations, times.values)
    return times.values


def with_densities(run: Run, request: Request, targets: Targets) -> Request:
    """The request, with the quantiles that OUTPUT_DENSITY needs if it was asked for."""
    if not run.given("OUTPUT_DENSITY"):
        return request
    if len(targets.sites) > MAX_ESTIMATES:
        raise InputError(
            "OUTPUT_DENSITY takes up to {limit:,} estimates, and there are {count:,}. Use fewer targets or times.",
            limit=MAX_ESTIMATES,
            count=len(targets.sites),
        )
    return replace(request, levels=LEVELS)


def write_densities(run: Run, targets: Targets, result: Posterior) -> None:
    if not run.given("OUTPUT_DENSITY"):
        return
    values, density = densities(result)
    of_target = {"target": np.asarray(targets.table.ids)[targets.rows], **targets.columns}
    columns = {name: np.repeat(column, len(LEVELS)) for name, column in of_target.items()}
    columns |= {"level": np.tile(LEVELS, len(values)), "value": values.ravel(), "density": density.ravel()}
    write_table(run, "OUTPUT_DENSITY", columns)
