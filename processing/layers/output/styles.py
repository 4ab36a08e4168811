"""How results look in a project. A style is a function that is given the loaded layer."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from itertools import cycle

from qgis.core import (
    Qgis,
    QgsArrowSymbolLayer,
    QgsCategorizedSymbolRenderer,
    QgsClassificationQuantile,
    QgsColorRamp,
    QgsColorRampShader,
    QgsDateTimeRange,
    QgsDoubleRange,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsGraduatedSymbolRenderer,
    QgsLineSymbol,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRendererCategory,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import QDateTime, Qt
from qgis.PyQt.QtGui import QColor

from ....algorithms.messages import tr

Style = Callable[[QgsMapLayer], None]

# All are safe for colour-blind readers: viridis, magma, ColorBrewer's YlOrRd and RdBu, and Okabe and Ito's classes.
RAMPS = {
    "value": ("#440154", "#443983", "#31688e", "#21918c", "#35b779", "#90d743", "#fde725"),
    "uncertainty": ("#fcfdbf", "#feb078", "#f1605d", "#b73779", "#721f81", "#2c115f"),
    "probability": ("#ffffcc", "#fed976", "#fd8d3c", "#e31a1c", "#800026"),
    "diverging": ("#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b"),
}
CLASS_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#d55e00", "#56b4e9", "#cc79a7", "#f0e442", "#555555")

BAND_START, BAND_END = "TIME_START", "TIME_END"
"""Band metadata: the ISO 8601 instants between which the Temporal Controller shows the band."""
BAND_LOW, BAND_HIGH = "ELEVATION_LOW", "ELEVATION_HIGH"
"""Band metadata: the heights in metres between which the elevation controller shows the band."""

# QGIS 3.40 counts a band that starts as a frame ends, and so would show each day's map a day early.
_LATE_START = 1 if Qgis.versionInt() < 34400 else 0  # ms; not for the first band, from which frames are counted

_SAMPLED_BANDS = 12
_SAMPLED_CELLS = 100_000


def class_colours(count: int) -> tuple[str, ...]:
    """A different colour for each class: `CLASS_COLOURS`, then hues a golden angle apart."""
    extra = range(count - len(CLASS_COLOURS))
    more = (QColor.fromHsvF((0.76 + 0.382 * i) % 1, 0.45 + 0.2 * (i % 3), 0.6 + 0.3 * (i % 2)).name() for i in extra)
    return (*CLASS_COLOURS[:count], *more)


def narrowed(limits: tuple[float, float], within: tuple[float, float] | None) -> tuple[float, float]:
    """The part of a colour scale that lies `within`, if there is any."""
    low, high = (max(limits[0], within[0]), min(limits[1], within[1])) if within else limits
    return (low, high) if low < high else limits


def raster_ramp(
    ramp: str = "value", limits: tuple[float, float] | None = None, within: tuple[float, float] | None = None
) -> Style:
    """One colour scale for all bands, over `limits` or the middle 99% of the values. Dated bands follow the clock.

    `within` keeps extrapolated corners from taking most of the colours.
    """

    def apply(layer: QgsRasterLayer) -> None:
        low, high = limits or narrowed(_value_range(layer), within)
        if ramp == "diverging" and limits is None:
            high = max(-low, high)
            low = -high
        colours = QgsColorRampShader(low, high, _ramp(ramp))
        colours.classifyColorRamp()
        shader = QgsRasterShader(low, high)
        shader.setRasterShaderFunction(colours)
        renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
        renderer.setClassificationMin(low)
        renderer.setClassificationMax(high)
        layer.setRenderer(renderer)
        _set_band_ranges(layer)

    return apply


def raster_classes(labels: Mapping[int, str], colours: tuple[str, ...] = CLASS_COLOURS) -> Style:
    def apply(layer: QgsRasterLayer) -> None:
        classes = [
            QgsPalettedRasterRenderer.Class(value, QColor(colour), label)
            for (value, label), colour in zip(labels.items(), cycle(colours))
        ]
        layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))

    return apply


def graduated(field: str, ramp: str = "value") -> Style:
    """Features coloured by the quantiles of a field."""

    def apply(layer: QgsVectorLayer) -> None:
        if layer.isSpatial():
            renderer = QgsGraduatedSymbolRenderer(field)
            renderer.setSourceSymbol(_symbol(layer))
            renderer.setSourceColorRamp(_ramp(ramp))
            renderer.setClassificationMethod(QgsClassificationQuantile())
            renderer.updateClasses(layer, 7)
            layer.setRenderer(renderer)

    return apply


def numbered(field: str) -> Style:
    """Points labelled with a field."""

    def apply(layer: QgsVectorLayer) -> None:
        if layer.isSpatial():
            settings = QgsPalLayerSettings()
            settings.fieldName = field
            layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
            layer.setLabelsEnabled(True)

    return apply


def categorised(field: str, labels: Mapping[object, str]) -> Style:
    def apply(layer: QgsVectorLayer) -> None:
        if layer.isSpatial():
            categories = []
            for (value, label), colour in zip(labels.items(), class_colours(len(labels)), strict=True):
                symbol = _symbol(layer)
                symbol.setColor(QColor(colour))
                categories.append(QgsRendererCategory(value, symbol, label))
            layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))

    return apply


def arrows(field: str = "") -> Style:
    """Lines as arrows, in a colour for each value of `field` if one is named."""

    def arrow(colour: str) -> QgsSymbol:
        shape = QgsArrowSymbolLayer()
        shape.setIsCurved(False)
        shape.setArrowWidth(0.6)
        shape.setArrowStartWidth(0.6)
        shape.setHeadLength(3)
        shape.setColor(QColor(colour))
        return QgsLineSymbol([shape])

    def apply(layer: QgsVectorLayer) -> None:
        if not field:
            layer.setRenderer(QgsSingleSymbolRenderer(arrow("black")))
            return
        values = sorted(map(str, layer.uniqueValues(layer.fields().indexOf(field))))
        colours = zip(values, class_colours(len(values)), strict=True)
        categories = [QgsRendererCategory(value, arrow(colour), value) for value, colour in colours]
        layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))

    return apply


def _symbol(layer: QgsVectorLayer) -> QgsSymbol:
    symbol = QgsSymbol.defaultSymbol(layer.geometryType())
    if layer.geometryType() == Qgis.GeometryType.Line:
        symbol.setWidth(0.9)
    return symbol


def _ramp(name: str) -> QgsColorRamp:
    first, *middle, last = (QColor(colour) for colour in RAMPS[name])
    stops = [QgsGradientStop(place / (len(middle) + 1), colour) for place, colour in enumerate(middle, 1)]
    return QgsGradientColorRamp(first, last, False, stops)


def _value_range(layer: QgsRasterLayer) -> tuple[float, float]:
    bands = range(1, layer.bandCount() + 1, math.ceil(layer.bandCount() / _SAMPLED_BANDS))
    cuts = [layer.dataProvider().cumulativeCut(band, 0.005, 0.995, sampleSize=_SAMPLED_CELLS) for band in bands]
    ends = [end for cut in cuts for end in cut if abs(end) < 1e38] or [0.0]
    low, high = min(ends), max(ends)
    return (low, high) if high > low else (low - 0.5, high + 0.5)


def _set_band_ranges(layer: QgsRasterLayer) -> None:
    from osgeo import gdal

    dataset = gdal.Open(layer.source())
    ranges: dict[int, QgsDateTimeRange] = {}
    heights = {}
    for band in range(1, layer.bandCount() + 1):
        metadata = dataset.GetRasterBand(band).GetMetadata()
        if BAND_LOW in metadata:
            heights[band] = QgsDoubleRange(float(metadata[BAND_LOW]), float(metadata[BAND_HIGH]))
        if BAND_START not in metadata:
            continue
        start, end = (QDateTime.fromString(metadata[key], Qt.DateFormat.ISODate) for key in (BAND_START, BAND_END))
        is_first = not ranges or start == ranges[1].begin()
        ranges[band] = QgsDateTimeRange(start.addMSecs(0 if is_first else _LATE_START), end, True, False)
    if heights:
        elevation = layer.elevationProperties()
        elevation.setMode(Qgis.RasterElevationMode.FixedRangePerBand)
        elevation.setFixedRangePerBand(heights)
        elevation.setEnabled(True)
    if not ranges:
        return
    properties = layer.temporalProperties()
    properties.setMode(Qgis.RasterTemporalMode.FixedRangePerBand)
    properties.setFixedRangePerBand(ranges)
    properties.setIsActive(True)


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self.style = style

    def postProcessLayer(self, layer: QgsMapLayer, _: QgsProcessingContext, feedback: QgsProcessingFeedback) -> None:
        try:
            self.style(layer)
            layer.triggerRepaint()
        except Exception as error:  # noqa: BLE001 - a result is never lost for the sake of its colours
            feedback.pushWarning(tr("'{layer}' could not be styled: {cause}", layer=layer.name(), cause=error))


# QGIS does not keep the Python half of a post-processor alive. Without this, layers load unstyled, with no error.
_stylers: dict[str, _Styler] = {}


def style_on_load(context: QgsProcessingContext, destination: str, style: Style | None) -> None:
    """Have `style` applied if QGIS loads `destination` into a project after the run."""
    if style is not None and context.willLoadLayerOnCompletion(destination):
        _stylers[destination] = _Styler(style)
        context.layerToLoadOnCompletionDetails(destination).setPostProcessor(_stylers[destination])
