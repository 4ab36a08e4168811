"""Held-out error with only a layer and a field given, beside gstat on the same folds: `make bench ARGS=accuracy`."""

import numpy as np
import pandas as pd

from entropia.algorithms.bme import Estimator, Observations, Request, fit_model
from entropia.test.benchmarks.harness import SHARED, run_peer

METALS = ("cadmium", "copper", "lead", "zinc")


def cases(shared, seeds=range(3)):
    """Name, observations and folds: ten random folds of the Meuse samples for each seed, and five of whole stations."""
    meuse = pd.read_csv(shared / "data/meuse/meuse.csv")
    for metal in METALS:
        folds = [np.random.default_rng(seed).permutation(len(meuse)) % 10 for seed in seeds]
        yield metal, Observations.of(meuse.x, meuse.y, meuse[metal], crs="EPSG:28992"), folds
    pm10 = pd.read_csv(shared / "data/de_pm10_2005/pm10.csv")
    folds = [(np.random.default_rng(0).permutation(69) % 5)[pd.factorize(pm10.station)[0]]]
    yield "pm10", Observations.of(pm10.x, pm10.y, pm10.pm10, t=pm10.day, crs="EPSG:32632"), folds


def held_out(data, folds):
    """RMSE and the coverage of 90% intervals, with everything fitted anew in each fold."""
    mean, lower, upper = estimates = np.empty((3, len(data)))
    for fold in np.unique(folds):
        known, request = data.take(folds != fold), Request(("mean", "lower", "upper"))
        result = Estimator(known, fit_model(known).model).predict(data.sites.take(folds == fold), request)
        estimates[:, folds == fold] = [result[name] for name in request.statistics]
    return np.sqrt(np.mean((mean - data.value) ** 2)), np.mean((lower <= data.value) & (data.value <= upper))


def report(folder):
    print(f"{'':10}{'our RMSE':>10}{'gstat':>10}{'gstat, log':>12}{'90% covers':>12}")
    for name, data, splits in cases(SHARED):
        figures = []
        for folds in splits:
            rows = {"x": data.sites.x, "y": data.sites.y, "z": data.value, "fold": folds, "day": data.sites.t}
            pd.DataFrame(rows).to_csv(folder / "rows.csv", index=False)
            figures.append(
                [*held_out(data, folds), *map(float, run_peer("gstat_held_out.R", folder / "rows.csv").split())]
            )
        ours, covered, plain, logged = np.mean(figures, axis=0)
        print(f"{name:10}{ours:10.3f}{plain:10.3f}{logged:12.3f}{covered:12.1%}", flush=True)
