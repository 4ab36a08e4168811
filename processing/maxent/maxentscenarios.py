"""One Maxent model under many climate models, pathways and periods."""

from __future__ import annotations

from functools import partial

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFile,
    QgsProcessingParameterFolderDestination,
)

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ...algorithms.maxent.lambdas import open_model
    from ..layers.raster.stack import open_stack
    from ..run import Run
    from .common.areas import AreaMeter, Zones, masked, on_grid_of
    from .common.projection import TILE_VALUES, Scale, class_names, model_threshold
    from .common.suitability import Surface, read_breaks
    from .scenarios.files import read_scenarios
    from .scenarios.maps import Projector, ScenarioMapper
    from .scenarios.table import table_rows, track, write_tables


class MaxentScenarios(Algorithm):
    ID, GROUP = "maxentscenarios", "maxent"
    FIRST = "MODEL PREDICTORS CATEGORICAL FOLDER SCENARIOS MASK RULE THRESHOLD OUTPUT OUTPUT_FOLDER REPORT"
    TAGS = ("climate change", "cmip6", "ssp", "gcm", "ensemble", "worldclim", "chelsa", "centroid", "future")

    def displayName(self) -> str:
        return tr("Project a Maxent model to climate scenarios")

    def summary(self) -> list[str]:
        return [
            tr(
                "Maps a species under every climate model (GCM), pathway and period, and compares each with the "
                "present: areas by class, gain and loss, novel climate, and the track of the range's centre."
            ),
            tr(
                "Give the files as WorldClim or CHELSA deliver them. The GCM, the pathway and the period are read "
                "from the names of the files and their folders, and the log lists what was found."
            ),
            tr("One threshold and one set of breaks, those of the present, are used for every map."),
        ]

    def declare(self) -> list[p.Parameter]:
        behaviour = Qgis.ProcessingFileParameterBehavior.Folder
        source = QgsProcessingParameterFile("FOLDER", tr("Folder of scenarios"), behaviour, optional=True)
        folder = QgsProcessingParameterFolderDestination("OUTPUT_FOLDER", tr("Maps"), optional=True)
        fits = {
            "automatic": tr("the mean of the replicates, if the model has some"),
            "single": tr("the one fit to all presences"),
        }
        return [
            options.saved_model(tr("A model from Entropia (.json) or maxent.jar (.lambdas).")),
            p.rasters(
                "PREDICTORS",
                tr("Present predictors"),
                tr("A raster or band for each variable. All maps are on their grid."),
                optional=False,
            ),
            p.rasters("CATEGORICAL", tr("Categorical predictors"), tr("Any that are not among those above.")),
            p.explained(source, tr("Every raster in it and in its subfolders is looked at.")),
            p.rasters("SCENARIOS", tr("or rasters of scenarios"), tr("Those of all GCMs, pathways and periods.")),
            *options.regions(),
            *options.rule_or_value(),
            *options.breaks(tr("Blank is 4.")),
            *options.output_scale(),
            p.choice("FIT", tr("Fit to project"), tr("It is used for the present and all scenarios."), fits),
            p.text(
                "STATIC",
                tr("Predictors that do not change"),
                tr("Names, such as: soil, slope. Those that plainly no scenario has need not be named."),
            ),
            options.names_table(),
            p.features_output(
                "OUTPUT",
                tr("Areas by scenario"),
                tr("A row for each GCM and their mean, for each pathway, period and zone."),
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_TRACK",
                tr("Track of the centre"),
                tr("An arrow from each period to the next, for each pathway."),
                p.LINES,
                by_default=True,
            ),
            p.explained(
                folder,
                tr("Gets every map, and for each pathway and period the mean, spread, agreement, classes and change."),
            ),
            p.report_output(),
            QgsProcessingOutputNumber("SCENARIO_COUNT", tr("Scenarios")),
        ]

    def execute(self, run: Run) -> None:
        if not run.wants(["FOLDER", "SCENARIOS"]):
            raise InputError("Give the scenarios, as a folder or as rasters.")
        scale = Scale.read(run)
        model = scale.set_on(open_model(run.text("MODEL")))
        projector = Projector(
            model, scale, bool(model.replicates) and run.choice("FIT") != "single", run.runner.inner()
        )
        scale.log(run)
        if projector.of_mean:
            run.log(tr("Each map is the mean of the model's {count} replicates.", count=len(model.replicates)))
        threshold = model_threshold(run, model, scale, of_mean=projector.of_mean)
        whole = open_stack(run, "PREDICTORS", "CATEGORICAL", categorical=class_names(model), names=model.names)
        present = masked(run, whole)
        zones = Zones.read(run, present)
        stacks = {scenario: on_grid_of(present, stack) for scenario, stack in read_scenarios(run, whole).items()}

        surface = Surface(
            tr("the present"), scale.output, present.tiles(TILE_VALUES), partial(projector.on_tile, present)
        )
        breaks = read_breaks(run, run.runner.part(0, 0.05), surface, threshold, 4)
        mapper = ScenarioMapper(run, projector, present, AreaMeter.of(present, zones), threshold, breaks)
        ensembles = mapper.map_all(run.runner.part(0.05, 0.95), stacks)
        if zones:
            zones.warn_of_empty(run, ensembles[0].mean.change.by_zone.sum(axis=1))
        rows, legs = table_rows(ensembles, zones.names if zones else []), track(ensembles[1:])
        write_tables(run, rows, legs)
        run.results["SCENARIO_COUNT"] = len(stacks)
        if run.given("REPORT"):
            from .reports.scenarios import ScenarioFindings, write_report

            write_report(run, ScenarioFindings(projector, present, threshold, breaks, ensembles, rows, legs, zones))
