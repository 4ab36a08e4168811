"""The reports of the Bayes update and the change point."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ....algorithms.bayes.changepoint import MODELS, NO_MODEL, STRONG_EVIDENCE, Change
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.messages import tr
from ....algorithms.parsing.dates import time_column, time_labels
from ...layers.output.maps import Gridded
from ...layers.output.styles import class_colours
from ...layers.vector.series import Series
from ...reports.charts import BLUE, GREY, ORANGE, colour_map
from ...reports.graph_charts import short_name
from ...reports.legends import legend_outside
from ...reports.maps import frame_map
from ...reports.report import Report
from ..common.change_findings import ChangeFindings, verdict, verdicts

_MOST_CHARTS, _MOST_ROWS, _MOST_LINES = 3, 200, 12


def update_report(
    hypotheses: Sequence[str], steps: Sequence[str], typed: Sequence[Sequence[object]], means: Floats, wins: Ints
) -> Report:
    """`typed` and `means` have a row for the prior, then one for each of `steps`."""
    report, best, stages = Report(tr("Bayes update")), int(means[-1].argmax()), [tr("prior"), *steps]
    values = {"name": hypotheses[best], "prior": means[0, best], "posterior": means[-1, best], "count": wins.sum()}
    report.answer(
        tr("'{name}' is the most probable: the evidence takes it from {prior:.4g} to {posterior:.4g}.", **values)
        if wins.sum() == 1
        else tr("Over {count:,} cases, '{name}' has the highest mean posterior. The figures below are means.", **values)
    )
    report.chart(partial(_steps, hypotheses, stages, means), tr("The probabilities after each piece of evidence."))
    report.table([tr("After"), *hypotheses], [[stage, *row] for stage, row in zip(stages, means, strict=True)])
    if wins.sum() > 1:
        report.table([tr("Hypothesis"), tr("Cases where it is the most probable")], zip(hypotheses, wins, strict=True))
    report.heading(tr("Priors and likelihoods as given"))
    report.table(["", *hypotheses], [[stage, *row] for stage, row in zip(stages, typed, strict=True)])
    report.text(
        tr(
            "Each step multiplies a hypothesis's probability by the likelihood of the evidence under it, and scales "
            "the results to sum to one. That is right if the pieces are independent, given the hypothesis."
        )
    )
    return report


def _steps(hypotheses: Sequence[str], stages: Sequence[str], means: Floats, figure: Figure) -> None:
    axes, colours = figure.subplots(), class_colours(len(hypotheses))
    shown = sorted(np.argsort(-means[-1])[:_MOST_LINES])
    lines = [axes.plot(means[:, index], "o-", color=colours[index])[0] for index in shown]
    legend_outside(figure, "right center", lines, [short_name(hypotheses[index]) for index in shown])
    if len(stages) <= _MOST_LINES:
        axes.set_xticks(range(len(stages)), list(map(short_name, stages)), rotation=30 if len(stages) > 5 else 0)
    axes.set(ylabel=tr("Probability"), ylim=(-0.02, 1.02))


def series_report(
    name: str, series: Sequence[Series], values: Floats, changes: Sequence[Change], confidence: float
) -> Report:
    """`values` is by row of the table."""
    report = Report(tr("Change point in {name}", name=name))
    tested = [pair for pair in zip(series, changes, strict=True) if pair[1].model != NO_MODEL]
    tested.sort(key=lambda pair: -float(pair[1].log_bayes_factor))
    if len(series) > 1:
        strong = sum(verdict(change) == "strong" for change in changes)
        text = tr(
            "{strong:,} of {count:,} stations show strong evidence of a change. The clearest are drawn.",
            strong=strong,
            count=len(series),
        )
        report.answer(text)
    for one, change in tested[:_MOST_CHARTS]:
        if one.station:
            report.heading(one.station)
        _one_series(report, name, one, values[one.rows], change, confidence)
    if len(series) > 1:
        report.heading(tr("Stations"))
        report.text(tr("The stations with the most evidence come first: up to {most} of them.", most=_MOST_ROWS))
        header = [tr("Station"), tr("Finding"), tr("log10 of the Bayes factor"), tr("Start"), tr("Before"), tr("After")]
        rows = [
            (
                one.station,
                verdicts()[verdict(c)],
                c.log_bayes_factor / np.log(10),
                _starts(one, c)[0],
                c.before[0],
                c.after[0],
            )
            for one, c in tested[:_MOST_ROWS]
        ]
        report.table(header, rows)
    _how_to_read(report)
    return report


def _starts(series: Series, change: Change) -> Sequence[str | None]:
    if not change.is_change:
        return [None] * 3
    return time_labels(series.times[change.start.astype(np.int64)], series.dated)


def _one_series(report: Report, name: str, series: Series, values: Floats, change: Change, confidence: float) -> None:
    report.text(
        tr(
            "The Bayes factor is {factor:.3g}: {verdict}.",
            factor=change.bayes_factor,
            verdict=verdicts()[verdict(change)],
        )
    )
    caption = tr("Above, the series and its expected level if there is a change. Below, when the new regime starts.")
    report.chart(partial(_posterior, name, series, values, change), caption, (7.5, 4.2))
    report.table(
        [
            tr("If there is a change"),
            tr("Estimate"),
            tr("{share:.4g}% interval from", share=100 * confidence),
            tr("to"),
        ],
        [
            (tr("First time of the new regime"), *_starts(series, change)),
            (tr("Level before"), *(f"{value:.5g}" for value in change.before)),
            (tr("Level after"), *(f"{value:.5g}" for value in change.after)),
        ],
    )
    facts: list[tuple[str, object]] = [(tr("Model"), MODELS[change.model])]
    facts += [
        (tr("Log evidence of the {model} model", model=model), evidence)
        for model, evidence in zip(MODELS, change.log_evidence, strict=True)
        if not np.isnan(evidence)
    ]
    if not np.isnan(change.dispersion):
        facts.append((tr("Dispersion (variance / mean; 1 for Poisson counts)"), change.dispersion))
    report.table([], [*facts, (tr("Autocorrelation left at lag 1 (should be near 0)"), change.autocorrelation)])


def _posterior(name: str, series: Series, values: Floats, change: Change, figure: Figure) -> None:
    above, below = figure.subplots(2, sharex=True, height_ratios=(2, 1))
    times, count = time_column(series.times, series.dated), len(values)
    above.plot(times, values, "o", color=GREY, markersize=3 if count < 500 else 1.5, rasterized=count > 1000)
    above.plot(times, change.expected[:count], color=ORANGE, linewidth=2)
    if change.is_trend:
        line = np.polynomial.Polynomial.fit(series.times, values, 1)(series.times)
        above.legend(above.plot(times, line, color=BLUE, linewidth=2), [tr("steady trend")])
    above.set(ylabel=short_name(name))
    seen = change.probability[:count] > change.probability.max() / 1000
    width = float(np.clip(300 / count, 1, 8))
    below.vlines(times[seen], 0, change.probability[:count][seen], color=BLUE, linewidth=width, rasterized=count > 1000)
    below.set(ylabel=tr("Probability"), xlabel=tr("Time"), ylim=(0, None))


def stack_report(times: Floats, starts: Ints, findings: ChangeFindings, preview: Floats, stack: Gridded) -> Report:
    """`preview` holds small maps of log10 of the Bayes factor, the time and the shift."""
    report = Report(tr("Change points in a time stack"))
    report.answer(
        tr(
            "{strong:,} of {count:,} cells show strong evidence of a change. Among many cells, up to about one in a "
            "hundred does so by chance, and one in ten of those with a gentle trend. So trust patches more than "
            "single cells.",
            strong=starts.sum(),
            count=findings.models[:NO_MODEL].sum(),
        ),
        tr("A steady trend explains {count:,} {unit} better than a change.", count=findings.trends, unit=tr("cells")),
    )
    caption = tr("The time and the shift are drawn only where the evidence is strong.")
    report.chart(partial(_maps, preview, stack), caption)
    report.chart(partial(_counts, times, starts), tr("When the cells with strong evidence changed."), (7.5, 2.6))
    _how_to_read(report)
    return report


def _maps(preview: Floats, stack: Gridded, figure: Figure) -> None:
    evidence, time, shift = preview[0], *np.where(preview[0] > np.log10(STRONG_EVIDENCE), preview[1:], np.nan)
    reach = np.nanmax(np.abs(shift), initial=1e-12)
    panels = (
        (evidence, tr("log10 of the Bayes factor"), "diverging", (-2, 2)),
        (time, tr("Start of the new regime"), "value", (None, None)),
        (shift, tr("Shift"), "diverging", (-reach, reach)),
    )
    west, south, east, north = stack.grid.bounds
    every = figure.subplots(1, 3, sharey=True)
    for axes, (values, title, ramp, (low, high)) in zip(every, panels, strict=True):
        extent = west, east, south, north
        image = axes.imshow(values, colour_map(ramp), vmin=low, vmax=high, extent=extent, interpolation="nearest")
        axes.set(title=title, facecolor="#e6e6e6")
        frame_map(axes, stack.crs, scale_bar=axes is every[0])
        bar = figure.colorbar(image, location="bottom", ticks=MaxNLocator(4))
        bar.ax.ticklabel_format(useOffset=False)


def _counts(times: Floats, starts: Ints, figure: Figure) -> None:
    axes = figure.subplots()
    axes.bar(times, starts, 0.8 * np.diff(times).min())
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(xlabel=tr("Time"), ylabel=tr("Cells"))


def _how_to_read(report: Report) -> None:
    report.heading(tr("How to read it"))
    report.text(
        tr(
            "The Bayes factor says how much better one change explains the data than none. Above 10 the evidence is "
            "strong, from 3 to 10 it is moderate, and below 1 the data favour no change. Below 3, no time is "
            "given, and the levels, which assume a change, mean little."
        ),
        tr(
            "Where a steady trend explains the data best, the factor is against that trend, and so below 1. Values "
            "count as independent, and a season can look like a change."
        ),
    )
