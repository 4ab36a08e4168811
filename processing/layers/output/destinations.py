"""Where a result is to go, and the check that putting it there destroys none of the user's data."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import (
    QgsDataSourceUri,
    QgsFileUtils,
    QgsProcessing,
    QgsProcessingOutputLayerDefinition,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from ....algorithms.messages import InputError
from ...call import Call
from ..vector.plain_file import uri_parts, vector_layer
from .geopackage import layer_names
from .staging import Staging, require_replaceable, require_writable

_HOLD_SEVERAL = (".gpkg", ".sqlite", ".db", ".xlsx", ".ods")


@dataclass(frozen=True)
class Destination:
    """A whole file, or with `table` one layer in it."""

    path: Path
    table: str = ""
    position: int | None = None
    """That of an input's layer in its file, if it was not given by name."""


class Destinations:
    def __init__(self, run: Call, staging: Staging) -> None:
        self._run, self._staging = run, staging

    def check_all(self) -> None:
        """Refuse a bad destination before the work starts, not after it."""
        for definition in self._run.algorithm.destinationParameterDefinitions():
            name, kind = definition.name(), definition.type()
            text = self._run.destination(name)
            if kind == "sink":
                if (place := self.of_features(name)) is not None:
                    self._staging.prepare(place.path.resolve().parent)
                    (require_writable if place.table else require_replaceable)(place.path)
            elif text and text != QgsProcessing.TEMPORARY_OUTPUT:
                path = Path(text).resolve()
                if kind != "folderDestination":
                    self.check(Destination(path))
                    require_replaceable(path)
                self._staging.prepare(path if kind == "folderDestination" else path.parent)

    def of_features(self, name: str) -> Destination | None:
        """None for a memory layer, a database table or a layer to append to.

        A GeoPackage that holds other layers keeps them: the result becomes one more, named after the file.
        """
        value, text = self._run.parameters.get(name), self._run.destination(name)
        if text in ("", QgsProcessing.TEMPORARY_OUTPUT):
            return None
        if isinstance(value, QgsProcessingOutputLayerDefinition) and value.useRemapping():
            return None
        scheme, colon, rest = text.partition(":")
        if scheme == "ogr" and (uri := QgsDataSourceUri(rest)).database():
            place = Destination(Path(uri.database()), uri.table())
        elif colon and len(scheme) > 1 and scheme.isalnum() and scheme != "ogr":
            return None
        else:
            file, _, table = text.removeprefix("ogr:").partition("|layername=")
            known = QgsVectorFileWriter.driverForExtension(Path(file).suffix)
            place = Destination(Path(file if known else file + ".gpkg"), table)
        if place.path.suffix.lower() != ".gpkg":
            self.check(place)
            return None if place.table else place
        if not place.table and _others_in(place.path):
            place = Destination(place.path, place.path.stem)
        self.check(place)
        return place

    def check(self, place: Destination) -> None:
        """Refuse to replace an input of this run, or a file in which there are other layers."""
        if not place.path.is_file():
            return
        for parameter, used in self._inputs:
            if not place.path.samefile(used.path):
                continue
            table = used.table
            if used.position is not None and used.path.suffix.lower() == ".gpkg":
                table = "".join(layer_names(used.path)[used.position :][:1])
            whole = not (place.table and table)
            if whole or place.table.casefold() == table.casefold():
                raise InputError(
                    "The result would replace '{file}', which this run reads as {parameter}. Give the result "
                    "another name.",
                    file=place.path.name if whole else f"{place.path.name}: {place.table}",
                    parameter=parameter,
                )
        if not place.table and (others := _others_in(place.path)):
            raise InputError(
                "'{file}' holds other layers ({names}), which the result would replace. Give it a file of its own.",
                file=place.path.name,
                names=", ".join(others[:10]),
            )

    @cached_property
    def _inputs(self) -> list[tuple[str, Destination]]:
        run = self._run
        return [
            (definition.name(), used)
            for definition in run.algorithm.parameterDefinitions()
            if run.given(definition.name())
            for used in _files_read(run, definition.name(), definition.type())
            if used.path.is_file()
        ]


def _others_in(path: Path) -> list[str]:
    """What a file holds beside the layer that a result of that file name would be."""
    if path.suffix.lower() not in _HOLD_SEVERAL or not path.is_file():
        return []

    return [name for name in layer_names(path) if name.casefold() != path.stem.casefold()]


def _with_dependencies(run: Call, layers: list[Any]) -> list[Any]:
    """The layers, the tables that are joined to them or that a virtual layer queries, and so on."""
    found, project = list(filter(None, layers)), run.context.project()
    for layer in found:  # which grows
        used = [project.mapLayer(one.layerId()) for one in layer.dependencies()] if project else []
        used += [join.joinLayer() for join in layer.vectorJoins()] if isinstance(layer, QgsVectorLayer) else []
        found += [other for other in used if other is not None and other not in found]
    return found


def _files_read(run: Call, name: str, kind: str) -> Iterator[Destination]:
    layers: list[Any] = []
    if kind == "file":
        yield Destination(Path(run.text(name)))
    elif kind == "source":
        layers = [vector_layer(run, run.parameters[name])]
    elif kind == "raster":  # QGIS 4 may wrap it in a definition, which only this call unwraps
        layers = [run.algorithm.parameterAsRasterLayer(run.parameters, name, run.context)]
    elif kind in ("vector", "layer", "multilayer"):
        layers = run.algorithm.parameterAsLayerList(run.parameters, name, run.context)
    for layer in _with_dependencies(run, layers):
        parts = uri_parts(layer)
        path = Path(parts.get("path", ""))
        table = parts.get("layerName", "")
        yield Destination(path, table, None if table else parts.get("layerId", 0))
        yield from (Destination(Path(file)) for file in QgsFileUtils.sidecarFilesForPath(str(path)))
        if path.suffix.lower() == ".vrt" and layer.isValid():
            yield from (Destination(Path(file)) for file in gdal.OpenEx(str(path)).GetFileList())
