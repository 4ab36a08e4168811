"""Reading a layer of hard and soft observations. Every BME algorithm reads its data here."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np
from qgis.core import Qgis

from ....algorithms.bme.observations import Histogram, Kind, Observations
from ....algorithms.bme.observations.outliers import gross_outliers
from ....algorithms.bme.observations.screening import screen
from ....algorithms.bme.observations.space import Network
from ....algorithms.core.arrays import Bools, Floats, Ints, arange
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.coordinates import find_axes
from ....algorithms.parsing.dates import parse_time_list
from ....algorithms.parsing.numerals import MISSING_WORDS
from ...layers.crs import require_crs, wkt
from ...layers.measurements import VALUE_ROLES, only, read_measurements, unit_factors
from ...layers.measurements.hours import read_times
from ...layers.measurements.repeats import check_repeats
from ...layers.output.feature_writer import write_extended
from ...layers.vector.table import Table
from ...run import Run
from .areas import read_areas, read_exposure, run_on_points, takes_areas, with_points
from .depths import read_depths
from .limits import read_values
from .rivers.network import River, read_river

DERIVED = "derived"
"""The field in which `softdata` marks the rows that it made, with their recipe."""

_ROLES = (
    *VALUE_ROLES,
    "SD",
    "LOWER",
    "UPPER",
    "PDF",
    "CENSORED",
    "LIMIT",
    "LIMIT_UNIT",
    "DEPTH",
    "DEPTH_TO",
    "EXPOSURE",
)


@dataclass(frozen=True)
class ObservedLayer:
    """`observations[i]` is row `rows[i]` of `table`. `quantity` names what was measured, for titles.

    Observations from the second layer, POINTS, come last and have the row -1.
    """

    observations: Observations
    table: Table
    rows: Ints
    quantity: str
    river: River | None = None
    """NETWORK, where the algorithm has it and it was given. Rows too far from it are not among the observations."""
    hour: str = ""
    """The field whose time of day was added to the dates."""
    as_heights: bool = False
    """Whether the depths came from heights, so that the user types and reads heights."""
    unit: str = ""
    """The unit that the values were brought to, if the layer states any."""
    secondary_ids: Mapping[str, Ints] = dataclasses.field(default_factory=dict)
    """The feature id of each row of each secondary variable."""
    points: ObservedLayer | None = None
    """The observations from POINTS, as they were read from that layer."""

    @property
    def ids(self) -> Ints:
        """The feature id of each observation, in the layer that it came from."""
        own = self.table.ids[self.rows[self.rows >= 0]]
        return np.append(own, self.points.ids) if self.points else own

    def take(self, kept: Bools) -> ObservedLayer:
        points = self.points.take(kept[self.rows < 0]) if self.points else None
        return replace(self, observations=self.observations.take(kept), rows=self.rows[kept], points=points)

    @property
    def network(self) -> Network | None:
        return self.river.network if self.river else None


def read_observations(run: Run, extra_fields: Iterable[str] = (), *, keep_depth: bool = False) -> ObservedLayer:
    """Read the observation parameters, and log what was found. `extra_fields` are read into the table too.

    With `keep_depth`, rows that all lie at one depth still have it.
    """
    layer = _read_input(run, extra_fields, keep_depth=keep_depth)
    run.view.subject = run.view.subject or layer.quantity  # a secondary variable is read later
    if takes_areas(run) and run.given("POINTS"):
        points = _read_input(run_on_points(run), (), unit=layer.unit)
        joined = with_points(run, layer.observations, layer.table, points.observations, points.table)
        rows = np.append(layer.rows, np.full(len(points.rows), -1, np.int64))
        return replace(layer, observations=joined, rows=rows, points=points)
    return layer


def typed_times(run: Run, observations: Observations) -> Floats | None:
    """The typed TIMES, if any."""
    if not run.text("TIMES").strip():
        return None
    if not observations.timed:
        raise InputError("TIMES is given, but the observations have no time. Choose the TIME field too.")
    return parse_time_list(run.text("TIMES"), observations.dated, run.text("TIME_FORMAT"))


def _read_input(run: Run, extra_fields: Iterable[str], *, unit: str = "", keep_depth: bool = False) -> ObservedLayer:
    recipes = [DERIVED] if run.source("INPUT").fields().lookupField(DERIVED) >= 0 else []
    read = read_measurements(run, _ROLES, [*extra_fields, *recipes], points=True, shapes=takes_areas(run))
    table, field = read.table, read.layout.fields
    quantity = next(filter(None, (field[name] for name in ("VALUE", "UPPER", "LOWER", "PDF"))), "")
    if not quantity:
        raise InputError("Choose the field to map in VALUE, or give LOWER and UPPER, or PDF.")
    x, y, crs = _places(table, timed=bool(field["TIME"]))
    columns, coded, by_limit = read_values(run, read)
    exposure = read_exposure(run, read, columns)
    wanted = only(table, read.wanted, (field["PDF"], field["TIME"], field["HOUR"]))
    pdf = _histograms(wanted, field["PDF"])
    times, hour = read_times(run, wanted, read.layout, x, y)
    blank = np.all([np.isnan(columns[name]) for name in ("value", "lower", "upper")], axis=0) & ~pdf.astype(bool)

    moments, placed = [x, y, *([times.values] if times else [])], read.wanted & ~blank & np.isfinite(x + y)
    depths, as_heights = read_depths(run, table, (field["DEPTH"], field["DEPTH_TO"]), moments, placed, keep_depth)

    reasons, used = np.full(len(table), None, object), np.ones(len(table), bool)
    for rows, reason, tell in (
        (read.other_analyte, tr("another analyte"), run.log),
        (~read.wanted, tr("a flag that marks it as invalid"), run.log),
        (coded & blank, tr("a missing-value code"), run.log),
        (blank, tr("no value"), run.log),
        (~np.isfinite(x + y), tr("no geometry"), run.log),
        (stray_at_origin(table), tr("the coordinates 0, 0, far from all others"), run.warn),
        (np.isnan(times.values) if times else np.False_, tr("no time"), run.log),
        (np.False_ if depths is None else np.isnan(depths), tr("no depth"), run.log),
    ):
        if (fresh := rows & used).any():
            reasons[fresh], used[fresh] = tr("skipped: {reason}", reason=reason), False
            tell(tr("Skipped {count:,} row(s) with {reason}.", count=np.count_nonzero(fresh), reason=reason))
    if not used.any():
        raise InputError("Layer '{layer}' has no usable row in '{field}'.", layer=table.name, field=quantity)
    factors, unit = unit_factors(run, table, read.layout, used, by_limit, unit)
    if np.any(factors != 1):
        table.refuse(used & (factors != 1) & pdf.astype(bool), tr("a PDF cannot be converted to another unit."))
        columns = {name: column * factors for name, column in columns.items()}
    river = None
    if run.algorithm.parameterDefinition("NETWORK") and run.given("NETWORK"):
        river, offsets, x, y = read_river(run, table, used)
        far = offsets > river.limit
        reasons[far] = [tr("skipped: {metres:,.0f} m from the network", metres=metres) for metres in offsets[far]]
        used &= ~far

    kept = np.flatnonzero(used)
    station = np.array(table.labels(field["STATION"]), object)[kept] if field["STATION"] else None
    with table.naming_rows(kept):
        observations = Observations.of(
            x[kept],
            y[kept],
            **{name: column[kept] for name, column in columns.items()},
            pdf=pdf[kept],
            t=times.values[kept] if times else None,
            station=station,
            crs=crs,
            dated=bool(times and times.dated),
            exposure=None if exposure is None else exposure[kept],
            areas=read_areas(run, table, table.shapes, kept, crs),
        )
    if depths is not None:
        observations = replace(observations, sites=observations.sites.at_depth(depths[kept]))
    if recipes:
        derived = np.array([(text or "").startswith('{"method"') for text in table.labels(DERIVED)])
        observations = replace(observations, derived=derived[kept])
        if (derived & blank).any():
            run.warn(tr("The soft rows made from covariates are not used. Choose the fields value, sd and pdf."))
    counts = ", ".join(f"{count:,} {kind.label}" for kind, count in observations.counts().items())
    run.log(tr("Read {count:,} observations from '{layer}': {kinds}.", count=len(kept), layer=table.name, kinds=counts))
    exact = (columns["lower"] == columns["upper"]) | (columns["sd"] == 0)
    if (exact := exact & used).any() and exposure is None:
        reasons[exact] = tr("taken as hard: zero width or zero sd")
        run.log(tr("{count:,} row(s) of zero width or zero sd count as hard.", count=np.count_nonzero(exact)))
    if river is None:
        run.log(observations.space.describe())
    run.log(*(times.notes if times else ()))
    if times:
        run.log(tr("Time is in days.") if times.dated else tr("Time is in the unit of '{field}'.", field=field["TIME"]))
    repeated, warnings = screen(observations)
    # An uncertain row, such as a model's, is meant to be combined with a measurement at its place.
    uncertain = (observations.kinds != Kind.HARD) & (observations.kinds != Kind.CENSORED)
    groups = 2 * observations.sites.places_and_times + np.where(uncertain, 1, 0)
    check_repeats(run, table, read.layout, kept, groups, observations.hardened, has_depth=depths is not None)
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
    quantity = read.analyte or quantity
    if exposure is not None:
        quantity = tr("{cases} per {exposure}", cases=quantity, exposure=field["EXPOSURE"])
    return ObservedLayer(observations, table, kept, quantity, river, hour, as_heights, unit)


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


def stray_at_origin(table: Table) -> Bools:
    """Points at 0, 0, which is what a missing place often becomes, if that is far outside the survey."""
    origin = (table.x == 0) & (table.y == 0)
    others = np.array([table.x, table.y])[:, ~origin & np.isfinite(table.x + table.y)] if origin.any() else np.empty(0)
    if others.size == 0 or len(np.unique(others[0])) < 5:
        return np.zeros(len(table), bool)
    distance, width = np.hypot(*others).min(), np.hypot(*np.ptp(others, axis=1))
    # In degrees, 0, 0 is open sea. A local grid may well start there.
    return origin & (distance > width * (1 if table.crs.isGeographic() else 5))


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
