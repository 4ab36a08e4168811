"""One band of a raster file, described by plain values, and how to read it with no-data as NaN."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array
from qgis.core import QgsRasterLayer

from ....algorithms.core.arrays import Floats
from ....algorithms.grid import Tile
from ....algorithms.messages import InputError
from ....algorithms.parsing.bioclim import bioclim_number
from ..crs import require_crs, wkt
from ..output.styles import BAND_START

gdal.UseExceptions()

_HUGE = 1e30  # -3.4e38 and 9.97e36 are no-data however they were rounded
_USUAL_CODES = (-(2**31), -999999, -99999, -32768, -32767, -9999, -999, -128, 2**32 - 1, 65535, 32767, 9999, 255)
_PROBE_SIDE = 1000
_PROBE_VALUES = 2**20


@dataclass(frozen=True)
class Footprint:
    """Where a file's cells lie. It may be rotated or south-up."""

    wkt: str
    geotransform: tuple[float, ...]
    width: int
    height: int


@dataclass(frozen=True)
class Band:
    """`number` counts from 1. `missing` holds closed ranges of stored values that mean no-data."""

    name: str
    layer: str
    path: str
    number: int
    footprint: Footprint
    description: str = ""
    time: str = ""
    """The ISO 8601 start of the band's period, where the file records one."""
    categorical: bool = False
    missing: tuple[tuple[float, float], ...] = ()
    scale: float = 1.0
    offset: float = 0.0
    striped: bool = False
    """Whether the file stores whole rows together, so that a part of a row costs as much to read as all of it."""
    bioclim: int | None = None
    """Which bioclimatic variable it is, if its name or its file says so."""

    def read(self, dataset: gdal.Dataset, window: Tile, out: Floats) -> None:
        """Fill `out` from a window of the file's own cells."""
        with reading(self.layer):
            band = dataset.GetRasterBand(self.number)
            same_type = gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType) == out.dtype
            stored = band.ReadAsArray(*window, buf_obj=out if same_type else None)
            absent = self._absent(stored) if self.missing or stored.dtype.kind == "f" else np.False_
            if band.GetMaskFlags() & gdal.GMF_PER_DATASET:
                absent = absent | (band.GetMaskBand().ReadAsArray(*window) == 0)
            release(band, window)
        with np.errstate(over="ignore", invalid="ignore"):
            if (self.scale, self.offset) != (1, 0):
                out[...] = stored * np.float64(self.scale) + self.offset
            elif not same_type:
                out[...] = stored
        if absent.any():
            np.copyto(out, np.nan, where=absent)

    def _absent(self, stored: np.ndarray) -> np.ndarray:
        floats = stored.dtype.kind == "f"
        absent = (stored < -_HUGE) | (stored > _HUGE) if floats else np.zeros(stored.shape, bool)
        for low, high in self.missing:
            if low != high:
                absent |= (stored >= np.float64(low)) & (stored <= np.float64(high))
            elif abs(low) < _HUGE:
                absent |= stored == (stored.dtype.type(low) if floats else low)
        return absent


def release(band: gdal.Band, window: Tile) -> bool:
    """Empty GDAL's cache of a band if `window` is made of whole blocks, since no other tile needs them then."""
    axes = zip(window[:2], window[2:], band.GetBlockSize(), (band.XSize, band.YSize), strict=True)
    whole = all(not start % block and (not span % block or start + span == end) for start, span, block, end in axes)
    if whole:
        band.FlushCache()
    return whole


@contextmanager
def reading(layer: str) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise InputError(
            "Raster '{layer}' could not be read ({cause}). The file may be damaged or cut short: get it again.",
            layer=layer,
            cause=error,
        ) from error


