"""Import BMEGUI's data and river files."""

from __future__ import annotations

import re
from pathlib import Path

from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsGeometry, QgsLineString, QgsProcessingParameterCrs

from ...algorithms.core.lazy import DEFERRED
from ...algorithms.messages import InputError, tr
from .. import parameters as p
from ..algorithm import Algorithm

if DEFERRED:
    import numpy as np

    from ...algorithms.bme.observations import Observations, RowError
    from ...algorithms.bme.observations.space import Space
    from ...algorithms.core.arrays import Floats, arange
    from ...algorithms.parsing.dates import parse_dates
    from ...algorithms.parsing.numerals import name_key, tidy
    from ..layers.crs import wkt
    from ..layers.output.feature_writer import write_table
    from ..layers.output.styles import categorised
    from ..layers.vector.fields import missing_codes
    from ..layers.vector.table import Table
    from ..run import Run
    from .common.bmegui_files import local_plane, read_data, read_river
    from .common.observation_layer import time_column, write_points


_FIELDS_OF_TYPE = (
    ("value",),
    ("lower", "upper"),
    ("value", "sd"),
    ("lower", "upper", "value"),  # BMEGUI puts a triangle's mode last
    ("value", "sd", "lower", "upper"),
)
"""What Val1, Val2, ... hold in a row of each type."""

_NAMES = {
    "X": r"x(coord.*|m|km|deg|axis)?|lon|lng|long|longitude.*|easting.*",
    "Y": r"y(coord.*|m|km|deg|axis)?|lat|latitude.*|northing.*",
    "TIME": r"t|t?days?|time.*|date.*|year|month|hour",
    "STATION": r"id|(station|site|monitor|well)(id|no|name|code)?",
    "TYPE": r"(data|soft|pdf)?type",
}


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
            _import_data(run, read_data(Path(run.text("INPUT")), run.runner), crs)
        run.runner.check(0.8)
        if run.given("RIVER"):
            _import_river(run, Path(run.text("RIVER")), crs)


def _import_data(run: Run, table: Table, crs: QgsCoordinateReferenceSystem) -> None:
    role, values = _roles(run, list(table.columns))
    run.runner.check(0.2)
    x, y = table.numbers(role["X"]), table.numbers(role["Y"])
    types = table.numbers(role["TYPE"]) if "TYPE" in role else np.zeros(len(table))
    table.refuse(
        ~np.isin(types, range(5)),
        tr("the type must be 0 (hard), 1 (uniform), 2 (Gaussian), 3 (triangular) or 4 (truncated Gaussian)."),
    )
    numbers = _numbers(run, table, types, values)
    columns: dict[str, np.ndarray] = {}
    if "STATION" in role:
        columns["station"] = np.array(table.labels(role["STATION"]), object)
    if "TIME" in role:
        columns["time"] = _times(run, table, role["TIME"])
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
    try:
        value, sd, lower, upper = (column[usable] for column in numbers.values())
        data = Observations.of(x[usable], y[usable], value, sd=sd, lower=lower, upper=upper)
    except RowError as error:
        table.refuse(np.isin(arange(len(table)), np.flatnonzero(usable)[error.rows]), error.problem)
        raise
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


def _roles(run: Run, names: list[str]) -> tuple[dict[str, str], list[str]]:
    """The column of each role that has one, and those of Val1, Val2, ..."""
    listed = ", ".join(names)

    def typed(text: str) -> str:
        found = [name for place, name in enumerate(names, 1) if name_key(text.strip()) in (name_key(name), str(place))]
        if not found:
            raise InputError("The file has no column '{name}'. It has: {names}.", name=text.strip(), names=listed)
        return found[0]

    role = {key: typed(run.text(key)) for key in _NAMES if run.text(key).strip()}
    values = [typed(text) for text in re.split("[,;]", run.text("VALUES")) if text.strip()]

    def unassigned(pattern: str = ".*") -> list[str]:
        taken = {*role.values(), *values}
        return [name for name in names if name not in taken and re.fullmatch(pattern, name_key(tidy(name)))]

    def unclear(parameter: str) -> InputError:
        return InputError(
            "It is not clear which column is {parameter}. Name it in {parameter}, from: {names}.",
            parameter=parameter,
            names=listed,
        )

    for key, pattern in _NAMES.items():
        if key not in role and (found := unassigned(pattern)):
            if len(found) > 1 and len(found := unassigned(key.lower()[0] if key != "STATION" else "id") or found) > 1:
                raise unclear(key)
            role[key] = found[0]
    values = (
        values or sorted(unassigned(r"val(ue)?[1-4]"), key=lambda name: name_key(name)[-1]) or unassigned("val(ue)?")
    )
    numbered_in_order = [name_key(name)[-1] for name in values] == list("1234")[: len(values)]
    if len(values) > 1 and not numbered_in_order and not run.given("VALUES"):
        raise unclear("VALUES")
    for key in ("X", "Y"):
        if key not in role:
            raise unclear(key)
    if not values:
        values = unassigned()
        after_type = "TYPE" in role and values == names[names.index(role["TYPE"]) + 1 :]
        if after_type and "TIME" in role and 0 < len(values) <= 4:
            run.warn(tr("The columns after '{name}' are taken as Val1, Val2, ... in order.", name=role["TYPE"]))
        elif len(values) != 1:
            raise unclear("VALUES")
    if len(values) > 1 and "TYPE" not in role:
        raise unclear("TYPE")
    if "TIME" not in role and unassigned():
        run.warn(
            tr("No column was taken as the time. If one of {names} is, name it in TIME.", names=", ".join(unassigned()))
        )
    taken = [f"{key} = '{name}'" for key, name in role.items()] + [f"Val{i} = '{n}'" for i, n in enumerate(values, 1)]
    run.log(tr("Columns: {roles}.", roles=", ".join(taken)))
    return role, values


