"""The step that makes the maps."""

from __future__ import annotations

from qgis.PyQt.QtCore import pyqtSignal

from ....algorithms.messages import tr
from .. import plans
from ..calls import Outcome, Plan
from ..form import Form, folded
from ..page import Bench, Page
from ..report_view import sections
from ..study import ESTIMATION, MAP_SETTINGS
from ..widgets import button


class EstimatePage(Page):
    mapped = pyqtSignal()

    def __init__(self, bench: Bench) -> None:
        super().__init__(
            bench,
            tr("Estimate"),
            tr("Map the mean and its uncertainty. With a threshold, also the probability of exceeding it."),
        )
        self._latest: Outcome | None = None
        self._data_edited = False
        self._form = Form(self.study, "bmegrid", "TIMES", "DEPTHS", "THRESHOLD", "CELL_SIZE", "MASK")
        self.add(self._form)
        self.add(folded(Form(self.study, "bmegrid", "EXTENT", *(name for name in ESTIMATION if name != "THRESHOLD"))))
        self.add(
            button(tr("Use the extent in view"), "extent", self._take_extent),
            button(tr("Make the map"), "map", lambda: bench.commands.start(self._mapping())),
        )
        self.study.data_changed.connect(self._note_edit)

    def refresh(self) -> Plan[None]:
        """Nothing runs unasked here, since a map can take long and it changes the project."""
        self._form.show_rows(["DEPTHS"], bool(self.study.get("DEPTH")))
        plans.layer_inputs(self.study)
        self._show()
        yield from ()

    def _mapping(self) -> Plan[None]:
        self._latest = yield (yield from plans.map_call(self.study))
        self.bench.maps.replace(self._latest)
        self._data_edited = False
        self._show()
        self.mapped.emit()

    def _show(self) -> None:
        settings = self.bench.maps.made_with()
        current = settings == self.study.pick(*MAP_SETTINGS) and not self._data_edited
        if current:
            self.finding.say(tr("Click the map to see the posterior at a point."))
        else:
            self.finding.say(
                "" if settings is None else tr("The study has changed since the map was made. Make it again.")
            )
        if current and self._latest is not None:
            parts = sections(self._latest)
            self.view.fill({title: parts.get(title, []) for title in (tr("The map"), tr("A section"))}, [self._latest])
        else:
            self.view.clear()

    def _note_edit(self) -> None:
        """Closing a project also comes here, and its maps are gone by then."""
        self._data_edited = self._latest is not None and self.bench.maps.made_with() is not None
        if not self._data_edited:
            self._latest = None

    def _take_extent(self) -> None:
        canvas = self.bench.iface.mapCanvas()
        box, crs = canvas.extent(), canvas.mapSettings().destinationCrs()
        edges = ",".join(f"{edge:.10g}" for edge in (box.xMinimum(), box.xMaximum(), box.yMinimum(), box.yMaximum()))
        self.study.set(EXTENT=f"{edges} [{crs.authid() or 'WKT:' + crs.toWkt()}]" if crs.isValid() else edges)
