"""What the plugin's window adds to the algorithms. `ui` fills it in where QGIS has a window."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

from qgis.core import QgsProcessingAlgorithm, QgsRasterLayer


class Desktop:
    make_dialog: ClassVar[Callable[[QgsProcessingAlgorithm, Any], Any] | None] = None
    """Makes an algorithm's dialog, given its parent."""

    set_clock: ClassVar[Callable[[QgsRasterLayer], None] | None] = None
    """Has the Temporal Controller play the dated bands of a new map."""
