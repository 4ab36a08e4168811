"""The rules that hold the tree together."""

import ast
import doctest
import importlib
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
import tomllib

ROOT = Path(__file__).resolve().parents[1]
SOURCES = sorted(file for top in ("algorithms", "processing", "ui") for file in (ROOT / top).rglob("*.py"))
FORBIDDEN = {
    "algorithms": ("qgis", "PyQt5", "PyQt6", "osgeo", "processing", "entropia.processing", "entropia.ui"),
    "processing": ("PyQt5", "PyQt6", "entropia.ui"),
    "ui": ("PyQt5", "PyQt6"),
}


def module_name(file):
    return ".".join(["entropia", *file.relative_to(ROOT).with_suffix("").parts]).removesuffix(".__init__")


def imports(file):
    package = ["entropia", *file.relative_to(ROOT).parent.parts]
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else []
            yield from (".".join([*base, *filter(None, [node.module]), alias.name]) for alias in node.names)


def test_imports_run_one_way():
    wrong = [
        (module_name(file), name)
        for file in SOURCES
        for name in imports(file)
        if any(f"{name}.".startswith(f"{banned}.") for banned in FORBIDDEN[file.relative_to(ROOT).parts[0]])
    ]
    assert not wrong


def test_only_the_compiler_package_imports_numba():
    """Its first lines refuse a host that numba would end."""
    users = {file.parent for file in SOURCES for name in imports(file) if name.split(".")[0] in ("numba", "llvmlite")}
    assert users == {ROOT / "algorithms" / "core" / "jit"}


def test_no_folder_holds_more_than_twenty_files():
    counts = Counter(file.parent for file in SOURCES)
    assert {folder: count for folder, count in counts.items() if count > 20} == {}


def test_few_imports_stand_inside_functions():
    """Those that remain are of reports and optional packages. Others go under `if DEFERRED:`."""
    inside = {
        (file, node.lineno)
        for file in SOURCES
        for function in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert len(inside) <= 60


def test_no_module_imports_itself_by_way_of_others():
    """Imports for types alone and imports inside functions count too."""
    modules = {module_name(file): file for file in SOURCES}
    needs = {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(file)} & modules.keys()
        for module, file in modules.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(modules)


def test_the_wheel_lists_every_package_and_the_plugin_has_its_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = {module_name(file) for file in SOURCES if file.name == "__init__.py"} | {"entropia"}
    assert set(project["tool"]["setuptools"]["packages"]) == packages
    assert f"version={project['project']['version']}\n" in (ROOT / "metadata.txt").read_text()


@pytest.mark.parametrize("name", [module_name(file) for file in SOURCES if ">>>" in file.read_text(encoding="utf-8")])
def test_docstring_examples(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0


def test_loading_needs_no_heavy_package_and_a_run_says_how_to_get_numba():
    script = f"""
import runpy, sys
sys.modules["numba"] = None
application, plugin = runpy.run_path({str(ROOT / "tools" / "headless.py")!r})["start_qgis"]()
print([name for name in ("scipy", "pandas", "matplotlib", "entropia.algorithms.core.arrays") if name in sys.modules])
print(application.processingRegistry().algorithmById("entropia:bmegrid").canExecute(), flush=True)
"""
    printed = subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True).stdout
    assert printed.startswith("[]\n(False,")
    assert "lacks: numba" in printed


def test_every_algorithm_and_parameter_has_help(qgis_app):
    for algorithm in qgis_app.processingRegistry().providerById("entropia").algorithms():
        assert algorithm.displayName()
        assert algorithm.shortHelpString()
        assert [parameter.name() for parameter in algorithm.parameterDefinitions() if not parameter.help()] == []
