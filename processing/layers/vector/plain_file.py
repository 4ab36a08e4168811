"""The file behind a layer parameter, where reading it directly gives the same rows as asking QGIS."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ...call import Call


@dataclass(frozen=True)
class PlainFile:
    """`table` is the name or position of the layer in the file."""

    layer: QgsVectorLayer
    path: Path
    table: str | int


def plain_file(run: Call, parameter: str) -> PlainFile | None:
    """None if there is a selection, filter, limit, edit, join, expression field or option of opening."""
    value = run.parameters.get(parameter)
    if isinstance(value, QgsProcessingFeatureSourceDefinition) and (
        value.selectedFeaturesOnly or value.featureLimit >= 0 or value.filterExpression
    ):
        return None
    layer = vector_layer(run, value)
    if layer is None or layer.providerType() != "ogr" or layer.subsetString() or layer.isEditable():
        return None
    if layer.fields().count() != layer.dataProvider().fields().count() or layer.dataProvider().transaction():
        return None
    parts = uri_parts(layer)
    path = Path(parts.get("path", ""))
    if set(parts) - {"path", "layerName", "layerId", "databaseName"} or not path.is_file():
        return None
    return PlainFile(layer, path, parts.get("layerName", parts.get("layerId", 0)))


def vector_layer(run: Call, value: Any) -> QgsVectorLayer | None:
    """The whole layer that the value of a features parameter draws on."""
    if isinstance(value, QgsProcessingFeatureSourceDefinition):
        value = value.source
    if isinstance(value, QgsProperty):
        value = value.value(run.context.expressionContext())[0]
    if isinstance(value, str) and value:
        value = QgsProcessingUtils.mapLayerFromString(value, run.context, True, QgsProcessingUtils.LayerHint.Vector)
    return value if isinstance(value, QgsVectorLayer) else None


def uri_parts(layer: Any) -> dict[str, Any]:
    """The parts of a layer's source that are set, such as `path` and `layerName`."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    return {key: value for key, value in parts.items() if value}


def sql_name(name: str) -> str:
    """The name of a table or a column, quoted for SQL."""
    return '"' + name.replace('"', '""') + '"'
