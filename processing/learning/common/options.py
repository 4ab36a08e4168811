"""Parameters that several of this group's algorithms share."""

from qgis.core import QgsProcessingOutputNumber

from ....algorithms.messages import tr
from ... import parameters as p


def training() -> list[p.Parameter]:
    return [
        p.features(
            "INPUT",
            tr("Training samples"),
            tr("Labelled points or polygons over the rasters, or any table that holds the inputs as fields."),
            p.TABLE,
        ),
        p.field("TARGET", tr("Field to predict"), tr("Rows where it is blank are left out."), optional=False),
        p.rasters(
            "RASTERS",
            tr("Input rasters"),
            tr("Every band is an input, known by its description or its layer's name. Give these or input fields."),
        ),
        p.field(
            "FIELDS",
            tr("Input fields"),
            tr("Fields of words count as categories. Give these or rasters."),
            multiple=True,
        ),
        p.rasters("CATEGORICAL", tr("Categorical rasters"), tr("Input rasters whose numbers are codes of classes.")),
        p.field(
            "CATEGORICAL_FIELDS",
            tr("Categorical fields"),
            tr("Input fields whose numbers are codes of classes."),
            multiple=True,
        ),
        p.field(
            "GROUP",
            tr("Group field"),
            tr(
                "Samples with the same value (a well, a site, a polygon) are held out together, so that the accuracy "
                "is that on new ground. Over rasters, each polygon or patch of points is a group anyway."
            ),
        ),
    ]


def expert_training() -> list[p.Parameter]:
    return [
        p.integer(
            "MAX_CELLS",
            tr("Most training cells"),
            tr("Polygons that cover more cells are thinned evenly to about so many."),
            100_000,
            least=100,
        ),
        p.missing(),
        p.seed(),
    ]


def saved_model() -> p.Parameter:
    return p.file(
        "MODEL", tr("Model"), tr("A Bayesian network or a neural network, as saved by them."), "JSON (*.json)"
    )


def class_priors() -> list[p.Parameter]:
    return [
        p.rasters(
            "PRIOR_RASTERS",
            tr("Prior rasters"),
            tr("A prior probability for each class, from layers or bands that are named after the classes."),
        ),
        p.text(
            "PRIORS",
            tr("Priors"),
            tr(
                "Replace the model's priors: forest=0.7; water=0.3. Each is a number, or the name of a field or of a "
                "prior raster. One class may be left out, and takes the rest."
            ),
        ),
    ]


def expert_applying() -> list[p.Parameter]:
    return [
        p.text(
            "NAMES",
            tr("Table of names"),
            tr("Pairs the model's inputs with fields or rasters that are named otherwise: red=B4; nir=B5."),
        ),
        p.text(
            "WITHOUT",
            tr("Inputs to do without"),
            tr("Names of inputs that you do not have. A Bayesian network works them out of its answer exactly."),
        ),
        p.flag(
            "COMPLETE_ONLY",
            tr("Predict only where every input has data"),
            tr("Otherwise a Bayesian network predicts from whichever inputs are there."),
        ),
        normalise(),
    ]


def normalise() -> p.Parameter:
    return p.flag(
        "NORMALISE",
        tr("Priors are weights"),
        tr("Scale the priors to sum to one. Otherwise priors that do not are refused, as a likely mistake."),
    )


def class_scores() -> list[QgsProcessingOutputNumber]:
    return [
        QgsProcessingOutputNumber("BALANCED_ACCURACY", tr("Balanced accuracy")),
        QgsProcessingOutputNumber("KAPPA", tr("Cohen's kappa")),
        QgsProcessingOutputNumber("AUC", tr("AUC, for two classes")),
        QgsProcessingOutputNumber("ACCURACY", tr("Accuracy")),
        QgsProcessingOutputNumber("LOG_LOSS", tr("Log loss")),
    ]


def all_scores() -> list[QgsProcessingOutputNumber]:
    return [*class_scores(), QgsProcessingOutputNumber("RMSE", tr("Root mean square error"))]
