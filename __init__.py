"""Entropia: mapping under uncertainty, as a QGIS Processing plugin and an array library."""

import sys

OLDEST_PYTHON = (3, 10)


def classFactory(iface: object) -> object:
    """QGIS's entry point. The imports are inside so that `entropia.algorithms` needs no QGIS."""
    if sys.version_info < OLDEST_PYTHON:
        from .ui.old_python import OldPythonNotice

        return OldPythonNotice(iface)
    from .plugin import Plugin

    return Plugin(iface)
