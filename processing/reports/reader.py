"""Feedback for a caller that shows a run's report itself, as the workbench does."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingFeedback


class Reader(QgsProcessingFeedback):
    """A run with this feedback writes no REPORT file. It leaves the report's `blocks` here, their charts undrawn."""

    def __init__(self) -> None:
        super().__init__(False)
        self.blocks: list[dict[str, Any]] = []
        self.notes: list[str] = []
        self.warnings: list[str] = []
        self.errors: list[str] = []

    def pushInfo(self, text: str) -> None:
        self.notes.append(text)

    def pushWarning(self, text: str) -> None:
        self.warnings.append(text)

    def reportError(self, text: str, fatalError: bool = False) -> None:  # noqa: N803 - QGIS names it
        self.errors.append(text)
