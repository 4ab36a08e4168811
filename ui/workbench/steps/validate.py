"""The step that tests the model on rows that it has not seen."""

from __future__ import annotations

from ....algorithms.messages import tr
from .. import plans
from ..calls import Plan
from ..form import Form
from ..page import Bench, Page
from ..report_view import sections


class ValidatePage(Page):
    def __init__(self, bench: Bench) -> None:
        introduction = tr("Rows are held out and predicted from the others, to show how far the map can be trusted.")
        super().__init__(bench, tr("Validate"), introduction)
        form = Form(self.study, "crossvalidate")
        form.add("METHOD", setting="HOLD_OUT")
        form.add("BLOCK_SIZE")
        self.add(form)

    def refresh(self) -> Plan[None]:
        outcome = yield from plans.validation(self.study)
        parts = sections(outcome)
        self.finding.say(" ".join(block["text"] for block in parts[""] if block["kind"] == "answer"))
        self.view.fill({tr("Validation"): parts.get(tr("The predictions"), []) + parts[tr("The outcome")]}, [outcome])
