"""Predicting the rows of a layer."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...algorithms.arrays import Floats
from ...algorithms.learning.learner import Prediction
from ...algorithms.learning.samples import Variable
from ...algorithms.messages import tr
from ..layers.feature_writer import write_extended
from ..layers.fields import positions, read_labels, read_numbers
from ..layers.styles import graduated
from ..layers.table import Table
from .applying import Application
from .outputs import write_classes
from .sources import find_fields, read_sources, under_points

if TYPE_CHECKING:
    from ..run import Run


def predict_features(run: Run, application: Application) -> tuple[Table, Prediction]:
    """Read INPUT, predict, and write OUTPUT."""
    model, used, over_rasters = application.model, application.used, run.given("RASTERS")
    fields = [] if over_rasters else find_fields(run, [application.renamed.get(v.name, v.name) for v in used])
    names = application.priors.names if application.priors else []
    table, sources = read_sources(run, names, "PRIOR_RASTERS", [*fields, run.text("TRUTH")], points=over_rasters)
    if over_rasters:
        values = application.coded(under_points(run, table, application.open_inputs(run), np.float32))
    else:
        values = np.array([_read_input(run, table, field, v) for field, v in zip(fields, used, strict=True)])
    prediction, tally = application.predict(values, sources, run.runner.part(0.1, 0.5))
    application.log(run, tally, tr("row(s)"))
    if model.classes:
        write_classes(run, table, model.classes, prediction.probabilities.T)
    else:
        columns = {"predicted": prediction.predicted, "predicted_sd": prediction.reliability}
        write_extended(run, "OUTPUT", table, columns, style=graduated("predicted"))
    return table, prediction


def _read_input(run: Run, table: Table, field: str, variable: Variable) -> Floats:
    run.runner.check()
    if variable.categories:
        return positions(read_labels(run, table, field), variable.categories)
    return read_numbers(run, table, field)
