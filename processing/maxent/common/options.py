"""The parameters that several Maxent algorithms share, and the words that explain their choices."""

from __future__ import annotations

from qgis.core import QgsProcessingOutputNumber

from ....algorithms.messages import tr
from ... import parameters as p

MAX_CLASSES = 50


def formats() -> dict[str, str]:
    return {
        "cloglog": tr("0 to 1; a typical presence site scores about 0.63"),
        "logistic": tr("0 to 1; a typical presence site scores the prevalence, 0.5 by default"),
        "raw": tr("relative density of occurrence; it sums to 1 over the background"),
        "cumulative": tr("0 to 100; the percentage of occurrences expected at places this poor or poorer"),
    }


def rules() -> dict[str, str]:
    return {
        "max_sss": tr("maximum sensitivity plus specificity"),
        "p10": tr("leave out the poorest tenth of the presences"),
        "minimum": tr("keep every presence"),
        "equal_ss": tr("equal sensitivity and specificity"),
        "balance": tr("balance omission, area and threshold value"),
        "entropy": tr("an area with the entropy of the model"),
        "cumulative1": tr("leave out 1% of the expected occurrences"),
        "cumulative5": tr("leave out 5% of the expected occurrences"),
        "cumulative10": tr("leave out 10% of the expected occurrences"),
        "max_sss_test": tr("maximum sensitivity plus specificity of the test presences"),
        "equal_ss_test": tr("equal sensitivity and specificity of the test presences"),
    }


def extrapolations() -> dict[str, str]:
    return {
        "clamp": tr("hold each variable at the end of its training range"),
        "extrapolate": tr("let the responses run on"),
        "fade": tr("clamp, then subtract the difference that clamping makes"),
        "zero": tr("call a place unsuitable if any variable is out of range"),
    }


def occurrences() -> p.Parameter:
    explanation = tr("Points where the species was found, or a table with longitude and latitude columns.")
    return p.features("INPUT", tr("Occurrences"), explanation, p.TABLE)


def presence() -> p.Parameter:
    explanation = tr(
        "Says whether the species was found: 1 and 0, yes and no, present and absent, or a count. Blank takes a "
        "column such as presence or occurrenceStatus, if there is one."
    )
    return p.field("PRESENCE", tr("Presence field"), explanation)


def predictors() -> list[p.Parameter]:
    return [
        p.rasters(
            "PREDICTORS",
            tr("Continuous predictors"),
            tr("Rasters of amounts, such as temperature. Every band is one variable. Grids and CRSs may differ."),
        ),
        p.rasters(
            "CATEGORICAL", tr("Categorical predictors"), tr("Rasters of class codes, such as land cover or soil type.")
        ),
    ]


def study_area() -> p.Parameter:
    explanation = tr("The area that the species could have reached. Background is drawn only there.")
    return p.features("STUDY_AREA", tr("Study area"), explanation, p.POLYGONS, optional=True)


def data() -> list[p.Parameter]:
    """Where a fit's predictors and background come from."""
    return [
        presence(),
        *predictors(),
        p.features(
            "BACKGROUND",
            tr("Background points"),
            tr("Your own background, such as records of similar species. Left out, cells are drawn at random."),
            p.TABLE,
            optional=True,
        ),
        study_area(),
        p.raster(
            "BIAS",
            tr("Sampling effort (bias)"),
            tr("Relative search effort. The fit allows for it, and the map is then free of it."),
        ),
        p.field(
            "FIELDS",
            tr("Continuous fields (samples with data)"),
            tr("Take the predictors from these fields of the occurrences and background. -9999 is missing."),
            multiple=True,
        ),
        p.field(
            "CATEGORICAL_FIELDS",
            tr("Categorical fields (samples with data)"),
            tr("Fields of class codes or class names."),
            multiple=True,
        ),
        p.integer(
            "BACKGROUND_COUNT",
            tr("Background cells to draw"),
            tr("Drawn in proportion to their true area. If there are no more than this, all are used."),
            10_000,
            least=2,
            most=500_000,
        ),
        p.flag(
            "REMOVE_DUPLICATES",
            tr("Keep one occurrence in each cell"),
            tr("With samples with data: one of those that have the same coordinates and values."),
            default=True,
        ),
        p.integer(
            "SNAP",
            tr("Move points off no-data by up to (cells)"),
            tr("An occurrence just off the coast, say, takes the nearest cell that has data. 0 leaves it out."),
            0,
            most=20,
        ),
        p.seed(),
    ]


