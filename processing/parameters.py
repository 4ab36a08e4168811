"""Short ways to declare QGIS's stock parameter types, each with its help."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from typing import TypeAlias

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ..algorithms.messages import tr

Parameter: TypeAlias = QgsProcessingParameterDefinition

POINTS = Qgis.ProcessingSourceType.VectorPoint
LINES = Qgis.ProcessingSourceType.VectorLine
POLYGONS = Qgis.ProcessingSourceType.VectorPolygon
TABLE = Qgis.ProcessingSourceType.Vector

_LARGEST_INTEGER = 2**31 - 1
# Users' own text is quoted, or is part of a path. What is left in capitals may be the name of a parameter.
_QUOTED_OR_NAME = re.compile(r"(?<!\w)'[^']*'(?!\w)|“[^”]*”|(?<![\w/\\-])[A-Z][A-Z_]+(?![\w/\\-]|\.\w)", re.ASCII)


def explained(parameter: Parameter, explanation: str) -> Parameter:
    parameter.setHelp(explanation)
    return parameter


def fold(parameter: Parameter, folded: bool = True) -> None:
    """Put a parameter under Advanced, or take it out."""
    advanced = Qgis.ProcessingParameterFlag.Advanced
    parameter.setFlags(parameter.flags() | advanced if folded else parameter.flags() & ~advanced)


def arranged(parameters: list[Parameter], first: list[str]) -> list[Parameter]:
    """Those named in `first`, in that order, and then the others, folded under Advanced."""
    rest = {parameter.name(): parameter for parameter in parameters}
    shown = [rest.pop(name) for name in first]
    for parameter in rest.values():
        fold(parameter)
    return [*shown, *rest.values()]


def with_labels(message: str, algorithm: QgsProcessingAlgorithm) -> str:
    """`message` with each parameter under its label in the dialog, and its name for scripts: “Time” (TIME)."""

    def labelled(match: re.Match[str]) -> str:
        name = match[0]
        parameter = algorithm.parameterDefinition(name)
        if parameter is None or name in parameter.description():  # CRS is also a plain word
            return name
        return f"“{parameter.description()}” ({name})"

    return _QUOTED_OR_NAME.sub(labelled, message)


def features(
    name: str, label: str, explanation: str, *kinds: Qgis.ProcessingSourceType, optional: bool = False
) -> Parameter:
    return explained(QgsProcessingParameterFeatureSource(name, label, list(kinds), optional=optional), explanation)


def field(
    name: str, label: str, explanation: str, *, of: str = "INPUT", optional: bool = True, multiple: bool = False
) -> Parameter:
    """A field of any type, since numbers and dates are often held as text."""
    parameter = QgsProcessingParameterField(name, label, None, of, allowMultiple=multiple, optional=optional)
    return explained(parameter, explanation)


def raster(name: str, label: str, explanation: str, *, optional: bool = True) -> Parameter:
    return explained(QgsProcessingParameterRasterLayer(name, label, optional=optional), explanation)


def rasters(name: str, label: str, explanation: str, *, optional: bool = True) -> Parameter:
    parameter = QgsProcessingParameterMultipleLayers(name, label, Qgis.ProcessingSourceType.Raster, optional=optional)
    return explained(parameter, explanation)


def number(
    name: str,
    label: str,
    explanation: str,
    default: float | None = None,
    *,
    least: float = -sys.float_info.max,
    most: float = sys.float_info.max,
) -> Parameter:
    """A number; with no default it may be left blank."""
    kind = Qgis.ProcessingNumberParameterType.Double
    parameter = QgsProcessingParameterNumber(name, label, kind, default, default is None, least, most)
    return explained(parameter, explanation)


def integer(
    name: str, label: str, explanation: str, default: int | None = None, *, least: int = 0, most: int = _LARGEST_INTEGER
) -> Parameter:
    parameter = number(name, label, explanation, default, least=least, most=most)
    parameter.setDataType(Qgis.ProcessingNumberParameterType.Integer)
    return parameter


def choice(name: str, label: str, explanation: str, options: Mapping[str, str], default: int = 0) -> Parameter:
    """One of `options`, shown as "key: description". `Run.choice` gives the key.

    Scripts pass the position, so new options go last.
    """
    labels = [f"{key}: {description}" for key, description in options.items()]
    return explained(QgsProcessingParameterEnum(name, label, labels, defaultValue=default), explanation)


def text(name: str, label: str, explanation: str, default: str | None = None) -> Parameter:
    return explained(QgsProcessingParameterString(name, label, default, optional=True), explanation)


def flag(name: str, label: str, explanation: str, *, default: bool = False) -> Parameter:
    return explained(QgsProcessingParameterBoolean(name, label, default), explanation)


def file(name: str, label: str, explanation: str, kinds: str, *, optional: bool = False) -> Parameter:
    """An existing file; `kinds` is a filter such as "JSON (*.json)"."""
    return explained(QgsProcessingParameterFile(name, label, optional=optional, fileFilter=kinds), explanation)


def encoding() -> Parameter:
    explanation = tr("Of the text files, such as GBK or windows-1252. Blank is UTF-8, or a layer's own encoding.")
    return text("ENCODING", tr("Text encoding"), explanation)


def extent(explanation: str) -> Parameter:
    return explained(QgsProcessingParameterExtent("EXTENT", tr("Extent"), optional=True), explanation)


def seed() -> Parameter:
    return integer("SEED", tr("Random seed"), tr("The same seed gives the same result."), 0)


def missing() -> Parameter:
    explanation = tr(
        "Numbers that mean 'no value', such as -999, -9999. Numbers after the word keep are real, though they look "
        "like codes: -999, keep 5000."
    )
    return text("MISSING", tr("Missing-value codes"), explanation)


def raster_output(name: str, label: str, explanation: str, *, by_default: bool = False) -> Parameter:
    parameter = QgsProcessingParameterRasterDestination(name, label, optional=True, createByDefault=by_default)
    return explained(parameter, explanation)


def features_output(
    name: str, label: str, explanation: str, kind: Qgis.ProcessingSourceType = TABLE, *, by_default: bool = False
) -> Parameter:
    parameter = QgsProcessingParameterFeatureSink(name, label, kind, optional=True, createByDefault=by_default)
    return explained(parameter, explanation)


def file_output(name: str, label: str, explanation: str, kinds: str, *, by_default: bool = False) -> Parameter:
    parameter = QgsProcessingParameterFileDestination(name, label, kinds, optional=True, createByDefault=by_default)
    return explained(parameter, explanation)


def model_output(*, by_default: bool = False) -> Parameter:
    explanation = tr("The fitted model as JSON, to pass on to another step.")
    return file_output("OUTPUT_MODEL", tr("Fitted model"), explanation, "JSON (*.json)", by_default=by_default)


def report_output() -> Parameter:
    explanation = tr("One HTML file that shows and explains the result.")
    return file_output("REPORT", tr("Report"), explanation, "HTML (*.html)", by_default=True)


def figures_output() -> Parameter:
    explanation = tr("A folder for each figure of the report as SVG, PDF and a 300 dpi PNG, with its numbers as CSV.")
    label = tr("Figures for a paper")
    folder = QgsProcessingParameterFolderDestination("OUTPUT_FIGURES", label, optional=True, createByDefault=False)
    return explained(folder, explanation)
