"""A saved Maxent model applied to rasters."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ..layers.raster.names import parse_name_table
    from ..layers.raster.stack import open_stack
    from ..run import Run
    from .common.projection import Scale, class_names, read_model, write_maps


class MaxentGrid(Algorithm):
    ID, GROUP = "maxentgrid", "maxent"
    FIRST = "MODEL PREDICTORS NAMES MASK OUTPUT_FORMAT OUTPUT OUTPUT_MESS"
    TAGS = ("project", "scenario", "climate change", "mess", "lambdas", "predict")

    def displayName(self) -> str:
        return tr("Project a Maxent model to rasters")

    def summary(self) -> list[str]:
        return [
            tr("Maps suitability in another region or climate, from a saved model or a .lambdas file of maxent.jar."),
            tr(
                "Rasters are matched to the model's variables by name, never by position; letter case and separators "
                "do not matter. Where names differ, pair them in the table of names."
            ),
            tr("Ask for MESS too: it shows where conditions are new to the model, and so where the map is a guess."),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            options.saved_model(tr("A model from Entropia (.json) or maxent.jar (.lambdas).")),
            p.rasters(
                "PREDICTORS",
                tr("Predictors"),
                tr("A raster or band for each variable, categorical ones too."),
                optional=False,
            ),
            *options.projection(),
            *options.regions(),
            *options.rule_or_value(),
            options.suitability_output(),
            *options.replicate_outputs(),
            *options.novelty_outputs(),
            p.raster_output(
                "OUTPUT_CLAMPING", tr("Effect of clamping"), tr("How much clamping changes the prediction.")
            ),
            options.zones_output(),
        ]

    def execute(self, run: Run) -> None:
        scale, table = Scale.read(run), parse_name_table(run.text("NAMES"))
        model = scale.set_on(read_model(run))
        stack = open_stack(run, "PREDICTORS", categorical=class_names(model), names=model.names, table=table)
        run.view.subject = str(model.facts.get("species", ""))
        run.view.names["OUTPUT"] = tr("Projected suitability")
        if model.replicates and not run.given("OUTPUT_MEAN"):
            run.log(tr("This is the map of the one fit to all presences. The model also has a mean of replicates."))
        write_maps(run, run.runner, model, stack, scale)
