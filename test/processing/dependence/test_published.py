"""The published examples of copula entropy, through Processing."""

import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def reference(shared):
    return lambda name: pd.read_csv(shared / "reference" / "dependence" / f"{name}.csv")


def edges(table):
    return {frozenset(pair) for pair in zip(table.a, table.b, strict=True)}


@pytest.mark.parametrize("estimator", ["ksg", "copent"])
@pytest.mark.parametrize("name", ["abalone", "statlog"])
def test_pairs_and_tree(run, shared, reference, make_layer, name, estimator):
    expected = reference(f"{name}_pairs")
    fields = list(dict.fromkeys([*expected.a, *expected.b]))
    layer = shared / "data" / "abalone" / "abalone.csv"
    if name == "statlog":
        rows = pd.read_csv(shared / "data" / "landsat-statlog" / "landsat_statlog.csv.gz").query("split == 'train'")
        layer = make_layer(rows[fields])
    settings = {"INPUT": layer, "FIELDS": fields, "ESTIMATOR": estimator, "OUTPUT": "memory:"}
    both = run("association", **settings).table().merge(expected, on=["a", "b"])
    assert len(both) == len(expected)
    assert np.all(np.abs(both.mi - both[estimator]) <= 1e-8 + 4 * both[f"{estimator}_sd"])
    assert edges(run("dependencetree", **settings).table()) == edges(expected.query(f"{estimator}_tree == 1"))


@pytest.mark.parametrize(("estimator", "dithers"), [("ksg", None), ("copent", 60)])
def test_heart_disease_ranking(run, shared, reference, estimator, dithers):
    expected = reference("heart_ranking").set_index("name")
    layer = shared / "data" / "heart-disease" / "heart_disease.csv"
    settings = {"METHOD": "ranking", "ESTIMATOR": estimator, "DITHERS": dithers, "OUTPUT": "memory:"}
    outcome = run("selectvariables", INPUT=layer, TARGET="num", MISSING="keep -9", **settings)  # as the paper does
    mi = outcome.table().set_index("variable").mi
    assert np.abs(mi - expected[estimator]).max() < 0.02
    kept = expected.loc[mi.index[mi >= mi["fbs"]]]
    assert set(expected.query("expert == 1").index) - set(kept.index) == {"trestbps", "restecg"}
    assert kept.paper_selected.sum() == 27
    assert "'pncaden' is constant" in outcome.log


def test_heart_disease_without_its_missing_values(run, shared, reference):
    expected = reference("heart_ranking").set_index("name").query("expert == 1")
    layer = shared / "data" / "heart-disease" / "heart_disease.csv"
    settings = {"FIELDS": list(expected.index), "MISSING": "-9", "METHOD": "ranking", "OUTPUT": "memory:"}
    found = run("selectvariables", INPUT=layer, TARGET="num", **settings).table().set_index("variable")
    assert found.n.to_dict() == expected.n_observed.to_dict()
    assert np.abs(found.mi - expected.ksg_observed_only).max() < 0.03


@pytest.mark.parametrize("source", ["dewpoint", "temperature", "pressure", "wind_cum"])
def test_beijing_curves(run, shared, reference, make_layer, source):
    expected = reference("te_beijing").query("source == @source").reset_index()
    hours = pd.read_csv(shared / "data" / "beijing-pm25" / "beijing_pm25.csv.gz").query("2201 <= row <= 2700")
    stamps = pd.to_datetime(hours[["year", "month", "day", "hour"]]).values
    layer = make_layer({"time": stamps, "pm25": hours.pm25, source: hours[source]})
    settings = {"INPUT": layer, "SOURCE": source, "TARGET": "pm25", "TIME": "time", "MAX_LAG": 24, "OUTPUT": "memory:"}
    copent = run("transferentropy", ESTIMATOR="copent", REPLICATES=19, **settings).table()[:24]
    np.testing.assert_allclose(copent.te, expected.copent, atol=1e-8, rtol=0)
    found = run("transferentropy", **settings).table()[:24]
    assert np.all(np.abs(found.te - expected.fp) < 4 * expected.fp_sd)
    assert np.all(np.abs(found.baseline - expected.fp_shifted_mean) < 1.5 * expected.fp_shifted_sd)
    assert np.mean(found.excess > 2 * found.base_sd) <= 0.1
