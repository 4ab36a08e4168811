"""Writing a raster result, tile by tile, in bounded memory."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProcessingOutputLayerDefinition, QgsRasterFileWriter

from ....algorithms.grid import Grid, Tile
from ....algorithms.messages import InputError
from ...run import Run
from ..raster.band import release
from .styles import BAND_END, BAND_HIGH, BAND_LOW, BAND_START, Style

gdal.UseExceptions()

FLOAT_NODATA = float(np.finfo(np.float32).min)
"""Not NaN, which several of GDAL's formats and other GIS programs cannot hold."""

_BLOCK = 256
_FLUSH_BYTES = 32 * 2**20  # GDAL would otherwise cache written blocks up to 5% of the machine's memory


class RasterWriter:
    """The raster output `name` of a run, as a context manager. Write from one thread, tiles aligned to 256 cells.

    `bands` names each band, and `periods` gives the first ones a start and end in ISO 8601. `elevations` gives them
    a least and a greatest height. In a float raster NaN becomes no-data; for whole numbers, pass `dtype` and `nodata`.
    A path as `name` is a file of an output folder.
    """

    def __init__(
        self,
        run: Run,
        name: str | Path,
        grid: Grid,
        crs: QgsCoordinateReferenceSystem,
        style: Style | None = None,
        *,
        bands: Sequence[str] = ("",),
        periods: Sequence[tuple[str, str]] = (),
        elevations: Sequence[tuple[float, float]] = (),
        dtype: type = np.float32,
        nodata: float = FLOAT_NODATA,
        metadata: Mapping[str, str] | None = None,
    ) -> None:
        self._path = run.path_for(name) if isinstance(name, Path) else run.layer_output(name, style)
        self._driver = _driver(None if isinstance(name, Path) else run.parameters[name], self._path.suffix)
        self._tiff = self._path if self._driver == "GTiff" else self._path.with_name(self._path.name + ".tif")
        self._dtype = np.dtype(dtype)
        self._nodata = nodata
        self._unflushed = 0
        options = ["TILED=YES", f"BLOCKXSIZE={_BLOCK}", f"BLOCKYSIZE={_BLOCK}", "INTERLEAVE=BAND", "BIGTIFF=IF_SAFER"]
        # Smooth floats shrink by a third at best, and that takes longer than computing them.
        if self._dtype.kind != "f":
            options += ["COMPRESS=DEFLATE", "ZLEVEL=1"]
        if grid.width * grid.height < _BLOCK**2:
            options = options[3:]  # one padded block would be larger than the raster
        kind = gdal_array.NumericTypeCodeToGDALTypeCode(self._dtype)
        with _writing(self._path):
            driver = gdal.GetDriverByName("GTiff")
            create = partial(driver.Create, str(self._tiff), grid.width, grid.height, len(bands), kind)
            if self._dtype.kind == "f":
                # GDAL fills the unwritten blocks of a new file as it closes. Uncompressed, that would hold up a cancel
                # for seconds. It does not do so in a file that it has opened.
                create([*options, "SPARSE_OK=YES"])
                self._dataset = gdal.Open(str(self._tiff), gdal.GA_Update)
            else:
                self._dataset = create(options)
            self._dataset.SetGeoTransform(grid.geotransform)
            self._dataset.SetProjection(crs.toWkt(Qgis.CrsWktVariant.PreferredGdal))
            for key, value in (metadata or {}).items():
                self._dataset.SetMetadataItem(key, value)
            for index, description in enumerate(bands):
                band = self._dataset.GetRasterBand(index + 1)
                band.SetNoDataValue(nodata)
                band.SetDescription(description)
                if index < len(periods):
                    band.SetMetadata(dict(zip((BAND_START, BAND_END), periods[index], strict=True)))
                if index < len(elevations):
                    for key, height in zip((BAND_LOW, BAND_HIGH), elevations[index], strict=True):
                        band.SetMetadataItem(key, f"{height:.12g}")

    def name_classes(self, labels: Mapping[int, str], colours: Sequence[str]) -> None:
        """Keep the names and colours of classes with the file, for whoever opens it later. Call it before writing."""
        band, palette = self._dataset.GetRasterBand(1), gdal.ColorTable()
        for code, colour in zip(labels, colours, strict=True):
            palette.SetColorEntry(code, (*bytes.fromhex(colour[1:]), 255))
        with _writing(self._path):
            band.SetColorTable(palette)
            band.SetCategoryNames([labels.get(code, "") for code in range(max(labels) + 1)])

    def write(self, tile: Tile, values: np.ndarray, band: int = 0) -> None:
        """Write `values`, shaped (height, width), to a band counted from 0."""
        self.write_bands(tile, values[None], [band])

    def write_bands(self, tile: Tile, values: np.ndarray, bands: Sequence[int]) -> None:
        """Write `values`, shaped (bands, height, width), to those bands."""
        if values.dtype.kind == "f" and (blank := np.isnan(values)).any():
            with np.errstate(over="ignore"):
                values = np.where(blank, self._nodata, values)
        with np.errstate(over="ignore"):
            cells = values.astype(self._dtype, copy=False).tobytes()
        numbers = [int(band) + 1 for band in bands]
        with _writing(self._path):
            self._dataset.WriteRaster(tile.column, tile.row, *values.shape[:0:-1], cells, band_list=numbers)
            if not all(release(self._dataset.GetRasterBand(number), tile) for number in numbers):
                self._unflushed += len(cells)
            if self._unflushed > _FLUSH_BYTES:
                self._dataset.FlushCache()
                self._unflushed = 0

    def __enter__(self) -> RasterWriter:
        return self

    def __exit__(self, kind: type | None, *_: object) -> None:
        dataset, self._dataset = self._dataset, None
        if kind is not None:
            return
        with _writing(self._path):
            dataset.FlushCache()
            if self._tiff != self._path:
                gdal.Translate(str(self._path), dataset, format=self._driver)
                del dataset
                gdal.GetDriverByName("GTiff").Delete(str(self._tiff))


def _driver(destination: object, suffix: str) -> str:
    """QGIS 4 passes a format such as COG beside the file's name. Its dialog may keep one that no longer fits."""
    if isinstance(destination, QgsProcessingOutputLayerDefinition) and hasattr(destination, "format"):
        stated = str(destination.format())
        if suffix[1:].lower() in QgsRasterFileWriter.extensionsForFormat(stated):
            return stated
    return str(QgsRasterFileWriter.driverForExtension(suffix) or "GTiff")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise InputError(
            "'{file}' could not be written ({cause}). Check the free space, or save it as a GeoTIFF elsewhere.",
            file=path.name,
            cause=error,
        ) from error
