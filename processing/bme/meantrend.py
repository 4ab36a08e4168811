"""Fit the mean trend, and split each observation into trend and residual."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm
from . import inputs

if TYPE_CHECKING:
    from ..run import Run


class MeanTrend(Algorithm):
    ID = "meantrend"
    GROUP = "bme"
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
        blank, unit = (
            tr("Blank to choose it by cross-validation."),
            tr("In days for dates, otherwise in the unit of the time field."),
        )
        radius, width = tr("Nothing as far as this, or farther, counts."), tr("A weight falls to 37% over this lag.")
        return [
            *inputs.observation_parameters(),
            *inputs.transform_parameters(),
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
            *inputs.covariate_parameters(),
            *p.advanced(
                inputs.model_parameter(),
                p.text(
                    "PERIOD",
                    tr("Average by period first"),
                    tr(
                        "For the exponential method, where stations are not sampled together: such as 30 days, or a "
                        "number."
                    ),
                ),
                p.choice(
                    "SOFT",
                    tr("Soft rows"),
                    tr("Hardening biases the trend where there are non-detects. Use it to reproduce BMEGUI."),
                    soft,
                ),
                inputs.epsilon_parameter(),
                inputs.times_parameter(
                    tr("A band of the trend raster for each. Blank for up to twelve of the data's times.")
                ),
                *inputs.grid_parameters(),
                p.flag(
                    "DATA_UNITS",
                    tr("Trend raster in the data's units"),
                    tr("Undo the transform. That gives a typical value, which under a log is below the mean."),
                ),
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
            inputs.skipped_output(),
            p.report_output(),
        ]

    def execute(self, run: Run) -> None:
        from .trending import mean_trend

        mean_trend(run)
