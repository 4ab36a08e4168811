"""BME estimates along the reaches of a river network."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import inputs

if TYPE_CHECKING:
    from ..run import Run


class BmeRivers(Algorithm):
    ID = "bmerivers"
    GROUP = "bme"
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
                "The lines may be drawn in any direction, and may have gaps, loops and separate parts. Flow plays no "
                "part."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *inputs.observation_parameters(),
            inputs.times_parameter(
                tr("Each stretch is estimated at all of these. Blank for up to twelve of the data's times.")
            ),
            *inputs.estimation_parameters(needs_network=True),
            spacing_parameter(),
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
            p.model_output(),
            inputs.skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        from .rivers import estimate_rivers

        estimate_rivers(run)


def spacing_parameter() -> p.Parameter:
    explanation = tr(
        "Each stretch gets the estimate at its middle. Blank for a round length that makes about 2,000 of them."
    )
    return p.number("SPACING", tr("Longest stretch (m)"), explanation, least=0)
