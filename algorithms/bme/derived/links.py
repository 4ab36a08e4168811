"""The two ways from covariates to a likelihood: tables of classes, and a calibration line.

Each has `index`, one number that rises with what the covariates say of the quantity, and `columns`, the fields of
soft rows whose likelihood is raised to a `power`.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ...messages import InputError
from ..likelihoods import Likelihoods
from ..likelihoods.marginal import marginal
from ..observations import Histogram, Kind, Observations, Sites
from ..transforms import Log, LogSinh, SquareRoot, Transform
from ..trend import Trend
from ..trend_fit import fit_trend

MAX_CLASSES = 100
_REACH = 6.0  # how far the outer classes run from the mean, in sds on the transformed scale
_BELL = np.linspace(-1, 1, 21)
_LEVELS = 400  # of a calibrated value; rows on one level share their PDF


@dataclass(frozen=True)
class Classes:
    """A covariate's classes: its distinct values, or else the ranges between `cuts`, each closed above."""

    cuts: Floats
    categorical: bool

    def __len__(self) -> int:
        return len(self.cuts) if self.categorical else len(self.cuts) + 1

    def of(self, values: Floats) -> Ints:
        """The class of each value; `len(self)` for a category that was never seen."""
        found = np.searchsorted(self.cuts, values)
        if not self.categorical:
            return found
        return np.where(self.cuts[np.minimum(found, len(self) - 1)] == values, found, len(self))


def classes_of(values: Floats, categorical: bool, count: int) -> Classes:
    """Classes of about equal counts."""
    if not categorical:
        cuts = np.unique(np.quantile(values, arange(1, count) / count, method="lower"))
        return Classes(cuts[cuts < values.max()], categorical)
    if len(levels := np.unique(values)) > MAX_CLASSES:
        raise InputError(
            "A categorical covariate has {count:,} classes, and the limit is {limit}. Is it continuous?",
            count=len(levels),
            limit=MAX_CLASSES,
        )
    return Classes(levels, categorical)


@dataclass(frozen=True)
class ClassTable:
    """P(class of the quantity | class of the covariate), with the overall shares as a last row for unseen classes."""

    classes: Classes
    probabilities: Floats
    correlation: float


@dataclass(frozen=True)
class ClassTables:
    """Environmental correlation: P(k | x) = Σ |r_j| P_j(k | x_j) / Σ |r_j|, over the classes k between `edges`.

    The likelihood of class k is P(k | x) / P(k). As `published`, P(k | x) itself is spread over the class.
    """

    edges: Floats
    shares: Floats
    means: Floats
    """Of each class, on the transformed scale."""
    tables: dict[str, ClassTable]
    published: bool

    @classmethod
    def fit(
        cls,
        data: Observations,
        values: Floats,
        transform: Transform,
        categorical: Collection[str],
        classes: int,
        covariate_classes: int,
        published: bool,
    ) -> ClassTables:
        # A non-detect stands at its limit here, so that no cut falls where it cannot be told which side it is on.
        points = np.where(np.isnan(data.lower) & (data.kinds == Kind.CENSORED), data.upper, data.hardened)
        cuts = classes_of(points, False, classes).cuts
        ends = np.array([min(data.stated.min(), data.hardened.min()), data.stated.max()])
        if not published:
            far = transform.inverse(values.mean() + _REACH * values.std() * np.array([-1, 1]))
            ends = np.array([min(ends[0], far[0]), max(ends[1], far[1])])
        if not len(cuts := cuts[cuts > ends[0] if published else cuts >= ends[0]]):
            raise InputError("The observations fall into a single class, so no covariate can tell them apart.")
        edges = np.r_[ends[0] - 1e-3 * np.ptp(ends) if cuts[0] == ends[0] else ends[0], cuts, ends[1]]
        members = _memberships(data, points, edges)
        shares = (members.sum(axis=0) + 1e-9) / len(data)
        tables = {}
        for name, column in data.sites.covariates.items():
            groups = classes_of(column, name in categorical, covariate_classes)
            found = groups.of(column)
            counts = np.stack([np.bincount(found, member, len(groups) + 1) for member in members.T], axis=1)
            counts += len(shares) * shares
            if groups.categorical:  # classes have no order, so their means stand for them
                column = (np.bincount(found, values) / np.bincount(found))[found]
            tables[name] = ClassTable(groups, counts / counts.sum(axis=1, keepdims=True), correlation(column, values))
        return cls(edges, shares, values @ members / (shares * len(data)), tables, published)

    def probabilities(self, sites: Sites) -> Floats:
        """P(k | x), shaped (sites, classes)."""
        weights = np.array([abs(table.correlation) for table in self.tables.values()]) + 1e-12
        parts = (table.probabilities[table.classes.of(sites.covariates[name])] for name, table in self.tables.items())
        return sum((w * part for w, part in zip(weights / weights.sum(), parts, strict=True)), np.zeros(1))

    def index(self, sites: Sites) -> Floats:
        return self.probabilities(sites) @ self.means

    def columns(self, sites: Sites, power: float) -> dict[str, Any]:
        distinct, rows = np.unique(self.probabilities(sites), axis=0, return_inverse=True)
        masses = distinct if self.published else (distinct / self.shares) ** power * np.diff(self.edges)
        return {"pdf": np.array([_histogram(self.edges, mass) for mass in masses], object)[rows.ravel()]}


