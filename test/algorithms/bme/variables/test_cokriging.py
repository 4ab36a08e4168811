"""Co-kriging with typed models, against gstat and against dense linear algebra."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.bme.estimator import Estimator
from entropia.algorithms.bme.estimator.posterior import Request
from entropia.algorithms.bme.fitting import fit_model
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.neighbours import Neighbourhood
from entropia.algorithms.bme.observations import Observations, Sites
from entropia.algorithms.bme.simulation import Simulator
from entropia.algorithms.bme.validation import Validator
from entropia.algorithms.messages import InputError

NUGGETS, SILLS = np.array([[0.1, 0.5], [0.5, 10]]), np.array([[1, 8], [8, 100.0]])
TYPED = Model(covariance=parse_covariance(f"nugget({NUGGETS.tolist()}) + exponential({SILLS.tolist()}, 30)"))


def typed(first, second):
    data = replace(first, secondary={"second": second})
    return data, fit_model(data, TYPED).model


def dense(points, variables):
    """The covariance of some rows, with a vague prior for each variable's mean."""
    apart, pairs = np.abs(points[:, None] - points), np.ix_(variables, variables)
    return NUGGETS[pairs] * (apart == 0) + SILLS[pairs] * np.exp(-apart / 10) + np.diag([1e7, 1e9])[pairs]


@pytest.mark.parametrize("name", ["a", "b"])
@pytest.mark.parametrize("metals", [["zinc", "lead"], ["zinc", "lead", "copper"]])
def test_it_matches_gstat(shared, name, metals):
    meuse, folder = pd.read_csv(shared / "data/meuse/meuse.csv"), shared / "reference/geostatistics"
    sills, expected = pd.read_csv(folder / "meuse_cokriging_model.csv"), pd.read_csv(folder / "meuse_cokriging.csv")
    terms = []
    for (family, reach), rows in sills[sills.model == name].groupby(["structure", "range"]):
        upper = rows.pivot(index="var1", columns="var2", values="sill").reindex(index=metals, columns=metals)
        matrix = upper.fillna(upper.T).to_numpy().tolist()
        terms.append(f"{family}({matrix}, {reach})" if reach else f"{family}({matrix})")
    zinc, *others = (Observations.of(meuse.x, meuse.y, np.log(meuse[metal])) for metal in metals)
    data = replace(zinc.take(slice(None, None, 3)), secondary=dict(zip(metals[1:], others, strict=True)))
    model = fit_model(data, Model(covariance=parse_covariance(" + ".join(terms)))).model
    found = Estimator(data, model).predict(Sites.of(expected.x, expected.y))
    np.testing.assert_allclose(found["mean"], expected[f"{name}_ck{len(metals)}_mean"], rtol=0, atol=1e-8)
    np.testing.assert_allclose(found["sd"] ** 2, expected[f"{name}_ck{len(metals)}_var"], rtol=0, atol=1e-8)


def test_each_variable_has_its_own_nearest_rows():
    generator = np.random.default_rng(0)
    x, y = generator.uniform(0, 100, 12), generator.uniform(0, 100, 500)
    first, second = generator.normal(5, 1, 12), generator.normal(-300, 10, 500)
    data, model = typed(Observations.of(x, 0, first), Observations.of(y, 0, second))
    found = Estimator(data, model, Neighbourhood(max_hard=4)).predict(Sites.of(50, 0))
    own, other = (np.argsort(np.abs(places - 50))[:4] for places in (x, y))
    matrix = dense(np.concatenate([x[own], y[other], [50]]), [0] * 4 + [1] * 4 + [0])
    weights = np.linalg.solve(matrix[:8, :8], matrix[:8, 8])
    assert found["mean"][0] == pytest.approx(weights @ np.append(first[own], second[other]), abs=1e-5)


def test_patches_come_close_to_using_every_row():
    generator = np.random.default_rng(1)
    x, variables = generator.uniform(0, 300, 640), np.repeat([0, 1], [40, 600])
    values = np.linalg.cholesky(dense(x, variables)) @ generator.standard_normal(640)
    data, model = typed(Observations.of(x[:40], 0, values[:40]), Observations.of(x[40:], 0, values[40:]))
    targets = Sites.of(np.linspace(0, 300, 200), 0)
    found, exact = (Estimator(data, model, limits).predict(targets) for limits in (None, Neighbourhood(max_hard=600)))
    assert np.sqrt(np.mean(((found["mean"] - exact["mean"]) / exact["sd"]) ** 2)) < 0.25


