"""Saved models: they round-trip, those of version 1 keep their answers, and damaged ones are refused."""

import json
from pathlib import Path

import numpy as np
import pytest

from entropia.algorithms.learning.models import load_learner
from entropia.algorithms.messages import InputError

MODELS = Path(__file__).parents[2] / "models"
ROWS = [[0.2, 1.5, 0], [2.0, np.nan, 1]]


@pytest.mark.parametrize(
    ("name", "predicted", "reliability"),
    [("bayesnet", [0.0, 1.0], [0.781718, 0.951362]), ("neuralnet", [0.353396, 5.061293], [0.29929, 0.223449])],
)
def test_version_1_keeps_its_answers_and_round_trips(name, predicted, reliability, tmp_path):
    load_learner(MODELS / f"{name}-1.json").save(tmp_path / "again.json")
    for path in (MODELS / f"{name}-1.json", tmp_path / "again.json"):
        prediction = load_learner(path).predict(ROWS)
        np.testing.assert_allclose([prediction.predicted, prediction.reliability], [predicted, reliability], atol=1e-5)


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("bayesnet", lambda model: model["continuous"].update(parents=[-1, 5])),
        ("bayesnet", lambda model: model["continuous"].update(inputs=[0, 9])),
        ("bayesnet", lambda model: model["tables"][0][0].pop()),
        ("bayesnet", lambda model: model["mixtures"].pop()),
        ("bayesnet", lambda model: model.update(temperature=0)),
        ("neuralnet", lambda model: model["layers"][0].pop()),
        ("neuralnet", lambda model: model["inputs"].pop()),
        ("neuralnet", lambda model: model.update(layers=[])),
    ],
)
def test_a_damaged_file_is_refused(name, spoil, tmp_path):
    model = json.loads((MODELS / f"{name}-1.json").read_text())
    spoil(model)
    (tmp_path / "model.json").write_text(json.dumps(model))
    with pytest.raises(InputError, match="damaged"):
        load_learner(tmp_path / "model.json")
