"""Small runs on synthetic data that between them reach the kernels of the usual jobs."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import numpy as np

from ...processing.maxent.sample import write_island

_STATIONS, _DAYS = 30, 10


def rehearsals(folder: Path) -> list[tuple[str, dict[str, Any]]]:
    """Write the data into `folder`. Gives each run's algorithm and parameters, the likeliest to be wanted first."""

    def file(name: str) -> str:
        return str(folder / name)

    data, island = _write_readings(folder / "readings.geojson"), write_island(folder / "island")
    exact = {"INPUT": data, "VALUE": "value", "TIME": "day"}
    maps = {"CELL_SIZE": 0.1, "TIMES": "5", "OUTPUT": file("mean.tif"), "OUTPUT_SD": file("sd.tif")}
    predictors = {"PREDICTORS": [island["temperature"], island["rain"]], "CATEGORICAL": [island["soil"]]}
    runs: list[tuple[str, dict[str, Any]]] = [
        ("bmegrid", exact | maps),
        ("bmegrid", exact | maps | {"VALUE": "reading", "OUTPUT_UPPER": file("upper.tif")}),
        ("maxent", {"INPUT": island["occurrences"], **predictors, "OUTPUT": file("suitability.tif")}),
        ("association", {"INPUT": data, "FIELDS": ["value", "wind"], "OUTPUT": file("pairs.csv")}),
    ]
    for learner in ("bayesnet", "neuralnet"):
        training = {"INPUT": data, "TARGET": "level", "FIELDS": ["value", "wind"], "OUTPUT_MODEL": file("model.json")}
        runs.append((learner, training))
    return runs


def _write_readings(path: Path) -> str:
    rng = np.random.default_rng(0)
    features = []
    for x, y in rng.uniform(0, 1, (_STATIONS, 2)).tolist():
        for day in range(_DAYS):
            value = float(np.exp(np.sin(4 * x) + y + np.sin(day / 2) + 0.2 * rng.normal()))
            row = {"day": day, "value": value, "reading": f"{value:.3f}" if value > 1.5 else "<1.5"}
            row |= {"wind": rng.normal(), "level": "high" if value > 3 else "low"}
            point = {"type": "Point", "coordinates": [10 + x, 50 + y]}
            features.append({"type": "Feature", "properties": row, "geometry": point})
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}), encoding="utf-8")
    return str(path)
