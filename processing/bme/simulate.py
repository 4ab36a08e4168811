"""Conditional realisations on a grid, or along rivers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import inputs
from .bmerivers import spacing_parameter

if TYPE_CHECKING:
    from ..run import Run


class Simulate(Algorithm):
    ID = "simulate"
    GROUP = "bme"
    TAGS = ("bme", "conditional simulation", "realisation", "realization", "monte carlo", "uncertainty", "risk")

    def displayName(self) -> str:
        return tr("Simulate realisations")

    def summary(self) -> list[str]:
        return [
            tr("Draws maps that could each be the truth: they honour the hard and soft data, and are as rough as it."),
            tr(
                "A BME map is smoother than the real field, and says nothing of how errors at different places go "
                "together. Run your own calculation on each realisation, and the spread of its answers is its "
                "uncertainty."
            ),
            tr(
                "Each band is one realisation, in the data's own units. With several times, all the times of the first "
                "realisation come first, then those of the second."
            ),
            tr(
                "With a river network, distance runs along the water. The realisations can then be written as lines, "
                "and the summary gives the length of river above the threshold in each."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *inputs.observation_parameters(),
            inputs.times_parameter(
                tr("Each realisation runs through all. Blank for up to twelve of the data's times.")
            ),
            *inputs.grid_parameters(),
            realisations_parameter(16),
            p.seed(),
            *inputs.network_parameters(),
            *p.advanced(spacing_parameter()),
            *inputs.model_parameters(),
            p.number(
                "THRESHOLD",
                tr("Threshold"),
                tr("A limit in the data's units. The report and the summary give the share of the map above it."),
            ),
            *inputs.neighbourhood_parameters(),
            p.raster_output("OUTPUT", tr("Realisations"), tr("A band for each realisation and time."), by_default=True),
            p.features_output(
                "OUTPUT_LINES",
                tr("Realisations along the rivers"),
                tr("With a network: a line for each stretch and time, with a field for each realisation."),
                p.LINES,
            ),
            p.features_output(
                "OUTPUT_SUMMARY",
                tr("Summary of each band"),
                tr(
                    "Its realisation and time, its mean over the cells, and the share of them above the threshold. "
                    "With a network, both are by length of river."
                ),
            ),
            p.model_output(),
            inputs.skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        from .simulating import simulate

        simulate(run)


def realisations_parameter(default: int, least: int = 1) -> p.Parameter:
    explanation = tr("More give steadier statistics. With the same seed, the first ones stay the same.")
    return p.integer("REALISATIONS", tr("Realisations"), explanation, default, least=least, most=10_000)
