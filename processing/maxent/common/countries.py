"""Records set against the outline of their stated country, in the world map that comes with QGIS."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np
import scipy
import shapely
from qgis.core import QgsApplication, QgsVectorLayer

from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.core.globe import in_space
from ....algorithms.core.groups import rows_by_group
from ....algorithms.messages import tr
from ....algorithms.parsing.numerals import name_key
from ...layers.vector.fields import quoted
from ...run import Run
from .records import Records

CENTROID_KM = 2
_BORDER_KM = 25  # the map's outlines are coarse
_OFFSHORE_KM = 400  # a record at sea bears the name of the country whose economic zone it lies in
_LEAST_SQUARE_DEGREES = 0.5  # in a smaller country, real records lie near the centre
_OTHER_NAMES = {"US": "United States", "GB": "UK", "RU": "Russian Federation", "CZ": "Czech Republic", "CN": "中国"}
_FILED_TOGETHER = {
    "AU": "NF HM",
    "CN": "HK MO TW",
    "DK": "FO GL",
    "FI": "AX",
    "FR": "BL MF NC PF PM TF WF",
    "MA": "EH",
    "NL": "AW CW SX",
    "NZ": "CK NU TK",
    "RS": "XK",
    "SO": "-1",
    "US": "AS GU MP PR UM VI",
}
"""Outlines that the map draws apart, though collections often file their records under the first code."""


@cache
def _world() -> tuple[dict[str, bytes], dict[str, str]]:
    """Each country's outline by its two-letter code, and that code for each of its names."""
    path = Path(QgsApplication.pkgDataPath()) / "resources" / "data" / "world_map.gpkg"
    rows = list(QgsVectorLayer(f"{path}|layername=countries", "", "ogr").getFeatures())
    codes = {name_key(str(row[field])): row["iso_a2"] for row in rows for field in ("NAME", "ISO_A3", "iso_a2")}
    codes |= {name_key(name): code for code, name in _OTHER_NAMES.items()}
    return {row["iso_a2"]: bytes(row.geometry().asWkb()) for row in rows}, codes


def stated_countries(run: Run, records: Records) -> dict[str, Ints]:
    """The rows of each country that the records name, by code or in English. Other names are logged."""
    words, positions = records.coded(records.role("COUNTRY"))
    codes = {word: _world()[1].get(name_key(word), "") for word in set(words)} if any(words) else {}
    if unknown := sorted(word for word, code in codes.items() if word and not code):
        run.log(tr("Not in the world map, so their records are not checked: {names}.", names=quoted(unknown)))
    known = ["", *sorted(set(codes.values()) - {""})]
    places = {word: known.index(code) for word, code in codes.items()}
    numbers = np.array([places.get(word, 0) for word in words], np.int64)[positions]
    return {known[numbers[rows[0]]]: rows for rows in rows_by_group(numbers) if numbers[rows[0]]}


def at_centres(countries: dict[str, Ints], longitude: Floats, latitude: Floats) -> Bools:
    found = np.zeros(len(longitude), bool)
    for code, rows in countries.items():
        outline = shapely.from_wkb(_world()[0][code])
        if outline.area > _LEAST_SQUARE_DEGREES:
            apart = in_space(longitude[rows], latitude[rows]) - in_space(*outline.centroid.coords[0])
            found[rows] = np.linalg.norm(apart, axis=1) <= CENTROID_KM
    return found


def outside(run: Run, countries: dict[str, Ints], longitude: Floats, latitude: Floats) -> Bools:
    """Records that lie well inside another country, or far out at sea. NaN coordinates are not judged."""
    longitude, distances = np.where(longitude > 180, longitude - 360, longitude), np.zeros(len(longitude))
    for code, rows in countries.items():
        run.runner.check()
        codes = [code, *_FILED_TOGETHER.get(code, "").split()]
        outlines = shapely.from_wkb([outline for key, outline in _world()[0].items() if key in codes])
        rows = rows[np.isfinite(longitude[rows] + latitude[rows])]
        rows = rows[~_inside(outlines, longitude[rows], latitude[rows])]
        if len(rows):
            border = in_space(*shapely.get_coordinates(shapely.segmentize(outlines, 0.05)).T)
            places = in_space(longitude[rows], latitude[rows])
            distances[rows] = scipy.spatial.KDTree(border).query(places, distance_upper_bound=2 * _OFFSHORE_KM)[0]
    found = distances > _OFFSHORE_KM
    if (near := (distances > _BORDER_KM) & ~found).any():
        found[near] = _inside(shapely.from_wkb(list(_world()[0].values())), longitude[near], latitude[near])
    return found


def _inside(outlines: np.ndarray, longitude: Floats, latitude: Floats) -> Bools:
    shapely.prepare(outlines)
    return np.logical_or.reduce([shapely.contains_xy(outline, longitude, latitude) for outline in outlines])
