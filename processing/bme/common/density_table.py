"""The table of posterior densities that `bmepoints` writes on request."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ....algorithms.bme.estimator.density import LEVELS, densities
from ....algorithms.bme.estimator.posterior import Posterior, Request
from ....algorithms.messages import InputError
from ...layers.output.feature_writer import write_table
from ...run import Run
from .targets import Targets

MAX_ESTIMATES = 100_000


def with_densities(run: Run, request: Request, targets: Targets) -> Request:
    """The request, with the quantiles that OUTPUT_DENSITY needs if it was asked for."""
    if not run.given("OUTPUT_DENSITY"):
        return request
    if len(targets.sites) > MAX_ESTIMATES:
        raise InputError(
            "OUTPUT_DENSITY takes up to {limit:,} estimates, and there are {count:,}. Use fewer targets or times.",
            limit=MAX_ESTIMATES,
            count=len(targets.sites),
        )
    return replace(request, levels=LEVELS)


def write_densities(run: Run, targets: Targets, result: Posterior) -> None:
    if not run.given("OUTPUT_DENSITY"):
        return
    values, density = densities(result)
    of_target = {"target": np.asarray(targets.table.ids)[targets.rows], **targets.columns}
    columns = {name: np.repeat(column, len(LEVELS)) for name, column in of_target.items()}
    columns |= {"level": np.tile(LEVELS, len(values)), "value": values.ravel(), "density": density.ravel()}
    write_table(run, "OUTPUT_DENSITY", columns)
