"""The Bayesian network, against dense Gaussians, enumeration and planted structure."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from entropia.algorithms.learning import discrete_tree, gaussian_tree
from entropia.algorithms.learning.bayesnet_fit import BayesNetSettings, fit_bayesnet
from entropia.algorithms.learning.samples import Samples
from entropia.algorithms.runner import Runner
from entropia.algorithms.validation.folds import NEVER
from entropia.algorithms.validation.metrics import ClassScores


def random_forest(random, nodes):
    return np.array([random.integers(-1, node) if node else -1 for node in range(nodes)])


def random_gaussian(seed):
    """A forest, one component, its dense correlation matrix, and rows with gaps."""
    random = np.random.default_rng(seed)
    parents = random_forest(random, 6)
    rho = np.where(parents < 0, 0, random.uniform(-0.95, 0.95, 6))
    links = np.zeros((6, 6))
    links[np.arange(6), parents] = rho
    root = np.linalg.inv(np.eye(6) - links) * np.sqrt(1 - rho**2)
    x = np.where(random.random((8, 6)) < 0.4, np.nan, random.normal(size=(8, 6)))
    return parents, np.array([random.normal(size=6), random.uniform(0.5, 2, 6), rho]), root @ root.T, x


@given(st.integers(0, 10_000))
def test_missing_values_are_integrated_out_exactly(seed):
    parents, component, correlation, x = random_gaussian(seed)
    mean, sd, _ = component
    for row, ours in zip(x, gaussian_tree.log_densities(x.T, parents, component[None])[0], strict=True):
        seen = ~np.isnan(row)
        covariance = (correlation * np.outer(sd, sd))[np.ix_(seen, seen)]
        exact = stats.multivariate_normal.logpdf(row[seen], mean[seen], covariance) if seen.any() else 0
        assert ours == pytest.approx(exact, abs=1e-9)


@given(st.integers(0, 10_000))
def test_expected_moments_are_those_of_the_conditional_gaussian(seed):
    parents, component, correlation, x = random_gaussian(seed)
    exact = np.zeros((3, 6))
    for z in (x - component[0]) / component[1]:
        seen = ~np.isnan(z)
        gain = np.linalg.solve(correlation[np.ix_(seen, seen)], correlation[seen]).T
        mean = gain @ z[seen]
        second = correlation - gain @ correlation[seen] + np.outer(mean, mean)
        exact += [mean, second.diagonal(), second[np.arange(6), parents] * (parents >= 0)]
    ours = gaussian_tree.expected_moments(x.T.copy(), parents, component[None], np.ones((1, len(x))))
    np.testing.assert_allclose(ours[0], exact, atol=1e-9)


@given(st.integers(0, 10_000))
def test_missing_categories_are_summed_out_exactly(seed):
    random = np.random.default_rng(seed)
    parents, states = random_forest(random, 5), random.integers(2, 4, 5)
    shapes = [(1 if parent < 0 else states[parent], 2) for parent in parents]
    tables = [random.dirichlet(np.ones(n), shape).transpose(0, 2, 1) for n, shape in zip(states, shapes, strict=True)]
    codes = np.where(random.random(5) < 0.5, -1, random.integers(0, states))
    exact = sum(
        np.prod([tables[node][0 if parents[node] < 0 else full[parents[node]], full[node]] for node in range(5)], 0)
        for full in product(*(range(n) if code < 0 else [code] for code, n in zip(codes, states, strict=True)))
    )
    np.testing.assert_allclose(np.exp(discrete_tree.log_probabilities(codes[:, None], parents, tables)[:, 0]), exact)


def links(nodes):
    pairs = zip(nodes.inputs, nodes.parents, strict=True)
    return {frozenset((int(index), int(nodes.inputs[parent]))) for index, parent in pairs if parent >= 0}


def test_planted_links_are_recovered_through_gaps():
    random = np.random.default_rng(0)
    y, noise = random.integers(2, size=3000), random.normal(size=(4, 3000))
    chain = np.cumsum(noise, axis=0)[[2, 0, 3, 1]] + y
    first = random.integers(3, size=3000)
    x = np.column_stack([*chain, first, np.where(random.random(3000) < 0.8, first, y), random.integers(3, size=3000)])
    x[random.random(x.shape) < 0.2] = np.nan
    model = fit_bayesnet(Samples.for_classes(x, y, categories=dict.fromkeys(["x5", "x6", "x7"], "abc"))).model
    assert links(model.continuous) == {frozenset(pair) for pair in [(1, 3), (3, 0), (0, 2)]}
    assert links(model.discrete) == {frozenset((4, 5))}
    sd = model.mixtures[0].components[0, 1, np.argsort(model.continuous.inputs)]
    np.testing.assert_allclose(sd, np.sqrt([3, 1, 4, 2]), rtol=0.06)


def test_two_gaussians_give_the_true_posterior_under_any_prior():
    random = np.random.default_rng(1)
    y = random.integers(2, size=10_000)
    model = fit_bayesnet(Samples.for_classes(random.normal(2.0 * y)[:, None], y)).model
    x = np.linspace(-1, 3, 9)
    for prior in (0.5, 0.1):
        exact = 1 / (1 + (1 - prior) / prior * np.exp(2 - 2 * x))
        np.testing.assert_allclose(model.predict(x[:, None], [1 - prior, prior]).probabilities[:, 1], exact, atol=0.03)


def test_subclasses_solve_what_one_gaussian_cannot():
    random = np.random.default_rng(2)
    centres = random.integers(4, size=800)
    samples = Samples.for_classes(random.normal(centres, 0.12)[:, None], centres % 2)
    assert fit_bayesnet(samples).held_out.accuracy > 0.99
    assert fit_bayesnet(samples, BayesNetSettings(subclasses=1)).held_out.accuracy < 0.7


def test_repeated_inputs_do_not_make_it_overconfident():
    random = np.random.default_rng(3)
    y = random.integers(2, size=4000)
    x = random.normal(y)[:, None] + random.normal(0, 0.05, (4000, 8))
    model = fit_bayesnet(Samples.for_classes(x[:2000], y[:2000]), BayesNetSettings(links=False, subclasses=1)).model
    prediction = model.predict(x[2000:])
    assert model.temperature > 5
    assert prediction.reliability.mean() == pytest.approx(
        ClassScores(y[2000:], prediction.probabilities).accuracy, abs=0.03
    )


def test_a_flag_becomes_a_discrete_node():
    random = np.random.default_rng(7)
    y = random.integers(2, size=4000)
    model = fit_bayesnet(Samples.for_classes((random.random(4000) < 0.2 + 0.6 * y)[:, None], y)).model
    assert model.discrete.inputs.tolist() == [0]
    np.testing.assert_allclose(model.predict([[0], [1]]).probabilities[:, 1], [0.2, 0.8], atol=0.03)


def test_the_normality_rule_cuts_only_what_is_not_normal():
    random = np.random.default_rng(4)
    y = random.integers(2, size=600)
    x = np.column_stack([random.normal(y), random.exponential(1 + y)])
    model = fit_bayesnet(Samples.for_classes(x, y), BayesNetSettings(nodes="normality")).model
    assert (model.continuous.inputs.tolist(), model.discrete.inputs.tolist(), len(model.cuts[0])) == ([0], [1], 9)


@pytest.mark.filterwarnings("error")
def test_a_lone_sample_a_constant_and_a_copy_do_no_harm():
    random = np.random.default_rng(5)
    y = np.repeat([0, 1, 2], [30, 30, 1])
    z = random.normal(10.0 * y)
    x = np.column_stack([z, z, np.full(61, 7.0), np.where(y == 0, 3, z)])
    fit = fit_bayesnet(Samples.for_classes(x, y))
    np.testing.assert_array_equal(fit.model.predict(x).codes, y)
    assert fit.held_out.confusion.tolist() == [[30, 0, 0], [0, 30, 0], [0, 0, 0]]
    assert fit.model.predict(np.full((1, 4), np.nan)).codes.tolist() == [-1]


def test_neither_threads_nor_neighbouring_rows_change_the_result():
    random = np.random.default_rng(6)
    y = random.integers(3, size=500)
    x = np.where(random.random((500, 4)) < 0.1, np.nan, random.normal(y[:, None], 1, (500, 4)))
    one, three = (fit_bayesnet(Samples.for_classes(x, y), runner=Runner(threads)).model for threads in (1, 3))
    np.testing.assert_array_equal(one.predict(x).probabilities[77:], three.predict(x[77:]).probabilities)


@given(st.integers(0, 10_000))
def test_folds_keep_groups_whole_and_leave_every_class_in_training(seed):
    random = np.random.default_rng(seed)
    y, groups = np.append(random.integers(4, size=18), [0, 1]), random.integers(random.integers(1, 12), size=20)
    folds = Samples.for_classes(np.zeros((20, 1)), y, groups=groups).folds(4, seed)
    assert all(np.ptp(folds[groups == group]) == 0 for group in groups)
    assert set(folds) - {NEVER} == set(range(folds.max() + 1))
    assert all(set(y[folds != fold]) == set(y) for fold in range(folds.max() + 1))
