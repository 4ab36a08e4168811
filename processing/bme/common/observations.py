"""Reading a layer of hard and soft observations. Every BME algorithm reads its data here."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from qgis.core import Qgis, QgsWkbTypes

from ....algorithms.bme.observations import Histogram, Observations, RowError
from ....algorithms.bme.observations.outliers import gross_outliers
from ....algorithms.bme.observations.screening import screen
from ....algorithms.bme.observations.space import Network
from ....algorithms.core.arrays import Bools, Floats, Ints, arange
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.coordinates import find_axes
from ....algorithms.parsing.numerals import MISSING_WORDS, NON_DETECT_WORDS, tidy
from ...layers.crs import require_crs, wkt
from ...layers.output.feature_writer import write_extended
from ...layers.vector.fields import missing_codes
from ...layers.vector.table import Table, read_table
from ...run import Run
from .network import River, read_river

DERIVED = "derived"
"""The field in which `softdata` marks the rows that it made, with their recipe."""

_FIELDS = ("VALUE", "SD", "LOWER", "UPPER", "PDF", "TIME", "STATION", "CENSORED", "LIMIT", "UNIT", "LIMIT_UNIT")
_BELOW = NON_DETECT_WORDS | {"<", "<=", "≤", "u", "uj", "l", "y", "yes", "t", "true", "1", "censored"}
_ABOVE = {">", ">=", "≥", "g"}
_DETECTED = MISSING_WORDS | {"=", "d", "j", "n", "no", "f", "false", "0", "detect", "detected"}


@dataclass(frozen=True)
class ObservedLayer:
    """`observations[i]` is row `rows[i]` of `table`. `quantity` names what was measured, for titles."""

    observations: Observations
    table: Table
    rows: Ints
    quantity: str
    river: River | None = None
    """NETWORK, where the algorithm has it and it was given. Rows too far from it are not among the observations."""

    @property
    def network(self) -> Network | None:
        return self.river.network if self.river else None


def read_observations(run: Run, extra_fields: Iterable[str] = ()) -> ObservedLayer:
    """Read the observation parameters, and log what was found. `extra_fields` are read into the table too."""
    field = {name: run.text(name) for name in _FIELDS}
    quantity = next(filter(None, (field[name] for name in ("VALUE", "UPPER", "LOWER", "PDF"))), "")
    if not quantity:
        raise InputError("Choose the field to map in VALUE, or give LOWER and UPPER, or PDF.")
    recipes = [DERIVED] if run.source("INPUT").fields().lookupField(DERIVED) >= 0 else []
    table = read_table(run, "INPUT", [*field.values(), *extra_fields, *recipes], points=True)
    x, y, crs = _places(table, timed=bool(field["TIME"]))
    columns, coded = _numbers(run, table, field)
    pdf = _histograms(table, field["PDF"])
    times = table.times(field["TIME"], run.text("TIME_FORMAT")) if field["TIME"] else None
    blank = np.isnan([columns["value"], columns["lower"], columns["upper"]]).all(axis=0) & ~pdf.astype(bool)

    reasons = np.full(len(table), None, object)
    for rows, reason in (
        (coded & blank, tr("a missing-value code")),
        (blank, tr("no value")),
        (~np.isfinite(x + y), tr("no geometry")),
        (np.isnan(times.values) if times else np.False_, tr("no time")),
    ):
        if (fresh := rows & ~reasons.astype(bool)).any():
            reasons[fresh] = tr("skipped: {reason}", reason=reason)
            run.log(tr("Skipped {count:,} row(s) with {reason}.", count=np.count_nonzero(fresh), reason=reason))
    used = ~reasons.astype(bool)
    if not used.any():
        raise InputError("Layer '{layer}' has no usable row in '{field}'.", layer=table.name, field=quantity)
    _check_units(table, field, used)
    river = None
    if run.algorithm.parameterDefinition("NETWORK") and run.given("NETWORK"):
        river, offsets, x, y = read_river(run, table, used)
        far = offsets > river.limit
        reasons[far] = [tr("skipped: {metres:,.0f} m from the network", metres=metres) for metres in offsets[far]]
        used &= ~far

    kept = np.flatnonzero(used)
    station = np.array(table.labels(field["STATION"]), object)[kept] if field["STATION"] else None
    try:
        observations = Observations.of(
            x[kept],
            y[kept],
            **{name: column[kept] for name, column in columns.items()},
            pdf=pdf[kept],
            t=times.values[kept] if times else None,
            station=station,
            crs=crs,
            dated=bool(times and times.dated),
        )
    except RowError as error:
        table.refuse(np.isin(arange(len(table)), kept[error.rows]), error.problem)
        raise
    if recipes:
        derived = np.array([(text or "").startswith('{"method"') for text in table.labels(DERIVED)])
        observations = replace(observations, derived=derived[kept])
        if (derived & blank).any():
            run.warn(tr("The soft rows made from covariates are not used. Choose the fields value, sd and pdf."))
    counts = ", ".join(f"{count:,} {kind.label}" for kind, count in observations.counts().items())
    run.log(tr("Read {count:,} observations from '{layer}': {kinds}.", count=len(kept), layer=table.name, kinds=counts))
    exact = (columns["lower"] == columns["upper"]) | (columns["sd"] == 0)
    if (exact := exact & used).any():
        reasons[exact] = tr("taken as hard: zero width or zero sd")
        run.log(tr("{count:,} row(s) of zero width or zero sd count as hard.", count=np.count_nonzero(exact)))
    if river is None:
        run.log(observations.space.describe())
    run.log(*(times.notes if times else ()))
    if QgsWkbTypes.hasZ(table.source.wkbType()):
        run.log(tr("The points' heights are not used. To map one depth, select its rows first."))
    if times:
        run.log(tr("Time is in days.") if times.dated else tr("Time is in the unit of '{field}'.", field=field["TIME"]))
    repeated, warnings = screen(observations)
    if repeated.any():
        reasons[kept[repeated]] = tr("shares its place and time with another row")
    if (gross := gross_outliers(observations)).any():
        warnings.append(
            tr(
                "{count:,} value(s) lie very far from all the others, such as {value:g} (id {id}). Check them for a "
                "typing error or another unit: the map follows them where they were measured.",
                count=np.count_nonzero(gross),
                value=observations.hardened[gross.argmax()],
                id=table.ids[kept[gross.argmax()]],
            )
        )
    run.warn(*warnings)
    if run.given("OUTPUT_SKIPPED"):
        noted = np.flatnonzero(reasons.astype(bool))
        write_extended(run, "OUTPUT_SKIPPED", table, {"reason": reasons[noted]}, rows=noted)
    return ObservedLayer(observations, table, kept, quantity, river)


def _places(table: Table, timed: bool) -> tuple[Floats, Floats, str]:
    if table.source.wkbType() != Qgis.WkbType.NoGeometry:
        return table.x, table.y, wkt(require_crs(table.crs, table.name))
    names = table.source.fields().names()
    if not timed or find_axes(names) or {"x", "lon", "longitude", "easting"} & {name.lower() for name in names}:
        raise InputError(
            "Layer '{layer}' has no geometry. Load it with Add Delimited Text Layer, or run Create Points Layer "
            "from Table. A table with TIME and no coordinates is read as the series of one place.",
            layer=table.name,
        )
    return np.zeros(len(table)), np.zeros(len(table)), ""


def _numbers(run: Run, table: Table, field: dict[str, str]) -> tuple[dict[str, Floats], Bools]:
    """The value, sd and bounds of each row, with limits turned into bounds; and the rows that held a missing code."""
    blank = np.full(len(table), np.nan)
    sd, lower, upper, limit = (
        table.numbers(field[name]) if field[name] else blank.copy() for name in ("SD", "LOWER", "UPPER", "LIMIT")
    )
    value, sides = _values(table, field["VALUE"]) if field["VALUE"] else (blank.copy(), np.zeros(len(table), np.int64))

    codes = missing_codes(run, field["VALUE"], value[sides == 0])
    coded = np.zeros(len(table), bool)
    for name, column in {"VALUE": value, "SD": sd, "LOWER": lower, "UPPER": upper, "LIMIT": limit}.items():
        is_code = np.isin(column, codes)
        if name == "SD":  # in the bounds, a far number may be meant as "no bound"
            is_code |= np.isin(column, missing_codes(run, field[name], column[~is_code]))
        column[is_code] = np.nan
        coded |= is_code

    written = np.where(sides != 0, value, np.nan)
    if field["CENSORED"]:
        sides = np.where(sides != 0, sides, _flags(table, field["CENSORED"]))
    bound = np.where(sides < 0, upper, lower)
    for fallback in (value, bound, limit, written):  # each overrules the one before
        value = np.where((sides != 0) & ~np.isnan(fallback), fallback, value)
    table.refuse(
        (sides != 0) & np.isnan(value), tr("a non-detect has no limit. Write it as <0.5, or give its limit in LIMIT.")
    )
    upper, lower = np.where(sides < 0, value, upper), np.where(sides > 0, value, lower)
    value[sides != 0] = sd[sides != 0] = np.nan
    return {"value": value, "sd": sd, "lower": lower, "upper": upper}, coded


def _values(table: Table, field: str) -> tuple[Floats, Ints]:
    """The value column, in which a word such as ND is a non-detect whose limit is elsewhere."""
    column = table.columns[field]
    if column.dtype != object:
        return table.bounded_numbers(field)
    words = {
        text for text in set(column.tolist()) if isinstance(text, str) and tidy(text).casefold() in NON_DETECT_WORDS
    }
    worded = np.array([text in words for text in column.tolist()], bool)
    value, sides = replace(table, columns={field: np.where(worded, np.array(None), column)}).bounded_numbers(field)
    return value, np.where(worded, -1, sides)


def _flags(table: Table, field: str) -> Ints:
    sides = dict.fromkeys(_BELOW, -1) | dict.fromkeys(_ABOVE, 1) | dict.fromkeys(_DETECTED, 0)
    flags = [tidy(label or "").casefold() for label in table.labels(field)]
    if unknown := next((flag for flag in flags if flag not in sides), None):
        problem = tr(
            "'{flag}' in '{field}' is no known flag. Use < or > for a censored row, and leave others blank.",
            flag=unknown,
            field=field,
        )
        table.refuse(np.array(flags) == unknown, problem)
    return np.array([sides[flag] for flag in flags], np.int64)


def _histograms(table: Table, field: str) -> np.ndarray:
    histograms = np.full(len(table), None, object)
    parsed: dict[str, Histogram] = {}
    for row, text in enumerate(table.labels(field) if field else ()):
        if text is not None and text.casefold() not in MISSING_WORDS:
            try:
                histograms[row] = parsed[text] = parsed.get(text) or Histogram.parse(text)
            except InputError as error:
                table.refuse(arange(len(table)) == row, tr("in field '{field}', {problem}", field=field, problem=error))
    return histograms


def _check_units(table: Table, field: dict[str, str], used: Bools) -> None:
    names = filter(None, (field["UNIT"], field["LIMIT_UNIT"]))
    labels = {label for name in names for label in np.array(table.labels(name), object)[used] if label}
    units = {tidy(label).casefold().replace("μ", "u").replace(" ", ""): label for label in sorted(labels)}
    if len(units) > 1:
        raise InputError(
            "Layer '{layer}' mixes units: {units}. Convert the rows to one unit first.",
            layer=table.name,
            units=", ".join(units.values()),
        )
