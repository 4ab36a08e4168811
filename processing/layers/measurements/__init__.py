"""A table of measurements, read with the columns that change what a row means: analyte, flags, unit and hour."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.bme.places import first_rows
from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.classes import label_key
from ....algorithms.parsing.numerals import MISSING_WORDS, is_numeral
from ....algorithms.parsing.qualifiers import QUALITY, Meaning, meaning
from ....algorithms.parsing.units import is_unit, split_unit
from ...run import Run
from ..vector.fields import quoted
from ..vector.table import Table, read_table
from .layout import Flags, Layout, find_layout

VALUE_ROLES = ("VALUE", "ANALYTE", "UNIT")
"""For a method that reads one field of values."""
_ROLES = ("TIME", "HOUR", "STATION", "VALIDITY")
_MOST_NAMES = 30
_SIDES = (Meaning.BELOW, Meaning.ABOVE, Meaning.HALF_LIMIT)


@dataclass(frozen=True)
class Measurements:
    """Every row of INPUT, and what its other columns say of it."""

    table: Table
    layout: Layout
    analyte: str
    """The name of the analyte that is used, or ""."""
    other_analyte: Bools
    meanings: Ints
    """The `Meaning` of each row's flags."""

    @property
    def wanted(self) -> Bools:
        """The rows that are of the analyte, and not invalid."""
        return ~self.other_analyte & (self.meanings != Meaning.INVALID)


def read_measurements(
    run: Run, roles: Sequence[str], extra_fields: Iterable[str] = (), *, points: bool = False, shapes: bool = False
) -> Measurements:
    """Read INPUT, with the fields for time, station and validity, those for further `roles`, and the `extra_fields`."""
    layout = find_layout(run, [*_ROLES, *roles])
    names = [*layout.fields.values(), *layout.flags, *layout.forms, *extra_fields]
    table = read_table(run, "INPUT", names, points=points, shapes=shapes)
    analyte, chosen = _choose_analyte(run, table, layout)
    meanings = np.zeros(len(table), np.int64)
    for field, flags in layout.flags.items():
        meanings = np.maximum(meanings, _read_flags(run, table, layout, field, flags, chosen))
    return Measurements(table, layout, analyte, ~chosen, meanings)


def only(table: Table, rows: Bools, fields: Iterable[str]) -> Table:
    """The table with `fields` blank outside `rows`, so that what other rows hold there cannot stop the run."""
    if rows.all():
        return table
    columns = {field: table.columns[field].copy() for field in fields if field}
    for column in columns.values():
        column[~rows] = None
    return replace(table, columns=table.columns | columns)


def _choose_analyte(run: Run, table: Table, layout: Layout) -> tuple[str, Bools]:
    field, typed = layout.fields["ANALYTE"], run.text("ANALYTE_NAME").strip()
    if not field:
        if typed:
            raise InputError("ANALYTE_NAME needs the field that names the analytes. Choose it in ANALYTE.")
        return "", np.ones(len(table), bool)
    analytes, names, codes = _kinds(table, [field, *layout.forms])
    wanted = {"": ""}
    if typed:
        parts = [typed] if label_key(typed) in map(label_key, analytes + names) else typed.split(";")
        wanted = {label_key(part): part.strip() for part in parts if part.strip()}
    chosen = []
    for key, part in wanted.items():
        exact = [at for at, name in enumerate(names) if key and label_key(name) == key]
        found = exact or [at for at, analyte in enumerate(analytes) if analyte and key in ("", label_key(analyte))]
        if typed and not found:
            raise InputError(
                "'{field}' has no analyte '{name}'. Type one of these in ANALYTE_NAME: {names}.",
                field=field,
                name=part,
                names=quoted(sorted(filter(None, names)), _MOST_NAMES),
            )
        if len(found) > 1:
            raise InputError(
                "Layer '{layer}' holds several analytes, told apart by {fields}: {names}. Type one of them in "
                "ANALYTE_NAME. If they are the same, list the field in IGNORE_FIELDS.",
                layer=table.name,
                fields=quoted([field, *layout.forms]),
                names=quoted(sorted(names[at] for at in found), _MOST_NAMES),
            )
        chosen += found
    name = "; ".join(names[at] for at in chosen)
    if name:
        run.log(tr("The analyte is '{name}', according to '{field}'.", name=name, field=field))
    return name, np.isin(codes, chosen) if typed else np.ones(len(table), bool)


def _kinds(table: Table, fields: list[str]) -> tuple[list[str], list[str], Ints]:
    """The distinct combinations of an analyte and its forms: each one's analyte and full name, and each row's one.

    The full name has only the forms in which rows of that analyte differ.
    """
    codes: Ints = np.zeros(len(table), np.int64)
    columns: list[tuple[list[str], Ints]] = []
    for field in fields:
        labels, positions = table.coded(field)
        keys, firsts, same = np.unique([label_key(label or "") for label in labels], True, True)
        columns.append(([labels[at] or "" for at in firsts], same[positions]))
        codes = np.unique(codes * len(keys) + same[positions], return_inverse=True)[1]
    kinds = [[spelt[at[row]] for spelt, at in columns] for row in first_rows(codes)]
    names = []
    for analyte, *forms in kinds:
        alike = [other[1:] for other in kinds if other[0] == analyte] if forms else []
        varying = [form or tr("(blank)") for at, form in enumerate(forms) if any(other[at] != form for other in alike)]
        names.append(", ".join([analyte, *varying]))
    return [kind[0] for kind in kinds], names, codes


