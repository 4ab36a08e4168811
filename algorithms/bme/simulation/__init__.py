"""Conditional realisations: whole fields, each as likely as any other to be the truth.

A realisation is an unconditional field u, plus the kriged differences between the data and u at the data (Matheron's
rule). The values behind intervals and limits are drawn first, jointly, and a Gaussian row's error is drawn with u.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import scipy

from ...core.arrays import Bools, Floats, arange
from ...grid import Grid, Tile
from ...messages import InputError
from ...runner import Runner, slices
from ..estimator import Estimator
from ..estimator.kriging import NOISE, PLACE, VALUE
from ..mapping import tile_sites
from ..model import Model
from ..neighbours import Neighbourhood
from ..network import RiverNetwork
from ..observations import Observations, Sites
from ..residuals import Residuals
from .brownian_motion import Steps
from .kriging_weights import kriging_weights, targets_at_once
from .soft_draws import SoftSampler
from .spectral import BATCH, Fields

MAX_REALISATIONS = 10_000
CHUNK = 2**14
"""The sites to give `Ensemble.transformed` at a time."""

_MOST_BATCHES, _MOST_DIFFERENCES = 8, 2**25  # in one ensemble
_STEP = 2048


@dataclass(frozen=True)
class Ensemble:
    """The realisations `numbers`, ready to be evaluated anywhere. `differences` is (data rows, realisations)."""

    estimator: Estimator
    numbers: range
    fields: Sequence[Fields]
    differences: Floats
    network: RiverNetwork | None

    def transformed(self, sites: Sites, runner: Runner, *, local: bool = True) -> Floats:
        """The realisations on the transformed scale, as (sites, realisations). NaN without a place or a trend."""
        estimator, values = self.estimator, np.full((len(sites), len(self.numbers)), np.nan)
        points = sites.points(estimator.space)
        known = np.flatnonzero(np.isfinite(points.sum(axis=1)))
        if len(known):
            sites, points = sites.take(known), points[known]
            offsets, simulated = estimator.trend.at(sites) + estimator.mean, self._kriged(sites, points, runner)
            for part in slices(len(known), _STEP):
                runner.check()
                steps = Steps.of(self.network, sites.x[part], sites.y[part]) if self.network else None
                free = np.hstack([fields.at(points[part], steps, local=local) for fields in self.fields])
                values[known[part]] = offsets[part, None] + (simulated[part] + free)[:, : len(self.numbers)]
        return values

    def _kriged(self, sites: Sites, points: Floats, runner: Runner) -> Floats:
        estimator, kriged = self.estimator, np.zeros((len(points), self.differences.shape[1]))
        for part in slices(len(points), targets_at_once(estimator)):
            targets = np.column_stack([points[part], np.full(len(points[part]), -1.0)])
            along = estimator.metric.distances(sites.take(part), estimator.places)
            plan, shares = estimator.search.plan(targets, along)
            for entries, weights, _ in kriging_weights(estimator, estimator.terms, targets, along, plan):
                runner.check()
                owners, places = np.unique(plan.targets[entries], return_inverse=True)
                blend = np.ones(len(places)) if shares is None else shares[entries]
                kriged[part][owners] += scipy.sparse.csr_array((blend, (places, arange(len(places))))) @ (
                    weights @ self.differences
                )
        return kriged


class Simulator:
    """Realisation i depends on the seed and on i, not on how many are drawn nor on where they are evaluated.

    The other arguments are those of `Estimator`. With a `network`, distance runs along it, and every site counts as
    at the nearest place on it.

    >>> from ..formula import parse_covariance
    >>> data = Observations.of(x=[0, 100], y=0, value=[1.0, 3.0])
    >>> simulator = Simulator(data, Model(covariance=parse_covariance("exponential(1, 300)")))
    >>> simulator.at(Sites.of([0, 100], 0), count=2).round(6).tolist()
    [[1.0, 3.0], [1.0, 3.0]]
    """

    def __init__(
        self,
        observations: Observations,
        model: Model,
        neighbourhood: Neighbourhood | None = None,
        seed: int = 0,
        runner: Runner | None = None,
        network: RiverNetwork | None = None,
    ) -> None:
        self.estimator = estimator = Estimator(observations, model, neighbourhood, network)
        self.network = network
        self.steps = Steps.of(network, estimator.places.x, estimator.places.y) if network else None
        assert model.covariance is not None
        self.covariance, self.seed, self.sampler = model.covariance, seed, None
        if estimator.soft and estimator.search.most_shaped:
            residuals = Residuals.of(observations, estimator.transform, estimator.trend)
            self.sampler = SoftSampler.of(estimator, residuals, runner or Runner())

    def ensembles(self, count: int, runner: Runner) -> Iterator[tuple[Ensemble, Runner]]:
        """The first `count` realisations, as many at a time as fit in memory, each with its share of the progress."""
        if not 1 <= count <= MAX_REALISATIONS:
            raise InputError("The number of realisations is from 1 to {limit:,}.", limit=MAX_REALISATIONS)
        size = BATCH * int(np.clip(_MOST_DIFFERENCES // (BATCH * len(self.estimator.data)), 1, _MOST_BATCHES))
        for part in slices(count, size):
            own, batches = runner.part(part.start / count, part.stop / count), range(part.start, part.stop, BATCH)
            fields, differences = zip(*own.part(0, 0.1).map(partial(self._batch, runner.inner()), batches), strict=True)
            ensemble = Ensemble(self.estimator, range(count)[part], fields, np.hstack(differences), self.network)
            yield ensemble, own.part(0.1, 1)

    def _batch(self, runner: Runner, first: int) -> tuple[Fields, Floats]:
        generator, data = np.random.default_rng([self.seed, first]), self.estimator.data
        fields = Fields.of(self.covariance, generator, self.estimator.metric)
        values = data[:, [VALUE]] + np.sqrt(data[:, [NOISE]]) * generator.standard_normal((len(data), BATCH))
        if self.sampler is not None:
            values[self.estimator.search.first_shaped :] = self.sampler.draw(generator, runner)
        values *= self.estimator.sd
        for part in slices(len(data), CHUNK):
            runner.check()
            steps = self.steps.take(data[part, PLACE].astype(np.int64)) if self.steps else None
            values[part] -= fields.at(data[part, :VALUE], steps)
        return fields, values

    def at(self, sites: Sites, count: int, runner: Runner | None = None) -> Floats:
        """`count` realisations in the data's units, shaped (realisations, sites)."""
        values = np.empty((count, len(sites)))
        for numbers, part, found in self.parts(sites, slices(len(sites), CHUNK), count, runner or Runner()):
            values[numbers, part] = found
        return values

    def parts(
        self, sites: Sites, parts: Sequence[slice], count: int, runner: Runner
    ) -> Iterator[tuple[range, slice, Floats]]:
        """Some realisations' numbers, one of the `parts` of the sites, and its values as (realisations, sites)."""
        for ensemble, own in self.ensembles(count, runner):
            results = own.map(partial(ensemble.transformed, runner=own.inner()), [sites.take(part) for part in parts])
            for part, values in zip(parts, results, strict=True):
                yield ensemble.numbers, part, self.estimator.transform.inverse(values.T)

    def tiles(
        self,
        grid: Grid,
        times: Sequence[float],
        count: int,
        runner: Runner,
        inside: Callable[[Tile], Bools] | None = None,
        covariates: Callable[[Tile, float], Mapping[str, Floats]] | None = None,
    ) -> Iterator[tuple[range, int, Tile, Floats]]:
        """Some realisations' numbers, a time's position, a tile, and its values as (realisations, rows, columns).

        For a tile, `inside` marks the cells to simulate and `covariates` gives the trend's.
        """
        side = int(CHUNK**0.5)
        places = [(band, tile) for band in range(len(times)) for tile in grid.tiles(side, side)]
        chunks = [(float(times[band]), tile) for band, tile in places]
        for ensemble, own in self.ensembles(count, runner):
            results = own.spread(partial(_simulate_tile, ensemble, grid, inside, covariates, own.inner()), chunks)
            for (band, tile), values in zip(places, results, strict=True):
                yield ensemble.numbers, band, tile, values


def _simulate_tile(
    ensemble: Ensemble,
    grid: Grid,
    inside: Callable[[Tile], Bools] | None,
    covariates: Callable[[Tile, float], Mapping[str, Floats]] | None,
    runner: Runner,
    chunk: tuple[float, Tile],
) -> Floats:
    time, tile = chunk
    sites = tile_sites(grid, tile, time, ensemble.estimator.crs, inside, covariates)
    values = ensemble.estimator.transform.inverse(ensemble.transformed(sites, runner))
    return np.ascontiguousarray(values.T, np.float32).reshape(-1, tile.height, tile.width)
