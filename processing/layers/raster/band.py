"""One band of a raster file, described by plain values, and how to read it with no-data as NaN."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import ior
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsProviderRegistry,
    QgsRasterDataProvider,
    QgsRasterLayer,
    QgsRasterRange,
)

from ....algorithms.core.arrays import Floats
from ....algorithms.grid import Tile
from ....algorithms.messages import InputError
from ....algorithms.parsing.bioclim import bioclim_number
from ....algorithms.parsing.missing_codes import HUGE
from ..crs import require_crs, wkt
from ..output.styles import BAND_START
from . import netcdf

gdal.UseExceptions()

_ALPHA_SAMPLE = 256  # cells along each side


@dataclass(frozen=True)
class Footprint:
    """Where a file's cells lie. It may be rotated or south-up."""

    wkt: str
    geotransform: tuple[float, ...]
    width: int
    height: int


@dataclass(frozen=True)
class Band:
    """`number` counts from 1."""

    name: str
    layer: str
    path: str
    number: int
    footprint: Footprint
    description: str = ""
    time: str = ""
    """The ISO 8601 start of the band's period, where the file records one."""
    categorical: bool = False
    codes: tuple[float, ...] = ()
    """Stored values that mean no-data."""
    kept: tuple[float, ...] = ()
    """The file's no-data value, if the layer is set to show it as data."""
    hidden: tuple[tuple[float, float], ...] = ()
    """The closed ranges that are no-data in the layer's properties. As in QGIS, they apply after scale and offset."""
    alpha: int = 0
    """The number of the band that masks this one, if any."""
    wide: bool = False
    """Whether the file's type can hold whole numbers that single precision cannot tell apart."""
    scale: float = 1.0
    offset: float = 0.0
    striped: bool = False
    """Whether the file stores whole rows together, so that a part of a row costs as much to read as all of it."""
    bioclim: int | None = None
    """Which bioclimatic variable it is, if its name or its file says so."""

    def read(self, dataset: gdal.Dataset, window: Tile, out: Floats, stored: np.ndarray | None = None) -> None:
        """Fill `out` from a window of the file's own cells, which are `stored` if they were read already."""
        with reading(self.layer):
            band = dataset.GetRasterBand(self.number)
            if stored is None:
                same_type = gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType) == out.dtype
                stored = band.ReadAsArray(*window, buf_obj=out if same_type else None)
            absent = self.absent(stored)
            if self.alpha or band.GetMaskFlags() == gdal.GMF_PER_DATASET:
                mask = dataset.GetRasterBand(self.alpha) if self.alpha else band.GetMaskBand()
                absent = absent | (mask.ReadAsArray(*window) == 0)
            release(band, window)
        with np.errstate(over="ignore", invalid="ignore"):
            if (self.scale, self.offset) != (1, 0):
                out[...] = stored * np.float64(self.scale) + self.offset
            elif stored is not out:
                out[...] = stored
        if absent.any():
            np.copyto(out, np.nan, where=absent)

    def absent(self, stored: np.ndarray) -> np.ndarray | np.bool_:
        """Where stored values mean no-data, NaN aside. It is a single False if none can."""
        floats = stored.dtype.kind == "f"
        tests = []
        if floats or self.codes:
            low, high = float(np.fmin.reduce(stored, None)), float(np.fmax.reduce(stored, None))
            # Cells are compared in their own type, since whole numbers would otherwise be converted to floats first.
            possible = [code for code in self.codes if abs(code) <= HUGE and (floats or code == int(code))]
            codes = [stored.dtype.type(code) if floats else int(code) for code in possible]
            tests += [stored == code for code in codes if low <= code <= high]
            if low < -HUGE:
                tests.append(stored < -HUGE)
            if high > HUGE:
                tests.append(stored > HUGE)
        if self.hidden:
            with np.errstate(over="ignore"):
                # QGIS holds scaled cells in single precision, unless the file's type needs more.
                kind = np.float64 if self.wide else np.float32
                shown = (stored * np.float64(self.scale) + self.offset).astype(kind)
                tests += [(shown >= kind(least)) & (shown <= kind(most)) for least, most in self.hidden]
        return reduce(ior, tests) if tests else np.False_


def read_interleaved(dataset: gdal.Dataset, bands: Sequence[Band], window: Tile) -> list[np.ndarray] | None:
    """The stored cells of several `bands` in one pass, if the file interleaves them by pixel. Otherwise None.

    Asked for one band at a time, GDAL would decode all of them for each.
    """
    if len(bands) < 2 or dataset.GetMetadataItem("INTERLEAVE", "IMAGE_STRUCTURE") != "PIXEL":
        return None
    with reading(bands[0].layer):
        return list(dataset.ReadAsArray(*window, band_list=[band.number for band in bands]))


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
    """The bands of a layer, but for a mask. Each is named after the layer's `title` or its own description."""
    if layer.providerType() != "gdal":
        raise InputError(
            "Raster '{layer}' is not a file of values (its provider is '{provider}'). Export it as a GeoTIFF.",
            layer=title,
            provider=layer.providerType(),
        )
    return _describe(layer.source().partition("|")[0], title, layer.crs(), layer.dataProvider(), _layer_starts(layer))


