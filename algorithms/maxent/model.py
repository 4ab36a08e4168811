"""A fitted Maxent model: what it predicts, in four formats, and its file."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..core.arrays import Bools, Floats
from ..core.modelfile import Format
from ..messages import InputError, require_one_of, tr
from ..runner import Runner
from .joint.network import Network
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
    replicates: tuple[Model, ...] = ()
    """Refits on parts of the presences. Of their variables they keep only the training ranges."""
    mean_cutoffs: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """By output format and rule, the thresholds of the replicates' mean. A mean ranks places anew in each format."""
    network: Network | None = None
    """In a joint model, the shared network with this species' output, which is added to the score."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(variable.name for variable in self.variables)

    @cached_property
    def limits(self) -> Floats:
        """Each variable's clamping range. Class codes are never clamped."""
        return np.array([(-np.inf, np.inf) if v.categorical else (v.low, v.high) for v in self.variables], float)

    def predict(
        self, values: Floats, output: str = "cloglog", extrapolation: str = "clamp", offset: Floats | None = None
    ) -> Floats:
        """The suitability of each row of `values`, (points, variables) in the order of `names`. NaN where one is.

        Beyond the training range, "clamp" holds each variable at its limit, "extrapolate" lets the responses run on,
        "fade" takes the difference between those two off the clamped value, and "zero" gives 0.
        `offset` is as for `scores`.
        """
        require_one_of(extrapolation, EXTRAPOLATIONS)
        predicted = self.convert(self.scores(values, extrapolation != "extrapolate", offset), output)
        if extrapolation == "fade":
            return np.maximum(predicted - np.abs(predicted - self.predict(values, output, "extrapolate", offset)), 0)
        if extrapolation == "zero":
            predicted[self.beyond_range(values) & ~np.isnan(predicted)] = 0
        return predicted

    def scores(self, values: Floats, clamp: bool = True, offset: Floats | None = None) -> Floats:
        """ln raw for each row of `values`. It is fastest when `values` is the transpose of a contiguous array.

        An `offset` for each row takes the place of the `network`'s output.
        """
        values = np.asarray(values)
        if values.ndim != 2 or values.shape[1] != len(self.variables):
            raise InputError("The model needs a column for each of: {names}.", names=", ".join(self.names))
        points: Floats = np.ascontiguousarray(values.T, np.float32 if values.dtype == np.float32 else np.float64)
        scores = weighted_sum(points, self.terms, self.weights, self.limits, clamp)
        if self.network:
            scores += self.network.outputs(values)[0] if offset is None else offset
        scores -= self.normaliser
        return scores

    def beyond_range(self, values: Floats) -> Bools:
        low, high = self.limits.astype(np.float32).T  # a raster's rounding of a limit is not beyond it
        rounded = np.asarray(values, np.float32)
        return np.any((rounded < low) | (rounded > high), axis=1)

    def convert(self, scores: Floats, output: str = "cloglog") -> Floats:
        """Scores in one of `FORMATS`. All four rank places alike."""
        require_one_of(output, FORMATS)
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

    def predict_replicates(
        self, values: Floats, output: str = "cloglog", extrapolation: str = "clamp", runner: Runner | None = None
    ) -> tuple[Floats, Floats]:
        """The mean and the standard deviation of what the replicates `predict`."""
        inner = (runner or Runner()).inner()
        return mean_and_spread(inner.map(lambda one: one.predict(values, output, extrapolation), self.replicates))

    def cutoffs(self, output: str = "cloglog", *, of_mean: bool = False) -> dict[str, float]:
        """Each rule's threshold in an output format, for the single fit or for the mean of the replicates."""
        if of_mean:
            return dict(self.mean_cutoffs.get(output, {}))
        values = self.convert(np.array(list(self.thresholds.values())), output)
        return dict(zip(self.thresholds, values.tolist(), strict=True))

    def with_prevalence(self, prevalence: float) -> Model:
        """Another prevalence changes the logistic mean, whose thresholds are then unknown."""
        if prevalence == self.prevalence:
            return self
        replicates = tuple(one.with_prevalence(prevalence) for one in self.replicates)
        cutoffs = {output: rules for output, rules in self.mean_cutoffs.items() if output != "logistic"}
        return replace(self, prevalence=prevalence, replicates=replicates, mean_cutoffs=cutoffs)

    def save(self, path: str | Path) -> None:
        replicates = [one.content() for one in self.replicates]
        FORMAT.save(path, self.content() | {"replicates": replicates, "mean_cutoffs": self.mean_cutoffs})

    def content(self) -> dict[str, Any]:
        """What the file holds of one fit."""
        features = [
            {
                "kind": KINDS[kind],
                "variables": [self.names[v] for v in ((first, second) if kind == PRODUCT else (first,))],
            }
            | {"low": low, "high": high, "weight": weight}
            for kind, first, second, low, high, weight in self.features()
        ]
        return {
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
        } | ({"network": self.network.to_json()} if self.network else {})

    def features(self) -> list[tuple[int, int, int, float, float, float]]:
        """Each feature's kind, two variables, low, high and weight."""
        return list(zip(*(column.tolist() for column in (*self.terms, self.weights)), strict=True))


def mean_and_spread(predictions: Iterable[Floats]) -> tuple[Floats, Floats]:
    """The mean and the standard deviation (divisor n, as in the jar) of arrays that come one at a time.

    By Welford's update, the mean of equal values is exactly that value.

    >>> [part.tolist() for part in mean_and_spread([np.array([1.0]), np.array([3.0])])]
    [[2.0], [1.0]]
    """
    arrays = iter(predictions)
    mean = next(arrays).copy()
    squares, count = 0 * mean, 1
    for values in arrays:
        count += 1
        change = values - mean
        mean += change / count
        squares += change * (values - mean)
    return mean, np.sqrt(squares / count)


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
    model = _parse_fit(content)
    if content["version"] < 2:  # which had no replicates
        return model
    replicates = tuple(map(_parse_fit, content["replicates"]))
    cutoffs = {
        output: {rule: float(value) for rule, value in rules.items()}
        for output, rules in content["mean_cutoffs"].items()
    }
    if any(one.names != model.names for one in replicates):
        raise ValueError(tr("a replicate has other variables"))
    if not all(np.isfinite([*rules.values()]).all() for rules in cutoffs.values()):
        raise ValueError(tr("a number is out of its range"))
    return replace(model, replicates=replicates, mean_cutoffs=cutoffs)


def _parse_fit(content: dict[str, Any]) -> Model:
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
        network=Network.from_json(content["network"], len(variables)) if "network" in content else None,
    )
    return checked(model)


FORMAT = Format("entropia-maxent", 2, _parse)
