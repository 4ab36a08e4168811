"""Weighted least squares, against gstat and planted models."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.bme.empirical import Lags, empirical_variograms
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.least_squares import Target, fit_least_squares
from entropia.algorithms.bme.observations import Observations
from entropia.algorithms.messages import InputError


@pytest.mark.parametrize(("family", "row"), [("spherical", 0), ("exponential", 1)])
def test_meuse_fits_are_gstats(shared, family, row):
    meuse = pd.read_csv(shared / "data/meuse/meuse.csv")
    expected = pd.read_csv(shared / "reference/bme/meuse_variogram_fit.csv").iloc[row]
    data = Observations.of(meuse.x, meuse.y, np.log(meuse.zinc))
    target = Target.of(empirical_variograms(data, data.value, space=Lags(1500, 100)))
    fitted = fit_least_squares(target, parse_covariance(f"nugget(0.05) + {family}(0.6, 900)"))
    nugget, part = fitted.structures
    found = nugget.sill, part.sill, part.space.range
    assert found == pytest.approx((expected.nugget, expected.partial_sill, expected.practical_range), rel=5e-4)
    assert target.misfit(fitted) == pytest.approx(expected.weighted_sse, rel=1e-6)


@pytest.mark.parametrize(
    ("truth", "start"),
    [
        ("nugget(0.2) + spherical(1, 8) + exponential(2, 60)", "nugget(1) + spherical(1, 20) + exponential(1, 30)"),
        ("gaussian(2, 30, angle=120, ratio=0.4)", "gaussian(1, 10, angle=80, ratio=0.8)"),
        (
            "exponential(1, 25) * time_exponential(4) + nugget(0.5) * time_constant()",
            "exponential(3, 90) * time_exponential(1) + nugget(3) * time_constant()",
        ),
    ],
)
def test_a_model_is_recovered_from_its_own_variogram(truth, start):
    truth, start = parse_covariance(truth), parse_covariance(start)
    x, y = np.repeat(np.random.default_rng(0).uniform(0, 100, (2, 80)), 20, axis=1)
    data = Observations.of(x, y, 0.0, t=np.tile(np.arange(20), 80))
    target = Target.of(empirical_variograms(data, data.value, directions=4), by_direction=True)
    target = replace(target, classes=replace(target.classes, semivariance=target.classes.modelled(truth)))
    np.testing.assert_allclose(fit_least_squares(target, start).packed(), truth.packed(), rtol=1e-3, atol=1e-4)


def test_a_variogram_with_no_pairs_is_refused():
    data = Observations.of([0, 100], 0, [1, 2])
    with pytest.raises(InputError, match="no pairs"):
        Target.of(empirical_variograms(data, data.value, space=Lags(10)))
