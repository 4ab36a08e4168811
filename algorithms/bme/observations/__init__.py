"""Observations as the user gives them: one row each, hard or soft, in the data's own units."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

import numpy as np
import scipy
from numpy.typing import ArrayLike

from ...core.arguments import as_numbers, as_times
from ...core.arrays import Bools, Floats, Ints
from ...messages import InputError, RowError, tr
from .areas import Areas
from .sites import Sites
from .space import Space

MAX_PDF_BINS = 1000


class Kind(IntEnum):
    HARD = 0
    GAUSSIAN = 1
    INTERVAL = 2
    CENSORED = 3
    TRIANGULAR = 4
    TRUNCATED = 5
    PDF = 6
    COUNT = 7

    @property
    def label(self) -> str:
        names = tr("hard"), tr("Gaussian"), tr("interval"), tr("censored"), tr("triangular"), tr("truncated Gaussian")
        return (*names, tr("with a PDF"), tr("counts"))[self]


@dataclass(frozen=True)
class Histogram:
    """A likelihood of any shape: the probability of each class between consecutive edges."""

    edges: tuple[float, ...]
    probabilities: tuple[float, ...]

    def __post_init__(self) -> None:
        edges, probabilities = np.array(self.edges, float), np.array(self.probabilities, float)
        if not (probabilities.ndim == 1 and edges.shape == (len(probabilities) + 1,) and len(edges) > 1):
            raise InputError("a PDF needs one more edge than it has probabilities.")
        if len(probabilities) > MAX_PDF_BINS:
            raise InputError("a PDF may have at most {limit:,} classes.", limit=MAX_PDF_BINS)
        if not (np.all(np.abs(edges) < 1e100) and np.all(np.diff(edges) > 1e-100)):
            raise InputError("the edges of a PDF must be finite and rising.")
        if not (np.all((probabilities >= 0) & (probabilities < 1e100)) and probabilities.sum() > 1e-100):
            raise InputError("the probabilities of a PDF must not be negative, nor all zero.")

    @classmethod
    def parse(cls, text: str) -> Histogram:
        try:
            content = {key.strip().lower(): value for key, value in json.loads(text).items()}
            edges, probabilities = (tuple(map(float, content[key])) for key in ("edges", "probabilities"))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError):
            example = '{"edges": [0, 1, 3], "probabilities": [0.4, 0.6]}'
            raise InputError("a PDF is written as {example}.", example=example) from None
        return cls(edges, probabilities)

    def __str__(self) -> str:
        return json.dumps({"edges": self.edges, "probabilities": self.probabilities})

    @property
    def mean(self) -> float:
        return float(np.average(np.add(self.edges[1:], self.edges[:-1]) / 2, weights=self.probabilities))


@dataclass(frozen=True)
class Observations:
    """The columns that a row fills say what it is; NaN (None for `pdf`) is blank. Build it with `of`.

    >>> nan = float("nan")
    >>> data = Observations.of([0, 10, 20], [0, 0, 0], value=[1.2, 0.9, nan], sd=[nan, 0.1, nan], upper=[nan, nan, 0.5])
    >>> [Kind(kind).name for kind in data.kinds]
    ['HARD', 'GAUSSIAN', 'CENSORED']
    """

    sites: Sites
    value: Floats
    sd: Floats
    lower: Floats
    upper: Floats
    pdf: np.ndarray
    """A `Histogram` or None for each row."""
    station: np.ndarray | None = None
    """A name for each row, where the user gave them."""
    timed: bool = False
    dated: bool = False
    derived: Bools | None = None
    """Marks soft rows that were made from the other rows and a raster, and so are no evidence to fit a model to."""
    secondary: Mapping[str, Observations] = field(default_factory=dict)
    """Other variables that may inform this one, by name, each with rows of its own. `take` keeps them whole."""
    exposure: Floats | None = None
    """What each row's count is out of, if the rows are counts. `value` and the bounds are then rates."""

    @classmethod
    def of(
        cls,
        x: ArrayLike,
        y: ArrayLike,
        value: ArrayLike = np.nan,
        *,
        sd: ArrayLike = np.nan,
        lower: ArrayLike = np.nan,
        upper: ArrayLike = np.nan,
        pdf: ArrayLike | None = None,
        t: ArrayLike | None = None,
        station: ArrayLike | None = None,
        crs: str = "",
        dated: bool = False,
        exposure: ArrayLike | None = None,
        areas: Areas | None = None,
    ) -> Observations:
        """Check the rows, and make those of zero width or zero sd hard. Raises `RowError`.

        Each column is one number or has shape (rows,).

        Args:
            x, y: Coordinates in `crs`, which is anything that pyproj reads. With no `crs` they are metres.
            value: The measurement; with `sd` a Gaussian's mean, and with both bounds a triangle's mode.
            sd, lower, upper: The standard deviation and the bounds, in the units of `value`.
            pdf: A `Histogram` or None for each row.
            t: Dates, or numbers: days since 1970 if `dated`, and otherwise in any unit.
            station: A name for each row.
            exposure: The population, time or expected number at risk. With it, `value` is a Poisson count, or the
                bounds are those of a count that was withheld, and the field is the rate for each unit of exposure.
            areas: The polygons that some or all of the rows are the means over. Those rows' `x` and `y` are not used.
        """
        times, are_dates = as_times(0.0 if t is None else t, "t")
        sites = Sites.of(x, y, times, crs).over(areas)
        if not len(sites):
            raise InputError("There are no observations.")
        given = {"value": value, "sd": sd, "lower": lower, "upper": upper}
        value, sd, lower, upper = (as_numbers(column, name, len(sites)) for name, column in given.items())
        pdfs = np.full(len(sites), pdf, object)
        lower[lower == -np.inf] = upper[upper == np.inf] = np.nan
        _check(sites, value, sd, lower, upper, pdfs.astype(bool))
        value = np.where(lower == upper, lower, value)
        exact = (lower == upper) | (sd == 0)
        sd[exact] = lower[exact] = upper[exact] = np.nan
        stations = None if station is None else np.asarray(station, object)
        rows = cls(sites, value, sd, lower, upper, pdfs, stations, t is not None, dated or are_dates)
        return rows if exposure is None else _as_rates(rows, as_numbers(exposure, "exposure", len(sites)))

    def __len__(self) -> int:
        return len(self.sites)

    def take(self, rows: Ints | Bools | slice) -> Observations:
        columns = {name: getattr(self, name)[rows] for name in ("value", "sd", "lower", "upper", "pdf")}
        station = None if self.station is None else self.station[rows]
        derived = None if self.derived is None else self.derived[rows]
        exposure = None if self.exposure is None else self.exposure[rows]
        return replace(
            self, sites=self.sites.take(rows), station=station, derived=derived, exposure=exposure, **columns
        )

    @property
    def is_measured(self) -> Bools:
        """Marks the rows that are not `derived`."""
        return np.ones(len(self), bool) if self.derived is None else ~self.derived

    @property
    def measured(self) -> Observations:
        """The rows that are not `derived`, if there are any."""
        if self.derived is None or self.derived.all() or not self.derived.any():
            return self
        return self.take(~self.derived)

    @property
    def aggregated(self) -> bool:
        """Whether there are polygons or counts. Such a row sums up many events, so none is taken to be stray."""
        return self.sites.areas is not None or self.exposure is not None

    @cached_property
    def space(self) -> Space:
        return Space.around(self.sites.crs, self.sites.x, self.sites.y)

    @cached_property
    def kinds(self) -> Ints:
        valued, spread = ~np.isnan(self.value), ~np.isnan(self.sd)
        bounds = 2 - np.isnan(self.lower).astype(np.int64) - np.isnan(self.upper)
        cases = {
            Kind.COUNT: np.zeros(len(self), bool) if self.exposure is None else self.exposure > 0,
            Kind.PDF: self.pdf.astype(bool),
            Kind.TRUNCATED: spread & (bounds > 0),
            Kind.GAUSSIAN: spread,
            Kind.TRIANGULAR: valued & (bounds == 2),
            Kind.INTERVAL: bounds == 2,
            Kind.CENSORED: bounds == 1,
        }
        return np.select(list(cases.values()), list(cases), Kind.HARD)

    def counts(self) -> dict[Kind, int]:
        return {Kind(kind): int(count) for kind, count in enumerate(np.bincount(self.kinds)) if count}

    @property
    def bounds(self) -> tuple[Floats, Floats]:
        """`lower` and `upper`, infinite where they are blank."""
        return np.fmax(self.lower, -np.inf), np.fmin(self.upper, np.inf)

    @cached_property
    def stated(self) -> Floats:
        """Every number in the rows that is on the data's scale: values, bounds and the ends of PDFs."""
        ends = [end for pdf in self.pdf[self.kinds == Kind.PDF] for end in (pdf.edges[0], pdf.edges[-1])]
        numbers = np.concatenate([self.value, self.lower, self.upper, ends])
        return numbers[~np.isnan(numbers)]

    @property
    def span(self) -> tuple[float, float]:
        """The least and the greatest value that the rows allow for: infinite on a side where any is censored."""
        censored = self.kinds == Kind.CENSORED
        low = -np.inf if np.isnan(self.lower[censored]).any() else float(self.stated.min())
        return low, np.inf if np.isnan(self.upper[censored]).any() else float(self.stated.max())

    @cached_property
    def hardened(self) -> Floats:
        """One number for each row, for summaries and pictures. Estimation and fitting never use it.

        It is the mean of the row's distribution. A censored row has none: it gets its limit, or half of an upper
        limit where no datum is negative.
        """
        values, kinds = self.value.copy(), self.kinds
        below = self.upper / 2 if self.stated.min() >= 0 else self.upper
        for kind, means in {
            Kind.INTERVAL: (self.lower + self.upper) / 2,
            Kind.TRIANGULAR: (self.lower + self.value + self.upper) / 3,
            Kind.CENSORED: np.where(np.isnan(self.upper), self.lower, below),
            Kind.COUNT: np.fmax(self.value, (np.fmax(self.lower, 0) + np.fmax(self.upper, self.lower)) / 2),
        }.items():
            values[kinds == kind] = means[kinds == kind]
        values[kinds == Kind.PDF] = [pdf.mean for pdf in self.pdf[kinds == Kind.PDF]]
        if (rows := kinds == Kind.TRUNCATED).any():
            mean, sd = self.value[rows], self.sd[rows]
            lower, upper = (bound[rows] for bound in self.bounds)
            values[rows] = scipy.stats.truncnorm.mean((lower - mean) / sd, (upper - mean) / sd, mean, sd)
        return values