def settings() -> list[p.Parameter]:
    return [
        p.text(
            "FEATURES",
            tr("Feature classes"),
            tr(
                "The shapes that responses may take: letters of L linear, Q quadratic, H hinge, P product and T "
                "threshold. 'automatic' is the jar's rule: L below 10 presences, LQ below 15, LQH below 80, then LQHP."
            ),
            "automatic",
        ),
        p.number(
            "REGULARIZATION",
            tr("Regularization multiplier"),
            tr("Above 1 gives a smoother, more general model; below 1, one that follows the records more closely."),
            1.0,
            least=0.001,
            most=1e6,
        ),
    ]


def output_scale() -> list[p.Parameter]:
    """How a model's scores become the numbers of a map."""
    return [
        p.choice(
            "OUTPUT_FORMAT",
            tr("Output format"),
            tr("All four rank places alike. None is a probability of presence: presences alone cannot give one."),
            formats(),
        ),
        p.choice(
            "EXTRAPOLATION",
            tr("Beyond the training range"),
            tr("What to predict where a variable has a value that the model never saw."),
            extrapolations(),
        ),
        p.number(
            "PREVALENCE",
            tr("Prevalence (logistic output)"),
            tr("The logistic value of a typical presence site. Blank keeps the model's own, or 0.5."),
            least=0.001,
            most=0.999,
        ),
    ]


def rule() -> p.Parameter:
    explanation = tr("How to choose the value from which a place counts as suitable.")
    return p.choice("RULE", tr("Threshold rule"), explanation, rules())


def saved_model(explanation: str, *, optional: bool = False) -> p.Parameter:
    return p.file("MODEL", tr("Model"), explanation, "Maxent (*.json *.lambdas);;All files (*.*)", optional=optional)


def rule_or_value() -> list[p.Parameter]:
    explanation = tr("A value on the map's own scale, in place of the rule.")
    return [rule(), p.number("THRESHOLD", tr("Threshold value"), explanation)]


def threshold() -> list[p.Parameter]:
    """Where the threshold of a finished map comes from."""
    return [
        *rule_or_value(),
        saved_model(
            tr("Take the rule's value from this model. Maps made by Entropia carry it themselves."), optional=True
        ),
    ]


def breaks(about_classes: str) -> list[p.Parameter]:
    """How a map is cut into classes."""
    methods = {
        "threshold": tr("unsuitable below a threshold; equal steps above it"),
        "equal": tr("equal steps of the value"),
        "natural": tr("natural breaks (Jenks)"),
        "typed": tr("your own breaks"),
    }
    return [
        p.choice("METHOD", tr("Method"), tr("How the breaks are chosen."), methods),
        p.integer("CLASSES", tr("Classes"), about_classes, least=2, most=MAX_CLASSES),
        p.text("BREAKS", tr("Breaks"), tr("Such as 0.2, 0.4, 0.6; these override the method. A break starts a class.")),
    ]


def regions() -> list[p.Parameter]:
    """Where maps are made, and for which parts of them areas are given."""
    return [
        p.features(
            "MASK",
            tr("Mask"),
            tr("Maps and areas are cut to these polygons, such as a country. The model stays the same."),
            p.POLYGONS,
            optional=True,
        ),
        p.features(
            "ZONES",
            tr("Zones"),
            tr("Polygons, such as provinces, for each of which the areas are given too. They may overlap."),
            p.POLYGONS,
            optional=True,
        ),
        p.field(
            "ZONE_NAME", tr("Name of each zone"), tr("Blank takes a text field that tells them apart."), of="ZONES"
        ),
    ]


def zones_output() -> p.Parameter:
    explanation = tr("The zones, if you gave any, with their areas in km².")
    return p.features_output("OUTPUT_ZONES", tr("Areas by zone"), explanation, p.POLYGONS, by_default=True)


