"""The models of many species, applied together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...core.arrays import Floats
from ...runner import Runner
from ..model import Model
from .locality import Locality
from .network import Network


@dataclass(frozen=True)
class SpeciesModels:
    """Models to apply together, so that a `network` that they share is run only once.

    With a `locality`, they are for the present, and use the coordinates of the points.
    """

    models: Sequence[Model]
    network: Network | None = None
    locality: Locality | None = None

    def take(self, rows: Sequence[int]) -> SpeciesModels:
        network, locality = self.network and self.network.take(rows), self.locality and self.locality.take(rows)
        return SpeciesModels([self.models[row] for row in rows], network, locality)

    def offsets(self, values: Floats, places: Floats | None, runner: Runner) -> Sequence[Floats | None]:
        """What the shared parts add to each model's scores at `values`, (points, variables)."""
        if self.network is None:
            return [None] * len(self.models)
        if self.locality and places is not None:
            return list(self.locality.outputs(values, places, self.network, runner))
        return list(self.network.outputs(values))

    def predict(
        self, values: Floats, places: Floats | None, output: str, extrapolation: str, runner: Runner
    ) -> Iterator[Floats]:
        """Each model's suitability, as `Model.predict` gives it."""
        for model, offset in zip(self.models, self.offsets(values, places, runner), strict=True):
            runner.check()
            yield model.predict(values, output, extrapolation, offset)
