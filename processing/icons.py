"""The icons: the plugin's own, and one named after each Toolbox group."""

from pathlib import Path

from qgis.PyQt.QtGui import QIcon


def icon_path(name: str = "entropia") -> str:
    return str(Path(__file__).parents[1] / "resources" / "icons" / f"{name}.svg")


def icon(name: str = "entropia") -> QIcon:
    return QIcon(icon_path(name))
