"""OUTPUT_DENSITY of bmepoints."""

import numpy as np
import pytest
from scipy import stats
from scipy.integrate import trapezoid

WIDE = {"COVARIANCE": "exponential(0.5, 1000)", "OUTPUT": "memory:", "OUTPUT_DENSITY": "memory:"}


@pytest.fixture
def ask(run, make_layer):
    """Targets on a hard datum, between the data, and on an interval."""
    columns = {"z": [2.0, 5.0, 3.0, np.nan], "low": [np.nan] * 3 + [2.5], "high": [np.nan] * 3 + [3.5]}
    x, y = 5e5 + np.array([0, 400, 0, 400]), 5e6 + np.array([0, 0, 400, 400])
    targets = make_layer({"n": [1, 2, 3]}, 5e5 + np.array([0, 200, 400]), 5e6 + np.array([0, 200, 400]))

    def call(**more):
        result = run("bmepoints", INPUT=make_layer(columns, x, y), VALUE="z", TARGETS=targets, **WIDE, **more)
        return result.table(), dict(list(result.table("OUTPUT_DENSITY").groupby("target")))

    return call


def test_under_a_log_it_is_the_lognormal_and_a_hard_datum_has_none(ask):
    estimates, rows = ask(TRANSFORM="log")
    mean, median = estimates.loc[1, ["bme_mean", "bme_median"]]
    exact = stats.lognorm(np.sqrt(2 * np.log(mean / median)), scale=median)
    np.testing.assert_allclose(rows[2].value, exact.ppf(rows[2].level), rtol=1e-6)
    np.testing.assert_allclose(rows[2].density.astype(float), exact.pdf(rows[2].value), rtol=0.005)
    assert rows[1].density.isna().all()
    np.testing.assert_allclose(rows[1].value, 2)


def test_on_an_interval_it_stays_inside_and_integrates_to_one(ask):
    rows = ask(TRANSFORM="none", LOWER="low", UPPER="high")[1][3].dropna()
    assert rows.value.between(2.49, 3.51).all()
    assert trapezoid(rows.density.astype(float), rows.value) == pytest.approx(1, abs=0.02)
