"""Another system gives the results of Linux. `make test-windows` computes those first, and names their file."""

import os
import runpy
from pathlib import Path

import numpy as np
import pytest

WORKLOADS = runpy.run_path(str(Path(__file__).with_name("workloads.py")))["WORKLOADS"]
# The values are near 1. The neural network trains in single precision.
TOLERANCES = {"neuralnet": 1e-3}


@pytest.mark.skipif("ENTROPIA_LINUX_RESULTS" not in os.environ, reason="`make test-windows` runs this")
@pytest.mark.parametrize("name", WORKLOADS)
def test_the_result_is_that_of_linux(name):
    with np.load(os.environ["ENTROPIA_LINUX_RESULTS"]) as linux:
        found = WORKLOADS[name]()
        np.testing.assert_allclose(found, linux[name], rtol=0, atol=TOLERANCES.get(name, 1e-6))
