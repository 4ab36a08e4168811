"""T1 to T3: the mean trend of a million rows, which may take twice as long as reading them."""

from functools import partial

import numpy as np
from qgis.core import QgsVectorLayer

from entropia.test.benchmarks.harness import Comparison, best_time, time_algorithm, write_points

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
    outputs = {"OUTPUT_MODEL": str(folder / "model.json"), "OUTPUT_TIME": str(folder / "times.csv")}
    return {"INPUT": path, "VALUE": "z", "TIME": "t", "OUTPUT": str(folder / "residuals.gpkg"), **outputs}


def million_rows(stations, folder, **outputs):
    parameters = trend_parameters(stations, folder) | outputs
    reading = best_time(partial(read_rows, parameters["INPUT"]), repeats=1)
    return Comparison(time_algorithm("meantrend", parameters, repeats=1), reading, "reading the rows in PyQGIS", 0.5)


WORKLOADS = {
    "T1": partial(million_rows, 1000),
    "T2": partial(million_rows, ROWS),
    "T3": partial(million_rows, ROWS, OUTPUT="TEMPORARY_OUTPUT"),
}
