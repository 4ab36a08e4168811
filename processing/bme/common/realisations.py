"""Setting up a simulation, and summing up its realisations as they come."""

from __future__ import annotations

import numpy as np

from ....algorithms.bme.estimator.posterior import Posterior
from ....algorithms.bme.network import Stretches
from ....algorithms.bme.simulation import Simulator
from ....algorithms.core.arrays import Floats
from ....algorithms.grid import Tile
from ....algorithms.messages import tr
from ...run import Run
from .estimation import Estimation
from .grids import Frame, Preview

SHOWN = 4


class RealisationSummary:
    """By realisation and time: the size of the map, its sum and the size above the threshold. And a few maps to show.

    A size is in cells, or in kilometres of `stretches`. A map of stretches is a line of values in `preview.images`.
    """

    def __init__(self, frame: Frame, count: int, threshold: float | None, stretches: Stretches | None) -> None:
        self.threshold, self.preview, self.stretches = threshold, Preview(frame), stretches
        self.sizes, self.sums, self.above = np.zeros((3, count, len(frame.times)))

    def add_tile(self, numbers: range, time: int, tile: Tile, values: Floats) -> None:
        self._add(numbers, time, values.reshape(len(numbers), -1), np.ones(tile.width * tile.height))
        if numbers.start == 0:
            self.preview.add(time, tile, Posterior(dict(enumerate(values[:SHOWN])), np.empty(0, np.int64)))

    def add_stretches(self, numbers: range, time: int, part: slice, values: Floats) -> None:
        assert self.stretches is not None
        self._add(numbers, time, values, self.stretches.length[part] / 1000)
        if numbers.start == 0 and time in self.preview.bands:
            for number, line in enumerate(values[:SHOWN]):
                self.preview.images.setdefault((number, time), np.empty(len(self.stretches.x)))[part] = line

    def _add(self, numbers: range, time: int, values: Floats, sizes: Floats) -> None:
        known = ~np.isnan(values[0])
        if not known.all():
            values, sizes = values[:, known], sizes[known]
        self.sizes[numbers, time] += sizes.sum()
        self.sums[numbers, time] += np.einsum("ij,j", values, sizes)
        if self.threshold is not None:
            self.above[numbers, time] += np.einsum("ij,j", values > self.threshold, sizes)

    @property
    def means(self) -> Floats:
        return self.sums / self.sizes

    @property
    def shares(self) -> Floats:
        return np.full(self.sizes.shape, np.nan) if self.threshold is None else self.above / self.sizes


def make_simulator(run: Run, estimation: Estimation) -> Simulator:
    seed = run.integer("SEED")
    simulator = Simulator.of(estimation.estimator, seed, run.runner.inner())
    run.log(tr("{count:,} realisation(s) are drawn, from seed {seed}.", count=run.integer("REALISATIONS"), seed=seed))
    if simulator.sampler is not None:
        run.log(
            tr(
                "In each, the true values of {count:,} soft row(s) are drawn first, all together.",
                count=len(simulator.sampler.linear),
            )
        )
    return simulator
