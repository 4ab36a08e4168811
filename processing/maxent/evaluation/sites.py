"""The sites that a map is judged at."""

from __future__ import annotations

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError
from ...layers.raster.stack import RasterStack
from ...run import Run
from ..common.sites import Verdicts


def map_values(run: Run, stack: RasterStack, verdicts: Verdicts, x: Floats, y: Floats) -> Floats:
    """The map at each site. Those that it does not cover are rejected."""
    cells = stack.cells_at(x, y)
    values = stack.values_of(cells, run.runner.part(0, 0.1), np.float64)[:, 0]
    verdicts.reject("no_coordinates", np.isnan(x + y))
    verdicts.reject("off_map", np.isnan(values))
    return values


def require_sites(run: Run, verdicts: Verdicts) -> None:
    verdicts.log(run)
    if not verdicts.kept.any():
        raise InputError(
            "No site of '{layer}' has both an observation and a value in the map. Check the field and both CRSs.",
            layer=verdicts.records.table.name,
        )
