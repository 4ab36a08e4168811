"""Explore observations, and average them by period."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .inputs import epsilon_parameter, observation_parameters, skipped_output

if TYPE_CHECKING:
    from ..run import Run


class Explore(Algorithm):
    ID = "explore"
    GROUP = "bme"
    TAGS = ("histogram", "statistics", "aggregate", "daily mean", "time series", "station", "BMEGUI")

    def displayName(self) -> str:
        return tr("Explore and aggregate observations")

    def summary(self) -> list[str]:
        return [
            tr(
                "Shows the distribution of the values, the series of stations and the map of one time, and averages "
                "each station's rows by period."
            ),
            tr(
                "Statistics and charts use one number for each soft row. The averages stay soft: a day with a "
                "non-detect among its hours becomes an interval, ready for the next step."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        stamps = {"start": tr("a stamp opens its measurement"), "end": tr("a stamp closes it, as in hour-ending data")}
        return [
            *observation_parameters(),
            p.text(
                "PERIOD",
                tr("Average by period"),
                tr(
                    "Such as 6 hours, 1 day, 1 week, 1 month or 1 year; a number where time is a number. Blank for no "
                    "averaging."
                ),
            ),
            p.number(
                "MIN_CAPTURE",
                tr("Minimum data capture (%)"),
                tr("Periods with a smaller share of their samples are left out. Air quality rules often ask for 75."),
                0,
                least=0,
                most=100,
            ),
            p.text(
                "AT_TIME",
                tr("Time to show"),
                tr("The nearest sampled time, or period, is shown. Blank for the one with most rows."),
            ),
            *p.advanced(
                p.number(
                    "UTC_OFFSET",
                    tr("Offset from UTC (hours)"),
                    tr(
                        "Added to each stamp before averaging, so that days are local days: -5 for New York. Stamps "
                        "that state a zone are read as UTC; leave it 0 for stamps in local time."
                    ),
                    0,
                    least=-24,
                    most=24,
                ),
                p.choice("STAMP", tr("Stamps"), tr("With 'end', midnight counts towards the day before."), stamps),
                p.text(
                    "SAMPLING_STEP",
                    tr("Sampling step"),
                    tr("The time between samples when none is missing, for the data capture. Blank for the commonest."),
                ),
                p.text(
                    "SERIES",
                    tr("Stations to draw"),
                    tr("Up to 12 names, parted by commas or semicolons. Blank for the six with most rows."),
                ),
                epsilon_parameter(),
            ),
            p.features_output(
                "OUTPUT",
                tr("Period means"),
                tr("A row for each station and period. Without a period, a row for each observation."),
                p.POINTS,
                by_default=True,
            ),
            p.features_output("OUTPUT_STATIONS", tr("Stations"), tr("Each station with its statistics."), p.POINTS),
            p.features_output(
                "OUTPUT_AT_TIME", tr("Values at one time"), tr("The rows of the time to show."), p.POINTS
            ),
            p.features_output(
                "OUTPUT_STATISTICS", tr("Statistics"), tr("A row for the values and one for their logarithms.")
            ),
            skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        from .exploring import explore

        explore(run)
