"""Make soft observations from covariate rasters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterExtent

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .inputs import observation_parameters, skipped_output

if TYPE_CHECKING:
    from ..run import Run


class SoftData(Algorithm):
    ID = "softdata"
    GROUP = "bme"
    TAGS = ("environmental correlation", "calibration", "satellite", "data fusion", "covariate", "auxiliary")

    def displayName(self) -> str:
        return tr("Soft data from rasters")

    def summary(self) -> list[str]:
        return [
            tr(
                "Learns what rasters say about the measured quantity, and writes that as soft observations where "
                "nothing was measured."
            ),
            tr(
                "The result holds the observations too. Map it with the fields value, sd, lower, upper and pdf. A "
                "raster with no link to the observations adds no row, and rows whose errors are alike count for less."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        methods = {
            "environmental correlation": tr("tables of classes, for links of any shape"),
            "calibration": tr("a line, for a model or satellite raster of the same quantity"),
            "as published": tr("environmental correlation that counts the prior twice; its intervals are too narrow"),
        }
        transforms = {
            "automatic": tr("whichever of none, log and sqrt fits best"),
            "none": tr("the values as they are"),
            "log": tr("natural logarithm"),
            "sqrt": tr("square root"),
        }
        extent = QgsProcessingParameterExtent("EXTENT", tr("Extent"), optional=True)
        return [
            *observation_parameters(),
            p.rasters(
                "COVARIATES",
                tr("Covariate rasters"),
                tr(
                    "Such as elevation, or a model's output. With TIME, a raster whose bands have times is one "
                    "covariate that changes."
                ),
            ),
            p.rasters("CATEGORICAL", tr("Categorical covariate rasters"), tr("Rasters of classes, such as soil type.")),
            p.choice("METHOD", tr("Method"), tr("How the rasters are linked to the quantity."), methods),
            *p.advanced(
                p.choice(
                    "TRANSFORM",
                    tr("Transform"),
                    tr("The scale on which the link is tested and the line fitted."),
                    transforms,
                ),
                p.integer(
                    "CLASSES",
                    tr("Classes of the quantity"),
                    tr("Each holds about as many observations."),
                    6,
                    least=2,
                    most=50,
                ),
                p.integer(
                    "COVARIATE_CLASSES",
                    tr("Classes of each covariate"),
                    tr("Each holds about as many observations."),
                    5,
                    least=2,
                    most=50,
                ),
                p.features(
                    "TARGETS",
                    tr("Places for soft data"),
                    tr("Points at which to make the rows. Blank for a lattice of raster cells."),
                    p.POINTS,
                    optional=True,
                ),
                p.explained(
                    extent,
                    tr("The area of the lattice. Blank for the observations' extent and a tenth more on each side."),
                ),
                p.integer(
                    "COUNT",
                    tr("Places in the lattice"),
                    tr("At most about so many. Blank for 10,000, or fewer where there are many times."),
                    least=1,
                    most=2_000_000,
                ),
                p.text(
                    "TIMES",
                    tr("Times for soft data"),
                    tr(
                        "Such as 2005-01-01..2005-01-31. Blank for the times of the bands, or else of the observations."
                    ),
                ),
                p.text(
                    "BAND_TIMES",
                    tr("Times of the bands"),
                    tr(
                        "The start of each band's period, for rasters that record none: 2005-01-01..2005-12-01 step 1 "
                        "month."
                    ),
                ),
            ),
            p.features_output(
                "OUTPUT",
                tr("Hard and soft observations"),
                tr("The observations and the new soft rows, with their covariates."),
                p.POINTS,
                by_default=True,
            ),
            skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        from .soft_layer import make_soft_data

        make_soft_data(run)
