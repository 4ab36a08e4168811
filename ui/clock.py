"""The Temporal Controller. Left to itself it would open on today's date, where a map of other dates is blank."""

from __future__ import annotations

from qgis.core import Qgis, QgsDateTimeRange, QgsInterval, QgsRasterLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QDockWidget


def set_clock(iface: QgisInterface, layer: QgsRasterLayer) -> None:
    """Open it, with a frame for each time of `layer`."""
    by_start = {
        period.begin().toMSecsSinceEpoch(): period for period in layer.temporalProperties().fixedRangePerBand().values()
    }
    periods = list(by_start.values())  # with depths, several bands share a time
    clock = iface.mapCanvas().temporalController()
    clock.setNavigationMode(Qgis.TemporalNavigationMode.Animated)
    clock.setTemporalExtents(QgsDateTimeRange(periods[0].begin(), periods[-1].end()))
    clock.setAvailableTemporalRanges(periods)
    clock.setFrameDuration(QgsInterval(1, Qgis.TemporalUnit.IrregularStep))
    clock.rewindToStart()
    if (panel := iface.mainWindow().findChild(QDockWidget, "Temporal Controller")) is not None:
        panel.show()
