"""Each front door gives the numbers of its Processing algorithm. The data are synthetic."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from entropia.algorithms.bayes import ChangePoint
from entropia.algorithms.bme import BME
from entropia.algorithms.dependence import AssociationMatrix, TransferEntropy, VariableSelector
from entropia.algorithms.learning import BayesNetClassifier, NeuralNetClassifier, NeuralNetRegressor
from entropia.algorithms.maxent import Maxent

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture
def rows():
    rng = np.random.default_rng(0)
    a, b, noise = rng.normal(size=(3, 160))
    soil = rng.choice(["sand", "clay", "loam"], 160)
    z = a + b**2 + 2 * (soil == "clay") + 0.2 * noise
    day = np.datetime64("2020-01-01") + np.arange(160)
    return pd.DataFrame({"a": a, "b": b, "soil": soil, "z": z, "cover": np.where(z > 1.5, "wood", "grass"), "day": day})


@pytest.fixture
def places():
    return tuple(np.random.default_rng(1).uniform(0, 1000, (2, 160)) + np.array([[500_000], [5_500_000]]))


def columns(frame):
    return {name: np.array(column.tolist()) if column.dtype.kind == "O" else column for name, column in frame.items()}


def test_bme_with_soft_data_dates_and_covariates(run, make_layer, rows, places, tmp_path):
    rows["day"] = rows.day[0] + pd.to_timedelta(np.arange(160) % 4, "D")
    rows["sd"], rows["upper"] = np.where(rows.index < 20, 0.3, np.nan), np.where(rows.index > 150, rows.z + 1, np.nan)
    rows.loc[151:, "z"] = np.nan
    text, elsewhere = "nugget(0.5) + exponential(1, 300) * time_exponential(5)", (places[0] + 30, places[1])
    parameters = {"VALUE": "z", "SD": "sd", "UPPER": "upper", "TIME": "day", "TARGET_TIME": "day", "THRESHOLD": 2}
    parameters |= {"COVARIATE_FIELDS": ["a"], "CATEGORICAL_FIELDS": ["soil"], "TREND": "covariates", "COVARIANCE": text}
    layers = {"INPUT": make_layer(columns(rows), *places), "TARGETS": make_layer(columns(rows), *elsewhere)}
    path = tmp_path / "model.json"
    table = run("bmepoints", **layers, **parameters, CONFIDENCE=80, OUTPUT="memory:", OUTPUT_MODEL=path).table()
    typed = BME(covariance=text, trend="covariates")
    for bme in (typed, BME.load(path)):
        bme.set_params(crs="EPSG:32632", threshold=2, confidence=80)
        bme.fit((*places, rows.day), rows.z, sd=rows.sd, upper=rows.upper, covariates=rows[["a", "soil"]])
        found = bme.predict((*elsewhere, rows.day), rows)
        ours = np.transpose([found.mean, found.sd, found.lower, found.exceedance])
        assert_allclose(ours, table[["bme_mean", "bme_sd", "bme_lower", "bme_exceed"]], rtol=1e-6, atol=1e-9)


def test_bme_fitted_automatically_on_a_grid_and_held_out(run, make_layer, rows, places):
    z = np.sin(places[0] / 200) + 0.1 * rows.a
    bme, layer = BME(crs="EPSG:32632").fit(places, z), make_layer({"z": z}, *places)
    cells = run("bmegrid", INPUT=layer, VALUE="z", CELL_SIZE=50, OUTPUT="TEMPORARY_OUTPUT").raster()
    assert_allclose(bme.grid(spacing=50).mean, cells, atol=1e-6)
    held_out = run("crossvalidate", INPUT=layer, VALUE="z", OUTPUT="memory:")
    assert bme.cross_validate().rmse["hard"] == pytest.approx(held_out["RMSE"])


def test_maxent(run, make_layer, rows, tmp_path):
    background = rows[["a", "b", "soil"]]
    presences, path = background[rows.z > 2], tmp_path / "model.json"
    layers = {"INPUT": make_layer(columns(presences)), "BACKGROUND": make_layer(columns(background))}
    fields = {"FIELDS": ["a", "b"], "CATEGORICAL_FIELDS": ["soil"]}
    result = run("maxent", **layers, **fields, REPLICATES=4, OUTPUT_MODEL=path)
    maxent = Maxent().fit(presences, background)
    assert_allclose(maxent.predict(rows), Maxent.load(path).predict(rows), atol=1e-6)
    assert maxent.score(presences, background) == pytest.approx(result["AUC"])
    assert maxent.cross_validate().auc.mean() == pytest.approx(result["TEST_AUC"])


@pytest.mark.parametrize(
    ("name", "door", "target"),
    [
        ("bayesnet", BayesNetClassifier, "cover"),
        ("neuralnet", NeuralNetClassifier, "cover"),
        ("neuralnet", NeuralNetRegressor, "z"),
    ],
)
def test_learners(run, make_layer, rows, tmp_path, name, door, target):
    inputs, path = ["a", "b", "soil"], tmp_path / "model.json"
    run(name, INPUT=make_layer(columns(rows)), TARGET=target, FIELDS=inputs, OUTPUT_MODEL=path)
    ours, theirs = door().fit(rows[inputs], rows[target]), door.load(path)
    numbers = "predict" if target == "z" else "predict_proba"
    assert_allclose(getattr(ours, numbers)(rows), getattr(theirs, numbers)(rows), atol=1e-5)
    assert ours.score(rows, rows[target]) > 0.85


def test_dependence(run, make_layer, rows):
    common = {"INPUT": make_layer(columns(rows)), "OUTPUT": "memory:"}
    fields = {"FIELDS": ["a", "b"], "CATEGORICAL_FIELDS": ["soil"], "REPLICATES": 19}
    pairs, matrix = run("association", **common, **fields).table(), AssociationMatrix(replicates=19)
    matrix.fit(rows[["a", "b", "soil"]])
    for pair in pairs.itertuples():
        assert_allclose([matrix.mi_.loc[pair.a, pair.b], matrix.p_.loc[pair.a, pair.b]], [pair.mi, pair.p])
    chosen = run("selectvariables", **common, **fields, TARGET="z")
    selector = VariableSelector(replicates=19).fit(rows[["a", "b", "soil"]], rows.z)
    assert_allclose(selector.ranking_[["mi", "p"]], chosen.table()[["mi", "p"]])
    assert ";".join(selector.transform(rows)) == chosen["SELECTED_FIELDS"]
    gappy = rows.drop(range(40, 45)).iloc[::-1]
    common["INPUT"] = make_layer(columns(gappy))
    curves = run("transferentropy", **common, SOURCE="a", TARGET="z", TIME="day", MAX_LAG=2).table()
    transfer = TransferEntropy(max_lag=2).fit(gappy.a, gappy.z, gappy.day)
    assert_allclose([*transfer.forward_.te, *transfer.backward_.te], curves.te)


def test_change_point(run, make_layer, rows):
    rows = rows.assign(level=rows.a + 3 * (rows.index >= 100)).sample(frac=1, random_state=0)
    rows.loc[7, "level"] = np.nan
    result = run("changepoint", INPUT=make_layer(columns(rows)), VALUE="level", TIME="day", OUTPUT="memory:")
    change = ChangePoint().fit(rows.set_index("day").level)
    assert change.time_ == pd.Timestamp(result["CHANGE_TIME"]) == rows.day[100]
    assert change.bayes_factor_ == pytest.approx(result["BAYES_FACTOR"])
    assert_allclose(change.probability_, result.table().probability)
