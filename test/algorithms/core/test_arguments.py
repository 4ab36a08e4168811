"""The front doors take columns as pandas and numpy hold them, and name what they cannot take."""

from datetime import date

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

from entropia.algorithms import bayes, bme, dependence, learning, maxent
from entropia.algorithms.bme import BME, Observations
from entropia.algorithms.core.arguments import as_numbers
from entropia.algorithms.messages import InputError

DAYS = pd.to_datetime(["2020-01-01", "2020-01-03"])
PLACES, KNOWN = ([0, 100], [0, 0]), {"covariance": "exponential(1, 300)"}
TABLE = {"a": [1.0, 2, 3, 4]}


@pytest.mark.parametrize(
    "times",
    [
        DAYS,
        DAYS.to_period("D"),
        DAYS.to_numpy().astype("datetime64[D]"),
        pd.Series(DAYS).astype("datetime64[ns]"),
        pd.Series(DAYS.tz_localize("UTC").tz_convert("Asia/Tokyo")),
        [date(2020, 1, 1), date(2020, 1, 3)],
        pd.Series(["2020-01-01", "2020-01-03"]),
    ],
)
def test_dates_become_days(times):
    data = Observations.of(*PLACES, [1, 2], t=times)
    assert data.dated
    assert data.sites.t.tolist() == [18262, 18264]


@pytest.mark.parametrize("column", [[1, None], pd.Series([1, pd.NA], dtype="Int64"), np.ma.masked_equal([1, -9], -9)])
def test_blanks_become_nan(column):
    assert_array_equal(as_numbers(column, "z"), [1, np.nan])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: BME(covariance=3), "'covariance' must be str"),
        (lambda: BME().set_params(threshold="high"), "'threshold' must be float"),
        (lambda: BME().fit(np.zeros((5, 2)), np.ones(5)), "tuple of columns"),
        (lambda: BME().fit(([0, 1], [0, 1, 2]), 1), "differ in shape"),
        (lambda: BME().fit(PLACES, [1, 2, 3]), "3 values for 2 rows"),
        (lambda: BME().fit(PLACES, ["1", "<2"]), "'values' must hold numbers, not '<2'"),
        (lambda: BME().fit(PLACES, DAYS), "'values' must hold numbers"),
        (lambda: BME().fit(PLACES, [1, 2], covariates={"a": [1, None]}), "covariate is missing"),
        (lambda: BME(**KNOWN).fit(PLACES, [1, 2]).predict((*PLACES, DAYS)), "Give time as"),
        (lambda: BME(**KNOWN).fit(PLACES, [1, 2]).grid((0, 0, 100, 100)), "west, east, south, north"),
        (lambda: maxent.Maxent(categorical="soil"), "'categorical' must be"),
        (lambda: maxent.Maxent().fit(TABLE, {"b": [1, 2]}), "'background' lacks the column 'a'"),
        (lambda: maxent.Maxent().fit([1, 2], [1, 2]), "'presences' must be a data frame"),
        (lambda: learning.NeuralNetRegressor().fit(TABLE, list("abab")), "'y' must hold numbers"),
        (lambda: learning.BayesNetClassifier().fit(TABLE, ["a", None, "b", "b"]), "y is blank in 1"),
        (lambda: learning.BayesNetClassifier(nodes="gauss").fit(TABLE, list("aabb")), "'gauss' is not one of"),
        (lambda: dependence.AssociationMatrix().fit({"a": [1], "b": [1, 2]}), "differ in length"),
        (lambda: bayes.ChangePoint().fit([1, 1, 1]), "constant or too short"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_predicting_before_fitting_says_so():
    with pytest.raises(AttributeError, match="not fitted"):
        BME().predict(PLACES)


def test_a_map_with_covariates_is_the_prediction_at_its_cells():
    x, y, height = np.random.default_rng(0).uniform(0, 100, (3, 40))
    door = BME(trend="covariates", **KNOWN).fit((x, y), height / 10 + x / 50, covariates={"height": height})
    heights = np.arange(50.0).reshape(5, 10)
    cells = door.grid((0, 100, 0, 50), 10, covariates={"height": heights})
    points = door.predict(tuple(np.meshgrid(*cells.grid.centres())), {"height": heights})
    np.testing.assert_allclose(cells.mean, points.mean, rtol=1e-6)


@pytest.mark.parametrize("package", [bayes, bme, dependence, learning, maxent])
def test_every_door_is_listed(package):
    assert all(name in dir(package) and getattr(package, name) for name in package.__all__)
