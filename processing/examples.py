"""The example models of the Toolbox. `tools/models.py` saves them as the files in resources/models."""

from __future__ import annotations

from ..algorithms.messages import tr
from .example_model import ExampleRecipe, Fixed, Input, Result, Step


def _space_time_study() -> ExampleRecipe:
    data = {name: Input(name) for name in ("INPUT", "VALUE", "TIME", "SD", "LOWER", "UPPER")}
    return ExampleRecipe(
        "examplespacetime",
        tr("Space/time study"),
        [
            tr("Explores observations, fits their transform, trend and covariance, validates the model, and maps it."),
            tr(
                "To try it, choose Plugins > Entropia > Load sample data, then the layer pm10, the value pm10 and the "
                "time date."
            ),
        ],
        "INPUT VALUE TIME TIMES CELL_SIZE MASK mean standard_deviation validation_report map_report",
        {
            "explore": Step("explore", data, {"REPORT": ("data_report", tr("Report on the data"))}),
            "fit": Step(
                "fitcovariance",
                data | {"TRANSFORM": Input("TRANSFORM"), "TREND": Input("TREND")},
                {"REPORT": ("covariance_report", tr("Report on the covariance"))},
            ),
            "validate": Step(
                "crossvalidate",
                data | {"MODEL": Result("fit", "OUTPUT_MODEL")},
                {"REPORT": ("validation_report", tr("Report on the validation"))},
            ),
            "map": Step(
                "bmegrid",
                data
                | {name: Input(name) for name in ("TIMES", "CELL_SIZE", "MASK")}
                | {"MODEL": Result("fit", "OUTPUT_MODEL")},
                {
                    "OUTPUT": ("mean", tr("Mean")),
                    "OUTPUT_SD": ("standard_deviation", tr("Standard deviation")),
                    "OUTPUT_MODEL": ("model", tr("Model")),
                    "REPORT": ("map_report", tr("Report on the map")),
                },
            ),
        },
    )


def _maxent_study() -> ExampleRecipe:
    records = Result("clean", "OUTPUT")
    return ExampleRecipe(
        "examplemaxent",
        tr("Maxent study with selection and tuning"),
        [
            tr(
                "Cleans occurrences, keeps the predictors that tell something about them, tunes Maxent on spatial "
                "folds, and cuts the best model's map into classes."
            ),
            tr(
                "To try it, choose Plugins > Entropia > Load sample data, then the layer occurrences, the predictors "
                "temperature, rain and noise, and the categorical predictor soil."
            ),
        ],
        "INPUT PREDICTORS CATEGORICAL FEATURE_SETS MULTIPLIERS suitability classes model tuning_report",
        {
            "clean": Step(
                "cleanoccurrences",
                {
                    "INPUT": Input("INPUT", like="maxent"),
                    "PREDICTORS": Input("PREDICTORS", like="maxent", required=True),
                },
            ),
            "select": Step(
                "selectvariables",
                {"INPUT": records, "RASTERS": Input("PREDICTORS")},
                {"REPORT": ("selection_report", tr("Report on the selection"))},
            ),
            "tune": Step(
                "maxenttune",
                {
                    "INPUT": records,
                    "PREDICTORS": Result("select", "SELECTED_RASTERS"),
                    "CATEGORICAL": Input("CATEGORICAL"),
                    "FEATURE_SETS": Input("FEATURE_SETS"),
                    "MULTIPLIERS": Input("MULTIPLIERS"),
                },
                {
                    "OUTPUT": ("suitability", tr("Suitability")),
                    "OUTPUT_MODEL": ("model", tr("Model")),
                    "REPORT": ("tuning_report", tr("Report on the tuning")),
                },
            ),
            "classify": Step(
                "suitabilityclasses", {"INPUT": Result("tune", "OUTPUT")}, {"OUTPUT": ("classes", tr("Classes"))}
            ),
        },
    )


