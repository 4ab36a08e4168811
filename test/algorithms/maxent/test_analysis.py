"""Evaluation, importance, folds, tuning, cleaning and model files."""

import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom, spearmanr

from entropia.algorithms.core.globe import in_space
from entropia.algorithms.core.natural_breaks import natural_breaks
from entropia.algorithms.maxent import cleaning, evaluation, folds, importance, novelty, synthetic, tuning
from entropia.algorithms.maxent.fitting import fit
from entropia.algorithms.maxent.lambdas import from_lambdas, open_model, to_lambdas
from entropia.algorithms.maxent.replicates import replicate, with_replicates
from entropia.algorithms.maxent.samples import Samples, Settings
from entropia.algorithms.messages import InputError
from entropia.algorithms.runner import Runner
from entropia.algorithms.validation import metrics

SAVED = Path(__file__).parents[2] / "models" / "maxent-1.json"
NAMES = ["temperature", "rain", "noise", "soil"]


@pytest.fixture(scope="module")
def samples():
    island, rng = synthetic.island(side=120), np.random.default_rng(1)
    land = ~np.isnan(island.truth)
    values, density = np.column_stack([island.layers[name][land] for name in NAMES]), island.truth[land].astype(float)
    return Samples(values[rng.choice(len(values), 300, p=density / density.sum())], values, NAMES, ["soil"])


@pytest.fixture(scope="module")
def fitted(samples):
    return fit(samples)


def test_the_true_niche_is_recovered(samples, fitted):
    truth = synthetic.niche(dict(zip(NAMES, samples.background.T, strict=True)))
    assert np.corrcoef(fitted.model.predict(samples.background, "raw"), truth)[0, 1] > 0.93
    degrees = importance.curve_values(fitted.model, 0)
    assert degrees[importance.response(fitted.model, 0, degrees).argmax()] == pytest.approx(11, abs=0.8)
    assert importance.response(fitted.model, 3, np.arange(1.0, 5)).argmax() == 1


def test_every_measure_of_importance_finds_the_noise(fitted):
    for shares in (importance.permutation_importance(fitted), importance.contribution(fitted)):
        assert (shares.argmin(), shares.sum()) == (2, pytest.approx(100))
        assert shares[2] < 3
    knife = importance.jackknife(fitted, fitted.points.samples.presences[:50])
    assert (knife.only[:, 0].argmin(), knife.without[:, 0].argmax()) == (2, 2)
    assert np.all(knife.without[:, 0] <= fitted.gain + 1e-9)


def test_the_order_of_the_variables_changes_nothing(samples, fitted):
    turned = fit(Samples(samples.presences[:, ::-1], samples.background[:, ::-1], NAMES[::-1], ["soil"]))
    np.testing.assert_allclose(turned.scores, fitted.scores, atol=1e-4)
    np.testing.assert_allclose(importance.contribution(turned)[::-1], importance.contribution(fitted), atol=1e-2)


def test_mess_and_the_limiting_factor(samples, fitted):
    model, middle = fitted.model, np.median(samples.background, axis=0).round(6)
    hot, strange = middle.copy(), middle.copy()
    hot[0], strange[3] = 1.5 * model.variables[0].high - 0.5 * model.variables[0].low, 99
    mess, culprit = novelty.similarity(model, np.array([middle, hot, strange, middle * np.nan]))
    np.testing.assert_allclose(mess, [100, -50, -100, np.nan], atol=0.2)
    assert culprit[1:3].tolist() == [0, 3]
    ranks = (samples.background[:, :3].argsort(axis=0).argsort(axis=0) + 0.5) / len(samples.background)
    expected = 200 * np.minimum(ranks, 1 - ranks).min(axis=1)
    np.testing.assert_allclose(novelty.similarity(model, samples.background)[0], expected, atol=0.25)
    assert novelty.limiting_factor(model, np.array([[18, 1200, 0, 2], [11, 400, 0, 2.0]])).tolist() == [0, 1]


def test_departures_count_the_places_beyond_the_training_data(samples, fitted):
    model, values = fitted.model, samples.background[:5].copy()
    values[1, 0], values[2, 0], values[2, 3], values[4, 3] = -500, 400, 99, 2.5
    found, novel = novelty.Departures.with_places(model, values)
    assert novel.tolist() == [False, True, True, False, True]
    assert (found.count, found.novel, found.outside.tolist()) == (5, 3, [2, 0, 0, 2])
    np.testing.assert_array_equal(found.largest, np.abs(values).max(axis=0))
    empty = novelty.Departures.of(model, values[:0])
    assert (empty.count, empty.novel, empty.outside.tolist(), empty.largest.tolist()) == (0, 0, [0] * 4, [0] * 4)


