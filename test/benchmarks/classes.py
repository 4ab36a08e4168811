"""Held-out scores of the soil types of Ebergötzen, with default settings: `make bench ARGS=classes`.

Everything is fitted anew in each fold. The peers' recorded scores are in shared/reference/geostatistics.
"""

import numpy as np
import pandas as pd

from entropia.algorithms.bme import BMEClasses
from entropia.algorithms.validation.metrics import ClassScores
from entropia.test.benchmarks.harness import SHARED


def held_out(rows, folds, names):
    classes, truth = np.unique(rows.soil, return_inverse=True)
    probabilities = np.zeros((len(rows), len(classes)))
    for fold in folds.unique():
        seen, new = rows[folds != fold], rows[folds == fold]
        bme = BMEClasses(categorical=names[2:]).fit(
            (seen.x, seen.y), seen.soil, covariates=seen[names] if names else None
        )
        probabilities[folds == fold] = bme.predict((new.x, new.y), new).probabilities
    return ClassScores(truth, probabilities)


def report(folder):
    rows = pd.read_csv(SHARED / "data/ebergoetzen/soil_types.csv")
    for names in ([], ["elev", "wetness", "geology"]):
        for kind in ("fold", "block_fold"):
            scores = held_out(rows, rows[kind], names)
            print(
                f"{kind:12}{len(names)} covariates: accuracy {scores.accuracy:.4f}, Brier {scores.brier:.4f}",
                flush=True,
            )
