"""Apply a trained model to the rows of a layer."""

from __future__ import annotations

from typing import Any

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.core.arrays import Floats
    from ..layers.output.classes import write_classes
    from ..layers.output.feature_writer import write_extended
    from ..layers.output.styles import graduated
    from ..layers.predictors import read_by_name, read_field, read_rasters
    from ..layers.vector.fields import find_fields
    from ..layers.vector.table import Table
    from ..run import Run
    from .common.applying import Application
    from .common.assessment import compare_with_truth
    from .common.terms import Columns


class ApplyToFeatures(Algorithm):
    ID, GROUP = "applytofeatures", "learning"
    FIRST = "MODEL INPUT RASTERS TRUTH PRIOR_RASTERS PRIORS OUTPUT REPORT"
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
            options.saved_model(),
            p.features("INPUT", tr("Features"), tr("A layer or table with the model's inputs as fields."), p.TABLE),
            p.rasters("RASTERS", tr("Input rasters"), tr("For points: read the inputs here, and not from fields.")),
            p.field("TRUTH", tr("True values"), tr("To test the model on samples that it was not trained on.")),
            *options.class_priors(),
            *options.expert_applying(),
            p.missing(),
            p.features_output("OUTPUT", tr("Predicted"), tr("The rows with their predictions."), by_default=True),
            p.file_output(
                "REPORT", tr("Test report"), tr("How the predictions meet the true values."), "HTML (*.html)"
            ),
            *options.all_scores(),
        ]

    def execute(self, run: Run) -> None:
        application = Application.read(run)
        table, values, priors = _read(run, application)
        prediction, tally = application.predict(values, priors, run.runner.part(0.1, 0.5))
        application.log(run, tally, tr("row(s)"))
        if application.model.classes:
            write_classes(run, table, application.model.classes, prediction.probabilities.T)
        else:
            columns = {"predicted": prediction.predicted, "predicted_sd": prediction.reliability}
            write_extended(run, "OUTPUT", table, columns, style=graduated("predicted"))
        if run.given("TRUTH"):
            compare_with_truth(run, application.model, table, prediction)
        elif run.given("REPORT"):
            run.warn(tr("There is no test report, since no field of true values was given."))


def _read(run: Run, application: Application) -> tuple[Table, Floats, Columns]:
    """INPUT, the model's inputs as (inputs, rows), and the columns that the priors name."""
    used, over_rasters = application.used, run.given("RASTERS")
    fields = [] if over_rasters else find_fields(run, [application.renamed.get(v.name, v.name) for v in used])
    names = application.priors.names if application.priors else []
    table, priors = read_by_name(run, names, "PRIOR_RASTERS", [*fields, run.text("TRUTH")], points=over_rasters)
    if over_rasters:
        values = application.coded(read_rasters(run, application.open_inputs(run), table, dtype=None))
    else:
        values = np.array([read_field(run, table, field, v.categories) for field, v in zip(fields, used, strict=True)])
    return table, values, priors
