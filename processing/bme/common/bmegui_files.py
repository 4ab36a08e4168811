"""Reading BMEGUI's files: data as CSV or GeoEAS, and rivers."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.core.arrays import Bools, Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.coordinates import find_axes
from ....algorithms.parsing.dates import parse_dates, time_column
from ....algorithms.parsing.numerals import name_key, tidy
from ....algorithms.runner import Runner, slices
from ...layers.vector.encoding import Encoding
from ...layers.vector.fields import missing_codes
from ...layers.vector.table import Table
from ...layers.vector.text_table import TextTable
from ...run import Run

MAX_BYTES = 2**29
_COUNT = re.compile(r"\s*([1-9]\d{0,2})(\s+\d+){0,3}\s*")
_USUAL_NAMES = ("x", "y", "t", "id", "type", "val1", "val2", "time", "longitude", "latitude", "lon", "lat", "value")


_FIELDS_OF_TYPE = (
    ("value",),
    ("lower", "upper"),
    ("value", "sd"),
    ("lower", "upper", "value"),  # BMEGUI puts a triangle's mode last
    ("value", "sd", "lower", "upper"),
)
"""What Val1, Val2, ... hold in a row of each type."""

_NAMES = {
    "X": r"x(coord.*|loc.*|m|km|deg|axis)?|lon|lng|long|longitude.*|easting.*",
    "Y": r"y(coord.*|loc.*|m|km|deg|axis)?|lat|latitude.*|northing.*",
    "TIME": r"t|t?days?|time.*|date.*|year|month|hour|(监测|采样)?(日期|时间)",
    "STATION": r"id|(station|site|monitor|well)(id|no|name|code)?|(站点|监测点|点位)(编码|编号)?|站号",
    "TYPE": r"(data|soft|pdf)?type",
}


class FileTable(Table):
    """The columns of a text file. `ids` are line numbers, or row numbers under a CSV header."""

    def refuse(self, rows: Bools, problem: str) -> None:
        if rows.any():
            raise InputError(
                "File '{file}', {count} row(s) (first: row {row}): {problem}",
                file=self.name,
                count=np.count_nonzero(rows),
                row=self.ids[rows.argmax()],
                problem=problem,
            )


@dataclass(frozen=True)
class RiverFile:
    """The vertices of each reach, shaped (vertices, 2). `stray` counts runs of one vertex, which are no reach."""

    reaches: list[Floats]
    outlet: Floats | None
    stray: int


def read_data(path: Path, encoding: Encoding, runner: Runner) -> Table:
    """GeoEAS is known by its second line, the number of columns, whatever the file's extension."""
    lines = _lines(path, encoding)
    for position, (_, line) in enumerate(lines[:6]):
        if counted := _COUNT.fullmatch(line):
            count, below = int(counted[1]), lines[position + 1 :]
            if count > 2 and len(below) >= count and not _is_numeric(below[0][1]):
                return _geoeas(path, below[:count], below[count:], runner)
    text = TextTable.of(path, _USUAL_NAMES, encoding, runner)
    if len(text.layout.header) < 3 or _is_numeric(text.layout.header[0]):
        raise InputError(
            "'{file}' is no BMEGUI data file. It must be CSV with a header row and at least x, y and a value, or "
            "GeoEAS: a title, the number of columns, a line for each name, then the rows. A river file goes in "
            "RIVER.",
            file=path.name,
        )
    rows, columns = text.read(text.layout.header, (), runner)
    return _table(path, rows + text.layout.first_data_row, columns)


def _geoeas(path: Path, heading: list[tuple[int, str]], lines: list[tuple[int, str]], runner: Runner) -> Table:
    names = _column_names([line.strip() for _, line in heading])
    cells = np.empty((len(lines), len(names)), object)
    for part in slices(len(lines), 20_000):
        runner.check()
        rows = [line.split() for _, line in lines[part]]
        for (number, _), row in zip(lines[part], rows, strict=True):
            if len(row) != len(names):
                raise InputError(
                    "Line {line} of '{file}' has {found} cells, and the heading names {count} columns. In GeoEAS "
                    "every cell needs a number; an unused one may be 0.",
                    line=number,
                    file=path.name,
                    found=len(row),
                    count=len(names),
                )
        cells[part] = rows
    return _table(path, np.array([number for number, _ in lines], np.int64), dict(zip(names, cells.T, strict=True)))


