"""Occurrence records as they come, to those that are fit for a model."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingOutputNumber,
    QgsProcessingParameterCrs,
    QgsVectorLayer,
)

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm

if DEFERRED:
    import numpy as np

    from ...algorithms.core.arrays import Bools, Floats, Ints
    from ...algorithms.core.globe import in_space
    from ...algorithms.maxent import cleaning
    from ..layers.output import styles
    from ..layers.raster.stack import RasterStack, open_stack
    from ..run import Run
    from .common.records import ABSENCE_FIELDS, Records, degrees, read_records
    from .common.sites import Verdicts, on_rasters, reasons
    from .common.study import species_codes


_REMARKS = ("georeferenceRemarks", "georeferenceProtocol")
_FIELDS = (
    *_REMARKS,
    *("species", "scientificName", "basisOfRecord", "countryCode", "year", "eventDate"),
    *("coordinateUncertaintyInMeters", "distanceFromCentroidInMeters"),
)
_YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d")
_CLOCK = re.compile(r"\d\d?:\d\d[^/ ]*")
_CENTROID_KM = 2
_REGION_CENTRE = re.compile(
    r"(country|province|state|region|county)\W+cent|cent\w+ of (the )?(country|province|state|region|county)", re.I
)


class CleanOccurrences(Algorithm):
    ID, GROUP = "cleanoccurrences", "maxent"
    TAGS = ("gbif", "thin", "duplicates", "rarefy", "coordinates", "darwin core")

    def displayName(self) -> str:
        return tr("Clean occurrences")

    def summary(self) -> list[str]:
        return [
            tr("Removes absences, fossils, repeats and misplaced records, and can thin the rest to a least distance."),
            tr(
                "It reads a GBIF download (the ZIP or the file in it) or a samples file of maxent.jar as it comes. "
                "Each record that is removed goes to a second layer, with the reason."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        crs = QgsProcessingParameterCrs("CRS", tr("CRS of the coordinate columns"), optional=True)
        return [
            p.features("INPUT", tr("Occurrences"), tr("Points, or a table with coordinates."), p.TABLE, optional=True),
            p.file(
                "FILE",
                tr("or a downloaded file"),
                tr("A GBIF archive, or any delimited text with coordinate columns."),
                "CSV, ZIP (*.csv *.tsv *.txt *.zip);;All files (*.*)",
                optional=True,
            ),
            p.rasters("PREDICTORS", tr("Predictors"), tr("Keep one record in each cell, and none on no-data.")),
            p.number(
                "THIN",
                tr("Least distance between records (km)"),
                tr("Within each species. 0 is no thinning."),
                0,
                least=0,
            ),
            p.number(
                "MAX_UNCERTAINTY",
                tr("Largest coordinate uncertainty (m)"),
                tr("A record that states none is kept. 0 keeps all."),
                10_000,
                least=0,
            ),
            p.integer("MIN_YEAR", tr("First year"), tr("A record with no date is kept; a range counts by its end.")),
            *p.advanced(
                p.text("SPECIES", tr("Species field"), tr("Blank takes species or scientificName, if there is one.")),
                p.flag(
                    "CENTROIDS",
                    tr("Remove centroids"),
                    tr("Records put at the centre of a country or region."),
                    default=True,
                ),
                p.flag(
                    "SWAPPED", tr("Remove swapped coordinates"), tr("Strays that fit in once swapped."), default=True
                ),
                p.explained(crs, tr("Blank is WGS 84 for longitude and latitude, or else that of the predictors.")),
                p.seed(),
            ),
            p.features_output("OUTPUT", tr("Clean occurrences"), tr("The records that are kept."), by_default=True),
            p.features_output("OUTPUT_REMOVED", tr("Removed records"), tr("Each with its reason."), by_default=True),
            QgsProcessingOutputNumber("KEPT", tr("Records kept")),
            QgsProcessingOutputNumber("REMOVED", tr("Records removed")),
        ]

    def execute(self, run: Run) -> None:
        if len(given := run.wants(["INPUT", "FILE"])) != 1:
            raise InputError("Give the occurrences either as a layer or as a file.")
        verdicts = screen(run, given[0])
        run.runner.check(0.6)
        verdicts.log(run)
        kept, removed = np.flatnonzero(verdicts.kept), np.flatnonzero(~verdicts.kept)
        if not len(kept):
            run.warn(tr("No record is left."))
        verdicts.records.write(run, "OUTPUT", {}, kept)
        run.runner.check(0.6 + 0.4 * len(kept) / max(len(verdicts.kept), 1))
        style = styles.categorised("reason", {reason: reasons()[reason] for reason in verdicts.counts()})
        verdicts.records.write(run, "OUTPUT_REMOVED", {"reason": verdicts.reasons[removed]}, removed, style)
        run.results |= {"KEPT": len(kept), "REMOVED": len(removed)}


def screen(run: Run, parameter: str) -> Verdicts:
    species = run.text("SPECIES")
    stack = open_stack(run, "PREDICTORS") if run.given("PREDICTORS") else None
    records = read_records(
        run, parameter, (), [species] if species else [], optional=[*ABSENCE_FIELDS, *_FIELDS], whole=True
    )
    records = replace(records, crs=_crs(run, records, stack))
    longitude, latitude = records.places_in(run, degrees())
    verdicts, basis = Verdicts(records), [word.casefold()[:6] for word in records.words("basisOfRecord")]
    verdicts.reject("absence", records.absences())
    verdicts.reject("no_coordinates", np.isnan(records.x + records.y))
    verdicts.reject("zero_zero", (records.x == 0) & (records.y == 0))
    verdicts.reject("swapped_axes", (np.abs(latitude) > 90) & (np.abs(latitude) <= 180) & (np.abs(longitude) <= 90))
    verdicts.reject("impossible_coordinates", ~((np.abs(latitude) <= 90) & (longitude >= -180) & (longitude <= 360)))
    verdicts.reject("fossil", np.array(basis, object) == "fossil")
    verdicts.reject("captive", np.array(basis, object) == "living")
    if limit := run.number("MAX_UNCERTAINTY"):
        verdicts.reject("uncertain", records.numbers("coordinateUncertaintyInMeters") > limit)
    if run.flag("CENTROIDS"):
        verdicts.reject("centroid", _at_centroids(records, longitude, latitude))
    if (first := run.optional_integer("MIN_YEAR")) is not None:
        verdicts.reject("too_old", _years(records) < first)
    species = species or records.field("species", "scientificName")
    codes = (
        species_codes(verdicts, species)[1]
        if species and any(records.words(species))
        else np.zeros(len(records), np.int64)
    )
    if run.flag("SWAPPED"):
        swapped = np.zeros(len(records), bool)
        for rows in _kept_by_species(run, verdicts, codes):
            swapped[rows] = cleaning.swapped(longitude[rows], latitude[rows])
        verdicts.reject("swapped_axes", swapped)
    if stack:
        verdicts.reject("duplicate", on_rasters(run, stack, verdicts).repeats(verdicts.kept, codes))
    verdicts.reject("duplicate", cleaning.repeats(verdicts.kept, codes, records.x, records.y))
    if distance := run.number("THIN"):
        crowded = np.zeros(len(records), bool)
        for rows in _kept_by_species(run, verdicts, codes):
            crowded[rows] = ~cleaning.thinned(
                longitude[rows], latitude[rows], distance, run.integer("SEED"), run.runner
            )
        verdicts.reject("thinned", crowded)
    return verdicts


def _kept_by_species(run: Run, verdicts: Verdicts, codes: Ints) -> Iterator[Ints]:
    kept = np.flatnonzero(verdicts.kept)
    groups = cleaning.rows_by_group(codes[kept])
    for done, rows in enumerate(groups):
        run.runner.check(0.5 * done / len(groups))
        yield kept[rows]


def _crs(run: Run, records: Records, stack: RasterStack | None) -> QgsCoordinateReferenceSystem:
    if records.from_columns and run.given("CRS"):
        return run.algorithm.parameterAsCrs(run.parameters, "CRS", run.context)
    if records.crs is not None:
        return records.crs
    if stack:
        return stack.crs
    if np.any(np.abs(records.x) > 360) or np.any(np.abs(records.y) > 180):
        raise InputError("The coordinates of '{layer}' are not degrees. Give their CRS.", layer=records.table.name)
    run.log(tr("The coordinates are taken as longitude and latitude (WGS 84)."))
    return degrees()


def _years(records: Records) -> Floats:
    """The last year in each record's date or range of dates, or else its year."""
    if not records.field("year", "eventDate"):
        raise InputError("'{layer}' has no field year or eventDate to judge age by.", layer=records.table.name)
    dates = records.words("eventDate").tolist()
    last = {date: max(map(float, _YEAR.findall(_CLOCK.sub("", date))), default=np.nan) for date in set(dates)}
    return np.fmax([last[date] for date in dates], records.numbers("year"))


