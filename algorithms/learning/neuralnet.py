"""A fitted neural network."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..core.arrays import Bools, Floats, Ints, arange
from ..core.modelfile import Format
from ..messages import tr
from . import backprop
from .backprop import Layers
from .learner import Learner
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
        units = backprop.input_space(self.width(variables), columns.shape[1])
        places, first = np.full(len(variables), -1, np.int64), 0
        for index, (variable, gappy) in enumerate(zip(variables, self.gappy.tolist(), strict=True)):
            count = len(variable.categories) or 1
            if variable.categories:
                units[first : first + count] = columns[index] == arange(count)[:, None]
            else:
                places[index] = first
            first += count
            if gappy:
                units[first] = np.isnan(columns[index])
                first += 1
        backprop.standardise(np.ascontiguousarray(columns), self.centres, self.scales, places, units)
        return units


@dataclass(frozen=True)
class NeuralNet(Learner):
    """Each of the `layers` is (inputs + 1, outputs) with the bias last, and there is a ReLU between each two.

    The outputs are the classes' logits under the training `shares`; or the standardised value, which `target_centre`
    and `target_scale` undo, and the log of its error's variance. `calibration` divides the logits, or multiplies the
    standard error.
    """

    encoding: Encoding
    layers: Layers
    shares: Floats
    target_centre: float
    target_scale: float
    calibration: float

    @cached_property
    def _packed(self) -> tuple[Floats, Ints]:
        return backprop.pack(self.layers)

    def _outputs(self, columns: Floats) -> Floats:
        outputs = backprop.run(*self._packed, self.encoding.units(columns, self.variables), len(self.classes) or 2)
        if (gaps := np.isnan(columns)).any():
            outputs[:, gaps[~self.encoding.gappy].any(axis=0) | gaps.all(axis=0)] = np.nan
        if self.classes:
            outputs *= np.float32(1 / self.calibration)
            outputs -= np.log(self.shares, dtype=np.float32)[:, None]
            return outputs
        value, log_variance = outputs.astype(float)
        sd = self.calibration * np.exp(np.clip(log_variance, -20, 6) / 2)
        return np.array([self.target_centre + self.target_scale * value, self.target_scale * sd])

    def save(self, path: str | Path) -> None:
        own = {
            "centres": self.encoding.centres.tolist(),
            "scales": self.encoding.scales.tolist(),
            "gappy": self.encoding.gappy.tolist(),
            "shares": self.shares.tolist(),
            "target_centre": self.target_centre,
            "target_scale": self.target_scale,
            "calibration": self.calibration,
            "layers": [layer.tolist() for layer in self.layers],
        }
        FORMAT.save(path, self._common_json() | own)


def _parse(content: dict[str, Any]) -> NeuralNet:
    target, variables, classes, priors = Learner.parse_common(content)
    count = len(variables)
    gappy = checked_array(content["gappy"], count).astype(bool)
    encoding = Encoding(
        checked_array(content["centres"], count), checked_array(content["scales"], count, least=0), gappy
    )
    layers = tuple(checked_array(rows, -1, -1).astype(np.float32) for rows in content["layers"])
    given, taken = [layer.shape[1] for layer in layers], [len(layer) - 1 for layer in layers]
    if not (count and layers and [encoding.width(variables), *given] == [*taken, len(classes) or 2]):
        raise ValueError(tr("the layers do not fit together"))
    shares = checked_array(content["shares"], len(classes), least=0)
    scale, calibration = checked_array([content["target_scale"], content["calibration"]], 2, least=0).tolist()
    centre = float(checked_array(content["target_centre"]))
    return NeuralNet(target, variables, classes, priors, encoding, layers, shares, centre, scale, calibration)


FORMAT = Format("entropia-neuralnet", 1, _parse)
