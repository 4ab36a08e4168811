"""Shows parts of reports: a tab for each heading, with its charts first, and one for the log."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from html import escape
from typing import Any

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QFrame, QScrollArea, QSizePolicy, QTabWidget, QVBoxLayout, QWidget

from ...algorithms.messages import tr
from .calls import Outcome
from .chart_view import ChartView
from .widgets import Note, alert

Block = dict[str, Any]
"""As `Report` makes them."""


def sections(outcome: Outcome) -> dict[str, list[Block]]:
    """The blocks of an outcome's report by heading. Those before any heading are under ""."""
    found: dict[str, list[Block]] = {"": []}
    blocks = found[""]
    for block in outcome.feedback.blocks:
        if block["kind"] == "heading":
            blocks = found.setdefault(block["text"], [])
        elif block["kind"] != "log":
            blocks.append(block)
    return found


def chart_block(chart: Any, caption: str, inches_high: float) -> Block:
    return {"kind": "chart", "chart": chart, "text": caption, "size": (7.5, inches_high)}


def text_block(text: str) -> Block:
    return {"kind": "text", "text": text}


class _Section(QScrollArea):
    """Its charts are reused, so that the last picture stays until the next is drawn."""

    def __init__(self, chart_thread: Executor) -> None:
        super().__init__()
        self._chart_thread, self._prose, sheet = chart_thread, Note(), QWidget()
        self._charts: list[tuple[ChartView, Note]] = []
        sheet.setStyleSheet("background: white; color: #222")  # charts are drawn on white, whatever the theme
        self._prose.setTextFormat(Qt.TextFormat.RichText)
        self._column = QVBoxLayout(sheet)
        self._column.addWidget(self._prose)
        self._column.addStretch()
        self.setWidget(sheet)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def fill(self, blocks: list[Block]) -> None:
        charts = [block for block in blocks if block["kind"] == "chart"]
        while len(self._charts) < len(charts):
            self._charts.append((ChartView(self._chart_thread), Note(look="color: #555")))
            for widget in self._charts[-1]:
                self._column.insertWidget(self._column.count() - 2, widget)
        for index, (view, caption) in enumerate(self._charts):
            view.setVisible(index < len(charts))
            caption.say(charts[index]["text"] if index < len(charts) else "")
            if index < len(charts):
                view.show_chart(charts[index]["chart"], charts[index]["size"][1])
        self._prose.say("".join(_markup(block) for block in blocks if block["kind"] != "chart"))


class ReportView(QWidget):
    def __init__(self, chart_thread: Executor) -> None:
        super().__init__()
        self._chart_thread, self._warnings, self._tabs = chart_thread, alert(), QTabWidget()
        self._titles: list[str] = []
        self._tabs.setTabPosition(QTabWidget.TabPosition.South)
        self._tabs.setDocumentMode(True)
        self.setMinimumHeight(330)
        # It takes the room that is left, rather than pushing its own tabs out of sight.
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._warnings)
        layout.addWidget(self._tabs, 1)

    def charts(self) -> list[ChartView]:
        return list(self.findChildren(ChartView))

    def fill(self, parts: Mapping[str, list[Block]], outcomes: Iterable[Outcome] = ()) -> None:
        """Show `parts` by title, with the warnings and the log of `outcomes`."""
        feedbacks = [outcome.feedback for outcome in outcomes]
        log = [text_block(note) for note in dict.fromkeys(note for one in feedbacks for note in one.notes)]
        shown = {title: blocks for title, blocks in {**parts, tr("What was done"): log}.items() if blocks}
        self._warnings.say("\n".join(dict.fromkeys(warning for one in feedbacks for warning in one.warnings)))
        if list(shown) != self._titles:
            self._arrange(list(shown))
        for index, blocks in enumerate(shown.values()):
            self._tabs.widget(index).fill(blocks)

    def clear(self) -> None:
        self.fill({})

    def _arrange(self, titles: list[str]) -> None:
        current = self._titles[self._tabs.currentIndex()] if self._titles else ""
        kept = {title: self._tabs.widget(index) for index, title in enumerate(self._titles)}
        self._tabs.clear()
        for title in titles:
            self._tabs.addTab(kept.pop(title) if title in kept else _Section(self._chart_thread), title)
        for section in kept.values():
            section.setParent(None)
            section.deleteLater()
        self._titles = titles
        self._tabs.setCurrentIndex(titles.index(current) if current in titles else 0)


def _markup(block: Block) -> str:
    if block["kind"] != "table":
        return f"<p>{escape(block['text'])}</p>"

    def row(cells: Iterable[tuple[str, bool]], tag: str) -> str:
        sides = ((escape(text), "right" if numeric and block["header"] else "left") for text, numeric in cells)
        return "<tr>" + "".join(f'<{tag} align="{side}">{text}</{tag}>' for text, side in sides) + "</tr>"

    rows = [row(block["header"], "th")] if block["header"] else []
    rows += [row(cells, "td") for cells in block["rows"]]
    return f'<p><table cellpadding="2" cellspacing="2">{"".join(rows)}</table></p>'
