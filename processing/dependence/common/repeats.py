"""What shows that rows repeat each other: their station, place or cell, or at the user's word their values."""

from __future__ import annotations

import numpy as np
import pandas as pd

from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.dependence.repeats import number_sites
from ....algorithms.messages import tr
from ...run import Run
from .null_model import centres
from .variables import Variables


def read_sites(run: Run, variables: Variables, *targets: Floats) -> list[Ints]:
    """The ways in which REPEATS groups the rows into sites, as `association` takes them."""
    asked, places = run.choice("REPEATS"), variables.sites
    if asked == "keep" or (asked == "automatic" and run.choice("ESTIMATOR") != "ksg"):
        return []
    sites = [] if places.cells is None else [places.cells]
    if (table := places.table) is not None:
        points = centres(table)
        of_features = [np.where(np.isnan(points).any(axis=1), -1, number_sites(points))]
        if station := run.text("STATION"):
            of_features.append(pd.factorize(np.array(table.labels(station), object))[0])
        if time := run.text("TIME"):
            times = table.times(time, run.text("TIME_FORMAT")).values
            visits = [np.where(np.isnan(times), -1, site) for site in of_features]
            of_features += [np.where(site < 0, -1, number_sites(np.column_stack([site, times]))) for site in visits]
        sites += [site[places.rows] for site in of_features]
    if asked == "rows":
        sites.append(number_sites(np.column_stack([variables.values, *targets])))
    return sites


def log_copies(run: Run, count: int) -> None:
    if count:
        run.log(tr("{count:,} row(s) copy another in every variable, and count once.", count=count))
