"""The estimator against a brute-force twin, closed forms and copent."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import digamma

from entropia.algorithms.dependence.estimator import Estimator, mutual_information, total_correlation
from entropia.algorithms.dependence.transfer import transfer_entropy
from entropia.algorithms.messages import InputError


def gaussian(seed, count, dimensions, rho):
    random = np.random.default_rng(seed)
    return rho**0.5 * random.normal(size=(count, 1)) + (1 - rho) ** 0.5 * random.normal(size=(count, dimensions))


def brute_force(columns, groups, k):
    """Frenzel and Pompe's formula from full distance matrices, on the same dithered ranks."""
    complete = np.all([column.keys[0] >= 0 for column in columns], axis=0)
    distances = []
    for column in columns:
        keys, values = column.keys[0, complete].astype(np.int64), column.values[complete]
        scores = (np.argsort(np.argsort(keys)) << column.bits) + keys % (1 << column.bits)
        apart = np.abs(scores[:, None] - scores) if column.edges is None else 2**40 * (values[:, None] != values)
        distances.append(apart)
    radii = np.sort(np.max(distances, axis=0), axis=1)[:, [k]]

    def term(axes):
        farthest = np.max([0 * distances[0]] + [distances[axis] for axis in axes], axis=0)
        return digamma((farthest < radii).sum(axis=1)).mean()

    ends = np.cumsum(groups)
    conditions = list(range(ends[-1], len(columns)))
    marginals = sum(term([*range(end - size, end), *conditions]) for end, size in zip(ends, groups, strict=True))
    return term(range(len(columns))) + (len(groups) - 1) * term(conditions) - marginals


@given(
    seed=st.integers(0, 10**6),
    count=st.sampled_from([60, 130, 700]),
    groups=st.sampled_from([(1, 1), (2, 1), (1, 1, 1)]),
    conditions=st.integers(0, 2),
    rho=st.sampled_from([0, 0.6, 0.999]),
    k=st.sampled_from([1, 3, 8]),
    nominal=st.sampled_from([None, 0, -1]),
    gaps=st.booleans(),
)
def test_the_kernel_is_the_formula(seed, count, groups, conditions, rho, k, nominal, gaps):
    data = gaussian(seed, count, sum(groups) + conditions, rho).round(1)
    if nominal is not None:
        data[:, nominal] = data[:, nominal].round()  # the outer classes are smaller than k
        nominal %= data.shape[1]
    if gaps:
        data[np.random.default_rng(seed).random(data.shape) < 0.05] = np.nan
    estimator = Estimator(neighbours=k, dithers=1, seed=seed)
    columns = [estimator.column(values, i, categorical=i == nominal) for i, values in enumerate(data.T)]
    result = estimator.between(columns, groups)
    assert result.n == np.count_nonzero(~np.isnan(data).any(axis=1))
    assert result.value == pytest.approx(brute_force(columns, groups, k), abs=1e-9)


@pytest.mark.parametrize("dimensions", [2, 3])
def test_a_search_over_many_strips_is_the_formula_too(dimensions):
    estimator = Estimator(dithers=1)
    columns = [estimator.column(values, i) for i, values in enumerate(gaussian(0, 2500, dimensions, 0.5).T)]
    assert estimator.between(columns, (1, 1)).value == pytest.approx(brute_force(columns, (1, 1), 3), abs=1e-9)


@pytest.mark.parametrize("rho", [0, 0.3, 0.6, 0.9, 0.99])
def test_the_bias_for_gaussian_pairs_is_under_two_hundredths(rho):
    estimates = [mutual_information(*gaussian(seed, 2000, 2, rho).T) for seed in range(60)]
    assert abs(np.mean(estimates) + 0.5 * np.log(1 - rho**2)) < 0.02


