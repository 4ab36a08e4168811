"""Held-out error with default settings: `make bench ARGS=accuracy`.

The tasks of shared/accuracy are set beside their recorded best peers, and five more beside gstat on the same folds.
"""

import warnings

import numpy as np
import pandas as pd

from entropia.algorithms.bme import BME, Estimator, Observations, Request, fit_model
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


def task_scores(rows, crs, with_covariates=True):
    """RMSE, interval score and coverage over all the reps of one task."""
    names = [name for name in rows if name.startswith("c_") and with_covariates]
    axes, found = [axis for axis in "xyt" if axis in rows], []
    for _, rep in rows.groupby("rep"):
        train, test = rep.query("part == 'train'"), rep.query("part == 'test'")
        bme = BME(crs=crs, categorical=[name for name in names if name.startswith("c_cat_")])
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            bme.fit(tuple(train[axis] for axis in axes), train.value, covariates=train[names] if names else None)
        asked = ("mean", "lower", "upper")
        result = bme.predict(tuple(test[axis] for axis in axes), test[names] if names else None, statistics=asked)
        found.append([*(result[name] for name in asked), test.value])
    mean, lower, upper, truth = np.hstack(found)
    outside = np.maximum(np.maximum(lower - truth, truth - upper), 0)
    return np.sqrt(np.mean((mean - truth) ** 2)), np.mean(upper - lower + 20 * outside), np.mean(outside == 0)


def tasks(shared):
    """A row for each task: our scores over its best peer's, and our RMSE over ours without the covariates."""
    best, table = pd.read_csv(shared / "accuracy/peers.csv").groupby("task")[["rmse", "is90"]].min(), {}
    for task in pd.read_csv(shared / "accuracy/tasks.csv").itertuples():
        rows, crs = pd.read_csv(shared / f"accuracy/{task.task}.csv"), task.crs if ":" in task.crs else ""
        rmse, interval, coverage = task_scores(rows, crs)
        plain = task_scores(rows, crs, False)[0] if any(name.startswith("c_") for name in rows) else np.nan
        table[task.task] = rmse / best.rmse[task.task], interval / best.is90[task.task], coverage, rmse / plain
    return pd.DataFrame(table, ["RMSE", "interval score", "coverage", "with covariates"]).T


def report(folder):
    table = tasks(SHARED)
    table.loc["geometric mean"] = np.exp(np.log(table).mean())
    print(table.round(3).to_string(na_rep=""), "\n", flush=True)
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
