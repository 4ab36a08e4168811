"""The parameters that the BME algorithms share."""

from __future__ import annotations

from ...algorithms.messages import tr
from .. import parameters as p
from ..parameters import Parameter


def observation_parameters() -> list[Parameter]:
    """What `read_observations` reads."""
    return [
        p.features(
            "INPUT",
            tr("Observations"),
            tr(
                "Points, one row for each measurement. The fields that a row fills say whether it is exact or "
                "uncertain."
            ),
            p.POINTS,
            p.TABLE,
        ),
        p.field(
            "VALUE",
            tr("Value"),
            tr("An exact value, or the most likely one of an uncertain row. Text such as <0.5 or >2400 is a limit."),
        ),
        p.field("TIME", tr("Time"), tr("Dates, dates as text, or numbers. Leave it blank for a map without time.")),
        p.field(
            "SD",
            tr("Standard deviation"),
            tr("The measurement error of the value. Rows that leave it blank are exact."),
        ),
        p.field(
            "LOWER",
            tr("Lower bound"),
            tr("With the upper bound: an interval, or a triangle around the value. Alone: 'more than'."),
        ),
        p.field(
            "UPPER",
            tr("Upper bound"),
            tr("With the lower bound: an interval, or a triangle around the value. Alone: 'less than'."),
        ),
        *p.advanced(
            p.field(
                "PDF",
                tr("Distribution"),
                tr('Any other shape, as text: {"edges": [0, 1, 3], "probabilities": [0.4, 0.6]}.'),
            ),
            p.field(
                "STATION",
                tr("Station"),
                tr("Names the stations in reports and validation. Without it, each place is a station."),
            ),
            p.field(
                "CENSORED",
                tr("Non-detect flag"),
                tr(
                    "Marks rows below a limit (<, ND, U, yes, true, 1) or above one (>). The limit comes from the "
                    "detection limit field, or else from the value."
                ),
            ),
            p.field(
                "LIMIT",
                tr("Detection limit"),
                tr(
                    "The limit of each flagged row, and of a value written as ND. A blank value with no flag stays "
                    "missing."
                ),
            ),
            p.field("UNIT", tr("Unit"), tr("The run stops if the rows are not all in the same unit.")),
            p.field(
                "LIMIT_UNIT",
                tr("Unit of the detection limit"),
                tr("The run stops if it differs from the unit of the values."),
            ),
            p.text("MISSING", tr("Missing-value codes"), tr("Numbers that mean 'no value', such as -999, -9999.")),
            p.text(
                "TIME_FORMAT",
                tr("Time format"),
                tr("For dates as text that can be read two ways, such as %d/%m/%Y or %m/%d/%Y %H:%M."),
            ),
        ),
    ]


def skipped_output() -> Parameter:
    return p.features_output(
        "OUTPUT_SKIPPED",
        tr("Rows skipped or changed"),
        tr("Each row that was left out, merged or reinterpreted, with the reason."),
    )


def transform_parameters() -> list[Parameter]:
    """What `read_transform` reads."""
    options = {
        "automatic": tr("whichever of none, log and sqrt fits best"),
        "none": tr("the values as they are"),
        "log": tr("natural logarithm, for skewed positive values"),
        "sqrt": tr("square root, for mildly skewed values and true zeros"),
        "normal scores": tr("any distribution, made Gaussian by its ranks"),
        "bounded": tr("logit, for percentages and shares"),
    }
    explanation = tr(
        "The scale on which the field is modelled. Results are always in the data's own units. A value that the "
        "transform cannot take, such as zero under a log, counts as beyond the nearest one that it can."
    )
    return [
        p.choice("TRANSFORM", tr("Transform"), explanation, options),
        *p.advanced(
            p.number("BOUND_LOW", tr("Least possible value"), tr("For the bounded transform."), 0),
            p.number(
                "BOUND_HIGH",
                tr("Greatest possible value"),
                tr("For the bounded transform: 100 for percentages, 1 for shares."),
                100,
            ),
        ),
    ]


def model_parameter() -> Parameter:
    explanation = tr("A model file from an earlier step. Whatever it lacks is fitted automatically.")
    return p.file("MODEL", tr("Model"), explanation, "JSON (*.json)", optional=True)


def epsilon_parameter() -> Parameter:
    explanation = tr(
        "Where soft rows are hardened, this stands for zero and less under a logarithm. Blank for a 25th of the least "
        "positive value, as in BMEGUI."
    )
    return p.number("EPSILON", tr("Stand-in for zero"), explanation, least=0)


def covariate_parameters() -> list[Parameter]:
    """What `with_covariates` reads."""
    return [
        p.rasters(
            "COVARIATES",
            tr("Covariate rasters"),
            tr("Quantities that the mean depends on, such as elevation. A model finds its covariates by their names."),
        ),
        *p.advanced(
            p.rasters("CATEGORICAL", tr("Categorical covariate rasters"), tr("Rasters of classes, such as soil type.")),
            p.field(
                "COVARIATE_FIELDS",
                tr("Covariate fields"),
                tr("Covariates held in the layer. To map with them, give a raster of the same name for each."),
                multiple=True,
            ),
            p.field(
                "CATEGORICAL_FIELDS",
                tr("Categorical covariate fields"),
                tr("Fields of classes, as numbers or text."),
                multiple=True,
            ),
        ),
    ]


def network_parameters(*, optional: bool = True) -> list[Parameter]:
    """With these, `read_observations` also reads the network, as `ObservedLayer.river`."""
    return [
        p.features(
            "NETWORK",
            tr("River network"),
            tr("Lines, drawn in any direction. Distance then runs along them, and only points near them are used."),
            p.LINES,
            optional=optional,
        ),
        *p.advanced(
            p.number(
                "SNAP_DISTANCE",
                tr("Greatest distance to the network (m)"),
                tr(
                    "Points count as at the nearest place on the network. Those farther away are left out, and counted."
                ),
                250,
                least=0,
            ),
            p.number(
                "NETWORK_TOLERANCE",
                tr("Widest gap in the network to close (m)"),
                tr(
                    "A line's end joins another line this near, and otherwise separate lines join where they cross. "
                    "Blank for 10 m, or less on a small network. With 0, lines join only at shared vertices."
                ),
                least=0,
            ),
        ),
    ]
