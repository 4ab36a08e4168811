"""The covariance between a map's errors at different places, in units of the sill and on the working scale."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange
from ...messages import InputError
from ...runner import Runner, slices
from ..estimator import Estimator
from ..estimator.matrices import ANCHORED, COVARIATES, NOISE, PLACE, TARGET_COVARIATES, VALUE
from ..neighbours.plan import Plan
from ..observations import Sites
from ..simulation.kriging_weights import targets_at_once
from ..simulation.soft_draws import SoftSampler

MAX_ROWS = 10_000
LEAST_NOISE = 1e-7
"""Every sample is given this much error variance, so that close ones leave a system that can be solved."""

_FLAT = 1e4  # the prior variance of each term of the local mean, and the noise of a row that says nothing
_HUGE = 1e30
_ENTRIES = 2**17  # of a matrix, worked out at a time
_PRODUCTS = 2**33  # multiplications between two looks for a cancel


@dataclass(frozen=True)
class Targets:
    """Sites with their `rows` for `krige`, the local mean's `basis` (sites, terms), and the `variance` of the error.

    `whitened` is (sites, data rows). Its product for two sites is the covariance that the data explain.
    """

    sites: Sites
    rows: Floats
    basis: Floats
    whitened: Floats
    variance: Floats

    def take(self, rows: Ints) -> Targets:
        return Targets(
            self.sites.take(rows), self.rows[rows], self.basis[rows], self.whitened[rows], self.variance[rows]
        )


class MapErrors:
    """Kriging from all the rows that the map uses at any of `sites`, as one system.

    A row with a histogram, such as a non-detect, counts as the Gaussian that expectation propagation puts in its place.
    """

    def __init__(self, estimator: Estimator, sites: list[Sites], runner: Runner) -> None:
        if estimator.places.areas is not None:
            raise InputError("Sampling design cannot be combined with polygons as observations. Use points.")
        self.estimator, self.runner = estimator, runner
        self.rows = _rows_in_use(estimator, sites, runner)
        if len(self.rows) > MAX_ROWS:
            raise InputError(
                "{count:,} observations inform this area, which is over the limit of {limit:,}. Plan one part of it "
                "at a time, with MASK or EXTENT.",
                count=len(self.rows),
                limit=MAX_ROWS,
            )
        noise = estimator.data[:, NOISE] + LEAST_NOISE
        if estimator.soft and estimator.search.most_shaped:
            sampler = SoftSampler.of(estimator, runner)
            measured = sampler.whitening[len(sampler.tau) :].diagonal() ** 2
            noise[estimator.search.first_shaped :] += 1 / (sampler.tau + measured + 1 / _FLAT)
        self.data = estimator.data[self.rows]
        self.terms = estimator.terms if self.data[:, ANCHORED].any() else estimator.terms[:0]
        as_targets, along = estimator.as_targets(self.rows)
        self.basis = self._basis(as_targets)
        matrix = self._prior(self.data, estimator.between, as_targets, along)[0]
        for part in slices(len(matrix), 256):
            runner.check()
            matrix[part] += self.basis[part] @ self.basis.T
        matrix[np.diag_indices_from(matrix)] += noise[self.rows]
        self.factor = _cholesky(matrix, runner)

    def at(self, sites: Sites) -> Targets:
        """`sites` must all have a place, a time and every covariate."""
        estimator, rows = self.estimator, self.estimator.targets(sites)[1]
        basis, whitened, variance = self._basis(rows), np.empty((len(sites), len(self.rows))), np.empty(len(sites))

        def fill(part: slice) -> None:
            along = estimator.tables(sites.take(part))
            prior, variance[part] = self._prior(self.data, estimator.between, rows[part], along)
            whitened[part] = self._solved(prior + self.basis @ basis[part].T).T

        list(self.runner.map(fill, self._parts(len(sites), len(self.rows))))
        variance += np.sum(basis**2, axis=1) - np.einsum("ij,ij->i", whitened, whitened)
        return Targets(sites, rows, basis, whitened, np.maximum(variance, 0))

    def covariance(self, few: Targets, many: Targets, dtype: type = float) -> Floats:
        """Between the errors at two sets of targets, shaped (many, few)."""
        tables, places = self.estimator.tables, self.estimator.metric.places(few.sites)
        between = tables(places, places)
        data = np.insert(few.rows, [TARGET_COVARIATES] * (COVARIATES - TARGET_COVARIATES), 0, axis=1)
        data[:, PLACE] = few.sites.places
        result: Floats = np.empty((len(many.rows), len(data)), dtype)

        def fill(part: slice) -> None:
            prior = self._prior(data, between, many.rows[part], tables(many.sites.take(part), places))[0]
            result[part] = (prior + few.basis @ many.basis[part].T - few.whitened @ many.whitened[part].T).T

        list(self.runner.map(fill, self._parts(len(result), len(data))))
        return result

    def precision_and_weights(self, targets: Targets) -> Floats:
        """A line for each data row: its precision with every row, and then its kriging weight at each target."""
        size = len(self.rows)
        table = np.hstack([np.eye(size), targets.whitened.T])
        for part in self._parts(size, size):
            self.runner.check()
            table[:, part] = self._solved(table[:, part])
        for part in self._parts(table.shape[1], size):
            self.runner.check()
            table[:, part] = self._solved(table[:, part], "T")
        return table

    def _solved(self, columns: Floats, transposed: str = "N") -> Floats:
        return scipy.linalg.solve_triangular(self.factor, columns, transposed, lower=True, check_finite=False)

    def _parts(self, columns: int, lines: int) -> list[slice]:
        """Runs of columns that take a moment, where each of their `lines` is a sum over the data rows."""
        return slices(columns, max(1, min(2**20 // lines, _PRODUCTS // (lines * len(self.rows)))))

    def _prior(self, data: Floats, between: Floats, targets: Floats, along: Floats) -> tuple[Floats, Floats]:
        """The covariance before any data, drift included, as (data rows, targets); and the variance at each target.

        Both are read from the engine. Kriging from one row whose value and noise are the same huge number gives
        that row's covariance with the target as the mean, and leaves the target's variance as it was.
        """
        engine, count = copy(self.estimator), len(targets)
        engine.data, engine.between = data.copy(), between
        engine.data[:, [VALUE, NOISE]] = _HUGE
        targets, along = np.ascontiguousarray(targets), np.ascontiguousarray(along)
        result = np.empty((len(data), count))
        variance: Floats = np.ones(count)
        for part in slices(len(data), max(1, _ENTRIES // count)):
            self.runner.check()
            rows = arange(part.start, part.stop)
            each, none = arange(len(rows) + 1), np.zeros(len(rows) + 1, np.int64)
            entries = np.tile(arange(count), len(rows))
            plan = Plan(each, rows, none[1:] + 1, each, none, none[:0], count * each, entries)
            kriged = engine.krige(len(data), 0, engine.terms[:0], targets, along, plan, slice(0, len(rows)))
            result[part], variance = kriged.mean[: len(entries)].reshape(-1, count), kriged.variance[:count]
        return result, variance

    def _basis(self, rows: Floats) -> Floats:
        """The terms of the local mean, numbered as in `krige`, with a prior so wide that the data alone decide."""
        points = self.estimator.data[:, [0, 1, 3]]
        spans = np.ptp(points, axis=0)
        scaled = (rows[:, [0, 1, 3]] - points.mean(axis=0)) / np.where(spans > 0, spans, 1)
        variables = self.estimator.covariance.variables
        own = rows[:, [TARGET_COVARIATES]] if variables > 1 else np.zeros((len(rows), 1))
        first = np.where(own == 0, np.column_stack([np.ones(len(rows)), scaled, scaled**2]), 0)
        return np.sqrt(_FLAT) * np.column_stack([first, own == arange(1, variables)])[:, self.terms]


def _cholesky(matrix: Floats, runner: Runner) -> Floats:
    """In place and a block of columns at a time, so that it can be cancelled. Only the lower triangle is the factor."""
    for part in slices(len(matrix), 256):
        runner.check()
        block = matrix[part.start :, part] - matrix[part.start :, : part.start] @ matrix[part, : part.start].T
        corner = np.linalg.cholesky(block[: block.shape[1]])
        matrix[part.start :, part] = scipy.linalg.solve_triangular(corner, block.T, lower=True).T
    return matrix


def _rows_in_use(estimator: Estimator, groups: list[Sites], runner: Runner) -> Ints:
    used = np.zeros(len(estimator.data), bool)
    for sites in groups:
        for part in slices(len(sites), targets_at_once(estimator)):
            runner.check()
            along = estimator.tables(sites.take(part))
            plan = estimator.search.plan(estimator.targets(sites.take(part))[1], along)[0]
            used[plan.rows[: plan.row_starts[-1]]] = True
    if not used.any():
        raise InputError("No observation is within reach of the area. Check the area, MAX_DISTANCE and MAX_LAG.")
    return np.flatnonzero(used)