def _read_flags(run: Run, table: Table, layout: Layout, field: str, flags: Flags, chosen: Bools) -> Ints:
    labels, codes = table.coded(field)
    counts = np.bincount(codes[chosen], minlength=len(labels))
    found = np.array([meaning(label or "", flags.codes) for label in labels], np.int64)
    found[counts == 0] = Meaning.MEASURED
    unknown = [str(labels[at]) for at in np.flatnonzero(found == Meaning.UNKNOWN)]
    problem = tr("'{field}' holds flags whose meaning is not known: {flags}.", field=field, flags=quoted(unknown))
    if flags.unknown == "refuse":
        advice = tr("Write <, > or = for a limit or a measured value, and valid or invalid for validity.")
        table.refuse(chosen & (found == Meaning.UNKNOWN)[codes], f"{problem} {advice}")
    elif flags.unknown == "stop" and any(map(is_numeral, unknown)) and np.count_nonzero(counts) > 1:
        advice = tr("Filter the layer to the rows that are valid, and list the field in IGNORE_FIELDS.")
        raise InputError(f"{problem} {advice}")
    elif flags.unknown != "pass" and {meaning(flag, QUALITY) for flag in unknown} == {Meaning.INVALID}:
        advice = tr("If those rows are invalid, choose the field in VALIDITY. If not, list it in IGNORE_FIELDS.")
        raise InputError(f"{problem} {advice}")
    elif flags.unknown != "pass" and unknown:
        run.warn(f"{problem} {tr('Those rows are used as they are.')}")

    censored, invalid = np.isin(found, _SIDES), found == Meaning.INVALID
    if layout.fields["CENSORED"] not in ("", field):
        found[censored] = Meaning.MEASURED
    elif censored.any() and not (layout.describes_value or layout.fields["CENSORED"]):
        found[censored] = Meaning.MEASURED
        run.warn(tr("'{field}' marks non-detects. If it describes VALUE, choose it in CENSORED.", field=field))
    elif censored.any():
        run.log(tr("'{field}' marks {count:,} row(s) as beyond a limit.", field=field, count=counts[censored].sum()))
    if layout.fields["VALIDITY"] not in ("", field):
        found[invalid] = Meaning.MEASURED
    elif invalid.any():
        marks, count = quoted([str(labels[at]) for at in np.flatnonzero(invalid)]), counts[invalid].sum()
        run.log(tr("'{field}' marks {count:,} row(s) as invalid: {flags}.", field=field, count=count, flags=marks))
    return np.where(chosen, found[codes], Meaning.MEASURED)


def unit_factors(
    run: Run, table: Table, layout: Layout, used: Bools, by_limit: Bools | None = None, wanted: str = ""
) -> tuple[Floats, str]:
    """What brings each of the `used` rows to one unit, and that unit: UNIT_NAME, `wanted` or else the commonest.

    The number of the rows `by_limit` came from LIMIT.
    """
    factors, field, limit_field = np.ones(len(table)), layout.fields["UNIT"], layout.fields["LIMIT_UNIT"]
    labels, codes = table.coded(field) if field else ([None], np.zeros(len(table), np.intp))
    units = [None if (label or "").casefold() in MISSING_WORDS else label for label in labels]
    if "UNIT" in layout.guessed and not any(is_unit(unit) for unit in units if unit):
        units = [None] * len(units)
    if limit_field and by_limit is not None:
        more, positions = table.coded(limit_field)
        lacking = np.array([unit is None for unit in units])[codes]
        stated = np.array([label is not None for label in more])[positions]
        codes, units = np.where((by_limit | lacking) & stated, len(units) + positions, codes), units + more
    counts = np.bincount(codes[used], minlength=len(units))
    found = {at: split_unit(unit) for at, unit in enumerate(units) if unit and counts[at]}
    target = run.text("UNIT_NAME").strip()
    if not found:
        if target:
            raise InputError("UNIT_NAME needs the field that holds each row's unit. Choose it in UNIT.")
        return factors, ""
    totals = {unit: sum(counts[at] for at in found if found[at] == unit) for unit in found.values()}
    target = target or wanted or str(units[max(found, key=lambda at: (totals[found[at]], -found[at][1]))])
    (kind, power), fields = split_unit(target), quoted([name for name in (field, limit_field) if name])
    if any(other != kind for other, _ in totals):
        raise InputError(
            "Layer '{layer}' mixes units in {fields} that differ by more than a prefix: {units}. Convert the rows to "
            "one unit, or filter the layer to one.",
            layer=table.name,
            fields=fields,
            units=", ".join(sorted({target, *(str(units[at]) for at in found)})),
        )
    if len(totals) > 1:
        problem = tr("the unit is missing in {fields}, where other rows have several. Fill it in.", fields=fields)
        table.refuse(used & ~np.isin(codes, list(found)), problem)
    powers = np.array([found.get(at, next(iter(totals)))[1] - power for at in range(len(units))])[codes]
    run.log(tr("Values are in {unit}, according to {fields}.", unit=target, fields=fields))
    if count := np.count_nonzero(powers[used]):
        run.warn(
            tr(
                "{count:,} row(s) were converted to {unit}. Results and thresholds are in that unit; UNIT_NAME "
                "chooses another.",
                count=count,
                unit=target,
            )
        )
    return 10.0**powers, target