def replicates() -> list[p.Parameter]:
    """How a fit is repeated and tested."""
    schemes = {
        "crossvalidate": tr("each presence is tested once, in random folds"),
        "bootstrap": tr("draw the presences with replacement"),
        "subsample": tr("hold out a random share each time"),
        "block": tr("hold out one region at a time"),
    }
    return [
        p.integer(
            "REPLICATES",
            tr("Replicates"),
            tr("Refits on parts of the presences, for test scores. Two or more also give a mean and a spread."),
            1,
            most=1000,
        ),
        p.choice("REPLICATE_TYPE", tr("Replicate type"), tr("How the presences are split."), schemes),
        p.flag("JACKKNIFE", tr("Jackknife"), tr("Refit without each variable, and with each alone.")),
        p.number(
            "TEST_PERCENT",
            tr("Percent held out (subsample)"),
            tr("Of the presences. Blank is 25."),
            least=0,
            most=99,
        ),
        p.features(
            "TEST",
            tr("Test occurrences"),
            tr("Independent presences, with or without absences, only for testing."),
            p.TABLE,
            optional=True,
        ),
    ]


def replicate_outputs() -> list[p.Parameter]:
    return [
        p.raster_output("OUTPUT_MEAN", tr("Mean of the replicates"), tr("The mean of the replicates' maps.")),
        p.raster_output("OUTPUT_SD", tr("Spread of the replicates"), tr("The standard deviation of their maps.")),
    ]


def names_table() -> p.Parameter:
    explanation = tr("For layers or fields with other names than the model's, such as: bio1=warm_2070; bio12=rain_2070")
    return p.text("NAMES", tr("Table of names"), explanation)


def projection() -> list[p.Parameter]:
    """What `maxentgrid` and `maxentpoints` share."""
    why = tr("A .lambdas file lacks the training data, which MESS above 0, cumulative and the limiting factor need.")
    return [
        names_table(),
        *output_scale(),
        p.rasters("REFERENCE", tr("Training rasters (for .lambdas)"), why),
        p.features("REFERENCE_SAMPLES", tr("Training background table (for .lambdas)"), why, p.TABLE, optional=True),
    ]


def suitability_output() -> p.Parameter:
    explanation = tr("The suitability of each cell, in the chosen output format.")
    return p.raster_output("OUTPUT", tr("Suitability"), explanation, by_default=True)


def novelty_outputs() -> list[p.Parameter]:
    return [
        p.raster_output(
            "OUTPUT_MESS",
            tr("Similarity to the training data (MESS)"),
            tr("Below 0, some variable is outside its training range, and the model extrapolates."),
        ),
        p.raster_output(
            "OUTPUT_MESS_VARIABLE",
            tr("Variable most out of range"),
            tr("Where MESS is below 0, the number of the variable responsible; elsewhere 0."),
        ),
        p.raster_output(
            "OUTPUT_LIMITING",
            tr("Limiting factor"),
            tr("The number of the variable that would raise suitability most if it were typical of the presences."),
        ),
    ]


def fit_outputs() -> list[p.Parameter]:
    return [
        *replicate_outputs(),
        *novelty_outputs(),
        zones_output(),
        p.features_output(
            "OUTPUT_CURVES",
            tr("Response curves"),
            tr("A row for each point of each curve, with the replicates' band, the optimum and the suitable range."),
        ),
        p.features_output(
            "OUTPUT_SAMPLES",
            tr("Occurrences, used or not"),
            tr("Every record, with its prediction, and whether it was used or why not."),
        ),
        p.file_output(
            "OUTPUT_LAMBDAS", tr("Model for maxent.jar"), tr("The model as a .lambdas file."), "Maxent (*.lambdas)"
        ),
        p.file_output(
            "OUTPUT_RESULTS",
            "maxentResults.csv",
            tr("The jar's table: a row for the fit and each replicate."),
            "CSV (*.csv)",
        ),
        QgsProcessingOutputNumber("TEST_AUC", tr("Test AUC")),
        QgsProcessingOutputNumber("TEST_AUC_SD", tr("Standard deviation of the test AUC")),
        QgsProcessingOutputNumber("TEST_TSS", tr("Test TSS")),
        QgsProcessingOutputNumber("AUC", tr("Training AUC")),
        QgsProcessingOutputNumber("GAIN", tr("Regularized training gain")),
    ]


def criteria() -> dict[str, str]:
    return {
        "auc": tr("the highest mean test AUC"),
        "aicc": tr("the lowest AICc"),
        "omission": tr("the lowest test omission, then the highest AUC"),
        "boyce": tr("the highest mean test Boyce index"),
    }
