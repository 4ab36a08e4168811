"""A report: one HTML file with its charts inside, that needs no network. All text given to it stays text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, partial
from numbers import Integral, Real
from pathlib import Path
from typing import Any, SupportsFloat

import jinja2

from ...algorithms.messages import tr
from ..run import Run
from .charts import Chart, to_svg
from .figure_files import save_figure
from .reader import Reader

_TEMPLATE = Path(__file__).parents[2] / "resources" / "report.html"


class Report:
    """Blocks in the order they are added. The run's warnings follow the answer, and its log comes last.

    Charts are drawn only by `save`, so what they show must not change before then.
    """

    def __init__(self, title: str) -> None:
        self._title = title
        self.blocks: list[dict[str, Any]] = []

    def heading(self, text: str) -> None:
        self.blocks.append({"kind": "heading", "text": text})

    def text(self, *paragraphs: str) -> None:
        self.blocks += [{"kind": "text", "text": text} for text in paragraphs]

    def answer(self, *sentences: str) -> None:
        """What the run found and how far to trust it, in a few sentences. It goes first."""
        if sentences:
            self.blocks.insert(0, {"kind": "answer", "text": " ".join(sentences)})

    def code(self, text: str) -> None:
        self.blocks.append({"kind": "code", "text": text})

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Numbers are rounded and set to the right. With an empty `header` it is a plain list of facts."""
        cells = [[(_cell(value), isinstance(value, Real)) for value in row] for row in rows]
        numeric = [any(row[column][1] for row in cells) for column in range(len(header))]
        self.blocks.append({"kind": "table", "header": list(zip(header, numeric, strict=True)), "rows": cells})

    def chart(self, chart: Chart, caption: str, size: tuple[float, float] = (7.5, 3.4)) -> None:
        self.blocks.append({"kind": "chart", "chart": chart, "size": size, "text": caption})

    def log(self) -> None:
        """Put the run's log here, rather than at the end."""
        if {"kind": "log"} not in self.blocks:
            self.blocks.append({"kind": "log"})

    def save(self, run: Run) -> None:
        if isinstance(run.feedback, Reader):
            run.feedback.blocks = self.blocks
        elif path := run.file_output("REPORT"):
            self.log()
            charts = [block for block in self.blocks if block["kind"] == "chart"]
            for number, block in enumerate(charts, 1):
                run.runner.check()
                block["svg"] = to_svg(block["chart"], block["size"])
                block["label"] = tr("Figure {number}.", number=number)
                if folder := run.folder_output("OUTPUT_FIGURES"):
                    save_figure(block["chart"], block["size"], partial(_figure_file, run, folder, number))
            hint = tr("To get each figure as SVG, PDF, PNG and CSV, run again with the output 'Figures for a paper'.")
            page = _template().render(
                title=self._title,
                subtitle=f"Entropia · {run.algorithm.displayName()}",
                warnings=run.warnings,
                blocks=self.blocks,
                log_heading=tr("What was done"),
                log=run.notes,
                footer=hint if charts and not run.given("OUTPUT_FIGURES") else "",
            )
            path.write_text(page, encoding="utf-8")


def _figure_file(run: Run, folder: Path, number: int, ending: str) -> Path:
    return run.path_for(folder / f"{run.algorithm.name()}-figure-{number}.{ending}")


@cache
def _template() -> jinja2.Template:
    return jinja2.Template(_TEMPLATE.read_text(encoding="utf-8"), autoescape=True, trim_blocks=True)


def rounded(value: SupportsFloat) -> str:
    """A number for a sentence, to three digits."""
    number = float(value)
    return f"{number:,.0f}" if 999 < abs(number) < 1e12 else f"{number:.3g}"


def _cell(value: Any) -> str:
    if value is None or value != value:
        return "–"
    if isinstance(value, Integral):
        return f"{value:,}"
    if isinstance(value, Real):
        return f"{value:,.0f}" if 1e4 <= abs(float(value)) < 1e12 else f"{value:.4g}"
    return str(value)
