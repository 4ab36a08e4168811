"""The work of `simulate`."""

from __future__ import annotations

from contextlib import ExitStack
from typing import TYPE_CHECKING

import numpy as np

from ...algorithms.arrays import Floats
from ...algorithms.bme.posterior import Posterior
from ...algorithms.bme.simulation import Simulator
from ...algorithms.grid import MAX_CELLS, Tile
from ...algorithms.messages import InputError, tr
from ..layers import styles
from ..layers.feature_writer import write_table
from ..layers.observations import read_observations
from ..layers.raster_writer import RasterWriter
from .estimation import FITTING_SHARE, Estimation, prepare
from .grids import Frame, Preview, read_frame
from .observation_layer import time_column

if TYPE_CHECKING:
    from ..run import Run

MAX_BANDS = 65_535
"""GeoTIFF's limit."""

SHOWN = 4


class Summary:
    """The cells' count, sum and number above the threshold, by realisation and time; and a few maps to show."""

    def __init__(self, frame: Frame, count: int, threshold: float | None) -> None:
        self.threshold, self.preview = threshold, Preview(frame)
        self.cells, self.sums, self.above = np.zeros((3, count, len(frame.times)))

    def add(self, numbers: range, time: int, tile: Tile, values: Floats) -> None:
        known = values[:, ~np.isnan(values[0])]
        self.cells[numbers, time] += known.shape[1]
        self.sums[numbers, time] += known.sum(axis=1, dtype=float)
        if self.threshold is not None:
            self.above[numbers, time] += np.count_nonzero(known > self.threshold, axis=1)
        if numbers.start == 0:
            self.preview.add(time, tile, Posterior(dict(enumerate(values[:SHOWN])), np.empty(0, np.int64)))

    @property
    def means(self) -> Floats:
        return self.sums / self.cells

    @property
    def shares(self) -> Floats:
        return self.above / self.cells * (np.nan if self.threshold is None else 1)


def make_simulator(run: Run, estimation: Estimation) -> Simulator:
    observations, seed = estimation.observed.observations, run.integer("SEED")
    simulator = Simulator(observations, estimation.fit.model, estimation.neighbourhood, seed, run.runner.inner())
    run.log(tr("{count:,} realisation(s) are drawn, from seed {seed}.", count=run.integer("REALISATIONS"), seed=seed))
    if simulator.sampler is not None:
        run.log(
            tr(
                "In each, the true values of {count:,} soft row(s) are drawn first, all together.",
                count=len(simulator.sampler.linear),
            )
        )
    return simulator


def simulate(run: Run) -> None:
    observed, count = read_observations(run), run.integer("REALISATIONS")
    frame = read_frame(run, observed)
    grid, times = frame.grid, len(frame.times)
    if count * times > MAX_BANDS or count * times * grid.width * grid.height > MAX_CELLS:
        raise InputError(
            tr(
                "{count:,} realisations at {times:,} time(s) of {cells:,} cells are over the limits of {bands:,} bands "
                "and {limit:,} values. Use fewer, or larger cells. For means over areas and periods, use BME in Zones.",
                count=count,
                times=times,
                cells=grid.width * grid.height,
                bands=MAX_BANDS,
                limit=MAX_CELLS,
            )
        )
    estimation = prepare(run, observed)
    covariates = estimation.covariates.on_grid(run, grid, frame.crs)
    simulator, summary = make_simulator(run, estimation), Summary(frame, count, run.optional_number("THRESHOLD"))
    tiles = simulator.tiles(grid, frame.times, count, run.runner.part(FITTING_SHARE, 0.95), frame.inside, covariates)
    with ExitStack() as stack:
        writer = stack.enter_context(_writer(run, frame, count)) if run.given("OUTPUT") else None
        for numbers, time, tile, values in tiles:
            summary.add(numbers, time, tile, values)
            for number, cells in zip(numbers, values, strict=True):
                if writer is not None:
                    writer.write(tile, cells, number * times + time)
    if not summary.cells.all():
        raise InputError(tr("No cell could be simulated. Check that the mask, the extent and any covariates overlap."))
    columns = {"band": np.arange(count * times) + 1, "realisation": np.repeat(np.arange(count) + 1, times)}
    if observed.observations.timed:
        columns["time"] = time_column(np.tile(frame.times, count), observed.observations.dated)
    write_table(run, "OUTPUT_SUMMARY", {**columns, "mean": summary.means.ravel(), "share": summary.shares.ravel()})
    if run.given("REPORT"):
        from ..reports.simulation import report_realisations

        report_realisations(run, estimation, summary)


def _writer(run: Run, frame: Frame, count: int) -> RasterWriter:
    """Only the first realisation's bands get periods: the Temporal Controller can follow one."""
    names = [f"realisation {n + 1} {label}".strip() for n in range(count) for label in frame.labels or [""]]
    return RasterWriter(run, "OUTPUT", frame.grid, frame.crs, styles.raster_ramp(), bands=names, periods=frame.periods)
