"""A Processing model made from a recipe, so that its labels and help are those of its steps, in the user's language."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtGui import QIcon

from ..algorithms.messages import tr
from .algorithm import help_markup
from .desktop import Desktop
from .icons import icon, icon_path
from .manual import page_url, reference_page
from .parameters import fold

_OPTIONAL = Qgis.ProcessingParameterFlag.Optional
_ACROSS, _DOWN, _OUTPUT_DOWN = 190, 68, 42  # between boxes in the Model Designer


@dataclass(frozen=True)
class Input:
    """An input of the model. It copies the first parameter that it feeds, or its namesake in the algorithm `like`."""

    name: str
    label: str = ""
    like: str = ""
    required: bool = False
    default: int | None = None


@dataclass(frozen=True)
class Fixed:
    value: object


@dataclass(frozen=True)
class Result:
    step: str
    output: str


@dataclass(frozen=True)
class Step:
    """`outputs` gives the name and the label of each output that is also one of the model."""

    algorithm: str
    inputs: Mapping[str, Input | Fixed | Result | list[Result]]
    outputs: Mapping[str, tuple[str, str]] = field(default_factory=dict)

    def sources(self) -> Iterator[tuple[str, list[Any]]]:
        return ((name, source if isinstance(source, list) else [source]) for name, source in self.inputs.items())


@dataclass(frozen=True)
class ExampleRecipe:
    """`first` names the inputs and outputs that the dialog shows. The rest are under Advanced."""

    name: str
    title: str
    summary: list[str]
    first: str
    steps: Mapping[str, Step]


class ExampleModel(QgsProcessingModelAlgorithm):
    """The Toolbox's own copy only declares the parameters. A copy that is made to be run gets the steps too.

    That keeps loading quick, and QGIS cannot find the algorithms of a provider while that is being added.
    """

    def __init__(
        self, recipe: ExampleRecipe, find: Callable[[str], QgsProcessingAlgorithm], *, runs: bool = False
    ) -> None:
        super().__init__(recipe.title, tr("Example models"), "examples")
        self._recipe, self._find, self._runs = recipe, find, runs

    def name(self) -> str:
        return self._recipe.name

    def tags(self) -> list[str]:
        return ["example", "model", "tutorial", *(step.algorithm for step in self._recipe.steps.values())]

    def icon(self) -> QIcon:
        return icon()

    def svgIconPath(self) -> str:
        return icon_path()

    def shortDescription(self) -> str:
        return self._recipe.summary[0]

    def shortHelpString(self) -> str:
        return help_markup(self._recipe.summary)

    def helpUrl(self) -> str:
        return page_url(reference_page(self.name()))

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        return Desktop.make_dialog(self, parent) if Desktop.make_dialog else None

    def createInstance(self) -> ExampleModel:
        return ExampleModel(self._recipe, self._find, runs=True)

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        inputs = self._inputs()
        for place, declared in enumerate(inputs):
            box = QgsProcessingModelParameter(declared.name())
            box.setPosition(QPointF(140, 60 + _DOWN * place))
            self.addModelParameter(declared, box)
        self.setParameterOrder([declared.name() for declared in inputs])
        top = 60
        for place, (key, step) in enumerate(self._recipe.steps.items() if self._runs else ()):
            self.addChildAlgorithm(self._child(key, step, place, top))
            top += max(2 * _DOWN, _OUTPUT_DOWN * len(step.outputs))
        for key, step in self._recipe.steps.items():
            for output, (name, label) in step.outputs.items():
                original = self._find(step.algorithm).parameterDefinition(output)
                declared = self.parameterDefinition(name) if self._runs else original.clone()
                declared.setName(name)
                declared.setDescription(label)
                declared.setCreateByDefault(True)
                fold(declared, name not in self._recipe.first.split())
                if self._is_passed_on(Result(key, output)):
                    declared.setFlags(declared.flags() & ~_OPTIONAL)
                if not self._runs:
                    self.addParameter(declared)

    def _inputs(self) -> list[QgsProcessingParameterDefinition]:
        found: dict[str, QgsProcessingParameterDefinition] = {}
        for step in self._recipe.steps.values():
            for name, source in step.inputs.items():
                if isinstance(source, Input) and source.name not in found:
                    declared = found[source.name] = (
                        self._find(source.like or step.algorithm).parameterDefinition(name).clone()
                    )
                    declared.setName(source.name)
                    declared.setDescription(source.label or declared.description())
                    fold(declared, source.name not in self._recipe.first.split())
                    if source.default is not None:
                        declared.setDefaultValue(source.default)
                    if source.required:
                        declared.setFlags(declared.flags() & ~_OPTIONAL)
                    if declared.type() == "field":
                        declared.setParentLayerParameterName(step.inputs[declared.parentLayerParameterName()].name)  # type: ignore[union-attr]
        # A field comes right after its layer.
        return sorted(
            found.values(),
            key=lambda one: list(found).index(one.parentLayerParameterName() if one.type() == "field" else one.name()),
        )

    def _child(self, key: str, step: Step, place: int, top: int) -> QgsProcessingModelChildAlgorithm:
        child = QgsProcessingModelChildAlgorithm(
            step.algorithm if ":" in step.algorithm else f"entropia:{step.algorithm}"
        )
        child.setChildId(key)
        child.setDescription(child.algorithm().displayName())
        child.setPosition(QPointF(260 + _ACROSS + 30 * place, top))
        for name, sources in step.sources():
            child.addParameterSources(name, [_source(source) for source in sources])
        outputs = {}
        for row, (output, (name, label)) in enumerate(step.outputs.items()):
            # QGIS names the model's parameter after the description, and the layer after the name.
            outputs[label] = box = QgsProcessingModelOutput(label, name.replace("_", " ").capitalize())
            box.setChildId(key)
            box.setChildOutputName(output)
            box.setMandatory(self._is_passed_on(Result(key, output)))
            box.setPosition(QPointF(330 + 2 * _ACROSS + 30 * place, top + _OUTPUT_DOWN * (row + 1)))
        child.setModelOutputs(outputs)
        return child

    def _is_passed_on(self, result: Result) -> bool:
        """Such an output cannot be left out: QGIS would then not make it for the next step either."""
        return any(result in sources for step in self._recipe.steps.values() for _, sources in step.sources())


def _source(source: Input | Fixed | Result) -> QgsProcessingModelChildParameterSource:
    if isinstance(source, Fixed):
        return QgsProcessingModelChildParameterSource.fromStaticValue(source.value)
    if isinstance(source, Input) and source.default is not None:  # QGIS leaves out the default if a script does
        return QgsProcessingModelChildParameterSource.fromExpression(f"coalesce(@{source.name}, {source.default})")
    if isinstance(source, Input):
        return QgsProcessingModelChildParameterSource.fromModelParameter(source.name)
    return QgsProcessingModelChildParameterSource.fromChildOutput(source.step, source.output)
