"""The posterior at a point that the user clicks, and the series there."""

from __future__ import annotations

from bisect import bisect_left

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import pyqtSignal

from ....algorithms.messages import tr
from ....processing.bme.common.options import STATISTIC_FIELDS
from .. import plans
from ..calls import Outcome, Plan, definition
from ..form import Form
from ..page import Bench, Page
from ..picker import Picker
from ..report_view import Block, chart_block, sections
from ..widgets import NumberEdit, button

_SERIES_LENGTH = 120


class PointPage(Page):
    moved = pyqtSignal()
    picked = pyqtSignal()

    def __init__(self, bench: Bench) -> None:
        introduction = tr(
            "What is known at one place: its posterior at the time on the map, and the series around that time."
        )
        super().__init__(bench, tr("Point"), introduction)
        self._target: QgsVectorLayer | None = None
        self._canvas = bench.iface.mapCanvas()
        self._picker = Picker(self._canvas, self.study)
        self._picker.picked.connect(self._take)
        self._canvas.temporalRangeChanged.connect(self.moved)
        self.study.project.cleared.connect(self._forget)
        self._form = Form(self.study, "bmepoints")
        self._form.add("TARGET_DEPTH", depth := NumberEdit(), setting="POINT_DEPTH")
        depth.setPlaceholderText("0")
        depth.setToolTip("")
        self.add(self._form)
        self.add(button(tr("Pick a point on the map"), "pick", self.start_picking))

    def start_picking(self) -> None:
        self._canvas.setMapTool(self._picker)

    def stop_picking(self) -> None:
        self._canvas.unsetMapTool(self._picker)
        self._forget()

    def remove(self) -> None:
        self._canvas.temporalRangeChanged.disconnect(self.moved)
        self.study.project.cleared.disconnect(self._forget)
        self._picker.remove()

    def refresh(self) -> Plan[None]:
        self._form.show_rows(["POINT_DEPTH"], bool(self.study.get("DEPTH")))
        plans.layer_inputs(self.study)
        if (target := self._target) is None:
            self.clear()
            self.finding.say(tr("Click the map to see the posterior at a point."))
            return
        times = yield from plans.sampled_times(self.study)
        now = [self.bench.maps.shown_time() or times[len(times) // 2]] if times else []
        outcomes = [(yield from plans.at_target(self.study, target, now, "OUTPUT", "OUTPUT_DENSITY"))]
        estimate = {name: outcomes[0].column("OUTPUT", field)[0] for name, field in STATISTIC_FIELDS.items()}
        if estimate["mean"] is None:
            self.finding.say(tr("There is no estimate at this point."))
            self.view.fill({}, outcomes)
            return
        blocks = [self._density(outcomes[0], estimate)]
        if len(times) > 1:
            outcomes.append((yield from plans.at_target(self.study, target, _around(times, now[0]), "REPORT")))
            blocks += sections(outcomes[1])[tr("The estimates")][:1]
        self.finding.say(": ".join([*now, self._in_words(estimate)]))
        self.view.fill({tr("Posterior"): blocks}, outcomes)

    def _density(self, outcome: Outcome, estimate: dict[str, float]) -> Block:
        from ....processing.bme.reports.observation_charts import density_chart

        values, density = (outcome.column("OUTPUT_DENSITY", field) for field in ("value", "density"))
        chart = density_chart(values, density, estimate, self.study.get("VALUE", ""), self.study.get("THRESHOLD"))
        if any(density):
            return chart_block(chart, tr("How likely each value is at this point."), 2.5)
        return chart_block(chart, tr("This is a hard observation, so its value is known exactly."), 2.5)

    def _in_words(self, estimate: dict[str, float]) -> str:
        if estimate["sd"] <= 1e-9 * abs(estimate["mean"]):
            return tr("Exactly {mean:.6g}.", **estimate)
        confidence = self.study.get("CONFIDENCE", definition("bmepoints", "CONFIDENCE").defaultValue())
        words = tr(
            "Mean {mean:.4g}, sd {sd:.3g}, {confidence:g}% interval {lower:.4g} to {upper:.4g}.",
            confidence=confidence,
            **estimate,
        )
        if estimate["exceedance"] is None:
            return words
        above = tr(
            "Probability above {threshold:g}: {share:.1%}.",
            threshold=self.study.get("THRESHOLD"),
            share=estimate["exceedance"],
        )
        return f"{words} {above}"

    def _take(self, target: QgsVectorLayer) -> None:
        self._target = target
        self.picked.emit()

    def _forget(self) -> None:
        self._target = None
        self._picker.unmark()


def _around(times: list[str], now: str) -> list[str]:
    """The data's times that are nearest to `now` in order. Dates sort as text, and numbers do not."""
    key = str if "-" in now[1:5] and "e" not in now else float
    middle = bisect_left(times, key(now), key=key)
    first = max(0, min(middle - _SERIES_LENGTH // 2, len(times) - _SERIES_LENGTH))
    return times[first : first + _SERIES_LENGTH]
