"""BME estimates on a grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from qgis.core import Qgis, QgsGeometry, QgsProcessing, QgsProcessingOutputLayerDefinition

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.estimator.posterior import Posterior
    from ...algorithms.bme.map_defaults import may_have_long_tail
    from ...algorithms.bme.mapping import Mapper
    from ...algorithms.grid import Tile
    from ..layers.output import styles
    from ..layers.output.contours import Contours
    from ..layers.output.feature_writer import write_table
    from ..run import Run
    from .common.depths import read_section
    from .common.estimation import FITTING_SHARE, prepare, read_request
    from .common.grids import Frame, read_frame, write_maps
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
_USUAL = ("mean", "sd", "exceedance")


class BmeGrid(Algorithm):
    ID = "bmegrid"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED COVARIATES MASK CELL_SIZE TIMES THRESHOLD OUTPUT REPORT"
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
            p.features(
                "SECTION",
                tr("Line of the section"),
                tr("With depths, the report shows a vertical section under it. Blank for a line along the holes."),
                p.LINES,
                optional=True,
            ),
            *options.grid_parameters(),
            *options.estimation_parameters(),
            *(
                p.raster_output(name, *options.statistic_texts()[statistic], by_default=statistic in _USUAL)
                for name, statistic in RASTERS.items()
            ),
            p.features_output(
                "OUTPUT_CONTOUR",
                tr("Contour of the threshold"),
                tr("The line on which the truth is as likely above the threshold as below. It needs a threshold."),
                p.LINES,
                by_default=True,
            ),
            *options.estimation_outputs(),
        ]

    def execute(self, run: Run) -> None:
        has_threshold = run.given("THRESHOLD")
        if not has_threshold:  # the dialog asks for these as temporary layers, so that typing a threshold is enough
            for name in ("OUTPUT_EXCEEDANCE", "OUTPUT_CONTOUR"):
                if run.destination(name) == QgsProcessing.TEMPORARY_OUTPUT:
                    del run.parameters[name]
        statistics = [RASTERS[name] for name in run.wants(RASTERS)]
        if run.given("REPORT"):
            statistics += ["mean", "sd"]
        if run.given("OUTPUT_CONTOUR") or (has_threshold and run.given("REPORT")):
            statistics.append("exceedance")
        request = read_request(run, statistics or ["mean"])
        observed = read_observations(run)
        frame = read_frame(run, observed)
        section = read_section(run, observed.table, observed.observations.sites)
        estimation = prepare(run, observed)
        project = getattr(run.parameters.get("OUTPUT"), "destinationProject", None)
        if (project or run.given("REPORT")) and may_have_long_tail(estimation.fit.model, observed.observations):
            request = read_request(run, [*statistics, "median"])
            if project and not run.given("OUTPUT_MEDIAN"):
                temporary = QgsProcessingOutputLayerDefinition(QgsProcessing.TEMPORARY_OUTPUT, project)
                run.parameters["OUTPUT_MEDIAN"] = temporary
        runner = run.runner.part(FITTING_SHARE, 0.95)
        covariates = estimation.covariates.on_grid(run, frame.grid, frame.crs, frame.times)
        mapper = Mapper(
            estimation.estimator, frame.grid, frame.times, request, runner, frame.inside, covariates, frame.depths
        )
        tiles = _with_contour(run, frame, mapper.tiles()) if run.given("OUTPUT_CONTOUR") else mapper.tiles()
        tally, preview = write_maps(run, frame, {name: RASTERS[name] for name in run.wants(RASTERS)}, tiles)
        tally.explain(run, observed.observations)
        if tally.typical(estimation.fit.model) == "median":
            run.view.first = "OUTPUT_MEDIAN"
        if has_threshold:
            run.view.names = {
                "OUTPUT_EXCEEDANCE": tr("Probability above {threshold:g}", threshold=request.threshold),
                "OUTPUT_CONTOUR": tr("Contour at {threshold:g}", threshold=request.threshold),
            }
        if run.given("REPORT"):
            from .reports.estimates import report_maps

            report_maps(run, estimation, request, tally, preview, section)


def _with_contour(
    run: Run, frame: Frame, tiles: Iterable[tuple[int, Tile, Posterior]]
) -> Iterator[tuple[int, Tile, Posterior]]:
    """Pass the tiles on. After the last, write where the probability of exceedance is one half."""
    count = len(frame.times)
    contours = Contours(frame.grid, count)
    for band, tile, result in tiles:
        contours.add(band, tile, result["exceedance"])
        yield band, tile, result
    lines: list[QgsGeometry] = []
    bands: list[int] = []
    for band in range(count):
        run.runner.check()
        lines += contours.lines(band, 0.5)
        bands += [band] * (len(lines) - len(bands))
    if not lines:
        run.log(tr("The whole map is on one side of the threshold, so there is no contour."))
    columns = {"threshold": np.full(len(lines), run.number("THRESHOLD")), "band": np.array(bands, np.int64) + 1}
    if frame.labels:
        columns["band_name"] = np.array(frame.labels)[bands]
    if frame.periods:
        periods = np.char.rstrip(frame.periods, "Z").astype("datetime64[ms]")
        columns["start"], columns["end"] = periods[bands].T
    if frame.depths:
        columns["z_low"], columns["z_high"] = np.array(frame.elevations)[bands].T
    kind, style = Qgis.WkbType.LineString, styles.contour(timed=bool(frame.periods), depths=len(set(frame.depths)))
    write_table(run, "OUTPUT_CONTOUR", columns, geometries=lines, kind=kind, crs=frame.crs, style=style)
