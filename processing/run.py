"""One run of an algorithm: its parameter values, its log and its results."""

from __future__ import annotations

import math
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from types import TracebackType
from typing import Any

import numpy as np
from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
)

from ..algorithms.messages import InputError, compile_watchers, tr
from ..algorithms.runner import Runner
from .cluster import client_for
from .layers.output.destinations import Destination, Destinations
from .layers.output.staging import Staging
from .layers.output.styles import Style, style_on_load
from .layers.vector.tidy_text import tidied_parameters


class Run:
    """Files are written aside and take their places together, only when the `with` block ends well."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> None:
        self.algorithm = algorithm
        # QGIS reads a numpy number, as a script easily passes, as 0.
        self.parameters = {key: one.item() if isinstance(one, np.generic) else one for key, one in parameters.items()}
        self.context = context
        self.feedback = feedback
        self.runner = Runner(
            threads=context.maximumThreads() if context.maximumThreads() > 0 else Runner().threads,
            progress=lambda share: feedback.setProgress(100 * share),
            cancelled=feedback.isCanceled,
        )
        self.results: dict[str, Any] = {}
        self.notes: list[str] = []
        self.warnings: list[str] = []
        self.staging = Staging()
        self.destinations = Destinations(self)
        self._compiling = False

    def __enter__(self) -> Run:
        with ExitStack() as ending:
            ending.callback(self.staging.discard)
            self.destinations.check_all()
            self.parameters = tidied_parameters(self)
            self.runner = replace(self.runner, client=ending.enter_context(client_for(self)))
            compile_watchers.append(self._announce_compiling)
            ending.callback(compile_watchers.remove, self._announce_compiling)
            self._ending = ending.pop_all()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        with self._ending:
            if error is None:
                self.runner.check(1.0)
                self.staging.commit()

    def _announce_compiling(self) -> None:
        if not self._compiling:
            self._compiling = True
            self.feedback.pushInfo(tr("Compiling for this computer. It takes up to half a minute, only this once."))

    def log(self, *lines: str) -> None:
        """Tell the user what was done. The report repeats it."""
        for line in lines:
            self.notes.append(line)
            self.feedback.pushInfo(line)

    def warn(self, *lines: str) -> None:
        """Tell the user what may make the result misleading. The report opens with it."""
        for line in lines:
            self.warnings.append(line)
            self.feedback.pushWarning(line)

    def given(self, name: str) -> bool:
        """Whether the user gave the parameter a value."""
        value = self.parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = self.destinations.text(name)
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
            raise InputError(tr("{parameter} must be a finite number.", parameter=name))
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
                raise InputError(tr("{parameter} must be a finite number.", parameter=name)) from None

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

    def source(self, name: str) -> QgsProcessingFeatureSource:
        source = self.algorithm.parameterAsSource(self.parameters, name, self.context)
        if source is None:
            raise InputError(self.algorithm.invalidSourceError(self.parameters, name))
        return source

    def path_for(self, destination: str | Path) -> Path:
        """Where to write the file that becomes `destination` if the run ends well."""
        self.destinations.check(Destination(Path(destination)))
        return self.staging.path_for(destination)

    def file_output(self, name: str) -> Path | None:
        """Where to write a file result, or None if it was not asked for."""
        if not self.given(name):
            return None
        self.results[name] = self.algorithm.parameterAsFileOutput(self.parameters, name, self.context)
        return self.path_for(self.results[name])

    def layer_output(self, name: str, style: Style | None = None) -> Path:
        """Where to write a result that is a layer in a file. It gets `style` if it is loaded into a project."""
        self.results[name] = self.algorithm.parameterAsOutputLayer(self.parameters, name, self.context)
        style_on_load(self.context, self.results[name], style)
        return self.path_for(self.results[name])
