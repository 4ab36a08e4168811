"""The dialog of an algorithm."""

from __future__ import annotations

from qgis.core import Qgis, QgsProcessingAlgorithm
from qgis.PyQt.QtWidgets import QWidget

try:
    from processing.gui.AlgorithmDialog import AlgorithmDialog
except ImportError:  # QGIS 4.2 renamed it
    from processing.gui.algorithm_widget import AlgorithmWidget as AlgorithmDialog


def folded_dialog(algorithm: QgsProcessingAlgorithm, parent: QWidget) -> QWidget:
    """QGIS's own dialog, with the advanced outputs moved under Advanced. By itself it folds only inputs."""
    dialog = AlgorithmDialog(algorithm, parent=parent)
    panel = dialog.mainWidget()
    for output in algorithm.destinationParameterDefinitions():
        if output.flags() & Qgis.ProcessingParameterFlag.Advanced:
            wrapper = panel.wrappers[output.name()]
            panel.addParameterLabel(output, wrapper.wrappedLabel())
            panel.addParameterWidget(output, wrapper.wrappedWidget())
    return dialog
