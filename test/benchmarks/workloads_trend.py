"""T1 to T3: the mean trend of a million rows, which may take twice as long as reading them."""

from functools import partial

import numpy as np
from qgis.core import QgsVectorLayer

from entropia.test.benchmarks.harness import best_time, write_points
from entropia.test.benchmarks.release import time_beside_release

ROWS = 1_000_000


def read_rows(path):
    """Places and values into an array, feature by feature, as a Processing script does it."""
    features = QgsVectorLayer(path).getFeatures()
    return np.array([(*feature.geometry().asPoint(), *feature.attributes()) for feature in features])


def trend_parameters(stations, folder):
    """Synthetic. Every setting is left to the algorithm; it writes the model, the time means and each row."""
    rng = np.random.default_rng(0)
    x, y = np.repeat(rng.uniform(0, 1e5, (2, stations)), ROWS // stations, axis=1)
    t = np.arange(ROWS) % 1000
    z = np.sin(x / 2e4) + np.sin(t / 58) + rng.normal(size=ROWS)
    path = write_points(folder / "rows.gpkg", x + 5e5, y + 5e6, {"z": z, "t": t})
    return {"INPUT": path, "VALUE": "z", "TIME": "t", **trend_outputs(folder)}


def trend_outputs(folder):
    files = {"OUTPUT": "residuals.gpkg", "OUTPUT_MODEL": "model.json", "OUTPUT_TIME": "times.csv"}
    return {name: str(folder / file) for name, file in files.items()}


def million_rows(stations, folder, **outputs):
    parameters = trend_parameters(stations, folder)
    times = time_beside_release(folder, lambda own: [("meantrend", parameters | trend_outputs(own) | outputs)])
    return times.against(best_time(partial(read_rows, parameters["INPUT"]), 3), "reading the rows in PyQGIS", 0.5)


WORKLOADS = {
    "T1": partial(million_rows, 1000),
    "T2": partial(million_rows, ROWS),
    "T3": partial(million_rows, ROWS, OUTPUT="TEMPORARY_OUTPUT"),
}
