"""Finding the missing codes that a raster does not declare, by the rule that fields follow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from osgeo import gdal

from ....algorithms.grid import Tile
from ....algorithms.parsing.missing_codes import Codes, find_codes, forms_plateau, would_be_evident, written
from ..missing import question
from .band import Band, read_interleaved, reading

_SIDE = 1000  # of the thinned copy by which a larger band is judged
_STRIP_VALUES = 2**20
_WINDOW = 64
_USUAL_CODES = (-99999, -32768, -32767, -9999, -999, 9999, 32767, 65535, 99999)


def screened(
    bands: Sequence[Band], dataset: gdal.Dataset, typed: Sequence[float], kept: Sequence[float]
) -> list[tuple[Band, dict[float, int]]]:
    """Each of a file's `bands` with its undeclared codes masked, and the number of cells of each code.

    A doubtful code is masked if it is `typed`, and else refused unless it is `kept`. The bands are read together,
    since interleaved ones can only be decoded together.
    """
    numbers = [band.number for band in bands]
    copies: Iterator[np.ndarray]
    with reading(bands[0].layer):
        if dataset.RasterXSize * dataset.RasterYSize <= _SIDE**2:
            together = read_interleaved(dataset, bands, Tile(0, 0, dataset.RasterXSize, dataset.RasterYSize))
            copies = iter(together or (dataset.GetRasterBand(number).ReadAsArray() for number in numbers))
        else:
            if all(band.codes for band in bands):  # such a file is rarely wrong, and is spared a whole pass
                pairs = list(zip(bands, _windows(dataset, numbers), strict=True))
                if not any(any(_codes_in(band, cells, kept)) or band.absent(cells).all() for band, cells in pairs):
                    return [(_with_unseen_codes(band, cells, kept), {}) for band, cells in pairs]
            copies = _thinned(dataset, numbers)
        return [_with_codes(band, cells, typed, kept) for band, cells in zip(bands, copies, strict=True)]


def _windows(dataset: gdal.Dataset, numbers: Sequence[int]) -> Iterator[np.ndarray]:
    """Five windows along the diagonal of each band, side by side."""
    size = np.array([dataset.RasterXSize, dataset.RasterYSize])
    width, height = np.minimum(size, _WINDOW).tolist()
    corners = [(size * fifth // 5 // _WINDOW * _WINDOW).tolist() for fifth in range(5)]
    bands = [dataset.GetRasterBand(number) for number in numbers]
    windows = [[band.ReadAsArray(*corner, width, height) for band in bands] for corner in corners]
    return map(np.hstack, zip(*windows, strict=True))


def _thinned(dataset: gdal.Dataset, numbers: Sequence[int]) -> Iterator[np.ndarray]:
    """Read in strips, since GDAL keeps every block that it touches, and those of interleaved bands too."""
    width, height = dataset.RasterXSize, dataset.RasterYSize
    bands, strips = [dataset.GetRasterBand(number) for number in numbers], []
    block = bands[0].GetBlockSize()[1]
    rows = block * max(1, _STRIP_VALUES // (width * dataset.RasterCount * block))
    for top in range(0, height, rows):
        count = min(rows, height - top)
        kept = max(1, count * min(height, _SIDE) // height)
        strips.append([band.ReadAsArray(0, top, width, count, min(width, _SIDE), kept) for band in bands])
        dataset.FlushCache()
    return map(np.vstack, zip(*strips, strict=True))


def _codes_in(band: Band, cells: np.ndarray, kept: Sequence[float]) -> Codes:
    absent, limits = band.absent(cells), []
    if cells.dtype.kind != "f" and not band.codes:
        limits = [np.iinfo(cells.dtype).min, np.iinfo(cells.dtype).max]
    values = cells[~absent] if absent.any() else cells
    found = find_codes(values, partial(forms_plateau, cells), [*kept, *band.kept], limits)
    return Codes(found.evident, {}) if band.categorical else found


def _with_codes(
    band: Band, cells: np.ndarray, typed: Sequence[float], kept: Sequence[float]
) -> tuple[Band, dict[float, int]]:
    evident, doubtful = _codes_in(band, cells, kept)
    thinning = band.footprint.width * band.footprint.height / cells.size
    counts = {code: round(count * thinning) for code, count in (evident | doubtful).items()}
    for code in doubtful:
        if written(code) not in map(written, typed):
            raise question(band.name, code, counts[code])
    band = replace(band, codes=(*band.codes, *counts))
    return (_with_unseen_codes(band, cells, kept) if thinning > 1 else band), counts


def _with_unseen_codes(band: Band, cells: np.ndarray, kept: Sequence[float]) -> Band:
    """The band with the usual codes that would be evident, since a few of them can lie outside the `cells` seen."""
    absent = band.absent(cells)
    values = cells[~absent] if absent.any() else cells.ravel()
    low, high = (float(np.fmin.reduce(values)), float(np.fmax.reduce(values))) if len(values) else (0.0, 0.0)
    unseen = {*_USUAL_CODES} - {*band.codes, *band.kept, *kept}
    return replace(band, codes=(*band.codes, *would_be_evident(sorted(unseen), low, high)))
