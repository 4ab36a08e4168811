"""Cross-validation of BME, beside kriging."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputNumber

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import inputs

if TYPE_CHECKING:
    from ..run import Run

NUMBERS = {"BIAS": "bias", "RMSE": "rmse", "R2": "r2", "COVERAGE": "coverage", "CRPS": "crps"}


class CrossValidate(Algorithm):
    ID = "crossvalidate"
    GROUP = "bme"
    TAGS = ("bme", "kriging", "cross-validation", "leave one out", "spatial blocks", "rmse", "crps", "coverage")

    def displayName(self) -> str:
        return tr("Cross-validate")

    def summary(self) -> list[str]:
        return [
            tr(
                "Predicts each observation from the others, to show how good the map is and whether its intervals hold."
            ),
            tr(
                "The trend, the covariance and any soft data made from rasters are learnt again without the rows that "
                "are held out."
            ),
            tr(
                "Where there are soft rows, kriging with the hard rows alone is scored on the same folds, so that you "
                "see whether the soft data helped."
            ),
        ]

    def declare(self) -> list[p.Parameter | QgsProcessingOutputDefinition]:
        methods = {
            "automatic": tr("stations if they have several rows, otherwise leave one out"),
            "leave one out": tr("each row alone, as for filling gaps in a series"),
            "stations": tr("all rows of a station together, as for a map"),
            "blocks": tr("all rows in a square together, as for a region with no station"),
        }
        refits = {
            "automatic": tr("unless it was typed or comes from the model file"),
            "always": tr("also one that was given"),
            "never": tr("keep it, which is faster"),
        }
        return [
            *inputs.observation_parameters(),
            p.choice("METHOD", tr("Hold out"), tr("Choose what is most like the use of the map."), methods),
            p.number(
                "BLOCK_SIZE",
                tr("Side of a block (m)"),
                tr("For blocks. Blank for five or a few more along the data."),
                least=0,
            ),
            *p.advanced(
                p.integer(
                    "FOLDS",
                    tr("Folds"),
                    tr("Deals the rows, stations or blocks at random into so many folds. Blank for one fold each."),
                    least=2,
                ),
                p.choice(
                    "REFIT",
                    tr("Refit the covariance"),
                    tr("Whether its sills and ranges are fitted again without the rows that are held out."),
                    refits,
                ),
                p.seed(),
            ),
            *(parameter for parameter in inputs.estimation_parameters() if parameter.name() != "THRESHOLD"),
            p.features_output(
                "OUTPUT",
                tr("Held-out predictions"),
                tr("Every row, with its fold, prediction and error in fields that start with cv_."),
                p.POINTS,
                by_default=True,
            ),
            p.features_output("OUTPUT_SCORES", tr("Scores"), tr("A row for each method and kind of observation.")),
            p.model_output(),
            inputs.skipped_output(),
            p.report_output(),
            *(QgsProcessingOutputNumber(name, score_labels()[key]) for name, key in NUMBERS.items()),
            QgsProcessingOutputNumber("KRIGING_RMSE", tr("RMSE of kriging with the hard rows alone")),
        ]

    def execute(self, run: Run) -> None:
        from .validating import validate

        validate(run)


def score_labels() -> dict[str, str]:
    return {
        "count": tr("Rows"),
        "bias": tr("Bias"),
        "mae": tr("Mean absolute error"),
        "rmse": tr("RMSE"),
        "r2": tr("R²"),
        "z_mean": tr("Mean standardised error"),
        "z_rms": tr("RMS standardised error"),
        "coverage": tr("Coverage (%)"),
        "crps": tr("CRPS"),
        "working_rmse": tr("RMSE on the working scale"),
        "chance": tr("Mean chance of the bounds"),
        "log_score": tr("Log score"),
    }
