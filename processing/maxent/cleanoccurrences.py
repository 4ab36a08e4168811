"""Occurrence records as they come, to those that are fit for a model."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingOutputNumber,
    QgsProcessingParameterCrs,
)

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm
from .common import options

if DEFERRED:
    import numpy as np

    from ...algorithms.core.arrays import Bools, Floats, Ints
    from ...algorithms.core.groups import rows_by_group
    from ...algorithms.maxent import cleaning
    from ..layers.output import styles
    from ..layers.raster.stack import RasterStack, open_stack
    from ..run import Run
    from .common import countries
    from .common.occurrences import doubts, read_occurrences
    from .common.records import Records, degrees
    from .common.sites import Verdicts, on_rasters, reasons
    from .common.study import species_codes, warn_of_spellings


_ROLES = ("COUNTRY", "DATES", "TO_CENTROID", "GEOREFERENCE")
_YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d")
_CLOCK = re.compile(r"\d\d?:\d\d[^/ ]*")
_REGION_CENTRE = re.compile(
    r"(country|province|state|region|county)\W+cent|cent\w+ of (the )?(country|province|state|region|county)", re.I
)


class CleanOccurrences(Algorithm):
    ID, GROUP = "cleanoccurrences", "maxent"
    FIRST = "INPUT FILE PREDICTORS THIN MAX_UNCERTAINTY MIN_YEAR OUTPUT OUTPUT_REMOVED"
    TAGS = ("gbif", "inaturalist", "ebird", "outliers", "thin", "duplicates", "rarefy", "coordinates", "darwin core")

    def displayName(self) -> str:
        return tr("Clean occurrences")

    def summary(self) -> list[str]:
        return [
            tr("Removes absences, fossils, repeats and misplaced records, and can thin the rest to a least distance."),
            tr(
                "It reads a download of GBIF, iNaturalist or eBird, or a samples file of maxent.jar, as it comes. "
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
            p.text("SPECIES", tr("Species field"), tr("Blank takes species or scientificName, if there is one.")),
            p.text("PRESENCE", tr("Presence field"), options.presence().help()),
            p.flag(
                "UNVERIFIED",
                tr("Remove unverified records"),
                tr("Those of casual grade in iNaturalist, or not approved in eBird."),
                default=True,
            ),
            p.flag(
                "COUNTRIES",
                tr("Remove records outside their country"),
                tr("Over 25 km into another country, or over 400 km out at sea."),
                default=True,
            ),
            p.number(
                "OUTLIER_DISTANCE",
                tr("Least distance of an outlier (km)"),
                tr("From the rest of its species. The gap must also exceed the range's width. 0 keeps all."),
                500,
                least=0,
            ),
            p.flag(
                "CENTROIDS",
                tr("Remove centroids"),
                tr("Records put at the centre of a country or region."),
                default=True,
            ),
            p.flag("SWAPPED", tr("Remove swapped coordinates"), tr("Strays that fit in once swapped."), default=True),
            p.explained(crs, tr("Blank is WGS 84 for longitude and latitude, or else that of the predictors.")),
            p.encoding(),
            p.seed(),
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
    stack = open_stack(run, "PREDICTORS") if run.given("PREDICTORS") else None
    records = read_occurrences(run, parameter, roles=_ROLES, whole=True)
    records = replace(records, crs=_crs(run, records, stack))
    longitude, latitude = records.places_in(run, degrees())
    verdicts, stated = Verdicts.of_presences(records), countries.stated_countries(run, records)
    verdicts.reject("no_coordinates", np.isnan(records.x + records.y))
    verdicts.reject("zero_zero", (records.x == 0) & (records.y == 0))
    verdicts.reject("swapped_axes", (np.abs(latitude) > 90) & (np.abs(latitude) <= 180) & (np.abs(longitude) <= 90))
    verdicts.reject("impossible_coordinates", ~((np.abs(latitude) <= 90) & (longitude >= -180) & (longitude <= 360)))
    for reason, doubtful in doubts(records, run.number("MAX_UNCERTAINTY")).items():
        if reason != "unverified" or run.flag("UNVERIFIED"):
            verdicts.reject(reason, doubtful)
    if run.flag("CENTROIDS"):
        verdicts.reject("centroid", _called_centroids(records) | countries.at_centres(stated, longitude, latitude))
    if (first := run.optional_integer("MIN_YEAR")) is not None:
        verdicts.reject("too_old", _years(records) < first)
    codes: Ints = np.zeros(len(records), np.int64)
    if any(records.species):
        names, codes = species_codes(verdicts)
        warn_of_spellings(run, names)

    def by_species(rule: Callable[[Floats, Floats], Bools]) -> Bools:
        """What a rule finds among the records of each species that are still kept."""
        kept, found = np.flatnonzero(verdicts.kept), np.zeros(len(records), bool)
        for rows in rows_by_group(codes[kept]):
            run.runner.check()
            found[kept[rows]] = rule(longitude[kept[rows]], latitude[kept[rows]])
        return found

    run.runner.check(0.2)
    if run.flag("SWAPPED"):
        verdicts.reject("swapped_axes", by_species(cleaning.swapped))
    if run.flag("COUNTRIES"):
        verdicts.reject("wrong_country", countries.outside(run, stated, longitude, latitude))
    if gap := run.number("OUTLIER_DISTANCE"):
        verdicts.reject("outlier", by_species(partial(cleaning.outliers, distance=gap)))
    run.runner.check(0.4)
    if stack:
        verdicts.reject("duplicate", on_rasters(run, stack, verdicts).repeats(verdicts.kept, codes))
    verdicts.reject("duplicate", cleaning.repeats(verdicts.kept, codes, records.x, records.y))
    if distance := run.number("THIN"):
        thinned = partial(cleaning.thinned, distance=distance, seed=run.integer("SEED"), runner=run.runner)
        verdicts.reject("thinned", ~by_species(thinned))
    return verdicts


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
    """The last year in each record's date, range of dates or year."""
    if not records.role("DATES"):
        raise InputError(
            "'{layer}' has no field such as year, date or eventDate to judge age by.", layer=records.table.name
        )
    years = np.full(len(records), np.nan)
    for field in records.roles["DATES"]:
        dates = records.words(field).tolist()
        last = {date: max(map(float, _YEAR.findall(_CLOCK.sub("", date))), default=np.nan) for date in set(dates)}
        years = np.fmax(years, [last[date] for date in dates])
    return years


def _called_centroids(records: Records) -> Bools:
    """By GBIF's own distance, or by the georeferencer's remarks."""
    found = records.numbers(records.role("TO_CENTROID")) <= 1000 * countries.CENTROID_KM
    for field in records.roles.get("GEOREFERENCE", ()):
        found |= np.array([bool(text and _REGION_CENTRE.search(text)) for text in records.words(field)], bool)
    return found
