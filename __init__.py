"""Entropia: mapping under uncertainty, as a QGIS Processing plugin and an array library."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin import Plugin


def classFactory(iface: "QgisInterface | None") -> "Plugin":
    """QGIS's entry point. The import is inside so that `entropia.algorithms` needs no QGIS."""
    from .plugin import Plugin

    return Plugin(iface)
