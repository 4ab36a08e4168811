"""Writing the maps of classes."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from ....algorithms.bayes.update import most_probable
from ....algorithms.bme.classes.estimator import ClassMapper, ClassPosterior
from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError
from ....algorithms.runner import Runner
from ...layers.output.classes import add_class_map, class_band, class_codes
from ...layers.output.maps import MapWriters
from ...layers.output.styles import raster_ramp
from ...run import Run
from ..common.grids import Frame

_TILE = 128


@dataclass(frozen=True)
class ClassMaps:
    """For the report: thinned copies of the likeliest class's position and of the entropy, and each class's shares
    of the cells. `likeliest` is the share in which it is likeliest, and `expected` its mean probability.
    """

    frame: Frame
    best: Floats
    entropy: Floats
    likeliest: Floats
    expected: Floats


def write_class_maps(run: Run, frame: Frame, mapper: ClassMapper, title: str, runner: Runner) -> ClassMaps:
    classes, tiles = mapper.estimator.model.classes, frame.grid.tiles(_TILE, _TILE)
    with MapWriters(run, frame) as maps:
        add_class_map(maps, "OUTPUT", title, classes)
        maps.add("OUTPUT_PROBABILITY", raster_ramp("probability", (0, 1)), classes)
        maps.add("OUTPUT_ENTROPY", raster_ramp("uncertainty", (0, math.log2(len(classes)))), ["entropy"])
        best, entropy = maps.picture("best"), maps.picture("OUTPUT_ENTROPY")
        totals = maps.fill(tiles, map(partial(_bands, class_codes(classes)), runner.spread(mapper, tiles)))
    if not totals.any():
        raise InputError(
            "No cell could be estimated. Check that the mask, the extent and the covariates overlap, and that the "
            "cells are smaller than the mask."
        )
    return ClassMaps(frame, best.values, entropy.values, *(totals / totals[0].sum()))


def _bands(codes: np.ndarray, found: ClassPosterior) -> tuple[dict[str, np.ndarray], Floats]:
    """A tile's maps; and for each class the cells in which it is likeliest, and the sum of its probabilities."""
    best = most_probable(found.probabilities.T)[0]
    bands = {
        "best": best,
        "OUTPUT": class_band(codes, best),
        "OUTPUT_PROBABILITY": found.probabilities.T,
        "OUTPUT_ENTROPY": found.entropy,
    }
    cells = np.bincount(best[~np.isnan(best)].astype(np.int64), minlength=len(found.classes))
    return bands, np.array([cells, np.nansum(found.probabilities, axis=0)])