def _memberships(data: Observations, points: Floats, edges: Floats) -> Floats:
    """Each row's share in each class. An interval or a limit is spread over those it covers, by their shares."""
    members = np.eye(len(edges) - 1)[np.searchsorted(edges[1:-1], points)]
    ranged = np.isin(data.kinds, (Kind.INTERVAL, Kind.CENSORED))
    low, high = (bound[ranged, None] for bound in data.bounds)
    covered = np.maximum(np.minimum(high, edges[1:]) - np.maximum(low, edges[:-1]), 0) / np.diff(edges)
    covered += 1e-12 * members[ranged]
    for _ in range(20 if ranged.any() else 0):
        spread = covered * (members.mean(axis=0) + 1e-6)
        members[ranged] = spread / spread.sum(axis=1, keepdims=True)
    return members


@dataclass(frozen=True)
class Calibration:
    """On the transformed scale the quantity is N(`line`, `variance`) given the rasters, and N(`prior`) without them.

    The likelihood is the first over the second. Rasters in `transformed` go through the quantity's transform first.
    """

    transform: Transform
    transformed: dict[str, float]
    """The least positive value of each at the observations. Nothing less than half of it is transformed."""
    line: Trend
    variance: float
    prior: tuple[float, float]

    @classmethod
    def fit(cls, data: Observations, values: Floats, transform: Transform, categorical: Collection[str]) -> Calibration:
        rows = Likelihoods.of(data, transform)
        transformed = {
            name: float(column[column > 0].min())
            for name, column in data.sites.covariates.items()
            if isinstance(transform, Log | LogSinh | SquareRoot)
            and name not in categorical
            and column.max() > 0 <= column.min()
        }
        blank = cls(transform, transformed, Trend(), 0.0, marginal(rows))
        before, after = data.sites.covariates, blank._prepared(data.sites).covariates
        better = {
            n: low
            for n, low in transformed.items()
            if abs(correlation(after[n], values)) > abs(correlation(before[n], values))
        }
        blank = replace(blank, transformed=better)
        sites = blank._prepared(data.sites)
        line = fit_trend("covariates", replace(data, sites=sites), transform, categorical=categorical)
        # The error at a new place includes that of the coefficients.
        terms = len(getattr(line, "terms", ())) + 1
        inflation = (len(data) + terms) / max(len(data) - terms, 1)
        variance = marginal(rows.standardised(line.at(sites)))[1] * inflation
        return replace(
            blank, line=line, variance=float(np.clip(variance, 1e-6 * blank.prior[1], 0.999 * blank.prior[1]))
        )

    def _prepared(self, sites: Sites) -> Sites:
        changed = {
            n: self.transform.forward(np.maximum(sites.covariates[n], low / 2)) for n, low in self.transformed.items()
        }
        return replace(sites, covariates={**sites.covariates, **changed})

    def index(self, sites: Sites) -> Floats:
        return self.line.at(self._prepared(sites))

    def columns(self, sites: Sites, power: float) -> dict[str, Any]:
        (mean, spread), index = self.prior, self.index(sites)
        explained = 1 - self.variance / spread
        sd = np.sqrt(self.variance / explained / power)
        if self.transform == Transform():
            return {"value": mean + (index - mean) / explained, "sd": sd}
        # Under a transform the likelihood is no Gaussian in the data's units, so it is written out where it matters.
        step = min(np.ptp(index) / _LEVELS, np.sqrt(self.variance) / 10) or 1e-9
        levels, rows = np.unique(np.round(index / step) * step, return_inverse=True)
        pdfs = []
        for level in levels:
            peak = mean + (level - mean) / explained
            centre = (peak / sd**2 + mean / spread) / (1 / sd**2 + 1 / spread)
            knots = centre + _BELL * min(4.5 * sd + abs(peak - centre), _REACH * np.sqrt(spread))
            edges, first = np.unique(self.transform.inverse(knots)[::-1], return_index=True)
            knots = knots[::-1][first]
            if len(edges) < 2:  # all of it lies where the transform is flat
                edges, knots = np.append(edges, edges[0] + 1e-6 * (1 + abs(edges[0]))), np.repeat(knots, 2)
            logs = -(((knots[1:] + knots[:-1]) / 2 - peak) ** 2) / (2 * sd**2)
            pdfs.append(_histogram(edges, np.exp(logs - logs.max()) * np.diff(edges)))
        return {"pdf": np.array(pdfs, object)[rows]}


def correlation(first: Floats, second: Floats) -> float:
    return float(np.corrcoef(first, second)[0, 1]) if np.ptp(first) and np.ptp(second) else 0.0


def _histogram(edges: Floats, masses: Floats) -> Histogram:
    """Rounded, so that the layer stays small."""
    digits = 6 if np.all(np.diff(edges) > 1e-3 * np.abs(edges[1:])) else 17
    return Histogram(
        tuple(float(f"{edge:.{digits}g}") for edge in edges),
        tuple(float(f"{mass:.4g}") for mass in masses / masses.sum()),
    )
