"""The work of `bmezones`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem

from ...algorithms.arrays import Floats, Ints
from ...algorithms.bme.aggregation import Periods
from ...algorithms.bme.observations import Observations, Sites
from ...algorithms.bme.zones import Nodes, covering_times, node_counts, unit_areas, zone_means, zone_nodes
from ...algorithms.dates import parse_step
from ...algorithms.messages import InputError, tr
from ..layers import styles
from ..layers.crs import read_shapes, reproject
from ..layers.feature_writer import write_extended
from ..layers.observations import read_observations
from ..layers.raster_stack import RasterStack, open_stack
from ..layers.table import Table, read_table
from .covariates import sample_bands
from .estimation import FITTING_SHARE, Estimation, prepare, read_request, read_times
from .observation_layer import time_column
from .simulating import make_simulator

if TYPE_CHECKING:
    from ..run import Run


def estimate_zones(run: Run) -> None:
    request, observed = read_request(run, []), read_observations(run)
    data = observed.observations
    if not data.sites.crs:
        raise InputError(tr("Layer '{layer}' has no geometry, so it says nothing of zones.", layer=observed.table.name))
    table, periods = read_table(run, "ZONES", [run.text("ZONE_NAME")]), _read_periods(run, data)
    shapes = _read_polygons(run, observed.table.crs)
    if shapely.is_missing(shapes).all():
        raise InputError(tr("The zones '{layer}' hold no polygon.", layer=table.name))
    _check_zones(run, table, shapes, data)
    stack = open_stack(run, "WEIGHTS") if run.given("WEIGHTS") else None
    if stack is not None and len(stack.bands) > 1:
        raise InputError(tr("The population raster has {count} bands. Give it one.", count=len(stack.bands)))
    estimation = prepare(run, observed)
    sites, zones, weights = _read_nodes(run, estimation, shapes, stack)
    runner, count = run.runner.part(FITTING_SHARE + 0.1, 0.95), run.integer("REALISATIONS")
    found = zone_means(make_simulator(run, estimation), sites, zones, periods, count, request.threshold, runner)
    values = {
        name: np.pad(column, ((0, len(table) - len(column)), (0, 0)), constant_values=np.nan)
        for name, column in found.statistics(request.confidence).items()
    }
    if (blank := np.isnan(values["mean"]).all(axis=1)).any():
        run.warn(
            tr(
                "{count:,} zone(s) have no area, population or covariate (first id: {id}). They are kept, with blank "
                "means.",
                count=np.count_nonzero(blank),
                id=table.ids[blank.argmax()],
            )
        )
    rows, columns = np.repeat(np.arange(len(table)), len(periods)), {}
    starts = time_column(np.array([times[0] for times in periods]), data.dated) if data.timed else None
    if starts is not None:
        ends = time_column(np.array([times[-1] for times in periods]), data.dated)
        columns = {"bme_start": np.tile(starts, len(table)), "bme_end": np.tile(ends, len(table))}
    columns |= {f"bme_{name}": column.ravel() for name, column in values.items()} | {"bme_weight": weights[rows]}
    write_extended(run, "OUTPUT", table, columns, rows=rows, style=styles.graduated("bme_mean"))
    if run.given("REPORT"):
        from ..reports.simulation import report_zones

        labels = table.labels(run.text("ZONE_NAME")) if run.text("ZONE_NAME") else [None] * len(table)
        names = [label or tr("Feature {id}", id=number) for label, number in zip(labels, table.ids, strict=True)]
        report_zones(run, estimation, names, starts, values)


def _read_periods(run: Run, data: Observations) -> list[Floats]:
    typed, period = read_times(run, data), run.text("PERIOD").strip().casefold()
    if period and not data.timed:
        raise InputError(tr("PERIOD is given, but the observations have no time. Choose the TIME field too."))
    times = covering_times(data) if typed is None else typed
    if period == "all" or (not period and typed is None):
        keys: Floats = np.zeros(len(times))
    else:
        keys = Periods(*parse_step(period, data.dated)).around(times, data.dated)[0] if period else times
    periods = np.split(times, np.flatnonzero(np.diff(keys)) + 1)
    if data.timed:
        run.log(
            tr(
                "{times:,} time(s) are averaged in {count:,} period(s). bme_start and bme_end are the first and the "
                "last of each.",
                times=len(times),
                count=len(periods),
            )
        )
    return periods


def _read_polygons(run: Run, crs: QgsCoordinateReferenceSystem) -> np.ndarray:
    """The zones, valid, and None where one has no area."""
    shapes = read_shapes(run, "ZONES", crs)
    if (broken := ~shapely.is_valid(shapes) & ~shapely.is_missing(shapes)).any():
        shapes[broken] = shapely.buffer(shapely.make_valid(shapes[broken]), 0)
        line = tr("{count:,} zone(s) with an invalid outline were repaired for the estimate.", count=broken.sum())
        run.log(*[line] * (line not in run.notes))
    return np.where(shapely.area(shapes) > 0, shapes, np.array(None))


def _check_zones(run: Run, table: Table, shapes: np.ndarray, data: Observations) -> None:
    x, y = data.sites.x, data.sites.y
    reach = max(np.ptp(x), np.ptp(y)) / 2
    if (far := shapely.distance(shapes, shapely.box(x.min(), y.min(), x.max(), y.max())) > reach).any():
        run.warn(
            tr(
                "{count:,} zone(s) lie far outside the observations (first id: {id}), so their means are an "
                "extrapolation. Check the CRS of both layers.",
                count=np.count_nonzero(far),
                id=table.ids[far.argmax()],
            )
        )


def _read_nodes(
    run: Run, estimation: Estimation, shapes: np.ndarray, stack: RasterStack | None
) -> tuple[Sites, Ints, Floats]:
    """The nodes of all zones, the zone of each, and each zone's weight."""
    data, crs = estimation.observed.observations, estimation.observed.table.crs
    assert estimation.fit.model.covariance is not None
    counts = run.optional_integer("NODES") or node_counts(shapes, data, estimation.fit.model.covariance)
    if stack is not None and stack.crs != crs:
        shapes = _read_polygons(run, stack.crs)
    jobs = list(zip(shapes, np.broadcast_to(counts, len(shapes)).tolist(), strict=True))
    density = partial(_people, stack) if stack else partial(unit_areas, data.space)

    def nodes_of(job: tuple[object, int]) -> Nodes:
        if job[0] is None:
            return Nodes(np.empty(0), np.empty(0), 0.0)
        return zone_nodes(*job, density, run.runner.inner(), stack.grid if stack else None)

    nodes = list(run.runner.part(FITTING_SHARE, FITTING_SHARE + 0.1).map(nodes_of, jobs))
    x, y = np.concatenate([own.x for own in nodes]), np.concatenate([own.y for own in nodes])
    if not len(x):
        raise InputError(tr("No zone has any population. Check the extent and CRS of the raster in WEIGHTS."))
    sites = Sites.of(*reproject(run, x, y, stack.crs if stack else crs, crs), crs=data.sites.crs)
    run.log(
        tr("{count:,} nodes stand for the zones, each for an equal part of its population.", count=len(x))
        if stack
        else tr("{count:,} nodes stand for the zones, each for an equal part of its area.", count=len(x))
    )
    if stack is not None:
        _check_cover(run, shapes, stack)
    zones = np.repeat(np.arange(len(nodes)), [len(own.x) for own in nodes])
    weights = np.array([own.weight for own in nodes]) / (1 if stack else 1e6)
    return _with_covariates(run, estimation, sites), zones, weights


