"""A fitted neural network: a committee of small networks, whose outputs are averaged."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..messages import tr
from ..modelfile import Format
from . import backprop
from .learner import Learner
from .matrix import LANES, ROWS, padded
from .samples import Variable, checked_array


@dataclass(frozen=True)
class Encoding:
    """How inputs become units: a number is standardised, and a category gets a unit of its own.

    An input that is `gappy` has one more unit, which is 1 where it is missing. A gap in any other leaves no prediction.
    """

    centres: Floats
    scales: Floats
    gappy: Bools

    def width(self, variables: Sequence[Variable]) -> int:
        return sum(len(variable.categories) or 1 for variable in variables) + int(self.gappy.sum())

    def units(self, columns: Floats, variables: Sequence[Variable]) -> Floats:
        """(units, rows) from (inputs, rows), padded for the kernels. A gap counts as the mean."""
        units = np.zeros((padded(self.width(variables), ROWS), columns.shape[1]), np.float32)
        first = 0
        for index, (column, variable) in enumerate(zip(columns, variables, strict=True)):
            gaps, count = np.isnan(column), len(variable.categories) or 1
            if variable.categories:
                units[first : first + count] = column == np.arange(count)[:, None]
            else:
                units[first] = (column - self.centres[index]) / self.scales[index]
                units[first, gaps] = 0
            if self.gappy[index]:
                units[first + count] = gaps
            first += count + self.gappy[index]
        return units


@dataclass(frozen=True)
class NeuralNet(Learner):
    """Each of `members` is a list of layers, (inputs + 1, outputs) with the bias last and ReLU between them.

    The outputs are the classes' logits under the training `shares`; or the standardised value, which `target_centre`
    and `target_scale` undo, and the log of its error's variance. `calibration` divides the logits, or multiplies the
    standard error.
    """

    encoding: Encoding
    members: tuple[tuple[Floats, ...], ...]
    shares: Floats
    target_centre: float
    target_scale: float
    calibration: float

    @cached_property
    def _packed(self) -> list[tuple[Floats, Ints]]:
        return [pack(layers) for layers in self.members]

    def _outputs(self, columns: Floats) -> Floats:
        units = self.encoding.units(columns, self.variables)
        outputs = run(*self._packed[0], units, len(self.classes) or 2)
        for member in self._packed[1:]:
            outputs += run(*member, units, len(outputs))
        mean = outputs.astype(float) / len(self.members)
        gaps = np.isnan(columns)
        mean[:, gaps[~self.encoding.gappy].any(axis=0) | gaps.all(axis=0)] = np.nan
        if self.classes:
            return mean / self.calibration - np.log(self.shares)[:, None]
        sd = self.calibration * np.exp(np.clip(mean[1], -20, 6) / 2)
        return np.array([self.target_centre + self.target_scale * mean[0], self.target_scale * sd])

    def save(self, path: str | Path) -> None:
        own = {
            "centres": self.encoding.centres.tolist(),
            "scales": self.encoding.scales.tolist(),
            "gappy": self.encoding.gappy.tolist(),
            "shares": self.shares.tolist(),
            "target_centre": self.target_centre,
            "target_scale": self.target_scale,
            "calibration": self.calibration,
            "members": [[layer.tolist() for layer in layers] for layers in self.members],
        }
        FORMAT.save(path, self._common_json() | own)


def pack(layers: Sequence[Floats], last_multiple: int = ROWS) -> tuple[Floats, Ints]:
    """Layers as the kernels take them: flat weights and padded widths."""
    hidden = [padded(layer.shape[1], LANES) for layer in layers[:-1]]
    widths = np.array([padded(len(layers[0]) - 1, ROWS), *hidden, padded(layers[-1].shape[1], last_multiple)], np.intp)
    weights = np.zeros((widths[:-1] + 1) @ widths[1:], np.float32)
    for index, layer in enumerate(layers):
        matrix = backprop.layer(weights, widths, index)[:, : layer.shape[1]]
        matrix[: len(layer) - 1], matrix[-1] = layer[:-1], layer[-1]
    return weights, widths


def unpack(weights: Floats, widths: Ints, sizes: Sequence[int]) -> tuple[Floats, ...]:
    """Undo `pack`, given the sizes before padding."""
    return tuple(
        backprop.layer(weights, widths, index)[[*range(sizes[index]), -1], : sizes[index + 1]]
        for index in range(len(sizes) - 1)
    )


def run(weights: Floats, widths: Ints, units: Floats, count: int) -> Floats:
    """One network's first `count` outputs, (outputs, rows)."""
    outputs = np.empty((count, units.shape[1]), np.float32)
    backprop.forward(weights, widths, units, outputs)
    return outputs


def _parse(content: dict[str, Any]) -> NeuralNet:
    target, variables, classes, priors = Learner.parse_common(content)
    count = len(variables)
    gappy = checked_array(content["gappy"], count).astype(bool)
    encoding = Encoding(
        checked_array(content["centres"], count), checked_array(content["scales"], count, least=0), gappy
    )
    members = tuple(tuple(checked_array(rows, -1, -1).astype(np.float32) for rows in m) for m in content["members"])
    joined = [
        [len(layer) - 1 for layer in layers] + [len(classes) or 2]
        == [encoding.width(variables)] + [layer.shape[1] for layer in layers]
        for layers in members
    ]
    if not (count and members and all(members) and all(joined)):
        raise ValueError(tr("the layers do not fit together"))
    shares = checked_array(content["shares"], len(classes), least=0)
    scale, calibration = checked_array([content["target_scale"], content["calibration"]], 2, least=0).tolist()
    centre = float(checked_array(content["target_centre"]))
    return NeuralNet(target, variables, classes, priors, encoding, members, shares, centre, scale, calibration)


FORMAT = Format("entropia-neuralnet", 1, _parse)