def describe(layer: QgsRasterLayer, title: str) -> list[Band]:
    """The bands of a layer, but for an alpha band. Each is named after the layer's `title` or its own description."""
    if layer.providerType() != "gdal":
        raise InputError(
            "Raster '{layer}' is not a file of values (its provider is '{provider}'). Export it as a GeoTIFF.",
            layer=title,
            provider=layer.providerType(),
        )
    crs, path = require_crs(layer.crs(), title), layer.source().partition("|")[0]
    if os.path.isfile(path):  # noqa: PTH113 - GDAL's names of sub-layers can be too long for Path
        path = str(Path(path).absolute())  # a worker of a cluster has another working folder
    with reading(title):
        dataset = gdal.Open(path)
    geotransform = dataset.GetGeoTransform(can_return_null=True)
    if geotransform is None or not dataset.RasterCount:
        raise InputError(
            "Raster '{layer}' has no grid of its own. Add one of its sub-layers, or save it with Warp (Reproject).",
            layer=title,
        )
    footprint = Footprint(wkt(crs), tuple(geotransform), dataset.RasterXSize, dataset.RasterYSize)
    stored = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
    stored = [band for band in stored if band.GetColorInterpretation() != gdal.GCI_AlphaBand] or stored
    if any(gdal.DataTypeIsComplex(band.DataType) for band in stored):
        raise InputError("Raster '{layer}' holds complex numbers. Convert it to real ones.", layer=title)
    described = len({band.GetDescription().strip().casefold() for band in stored} - {""}) == len(stored)
    bands = []
    for band in stored:
        number, description, nodata = band.GetBand(), band.GetDescription().strip(), band.GetNoDataValue()
        name = title if len(stored) == 1 else description if described else f"{title}_{number}"
        missing = [(nodata, nodata)] if nodata is not None else []
        for span in layer.dataProvider().userNoDataValues(number):
            low, high = span.min(), span.max()  # NaN is an open end
            missing.append((low if low == low else -np.inf, high if high == high else np.inf))
        time = band.GetMetadataItem(BAND_START) or ""
        storage = band.GetScale() or 1.0, band.GetOffset() or 0.0, band.GetBlockSize()[0] == dataset.RasterXSize
        bioclim = _bioclim(band, title, Path(path).stem, len(stored))
        bands.append(
            Band(name, title, path, number, footprint, description, time, False, tuple(missing), *storage, bioclim)
        )
    return bands


def _bioclim(band: gdal.Band, title: str, stem: str, count: int) -> int | None:
    """A band's position tells its variable only in WorldClim's scenarios, whose order is known."""
    if count == 1:
        return bioclim_number(title) or bioclim_number(band.GetDescription()) or bioclim_number(stem)
    in_order = count == 19 and "_bioc_" in f"{title} {stem}"
    return bioclim_number(band.GetDescription()) or (band.GetBand() if in_order else None)


def _thinned(dataset: gdal.Dataset, numbers: Sequence[int]) -> Iterator[np.ndarray]:
    """Read in strips, since GDAL keeps every block that it touches, and those of interleaved bands too."""
    width, height = dataset.RasterXSize, dataset.RasterYSize
    bands, strips = [dataset.GetRasterBand(number) for number in numbers], []
    block = bands[0].GetBlockSize()[1]
    rows = block * max(1, _PROBE_VALUES // (width * dataset.RasterCount * block))
    for top in range(0, height, rows):
        count = min(rows, height - top)
        kept = max(1, count * min(height, _PROBE_SIDE) // height)
        strips.append([band.ReadAsArray(0, top, width, count, min(width, _PROBE_SIDE), kept) for band in bands])
        dataset.FlushCache()
    return map(np.vstack, zip(*strips, strict=True))


def with_undeclared_codes(bands: Sequence[Band], dataset: gdal.Dataset) -> list[tuple[Band, list[float]]]:
    """Each of a file's `bands` with the usual no-data codes masked where they stand far from all other values, and
    those codes. They are read together, since interleaved bands can only be decoded together.

    A large band is judged by a thinned copy, and trusted if it declares a no-data value.
    """
    large = dataset.RasterXSize * dataset.RasterYSize > _PROBE_SIDE**2
    doubtful = [band for band in bands if not (large and band.missing)]
    numbers = [band.number for band in doubtful]
    with reading(bands[0].layer):
        whole = (dataset.GetRasterBand(number).ReadAsArray() for number in numbers)
        copies = _thinned(dataset, numbers) if large and numbers else whole
        return [_with_codes(band, next(copies)) if band in doubtful else (band, []) for band in bands]


def _with_codes(band: Band, stored: np.ndarray) -> tuple[Band, list[float]]:
    width, height = band.footprint.width, band.footprint.height
    whole_numbers = stored.dtype.kind != "f" and not band.missing
    values = stored.ravel() if whole_numbers else stored[~band._absent(stored) & (stored == stored)]
    found: list[float] = []
    for code in _USUAL_CODES:
        if not len(values) or code != float(values.min() if code < 0 else values.max()):
            continue
        rest = values[values != code]
        low, high = (float(rest.min()), float(rest.max())) if len(rest) else (0, 0)
        gap = low - code if code < 0 else code - high
        # A raster of 0 and 255 alone is a mask, and one that runs up to 255 is a picture.
        if gap > (1 if band.categorical else max(high - low, 1) / 4) and (code < 0 or high > low):
            found.append(code)
            values = rest
    may_hide = stored.size < width * height and stored.dtype.kind != "u"
    missed_by_thinning = [-9999] if may_hide and values.size and values.min() > -5000 else []
    codes = tuple((code, code) for code in {*found, *missed_by_thinning})
    return replace(band, missing=band.missing + codes), found
