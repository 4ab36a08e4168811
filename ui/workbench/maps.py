"""The workbench's layers in the project, and the clock that plays them."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import Qgis, QgsDateTimeRange, QgsInterval, QgsLayerTreeGroup, QgsRasterLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QDockWidget

from ...algorithms.messages import tr
from ...processing.bme.bmegrid import RASTERS
from ...processing.bme.common.grids import map_style
from ...processing.bme.common.options import statistic_texts
from .calls import Outcome
from .study import MAP_SETTINGS, Study

_SETTINGS, _OWN = "entropia/settings", "entropia/workbench"
_MOST_ATTACHED = 200e6  # bytes; a project is zipped anew each time it is saved


class Maps:
    """The latest maps are in one group. A layer that the user moves out of it is theirs, and is never replaced."""

    def __init__(self, iface: QgisInterface, study: Study) -> None:
        self._iface, self._study, self._project = iface, study, study.project

    def made_with(self) -> dict[str, Any] | None:
        """The settings behind the maps, if there are any."""
        group = self._group()
        return json.loads(group.customProperty(_SETTINGS)) if group is not None and self._layers() else None

    def replace(self, outcome: Outcome) -> None:
        files = {statistic: Path(outcome[name]) for name, statistic in RASTERS.items() if name in outcome.results}
        attach = sum(file.stat().st_size for file in files.values()) <= _MOST_ATTACHED
        if not attach:
            self._study.noticed.emit(
                tr("These maps are too large to keep inside the project. To keep them, export the layers.")
            )
        sources = {name: self._attached(file, name) if attach else str(file) for name, file in files.items()}
        self._remove()
        group, layers = self._group() or self._new_group(), []
        group.setCustomProperty(_SETTINGS, json.dumps(self._study.pick(*MAP_SETTINGS)))
        for statistic, source in sources.items():
            name = ": ".join(filter(None, (self._study.get("VALUE"), statistic_texts()[statistic][0])))
            layers.append(layer := QgsRasterLayer(source, name))
            layer.setCustomProperty(_OWN, True)
            map_style(statistic)(layer)
            self._project.addMapLayer(layer, addToLegend=False)
            node = group.addLayer(layer)
            node.setItemVisibilityChecked(statistic == "mean")
            node.setExpanded(statistic == "mean")
        group.setItemVisibilityChecked(True)
        if layers[0].temporalProperties().isActive():
            self._set_clock(list(layers[0].temporalProperties().fixedRangePerBand().values()))

    def shown_time(self) -> str | None:
        """The time of the band on the map, if the maps are of the study's times."""
        settings = self.made_with() or {}
        if not settings.get("TIME") or any(settings.get(name) != self._study.get(name) for name in ("INPUT", "TIME")):
            return None
        if settings.get("DEPTH"):  # a band is then a time and a depth
            return None
        layer, period = self._layers()[0], self._iface.mapCanvas().temporalRange()
        band = layer.temporalProperties().bandForTemporalRange(layer, period) if period.begin().isValid() else 1
        dataset = gdal.Open(layer.source())
        return str(dataset.GetRasterBand(max(band, 1)).GetDescription())

    def _group(self) -> QgsLayerTreeGroup | None:
        groups = self._project.layerTreeRoot().findGroups(recursive=True)
        return next((group for group in groups if group.customProperty(_SETTINGS)), None)

    def _new_group(self) -> QgsLayerTreeGroup:
        """Right below the observations, so that they stay in sight."""
        root = self._project.layerTreeRoot()
        node = root.findLayer(self._study.get("INPUT"))
        parent, place = (root, 0) if node is None else (node.parent(), node.parent().children().index(node) + 1)
        group = parent.insertGroup(place, tr("BME map"))
        group.setIsMutuallyExclusive(True)
        return group

    def _layers(self) -> list[QgsRasterLayer]:
        group = self._group()
        layers = [node.layer() for node in group.findLayers()] if group is not None else []
        return [layer for layer in layers if layer is not None and layer.isValid() and layer.customProperty(_OWN)]

    def _attached(self, file: Path, name: str) -> str:
        """A copy that is saved inside the project, where the original is gone when QGIS closes."""
        return str(shutil.copyfile(file, self._project.createAttachedFile(f"{name}.tif")))

    def _remove(self) -> None:
        old = {layer.id(): layer.source() for layer in self._layers()}
        self._project.removeMapLayers(list(old))
        for source in set(old.values()) - {layer.source() for layer in self._project.mapLayers().values()}:
            if source in self._project.attachedFiles():
                self._project.removeAttachedFile(source)

    def _set_clock(self, periods: list[QgsDateTimeRange]) -> None:
        """A frame for each band."""
        clock = self._iface.mapCanvas().temporalController()
        clock.setNavigationMode(Qgis.TemporalNavigationMode.Animated)
        clock.setTemporalExtents(QgsDateTimeRange(periods[0].begin(), periods[-1].end()))
        clock.setAvailableTemporalRanges(periods)
        clock.setFrameDuration(QgsInterval(1, Qgis.TemporalUnit.IrregularStep))
        clock.rewindToStart()
        if (panel := self._iface.mainWindow().findChild(QDockWidget, "Temporal Controller")) is not None:
            panel.show()
