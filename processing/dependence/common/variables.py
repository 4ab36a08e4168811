"""The variables of a run as one matrix: from fields, from rasters, or from rasters at features."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsWkbTypes

from ....algorithms.core.arrays import Floats, Ints, arange
from ....algorithms.dependence.association import MAX_VARIABLES
from ....algorithms.dependence.estimator import Estimator
from ....algorithms.messages import InputError, tr
from ...layers.crs import read_shapes
from ...layers.predictors import chosen_fields, places_on, read_classes
from ...layers.raster.band import Band
from ...layers.raster.stack import RasterStack, open_stack
from ...layers.vector.fields import read_numbers, spelt
from ...layers.vector.table import Table, read_table
from ...run import Run
from .cells import read_lattice
from .table_screening import blank_totals, numeric_fields

_FEW_ROWS = 100


@dataclass(frozen=True)
class SamplePlaces:
    """Where the rows come from: the `rows` of a `table`, cells at `points` in `crs`, places on a `lattice`.

    `cells` holds the raster cell under each point, or -1.
    """

    table: Table | None = None
    rows: Ints | None = None
    points: Floats | None = None
    crs: QgsCoordinateReferenceSystem | None = None
    lattice: Ints | None = None
    cells: Ints | None = None


@dataclass(frozen=True)
class Variables:
    """`values` is (rows, variables), with NaN for missing. `classes` names the categorical ones."""

    names: tuple[str, ...]
    values: Floats
    classes: frozenset[str]
    sites: SamplePlaces
    bands: dict[str, Band] = field(default_factory=dict)

    @property
    def categorical(self) -> tuple[int, ...]:
        return tuple(index for index, name in enumerate(self.names) if name in self.classes)

    def only(self, names: Sequence[str]) -> Variables:
        if tuple(names) == self.names:
            return self
        return replace(self, names=tuple(names), values=self.values[:, [self.names.index(name) for name in names]])

    def usable(self, run: Run, estimator: Estimator, least: int) -> Variables:
        """Without the variables that can tell nothing, which are named in a warning; an error if too few are left."""
        if len(self.names) < least:
            raise InputError("Choose at least {least} field(s) or raster(s) that hold numbers.", least=least)
        counts = np.count_nonzero(~np.isnan(self.values), axis=0)
        estimator.require_rows(int(counts.max()))
        flaws = [flaw_of(name, column, estimator) for name, column in zip(self.names, self.values.T, strict=True)]
        kept = [name for name, flaw in zip(self.names, flaws, strict=True) if not flaw]
        if len(kept) < least:
            raise InputError(
                " ".join([*filter(None, flaws), tr("Choose at least {least} other(s).", least=least - len(kept))])
            )
        if len(kept) < len(flaws):
            run.warn(
                " ".join([tr("{count} variable(s) are left out.", count=len(flaws) - len(kept)), *filter(None, flaws)])
            )
        run.log(tr("{variables} variable(s), {rows:,} rows.", variables=len(kept), rows=len(self.values)))
        blanks = zip(self.names, (len(self.values) - counts).tolist(), strict=True)
        if listed := ", ".join(f"{name} ({count:,})" for name, count in blanks if count and name in kept):
            run.log(tr("Missing values, which are dropped pair by pair: {counts}.", counts=listed))
        if counts.max() < _FEW_ROWS:
            run.warn(tr("With only {count} rows, differences under about 0.2 nats may be chance.", count=counts.max()))
        return self.only(kept)


def flaw_of(name: str, values: Floats, estimator: Estimator) -> str:
    """Why a variable cannot be used, or nothing."""
    known = values[~np.isnan(values)]
    if len(known) < estimator.min_rows:
        return tr(
            "'{name}' has too few values: {count}, and an estimate takes at least {least}.",
            name=name,
            count=len(known),
            least=estimator.min_rows,
        )
    if known.min() == known.max():
        return tr("'{name}' is constant, so it cannot depend on anything.", name=name)
    return ""


def read_stack(run: Run, *more: str) -> RasterStack | None:
    if not run.wants(["RASTERS", "CATEGORICAL", *more]):
        return None
    return open_stack(run, "RASTERS", *more, categorical="CATEGORICAL")


def read_variables(run: Run, stack: RasterStack | None, target: str = "", *, by_cell: bool = False) -> Variables:
    """The fields of INPUT and the bands of `stack`. The field `target` is read into the table, but is no variable.

    With `by_cell`, points that only say where to read the rasters count once in each cell.
    """
    if not run.given("INPUT"):
        if stack is None or target or run.wants(["FIELDS", "CATEGORICAL_FIELDS"]):
            raise InputError("Choose an input layer and its fields, or rasters.")
        return _cells(run, stack, None)
    kind = QgsWkbTypes.geometryType(run.source("INPUT").wkbType())
    if stack is not None and kind not in (Qgis.GeometryType.Point, Qgis.GeometryType.Polygon):
        raise InputError(
            "Rasters are read at points or within polygons, and layer '{layer}' has neither. Leave the layer out "
            "to use every cell.",
            layer=run.source("INPUT").sourceName(),
        )
    points = stack is not None and kind == Qgis.GeometryType.Point
    table, names = read_fields(run, target, points=points, automatic=stack is None)
    own = _field_variables(run, table, names)
    if stack is None:
        return own
    sampled = at_points(run, stack, table) if points else _cells(run, stack, table)
    if by_cell and points and not names and not run.wants(["TIME", "STATION"]) and run.choice("REPEATS") != "keep":
        return _once_per_cell(run, sampled)
    if shared := sorted(set(own.names) & set(sampled.names)):
        raise InputError("'{name}' is both a field and a raster. Choose one, or rename it.", name=shared[0])
    values = np.hstack([own.values[sampled.sites.rows], sampled.values])
    return replace(sampled, names=own.names + sampled.names, values=values, classes=own.classes | sampled.classes)


def read_fields(run: Run, target: str = "", *, points: bool = False, automatic: bool = True) -> tuple[Table, list[str]]:
    """INPUT, and the names of its variables: those chosen, or if none are and `automatic`, all that hold numbers."""
    fields, roles = run.source("INPUT").fields(), [target, run.text("TIME"), run.text("STATION")]
    chosen = [spelt(fields, name) for name in chosen_fields(run) if name]
    automatic &= not chosen
    if len(fields if automatic else chosen) > MAX_VARIABLES:
        raise InputError("That is over the limit of {limit:,} variables. Choose fewer.", limit=MAX_VARIABLES)
    points |= QgsWkbTypes.flatType(run.source("INPUT").wkbType()) == Qgis.WkbType.Point
    table = read_table(run, "INPUT", [*(fields.names() if automatic else chosen), *roles], points=points)
    if automatic:
        return table, numeric_fields(run, table, but=roles)
    if target and spelt(fields, target) in chosen:
        run.log(tr("'{name}' is the target, so it is no candidate.", name=target))
    return table, [name for name in dict.fromkeys(chosen) if name != spelt(fields, target)]


def _field_variables(run: Run, table: Table, names: Sequence[str]) -> Variables:
    classes = frozenset(spelt(table.source.fields(), name) for name in run.texts("CATEGORICAL_FIELDS"))
    advice = tr("If the field holds text that names classes, choose it under Categorical fields.")
    values = np.empty((len(table), len(names)), order="F")
    for name, column in zip(names, values.T, strict=True):
        run.runner.check()
        if name in classes:
            column[:] = read_classes(run, table, name, sort=False).values
        else:
            column[:] = read_numbers(run, table, name, advice=advice)
    blank_totals(run, table, values, [place for place, name in enumerate(names) if name not in classes])
    return Variables(tuple(names), values, classes, SamplePlaces(table, arange(len(table))))


def band_variables(stack: RasterStack, values: Floats, sites: SamplePlaces) -> Variables:
    classes = frozenset(band.name for band in stack.bands if band.categorical)
    return Variables(stack.names, values, classes, sites, {band.name: band for band in stack.bands})


def at_points(run: Run, stack: RasterStack, table: Table) -> Variables:
    x, y = places_on(run, stack, table)
    values = stack.sample(x, y, run.runner.part(0, 0.05), np.float64)
    outside = np.count_nonzero(np.isnan(values).all(axis=1))
    if outside and outside == len(table):
        raise InputError("No point of '{layer}' lies on the rasters' data. Check its CRS.", layer=table.name)
    if outside:
        run.log(tr("{count:,} point(s) of '{layer}' lie off the rasters' data.", count=outside, layer=table.name))
    sites = SamplePlaces(table, arange(len(table)), np.column_stack([x, y]), stack.crs, cells=stack.cells_at(x, y))
    return band_variables(stack, values, sites)


def _once_per_cell(run: Run, sampled: Variables) -> Variables:
    """The first of the points in each cell that has data: repeats would be each other's nearest neighbours."""
    sites = sampled.sites
    assert sites.table is not None
    assert sites.points is not None
    assert sites.cells is not None
    rows = np.flatnonzero(~np.isnan(sampled.values).all(axis=1))
    kept = rows[np.sort(np.unique(sites.cells[rows], return_index=True)[1])]
    if repeats := len(rows) - len(kept):
        run.log(
            tr("{count:,} point(s) of '{layer}' repeat a cell, and count once.", count=repeats, layer=sites.table.name)
        )
    return replace(
        sampled, values=sampled.values[kept], sites=replace(sites, rows=kept, points=sites.points[kept], cells=None)
    )


def _cells(run: Run, stack: RasterStack, polygons: Table | None) -> Variables:
    lattice = read_lattice(run, stack, None if polygons is None else read_shapes(run, "INPUT", stack.crs))
    if polygons is not None and not len(lattice.cells):
        raise InputError("No polygon of '{layer}' holds a cell with data. Check its CRS.", layer=polygons.name)
    points = np.column_stack(stack.centres(lattice.cells))
    return band_variables(
        stack, lattice.values, SamplePlaces(polygons, lattice.owners, points, stack.crs, lattice.places)
    )


def read_estimator(run: Run) -> Estimator:
    method, _, norm = run.choice("ESTIMATOR").partition("-")
    neighbours = run.integer("NEIGHBOURS")
    if method == "copent":
        run.log(tr("The estimate is copent's formula with {k} neighbours, in nats.", k=neighbours))
    else:
        run.log(tr("The estimate rests on {k} nearest neighbours among dithered ranks, in nats.", k=neighbours))
    return Estimator(method, neighbours, run.optional_integer("DITHERS"), run.integer("SEED"), euclidean=bool(norm))