def _column_names(lines: list[str]) -> list[str]:
    """In GeoEAS a name is the first word of its line, and a unit or description may follow.

    More words are kept where the first is shared, as in "Val 1" and "Val 2", or together they name a role.
    """
    firsts = [line.split()[0].rstrip(":;,") for line in lines]
    names: list[str] = []
    for place, (line, first) in enumerate(zip(lines, firsts, strict=True), 1):
        phrase = re.split(r"\s\s|\t", line)[0]
        shared = [word.casefold() for word in firsts].count(first.casefold()) > 1
        name = phrase if shared or re.fullmatch(_NAMES["TYPE"], name_key(phrase)) or not first else first
        names.append(f"{name}_{place}" if name.casefold() in map(str.casefold, names) else name)
    return names


def read_river(path: Path, encoding: Encoding, runner: Runner) -> RiverFile:
    lines = _lines(path, encoding)
    while lines and not _is_numeric(lines[0][1]):  # a title or header
        lines.pop(0)
    mark = next((mark for mark in ";\t|," if lines and mark in lines[0][1]), None)
    rows = [[cell.strip(' "') for cell in line.rstrip(" ,;\t|").split(mark)] for _, line in lines]
    runner.check()
    numbers = np.array([number for number, _ in lines], np.int64)
    table = _table(
        path, numbers, {axis: np.array([row[i % len(row)] for row in rows], object) for i, axis in enumerate("xy")}
    )
    problem = tr("a river file has two cells in each row, x and y. A data file goes in INPUT.")
    table.refuse(np.array([len(row) != 2 for row in rows]), problem)
    points = np.column_stack([table.numbers("x"), table.numbers("y")])
    breaks = np.isnan(points)
    table.refuse(breaks[:, 0] != breaks[:, 1], tr("one coordinate is missing."))
    if not breaks.any():
        raise InputError("'{file}' has no row NaN,NaN, which must end each reach.", file=path.name)
    runs = [run[~np.isnan(run[:, 0])] for run in np.split(points, np.flatnonzero(breaks[:, 0]))]
    runs = [run for run in runs if len(run)]
    outlet = runs.pop()[0] if len(runs[-1]) == 1 else None
    reaches = [run for run in runs if len(run) > 1]
    if not reaches:
        raise InputError("'{file}' has no reach of two or more vertices.", file=path.name)
    return RiverFile(reaches, outlet, len(runs) - len(reaches))


def column_roles(run: Run, names: list[str]) -> tuple[dict[str, str], list[str]]:
    """The column of each role that has one, and those of Val1, Val2, ..."""
    listed = ", ".join(names)

    def typed(text: str) -> str:
        found = [name for place, name in enumerate(names, 1) if name_key(text.strip()) in (name_key(name), str(place))]
        found = found or [name for name in names if name == text.split()[0]]  # a GeoEAS line, typed whole
        if not found:
            raise InputError("The file has no column '{name}'. It has: {names}.", name=text.strip(), names=listed)
        return found[0]

    role = {key: typed(run.text(key)) for key in _NAMES if run.text(key).strip()}
    values = [typed(text) for text in re.split("[,;]", run.text("VALUES")) if text.strip()]

    if len(pairs := find_axes(names)) == 1:
        role = {key: axis.fields[0] for key, axis in zip("XY", pairs[0], strict=True)} | role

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


def typed_values(run: Run, table: Table, types: Floats, values: list[str]) -> dict[str, Floats]:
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


def read_time_column(run: Run, table: Table, name: str) -> np.ndarray:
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


def local_plane() -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem.fromWkt(
        'ENGCRS["Local plane",EDATUM["Local"],CS[Cartesian,2],AXIS["x",east],AXIS["y",north],LENGTHUNIT["metre",1]]'
    )


def _lines(path: Path, encoding: Encoding) -> list[tuple[int, str]]:
    """The lines that are not empty, with their numbers."""
    if path.stat().st_size > MAX_BYTES:
        raise InputError("'{file}' is over the limit of {limit} MB.", file=path.name, limit=MAX_BYTES >> 20)
    with encoding.decoding(path.name):
        text = path.read_text(encoding=encoding.codec).replace("\0", "")
    return [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(' \t,;|"\x1a')]


def _is_numeric(text: str) -> bool:
    return re.fullmatch(r'[-+−\s"]*[.,]?\d[-+−\d\s.,;|"eE]*', text) is not None


def _table(path: Path, rows: np.ndarray, columns: dict[str, np.ndarray]) -> Table:
    if not len(rows):
        raise InputError("'{file}' has no rows of numbers.", file=path.name)
    return FileTable(path.name, None, rows, np.empty(0), np.empty(0), columns)
