"""One call of an algorithm: its parameter values, its log and its runner."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
)

from ..algorithms.messages import InputError
from ..algorithms.runner import Runner
from .parameters import with_labels


@dataclass(eq=False)
class Call:
    """All that reading the inputs needs. `Run` adds the results."""

    algorithm: QgsProcessingAlgorithm
    parameters: dict[str, Any]
    context: QgsProcessingContext
    feedback: QgsProcessingFeedback

    def __post_init__(self) -> None:
        # QGIS reads a numpy number, as a script easily passes, as 0.
        self.parameters = {k: v.item() if isinstance(v, np.generic) else v for k, v in self.parameters.items()}
        threads = self.context.maximumThreads() if self.context.maximumThreads() > 0 else Runner().threads
        feedback = self.feedback
        self.runner = Runner(
            threads=threads, progress=lambda share: feedback.setProgress(100 * share), cancelled=feedback.isCanceled
        )
        self.notes: list[str] = []
        self.warnings: list[str] = []

    def log(self, *lines: str) -> None:
        """Tell the user what was done. The report repeats it."""
        for line in (with_labels(text, self.algorithm) for text in lines):
            self.notes.append(line)
            self.feedback.pushInfo(line)

    def log_once(self, line: str) -> None:
        """For what may be done several times in a run."""
        if with_labels(line, self.algorithm) not in self.notes:
            self.log(line)

    def warn(self, *lines: str) -> None:
        """Tell the user what may make the result misleading. The report opens with it."""
        for line in (with_labels(text, self.algorithm) for text in lines):
            self.warnings.append(line)
            self.feedback.pushWarning(line)

    def given(self, name: str) -> bool:
        """Whether the user gave the parameter a value."""
        value = self.parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = self.destination(name)
        if isinstance(value, str | list):
            return len(value) > 0
        return not (value is None or (hasattr(value, "isNull") and value.isNull()))

    def wants(self, names: Iterable[str]) -> list[str]:
        """Those of the outputs that were asked for."""
        return [name for name in names if self.given(name)]

    def number(self, name: str) -> float:
        self._check_typed_number(name)
        value = self.algorithm.parameterAsDouble(self.parameters, name, self.context)
        if not math.isfinite(value):
            raise InputError("{parameter} must be a finite number.", parameter=name)
        return float(value)

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self.given(name) else None

    def integer(self, name: str) -> int:
        self._check_typed_number(name)
        return int(self.algorithm.parameterAsInt(self.parameters, name, self.context))

    def optional_integer(self, name: str) -> int | None:
        return self.integer(name) if self.given(name) else None

    def _check_typed_number(self, name: str) -> None:
        """QGIS lets any text through for an optional number, and then reads it as zero."""
        if isinstance(text := self.parameters.get(name), str) and text:
            try:
                float(text)
            except ValueError:
                raise InputError("{parameter} must be a finite number.", parameter=name) from None

    def flag(self, name: str) -> bool:
        return bool(self.algorithm.parameterAsBoolean(self.parameters, name, self.context))

    def text(self, name: str) -> str:
        """A string, field name or file path; empty when left out."""
        return str(self.algorithm.parameterAsString(self.parameters, name, self.context))

    def texts(self, name: str) -> list[str]:
        return list(self.algorithm.parameterAsStrings(self.parameters, name, self.context))

    def choice(self, name: str) -> str:
        """The key of the chosen option."""
        position = self.algorithm.parameterAsEnum(self.parameters, name, self.context)
        return str(self.algorithm.parameterDefinition(name).options()[position]).partition(":")[0]

    def extent(self, name: str, crs: QgsCoordinateReferenceSystem) -> tuple[float, float, float, float]:
        """West, south, east and north, in `crs`."""
        box = self.algorithm.parameterAsExtent(self.parameters, name, self.context, crs)
        return box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()

    def source(self, name: str) -> QgsProcessingFeatureSource:
        source = self.algorithm.parameterAsSource(self.parameters, name, self.context)
        if source is None:
            raise InputError(self.algorithm.invalidSourceError(self.parameters, name))
        return source

    def destination(self, name: str) -> str:
        """The value of an output parameter, as text."""
        value = self.parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self.context.expressionContext())[0]
        return value if isinstance(value, str) else ""
