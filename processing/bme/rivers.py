"""The work of `bmerivers`: cut the reaches into stretches, estimate each, and sum lengths."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely
from qgis.core import Qgis, QgsGeometry, QgsVectorLayer

from ...algorithms.arrays import Floats
from ...algorithms.bme.mapping import default_times, round_size
from ...algorithms.bme.network import Stretches
from ...algorithms.bme.network_lengths import LengthsAbove, lengths_above
from ...algorithms.bme.observations import Sites
from ...algorithms.dates import time_labels
from ...algorithms.messages import InputError, tr
from ..layers import styles
from ..layers.feature_writer import write_table
from ..layers.observations import ObservedLayer, read_observations
from ..layers.table import read_table
from ..run import Run
from .bmepoints import FIELDS
from .estimation import FITTING_SHARE, Tally, prepare, read_request, read_times
from .observation_layer import time_column

MAX_ROWS = 5_000_000

_USUAL_STRETCHES = 2000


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


def estimate_rivers(run: Run) -> None:
    if run.given("OUTPUT_LENGTHS") and not run.given("THRESHOLD"):
        raise InputError(tr("The length above a threshold needs a THRESHOLD."))
    request = read_request(run, [name for name in FIELDS if name != "exceedance" or run.given("THRESHOLD")])
    observed = read_observations(run)
    if observed.river is None:
        raise InputError(tr("Choose the river lines in NETWORK."))
    network, observations = observed.river.network, observed.observations
    times = read_times(run, observations)
    times = default_times(observations) if times is None else times
    spacing = run.optional_number("SPACING") or round_size(network.length / _USUAL_STRETCHES)
    stretches = network.stretches(spacing)
    count = len(stretches.x)
    if count * len(times) > MAX_ROWS:
        raise InputError(
            tr(
                "{count:,} stretches at {times:,} times are over the limit of {limit:,} rows. Raise SPACING, or use "
                "fewer times.",
                count=count,
                times=len(times),
                limit=MAX_ROWS,
            )
        )
    run.log(
        tr(
            "Estimating {count:,} stretches of up to {spacing:g} m, at {times:,} time(s).",
            count=count,
            spacing=spacing,
            times=len(times),
        )
    )
    lines, source = read_table(run, "NETWORK", [run.text("RIVER")]), network.sources[stretches.reach]
    rivers = np.array([*lines.labels(run.text("RIVER")), None], object)[source] if run.given("RIVER") else None

    estimation = prepare(run, observed)
    sites = Sites.of(stretches.x, stretches.y, times[:, None], observations.sites.crs)
    sites = estimation.covariates.at_places(run, sites, observed.table.crs)
    result = estimation.estimator.predict(sites, request, run.runner.part(FITTING_SHARE, 0.8))
    tally = Tally()
    tally.add(result)
    tally.explain(run, observations)
    labels = time_labels(times, observations.dated) if observations.timed else []
    estimates = RiverEstimates(
        stretches, rivers, labels, {name: column.reshape(-1, count) for name, column in result.values.items()}
    )

    own = {
        "line_id": np.ma.masked_array(lines.ids[source], source < 0),
        **({} if rivers is None else {"river": rivers}),
        "part": network.parts[stretches.reach] + 1,
        "reach": stretches.reach + 1,
        "length_m": stretches.length,
    }
    columns = {name: np.tile(column, len(times)) for name, column in own.items()}
    columns |= {"bme_time": time_column(sites.t, observations.dated)} if labels else {}
    columns |= {field: result.values.get(name, np.full(len(sites), np.nan)) for name, field in FIELDS.items()}
    _write_lines(run, observed, stretches, times, columns)
    if request.threshold is not None:
        _write_lengths(run, estimates, time_column(times, observations.dated), request.confidence)
    if run.given("REPORT"):
        from ..reports.rivers import report_rivers

        report_rivers(run, estimation, request, tally, estimates)


def _write_lines(
    run: Run, observed: ObservedLayer, stretches: Stretches, times: Floats, columns: dict[str, np.ndarray]
) -> None:
    geometries = [QgsGeometry() for _ in stretches.lines]
    for geometry, wkb in zip(geometries, shapely.to_wkb(stretches.lines), strict=True):
        geometry.fromWkb(wkb)

    def style(layer: QgsVectorLayer) -> None:
        styles.graduated(FIELDS["mean"])(layer)
        if observed.observations.dated and len(times) > 1:
            clock = layer.temporalProperties()
            clock.setMode(Qgis.VectorTemporalMode.FeatureDateTimeInstantFromField)
            clock.setStartField("bme_time")
            clock.setDurationUnits(Qgis.TemporalUnit.Days)
            clock.setFixedDuration(0.999 * float(np.diff(np.sort(times)).min()))
            clock.setIsActive(True)

    write_table(
        run,
        "OUTPUT",
        columns,
        geometries=geometries * len(times),
        kind=Qgis.WkbType.LineString,
        crs=observed.table.crs,
        style=style,
    )


def _write_lengths(run: Run, estimates: RiverEstimates, times: np.ndarray, confidence: float) -> None:
    lengths = estimates.lengths(confidence)
    run.log(
        tr(
            "Expected above the threshold: {expected:,.1f} of {length:,.1f} km.",
            expected=lengths[None].expected.mean(),
            length=lengths[None].estimated.mean(),
        )
        + (" " + tr("That is the mean over the times.")) * (len(times) > 1)
    )
    columns = {"bme_time": np.tile(times, len(lengths))} if estimates.labels else {}
    if estimates.rivers is not None:
        columns["river"] = np.repeat(np.array(list(lengths), object), len(times))
    fields = {
        "km_total": "estimated",
        "km_expect": "expected",
        "km_likely": "likely",
        "km_above": "above",
        "km_unsure": "undecided",
        "km_below": "below",
    }
    columns |= {
        field: np.concatenate([getattr(one, name) for one in lengths.values()]) for field, name in fields.items()
    }
    write_table(run, "OUTPUT_LENGTHS", columns)
