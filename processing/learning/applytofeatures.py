"""Apply a trained model to the rows of a layer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import declarations

if TYPE_CHECKING:
    from ..run import Run


class ApplyToFeatures(Algorithm):
    ID, GROUP = "applytofeatures", "learning"
    TAGS = ("predict", "classify", "bayesian network", "neural network", "accuracy")

    def displayName(self) -> str:
        return tr("Apply a model to features")

    def summary(self) -> list[str]:
        return [
            tr("Predicts each row of a layer with a Bayesian network or a neural network. Inputs are found by name."),
            tr(
                "Every row is kept, and gains 'predicted'. A class comes with 'reliability' (its probability) and a "
                "field p_<class> for each class; a number comes with its standard error, 'predicted_sd'."
            ),
        ]

    def declare(self) -> list[Any]:
        return [
            *declarations.applying(),
            p.features("INPUT", tr("Features"), tr("A layer or table with the model's inputs as fields."), p.TABLE),
            p.rasters("RASTERS", tr("Input rasters"), tr("For points: read the inputs here, and not from fields.")),
            p.field("TRUTH", tr("True values"), tr("To test the model on samples that it was not trained on.")),
            *declarations.class_priors(),
            *declarations.expert_applying(),
            *p.advanced(declarations.missing_values()),
            p.features_output("OUTPUT", tr("Predicted"), tr("The rows with their predictions."), by_default=True),
            p.file_output(
                "REPORT", tr("Test report"), tr("How the predictions meet the true values."), "HTML (*.html)"
            ),
            *declarations.all_scores(),
        ]

    def execute(self, run: Run) -> None:
        from .applying import Application
        from .assessment import compare_with_truth
        from .predict_features import predict_features

        application = Application.read(run)
        table, prediction = predict_features(run, application)
        if run.given("TRUTH"):
            compare_with_truth(run, application.model, table, prediction)
        elif run.given("REPORT"):
            run.warn(tr("There is no test report, since no field of true values was given."))
