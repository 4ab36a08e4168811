"""The parameters that say what was observed, and where."""

from __future__ import annotations

from .....algorithms.messages import tr
from .... import parameters as p
from ....measurement_parameters import analyte_parameters, row_parameters, unit_parameters
from ....parameters import Parameter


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
