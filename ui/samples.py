"""Loads the sample data into the project, from copies in the user's profile."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsDatumTransform,
    QgsMapLayer,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.gui import QgisInterface
from qgis.PyQt.QtGui import QColor

from ..algorithms.messages import tr
from ..processing.layers.output import styles
from ..processing.samples import write_samples

_MARK = "entropia/sample"


def samples_folder() -> Path:
    return Path(QgsApplication.qgisSettingsDirPath(), "entropia-samples")


def load_samples(iface: QgisInterface) -> None:
    """Add the samples that the project lacks, and show the PM10 stations."""
    try:
        write_samples(samples_folder())
    except OSError as error:
        iface.messageBar().pushCritical("Entropia", tr("A file could not be read or written: {cause}", cause=error))
        return
    project, canvas = QgsProject.instance(), iface.mapCanvas()
    loaded = {
        layer.customProperty(_MARK): layer for layer in project.mapLayers().values() if layer.customProperty(_MARK)
    }
    groups = {
        title: {file: _layer(file, style) for file, style in files.items() if file not in loaded}
        for title, files in _catalogue().items()
    }
    loaded |= {file: layer for layers in groups.values() for file, layer in layers.items()}
    stations = loaded["pm10.gpkg"]
    if not project.mapLayers():
        _set_crs(project, stations.crs(), list(loaded.values()))
    for place, (title, layers) in enumerate(item for item in groups.items() if item[1]):
        group = project.layerTreeRoot().findGroup(title)
        if group is None:
            group = project.layerTreeRoot().insertGroup(place, title)
            group.setExpanded("pm10.gpkg" in layers)
        for layer in layers.values():
            group.addLayer(project.addMapLayer(layer, addToLegend=False)).setExpanded(False)
    canvas.setExtent(canvas.mapSettings().layerExtentToOutputExtent(stations, stations.extent().scaled(1.15)))
    canvas.refresh()
    iface.setActiveLayer(stations)
    text = tr("The samples, their credits and the example models are in {folder}", folder=samples_folder())
    iface.messageBar().pushMessage("Entropia", text, Qgis.MessageLevel.Info)


def _set_crs(project: QgsProject, crs: QgsCoordinateReferenceSystem, layers: list[QgsMapLayer]) -> None:
    """With the best datum transformations at hand, or QGIS would greet a beginner by asking for one."""
    context = project.transformContext()
    for layer in layers:
        ways = [way for way in QgsDatumTransform.operations(layer.crs(), crs) if way.isAvailable]
        if len(ways) > 1:
            context.addCoordinateOperation(layer.crs(), crs, ways[0].proj)
    project.setTransformContext(context)
    project.setCrs(crs)


def _catalogue() -> dict[str, dict[str, styles.Style]]:
    """Each group's files from the top down, with their styles."""
    return {
        tr("Sample: PM10 in Germany"): {"pm10.gpkg": _plain("white")},
        tr("Sample: metals by the Meuse"): {"meuse.gpkg": styles.graduated("zinc")},
        tr("Sample: synthetic island"): {
            "island/occurrences.gpkg": _plain(styles.CLASS_COLOURS[1]),
            "island/stations.gpkg": _plain("white"),
            **{f"island/{name}.tif": styles.raster_ramp() for name in ("temperature", "rain", "noise")},
            "island/soil.tif": styles.raster_classes({code: str(code) for code in range(1, 5)}),
            "island/coast.gpkg": _plain("#dddddd"),
        },
    }


def _plain(colour: str) -> styles.Style:
    return lambda layer: layer.renderer().symbol().setColor(QColor(colour))


def _layer(file: str, style: styles.Style) -> QgsMapLayer:
    path = samples_folder() / file
    layer = (QgsRasterLayer if path.suffix == ".tif" else QgsVectorLayer)(str(path), path.stem)
    layer.setCustomProperty(_MARK, file)
    if layer.isValid():
        style(layer)
    return layer
