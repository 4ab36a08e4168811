"""A saved Maxent model applied to features."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.maxent import novelty
    from ...algorithms.maxent.model import Model
    from ..layers.output import styles
    from ..layers.raster.names import parse_name_table, table_for
    from ..layers.raster.stack import open_stack
    from ..run import Run
    from .common.projection import Scale, class_names, read_model, report_departures, warn_if_unreferenced
    from .common.records import read_records
    from .common.sites import SampledRecords, Verdicts, in_fields, on_rasters


class MaxentPoints(Algorithm):
    ID, GROUP = "maxentpoints", "maxent"
    FIRST = "MODEL INPUT PREDICTORS NAMES OUTPUT_FORMAT EXPLAIN OUTPUT"
    TAGS = ("project", "sites", "survey", "swd", "lambdas", "predict")

    def displayName(self) -> str:
        return tr("Project a Maxent model to points")

    def summary(self) -> list[str]:
        return [
            tr("Adds the predicted suitability to each feature, from a saved model or a .lambdas file of maxent.jar."),
            tr(
                "The variables are read from the fields of the same names, or from rasters if you give some. Every "
                "row is kept, in order; one that lacks a value gets no prediction."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            options.saved_model(tr("A model from Entropia (.json) or maxent.jar (.lambdas).")),
            p.features(
                "INPUT", tr("Sites"), tr("Features with a field for each variable, or points on rasters."), p.TABLE
            ),
            p.rasters("PREDICTORS", tr("Predictors"), tr("Read the variables from these rasters, not from fields.")),
            *options.projection(),
            p.flag(
                "EXPLAIN",
                tr("Add MESS and the limiting factor"),
                tr("Adds the fields mess, mess_var (the variable most out of range), clamping and limiting."),
            ),
            p.features_output(
                "OUTPUT", tr("Predictions"), tr("Every row, with the field 'predicted'."), by_default=True
            ),
        ]

    def execute(self, run: Run) -> None:
        scale = Scale.read(run)
        model = scale.set_on(read_model(run))
        verdicts, sites = self._read(run, model)
        values, known = sites.values, verdicts.kept
        run.runner.check(0.3)
        scale.log(run)
        if not known.all():
            run.warn(
                tr(
                    "{count:,} of {all:,} rows lack a predictor, and get no prediction.",
                    count=(~known).sum(),
                    all=len(known),
                )
            )
        report_departures(run, model, novelty.Departures.of(model, values[known]))
        columns: dict[str, np.ndarray] = {"predicted": scale.predict(model, values)}
        if model.replicates:
            both = model.predict_replicates(values, scale.output, scale.extrapolation, run.runner)
            columns["pred_mean"], columns["pred_sd"] = both
        if run.flag("EXPLAIN"):
            warn_if_unreferenced(run, model)
            names, (mess, culprit) = np.array([*model.names, None]), novelty.similarity(model, values)
            columns |= {"mess": mess, "mess_var": names[np.where(mess < 0, culprit, -1)]}
            columns["clamping"] = scale.clamping(model, values)
            if model.variables[0].typical is not None:
                columns["limiting"] = names[novelty.limiting_factor(model, values)]
        run.runner.check(0.4)
        verdicts.records.write(run, "OUTPUT", columns, style=styles.graduated("predicted"))

    def _read(self, run: Run, model: Model) -> tuple[Verdicts, SampledRecords]:
        table = table_for(model.names, parse_name_table(run.text("NAMES")))
        if run.given("PREDICTORS"):
            stack = open_stack(run, "PREDICTORS", categorical=class_names(model), names=model.names, table=table)
            verdicts = Verdicts(read_records(run, "INPUT", whole=True))
            return verdicts, on_rasters(run, stack, verdicts)
        fields = [table.get(name, name) for name in model.names]
        verdicts = Verdicts(read_records(run, "INPUT", fields, whole=True, places=False))
        labels = {field: variable.labels for field, variable in zip(fields, model.variables, strict=True)}
        return verdicts, in_fields(run, verdicts, fields, labels)