def _check(sites: Sites, value: Floats, sd: Floats, lower: Floats, upper: Floats, has_pdf: Bools) -> None:
    valued, spread, floored, capped = (~np.isnan(column) for column in (value, sd, lower, upper))
    others = valued | spread | floored | capped
    problems = (
        (~np.isfinite(sites.x + sites.y + sites.t), tr("the place or time is missing or infinite.")),
        (
            np.any([np.abs(column) > 1e37 for column in (value, sd, lower, upper)], axis=0),
            tr("a number is infinite or a no-data code. Leave it blank."),
        ),
        (~(others | has_pdf), tr("there is no value, bound or PDF.")),
        (has_pdf & others, tr("a row with a PDF must leave VALUE, SD, LOWER and UPPER blank.")),
        (lower > upper, tr("the lower bound is above the upper bound. Check LOWER and UPPER.")),
        (sd < 0, tr("the standard deviation is negative. Check SD.")),
        (spread & ~valued, tr("there is a standard deviation but no value. Check VALUE and SD.")),
        (
            ~(sd > 0) & ((value < lower) | (value > upper)),
            tr("the value lies outside its bounds. Check VALUE, LOWER and UPPER."),
        ),
        (
            valued & ~spread & (floored != capped),
            tr(
                "a value with one bound and no SD is ambiguous. Blank the value of a censored row, or the bound of an "
                "exact one."
            ),
        ),
    )
    for rows, problem in problems:
        if rows.any():
            raise RowError(rows, problem)


def _as_rates(rows: Observations, exposure: Floats) -> Observations:
    """`rows` hold counts, which are checked and divided by their `exposure`."""
    counts = np.stack([rows.value, rows.lower, rows.upper])
    problems = (
        (
            np.any(counts < 0, axis=0),
            tr("the count is negative. Check VALUE, or list a code for 'missing' in MISSING."),
        ),
        (
            ~((exposure > 0) & (exposure < 1e37)),
            tr(
                "the exposure is zero, negative or missing, so there is no rate. Correct EXPOSURE or leave the row out."
            ),
        ),
        (
            np.any(np.abs(counts - np.rint(counts)) > 1e-6, axis=0),
            tr("the count is not a whole number. With EXPOSURE, VALUE is the number of cases, not a rate."),
        ),
        (
            ~np.isin(rows.kinds, (Kind.HARD, Kind.INTERVAL, Kind.CENSORED)),
            tr("with EXPOSURE, a row has a count or the bounds of one. Leave the rest blank, also SD and PDF."),
        ),
    )
    for marked, problem in problems:
        if marked.any():
            raise RowError(marked, problem)
    value, lower, upper = np.rint(counts) / exposure
    return replace(rows, value=value, lower=lower, upper=upper, exposure=exposure)
