"""Each row of the table of families agrees with its formula."""

import numpy as np
import pytest

from entropia.algorithms.bme.covariance import Correlation, Covariance, Structure
from entropia.algorithms.bme.covariance.families import FAMILIES


@pytest.mark.parametrize("name", [name for name, family in FAMILIES.items() if family.reach])
def test_the_spectrum_is_the_fourier_transform_of_the_formula(name):
    family, correlation = FAMILIES[name], Correlation(name, 100, 0.8 if name == "matern" else 0)
    lags = np.array([0, 10, 40, 100, 150.0])
    numbers, masses = family.spectrum(correlation.smoothness, 2**16)
    phases = np.outer(lags * correlation.code_and_rate()[1], numbers)
    waves = np.sinc(phases / np.pi) if family.valid_in_space else np.cos(phases)
    np.testing.assert_allclose(waves @ masses / masses.sum(), Covariance((Structure(1, correlation),))(lags), atol=1e-3)
