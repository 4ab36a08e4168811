"""The parameters that the dependence algorithms share."""

from __future__ import annotations

from ....algorithms.messages import tr
from ... import parameters as p


def variable_parameters() -> list[p.Parameter]:
    return [
        p.field(
            "FIELDS",
            tr("Fields"),
            tr("Fields that hold numbers. With no fields and no rasters chosen, all such fields are used."),
            multiple=True,
        ),
        p.field(
            "CATEGORICAL_FIELDS",
            tr("Categorical fields"),
            tr("Fields that hold classes, as text or as codes whose order means nothing."),
            multiple=True,
        ),
        p.rasters(
            "RASTERS",
            tr("Rasters"),
            tr("Each band is a variable. With an input layer, they are read at its points, or within its polygons."),
        ),
        p.rasters("CATEGORICAL", tr("Categorical rasters"), tr("Rasters of classes, such as land cover.")),
    ]


def replicates_parameter() -> p.Parameter:
    return p.integer(
        "REPLICATES",
        tr("Significance test: replicates (0 for none)"),
        tr("How often to estimate what chance alone gives. 99 is usual. Each takes about as long as the estimate."),
        0,
        most=9999,
    )


def series_parameters() -> list[p.Parameter]:
    return [
        p.field("TIME", tr("Time"), tr("Dates or numbers. Without it, the rows are taken in the layer's order.")),
        p.field("STATION", tr("Station"), tr("Tells the series apart, if the layer holds several.")),
    ]


def chance_parameters() -> list[p.Parameter]:
    return [
        p.choice(
            "NULL_MODEL",
            tr("What counts as chance"),
            tr(
                "Unrelated variables look dependent when both are smooth in time or space. Only shuffling ignores that."
            ),
            {
                "automatic": tr("suited to the data"),
                "shift": tr("slide along time, the rows or the raster"),
                "simulate": tr("random fields with the same spatial covariance"),
                "shuffle": tr("the rows are independent of each other"),
            },
        ),
        *series_parameters(),
        p.integer(
            "MAX_CELLS",
            tr("Most raster cells"),
            tr("Larger rasters are sampled evenly. 50,000 cells give an error of about 0.005 nats."),
            50_000,
            least=100,
            most=5_000_000,
        ),
    ]


def reading_parameters() -> list[p.Parameter]:
    return [
        p.missing(),
        p.text("TIME_FORMAT", tr("Time format"), tr("For dates held as text that are ambiguous, such as %d/%m/%Y.")),
    ]


def estimator_parameters() -> list[p.Parameter]:
    return [
        p.choice(
            "ESTIMATOR",
            tr("Estimator"),
            tr("copent's formula is for comparing with published values. It is too low in general, and wrong on ties."),
            {
                "ksg": tr("nearest neighbours on dithered ranks"),
                "copent": tr("as the copent package"),
                "copent-euclidean": tr("the same with Euclidean distances"),
            },
        ),
        p.integer(
            "NEIGHBOURS",
            tr("Neighbours (k)"),
            tr("More give a steadier estimate of weak dependence, and too low a one of strong dependence."),
            3,
            least=1,
            most=100,
        ),
        p.integer(
            "DITHERS",
            tr("Dithers"),
            tr("The estimate is the mean of so many random ways to break ties. Blank: more for small or tied data."),
            least=1,
            most=1000,
        ),
        p.seed(),
    ]


def pairwise_inputs() -> list[p.Parameter]:
    layer = tr("A table or vector layer. Leave it blank to compare rasters with each other.")
    return [p.features("INPUT", tr("Input layer"), layer, p.POINTS, p.TABLE, optional=True), *variable_parameters()]


def expert_parameters() -> list[p.Parameter]:
    repeats = p.choice(
        "REPEATS",
        tr("Repeated rows"),
        tr("Copies of a row, as a join makes them, let unrelated variables look dependent."),
        {
            "automatic": tr("values that never vary within a station, place or cell count once for each"),
            "rows": tr("rows that are equal in every variable also count once"),
            "keep": tr("every row counts"),
        },
    )
    return [*chance_parameters(), repeats, *reading_parameters(), *estimator_parameters()]
