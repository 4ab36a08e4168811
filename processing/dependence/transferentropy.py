"""Transfer entropy by lag."""

from __future__ import annotations

from qgis.core import Qgis

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from ..measurement_parameters import row_parameters
from .common import options

if DEFERRED:
    from ...algorithms.dependence.transfer import transfer_entropies
    from ..run import Run
    from .common.stations import read_stations, write_transfers
    from .common.variables import read_estimator


class TransferEntropy(Algorithm):
    ID, GROUP = "transferentropy", "dependence"
    FIRST = "INPUT SOURCE TARGET TIME STATION MAX_LAG OUTPUT OUTPUT_STATIONS REPORT"
    TAGS = ("copula entropy", "causality", "granger", "time series", "lag", "information flow")

    def displayName(self) -> str:
        return tr("Transfer entropy")

    def summary(self) -> list[str]:
        return [
            tr("Measures whether one series helps to foretell another, lag by lag and in both directions."),
            tr(
                "Transfer entropy is what the source now tells about the target later, beyond what the target now "
                "tells. It rises with the lag even for unrelated series, so it is always given beside a baseline: the "
                "same estimate with the source shifted in time. Only the excess over that is evidence."
            ),
            tr("Gaps in time stay gaps. With a station field, each station gets its own result, as a layer to map."),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            p.features("INPUT", tr("Input layer"), tr("A table or points, with a row for each time."), p.TABLE),
            p.field("SOURCE", tr("Source"), tr("The supposed driver, such as wind speed."), optional=False),
            p.field("TARGET", tr("Target"), tr("The supposed response, such as a concentration."), optional=False),
            *options.series_parameters(),
            p.integer("MAX_LAG", tr("Longest lag"), tr("In time steps."), 12, least=1, most=1000),
            *self._expert_parameters(),
            *options.reading_parameters(),
            *row_parameters(),
            *options.estimator_parameters(),
            p.features_output(
                "OUTPUT",
                tr("Transfer entropy by lag"),
                tr("A row for each station, direction and lag: te (nats), its baseline, the excess and p."),
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_STATIONS",
                tr("Transfer entropy by station"),
                tr("A feature for each station: the lag that stands out in each direction, and which way holds."),
                Qgis.ProcessingSourceType.VectorAnyGeometry,
                by_default=True,
            ),
            p.report_output(),
        ]

    def _expert_parameters(self) -> list[p.Parameter]:
        return [
            p.text(
                "STEP",
                tr("Time step"),
                tr("Such as 6 hours, 1 month, or a number. Rows in one step are averaged. Blank: the commonest step."),
            ),
            p.integer(
                "HISTORY",
                tr("Steps of the target's past"),
                tr("How many of the target's latest values are allowed for. More need longer series."),
                1,
                least=1,
                most=6,
            ),
            p.flag("DETREND", tr("Remove a straight trend"), tr("A trend in both series can pass for a transfer.")),
            p.number(
                "CYCLE",
                tr("Remove a cycle of this many steps"),
                tr("24 for the day in hourly data, 365.25 for the year in daily data. A shared cycle misleads too."),
                least=2,
            ),
            p.integer(
                "REPLICATES",
                tr("Shifts for the baseline"),
                tr("The smallest possible p is 1 / (shifts + 1)."),
                39,
                least=19,
                most=9999,
            ),
        ]

    def execute(self, run: Run) -> None:
        estimator = read_estimator(run)
        stations = read_stations(run, estimator)
        settings = run.integer("MAX_LAG"), run.integer("HISTORY"), run.integer("REPLICATES")
        transfers = transfer_entropies(stations.series, *settings, estimator, run.runner.part(0.05, 0.9))
        write_transfers(run, stations, transfers)
        if run.given("REPORT"):
            from .reports.transfer import transfer_report

            transfer_report(stations, transfers).save(run)
