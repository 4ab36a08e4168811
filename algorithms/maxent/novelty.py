"""Where a projection leaves what the model was trained on, and which variable holds suitability down."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Bools, Floats, Ints
from ..core.jit import kernel
from ..messages import InputError
from .model import Model, Predictor

_UNSEEN_CLASS = -100.0


def similarity(model: Model, values: Floats) -> tuple[Floats, Ints]:
    """The multivariate environmental similarity (MESS) of Elith, Kearney and Phillips (2010).

    It is below 0 by the percentage of its training range that a variable lies outside it, and -100 in a class that
    training did not see; otherwise 0 to 100, or 0 if the model has no reference points. A `.lambdas` model treats class
    codes as numbers, as the jar does.

    Parameters
    ----------
    values : (points, variables). In the order of `model.names`, and in the units of training.

    Returns
    -------
    Two arrays (points,): the similarity, and the position of the least similar variable.

    Examples
    --------
    >>> from entropia.algorithms.maxent.fitting import Samples, fit
    >>> background = np.random.default_rng(0).normal(size=(500, 2))
    >>> fitted = fit(Samples(background[background[:, 0] > 1], background, ["warmth", "noise"]))
    >>> mess, variable = similarity(fitted.model, np.array([[0.0, 9.0]]))
    >>> bool(mess[0] < 0), int(variable[0])
    (True, 1)
    """
    as_numbers = model.facts.get("source") == "lambdas"
    least, variable_of = np.full(len(values), np.inf), np.zeros(len(values), np.int64)
    for place, (variable, column) in enumerate(zip(model.variables, np.asarray(values).T, strict=True)):
        here = _similarity(variable, column.astype(float), as_numbers)
        variable_of[here < least] = place
        least = np.minimum(least, here)
    return np.where(np.isnan(values).any(axis=1), np.nan, least), variable_of


def _similarity(variable: Predictor, x: Floats, as_numbers: bool) -> Floats:
    known = variable.distribution
    if variable.categorical and (known is None or not as_numbers):
        return np.full(len(x), 100.0) if known is None else np.where(np.isin(x, known.levels), 100, _UNSEEN_CLASS)
    low, high = (variable.low, variable.high) if known is None else known.levels[[0, -1]]
    outside = 100 * np.minimum(x - low, high - x) / ((high - low) or abs(low) or 1)
    if known is None:
        return np.minimum(outside, 0)
    return np.where(outside < 0, outside, _centrality(x, *known))


@kernel
def _centrality(x: Floats, levels: Floats, below: Floats, upto: Floats) -> Floats:
    """200 min(share ≤ x, share ≥ x), interpolated where the table leaves levels out."""
    out, total = np.empty(len(x)), upto[-1]
    for i in range(len(x)):
        place, size = 0, len(levels)
        while size > 1:
            half = size // 2
            place += half * (levels[place + half] <= x[i])
            size -= half
        under, over = upto[place], total - below[place]
        if x[i] > levels[place] and place + 1 < len(levels):
            under += (below[place + 1] - under) * (x[i] - levels[place]) / (levels[place + 1] - levels[place])
            over = total - under
        out[i] = 200 * min(under, over) / total
    return out


def typical_values(model: Model) -> Floats:
    if any(variable.typical is None for variable in model.variables):
        raise InputError("A .lambdas file cannot give the limiting factor alone. Give the training data as reference.")
    return np.array([variable.typical for variable in model.variables])


def limiting_factor(model: Model, values: Floats) -> Ints:
    """The place of the variable that would raise suitability most if it had its typical value at the presences.

    -1 where none would raise it.
    """
    points = np.array(np.asarray(values).T, float, order="C")
    best, variable_of = model.scores(points.T) + 1e-9, np.full(len(values), -1, np.int64)
    for place, typical in enumerate(typical_values(model)):
        own = points[place].copy()
        points[place] = typical
        scores = model.scores(points.T)
        points[place] = own
        variable_of[scores > best] = place
        best = np.maximum(best, scores)
    return variable_of


@dataclass(frozen=True)
class Departures:
    """Of `count` places with data, how many are `novel` in some variable; and for each variable, how many are
    `outside` its training range or classes, and its largest absolute value. Those of two tiles add up."""

    count: int
    novel: int
    outside: Ints
    largest: Floats

    @classmethod
    def of(cls, model: Model, values: Floats) -> Departures:
        """`values`, (places, variables), holds no NaN."""
        return cls.with_places(model, values)[0]

    @classmethod
    def with_places(cls, model: Model, values: Floats) -> tuple[Departures, Bools]:
        """The counts, and which places are novel."""
        novel, outside, largest = np.zeros(len(values), bool), np.zeros(len(model.variables), np.int64), []
        for place, (variable, column) in enumerate(zip(model.variables, values.T, strict=True)):
            ends = np.array([column.min(), column.max()]) if len(column) else column
            largest.append(np.abs(ends).max(initial=0))
            if variable.categorical or _outside(variable, ends).any():
                beyond = _outside(variable, column)
                novel |= beyond
                outside[place] = np.count_nonzero(beyond)
        return cls(len(values), int(np.count_nonzero(novel)), outside, np.array(largest, float)), novel

    def __add__(self, other: Departures) -> Departures:
        largest = np.maximum(self.largest, other.largest)
        return Departures(self.count + other.count, self.novel + other.novel, self.outside + other.outside, largest)

    def other_units(self, model: Model) -> list[int]:
        """The places of variables that look rescaled: nearly always out of range, or of another magnitude."""
        suspects = []
        for place, variable in enumerate(model.variables):
            trained, seen = max(abs(variable.low), abs(variable.high)), self.largest[place]
            rescaled = seen > 5 * trained or seen < trained / 8 or self.outside[place] > 0.9 * self.count
            if self.count >= 20 and not variable.categorical and variable.low < variable.high and rescaled:
                suspects.append(place)
        return suspects


def _outside(variable: Predictor, column: Floats) -> Bools:
    """Which values lie outside the training range or classes, compared at the precision of `column`."""
    if not variable.categorical:
        return np.asarray((column < column.dtype.type(variable.low)) | (column > column.dtype.type(variable.high)))
    if variable.distribution is None:
        return np.zeros(len(column), bool)
    return np.isin(column, variable.distribution.levels.astype(column.dtype), invert=True)
