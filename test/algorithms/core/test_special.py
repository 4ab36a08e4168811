"""The functions on lanes, against scipy."""

import numba
import numpy as np
import pytest
from scipy.special import ndtr, ndtri

from entropia.algorithms.core.jit import special
from entropia.algorithms.core.jit.lanes import WIDTH, load, store


@pytest.mark.parametrize(
    ("name", "arguments", "exact", "tolerance"),
    [
        ("exp", np.linspace(-299, 699, 4000), np.exp, {"rtol": 2e-13}),
        ("log", np.geomspace(1e-300, 1e300, 4000), np.log, {"rtol": 1e-14, "atol": 1e-14}),
        ("normal_tail", np.linspace(0, 24, 4000), lambda a: ndtr(-a), {"rtol": 2e-10}),
        ("normal_tail_inverse", np.geomspace(1e-130, 0.5, 4000), lambda p: -ndtri(p), {"atol": 1e-7, "rtol": 0}),
    ],
)
def test_accuracy(name, arguments, exact, tolerance):
    function = getattr(special, name)

    @numba.njit
    def apply(values):
        for start in range(0, len(values), WIDTH):
            store(values, start, function(load(values, start)))
        return values

    np.testing.assert_allclose(apply(arguments.copy()), exact(arguments), **tolerance)
