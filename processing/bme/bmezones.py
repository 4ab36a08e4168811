"""BME means over polygons and periods."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from qgis.core import QgsCoordinateReferenceSystem

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np
    import shapely

    from ...algorithms.bme.aggregation import Periods
    from ...algorithms.bme.network.segments import Segments
    from ...algorithms.bme.observations import Observations, Sites
    from ...algorithms.bme.zones import ZoneNodes, covering_times, node_counts, unit_areas, zone_means, zone_nodes
    from ...algorithms.bme.zones.rivers import Clipper, river_nodes
    from ...algorithms.core.arrays import Bools, Floats, arange
    from ...algorithms.parsing.dates import parse_step
    from ..layers.crs import read_shapes, reproject
    from ..layers.output import styles
    from ..layers.output.feature_writer import write_extended
    from ..layers.raster.stack import RasterStack, open_stack
    from ..layers.vector.table import Table, read_table
    from ..run import Run
    from .common.covariates import sample_bands
    from .common.estimation import FITTING_SHARE, Estimation, prepare, read_request, read_times
    from .common.network import River
    from .common.observation_layer import time_column
    from .common.observations import read_observations
    from .common.realisations import make_simulator


class BmeZones(Algorithm):
    ID = "bmezones"
    GROUP = "bme"
    TAGS = ("bme", "zonal statistics", "block kriging", "exposure", "population", "annual mean", "uncertainty")

    def displayName(self) -> str:
        return tr("BME in zones")

    def summary(self) -> list[str]:
        return [
            tr("Estimates the mean over each polygon and period, by area or by population, with its uncertainty."),
            tr(
                "Zonal statistics of a map of standard deviations cannot give that uncertainty, since errors partly "
                "cancel. Here many realisations of the field are each averaged over the zones."
            ),
            tr(
                "Every zone is kept, once for each period, and gains bme_mean, bme_sd, bme_lower, bme_median and "
                "bme_upper. bme_weight is its area in km², or its population. With a threshold, bme_exceed is the "
                "probability that the mean is above it, and bme_share the part of the zone and period that is."
            ),
            tr(
                "With a river network, the mean is along the rivers in each zone, by length, and bme_weight is their "
                "length in km. km_expect, km_lower and km_upper are the length above the threshold and its interval."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.observation_parameters(),
            p.features(
                "ZONES", tr("Zones"), tr("Polygons, such as districts or fields. They may overlap."), p.POLYGONS
            ),
            p.field("ZONE_NAME", tr("Name of each zone"), tr("For the report."), of="ZONES"),
            p.raster(
                "WEIGHTS",
                tr("Population raster"),
                tr("People, or anything else that is counted, in each cell. Blank to weigh by area."),
            ),
            p.text(
                "PERIOD",
                tr("Period"),
                tr(
                    "The times are averaged within each: 1 month, 1 year, 7 days, a number for numeric times, or "
                    "'all'. Blank for a row at each of the typed times, or else for one mean over the span of the data."
                ),
            ),
            options.times_parameter(tr("The moments that are averaged. Blank for even steps through the data's span.")),
            *options.estimation_parameters(),
            *p.advanced(
                options.realisations_parameter(400, least=20),
                p.integer(
                    "NODES",
                    tr("Nodes in each zone"),
                    tr("The points that stand for a zone. Blank for 96 or more, by its size and its stations."),
                    least=4,
                    most=100_000,
                ),
                p.seed(),
            ),
            p.features_output(
                "OUTPUT", tr("Zone means"), tr("The zones with their means."), p.POLYGONS, by_default=True
            ),
            *options.estimation_outputs(),
        ]

    def execute(self, run: Run) -> None:
        if run.given("WEIGHTS") and run.given("NETWORK"):
            raise InputError("Along a NETWORK, means are weighted by length. Leave WEIGHTS or NETWORK blank.")
        request, observed = read_request(run, []), read_observations(run)
        data = observed.observations
        if not data.sites.crs:
            raise InputError("Layer '{layer}' has no geometry, so it says nothing of zones.", layer=observed.table.name)
        table, periods = read_table(run, "ZONES", [run.text("ZONE_NAME")]), _read_periods(run, data)
        shapes = _read_polygons(run, observed.table.crs)
        if shapely.is_missing(shapes).all():
            raise InputError("The zones '{layer}' hold no polygon.", layer=table.name)
        _check_zones(run, table, shapes, data)
        stack = open_stack(run, "WEIGHTS") if run.given("WEIGHTS") else None
        if stack is not None and len(stack.bands) > 1:
            raise InputError("The population raster has {count} bands. Give it one.", count=len(stack.bands))
        rivers = _rivers_inside(run, observed.river, table, shapes) if observed.river else None
        estimation = prepare(run, observed)
        sites, nodes = (
            _river_nodes(run, estimation, shapes, rivers) if rivers else _area_nodes(run, estimation, shapes, stack)
        )
        sites = _with_covariates(run, estimation, sites)
        zones = np.repeat(arange(len(nodes)), [len(own.x) for own in nodes])
        unit = 1e3 if rivers else 1 if stack else 1e6  # km of river, people, or km²
        weights = np.array([own.weight for own in nodes]) / unit
        runner, count = run.runner.part(FITTING_SHARE + 0.1, 0.95), run.integer("REALISATIONS")
        found = zone_means(make_simulator(run, estimation), sites, zones, periods, count, request.threshold, runner)
        lengths = found.lengths_above(weights[: len(found.means)], request.confidence) if rivers else {}
        values = found.statistics(request.confidence) | {f"km_{name}": column for name, column in lengths.items()}
        values = {
            name: np.pad(column, ((0, len(table) - len(column)), (0, 0)), constant_values=np.nan)
            for name, column in values.items()
        }
        _warn_of_blanks(run, table, np.isnan(values["mean"]).all(axis=1))
        starts = time_column(np.array([times[0] for times in periods]), data.dated) if data.timed else None
        ends = time_column(np.array([times[-1] for times in periods]), data.dated)
        spans = {} if starts is None else {"bme_start": starts, "bme_end": ends}
        _write_means(run, table, spans, values, weights)
        if run.given("REPORT"):
            from .reports.simulation import report_zones

            labels = table.labels(run.text("ZONE_NAME")) if run.text("ZONE_NAME") else [None] * len(table)
            names = [label or tr("Feature {id}", id=number) for label, number in zip(labels, table.ids, strict=True)]
            report_zones(run, estimation, names, starts, values)


def _write_means(
    run: Run, table: Table, spans: dict[str, np.ndarray], values: dict[str, Floats], weights: Floats
) -> None:
    """A row for each zone and period. `spans` are by period, `weights` by zone, and `values` (zones, periods)."""
    rows = np.repeat(arange(len(table)), values["mean"].shape[1])
    columns = {field: np.tile(times, len(table)) for field, times in spans.items()}
    columns |= {name if name.startswith("km_") else f"bme_{name}": column.ravel() for name, column in values.items()}
    columns["bme_weight"] = weights[rows]
    write_extended(run, "OUTPUT", table, columns, rows=rows, style=styles.graduated("bme_mean"))


def _warn_of_blanks(run: Run, table: Table, blank: Bools) -> None:
    if not blank.any():
        return
    which = {"count": np.count_nonzero(blank), "id": table.ids[blank.argmax()]}
    run.warn(
        tr("{count:,} zone(s) have no river or covariate (first id: {id}). They are kept, with blank means.", **which)
        if run.given("NETWORK")
        else tr(
            "{count:,} zone(s) have no area, population or covariate (first id: {id}). They are kept, with blank "
            "means.",
            **which,
        )
    )


def _read_periods(run: Run, data: Observations) -> list[Floats]:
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


def _read_polygons(run: Run, crs: QgsCoordinateReferenceSystem) -> np.ndarray:
    """The zones, valid, and None where one has no area."""
    shapes = read_shapes(run, "ZONES", crs)
    if (broken := ~shapely.is_valid(shapes) & ~shapely.is_missing(shapes)).any():
        shapes[broken] = shapely.buffer(shapely.make_valid(shapes[broken]), 0)
        line = tr("{count:,} zone(s) with an invalid outline were repaired for the estimate.", count=broken.sum())
        if line not in run.notes:  # the zones may be read again in the raster's CRS
            run.log(line)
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


def _rivers_inside(run: Run, river: River, table: Table, shapes: np.ndarray) -> list[Segments | None]:
    rivers = list(run.runner.inner().map(Clipper(river.network).inside, list(shapes)))
    if not any(rivers):
        raise InputError(
            "No river of '{network}' runs through the zones '{layer}'. Check the CRS of both layers.",
            network=river.name,
            layer=table.name,
        )
    return rivers


def _river_nodes(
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


def _area_nodes(
    run: Run, estimation: Estimation, shapes: np.ndarray, stack: RasterStack | None
) -> tuple[Sites, list[ZoneNodes]]:
    """The nodes of all zones in the observations' CRS, and those of each."""
    data, crs = estimation.observed.observations, estimation.observed.table.crs
    counts = _nodes_per_zone(run, estimation, shapes)
    if stack is not None and stack.crs != crs:
        shapes = _read_polygons(run, stack.crs)
    jobs = list(zip(shapes, counts, strict=True))
    density = partial(_people, stack) if stack else partial(unit_areas, data.space)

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


def _with_covariates(run: Run, estimation: Estimation, sites: Sites) -> Sites:
    covariates = estimation.covariates
    if not covariates.names:
        return sites
    if lacking := [name for name in covariates.names if name not in covariates.rasters]:
        raise InputError(
            "The trend needs the covariate '{name}' throughout the zones. Add a raster of that name to COVARIATES.",
            name=lacking[0],
        )
    bands = [covariates.rasters[name] for name in covariates.names]
    values = sample_bands(run, bands, sites.x, sites.y, estimation.observed.table.crs)
    if lost := np.count_nonzero(np.isnan(list(values.values())).any(axis=0)):
        run.warn(tr("{count:,} node(s) lack a covariate. Their zones' means are over the rest.", count=lost))
    return replace(sites, covariates=values)
