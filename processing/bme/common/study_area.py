"""The area that `sampledesign` plans for, as weighted points, and the places where a sample can be taken."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
import shapely

from ....algorithms.bme.observations import Sites
from ....algorithms.core.arrays import Floats, Ints, arange, cumsum
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import time_labels
from ...layers.crs import reproject, require_crs
from ...layers.vector.table import Table, read_table
from ...run import Run
from .estimation import Estimation, read_times
from .grids import read_bounds, read_mask
from .observations import ObservedLayer

_POINTS = 8000


@dataclass(frozen=True)
class StudyArea:
    """Each of `sites` stands for an area or a length, its weight. Any `table` has the `candidates` at its `rows`."""

    sites: Sites
    weights: Floats
    candidates: Sites
    table: Table | None
    rows: Ints

    def with_covariates(self, run: Run, estimation: Estimation) -> StudyArea:
        covariates, crs = estimation.covariates, estimation.observed.table.crs
        sites = covariates.at_places(run, self.sites, crs)
        if self.table is None:
            return replace(self, sites=sites, candidates=sites)
        candidates = covariates.at_targets(run, "CANDIDATES", self.table, self.rows, self.candidates)
        return replace(self, sites=sites, candidates=candidates)


def read_study_area(run: Run, observed: ObservedLayer) -> StudyArea:
    """Read EXTENT, MASK, CANDIDATES and TIMES. On a network, the area is its lines."""
    data, crs = observed.observations, observed.table.crs
    if not data.sites.crs:
        raise InputError("Layer '{layer}' has no geometry, so there is no area to sample.", layer=observed.table.name)
    time, mask = _read_time(run, observed), read_mask(run, crs) if run.given("MASK") else None
    bounded = mask is not None or run.given("EXTENT")
    rivers = observed.river.network.stretches(np.inf).lines if observed.river else None
    outline = shapely.box(*read_bounds(run, observed, rivers if mask is None else mask))
    if mask is not None:
        outline = shapely.intersection(outline, shapely.union_all(shapely.make_valid(mask)))
    table, rows, candidates = None, arange(0), None
    if run.given("CANDIDATES"):
        table = read_table(run, "CANDIDATES", [], points=True)
        rows, candidates = _read_candidates(run, observed, table, outline if bounded else None, time)
        if not bounded:
            corners = np.vstack([shapely.get_coordinates(outline), np.column_stack([candidates.x, candidates.y])])
            outline = shapely.envelope(shapely.multipoints(corners))
    if not bounded and not observed.river:
        run.log(tr("With no MASK or EXTENT, the area is a rectangle around the points."))
    x, y, weights = _along_lines(observed, outline) if observed.river else _in_polygons(observed, outline)
    if not len(x):
        raise InputError("The area is empty. Check that MASK, EXTENT and any NETWORK overlap.")
    sites = Sites.of(x, y, time, data.sites.crs)
    return StudyArea(sites, weights, sites if candidates is None else candidates, table, rows)


def _read_time(run: Run, observed: ObservedLayer) -> float:
    data = observed.observations
    times = read_times(run, data)
    if times is not None and len(times) > 1:
        raise InputError("A design is for one time, and TIMES holds {count:,}. Type one.", count=len(times))
    times = data.sites.t.max(keepdims=True) if times is None else times
    if data.timed:
        run.log(tr("The samples and the map are for {time}.", time=time_labels(times, data.dated)[0]))
    return float(times[0])


def _read_candidates(
    run: Run, observed: ObservedLayer, table: Table, outline: shapely.Geometry | None, time: float
) -> tuple[Ints, Sites]:
    data = observed.observations
    x, y = reproject(run, table.x, table.y, require_crs(table.crs, table.name), observed.table.crs)
    tests = {tr("have no place"): np.isfinite(data.space.coordinates(x, y).sum(axis=1))}
    if outline is not None:
        shapely.prepare(outline)
        tests[tr("are outside MASK or EXTENT")] = shapely.intersects_xy(outline, x, y)
    if observed.river:
        near = observed.river.network.snap(x, y, observed.river.limit).reach >= 0
        tests[tr("are farther from the network than SNAP_DISTANCE")] = near
    kept = np.ones(len(table), bool)
    for reason, passed in tests.items():
        if count := np.count_nonzero(kept & ~passed):
            run.warn(tr("{count:,} candidate(s) {reason}, and are left out.", count=count, reason=reason))
        kept &= passed
    if not kept.any():
        raise InputError("'{layer}' has no candidate in the area. Check its points and its CRS.", layer=table.name)
    return np.flatnonzero(kept), Sites.of(x[kept], y[kept], time, data.sites.crs)


def _in_polygons(observed: ObservedLayer, outline: shapely.Geometry) -> tuple[Floats, Floats, Floats]:
    """A square lattice, and the true area of each of its cells."""
    if not outline.area:
        return np.empty(0), np.empty(0), np.empty(0)
    step, (west, south, east, north) = np.sqrt(outline.area / _POINTS), outline.bounds
    # Only the pieces of each row that cross the polygons get points, so thin or scattered ones cost no more.
    levels = south + (arange(np.ceil((north - south) / step)) + 0.5) * min(step, north - south)
    lines = shapely.linestrings([[(west, level), (east, level)] for level in levels])
    pieces = shapely.bounds(shapely.get_parts(shapely.intersection(shapely.multilinestrings(lines), outline)))
    pieces = pieces[np.isfinite(pieces[:, 0])]
    spacing = min(step, east - west)
    spans = [arange(np.ceil((a - west) / spacing - 0.5), (b - west) / spacing - 0.5) for a, b in pieces[:, [0, 2]]]
    x = west + spacing * (np.concatenate([np.empty(0), *spans]) + 0.5)
    y = np.repeat(pieces[:, 1], np.array([len(span) for span in spans], np.int64))
    metres = observed.observations.space.coordinates
    sides = metres(x + step / 100, y) - metres(x, y), metres(x, y + step / 100) - metres(x, y)
    return x, y, 1e4 * np.linalg.norm(np.cross(*sides), axis=1)


def _along_lines(observed: ObservedLayer, outline: shapely.Geometry) -> tuple[Floats, Floats, Floats]:
    """The middles of short stretches, and the length that each stands for."""
    assert observed.river is not None
    network = observed.river.network
    stretches = network.stretches(network.length / (4 * _POINTS))
    shapely.prepare(outline)
    stretches = stretches.take(shapely.intersects_xy(outline, stretches.x, stretches.y))
    groups = np.floor(cumsum(stretches.length) / stretches.length.sum() * _POINTS / 2)
    _, firsts, group = np.unique(groups, return_index=True, return_inverse=True)
    return stretches.x[firsts], stretches.y[firsts], np.bincount(group, stretches.length).astype(float)
