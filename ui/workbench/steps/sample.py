"""The step that finds where to sample next."""

from __future__ import annotations

from qgis.core import QgsFeatureRequest

from ....algorithms.messages import tr
from .. import plans
from ..calls import Outcome, Plan
from ..form import Form
from ..page import Bench, Page
from ..report_view import sections
from ..study import DESIGN
from ..widgets import button


class SamplePage(Page):
    def __init__(self, bench: Bench) -> None:
        introduction = tr("Where to sample next: the places where new samples would improve the map most.")
        super().__init__(bench, tr("Sample"), introduction)
        self._latest: Outcome | None = None
        self._keep = button(tr("Add the places to the project"), "keep", self._add_layer)
        self.add(Form(self.study, "sampledesign", *DESIGN, "THRESHOLD", "MASK"))
        self.add(self._keep)

    def refresh(self) -> Plan[None]:
        self._keep.setEnabled(False)
        self._latest = outcome = yield from plans.design(self.study)
        parts = sections(outcome)
        self.finding.say(" ".join(block["text"] for block in parts[""] if block["kind"] == "answer"))
        self.view.fill(
            {title: parts[title] for title in (tr("The new places"), tr("What each sample gains"))}, [outcome]
        )
        self._keep.setEnabled(True)

    def _add_layer(self) -> None:
        """As a copy, since the outcome owns its layer."""
        assert self._latest is not None
        places = self._latest.layer("OUTPUT")
        assert places is not None
        self._latest.show("OUTPUT", places.materialize(QgsFeatureRequest()))
        self.study.noticed.emit(tr("The layer is temporary. To keep it, right-click it and choose Make Permanent."))
