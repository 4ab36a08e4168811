"""Many species on the NCEAS benchmark, scored on its independent surveys: `make bench ARGS=nceas`."""

import time

import numpy as np
import pandas as pd

from entropia.algorithms.validation.metrics import auc
from entropia.test.benchmarks.harness import SHARED

CLASSES = {"AWT": [], "NSW": ["vegsys"], "SWI": ["calc"]}
METHODS = {
    "separate, target group": {"TARGET_GROUP": True},
    "joint, no coordinates": {"METHOD": 1, "COORDINATES": False},
    "joint": {"METHOD": 1},
}
GOAL_AUC, GOAL_SECONDS = 0.783, 5


def prepare(shared, folder, region):
    """The parameters of `maxentbatch` for a region, and each species' presence at the targets: NaN if not surveyed."""
    source = shared / "data" / "nceas" / region
    records = pd.read_csv(source / "train_po.csv.gz")
    targets, found = (
        pd.concat(map(pd.read_csv, sorted(source.glob(f"test_{part}*.csv.gz"))), ignore_index=True)
        for part in ("env", "pa")
    )
    paths = {name: str(folder / f"{region}_{name}.csv") for name in ("INPUT", "TARGETS", "OUTPUT_POINTS")}
    records.to_csv(paths["INPUT"], index=False)
    targets.to_csv(paths["TARGETS"], index=False)
    fields = {"FIELDS": list(records)[6:], "CATEGORICAL_FIELDS": CLASSES[region], "SPECIES": "spid", "GROUP": "group"}
    return paths | fields, found[records["spid"].unique()]


def mean_auc(predicted, found):
    return np.mean([auc(*(predicted[name][found[name] == seen].to_numpy() for seen in (1, 0))) for name in found])


def report(folder, seed=0):
    import processing

    regions = {region: prepare(SHARED, folder, region) for region in CLASSES}
    processing.run("entropia:maxentbatch", regions["AWT"][0] | METHODS["joint"])  # compiles and imports
    print(f"{'':24}" + "".join(f"{region + ': AUC':>12}{'s':>6}{'CPU s':>7}" for region in regions) + f"{'mean':>9}")
    for method, settings in METHODS.items():
        figures = []
        for parameters, found in regions.values():
            wall, cpu = time.perf_counter(), time.process_time()
            processing.run("entropia:maxentbatch", parameters | settings | {"SEED": int(seed)})
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            figures.append((mean_auc(pd.read_csv(parameters["OUTPUT_POINTS"]), found), wall, cpu))
        mean, slowest = np.mean(figures, axis=0)[0], np.max(figures, axis=0)[1]
        print(
            f"{method:24}" + "".join(f"{a:12.4f}{s:6.1f}{c:7.1f}" for a, s, c in figures) + f"{mean:9.4f}", flush=True
        )
    print(f"A mean AUC of {GOAL_AUC}: {'met' if mean >= GOAL_AUC else 'missed'}.")
    print(f"Under {GOAL_SECONDS} s a region: {'met' if slowest < GOAL_SECONDS else 'missed'}.")
