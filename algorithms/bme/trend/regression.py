"""Trends that are a sum of terms: a constant, a polynomial in space and time, seasons and covariates."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import combinations_with_replacement, compress
from typing import Any

import numpy as np

from ...core.arrays import Floats
from ...messages import InputError, tr
from ...runner import Runner, slices
from ..covariates import DEPTH, Bend, Scale, require_covariates, shown_name
from ..likelihoods import Likelihoods
from ..observations import Observations, Sites
from ..observations.space import Space
from . import FittedTrend, TrendSettings, finite
from .frame import flatten, points_of, space_from_json
from .soft_rows import TrendRows

MAX_TERMS = 200
_BASIS = re.compile(r"[xyt](\*[xyt])?|(sin|cos)[12]")
_ROWS_AT_ONCE = 20_000
_OVERSHOOT = 0.5  # how far a trend that levels off goes beyond its span, as a share of that


@dataclass(frozen=True)
class TrendTerm:
    """`coefficient` times (a column minus its `mean` in the data).

    The column is a covariate on its `scale`, or a `bend` of that; whether a covariate is the class `level`; or a basis
    function: x and y in kilometres and t from the origin, their products, or sin1 to cos2 of the season. In a drift,
    `spread` is the prior sd of the coefficient. Otherwise it is zero, and the coefficient counts as known.
    """

    name: str
    is_covariate: bool = False
    level: float | None = None
    mean: float = 0.0
    coefficient: float = 0.0
    scale: Scale = field(default_factory=Scale)
    bend: Bend | None = None
    spread: float = 0.0


@dataclass(frozen=True, eq=False)
class RegressionTrend(FittedTrend):
    """`level` plus the terms. A class that the data did not hold gets the average of those that they did."""

    space: Space
    origin: tuple[float, float, float]
    level: float
    terms: tuple[TrendTerm, ...]
    span: tuple[float, ...] = ()
    """The least and greatest trend over the data, if it levels off above them."""
    errors: tuple[tuple[float, ...], ...] = ()
    """In a drift, the covariance matrix of the coefficients, given the data that it was fitted to."""

    @property
    def has_plane(self) -> bool:
        return any(term.name in ("x", "y", "t") and not term.is_covariate for term in self.terms)

    @property
    def spreads(self) -> Floats:
        return np.array([term.spread for term in self.terms] if self.errors else [])

    def design(self, sites: Sites) -> Floats:
        return self.centred(sites) if self.errors else super().design(sites)

    def centred(self, sites: Sites) -> Floats:
        """Each term's column less its mean, shaped (sites, terms). A class that the data did not hold has zeros."""
        require_covariates(self.covariates, sites.covariates)
        design = np.empty((len(self.terms), len(sites)))
        for row, term, column in zip(design, self.terms, self.columns(sites, self.terms), strict=True):
            row[:] = column - term.mean
        for name in self.categorical:
            own = [term.name == name and term.level is not None for term in self.terms]
            design[own] *= np.isin(sites.covariates[name], np.array([term.level for term in compress(self.terms, own)]))
        return design.T

    def with_spreads(self, spreads: Floats) -> RegressionTrend:
        """A drift with these prior sds, as it is before any data."""
        pairs = zip(self.terms, spreads.tolist(), strict=True)
        terms = tuple(replace(term, coefficient=0.0, spread=spread) for term, spread in pairs)
        return replace(self, terms=terms, errors=tuple(map(tuple, np.diag(spreads**2).tolist())))

    def with_coefficients(self, coefficients: Floats) -> RegressionTrend:
        if not self.errors:
            return self
        pairs = zip(self.terms, coefficients.tolist(), strict=True)
        return replace(self, terms=tuple(replace(term, coefficient=value) for term, value in pairs))

    @property
    def covariates(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(term.name for term in self.terms if term.is_covariate))

    @property
    def categorical(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(term.name for term in self.terms if term.level is not None))

    @property
    def class_codes(self) -> frozenset[float]:
        return frozenset(term.level for term in self.terms if term.level is not None)

    def at(self, sites: Sites) -> Floats:
        require_covariates(self.covariates, sites.covariates)
        plain = [term for term in self.terms if term.level is None]
        trend = np.full(len(sites), self.level)
        for term, column in zip(plain, self.columns(sites, plain), strict=True):
            trend += term.coefficient * (column - term.mean)
        for name in self.categorical:
            levels, shares, effects = np.array(
                sorted((t.level, t.mean, t.coefficient) for t in self.terms if t.name == name and t.level is not None),
                float,
            ).T
            classes = sites.covariates[name]
            found = np.minimum(np.searchsorted(levels, classes), len(levels) - 1)
            trend += np.where(levels[found] == classes, effects[found] - shares @ effects, 0 * classes)
        if self.span and (room := _OVERSHOOT * (self.span[1] - self.span[0])) > 0:
            within = np.minimum(trend, self.span[1])
            return within + room * np.tanh((trend - within) / room)
        return trend

    def columns(self, sites: Sites, terms: Sequence[TrendTerm]) -> Iterator[Floats]:
        axes = {"t": sites.t - self.origin[2]}
        if any(term.name[0] in "xy" and not term.is_covariate for term in terms):
            east, north = flatten(self.space, points_of(self.space, sites))
            axes |= {"x": (east - self.origin[0]) / 1000, "y": (north - self.origin[1]) / 1000}
        for term in terms:
            if term.is_covariate:
                values = sites.covariates[term.name]
                scaled = term.scale(values) if term.level is None else np.asarray(values == term.level, float)
                yield scaled if term.bend is None else term.bend(scaled)
            elif term.name[0] in axes:
                yield axes[term.name[0]] * (axes[term.name[-1]] if "*" in term.name else 1.0)
            else:
                wave = np.sin if term.name[0] == "s" else np.cos
                yield wave(2 * np.pi * int(term.name[-1]) * sites.t / (self.settings.cycle or 1.0))

    def describe(self) -> str:
        text = {
            "constant": tr("constant, {level:.4g}", level=self.level),
            "linear": tr("linear, levelling off where it rises beyond the data") if self.span else tr("linear"),
            "quadratic": tr("quadratic"),
            "covariates": tr("regression on {names}", names=", ".join(map(shown_name, self.covariates))),
        }[self.settings.method]
        if self.covariates and self.has_plane:
            text = tr("{trend}, and linear in the coordinates", trend=text)
        if self.settings.cycle:
            return tr("{trend}, with a season of {cycle:g}", trend=text, cycle=self.settings.cycle)
        return text

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "space": asdict(self.space),
            "origin": list(self.origin),
            "level": self.level,
            "terms": [asdict(term) for term in self.terms],
            "span": list(self.span),
            "errors": [list(row) for row in self.errors],
        }

    @classmethod
    def from_json(cls, settings: TrendSettings, content: dict[str, Any]) -> RegressionTrend:
        terms = tuple(map(_term_from_json, content["terms"]))
        finite([t.mean + t.coefficient + t.spread + (0.0 if t.level is None else t.level) for t in terms])
        errors = finite(content.get("errors", []))
        errors = errors.reshape(len(terms), len(terms)) if errors.size else errors[:0]
        if not all(isinstance(t.name, str) and t.name and (t.is_covariate or _BASIS.fullmatch(t.name)) for t in terms):
            raise ValueError(tr("the trend holds an unknown term"))
        x, y, t, level = finite([*content["origin"], content["level"]]).tolist()
        span = tuple(finite(content["span"]).reshape(2).tolist()) if settings.level_off else ()
        return cls(
            settings,
            space_from_json(content["space"]),
            (x, y, t),
            level,
            terms,
            span,
            tuple(map(tuple, errors.tolist())),
        )


