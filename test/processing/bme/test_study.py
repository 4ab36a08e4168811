"""A whole study as one saved Processing model, run by `qgis_process`, on a synthetic BMEGUI file."""

import numpy as np
import pandas as pd
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameterFile,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source

from entropia.algorithms.bme.model import Model


def truth(x, y, t):
    return 20 + x / 2000 + t / 4 + 3 * np.sin(x / 3000 + t / 5) * np.cos(y / 4000)


def add_step(model, name, parameters, outputs):
    step = QgsProcessingModelChildAlgorithm(f"entropia:{name}")
    step.setChildId(name)
    for key, value in parameters.items():
        step.addParameterSources(key, [value if isinstance(value, Source) else Source.fromStaticValue(value)])
    results = {label: QgsProcessingModelOutput(label, label) for label in outputs}
    for label, result in results.items():
        result.setChildId(name)
        result.setChildOutputName(outputs[label])
    step.setModelOutputs(results)
    model.addChildAlgorithm(step)


def test_import_trend_covariance_map_and_validation_chain(qgis_app, qgis_process, tmp_path):
    generator = np.random.default_rng(0)
    (x, y), t = np.tile(generator.uniform(0, 20_000, (2, 50)), 12), np.arange(600) // 50
    z = truth(x, y, t) + generator.normal(0, 0.3, 600)
    low = z < 21
    columns = {"X": x + 500_000, "Y": y + 5_000_000, "T": t, "ID": np.arange(600) % 50, "Type": 1 * low}
    pd.DataFrame(columns | {"Val1": np.where(low, 0, z), "Val2": np.where(low, 21, z)}).to_csv(
        tmp_path / "data.csv", index=False
    )

    model = QgsProcessingModelAlgorithm("study", "tests")
    model.addModelParameter(QgsProcessingParameterFile("FILE", "BMEGUI file"), QgsProcessingModelParameter("FILE"))
    data = {"INPUT": Source.fromChildOutput("importbmegui", "OUTPUT")}
    data |= {name.upper(): name for name in ("value", "sd", "lower", "upper", "time", "station")}
    trend, fitted = ({"MODEL": Source.fromChildOutput(step, "OUTPUT_MODEL")} for step in ("meantrend", "fitcovariance"))
    grid = {"TIMES": "3, 8", "CELL_SIZE": 500, "EXTENT": "502000,518000,5002000,5018000 [EPSG:32632]"}
    add_step(model, "importbmegui", {"INPUT": Source.fromModelParameter("FILE"), "CRS": "EPSG:32632"}, {})
    add_step(model, "meantrend", data, {})
    add_step(model, "fitcovariance", data | trend, {"model": "OUTPUT_MODEL"})
    add_step(model, "bmegrid", data | fitted | grid, {"mean": "OUTPUT"})
    add_step(model, "crossvalidate", data | fitted, {"scores": "OUTPUT_SCORES", "report": "REPORT"})
    model.updateDestinationParameters()
    assert model.toFile(str(tmp_path / "study.model3"))

    files = {"FILE": "data.csv", "model": "model.json", "mean": "mean.tif", "scores": "scores.csv", "report": "r.html"}
    names = {one.description(): one.name() for one in model.destinationParameterDefinitions()} | {"FILE": "FILE"}
    qgis_process(
        "run", tmp_path / "study.model3", "--", *(f"{names[key]}={tmp_path / file}" for key, file in files.items())
    )

    saved = Model.load(tmp_path / "model.json")
    assert saved.trend.to_json()["name"] == "exponential" and saved.covariance.mentions_time
    east, north = np.meshgrid(np.arange(2250, 18_000, 500), np.arange(17_750, 2000, -500))
    expected = truth(east, north, np.array([3, 8])[:, None, None])
    assert (
        np.sqrt(np.mean((gdal.Open(str(tmp_path / "mean.tif")).ReadAsArray() - expected) ** 2)) < 0.25 * expected.std()
    )
    scores = pd.read_csv(tmp_path / "scores.csv").set_index(["method", "rows"])
    assert scores.loc[("BME", "hard"), "r2"] > 0.85
    assert scores.loc[("BME", "hard"), "coverage"] == pytest.approx(90, abs=7)
    assert scores.loc[("BME", "limits"), "count"] == low.sum()
    assert "The mean trend is refitted" in (tmp_path / "r.html").read_text(encoding="utf-8")
