"""Import BMEGUI's data and river files."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterCrs

from ...algorithms.messages import tr
from .. import parameters as p
from ..algorithm import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class ImportBmegui(Algorithm):
    ID = "importbmegui"
    GROUP = "bme"
    TAGS = ("BMEGUI", "BMElib", "GeoEAS", "import", "soft data", "river")

    def displayName(self) -> str:
        return tr("Import BMEGUI files")

    def summary(self) -> list[str]:
        return [
            tr(
                "Turns a BMEGUI data file (CSV or GeoEAS) into a point layer, and a BMEGUI river file into a line "
                "layer."
            ),
            tr(
                "Rows of types 0 to 4 fill the fields value, sd, lower and upper, which every BME algorithm here "
                "reads. Columns are found by their names; the log says which was taken for what."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        def column(name: str, label: str) -> p.Parameter:
            return p.text(name, label, tr("The column's name, or its number from 1. Blank to find it by its name."))

        crs = QgsProcessingParameterCrs("CRS", tr("CRS of the coordinates"), optional=True)
        return [
            p.file(
                "INPUT",
                tr("Data file"),
                tr("CSV with a header row, or GeoEAS text."),
                tr("Data (*.csv *.txt *.dat);;All files (*)"),
                optional=True,
            ),
            p.file(
                "RIVER",
                tr("River file"),
                tr("Rows of x,y. NaN,NaN ends each reach, and the last row is the outlet."),
                tr("CSV (*.csv *.txt);;All files (*)"),
                optional=True,
            ),
            p.explained(crs, tr("BMEGUI's files state none. For longitude and latitude, choose EPSG:4326.")),
            p.flag(
                "PLANE",
                tr("The coordinates are a plane, as in BMEGUI"),
                tr(
                    "Instead of a CRS: one unit counts as a metre, even a degree. Use it for a local grid, or to "
                    "reproduce BMEGUI's numbers."
                ),
            ),
            *p.advanced(
                column("X", tr("X column")),
                column("Y", tr("Y column")),
                column("TIME", tr("Time column")),
                column("STATION", tr("Station ID column")),
                column("TYPE", tr("Data type column")),
                p.text(
                    "VALUES",
                    tr("Value columns"),
                    tr("The column of values, or those of Val1 to Val4 in order, parted by commas."),
                ),
                p.text(
                    "DAY_ZERO",
                    tr("Date of time 0"),
                    tr("Where time counts days, such as 1999-12-31. The layer then holds dates."),
                ),
                p.text("MISSING", tr("Missing-value codes"), tr("Numbers that mean 'no value', such as -999, -9999.")),
            ),
            p.features_output(
                "OUTPUT", tr("Observations"), tr("The rows of the data file."), p.POINTS, by_default=True
            ),
            p.features_output(
                "OUTPUT_RIVER", tr("River"), tr("A line for each reach of the river file."), p.LINES, by_default=True
            ),
            p.features_output("OUTPUT_OUTLET", tr("Outlet"), tr("The river file's last row."), p.POINTS),
        ]

    def execute(self, run: Run) -> None:
        from .bmegui_import import import_files

        import_files(run)
