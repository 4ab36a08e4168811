"""The report of a cross-validation."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import scipy
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from ....algorithms.bme.observations import Kind, Observations
from ....algorithms.bme.scores import Predictions, only_bounded
from ....algorithms.bme.transforms import Log, LogSinh
from ....algorithms.core.arrays import Bools, Floats
from ....algorithms.messages import tr
from ....algorithms.parsing.dates import time_column, time_labels
from ...reports.charts import BLUE, GREY, ORANGE, Chart, panels
from ...reports.maps import frame_map
from ...reports.report import Report
from ...run import Run
from ..common.estimation import Estimation
from ..common.options import score_labels
from .model import save_with_fit
from .observation_charts import dot_look, thinned

_WORST, _STEPS = 10, 60


@dataclass(frozen=True)
class CrossValidation:
    """`predictions` and `scores` are by method. `design` says what was held out, and `verdicts` the outcome."""

    observations: Observations
    confidence: float
    predictions: dict[str, Predictions]
    scores: dict[str, dict[str, dict[str, float]]]
    design: list[str]
    verdicts: list[str]


def report_validation(run: Run, estimation: Estimation, found: CrossValidation) -> None:
    observed, data = estimation.observed, found.observations
    report = Report(tr("Cross-validation of {quantity}", quantity=observed.quantity))
    report.heading(tr("The outcome"))
    report.answer(*found.verdicts)
    report.text(" ".join(found.design))
    _add_scores(report, found)
    rows = data.kinds == Kind.HARD if np.any(data.kinds == Kind.HARD) else ~only_bounded(data)
    if rows.any():
        report.heading(tr("The predictions"))
        logs = isinstance(estimation.fit.model.transform, Log | LogSinh) and bool(data.hardened[rows].min() > 0)
        report.chart(
            _accuracy_chart(found, rows, logs),
            tr(
                "Left: each held-out row; good predictions lie on the line. Right: how often intervals of each "
                "confidence hold the truth; below the line they are too narrow, and above it too wide."
            ),
        )
        report.chart(
            _error_chart(found, rows),
            tr("Standardised errors, positive where the prediction is too high. A pattern points to a missing trend."),
        )
        _add_worst(report, found, rows)
    save_with_fit(report, run, estimation)


def _names(found: CrossValidation) -> list[str]:
    names = {"kriging": tr("Kriging, hard rows alone"), "without secondary": tr("Without secondary variables")}
    return [names.get(method, tr("BME")) for method in found.scores]


def _add_scores(report: Report, found: CrossValidation) -> None:
    meanings = {
        "bias": tr("Predicted less observed. Best at 0."),
        "rmse": tr("In the data's units. Large errors count most."),
        "r2": tr("1 is perfect; 0 is no better than the mean."),
        "z_mean": tr("Errors over their standard deviations. Best at 0."),
        "z_rms": tr("Best at 1. Above it, the uncertainty is understated."),
        "coverage": tr("Best at {confidence:g}.", confidence=found.confidence),
        "crps": tr("The error of the whole distribution, in the data's units. Lower is better."),
        "working_rmse": tr("After the transform."),
        "chance": tr("That the value is within its stated bounds. Higher is better."),
        "log_score": tr("The mean logarithm of the probability given to what was observed. Nearer 0 is better."),
    }
    titles = {
        "together": tr("Hard rows and limits together"),
        "hard": tr("Hard rows"),
        "soft": tr("Soft rows, against their means"),
        "counts": tr("Counts, against their rates"),
        "limits": tr("Limits and wide intervals"),
    }
    for kind, own in next(iter(found.scores.values())).items():
        lines = [
            (score_labels()[key], *(scores[kind].get(key) for scores in found.scores.values()), meanings.get(key, ""))
            for key in own
        ]
        report.table([titles[kind], *_names(found), tr("Meaning")], lines)
        if kind == "together":
            report.text(
                tr(
                    "Values and predictions beyond a limit count as at it, so non-detects are scored with the rest. "
                    "This is the fair comparison: the hard rows alone are picked by their values, which flatters "
                    "kriging."
                )
            )
        if kind == "soft":
            report.text(tr("A soft row's own uncertainty adds to its error. The standardised scores allow for it."))


def _accuracy_chart(found: CrossValidation, rows: Bools, logs: bool) -> Chart:
    truth, shown = found.observations.hardened[rows], thinned(int(rows.sum()))
    levels, size = np.linspace(0, 1, 51), float(np.clip(3000 / len(truth), 1, 14))

    def draw(figure: Figure) -> None:
        left, right = figure.subplots(1, 2)
        methods = zip(_names(found), found.predictions.values(), (BLUE, ORANGE, GREY), (3, 2, 1), strict=False)
        for name, own, colour, layer in methods:
            left.scatter(
                truth[shown], own["mean"][rows][shown], size, colour, alpha=0.6, lw=0, zorder=layer, rasterized=True
            )
            ranks = np.where(np.isnan(own["rank"]), scipy.special.ndtr(own["z"]), own["rank"])[rows]
            held = np.searchsorted(np.sort(np.abs(2 * ranks - 1)), levels, "right") / len(ranks)
            right.plot(100 * levels, 100 * held, color=colour, label=name, zorder=layer)
        if logs:
            left.set(xscale="log", yscale="log")
            for axis in (left.xaxis, left.yaxis):
                axis.set(major_formatter="{x:g}", minor_formatter="")
                if truth.max() < 100 * truth.min():
                    axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        left.plot(*[[truth.min(), truth.max()]] * 2, color=GREY, lw=0.8)
        left.set(xlabel=tr("Observed"), ylabel=tr("Predicted"))
        right.plot([0, 100], [0, 100], color=GREY, lw=0.8)
        right.set(xlabel=tr("Confidence (%)"), ylabel=tr("Coverage (%)"))
        right.legend()

    return draw


def _error_chart(found: CrossValidation, rows: Bools) -> Chart:
    sites, z = found.observations.sites.take(rows), next(iter(found.predictions.values()))["z"][rows]

    def in_space(axes: Axes) -> None:
        firsts = np.unique(sites.places, return_index=True)[1]
        places, shown = sites.take(firsts), thinned(len(firsts))
        size, errors = float(np.clip(4000 / len(firsts), 2, 30)), _means(sites.places, z)[shown]
        look = dot_look(len(firsts) >= 2000, -2.5, 2.5, "diverging")
        marks = axes.scatter(places.x[shown], places.y[shown], size, errors, **look)
        marks.set_rasterized(True)
        frame_map(axes, places.crs, "datalim")
        axes.figure.colorbar(marks, ax=axes, label=tr("Mean standardised error"), extend="both")

    def in_time(axes: Axes) -> None:
        step_of_row = np.floor((sites.t - sites.t.min()) / np.ptp(sites.t) * (_STEPS - 1e-9))
        steps = np.unique(step_of_row, return_inverse=True)[1]
        times, labels = time_column(_means(steps, sites.t), found.observations.dated), score_labels()
        axes.plot(times, np.sqrt(_means(steps, z**2)), color=ORANGE, label=labels["z_rms"])
        axes.plot(times, _means(steps, z), color=BLUE, label=labels["z_mean"])
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.15))

    def histogram(axes: Axes) -> None:
        edges = np.linspace(-5, 5, 41)
        axes.hist(np.clip(z, -5, 5), edges.tolist(), density=True, color=BLUE)
        axes.plot(edges, np.exp(-(edges**2) / 2) / np.sqrt(2 * np.pi), color=GREY)
        axes.set(xlabel=tr("Standardised error"), yticks=[])

    def draw(figure: Figure) -> None:
        possible = {in_space: sites.spread_in_space, in_time: sites.spread_in_time, histogram: True}
        views = [view for view, is_possible in possible.items() if is_possible][:2]
        for view, axes in zip(views, panels(figure, len(views)), strict=True):
            view(axes)

    return draw


def _means(groups: np.ndarray, values: Floats) -> Floats:
    return np.bincount(groups, values) / np.bincount(groups)


def _add_worst(report: Report, found: CrossValidation, rows: Bools) -> None:
    data, own = found.observations, next(iter(found.predictions.values()))
    worst = np.argsort(-np.where(rows, np.abs(own["z"]), -1), kind="stable")[: min(_WORST, int(rows.sum()))]
    columns: dict[str, Iterable[object]] = {}
    if data.station is not None:
        columns[tr("Station")] = data.station[worst]
    else:
        columns["x, y"] = [f"{data.sites.x[row]:.8g}, {data.sites.y[row]:.8g}" for row in worst]
    if data.timed:
        columns[tr("Time")] = time_labels(data.sites.t[worst], data.dated)
    columns |= {tr("Observed"): data.hardened[worst], tr("Predicted"): own["mean"][worst]}
    columns[tr("Standardised error")] = own["z"][worst]
    report.text(tr("These rows surprised the model most. Check them for errors in the data."))
    report.table(list(columns), zip(*columns.values(), strict=True))
