"""Reading depths: those of the observations and the targets, and those that are typed."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np
import shapely
from qgis.core import QgsWkbTypes

from ....algorithms.bme.depth import check_depths, longest_line
from ....algorithms.bme.observations import Sites
from ....algorithms.bme.places import first_rows, number_places
from ....algorithms.core.arrays import Bools, Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.dates import parse_time_list
from ...layers.crs import read_shapes
from ...layers.measurements import only
from ...layers.measurements.layout import name_words
from ...layers.vector.fields import read_numbers
from ...layers.vector.table import Table
from ...run import Run

_METRES_IN = {"mm": 0.001, "cm": 0.01, "ft": 0.3048, "feet": 0.3048}
_INTERVAL = re.compile(r"(?<=\d)\s*(?:-|–|to)\s*(?=[\d.])")


def read_depths(
    run: Run, table: Table, fields: tuple[str, str], moments: list[Floats], used: Bools, keep: bool
) -> tuple[Floats | None, bool]:
    """Each row's depth, if the observations have any, and whether those are heights with their sign changed.

    `fields` are DEPTH and DEPTH_TO. `moments` are the columns that give each row's place and time. With `keep`,
    depths count even if no row lies above another, as for a secondary variable that was measured only at the surface.
    """
    if not run.algorithm.parameterDefinition("DEPTH"):
        return None, False
    if fields[1] and not fields[0]:
        raise InputError("DEPTH_TO is the bottom of a sample. Choose its top in DEPTH too.")
    has_z = QgsWkbTypes.hasZ(table.source.wkbType()) and table.shapes is None and used.any()
    if fields[0]:
        depths = depths_in_fields(run, only(table, used, fields), *fields)
    elif has_z and (keep or _are_holes(table, moments, used)):
        depths = depths_from_z(table)
    else:
        return None, False
    known = depths[used & ~np.isnan(depths)]
    if not len(known):
        raise InputError("Layer '{layer}' has no usable row in '{field}'.", layer=table.name, field=fields[0])
    if not (keep or np.ptp(known) or run.given("COVARIANCE") or run.given("MODEL")):
        run.log(tr("All rows have one depth, so the estimates are for that depth alone."))
        return None, False
    as_heights = bool(known.min() < 0)
    if as_heights:
        run.warn(
            tr(
                "The points' Z is above zero, so it is taken as height. Each estimate is for a level, and DEPTHS are "
                "heights too. For depths below the ground, choose a field of them in DEPTH."
            )
        )
    elif not fields[0]:
        run.log(tr("Points share their places, so their Z gives the depth."))
    return depths, as_heights


def _are_holes(table: Table, moments: list[Floats], used: Bools) -> bool:
    """Whether the points lie above each other. Heights that only a few repeated points differ in do not count."""
    groups = number_places(*(column[used] for column in moments))
    if groups.max() + 1 == len(groups):
        return False
    z = -np.nan_to_num(depths_from_z(table)[used])
    stacked = np.isin(groups, groups[z != z[first_rows(groups)][groups]])
    return bool(stacked.mean() >= 0.5 or (stacked.any() and z.max() <= 0))


def depths_from_z(table: Table) -> Floats:
    return 0.0 - np.array([feature.geometry().vertexAt(0).z() for feature in table.features()], float)


def depths_in_fields(run: Run, table: Table, top: str, bottom: str = "", *, as_heights: bool = False) -> Floats:
    """The depth of each row in metres, or the middle of its interval. An interval may be text such as 0-0.3."""
    if table.columns[top].dtype == object and not bottom:
        ends = [_INTERVAL.split(label or "") for label in table.labels(top)]
        tables = [replace(table, columns={top: np.array([end[at] or None for end in ends], object)}) for at in (0, -1)]
        upper, lower = (read_numbers(run, own, top) for own in tables)
    else:
        upper = read_numbers(run, table, top)
        lower = read_numbers(run, table, bottom) if bottom else upper
    lower = np.where(np.isnan(lower), upper, lower)
    if as_heights:
        return -(upper + lower) / 2
    above, below = np.minimum(upper, lower) < 0, np.maximum(upper, lower) > 0
    if above.any() and below.any():
        problem = tr("the depths in '{field}' are of mixed sign. Write all as metres below the surface.", field=top)
        table.refuse(above if above.sum() <= below.sum() else below, problem)
    if above.any():
        run.log(tr("The depths in '{field}' are negative, and count as that far below the surface.", field=top))
    upper, lower = np.abs(upper), np.abs(lower)
    table.refuse(lower < upper, tr("the sample's bottom is above its top. DEPTH is the top, and DEPTH_TO the bottom."))
    if np.any(lower > upper):
        run.log(tr("A sample over an interval of depth counts as a point at its middle."))
    unit = next(iter(name_words(top) & _METRES_IN.keys()), "")
    if unit:
        run.warn(tr("By its name, '{field}' is in {unit}. Its depths were converted to metres.", field=top, unit=unit))
    return ((upper + lower) / 2 * _METRES_IN.get(unit, 1.0)).round(9)


def typed_depths(run: Run, data: Sites, as_heights: bool, *, as_limits: bool = False) -> Floats | None:
    """DEPTHS in rising order, if any are typed. `as_limits` of layers, `0..2` is only those two."""
    text = run.text("DEPTHS").strip() if run.algorithm.parameterDefinition("DEPTHS") else ""
    if not text:
        return None
    if data.depth is None:
        raise InputError("DEPTHS is given, but the observations do not have several depths. Choose the DEPTH field.")
    parted = (
        re.sub(r"\.\.| to ", " ", _INTERVAL.sub(" ", text)) if as_limits and not re.search("step|by", text) else text
    )
    try:
        depths = parse_time_list(parted, dated=False)
    except InputError:
        raise InputError(
            "DEPTHS '{text}' cannot be read, or has too many. Write metres, such as 0.5, 1, 2 or 0..2 step 0.25.",
            text=text,
        ) from None
    if not as_heights and depths[0] < 0 < depths[-1]:
        raise InputError("DEPTHS are of mixed sign. Write all as metres below the surface.")
    depths = np.unique(0.0 - depths if as_heights else np.abs(depths)).round(9)
    run.warn(*check_depths(data, depths))
    return depths


def read_section(run: Run, table: Table, sites: Sites) -> shapely.LineString | None:
    """The first line of SECTION, or else one along the holes. There is none without depths."""
    if not run.given("SECTION"):
        return shapely.LineString(longest_line(sites)) if sites.depth is not None and sites.spread_in_space else None
    if sites.depth is None:
        raise InputError("SECTION is given, but the observations do not have several depths. Choose the DEPTH field.")
    lines = shapely.get_parts(read_shapes(run, "SECTION", table.crs))
    lines = lines[shapely.length(lines) > 0]
    if not len(lines):
        raise InputError("The section '{layer}' holds no line.", layer=run.source("SECTION").sourceName())
    if len(lines) > 1:
        run.log(tr("The section follows the first of the {count:,} lines in SECTION.", count=len(lines)))
    return lines[0]


def as_given(depths: Floats, as_heights: bool) -> Floats:
    """Depths as the user writes them."""
    return 0.0 - depths if as_heights else depths


def depth_label(depth: float, as_heights: bool) -> str:
    """The name of a band. Like a time's, it does not depend on the language."""
    return f"height {0.0 - depth:.10g} m" if as_heights else f"depth {depth:.10g} m"
