"""Records with the predictors' values at each, and the reason for every one that cannot be used."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ....algorithms.core.arrays import Bools, Floats, Ints, arange, cumsum
from ....algorithms.maxent.cleaning import repeats
from ....algorithms.messages import InputError, tr
from ...layers.predictors import classes_in, read_field
from ...layers.raster.stack import RasterStack
from ...run import Run
from . import occurrences
from .records import Records

_MISSING_CODE = -9999


def reasons() -> dict[str, str]:
    """Why a record is left out: the word in a table, and what it means."""
    return {
        "absence": tr("the species was not found"),
        "no_answer": tr("it does not say whether the species was found"),
        "no_coordinates": tr("no coordinates"),
        "impossible_coordinates": tr("coordinates that are not on Earth"),
        "zero_zero": tr("at 0, 0"),
        "swapped_axes": tr("longitude and latitude seem to be swapped"),
        "fossil": tr("a fossil"),
        "captive": tr("captive, cultivated or escaped"),
        "unverified": tr("of casual grade, or not approved"),
        "obscured": tr("the coordinates were blurred on purpose"),
        "uncertain": tr("the coordinates are too uncertain"),
        "centroid": tr("placed at the centre of a country or region"),
        "wrong_country": tr("outside the country that it names"),
        "outlier": tr("far from the other records of its species"),
        "too_old": tr("recorded before the first year"),
        "off_rasters": tr("outside the rasters"),
        "no_data": tr("a predictor has no value there"),
        "off_map": tr("the map has no value there"),
        "not_observed": tr("nothing was observed"),
        "outside_area": tr("outside the study area"),
        "no_species": tr("no species name"),
        "duplicate": tr("a repeat of an earlier record's place or cell"),
        "thinned": tr("too near to a record that was kept"),
    }


class Verdicts:
    """For each record, the first reason that was found to leave it out; empty for one that is used."""

    def __init__(self, records: Records) -> None:
        self.records = records
        self.reasons = np.full(len(records), "", object)
        self.kept = np.ones(len(records), bool)

    @classmethod
    def of_presences(cls, records: Records) -> Verdicts:
        """Those records of `read_occurrences` that show the species in the wild."""
        assert records.found is not None
        verdicts = cls(records)
        verdicts.reject("absence", records.found == 0)
        verdicts.reject("no_answer", np.isnan(records.found))
        verdicts.reject("captive", occurrences.captive(records))
        return verdicts

    def warn_of_doubts(self, run: Run) -> None:
        """Count the records in use that cleaning would remove for what their own columns say."""
        try:
            doubts = occurrences.doubts(self.records, occurrences.COARSE_METRES)
        except InputError as error:  # a model needs no uncertainty, so one that cannot be read does not stop it
            run.warn(str(error))
            doubts = occurrences.doubts(self.records, 0)
        counts = {reason: np.count_nonzero(rows & self.kept) for reason, rows in doubts.items()}
        if why := "; ".join(f"{count:,}: {reasons()[reason]}" for reason, count in counts.items() if count):
            text = tr(
                "'{layer}' has doubtful records in use ({why}). Clean occurrences removes them.",
                layer=self.records.table.name,
                why=why,
            )
            run.warn(text)

    def reject(self, reason: str, rows: Bools) -> None:
        self.reasons[rows & self.kept] = reason
        self.kept &= ~rows

    def counts(self) -> Counter[str]:
        return Counter(self.reasons[~self.kept].tolist())

    def log(self, run: Run) -> None:
        table, lines = self.records.table, []
        for reason, count in self.counts().items():
            ids = ", ".join(map(str, table.ids[self.reasons == reason][:10].tolist())) + (", …" if count > 10 else "")
            lines.append(tr("{count:,} left out, {why} (id {ids})", count=count, why=reasons()[reason], ids=ids))
        start = tr(
            "'{layer}': {used:,} of {count:,} records are used",
            layer=table.name,
            used=self.kept.sum(),
            count=len(table),
        )
        run.log("; ".join([start, *lines]) + ".")


@dataclass(frozen=True)
class SampledRecords:
    """`values` is (records, variables). `cells` is None for samples with data."""

    values: Floats
    x: Floats
    y: Floats
    cells: Ints | None
    bias: Floats | None = None

    def take(self, rows: np.ndarray) -> SampledRecords:
        cells, bias = (None if part is None else part[rows] for part in (self.cells, self.bias))
        return SampledRecords(self.values[rows], self.x[rows], self.y[rows], cells, bias)

    def repeats(self, among: Bools, *keys: np.ndarray) -> Bools:
        """Samples with data that differ at one place, such as those of two years, are no repeats."""
        return repeats(among, *keys, *((self.x, self.y, *self.values.T) if self.cells is None else (self.cells,)))


def on_rasters(run: Run, stack: RasterStack, verdicts: Verdicts, snap: int = 0) -> SampledRecords:
    """The cell of each record. One on no-data takes the nearest complete cell within `snap` cells."""
    records = verdicts.records
    x, y = records.places_in(run, stack.crs)
    cells = stack.cells_at(x, y, upward=True)
    values = stack.values_of(cells, run.runner.part(0, 0))
    lacking = np.flatnonzero(np.isnan(values).any(axis=1) & np.isfinite(x + y) & verdicts.kept)
    if snap and len(lacking):
        moved = 0
        for rows in np.array_split(lacking, 1 + len(lacking) * snap**2 // 100_000):
            near, near_values = _nearest_complete(run, stack, x[rows], y[rows], snap)
            cells[rows[near >= 0]], values[rows[near >= 0]] = near[near >= 0], near_values[near >= 0]
            moved += int(np.count_nonzero(near >= 0))
        run.log(
            tr(
                "'{layer}': {count:,} record(s) moved to the nearest cell with data.",
                layer=records.table.name,
                count=moved,
            )
        )
    verdicts.reject("no_coordinates", np.isnan(records.x + records.y))
    verdicts.reject("off_rasters", cells < 0)
    verdicts.reject("no_data", np.isnan(values).any(axis=1))
    return SampledRecords(values.astype(float), x, y, cells)


def _nearest_complete(run: Run, stack: RasterStack, x: Floats, y: Floats, reach: int) -> tuple[Ints, Floats]:
    grid, steps = stack.grid, np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1)
    across, down = steps[:, np.hypot(*steps) <= reach + 0.5]
    cells = stack.cells_at(x[:, None] + across * grid.cell_width, y[:, None] + down * grid.cell_height, upward=True)
    values = stack.values_of(cells.ravel(), run.runner.part(0, 0)).reshape(*cells.shape, -1)
    east, north = stack.centres(cells.clip(0))
    distances = np.where(np.isnan(values).any(axis=2), np.inf, np.hypot(east - x[:, None], north - y[:, None]))
    best = arange(len(x)), distances.argmin(axis=1)
    return np.where(np.isfinite(distances[best]), cells[best], -1), values[best]


def class_labels(run: Run, fields: Sequence[str], layers: Sequence[Records]) -> dict[str, list[str]]:
    """The classes of each categorical field that does not hold numbers. Numbers are their own codes."""
    labels = {}
    for field in fields:
        try:
            for records in layers:
                records.numbers(field)
        except InputError:
            labels[field] = classes_in(run, [(records.table, records.field(field)) for records in layers])
    return labels


def require_codes(labels: Mapping[str, Sequence[str]]) -> None:
    if worded := [field for field, words in labels.items() if words]:
        raise InputError(
            "The classes of '{field}' are words. Rasters and .lambdas files need numeric codes.", field=worded[0]
        )


def in_fields(
    run: Run, verdicts: Verdicts, fields: Sequence[str], labels: Mapping[str, Sequence[str]]
) -> SampledRecords:
    """Samples with data. A word that is not among a field's `labels` gets the code -1."""
    records = verdicts.records
    values = np.column_stack(
        [read_field(run, records.table, records.field(name), labels.get(name, ()), [_MISSING_CODE]) for name in fields]
    )
    verdicts.reject("no_data", np.isnan(values).any(axis=1))
    return SampledRecords(values, records.x, records.y, None)


def with_effort(run: Run, effort: RasterStack, *parts: SampledRecords) -> list[SampledRecords]:
    """Each of `parts` with its sampling effort. Where that is zero or unknown, it is the least that is found."""
    cells = np.concatenate([effort.cells_at(part.x, part.y) if part.cells is None else part.cells for part in parts])
    bias = effort.values_of(cells, run.runner.part(0, 0))[:, 0].astype(float)
    name, known = effort.bands[0].layer, bias > 0
    if np.any(bias < 0) or not known.any():
        raise InputError(
            "The bias raster '{layer}' must cover the study area with efforts of zero or more.", layer=name
        )
    if unknown := np.count_nonzero(~known & (cells >= 0)):
        run.log(
            tr(
                "The bias raster '{layer}' is zero or empty at {count:,} points. They get its least value, "
                "{least:.4g}.",
                layer=name,
                count=unknown,
                least=bias[known].min(),
            )
        )
    bias[~known] = bias[known].min()
    ends = cumsum([len(part.x) for part in parts])[:-1]
    return [replace(part, bias=own) for part, own in zip(parts, np.split(bias, ends), strict=True)]