@pytest.mark.parametrize("levels", [2, 5, 20, "half zero"])
@pytest.mark.parametrize("both", [False, True])
def test_independent_tied_columns_share_nothing(levels, both):
    estimates = []
    for seed in range(10):
        z = np.random.default_rng(seed).random((2, 2000))
        tied = np.maximum(z, 0.5) if levels == "half zero" else (z * levels).astype(np.uint8)
        estimates.append(mutual_information(tied[0], tied[1] if both else z[1]))
    assert abs(np.mean(estimates)) < 0.02


def test_tied_and_categorical_dependence_is_the_discrete_one():
    random = np.random.default_rng(0)
    x = random.integers(2, size=5000)
    y = np.where(random.random(5000) < 0.1, 1 - x, x)
    truth = np.log(2) + 0.1 * np.log(0.1) + 0.9 * np.log(0.9)
    estimator = Estimator()
    classes = [estimator.column(values, i, categorical=True) for i, values in enumerate([x, y])]
    assert mutual_information(x, y) == pytest.approx(truth, abs=0.025)
    assert estimator.between(classes).value == pytest.approx(truth, abs=0.025)


def test_the_codes_of_classes_and_the_units_of_numbers_do_not_matter():
    x, y = gaussian(0, 600, 2, 0.7).T
    estimator, codes = Estimator(), np.digitize(y, [-1, 0, 1])
    results = [
        estimator.between([estimator.column(values, 0), estimator.column(classes, 1, categorical=True)])
        for values, classes in ((x, codes), (np.exp(3 * x), np.array([7, 1, 90, 2])[codes]))
    ]
    assert results[0] == results[1]


def test_multivariate_and_conditional_information_of_gaussians():
    data, one = gaussian(0, 20_000, 3, 0.5), -0.5 * np.log(0.75)
    assert total_correlation(data) == pytest.approx(-0.5 * np.log(0.5), abs=0.025)
    assert mutual_information(data[:, :2], data[:, 2]) == pytest.approx(-0.5 * np.log(0.5) - one, abs=0.025)
    assert mutual_information(*data.T) == pytest.approx(-0.5 * np.log(1 - 1 / 9), abs=0.02)


def test_the_seed_decides_the_result():
    x, y = gaussian(0, 300, 2, 0.5).round().T
    first, again, other = (mutual_information(x, y, estimator=Estimator(seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_too_few_rows_are_refused():
    with pytest.raises(InputError, match="Too few rows: 5"):
        mutual_information(np.arange(50), np.where(np.arange(50) < 5, 1.0, np.nan))


def test_copent_on_the_gaussian_sample(shared):
    folder = shared / "reference" / "dependence"
    sample, expected = pd.read_csv(folder / "gaussian_sample.csv"), pd.read_csv(folder / "gaussian_sample_values.csv")
    for row in expected.query("call == 'copent'").itertuples():
        estimator = Estimator("copent", row.k, euclidean=row.norm == "euclidean")
        assert total_correlation(sample[list(row.columns)], estimator) == pytest.approx(row.value, abs=1e-8)
    values, copent = expected.set_index("call").value, Estimator("copent")
    assert mutual_information(sample.a, sample.b, sample.c, copent) == pytest.approx(values["ci"], abs=1e-8)
    curve = transfer_entropy(sample.b, sample.a, max_lag=2, shifts=2, estimator=copent).forward
    assert curve.te[1] == pytest.approx(values["transent lag 2"], abs=1e-8)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
def test_a_pair_of_a_million_rows_needs_under_500_mb():
    script = f"""
import runpy
runpy.run_path({str(Path(__file__).parents[3] / "tools" / "headless.py")!r})["import_checkout"]()
import numpy as np
from entropia.algorithms.dependence.association import association
mi = association(np.random.default_rng(0).normal(size=(10**6, 2)).cumsum(axis=1)).mi[0, 1]
print(mi, open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    mi, kilobytes = subprocess.run([sys.executable, "-c", script], capture_output=True).stdout.split()
    assert float(mi) == pytest.approx(np.log(2) / 2, abs=0.005)
    assert int(kilobytes) * 1024 < 500e6
