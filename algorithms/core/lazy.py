"""Imports that wait until they are needed, so that QGIS starts quickly, and starts even without numba.

A module writes them as ordinary imports under `if DEFERRED:`. Editors and mypy read that block like any other, but
Python skips it. The functions here read it from the module's source, and carry it out when they are asked to.
"""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

from ..messages import is_cancelled
from ..runner import Runner

DEFERRED: bool = False
IMPORTER = "entropia-importer"
"""The name of the threads that import."""


def import_deferred(module: str, cancelled: Callable[[], bool] = lambda: False) -> None:
    """Give the module of that name all its deferred imports. They take seconds, so the wait can be `cancelled`."""
    for name in _deferred(module):
        if name not in vars(sys.modules[module]):
            Runner(cancelled=cancelled).aside(partial(_import, module, name), IMPORTER)


def import_aside(name: str, package: str | None = None) -> None:
    """Import a module that is slow to load and that only some runs need, so that a cancel is heard meanwhile."""
    Runner(cancelled=is_cancelled.get()).aside(partial(import_module, name, package), IMPORTER)


def lazy_exports(package: str) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of a package whose deferred imports are each made when they are first used."""

    def attribute(name: str) -> Any:
        if name not in _deferred(package):
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return _import(package, name)

    return attribute, lambda: sorted({*vars(sys.modules[package]), *_deferred(package)})


def _import(module: str, name: str) -> Any:
    namespace = vars(sys.modules[module])
    if name not in namespace:
        origin, attribute = _deferred(module)[name]
        if attribute is None:
            namespace[name] = import_module(origin)
        else:
            namespace[name] = getattr(__import__(origin, fromlist=[attribute]), attribute)
    return namespace[name]


@cache
def _deferred(module: str) -> dict[str, tuple[str, str | None]]:
    """For each name that the block binds, the module that it comes from and its name there, if it is not the module."""
    loaded = sys.modules[module]
    found: dict[str, tuple[str, str | None]] = {}
    for block in ast.parse(Path(str(loaded.__file__)).read_bytes()).body:
        if isinstance(block, ast.If) and ast.unparse(block.test) == "DEFERRED":
            for line in block.body:
                if isinstance(line, ast.ImportFrom):
                    origin = resolve_name("." * line.level + (line.module or ""), loaded.__package__)
                    found |= {alias.asname or alias.name: (origin, alias.name) for alias in line.names}
                elif isinstance(line, ast.Import):
                    found |= {alias.asname or alias.name: (alias.name, None) for alias in line.names}
    return found
