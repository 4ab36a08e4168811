"""The covariates of a trend, from rasters or fields: at the observations, at other points, and on a grid."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.bme.observations import Sites
from ....algorithms.bme.trend import Trend
from ....algorithms.bme.trend_fit import have_covariates
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.classes import FIRST_WORD_CODE, class_code
from ....algorithms.parsing.numerals import name_key
from ...layers.crs import reproject
from ...layers.raster.band import Band
from ...layers.raster.stack import RasterStack, bands_of, named_bands, stack_of
from ...layers.vector.fields import field_called, read_numbers
from ...layers.vector.labels import read_labels
from ...layers.vector.table import Table, read_table
from ...run import Run
from .observations import ObservedLayer

TileReader = Callable[[Tile, float], dict[str, Floats]]

_PARAMETERS = ("COVARIATES", "CATEGORICAL", "COVARIATE_FIELDS", "CATEGORICAL_FIELDS")


@dataclass(frozen=True)
class Covariates:
    """Where each of `names` comes from. At a point, one in `fields` is read from the field if there is one, and any
    other from its raster if there is one."""

    names: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    rasters: Mapping[str, Band] = field(default_factory=dict)
    fields: tuple[str, ...] = ()
    saved_codes: frozenset[float] = frozenset()
    """The codes of the classes that a fitted trend knows."""
    labels: dict[float, str] = field(default_factory=dict)
    """The text behind the code of each class that was read as text."""

    @classmethod
    def of(cls, run: Run, trend: Trend | None = None) -> Covariates:
        """Those that a fitted `trend` needs, or else all that were given."""
        given = [name for name in _PARAMETERS if run.given(name)]
        if trend is not None and not trend.covariates:
            if given:
                run.warn(tr("The model's trend uses no covariate, so {parameters} has no effect.", parameters=given[0]))
            return cls()
        has_rasters = {"COVARIATES", "CATEGORICAL"} & {*given}
        bands = named_bands(run, "COVARIATES", categorical="CATEGORICAL") if has_rasters else []
        classes = run.texts("CATEGORICAL_FIELDS") if "CATEGORICAL_FIELDS" in given else []
        fields = [*(run.texts("COVARIATE_FIELDS") if "COVARIATE_FIELDS" in given else []), *classes]
        names = trend.covariates if trend else {name_key(n): n for n in [*(b.name for b in bands), *fields]}.values()
        by_key = {name_key(name): band for band in bands for name in (band.description, band.name)}
        rasters = {name: by_key[name_key(name)] for name in names if name_key(name) in by_key}
        chosen = [n for n in names if n in classes or (n in rasters and rasters[n].categorical)]
        categorical = trend.categorical if trend else tuple(chosen)
        rasters = {n: replace(band, name=n, categorical=n in categorical) for n, band in rasters.items()}
        in_fields = tuple(name for name in names if name_key(name) in map(name_key, fields))
        return cls(tuple(names), categorical, rasters, in_fields, trend.class_codes if trend else frozenset())

    def at_targets(self, run: Run, parameter: str, table: Table, rows: Ints, sites: Sites) -> Sites:
        """`sites`, which are at `rows` of `table`, with their covariates."""
        if not self.names:
            return sites
        values = self.at_features(run, parameter, table)
        return _with_values(run, sites, {name: column[rows] for name, column in values.items()})

    def at_features(self, run: Run, parameter: str, table: Table) -> dict[str, Floats]:
        """The values at every row of `table`, which was read from the layer `parameter`. NaN where there is none."""
        sought = [name for name in self.names if name in self.fields or name not in self.rasters]
        in_fields = {name: own for name in sought if (own := field_called(name, table.source.fields().names()))}
        if lacking := [name for name in self.names if name not in in_fields and name not in self.rasters]:
            raise InputError(
                "The trend needs the covariate '{name}', and neither a raster in COVARIATES nor a field of "
                "'{layer}' has that name.",
                name=lacking[0],
                layer=table.name,
            )
        columns = table if {*in_fields.values()} <= {*table.columns} else read_table(run, parameter, in_fields.values())
        values = {name: self._column(run, columns, own, name in self.categorical) for name, own in in_fields.items()}
        bands = [self.rasters[name] for name in self.names if name not in values]
        values |= sample_bands(run, bands, table.x, table.y, table.crs)
        return {name: values[name] for name in self.names}

    def on_grid(self, run: Run, grid: Grid, crs: QgsCoordinateReferenceSystem) -> TileReader | None:
        """What reads a tile of the rasters, aligned to `grid`. None if there are no covariates."""
        if not (bands := self._bands(run)):
            return None
        run.log(tr("Cells that lack a covariate are left blank."))
        return partial(_read_tile, stack_of(run, bands, grid, crs))

    def at_places(self, run: Run, sites: Sites, crs: QgsCoordinateReferenceSystem) -> Sites:
        """`sites`, which are no layer's features, with their covariates from the rasters."""
        return _with_values(run, sites, sample_bands(run, self._bands(run), sites.x, sites.y, crs))

    def _bands(self, run: Run) -> list[Band]:
        if lacking := [name for name in self.names if name not in self.rasters]:
            raise InputError(
                "To map the trend, the covariate '{name}' is needed everywhere. Add a raster of that name to "
                "COVARIATES; the rasters given are: {given}.",
                name=lacking[0],
                given=", ".join(band.name for band in bands_of(run, "COVARIATES")) or tr("none"),
            )
        if any(code >= FIRST_WORD_CODE for code in self.labels):
            raise InputError(
                "A field's classes are words, which a raster's numbers cannot match. Use the raster alone, or "
                "give the field the same numbers."
            )
        return [self.rasters[name] for name in self.names]

    def _column(self, run: Run, table: Table, name: str, categorical: bool) -> Floats:
        if not categorical:
            try:
                return read_numbers(run, table, name)
            except InputError as error:
                raise InputError("{problem} A field of classes goes in CATEGORICAL_FIELDS.", problem=error) from None
        labels = read_labels(run, table, name)
        codes = {label: class_code(label, self.saved_codes) for label in set(labels) if label}
        self.labels.update({code: label for label, code in codes.items()})
        return np.array([codes[label] if label else np.nan for label in labels])


