"""The sites at which `softdata` makes rows, and how the rows were made."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.bme.derived import Recipe
from ....algorithms.bme.observations import Observations, Sites
from ....algorithms.bme.trend_fit import have_covariates
from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ...layers.crs import reproject, require_crs
from ...layers.raster.stack import RasterStack, stack_of
from ...layers.vector.table import read_table
from ...run import Run
from .covariate_rasters import CovariateRaster, sample_rasters
from .observations import DERIVED, ObservedLayer, typed_times

MAX_ROWS = 2_000_000
_USUAL_PLACES, _USUAL_ROWS = 10_000, 200_000


def with_rasters(run: Run, sites: Sites, crs: QgsCoordinateReferenceSystem, rasters: list[CovariateRaster]) -> Sites:
    return replace(sites, covariates=sample_rasters(run, rasters, sites, crs))


def soft_sites(
    run: Run, data: Observations, crs: QgsCoordinateReferenceSystem, rasters: list[CovariateRaster]
) -> Sites:
    """The places and times that get a soft row, with their covariates."""
    starts = [raster.periods[:, 0] for raster in rasters if raster.periods is not None]
    times = typed_times(run, data)
    if times is None:
        times = max(starts, key=len) if starts else np.unique(data.sites.t)
    if run.given("TARGETS"):
        table = read_table(run, "TARGETS", points=True)
        x, y = reproject(run, table.x, table.y, require_crs(table.crs, table.name), crs)
        places = Sites.of(x, y).take(np.isfinite(x + y)).one_per_place()  # the same row twice would count twice
        x, y = places.x, places.y
    else:
        count = run.optional_integer("COUNT") or int(np.clip(_USUAL_ROWS // len(times), 100, _USUAL_PLACES))
        finest = max(
            (raster.bands[0] for raster in rasters), key=lambda band: band.footprint.width * band.footprint.height
        )
        x, y = _lattice(run, data.sites, crs, stack_of(run, [finest]), count)
    if len(x) * len(times) > MAX_ROWS:
        raise InputError(
            "{places:,} places at {times:,} times are over the limit of {limit:,} soft rows. List fewer TIMES, or "
            "lower COUNT.",
            places=len(x),
            times=len(times),
            limit=MAX_ROWS,
        )
    sites = Sites.of(x, y, times[:, None], data.sites.crs)
    if len(sites):
        sites = with_rasters(run, sites, crs, rasters)
    complete = have_covariates(sites)
    if not complete.any():
        raise InputError(
            "No place and time for soft data has a value of every raster. Check EXTENT, TARGETS and TIMES."
        )
    if not complete.all():
        run.log(
            tr(
                "{count:,} place(s) and time(s) lack a covariate, and get no soft row.",
                count=np.count_nonzero(~complete),
            )
        )
    return sites.take(complete)


def _lattice(
    run: Run, sites: Sites, crs: QgsCoordinateReferenceSystem, stack: RasterStack, count: int
) -> tuple[Floats, Floats]:
    """The centres of every so many cells within the extent, in `crs`."""
    if run.given("EXTENT"):
        west, south, east, north = run.extent("EXTENT", crs)
    else:
        margin_x, margin_y = float(np.ptp(sites.x)) / 10, float(np.ptp(sites.y)) / 10
        west, east = float(sites.x.min()) - margin_x, float(sites.x.max()) + margin_x
        south, north = float(sites.y.min()) - margin_y, float(sites.y.max()) + margin_y
    probes = Sites.of(np.linspace(west, east, 101), np.linspace(south, north, 101)[:, None])
    x, y = reproject(run, probes.x, probes.y, crs, stack.crs)
    if stack.crs.isGeographic() and stack.grid.bounds[2] > 181:
        x = stack.grid.west + (x - stack.grid.west) % 360
    sizes = stack.grid.cell_width, stack.grid.cell_height
    columns, rows = (
        centres[(centres >= np.nanmin(axis) - size / 2) & (centres <= np.nanmax(axis) + size / 2)]
        for centres, axis, size in zip(stack.grid.centres(), (x, y), sizes, strict=True)
    )
    step = max(1, int(np.ceil(np.sqrt(len(columns) * len(rows) / count))))
    columns, rows = (axis[min(step, len(axis)) // 2 :: step] for axis in (columns, rows))
    nodes = Sites.of(columns, rows[:, None])
    x, y = reproject(run, nodes.x, nodes.y, stack.crs, crs)
    return x[np.isfinite(x)], y[np.isfinite(x)]


def read_recipe(run: Run, layer: ObservedLayer) -> tuple[Recipe, dict[str, Floats]] | None:
    """How the derived rows of INPUT were made, and the covariates of all its observations. None if it has none.

    `derive(recipe, training).rows(sites)` makes the rows again from other observations.
    """
    derived = layer.observations.derived
    if derived is None or not derived.any():
        return None
    texts = set(np.array(layer.table.labels(DERIVED), object)[layer.rows[derived]].tolist())
    if len(texts) > 1:
        raise InputError(
            "Layer '{layer}' mixes soft data from several runs. Make them in one run.", layer=layer.table.name
        )
    recipe = Recipe.parse(texts.pop())
    table = read_table(run, "INPUT", map(covariate_field, range(len(recipe.covariates))))
    return recipe, {
        name: table.numbers(covariate_field(place))[layer.rows] for place, name in enumerate(recipe.covariates)
    }


def covariate_field(place: int) -> str:
    return f"covar_{place + 1}"