def test_auc_its_error_and_the_binomial_test_match_their_definitions():
    rng = np.random.default_rng(0)
    presences, background = rng.integers(3, 12, 40).astype(float), rng.integers(0, 10, 90).astype(float)
    wins = (np.sign(presences[:, None] - background) + 1) / 2
    assert metrics.auc(presences, background) == pytest.approx(wins.mean())
    variance = wins.mean(axis=1).var(ddof=1) / 40 + wins.mean(axis=0).var(ddof=1) / 90
    assert metrics.auc_deviation(presences, background) == pytest.approx(variance**0.5)
    found = evaluation.thresholds(background - 12, background[:30] - 12, 3.0, presences - 12)["max_sss_test"]
    assert found.p_value == pytest.approx(binom.sf(np.sum(presences - 12 >= found.score) - 1, 40, found.area))


def test_boyce_spans_all_scores_and_includes_the_top():
    background = np.linspace(0, 1, 5000)
    assert metrics.boyce(np.sqrt(background), background) > 0.999
    assert metrics.boyce(1 - np.sqrt(background), background) < -0.999
    assert metrics.boyce_curve(np.ones(3), background)[1][-1] == pytest.approx(10, rel=0.01)
    presences = np.random.default_rng(0).beta(2, 1, 40)
    ratios = [ratio for ratio, _ in itertools.groupby(metrics.boyce_curve(presences, background)[1])]
    assert metrics.boyce(presences, background) == pytest.approx(spearmanr(ratios, range(len(ratios)))[0])
    assert np.isnan(metrics.boyce(np.ones(3), np.ones(9)))


def test_aicc_is_undefined_with_too_many_parameters():
    assert evaluation.aicc(np.full(10, -2.0), 2) == pytest.approx(4 + 40 + 12 / 7)
    assert np.isnan(evaluation.aicc(np.full(3, -2.0), 2))


