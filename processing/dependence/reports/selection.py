"""The report of a variable selection."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.core.arrays import arange, cumsum
from ....algorithms.dependence.selection import Selection
from ....algorithms.messages import tr
from ...reports.charts import BLUE, ORANGE
from ...reports.graph_charts import short_name
from ...reports.legends import legend_outside
from ...reports.report import Report
from ..common.targets import SelectionTarget
from ..common.variables import Variables
from .association import explain_measure, explain_test

_BARS = 40


def selection_report(variables: Variables, target: SelectionTarget, selection: Selection, forward: bool) -> Report:
    names, ranking = variables.names, selection.ranking(variables.names)
    report = Report(tr("Variables for {target}", target=target.name))
    chosen = ", ".join(names[index] for index in selection.chosen)
    report.text(tr("Chosen, {count} of {all}: {names}.", count=len(selection.chosen), all=len(names), names=chosen))
    shown = (ranking["rank"] <= _BARS) | ranking["selected"]
    caption = tr("What each variable tells about the target by itself. The chosen ones are numbered in order.")
    bars = {field: column[shown] for field, column in ranking.items()}
    report.chart(partial(_bars, bars), caption, (7.5, 1.1 + 0.24 * shown.sum()))
    explain_measure(report)
    if target.kind == "presence":
        report.text(tr("Presences and background weigh the same, so 0.69 nats (ln 2) would part them perfectly."))
    if forward:
        report.heading(tr("Steps"))
        report.text(
            tr(
                "Each step adds the variable that tells most about the target beyond those before it: its gain. So one "
                "that ranks high is passed over if it repeats a chosen one. So is one whose blanks would leave under "
                "half of the rows. A variable whose gain chance can explain is left out; to keep such variables too, "
                "set the number to choose."
            )
        )
        order = list(selection.chosen)
        numbers = np.round([selection.mi[order], selection.gain[order], cumsum(selection.gain[order])], 3).T
        rows = [(step, names[index], *row) for step, (index, row) in enumerate(zip(order, numbers, strict=True), 1)]
        report.table([tr("Step"), tr("Variable"), tr("MI alone"), tr("Gain"), tr("Total")], rows)
    report.heading(tr("Ranking"))
    tested = not np.isnan(selection.p).all()
    labels = {"rank": tr("Rank"), "variable": tr("Variable"), "mi": tr("MI"), "strength": tr("Strength")}
    labels |= {"baseline": tr("Baseline"), "p": "p"} if tested else {}
    labels |= {"n": tr("Rows"), "step": tr("Step")} | ({"gain": tr("Gain")} if forward else {})
    labels |= {"similar_to": tr("Similar to")}
    columns = (ranking[field].round(3) if ranking[field].dtype == float else ranking[field] for field in labels)
    report.table(list(labels.values()), zip(*(column.tolist() for column in columns), strict=True))
    if forward:
        report.text(tr("For a variable that was not chosen, the gain is what it would add to all the chosen ones."))
    explain_test(report, tested)
    return report


def _bars(ranking: Mapping[str, np.ndarray], figure: Figure) -> None:
    axes, places, chosen = figure.subplots(), arange(len(ranking["mi"])), ranking["selected"]
    bars = axes.barh(places[chosen], ranking["mi"][chosen], 0.7, color=BLUE, label=tr("chosen"))
    axes.bar_label(bars, [str(step) for step in ranking["step"][chosen]], padding=3, weight="bold")
    if not chosen.all():
        bars = axes.barh(places[~chosen], ranking["mi"][~chosen], 0.7, color="#c3cad1", label=tr("not chosen"))
        twins = [tr("like {name}", name=short_name(name)) if name else "" for name in ranking["similar_to"][~chosen]]
        axes.bar_label(bars, twins, padding=3, size=7.5, color="#56606b")
    if not np.isnan(ranking["baseline"]).all():
        axes.plot(ranking["baseline"], places, "|", color=ORANGE, ms=11, mew=2, label=tr("baseline (chance)"))
    axes.set_yticks(places, [short_name(name) for name in ranking["variable"]])
    axes.set(xlabel=tr("Mutual information with the target (nats)"), ylim=(len(places) - 0.4, -0.6))
    axes.margins(x=0.2)
    axes.grid(False, axis="y")
    legend_outside(figure, "upper right", ncols=3)