def describe_file(file: Path) -> list[Band]:
    """The bands of a file. Making a layer of it would work out statistics for its colours, and save them beside it."""
    provider = QgsProviderRegistry.instance().createProvider("gdal", str(file))
    return _describe(str(file), file.stem, provider.crs(), provider, {})


def _describe(
    path: str, title: str, crs: QgsCoordinateReferenceSystem, provider: QgsRasterDataProvider, starts: Mapping[int, str]
) -> list[Band]:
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
    if not crs.isValid() and netcdf.has_degree_axes(dataset):
        crs = QgsCoordinateReferenceSystem("EPSG:4326")
    footprint = Footprint(wkt(require_crs(crs, title)), tuple(geotransform), dataset.RasterXSize, dataset.RasterYSize)
    stored = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
    if any(gdal.DataTypeIsComplex(band.DataType) for band in stored):
        raise InputError("Raster '{layer}' holds complex numbers. Convert it to real ones.", layer=title)
    with reading(title):
        alpha = stored.pop().GetBand() if len(stored) > 1 and _is_mask(stored[-1]) else 0
    described = len({band.GetDescription().strip().casefold() for band in stored} - {""}) == len(stored)
    stem, bands = Path(path).stem, []
    for band, time in zip(stored, _starts(starts, dataset, stored), strict=True):
        number, description = band.GetBand(), band.GetDescription().strip()
        nodata = () if band.GetNoDataValue() is None else (band.GetNoDataValue(),)
        unticked = provider.sourceHasNoDataValue(number) and not provider.useSourceNoDataValue(number)
        variable = band.GetMetadataItem("NETCDF_VARNAME") if len(stored) == 1 else ""
        bands.append(
            Band(
                name=title if len(stored) == 1 else description if described else f"{title}_{number}",
                layer=title,
                path=path,
                number=number,
                footprint=footprint,
                description=description or variable or "",
                time=time,
                codes=() if unticked else nodata,
                kept=nodata if unticked else (),
                hidden=tuple(map(_closed, provider.userNoDataValues(number))),
                alpha=alpha,
                wide=gdal.GetDataTypeSize(band.DataType) > 16 and band.DataType != gdal.GDT_Float32,
                scale=band.GetScale() or 1.0,
                offset=band.GetOffset() or 0.0,
                striped=band.GetBlockSize()[0] == dataset.RasterXSize,
                bioclim=_bioclim(band, title, stem, len(stored)),
            )
        )
    return bands


def _is_mask(band: gdal.Band) -> bool:
    """Whether a band is tagged as alpha, and is clear or opaque but for its edges. GDAL tags any fourth Byte band."""
    if band.GetColorInterpretation() != gdal.GCI_AlphaBand:
        return False
    cells = band.ReadAsArray(buf_xsize=min(band.XSize, _ALPHA_SAMPLE), buf_ysize=min(band.YSize, _ALPHA_SAMPLE))
    return bool(cells.max() in (255, 32767, 65535) and np.mean(cells[cells > 0] == cells.max()) > 0.9)


def _closed(span: QgsRasterRange) -> tuple[float, float]:
    """NaN is an open end. A bound that is left out is moved in by a step of single precision."""
    low, high = -np.inf if np.isnan(span.min()) else span.min(), np.inf if np.isnan(span.max()) else span.max()
    with np.errstate(over="ignore"):
        return (
            low if span.contains(low) else float(np.nextafter(np.float32(low), np.float32(np.inf))),
            high if span.contains(high) else float(np.nextafter(np.float32(high), np.float32(-np.inf))),
        )


def _layer_starts(layer: QgsRasterLayer) -> dict[int, str]:
    temporal = layer.temporalProperties()
    ranges = temporal.fixedRangePerBand() if temporal.mode() == Qgis.RasterTemporalMode.FixedRangePerBand else {}
    return {number: span.begin().toString("yyyy-MM-ddTHH:mm:ss") for number, span in ranges.items()}


def _starts(in_layer: Mapping[int, str], dataset: gdal.Dataset, bands: Sequence[gdal.Band]) -> list[str]:
    """The start of each band's period: from our own metadata, a NetCDF time axis, or the layer's temporal settings."""
    return [
        band.GetMetadataItem(BAND_START) or on_axis or in_layer.get(band.GetBand(), "")
        for band, on_axis in zip(bands, netcdf.band_starts(dataset, bands), strict=True)
    ]


def _bioclim(band: gdal.Band, title: str, stem: str, count: int) -> int | None:
    """A band's position tells its variable only in WorldClim's scenarios, whose order is known."""
    if count == 1:
        return bioclim_number(title) or bioclim_number(band.GetDescription()) or bioclim_number(stem)
    in_order = count == 19 and "_bioc_" in f"{title} {stem}"
    return bioclim_number(band.GetDescription()) or (band.GetBand() if in_order else None)
