"""The zones and periods of `bmezones`, and the nodes that stand for each zone."""

from __future__ import annotations

from functools import partial

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.bme.aggregation import Periods
from ....algorithms.bme.network.segments import Segments
from ....algorithms.bme.observations import Observations, Sites
from ....algorithms.bme.zones.nodes import ZoneNodes, covering_times, node_counts, zone_nodes
from ....algorithms.bme.zones.rivers import Clipper, river_nodes
from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import parse_step
from ...layers.crs import read_shapes, reproject
from ...layers.raster.stack import RasterStack
from ...layers.vector.table import Table
from ...run import Run
from .covariate_rasters import sample_rasters
from .depths import typed_depths
from .estimation import FITTING_SHARE, Estimation, read_times
from .observations import ObservedLayer
from .rivers.network import River


def read_periods(run: Run, data: Observations) -> list[Floats]:
    typed, period = read_times(run, data), run.text("PERIOD").strip().casefold()
    if period and not data.timed:
        raise InputError("PERIOD is given, but the observations have no time. Choose the TIME field too.")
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


def read_layers(run: Run, observed: ObservedLayer) -> Floats | None:
    """The rising depths between which the means are taken, if the observations have depths."""
    sites = observed.observations.sites
    limits = typed_depths(run, sites, observed.as_heights, as_limits=True)
    if limits is None and sites.depth is not None:
        limits = np.unique([sites.depth.min(), sites.depth.max()])
        run.log(tr("DEPTHS is blank, so the zones reach from the highest sample to the lowest."))
    if limits is not None and len(limits) < 2:
        raise InputError("A zone needs a top and a bottom. Type both in DEPTHS, such as 0..2.")
    return limits


def read_polygons(run: Run, crs: QgsCoordinateReferenceSystem) -> np.ndarray:
    """The zones, valid, and None where one has no area."""
    shapes = read_shapes(run, "ZONES", crs)
    if (broken := ~shapely.is_valid(shapes) & ~shapely.is_missing(shapes)).any():
        shapes[broken] = shapely.buffer(shapely.make_valid(shapes[broken]), 0)
        line = tr("{count:,} zone(s) with an invalid outline were repaired for the estimate.", count=broken.sum())
        run.log_once(line)  # the zones may be read again in the raster's CRS
    return np.where(shapely.area(shapes) > 0, shapes, np.array(None))


def check_zones(run: Run, table: Table, shapes: np.ndarray, data: Observations) -> None:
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


def rivers_inside(run: Run, river: River, table: Table, shapes: np.ndarray) -> list[Segments | None]:
    rivers = list(run.runner.inner().map(Clipper(river.network).inside, list(shapes)))
    if not any(rivers):
        raise InputError(
            "No river of '{network}' runs through the zones '{layer}'. Check the CRS of both layers.",
            network=river.name,
            layer=table.name,
        )
    return rivers


def nodes_on_rivers(
    run: Run, estimation: Estimation, shapes: np.ndarray, rivers: list[Segments | None]
) -> tuple[Sites, list[ZoneNodes]]:
    lengths = np.array([own.lengths.sum() if own else 0.0 for own in rivers])
    nodes = list(map(river_nodes, rivers, _nodes_per_zone(run, estimation, shapes, lengths)))
    x, y = _coordinates(nodes)
    run.log(tr("{count:,} nodes stand for the zones, each for an equal part of its length of river.", count=len(x)))
    return Sites.of(x, y, crs=estimation.estimator.crs), nodes


def _nodes_per_zone(run: Run, estimation: Estimation, shapes: np.ndarray, lengths: Floats | None = None) -> list[int]:
    data, covariance = estimation.observed.observations, estimation.fit.model.covariance
    assert covariance is not None
    counts = run.optional_integer("NODES") or node_counts(shapes, data, covariance, lengths)
    return list(np.broadcast_to(counts, len(shapes)).tolist())


def _coordinates(nodes: list[ZoneNodes]) -> tuple[Floats, Floats]:
    return np.concatenate([own.x for own in nodes]), np.concatenate([own.y for own in nodes])


def nodes_in_areas(
    run: Run, estimation: Estimation, shapes: np.ndarray, stack: RasterStack | None
) -> tuple[Sites, list[ZoneNodes]]:
    """The nodes of all zones in the observations' CRS, and those of each."""
    data, crs = estimation.observed.observations, estimation.observed.table.crs
    counts = _nodes_per_zone(run, estimation, shapes)
    if stack is not None and stack.crs != crs:
        shapes = read_polygons(run, stack.crs)
    jobs = list(zip(shapes, counts, strict=True))
    density = partial(_people, stack) if stack else data.space.unit_areas

    def nodes_of(job: tuple[object, int]) -> ZoneNodes:
        if job[0] is None:
            return ZoneNodes(np.empty(0), np.empty(0), 0.0)
        return zone_nodes(*job, density, run.runner.inner(), stack.grid if stack else None)

    nodes = list(run.runner.part(FITTING_SHARE, FITTING_SHARE + 0.1).map(nodes_of, jobs))
    x, y = _coordinates(nodes)
    if not len(x):
        raise InputError("No zone has any population. Check the extent and CRS of the raster in WEIGHTS.")
    sites = Sites.of(*reproject(run, x, y, stack.crs if stack else crs, crs), crs=data.sites.crs)
    run.log(
        tr("{count:,} nodes stand for the zones, each for an equal part of its population.", count=len(x))
        if stack
        else tr("{count:,} nodes stand for the zones, each for an equal part of its area.", count=len(x))
    )
    if stack is not None:
        _check_cover(run, shapes, stack)
    return sites, nodes


def _people(stack: RasterStack, x: Floats, y: Floats) -> Floats:
    counts = np.nan_to_num(stack.sample(x, y, dtype=np.float64)[:, 0])
    if counts.min() < 0:
        raise InputError(
            "The population raster '{name}' holds {value:g}. If that means no data, declare it so; a weight cannot "
            "be negative.",
            name=stack.names[0],
            value=counts.min(),
        )
    return counts / (stack.grid.cell_width * stack.grid.cell_height)


def _check_cover(run: Run, shapes: np.ndarray, stack: RasterStack) -> None:
    covered = shapely.area(shapely.intersection(shapes, shapely.box(*stack.grid.bounds)))
    if beyond := np.count_nonzero(covered < 0.99 * shapely.area(shapes)):
        run.warn(tr("{count:,} zone(s) reach beyond the population raster, where nobody is counted.", count=beyond))


def with_node_covariates(run: Run, estimation: Estimation, sites: Sites, times: Floats) -> Sites:
    """The nodes with their covariates. One that changes has a column for each of the rising `times`."""
    covariates = estimation.covariates
    if not covariates.names:
        return sites
    rasters, crs = covariates.everywhere(run, times), estimation.observed.table.crs
    values = sample_rasters(run, [raster for raster in rasters if raster.periods is None], sites, crs)
    if changing := [raster for raster in rasters if raster.periods is not None]:
        series = sample_rasters(run, changing, Sites.of(sites.x, sites.y, times[:, None]), crs)
        values |= {name: column.reshape(len(times), -1).T for name, column in series.items()}
    if lost := np.count_nonzero(np.isnan(np.column_stack(list(values.values()))).any(axis=1)):
        run.warn(tr("{count:,} node(s) lack a covariate. Their zones' means are over the rest.", count=lost))
    return sites.with_covariates(values)
