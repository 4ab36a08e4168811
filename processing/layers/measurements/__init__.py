"""A table of measurements, read with the columns that change what a row means: analyte, flags, unit and hour."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.classes import label_key
from ....algorithms.parsing.numerals import MISSING_WORDS, is_numeral
from ....algorithms.parsing.qualifiers import Meaning, meaning
from ....algorithms.parsing.units import is_unit, split_unit
from ...run import Run
from ..vector.fields import quoted
from ..vector.table import Table, read_table
from .layout import Flags, Layout, find_layout

VALUE_ROLES = ("VALUE", "ANALYTE", "UNIT")
"""For a method that reads one field of values."""
_ROLES = ("TIME", "HOUR", "STATION", "VALIDITY")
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
    run: Run, roles: Sequence[str], extra_fields: Iterable[str] = (), *, points: bool = False
) -> Measurements:
    """Read INPUT, with the fields for time, station and validity, those for further `roles`, and the `extra_fields`."""
    layout = find_layout(run, [*_ROLES, *roles])
    names = [*layout.fields.values(), *layout.flags, *layout.forms, *extra_fields]
    table = read_table(run, "INPUT", names, points=points)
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
    codes: Ints = np.zeros(len(table), np.int64)
    spellings: list[np.ndarray] = []
    for name in (field, *layout.forms):
        labels, positions = table.coded(name)
        codes = np.unique(codes * len(labels) + positions, return_inverse=True)[1] if spellings else positions
        spellings.append(np.array([label or tr("(blank)") for label in labels], object)[positions])
    firsts = np.unique(codes, return_index=True)[1]
    kinds = [[column[row] for column in spellings] for row in firsts]
    names = [_full_name(kind, kinds) for kind in kinds]
    asked = {label_key(name) for name in (typed, *typed.split(";")) if name.strip()}
    whole = [not asked or label_key(kind[0]) in asked for kind in kinds]
    exact = [label_key(name) in asked for name in names]
    matches = exact if any(exact) else whole
    found = {label_key(name): name for name, match in zip(names, matches, strict=True) if match}
    listed = partial(quoted, most=30)
    if typed and not found:
        raise InputError(
            "'{field}' has no analyte '{name}'. Type one of these in ANALYTE_NAME: {names}.",
            field=field,
            name=typed,
            names=listed(sorted(set(names))),
        )
    if len(found) > 1 and not any(exact):
        raise InputError(
            "Layer '{layer}' holds several analytes, told apart by {fields}: {names}. Choose '{field}' in ANALYTE, "
            "and type one of them in ANALYTE_NAME. If they are all the same, list the field in IGNORE_FIELDS.",
            layer=table.name,
            fields=quoted([field, *layout.forms]),
            field=field,
            names=listed(sorted(found.values())),
        )
    chosen, analyte = np.array(matches, bool)[codes], "; ".join(found.values())
    run.log(tr("{count:,} row(s) are of '{name}' in '{field}'.", count=chosen.sum(), name=analyte, field=field))
    return analyte, chosen


def _full_name(kind: list[str], kinds: list[list[str]]) -> str:
    """The analyte's name, followed by those of its forms in which its rows differ."""
    alike = [other for other in kinds if other[0] == kind[0]] if len(kind) > 1 else []
    return ", ".join(part for at, part in enumerate(kind) if at == 0 or any(other[at] != part for other in alike))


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


def unit_factors(run: Run, table: Table, layout: Layout, used: Bools, by_limit: Bools | None = None) -> Floats:
    """What brings each of the `used` rows to one unit. The number of the rows `by_limit` came from LIMIT."""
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
        return factors
    totals = {unit: sum(counts[at] for at in found if found[at] == unit) for unit in found.values()}
    target = target or str(units[max(found, key=lambda at: (totals[found[at]], -found[at][1]))])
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
    return 10.0**powers
