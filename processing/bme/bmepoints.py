"""BME estimates at the user's own points."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ..layers.output import styles
    from ..layers.output.feature_writer import write_extended
    from ..run import Run
    from .common.estimation import (
        prepare,
        read_field_request,
        statistic_columns,
    )
    from .common.observations import read_observations
    from .common.targets import read_targets, with_densities, write_densities


class BmePoints(Algorithm):
    ID = "bmepoints"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES TARGETS TIMES THRESHOLD OUTPUT REPORT"
    TAGS = ("bme", "kriging", "interpolation", "exposure", "time series", "gap filling", "uncertainty", "non-detect")

    def displayName(self) -> str:
        return tr("BME at points")

    def summary(self) -> list[str]:
        return [
            tr(
                "Estimates a measured quantity and its uncertainty at chosen places and times, such as addresses or "
                "stations."
            ),
            tr(
                "Every target is kept, in order, and gains the fields bme_mean, bme_sd, bme_lower, bme_median, "
                "bme_upper, bme_mode and bme_exceed, all in the data's own units."
            ),
            tr(
                "With a list of times, each target becomes a series: a row for each time, named in bme_time, and a "
                "chart in the report."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.observation_parameters(),
            *options.depth_parameters(),
            *options.secondary_parameters(),
            *options.area_parameters(),
            p.features(
                "TARGETS",
                tr("Targets"),
                tr("The points to estimate at, or polygons for their means. Blank for the observed places themselves."),
                p.POINTS,
                p.TABLE,
                optional=True,
            ),
            p.field(
                "TARGET_TIME",
                tr("Time of each target"),
                tr("Dates or numbers, like the observations' time."),
                of="TARGETS",
            ),
            options.times_parameter(tr("Each target is estimated at all of these.")),
            p.field(
                "TARGET_DEPTH",
                tr("Depth of each target (m)"),
                tr("Blank for the field that is named like the observations' depth."),
                of="TARGETS",
            ),
            options.depths_parameter(tr("Each target gets a row for each, named in bme_depth.")),
            *options.estimation_parameters(),
            p.features_output(
                "OUTPUT", tr("Estimates"), tr("The targets with their estimates."), p.POINTS, by_default=True
            ),
            p.features_output(
                "OUTPUT_DENSITY",
                tr("Posterior densities"),
                tr(
                    "61 rows for each estimate: the target's feature id, a probability level, the value (quantile) at "
                    "that level, and the density there."
                ),
            ),
            *options.estimation_outputs(),
        ]

    def execute(self, run: Run) -> None:
        request = read_field_request(run)
        observed = read_observations(run)
        targets = read_targets(run, observed)
        request = with_densities(run, request, targets)
        estimation = prepare(run, observed)
        parameter = "TARGETS" if run.given("TARGETS") else "INPUT"
        sites = estimation.covariates.at_targets(run, parameter, targets.table, targets.rows, targets.sites)
        result, tally = estimation.predict(run, observed, sites, request, until=0.85)
        columns = targets.columns | statistic_columns(result)
        style = styles.graduated(f"bme_{tally.typical(estimation.fit.model)}")
        if targets.times is not None and observed.observations.dated:
            style = styles.through_time(style, "bme_time", times=targets.times)
        write_extended(run, "OUTPUT", targets.table, columns, rows=targets.rows, style=style)
        write_densities(run, targets, result)
        if run.given("REPORT"):
            from .reports.estimates import report_points

            report_points(run, estimation, request, tally, targets, result)