def sample_bands(
    run: Run, bands: Sequence[Band], x: Floats, y: Floats, crs: QgsCoordinateReferenceSystem
) -> dict[str, Floats]:
    """The value of the cell under each point, read on each raster's own grid."""
    values: dict[str, Floats] = {}
    for footprint in dict.fromkeys(band.footprint for band in bands):
        stack = stack_of(run, [band for band in bands if band.footprint == footprint])
        sampled = stack.sample(*reproject(run, x, y, crs, stack.crs), run.runner.part(0, 0), np.float64)
        values |= dict(zip(stack.names, sampled.T, strict=True))
    return values


def _with_values(run: Run, sites: Sites, values: dict[str, Floats]) -> Sites:
    sites = replace(sites, covariates=values)
    if lacking := np.count_nonzero(~have_covariates(sites)):
        run.warn(tr("{count:,} target(s) lack a covariate. They are kept, with blank estimates.", count=lacking))
    return sites


def _read_tile(stack: RasterStack, tile: Tile, _time: float) -> dict[str, Floats]:
    return dict(zip(stack.names, stack.read(tile, np.float64), strict=True))


def with_covariates(run: Run, layer: ObservedLayer, covariates: Covariates) -> ObservedLayer:
    """The layer with the covariates in its observations' sites, less the rows that lack one."""
    if not covariates.names:
        return layer
    values = {name: column[layer.rows] for name, column in covariates.at_features(run, "INPUT", layer.table).items()}
    data = replace(
        layer.observations,
        sites=replace(layer.observations.sites, covariates=values, categorical=covariates.categorical),
    )
    complete = have_covariates(data.sites)
    if complete.all():
        return replace(layer, observations=data)
    worst = max(values, key=lambda name: np.count_nonzero(np.isnan(values[name])))
    if not complete.any():
        raise InputError(
            "No observation has every covariate; '{name}' is missing most often. Check its extent and CRS.", name=worst
        )
    run.warn(
        tr(
            "{count:,} observation(s) lack a covariate, most often '{name}', and are left out (first id: {id}).",
            count=np.count_nonzero(~complete),
            name=worst,
            id=layer.table.ids[layer.rows[complete.argmin()]],
        )
    )
    return replace(layer, observations=data.take(complete), rows=layer.rows[complete])
