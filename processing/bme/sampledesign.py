"""Where to sample next, and which stations would be missed least."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.design import Design, Planner, StationRanking, check_goal, check_size
    from ...algorithms.bme.places import first_rows
    from ...algorithms.core.arrays import arange
    from ..layers.output import styles
    from ..layers.output.feature_writer import point_geometries, write_extended, write_table
    from ..run import Run
    from .common.estimation import FITTING_SHARE, prepare
    from .common.observations import ObservedLayer, read_observations
    from .common.study_area import StudyArea, read_study_area

_CERTAIN = 1e-4  # of the area


class SampleDesign(Algorithm):
    ID = "sampledesign"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES MASK THRESHOLD GOAL COUNT OUTPUT REPORT"
    TAGS = ("bme", "kriging", "sampling", "monitoring network", "optimise", "infill", "wells", "budget", "redundancy")

    def displayName(self) -> str:
        return tr("Where to sample next")

    def summary(self) -> list[str]:
        return [
            tr("Chooses the places where new samples would improve a BME map most, from the same data and model."),
            tr(
                "They lie anywhere in the area, on a network, or among candidates. Each has a rank and the gain "
                "expected of it. For a smaller budget, take the first few."
            ),
            tr("It can also rank the existing stations that would be missed least."),
        ]

    def declare(self) -> list[p.Parameter]:
        goals = {
            "uncertainty": tr("lower the mean variance over the area, on the working scale"),
            "threshold": tr("lower the area that is wrongly classed as above or below the threshold"),
        }
        return [
            *options.observation_parameters(),
            p.integer("COUNT", tr("Number of new places"), tr("How many to choose."), 10, least=1, most=1000),
            p.choice("GOAL", tr("Goal"), tr("What the new samples are for."), goals),
            p.extent(tr("The area to be mapped. Blank for that of the mask, the network or the points.")),
            p.features(
                "MASK", tr("Mask"), tr("The area to be mapped. New places lie inside it."), p.POLYGONS, optional=True
            ),
            p.features(
                "CANDIDATES",
                tr("Candidates"),
                tr("The only points where a sample can be taken. Blank for anywhere in the area."),
                p.POINTS,
                optional=True,
            ),
            p.number(
                "MIN_SPACING",
                tr("Least spacing (m)"),
                tr("Of each new place from the others and from the stations, in a straight line."),
                0,
                least=0,
            ),
            p.text("TIMES", tr("Time of sampling"), tr("One time, to sample and map at. Blank for the data's last.")),
            *options.estimation_parameters(),
            p.features_output(
                "OUTPUT",
                tr("New places"),
                tr("In rank order, each with its gain and with the variance or misclassified share that remains."),
                p.POINTS,
                by_default=True,
            ),
            p.features_output(
                "OUTPUT_STATIONS",
                tr("Stations missed least"),
                tr("The existing stations, ranked in the order in which to give them up, each with the loss."),
                p.POINTS,
            ),
            *options.estimation_outputs(),
        ]

    def execute(self, run: Run) -> None:
        goal, threshold, count = run.choice("GOAL"), run.optional_number("THRESHOLD"), run.integer("COUNT")
        check_goal(goal, threshold)
        if goal != "threshold" and threshold is not None:
            run.warn(tr("THRESHOLD has no effect on the goal 'uncertainty'. To use it, set GOAL to 'threshold'."))
        observed = read_observations(run)
        area = read_study_area(run, observed)
        check_size(count, len(area.candidates))
        estimation = prepare(run, observed)
        area = area.with_covariates(run, estimation)
        runner = run.runner.part(FITTING_SHARE, 0.9)
        planner = Planner(estimation.estimator, area.sites, goal, threshold, area.weights, runner)
        design = planner.choose(area.candidates, count, run.number("MIN_SPACING"))
        run.log(_outcome(design, goal))
        run.warn(*design.warnings(count))
        if goal == "threshold" and design.before < _CERTAIN:
            run.warn(tr("The map is already all but sure of its classes, so samples gain little. Check THRESHOLD."))
        _write_places(run, observed, area, design)
        ranking = planner.rank_stations() if run.given("OUTPUT_STATIONS") else None
        if ranking is not None:
            _write_stations(run, estimation.observed, ranking)
        if run.given("REPORT"):
            from .reports.design import report_design

            report_design(run, estimation, planner, design, ranking, _outcome(design, goal))


def _outcome(design: Design, goal: str) -> str:
    count, before, after = len(design.chosen), design.before, design.remaining[-1]
    if goal == "threshold":
        text = tr("{count:,} new sample(s) lower the expected misclassified area from {before:.2%} to {after:.2%}.")
    else:
        text = tr("{count:,} new sample(s) lower the mean variance from {before:.4g} to {after:.4g} (working scale).")
    return text.format(count=count, before=before, after=after)


def _write_places(run: Run, observed: ObservedLayer, area: StudyArea, design: Design) -> None:
    columns = {"rank": arange(1, len(design.chosen) + 1), "gain": design.gain, "remaining": design.remaining}
    style = styles.numbered("rank")
    if area.table is None:
        geometries = point_geometries(design.x, design.y)
        write_table(run, "OUTPUT", columns, geometries=geometries, crs=observed.table.crs, style=style)
        return
    rising = np.argsort(design.chosen)
    columns, rows = {name: column[rising] for name, column in columns.items()}, area.rows[design.chosen[rising]]
    write_extended(run, "OUTPUT", area.table, columns, rows=rows, order=np.argsort(rising), style=style)


def _write_stations(run: Run, observed: ObservedLayer, ranking: StationRanking) -> None:
    """The ranked stations, and then the others, whose rank and loss are blank."""
    observations, ranked = observed.observations, len(ranking.stations)
    order = np.append(ranking.stations, np.setdiff1d(arange(len(ranking.alone)), ranking.stations))
    rows, unranked = first_rows(observations.sites.places)[order], arange(len(order)) >= ranked
    columns = {
        "rank": np.ma.masked_array(arange(1, len(order) + 1), unranked),
        **({} if observations.station is None else {"station": observations.station[rows]}),
        "rows": np.bincount(observations.sites.places)[order],
        "loss": np.append(ranking.loss, np.full(len(order) - ranked, np.nan)),
        "loss_alone": ranking.alone[order],
    }
    geometries = point_geometries(observations.sites.x[rows], observations.sites.y[rows])
    style = styles.graduated("loss_alone")
    write_table(run, "OUTPUT_STATIONS", columns, geometries=geometries, crs=observed.table.crs, style=style)
