"""Soft data derived from covariates: what a raster says about the quantity at places where nothing was measured.

P(z | covariate) already holds the overall distribution of z, and so does BME's prior. A soft datum must be a
likelihood, so that distribution is divided out. Two further guards keep the map honest: a covariate must show a link
to z beyond what two unrelated smooth fields show by chance, and rows whose errors are alike count for less.
"""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
import scipy

from ...core.arrays import Floats, arange
from ...messages import InputError
from ...runner import Runner
from ..covariance import Covariance
from ..fitting import fit_model
from ..model import Model
from ..observations import Observations, Sites
from ..transforms import Transform
from ..trend import Trend
from ..trend_fit import fit_trend, have_covariates, residuals
from .links import Calibration, ClassTables, classes_of

METHODS = ("environmental correlation", "calibration", "as published")

SIGNIFICANCE = 0.01
_FEWEST_ROWS, _TESTED_ROWS = 12, 1200
_NEIGHBOURS = 48  # the soft rows that one estimate draws on


@dataclass(frozen=True)
class Recipe:
    """How soft rows are made, so that validation can make them again without the rows that it holds out.

    The quantity is cut into `classes`, and each covariate that is not `categorical` into `covariate_classes`.
    """

    method: str
    covariates: tuple[str, ...]
    categorical: tuple[str, ...] = ()
    classes: int = 6
    covariate_classes: int = 5
    transform: str = "automatic"

    def __str__(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def parse(cls, text: str) -> Recipe:
        try:
            read = cls(**json.loads(text))
            recipe = replace(read, covariates=tuple(read.covariates), categorical=tuple(read.categorical))
            if recipe.method in METHODS and 2 <= recipe.classes <= 50 and 2 <= recipe.covariate_classes <= 50:
                return recipe
        except (ValueError, TypeError, AttributeError, RecursionError):
            pass
        raise InputError("The field 'derived' is damaged or cut short. Make the soft data again, as a GeoPackage.")


@dataclass(frozen=True)
class Derivation:
    """What was learnt from `observations`, those that have every covariate, with their expected transformed `values`.

    `chances` is each covariate's p-value. `link` is None when none passed. `model` is that of the observations alone,
    and `errors` the covariance of what the link gets wrong.
    """

    observations: Observations
    values: Floats
    model: Model
    chances: dict[str, float]
    link: ClassTables | Calibration | None
    errors: Covariance | None

    def redundancy(self, sites: Sites) -> float:
        """How many neighbouring soft rows at `sites` say as much as one independent row: their summed correlation."""
        if self.errors is None or not self.errors.sill or self.model.covariance is None:
            return 1.0
        points = sites.points(self.observations.space)
        scaled = points * [1, 1, 1, self.model.covariance.space_time_metric()]
        probes = arange(0, len(points), 1 + len(points) // 200)
        near = scipy.spatial.cKDTree(scaled).query(scaled[probes], arange(min(_NEIGHBOURS, len(points))) + 1)[1]
        shared = _covariances(self.errors, points[near] - points[probes, None]).sum(axis=1).mean()
        return max(float(shared) / self.errors.sill, 1.0)

    def rows(self, sites: Sites) -> Observations | None:
        """A soft row at each site, which must have every covariate. None if the covariates say nothing."""
        if self.link is None or not len(sites):
            return None
        columns = self.link.columns(sites, 1 / self.redundancy(sites))
        data = self.observations
        rows = Observations.of(sites.x, sites.y, **columns, crs=sites.crs)
        return replace(rows, sites=sites, timed=data.timed, dated=data.dated)


def derive(
    recipe: Recipe, observations: Observations, runner: Runner | None = None, model: Model | None = None
) -> Derivation:
    """Learn how the recipe's covariates, in `Sites.covariates`, bear on the observations.

    `model` is a complete model of the observations with no trend; it is fitted if left out. The result's `rows`
    makes soft data at any sites that have the covariates.
    """
    runner = runner or Runner()
    data = observations.take(have_covariates(observations.sites))
    if len(data) < _FEWEST_ROWS or not np.ptp(data.hardened):
        raise InputError(
            "Soft data need at least {least} observations, not all equal, that have a value of every covariate; "
            "{count} have. Check the rasters' extents, CRSs and times.",
            least=_FEWEST_ROWS,
            count=len(data),
        )
    model = model or fit_model(data, transform=recipe.transform, trend="none", runner=runner.part(0, 0.6)).model
    assert model.transform is not None and model.covariance is not None
    values = np.add(*residuals(fit_trend("constant", data, model.transform), data, model.transform))
    chances = _chances(recipe, data, values, model.covariance)
    published = recipe.method == "as published"
    names = [name for name in recipe.covariates if chances[name] < SIGNIFICANCE or published]
    if not names:
        return Derivation(data, values, model, chances, None, None)
    useful = replace(data, sites=replace(data.sites, covariates={name: data.sites.covariates[name] for name in names}))
    link: ClassTables | Calibration
    if recipe.method == "calibration":
        link = Calibration.fit(useful, values, model.transform, recipe.categorical)
    else:
        link = ClassTables.fit(
            useful, values, model.transform, recipe.categorical, recipe.classes, recipe.covariate_classes, published
        )
    errors = None if published else _error_covariance(data, values, link.index(data.sites), runner.part(0.6, 1))
    return Derivation(data, values, model, chances, link, errors)


def _chances(recipe: Recipe, data: Observations, values: Floats, covariance: Covariance) -> dict[str, float]:
    """For each covariate, the chance of so strong a link to an unrelated field of this covariance.

    It is the F test of generalised least squares, on the covariate's rank and on its classes, whichever is stronger.
    """
    rows = np.sort(np.random.default_rng(0).permutation(len(data))[:_TESTED_ROWS])
    points = data.sites.take(rows).points(data.space)
    matrix = np.array([_covariances(covariance, points - point) for point in points])
    factor = scipy.linalg.cholesky(matrix + np.eye(len(rows)) * 0.01 * covariance.sill, lower=True)
    white = scipy.linalg.solve_triangular(factor, values[rows], lower=True)

    def unexplained(*columns: Floats) -> tuple[float, int]:
        design = scipy.linalg.solve_triangular(factor, np.column_stack([np.ones(len(rows)), *columns]), lower=True)
        solution, _, rank, _ = np.linalg.lstsq(design, white, rcond=1e-9)
        return float(np.sum((white - design @ solution) ** 2)), int(rank)

    def chance(*columns: Floats) -> float:
        (whole, _), (left, rank) = unexplained(), unexplained(*columns)
        if not 1 < rank < len(rows) or not whole:
            return 1.0
        ratio = max(whole - left, 0) / (rank - 1) / max(left / (len(rows) - rank), 1e-300)
        return float(scipy.special.fdtrc(rank - 1, len(rows) - rank, ratio))

    chances = {}
    for name in recipe.covariates:
        column, categorical = data.sites.covariates[name][rows], name in recipe.categorical
        classes = classes_of(column, categorical, recipe.covariate_classes).of(column)
        by_class = chance(*(classes == level for level in np.unique(classes)))
        ranks = np.searchsorted(np.sort(column), column) / len(rows)
        chances[name] = by_class if categorical else min(1.0, 2 * min(by_class, chance(ranks)))
    return chances


def _error_covariance(data: Observations, values: Floats, index: Floats, runner: Runner) -> Covariance | None:
    """The covariance of the part of the covariates' `index` that the quantity does not explain."""
    errors = index - np.polyval(np.polyfit(values - values.mean(), index, 1), values - values.mean())
    sites = data.sites
    field = Observations.of(sites.x, sites.y, errors, t=sites.t if data.timed else None, crs=sites.crs)
    return fit_model(field, Model(Transform(), Trend()), runner=runner).model.covariance


def _covariances(covariance: Covariance, lags: Floats) -> Floats:
    direction = np.degrees(np.arctan2(lags[..., 0], lags[..., 1]))
    return covariance(np.linalg.norm(lags[..., :3], axis=-1), np.abs(lags[..., 3]), direction)


def joined(observed: Observations, derived: Observations | None) -> Observations:
    """The observations, then the derived rows, which `Observations.derived` marks. Covariates are not kept."""
    parts = [observed] if derived is None else [observed, derived]
    x, y, t = (np.concatenate([getattr(part.sites, axis) for part in parts]) for axis in "xyt")
    sites = Sites(x, y, t, observed.sites.crs)
    names = ("value", "sd", "lower", "upper", "pdf")
    columns: dict[str, Any] = {n: np.concatenate([getattr(part, n) for part in parts]) for n in names}
    extra = len(sites) - len(observed)
    station = None if observed.station is None else np.append(observed.station, np.full(extra, None, object))
    return replace(observed, sites=sites, station=station, derived=arange(len(sites)) >= len(observed), **columns)
