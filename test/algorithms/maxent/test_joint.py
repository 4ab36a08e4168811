"""Joint Maxent, on synthetic species whose records share a sampling bias."""

import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.learning import backprop
from entropia.algorithms.maxent import JointMaxent, Maxent
from entropia.algorithms.maxent.joint.locality import Region, Residual
from entropia.algorithms.maxent.joint.training import batch_errors
from entropia.algorithms.maxent.lambdas import to_lambdas
from entropia.algorithms.messages import InputError
from entropia.algorithms.runner import Runner

OPTIMA = {f"s{number}": optimum for number, optimum in enumerate(np.linspace(-1.5, 1.5, 8))}


def land(count, seed):
    rng = np.random.default_rng(seed)
    table = {name: rng.uniform(-2, 2, count) for name in ("warmth", "road", "x", "y")}
    return pd.DataFrame(table | {"soil": rng.choice(["clay", "sand"], count)})


def niche(places, name):
    """s3 has never reached the west."""
    return np.exp(-2 * (places["warmth"] - OPTIMA[name]) ** 2) * np.where((name == "s3") & (places["x"] < 0), 0, 1)


@pytest.fixture(scope="module")
def records():
    places = land(20_000, 0)
    drawn = [
        places.sample(80, weights=niche(places, name) * np.exp(places["road"]), random_state=seed).assign(species=name)
        for seed, name in enumerate(OPTIMA)
    ]
    return pd.concat(drawn, ignore_index=True)


def fitted_to(records, **settings):
    return JointMaxent(**settings).fit(records[["warmth", "road", "soil"]], records["species"], (records.x, records.y))


@pytest.fixture(scope="module")
def joint(records):
    return fitted_to(records)


def test_the_slopes_are_those_of_the_loss():
    rng, sizes = np.random.default_rng(0), (8, 16, 16, 16, 3)
    layers = [rng.normal(0, 0.3, (a + 1, b)) for a, b in pairwise(sizes)]
    x, shares, effort = (rng.random((32, width), np.float32) for width in (8, 3, 3))

    def outputs_of(layers):
        hidden = np.maximum(x @ layers[0][:-1] + layers[0][-1], 0)
        for matrix in layers[1:-1]:
            hidden = hidden + np.maximum(hidden @ matrix[:-1] + matrix[-1], 0)
        return hidden @ layers[-1][:-1] + layers[-1][-1]

    def loss(layers):
        outputs = outputs_of(layers)
        return -(shares * (outputs - np.log((effort * np.exp(outputs)).sum(axis=0)))).sum()

    weights, widths = backprop.pack(layers, training=True)
    store, slopes, rows = backprop.work_space(widths, 32), np.zeros_like(weights), np.arange(32, dtype=np.int64)
    outputs, errors = backprop.activate(weights, widths, x, rows, True, store)
    batch_errors(outputs, shares, effort, rows, errors)
    backprop.propagate(weights, widths, errors, 3, True, store, slopes)
    np.testing.assert_allclose(backprop.run(weights, widths, x.T.copy(), 3, True).T, outputs_of(layers), atol=1e-5)
    for index, slope in enumerate(backprop.unpack(slopes, widths, sizes)):
        step = [rng.normal(0, 1e-8, one.shape) if k == index else 0 for k, one in enumerate(layers)]
        rise = loss([one + change for one, change in zip(layers, step, strict=True)]) - loss(layers)
        assert (slope * step[index]).sum() == pytest.approx(rise, rel=1e-3)


def test_the_residual_follows_its_formula():
    rng = np.random.default_rng(0)
    sites, places = rng.normal(0, 0.7, (3000, 2)), rng.normal(0, 0.7, (200, 2))
    expected = np.full((3000, 2), 0.3)
    counts = rng.poisson(expected * np.exp(np.sin(3 * sites)))
    kernel = np.exp(-20 * np.linalg.norm(places[:, None] - sites, axis=2))
    exact = np.log((kernel @ counts + 2) / (kernel @ expected + 2))
    assert np.abs(exact).max() > 0.5
    np.testing.assert_allclose(Residual.of(sites, counts, expected).at(places, Runner()).T, exact, atol=0.05)


def test_the_date_line_does_not_part_a_region():
    places = np.array([[179.0, -17], [-179, -17], [179.5, -16]])
    region = Region.of(places, geographic=True)
    assert region.radius < 150
    assert region.holds(np.array([[-179.5, -16.5], [0, -17], [np.nan, -17]])).tolist() == [True, False, False]


def test_niches_are_found_and_the_shared_bias_is_not(joint):
    places = land(2000, 1)
    predicted = joint.predict(places)
    for name in list(OPTIMA)[1:-1]:
        assert abs(places["warmth"][predicted[name].nlargest(100).index].mean() - OPTIMA[name]) < 0.3
        assert abs(predicted[name].corr(places["road"])) < 0.2


def test_coordinates_find_a_range_limit_and_count_for_nothing_far_away(joint):
    places = land(2000, 1)
    plain, located = joint.predict(places), joint.predict(places, (places.x, places.y))
    assert located["s3"].corr(niche(places, "s3")) > plain["s3"].corr(niche(places, "s3")) + 0.15
    far, unknown = (joint.predict(places, (x, places.y)) for x in (places.x + 100, np.nan))
    pd.testing.assert_frame_equal(far, unknown)
    assert far.corrwith(plain, method="spearman").min() > 0.9999


def test_the_models_for_projection_owe_nothing_to_coordinates(joint, records):
    stretched = fitted_to(records.assign(x=np.exp(records.x), y=0.0), runner=Runner(threads=1))
    pd.testing.assert_frame_equal(stretched.predict(records), joint.predict(records), check_exact=True)


def test_a_saved_model_predicts_the_same(joint, tmp_path):
    places = land(50, 2).assign(warmth=np.linspace(-9, 9, 50))
    places.loc[0, "road"], places.loc[1, "soil"] = np.nan, "peat"
    joint.models_["s2"].save(path := tmp_path / "s2.json")
    predicted = Maxent.load(path).predict(places)
    np.testing.assert_array_equal(predicted, joint.predict(places)["s2"])
    assert np.flatnonzero(np.isnan(predicted)).tolist() == [0]
    with pytest.raises(InputError, match="cannot hold"):
        to_lambdas(joint.models_["s2"])
    content = json.loads(path.read_text())
    content["network"]["members"][0][1] = content["network"]["members"][0][2]
    path.write_text(json.dumps(content))
    with pytest.raises(InputError, match="damaged"):
        Maxent.load(path)


def test_the_sample_file_predicts_as_when_it_was_saved():
    saved = Maxent.load(Path(__file__).parents[2] / "models" / "maxent-2-joint.json")
    predicted = saved.predict({"warmth": [5, 20, 35], "soil": ["clay", "sand", "clay"]})
    np.testing.assert_allclose(predicted, [0.110635, 0.563357, 0.705203], rtol=1e-4)


def test_cross_validation_sees_where_coordinates_help(joint):
    scores = joint.cross_validate(2)
    assert scores["joint"].min() > 0.7
    assert (scores["located"] - scores["joint"]).idxmax() == "s3"


def test_what_cannot_be_fitted_is_refused(records):
    with pytest.raises(InputError, match="at least two species"):
        fitted_to(records.assign(species="one"))
    with pytest.raises(InputError, match="'species' needs a value for each"):
        fitted_to(records.assign(species=records["species"].shift()))
    with pytest.raises(InputError, match="over the limit"):
        JointMaxent().fit({"warmth": range(8000)}, range(8000))
