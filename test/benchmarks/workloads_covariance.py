"""V1: the experimental variogram of 20,000 points, from all pairs within a third of their extent."""

import numpy as np

from entropia.test.benchmarks.harness import time_peer, write_points
from entropia.test.benchmarks.release import time_beside_release


def v1(folder):
    random = np.random.default_rng(0)
    x, y = random.uniform(0, 100, (2, 20_000))
    z = np.sin(x / 9) + np.cos(y / 13) + random.normal(0, 0.3, len(x))
    layer = write_points(folder / "points.gpkg", x + 500_000, y + 5_000_000, {"z": z})
    np.savetxt(folder / "points.csv", np.c_[x, y, z], delimiter=",", header="x,y,z", comments="")
    # The method "none", and no split by direction: the same work as gstat's variogram().
    settings = {"INPUT": layer, "VALUE": "z", "METHOD": 2, "DIRECTIONS": 1}
    times = time_beside_release(folder, lambda own: [("fitcovariance", settings | {"OUTPUT": own / "variogram.csv"})])
    return times.against(time_peer("gstat_variogram.R", folder / "points.csv"), "gstat", 10)


WORKLOADS = {"V1": v1}
