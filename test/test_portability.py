"""QGIS 4 runs on Qt 6, which has dropped what this finds. Qt 5 still accepts it all, so no other test would tell."""

import ast
import enum
import importlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
SOURCES = [
    *ROOT.glob("*.py"),
    *(file for top in ("algorithms", "processing", "ui", "tools") for file in (ROOT / top).rglob("*.py")),
]

GONE_MODULES = re.compile(r"PyQt[56]|PySide|^sip$|QtWebKit|QtScript|QtXmlPatterns|_rc$|backend_qt5")
GONE_NAMES = re.compile(
    r"exec_|print_|qApp|QRegExp(Validator)?|QDesktopWidget|QTextCodec|QMatrix|QDirModel|QGLWidget|QSound"
    r"|(to|from|set)Time_t|setMargin|setTabStopWidth|setCodec|MidButton|SystemLocale\w+Date|DefaultLocale\w+Date"
)


def resolve(node, imported):
    """The object of Qt or QGIS that a dotted name stands for."""
    if isinstance(node, ast.Attribute):
        owner = resolve(node.value, imported)
        return None if owner is None else getattr(owner, node.attr, None)
    return imported.get(node.id) if isinstance(node, ast.Name) else None


def is_unscoped(node, imported):
    """`Qt.Checked`, where Qt 6 wants `Qt.CheckState.Checked`."""
    kind = type(resolve(node, imported))
    is_member = issubclass(kind, enum.Enum) or type(kind).__name__ == "enumtype"
    return is_member and resolve(node.value, imported) is not kind


def is_variant_type(node):
    """Qt 6 has `QMetaType.Type` in place of `QVariant.Type`."""
    return getattr(node.value, "id", "") == "QVariant" and node.attr == "Type"


def qt5_only(source):
    nodes = list(ast.walk(ast.parse(source)))
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    imported, names = {}, []
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            modules.append(node.module or "")
            names += [alias.name for alias in node.names]
            if modules[-1].startswith("qgis"):
                module = importlib.import_module(node.module)
                imported |= {alias.asname or alias.name: getattr(module, alias.name, None) for alias in node.names}
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    found = [*filter(GONE_MODULES.search, modules), *filter(GONE_NAMES.fullmatch, names)]
    found += [node.attr for node in attributes if GONE_NAMES.fullmatch(node.attr)]
    found += [ast.unparse(node) for node in attributes if is_unscoped(node, imported) or is_variant_type(node)]
    for widget in (node for node in nodes if isinstance(node, ast.ClassDef) and node.bases):
        inherited = {"self": resolve(widget.bases[0], imported)}
        inside = [node for node in ast.walk(widget) if isinstance(node, ast.Attribute)]
        found += [ast.unparse(node) for node in inside if is_unscoped(node, inherited)]
    return found


def test_the_plugin_uses_nothing_that_only_qt5_has(qgis_app):
    found = {str(file.relative_to(ROOT)): qt5_only(file.read_text(encoding="utf-8")) for file in SOURCES}
    assert {file: faults for file, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("from PyQt5.QtCore import QObject", "PyQt5.QtCore"),
        ("import sip", "sip"),
        ("from matplotlib.backends.backend_qt5agg import FigureCanvas", "matplotlib.backends.backend_qt5agg"),
        ("from qgis.PyQt.QtCore import QVariant\nQVariant.Double", "QVariant.Double"),
        ("from qgis.PyQt.QtCore import QVariant\nQVariant.Type.Double", "QVariant.Type"),
        ("dialog.exec_()", "exec_"),
        ("from qgis.PyQt.QtCore import Qt\nQt.Checked, Qt.CheckState.Checked", "Qt.Checked"),
        ("from qgis.core import QgsTask\nQgsTask.CanCancel", "QgsTask.CanCancel"),
        ("from qgis.core import Qgis\nQgis.Warning, Qgis.MessageLevel.Warning", "Qgis.Warning"),
        ("from qgis.PyQt.QtWidgets import QDialog\nclass A(QDialog):\n def f(self): self.Accepted", "self.Accepted"),
    ],
)
def test_the_check_finds(qgis_app, source, fault):
    assert qt5_only(source) == [fault]


def test_the_plugin_is_python_3_10():
    for file in SOURCES:
        assert isinstance(ast.parse(file.read_text(encoding="utf-8"), file, feature_version=(3, 10)), ast.Module)