def _at_centroids(records: Records, longitude: Floats, latitude: Floats) -> Bools:
    """By GBIF's own distance, by the georeferencer's remarks, or by the outline of the record's country."""
    found = records.numbers("distanceFromCentroidInMeters") <= 1000 * _CENTROID_KM
    for field in filter(records.field, _REMARKS):
        found |= np.array([bool(text and _REGION_CENTRE.search(text)) for text in records.words(field)], bool)
    if records.field("countryCode"):
        centres = [_country_centres().get(code.upper(), (np.nan, np.nan)) for code in records.words("countryCode")]
        apart = in_space(longitude, latitude) - in_space(*np.reshape(centres, (-1, 2)).T)
        found |= np.linalg.norm(apart, axis=1) <= _CENTROID_KM
    return found


@cache
def _country_centres() -> dict[str, tuple[float, float]]:
    """From the world map that comes with QGIS. In a very small country, real records lie near the centre."""
    path = Path(QgsApplication.pkgDataPath()) / "resources" / "data" / "world_map.gpkg"
    countries = QgsVectorLayer(f"{path}|layername=countries", "", "ogr")
    shapes = {feature["iso_a2"]: feature.geometry() for feature in countries.getFeatures()}
    return {code: tuple(shape.centroid().asPoint()) for code, shape in shapes.items() if shape.area() > 0.5}
