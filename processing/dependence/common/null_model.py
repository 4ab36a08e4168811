"""Choosing what counts as chance, from the way that the rows lie in time or space."""

from __future__ import annotations

import math

import numpy as np
from qgis.core import Qgis, QgsWkbTypes

from ....algorithms.core.arrays import Floats, Ints, arange
from ....algorithms.core.groups import mean_ranks
from ....algorithms.dependence.chance import Null, Shift, Shuffle, Simulation, Torus, is_sorted, null_for_rows
from ....algorithms.dependence.estimator import correlation
from ....algorithms.messages import InputError, tr
from ...layers.vector.series import split_series
from ...layers.vector.table import Table
from ...run import Run
from .variables import SamplePlaces, Variables

PERSISTENT = 0.5
"""A correlation at a tenth of the extent above which the data hold too few independent stretches for a sure test."""

_LEAST_FILL = 0.1
_LEAST_PLACES = 10
_PROBED = 20


def choose_null(run: Run, variables: Variables, target: Floats | None = None, *, quiet: bool = False) -> Null:
    """The null model of NULL_MODEL, which is logged, with a warning if the variables are too smooth for it.

    `quiet` leaves out both, for a null model that decides nothing.
    """
    columns = dict(zip(variables.names, variables.values.T, strict=True))
    null, what = _null(run, variables.sites, list(columns.values()), target is not None and is_sorted(target))
    if quiet:
        return null
    run.log(tr("Chance is judged by {what}.", what=what))
    persistences = run.runner.part(0.1, 0.1).map(null.persistence, list(columns.values()))
    warn_of_persistence(
        run, [name for name, value in zip(columns, persistences, strict=True) if abs(value) > PERSISTENT]
    )
    return null


def warn_of_persistence(run: Run, names: list[str]) -> None:
    if names:
        run.warn(
            tr(
                "{names}: the pattern reaches over a large part of the data (a trend, a cycle or a long range), so "
                "tests against chance are less sure. Remove shared trends and cycles first. If the rows were only "
                "sorted, and are independent, let chance be shuffling.",
                names=", ".join(names),
            )
        )


def _null(run: Run, sites: SamplePlaces, columns: list[Floats], sorted_target: bool) -> tuple[Null, str]:
    asked, shuffle = run.choice("NULL_MODEL"), (Shuffle(), tr("shuffling the rows"))
    if asked == "shuffle":
        return shuffle
    if asked != "simulate":
        if sites.lattice is not None:
            places = sites.lattice - sites.lattice.min(axis=1, keepdims=True)
            shape = places.max(axis=1) + 1
            if asked == "shift" or places.shape[1] >= _LEAST_FILL * math.prod(shape.tolist()):
                cells = np.full(shape, -1, np.int32)
                cells[places[0], places[1]] = arange(places.shape[1])
                return Torus(cells), tr("shifting the rasters, with opposite edges joined")
        elif sites.table is not None and run.wants(["TIME", "STATION"]):
            return _in_time(run, sites.table), tr("circular shifts in time, within each series")
    if asked == "shift":
        return Shift(), tr("circular shifts along the rows")
    # Rows that were sorted by the target have lost their order, and a shift would keep the dependence on it.
    unordered = sites.table is None or sites.lattice is not None or sorted_target
    if (points := _plane(sites)) is not None:
        simulation, probed = Simulation.of(points), columns[:_PROBED]
        if asked == "simulate" or unordered or not _follow_rows(simulation, probed):
            return simulation, tr("random fields that have each variable's own spatial covariance")
    elif asked == "simulate":
        raise InputError("Simulating needs features in at least {least} places, or rasters.", least=_LEAST_PLACES)
    null = null_for_rows(ordered=not unordered)
    if unordered:
        return null, tr("shuffling, as the rows are in the target's order (for a series, choose its time field)")
    return null, tr("circular shifts along the rows")


def _in_time(run: Run, table: Table) -> Shift:
    times = table.times(run.text("TIME"), run.text("TIME_FORMAT")) if run.text("TIME") else None
    series = split_series(run, table, times, run.text("STATION"))
    numbers: Ints = np.repeat(arange(len(series)), [len(one.rows) for one in series])
    return Shift(np.concatenate([one.rows for one in series]), numbers)


def _follow_rows(simulation: Simulation, columns: list[Floats]) -> bool:
    """Whether successive rows are clearly more alike than neighbouring points are, as in series at a few stations."""
    ranks = [mean_ranks(values) for values in columns]
    leads = [correlation(each[1:], each[:-1]) - simulation.likeness(each) for each in ranks]
    return bool(np.median(np.nan_to_num(leads)) > 0.2)


def centres(table: Table) -> Floats:
    """The middle of each feature's extent, as (features, 2). NaN for one with no geometry."""
    if QgsWkbTypes.flatType(table.source.wkbType()) in (Qgis.WkbType.NoGeometry, Qgis.WkbType.Point):
        return np.column_stack([table.x, table.y])
    shapes = (feature.geometry() for feature in table.features())
    middles = (None if shape.isEmpty() else shape.boundingBox().center() for shape in shapes)
    return np.array([(np.nan, np.nan) if at is None else (at.x(), at.y()) for at in middles]).reshape(-1, 2)


def _plane(sites: SamplePlaces) -> Floats | None:
    """The rows' places on a plane, or None if they are too few. A row with no place is put in the middle."""
    points, crs = sites.points, sites.crs
    if points is None and sites.table is not None:
        points, crs = centres(sites.table), sites.table.crs
    if points is None or len(np.unique((known := points[np.isfinite(points).all(axis=1)]) @ [1, 1j])) < _LEAST_PLACES:
        return None
    x, y = np.where(np.isfinite(points).all(axis=1, keepdims=True), points, np.median(known, axis=0)).T
    if crs is not None and crs.isGeographic():
        middle = np.degrees(np.angle(np.exp(1j * np.radians(x)).sum()))
        x = ((x - middle + 180) % 360 - 180) * np.cos(np.radians(y))
    return np.column_stack([x, y])
