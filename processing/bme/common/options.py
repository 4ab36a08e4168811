"""The parameters that the BME algorithms share."""

from __future__ import annotations

from ....algorithms.messages import tr
from ... import parameters as p
from ...measurement_parameters import analyte_parameters, row_parameters, unit_parameters
from ...parameters import Parameter

STATISTIC_FIELDS = {
    "mean": "bme_mean",
    "sd": "bme_sd",
    "lower": "bme_lower",
    "median": "bme_median",
    "upper": "bme_upper",
    "mode": "bme_mode",
    "exceedance": "bme_exceed",
}


def observation_parameters() -> list[Parameter]:
    """What `read_observations` reads."""
    return [
        p.features(
            "INPUT",
            tr("Observations"),
            tr(
                "Points, one row for each measurement. The fields that a row fills say whether it is exact or "
                "uncertain. Maps and estimates also take polygons, whose value is the mean over them."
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
        *analyte_parameters(),
        p.field(
            "SD",
            tr("Standard deviation of the value"),
            tr("The measurement error of the value. Rows that leave it blank are exact."),
        ),
        p.field(
            "LOWER",
            tr("Lower bound of the value"),
            tr("With the upper bound: an interval, or a triangle around the value. Alone: 'more than'."),
        ),
        p.field(
            "UPPER",
            tr("Upper bound of the value"),
            tr("With the lower bound: an interval, or a triangle around the value. Alone: 'less than'."),
        ),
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
            tr("Marks rows below a limit (<, ND, U, Not Detected, yes, true, 1) or above one (>)."),
        ),
        p.field(
            "LIMIT",
            tr("Detection limit"),
            tr(
                "The limit of a value written as ND, and of a flagged row unless its value is greater. A blank "
                "value with no flag stays missing."
            ),
        ),
        p.field("LIMIT_UNIT", tr("Unit of the detection limit"), tr("Where it differs from that of the value.")),
        p.choice(
            "NEGATIVES",
            tr("Negative values"),
            tr("Some surveys write -7 for 'below 7'."),
            {
                "automatic": tr("values, but stop if they look like limits"),
                "values": tr("they are real values"),
                "limits": tr("-7 means <7"),
            },
        ),
        *unit_parameters(),
        *row_parameters(),
        p.missing(),
        p.text(
            "TIME_FORMAT",
            tr("Time format"),
            tr("For dates as text that can be read two ways, such as %d/%m/%Y or %m/%d/%Y %H:%M."),
        ),
    ]


def secondary_parameters() -> list[Parameter]:
    """What `SecondaryLayers` reads."""
    soft = tr(
        "Text such as <0.5 is a limit, and a field such as lead_sd, lead_lower or lead_upper makes lead uncertain."
    )
    fields = tr("Other measurements that go with the value (co-kriging). They count also in rows that have no value.")
    return [
        p.field("SECONDARY_FIELDS", tr("Secondary variables"), f"{fields} {soft}", multiple=True),
        p.text(
            "SECONDARY_ANALYTES",
            tr("Secondary analytes"),
            tr("Other analytes of a long table, parted by semicolons, such as Iron; Manganese."),
        ),
        p.features(
            "SECONDARY",
            tr("Layer of secondary variables"),
            tr("Points with other measurements, at the same places or at others."),
            p.POINTS,
            optional=True,
        ),
        p.field("SECONDARY_VALUES", tr("Secondary variables of that layer"), soft, of="SECONDARY", multiple=True),
        p.field(
            "SECONDARY_TIME",
            tr("Time in that layer"),
            tr("Blank for the field that is named like the observations' own."),
            of="SECONDARY",
        ),
        p.text(
            "SECONDARY_TRANSFORMS",
            tr("Transforms of the secondary variables"),
            tr(
                "One for all, or one for each, such as log, none. Blank chooses each; beside a typed covariance, "
                "blank is the transform of the value."
            ),
        ),
    ]


def depth_parameters() -> list[Parameter]:
    """With these, `read_observations` also reads depths."""
    return [
        p.field(
            "DEPTH",
            tr("Depth (m)"),
            tr("Each sample's depth below the surface, or its top. Points that share a place may give it as their Z."),
        ),
        p.field("DEPTH_TO", tr("Bottom of the sample (m)"), tr("With it, a sample counts as at its middle.")),
    ]


def area_parameters() -> list[Parameter]:
    """With these, `read_observations` also reads polygons and counts."""
    return [
        p.field(
            "EXPOSURE",
            tr("Exposure, for counts"),
            tr(
                "The population, time or expected number that each value is a count of cases in. The results are "
                "then rates, and a row with little exposure weighs little."
            ),
        ),
        p.features(
            "POINTS",
            tr("Points beside the polygons"),
            tr("Point measurements of the same quantity. Their fields are found by the names chosen above."),
            p.POINTS,
            optional=True,
        ),
        p.field("POINT_VALUE", tr("Value of the points"), tr("If its name is not that of the value."), of="POINTS"),
        p.number(
            "NODE_SPACING",
            tr("Spacing of the nodes in polygons (m)"),
            tr(
                "A polygon's value is the mean at the nodes of a square lattice. Blank for about 50 nodes in "
                "each, or for the centres of the raster cells that the polygons were made from."
            ),
            least=0,
        ),
    ]


def depths_parameter(explanation: str) -> Parameter:
    form = tr("Write metres below the surface: 0.5, 1, 2 or a series such as 0..2 step 0.25.")
    return p.text("DEPTHS", tr("Depths to estimate"), f"{explanation} {form}")


def skipped_output() -> Parameter:
    return p.features_output(
        "OUTPUT_SKIPPED",
        tr("Rows skipped or changed"),
        tr("Each row that was left out, merged or reinterpreted, with the reason."),
    )


def estimation_outputs() -> list[Parameter]:
    """What every estimating algorithm writes beside its estimates."""
    return [p.model_output(), skipped_output(), p.report_output()]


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


def band_times_parameter() -> Parameter:
    return p.text(
        "BAND_TIMES",
        tr("Times of the bands"),
        tr("The start of each band's period, for rasters that record none: 2005-01-01..2005-12-01 step 1 month."),
    )


def covariate_parameters() -> list[Parameter]:
    """What `with_covariates` reads."""
    return [
        p.rasters(
            "COVARIATES",
            tr("Covariate rasters"),
            tr(
                "Quantities that the mean depends on, such as elevation. A model finds its covariates by their names. "
                "With TIME, a raster whose bands have times is one covariate that changes."
            ),
        ),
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
        band_times_parameter(),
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
        p.choice(
            "FLOW",
            tr("Direction of flow"),
            tr(
                "With a direction, a tributary's water can count below its confluence and not above. Lines that are "
                "drawn unlike the rest are turned round."
            ),
            {
                "automatic": tr("from the lines, if they form a consistent drainage"),
                "along the lines": tr("most are drawn downstream"),
                "against the lines": tr("most are drawn upstream"),
                "ignored": tr("only distance counts, as on roads"),
            },
        ),
        p.field(
            "FLOW_WEIGHT",
            tr("Weight of flow"),
            tr("A field of the network, such as drainage area or discharge. Blank for the length of river upstream."),
            of="NETWORK",
        ),
        p.features(
            "FLOW_OUTLETS",
            tr("Outlets"),
            tr("For lines with no consistent direction: the water runs to the line end nearest each point."),
            p.POINTS,
            optional=True,
        ),
        p.features_output(
            "OUTPUT_FLOW",
            tr("Flow"),
            tr("Each reach drawn downstream, with its weight. Braids, loops and lines drawn wrongly are marked."),
            p.LINES,
        ),
        p.number(
            "SNAP_DISTANCE",
            tr("Greatest distance to the network (m)"),
            tr("Points count as at the nearest place on the network. Those farther away are left out, and counted."),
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
    ]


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
        "It is taken from the data before estimation, and added back after. Mean Trend gives more control."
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


def times_parameter(explanation: str) -> Parameter:
    form = tr(
        "Write 2005-04-14, 2005-04-15 or a series such as 2005-01-01..2005-12-01 step 1 month; for numbers, 0..100 "
        "step 10."
    )
    return p.text("TIMES", tr("Times to estimate"), f"{explanation} {form}")


def grid_parameters() -> list[Parameter]:
    """What `read_frame` reads, beside TIMES."""
    return [
        p.extent(tr("Blank for that of the mask, or else of the observations with a margin.")),
        p.number(
            "CELL_SIZE",
            tr("Cell size"),
            tr("In the units of the observations' CRS. Blank for about 400 cells across."),
            least=0,
        ),
        p.features(
            "MASK",
            tr("Mask"),
            tr("Only cells whose centre is in these polygons are estimated."),
            p.POLYGONS,
            optional=True,
        ),
    ]


def statistic_texts() -> dict[str, tuple[str, str]]:
    """The label and meaning of each statistic of the posterior."""
    return {
        "mean": (tr("Mean"), tr("The best estimate. Use it for averages and totals.")),
        "sd": (tr("Standard deviation"), tr("How far the truth typically lies from the mean.")),
        "variance": (tr("Variance"), tr("The square of the standard deviation.")),
        "lower": (
            tr("Lower bound"),
            tr("The lower end of the central interval that holds the truth with the chosen confidence."),
        ),
        "median": (tr("Median"), tr("The truth is as likely above as below. For skewed data it is under the mean.")),
        "upper": (tr("Upper bound"), tr("The upper end of that interval.")),
        "mode": (tr("Mode"), tr("The most likely value.")),
        "exceedance": (
            tr("Probability of exceedance"),
            tr("The probability, from 0 to 1, that the truth is above the threshold."),
        ),
    }


def spacing_parameter() -> Parameter:
    explanation = tr(
        "Each stretch gets the estimate at its middle. Blank for a round length that makes about 2,000 of them."
    )
    return p.number("SPACING", tr("Longest stretch (m)"), explanation, least=0)


def realisations_parameter(default: int, least: int = 1) -> Parameter:
    explanation = tr("More give steadier statistics. With the same seed, the first ones stay the same.")
    return p.integer("REALISATIONS", tr("Number of realisations"), explanation, default, least=least, most=10_000)


def score_labels() -> dict[str, str]:
    return {
        "count": tr("Rows"),
        "bias": tr("Bias"),
        "mae": tr("Mean absolute error"),
        "rmse": tr("RMSE"),
        "r2": tr("R²"),
        "z_mean": tr("Mean standardised error"),
        "z_rms": tr("RMS standardised error"),
        "coverage": tr("Coverage (%)"),
        "crps": tr("CRPS"),
        "working_rmse": tr("RMSE on the working scale"),
        "chance": tr("Mean chance of the bounds"),
        "log_score": tr("Log score"),
    }
