"""The reports of the association matrix and the dependence tree."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from ....algorithms.core.arrays import Floats
from ....algorithms.core.spanning_tree import SpanningTree
from ....algorithms.dependence.association import Association, Grouping
from ....algorithms.dependence.chance import LEVEL
from ....algorithms.messages import tr
from ...reports.charts import BLUE, GREY, RED, colour_map
from ...reports.graph_charts import Graph, short_name
from ...reports.report import Report
from ..common.variables import Variables

_LISTED_PAIRS = 30
_WRITTEN_CELLS = 16
_NAMED_CELLS = 80
_DOTS = 2000
_HIDDEN_BY = 0.25
_CLOSE_MARGIN = 0.02


def explain_measure(report: Report) -> None:
    report.text(
        tr(
            "Mutual information (MI, in nats) is copula entropy with its sign turned. It is 0 for independent "
            "variables and grows with dependence of any shape; noise can leave it a little below 0. Strength is "
            "√(1 − exp(−2 MI)), the correlation that two Gaussian variables with that MI would have. It magnifies "
            "noise near zero: 0.02 nats is already a strength of 0.2."
        )
    )


def explain_test(report: Report, tested: bool) -> None:
    if tested:
        report.text(
            tr(
                "The baseline is the MI that chance gives on average, and p the share of replicates that reached the "
                "estimate. Each test stands alone: one unrelated pair in twenty will have p of 0.05 or less."
            )
        )
    else:
        report.text(
            tr(
                "No significance test was run. Variables that are smooth in time or space show some MI even when "
                "unrelated: set the replicates to 99 to see how much."
            )
        )


def association_report(variables: Variables, result: Association, grouping: Grouping, threshold: float) -> Report:
    names, report = variables.names, Report(tr("Association of {count} variables", count=len(variables.names)))
    pairs = [(int(a), int(b)) for a, b in np.argwhere(np.triu(~np.isnan(result.mi)))]
    pairs.sort(key=lambda pair: -result.mi[pair])
    (a, b), strengths = pairs[0], result.strength
    report.answer(
        tr(
            "The strongest dependence is between {a} and {b}: {mi:.2f} nats, a strength of {strength:.2f}.",
            a=names[a],
            b=names[b],
            mi=result.mi[a, b],
            strength=strengths[a, b],
        )
    )
    caption = tr("Strength, with similar variables side by side as the branches join them. Boxes mark the groups.")
    if not np.isnan(result.p).all():
        caption += " " + tr("A cross marks a pair that chance can explain (p above 0.05).")
    side = float(np.clip(3.5 + 0.3 * len(names), 4.5, 9))
    report.chart(partial(_heat_map, names, result, grouping), caption, (side + 1.3, side))
    explain_measure(report)
    _groups(report, names, grouping, threshold)
    _hidden_relations(report, variables, result, pairs)
    report.heading(tr("Strongest pairs"))
    _pair_table(report, names, result, pairs[:_LISTED_PAIRS])
    if len(pairs) > _LISTED_PAIRS:
        report.text(tr("The output table has all {count:,} pairs.", count=len(pairs)))
    return report


def _groups(report: Report, names: Sequence[str], grouping: Grouping, threshold: float) -> None:
    report.heading(tr("Groups"))
    report.text(
        tr(
            "Variables are joined while their mean strength is at least {threshold:g}. Those in a group tell much the "
            "same, so a model may need only the central one.",
            threshold=threshold,
        )
    )
    members = [
        [names[index] for index in grouping.order if grouping.groups[index] == number]
        for number in range(1, len(grouping.representatives) + 1)
    ]
    groups = enumerate(zip(grouping.representatives, members, strict=True), 1)
    if rows := [(number, names[central], ", ".join(group)) for number, (central, group) in groups if len(group) > 1]:
        report.table([tr("Group"), tr("Central variable"), tr("Members")], rows)
    if alone := [group[0] for group in members if len(group) == 1]:
        report.text(tr("Each of these stands alone: {names}.", names=", ".join(alone)))


def _hidden_relations(report: Report, variables: Variables, result: Association, pairs: list[tuple[int, int]]) -> None:
    lead = result.strength - np.fmax(np.abs(result.pearson), np.abs(result.spearman))
    noise = np.maximum(4 / np.sqrt(np.maximum(result.n, 1)), 0.05)
    hidden = [pair for pair in pairs if lead[pair] > _HIDDEN_BY and result.mi[pair] > noise[pair]]
    hidden = sorted((pair for pair in hidden if not result.p[pair] > LEVEL), key=lambda pair: -lead[pair])[:6]
    if hidden:
        report.heading(tr("What correlation misses"))
        caption = tr("The pairs whose strength most exceeds both Pearson's and Spearman's correlation.")
        report.chart(partial(_scatters, variables, result, hidden), caption, (7.5, 2.4 if len(hidden) <= 3 else 4.8))


def _pair_table(
    report: Report,
    names: Sequence[str],
    result: Association,
    pairs: Sequence[tuple[int, int]],
    margins: Floats | None = None,
) -> None:
    tested = not np.isnan(result.p).all()
    matrices = {tr("MI"): result.mi, tr("Strength"): result.strength}
    matrices |= {"Pearson": result.pearson, "Spearman": result.spearman} if margins is None else {}
    matrices |= {tr("Baseline"): result.baseline, "p": result.p} if tested else {}
    columns = {label: [matrix[pair] for pair in pairs] for label, matrix in matrices.items()}
    columns |= {} if margins is None else {tr("Margin"): list(margins)}
    rows = zip(pairs, np.round(list(columns.values()), 3).T, strict=True)
    cells = [(names[a], names[b], *values, result.n[a, b]) for (a, b), values in rows]
    report.table([tr("Variable"), tr("With"), *columns, tr("Rows")], cells)
    explain_test(report, tested)


def tree_report(variables: Variables, result: Association, tree: SpanningTree, margins: Floats) -> Report:
    names, edges = variables.names, tree.edges
    report = Report(tr("Dependence tree of {count} variables", count=len(names)))
    weights = [result.mi[edge] for edge in edges]
    report.answer(
        tr(
            "Of all trees that join these variables, this one keeps the most mutual information: {total:.2f} nats. "
            "It starts at {root}, which shares the most with the others. An edge has no direction, and shows "
            "dependence, not cause.",
            total=sum(weights),
            root=names[tree.order[0]],
        )
    )
    graph = Graph(names, edges, weights)
    report.chart(graph, tr("The Chow-Liu tree. Each edge carries its mutual information, in nats."), graph.size)
    explain_measure(report)
    report.heading(tr("Edges"))
    report.text(tr("The margin is by how much an edge beats the next best link between the two parts that it joins."))
    if close := [f"{names[a]} – {names[b]}" for (a, b), by in zip(edges, margins, strict=True) if by < _CLOSE_MARGIN]:
        report.text(tr("Close calls, which other data could turn: {edges}.", edges="; ".join(close)))
    _pair_table(report, names, result, edges, margins)
    return report


def label_matrix(axes: Axes, names: Sequence[str]) -> float:
    """Name the rows and columns of a heat map, if they are few enough. Gives the size of the names, in points."""
    count = len(names)
    named = range(count if count <= _NAMED_CELLS else 0)
    labels, size = [short_name(names[place]) for place in named], min(9, 420 / count)
    axes.set_xticks(
        named, labels, rotation=45 if count <= 30 else 90, ha="right", va="center", rotation_mode="anchor", size=size
    )
    axes.set_yticks(named, labels, size=size)
    axes.grid(False)
    axes.spines[:].set_visible(False)
    return size


def _heat_map(names: Sequence[str], result: Association, grouping: Grouping, figure: Figure) -> None:
    order, count = grouping.order, len(names)
    axes, branches = figure.subplots(1, 2, width_ratios=[7, 1], sharey=True)
    cells = np.ix_(order, order)
    strengths = result.strength[cells]
    colours = colour_map().with_extremes(bad="#eeeeee")
    image = axes.imshow(strengths, cmap=colours, vmin=0, vmax=1, aspect="auto", interpolation="none")
    size = label_matrix(axes, [names[index] for index in order])
    if count <= _WRITTEN_CELLS:
        for row, column in np.argwhere(~np.isnan(strengths)):
            value, doubt = strengths[row, column], " ×" if result.p[cells][row, column] > LEVEL else ""
            ink = "black" if value > 0.6 else "white"
            axes.text(column, row, f"{value:.2f}{doubt}", ha="center", va="center", size=min(8, 100 / count), color=ink)
    else:
        axes.plot(*np.nonzero(result.p[cells] > LEVEL), "x", color="white", markersize=size / 2, markeredgewidth=0.6)
    _, starts, lengths = np.unique(grouping.groups[order], return_index=True, return_counts=True)
    for start, length in zip(starts, lengths, strict=True):
        if length > 1:
            corner = (start - 0.5, start - 0.5)
            axes.add_patch(Rectangle(corner, length, length, fill=False, edgecolor=RED, linewidth=2.5, clip_on=False))
    _branches(branches, grouping)
    figure.colorbar(image, ax=branches, label=tr("Strength"), fraction=0.3, aspect=30, shrink=0.7)


def _branches(axes: Axes, grouping: Grouping) -> None:
    places, heights = np.argsort(grouping.order).astype(float).tolist(), [0.0] * len(grouping.order)
    x, y = [], []
    for first, second, height, _ in grouping.links:
        ends = int(first), int(second)
        x += [heights[ends[0]], height, height, heights[ends[1]], np.nan]
        y += [places[ends[0]], places[ends[0]], places[ends[1]], places[ends[1]], np.nan]
        places.append((places[ends[0]] + places[ends[1]]) / 2)
        heights.append(height)
    axes.plot(x, y, color=GREY, linewidth=0.9)
    axes.set_xlim(0, 1.05 * max(*heights, 0.01))
    axes.set_axis_off()


def _scatters(variables: Variables, result: Association, pairs: Sequence[tuple[int, int]], figure: Figure) -> None:
    values = variables.values[:: 1 + len(variables.values) // _DOTS]
    for place, (a, b) in enumerate(pairs, 1):
        axes = figure.add_subplot(1 if len(pairs) <= 3 else 2, 3, place)
        axes.plot(values[:, a], values[:, b], ".", color=BLUE, markersize=2.5, alpha=0.5, rasterized=True)
        title = tr("Strength {s:.2f}, Spearman {r:.2f}", s=result.strength[a, b], r=result.spearman[a, b])
        axes.set(xlabel=short_name(variables.names[a]), ylabel=short_name(variables.names[b]))
        axes.set_title(title, size=9)