def test_soft_rows_of_both_variables_match_a_brute_force_posterior():
    nan = np.nan
    first = Observations.of([0, 20, 12], 0, [1.0, 2.0, nan], lower=[nan, nan, 0.0], upper=[nan, nan, 1.5])
    limits = {"lower": [nan, nan, nan, nan, 105], "upper": [nan, nan, nan, 95, nan]}
    second = Observations.of([0, 20, 5, 9, 15], 0, [100, 108, 97, nan, nan], sd=[nan, nan, 3, nan, nan], **limits)
    data, model = typed(first, second)

    # Condition on the hard and Gaussian rows, draw the three bounded rows and the target, and reject.
    matrix = dense(np.array([0, 20, 0, 20, 5, 12, 9, 15, 9.0]), [0, 0, 1, 1, 1, 0, 1, 1, 0])
    matrix[4, 4] += 9
    weights = np.linalg.solve(matrix[:5, :5], matrix[:5, 5:]).T
    mean, spread = weights @ [1, 2, 100, 108, 97], matrix[5:, 5:] - weights @ matrix[:5, 5:]
    a, b, c, target = np.random.default_rng(0).multivariate_normal(mean, spread, 1_000_000).T
    truth = target[(a > 0) & (a < 1.5) & (b < 95) & (c > 105)]

    request = Request(("mean", "sd", "lower", "upper", "exceedance"), 90, 0.5)
    found, sd = Estimator(data, model).predict(Sites.of(9, 0), request), truth.std()
    assert found["mean"][0] == pytest.approx(truth.mean(), abs=0.04 * sd)
    assert found["sd"][0] == pytest.approx(sd, rel=0.03)
    assert [found["lower"][0], found["upper"][0]] == pytest.approx(np.quantile(truth, [0.05, 0.95]), abs=0.1 * sd)
    assert found["exceedance"][0] == pytest.approx(np.mean(truth > 0.5), abs=0.02)
    drawn = Simulator(data, model).at(Sites.of(9, 0), 480)
    assert (drawn.mean(), drawn.std()) == pytest.approx((truth.mean(), sd), abs=0.15 * sd)


@pytest.mark.parametrize("known", [False, True])
def test_validation_holds_out_what_was_measured_with_a_row(known):
    x = np.array([0, 7, 15, 30.0])
    first, second = Observations.of(x, 0, [1, 3, 2, 0.0]), Observations.of([*x, 9], 0, [10, 35, 20, 5, 28.0])
    data, model = typed(first, second)
    found = Validator(data, model, secondary_known=known).predict(np.arange(4))["mean"][1]
    rest, _ = typed(first.take([0, 2, 3]), second if known else second.take([0, 2, 3, 4]))
    assert found == pytest.approx(Estimator(rest, model).predict(Sites.of(7, 0))["mean"][0])


def test_what_cannot_be_joined_is_refused():
    first = Observations.of(np.arange(9.0), 0, np.arange(9.0) ** 2)
    for second, model, cause in [
        (Observations.of(np.arange(9.0) + 1e4, 0, first.value), TYPED, "'second' overlaps nothing"),
        (Observations.of(np.arange(9.0) + 1e4, 0, first.value), None, "'second' overlaps nothing"),
        (Observations.of(np.arange(9.0), 0, 3.0), None, "values that differ"),
        (Observations.of(np.arange(9.0), 0, first.value, t=1), None, "time and depth"),
        (first, Model(covariance=parse_covariance("exponential(1, 30)")), "describes 1 variable"),
    ]:
        with pytest.raises(InputError, match=cause):
            fit_model(replace(first, secondary={"second": second}), model)
    with pytest.raises(InputError, match="describes 2 variable"):
        fit_model(first, TYPED)
    with pytest.raises(InputError, match=r"needs the secondary variable\(s\) second"):
        fit_model(first, typed(first, first)[1])
