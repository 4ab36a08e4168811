"""The parameters of the model and of estimation with it."""

from __future__ import annotations

from .....algorithms.messages import tr
from .... import parameters as p
from ....parameters import Parameter
from .data import covariate_parameters, network_parameters


def transform_parameters() -> list[Parameter]:
    """What `read_transform` reads."""
    options = {
        "automatic": tr("whichever predicts held-out rows best"),
        "none": tr("the values as they are"),
        "log": tr("natural logarithm, for skewed positive values"),
        "sqrt": tr("square root, for mildly skewed values and true zeros"),
        "normal scores": tr("a smooth curve that makes any distribution Gaussian"),
        "bounded": tr("logit, for percentages and shares"),
        "clipped": tr("the values as they are, for percentages that often reach a bound"),
        "log-sinh": tr("a logarithm that turns into a straight line among the highest values"),
        "probability": tr("for a field of 0 and 1"),
    }
    explanation = tr(
        "The scale on which the field is modelled. Results are always in the data's own units. A value that the "
        "transform cannot take, such as zero under a log, counts as beyond the nearest one that it can."
    )
    return [
        p.choice("TRANSFORM", tr("Transform"), explanation, options),
        p.number("BOUND_LOW", tr("Least possible value"), tr("For the bounded and clipped transforms."), 0),
        p.number(
            "BOUND_HIGH",
            tr("Greatest possible value"),
            tr("For the bounded and clipped transforms: 100 for percentages, 1 for shares."),
            100,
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


def trend_parameter() -> Parameter:
    options = {
        "automatic": tr("the covariates, as far as they predict held-out rows better"),
        "none": tr("no trend"),
        "constant": tr("the mean of all the data"),
        "linear": tr("a plane, and a slope in time"),
        "quadratic": tr("a curved surface, and a curve in time"),
        "exponential": tr("smoothed station and time means, as in BMEGUI"),
        "covariates": tr("a drift on the covariates, fitted with the covariance"),
    }
    explanation = tr(
        "It is taken from the data before estimation, and added back after. For more control, run Mean trend."
    )
    return p.choice("TREND", tr("Mean trend"), explanation, options)


def model_parameters() -> list[Parameter]:
    """What `prepare` reads to fit the model."""
    explanation = tr(
        "Blank to fit it. Or type one, such as nugget(0.05) + exponential(1, 30): partial sills, and practical ranges "
        "in metres. Add angle=45, ratio=0.5 (degrees clockwise from north) for anisotropy, and * time_exponential(5) "
        "for time. The nugget is small-scale variation, so the map honours exact data; put measurement error in SD."
    )
    return [
        *transform_parameters(),
        model_parameter(),
        p.text("COVARIANCE", tr("Covariance"), explanation),
        trend_parameter(),
        *covariate_parameters(),
    ]


def neighbourhood_parameters() -> list[Parameter]:
    """What `read_neighbourhood` reads."""
    means = {
        "zero": tr("known to be zero after the trend (simple kriging)"),
        "constant": tr("unknown but constant nearby (ordinary kriging)"),
        "linear": tr("a local slope (universal kriging)"),
        "quadratic": tr("a local curve"),
    }
    blank = tr("Leave the counts and the distance blank for a map without seams.")
    return [
        p.choice("LOCAL_MEAN", tr("Local mean"), tr("What is assumed of the mean around each estimate."), means, 1),
        p.integer("MAX_HARD", tr("Hard neighbours"), tr("The nearest exact rows to use.") + " " + blank),
        p.integer("MAX_SOFT", tr("Soft neighbours"), tr("The nearest uncertain rows to use.") + " " + blank),
        p.number("MAX_DISTANCE", tr("Greatest distance (m)"), tr("Farther rows are never neighbours."), least=0),
        p.number(
            "MAX_LAG",
            tr("Greatest time lag"),
            tr("In days for dates, otherwise in the unit of the time field."),
            least=0,
        ),
        p.number(
            "SPACE_TIME_METRIC",
            tr("Metres for one unit of time"),
            tr("Neighbours are ranked by distance + this number x time lag. Blank takes it from the covariance."),
            least=0,
        ),
    ]


def estimation_parameters(*, needs_network: bool = False) -> list[Parameter]:
    """What `prepare` reads, beside the observations."""
    return [
        *network_parameters(optional=not needs_network),
        *model_parameters(),
        p.number("THRESHOLD", tr("Threshold"), tr("A limit in the data's units, for the probability of exceeding it.")),
        p.number(
            "CONFIDENCE",
            tr("Confidence (%)"),
            tr("The probability between the lower and upper bounds."),
            90,
            least=0,
            most=100,
        ),
        *neighbourhood_parameters(),
    ]
