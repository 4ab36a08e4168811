"""Occurrence records as they come, to those that are fit for a model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterCrs

from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm

if TYPE_CHECKING:
    from ..run import Run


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
        import numpy as np

        from ..layers import styles
        from .screening import screen
        from .sites import reasons

        if len(given := run.wants(["INPUT", "FILE"])) != 1:
            raise InputError(tr("Give the occurrences either as a layer or as a file."))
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
