"""One run of an algorithm: a call, and the results that it writes."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from types import TracebackType
from typing import Any

from qgis.core import QgsProcessing, QgsProcessingFeatureSource

from ..algorithms.messages import compile_watchers, is_cancelled, tr
from .call import Call
from .cluster import client_for
from .layers.output.destinations import Destination, Destinations
from .layers.output.loading import FirstView, style_on_load
from .layers.output.staging import Staging
from .layers.output.styles import Style
from .layers.vector.placed import placed_source
from .layers.vector.tidy_text import tidied_parameters


class Run(Call):
    """Files are written aside and take their places together, only when the `with` block ends well."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.given("OUTPUT_FIGURES") and not self.given("REPORT"):  # they are the figures of the report
            self.parameters["REPORT"] = QgsProcessing.TEMPORARY_OUTPUT
        self.results: dict[str, Any] = {}
        self.staging = Staging()
        self.destinations = Destinations(self, self.staging)
        self.view = FirstView(self)
        self._compiling = False

    def __enter__(self) -> Run:
        with ExitStack() as ending:
            ending.callback(self.staging.discard)
            self.destinations.check_all()
            self.parameters = tidied_parameters(self)
            self.runner = replace(self.runner, client=ending.enter_context(client_for(self)))
            ending.callback(is_cancelled.reset, is_cancelled.set(self.runner.cancelled))
            compile_watchers.append(self._announce_compiling)
            ending.callback(compile_watchers.remove, self._announce_compiling)
            self._ending = ending.pop_all()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        with self._ending:
            if error is None:
                self.runner.check(1.0)
                with self.staging.taking_turns(self.runner.check) as replaced:
                    for package in replaced:  # another run may have added a layer meanwhile
                        self.destinations.check(Destination(package))
                    self.staging.commit()
                self.view.arrange(self.results)

    def _announce_compiling(self) -> None:
        if not self._compiling:
            self._compiling = True
            self.feedback.pushInfo(tr("Compiling for this computer. It takes up to half a minute, only this once."))

    def source(self, name: str) -> QgsProcessingFeatureSource:
        """A table with columns of longitude and latitude comes as points, where the run has a use for them."""
        return placed_source(self, name, super().source(name))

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

    def folder_output(self, name: str) -> Path | None:
        """A result that is a folder, or None if it was not asked for. Write its files through `path_for`."""
        if not self.given(name):
            return None
        if name not in self.results:  # a temporary folder is a new one each time that it is asked for
            self.results[name] = self.text(name)
        return Path(self.results[name])

    def layer_output(self, name: str, style: Style | None = None) -> Path:
        """Where to write a result that is a layer in a file. It gets `style` if it is loaded into a project."""
        self.results[name] = self.algorithm.parameterAsOutputLayer(self.parameters, name, self.context)
        style_on_load(self.context, self.results[name], style)
        return self.path_for(self.results[name])
