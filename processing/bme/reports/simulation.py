"""The reports of realisations and of zone means."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.figure import Figure

from ....algorithms.bme.observations import Sites
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.messages import tr
from ...layers.output.scales import ColourScale
from ...reports.charts import BLUE, RED, Chart, panels
from ...reports.maps import colour_bar, coloured, draw_threshold, drawable, frame_map
from ...reports.report import Report, rounded
from ...run import Run
from ..common.estimation import Estimation
from ..common.realisations import RealisationSummary
from .map_charts import height_per_width
from .model import describe_accuracy, save_with_fit
from .rivers import draw_stretches

_MOST_ROWS, _MOST_BARS, _MOST_SERIES = 24, 30, 8


def report_realisations(run: Run, estimation: Estimation, summary: RealisationSummary) -> None:
    quantity, preview, count = estimation.observed.quantity, summary.preview, len(summary.sizes)
    report = Report(tr("Realisations of {quantity}", quantity=quantity))
    report.heading(tr("The realisations"))
    shown, frame = len(preview.images) // len(preview.bands), preview.frame
    shape = height_per_width(frame)
    columns = shown if shape > 1.2 or len(preview.bands) > 1 else min(shown, 2)
    rows_of_maps = math.ceil(len(preview.images) / columns)
    caption = tr(
        "The first {shown} of {count:,}, each as likely as the others to be the truth. What they share is known "
        "from the data; where they differ, it is not.",
        shown=shown,
        count=count,
    )
    if summary.threshold is not None and summary.stretches is None:
        caption += " " + tr("The black line is the threshold, {threshold:g}.", threshold=summary.threshold)
    report.chart(
        _realisations_chart(summary, shown, columns, quantity, estimation.observed.observations.sites),
        caption,
        (7.5, 1.2 + rows_of_maps * (0.2 + shape * 7.2 / max(columns, 2))),
    )
    low, high = np.quantile(summary.means.mean(axis=1), [0.05, 0.95], method="weibull")
    overall = tr(
        "Over {count:,} realisations, {quantity} averages {mean}, and 90% of their averages lie from {low} to {high}.",
        count=count,
        quantity=quantity,
        mean=rounded(summary.means.mean()),
        low=rounded(low),
        high=rounded(high),
    )
    report.answer(overall, describe_accuracy(estimation.fit))
    report.heading(tr("The map as a whole"))
    measures = {tr("Mean over the cells") if summary.stretches is None else tr("Mean along the rivers"): summary.means}
    if summary.threshold is not None and summary.stretches is not None:
        measures[tr("Length of river above {threshold:g}", threshold=summary.threshold) + " (km)"] = summary.above
    elif summary.threshold is not None:
        measures[tr("Share of cells above {threshold:g}", threshold=summary.threshold)] = summary.shares
    rows = [
        (name, label, values[:, time].mean(), *np.quantile(values[:, time], [0.05, 0.95], method="weibull"))
        for name, values in measures.items()
        for time, label in enumerate(frame.labels[:_MOST_ROWS] or [None])
    ]
    report.table(
        [
            tr("Measure"),
            tr("Band") if frame.depths else tr("Time"),
            tr("Mean"),
            tr("5th percentile"),
            tr("95th percentile"),
        ],
        rows,
    )
    report.text(tr("These are taken over the realisations. Percentiles need a hundred or more to be steady."))
    save_with_fit(report, run, estimation)


def _realisations_chart(summary: RealisationSummary, shown: int, columns: int, quantity: str, stations: Sites) -> Chart:
    preview, frame = summary.preview, summary.preview.frame

    def draw_one(axes: Axes, values: Floats, scale: ColourScale) -> ScalarMappable:
        if summary.stretches is not None:
            return draw_stretches(axes, summary.stretches, values, scale, "value", stations)
        west, south, east, north = frame.grid.bounds
        image = axes.imshow(drawable(scale, values), extent=(west, east, south, north), **coloured(scale))
        if summary.threshold is not None:
            draw_threshold(axes, values, image.get_extent(), summary.threshold)
            axes.set_rasterization_zorder(1.5)  # a speckled map has a line of very many points
        frame_map(axes, frame.crs)
        return image

    def draw(figure: Figure) -> None:
        grid, scale = (
            panels(figure, len(preview.images), columns),
            ColourScale.of(np.array(list(preview.images.values()))),
        )
        for (band, number), axes in zip(product(preview.bands, range(shown)), grid, strict=True):
            image = draw_one(axes, preview.images[number, band], scale)
            axes.set_title(f"{number + 1}: {frame.labels[band]}" if frame.labels else str(number + 1))
        for axes in grid[1:]:
            axes.set_axis_off()
        colour_bar(figure, image, grid, scale, quantity, "bottom")

    return draw


def _describe_zones(
    run: Run, quantity: str, names: Sequence[str], order: Ints, values: Mapping[str, Floats], measure: str
) -> list[str]:
    """The answer. `order` has the zones that have a mean, from the highest. An interval is given for one mean only."""
    level, single = values["bme_mean"].mean(axis=1), values["bme_mean"][order].size == 1
    top, bottom = order[0], order[-1]

    def interval(field: str) -> str:
        low, high = (rounded(values[f"{field}_{end}"][top, 0]) for end in ("lower", "upper"))
        words = tr("{confidence:g}% interval {low} to {high}", confidence=run.number("CONFIDENCE"), low=low, high=high)
        return f" ({words})" if single else ""

    if len(order) > 1:
        means = tr(
            "The mean of {quantity} is highest in '{top}', at {high}, and lowest in '{bottom}', at {low}.",
            quantity=quantity,
            top=names[top],
            high=rounded(level[top]),
            bottom=names[bottom],
            low=rounded(level[bottom]),
        )
    else:
        means = tr("The mean of {quantity} is {mean}.", quantity=quantity, mean=rounded(level[top]) + interval("bme"))
    if not run.given("THRESHOLD"):
        return [means]
    unit = {"ha": "ha", "pop": tr("people"), "km": "km", "m3": "m³"}[measure]
    amount = f"{rounded(values[f'{measure}_expect'][order].mean(axis=1).sum())} {unit}{interval(measure)}"
    facts = {"threshold": run.number("THRESHOLD"), "amount": amount}
    if single:
        return [means, tr("The amount that is expected above {threshold:g} is {amount}.", **facts)]
    return [means, tr("Summed over the zones, {amount} are expected above {threshold:g} on average.", **facts)]


def report_zones(
    run: Run,
    estimation: Estimation,
    names: Sequence[str],
    starts: np.ndarray | None,
    values: Mapping[str, Floats],
    measure: str,
) -> None:
    """`values` are the fields, each (zones, periods), and `starts` are those of the periods.

    `measure` starts the names of the fields for the amount above the threshold.
    """
    quantity, threshold = estimation.observed.quantity, run.optional_number("THRESHOLD")
    report = Report(tr("Zone means of {quantity}", quantity=quantity))
    report.heading(tr("The zones"))
    level = values["bme_mean"].mean(axis=1)
    order = np.argsort(-level, kind="stable")[: np.count_nonzero(np.isfinite(level))]
    if len(order):
        report.answer(*_describe_zones(run, quantity, names, order, values, measure), describe_accuracy(estimation.fit))
    caption = tr("The mean of each zone with its {confidence:g}% interval.", confidence=run.number("CONFIDENCE"))
    if estimation.observed.network is not None:
        caption += " " + tr("It is taken along the rivers in the zone, by length.")
    series = starts is not None and len(starts) > 1
    drawn = order[: _MOST_SERIES if series else _MOST_BARS]
    if len(drawn) < len(order):
        caption += " " + tr("The highest {shown} of {count:,} zones are shown.", shown=len(drawn), count=len(order))
    lines = {
        (zone, names[zone][:40]): [values[f"bme_{key}"][zone] for key in ("lower", "mean", "upper")] for zone in drawn
    }
    size = 7.5, 0.9 + (1.6 * math.ceil(len(drawn) / 2) if series else 0.22 * len(drawn))
    report.chart(_zones_chart(lines, starts if series else None, quantity, threshold), caption, size)
    dates = [[start] for start in starts] if series and starts is not None else [[]]

    def table(columns: Mapping[str, str], by: str) -> int:
        """Adds the rows that are highest in the field `by`, and returns their number."""
        highest = np.argsort(-values[by].ravel(), kind="stable")[: min(_MOST_ROWS, values[by][order].size)]
        report.table(
            [tr("Zone"), *([tr("From")] if series else []), *columns.values()],
            [
                (names[zone], *dates[period], *(values[key][zone, period] for key in columns))
                for zone, period in zip(*np.unravel_index(highest, values[by].shape), strict=True)
            ],
        )
        return len(highest)

    columns = {"bme_mean": tr("Mean"), "bme_sd": tr("SD"), "bme_lower": tr("Lower"), "bme_upper": tr("Upper")}
    if threshold is not None:
        columns["bme_exceed"] = tr("Chance")
        report.text(
            tr(
                "The thin line is the threshold, {threshold:g}. Chance is the probability that the mean is above it.",
                threshold=threshold,
            )
        )
    shown = table(columns, "bme_mean")
    if shown < values["bme_mean"].size:
        report.text(
            tr("The table has the highest {shown:,} of {count:,} means.", shown=shown, count=values["bme_mean"].size)
        )
    report.text(
        tr(
            "Each realisation of the field was averaged over each zone, so the intervals allow for errors that "
            "neighbouring places and times share. They take the fitted model as true; Cross-validate checks that."
        ),
    )
    if threshold is not None:
        report.heading(tr("How much is above {threshold:g}?", threshold=threshold))
        title = {"ha": tr("Hectares"), "pop": tr("Population"), "km": tr("km above"), "m3": tr("Cubic metres")}[measure]
        amounts = {f"{measure}_expect": title, f"{measure}_lower": tr("Lower"), f"{measure}_upper": tr("Upper")}
        table(
            amounts | {"bme_share": tr("Share"), "share_low": tr("Lower"), "share_high": tr("Upper")},
            f"{measure}_expect",
        )
        report.text(
            tr(
                "The expected amount above the threshold, and its share of the zone, each with its {confidence:g}% "
                "interval. Over a period, both are means over its times. The largest amounts come first.",
                confidence=run.number("CONFIDENCE"),
            )
        )
    save_with_fit(report, run, estimation)


def _zones_chart(
    lines: Mapping[tuple[int, str], list[Floats]], starts: np.ndarray | None, quantity: str, threshold: float | None
) -> Chart:
    def bars(figure: Figure) -> None:
        axes, (lower, mean, upper) = figure.subplots(), np.array(list(lines.values()))[:, :, 0].T
        axes.hlines(range(len(lines)), lower, upper, BLUE)
        axes.plot(mean, range(len(lines)), "o", color=BLUE, ms=4)
        axes.set_yticks(range(len(lines)), [name for _, name in lines])
        axes.set(xlabel=quantity, ylim=(len(lines) - 0.5, -0.5))
        if threshold is not None:
            axes.axvline(threshold, color=RED, lw=1)

    def series(figure: Figure) -> None:
        assert starts is not None
        grid = panels(figure, len(lines), 2, sharey=True)
        for axes, ((_, name), (lower, mean, upper)) in zip(grid, lines.items(), strict=True):
            axes.fill_between(starts, lower, upper, color=BLUE, alpha=0.25, lw=0)
            axes.plot(starts, mean, color=BLUE, lw=1)
            axes.set_title(name)
            if threshold is not None:
                axes.axhline(threshold, color=RED, lw=1)
        figure.supylabel(quantity, fontsize=9)

    return bars if starts is None else series
