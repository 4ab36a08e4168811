"""The target of a variable selection, with its candidates: a field, a raster, or presences against background."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.core.arrays import Floats, arange
from ....algorithms.dependence.estimator import Estimator
from ....algorithms.dependence.selection import target_kind
from ....algorithms.messages import InputError, tr
from ...layers.crs import reproject
from ...layers.predictors import read_classes
from ...layers.raster.cells import CellAreas, random_cells
from ...layers.raster.stack import RasterStack, bands_of
from ...layers.vector.fields import read_numbers, warn_of_codes
from ...layers.vector.labels import holds_words
from ...layers.vector.table import Table, read_table
from ...run import Run
from .null_model import centres
from .variables import (
    SamplePlaces,
    Variables,
    at_points,
    band_variables,
    field_variables,
    flaw_of,
    _once_per_cell,
    read_fields,
    read_stack,
    read_variables,
)

_BACKGROUND_CELLS = 10_000
_LEAST_CLASS_SIZE = 4


@dataclass(frozen=True)
class SelectionTarget:
    """A value for each row of the candidates. `kind` is "numeric", "class" or "presence"."""

    name: str
    values: Floats
    kind: str


def has_target(run: Run) -> bool:
    """Whether there is a target field or raster, or presences with a background or rasters to draw one from."""
    on_rasters = run.given("INPUT") and run.wants(["RASTERS", "CATEGORICAL"])
    return bool(on_rasters or run.wants(["TARGET", "TARGET_RASTER", "BACKGROUND"]))


def read_problem(run: Run, estimator: Estimator) -> tuple[Variables, SelectionTarget]:
    given, kind = run.wants(["TARGET", "TARGET_RASTER", "BACKGROUND"]), run.choice("TARGET_KIND")
    if len(given) > 1:
        raise InputError("Give only one of a target field, a target raster and a background layer.")
    stack = read_stack(run, "TARGET_RASTER")
    if given == ["TARGET"]:
        variables = read_variables(run, stack, run.text("TARGET"))
        target = _field_target(run, variables.sites, run.text("TARGET"), kind)
    elif given == ["TARGET_RASTER"]:
        variables, target = _raster_target(run, read_variables(run, stack), kind)
    elif run.given("INPUT") and has_target(run):
        variables, target = _presences(run, stack)
    else:
        raise InputError("Choose a target field or raster. Or give presences, with rasters or a background layer.")
    variables = variables.usable(run, estimator, least=1)
    if flaw := flaw_of(target.name, target.values, estimator):
        raise InputError(f"{flaw} {tr('Choose another target.')}")
    return variables, _checked(run, target)


def _checked(run: Run, target: SelectionTarget) -> SelectionTarget:
    known = target.values[~np.isnan(target.values)]
    levels, name = np.unique(known), target.name
    if target.kind == "automatic":
        target = replace(target, kind=target_kind(known))
    if len(known) < len(target.values):
        run.log(tr("{count:,} row(s) with no target are left out.", count=len(target.values) - len(known)))
    if target.kind == "numeric":
        run.log(tr("The target '{name}' is taken as numbers.", name=name))
    elif target.kind == "class":
        if len(levels) * _LEAST_CLASS_SIZE > len(known):
            raise InputError(
                "The target '{name}' has {classes:,} classes in {rows:,} rows, too few rows for each. If it is "
                "meant to hold numbers, correct its text. Otherwise merge classes.",
                name=name,
                classes=len(levels),
                rows=len(known),
            )
        run.log(tr("The target '{name}' is taken as {count} classes.", name=name, count=len(levels)))
    elif levels.tolist() != [0, 1]:
        raise InputError("As presences, the target '{name}' must hold only 1 and 0.", name=name)
    else:
        ones = int(known.sum())
        run.log(
            tr("{ones:,} presences weigh the same as {zeros:,} background points.", ones=ones, zeros=len(known) - ones)
        )
    return target


def _field_target(run: Run, sites: SamplePlaces, name: str, kind: str) -> SelectionTarget:
    assert sites.table is not None
    if kind == "class" or (kind == "automatic" and holds_words(sites.table, name)):
        return SelectionTarget(name, read_classes(run, [sites.table], name, sort=False).values[sites.rows], "class")
    values = read_numbers(run, sites.table, name, advice=tr("If the target holds classes, say so under Advanced."))
    warn_of_codes(run, [name], [values])
    return SelectionTarget(name, values[sites.rows], kind)


def _raster_target(run: Run, variables: Variables, kind: str) -> tuple[Variables, SelectionTarget]:
    band, *more = bands_of(run, "TARGET_RASTER")
    if more:
        raise InputError("The target raster '{layer}' has several bands. Give it just one.", layer=band.layer)
    names = [name for name, other in variables.bands.items() if (other.path, other.number) == (band.path, band.number)]
    kind = "class" if kind == "automatic" and variables.classes.intersection(names) else kind
    target = SelectionTarget(band.name, variables.only(names).values[:, 0], kind)
    return variables.only([name for name in variables.names if name not in names]), target


def _presences(run: Run, stack: RasterStack | None) -> tuple[Variables, SelectionTarget]:
    if stack is None:
        table, names = read_fields(run)
        other = read_table(run, "BACKGROUND", names)
        x, y = centres(other).T
        points = np.vstack([centres(table), np.column_stack(reproject(run, x, y, other.crs, table.crs))])
        sites = SamplePlaces(points=points if np.isfinite(points).all() else None, crs=table.crs)
        variables, count = replace(field_variables(run, [table, other], names), sites=sites), len(table)
    elif run.wants(["FIELDS", "CATEGORICAL_FIELDS"]):
        raise InputError("For presences, choose either rasters or fields. Or choose a target field.")
    else:
        table, values, points = _occupied_cells(run, stack, "INPUT")
        more_values, more_points = _background(run, stack)
        sites, count = SamplePlaces(points=np.vstack([points, more_points]), crs=stack.crs), len(values)
        variables = band_variables(stack, np.vstack([values, more_values]), sites)
    return variables, SelectionTarget(table.name, (arange(len(variables.values)) < count).astype(float), "presence")


def _occupied_cells(run: Run, stack: RasterStack, parameter: str) -> tuple[Table, Floats, Floats]:
    table = read_table(run, parameter, points=True)
    sampled = _once_per_cell(run, at_points(run, stack, table))
    assert sampled.sites.points is not None
    cells = stack.cells_at(*sampled.sites.points.T)
    order = np.argsort(cells)
    return table, sampled.values[order], np.column_stack(stack.centres(cells[order]))


def _background(run: Run, stack: RasterStack) -> tuple[Floats, Floats]:
    if run.given("BACKGROUND"):
        return _occupied_cells(run, stack, "BACKGROUND")[1:]
    areas, runner = CellAreas.of(stack.grid, stack.wkt), run.runner.part(0.05, 0.1)
    sample = random_cells(stack, _BACKGROUND_CELLS, run.integer("SEED"), runner, weights=areas)
    sample.coverage.report(run, stack.names)
    # The sample comes in single precision, and must tie with the presences wherever the rasters do.
    return stack.values_of(sample.cells, runner, np.float64), np.column_stack(stack.centres(sample.cells))
