"""A call of a Processing algorithm, and what came of it.

A plan is a generator that yields each `Invocation` that it needs and is sent its `Outcome`. So a step reads as plain
code, while the `Worker` runs the calls in the background and answers repeated ones from memory.
"""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from qgis.core import (
    NULL,
    QgsApplication,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProject,
    QgsVectorLayer,
)

from ...processing.reports.reader import Reader

_Result = TypeVar("_Result")

Plan: TypeAlias = Generator["Invocation", "Outcome", _Result]


def definition(algorithm: str, name: str) -> QgsProcessingParameterDefinition:
    return QgsApplication.processingRegistry().algorithmById(f"entropia:{algorithm}").parameterDefinition(name)


def option_keys(choice: QgsProcessingParameterDefinition) -> list[str]:
    return [label.partition(":")[0] for label in choice.options()]


@dataclass(frozen=True)
class Invocation:
    """`inputs` holds a choice by its first word, and a list as a tuple. `outputs` are all temporary."""

    algorithm: str
    inputs: tuple[tuple[str, Any], ...]
    outputs: tuple[str, ...]

    @classmethod
    def of(cls, algorithm: str, inputs: dict[str, Any], *outputs: str) -> Invocation:
        frozen = tuple((name, tuple(value) if isinstance(value, list) else value) for name, value in inputs.items())
        return cls(algorithm, frozen, outputs)

    def value(self, name: str, value: Any) -> Any:
        """An input as Processing takes it."""
        if isinstance(value, Link):
            return value.outcome.layer(value.output) or value.outcome[value.output]
        if isinstance(value, tuple):
            return list(value)
        declared = definition(self.algorithm, name)
        return option_keys(declared).index(value) if declared.type() == "enum" else value

    def parameters(self, project: QgsProject) -> dict[str, Any]:
        """Layers are asked for as a dialog asks for them, so that the run prepares their first view."""
        inputs = {name: self.value(name, value) for name, value in self.inputs}
        for name in self.outputs:
            inputs[name] = QgsProcessing.TEMPORARY_OUTPUT
            if definition(self.algorithm, name).type() != "fileDestination":
                inputs[name] = QgsProcessingOutputLayerDefinition(inputs[name], project)
        return inputs


@dataclass(frozen=True, eq=False)
class Outcome:
    """`context` owns the layers among the `results`, and `feedback` has the report and the log."""

    call: Invocation
    results: dict[str, Any]
    context: QgsProcessingContext
    feedback: Reader

    def __getitem__(self, output: str) -> Any:
        return self.results[output]

    def layer(self, output: str) -> QgsVectorLayer | None:
        return self.context.temporaryLayerStore().mapLayer(self[output])

    def show(self, output: str, layer: QgsMapLayer, below: str = "") -> None:
        """Add `layer`, a copy of a result, to the project: named, styled and grouped as by the Toolbox.

        It goes at the top, or under the layer whose id is `below`.
        """
        details = self.context.layerToLoadOnCompletionDetails(self[output])
        layer.setName(details.name)
        root = details.project.layerTreeRoot()
        above = root.findLayer(below)
        parent, place = (root, 0) if above is None else (above.parent(), above.parent().children().index(above) + 1)
        parent.insertLayer(place, details.project.addMapLayer(layer, addToLegend=False))
        details.postProcessor().postProcessLayer(layer, self.context, self.feedback)

    def column(self, output: str, field: str) -> list[Any]:
        layer = self.layer(output)
        assert layer is not None
        return [None if (value := row[field]) == NULL else value for row in layer.getFeatures()]


@dataclass(frozen=True)
class Link:
    """An output of an earlier call, as an input."""

    outcome: Outcome
    output: str