def _term_from_json(content: dict[str, Any]) -> TrendTerm:
    term, bend = TrendTerm(**content), content.get("bend")
    return replace(term, scale=Scale(**content.get("scale", {})), bend=None if bend is None else Bend(**bend))


def blank_regression(settings: TrendSettings, data: Observations) -> RegressionTrend:
    """The trend of these settings with all its coefficients at zero."""
    sites, terms = data.sites, _terms(settings, data.sites)
    if terms and len(terms) >= min(MAX_TERMS + 1, len(sites) - 1):
        raise InputError(
            "This trend has {terms} terms, too many for {rows:,} rows (the limit is {limit} in any case). Choose a "
            "simpler trend, or fewer covariates and classes.",
            terms=len(terms) + 1,
            rows=len(sites),
            limit=MAX_TERMS,
        )
    east, north = flatten(data.space, points_of(data.space, sites.take(slice(0, None, 1 + len(sites) // 1000))))
    origin = float(east.mean()), float(north.mean()), float(sites.t.mean())
    return RegressionTrend(settings, data.space, origin, 0.0, tuple(terms))


def fit_regression(settings: TrendSettings, data: Observations, rows: Likelihoods, runner: Runner) -> RegressionTrend:
    """Greatest likelihood with independent Gaussian residuals: least squares for hard rows, Tobit for censored ones.

    Terms that repeat each other share their effect, and one that never varies gets none.
    """
    blank = blank_regression(settings, data)
    sites, terms = data.sites, list(blank.terms)
    design, means, scales = np.ones((len(terms) + 1, len(sites))), [], []
    for target, column in zip(design[1:], blank.columns(sites, terms), strict=True):
        runner.check()
        means.append(float(column.mean()))
        scales.append(float(column.std()) if np.ptp(column) else np.inf)
        target[:] = (column - means[-1]) / scales[-1]

    working = TrendRows.start(rows)
    for step in range(60):
        runner.check(step / 60)
        solution = _least_squares(design, working)
        if rows.hard.all():
            break
        earlier, working = working, working.after(rows, solution @ design)
        if step and working.is_near(earlier, 1e-5):
            break
    fitted = zip(terms, means, (solution[1:] / scales).tolist(), strict=True)
    terms = [replace(term, mean=mean, coefficient=coefficient) for term, mean, coefficient in fitted]
    span = tuple(np.quantile(solution @ design, [0, 1]).tolist()) if settings.level_off else ()
    return replace(blank, level=float(solution[0]), terms=tuple(terms), span=span)


def _least_squares(design: Floats, working: TrendRows) -> Floats:
    normal, right = np.zeros((len(design), len(design))), np.zeros(len(design))
    for part in slices(design.shape[1], _ROWS_AT_ONCE):
        weighted = design[:, part] * working.weights[part]
        normal += weighted @ design[:, part].T
        right += weighted @ working.values[part]
    return np.linalg.lstsq(normal, right, rcond=1e-11)[0]


def _terms(settings: TrendSettings, sites: Sites) -> list[TrendTerm]:
    axes = "xy" * sites.spread_in_space + "t" * sites.spread_in_time
    degree = {"linear": 1, "quadratic": 2}.get(settings.method, 0)
    names = ["*".join(axis) for power in range(degree) for axis in combinations_with_replacement(axes, power + 1)]
    terms = [TrendTerm(name) for name in names + ["sin1", "cos1", "sin2", "cos2"] * bool(settings.cycle)]
    if degree and sites.depth is not None:
        terms.append(TrendTerm(DEPTH, True))
    if settings.method == "covariates":
        for name, values in sites.covariates.items():
            levels = np.unique(values).tolist() if name in settings.categorical else [None]
            terms += [TrendTerm(name, True, level) for level in levels]
    return terms
