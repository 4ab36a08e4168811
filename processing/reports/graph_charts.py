"""Drawing a tree, or a network without cycles, of named nodes. It runs from left to right, so long names fit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter

import numpy as np
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch

from ...algorithms.core.arrays import Floats, cumsum
from .charts import BLUE, GREY

_LONGEST_NAME = 28
_FONT_POINTS = 9
_LETTER_INCHES = 0.075
_ROW_INCHES = 0.42
_LINK_INCHES = 0.62
_PAGE_INCHES = 7.5


def short_name(name: str) -> str:
    """A name that fits a chart. Both ends are kept, since the names in a set often differ only at the end."""
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"


@dataclass(frozen=True)
class Graph:
    """A chart of nodes and edges: `report.chart(graph, caption, graph.size)`.

    Each edge is (parent, child), as positions in `names`, and the child is drawn to the right. `weights` set the
    width of the edges and are written on them. `colours` tint the nodes. `directed` adds arrowheads.
    """

    names: Sequence[str]
    edges: Sequence[tuple[int, int]]
    weights: Sequence[float] | None = None
    colours: Sequence[str] | None = None
    directed: bool = False

    @property
    def size(self) -> tuple[float, float]:
        """The inches that the drawing needs."""
        x, y = self._places()
        return max((x + self._widths() / 2).max() + 0.1, _PAGE_INCHES), float(y.max()) + 2 * _ROW_INCHES

    def __call__(self, figure: Figure) -> None:
        x, y = self._places()
        half_widths = self._widths() / 2
        width, height = self.size
        x = x + (width - (x + half_widths).max()) / 2
        figure.set_layout_engine("none")
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(height - _ROW_INCHES, -_ROW_INCHES))
        axes.set_axis_off()
        strongest = max([1e-9, *([] if self.weights is None else self.weights)])
        for index, (parent, child) in enumerate(self.edges):
            start, end = (x[parent] + half_widths[parent], y[parent]), (x[child] - half_widths[child], y[child])
            share = 0.15 if self.weights is None else max(self.weights[index], 0) / strongest
            style = "-|>" if self.directed else "-"
            line = FancyArrowPatch(start, end, arrowstyle=style, mutation_scale=10, shrinkA=0, shrinkB=0)
            line.set(color="#8a949e", linewidth=0.6 + (1.6 if self.directed else 3.4) * share)
            axes.add_patch(line)
            if self.weights is not None:
                middle = 0.35 * np.array(start) + 0.65 * np.array(end)
                plate = {"boxstyle": "round,pad=0.12", "facecolor": "white", "edgecolor": "none"}
                label = f"{self.weights[index]:.2f}"
                axes.text(middle[0], middle[1], label, ha="center", va="center", size=7.5, color=GREY, bbox=plate)
        for node, name in enumerate(self.names):
            colour = BLUE if self.colours is None else self.colours[node]
            tint = 0.18 * np.array(to_rgba(colour)) + 0.82
            left, right = x[node] - half_widths[node], x[node] + half_widths[node]
            box = [y[node] - 0.13] * 2 + [y[node] + 0.13] * 2
            axes.fill([left, right, right, left], box, facecolor=tint, edgecolor=colour, joinstyle="round", zorder=2)
            axes.text(x[node], y[node], short_name(name), ha="center", va="center", size=_FONT_POINTS)

    def _widths(self) -> Floats:
        # Chinese, Japanese and Korean letters are twice as wide.
        letters = [sum(2 if ord(letter) >= 0x2E80 else 1 for letter in short_name(name)) for name in self.names]
        return 0.2 + _LETTER_INCHES * np.array(letters, float)

    def _places(self) -> tuple[Floats, Floats]:
        """The centre of each node in inches: a column for each depth, a row for each leaf, parents amid children."""
        parents: dict[int, list[int]] = {node: [] for node in range(len(self.names))}
        for parent, child in self.edges:
            parents[child].append(parent)
        order = list(TopologicalSorter(parents).static_order())
        depths = np.zeros(len(order), np.int64)
        children: dict[int, list[int]] = {node: [] for node in [-1, *order]}
        for node in order:
            deepest = max(parents[node], key=depths.__getitem__, default=-1)
            depths[node] = 0 if deepest < 0 else depths[deepest] + 1
            children[deepest].append(node)
        rows, leaves, waiting = np.zeros(len(order)), 0, children[-1][::-1]
        while waiting:
            node = waiting.pop()
            waiting += children[node][::-1]
            rows[node] = leaves
            if not children[node]:
                leaves += 1
        for node in reversed(order):
            if children[node]:
                rows[node] = (rows[children[node][0]] + rows[children[node][-1]]) / 2
        columns = np.zeros(depths.max() + 1)
        np.maximum.at(columns, depths, self._widths())
        link = np.clip((_PAGE_INCHES - 0.4 - columns.sum()) / max(int(depths.max()), 1), _LINK_INCHES, 2 * _LINK_INCHES)
        lefts = cumsum(columns + link) - columns - link + 0.1
        return lefts[depths] + self._widths() / 2, rows * _ROW_INCHES
