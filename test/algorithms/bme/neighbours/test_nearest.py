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


def rows_of_each_target(plan):
    found = {}
    for group, core in enumerate(plan.cores):
        rows = plan.rows[plan.row_starts[group] : plan.row_starts[group + 1]]
        for this in range(*plan.set_starts[group : group + 2]):
            own = sorted([*rows[:core], *rows[plan.extras[slice(*plan.extra_starts[this : this + 2])]]])
            found |= dict.fromkeys(plan.targets[slice(*plan.entry_starts[this : this + 2])].tolist(), own)
    return found


@pytest.mark.parametrize("radius", [None, 3.0])
@pytest.mark.parametrize("timed", [False, True])
@pytest.mark.parametrize("soft_share", [0, 0.3])
@pytest.mark.parametrize(("digits", "cell"), [(0, 0.25), (9, 0.04), (9, 0.7)])
def test_a_target_in_a_block_has_the_rows_that_it_has_alone(radius, timed, soft_share, digits, cell):
    """Rows at whole coordinates are often equally far. Blocks with soft rows have over 64 targets."""
    generator = np.random.default_rng(1)
    x, y, t = generator.uniform(0, 60, (3, 3000)).round(digits)
    soft = generator.random(len(x)) < soft_share
    value, upper = np.where(soft, np.nan, generator.random(len(x))), np.where(soft, 0.5, np.nan)
    data = Observations.of(x, y, value, upper=upper, t=t / 10 if timed else None)
    model = Model(covariance=parse_covariance("exponential(1, 10)" + (" * time_exponential(5)" if timed else "")))
    estimator = Estimator(data, model, Neighbourhood(16, 6, max_distance=radius))
    sites = Sites.of(*(np.mgrid[:50, :45].reshape(2, -1) - 4) * cell, 3.0 if timed else 0.0)
    targets, along = estimator.targets(sites)[1], estimator.tables(sites)
    whole = rows_of_each_target(estimator.search.plan(targets, along)[0])
    assert len(whole) == len(sites)
    for target in range(0, len(sites), 11):
        alone = rows_of_each_target(estimator.search.plan(targets[[target]], along[[target]])[0])
        assert whole[target] == alone[0]
