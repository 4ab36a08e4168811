"""Results along a network: cutting its reaches into stretches, and writing a line for each stretch and time."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from qgis.core import Qgis

from .....algorithms.bme.map_defaults import round_size
from .....algorithms.bme.network import RiverNetwork, Stretches
from .....algorithms.bme.network.exceedance_lengths import LengthsAbove, lengths_above
from .....algorithms.bme.observations import Sites
from .....algorithms.core.arrays import Floats
from .....algorithms.messages import InputError, tr
from .....algorithms.parsing.dates import time_column
from ....layers.output import styles
from ....layers.output.feature_writer import geometries_of, write_table
from ....layers.vector.table import read_table
from ....run import Run
from ..estimation import Estimation
from ..observations import ObservedLayer

MAX_ROWS = 5_000_000

_USUAL_STRETCHES = 2000


def read_stretches(run: Run, network: RiverNetwork, times: int) -> Stretches:
    """The network cut as SPACING says."""
    spacing = run.optional_number("SPACING") or round_size(network.length / _USUAL_STRETCHES)
    stretches = network.stretches(spacing)
    count = len(stretches.x)
    if count * times > MAX_ROWS:
        raise InputError(
            "{count:,} stretches at {times:,} times are over the limit of {limit:,} rows. Raise SPACING, or use "
            "fewer times.",
            count=count,
            times=times,
            limit=MAX_ROWS,
        )
    run.log(
        tr(
            "Estimating {count:,} stretches of up to {spacing:g} m, at {times:,} time(s).",
            count=count,
            spacing=spacing,
            times=times,
        )
    )
    return stretches


def stretch_sites(run: Run, estimation: Estimation, stretches: Stretches, times: Floats) -> Sites:
    """The middles of the stretches at one time after another, with their covariates."""
    sites = Sites.of(stretches.x, stretches.y, times[:, None], estimation.observed.observations.sites.crs)
    return estimation.covariates.at_places(run, sites, estimation.observed.table.crs)


def describe_stretches(run: Run, network: RiverNetwork, stretches: Stretches, name: str = "") -> dict[str, np.ndarray]:
    """The fields that say what each stretch is part of. The network's field `name`, if any, becomes `river`."""
    lines, source = read_table(run, "NETWORK", [name]), network.sources[stretches.reach]
    return {
        "line_id": np.ma.masked_array(lines.ids[source], source < 0),
        **({"river": np.array([*lines.labels(name), None], object)[source]} if name else {}),
        "part": network.parts[stretches.reach] + 1,
        "reach": stretches.reach + 1,
        "length_m": stretches.length,
    }


def write_stretches(
    run: Run,
    name: str,
    observed: ObservedLayer,
    stretches: Stretches,
    times: Floats,
    described: Mapping[str, np.ndarray],
    values: Mapping[str, Floats],
    coloured_by: str,
) -> None:
    """Each of `values` runs through the stretches at one time after another."""
    observations, geometries = observed.observations, geometries_of(stretches.lines)
    columns = {field: np.tile(column, len(times)) for field, column in described.items()}
    if observations.timed:
        columns["bme_time"] = time_column(np.repeat(times, len(geometries)), observations.dated)
    style = styles.graduated(coloured_by)
    if observations.dated:
        style = styles.through_time(style, "bme_time", times=times)
    write_table(
        run,
        name,
        {**columns, **values},
        geometries=geometries * len(times),
        kind=Qgis.WkbType.LineString,
        crs=observed.table.crs,
        style=style,
    )


@dataclass(frozen=True)
class RiverEstimates:
    """Each of `values` has shape (times, stretches). `labels` names the times, and is empty without time."""

    stretches: Stretches
    rivers: np.ndarray | None
    labels: list[str]
    values: dict[str | float, Floats]

    def lengths(self, confidence: float) -> dict[str | None, LengthsAbove]:
        """In km: of the whole network (None), and then of each named river."""
        groups: dict[str | None, list[int] | slice] = {None: slice(None)}
        named: dict[str, list[int]] = {}
        for stretch, name in enumerate(() if self.rivers is None else self.rivers):
            if name:
                named.setdefault(name, []).append(stretch)
        groups.update(sorted(named.items()))
        kilometres, probabilities = self.stretches.length / 1000, self.values["exceedance"]
        return {name: lengths_above(kilometres[own], probabilities[:, own], confidence) for name, own in groups.items()}
