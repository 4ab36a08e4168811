"""The manual states the limits that the code holds, and the main ones refuse before any work is done."""

import importlib
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
STATED = {
    "Cells x bands of a map, or cells of a stack": "algorithms.grid.MAX_CELLS",
    "Size in MB": "algorithms.core.modelfile.MAX_BYTES",
    "Neighbours, hard and soft together": "algorithms.bme.neighbours.MAX_NEIGHBOURS",
    "Characters in a covariance formula": "algorithms.bme.formula.MAX_LENGTH",
    "Structures in a covariance": "algorithms.bme.covariance.MAX_STRUCTURES",
    "Secondary variables": "algorithms.bme.fitting.secondary.MAX_SECONDARY",
    "Times in a list": "algorithms.parsing.dates.MAX_TIMES",
    "Classes in a `PDF`": "algorithms.bme.observations.MAX_PDF_BINS",
    "Lag classes of a variogram": "algorithms.bme.empirical.MAX_CLASSES",
    "Terms of a trend": "algorithms.bme.trend.regression.MAX_TERMS",
    "Nodes in a polygon": "algorithms.bme.observations.areas.MAX_NODES",
    "Targets x times": "processing.bme.common.targets.MAX_ROWS",
    "Estimates in `OUTPUT_DENSITY`": "processing.bme.common.targets.MAX_ESTIMATES",
    "Realisations": "algorithms.bme.simulation.MAX_REALISATIONS",
    "Realisations x times": "processing.bme.simulate.MAX_BANDS",
    "Zones x periods x realisations": "algorithms.bme.zones.MAX_MEANS",
    "Realisations in `OUTPUT_LINES`": "processing.bme.simulate.MAX_FIELDS",
    "Realisations x stretches x times in `OUTPUT_LINES`": "processing.bme.simulate.MAX_LINE_VALUES",
    "Nodes x times x realisations along rivers": "algorithms.bme.zones.MAX_NETWORK_VALUES",
    "New places": "algorithms.bme.design.MAX_COUNT",
    "Candidates": "algorithms.bme.design.MAX_CANDIDATES",
    "Observations that inform the area": "algorithms.bme.design.errors.MAX_ROWS",
    "Classes to map": "algorithms.bme.classes.observations.MAX_CLASSES",
    "Rows x classes": "algorithms.bme.classes.observations.MAX_ENTRIES",
    "Covariates": "processing.bme.softdata.MAX_COVARIATES",
    "Soft rows made from rasters": "processing.bme.common.soft_rasters.MAX_ROWS",
    "Size of a file in MB": "processing.bme.common.bmegui_files.MAX_BYTES",
    "Cells of a table": "processing.bme.common.wide_table.MAX_CELLS",
    "Vertices": "algorithms.bme.network.segments.MAX_VERTICES",
    "Loops": "algorithms.bme.network.resistance.MAX_LOOPS",
    "Places with observations": "processing.bme.common.rivers.network.MAX_PLACES",
    "Stretches": "algorithms.bme.network.MAX_STRETCHES",
    "Stretches x times": "processing.bme.common.rivers.stretches.MAX_ROWS",
    "Predictors": "algorithms.maxent.samples.MAX_VARIABLES",
    "Classes in a predictor": "algorithms.maxent.samples.MAX_CLASSES",
    "Folds or replicates": "algorithms.maxent.folds.MAX_FOLDS",
    "Fits in all": "algorithms.maxent.tuning.MAX_FITS",
    "Variables": "algorithms.dependence.association.MAX_VARIABLES",
    "Rows": "algorithms.dependence.estimator.MAX_ROWS",
    "Longest lag": "algorithms.dependence.transfer.MAX_LAG",
    "Classes": "algorithms.learning.samples.MAX_CLASSES",
    "Inputs": "algorithms.learning.samples.MAX_INPUTS",
    "Categories in an input": "algorithms.learning.samples.MAX_CATEGORIES",
    "Hidden layers": "algorithms.learning.neuralnet_fit.MAX_LAYERS",
    "Units in a layer": "algorithms.learning.neuralnet_fit.MAX_UNITS",
    "Input units": "algorithms.learning.neuralnet_fit.MAX_INPUT_UNITS",
    "Hypotheses": "processing.learning.bayesupdate.MAX_HYPOTHESES",
    "Pieces of evidence": "processing.learning.bayesupdate.MAX_PIECES",
}


def test_the_manual_states_the_limits_of_the_code(qgis_app):
    section = (ROOT / "help/limits.md").read_text(encoding="utf-8").split("## Limits of size")[1].split("## ")[0]
    rows = [line.split("|")[2:4] for line in section.splitlines() if line.startswith("| ")][1:]
    held = {}
    for what, name in STATED.items():
        module, _, constant = name.rpartition(".")
        held[what] = getattr(importlib.import_module(f"entropia.{module}"), constant) >> 20 * what.endswith("MB")
    assert {what.strip(): int(most.replace(",", "")) for what, most in rows} == held


@pytest.mark.parametrize(
    ("name", "parameters", "message"),
    [
        ("bmegrid", {"CELL_SIZE": 0.001}, "limit is 2,000,000,000"),
        ("simulate", {"CELL_SIZE": 1, "REALISATIONS": 5000}, "over the limits"),
        ("bmegrid", {"COVARIANCE": "nugget(1) + " * 200}, "limit of 2,000 characters"),
        ("bmegrid", {"TIME": "t", "TIMES": "0..1000000000"}, "limit of 50,000 times"),
        ("bmegrid", {"MAX_HARD": 3001}, "limit of 3,000"),
        ("bmegrid", {"MAX_HARD": 2000, "MAX_SOFT": 2000, "SD": "sd"}, "limit of 3,000"),
        ("bmegrid", {"MODEL": "large.json"}, "limit of 256 MB"),
    ],
)
def test_a_limit_refuses_before_the_fit(run, refused, make_layer, tmp_path, monkeypatch, name, parameters, message):
    from qgis.core import QgsProcessingFeedback

    monkeypatch.chdir(tmp_path)
    with Path("large.json").open("wb") as sparse:
        sparse.truncate(2**28 + 1)
    x, y, z = np.random.default_rng(0).uniform(0, 1000, (3, 4000))
    layer = make_layer({"z": z, "t": np.arange(4000) % 9, "sd": np.where(x > 500, 1, np.nan)}, x, y)
    feedback = QgsProcessingFeedback()
    with refused(message):
        run(name, feedback, INPUT=layer, VALUE="z", **parameters, OUTPUT=tmp_path / "map.tif")
    assert feedback.progress() == 0
