"""Apply a trained model to rasters."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import declarations

if TYPE_CHECKING:
    from ..run import Run


class ApplyToRasters(Algorithm):
    ID, GROUP = "applytorasters", "learning"
    TAGS = ("predict", "classify", "bayesian network", "neural network", "land cover", "map")

    def displayName(self) -> str:
        return tr("Apply a model to rasters")

    def summary(self) -> list[str]:
        return [
            tr("Maps a class or a number with a Bayesian network or a neural network. Inputs are found by name."),
            tr("Rasters on other grids are aligned, and a raster of any size is worked in tiles."),
        ]

    def declare(self) -> list[Any]:
        return [
            *declarations.applying(),
            p.rasters(
                "RASTERS",
                tr("Input rasters"),
                tr("All the model's inputs, categorical or not, in any order."),
                optional=False,
            ),
            *declarations.class_priors(),
            *declarations.expert_applying(),
            p.raster_output(
                "OUTPUT",
                tr("Predicted"),
                tr("The value, or the class: by its own code if it has one, otherwise numbered from 1."),
                by_default=True,
            ),
            p.raster_output(
                "OUTPUT_RELIABILITY",
                tr("Reliability"),
                tr("The probability of the predicted class, or the standard error of the predicted value."),
                by_default=True,
            ),
            p.raster_output("OUTPUT_PROBABILITY", tr("Class probabilities"), tr("A band for each class.")),
        ]

    def execute(self, run: Run) -> None:
        from .applying import Application
        from .predict_rasters import predict_rasters

        predict_rasters(run, Application.read(run))
