"""The covariates of a trend, from rasters or fields: at the observations, at other points, and on a grid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.bme.covariates import supplied
from ....algorithms.bme.observations import Observations, Sites
from ....algorithms.bme.trend import Trend
from ....algorithms.bme.trend_fit import have_covariates
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.grid import Grid
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.classes import FIRST_WORD_CODE, class_codes
from ....algorithms.parsing.dates import time_labels
from ....algorithms.parsing.numerals import name_key
from ...layers.raster.names import bands_called
from ...layers.raster.stack import bands_of
from ...layers.vector.fields import field_called, read_numbers
from ...layers.vector.labels import read_labels
from ...layers.vector.table import Table, read_table
from ...run import Run
from .covariate_rasters import CovariateRaster, TileReader, average_rasters, read_rasters, sample_rasters
from .observations import ObservedLayer

_PARAMETERS = ("COVARIATES", "CATEGORICAL", "COVARIATE_FIELDS", "CATEGORICAL_FIELDS")


@dataclass(frozen=True)
class Covariates:
    """Where each of `names` comes from. At a point, one in `fields` is read from the field if there is one, and any
    other from its raster if there is one."""

    names: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    rasters: Mapping[str, CovariateRaster] = field(default_factory=dict)
    fields: tuple[str, ...] = ()
    saved_codes: frozenset[float] = frozenset()
    """The codes of the classes that a fitted trend knows."""
    labels: dict[float, str] = field(default_factory=dict)
    """The text behind the code of each class that was read as text."""
    dated: bool = False

    @classmethod
    def of(cls, run: Run, data: Observations, trend: Trend | None = None) -> Covariates:
        """Those that a fitted `trend` needs, or else all that were given."""
        given = [name for name in _PARAMETERS if run.given(name)]
        needed = supplied(trend.covariates) if trend else ()
        if trend is not None and not needed:
            if given:
                run.warn(tr("The model's trend uses no covariate, so {parameters} has no effect.", parameters=given[0]))
            return cls()
        has_rasters = {"COVARIATES", "CATEGORICAL"} & {*given}
        offered = read_rasters(run, data, needed) if has_rasters else []
        classes = run.texts("CATEGORICAL_FIELDS") if "CATEGORICAL_FIELDS" in given else []
        fields = [*(run.texts("COVARIATE_FIELDS") if "COVARIATE_FIELDS" in given else []), *classes]
        if data.sites.depth is not None:  # the depth is a covariate already
            fields = [name for name in fields if name != run.text("DEPTH")]
        every = [*(raster.name for raster in offered), *fields]
        names = needed or tuple({name_key(name): name for name in every}.values())
        own = {name_key(raster.name): raster for raster in offered}
        rasters = _paired(run, names, offered) if trend else {n: own[name_key(n)] for n in names if name_key(n) in own}
        chosen = [n for n in names if n in classes or (n in rasters and rasters[n].categorical)]
        categorical = trend.categorical if trend else tuple(chosen)
        rasters = {name: raster.called(name, name in categorical) for name, raster in rasters.items()}
        in_fields = tuple(name for name in names if name_key(name) in map(name_key, fields))
        saved_codes = trend.class_codes if trend else frozenset()
        return cls(tuple(names), categorical, rasters, in_fields, saved_codes, dated=data.dated)

    def at_targets(self, run: Run, parameter: str, table: Table, rows: Ints, sites: Sites) -> Sites:
        """`sites`, which are at `rows` of `table`, with their covariates."""
        if not self.names:
            return sites
        return _with_values(run, sites, self.at_features(run, parameter, table, rows, sites))

    def at_features(self, run: Run, parameter: str, table: Table, rows: Ints, sites: Sites) -> dict[str, Floats]:
        """The values at `rows` of `table`, which was read from the layer `parameter`. They are at `sites`."""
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
        columns = replace(columns, x=table.x, y=table.y)
        values = {
            name: self._column(run, columns, own, name in self.categorical)[rows] for name, own in in_fields.items()
        }
        rasters = [self.rasters[name] for name in self.names if name not in values]
        if sites.areas is None:
            values |= sample_rasters(run, rasters, Sites(table.x[rows], table.y[rows], sites.t, ""), table.crs)
        else:
            values |= average_rasters(run, rasters, sites)
        return {name: values[name] for name in self.names}

    def on_grid(
        self, run: Run, grid: Grid, crs: QgsCoordinateReferenceSystem, times: Sequence[float]
    ) -> TileReader | None:
        """What reads a tile of the rasters at one of `times`, aligned to `grid`. None if there are no covariates."""
        if not (rasters := self.everywhere(run, np.array(times))):
            return None
        run.log(tr("Cells that lack a covariate are left blank."))
        return TileReader.of(run, rasters, grid, crs, np.array(times))

    def at_places(self, run: Run, sites: Sites, crs: QgsCoordinateReferenceSystem) -> Sites:
        """`sites`, which are no layer's features, with their covariates from the rasters."""
        return _with_values(run, sites, sample_rasters(run, self.everywhere(run, sites.t), sites, crs))

    def everywhere(self, run: Run, times: Floats) -> list[CovariateRaster]:
        """The raster of each covariate. It is an error if one has none, or no band at one of `times`."""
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
        for name in self.names:
            if len(uncovered := times[self.rasters[name].positions(times) < 0]):
                raise InputError(
                    "The covariate '{name}' has no band for {time}. Choose TIMES that its bands cover.",
                    name=name,
                    time=time_labels(uncovered[:1], self.dated)[0],
                )
        return [self.rasters[name] for name in self.names]

    def _column(self, run: Run, table: Table, name: str, categorical: bool) -> Floats:
        if not categorical:
            try:
                return read_numbers(run, table, name)
            except InputError as error:
                raise InputError("{problem} A field of classes goes in CATEGORICAL_FIELDS.", problem=error) from None
        labels = read_labels(run, table, name, self.labels.values())
        codes = class_codes(labels, {*self.saved_codes, *self.labels})
        self.labels.update({code: label for label, code in codes.items()})
        return np.array([codes[label] if label else np.nan for label in labels])


