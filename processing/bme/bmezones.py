"""BME means over polygons and periods."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import inputs
from .simulate import realisations_parameter

if TYPE_CHECKING:
    from ..run import Run


class BmeZones(Algorithm):
    ID = "bmezones"
    GROUP = "bme"
    TAGS = ("bme", "zonal statistics", "block kriging", "exposure", "population", "annual mean", "uncertainty")

    def displayName(self) -> str:
        return tr("BME in zones")

    def summary(self) -> list[str]:
        return [
            tr("Estimates the mean over each polygon and period, by area or by population, with its uncertainty."),
            tr(
                "Zonal statistics of a map of standard deviations cannot give that uncertainty, since errors partly "
                "cancel. Here many realisations of the field are each averaged over the zones."
            ),
            tr(
                "Every zone is kept, once for each period, and gains bme_mean, bme_sd, bme_lower, bme_median and "
                "bme_upper. bme_weight is its area in km², or its population. With a threshold, bme_exceed is the "
                "probability that the mean is above it, and bme_share the part of the zone and period that is."
            ),
            tr(
                "With a river network, the mean is along the rivers in each zone, by length, and bme_weight is their "
                "length in km. km_expect, km_lower and km_upper are the length above the threshold and its interval."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *inputs.observation_parameters(),
            p.features(
                "ZONES", tr("Zones"), tr("Polygons, such as districts or fields. They may overlap."), p.POLYGONS
            ),
            p.field("ZONE_NAME", tr("Name of each zone"), tr("For the report."), of="ZONES"),
            p.raster(
                "WEIGHTS",
                tr("Population raster"),
                tr("People, or anything else that is counted, in each cell. Blank to weigh by area."),
            ),
            p.text(
                "PERIOD",
                tr("Period"),
                tr(
                    "The times are averaged within each: 1 month, 1 year, 7 days, a number for numeric times, or "
                    "'all'. "
                    "Blank for a row at each of the typed times, or else for one mean over the span of the data."
                ),
            ),
            inputs.times_parameter(tr("The moments that are averaged. Blank for even steps through the data's span.")),
            *inputs.estimation_parameters(),
            *p.advanced(
                realisations_parameter(400, least=20),
                p.integer(
                    "NODES",
                    tr("Nodes in each zone"),
                    tr("The points that stand for a zone. Blank for 96 or more, by its size and its stations."),
                    least=4,
                    most=100_000,
                ),
                p.seed(),
            ),
            p.features_output(
                "OUTPUT", tr("Zone means"), tr("The zones with their means."), p.POLYGONS, by_default=True
            ),
            p.model_output(),
            inputs.skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        from .zoning import estimate_zones

        estimate_zones(run)
