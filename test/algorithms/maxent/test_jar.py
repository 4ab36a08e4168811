"""Agreement with the recorded runs of maxent.jar 3.4.4."""

import io

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.maxent import novelty
from entropia.algorithms.maxent.evaluation import RULES
from entropia.algorithms.maxent.fitting import fit
from entropia.algorithms.maxent.lambdas import open_model
from entropia.algorithms.maxent.reference import with_reference
from entropia.algorithms.maxent.replicates import results_csv, summarise
from entropia.algorithms.maxent.samples import Samples, Settings
from entropia.algorithms.validation.metrics import auc


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "reference" / "maxent" / "bradypus"


@pytest.fixture(scope="module")
def tables(folder):
    return pd.read_csv(folder / "samples_swd.csv"), pd.read_csv(folder / "background_swd.csv.gz")


@pytest.mark.parametrize(
    ("name", "features", "gain"),
    [("L", "L", 1.220526), ("LQ", "LQ", 1.249266), ("auto", "automatic", 1.330880), ("LQ_bias", "LQ", 1.304285)],
)
def test_tight_runs(folder, tables, name, features, gain):
    names = list(tables[0])[3:]
    bias = [np.ceil((40 - table["y"].to_numpy()) / 0.5) for table in tables] if "bias" in name else [None, None]
    fitted = fit(Samples(*(table[names] for table in tables), names, ["biome"], *bias), Settings(features))
    assert fitted.gain == pytest.approx(gain, abs=1e-5)

    theirs = pd.read_csv(folder / f"{name}_tight" / "predictions.csv.gz")
    ours = {
        output: fitted.model.predict(tables[1][names].to_numpy(), output)
        for output in ("cloglog", "logistic", "raw", "cumulative")
    }
    for output in {"cloglog", "logistic"} & set(theirs):
        np.testing.assert_allclose(ours[output], theirs[output], rtol=0, atol=4e-4)
    np.testing.assert_allclose(ours["raw"], theirs["raw"], rtol=0, atol=1e-3 * theirs["raw"].max())
    np.testing.assert_allclose(ours["cumulative"], theirs["cumulative_exact"], rtol=0, atol=0.2)

    theirs = pd.read_csv(folder / f"{name}_tight" / "maxentResults.csv").iloc[0]
    ours = pd.read_csv(io.StringIO(results_csv([("bradypus", summarise(fitted))]))).iloc[0]
    assert list(ours.index) == list(theirs.index)
    cutoffs = {RULES[rule]: value for rule, value in fitted.model.cutoffs().items()}
    assert len(cutoffs) == 9
    if name == "LQ":
        # Here the jar counts a presence as omitted at the very value of its own cell, so it stops one cell lower.
        lower = fitted.scores[fitted.scores < fitted.model.thresholds["equal_ss"]].max()
        assert lower in fitted.presence_scores
        cutoffs[RULES["equal_ss"]] = fitted.model.convert(lower)
    for rule, value in cutoffs.items():
        assert value == pytest.approx(theirs[f"{rule} Cloglog threshold"], abs=1e-4), rule
    for column in theirs.index:
        if column.endswith(("area", "omission", "AUC", "Entropy", "sites)", "training gain")):
            assert ours[column] == pytest.approx(theirs[column], abs=5e-4), column


@pytest.mark.parametrize("name", ["L_default", "LQ_tight", "auto_default", "auto_tight"])
def test_a_lambdas_file_gives_the_jars_predictions(folder, tables, name):
    model, theirs = open_model(folder / name / "bradypus.lambdas"), pd.read_csv(folder / name / "predictions.csv.gz")
    values = tables[1][list(model.names)].to_numpy()
    for output in ("cloglog", "logistic"):
        np.testing.assert_allclose(model.predict(values, output), theirs[output], rtol=0, atol=1e-7)


def test_the_shifted_projection_and_mess(folder, tables):
    model = open_model(folder / "auto_default" / "bradypus.lambdas")
    theirs, names = pd.read_csv(folder / "shifted_projection.csv.gz"), list(model.names)
    values = theirs[names].to_numpy()
    ways = {"clamp": "clamped", "extrapolate": "unclamped", "fade": "fade", "zero": "no_extrapolation"}
    for extrapolation, column in ways.items():
        np.testing.assert_allclose(model.predict(values, "cloglog", extrapolation), theirs[column], rtol=0, atol=1e-6)
    np.testing.assert_allclose(novelty.similarity(model, values)[0], np.minimum(theirs["mess"], 0), atol=1e-4)
    mess, culprit = novelty.similarity(with_reference(model, tables[1][names].to_numpy()), values)
    np.testing.assert_allclose(mess, theirs["mess"], rtol=0, atol=1e-4)
    assert np.array(names)[culprit[mess < 0]].tolist() == theirs.columns[2 + theirs["mod"][mess < 0]].tolist()


@pytest.mark.parametrize(("background", "least"), [("random", 0.725), ("target_group", 0.756)])
def test_nceas_species_at_independent_sites(shared, background, least):
    theirs = pd.read_csv(shared / "reference" / "maxent" / f"nceas_{background}_background.csv").set_index("spid")
    scores = []
    for region in ("AWT", "NSW", "SWI"):
        data = shared / "data" / "nceas" / region
        records, random = pd.read_csv(data / "train_po.csv.gz"), pd.read_csv(data / "train_bg.csv.gz")
        names = list(records)[6:]
        for group, members in records.groupby("group"):
            suffix = "" if region == "SWI" else f"_{group}"
            sites, found = (pd.read_csv(data / f"test_{part}{suffix}.csv.gz") for part in ("env", "pa"))
            others = (random if background == "random" else members.drop_duplicates(["x", "y"]))[names].to_numpy()
            for species, own in members.groupby("spid"):
                presences = own.drop_duplicates(["x", "y"])[names]
                fitted = fit(Samples(presences, others, names, sorted({"vegsys", "calc"} & {*names})))
                assert fitted.solution.converged
                assert fitted.equation.points == theirs["points"][species]
                assert fitted.gain > theirs["regularized_gain"][species] - 1e-4
                predicted = fitted.equation.predict(sites[names].to_numpy())
                scores.append(auc(predicted[found[species] == 1], predicted[found[species] == 0]))
    assert len(scores) == 124
    assert np.mean(scores) >= least
