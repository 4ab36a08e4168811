"""What happens when QGIS loads the results of a run: they are styled, named and put in order.

The maps go into a group right under the samples. The main one is on top and alone visible.
"""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import (
    Qgis,
    QgsLayerTreeGroup,
    QgsLayerTreeLayer,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsRasterLayer,
)

from ....algorithms.messages import tr
from ...call import Call
from ..vector.plain_file import vector_layer
from .styles import Style


class FirstView:
    """An algorithm may set `subject`, what is mapped; `first`, the output to show; and `names` of layers by output.

    Without them the group is named after the algorithm, and the maps are in the order of its outputs.
    """

    def __init__(self, call: Call) -> None:
        self.subject, self.first = "", "OUTPUT"
        self.names: dict[str, str] = {}
        self._call, self._samples = call, call.parameters.get("INPUT")

    def arrange(self, results: Mapping[str, object]) -> None:
        """Call it when all results are written."""
        algorithm, context = self._call.algorithm, self._call.context
        maps, lines = [], []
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
            if output.type() == "rasterDestination":
                maps.append(_loaders[destination])
            elif output.type() == "sink" and output.dataType() == Qgis.ProcessingSourceType.VectorLine:
                lines.append(_loaders[destination])
        if len(maps) > 1 or (maps and self.subject):
            samples = vector_layer(self._call, self._samples)
            are_points = samples is not None and samples.geometryType() == Qgis.GeometryType.Point
            group = _MapGroup(self.subject or algorithm.displayName(), samples.id() if samples and are_points else "")
            for rank, loader in enumerate([*maps, *lines]):
                loader.place = group, rank


class _MapGroup:
    """QGIS hands the layers over in any order. Lines go right above the group, to be seen with each of its maps."""

    def __init__(self, name: str, samples_id: str) -> None:
        self._name, self._samples_id = name, samples_id
        self._group: QgsLayerTreeGroup | None = None
        self._ranks: list[int] = []

    def add(self, root: QgsLayerTreeGroup, node: QgsLayerTreeLayer, rank: int) -> None:
        if self._group is None:
            above = root.findLayer(self._samples_id) or node
            parent = above.parent()
            self._group = parent.insertGroup(parent.children().index(above) + 1, self._name)
        if isinstance(node.layer(), QgsRasterLayer):
            self._ranks = sorted([*self._ranks, rank])
            parent, place = self._group, self._ranks.index(rank)
        else:
            parent = self._group.parent()
            place = parent.children().index(self._group)
        # A layer that is nowhere in the tree leaves the project, so the copy comes first.
        parent.insertLayer(place, node.layer())
        node.parent().removeChildNode(node)
        self._group.setIsMutuallyExclusive(True, 0)
        for place, child in enumerate(self._group.children()):
            child.setExpanded(place == 0)


class _Loader(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style | None) -> None:
        super().__init__()
        self.style = style
        self.place: tuple[_MapGroup, int] | None = None

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        try:
            if self.style is not None:
                self.style(layer)
                layer.triggerRepaint()
            root = context.project().layerTreeRoot() if context.project() else None
            if self.place and root is not None and (node := root.findLayer(layer.id())) is not None:
                group, rank = self.place
                group.add(root, node, rank)
        except Exception as error:  # noqa: BLE001 - a result is never lost for the sake of its colours
            feedback.pushWarning(tr("'{layer}' could not be styled: {cause}", layer=layer.name(), cause=error))


# QGIS does not keep the Python half of a post-processor alive. Without this, layers load unstyled, with no error.
_loaders: dict[str, _Loader] = {}


def style_on_load(context: QgsProcessingContext, destination: str, style: Style | None) -> None:
    """Have `style` applied if QGIS loads `destination` into a project after the run."""
    if context.willLoadLayerOnCompletion(destination):
        _loaders[destination] = _Loader(style)
        context.layerToLoadOnCompletionDetails(destination).setPostProcessor(_loaders[destination])