def _people(stack: RasterStack, x: Floats, y: Floats) -> Floats:
    counts = np.nan_to_num(stack.sample(x, y, dtype=np.float64)[:, 0])
    if counts.min() < 0:
        raise InputError(
            tr(
                "The population raster '{name}' holds {value:g}. If that means no data, declare it so; a weight cannot "
                "be negative.",
                name=stack.names[0],
                value=counts.min(),
            )
        )
    return counts / (stack.grid.cell_width * stack.grid.cell_height)


def _check_cover(run: Run, shapes: np.ndarray, stack: RasterStack) -> None:
    covered = shapely.area(shapely.intersection(shapes, shapely.box(*stack.grid.bounds)))
    if beyond := np.count_nonzero(covered < 0.99 * shapely.area(shapes)):
        run.warn(tr("{count:,} zone(s) reach beyond the population raster, where nobody is counted.", count=beyond))


def _with_covariates(run: Run, estimation: Estimation, sites: Sites) -> Sites:
    covariates = estimation.covariates
    if not covariates.names:
        return sites
    if lacking := [name for name in covariates.names if name not in covariates.rasters]:
        raise InputError(
            tr(
                "The trend needs the covariate '{name}' throughout the zones. Add a raster of that name to COVARIATES.",
                name=lacking[0],
            )
        )
    bands = [covariates.rasters[name] for name in covariates.names]
    values = sample_bands(run, bands, sites.x, sites.y, estimation.observed.table.crs)
    if lost := np.count_nonzero(np.isnan(list(values.values())).any(axis=0)):
        run.warn(tr("{count:,} node(s) lack a covariate. Their zones' means are over the rest.", count=lost))
    return replace(sites, covariates=values)
