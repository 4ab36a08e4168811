"""Fit the mean trend, and split each observation into trend and residual."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.fitting import AUTOMATIC, fit_model
    from ...algorithms.bme.fitting.model_checks import check_model
    from ...algorithms.bme.likelihoods import out_of_range
    from ...algorithms.bme.model import Model
    from ...algorithms.bme.observations import Kind, Observations, Sites
    from ...algorithms.bme.transforms import Transform, make_transform
    from ...algorithms.bme.trend import Trend, TrendSettings
    from ...algorithms.bme.trend.smoothed import SmoothedTrend
    from ...algorithms.bme.trend_fit import fit_trend
    from ...algorithms.bme.trend_fit.decomposition import TrendParts
    from ...algorithms.core.arrays import Floats
    from ...algorithms.grid import Tile
    from ...algorithms.parsing.dates import parse_step, time_column
    from ..layers.output.feature_writer import write_extended, write_table
    from ..layers.output.styles import graduated
    from ..layers.vector.table import Table
    from ..run import Run
    from .common.covariate_rasters import TileReader
    from .common.covariates import Covariates, with_covariates
    from .common.estimation import read_transform, save_model
    from .common.grids import Frame, read_frame
    from .common.observation_layer import write_points
    from .common.observations import ObservedLayer, read_observations


_SMOOTHING = ("SPACE_RADIUS", "SPACE_RANGE", "TIME_RADIUS", "TIME_RANGE")
_FEWEST_ROWS, _SAMPLE_ROWS = 5, 20_000  # rows that the choice of a transform needs, and uses
_DAYS_IN_MONTH = 365.25 / 12


class MeanTrend(Algorithm):
    ID = "meantrend"
    GROUP = "bme"
    FIRST = "INPUT VALUE TIME CENSORED TRANSFORM METHOD COVARIATES CYCLE OUTPUT OUTPUT_MODEL REPORT"
    TAGS = ("trend", "detrend", "exponential smoothing", "season", "regression", "residual", "drift", "BMEGUI")

    def displayName(self) -> str:
        return tr("Mean trend")

    def summary(self) -> list[str]:
        return [
            tr(
                "Splits observations into a broad pattern in space and time, the trend, and what is left, the residual."
            ),
            tr(
                "The exponential method is BMEGUI's: the means of the stations and of the times are each smoothed, "
                "with weights exp(-lag / range) inside a radius. Radii and ranges left blank are chosen by "
                "cross-validation."
            ),
            tr(
                "Trend and residual are on the scale of the transform. Pass the model on, and estimation removes the "
                "trend and adds it back."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        methods = {
            "exponential": tr("smoothed station and time means, as in BMEGUI"),
            "constant": tr("the mean of all the data"),
            "linear": tr("a plane, and a slope in time"),
            "quadratic": tr("a curved surface, and a curve in time"),
            "covariates": tr("a regression on the covariates"),
        }
        soft = {
            "likelihood": tr("each counts as what it is"),
            "hardened": tr("each is replaced by one number, as in BMEGUI"),
        }
        blank = tr("Blank to choose it by cross-validation.")
        unit = tr("In days for dates, otherwise in the unit of the time field.")
        radius, width = tr("Nothing as far as this, or farther, counts."), tr("A weight falls to 37% over this lag.")
        return [
            *options.observation_parameters(),
            *options.transform_parameters(),
            p.choice("METHOD", tr("Method"), tr("The form of the trend."), methods),
            p.number("SPACE_RADIUS", tr("Search radius in space (m)"), f"{radius} {blank}", least=0),
            p.number("SPACE_RANGE", tr("Smoothing range in space (m)"), f"{width} {blank}", least=0),
            p.number("TIME_RADIUS", tr("Search radius in time"), f"{radius} {unit} {blank}", least=0),
            p.number("TIME_RANGE", tr("Smoothing range in time"), f"{width} {unit} {blank}", least=0),
            p.text(
                "CYCLE",
                tr("Season"),
                tr(
                    "The length of a pattern that repeats, such as 1 year, 1 week, 24 hours or a number. It makes the "
                    "smoothing cyclic, and adds two harmonics to any other method."
                ),
            ),
            *options.covariate_parameters(),
            options.model_parameter(),
            p.text(
                "PERIOD",
                tr("Average by period first"),
                tr(
                    "For the exponential method, where stations are not sampled together: such as 30 days, or a number."
                ),
            ),
            p.choice(
                "SOFT",
                tr("Soft rows"),
                tr("Hardening biases the trend where there are non-detects. Use it to reproduce BMEGUI."),
                soft,
            ),
            options.epsilon_parameter(),
            options.times_parameter(
                tr("A band of the trend raster for each. Blank for up to twelve of the data's times.")
            ),
            *options.grid_parameters(),
            p.flag(
                "DATA_UNITS",
                tr("Trend raster in the data's units"),
                tr("Undo the transform. That gives a typical value, which under a log is below the mean."),
            ),
            p.features_output(
                "OUTPUT",
                tr("Trend and residuals"),
                tr(
                    "Every row, in order, with trend and residual. Under a transform, trend_back is the trend in the "
                    "data's units."
                ),
                p.POINTS,
                by_default=True,
            ),
            p.raster_output(
                "OUTPUT_RASTER", tr("Trend raster"), tr("The trend at every cell, with a band for each time.")
            ),
            p.features_output(
                "OUTPUT_SPACE", tr("Station means"), tr("The raw and the smoothed mean of each station."), p.POINTS
            ),
            p.features_output("OUTPUT_TIME", tr("Time means"), tr("The raw and the smoothed mean at each time.")),
            p.model_output(by_default=True),
            options.skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        # The rows are written last, when all else is freed: a million of them in a temporary layer take 400 MB.
        table, columns = _fit_and_describe(run)
        write_extended(run, "OUTPUT", table, columns, style=graduated("residual", "diverging"))


def _fit_and_describe(run: Run) -> tuple[Table, dict[str, Floats]]:
    """Write every output but the rows. Gives their table without its columns, and the fields to add."""
    layer = read_observations(run)
    method, covariates = run.choice("METHOD"), Covariates.of(run, layer.observations)
    if covariates.names and method != "covariates":
        raise InputError(
            "Covariates are given, but METHOD is '{method}'. Choose 'covariates', or leave them out.", method=method
        )
    layer = with_covariates(run, layer, covariates)
    data = layer.observations
    settings = _settings(run, method, data)
    frame = read_frame(run, layer) if run.given("OUTPUT_RASTER") else None
    read = covariates.on_grid(run, frame.grid, frame.crs, frame.times) if frame else None
    transform, runner = _transform(run, data.measured, method), run.runner.part(0.3, 0.5)
    if method == "covariates" and not settings["harden"]:
        asked = TrendSettings(method, categorical=data.sites.categorical, **settings)
        trend = (
            fit_model(data, Model(transform), trend=asked, runner=runner, with_covariance=False).model.trend or Trend()
        )
    else:
        trend = fit_trend(method, data.measured, transform, runner=runner, **settings)
    parts = TrendParts.of(trend, data, transform)
    _log(run, parts)

    save_model(run, Model(transform, trend, time_unit="day" if data.dated else "number" if data.timed else ""))
    _write_means(run, layer, parts)
    if frame:
        _write_raster(run, frame, trend, transform if run.flag("DATA_UNITS") else Transform(), data.sites.crs, read)
    if run.given("REPORT"):
        from .reports.trend import trend_report

        trend_report(layer.quantity, parts, covariates.labels).save(run)
    run.runner.check(0.8)
    fitted, residual = np.full((2, len(layer.table)), np.nan)
    fitted[layer.rows], residual[layer.rows] = parts.fitted, parts.residual
    back = {} if transform == Transform() else {"trend_back": transform.inverse(fitted)}
    return replace(layer.table, columns={}), {"trend": fitted, "residual": residual, **back}


def _settings(run: Run, method: str, data: Observations) -> dict[str, Any]:
    settings: dict[str, Any] = {name.lower(): run.optional_number(name) for name in (*_SMOOTHING, "EPSILON")}
    for name in ("CYCLE", "PERIOD"):
        if run.text(name).strip():
            length, months = parse_step(run.text(name), data.dated)
            if not (length and data.timed):
                raise InputError(
                    "{parameter} needs a TIME field, and is written as 1 year or 30 days for dates, or else as a "
                    "number.",
                    parameter=name,
                )
            settings[name.lower()] = length * (_DAYS_IN_MONTH if months else 1)
    unused = [name for name in (*_SMOOTHING, "PERIOD") if settings.get(name.lower())]
    if method == "exponential":
        unused = [name for name in unused if name.startswith("TIME") and not data.timed]
    if unused:
        run.warn(
            tr(
                "{parameters} has no effect here: it is for the exponential method, and in time needs TIME.",
                parameters=", ".join(unused),
            )
        )
    return settings | {"harden": run.choice("SOFT") == "hardened"}


def _transform(run: Run, data: Observations, method: str) -> Transform:
    asked, model = read_transform(run), Model.load(run.text("MODEL")) if run.given("MODEL") else Model()
    check_model(Model(model.transform), data, asked, AUTOMATIC, None)
    if model.covariance is not None:
        run.log(tr("The model's covariance belongs to its former trend, and is not passed on. The next step fits one."))
    if model.transform is not None:
        return model.transform
    if asked != AUTOMATIC:
        return make_transform(asked, data)
    # The least and the greatest row are always in the sample, since they may rule a transform out.
    ends = data.hardened.argmin(), data.hardened.argmax()
    sample = data.take(np.union1d(np.random.default_rng(0).permutation(len(data))[:_SAMPLE_ROWS], ends))
    if sample.sites.places_and_times.max() < _FEWEST_ROWS:
        return Transform()
    trend = method if method == "covariates" else "none"
    fit = fit_model(sample, trend=trend, runner=run.runner.part(0.1, 0.3), with_covariance=False)
    chosen = fit.model.transform or Transform()
    run.log(*chosen.reasons())
    return chosen


def _log(run: Run, parts: TrendParts) -> None:
    data, trend, transform = parts.observations, parts.trend, parts.transform
    run.log(tr("Transform: {name}. Trend and residual are on that scale.", name=transform.describe()))
    hardened, soft = run.choice("SOFT") == "hardened", np.count_nonzero(data.kinds != Kind.HARD)
    if outside := out_of_range(data, transform):
        how = tr("are replaced, as in BMEGUI") if hardened else tr("count as beyond the nearest value that it can")
        run.log(tr("{count:,} value(s) that the transform cannot take {how}.", count=outside, how=how))
    if soft and hardened:
        run.warn(
            tr(
                "{count:,} soft row(s) are replaced by one number each, as in BMEGUI, which can bias the trend.",
                count=soft,
            )
        )
    elif soft:
        run.log(
            tr("{count:,} soft row(s) count by their likelihood. The residual of each is its expected one.", count=soft)
        )
    run.log(
        tr("Mean trend: {name}.", name=trend.describe()),
        tr("The trend removes {share:.0%} of the variance of the rows.", share=parts.explained),
    )
    if parts.explained < -0.05:
        run.warn(
            tr(
                "The residuals vary more than the values do. That happens when different stations are sampled at "
                "different times, so that the same pattern is counted in space and again in time. {advice}",
                advice=tr("Choose another METHOD.")
                if run.given("PERIOD")
                else tr("Set PERIOD, or choose another METHOD."),
            )
        )
    if not isinstance(trend, SmoothedTrend):
        return
    for part, axis in ((trend.in_space, tr("space")), (trend.in_time, tr("time"))):
        if part is None or len(part.raw) == 1:
            continue
        if part.tried:
            run.log(
                tr(
                    "What was left blank in {axis} was chosen by cross-validation, from {count} tries.",
                    axis=axis,
                    count=len(part.tried),
                )
            )
        if part.pooled:
            run.log(
                tr(
                    "In {axis} the rows are so many that they were pooled in cells of {size:.4g}.",
                    axis=axis,
                    size=part.pooled,
                )
            )
            if min(part.reach) < part.pooled and not part.tried:
                run.warn(
                    tr("Those cells are wider than the radius or range, so the trend is smoother than was asked for.")
                )
    means = trend.in_space.raw
    if len(means) > 1 and np.allclose(means, trend.in_space.smooth) and np.ptp(means):
        run.warn(
            tr(
                "No station has another within reach, so nothing is smoothed in space. SPACE_RADIUS and SPACE_RANGE "
                "are in metres, also for degrees."
            )
        )


def _write_means(run: Run, layer: ObservedLayer, parts: TrendParts) -> None:
    data, table = layer.observations, layer.table
    run.runner.check(0.55)
    if run.given("OUTPUT_SPACE"):
        rows, raw, smooth = parts.by_station
        names = {} if data.station is None else {"station": data.station[rows]}
        columns = names | {"count": np.bincount(data.sites.places), "raw": raw, "smooth": smooth}
        write_points(
            run, "OUTPUT_SPACE", data.sites.x[rows], data.sites.y[rows], table.crs, columns, graduated("smooth")
        )
    if run.given("OUTPUT_TIME"):
        times, raw, smooth = parts.by_time
        write_table(run, "OUTPUT_TIME", {"time": time_column(times, data.dated), "raw": raw, "smooth": smooth})


def _write_raster(run: Run, frame: Frame, trend: Trend, scale: Transform, crs: str, read: TileReader | None) -> None:
    """The trend with `scale` undone. `read` gives the covariates of a tile."""

    def values_of(chunk: tuple[int, Tile]) -> Floats:
        band, tile = chunk
        sites = Sites.of(*np.meshgrid(*frame.grid.centres(tile)), frame.times[band], crs)
        if read is not None:
            covariates = read(tile, frame.times[band])
            sites = replace(sites, covariates={name: cells.ravel() for name, cells in covariates.items()})
        values = scale.inverse(trend.at(sites)).reshape(tile.height, tile.width)
        return values if frame.inside is None else np.where(frame.inside(tile), values, np.nan)

    chunks = [(band, tile) for band in range(len(frame.times)) for tile in frame.grid.tiles()]
    with frame.writer(run, "OUTPUT_RASTER", "trend") as writer:
        for (band, tile), values in zip(chunks, run.runner.part(0.55, 0.8).map(values_of, chunks), strict=True):
            writer.write(tile, values, band)
