"""The report of transfer entropy. No curve is drawn without its baseline."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ....algorithms.core.arrays import Floats
from ....algorithms.dependence.chance import LEVEL
from ....algorithms.dependence.transfer import Transfer, TransferCurve
from ....algorithms.messages import tr
from ...reports.charts import BLUE, GREY, ORANGE
from ...reports.graph_charts import short_name
from ...reports.legends import legend_outside
from ...reports.report import Report
from ..common.stations import StationSeries, station_columns

_DRAWN_STATIONS = 4
_LISTED_STATIONS = 200


def transfer_report(stations: StationSeries, transfers: Sequence[Transfer]) -> Report:
    report = Report(tr("Transfer entropy between {a} and {b}", a=stations.source, b=stations.target))
    if len(transfers) == 1:
        _one_series(report, stations, transfers[0])
    else:
        _many_series(report, stations, transfers)
    report.heading(tr("How to read it"))
    report.text(
        tr(
            "Transfer entropy is what one series tells about the other a lag later, beyond what that one's own latest "
            "values tell. For smooth series it rises with the lag even if they are unrelated. The baseline shows by "
            "how much: it is the same estimate with the source shifted far in time. Only the excess is evidence."
        ),
        tr(
            "A transfer shows that one series helps to foretell the other, not that it is the cause: a third "
            "variable, a shared trend or a shared cycle can drive both."
        ),
    )
    return report


def _one_series(report: Report, stations: StationSeries, transfer: Transfer) -> None:
    ways, curves = list(stations.directions().values()), (transfer.forward, transfer.backward)
    verdicts = []
    for way, curve in zip(ways, curves, strict=False):
        at, p = curve.peak()
        if p <= LEVEL:
            text = tr(
                "{way}: a transfer, greatest at lag {lag} with {excess:.3f} nats above the baseline (p = {p:.2g} over "
                "all lags).",
                way=way,
                lag=curve.lags[at],
                excess=curve.excess[at],
                p=p,
            )
        else:
            text = tr("{way}: no more than unrelated series would show (p = {p:.2g} over all lags).", way=way, p=p)
        verdicts.append(text)
    report.answer(*verdicts)
    report.chart(partial(_curves, stations, curves), _caption())
    for way, curve in zip(ways, curves, strict=False):
        report.heading(way)
        numbers = np.round([curve.te, curve.baseline, curve.excess, curve.p], 3)
        header = [tr("Lag"), tr("Transfer entropy"), tr("Baseline"), tr("Excess"), "p", tr("Rows")]
        report.table(header, zip(curve.lags, *numbers, curve.n, strict=True))


def _many_series(report: Report, stations: StationSeries, transfers: Sequence[Transfer]) -> None:
    summary, labels = station_columns(stations, transfers), stations.directions()
    counts = [(label, summary["direction"].tolist().count(key)) for key, label in labels.items()]
    report.table([tr("Transfer"), tr("Stations")], counts)
    report.answer(
        tr(
            "Of {count:,} stations, {forward:,} show a transfer {way}, and {backward:,} show one {back}.",
            count=len(transfers),
            forward=sum(each.forward.peak()[1] <= LEVEL for each in transfers),
            backward=sum(each.backward.peak()[1] <= LEVEL for each in transfers),
            way=labels["forward"],
            back=labels["backward"],
        ),
        tr("Each test allows for the search over lags. Even so, one station in twenty passes it by chance."),
    )
    means = [_mean_curve([each.forward for each in transfers]), _mean_curve([each.backward for each in transfers])]
    report.chart(partial(_curves, stations, means), f"{tr('The mean of all stations.')} {_caption()}")
    order = np.argsort(-np.fmax(summary["exc_fwd"], summary["exc_back"]) * np.sqrt(summary["n"]))
    report.heading(tr("Stations with the clearest excess"))
    for index in order[: min(_DRAWN_STATIONS, sum(count for _, count in counts))]:
        curves = transfers[index].forward, transfers[index].backward
        report.chart(partial(_curves, stations, curves), tr("Station {name}.", name=stations.names[index]), (7.5, 2.8))
    report.heading(tr("Stations"))
    report.text(tr("The lag that stands out, its excess and p: first {forward}, then {backward}.", **labels))
    fields = [f"{field}_{way}" for way in ("fwd", "back") for field in ("lag", "exc", "p")]
    columns = [summary["station"].tolist(), *(summary[field].round(3).tolist() for field in fields)]
    columns += [[labels.get(key) for key in summary["direction"]], summary["n"].tolist()]
    header = [tr("Station"), *[tr("Lag"), tr("Excess"), "p"] * 2, tr("Transfer"), tr("Rows")]
    report.table(header, ([column[index] for column in columns] for index in order[:_LISTED_STATIONS]))
    if len(order) > _LISTED_STATIONS:
        report.text(tr("The output layer has all {count:,} stations.", count=len(order)))


def _mean_curve(curves: Sequence[TransferCurve]) -> TransferCurve:
    def mean(values: list[Floats]) -> Floats:
        return np.ma.masked_invalid(values).mean(axis=0).filled(np.nan)

    rows = np.sum([curve.n for curve in curves], axis=0)
    return TransferCurve.of(
        curves[0].lags, mean([each.te for each in curves]), rows, mean([each.shifted for each in curves])
    )


def _caption() -> str:
    return tr("The band is the shifted baseline, two standard deviations either way. Filled dots have p up to 0.05.")


def _curves(stations: StationSeries, curves: Sequence[TransferCurve], figure: Figure) -> None:
    names = [short_name(stations.source), short_name(stations.target)]
    panels = figure.subplots(1, 2, sharey=True)
    for axes, curve, colour, way in zip(panels, curves, (BLUE, ORANGE), (names, names[::-1]), strict=True):
        lags, low, high = curve.lags, curve.baseline - 2 * curve.baseline_sd, curve.baseline + 2 * curve.baseline_sd
        if len(lags) > 1:
            axes.fill_between(lags, low, high, color=GREY, alpha=0.16, linewidth=0)
        else:
            axes.vlines(lags, low, high, color=GREY, alpha=0.16, linewidth=30)
        axes.plot(lags, curve.baseline, "--_", color=GREY, linewidth=1, label=tr("shifted baseline"))
        dot = 4.5 if len(lags) <= 60 else 2
        axes.plot(lags, curve.te, "-o", color=colour, markerfacecolor="white", markersize=dot, label=tr("observed"))
        axes.plot(lags[curve.p <= LEVEL], curve.te[curve.p <= LEVEL], "o", color=colour, markersize=dot)
        axes.set(title=" → ".join(way), xlabel=tr("Lag, in steps of {step}", step=stations.step))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    panels[0].set_ylabel(tr("Transfer entropy (nats)"))
    legend_outside(figure, "upper right", *panels[0].get_legend_handles_labels(), ncols=2)
