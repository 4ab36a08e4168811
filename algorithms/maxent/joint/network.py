"""The network that species share: hidden layers in common, and one linear output for each species."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ...core.arrays import Floats, Ints
from ...learning import backprop
from ...learning.backprop import Layers
from ...learning.neuralnet import Encoding
from ...learning.samples import Variable, centre_and_scale, checked_array
from ...messages import tr


@dataclass(frozen=True, eq=False)
class Network:
    """The sum of the `members`, which have skip connections.

    Inputs are held within their `limits`, (inputs, 2), and standardised. An input with `classes` gets a unit for each
    of those codes instead.
    """

    limits: Floats
    classes: tuple[Floats, ...]
    encoding: Encoding
    members: tuple[Layers, ...] = ()

    @classmethod
    def untrained(cls, values: Floats, categorical: Collection[int]) -> Network:
        """A network without members, for the training sites' `values`, (sites, inputs)."""
        classes = tuple(np.unique(row) if place in categorical else np.empty(0) for place, row in enumerate(values.T))
        limits = np.column_stack([np.nanmin(values, axis=0), np.nanmax(values, axis=0)])
        return cls(limits, classes, Encoding(*centre_and_scale(values), np.zeros(len(classes), bool)))

    @cached_property
    def _variables(self) -> list[Variable]:
        return [Variable("", 0, 0, tuple(map(str, codes))) for codes in self.classes]

    @cached_property
    def _packed(self) -> list[tuple[Floats, Ints]]:
        return [backprop.pack(layers) for layers in self.members]

    @property
    def width(self) -> int:
        """The number of input units."""
        return self.encoding.width(self._variables)

    def units(self, values: Floats) -> Floats:
        """The input units, (units, points), of `values`, (points, inputs). A gap counts as the mean."""
        columns = np.array(values.T, float, order="C")
        for column, limits, codes in zip(columns, self.limits, self.classes, strict=True):
            if len(codes):
                places = np.searchsorted(codes, column).clip(max=len(codes) - 1)
                column[:] = np.where(codes[places] == column, places, -1)
            else:
                column.clip(*limits, out=column)
        return self.encoding.units(columns, self._variables)

    def outputs(self, values: Floats) -> Floats:
        """Each species' log density, up to a constant, as (species, points)."""
        units, count = self.units(values), self.members[0][-1].shape[1]
        total = np.zeros((count, len(values)), np.float32)
        for member in self._packed:
            total += backprop.run(*member, units, count, skip=True)
        return total

    def take(self, species: Sequence[int]) -> Network:
        """The network with the outputs of only some species."""
        return replace(self, members=tuple((*layers[:-1], layers[-1][:, species]) for layers in self.members))

    def to_json(self) -> dict[str, Any]:
        """For one species. A layer is its rows of little-endian 32-bit floats, in base 64."""
        return {
            "limits": self.limits.tolist(),
            "classes": [codes.tolist() for codes in self.classes],
            "centres": self.encoding.centres.tolist(),
            "scales": self.encoding.scales.tolist(),
            "units": self.members[0][0].shape[1],
            "members": [[b64encode(m.astype("<f4").tobytes()).decode() for m in layers] for layers in self.members],
        }

    @classmethod
    def from_json(cls, content: dict[str, Any], inputs: int) -> Network:
        centres, scales = checked_array(content["centres"], inputs), checked_array(content["scales"], inputs, least=0)
        classes = tuple(checked_array(codes, -1) for codes in content["classes"])
        network = cls(
            checked_array(content["limits"], inputs, 2), classes, Encoding(centres, scales, np.zeros(inputs, bool))
        )
        units = int(content["units"])
        if len(classes) != inputs or units < 1 or not content["members"]:
            raise ValueError(tr("the layers do not fit together"))
        shapes = (network.width + 1, units), (units + 1, units), (units + 1, 1)
        members = [
            tuple(
                checked_array(np.frombuffer(b64decode(text), "<f4"), -1).reshape(shape)
                for text, shape in zip(layers, shapes, strict=True)
            )
            for layers in content["members"]
        ]
        return replace(network, members=tuple(members))
