"""The target of a variable selection, with its candidates: a field, a raster, or presences against background."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.core.arrays import Floats, arange
from ....algorithms.dependence.estimator import Estimator
from ....algorithms.dependence.selection import target_kind
from ....algorithms.messages import InputError, tr
from ...layers.predictors import chosen_fields, read_classes
from ...layers.raster.stack import RasterStack, bands_of
from ...layers.vector.fields import read_numbers
from ...layers.vector.labels import holds_words
from ...maxent.common.study import Predictors, read_study
from ...run import Run
from .variables import (
    SamplePlaces,
    Variables,
    flaw_of,
    read_fields,
    read_stack,
    read_variables,
)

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
    return bool(on_rasters or run.wants(["TARGET", "TARGET_RASTER", "BACKGROUND", "PRESENCE"]))


def read_problem(run: Run, estimator: Estimator) -> tuple[Variables, SelectionTarget]:
    given, kind = run.wants(["TARGET", "TARGET_RASTER", "BACKGROUND"]), run.choice("TARGET_KIND")
    if len(given) > 1:
        raise InputError("Give only one of a target field, a target raster and a background layer.")
    if given and given != ["BACKGROUND"] and run.wants(["PRESENCE", "STUDY_AREA"]):
        raise InputError("A presence field and a study area go with presences. Leave them blank, or else the target.")
    stack = read_stack(run, "TARGET_RASTER")
    if given == ["TARGET"]:
        variables = read_variables(run, stack, run.text("TARGET"))
        target = _field_target(run, variables.sites, run.text("TARGET"), kind)
    elif given == ["TARGET_RASTER"]:
        variables, target = _raster_target(run, read_variables(run, stack), kind)
    elif run.given("INPUT") and (given or stack is not None):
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
        return SelectionTarget(name, read_classes(run, sites.table, name, sort=False).values[sites.rows], "class")
    values = read_numbers(run, sites.table, name, advice=tr("If the target holds classes, say so under Advanced."))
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
    """The presences and the background, exactly as Maxent would take them."""
    if stack is None:
        names = chosen_fields(run) or read_fields(run)[1]
        predictors = Predictors(tuple(names), tuple(run.texts("CATEGORICAL_FIELDS")), True, None, {})
    elif chosen_fields(run):
        raise InputError("For presences, choose either rasters or fields. Or choose a target field.")
    else:
        predictors = Predictors(stack.names, tuple(b.name for b in stack.bands if b.categorical), False, stack, {})
    study = read_study(run, run.runner.part(0, 0.1), predictors=predictors)
    presences, background = study.presences, study.background
    assert background is not None
    if presences.cells is not None:  # so that the order of the records does not matter
        presences = presences.take(np.argsort(presences.cells))
    points = np.vstack([np.column_stack([part.x, part.y]) for part in (presences, background)])
    variables = Variables(
        predictors.names,
        np.vstack([presences.values, background.values]),
        frozenset(predictors.categorical),
        SamplePlaces(points=points if np.isfinite(points).all() else None, crs=study.crs),
        {band.name: band for band in stack.bands} if stack else {},
    )
    return variables, SelectionTarget(study.species, (arange(len(points)) < len(presences.x)).astype(float), "presence")
