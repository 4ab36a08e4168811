import numpy as np
import pytest

from entropia.algorithms.bme.estimator import Estimator
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.neighbours import Neighbourhood
from entropia.algorithms.bme.observations import Observations, Sites


@pytest.mark.parametrize(
    "neighbourhood", [Neighbourhood(20), Neighbourhood(12, max_distance=4), Neighbourhood(20, local_mean="linear")]
)
def test_a_grid_about_as_fine_as_the_data_gives_each_cell_its_own_estimate(neighbourhood):
    """Its cells are solved eight at a time, and a single target alone."""
    x, y, z = np.random.default_rng(0).uniform(0, 30, (3, 400))
    model = Model(covariance=parse_covariance("nugget(0.05) + exponential(1, 10)"))
    estimator = Estimator(Observations.of(x, y, z, sd=np.where(z < 3, 0.3, 0)), model, neighbourhood)
    sites = Sites.of(*np.mgrid[-5:10:0.3, -5:10:0.3].reshape(2, -1))
    whole = estimator.predict(sites)
    for cell in range(0, len(sites), 37):
        alone = estimator.predict(sites.take([cell]))
        assert (whole["mean"][cell], whole["sd"][cell]) == pytest.approx((alone["mean"][0], alone["sd"][0]), rel=1e-7)
        assert whole.flags[cell] == alone.flags[0]
