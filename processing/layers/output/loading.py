"""What happens when QGIS loads the results of a run: they are styled, named and put in order.

The maps go into a group right under the samples. The main one is on top and alone visible, and no input covers it.
"""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import (
    Qgis,
    QgsLayerTreeGroup,
    QgsLayerTreeLayer,
    QgsLayerTreeNode,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsRenderContext,
    QgsSimpleFillSymbolLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt

from ....algorithms.messages import tr
from ...call import Call
from ...desktop import Desktop
from .styles import Style

Place = tuple[QgsLayerTreeGroup, int]


class FirstView:
    """An algorithm may set `subject`, what is mapped; `first`, the output to show; and `names` of layers by output.

    Without them the group is named after the algorithm, and the maps are in the order of its outputs.
    """

    def __init__(self, call: Call) -> None:
        self.subject, self.first = "", "OUTPUT"
        self.names: dict[str, str] = {}
        self._call, self._as_given = call, dict(call.parameters)

    def arrange(self, results: Mapping[str, object]) -> None:
        """Call it when all results are written."""
        algorithm, context = self._call.algorithm, self._call.context
        loaders, maps = [], 0
        for output in sorted(algorithm.destinationParameterDefinitions(), key=lambda one: one.name() != self.first):
            destination = results.get(output.name())
            if not (
                isinstance(destination, str)
                and destination in _loaders
                and context.willLoadLayerOnCompletion(destination)
            ):
                continue
            details = context.layerToLoadOnCompletionDetails(destination)
            if details.name == output.description():  # or else the user has named it
                details.name = ": ".join(filter(None, (self.subject, self.names.get(output.name(), details.name))))
            loaders.append(_loaders[destination])
            if output.type() == "rasterDestination":
                maps += 1
        if not loaders:
            return
        inputs = [one for one in algorithm.parameterDefinitions() if one.type() in ("source", "raster", "multilayer")]
        points = [layer for layer in self._layers("INPUT") if _geometry(layer) == Qgis.GeometryType.Point]
        arrangement = _Arrangement(
            (self.subject or algorithm.displayName()) if maps > 1 or (maps and self.subject) else "",
            points[0].id() if points else "",
            {layer.id() for one in inputs for layer in self._layers(one.name())},
        )
        for rank, loader in enumerate(loaders):
            loader.place = arrangement, rank

    def _layers(self, name: str) -> list[QgsMapLayer]:
        """The layers of a parameter that are open already."""
        given, layers = self._as_given.get(name), []
        for value in given if isinstance(given, list) else [given]:
            layer = value.source.staticValue() if isinstance(value, QgsProcessingFeatureSourceDefinition) else value
            if isinstance(layer, str):
                layer = QgsProcessingUtils.mapLayerFromString(layer, self._call.context, False)
            if isinstance(layer, QgsMapLayer):
                layers.append(layer)
        return layers


class _Arrangement:
    """Where the results of one run go. QGIS hands them over in any order.

    Rasters and polygons go under the samples, and the rasters into a group if it has a name. Lines go right above that
    group, to be seen with each of its maps.
    """

    def __init__(self, group_name: str, samples_id: str, input_ids: set[str]) -> None:
        self._group_name, self._samples_id, self._input_ids = group_name, samples_id, input_ids
        self._group: QgsLayerTreeGroup | None = None
        self._ranks: list[int] = []

    def add(self, root: QgsLayerTreeGroup, layer: QgsMapLayer, rank: int, feedback: QgsProcessingFeedback) -> None:
        node, is_map = root.findLayer(layer.id()), isinstance(layer, QgsRasterLayer)
        is_surface = is_map or _geometry(layer) == Qgis.GeometryType.Polygon
        if self._group_name and (is_map or _geometry(layer) == Qgis.GeometryType.Line):
            self._add_to_group(root, node, rank)
        else:
            _move(node, self._under_samples(root, node) if is_surface else _place_of(node))
        if is_surface:
            self._uncover(root, layer, feedback)
        if is_map and layer.temporalProperties().isActive() and Desktop.set_clock:
            Desktop.set_clock(layer)

    def _under_samples(self, root: QgsLayerTreeGroup, node: QgsLayerTreeLayer) -> Place:
        if (samples := root.findLayer(self._samples_id)) is None:
            return _place_of(node)
        parent, position = _place_of(samples)
        return parent, position + 1

    def _add_to_group(self, root: QgsLayerTreeGroup, node: QgsLayerTreeLayer, rank: int) -> None:
        if self._group is None:
            parent, position = self._under_samples(root, node)
            self._group = parent.insertGroup(position, self._group_name)
        if not isinstance(node.layer(), QgsRasterLayer):
            _move(node, _place_of(self._group))
            return
        self._ranks = sorted([*self._ranks, rank])
        _move(node, (self._group, self._ranks.index(rank)))
        self._group.setIsMutuallyExclusive(True, 0)
        for position, child in enumerate(self._group.children()):
            child.setExpanded(position == 0)

    def _uncover(self, root: QgsLayerTreeGroup, result: QgsMapLayer, feedback: QgsProcessingFeedback) -> None:
        """Untick the inputs that would hide `result`, such as a filled mask or a covariate."""
        for node in root.findLayers():
            if node.layerId() == result.id():
                return
            if node.layerId() in self._input_ids and node.isVisible() and _is_opaque(node.layer()):
                node.setItemVisibilityChecked(False)
                feedback.pushInfo(tr("Layer '{layer}' was unticked, since it covered the result.", layer=node.name()))


def _geometry(layer: QgsMapLayer) -> Qgis.GeometryType | None:
    return layer.geometryType() if isinstance(layer, QgsVectorLayer) else None


def _is_opaque(layer: QgsMapLayer) -> bool:
    if layer.opacity() < 1 or layer.renderer() is None:
        return False
    return isinstance(layer, QgsRasterLayer) or any(
        isinstance(part, QgsSimpleFillSymbolLayer)
        and part.brushStyle() == Qt.BrushStyle.SolidPattern
        and symbol.opacity() * part.fillColor().alphaF() == 1
        for symbol in layer.renderer().symbols(QgsRenderContext())
        for part in symbol.symbolLayers()
    )


def _place_of(node: QgsLayerTreeNode) -> Place:
    """Never inside a group that shows one layer at a time. QGIS puts results there if one of its maps is selected."""
    while node.parent().isMutuallyExclusive():
        node = node.parent()
    return node.parent(), node.parent().children().index(node)


def _move(node: QgsLayerTreeLayer, place: Place) -> None:
    parent, position = place
    if node not in parent.children()[position : position + 1]:
        # A layer that is nowhere in the tree leaves the project, so the copy comes first.
        parent.insertLayer(position, node.layer())
        node.parent().removeChildNode(node)


class _Loader(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style | None) -> None:
        super().__init__()
        self.style = style
        self.place: tuple[_Arrangement, int] | None = None

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        try:
            if self.style is not None:
                self.style(layer)
                layer.triggerRepaint()
            root = context.project().layerTreeRoot() if context.project() else None
            if self.place and root is not None and root.findLayer(layer.id()) is not None:
                arrangement, rank = self.place
                arrangement.add(root, layer, rank, feedback)
        except Exception as error:  # noqa: BLE001 - a result is never lost for the sake of its colours
            feedback.pushWarning(tr("'{layer}' could not be styled: {cause}", layer=layer.name(), cause=error))


# QGIS does not keep the Python half of a post-processor alive. Without this, layers load unstyled, with no error.
_loaders: dict[str, _Loader] = {}


def style_on_load(context: QgsProcessingContext, destination: str, style: Style | None) -> None:
    """Have `style` applied if QGIS loads `destination` into a project after the run."""
    if context.willLoadLayerOnCompletion(destination):
        _loaders[destination] = _Loader(style)
        context.layerToLoadOnCompletionDetails(destination).setPostProcessor(_loaders[destination])
