"""A fitted Maxent model: what it predicts, in four formats, and its file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..core.arrays import Bools, Floats
from ..core.modelfile import Format
from ..messages import InputError, tr
from .terms import KINDS, PRODUCT, Terms, weighted_sum

FORMATS = ("cloglog", "logistic", "raw", "cumulative")
EXTRAPOLATIONS = ("clamp", "extrapolate", "fade", "zero")


class Distribution(NamedTuple):
    """Rising `levels` of a variable, and how many training points lie `below` each, and at or below it (`upto`)."""

    levels: Floats
    below: Floats
    upto: Floats


@dataclass(frozen=True)
class Predictor:
    """A predictor, with its range over the training points. A `.lambdas` file gives only the first four fields."""

    name: str
    categorical: bool
    low: float
    high: float
    typical: float | None = None
    """The mean over the presences, or their commonest class."""
    distribution: Distribution | None = None
    labels: tuple[str, ...] = ()
    """The words behind the class codes 0, 1, ..., if the classes are words."""


@dataclass(frozen=True, eq=False)
class Model:
    """ln raw(x) = Σ weight · feature(x) - `normaliser`, so that raw sums to one over the `points` of the fit.

    ln raw is called the score here. `entropy` is that of raw over those points.
    """

    variables: tuple[Predictor, ...]
    terms: Terms
    weights: Floats
    normaliser: float
    entropy: float
    points: int
    prevalence: float = 0.5
    """The logistic output at a typical presence."""
    cumulative: tuple[Floats, Floats] | None = None
    """Rising scores, and the percentage of raw at or below each."""
    thresholds: Mapping[str, float] = field(default_factory=dict)
    """The score at which each rule starts to call a place suitable."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """How it was fitted."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(variable.name for variable in self.variables)

    @cached_property
    def limits(self) -> Floats:
        """Each variable's clamping range. Class codes are never clamped."""
        return np.array([(-np.inf, np.inf) if v.categorical else (v.low, v.high) for v in self.variables], float)

    def predict(self, values: Floats, output: str = "cloglog", extrapolation: str = "clamp") -> Floats:
        """The suitability of each row of `values`, (points, variables) in the order of `names`. NaN where one is.

        Beyond the training range, "clamp" holds each variable at its limit, "extrapolate" lets the responses run on,
        "fade" takes the difference between those two off the clamped value, and "zero" gives 0.
        """
        if extrapolation not in EXTRAPOLATIONS:
            raise InputError("'{text}' is not one of: {known}.", text=extrapolation, known=", ".join(EXTRAPOLATIONS))
        predicted = self.convert(self.scores(values, clamp=extrapolation != "extrapolate"), output)
        if extrapolation == "fade":
            return np.maximum(predicted - np.abs(predicted - self.predict(values, output, "extrapolate")), 0)
        if extrapolation == "zero":
            predicted[self.beyond_range(values) & ~np.isnan(predicted)] = 0
        return predicted

    def scores(self, values: Floats, clamp: bool = True) -> Floats:
        """ln raw for each row of `values`. It is fastest when `values` is the transpose of a contiguous array."""
        values = np.asarray(values)
        if values.ndim != 2 or values.shape[1] != len(self.variables):
            raise InputError("The model needs a column for each of: {names}.", names=", ".join(self.names))
        points: Floats = np.ascontiguousarray(values.T, np.float32 if values.dtype == np.float32 else np.float64)
        scores = weighted_sum(points, self.terms, self.weights, self.limits, clamp)
        scores -= self.normaliser
        return scores

    def beyond_range(self, values: Floats) -> Bools:
        low, high = self.limits.astype(np.float32).T  # a raster's rounding of a limit is not beyond it
        rounded = np.asarray(values, np.float32)
        return np.any((rounded < low) | (rounded > high), axis=1)

    def convert(self, scores: Floats, output: str = "cloglog") -> Floats:
        """Scores in one of `FORMATS`. All four rank places alike."""
        if output not in FORMATS:
            raise InputError("'{text}' is not one of: {known}.", text=output, known=", ".join(FORMATS))
        if output == "cumulative":
            if self.cumulative is None:
                raise InputError(
                    "A .lambdas file cannot give the cumulative output alone. Give the training data as reference."
                )
            return np.interp(scores, *self.cumulative, left=0.0)
        capped = np.minimum(scores, 0.0)
        if output == "raw":
            return np.exp(capped)
        intensity = np.exp(capped + self.entropy)
        if output == "cloglog":
            return -np.expm1(-intensity)
        return intensity / (intensity + (1 - self.prevalence) / self.prevalence)

    def cutoffs(self, output: str = "cloglog") -> dict[str, float]:
        """Each rule's threshold in an output format."""
        values = self.convert(np.array(list(self.thresholds.values())), output)
        return dict(zip(self.thresholds, values.tolist(), strict=True))

    def save(self, path: str | Path) -> None:
        features = [
            {
                "kind": KINDS[kind],
                "variables": [self.names[v] for v in ((first, second) if kind == PRODUCT else (first,))],
            }
            | {"low": low, "high": high, "weight": weight}
            for kind, first, second, low, high, weight in self.features()
        ]
        content = {
            "facts": self.facts,
            "normaliser": self.normaliser,
            "entropy": self.entropy,
            "points": self.points,
            "prevalence": self.prevalence,
            "features": features,
            "thresholds": self.thresholds,
            "cumulative": self.cumulative and [_line(row) for row in self.cumulative],
            "variables": [
                vars(v) | {"distribution": v.distribution and [_line(row) for row in v.distribution]}
                for v in self.variables
            ],
        }
        FORMAT.save(path, content)

    def features(self) -> list[tuple[int, int, int, float, float, float]]:
        """Each feature's kind, two variables, low, high and weight."""
        return list(zip(*(column.tolist() for column in (*self.terms, self.weights)), strict=True))


