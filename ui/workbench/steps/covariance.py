"""The step that fits the covariance, and lets the user change it."""

from __future__ import annotations

from ....algorithms.bme.covariance import Covariance
from ....algorithms.messages import tr
from .. import plans
from ..calls import Plan
from ..form import Form, folded
from ..page import Bench, Page
from ..report_view import sections
from ..study import JOINT
from ..widgets import TextEdit, button, tooltip
from .covariance_editor import CovarianceEditor


class CovariancePage(Page):
    def __init__(self, bench: Bench) -> None:
        introduction = tr(
            "The curve should follow the dots, above all at short lags. Move a sill or a range to change it."
        )
        super().__init__(bench, tr("Covariance"), introduction)
        self._editor, self._formula = CovarianceEditor(), TextEdit()
        self._formula.setObjectName("COVARIANCE")
        self._formula.setToolTip(
            tooltip(tr("Type here to add or remove a structure, or to change a family or the anisotropy."))
        )
        self._refit = button(
            tr("Fit from here"), "refit", self._start_refit, tr("Keep these structures, and fit their numbers.")
        )
        fitting = Form(self.study, "fitcovariance")
        fitting.add("METHOD", without=["none"])
        fitting.add("FAMILY")
        fitting.add("STRUCTURES")
        self.add(self._editor)
        self.add(self._formula, self._refit, button(tr("Automatic"), "automatic", self._reset))
        self._fitting = folded(fitting, tr("How to fit"))
        self.add(self._fitting)
        self._editor.edited.connect(self._edit)
        self._editor.refused.connect(self.study.noticed)
        self._formula.edited.connect(lambda text: self.study.set(COVARIANCE=text))

    def refresh(self) -> Plan[None]:
        outcome = yield from plans.covariance(self.study)
        model, typed = plans.model_of(outcome).covariance, bool(self.study.get("COVARIANCE"))
        joint = bool(self.study.pick(*JOINT))
        self._editor.show_model(model if model and model.variables == 1 else None, centre=not typed)
        self._formula.show_value(str(model))
        self._refit.setEnabled(typed and not joint)
        self._fitting.setVisible(not joint)
        self.finding.say(tr("Your covariance.") if typed else tr("Automatic choice."))
        parts = {title: blocks for title, blocks in sections(outcome).items() if title}  # a tab needs a title
        if joint:
            parts = {title: parts.get(title, []) for title in (tr("The covariance"), tr("The secondary variables"))}
        self.view.fill(parts, [outcome])

    def clear(self) -> None:
        super().clear()
        self._editor.show_model(None)
        self._formula.show_value(self.study.get("COVARIANCE"))

    def _edit(self, model: Covariance) -> None:
        for chart in self.view.charts():
            chart.move_curves(model)
        self._formula.show_value(str(model))
        self.study.set(COVARIANCE=str(model))

    def _reset(self) -> None:
        self.study.set(COVARIANCE=None)

    def _start_refit(self) -> None:
        self.bench.commands.start(self._refitted())

    def _refitted(self) -> Plan[None]:
        outcome = yield from plans.covariance(self.study, self.study.get("METHOD", "likelihood"))
        self.study.set(COVARIANCE=outcome["FORMULA"])