def _paired(run: Run, names: Sequence[str], rasters: Sequence[CovariateRaster]) -> dict[str, CovariateRaster]:
    """The raster for each of `names` that has one."""
    by_name = {raster.name: raster for raster in rasters}
    bands = bands_called(names, [replace(raster.bands[0], name=raster.name) for raster in rasters], {})
    paired = {name: by_name[band.name] for name, band in bands.items() if band is not None}
    for name, raster in paired.items():
        if raster.name != name:
            run.log(tr("'{name}' is read from raster '{band}'.", name=name, band=raster.name))
    return paired


def _with_values(run: Run, sites: Sites, values: dict[str, Floats]) -> Sites:
    sites = sites.with_covariates(values)
    if lacking := np.count_nonzero(~have_covariates(sites)):
        run.warn(tr("{count:,} target(s) lack a covariate. They are kept, with blank estimates.", count=lacking))
    return sites


def with_covariates(run: Run, layer: ObservedLayer, covariates: Covariates) -> ObservedLayer:
    """The layer with the covariates in its observations' sites, less the rows that lack one."""
    if not covariates.names:
        return layer
    own, sites = layer.rows >= 0, layer.observations.sites
    values = covariates.at_features(run, "INPUT", layer.table, layer.rows[own], sites.take(own))
    if points := layer.points:
        more = covariates.at_features(run, "POINTS", points.table, points.rows, points.observations.sites)
        values = {name: np.append(column, more[name]) for name, column in values.items()}
    data = replace(layer.observations, sites=replace(sites.with_covariates(values), categorical=covariates.categorical))
    complete = have_covariates(data.sites)
    if complete.all():
        return replace(layer, observations=data)
    worst = max(values, key=lambda name: np.count_nonzero(np.isnan(values[name])))
    if not complete.any():
        raise InputError(
            "No observation has every covariate; '{name}' is missing most often. Check its extent, CRS and times.",
            name=worst,
        )
    first = complete.argmin()
    run.warn(
        tr(
            "{count:,} observation(s) lack a covariate, most often '{name}', and are left out (first id: {id}, in "
            "'{layer}').",
            count=np.count_nonzero(~complete),
            name=worst,
            id=layer.ids[first],
            layer=(points if points and not own[first] else layer).table.name,
        )
    )
    return replace(layer, observations=data).take(complete)
