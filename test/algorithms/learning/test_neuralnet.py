"""The neural network, against plain numpy, finite differences and planted functions."""

from itertools import pairwise

import numpy as np
import pytest
from scipy.special import log_softmax

from entropia.algorithms.learning import backprop
from entropia.algorithms.learning.backprop import pack, run, unpack
from entropia.algorithms.learning.neuralnet_fit import Settings, fit_neuralnet, importance
from entropia.algorithms.learning.samples import Samples
from entropia.algorithms.messages import CancelledError, InputError
from entropia.algorithms.runner import Runner


def plain_forward(layers, x):
    for layer in layers[:-1]:
        x = np.maximum(x @ layer[:-1] + layer[-1], 0)
    return x @ layers[-1][:-1] + layers[-1][-1]


@pytest.mark.parametrize(("sizes", "classes"), [((8, 5, 3), 3), ((16, 20, 7, 18), 18), ((8, 70, 2), 0)])
def test_the_kernels_match_numpy_and_finite_differences(sizes, classes):
    random = np.random.default_rng(0)
    layers = [random.normal(0, 0.3, (a + 1, b)) for a, b in pairwise(sizes)]
    x, y = (
        random.normal(size=(70, sizes[0])).astype(np.float32),
        random.dirichlet(np.ones(sizes[-1]), 70).astype(np.float32),
    )
    np.testing.assert_allclose(run(*pack(layers), x.T.copy(), sizes[-1]).T, plain_forward(layers, x), atol=1e-5)

    def loss():
        out = plain_forward(layers, x[:64])
        return -(log_softmax(out, 1) * y[:64]).sum() / 64 if classes else np.mean((out[:, 0] - y[:64, 0]) ** 2) / 2

    weights, widths = pack(layers, training=True)
    slopes = np.zeros_like(weights)
    backprop.gradient(weights, widths, x, y, np.arange(64), classes, backprop.work_space(widths), slopes)
    for layer, slope in zip(layers, unpack(slopes, widths, sizes), strict=True):
        for place in [(0, 0), (1, 0), (-1, 0), (-2, 0)]:
            before = loss()
            layer[place] += 1e-7
            assert slope[place] == pytest.approx((loss() - before) / 1e-7, abs=1e-4)


def test_a_planted_function_is_learnt_whatever_the_units():
    random = np.random.default_rng(1)
    x, soil = random.uniform(-1, 1, (3000, 3)), random.integers(3, size=3000)
    truth = np.sin(3 * x[:, 0]) * x[:, 1] + np.array([0, 1, -0.5])[soil]
    inputs = np.column_stack([x * [1e-6, 1e5, 1] + [0, 5e8, 0], soil])
    samples = Samples.for_values(inputs, 1e7 + 1e3 * random.normal(truth, 0.1), categories={"x4": "abc"})
    fit = fit_neuralnet(samples)
    assert np.std((fit.model.predict(inputs).predicted - 1e7) / 1e3 - truth) < 0.04
    assert fit.held_out.loss == pytest.approx(100, rel=0.15)
    gains = importance(fit, samples)
    assert gains[2] < 0.05 * gains[[0, 1, 3]].min()


def test_the_standard_error_follows_the_noise():
    random = np.random.default_rng(2)
    x = random.uniform(0, 1, 4000)
    model = fit_neuralnet(Samples.for_values(x[:, None], random.normal(3 * x, 0.1 + 0.5 * x))).model
    np.testing.assert_allclose(model.predict([[0.1], [0.9]]).reliability, [0.15, 0.55], rtol=0.2)


def test_pure_noise_is_not_learnt():
    random = np.random.default_rng(3)
    x, y = random.normal(size=(1200, 20)), random.normal(size=1200)
    model = fit_neuralnet(Samples.for_values(x[:200], y[:200])).model
    assert np.std(model.predict(x[200:]).predicted - y[200:]) < 1.08


def test_groups_keep_the_held_out_score_honest():
    random = np.random.default_rng(4)
    groups = np.repeat(np.arange(60), 20)
    x, y = random.normal(size=(60, 5))[groups] + random.normal(0, 0.01, (1200, 5)), groups % 2
    assert fit_neuralnet(Samples.for_classes(x, y)).held_out.accuracy > 0.95
    assert fit_neuralnet(Samples.for_classes(x, y, groups=groups)).held_out.accuracy < 0.7


def test_one_group_a_class_is_learnt_but_not_scored():
    y = np.repeat([0, 1, 2], [40, 40, 1])
    x = np.random.default_rng(5).normal(y, 0.1)[:, None]
    fit = fit_neuralnet(Samples.for_classes(x, y, groups=y))
    assert fit.held_out is None
    np.testing.assert_array_equal(fit.model.predict(x).codes, y)


def test_only_gaps_that_were_learnt_are_predicted():
    x = np.random.default_rng(6).normal(size=(400, 2))
    y = x.sum(axis=1)
    x[::4, 0] = np.nan
    predicted = fit_neuralnet(Samples.for_values(x, y)).model.predict([[np.nan, 1], [1, np.nan]]).predicted
    np.testing.assert_allclose(predicted, [1, np.nan], atol=0.35)


def test_the_seed_decides_the_result_and_threads_do_not():
    x = np.random.default_rng(7).normal(size=(300, 3))
    samples = Samples.for_values(x, x[:, 0] * x[:, 1])
    a, b, c = (fit_neuralnet(samples, Settings(seed=seed), Runner(n)).model for seed, n in ((0, 1), (0, 3), (1, 3)))
    np.testing.assert_array_equal(a.predict(x).predicted[13:], b.predict(x[13:]).predicted)
    assert not np.array_equal(a.predict(x).predicted, c.predict(x).predicted)


def test_training_can_be_cancelled_and_limits_hold():
    samples, calls = Samples.for_values(np.arange(50.0)[:, None], np.arange(50.0)), iter(range(1000))
    with pytest.raises(CancelledError):
        fit_neuralnet(samples, runner=Runner(1, cancelled=lambda: next(calls) > 3))
    with pytest.raises(InputError, match="hidden layers"):
        fit_neuralnet(samples, Settings(hidden=(10**6,)))
