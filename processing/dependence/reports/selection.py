"""The report of a variable selection."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.core.arrays import arange, cumsum
from ....algorithms.dependence.collinearity import Collinearity
from ....algorithms.dependence.selection import Selection
from ....algorithms.messages import tr
from ...reports.charts import BLUE, ORANGE, colour_map
from ...reports.graph_charts import short_name
from ...reports.legends import legend_outside
from ...reports.report import Report
from ..common.targets import SelectionTarget
from ..common.variables import Variables
from .association import explain_measure, explain_test, label_matrix

_BARS = 40
_WRITTEN_CORRELATIONS = 24
_EXACT_VIF = 1e9


def selection_report(variables: Variables, target: SelectionTarget, selection: Selection, forward: bool) -> Report:
    names, ranking = variables.names, selection.ranking(variables.names)
    report = Report(tr("Variables for {target}", target=target.name))
    chosen = ", ".join(names[index] for index in selection.chosen)
    report.answer(tr("Chosen, {count} of {all}: {names}.", count=len(selection.chosen), all=len(names), names=chosen))
    shown = (ranking["rank"] <= _BARS) | ranking["selected"]
    caption = tr("What each variable tells about the target by itself. The chosen ones are numbered in order.")
    bars = {field: column[shown] for field, column in ranking.items()}
    report.chart(partial(_bars, bars), caption, (7.5, 1.1 + 0.24 * shown.sum()))
    explain_measure(report)
    if target.kind == "presence":
        report.text(tr("Presences and background weigh the same, so 0.69 nats (ln 2) would part them perfectly."))
    if selection.collinearity:
        report.heading(tr("Correlation and VIF"))
        _filter(report, names, selection.collinearity, tr("tells more about the target"))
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


def filter_report(names: Sequence[str], found: Collinearity) -> Report:
    report, kept = Report(tr("Correlation and VIF")), np.array(names)[found.kept]
    report.answer(tr("Chosen, {count} of {all}: {names}.", count=len(kept), all=len(names), names=", ".join(kept)))
    _filter(report, names, found, tr("has a lower VIF"))
    return report


def _filter(report: Report, names: Sequence[str], found: Collinearity, merit: str) -> None:
    limits, kind = found.limits, "Spearman" if found.limits.ranks else "Pearson"
    if limits.correlation < 1:
        text = tr(
            "A variable was removed if its {kind} correlation was beyond ±{limit:g} with one that {merit}.",
            kind=kind,
            limit=limits.correlation,
            merit=merit,
        )
        report.text(text)
    if np.isfinite(limits.vif):
        report.text(tr("The highest VIF was removed, one at a time, until none was above {limit:g}.", limit=limits.vif))
    side = float(np.clip(3 + 0.3 * len(names), 4, 8))
    caption = tr(
        "{kind} correlations over {rows:,} rows. Those beyond the limit, and the variables that passed, are in bold.",
        kind=kind,
        rows=found.n,
    )
    report.chart(partial(_correlations, names, found), caption, (side + 1, side))
    rows = []
    for name, row in zip(names, zip(*found.table(names).values(), strict=True), strict=True):
        vif_all, vif, reason, partner, r = row
        outcomes = {
            None: tr("passed"),
            "vif": tr("removed for its VIF"),
            "correlation": tr("removed: r = {r:.2f} with {name}", r=r, name=partner),
        }
        rows.append(
            (name, *(np.inf if each > _EXACT_VIF else round(each, 2) for each in (vif_all, vif)), outcomes[reason])
        )
    report.table([tr("Variable"), tr("VIF among all"), tr("VIF after the filter"), tr("Outcome")], rows)
    report.text(
        tr(
            "The variance inflation factor (VIF) is 1 / (1 − R²) of a variable's regression on the others. It is "
            "infinite (inf) if they fix it exactly. A variable that was removed for its VIF shows the value at that "
            "step. Categorical variables always pass."
        )
    )


def _correlations(names: Sequence[str], found: Collinearity, figure: Figure) -> None:
    axes, numeric = figure.subplots(), np.flatnonzero(~np.isnan(found.vif_all))
    values = found.correlation[np.ix_(numeric, numeric)]
    image = axes.imshow(values, cmap=colour_map("diverging"), vmin=-1, vmax=1, aspect="auto", interpolation="none")
    label_matrix(axes, [names[index] for index in numeric.tolist()])
    for labels in (axes.get_xticklabels(), axes.get_yticklabels()):
        for label, kept in zip(labels, found.kept[numeric], strict=False):
            label.set_fontweight("bold" if kept else "normal")
    if len(numeric) <= _WRITTEN_CORRELATIONS:
        for (row, column), r in np.ndenumerate(values):
            weight = "bold" if abs(r) > found.limits.correlation and row != column else "normal"
            ink, size = "white" if abs(r) > 0.7 else "black", min(8, 125 / len(numeric))
            axes.text(column, row, f"{r:.2f}", ha="center", va="center", size=size, color=ink, weight=weight)
    figure.colorbar(image, label=tr("Correlation"), aspect=30, shrink=0.7)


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
