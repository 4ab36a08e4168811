"""What the two learners have in common once they are fitted."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..bayes.update import most_probable, softmax
from ..core.arrays import Bools, Floats, Ints
from ..core.jit import kernel
from ..messages import InputError
from ..runner import Runner, slices
from .samples import Variable, as_columns, checked_array

_CHUNK_ROWS = 16_384


@kernel
def survey(columns: Floats, lows: Floats, highs: Floats) -> tuple[Ints, Bools]:
    """(2, inputs): how many values of each input are missing, and how many out of range. And which rows have a gap."""
    counts, gappy = np.zeros((2, len(columns)), np.int64), np.zeros(columns.shape[1], np.bool_)
    for index in range(len(columns)):
        values, low, high = columns[index], lows[index], highs[index]
        missing = beyond = np.int32(0)
        for i in range(len(values)):
            missing = np.int32(missing + np.isnan(values[i]))
            beyond = np.int32(beyond + ((values[i] < low) | (values[i] > high)))
        counts[0, index], counts[1, index] = missing, beyond
        for i in range(len(values) if missing else 0):
            gappy[i] |= np.isnan(values[i])
    return counts, gappy


@dataclass(frozen=True)
class Prediction:
    """For each row, a value and its standard error, or a class's position and its probability. NaN if there is none.

    `probabilities` is (rows, classes), and has no columns in regression.
    """

    predicted: Floats
    reliability: Floats
    probabilities: Floats

    @property
    def codes(self) -> Ints:
        """Positions in the model's classes, or -1."""
        return np.where(np.isnan(self.predicted), -1, self.predicted).astype(np.intp)


@dataclass(frozen=True)
class Learner:
    """A model of `target` from `variables`. In regression `classes` and their `priors` are empty."""

    target: str
    variables: tuple[Variable, ...]
    classes: tuple[str, ...]
    priors: Floats

    @property
    def names(self) -> list[str]:
        return [variable.name for variable in self.variables]

    def predict(self, x: ArrayLike, priors: ArrayLike | None = None, runner: Runner | None = None) -> Prediction:
        """Predict the rows of `x` (rows, inputs). NaN is a gap, and so is a category that the model does not have.

        `priors`, shaped (classes,) or (rows, classes), replace the model's own.
        """
        columns = as_columns(x, self.variables)
        rows, count = columns.shape[1], len(self.classes)
        given = np.atleast_2d(np.asarray(self.priors if priors is None else priors, float)).T
        if given.shape not in ((count, 1), (count, rows)) or np.any(given < 0):
            raise InputError("There must be one prior for each class, and none below zero.")
        with np.errstate(divide="ignore"):
            log_priors = np.broadcast_to(np.log(given), (count, rows))
        chunks = [(columns[:, part], log_priors[:, part]) for part in slices(max(rows, 1), _CHUNK_ROWS)]
        results = np.hstack(list((runner or Runner()).map(self._predict_chunk, chunks)))
        return Prediction(results[0], results[1], results[2:].T)

    def _predict_chunk(self, chunk: tuple[Floats, Floats]) -> Floats:
        columns, log_priors = np.array(chunk[0], order="C"), chunk[1]
        for column, variable in zip(columns, self.variables, strict=True):
            if variable.categories:
                column[~((column >= 0) & (column < len(variable.categories)) & (column == np.floor(column)))] = np.nan
        with np.errstate(invalid="ignore", over="ignore"):
            outputs = self._outputs(columns)
            if not self.classes:
                return outputs
            probabilities = softmax(np.add(outputs, log_priors, out=outputs))
        return np.vstack([*most_probable(probabilities), probabilities])

    def _outputs(self, columns: Floats) -> Floats:
        """From (inputs, rows): each class's calibrated log likelihood, or else the value and its standard error."""
        raise NotImplementedError

    def save(self, path: str | Path) -> None:
        raise NotImplementedError

    def _common_json(self) -> dict[str, Any]:
        inputs = [asdict(variable) for variable in self.variables]
        return {"target": self.target, "inputs": inputs, "classes": self.classes, "priors": self.priors.tolist()}

    @staticmethod
    def parse_common(content: Mapping[str, Any]) -> tuple[str, tuple[Variable, ...], tuple[str, ...], Floats]:
        variables, classes = tuple(map(Variable.from_json, content["inputs"])), tuple(map(str, content["classes"]))
        return str(content["target"]), variables, classes, checked_array(content["priors"], len(classes), least=-1e-300)