def _mapped_predictors() -> ExampleRecipe:
    def mapping(name: str, label: str) -> Step:
        inputs = {
            "INPUT": Input("STATIONS", label=tr("Stations")),
            "VALUE": Input(name.upper(), label=label, required=True),
            "MASK": Input("MASK"),
            "CELL_SIZE": Input("CELL_SIZE"),
        }
        return Step("bmegrid", inputs, {"OUTPUT": (f"{name}_predictor", tr("{predictor}, mapped", predictor=label))})

    def naming(name: str) -> Step:
        """Maxent calls a predictor after its layer, and two temporary maps have the same name."""
        return Step("native:renamelayer", {"INPUT": Result(name, "OUTPUT"), "NAME": Input(name.upper())})

    return ExampleRecipe(
        "examplebmemaxent",
        tr("Maxent on predictors mapped by BME"),
        [
            tr(
                "Maps two quantities that were measured at stations, and fits Maxent to occurrences with those maps "
                "as predictors."
            ),
            tr(
                "To try it, choose Plugins > Entropia > Load sample data, then the layers stations, coast and "
                "occurrences, and the fields temperature and rain."
            ),
        ],
        "STATIONS FIRST SECOND MASK OCCURRENCES first_predictor second_predictor suitability report",
        {
            "first": mapping("first", tr("First predictor")),
            "first_named": naming("first"),
            "second": mapping("second", tr("Second predictor")),
            "second_named": naming("second"),
            "fit": Step(
                "maxent",
                {
                    "INPUT": Input("OCCURRENCES"),
                    "PREDICTORS": [Result("first_named", "OUTPUT"), Result("second_named", "OUTPUT")],
                },
                {
                    "OUTPUT": ("suitability", tr("Suitability")),
                    "OUTPUT_MODEL": ("model", tr("Model")),
                    "REPORT": ("report", tr("Report")),
                },
            ),
        },
    )


def _climate_change_study() -> ExampleRecipe:
    records, regions = Result("clean", "OUTPUT"), {name: Input(name) for name in ("MASK", "ZONES")}
    return ExampleRecipe(
        "exampleclimate",
        tr("Maxent study of climate change"),
        [
            tr(
                "Goes from a GBIF download and WorldClim or CHELSA files to the tables and figures of a paper. It "
                "cleans the records, drops correlated predictors, tunes and replicates Maxent, and projects the mean "
                "of the replicates to every scenario."
            ),
            tr(
                "To try it, choose Plugins > Entropia > Load sample data. In the samples' folder 'climate', take "
                "gbif.csv, the rasters of 'present', the folder 'future', and provinces.geojson as zones."
            ),
        ],
        "FILE PREDICTORS FOLDER STUDY_AREA ZONES model areas maps model_report scenario_report",
        {
            "clean": Step(
                "cleanoccurrences",
                {
                    "FILE": Input("FILE", label=tr("Downloaded occurrences"), required=True),
                    "PREDICTORS": Input("PREDICTORS", label=tr("Present predictors"), like="maxent", required=True),
                    "THIN": Input("THIN"),
                },
                {"OUTPUT_REMOVED": ("removed_records", tr("Removed records"))},
            ),
            "select": Step(
                "selectvariables",
                {
                    "INPUT": records,
                    "RASTERS": Input("PREDICTORS"),
                    "STUDY_AREA": Input("STUDY_AREA", like="maxent"),
                    "METHOD": Fixed(2),  # collinearity
                },
                {
                    "OUTPUT_CORRELATIONS": ("correlations", tr("Correlations")),
                    "REPORT": ("selection_report", tr("Report on the selection")),
                },
            ),
            "tune": Step(
                "maxenttune",
                {
                    "INPUT": records,
                    "PREDICTORS": Result("select", "SELECTED_RASTERS"),
                    **{name: Input(name) for name in ("CATEGORICAL", "STUDY_AREA", "FEATURE_SETS", "MULTIPLIERS")},
                    "REPLICATES": Input("REPLICATES", default=10),
                    "JACKKNIFE": Fixed(True),
                    "TEST": Input("TEST"),
                    "MASK": regions["MASK"],
                },
                {
                    "OUTPUT_MEAN": ("suitability", tr("Mean suitability")),
                    "OUTPUT_SD": ("spread", tr("Spread of the replicates")),
                    "OUTPUT_CURVES": ("response_curves", tr("Response curves")),
                    "OUTPUT_TABLE": ("settings", tr("Settings compared")),
                    "OUTPUT_MODEL": ("model", tr("Model")),
                    "REPORT": ("model_report", tr("Report on the model")),
                },
            ),
            "project": Step(
                "maxentscenarios",
                {
                    "MODEL": Result("tune", "OUTPUT_MODEL"),
                    "PREDICTORS": Input("PREDICTORS"),
                    "CATEGORICAL": Input("CATEGORICAL"),
                    "FOLDER": Input("FOLDER", required=True),
                    **regions,
                },
                {
                    "OUTPUT": ("areas", tr("Areas by scenario")),
                    "OUTPUT_TRACK": ("track", tr("Track of the centre")),
                    "OUTPUT_FOLDER": ("maps", tr("Maps")),
                    "REPORT": ("scenario_report", tr("Report on the scenarios")),
                },
            ),
        },
    )


def recipes() -> list[ExampleRecipe]:
    return [_space_time_study(), _maxent_study(), _mapped_predictors(), _climate_change_study()]
