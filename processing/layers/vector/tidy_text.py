"""QGIS takes the first row of a CSV file or sheet for its header. Where it is not, the run reads a tidy copy."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import QgsFeatureRequest, QgsProcessingUtils, QgsProviderRegistry, QgsVectorLayer

from ....algorithms.messages import InputError, tr
from ...call import Call
from .encoding import Encoding
from .plain_file import plain_file, uri_parts, vector_layer
from .text_table import LINES_JUDGED, SUFFIXES, TextTable, scan
from .values import plain

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_UNNAMED = re.compile(r"field_?\d+", re.I)
_OF_COPIES = Encoding("UTF-8", "")


def text_table(run: Call, parameter: str, expected: Sequence[str]) -> TextTable | None:
    """The text behind a parameter, unless it is a layer that has points, or is filtered, joined or being edited."""
    if run.algorithm.parameterDefinition(parameter).type() == "file":
        return TextTable.of(Path(run.text(parameter)), expected, Encoding.of(run), run.runner)
    file = plain_file(run, parameter)
    if file is None or file.path.suffix.lower() not in SUFFIXES or file.layer.isSpatial():
        return None
    encoding = _OF_COPIES if file.layer.customProperty("entropia/copy") else Encoding.of(run, file.layer)
    return TextTable.of(file.path, expected, encoding, run.runner)


def tidied_parameters(run: Call) -> dict[str, Any]:
    """The run's parameters, with each such table replaced by its copy."""
    parameters, definitions = dict(run.parameters), run.algorithm.parameterDefinitions()
    for name in (one.name() for one in definitions if one.type() == "source" and run.given(one.name())):
        chosen = {
            one.name(): run.texts(one.name())
            for one in definitions
            if one.type() == "field" and one.parentLayerParameterName() == name and run.given(one.name())
        }
        layer: Any = vector_layer(run, run.parameters[name])
        text = _untidy_table(run, name, layer, [field for fields in chosen.values() for field in fields])
        if text is None:
            continue
        text.explain(run)
        copy = parameters[name] = QgsVectorLayer(str(_written(run, text.path, text.rows())), layer.name(), "ogr")
        copy.setProviderEncoding(_OF_COPIES.name)
        copy.setCustomProperty("entropia/copy", True)
        run.context.temporaryLayerStore().addMapLayer(copy)
        # The dialog offered the columns under QGIS's names for them, such as field_3.
        pairs = zip(layer.fields().names(), copy.fields().names(), strict=False)
        meant = {old: new for old, new in pairs if copy.fields().lookupField(old) < 0}
        for key, fields in chosen.items():
            renamed = [meant.get(field, field) for field in fields]
            parameters[key] = renamed if run.algorithm.parameterDefinition(key).allowMultiple() else "".join(renamed)
    return parameters


def _untidy_table(run: Call, parameter: str, layer: QgsVectorLayer | None, expected: list[str]) -> TextTable | None:
    """The text of a table that QGIS shows wrongly. Any text file that is not in its layer's encoding is refused."""
    if layer is None:
        return None
    if text := text_table(run, parameter, expected):
        recoded = text.encoding.name != Encoding.of_layer(layer).name
        return text if recoded or text.padded or _is_misread(text, layer) else None
    path = _path_of(layer)
    if path.is_file() and (path.suffix.lower() in SUFFIXES or layer.providerType() == "delimitedtext"):
        scan(path, Encoding.of_layer(layer), run.runner)
    elif path.suffix.lower() in _WORKBOOKS and plain_file(run, parameter) and layer.featureCount():
        ids = sorted(layer.allFeatureIds())
        ends = QgsFeatureRequest().setFilterFids(ids[:LINES_JUDGED] + ids[-LINES_JUDGED:])
        if _is_misread(_sheet(run, layer, ends, expected), layer):
            return _sheet(run, layer, QgsFeatureRequest(), expected)
    return None


def _is_misread(text: TextTable, layer: QgsVectorLayer) -> bool:
    """GDAL also takes a header for data if one of its cells is a number, or if a sheet's next row holds only text."""
    seen, layout = layer.fields().names(), text.layout
    unnamed = layout.headed and all(map(_UNNAMED.fullmatch, seen))
    return unnamed or layout.first_data_row > 1 or text.totals or len(seen) < len(layout.header)


def _sheet(run: Call, layer: QgsVectorLayer, request: QgsFeatureRequest, expected: list[str]) -> TextTable:
    def rows() -> Iterator[list[Any]]:
        if not all(map(_UNNAMED.fullmatch, names := layer.fields().names())):
            yield ["" if _UNNAMED.fullmatch(name) else name for name in names]
        for feature in layer.getFeatures(request):
            yield [
                str(cell).removesuffix(".0") if isinstance(cell, float) else plain(cell)
                for cell in feature.attributes()
            ]

    path = _path_of(layer)
    return replace(TextTable.of(_written(run, path, rows()), expected, _OF_COPIES, run.runner), name=path.name)


def _written(run: Call, original: Path, rows: Iterable[Sequence[Any]]) -> Path:
    path = Path(QgsProcessingUtils.generateTempFilename("table.csv", run.context)).with_name(original.stem + ".csv")
    with path.open("w", encoding=_OF_COPIES.name, newline="") as stream:
        writer = csv.writer(stream, quoting=csv.QUOTE_ALL)
        for row in rows:
            run.runner.check()
            writer.writerow(row)
    return path


def _path_of(layer: QgsVectorLayer) -> Path:
    return Path(uri_parts(layer).get("path", ""))


def header_advice(run: Call, parameter: str, fields: list[str]) -> str:
    """A sentence for a message about missing `fields`, if they stand further down, or may be on another sheet."""
    layer = vector_layer(run, run.parameters.get(parameter))
    if layer is not None and (path := _path_of(layer)).suffix.lower() in _WORKBOOKS:
        sheets = [sheet.name() for sheet in QgsProviderRegistry.instance().querySublayers(str(path))]
        advice = tr("The workbook has the sheets {names}. Add the right one as a layer.", names=", ".join(sheets))
        return f" {advice}" if len(sheets) > 1 else ""
    with suppress(InputError):
        if layer is not None and (path := _path_of(layer)).suffix.lower() in SUFFIXES and path.is_file():
            layout = TextTable.of(path, fields, Encoding.of_layer(layer), run.runner).layout
            if layout.skipped and set(fields) <= set(layout.header):
                return " " + tr(
                    "The header of '{file}' is on line {line}. Add the file with Add Delimited Text Layer, and have "
                    "it discard the {count} line(s) above.",
                    file=path.name,
                    line=layout.skipped + 1,
                    count=layout.skipped,
                )
    return ""
