"""QGIS takes the first line of a CSV file for its header. Where it is not, the run reads a copy in which it is."""

from __future__ import annotations

import csv
from contextlib import suppress
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingUtils, QgsVectorLayer

from ....algorithms.messages import InputError, tr
from ...call import Call
from .plain_file import plain_file, uri_parts, vector_layer
from .text_table import SUFFIXES, TextTable


def text_file(run: Call, parameter: str) -> Path | None:
    """The text file behind a layer, unless QGIS makes points of it, or it is filtered, joined or being edited."""
    file = plain_file(run, parameter)
    return file.path if file and file.path.suffix.lower() in SUFFIXES and not file.layer.isSpatial() else None


def tidied_parameters(run: Call) -> dict[str, Any]:
    """The run's parameters, with each such file replaced by its copy."""
    parameters, definitions = dict(run.parameters), run.algorithm.parameterDefinitions()
    for name in (one.name() for one in definitions if one.type() == "source" and run.given(one.name())):
        if (path := text_file(run, name)) is None:
            continue
        chosen = {
            one.name(): run.texts(one.name())
            for one in definitions
            if one.type() == "field" and one.parentLayerParameterName() == name and run.given(one.name())
        }
        layer: Any = vector_layer(run, run.parameters[name])
        text, seen = (
            TextTable.of(path, [field for fields in chosen.values() for field in fields]),
            layer.fields().names(),
        )
        if text.layout.first_data_row == 1 and not text.totals and len(seen) >= len(text.layout.header):
            continue
        text.explain(run)
        parameters[name] = _copy(run, text, layer)
        # The dialog offered the columns under QGIS's names for them, such as field_3.
        header, known = parameters[name].fields().names(), parameters[name].fields().lookupField
        meant = {old: new for old, new in zip(seen, header, strict=False) if known(old) < 0}
        for key, fields in chosen.items():
            renamed = [meant.get(field, field) for field in fields]
            parameters[key] = renamed if run.algorithm.parameterDefinition(key).allowMultiple() else "".join(renamed)
    return parameters


def _copy(run: Call, text: TextTable, original: QgsVectorLayer) -> QgsVectorLayer:
    path = Path(QgsProcessingUtils.generateTempFilename("table.csv", run.context)).with_name(text.path.stem + ".csv")
    with path.open("w", encoding="utf-8", errors="surrogateescape", newline="") as stream:
        writer = csv.writer(stream, quoting=csv.QUOTE_ALL)
        for row in text.rows():
            run.runner.check()
            writer.writerow(row)
    layer = QgsVectorLayer(str(path), original.name(), "ogr")
    layer.setProviderEncoding(original.dataProvider().encoding())
    run.context.temporaryLayerStore().addMapLayer(layer)
    return layer


def header_advice(run: Call, parameter: str, fields: list[str]) -> str:
    """A sentence for a message about missing `fields`, if they stand further down the layer's text file."""
    layer = vector_layer(run, run.parameters.get(parameter))
    path = Path(uri_parts(layer).get("path", "") if layer else "")
    with suppress(InputError):
        if path.suffix.lower() in SUFFIXES and path.is_file():
            layout = TextTable.of(path, fields).layout
            if layout.skipped and set(fields) <= set(layout.header):
                return " " + tr(
                    "The header of '{file}' is on line {line}. Add the file with Add Delimited Text Layer, and have "
                    "it discard the {count} line(s) above.",
                    file=path.name,
                    line=layout.skipped + 1,
                    count=layout.skipped,
                )
    return ""
