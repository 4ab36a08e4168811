"""The study as files: its model, and a PyQGIS script that makes its maps."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QIODevice, QSaveFile

from ...algorithms.messages import InputError, tr
from ...processing.bme.bmegrid import RASTERS
from . import plans
from .calls import Invocation, Link, Plan
from .study import COVARIATES, LAYERS, Study

_OPENING = '''"""A BME study from Entropia's workbench. Run it in the Python console of QGIS."""

import processing
from qgis.core import QgsCoordinateReferenceSystem, QgsProject, QgsRasterLayer, QgsVectorLayer


def find_layer(layer_id, source, name, provider):
    """The layer in the open project, or else from its source."""
    layer = QgsProject.instance().mapLayer(layer_id)
    kind = QgsRasterLayer if provider == "gdal" else QgsVectorLayer
    return kind(source, name, provider) if layer is None else layer

'''
_RESULTS = {
    "explore": "means",
    "meantrend": "trend",
    "fitcovariance": "fitted",
    "bmepoints": "fitted",
    "bmegrid": "maps",
}


def save_model(study: Study, path: str) -> Plan[None]:
    _write(path, Path((yield from plans.covariance(study))["OUTPUT_MODEL"]).read_bytes())
    study.noticed.emit(tr("Saved {file}", file=path))


def save_script(study: Study, path: str) -> Plan[None]:
    _write(path, script(study, (yield from plans.map_call(study))).encode())
    notes = [tr("Saved {file}", file=path)]
    for layer in (study.layer(name) for name in LAYERS):
        if layer is not None and (layer.isTemporary() or layer.isModified() or layer.vectorJoins()):
            notes.append(
                tr(
                    "'{layer}' is temporary, joined or has unsaved edits, so the script needs this project to be open.",
                    layer=layer.name(),
                )
            )
    study.noticed.emit("\n".join(notes))


def script(study: Study, maps: Invocation) -> str:
    """Whatever came from the user is written with `repr`, so it stays text."""
    lines = [_OPENING]
    names = {study.get("INPUT"): "observations", study.get("MASK"): "mask"}
    names |= {layer_id: f"covariate_{number}" for number, layer_id in enumerate(study.covariate_ids(), 1)}
    for layer_id, name in names.items():
        if (layer := study.project.mapLayer(layer_id or "")) is not None:
            facts = layer.id(), layer.publicSource(), layer.name(), layer.providerType()  # without any password
            lines += [f"{name} = find_layer(", *(f"    {fact!r}," for fact in facts), ")"]
            if layer.crs() != layer.dataProvider().crs():
                lines.append(f"{name}.setCrs(QgsCoordinateReferenceSystem({layer.crs().toWkt()!r}))")
    variables: dict[Invocation, str] = {}

    def entry(call: Invocation, name: str, value: Any) -> str:
        if isinstance(value, Link):
            return f"{variables[value.outcome.call]}[{value.output!r}],"
        if name in LAYERS:
            return f"{names[value]},"
        if name in COVARIATES:
            return f"[{', '.join(names[layer_id] for layer_id in value)}],"
        passed = call.value(name, value)
        is_choice = isinstance(value, str) and passed != value
        return f"{passed!r},  # {value}" if is_choice else f"{passed!r},"

    for call in dict.fromkeys(_in_order(maps)):
        variables[call] = "edited" if "COVARIANCE" in dict(call.inputs) else _RESULTS[call.algorithm]
        outputs = [name for name in call.outputs if name != "REPORT" or call is maps]
        function = "runAndLoadResults" if call is maps else "run"
        hints = dict.fromkeys(RASTERS, "  # or a file") if call is maps else {}
        lines += [
            f"\n{variables[call]} = processing.{function}(",
            f"    'entropia:{call.algorithm}',",
            "    {",
            *(f"        {name!r}: {entry(call, name, value)}" for name, value in call.inputs),
            *(f"        {name!r}: 'TEMPORARY_OUTPUT',{hints.get(name, '')}" for name in outputs),
            "    },",
            ")",
        ]
    return "\n".join(lines) + "\n"


def _in_order(call: Invocation) -> Iterator[Invocation]:
    for _, value in call.inputs:
        if isinstance(value, Link):
            yield from _in_order(value.outcome.call)
    yield call


def _write(path: str, content: bytes) -> None:
    file = QSaveFile(path)
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) == len(content) and file.commit()):
        raise InputError("A file could not be read or written: {cause}", cause=f"{path}: {file.errorString()}")
