"""The front door of BME."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
from numpy.typing import ArrayLike

from ..core.arguments import (
    Method,
    Table,
    as_numbers,
    as_table,
    as_times,
    coordinate_shape,
    warn,
)
from ..core.arrays import Bools, Floats, arange
from ..grid import Grid
from ..messages import InputError, RowError, tr
from ..parsing.dates import time_column
from .areas import sites_of_shapes
from .covariate_tables import needed_columns, with_table
from .covariates import supplied
from .depth import bands, check_depths, default_depths
from .design import Design, Planner, StationRanking
from .estimator import Estimator
from .estimator.posterior import STATISTICS, Posterior, Request
from .fitting import AUTOMATIC, fit_model
from .folds import automatic_method, make_folds
from .formula import parse_covariance
from .map_defaults import check_times, default_cell, default_extent, default_times
from .mapping import estimate_grid
from .model import Model
from .neighbours import Neighbourhood
from .observations import Observations, Sites
from .observations.areas import Areas
from .observations.screening import screen
from .scores import score
from .transforms import Transform
from .validation import Validator


@dataclass(frozen=True)
class PosteriorGrid(Posterior):
    """A `Posterior` on `grid`, north up. Each statistic is (times, depths, rows, columns), less any that is None."""

    grid: Grid
    times: np.ndarray | None
    depths: Floats | None = None


@dataclass(kw_only=True, eq=False)
class BME(Method):
    """Bayesian Maximum Entropy estimation from exact and uncertain data, in space or in space and time.

    Parameters
    ----------
    covariance : Text such as "nugget(0.1) + exponential(1, 300)", with ranges in metres. Blank to fit one.
    transform : "automatic", "none", "log", "sqrt", "normal scores", "log-sinh", "probability", or a `Transform`.
    trend : "automatic", "none", "constant", "linear", "quadratic", "exponential" or "covariates".
    categorical : The covariates whose numbers are codes of classes.
    neighbourhood : The limits of the search, and the local mean.
    crs : Anything that pyproj reads, such as "EPSG:4326". Without it, coordinates are metres.
    threshold : A limit in the data's units, for the probability of exceeding it.
    confidence : The percentage of probability between the lower and upper bounds.
    node_spacing : The distance between the nodes that stand for a polygon, in the units of the coordinates.
    model : A model from an earlier fit. Whatever it lacks is fitted.

    `fit` sets `model_`, `observations_`, `estimator_`, and `notes_`, which explain what was chosen.

    >>> bme = BME(covariance="exponential(1, 300)").fit(([0, 100], [0, 0]), [1.0, 3.0])
    >>> bme.predict(([0, 50], [0, 0])).mean.round(6).tolist()
    [1.0, 2.0]
    """

    covariance: str = ""
    transform: str | Transform = AUTOMATIC
    trend: str = AUTOMATIC
    categorical: Sequence[str] = ()
    neighbourhood: Neighbourhood | None = None
    crs: str = ""
    threshold: float | None = None
    confidence: float = 90.0
    node_spacing: float | None = None
    model: Model | None = None

    def fit(
        self,
        coordinates: tuple[ArrayLike, ...],
        values: ArrayLike = np.nan,
        *,
        sd: ArrayLike = np.nan,
        lower: ArrayLike = np.nan,
        upper: ArrayLike = np.nan,
        exposure: ArrayLike | None = None,
        covariates: Table | None = None,
        secondary: Table | Mapping[str, ArrayLike | Observations] | None = None,
        depth: ArrayLike | None = None,
    ) -> BME:
        """Fit the model to observations at `coordinates`: (x, y), or (x, y, time) with dates or numbers.

        The other arguments have a value for each row, in the data's units, and NaN is a blank. `values` alone are
        exact, and with `sd` Gaussian. `lower` and `upper` give an interval, and `upper` alone a non-detect.
        `depth` is in metres, positive down.
        With an `exposure`, such as a population, the values are Poisson counts and the results are rates.

        A list of shapely polygons and points can take the place of x and y, here and in `predict`: (shapes,) or
        (shapes, time). A polygon's value is the mean over it.

        `secondary` has other variables by name, for co-kriging. Each is a column for the same rows, which may then
        lack a value, or `Observations` of its own, at any places and with soft rows.
        """
        coordinates, areas = self._centres(coordinates, None)
        sites, dated, _ = self._sites(coordinates)
        given = {"values": values, "sd": sd, "lower": lower, "upper": upper}
        values, sd, lower, upper = (as_numbers(column, name, len(sites)) for name, column in given.items())
        blank = np.isnan([values, lower, upper]).all(axis=0) & (secondary is not None)
        values, t = np.where(blank, 0.0, values), sites.t if len(coordinates) == 3 else None
        data = Observations.of(
            sites.x,
            sites.y,
            values,
            sd=sd,
            lower=lower,
            upper=upper,
            t=t,
            crs=self.crs,
            dated=dated,
            exposure=exposure,
            areas=areas,
        )
        data = replace(data, sites=data.sites.at_depth(depth))
        if data.sites.depth is not None and (lacking := ~np.isfinite(data.sites.depth)).any():
            raise RowError(lacking, tr("the depth is missing or infinite."))
        model, neighbourhood = self.model or Model(), self.neighbourhood or Neighbourhood()
        data = replace(data, sites=with_table(data.sites, covariates, self.categorical, model.trend))
        if secondary is not None:
            data = _with_secondary(data, blank, secondary)
        if self.covariance.strip():
            model = model.with_covariance(parse_covariance(self.covariance))
        zero_mean = neighbourhood.local_mean == "zero"
        fit = fit_model(
            data, model, transform=self.transform, trend=self.trend, zero_mean=zero_mean, runner=self.runner
        )
        self.estimator_ = Estimator(data, fit.model, neighbourhood, runner=self.runner)
        self.observations_, self.model_, self.notes_ = data, fit.model, fit.notes
        self._covariance_given = model.covariance is not None
        warn(screen(data)[1] + fit.warnings + self.estimator_.adapted.warnings(data, np.flatnonzero(~blank)))
        for name, adapted in self.estimator_.secondary.items():
            own = data.secondary[name]
            warn([f"{name}: {line}" for line in adapted.warnings(own, arange(len(own)))])
        return self

    def predict(
        self,
        coordinates: tuple[ArrayLike, ...],
        covariates: Table | None = None,
        *,
        depth: ArrayLike | None = None,
        statistics: Sequence[str] = (),
    ) -> Posterior:
        """The posterior at `coordinates`, in the data's units and the coordinates' shape.

        It has `mean`, `sd`, `variance`, `lower`, `median`, `upper`, `mode` and, with a threshold, `exceedance`. Naming
        only the `statistics` that you need is faster. Give `depth`, in metres, if `fit` was given it.
        """
        coordinates, areas = self._centres(coordinates, self.observations_.sites)
        sites, shape = self._targets(coordinates, covariates, depth)
        found = self.estimator_.predict(sites.over(areas), self._request(statistics), self.runner)
        return Posterior({key: found[key].reshape(shape) for key in found.values}, found.flags.reshape(shape))

    def grid(
        self,
        region: tuple[float, float, float, float] | None = None,
        spacing: float | None = None,
        *,
        times: ArrayLike | None = None,
        depths: ArrayLike | None = None,
        covariates: Mapping[str, ArrayLike] | None = None,
        statistics: Sequence[str] = ("mean", "sd"),
    ) -> PosteriorGrid:
        """A map of `region` (west, east, south, north, as in Verde) in square cells of `spacing`, in the CRS's units.

        By default it covers the data, at up to 12 of their times and about as many `depths`, in metres. Each of
        `covariates` is (rows, columns), north up.
        """
        data = self.observations_
        if region is None:
            bounds = default_extent(data.sites, data.space.in_degrees)
        else:
            west, east, south, north = as_numbers(region, "region", 4).tolist()
            bounds = west, south, east, north
        if not (bounds[0] < bounds[2] and bounds[1] < bounds[3]):
            raise InputError("The region is empty. Give it as (west, east, south, north).")
        days, dated = (default_times(data), data.dated) if times is None else as_times(np.ravel(times), "times")
        self._check_times(days if data.timed or times is not None else None, dated)
        levels = None if depths is None else as_numbers(np.ravel(depths), "depths")
        if levels is None and data.sites.depth is not None:
            levels = default_depths(data.sites.depth)
        warn(check_depths(data.sites, levels))
        band_times, band_depths = bands(days, levels)
        grid = Grid.covering(*bounds, default_cell(*bounds) if spacing is None else spacing, len(band_times))
        if any(np.shape(cells) != grid.shape for cells in (covariates or {}).values()):
            raise InputError("Each covariate must have the grid's shape, {shape}.", shape=grid.shape)
        rasters = {name: cells.reshape(grid.shape) for name, cells in self._covariates(covariates, None).items()}
        request = self._request(statistics)
        found = estimate_grid(self.estimator_, grid, band_times, request, self.runner, rasters, band_depths)
        axes = time_column(days, dated) if data.timed else None, levels
        shape = (*(len(axis) for axis in axes if axis is not None), *grid.shape)
        values = {key: found[key].reshape(shape) for key in found.values}
        return PosteriorGrid(values, found.flags.reshape(shape), grid, *axes)

    def cross_validate(
        self, method: str = AUTOMATIC, folds: int | None = None, block: float | None = None, seed: int = 0
    ) -> pd.DataFrame:
        """Scores of held-out predictions (rmse, r2, coverage and others), with a row for each kind of observation.

        `method` is "leave one out", "stations", or "blocks" of side `block` in metres. They are dealt into `folds`.
        """
        data, refit = self.observations_, not self._covariance_given
        method = automatic_method(data, block) if method == AUTOMATIC else method
        validator = Validator(data, self.model_, self.neighbourhood or Neighbourhood(), None, refit, self.confidence)
        predictions = validator.predict(make_folds(data, method, folds, block, seed), self.runner)
        return pd.DataFrame(score(predictions, data, self.estimator_.transform, self.confidence)).T

    def design(
        self,
        area: tuple[ArrayLike, ...],
        count: int,
        *,
        goal: str = "uncertainty",
        candidates: tuple[ArrayLike, ...] | None = None,
        spacing: float = 0.0,
        covariates: Table | None = None,
        candidate_covariates: Table | None = None,
    ) -> Design:
        """The best `count` places to sample next, in rank order, with their `x`, `y` and `gain`.

        `area` is the coordinates of points that cover the study area evenly. The places are chosen among them, or
        among `candidates`, and at least `spacing` metres from any other sample. The goal "uncertainty" lowers the mean
        variance on the working scale, and "threshold" the share of the area on the wrong side of `threshold`.

        >>> bme = BME(covariance="exponential(1, 100)").fit(([0, 100], [0, 0]), [1.0, 3.0])
        >>> bme.design((range(101), 0), 1).x.tolist()
        [50.0]
        """
        sites = self._targets(area, covariates)[0]
        offered = sites if candidates is None else self._targets(candidates, candidate_covariates)[0]
        planner = Planner(self.estimator_, sites, goal, self.threshold, runner=self.runner)
        design = planner.choose(offered, count, spacing)
        warn(design.warnings(count))
        return design

    def rank_stations(
        self, area: tuple[ArrayLike, ...], *, goal: str = "uncertainty", covariates: Table | None = None
    ) -> StationRanking:
        """The stations that the map of `area` would miss least, in order, with their `x`, `y` and `loss`.

        The arguments are those of `design`.
        """
        sites = self._targets(area, covariates)[0]
        return Planner(self.estimator_, sites, goal, self.threshold, runner=self.runner).rank_stations()

    def save(self, path: str | Path) -> None:
        """Write the model file that Processing reads. It holds no observations."""
        self.model_.save(path)

    @classmethod
    def load(cls, path: str | Path) -> BME:
        """A BME whose `model` is the file's. Give it the observations with `fit`, which keeps that model."""
        return cls(model=Model.load(path))

    def _centres(self, coordinates: Any, observed: Sites | None) -> tuple[tuple[ArrayLike, ...], Areas | None]:
        """The coordinates with x and y in the place of any shapes, and the areas of those."""
        shapes, *others = coordinates if isinstance(coordinates, tuple) and coordinates else (coordinates,)
        if not (np.iterable(shapes) and isinstance(next(iter(shapes), None), shapely.Geometry)):
            return coordinates, None
        sites = sites_of_shapes(np.array(shapes, object), 0.0, self.crs, self.node_spacing, observed, self.runner)
        return (sites.x, sites.y, *others), sites.areas

    def _sites(self, coordinates: tuple[ArrayLike, ...]) -> tuple[Sites, bool, tuple[int, ...]]:
        """The sites, whether their times are dates, and the shape that they came in."""
        if not isinstance(coordinates, tuple) or len(coordinates) not in (2, 3):
            raise InputError("The coordinates must be a tuple of columns: (x, y), or (x, y, time).")
        t, dated = as_times(coordinates[2] if len(coordinates) == 3 else 0.0, "time")
        x, y = as_numbers(coordinates[0], "x"), as_numbers(coordinates[1], "y")
        shape = coordinate_shape(x, y, t)
        return Sites.of(x, y, t, self.crs), dated, shape

    def _targets(
        self, coordinates: tuple[ArrayLike, ...], covariates: Table | None, depth: ArrayLike | None = None
    ) -> tuple[Sites, tuple[int, ...]]:
        """The sites to estimate at, with their covariates, and the shape that they came in."""
        sites, dated, shape = self._sites(coordinates)
        self._check_times(sites.t if len(coordinates) == 3 else None, dated)
        if depth is not None and not shape:  # a profile under one place
            sites, shape = sites.take(np.zeros(np.size(depth), np.int64)), np.shape(depth)
        sites = replace(sites, covariates=self._covariates(covariates, len(sites))).at_depth(depth)
        warn(check_depths(self.observations_.sites, sites.depth))
        return sites, shape

    def _check_times(self, times: Floats | None, dated: bool) -> None:
        data = self.observations_
        if (times is not None, dated) != (data.timed, data.dated):
            raise InputError("Give time as it was given to fit: as dates, as numbers, or not at all.")
        if times is not None:
            warn(check_times(data, times, self._covariance_given))

    def _covariates(self, table: Table | None, rows: int | None) -> dict[str, Floats]:
        return needed_columns(table, supplied(self.model_.covariates), rows, self.estimator_.trend)

    def _request(self, statistics: Sequence[str]) -> Request:
        every = [name for name in STATISTICS if name != "exceedance" or self.threshold is not None]
        chosen = [statistics] if isinstance(statistics, str) else statistics or every
        return Request(tuple(chosen), self.confidence, self.threshold)


def _with_secondary(
    data: Observations, blank: Bools, given: Table | Mapping[str, ArrayLike | Observations]
) -> Observations:
    """The rows that are not `blank`, with the secondary variables. A column of those has a value for each of `data`."""
    secondary = {}
    for name, column in (given if isinstance(given, Mapping) else as_table(given, "secondary")).items():
        if not isinstance(column, Observations):
            values = as_numbers(column, str(name), len(data))
            if np.isnan(values).all():
                raise InputError("The secondary variable '{name}' has no value.", name=name)
            sites = data.sites.take(~np.isnan(values))
            own = Observations.of(sites.x, sites.y, values[~np.isnan(values)])
            column = replace(own, sites=sites, timed=data.timed, dated=data.dated)
        secondary[str(name)] = column
    if blank.all():
        raise InputError("There are no observations.")
    return replace(data.take(~blank), secondary=secondary)
