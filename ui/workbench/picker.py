"""The map tool that picks a point, and the mark that it leaves."""

from __future__ import annotations

from qgis.core import Qgis, QgsFeature, QgsFeatureRequest, QgsGeometry, QgsPointXY, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor

from .study import Study

_SNAP_PIXELS = 5


class Picker(QgsMapTool):
    """`picked` gives a layer that holds the point. A click on a station takes the station's own place."""

    picked = pyqtSignal(object)

    def __init__(self, canvas: QgsMapCanvas, study: Study) -> None:
        super().__init__(canvas)
        self._study = study
        self._mark = QgsRubberBand(canvas, Qgis.GeometryType.Point)
        self._mark.setIcon(QgsRubberBand.IconType.ICON_X)
        self._mark.setIconSize(14)
        self._mark.setWidth(3)
        self._mark.setColor(QColor("#d55e00"))
        self._mark.setSecondaryStrokeColor(QColor("white"))
        self.setCursor(Qt.CursorShape.CrossCursor)

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        layer = self._study.layer()
        if layer is None or event.button() != Qt.MouseButton.LeftButton:
            return
        feature, target = QgsFeature(), QgsVectorLayer("Point", "point", "memory")
        feature.setGeometry(self._place(layer, event.mapPoint()))
        target.setCrs(layer.crs())
        target.dataProvider().addFeature(feature)
        self._mark.setToGeometry(feature.geometry(), layer.crs())
        self.picked.emit(target)

    def unmark(self) -> None:
        self._mark.reset(Qgis.GeometryType.Point)

    def remove(self) -> None:
        self.canvas().unsetMapTool(self)
        self.canvas().scene().removeItem(self._mark)
        self.deleteLater()

    def _place(self, layer: QgsVectorLayer, clicked: QgsPointXY) -> QgsGeometry:
        point = QgsGeometry.fromPointXY(self.toLayerCoordinates(layer, clicked))
        side = 2 * _SNAP_PIXELS * self.canvas().mapUnitsPerPixel()
        around = self.toLayerCoordinates(layer, QgsRectangle.fromCenterAndSize(clicked, side, side))
        near = (row.geometry() for row in layer.getFeatures(QgsFeatureRequest(around).setNoAttributes()))
        return min((place for place in near if not place.isNull()), key=point.distance, default=point).centroid()
