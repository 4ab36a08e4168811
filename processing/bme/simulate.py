"""Conditional realisations on a grid, or along rivers."""

from __future__ import annotations

from contextlib import ExitStack

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np
    import shapely

    from ...algorithms.bme.network import RiverNetwork, Stretches
    from ...algorithms.bme.simulation import Simulator
    from ...algorithms.core.arrays import arange
    from ...algorithms.grid import MAX_CELLS
    from ...algorithms.parsing.dates import time_column
    from ...algorithms.runner import Runner, slices
    from ..layers.output import styles
    from ..layers.output.feature_writer import write_table
    from ..layers.output.raster_writer import RasterWriter
    from ..run import Run
    from .common.depths import as_given
    from .common.estimation import FITTING_SHARE, Estimation, prepare
    from .common.grids import Frame, read_frame
    from .common.observations import ObservedLayer, read_observations
    from .common.realisations import RealisationSummary, make_simulator
    from .common.rivers.stretches import describe_stretches, read_stretches, stretch_sites, write_stretches


MAX_BANDS = 65_535
"""GeoTIFF's limit."""

MAX_FIELDS, MAX_LINE_VALUES = 1000, 50_000_000
"""Of OUTPUT_LINES. A GeoPackage takes 2,000 fields, and the values are held until all are drawn."""

_STRETCHES_AT_ONCE = 1024