def _numbers(run: Run, table: Table, types: Floats, values: list[str]) -> dict[str, Floats]:
    """The value, sd and bounds of each row. The dummy numbers in cells that a type does not use are dropped."""
    given = np.full((4, len(table)), np.nan)
    given[0], sides = table.bounded_numbers(values[0])
    table.refuse((sides != 0) & (types != 0), tr("only a row of type 0 may hold a limit such as <0.5."))
    for position, name in enumerate(values[1:4], 1):
        if types.any():
            given[position] = table.numbers(name)
    given[np.isin(given, missing_codes(run, values[0], given[0]))] = np.nan
    numbers = {name: np.full(len(table), np.nan) for name in ("value", "sd", "lower", "upper")}
    for kind, fields in enumerate(_FIELDS_OF_TYPE):
        rows, blank = types == kind, np.isnan(given[: len(fields)])
        problem = tr("a row of type {type} needs Val1 to Val{count}.", type=kind, count=len(fields))
        table.refuse(rows & blank.any(axis=0) & ~blank.all(axis=0), problem)
        for field, column in zip(fields, given, strict=False):
            numbers[field][rows] = column[rows]
    table.refuse(
        (types == 3) & ((given[2] < given[0]) | (given[2] > given[1])),
        tr("a triangle's mode lies outside its bounds. BMEGUI's order is lower, upper, mode."),
    )
    numbers["upper"][sides < 0], numbers["lower"][sides > 0] = given[0, sides < 0], given[0, sides > 0]
    numbers["value"][sides != 0] = np.nan
    return numbers


def _times(run: Run, table: Table, name: str) -> np.ndarray:
    if re.fullmatch(r"[-+]?\d{1,4}", next(filter(None, table.labels(name)), "")):
        table.numbers(name)  # so that a bad cell among numbers is not reported as a bad date
    times = table.times(name)
    run.log(*times.notes)
    if not run.text("DAY_ZERO").strip():
        return time_column(times.values, times.dated)
    origin = parse_dates([run.text("DAY_ZERO")]).get(run.text("DAY_ZERO"))
    if times.dated or origin is None or np.nanmax(np.abs(times.values)) > 700_000:
        raise InputError("DAY_ZERO must be a date, and '{name}' a count of days from it.", name=name)
    return time_column(origin + times.values, dated=True)


def _import_river(run: Run, path: Path, crs: QgsCoordinateReferenceSystem) -> None:
    river = read_river(path, run.runner)
    Space.around(wkt(crs), *np.vstack(river.reaches).T)
    run.log(tr("Read {count:,} reaches from '{file}'.", count=len(river.reaches), file=path.name))
    if river.stray:
        run.warn(tr("Left out {count:,} reach(es) of a single vertex.", count=river.stray))
    lines = (QgsGeometry(QgsLineString(*reach.T.tolist())) for reach in river.reaches)
    numbers = {"reach": arange(1, len(river.reaches) + 1)}
    write_table(run, "OUTPUT_RIVER", numbers, geometries=lines, kind=Qgis.WkbType.LineString, crs=crs)
    if river.outlet is None:
        run.log(tr("The river file ends without an outlet. Distances along the river do not need one."))
    x, y = np.reshape([] if river.outlet is None else river.outlet, (-1, 2)).T
    write_points(run, "OUTPUT_OUTLET", x, y, crs, {"x": x, "y": y}, None)
