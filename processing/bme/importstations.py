"""Import a wide table: one with a column for each station, or for each time."""

from __future__ import annotations

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm

if DEFERRED:
    import numpy as np

    from ..layers.crs import require_crs
    from ..run import Run
    from .common.observation_layer import write_points
    from .common.wide_table import read_cells


class ImportStations(Algorithm):
    ID = "importstations"
    GROUP = "bme"
    FIRST = "INPUT STATIONS ANALYTE_NAME OUTPUT"
    TAGS = ("wide", "long", "unpivot", "melt", "reshape", "station list", "monitoring", "import")

    def displayName(self) -> str:
        return tr("Import a wide station table")

    def summary(self) -> list[str]:
        return [
            tr(
                "Turns a table with a column for each station, or for each date or year, into points with one row for "
                "each measurement."
            ),
            tr(
                "The result has the fields station, time and value, and keeps the other columns of the table and of "
                "the station list. The log says which column was taken for what."
            ),
        ]

    def declare(self) -> list[p.Parameter]:
        blank = tr("Blank to find it by its name.")
        return [
            p.features(
                "INPUT",
                tr("Wide table"),
                tr("A row for each time and a column for each station, or the other way round."),
                p.POINTS,
                p.TABLE,
            ),
            p.features(
                "STATIONS",
                tr("Station list"),
                tr("Points, or a table with longitude and latitude. Not needed if the wide table has the places."),
                p.POINTS,
                p.TABLE,
                optional=True,
            ),
            p.text(
                "ANALYTE_NAME",
                tr("Keep only this substance"),
                tr("Such as PM2.5, where a column says what each row measures. Blank keeps all."),
            ),
            p.field(
                "STATION",
                tr("Station code in the list"),
                tr("Blank takes the field that matches most stations of the wide table."),
                of="STATIONS",
            ),
            p.field("TIME", tr("Date or time"), blank),
            p.field("HOUR", tr("Time of day"), blank),
            p.text("TIME_FORMAT", tr("Time format"), tr("For dates that can be read two ways, such as %d/%m/%Y.")),
            p.encoding(),
            p.features_output(
                "OUTPUT", tr("Observations"), tr("A row for each cell that is filled."), p.POINTS, by_default=True
            ),
        ]

    def execute(self, run: Run) -> None:
        stations, rows, columns = read_cells(run)
        x, y = stations.x[rows], stations.y[rows]
        if np.isnan(x).all():
            raise InputError(
                "Layer '{layer}' has no points, and no columns of longitude and latitude. Give a list that has them "
                "in STATIONS. For other coordinates, load it with Add Delimited Text Layer.",
                layer=stations.name,
            )
        if lost := np.count_nonzero(np.isnan(x + y)):
            run.warn(tr("{count:,} row(s) have no place. They are kept, and later steps skip them.", count=lost))
        count = len(np.unique(rows))
        run.log(tr("Made {count:,} rows for {stations:,} station(s).", count=len(rows), stations=count))
        run.runner.check(0.3)
        write_points(run, "OUTPUT", x, y, require_crs(stations.crs, stations.name), columns, None)
