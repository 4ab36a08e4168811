"""Whatever is changed in a model file, it gives a message that names the file, or valid predictions."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from entropia.algorithms.bme import Model, Sites
from entropia.algorithms.bme.classes.model import ClassModel
from entropia.algorithms.learning.models import load_learner
from entropia.algorithms.maxent.lambdas import from_lambdas, open_model, to_lambdas
from entropia.algorithms.messages import InputError

MODELS = Path(__file__).parents[2] / "models"
GONE = object()
JUNK = st.sampled_from([GONE, None, True, -1, 0, 2, 10**30, 0.5, float("nan"), "", "x", [], [0], [[1, 2]], {}])
WORDS = st.sampled_from(["", "0", "-1", "1e400", "nan", "x", "a*b", "(x=y)", "(1<rain)", "'rain", "entropy", "1, 2"])


def check_bme(model):
    if model.trend:
        sites = Sites.of([500_100, 500_650], 5_000_200, [0, 9], "EPSG:32632")
        trend = model.trend.at(replace(sites, covariates=dict.fromkeys(model.trend.covariates, np.ones(2))))
        assert trend.shape == (2,)
        assert np.isfinite(trend).all()


def check_classes(model):
    assert len(model.classes) == len(model.fields) >= 2
    for field in model.fields:
        check_bme(Model(trend=field.trend, covariance=field.covariance))


def check_maxent(model):
    suitability = model.predict(np.ones((2, len(model.names))))
    assert suitability.shape == (2,)
    assert np.all((suitability >= 0) & (suitability <= 1))


def check_learner(model):
    prediction = model.predict(np.zeros((2, len(model.names))))
    assert prediction.probabilities.shape == (2, len(model.classes))
    assert np.isfinite([prediction.predicted, prediction.reliability]).all()
    assert np.all(prediction.reliability > 0)
    if model.classes:
        assert np.all(prediction.probabilities >= 0)
        np.testing.assert_allclose(prediction.probabilities.sum(axis=1), 1, rtol=1e-5)
        np.testing.assert_array_equal(prediction.codes, prediction.probabilities.argmax(axis=1))


KINDS = {
    "bme": (Model.load, check_bme),
    "bmeclasses": (ClassModel.load, check_classes),
    "maxent": (open_model, check_maxent),
    "bayesnet": (load_learner, check_learner),
    "neuralnet": (load_learner, check_learner),
}


def places(node):
    """Each container of a JSON document, with each of its keys or its first and last positions."""
    if isinstance(node, dict | list) and node:
        for key in node if isinstance(node, dict) else (0, -1):
            yield node, key
            yield from places(node[key])


def opens_or_is_refused(path, kind):
    load, check = KINDS[kind]
    try:
        model = load(path)
    except InputError as error:
        assert path.name in str(error)
    else:
        with suppress(InputError), np.errstate(all="ignore"):
            check(model)


@pytest.mark.parametrize("saved", sorted(MODELS.glob("*.json")), ids=lambda path: path.stem)
def test_an_untouched_model_passes_the_checks(saved):
    load, check = KINDS[saved.stem.partition("-")[0]]
    check(load(saved))


@pytest.mark.parametrize("saved", sorted(MODELS.glob("*.json")), ids=lambda path: path.stem)
@settings(max_examples=200)
@given(data=st.data(), junk=JUNK)
def test_any_value_changed_or_removed(tmp_path_factory, saved, data, junk):
    document = json.loads(saved.read_text())
    spots = list(places(document))
    node, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    node[key] = junk
    if junk is GONE:
        del node[key]
    path = tmp_path_factory.getbasetemp() / "changed.json"
    path.write_text(json.dumps(document))
    opens_or_is_refused(path, saved.stem.partition("-")[0])


@pytest.mark.parametrize(
    ("before", "after"),
    [('"metres_per_unit": 1.0', '"metres_per_unit": NaN'), ('"in_time": {', '"in_time": 0, "unused": {')],
)
def test_a_damaged_trend_is_refused(tmp_path, before, after):
    path = tmp_path / "changed.json"
    path.write_text((MODELS / "bme-trend-exponential-1.json").read_text().replace(before, after))
    with pytest.raises(InputError, match="is damaged"):
        Model.load(path)


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 999), st.integers(0, 3), WORDS), min_size=1, max_size=2))
def test_any_cell_of_a_lambdas_file_changed(tmp_path_factory, changes):
    rows = [line.split(", ") for line in to_lambdas(open_model(MODELS / "maxent-1.json")).splitlines()]
    for row, cell, word in changes:
        rows[row % len(rows)][cell % len(rows[row % len(rows)])] = word
    path = tmp_path_factory.getbasetemp() / "changed.lambdas"
    path.write_text("\n".join(map(", ".join, rows)))
    opens_or_is_refused(path, "maxent")


@given(st.randoms(), st.sampled_from(["\n", "\r\n", ",,\n\n"]))
def test_the_order_and_ends_of_a_lambdas_files_lines_do_not_matter(random, end):
    model = open_model(MODELS / "maxent-1.json")
    lines = to_lambdas(model).splitlines()
    random.shuffle(lines)
    again = from_lambdas(end.join(lines))
    values = np.linspace(*np.transpose([(variable.low, variable.high) for variable in model.variables]), 7).round()
    order = [model.names.index(name) for name in again.names]
    np.testing.assert_allclose(again.predict(values[:, order]), model.predict(values), rtol=1e-6)
