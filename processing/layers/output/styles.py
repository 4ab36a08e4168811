"""How results look in a project. A style is a function that is given the loaded layer."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from itertools import cycle, pairwise

import numpy as np
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsArrowSymbolLayer,
    QgsCategorizedSymbolRenderer,
    QgsColorRamp,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsDateTimeRange,
    QgsDoubleRange,
    QgsExpression,
    QgsFeatureRequest,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsGraduatedSymbolRenderer,
    QgsLineSymbol,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRendererCategory,
    QgsRendererRange,
    QgsSimpleLineSymbolLayer,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsSymbolLayer,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
    QgsVectorLayerUtils,
)
from qgis.PyQt.QtCore import QDateTime, Qt
from qgis.PyQt.QtGui import QColor

from ....algorithms.messages import tr
from .scales import ColourScale, Limits

Style = Callable[[QgsMapLayer], None]

# All are safe for colour-blind readers: viridis, magma, ColorBrewer's YlOrRd and RdBu, and Okabe and Ito's classes.
RAMPS = {
    "value": ("#440154", "#443983", "#31688e", "#21918c", "#35b779", "#90d743", "#fde725"),
    "uncertainty": ("#fcfdbf", "#feb078", "#f1605d", "#b73779", "#721f81", "#2c115f"),
    "probability": ("#ffffcc", "#fed976", "#fd8d3c", "#e31a1c", "#800026"),
    "diverging": ("#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b"),
    "similarity": ("#b2182b", "#f4a582", "#f7f7f7", "#92c5de", "#2166ac"),  # as in Maxent's MESS: red is novel
}
CLASS_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#d55e00", "#56b4e9", "#cc79a7", "#f0e442", "#555555")

BAND_START, BAND_END = "TIME_START", "TIME_END"
"""Band metadata: the ISO 8601 instants between which the Temporal Controller shows the band."""
BAND_LOW, BAND_HIGH = "ELEVATION_LOW", "ELEVATION_HIGH"
"""Band metadata: the heights in metres between which the elevation controller shows the band."""

# QGIS 3.40 counts a band that starts as a frame ends, and so would show each day's map a day early.
_LATE_START = 1 if Qgis.versionInt() < 34400 else 0  # ms; not for the first band, from which frames are counted

_SAMPLED_BANDS = 12
_SAMPLED_SIDE = 500


def class_colours(count: int) -> tuple[str, ...]:
    """A different colour for each class: `CLASS_COLOURS`, then hues a golden angle apart."""
    extra = range(count - len(CLASS_COLOURS))
    more = (QColor.fromHsvF((0.76 + 0.382 * i) % 1, 0.45 + 0.2 * (i % 3), 0.6 + 0.3 * (i % 2)).name() for i in extra)
    return (*CLASS_COLOURS[:count], *more)


def raster_ramp(ramp: str = "value", limits: Limits | None = None, within: Limits | None = None) -> Style:
    """One colour scale for all bands: see `ColourScale.of`. Dated bands follow the clock."""

    def apply(layer: QgsRasterLayer) -> None:
        scale = ColourScale.of(_sampled_cells(layer), limits, within, centred=ramp == "diverging")
        low, high, gradient = scale.ticks[0], scale.ticks[-1], _ramp(ramp)
        colours = QgsColorRampShader(low, high, gradient)
        entries = zip(scale.ticks, map(gradient.color, scale.shares), scale.labels, strict=True)
        colours.setColorRampItemList([QgsColorRampShader.ColorRampItem(*entry) for entry in entries])
        legend = QgsColorRampLegendNodeSettings()
        legend.setUseContinuousLegend(False)  # the continuous one names only its ends, and is never logarithmic
        colours.setLegendSettings(legend)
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
    """Features coloured by a field, in classes between the ticks of its `ColourScale`."""

    def apply(layer: QgsVectorLayer) -> None:
        if not layer.isSpatial():
            return
        values = np.array(QgsVectorLayerUtils.getDoubleValues(layer, field)[0], float)
        scale, gradient = ColourScale.of(values, centred=ramp == "diverging"), _ramp(ramp)
        edges, numbers = list(scale.ticks), scale.numbers
        edges[0], edges[-1] = float(np.nanmin(values, initial=edges[0])), float(np.nanmax(values, initial=edges[-1]))
        labels = [tr("{low} to {high}", low=low, high=high) for low, high in pairwise(numbers)]
        if scale.cut[0]:
            labels[0] = f"≤ {numbers[1]}"
        if scale.cut[1]:
            labels[-1] = f"> {numbers[-2]}"
        if len(distinct := np.unique(values[np.isfinite(values)])) == 1:
            edges, labels = [float(distinct[0])] * 2, [f"{distinct[0]:.4g}"]
        classes = []
        for (low, high), label, share in zip(pairwise(edges), labels, np.linspace(0, 1, len(labels)), strict=True):
            symbol = _symbol(layer)
            symbol.setColor(gradient.color(float(share)))
            classes.append(QgsRendererRange(low, high, symbol, label))
        renderer = QgsGraduatedSymbolRenderer(field, classes)
        renderer.setSourceSymbol(_symbol(layer))
        renderer.setSourceColorRamp(gradient)
        layer.setRenderer(renderer)

    return apply


def contour(*, timed: bool, depths: int) -> Style:
    """Black lines with a white edge. They follow the bands of a raster, which has so many `depths` at each time.

    The clock picks by the fields `start` and `end`, and the elevation controller by `z_low` and `z_high`. While a
    controller is off, the first time or depth is shown, by the field `band`.
    """
    shown = f'(@map_start_time IS NOT NULL OR "band" <= {max(depths, 1)})' if timed else "TRUE"
    if depths:
        within = '"z_high" > @map_z_range_lower AND "z_low" <= @map_z_range_upper'
        shown += f' AND coalesce({within}, ("band" - 1) % {depths} = 0)'

    def apply(layer: QgsVectorLayer) -> None:
        strokes = (("white", 0.9), ("black", 0.4))
        symbol = QgsLineSymbol([QgsSimpleLineSymbolLayer(QColor(colour), width) for colour, width in strokes])
        for stroke in symbol.symbolLayers():
            stroke.setDataDefinedProperty(QgsSymbolLayer.Property.LayerEnabled, QgsProperty.fromExpression(shown))
        layer.setRenderer(QgsSingleSymbolRenderer(symbol))
        if timed:
            _follow_clock(layer, "start", "end")

    return apply


def through_time(style: Style, start: str, end: str = "", times: np.ndarray | None = None) -> Style:
    """`style` for rows that share their places, and follow the clock. While it is off, the first time is on top.

    A row lasts from the date in the field `start` through that in `end`, or else for the least step among `times`.
    """

    def apply(layer: QgsVectorLayer) -> None:
        style(layer)
        if not layer.isSpatial() or (times is not None and len(times) < 2):
            return
        latest_first = QgsFeatureRequest.OrderByClause(QgsExpression.quotedColumnRef(start), False)
        layer.renderer().setOrderBy(QgsFeatureRequest.OrderBy([latest_first]))
        layer.renderer().setOrderByEnabled(True)
        if times is None:
            _follow_clock(layer, start, end, seconds=1)
        else:
            days = 0.95 * float(np.diff(np.sort(times)).min())  # a day has 23 hours when the clocks go forward
            _follow_clock(layer, start, start, seconds=math.ceil(86_400 * days))

    return apply


def _follow_clock(layer: QgsVectorLayer, start: str, end: str, seconds: int = 0) -> None:
    """Show a row from its `start` until so many `seconds` after its `end`.

    The stamps are compared as they read. QGIS's own filter on fields would shift them by the computer's time zone,
    and in a GeoPackage compare them as text, so that two times were shown at once.
    """
    as_read = "to_datetime(format_date(to_datetime({}), 'yyyy-MM-dd HH:mm:ss'))"
    first, last = (as_read.format(QgsExpression.quotedColumnRef(field)) for field in (start, end))
    clock = layer.temporalProperties()
    clock.setMode(Qgis.VectorTemporalMode.FeatureDateTimeStartAndEndFromExpressions)
    clock.setStartExpression(first)
    clock.setEndExpression(f"{last} + make_interval(seconds:={seconds})")
    clock.setIsActive(True)


def numbered(field: str) -> Style:
    """Diamonds that are labelled with a field, and stand out from the samples."""

    def apply(layer: QgsVectorLayer) -> None:
        if layer.isSpatial():
            diamond = {"name": "diamond", "size": "4", "color": CLASS_COLOURS[0], "outline_color": "white"}
            layer.setRenderer(QgsSingleSymbolRenderer(QgsMarkerSymbol.createSimple(diamond | {"outline_width": "0.4"})))
            settings = QgsPalLayerSettings()
            settings.dist = 2  # mm
            settings.fieldName, look = field, settings.format()
            look.buffer().setEnabled(True)  # a white edge, to be read on any map
            settings.setFormat(look)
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


def _sampled_cells(layer: QgsRasterLayer) -> np.ndarray:
    dataset, samples = gdal.Open(layer.source()), []
    size = {"buf_xsize": min(layer.width(), _SAMPLED_SIDE), "buf_ysize": min(layer.height(), _SAMPLED_SIDE)}
    for number in range(1, layer.bandCount() + 1, math.ceil(layer.bandCount() / _SAMPLED_BANDS)):
        band = dataset.GetRasterBand(number)
        samples.append(band.ReadAsArray(**size)[band.GetMaskBand().ReadAsArray(**size) > 0])
    return np.concatenate(samples)


def _set_band_ranges(layer: QgsRasterLayer) -> None:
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
