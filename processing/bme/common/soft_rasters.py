"""The rasters of `softdata`, which may change with time, and the sites at which it makes rows."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.bme.derived import Recipe
from ....algorithms.bme.observations import Observations, Sites
from ....algorithms.bme.trend_fit import have_covariates
from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import parse_dates, parse_time_list
from ...layers.crs import reproject, require_crs
from ...layers.raster.band import Band
from ...layers.raster.stack import RasterStack, named_bands, stack_of
from ...layers.vector.table import read_table
from ...run import Run
from .observations import DERIVED, ObservedLayer

MAX_ROWS = 2_000_000
_USUAL_PLACES, _USUAL_ROWS = 10_000, 200_000


@dataclass(frozen=True)
class CovariateRaster:
    """A covariate as a stack of one band, or of a band for each of the rising `starts`."""

    name: str
    stack: RasterStack
    starts: Floats | None

    def at(self, run: Run, sites: Sites, crs: QgsCoordinateReferenceSystem) -> Floats:
        """NaN off the raster, and outside every band's period. A band lasts to the next, or one usual step."""
        first = np.unique(sites.places, return_index=True)[1]
        cells = self.stack.cells_at(*reproject(run, sites.x[first], sites.y[first], crs, self.stack.crs))
        values = self.stack.values_of(cells, run.runner.inner())
        if self.starts is None:
            return values[sites.places, 0].astype(float)
        bands = np.searchsorted(self.starts, sites.t + 1e-8, "right") - 1
        step = np.median(np.diff(self.starts))
        lengths = np.append(np.minimum(np.diff(self.starts), 1.11 * step), step)  # months differ by a tenth
        covered = (bands >= 0) & (sites.t - self.starts[bands] < lengths[bands] - 1e-8)
        return np.where(covered, values[sites.places, bands], np.nan).astype(float)


def read_rasters(run: Run, data: Observations) -> list[CovariateRaster]:
    layers: dict[str, list[Band]] = {}
    for band in named_bands(run, "COVARIATES", categorical="CATEGORICAL"):
        layers.setdefault(band.path, []).append(band)
    found: list[CovariateRaster] = []
    for bands in layers.values():
        starts = _band_times(run, data, bands) if len(bands) > 1 else None
        if starts is None:
            found += [CovariateRaster(band.name, stack_of(run, [band]), None) for band in bands]
        else:
            order = np.argsort(starts)
            found.append(CovariateRaster(bands[0].layer, stack_of(run, [bands[i] for i in order]), starts[order]))
            run.log(tr("Raster '{layer}' is one covariate at {count:,} times.", layer=bands[0].layer, count=len(bands)))
    if len({raster.name for raster in found}) < len(found):
        raise InputError("Two rasters have the same name. Rename one of the layers.")
    return found


def _band_times(run: Run, data: Observations, bands: list[Band]) -> Floats | None:
    layer, recorded = bands[0].layer, [band.time for band in bands]
    if run.text("BAND_TIMES").strip():
        if not data.timed:
            raise InputError("BAND_TIMES needs a TIME field.")
        starts = parse_time_list(run.text("BAND_TIMES"), data.dated, run.text("TIME_FORMAT"))
        if len(starts) != len(bands):
            raise InputError(
                "BAND_TIMES lists {times:,} times, and raster '{layer}' has {bands:,} bands.",
                times=len(starts),
                layer=layer,
                bands=len(bands),
            )
        return starts
    if data.dated and all(recorded) and len(set(recorded)) == len(bands):
        return np.array([*map(parse_dates(recorded).__getitem__, recorded)])
    if data.timed:
        run.warn(
            tr(
                "Each of the {count:,} bands of '{layer}' is taken as a covariate that never changes. If they are "
                "times, list them in BAND_TIMES.",
                count=len(bands),
                layer=layer,
            )
        )
    return None


def with_rasters(run: Run, sites: Sites, crs: QgsCoordinateReferenceSystem, rasters: list[CovariateRaster]) -> Sites:
    return replace(sites, covariates={raster.name: raster.at(run, sites, crs) for raster in rasters})


def soft_sites(
    run: Run, data: Observations, crs: QgsCoordinateReferenceSystem, rasters: list[CovariateRaster]
) -> Sites:
    """The places and times that get a soft row, with their covariates."""
    starts = [raster.starts for raster in rasters if raster.starts is not None]
    if data.timed and run.text("TIMES").strip():
        times = parse_time_list(run.text("TIMES"), data.dated, run.text("TIME_FORMAT"))
    else:
        times = max(starts, key=len) if starts else np.unique(data.sites.t)
    if run.given("TARGETS"):
        table = read_table(run, "TARGETS", points=True)
        x, y = reproject(run, table.x, table.y, require_crs(table.crs, table.name), crs)
        places = Sites.of(x, y).take(np.isfinite(x + y)).one_per_place()  # the same row twice would count twice
        x, y = places.x, places.y
    else:
        count = run.optional_integer("COUNT") or int(np.clip(_USUAL_ROWS // len(times), 100, _USUAL_PLACES))
        finest = max(rasters, key=lambda raster: raster.stack.grid.width * raster.stack.grid.height)
        x, y = _lattice(run, data.sites, crs, finest.stack, count)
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
