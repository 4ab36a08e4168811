"""BME estimates along the reaches of a river network."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.map_defaults import default_times
    from ...algorithms.parsing.dates import time_column, time_labels
    from ..layers.output.feature_writer import write_table
    from ..run import Run
    from .common.estimation import (
        prepare,
        read_field_request,
        read_times,
        statistic_columns,
    )
    from .common.observations import read_observations
    from .common.rivers.stretches import (
        RiverEstimates,
        describe_stretches,
        read_stretches,
        stretch_sites,
        write_stretches,
    )


class BmeRivers(Algorithm):
    ID = "bmerivers"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES NETWORK TIMES THRESHOLD OUTPUT REPORT"
    TAGS = ("bme", "kriging", "river", "stream", "network", "reach", "water quality", "impaired", "BMEGUI")

    def displayName(self) -> str:
        return tr("BME along rivers")

    def summary(self) -> list[str]:
        return [
            tr(
                "Estimates a measured quantity and its uncertainty along a river network, using distance along the "
                "water."
            ),
            tr(
                "The reaches are cut into short stretches, and each gains the fields bme_mean, bme_sd, bme_lower, "
                "bme_median, bme_upper, bme_mode and bme_exceed. With a threshold, the length of river above it is "
                "summed."
            ),
            tr(
                "The lines may have gaps, loops and separate parts. Where they show the direction of flow, a tributary "
                "can count below its confluence and not above."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.observation_parameters(),
            options.times_parameter(
                tr("Each stretch is estimated at all of these. Blank for up to twelve of the data's times.")
            ),
            *options.estimation_parameters(needs_network=True),
            options.spacing_parameter(),
            p.field(
                "RIVER",
                tr("River name"),
                tr("A field of the network. It is copied to the stretches, and lengths are also summed by it."),
                of="NETWORK",
            ),
            p.features_output(
                "OUTPUT",
                tr("Estimates along the rivers"),
                tr("A line for each stretch and time."),
                p.LINES,
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_LENGTHS",
                tr("Length above the threshold"),
                tr(
                    "For each time and river, the kilometres expected above the threshold, and those above or below "
                    "it with the chosen confidence."
                ),
            ),
            *options.estimation_outputs(),
        ]

    def execute(self, run: Run) -> None:
        if run.given("OUTPUT_LENGTHS") and not run.given("THRESHOLD"):
            raise InputError("The length above a threshold needs a THRESHOLD.")
        request = read_field_request(run)
        observed = read_observations(run)
        if observed.river is None:
            raise InputError("Choose the river lines in NETWORK.")
        network, observations = observed.river.network, observed.observations
        times = read_times(run, observations)
        times = default_times(observations) if times is None else times
        stretches = read_stretches(run, network, len(times))
        described = describe_stretches(run, network, stretches, run.text("RIVER"))

        estimation = prepare(run, observed)
        sites = stretch_sites(run, estimation, stretches, times)
        result, tally = estimation.predict(run, observed, sites, request, until=0.8)
        labels = time_labels(times, observations.dated) if observations.timed else []
        by_time = {name: column.reshape(len(times), -1) for name, column in result.values.items()}
        estimates = RiverEstimates(stretches, described.get("river"), labels, by_time)

        first = f"bme_{tally.typical(estimation.fit.model)}"
        write_stretches(run, "OUTPUT", observed, stretches, times, described, statistic_columns(result), first)
        if request.threshold is not None:
            _write_lengths(run, estimates, time_column(times, observations.dated), request.confidence)
        if run.given("REPORT"):
            from .reports.rivers import report_rivers

            report_rivers(run, estimation, request, tally, estimates)


def _write_lengths(run: Run, estimates: RiverEstimates, times: np.ndarray, confidence: float) -> None:
    lengths = estimates.lengths(confidence)
    totals = {"expected": lengths[None].expected.mean(), "length": lengths[None].estimated.mean()}
    line = tr("Expected above the threshold: {expected:,.1f} of {length:,.1f} km.", **totals)
    run.log(f"{line} {tr('That is the mean over the times.')}" if len(times) > 1 else line)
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
