"""Many species and scenarios in one run."""

from __future__ import annotations

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFolderDestination

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ..layers.output.feature_writer import write_table
    from ..run import Run
    from .common.batch import fit_each, summary_columns, tell_of_fits
    from .common.batch_joint import fit_together
    from .common.batch_maps import check_folder, map_scenarios, read_scenarios, save_models
    from .common.batch_points import Targets
    from .common.projection import Scale
    from .common.study import read_study, species_codes


class MaxentBatch(Algorithm):
    ID, GROUP = "maxentbatch", "maxent"
    FIRST = "INPUT SPECIES PREDICTORS CATEGORICAL STUDY_AREA METHOD OUTPUT OUTPUT_FOLDER REPORT"
    TAGS = ("many species", "richness", "scenarios", "target group", "stacked sdm", "joint", "deepmaxent")

    def displayName(self) -> str:
        return tr("Maxent for many species")

    def summary(self) -> list[str]:
        return [
            tr(
                "Fits a model for each species, projects it to each scenario, and adds the species up to a richness "
                "map."
            ),
            tr(
                "With target-group background, a species is compared with the places where any species of its group "
                "was recorded. That cancels the habits of collectors, and usually predicts better."
            ),
            tr(
                "The joint method fits all species together, so that they share what they show of the environment and "
                "of collectors' habits. It needs no background, and works best with ten species or more."
            ),
            tr("A species that cannot be fitted is listed in the summary with its reason, and the others go on."),
        ]

    def declare(self) -> list[p.Parameter]:
        folder = QgsProcessingParameterFolderDestination("OUTPUT_FOLDER", tr("Models and maps"), optional=True)
        return [
            options.occurrences(),
            p.field("SPECIES", tr("Species field"), tr("Blank takes species or scientificName, if there is one.")),
            p.choice(
                "METHOD",
                tr("Method"),
                tr("With test folds, the joint method says for each species whether it beat a separate model."),
                {
                    "separate": tr("each species alone, as in maxent.jar"),
                    "joint": tr("all species together, with the sites of all records as background"),
                },
            ),
            *options.data(),
            p.flag("TARGET_GROUP", tr("Target-group background"), tr("Use the sites of all records as background.")),
            p.field("GROUP", tr("Group field"), tr("Species that are surveyed alike. Blank makes one group of all.")),
            p.rasters(
                "SCENARIOS",
                tr("Scenarios"),
                tr("Each multi-band raster is a scenario, and so are the single-band rasters of each folder."),
            ),
            p.text(
                "STATIC",
                tr("Predictors that do not change"),
                tr("Names, such as: soil, slope. Every scenario takes these from the training rasters."),
            ),
            p.features(
                "TARGETS",
                tr("Targets"),
                tr("Places to predict at. Their predictors come from the same rasters or fields as the records'."),
                p.TABLE,
                optional=True,
            ),
            *options.regions(),
            *options.settings(),
            options.rule(),
            *options.output_scale(),
            options.names_table(),
            p.integer("MIN_PRESENCES", tr("Fewest presences"), tr("Rarer species are listed, not fitted."), 2, least=1),
            p.integer(
                "FOLDS",
                tr("Test folds"),
                tr("Spatial blocks for a test AUC of each species. 0 is none."),
                0,
                most=100,
            ),
            p.flag(
                "COORDINATES",
                tr("Use coordinates for the present (joint method)"),
                tr(
                    "For the targets and the maps called 'located', never for scenarios or saved models. Turn it "
                    "off if the targets' fields hold another climate."
                ),
                default=True,
            ),
            p.features_output("OUTPUT", tr("Summary"), tr("A row for each species and scenario."), by_default=True),
            p.raster_output(
                "OUTPUT_RICHNESS",
                tr("Richness"),
                tr("How many species each cell suits, with a further band for each scenario on the same grid."),
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_POINTS",
                tr("Predictions at the targets"),
                tr("If you gave targets, each with a field named after each species."),
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_ZONES",
                tr("Areas by zone"),
                tr("If you gave zones, a row for each zone, species and scenario."),
                by_default=True,
            ),
            p.explained(folder, tr("Gets each species' model, and its map under each scenario.")),
            p.report_output(),
            QgsProcessingOutputNumber("FITTED", tr("Species fitted")),
            QgsProcessingOutputNumber("FAILED", tr("Species not fitted")),
        ]

    def execute(self, run: Run) -> None:
        scale, rule = Scale.read(run), run.choice("RULE")
        by_group, joint = run.flag("TARGET_GROUP"), run.choice("METHOD") == "joint"
        if rule.endswith("_test"):
            raise InputError("That threshold rule needs test occurrences. Choose another.")
        if by_group and run.given("BACKGROUND") and not joint:
            raise InputError("Give background points or ask for target-group background, not both.")
        study = read_study(
            run, run.runner.part(0, 0.1), by_species=True, group=run.text("GROUP"), background=not (by_group or joint)
        )
        scenarios, targets = read_scenarios(run, study.predictors), Targets.read(run, study)
        names, codes = species_codes(study.verdicts)
        check_folder(run, names, scenarios)
        batch = (fit_together if joint else fit_each)(run, run.runner.part(0.1, 0.5), study, names, codes, scale)
        tell_of_fits(run, batch)
        folder = save_models(run, batch)
        if scenarios or targets:
            scale.log(run)
        if targets:
            targets.write(run, run.runner.part(0.5, 0.55), batch, scale)
        maps = map_scenarios(run, run.runner.part(0.55, 0.95), batch, scenarios, scale, rule, folder)
        columns = summary_columns(batch, maps.areas, scale, rule)
        write_table(run, "OUTPUT", columns)
        if run.given("REPORT"):
            from .reports.batch import write_report

            write_report(run, study, batch, columns, maps)
