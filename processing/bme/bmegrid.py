"""BME estimates on a grid."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    from ...algorithms.bme.mapping import Mapper
    from ..run import Run
    from .common.depths import read_section
    from .common.estimation import FITTING_SHARE, prepare, read_request
    from .common.grids import read_frame, write_maps
    from .common.observations import read_observations


RASTERS = {
    "OUTPUT": "mean",
    "OUTPUT_SD": "sd",
    "OUTPUT_VARIANCE": "variance",
    "OUTPUT_LOWER": "lower",
    "OUTPUT_MEDIAN": "median",
    "OUTPUT_UPPER": "upper",
    "OUTPUT_MODE": "mode",
    "OUTPUT_EXCEEDANCE": "exceedance",
}


class BmeGrid(Algorithm):
    ID = "bmegrid"
    GROUP = "bme"
    TAGS = ("bme", "kriging", "interpolation", "surface", "uncertainty", "non-detect", "censored", "space/time")

    def displayName(self) -> str:
        return tr("BME map")

    def summary(self) -> list[str]:
        return [
            tr("Maps a measured quantity and its uncertainty from points, in space or in space and time."),
            tr(
                "Choose a layer and a field, and run. The transform and covariance are fitted, and the report shows "
                "them."
            ),
            tr(
                "Rows may be exact or uncertain. A value alone is exact; with a standard deviation it is Gaussian; two "
                "bounds are an interval; one bound, or text such as <0.5, is a limit. With exact rows only, BME is "
                "kriging."
            ),
            tr("All results are in the data's own units. Each time is a band, which the Temporal Controller plays."),
            tr("With boreholes or profiles, each depth is a band, which the elevation controller steps through."),
        ]

    def declare(self) -> list[p.Parameter]:
        return [
            *options.observation_parameters(),
            *options.depth_parameters(),
            *options.secondary_parameters(),
            *options.area_parameters(),
            options.times_parameter(tr("A band for each. Blank for up to twelve of the data's times.")),
            options.depths_parameter(tr("A band for each. Blank for about ten through the data.")),
            *p.advanced(
                p.features(
                    "SECTION",
                    tr("Line of the section"),
                    tr("With depths, the report shows a vertical section under it. Blank for a line along the holes."),
                    p.LINES,
                    optional=True,
                )
            ),
            *options.grid_parameters(),
            *options.estimation_parameters(),
            *(
                p.raster_output(name, *options.statistic_texts()[statistic], by_default=statistic in ("mean", "sd"))
                for name, statistic in RASTERS.items()
            ),
            *options.estimation_outputs(),
        ]

    def execute(self, run: Run) -> None:
        outputs = {name: RASTERS[name] for name in run.wants(RASTERS)}
        shown = ["mean", "sd"] if run.given("REPORT") else []
        request = read_request(run, [*shown, *outputs.values()] or ["mean"])
        observed = read_observations(run)
        frame = read_frame(run, observed)
        section = read_section(run, observed.table, observed.observations.sites)
        estimation = prepare(run, observed)
        runner = run.runner.part(FITTING_SHARE, 0.95)
        covariates = estimation.covariates.on_grid(run, frame.grid, frame.crs, frame.times)
        mapper = Mapper(
            estimation.estimator, frame.grid, frame.times, request, runner, frame.inside, covariates, frame.depths
        )
        tally, preview = write_maps(run, frame, outputs, mapper.tiles())
        tally.explain(run, observed.observations)
        if shown:
            from .reports.estimates import report_maps

            report_maps(run, estimation, request, tally, preview, section)
