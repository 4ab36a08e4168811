"""The posterior of one change in a series, at each station, or in each cell of a time stack."""

from __future__ import annotations

from typing import Any

from qgis.core import Qgis, QgsProcessingOutputNumber, QgsProcessingOutputString

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from ..measurement_parameters import analyte_parameters, row_parameters, unit_parameters

if DEFERRED:
    from ..run import Run
    from .common.change_maps import map_changes
    from .common.change_series import find_changes


class ChangePoint(Algorithm):
    ID, GROUP = "changepoint", "learning"
    FIRST = "INPUT VALUE TIME STATION RASTERS TIMES DISTRIBUTION OUTPUT_STATIONS OUTPUT_TIME REPORT"
    TAGS = ("break", "shift", "time series", "poisson", "bayes factor", "change detection")

    def displayName(self) -> str:
        return tr("Find a change point")

    def summary(self) -> list[str]:
        return [
            tr("Finds when a series of counts or measurements changed, by how much, and whether it changed at all."),
            tr(
                "Give one series, a series for each station, or rasters with a band for each time. The posterior is "
                "exact. A Bayes factor above 10 is strong evidence of a change, and one below 1 speaks against it."
            ),
            tr(
                "A steady trend is weighed as a rival, and is no change. Values count as independent, so take out "
                "seasons first, or use yearly values."
            ),
        ]

    def declare(self) -> list[Any]:
        models = {
            "automatic": tr("the one with the most evidence"),
            "poisson": tr("counts whose variance equals their mean"),
            "negative binomial": tr("counts that vary more"),
            "gaussian": tr("measurements"),
        }
        return [
            p.features(
                "INPUT", tr("Series"), tr("A row for each observation. Give this or rasters."), p.TABLE, optional=True
            ),
            p.field("VALUE", tr("Value"), tr("The count or measurement.")),
            p.field("TIME", tr("Time"), tr("Dates or numbers. Left blank, the rows are taken in order.")),
            p.field("STATION", tr("Station"), tr("Each station is analysed by itself.")),
            p.rasters("RASTERS", tr("Time stack"), tr("A band for each time, in one layer or many.")),
            p.text(
                "TIMES",
                tr("Times of the bands"),
                tr("In the bands' order: 2001..2020. Left blank, they come from the bands' dates or names."),
            ),
            p.choice("DISTRIBUTION", tr("Model"), tr("How the values scatter about their level."), models),
            p.field("EXPOSURE", tr("Exposure"), tr("For counts: the population, area or effort behind each.")),
            p.number(
                "CONFIDENCE",
                tr("Credible interval (%)"),
                tr("For the time and the levels."),
                90,
                least=1,
                most=99.9,
            ),
            p.text("TIME_FORMAT", tr("Time format"), tr("For dates held as text, such as %d/%m/%Y.")),
            p.missing(),
            *analyte_parameters(),
            *unit_parameters(),
            *row_parameters(),
            p.features_output(
                "OUTPUT",
                tr("Probability by time"),
                tr(
                    "The probability that the new regime starts at each time. For rasters, the cells that changed then."
                ),
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_STATIONS",
                tr("Changes"),
                tr("A row for each series: the time and the levels with their intervals, and the Bayes factor."),
                Qgis.ProcessingSourceType.VectorAnyGeometry,
                by_default=True,
            ),
            *self._maps(),
            p.report_output(),
            QgsProcessingOutputNumber("BAYES_FACTOR", tr("Bayes factor")),
            QgsProcessingOutputString("CHANGE_TIME", tr("Most probable time")),
        ]

    def _maps(self) -> list[p.Parameter]:
        time = tr(
            "The most probable start of the new regime, with its interval and probability. Dates are in years. It is "
            "blank where there is no evidence of a change."
        )
        return [
            p.raster_output("OUTPUT_TIME", tr("Map of the time"), time, by_default=True),
            p.raster_output(
                "OUTPUT_EVIDENCE", tr("Map of the evidence"), tr("log10 of the Bayes factor."), by_default=True
            ),
            p.raster_output(
                "OUTPUT_TREND",
                tr("Map of the evidence of a trend"),
                tr("log10 of the Bayes factor for a steady trend. Above 0, a trend explains the cell best."),
            ),
            p.raster_output(
                "OUTPUT_LEVELS",
                tr("Map of the levels"),
                tr("Three bands: the shift, and the levels before and after it."),
            ),
            p.raster_output(
                "OUTPUT_INTERVALS",
                tr("Map of the levels' intervals"),
                tr("The lower and upper bounds before and after. It takes far longer than the other maps."),
            ),
        ]

    def execute(self, run: Run) -> None:
        if run.given("RASTERS") == run.given("INPUT"):
            raise InputError("Give either INPUT with VALUE, or RASTERS.")
        (map_changes if run.given("RASTERS") else find_changes)(run)
