"""What the CF conventions say about a NetCDF variable, read from the metadata that GDAL passes on."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np
from osgeo import gdal

from ....algorithms.parsing.cf_times import cf_times, period_starts

_VARIABLE = re.compile(r'NETCDF:"?(.+?)"?:([^:\\]+)', re.IGNORECASE)


def variable_name(source: str) -> str:
    """The variable in a source such as NETCDF:"file.nc":rain. Blank for any other source."""
    found = _VARIABLE.fullmatch(source)
    return found[2].rpartition("/")[2] if found else ""


def has_degree_axes(dataset: gdal.Dataset) -> bool:
    """Whether the grid's own axes are longitude and latitude."""
    units = " ".join(value.casefold() for key, value in dataset.GetMetadata().items() if key.endswith("#units"))
    _, _, _, north, _, step = dataset.GetGeoTransform()
    on_globe = max(abs(north), abs(north + step * dataset.RasterYSize)) <= 90 + abs(step)
    named = re.search(r"degrees?_?n(orth)?\b", units) and re.search(r"degrees?_?e(ast)?\b", units)
    return bool(named) and on_globe and "grid_latitude" not in dataset.GetMetadata().values()  # a rotated pole


def band_starts(dataset: gdal.Dataset, bands: Sequence[gdal.Band]) -> list[str]:
    """The ISO 8601 start of each band's period. Blank without a time axis that can be read."""
    metadata = dataset.GetMetadata()
    for axis in metadata.get("NETCDF_DIM_EXTRA", "").strip("{}").split(","):
        units, calendar = metadata.get(f"{axis}#units", ""), metadata.get(f"{axis}#calendar", "standard")
        with suppress(ValueError, OverflowError):
            values = [float(band.GetMetadataItem(f"NETCDF_DIM_{axis}") or "") for band in bands]
            if bounds := _lower_bounds(dataset.GetDescription(), metadata, axis, len(bands)):
                return list(map(str, cf_times(bounds, units, calendar)))
            return list(map(str, period_starts(cf_times(values, units, calendar))))
    return [""] * len(bands)


def _lower_bounds(source: str, metadata: Mapping[str, str], axis: str, count: int) -> list[float]:
    """The starts of the periods, if the file lists them. A copy as a GeoTIFF names the list, but lacks it."""
    if name := metadata.get(f"{axis}#bounds"):
        found = _VARIABLE.fullmatch(source)
        with suppress(RuntimeError):
            file = gdal.OpenEx(found[1] if found else source, gdal.OF_MULTIDIM_RASTER)
            bounds = file.GetRootGroup().OpenMDArray(name).ReadAsArray()
            if bounds.shape == (count, 2):
                return list(np.min(bounds, axis=1).tolist())
    return []
