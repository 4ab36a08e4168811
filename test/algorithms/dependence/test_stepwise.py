"""Selection keeps weak true predictors, and lets noise and copies in at about its stated rate."""

import numpy as np
import pytest
from scipy.signal import lfilter

from entropia.algorithms.dependence.chance import Shift
from entropia.algorithms.dependence.regression import Regression
from entropia.algorithms.dependence.selection import select_variables
from entropia.algorithms.runner import Runner


def candidates(random, rows):
    """Two numbers and a class that can matter; then noise, an unrelated class, a noisy copy and an exact one."""
    z = random.normal(size=(rows, 7))
    z[:, 2], z[:, 4], z[:, 5], z[:, 6] = *random.integers(4, size=(2, rows)), z[:, 0] + 0.5 * z[:, 5], np.exp(z[:, 0])
    return z, z[:, 0] + 0.3 * z[:, 1] ** 2 + 0.7 * (z[:, 2] == 1)


def numbers(random):
    z, effect = candidates(random, 400)
    return z, effect + random.normal(size=400), "numeric"


def classes(random):
    z, effect = candidates(random, 900)
    return z, np.digitize(1.3 * effect + random.logistic(size=900), [0, 1.5]), "class"


def presences(random):
    z, effect = candidates(random, 12_000)
    odds = np.exp(np.minimum(effect[2000:], 3))
    rows = np.append(2000 + random.choice(10_000, 300, replace=False, p=odds / odds.sum()), np.arange(2000))
    return z[rows], np.arange(2300) < 300, "presence"


@pytest.mark.parametrize("problem", [numbers, classes, presences])
def test_weak_predictors_stay_and_noise_and_copies_go(problem):
    choices = []
    for seed in range(8):
        data, target, kind = problem(np.random.default_rng(seed))
        chosen = select_variables(data, target, kind=kind, categorical=(2, 4)).chosen
        choices.append(sorted(index % 6 for index in chosen))
    assert choices.count([0, 1, 2]) >= 6


def test_noise_alone_rarely_convinces():
    samples = np.random.default_rng(0).normal(size=(60, 150, 7))
    assert sum(select_variables(z[:, 1:], z[:, 0]).convincing for z in samples) <= 6


def test_smooth_noise_stays_out_beside_a_hidden_smooth_cause():
    series = lfilter([1], [1, -0.9], np.random.default_rng(0).normal(size=(8, 500, 7)), axis=1)
    choices = [sorted(select_variables(z[:, :6], z[:, [0, 1, 6]].sum(axis=1), null=Shift()).chosen) for z in series]
    assert choices.count([0, 1]) >= 7


def test_a_ripple_that_the_model_cannot_follow_is_kept_among_many():
    z = np.random.default_rng(0).normal(size=(1500, 8))
    target = 2 * np.sin(8 * z[:, 0]) + 0.25 * z[:, 1:7].sum(axis=1)
    assert sorted(select_variables(z, target).chosen) == list(range(7))


def test_the_model_s_gain_is_the_gaussian_conditional_information():
    random = np.random.default_rng(0)
    z = random.normal(size=(10_000, 3))
    data, target = np.column_stack([z[:, 0], z[:, 0] + z[:, 1], z[:, 0] ** 3]), z @ [2, 0.5, 1]
    model = Regression.of(data, (), target, "numeric", random, Runner()).given([0])
    assert model.evidence(1).gain == pytest.approx(np.log(1.25) / 2, abs=0.01)
    assert model.evidence(2)[:2] == (0, 0)
