"""The work of `bmerivers`: cut the reaches into stretches, estimate each, and sum lengths."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...algorithms.arrays import Floats
from ...algorithms.bme.mapping import default_times
from ...algorithms.bme.network import Stretches
from ...algorithms.bme.network_lengths import LengthsAbove, lengths_above
from ...algorithms.bme.observations import Sites
from ...algorithms.dates import time_labels
from ...algorithms.messages import InputError, tr
from ..layers.feature_writer import write_table
from ..layers.observations import read_observations
from ..run import Run
from .bmepoints import FIELDS
from .estimation import FITTING_SHARE, Tally, prepare, read_request, read_times
from .observation_layer import time_column
from .stretches import describe_stretches, read_stretches, write_stretches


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
    stretches = read_stretches(run, network, len(times))
    described = describe_stretches(run, network, stretches, run.text("RIVER"))

    estimation = prepare(run, observed)
    sites = Sites.of(stretches.x, stretches.y, times[:, None], observations.sites.crs)
    sites = estimation.covariates.at_places(run, sites, observed.table.crs)
    result = estimation.estimator.predict(sites, request, run.runner.part(FITTING_SHARE, 0.8))
    tally = Tally()
    tally.add(result)
    tally.explain(run, observations)
    labels = time_labels(times, observations.dated) if observations.timed else []
    by_time = {name: column.reshape(len(times), -1) for name, column in result.values.items()}
    estimates = RiverEstimates(stretches, described.get("river"), labels, by_time)

    values = {field: result.values.get(name, np.full(len(sites), np.nan)) for name, field in FIELDS.items()}
    write_stretches(run, "OUTPUT", observed, stretches, times, described, values)
    if request.threshold is not None:
        _write_lengths(run, estimates, time_column(times, observations.dated), request.confidence)
    if run.given("REPORT"):
        from ..reports.rivers import report_rivers

        report_rivers(run, estimation, request, tally, estimates)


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
