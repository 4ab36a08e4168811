"""Every feature that a fit may use, with its mean over the presences and its penalty, by the jar's rules."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Ints, cumsum
from ..messages import InputError
from ..runner import Runner
from .knots import KnotSets, knot_means, knots_between, resolution
from .samples import MAX_CLASSES, Samples
from .terms import CLASS, HINGE, LINEAR, PRODUCT, QUADRATIC, REVERSE_HINGE, THRESHOLD, Terms, plain_means

# The penalty's constant by the number of presences (Phillips and Dudík 2008). L, Q and P share the richest one's.
_CONSTANTS = {
    "P": ((0, 10, 17, 30, 100), (2.6, 1.6, 0.9, 0.55, 0.05)),
    "Q": ((0, 10, 17, 30, 100), (1.3, 0.8, 0.5, 0.25, 0.05)),
    "L": ((10, 30, 100), (1.0, 0.2, 0.05)),
    "class": ((0, 10, 17), (0.65, 0.5, 0.25)),
    "threshold": ((0, 100), (2.0, 1.0)),
    "hinge": ((0,), (0.5,)),
}
_LEAST_PENALTY = 0.001


@dataclass(frozen=True)
class Points:
    """The fitting points as `values` (variables, points), sorted once for every fit that is made on them."""

    samples: Samples
    values: Floats
    presences: Ints
    log_bias: Floats
    distinct: tuple[Floats, ...]
    codes: Ints
    """The place of each value in the variables' `distinct` values, laid end to end."""

    @classmethod
    def of(cls, samples: Samples, runner: Runner) -> Points:
        values, presences, log_bias = samples.pooled()
        distinct, codes, start = [], np.empty(values.shape, np.int32), 0
        for name, row, places in zip(samples.names, values, codes, strict=True):
            runner.check()
            levels, inverse = np.unique(row, return_inverse=True)
            if name in samples.categorical and len(levels) > MAX_CLASSES:
                raise InputError(
                    "'{name}' is given as categorical but has {count:,} different values; the limit is {limit:,}. "
                    "Give it as a continuous predictor, or merge its classes.",
                    name=name,
                    count=len(levels),
                    limit=MAX_CLASSES,
                )
            places[:] = inverse + start
            distinct.append(levels)
            start += len(levels)
        return cls(samples, values, presences, log_bias, tuple(distinct), codes)


@dataclass(frozen=True)
class Design:
    """The candidates: the `plain` features, then every knot of the `knot_sets`. Means are of the unscaled features."""

    points: Points
    classes: str
    plain: Terms
    knot_sets: KnotSets
    targets: Floats
    widths: Floats
    """What divides each unscaled feature, so that it spans 0..1."""
    unit_penalties: Floats
    certain: Ints
    """The classes that hold every presence, whose penalty is fixed."""

    @classmethod
    def of(cls, points: Points, classes: str, variables: Collection[int] | None = None) -> Design:
        """The features of `classes`, on all variables or some. A constant variable has none."""
        names, count = points.samples.names, len(points.presences)
        usable = [v for v in range(len(names)) if len(points.distinct[v]) > 1 and (variables is None or v in variables)]
        categorical = [v for v in usable if names[v] in points.samples.categorical]
        continuous = [v for v in usable if v not in categorical]
        plain, means, variances = _plain_features(points, classes, continuous, categorical)
        knot_sets, knot_widths = _knot_sets(points, classes, continuous)
        knotted_means, squares = np.empty((2, len(knot_sets.knots)))
        codes = np.ascontiguousarray(points.codes[:, points.presences])
        knot_means(knot_sets, codes, np.full(count, 1 / count), knotted_means, squares)

        widths = np.concatenate([np.where(plain.kind == CLASS, 1, plain.high - plain.low), knot_widths])
        variances = np.concatenate([variances, np.maximum(squares - knotted_means**2, 0)])
        kinds = np.concatenate([plain.kind, np.repeat(knot_sets.kind, np.diff(knot_sets.starts))])
        penalties = _unit_penalties(kinds, np.sqrt(variances) / widths, classes, count)
        certain = np.flatnonzero((plain.kind == CLASS) & (means == 1))
        return cls(
            points, classes, plain, knot_sets, np.concatenate([means, knotted_means]), widths, penalties, certain
        )

    def penalties(self, regularization: float) -> Floats:
        penalties = regularization * self.unit_penalties
        penalties[self.certain] = 1 / (2 * len(self.points.presences))
        return penalties

    def means(self, mass: Floats, out: Floats) -> None:
        """The mean of every candidate under `mass`, in time proportional to the points, whatever the knots."""
        plain_means(self.points.values, self.plain, mass, out)
        if len(self.knot_sets.knots):
            knot_means(self.knot_sets, self.points.codes, mass, out[len(self.plain.kind) :], out[:0])

    def terms(self, chosen: Ints) -> Terms:
        """The candidates at the rising positions `chosen`."""
        knot_sets, split = self.knot_sets, np.searchsorted(chosen, len(self.plain.kind))
        knots = chosen[split:] - len(self.plain.kind)
        which = np.searchsorted(knot_sets.starts, knots, "right") - 1
        kind, variable, knot = knot_sets.kind[which], knot_sets.variable[which], knot_sets.knots[knots]
        low = np.where(kind == REVERSE_HINGE, knot_sets.values[knot_sets.first[which]], knot)
        high = np.where(kind == HINGE, knot_sets.values[knot_sets.last[which]], knot)
        parts = zip(self.plain.take(chosen[:split]), (kind, variable, variable, low, high), strict=True)
        return Terms(*map(np.concatenate, parts))


