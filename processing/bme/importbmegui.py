"""Import BMEGUI's data and river files."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsGeometry, QgsLineString, QgsProcessingParameterCrs

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm

if DEFERRED:
    import numpy as np
    import shapely

    from ...algorithms.bme.network import RiverNetwork
    from ...algorithms.bme.observations import Observations
    from ...algorithms.bme.observations.space import Space
    from ...algorithms.core.arrays import arange
    from ...algorithms.parsing.coordinates import Axis, find_axes
    from ..layers.crs import wkt
    from ..layers.output.feature_writer import write_table
    from ..layers.output.styles import categorised
    from ..layers.vector.encoding import Encoding
    from ..layers.vector.table import Table
    from ..run import Run
    from .common.bmegui_files import column_roles, local_plane, read_data, read_river, read_time_column, typed_values
    from .common.observation_layer import write_points
    from .common.rivers.flow import towards_outlet


class ImportBmegui(Algorithm):
    ID = "importbmegui"
    GROUP = "bme"
    FIRST = "INPUT RIVER CRS PLANE OUTPUT OUTPUT_RIVER"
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
            p.missing(),
            p.encoding(),
            p.features_output(
                "OUTPUT", tr("Observations"), tr("The rows of the data file."), p.POINTS, by_default=True
            ),
            p.features_output(
                "OUTPUT_RIVER",
                tr("River"),
                tr("A line for each reach of the river file, drawn towards the outlet."),
                p.LINES,
                by_default=True,
            ),
            p.features_output("OUTPUT_OUTLET", tr("Outlet"), tr("The river file's last row."), p.POINTS),
        ]

    def execute(self, run: Run) -> None:
        if not (run.given("INPUT") or run.given("RIVER")):
            raise InputError("Choose a data file in INPUT, a river file in RIVER, or both.")
        crs = run.algorithm.parameterAsCrs(run.parameters, "CRS", run.context)
        if crs.isValid() == run.flag("PLANE"):
            raise InputError(
                "BMEGUI's files state no CRS. Either choose one in CRS (EPSG:4326 for longitude and latitude), or "
                "tick PLANE to count one unit as a metre, as BMEGUI does."
            )
        crs = crs if crs.isValid() else local_plane()
        if run.given("INPUT"):
            _import_data(run, read_data(Path(run.text("INPUT")), Encoding.of(run), run.runner), crs)
        run.runner.check(0.8)
        if run.given("RIVER"):
            _import_river(run, Path(run.text("RIVER")), crs)


def _import_data(run: Run, table: Table, crs: QgsCoordinateReferenceSystem) -> None:
    role, values = column_roles(run, list(table.columns))
    run.runner.check(0.2)
    known = {axis.fields[0]: axis for pair in find_axes(list(table.columns)) for axis in pair}
    axes = [known.get(role[key], Axis((role[key],))) for key in "XY"]
    if crs.isGeographic():
        axes = [replace(axis, sides=sides) for axis, sides in zip(axes, ("EW", "NS"), strict=True)]
    x, y = map(table.coordinates, axes)
    types = table.numbers(role["TYPE"]) if "TYPE" in role else np.zeros(len(table))
    table.refuse(
        ~np.isin(types, range(5)),
        tr("the type must be 0 (hard), 1 (uniform), 2 (Gaussian), 3 (triangular) or 4 (truncated Gaussian)."),
    )
    numbers = typed_values(run, table, types, values)
    columns: dict[str, np.ndarray] = {}
    if "STATION" in role:
        columns["station"] = np.array(table.labels(role["STATION"]), object)
    if "TIME" in role:
        columns["time"] = read_time_column(run, table, role["TIME"])
    columns |= {"type": types.astype(np.int64), **numbers}
    for name in table.columns:
        if name not in (*role.values(), *values) and any(table.labels(name)):
            kept_as = f"old_{name}" if name.casefold() in (*columns, "fid") else name
            try:
                columns[kept_as] = table.numbers(name)
            except InputError:
                columns[kept_as] = table.columns[name]

    usable = np.isfinite(x + y) & ~np.isnan(list(numbers.values())).all(axis=0)
    if not usable.any():
        raise InputError("'{file}' has no row with a place and a value.", file=table.name)
    with table.naming_rows(np.flatnonzero(usable)):
        value, sd, lower, upper = (column[usable] for column in numbers.values())
        data = Observations.of(x[usable], y[usable], value, sd=sd, lower=lower, upper=upper)
    Space.around(wkt(crs), data.sites.x, data.sites.y)  # refuses coordinates that the CRS cannot hold
    kinds = ", ".join(f"{count:,} {kind.label}" for kind, count in data.counts().items())
    run.log(tr("Read {count:,} rows from '{file}': {kinds}.", count=len(table), file=table.name, kinds=kinds))
    if not usable.all():
        run.warn(
            tr(
                "{count:,} row(s) have no place or no value. They are kept, and later steps skip them.",
                count=np.count_nonzero(~usable),
            )
        )
    labels = tr("hard"), tr("uniform"), tr("Gaussian"), tr("triangular"), tr("truncated Gaussian")
    style = categorised("type", {kind: labels[kind] for kind in np.unique(columns["type"]).tolist()})
    write_points(run, "OUTPUT", x, y, crs, columns, style)


def _import_river(run: Run, path: Path, crs: QgsCoordinateReferenceSystem) -> None:
    river = read_river(path, Encoding.of(run), run.runner)
    space, reaches = Space.around(wkt(crs), *np.vstack(river.reaches).T), river.reaches
    run.log(tr("Read {count:,} reaches from '{file}'.", count=len(river.reaches), file=path.name))
    if river.stray:
        run.warn(tr("Left out {count:,} reach(es) of a single vertex.", count=river.stray))
    if river.outlet is not None:
        network = RiverNetwork.of(list(map(shapely.LineString, reaches)), space, runner=run.runner)
        turned = towards_outlet(run, network, river.outlet, len(reaches))
        reaches = [reach[::-1] if turn else reach for reach, turn in zip(reaches, turned, strict=True)]
    lines = (QgsGeometry(QgsLineString(*reach.T.tolist())) for reach in reaches)
    numbers = {"reach": arange(1, len(river.reaches) + 1)}
    write_table(run, "OUTPUT_RIVER", numbers, geometries=lines, kind=Qgis.WkbType.LineString, crs=crs)
    if river.outlet is None:
        run.log(tr("The river file ends without an outlet, so the direction of flow will be taken from its lines."))
    x, y = np.reshape([] if river.outlet is None else river.outlet, (-1, 2)).T
    write_points(run, "OUTPUT_OUTLET", x, y, crs, {"x": x, "y": y}, None)