@pytest.mark.parametrize("count", [2, 3, 4, 5, 9])
def test_spatial_folds_test_each_presence_once_and_hold_out_their_background(count):
    presences, background = np.split(np.random.default_rng(0).uniform(size=(1180, 2)), [180])
    blocks = folds.block_folds(presences, background, count)
    assert {len(fold.test) for fold in blocks} == {180 // count}
    for made in (blocks, folds.checkerboard_folds(presences, background, count)):
        assert sorted(np.concatenate([fold.test for fold in made])) == list(range(180))
        assert sum(1000 - len(fold.background) for fold in made) == 1000


def test_random_splits():
    assert [len(fold.test) for fold in folds.random_folds(3, 10)] == [1, 1, 1]
    assert {len(fold.test) for fold in folds.subsample(50, 4, 25)} == {12}
    assert all(len(f.train) == 50 and not {*f.train} & {*f.test} for f in folds.bootstrap(50, 4))


def test_tuning_equals_separate_fits_on_any_threads_and_beats_null_models(samples):
    made = folds.random_folds(300, 3)
    found = tuning.tune(samples, ["L", "LQH"], [1, 1000], made, Runner(3))
    assert repr(found) == repr(tuning.tune(samples, ["L", "LQH"], [1000, 1], made, Runner(1)))
    separate = [one.validation.auc for one in replicate(samples, Settings("LQH"), made)]
    np.testing.assert_allclose([fold.auc for fold in found[2].folds], separate, atol=2e-4)
    assert tuning.best(found, "auc") is tuning.best(found, "aicc") is found[2]
    assert tuning.best(found, "omission").parameters
    null = tuning.null_test(samples, found[2], made, 9)
    assert (null.p_value, null.null.mean()) == (0.1, pytest.approx(0.5, abs=0.1))


@given(st.lists(st.integers(0, 60), min_size=4, max_size=9, unique=True), st.integers(2, 4))
def test_natural_breaks_are_the_best_of_all(values, classes):
    values = np.sort(np.array(values, float))

    def cost(starts):
        return sum(part.var() * len(part) for part in np.split(values, starts))

    least = min(map(cost, itertools.combinations(range(1, len(values)), classes - 1)))
    assert cost(natural_breaks(values, np.ones(len(values)), classes)) == pytest.approx(least)


def test_thinning_works_across_the_date_line():
    rng = np.random.default_rng(0)
    longitude, latitude = (rng.uniform(179, 181, 400) + 180) % 360 - 180, rng.uniform(60, 61, 400)
    kept, points = cleaning.thinned(longitude, latitude, 20), in_space(longitude, latitude)
    near = np.linalg.norm(points[:, None] - points[kept], axis=2) <= 20
    assert np.all(near[kept].sum(axis=1) == 1)
    assert near.any(axis=1).all()
    np.testing.assert_array_equal(cleaning.thinned(longitude[::-1], latitude[::-1], 20)[::-1], kept)


def test_both_kinds_of_file_give_the_model_back(samples, tmp_path):
    model = fit(samples, Settings("LQHPT", 0.5)).model
    model.save(tmp_path / "model.json")
    values, again = samples.background * 1.1, open_model(tmp_path / "model.json")
    values[:, 3] = samples.background[:, 3]
    for output in ("cloglog", "cumulative"):
        np.testing.assert_array_equal(again.predict(values, output), model.predict(values, output))
    assert again.cutoffs() == model.cutoffs()
    jar = from_lambdas(to_lambdas(model).replace("\n", "\r\n\r\n"))
    reordered = values[:, [NAMES.index(name) for name in jar.names]]
    np.testing.assert_allclose(jar.predict(reordered), model.predict(values), atol=1e-12)


def test_a_model_of_version_1_still_opens():
    model = open_model(SAVED)
    values = np.array([[11, 1200, 2], [15, 700, 1], [40, 900, 9.0]])
    np.testing.assert_allclose(model.predict(values), [0.91411553, 0.020181366, 0.0001773361], rtol=1e-6)


def test_a_model_of_version_2_opens_with_its_replicates():
    model, values = open_model(SAVED.with_name("maxent-2.json")), np.array([[11, 1200], [15, 700.0]])
    np.testing.assert_allclose(model.predict(values), [0.64297811, 0.60591734], rtol=1e-6)
    np.testing.assert_allclose(model.predict_replicates(values)[0], [0.63649831, 0.62249396], rtol=1e-6)
    assert model.cutoffs(of_mean=True)["p10"] == pytest.approx(0.62824845)


@pytest.mark.parametrize("output", ["cloglog", "logistic", "raw", "cumulative"])
def test_the_mean_of_replicates_has_its_own_thresholds(samples, fitted, tmp_path, output):
    refits = [one.model for one in replicate(samples, fitted.settings, folds.bootstrap(300, 3))]
    with_replicates(fitted.model, fitted, refits).save(tmp_path / "model.json")
    model, each = open_model(tmp_path / "model.json"), [one.predict(samples.presences, output) for one in refits]
    mean, spread = model.predict_replicates(samples.presences, output)
    np.testing.assert_allclose([mean, spread], [np.mean(each, axis=0), np.std(each, axis=0)], atol=1e-12)
    cutoffs = model.cutoffs(output, of_mean=True)
    assert (cutoffs["minimum"], cutoffs["p10"]) == (mean.min(), np.sort(mean)[30])
    copies = with_replicates(fitted.model, fitted, [fitted.model] * 2)
    assert copies.cutoffs(output, of_mean=True) == pytest.approx(fitted.model.cutoffs(output), rel=1e-3)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:300],
        lambda text: json.dumps(json.loads(text) | {"entropy": -5}),
        lambda text: json.dumps(json.loads(text) | {"cumulative": ["1 2", "3"]}),
        lambda text: text.replace('"name": "rain"', '"name": "snow"'),
        lambda text: "rain, 1.0, 0.0, 5.0\nentropy, 3",
        lambda text: "rain, one, 0.0, 5.0",
        lambda text: "",
    ],
)
def test_a_damaged_file_is_named(tmp_path, damage):
    (tmp_path / "model").write_text(damage(SAVED.read_text()))
    with pytest.raises(InputError, match=r"'model' is (damaged|not a whole)"):
        open_model(tmp_path / "model")


@given(*[st.lists(st.integers(0, 12), min_size=1, max_size=20)] * 2)
def test_the_best_threshold_is_the_lowest_that_gives_the_greatest_tss(presences, absences):
    presences, absences = np.array(presences, float), np.array(absences, float)
    every = [metrics.skill(presences, absences, level) for level in np.union1d(presences, absences)]
    assert metrics.skill(presences, absences) == max(every, key=lambda skill: round(skill.tss, 9))
