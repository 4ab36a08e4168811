"""Background points, with the predictors' values at each."""

from __future__ import annotations

from functools import partial

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ..layers.output.feature_writer import point_geometries, write_table
    from ..layers.raster.stack import RasterStack, open_stack
    from ..run import Run
    from .common.background_cells import StudyArea, Weight, among, draw, effort_stack, near
    from .common.occurrences import read_occurrences
    from .common.records import read_records
    from .common.sites import Verdicts, on_rasters


class Background(Algorithm):
    ID, GROUP = "background", "maxent"
    FIRST = "PREDICTORS CATEGORICAL COUNT STUDY_AREA INPUT BUFFER BIAS TARGET_GROUP OUTPUT"
    TAGS = ("pseudo-absence", "accessible area", "target group", "bias", "swd")

    def displayName(self) -> str:
        return tr("Draw background points")

    def summary(self) -> list[str]:
        return [
            tr("Draws cells that stand for the conditions available to a species, each by its true area."),
            tr(
                "Limit them to a study area or to a distance from the occurrences, or give them the same bias as the "
                "records, by an effort raster or the records of a target group. The points carry the predictors, so "
                "they also serve as samples with data."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.predictors(),
            p.integer("COUNT", tr("Points"), tr("At most one falls in a cell."), 10_000, least=1, most=2_000_000),
            options.study_area(),
            p.features("INPUT", tr("Occurrences"), tr("Draw only near these."), p.TABLE, optional=True),
            options.presence(),
            p.number("BUFFER", tr("Distance from the occurrences (km)"), tr("The accessible area."), least=1e-3),
            p.raster("BIAS", tr("Sampling effort (bias)"), tr("A cell's chance is in proportion to this.")),
            p.features(
                "TARGET_GROUP",
                tr("Target-group records"),
                tr("Draw only cells that hold one of these records, of species that are surveyed alike."),
                p.TABLE,
                optional=True,
            ),
            p.seed(),
            p.features_output("OUTPUT", tr("Background"), tr("Cell centres."), p.POINTS, by_default=True),
        ]

    def execute(self, run: Run) -> None:
        stack = open_stack(run, "PREDICTORS", categorical="CATEGORICAL")
        area, weights = StudyArea.read(run, stack.crs), self._weights(run, stack)
        sites = draw(run, run.runner.part(0, 0.8), stack, run.integer("COUNT"), area, *weights)
        columns = dict(zip(stack.names, sites.values.T, strict=True))
        write_table(run, "OUTPUT", columns, geometries=point_geometries(sites.x, sites.y), crs=stack.crs)

    def _weights(self, run: Run, stack: RasterStack) -> list[Weight]:
        effort = effort_stack(run, stack)
        weights: list[Weight] = [lambda tile: effort.read(tile)[0]] if effort else []
        if run.given("INPUT") != run.given("BUFFER"):
            raise InputError("To draw near the occurrences, give both the occurrences and a distance.")
        if run.given("INPUT"):
            verdicts = Verdicts.of_presences(read_occurrences(run, "INPUT"))
            verdicts.log(run)
            x, y = verdicts.records.places_in(run, stack.crs)
            weights.append(near(stack, x[verdicts.kept], y[verdicts.kept], run.number("BUFFER")))
        if run.given("TARGET_GROUP"):
            verdicts = Verdicts(read_records(run, "TARGET_GROUP"))
            cells = on_rasters(run, stack, verdicts).cells
            verdicts.log(run)
            assert cells is not None
            weights.append(partial(among, *divmod(cells[verdicts.kept], stack.grid.width)))
        return weights
