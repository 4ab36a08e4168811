"""The experimental variogram, and a covariance model fitted to the data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputDefinition, QgsProcessingOutputString

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import inputs

if TYPE_CHECKING:
    from ..run import Run


class FitCovariance(Algorithm):
    ID = "fitcovariance"
    GROUP = "bme"
    TAGS = ("variogram", "semivariogram", "covariance", "autocorrelation", "anisotropy", "nugget", "range", "BMEGUI")

    def displayName(self) -> str:
        return tr("Fit a covariance")

    def summary(self) -> list[str]:
        return [
            tr("Measures how alike values are by distance and time lag, and fits a covariance model to that."),
            tr(
                "Choose a layer and a field, and run. Several models are fitted and compared, and the report draws "
                "them over the experimental variogram. Pass the model file on to a map."
            ),
            tr(
                "To steer the fit, set the number of structures or their family, or type a model to start from. With "
                "the method 'none', a typed model is drawn as it is."
            ),
        ]

    def declare(self) -> list[p.Parameter | QgsProcessingOutputDefinition]:
        methods = {
            "likelihood": tr("maximum likelihood, which needs no lag classes and uses soft rows in full"),
            "least squares": tr("a weighted fit to the experimental variogram, as in gstat"),
            "none": tr("only the experimental variogram, and any given model as it is"),
        }
        families = {
            "automatic": tr("whichever fits best"),
            "exponential": tr("a rough field"),
            "spherical": tr("a rough field, with no correlation past the range"),
            "gaussian": tr("a very smooth field"),
            "matern": tr("a fairly smooth field (smoothness 1.5)"),
        }
        return [
            *inputs.observation_parameters(),
            inputs.model_parameter(),
            *inputs.transform_parameters(),
            inputs.trend_parameter(),
            *p.advanced(*inputs.covariate_parameters()),
            *inputs.network_parameters(),
            p.choice("METHOD", tr("Method"), tr("How the sills and ranges are found."), methods),
            p.integer(
                "STRUCTURES",
                tr("Nested structures"),
                tr("How many structures with a range to fit beside the nugget. Blank to choose automatically."),
                least=1,
                most=4,
            ),
            p.choice(
                "FAMILY", tr("Family"), tr("The shape of the structures in space; for one place, in time."), families
            ),
            p.text(
                "COVARIANCE",
                tr("Covariance to start from"),
                tr(
                    "Such as nugget(0.05) + spherical(0.6, 900): partial sills, and practical ranges in metres. Add "
                    "angle=45, ratio=0.5 (degrees clockwise from north) for anisotropy, and * time_exponential(5) for "
                    "time. The families are kept, and the numbers are fitted."
                ),
            ),
            *p.advanced(
                p.flag(
                    "ANISOTROPY",
                    tr("Allow anisotropy"),
                    tr("Whether an automatic fit by likelihood may let the range depend on direction."),
                    default=True,
                ),
                *_lag_parameters(),
                p.flag(
                    "HARDEN",
                    tr("Harden soft rows, as BMEGUI does"),
                    tr(
                        "Takes each soft row as one exact number. That biases the covariance, so use it only to "
                        "compare."
                    ),
                ),
                inputs.epsilon_parameter(),
            ),
            p.model_output(by_default=True),
            p.features_output(
                "OUTPUT",
                tr("Experimental variogram"),
                tr("A row for each lag class: its pairs, semivariance and covariance, and the model's."),
            ),
            inputs.skipped_output(),
            p.report_output(),
            QgsProcessingOutputString("FORMULA", tr("Covariance formula")),
        ]

    def execute(self, run: Run) -> None:
        from .covariance_study import study_covariance

        study_covariance(run)


def _lag_parameters() -> list[p.Parameter]:
    classes = {
        "edges": tr("classes end at multiples of the width, as in gstat"),
        "centres": tr("they are centred there, as in BMEGUI"),
    }
    widths = tr("Blank for classes that are narrow at short lags, as far as the data allow.")
    counts = tr("Not used where both the greatest lag and the width are given.")
    return [
        p.number(
            "CUTOFF",
            tr("Greatest distance of the variogram (m)"),
            tr("Blank for a third of the data's extent, or half the longest way along a network."),
            least=0,
        ),
        p.number("LAG_WIDTH", tr("Width of a distance class (m)"), widths, least=0),
        p.integer("LAGS", tr("Distance classes"), counts, 15, least=1, most=100),
        p.number(
            "TIME_CUTOFF",
            tr("Greatest time lag of the variogram"),
            tr("In days for dates. Blank for a third of the data's period."),
            least=0,
        ),
        p.number("TIME_LAG_WIDTH", tr("Width of a time class"), widths, least=0),
        p.integer("TIME_LAGS", tr("Time classes"), counts, 15, least=1, most=100),
        p.choice("CLASSES", tr("Lag classes"), tr("Where classes of equal width lie."), classes),
        p.number(
            "TOLERANCE",
            tr("Distance that counts as the same place (m)"),
            tr("For the variogram in time. Blank for 0, or one class where few places are visited again."),
            least=0,
        ),
        p.number(
            "TIME_TOLERANCE",
            tr("Time lag that counts as the same time"),
            tr("For the variogram in space. Blank for 0, or enough to find pairs where few rows are simultaneous."),
            least=0,
        ),
        p.integer(
            "DIRECTIONS",
            tr("Directions"),
            tr("How many sectors to split the variogram in space into; 1 for no split."),
            4,
            least=1,
            most=12,
        ),
        p.number(
            "ANGLE",
            tr("First direction"),
            tr("Degrees clockwise from north. Blank for the model's long axis, or north."),
        ),
    ]