def _plain_features(
    points: Points, classes: str, continuous: list[int], categorical: list[int]
) -> tuple[Terms, Floats, Floats]:
    """The linear, quadratic, product and class features, with their means and variances over the presences."""
    rows: list[tuple[int, int, int, float, float]] = []
    moments = []
    for place, v in enumerate(continuous):
        features = [(LINEAR, v)] if "L" in classes else []
        if "Q" in classes:
            features.append((QUADRATIC, v))
        if "P" in classes:
            features += [(PRODUCT, other) for other in continuous[place + 1 :]]
        values = points.values[[other for _, other in features]]
        values[1 if "L" in classes else 0 :] *= points.values[v]
        present = values[:, points.presences]
        spans = zip(features, values.min(axis=1).tolist(), values.max(axis=1).tolist(), strict=True)
        rows += [(kind, v, other, low, high) for (kind, other), low, high in spans]
        moments.append([present.mean(axis=1), present.var(axis=1)])
    for v in categorical:  # a class with no presence is left out, as in the jar
        codes, counts = np.unique(points.values[v, points.presences], return_counts=True)
        shares = counts / len(points.presences)
        rows += [(CLASS, v, v, code, code) for code in codes.tolist()]
        moments.append([shares, shares * (1 - shares)])
    terms, (means, variances) = Terms.of(rows), np.hstack([np.empty((2, 0)), *moments])
    varies = (terms.kind == CLASS) | (terms.high > terms.low)
    return terms.take(varies), means[varies], variances[varies]


def _knot_sets(points: Points, classes: str, continuous: list[int]) -> tuple[KnotSets, Floats]:
    starts = cumsum([0, *map(len, points.distinct)])
    knots: list[Floats] = [np.empty(0)]
    rows, widths = [], [np.empty(0)]
    for v in continuous if "H" in classes or "T" in classes else ():
        values = points.distinct[v]
        gap = resolution(values)
        rising = knots_between(values, gap)
        if "H" in classes:
            falling = -knots_between(-values[::-1], gap)
            rows += [(HINGE, v), (REVERSE_HINGE, v)]
            knots += [rising, falling]
            widths += [values[-1] - rising, falling - values[0]]
        if "T" in classes:
            present = points.values[v, points.presences]
            rows.append((THRESHOLD, v))
            knots.append(rising[(rising > present.min()) & (rising < present.max())])
            widths.append(np.ones(len(knots[-1])))
    kind, variable = np.array(rows, np.int64).reshape(-1, 2).T.copy()
    ends = cumsum([len(part) for part in knots])
    spans = starts[variable], starts[variable + 1] - 1
    knot_sets = KnotSets(kind, variable, *spans, ends, np.concatenate(knots), np.concatenate(points.distinct))
    return knot_sets, np.concatenate(widths)


def _unit_penalties(kinds: Ints, deviations: Floats, classes: str, count: int) -> Floats:
    """max(c s / √m, 0.001), for m presences over which the feature has the standard deviation s."""
    plain = "P" if "P" in classes else "Q" if "Q" in classes else "L"
    names = (plain, plain, plain, "class", "hinge", "hinge", "threshold")
    constants = np.array([np.interp(count, *_CONSTANTS[name]) for name in names]) / np.sqrt(count)
    least = np.array([1 if name == "hinge" else 0 for name in names]) / np.sqrt(count)
    spread = np.minimum(deviations * np.sqrt(count / (count - 1)), 0.5) if count > 1 else 0.5
    return np.maximum(constants[kinds] * np.maximum(spread, least[kinds]), _LEAST_PENALTY)
