"""The workbench's layers in the project."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import (
    QgsLayerTreeGroup,
    QgsLayerTreeLayer,
    QgsMapLayer,
    QgsRasterLayer,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.gui import QgisInterface

from ...algorithms.messages import tr
from ...processing.bme.bmegrid import RASTERS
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
        files = {name: Path(outcome[name]) for name in RASTERS if name in outcome.results}
        attach = sum(file.stat().st_size for file in files.values()) <= _MOST_ATTACHED
        if not attach:
            self._study.noticed.emit(
                tr("These maps are too large to keep inside the project. To keep them, export the layers.")
            )
        layers = {name: QgsRasterLayer(self._attached(file) if attach else str(file)) for name, file in files.items()}
        if "OUTPUT_CONTOUR" in outcome.results:
            layers["OUTPUT_CONTOUR"] = self._attached_lines(outcome.layer("OUTPUT_CONTOUR"))
        self._remove()
        for name, layer in layers.items():
            layer.setCustomProperty(_OWN, True)
            outcome.show(name, layer, below=self._study.get("INPUT"))
        group = self._project.layerTreeRoot().findLayer(layers["OUTPUT"]).parent()
        group.setCustomProperty(_SETTINGS, json.dumps(self._study.pick(*MAP_SETTINGS)))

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

    def _layers(self) -> list[QgsMapLayer]:
        """The maps in the group, and then the contour if it is still right above the group. Without a map, none."""
        if (group := self._group()) is None:
            return []
        siblings = group.parent().children()
        nodes = [*group.findLayers(), *siblings[: siblings.index(group)][-1:]]
        layers = [node.layer() for node in nodes if isinstance(node, QgsLayerTreeLayer)]
        own = [layer for layer in layers if layer is not None and layer.isValid() and layer.customProperty(_OWN)]
        return own if own and isinstance(own[0], QgsRasterLayer) else []

    def _attached(self, file: Path) -> str:
        """A copy that is saved inside the project, where the original is gone when QGIS closes."""
        return str(shutil.copyfile(file, self._project.createAttachedFile(file.name)))

    def _attached_lines(self, lines: QgsVectorLayer) -> QgsVectorLayer:
        file, options = self._project.createAttachedFile("contour.gpkg"), QgsVectorFileWriter.SaveVectorOptions()
        QgsVectorFileWriter.writeAsVectorFormatV3(lines, file, self._project.transformContext(), options)
        return QgsVectorLayer(file)

    def _remove(self) -> None:
        old = {layer.id(): layer.source() for layer in self._layers()}
        self._project.removeMapLayers(list(old))
        for source in set(old.values()) - {layer.source() for layer in self._project.mapLayers().values()}:
            if source in self._project.attachedFiles():
                self._project.removeAttachedFile(source)
        if (group := self._group()) is not None:
            group.removeCustomProperty(_SETTINGS)
            if not group.children():
                group.parent().removeChildNode(group)
