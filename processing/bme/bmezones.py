"""BME means over polygons and periods."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np
    import shapely

    from ...algorithms.bme.zones import ZoneMeans, zone_means
    from ...algorithms.bme.zones.blocks import block_means
    from ...algorithms.bme.zones.nodes import in_layers
    from ...algorithms.core.arrays import Bools, Floats, Ints, arange
    from ...algorithms.parsing.dates import time_column
    from ..layers.output import styles
    from ..layers.output.feature_writer import write_extended
    from ..layers.raster.stack import open_stack
    from ..layers.vector.table import Table, read_table
    from ..run import Run
    from .common import zones
    from .common.depths import as_given
    from .common.estimation import FITTING_SHARE, prepare, read_request
    from .common.observations import read_observations
    from .common.realisations import make_simulator


class BmeZones(Algorithm):
    ID = "bmezones"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES ZONES ZONE_NAME PERIOD THRESHOLD OUTPUT REPORT"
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
                "How much is above the threshold? ha_expect is that area in hectares, and ha_lower and ha_upper its "
                "interval; share_low and share_high are the interval of bme_share. With a population raster, "
                "pop_expect, pop_lower and pop_upper count the people instead."
            ),
            tr(
                "With depths, the mean is over the layer from bme_top to bme_bottom, and m3_expect, m3_lower and "
                "m3_upper are the volume above the threshold in cubic metres."
            ),
            tr(
                "With a river network, the mean is along the rivers in each zone, by length, and bme_weight is their "
                "length in km. km_expect, km_lower and km_upper are the length above the threshold and its interval."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.observation_parameters(),
            *options.depth_parameters(),
            *options.secondary_parameters(),
            *options.area_parameters(),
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
            p.text(
                "DEPTHS",
                tr("Depth range"),
                tr(
                    "Metres below the surface, such as 0..2. More limits, such as 0, 0.3, 2 or 0..2 step 0.5, give a "
                    "row for each layer. Blank for the span of the samples."
                ),
            ),
            *options.estimation_parameters(),
            options.realisations_parameter(400, least=20),
            p.integer(
                "NODES",
                tr("Nodes in each zone"),
                tr("The points that stand for a zone. Blank for 96 or more, by its size and its stations."),
                least=4,
                most=100_000,
            ),
            p.seed(),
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
        table, periods = read_table(run, "ZONES", [run.text("ZONE_NAME")]), zones.read_periods(run, data)
        shapes = zones.read_polygons(run, observed.table.crs)
        if shapely.is_missing(shapes).all():
            raise InputError("The zones '{layer}' hold no polygon.", layer=table.name)
        zones.check_zones(run, table, shapes, data)
        stack = open_stack(run, "WEIGHTS") if run.given("WEIGHTS") else None
        if stack is not None and len(stack.bands) > 1:
            raise InputError("The population raster has {count} bands. Give it one.", count=len(stack.bands))
        rivers = zones.rivers_inside(run, observed.river, table, shapes) if observed.river else None
        limits = zones.read_layers(run, observed)
        estimation = prepare(run, observed)
        sites, nodes = (
            zones.nodes_on_rivers(run, estimation, shapes, rivers)
            if rivers
            else zones.nodes_in_areas(run, estimation, shapes, stack)
        )
        sites = zones.with_node_covariates(run, estimation, sites, np.unique(np.concatenate(periods)))
        zone_of_node = np.repeat(arange(len(nodes)), [len(own.x) for own in nodes])
        unit = 1e3 if rivers else 1 if stack else 1e6  # km of river, people, or km²
        weights = np.array([own.weight for own in nodes]) / unit
        measure, sizes = ("km", weights) if rivers else ("pop", weights) if stack else ("ha", weights * 100)
        rows, layers = arange(len(table)), {}
        if limits is not None:  # each layer of a zone counts as a zone
            sites, zone_of_node = in_layers(sites, zone_of_node, limits)
            rows, layer = np.divmod(arange(len(table) * (len(limits) - 1)), len(limits) - 1)
            measure, sizes = ("pop", weights[rows]) if stack else ("m3", weights[rows] * unit * np.diff(limits)[layer])
            given = as_given(limits, observed.as_heights)
            layers = {"bme_top": given[layer], "bme_bottom": given[layer + 1]}
        runner, count = run.runner.part(FITTING_SHARE + 0.1, 0.95), run.integer("REALISATIONS")
        found = zone_means(
            make_simulator(run, estimation), sites, zone_of_node, periods, count, request.threshold, runner
        )
        values = {f"bme_{name}": column for name, column in found.statistics(request.confidence).items()}
        if stack is None and not run.given("NODES"):
            blocks, exact = block_means(estimation.estimator, shapes, periods, request, run.runner.part(0.95, 0.97))
            for name, column in exact.items():
                values[f"bme_{name}"][blocks] = column
            if len(blocks):
                run.log(
                    tr(
                        "The means of {count:,} zone(s) are kriged as blocks, with no sampling error.",
                        count=len(blocks),
                    )
                )
        if rivers or request.threshold is not None:
            values |= _amounts_above(found, measure, sizes[: len(found.means)], request.confidence)
        values = {
            name: np.pad(column, ((0, len(rows) - len(column)), (0, 0)), constant_values=np.nan)
            for name, column in values.items()
        }
        _warn_of_blanks(run, table, np.isnan(values["bme_mean"]).reshape(len(table), -1).all(axis=1))
        starts = time_column(np.array([times[0] for times in periods]), data.dated) if data.timed else None
        ends = time_column(np.array([times[-1] for times in periods]), data.dated)
        spans = {} if starts is None else {"bme_start": starts, "bme_end": ends}
        _write_means(run, table, rows, spans, values, layers | {"bme_weight": weights[rows]})
        if run.given("REPORT"):
            from .reports.simulation import report_zones

            labels = table.labels(run.text("ZONE_NAME")) if run.text("ZONE_NAME") else [None] * len(table)
            names = [label or tr("Feature {id}", id=number) for label, number in zip(labels, table.ids, strict=True)]
            if layers:
                ends_of_layers = zip(rows, *layers.values(), strict=True)
                names = [f"{names[row]}, {top:g}..{bottom:g} m" for row, top, bottom in ends_of_layers]
            report_zones(run, estimation, names, starts, values, measure)


def _amounts_above(found: ZoneMeans, measure: str, sizes: Floats, confidence: float) -> dict[str, Floats]:
    """The fields that say how much of each zone is above the threshold. Their names fit a shapefile."""
    shares, amounts = found.amounts_above(np.ones(len(sizes)), confidence), found.amounts_above(sizes, confidence)
    fields = {"share_low": shares["lower"], "share_high": shares["upper"]}
    return fields | {f"{measure}_{name}": column for name, column in amounts.items()}


def _write_means(
    run: Run,
    table: Table,
    rows: Ints,
    spans: dict[str, np.ndarray],
    values: dict[str, Floats],
    of_zone: dict[str, Floats],
) -> None:
    """A row for each zone and period. `rows` and `of_zone` are by zone, `spans` by period, and `values` by both."""
    periods = values["bme_mean"].shape[1]
    columns = {field: np.tile(times, len(rows)) for field, times in spans.items()}
    columns |= {name: column.ravel() for name, column in values.items()}
    columns |= {name: np.repeat(column, periods) for name, column in of_zone.items()}
    style = styles.graduated("bme_mean")
    if periods > 1 and spans["bme_start"].dtype.kind == "M":
        style = styles.through_time(style, "bme_start", "bme_end")
    write_extended(run, "OUTPUT", table, columns, rows=np.repeat(rows, periods), style=style)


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