class Simulate(Algorithm):
    ID = "simulate"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES MASK CELL_SIZE THRESHOLD REALISATIONS OUTPUT REPORT"
    TAGS = ("bme", "conditional simulation", "realisation", "realization", "monte carlo", "uncertainty", "risk")

    def displayName(self) -> str:
        return tr("Simulate realisations")

    def summary(self) -> list[str]:
        return [
            tr("Draws maps that could each be the truth: they honour the hard and soft data, and are as rough as it."),
            tr(
                "A BME map is smoother than the real field, and says nothing of how errors at different places go "
                "together. Run your own calculation on each realisation, and the spread of its answers is its "
                "uncertainty."
            ),
            tr(
                "Each band is one realisation, in the data's own units. With several times, all the times of the first "
                "realisation come first, then those of the second."
            ),
            tr(
                "With a river network, distance runs along the water. The realisations can then be written as lines, "
                "and the summary gives the length of river above the threshold in each."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.observation_parameters(),
            *options.depth_parameters(),
            *options.secondary_parameters(),
            *options.area_parameters(),
            options.times_parameter(
                tr("Each realisation runs through all. Blank for up to twelve of the data's times.")
            ),
            options.depths_parameter(tr("Each time runs through all. Blank for about ten through the data.")),
            *options.grid_parameters(),
            options.realisations_parameter(16),
            p.seed(),
            *options.network_parameters(),
            options.spacing_parameter(),
            *options.model_parameters(),
            p.number(
                "THRESHOLD",
                tr("Threshold"),
                tr("A limit in the data's units. The report and the summary give the share of the map above it."),
            ),
            *options.neighbourhood_parameters(),
            p.raster_output("OUTPUT", tr("Realisations"), tr("A band for each realisation and time."), by_default=True),
            p.features_output(
                "OUTPUT_LINES",
                tr("Realisations along the rivers"),
                tr("With a network: a line for each stretch and time, with a field for each realisation."),
                p.LINES,
            ),
            p.features_output(
                "OUTPUT_SUMMARY",
                tr("Summary of each band"),
                tr(
                    "Its realisation and time, its mean over the cells, and the share of them above the threshold. "
                    "With a network, both are by length of river."
                ),
            ),
            *options.estimation_outputs(),
        ]

    def execute(self, run: Run) -> None:
        if run.given("OUTPUT_LINES") and not run.given("NETWORK"):
            run.warn(tr("OUTPUT_LINES is not written, since it needs the river lines in NETWORK."))
        observed, count = read_observations(run), run.integer("REALISATIONS")
        frame = read_frame(run, observed)
        stretches = _read_stretches(run, observed.river.network, frame, count) if observed.river else None
        if on_grid := stretches is None or run.given("OUTPUT"):
            _check_grid(frame, count)
        estimation = prepare(run, observed)
        simulator = make_simulator(run, estimation)
        summary = RealisationSummary(frame, count, run.optional_number("THRESHOLD"), stretches)
        runner, share = run.runner.part(FITTING_SHARE, 0.95), 0.0
        if on_grid:
            share = 1.0 if stretches is None else 0.5  # of the progress bar
            _on_grid(run, estimation, simulator, summary, runner.part(0, share))
        if stretches is not None:
            _along_rivers(run, estimation, simulator, summary, runner.part(share, 1))
        if not summary.sizes.all():
            raise InputError("No cell could be simulated. Check that the mask, the extent and any covariates overlap.")
        _write_summary(run, observed, summary)
        if run.given("REPORT"):
            from .reports.simulation import report_realisations

            report_realisations(run, estimation, summary)


def _check_grid(frame: Frame, count: int) -> None:
    grid, times = frame.grid, len(frame.times)
    if count * times > MAX_BANDS or count * times * grid.width * grid.height > MAX_CELLS:
        raise InputError(
            "{count:,} realisations at {times:,} time(s) and depth(s) of {cells:,} cells are over the limits of "
            "{bands:,} bands and {limit:,} values. Use fewer, or larger cells. For means over areas and periods, use "
            "BME in zones.",
            count=count,
            times=times,
            cells=grid.width * grid.height,
            bands=MAX_BANDS,
            limit=MAX_CELLS,
        )


def _read_stretches(run: Run, network: RiverNetwork, frame: Frame, count: int) -> Stretches:
    """Those whose middle is in the extent and the mask."""
    stretches = read_stretches(run, network, len(frame.times))
    kept = np.ones(len(stretches.x), bool)
    for shapes in ([shapely.box(*frame.grid.bounds)] if run.given("EXTENT") else None, frame.mask):
        if shapes is not None:
            inside = shapely.STRtree(shapely.points(stretches.x, stretches.y)).query(shapes, "intersects")[1]
            kept &= np.bincount(inside, minlength=len(kept)) > 0
    if not kept.any():
        raise InputError("No stretch of the network has its middle in the mask and the extent. Check their CRS.")
    if not kept.all():
        run.log(tr("{count:,} of them lie outside the mask or the extent, and are left out.", count=np.sum(~kept)))
    rows, limit = int(kept.sum()) * len(frame.times), MAX_LINE_VALUES if run.given("OUTPUT_LINES") else MAX_CELLS
    if count * rows > limit:
        raise InputError(
            "{count:,} realisations of {rows:,} stretches and times are over the limit of {limit:,} values. Use "
            "fewer, or raise SPACING.",
            count=count,
            rows=rows,
            limit=limit,
        )
    if count > MAX_FIELDS and run.given("OUTPUT_LINES"):
        raise InputError(
            "OUTPUT_LINES has a field for each realisation, up to a limit of {limit:,}. Use fewer, or ask only "
            "for the summary.",
            limit=MAX_FIELDS,
        )
    return stretches.take(kept)


def _on_grid(
    run: Run, estimation: Estimation, simulator: Simulator, summary: RealisationSummary, runner: Runner
) -> None:
    frame, (count, times) = summary.preview.frame, summary.sizes.shape
    covariates = estimation.covariates.on_grid(run, frame.grid, frame.crs, frame.times)
    tiles = simulator.tiles(frame.grid, frame.times, count, runner, frame.inside, covariates, frame.depths)
    with ExitStack() as stack:
        writer = stack.enter_context(_writer(run, frame, count)) if run.given("OUTPUT") else None
        for numbers, time, tile, values in tiles:
            if summary.stretches is None:
                summary.add_tile(numbers, time, tile, values)
            if writer is not None:
                writer.write_bands(tile, values, [number * times + time for number in numbers])


def _along_rivers(
    run: Run, estimation: Estimation, simulator: Simulator, summary: RealisationSummary, runner: Runner
) -> None:
    observed, stretches, times = estimation.observed, summary.stretches, np.array(summary.preview.frame.times)
    assert stretches is not None and simulator.network is not None
    sites = stretch_sites(run, estimation, stretches, times)
    count, each = len(summary.sizes), len(stretches.x)
    parts = [
        slice(first + part.start, first + part.stop)
        for first in range(0, len(sites), each)
        for part in slices(each, _STRETCHES_AT_ONCE)
    ]
    kept = np.empty((count, len(sites))) if run.given("OUTPUT_LINES") else None
    for numbers, part, values in simulator.parts(sites, parts, count, runner):
        time, first = divmod(part.start, each)
        summary.add_stretches(numbers, time, slice(first, first + values.shape[1]), values)
        if kept is not None:
            kept[numbers, part] = values
    if kept is not None:
        fields = {f"sim_{number}": column for number, column in enumerate(kept, 1)}
        described = describe_stretches(run, simulator.network, stretches)
        write_stretches(run, "OUTPUT_LINES", observed, stretches, times, described, fields, "sim_1")


def _write_summary(run: Run, observed: ObservedLayer, summary: RealisationSummary) -> None:
    observations, depths = observed.observations, summary.preview.frame.depths
    count, times = summary.sizes.shape
    columns = {"band": arange(count * times) + 1, "realisation": np.repeat(arange(count) + 1, times)}
    if observations.timed:
        columns["time"] = time_column(np.tile(summary.preview.frame.times, count), observations.dated)
    if depths:
        columns["depth"] = as_given(np.tile(depths, count), observed.as_heights)
    columns |= {"mean": summary.means.ravel(), "share": summary.shares.ravel()}
    if summary.stretches is not None:
        columns |= {"km_total": summary.sizes.ravel(), "km_above": (summary.shares * summary.sizes).ravel()}
    write_table(run, "OUTPUT_SUMMARY", columns)


def _writer(run: Run, frame: Frame, count: int) -> RasterWriter:
    """Only the first realisation's bands get periods: the Temporal Controller can follow one."""
    names = [f"realisation {n + 1} {label}".strip() for n in range(count) for label in frame.labels or [""]]
    return RasterWriter(
        run,
        "OUTPUT",
        frame.grid,
        frame.crs,
        styles.raster_ramp(),
        bands=names,
        periods=frame.periods,
        elevations=frame.elevations,
    )
