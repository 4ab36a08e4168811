"""The one table of all scenarios, and the track of the range's centre."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from qgis.core import Qgis

from ....algorithms.core.arrays import Floats
from ....algorithms.parsing.scenarios import Scenario
from ...layers.output import styles
from ...layers.output.feature_writer import write_table
from ...run import Run
from ..common.change import GAINED, STABLE, Shift, range_centres, shift_columns
from ..common.records import degrees
from .maps import ENSEMBLE, Ensemble, Outcome

Row = dict[str, Any]
Leg = tuple[Scenario, Shift]


def table_rows(ensembles: Sequence[Ensemble], zones: Sequence[str]) -> list[Row]:
    """A row for each GCM and for their mean, first over the whole map and then in each zone."""
    by_map = []
    for ensemble in ensembles:
        several = len(ensemble.gcms) > 1
        for gcm, outcome in ensemble.gcms.items() if several else ():
            by_map.append([*_rows(ensemble.scenario._replace(gcm=gcm), outcome, [], zones)])
        summary = ensemble.scenario._replace(gcm=ENSEMBLE if several else "".join(ensemble.gcms))
        by_map.append([*_rows(summary, ensemble.mean, [*ensemble.gcms.values()] if several else [], zones)])
    return [row for region in zip(*by_map, strict=True) for row in region]


def suitable(outcome: Outcome) -> Floats:
    """The suitable km² of the whole map, then of each zone."""
    return outcome.change.by_region[:, [GAINED, STABLE]].sum(axis=1)


def _rows(scenario: Scenario, outcome: Outcome, members: Sequence[Outcome], zones: Sequence[str]) -> Iterator[Row]:
    each = np.array([suitable(one) for one in members]) if members else np.full((1, len(zones) + 1), np.nan)
    tallies = outcome.change.by_region, outcome.classes.by_region, outcome.novel.by_region, each.T
    for zone, change, classes, novel, of_gcms in zip([None, *zones], *tallies, strict=True):
        _, lost, gained, stable = change.tolist()
        before, after = range_centres(outcome.change) if zone is None else (None, None)
        shift = Shift.between(before, after)
        yield {
            "gcm": scenario.gcm or None,
            "pathway": scenario.pathway or None,
            "period": scenario.period or None,
            **({"zone": zone} if zones else {}),
            "area_km2": change.sum(),
            "suit_km2": gained + stable,
            "suit_min": of_gcms.min(),
            "suit_max": of_gcms.max(),
            "change_pct": 100 * (gained - lost) / (lost + stable or math.nan),
            "loss_km2": lost,
            "gain_km2": gained,
            "stable_km2": stable,
            "novel_km2": novel[1],
            **{f"class{number}_km2": area for number, area in enumerate(classes[1:], 1)},
            "longitude": after[0] if after else math.nan,
            "latitude": after[1] if after else math.nan,
            "shift_km": shift.km if shift else math.nan,
            "bearing": shift.bearing if shift and shift.km else math.nan,
        }


def track(ensembles: Sequence[Ensemble]) -> list[Leg]:
    """For each pathway, the moves of the centre from the present through its periods, by the mean of the GCMs."""
    legs = []
    for _, periods in groupby(ensembles, lambda ensemble: ensemble.scenario.pathway):
        start = None
        for ensemble in periods:
            before, after = range_centres(ensemble.mean.change)
            if shift := Shift.between(start or before, after):
                legs.append((ensemble.scenario, shift))
                start = after
    return legs


def write_tables(run: Run, rows: Sequence[Row], legs: Sequence[Leg]) -> None:
    write_table(run, "OUTPUT", {field: [row[field] for row in rows] for field in rows[0]})
    shifts = [shift for _, shift in legs]
    columns = {part: np.array([getattr(one, part) for one, _ in legs], str) for part in ("pathway", "period")}
    lines, kind, style = [shift.line for shift in shifts], Qgis.WkbType.LineString, styles.arrows("pathway")
    write_table(
        run,
        "OUTPUT_TRACK",
        {**columns, **shift_columns(shifts)},
        geometries=lines,
        kind=kind,
        crs=degrees(),
        style=style,
    )