def _line(numbers: Floats) -> str:
    """A long table as one line of text, which keeps the file short enough to read."""
    whole = np.abs(numbers).max() < 2**53 and not np.any(numbers % 1)
    return " ".join(map(repr, (numbers.astype(np.int64) if whole else numbers).tolist()))


def _table(lines: list[str]) -> Floats:
    table = np.array([line.split() for line in lines], float)
    if not (table.size and np.isfinite(table).all() and np.all(np.diff(table) >= 0)):
        raise ValueError(tr("a table is empty or does not rise"))
    return table


def checked(model: Model) -> Model:
    """A model that was read from a file, or ValueError if it makes no sense."""
    ranges = [end for variable in model.variables for end in (variable.low, variable.high, variable.typical or 0)]
    numbers = [*model.weights, *model.terms.low, *model.terms.high, *model.thresholds.values(), *ranges]
    sound = np.isfinite([*numbers, model.normaliser]).all() and np.all(model.terms.low <= model.terms.high)
    named = 0 < len(model.variables) == len(set(model.names))
    if not (sound and named and -1e-9 < model.entropy < 100 and 0 < model.prevalence < 1 and model.points > 0):
        raise ValueError(tr("a number is out of its range"))
    return model


def _parse(content: dict[str, Any]) -> Model:
    variables = tuple(
        Predictor(
            str(item["name"]),
            bool(item["categorical"]),
            float(item["low"]),
            float(item["high"]),
            None if item["typical"] is None else float(item["typical"]),
            Distribution(*_table(item["distribution"])) if item["distribution"] else None,
            tuple(map(str, item["labels"])),
        )
        for item in content["variables"]
    )
    places = {variable.name: place for place, variable in enumerate(variables)}
    rows = [
        (
            KINDS.index(item["kind"]),
            places[item["variables"][0]],
            places[item["variables"][-1]],
            item["low"],
            item["high"],
        )
        for item in content["features"]
    ]
    cumulative = None
    if content["cumulative"]:
        scores, percentages = _table(content["cumulative"])
        cumulative = scores, percentages
    model = Model(
        variables,
        Terms.of(rows),
        np.array([float(item["weight"]) for item in content["features"]]),
        float(content["normaliser"]),
        float(content["entropy"]),
        int(content["points"]),
        float(content["prevalence"]),
        cumulative,
        {rule: float(score) for rule, score in content["thresholds"].items()},
        dict(content["facts"]),
    )
    return checked(model)


FORMAT = Format("entropia-maxent", 1, _parse)
