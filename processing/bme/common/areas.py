"""Polygons as observations or targets, counts with their exposure, and the points that may come with the polygons."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from ....algorithms.bme.areas import sites_of_shapes
from ....algorithms.bme.observations import Observations, Sites
from ....algorithms.bme.observations.areas import Areas
from ....algorithms.bme.observations.space import Space
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.messages import InputError, tr
from ...layers.crs import reproject, require_crs
from ...layers.measurements import Measurements, only
from ...layers.vector.fields import read_numbers
from ...layers.vector.table import Table
from ...run import Run

_OPTIONAL_FIELDS = "SD", "LOWER", "UPPER", "PDF", "STATION", "CENSORED", "LIMIT", "LIMIT_UNIT", "UNIT", "VALIDITY"
_METRES_PER_DEGREE = 111_200


def takes_areas(run: Run) -> bool:
    """Whether the algorithm has the parameters for polygons and counts."""
    return run.algorithm.parameterDefinition("EXPOSURE") is not None


def read_areas(
    run: Run, table: Table, shapes: np.ndarray | None, rows: Ints, crs: str, observed: Sites | None = None
) -> Areas | None:
    """The areas of some `rows` of a table with these `shapes`, if any. For targets, give the `observed` sites."""
    if shapes is None:
        return None
    spacing = run.optional_number("NODE_SPACING")
    if spacing:
        space = Space.around(crs, *shapely.get_coordinates(shapes[rows]).T)
        spacing /= _METRES_PER_DEGREE if space.in_degrees else space.metres_per_unit
    with table.naming_rows(rows):
        areas = sites_of_shapes(shapes[rows], 0.0, crs, spacing, observed, run.runner.inner()).areas
    if areas is not None:
        run.log(
            tr(
                "The value of each of the {count:,} polygon(s) of '{layer}' is the mean over it. {nodes:,} nodes stand "
                "for them.",
                count=len(areas.nodes.shapes),
                layer=table.name,
                nodes=len(areas.nodes.x),
            )
        )
    return areas


def read_exposure(run: Run, read: Measurements, columns: dict[str, Floats]) -> Floats | None:
    """EXPOSURE, if it was given. A count written as <5 or >5 does not include 5, so its bound in `columns` moves."""
    fields = read.layout.fields
    if not fields["EXPOSURE"]:
        return None
    table = only(read.table, read.wanted, (fields[name] for name in ("EXPOSURE", "LOWER", "UPPER")))
    for name, step in (("LOWER", 1), ("UPPER", -1)):
        bound = columns[name.lower()]
        bound[bound != (table.numbers(fields[name]) if fields[name] else np.nan)] += step
    run.log(
        tr(
            "The values are Poisson counts. Results and thresholds are rates, for each unit of '{field}'.",
            field=fields["EXPOSURE"],
        )
    )
    return read_numbers(run, table, fields["EXPOSURE"])


def run_on_points(run: Run) -> Run:
    """The same run with POINTS as its INPUT. It shares the log, and writes nothing."""
    fields, other = run.source("POINTS").fields(), copy(run)
    lacking = [name for name in _OPTIONAL_FIELDS if fields.lookupField(run.text(name)) < 0]
    other.parameters = run.parameters | dict.fromkeys([*lacking, "POINTS", "UNIT_NAME", "OUTPUT_SKIPPED"])
    other.parameters |= {"INPUT": run.parameters["POINTS"], "VALUE": run.text("POINT_VALUE") or run.text("VALUE")}
    return other


def with_points(run: Run, polygons: Observations, table: Table, points: Observations, source: Table) -> Observations:
    """The rows from INPUT (`table`), and then those from POINTS (`source`)."""
    first, second = polygons.sites, points.sites
    if first.areas is None or second.areas is not None:
        raise InputError("POINTS adds a layer of points to polygons in INPUT. Merge two layers of one kind instead.")
    if polygons.dated != points.dated:
        raise InputError("The TIME field holds dates in one of INPUT and POINTS, and numbers in the other.")
    x, y = reproject(run, second.x, second.y, require_crs(source.crs, source.name), table.crs)
    areas = replace(first.areas, numbers=np.append(first.areas.numbers, np.full(len(points), -1)))
    sites = Sites(np.append(first.x, x), np.append(first.y, y), np.append(first.t, second.t), first.crs, areas=areas)
    names = ("value", "sd", "lower", "upper", "pdf", *(["exposure"] if polygons.exposure is not None else []))
    columns: dict[str, Any] = {name: np.concatenate([getattr(polygons, name), getattr(points, name)]) for name in names}
    if polygons.station is not None:
        unnamed = np.full(len(points), None, object)
        columns["station"] = np.append(polygons.station, unnamed if points.station is None else points.station)
    return replace(polygons, sites=sites, **columns)
